#!/usr/bin/python3
"""Measures Cruller beside its peers, and checks every result."""
import argparse
import re

import compiling
import corpus
import generations
import mathematics
import report
import running
import submitting

PARTS = {part.__name__: part for part in [
    corpus.tuning, corpus.reported, running.workloads, mathematics.builtins, generations.haswell,
    compiling.darktable, compiling.hashcat, compiling.scaling, compiling.builds, running.simulator,
    submitting.launches, running.applications, running.networks]}
# The parts that measure nothing without their peer.
PEERS = {"darktable": "ocloc", "hashcat": "ocloc", **dict.fromkeys(
    ["tuning", "reported", "builtins", "launches", "applications", "networks"], "Intel's driver")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part",
                        help=f"of: {', '.join(PARTS)}; all if none")
    parser.add_argument("--only", default="", metavar="REGEX",
                        help="the cases whose names it matches")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for part in options.parts or PARTS:
        if part in PEERS and not report.have(PEERS[part], f"the part {part}"):
            continue
        PARTS[part](lambda names: [name for name in names if re.search(options.only, name)])
    if not (report.goals or report.skips or report.failures):
        parser.error(f"no case matches {options.only}")
    report.finish()


if __name__ == "__main__":
    main()
