#!/usr/bin/python3
"""Holds the code of darktable's programs against iga64, from our compiler and from Intel's.

Usage: roundtrip.py [PART...]
"""
import sys
from pathlib import Path

import tap
from assembler import accept_peer, compile_with_cruller, compile_with_ocloc, report, round_trip

KERNELS = Path("/usr/share/darktable/kernels")
OPTIONS = f"-w -DINTEL=1 -I {KERNELS}"
PEER_PARTS = ("bdw", "skl", "bxt", "icl")

programs = [KERNELS / line.split()[0]
            for line in (KERNELS / "programs.conf").read_text().splitlines()
            if line.strip() and not line.startswith("#")]
for part in sys.argv[1:] or ["skl"]:
    for path in programs:
        report(f"{part}: our code for {path.name}",
               lambda: round_trip(part, compile_with_cruller(part, path, OPTIONS)))
        if part in PEER_PARTS:
            report(f"{part}: Intel's code for {path.name}",
                   lambda: accept_peer(part, compile_with_ocloc(part, path, OPTIONS)))
tap.done()
