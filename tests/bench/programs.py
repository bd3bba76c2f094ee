"""Real applications, each making a small picture on the driver that the environment names."""
import hashlib
import tempfile
from pathlib import Path

import report
import tap
from chart import write_raw

HOMES = ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
HDR = "setparams=color_primaries=bt2020:color_trc=smpte2084:colorspace=bt2020nc:range=tv"
# The options of each of ffmpeg's NAME_opencl filters, and its pixel formats in and out.
FILTERS = {
    "avgblur": ("3", "yuv420p", "yuv420p"),
    "colorkey": ("red:0.3:0.2", "rgba", "rgba"),
    "convolution": ("0 -1 0 -1 5 -1 0 -1 0", "yuv420p", "yuv420p"),
    "dilation": ("threshold0=40", "yuv420p", "yuv420p"),
    "nlmeans": ("s=4:p=3:r=5", "yuv420p", "yuv420p"),
    "pad": ("160:128:8:8:red", "rgba", "rgba"),
    "sobel": ("scale=1", "yuv420p", "yuv420p"),
    "tonemap": ("tonemap=hable:t=bt709:m=bt709:p=bt709:format=nv12", f"p010,{HDR}", "nv12"),
    "transpose": ("clock", "nv12", "nv12"),
    "unsharp": ("lx=5:ly=5", "yuv420p", "yuv420p"),
}


def produce(environment, output, *command, prepare=lambda directory: None):
    """Returns what the command leaves in the file `output`, or nothing."""
    with tempfile.TemporaryDirectory() as directory:
        prepare(Path(directory))
        homes = dict.fromkeys(HOMES, directory)
        process = tap.run(*command, env={**environment, **homes}, cwd=directory, timeout=3600)
        if process.returncode:
            report.fail(f"{command[0]} ended with {process.returncode}: {process.stderr[-2000:]}")
        path = Path(directory, output)
        return path.read_bytes() if path.exists() else b""


def run_filter(name, environment):
    options, pixels_in, pixels_out = FILTERS[name]
    graph = (f"testsrc2=size=128x96,format={pixels_in},hwupload,{name}_opencl={options},"
             f"hwdownload,format={pixels_out}")
    return produce(environment, "out", "ffmpeg", "-init_hw_device", "opencl=cl:0.0",
                   "-filter_hw_device", "cl", "-filter_complex", graph, "-frames:v", 1,
                   "-f", "rawvideo", "out")


def export_raw(environment):
    settings = ["opencl=TRUE", "opencl_checksum=OFF", "opencl_scheduling_profile=very fast GPU",
                "plugins/darkroom/workflow=scene-referred"]
    words = produce(environment, "out.ppm", "darktable-cli", "chart.dng", "out.ppm", "--core",
                    *(word for setting in settings for word in ("--conf", setting)),
                    prepare=lambda directory: write_raw(directory / "chart.dng"))
    return words.split(b"\n", 3)[-1][::2]  # the high byte of each sample


def crack_hashes(environment):
    """Small launches, of both the optimised kernels and the plain ones, which must find the word.
    Intel's code for hashcat's vectors lacks most of the rotations, so the vector width is 1.
    It allocates many gigabytes that it never touches, which malloc must not fill."""
    environment = {**environment, "MALLOC_PERTURB_": "0"}
    for name, mode, *options in [("md5", 0, "-O"), ("sha1", 100), ("sha256", 1400, "-O"),
                                 ("sha512", 1700, "-O")]:
        produce(environment, "none", "hashcat", "-m", mode, "-a", 3, *options, "--force",
                "-n", 1, "-u", 32, "-T", 32, "--backend-vector-width", 1, "--markov-disable",
                "--bitmap-max", 16, "--potfile-disable", "--hwmon-disable", "--self-test-disable",
                "--limit", 512, hashlib.new(name, b"gcaaa").hexdigest(), "?l?l?l?l?l")
