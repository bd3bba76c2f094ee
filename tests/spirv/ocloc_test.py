#!/usr/bin/python3
"""A sample of `make check-spirv`: programs that Intel's compiler has made into SPIR-V."""
import sys

import judges
import tap

judges.need("ocloc")
sys.path.append(str(tap.ROOT / "tests/api"))

import layered  # noqa: E402
import piglit  # noqa: E402

SAMPLE = {"skl": ["image-read-2d", "atomic_cmpxchg-local", "calls-struct", "switch-case"],
          "hsw": ["image-write-2d", "sampler", "local-memory"]}

for part, names in SAMPLE.items():
    tests = piglit.select([f"^program/execute/{name}$" for name in names])
    tap.equal(len(tests), len(names), f"piglit has the sample for {part}")
    layered.check_piglit(part, tests)
tap.done()
