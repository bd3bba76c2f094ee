#!/usr/bin/python3
"""piglit's programs give their expected results from SPIR-V. Arguments choose some by pattern."""
import os
import sys

import layered
import piglit
import tap

layered.check_piglit(os.environ.get("PART", "skl"),
                     piglit.select(sys.argv[1:] or ["^program/execute/"]))
tap.done()
