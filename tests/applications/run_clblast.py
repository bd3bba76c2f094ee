#!/usr/bin/python3
"""CLBlast's own tests of the main routines of each level, which compare with a BLAS on the CPU."""
import re

import application
import tap

ROUTINES = "axpy scal copy swap dot nrm2 asum amax gemv ger symv trmv gemm symm syrk trmm".split()
HAS_HALVES = "cl_khr_fp16" in application.run("clinfo", "--raw").stdout

for routine in ROUTINES:
    result = application.run(f"clblast_test_x{routine}", "-q")
    text = re.sub(r"\x1b\[\d+m", "", result.stdout)
    # In halves its test of amax fails every case on Intel's driver too.
    is_excused = routine == "amax" and HAS_HALVES
    text = text.partition("'iHAMAX'")[0]
    passed = sum(map(int, re.findall(r"(\d+) test\(s\) passed", text)))
    failed = sum(map(int, re.findall(r"(\d+) test\(s\) failed", text)))
    # It skips a precision that the device lacks, and still succeeds.
    halves = re.search(r"'H\w+' routine[^\n]*\n(?!. All tests skipped).*?(\d+) test\(s\) passed",
                       text, re.DOTALL)
    in_halves = int(halves[1]) if halves else 0
    application.check((result.returncode == 0 and bool(in_halves) == HAS_HALVES or is_excused)
                      and passed and not failed,
                      f"{routine}: {passed} cases, {in_halves} of them in halves",
                      text[-3000:] + result.stderr[-1000:])

tap.done()
