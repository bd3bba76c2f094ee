#!/usr/bin/python3
"""darktable-cli builds all its programs and exports on the GPU what it exports on the CPU."""
import re
from pathlib import Path

import cv2
import numpy as np

import application
import tap
from chart import write_raw

MODULES = {"raw black/white point", "white balance", "demosaic", "exposure", "input color profile",
           "filmic rgb", "output color profile"}
PROGRAMS = re.findall(r"^\w+\.cl", Path("/usr/share/darktable/kernels/programs.conf").read_text(),
                      re.MULTILINE)


def export(name, *options):
    output = application.HOME / f"{name}.png"
    result = application.run("darktable-cli", "chart.dng", output, "--core", *options,
                             "--conf", "plugins/darkroom/workflow=scene-referred")
    return cv2.imread(str(output)), result.stdout + result.stderr


write_raw(application.HOME / "chart.dng")
expected, _ = export("cpu", "--disable-opencl")
tap.ok(expected is not None and expected.std() > 10, "the CPU exports a picture")

for name in ("source", "cached binaries"):
    # Without the checksum's benchmark, which would turn a simulated GPU off as too slow.
    got, log = export(name, "-d", "opencl", "-d", "perf", "-d", "verbose", "--conf", "opencl=TRUE",
                      "--conf", "opencl_checksum=OFF",
                      "--conf", "opencl_scheduling_profile=very fast GPU")
    tap.equal(log.count("successfully built program"), len(PROGRAMS),
              f"all {len(PROGRAMS)} programs build from {name}")
    on_gpu = set(re.findall(r"processed `([^']+)' on GPU", log))
    tap.ok(MODULES <= on_gpu,
           f"these modules ran on the GPU: {', '.join(sorted(on_gpu))}", log[-3000:])
    # darktable's CPU and OpenCL code are written apart. They treat the border differently, and
    # inside it Intel's driver too is more than one step from the CPU in places.
    steps = np.abs(got.astype(int) - expected)[8:-8, 8:-8]
    application.check(steps.max() <= 2 and (steps > 1).mean() < 1e-4 and steps.mean() < 0.01,
                      "the picture is the CPU's", np.unique(steps, return_counts=True))

tap.done()
