#!/usr/bin/python3
"""`cruller selftest` passes on a sound mock, and names what the mock is told to corrupt."""
import os
import re

import piglit
import tap


def selftest(part, *options, **variables):
    return tap.run(tap.BUILD / "cruller", "selftest", *options,
                   env={**piglit.mocked(part), "CRULLER_SIM": "", **variables})


listed = set()
for part in "ivb", "hsw", "bdw", "icl", "bxt":
    result = selftest(part, "--verbose")
    tap.ok(result.returncode == 0, f"{part} agrees with the simulator",
           result.stdout + result.stderr)
    listed.update(*(line.split() for line in result.stdout.splitlines() if line.startswith(" ")))
tap.contains(result.stdout, "PCI id 0x5a84", "the report gives the PCI id")
tap.contains(result.stdout, os.uname().release, "and the kernel's version")

# tests/census/census_test.py and tests/prover/rules_run_test.py look at each part and each type.
SENT_BY_PASSES = {"barrier", "end_of_thread", "memory_fence", "scratch_read", "scratch_write"}
sections = dict(section.split("\n", 1)
                for section in (tap.ROOT / "generated/reference.md").read_text().split("\n## "))
opcodes = {name: (re.findall(r"opcode = (\w+)", rest) or [name])[0]
           for name, rest in re.findall(r"(?m)^\| `(\w+)(.*)", sections["Instructions"])}
selected = {opcodes[name] for replacement in re.findall(r"=> ([^`]*)", sections["Rules"])
            for name in re.findall(r"(?<![\w.])(\w+)[.\[(]", replacement) if name in opcodes}
names = {name.split(".")[0] for name in listed}
tap.ok(len(selected) > 25 and selected <= names, "the kernels use every instruction of a rule",
       selected - names)
sent = set(re.findall(r"send (\w+)", sections["Effects"])) | SENT_BY_PASSES
tap.ok(len(sent) > 15 and sent <= listed, "and every message", sent - listed)

for name in "xor", "rndz", "math.sin", "untyped_atomic":
    result = selftest("skl", MOCK_I915_CORRUPT=name)
    tap.equal((result.returncode, re.findall(r"^Suspect: ([\w.]+),", result.stdout, re.M)),
              (1, [name]), f"a corrupt {name} is named")
tap.done()
