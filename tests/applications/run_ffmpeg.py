#!/usr/bin/python3
"""Each of ffmpeg's OpenCL filters, against its CPU twin or the same filter on a CPU device."""
import re

import numpy as np

import application
import judges
import tap

WIDTH, HEIGHT, FRAMES = 96, 64, 3
SOURCE = f"testsrc2=size={WIDTH}x{HEIGHT}:rate=5"
SECOND = f"mandelbrot=size={WIDTH}x{HEIGHT}:rate=5"
HDR = ("format=yuv420p10le,"
       "setparams=color_primaries=bt2020:color_trc=smpte2084:colorspace=bt2020nc:range=tv")
# PoCL has no images with two channels; Oclgrind has, but is slow.
JUDGES = {"PoCL": "/etc/OpenCL/vendors/pocl.icd", "Oclgrind": str(judges.OCLGRIND)}

(application.HOME / "invert.cl").write_text("""
kernel void invert(write_only image2d_t out, unsigned index, read_only image2d_t in) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(out, at, 1 - read_imagef(in, at));
}""")


def frames(graph, count, env=None, on_device=True):
    output = application.HOME / "frames.raw"
    device = ["-init_hw_device", "opencl=cl:0.0", "-filter_hw_device", "cl"] if on_device else []
    result = application.run("ffmpeg", "-v", "error", "-y", *device, "-filter_complex", graph,
                             "-frames:v", count, "-f", "rawvideo", output, env=env)
    data = np.fromfile(output, np.uint8).astype(int) if result.returncode == 0 else np.zeros(0)
    return data, result.stderr


def graph_of(sources, filter_, upload="", download=""):
    chains = "".join(f"{source}{upload}[in{i}];" for i, source in enumerate(sources))
    return chains + "".join(f"[in{i}]" for i in range(len(sources))) + filter_ + download


def compare(filter_, twin=None, pixels="yuv420p", sources=None, output=None, margin=0, limit=1,
            judge="PoCL", count=FRAMES):
    """Without a twin the judge runs it. `margin` leaves out the edge of a grey picture, where
    the twins are written to differ."""
    covered.add(filter_.split("=")[0])
    if judge == "Oclgrind" and not judges.have(judge, filter_):
        return
    sources = sources or [f"{SOURCE},format={pixels}"]
    ending = f",format={output or pixels}"
    graph = graph_of(sources, filter_, ",hwupload", ",hwdownload" + ending)
    got, errors = frames(graph, count)
    expected, more = (frames(graph_of(sources, twin, "", ending), count, on_device=False) if twin
                      else frames(graph, count, {"OCL_ICD_VENDORS": JUDGES[judge]}))
    difference = None
    if got.size and got.size == expected.size:
        differences = np.abs(got - expected)
        if margin:
            differences = differences.reshape(-1, HEIGHT, WIDTH)[:, margin:-margin, margin:-margin]
        difference = differences.max()
    application.check(difference is not None and difference <= limit,
                      f"{filter_} on {pixels} agrees with {twin or judge}",
                      f"largest difference: {difference}\n{errors}{more}")


covered = set()
two = [f"{SOURCE},format=yuv420p", f"{SECOND},format=yuv420p"]
SHARPEN = "0 -1 0 -1 5 -1 0 -1 0"
MAP = f"color=size={WIDTH}x{HEIGHT}:rate=5,format=gray16,geq=lum="

compare("avgblur_opencl=2", "avgblur=2", "gray", margin=2)
compare("boxblur_opencl=2:1", "boxblur=2:1", "gray", margin=2)
compare("colorkey_opencl=red:0.3:0.2", pixels="rgba")
compare(f"convolution_opencl={SHARPEN}", f"convolution={SHARPEN}", "gray", margin=1)
compare("dilation_opencl", "dilation", "gray", margin=1, limit=0)
compare("erosion_opencl", "erosion", "gray", margin=1, limit=0)
compare("prewitt_opencl", "prewitt", "gray", margin=1)
compare("roberts_opencl", pixels="gray")
compare("sobel_opencl", "sobel", "gray", margin=1)
compare("nlmeans_opencl=s=4:p=3:r=5")
compare("unsharp_opencl")
compare("overlay_opencl=16:8", "overlay=16:8", sources=two, limit=0)
compare("xfade_opencl=wipeleft:duration=1:offset=0", sources=two)
compare("pad_opencl=128:96:8:8:red", "pad=128:96:8:8:red", "rgba", limit=0)
compare("transpose_opencl=clock", "transpose=clock", "nv12", limit=0)
compare("program_opencl=invert.cl:invert", "lut=c0=255-val", "gray", limit=0)
compare("remap_opencl=interp=near", pixels="rgba",
        sources=[f"{SOURCE},format=rgba", MAP + "W-1-X", MAP + "Y"])
compare("deshake_opencl")
# From the second frame on, the last work-group rewrites the running peak while others may still
# read it, so the result depends on their order.
for operator in ("hable", "reinhard"):
    compare(f"tonemap_opencl=tonemap={operator}:t=bt709:m=bt709:p=bt709:format=nv12", pixels="p010",
            sources=[f"{SOURCE},{HDR},format=p010"], output="nv12", judge="Oclgrind", count=1)

listed = set(re.findall(r"\w+_opencl", application.run("ffmpeg", "-filters").stdout))
tap.equal(covered, listed, "every OpenCL filter that ffmpeg has is covered")
tap.done()
