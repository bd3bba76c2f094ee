#!/usr/bin/python3
"""iga64 reads our encodings and assembles our listings, of random, Intel's and our own code."""
import judges
import tap
from assembler import (accept_peer, codec, compile_with_cruller, compile_with_ocloc,
                       report, round_trip)

FORMS = tap.ROOT / "tests/machine/forms.cl"
SELFTEST = tap.ROOT / "runtime/cli/selftest.cl"

judges.need("iga64")
judges.need("ocloc")
for part in ["hsw", "bdw", "skl", "bxt", "icl"]:
    report(f"{part}: random instructions", lambda: round_trip(part, codec("samples", part)))
for part in ["bdw", "skl", "bxt", "icl"]:
    report(f"{part}: Intel's code", lambda: accept_peer(part, compile_with_ocloc(part, FORMS)))
for part in ["hsw", "bdw", "chv", "skl", "bxt", "icl"]:
    for path in [FORMS, SELFTEST]:
        report(f"{part}: our code for {path.name}",
               lambda: round_trip(part, compile_with_cruller(part, path)))
tap.done()
