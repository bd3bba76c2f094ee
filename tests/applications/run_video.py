#!/usr/bin/python3
"""ffmpeg maps VA-API frames to OpenCL and back, as Jellyfin has it do, with Debian's VA-API drivers
over the mock i915. The result must be that of copying the frames."""
import os
import re
import subprocess
from pathlib import Path

import application
import piglit
import tap

HDR = ("format=yuv420p10le,"
       "setparams=color_primaries=bt2020:color_trc=smpte2084:colorspace=bt2020nc:range=tv,"
       "format=p010")
TONEMAP = "tonemap_opencl=tonemap=hable:t=bt709:m=bt709:p=bt709:format=nv12"
DEVICES = ["-init_hw_device", "vaapi=va:/dev/dri/renderD128", "-init_hw_device", "opencl=ocl@va"]
# i965 downloads with the media pipeline, which is not simulated, so the frame is mapped instead.
DOWNLOAD = {"iHD": "hwdownload", "i965": "hwmap=mode=read+direct"}


def environment(part, driver):
    # The tone mapper's peak depends on the order of its work-groups, which one thread fixes.
    return {**piglit.mocked(part), "CRULLER_SIM": "", "LIBVA_DRIVER_NAME": driver,
            "CRULLER_SIM_THREADS": "1"}


def command(size, count, device, graph):
    return ["ffmpeg", "-v", "error", "-nostdin", *DEVICES, "-filter_hw_device", device,
            "-f", "lavfi", "-i", f"testsrc2=size={size}", "-vf", graph + ",format=nv12",
            "-frames:v", str(count), "-f", "rawvideo"]


def mapped(pixels, filter_, driver):
    return (f"{pixels},hwupload,hwmap=derive_device=opencl,{filter_},"
            f"hwmap=derive_device=vaapi:reverse=1,format=vaapi,{DOWNLOAD[driver]}")


def compare(part, driver, pixels, filter_, width=322, height=182, count=3):
    outputs, errors = [], ""
    for device, graph in (("ocl", f"{pixels},hwupload,{filter_},hwdownload"),
                          ("va", mapped(pixels, filter_, driver))):
        application.take_dispatches()
        output = application.HOME / f"{part}-{device}.raw"
        output.write_bytes(b"")
        errors += application.run(*command(f"{width}x{height}", count, device, graph), "-y", output,
                                  env=environment(part, driver)).stderr
        outputs.append(output.read_bytes())
    copied, shared = outputs
    application.check(len(shared) == count * width * height * 3 // 2 and len(set(shared)) > 50
                      and shared == copied,
                      f"{part} with {driver}: {filter_.split('=')[0]} on mapped frames", errors)


def measure(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    sizes = [int(re.search(rf"{name}:\s*(\d+)", status)[1]) for name in ("VmRSS", "VmSize")]
    return len(os.listdir(f"/proc/{process.pid}/fd")), *sizes


def check_flat(part, driver, pixels, filter_):
    """ffmpeg is measured while it waits for its output to be read, at any point of a frame. One
    page lost for each frame would be 4000 KiB."""
    frame = 64 * 32 * 3 // 2
    with subprocess.Popen([*command("64x32", 1300, "va", mapped(pixels, filter_, driver)), "-"],
                          env={**os.environ, **application.ENVIRONMENT,
                               **environment(part, driver)}, stdout=subprocess.PIPE) as process:
        samples = []
        for count in 200, 1000:
            if len(process.stdout.read(count * frame)) == count * frame:
                samples.append(measure(process))
        process.stdout.read()
    growth = [late - early for early, late in zip(*samples)] if len(samples) == 2 else None
    application.check(process.returncode == 0 and growth and growth[0] <= 2
                      and max(growth[1:]) < 500,
                      f"{part} with {driver}: a thousand frames add {growth} descriptors, resident "
                      "and mapped KiB")


for part in "skl", "glk", "icl", "jsl":
    compare(part, "iHD", HDR, TONEMAP)
compare("hsw", "i965", "format=nv12", "unsharp_opencl")
compare("byt", "i965", "format=nv12", "transpose_opencl=clock")
check_flat("glk", "iHD", HDR, TONEMAP)
check_flat("hsw", "i965", "format=nv12", "transpose_opencl=clock")
tap.done()
