#!/usr/bin/python3
"""Damages our own modules, and the small ones that the other checks have had Intel's compiler
make. The arguments are a count and a first seed."""
import sys

import damage
import layered
import tap

SMALL = 8192

made = [path.read_bytes() for path in sorted(layered.CACHE.glob("*.spv"))
        if path.stat().st_size < SMALL]
count, seed = map(int, sys.argv[1:] or (5000, 1000))
damage.check(damage.own_modules() + made, count, seed)
tap.done()
