#!/usr/bin/python3
"""CLBlast's own tests of the main routines of each level, which compare with a BLAS on the CPU."""
import re

import application
import tap

ROUTINES = "axpy scal copy swap dot nrm2 asum amax gemv ger symv trmv gemm symm syrk trmm".split()

for routine in ROUTINES:
    result = application.run(f"clblast_test_x{routine}", "-q")
    text = re.sub(r"\x1b\[\d+m", "", result.stdout)
    passed = sum(map(int, re.findall(r"(\d+) test\(s\) passed", text)))
    failed = sum(map(int, re.findall(r"(\d+) test\(s\) failed", text)))
    application.check(result.returncode == 0 and passed and not failed,
                      f"{routine}: {passed} cases", text[-3000:] + result.stderr[-1000:])

tap.done()
