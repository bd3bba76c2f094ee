"""The OpenCL programs that the census gives to Cruller and to Intel's compiler."""
import collections
import re
import sys
import tempfile
from pathlib import Path

import piglit
import provoke
import tap

sys.path.insert(0, str(tap.ROOT / "tests/fuzz"))

import kernels  # noqa: E402

Program = collections.namedtuple("Program", "path options may_fail", defaults=[False])

DARKTABLE = Path("/usr/share/darktable/kernels")
SELFTEST = Program(tap.ROOT / "runtime/cli/selftest.cl", "-cl-std=CL3.0")
_scratch = tempfile.TemporaryDirectory(prefix="cruller-")


def written(source):
    with tempfile.NamedTemporaryFile("w", suffix=".cl", dir=_scratch.name, delete=False) as file:
        file.write(source)
    return Program(Path(file.name), "-w")


def own_kernels():
    blit = tap.ROOT / "runtime/api/kernels"
    return [SELFTEST, Program(blit / "blit.cl", f"-I {blit} -I {tap.ROOT}")]


def provoking():
    return [written(source) for source in provoke.programs()]


def random_kernels(count, sub_groups=True):
    def source(seeds, doubles):
        made = [kernels.Kernel(seed, doubles) for seed in seeds]
        return kernels.program([kernel for kernel in made if sub_groups or not kernel.width])
    return [written(f"#ifdef cl_khr_fp64\n{source(seeds, True)}#else\n{source(seeds, False)}#endif")
            for seeds in provoke.in_batches(range(count), 10)]


def darktable():
    names = re.findall(r"^\w\S*", (DARKTABLE / "programs.conf").read_text(), re.MULTILINE)
    return [Program(DARKTABLE / name, f"-w -DINTEL=1 -I {DARKTABLE}") for name in names]


def piglit_programs():
    """Those that are not generated. Some need what a part lacks, and do not compile."""
    tests = piglit.select(["^program/execute/"], ["builtin|vload|vstore|atomic_"])
    return [Program(test.command[1], f"-w -I {piglit.INCLUDES}", True) for test in tests
            if test.command[1].suffix == ".cl"]
