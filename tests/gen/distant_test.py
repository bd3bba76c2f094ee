#!/usr/bin/python3
"""Branches reach across more code than Gen7's 16-bit offsets span."""
import re

import harness
import sources
import tap

REACH = 256 << 10
SOURCE = sources.distant(400)
SETTINGS = harness.settings(32)

expected = harness.expected(SOURCE)
for part in ("ivb", "skl"):
    tap.equal(harness.run(part, [(SOURCE, SETTINGS)]), [expected], f"{part}: distant branches")

listing = harness.cruller_compile(harness.KERNEL % SOURCE, "-d", "ivb", "--emit=asm", env=SETTINGS)
labels = [int(offset) for offset in re.findall(r"^L(\d+):", listing.stdout, re.M)]
tap.ok(labels and max(labels) > REACH, "the code is that long", listing.stderr or labels)

tap.done()
