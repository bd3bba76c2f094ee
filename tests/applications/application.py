"""Gives an application our driver alone and a home of its own, and counts what it dispatches."""
import os
import tempfile
from pathlib import Path

import tap

_directory = tempfile.TemporaryDirectory()
HOME = Path(_directory.name)
_stats = HOME / "dispatches.jsonl"

ENVIRONMENT = {
    "OCL_ICD_VENDORS": str(tap.BUILD / "cruller.icd"),
    "CRULLER_SIM": "" if os.environ.get("MOCK_I915") else os.environ.get("PART", "skl"),
    "CRULLER_SIM_STATS": str(_stats),
    "HOME": str(HOME),
    "XDG_CACHE_HOME": str(HOME / "cache"),
    "XDG_CONFIG_HOME": str(HOME / "config"),
    "XDG_DATA_HOME": str(HOME / "data"),
}


def run(*command, env=None):
    return tap.run(*command, env={**ENVIRONMENT, **(env or {})}, cwd=HOME, timeout=3600)


def take_dispatches():
    """How many kernels have run since the last call. Several applications fall back to the CPU
    in silence, so a right result alone shows nothing."""
    if not _stats.exists():
        return 0
    count = len(_stats.read_text().splitlines())
    _stats.write_text("")
    return count


def check(held, name, detail=""):
    """A check that also needs a dispatch since the one before."""
    count = take_dispatches()
    return tap.ok(held and count, f"{name} ({count} dispatches)", detail)


def check_network(engine):
    """Gen7 and 7.5 have no halves."""
    has_halves = "cl_khr_fp16" in run("clinfo", "--raw").stdout
    for precision in ["f32", "f16"][:1 + has_halves]:
        result = run(Path(__file__).with_name("infer.py"), engine, precision,
                     env={"PYTHONPATH": str(tap.ROOT / "tests/support")})
        check(result.returncode == 0, f"{engine} runs a network in {precision}",
              result.stdout + result.stderr)
