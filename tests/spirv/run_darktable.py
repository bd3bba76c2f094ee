#!/usr/bin/python3
"""darktable builds all its programs from SPIR-V, and exports the same picture as from source."""
import re
import shutil
from pathlib import Path

import cv2
import numpy as np

import application
import layered
import tap
from chart import write_raw

PROGRAMS = re.findall(r"^\w+\.cl", Path("/usr/share/darktable/kernels/programs.conf").read_text(),
                      re.MULTILINE)
DEVICE = re.search(r"Device #0: (.*)", application.run("clinfo", "-l").stdout)[1]
# Without the checksum's benchmark, which would turn a simulated GPU off as too slow.
SETTINGS = ["opencl=TRUE", "opencl_checksum=OFF", "opencl_scheduling_profile=very fast GPU",
            "plugins/darkroom/workflow=scene-referred"]
# In place of fast math, which lets each compiler round in its own way.
SETTINGS.append(f"cldevice_v4_{re.sub(r'[^a-z0-9]', '', DEVICE.lower())}_building=-w")


def export(name, environment):
    shutil.rmtree(application.HOME / "cache", ignore_errors=True)
    output = application.HOME / f"{name}.png"
    result = application.run("darktable-cli", "chart.dng", output, "--core", "-d", "opencl", "-d",
                             "verbose", *(word for each in SETTINGS for word in ("--conf", each)),
                             env=environment)
    log = result.stdout + result.stderr
    application.check(log.count("successfully built program") == len(PROGRAMS),
                      f"all {len(PROGRAMS)} programs build from {name}", log[-3000:])
    return cv2.imread(str(output), cv2.IMREAD_UNCHANGED).astype(int)


write_raw(application.HOME / "chart.dng")
expected = export("source", {})
got = export("SPIR-V", layered.ENVIRONMENT)
tap.equal(len(layered.take_modules()), len(PROGRAMS), "each came as a module")
tap.ok(expected.std() > 10 and np.array_equal(got, expected), "every pixel is the same",
       np.unique(np.abs(got - expected), return_counts=True))
tap.done()
