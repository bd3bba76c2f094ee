"""Real applications, each making a small picture on the driver that the environment names."""
import tempfile
from pathlib import Path

import tap
from chart import write_raw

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
        homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"], directory)
        tap.run(*command, env={**environment, **homes}, cwd=directory, timeout=3600)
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
