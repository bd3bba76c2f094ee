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

# The selector and the machine passes name all that the compiler emits, and compare with some more.
sources = [tap.ROOT / "generated/selector.c", *(tap.ROOT / "backend/gen").glob("*.c")]
emitted = {name.lower() for source in sources
           for name in re.findall(r"(?<![=!]= )GEN_OPCODE_(\w+)", source.read_text())}
names = {name.split(".")[0] for name in listed}
# No source can ask for a nop: it appears where the scheduler happens to leave a hazard.
tap.equal(sorted(emitted - names - {"count", "nop"}), [],
          "the kernels use every instruction that we emit")
sent = {name.lower() for source in [*sources, tap.ROOT / "generated/sends.c"]
        for name in re.findall(r"GEN_MESSAGE_KIND_(\w+)", source.read_text())}
tap.ok(len(sent) > 10 and sent <= listed, "and every message", sent - listed)

for name in "xor", "rndz", "math.sin", "untyped_atomic":
    result = selftest("skl", MOCK_I915_CORRUPT=name)
    tap.equal((result.returncode, re.findall(r"^Suspect: ([\w.]+),", result.stdout, re.M)),
              (1, [name]), f"a corrupt {name} is named")
tap.done()
