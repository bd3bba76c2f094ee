#!/usr/bin/python3
"""A sample of `make check-spirv`: programs that Intel's compiler has made into SPIR-V."""
import re
import sys
from pathlib import Path

import judges
import tap
from modules import cruller

judges.need("ocloc")
sys.path.append(str(tap.ROOT / "tests/api"))

import layered  # noqa: E402
import piglit  # noqa: E402

SAMPLE = {"skl": ["image-read-2d", "atomic_cmpxchg-local", "calls-struct", "global-offset"],
          "hsw": ["image-write-2d", "sampler", "local-memory"]}
MORE_ARGUMENTS = {"handles": ["range:4x4", "nearest"]}

for part, names in SAMPLE.items():
    tests = piglit.select([f"^program/execute/{name}$" for name in names])
    tap.equal(len(tests), len(names), f"piglit has the sample for {part}")
    layered.check_piglit(part, tests)

source = Path(__file__).with_name("features.cl").read_text()
module = layered.produce(source, "-cl-std=CL2.0")
for name in re.findall(r"kernel void (\w+)", source):
    from_source, from_module = (
        cruller("run", program, name, "-d", "skl", "--options", "-cl-std=CL2.0", "--global", 16,
                "--local", 16, "range:16", *MORE_ARGUMENTS.get(name, ()), name=file)
        for program, file in ((source.encode(), "k.cl"), (module, "k.spv")))
    tap.ok(from_source.stdout.startswith("out =") and from_module.stdout == from_source.stdout,
           f"{name}: the same as from source",
           "".join(run.stdout + run.stderr for run in (from_source, from_module)))
relaxed = layered.produce(source, "-cl-std=CL2.0 -cl-fast-relaxed-math")
tap.equal(cruller("compile", relaxed).stderr, "", "a module with fast math builds")
tap.done()
