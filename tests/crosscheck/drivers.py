"""Runs Debian's unmodified Intel OpenCL driver and Mesa on the mock i915."""
import re
from pathlib import Path

import piglit
import tap
from judges import INTEL_ICD, RUSTICL_ICD
from known import INTEL_HANGS, INTEL_SUB_GROUP_FAULTS, INTEL_SUB_GROUP_GAPS, MESA_HANGS

MESA_WIDTHS = {8: "no16", 16: "", 32: "do32,no8,no16"}
OUTPUT = tap.BUILD / "crosscheck"


def executed_file(driver, part):
    """Where the simulator lists the instructions and messages that a driver has made it run."""
    OUTPUT.mkdir(parents=True, exist_ok=True)
    return OUTPUT / f"{driver}-{part}.executed"


def kernels_file(driver, part):
    """Where it keeps the driver's machine code, for the census of forms."""
    return executed_file(driver, part).with_suffix(".kernels")


def reports(driver, part):
    return {"CRULLER_SIM_EXECUTED": str(executed_file(driver, part)),
            "CRULLER_SIM_KERNELS": str(kernels_file(driver, part))}


def intel_environment(part):
    """Intel's driver spins while it waits, so batches run before their submission returns. Its
    compiler is slow, so it keeps what it has compiled."""
    cache = OUTPUT / "intel-cache"
    cache.mkdir(parents=True, exist_ok=True)
    return {**piglit.mocked(part, INTEL_ICD), "MOCK_I915_SYNCHRONOUS": "1",
            "cl_cache_dir": str(cache), **reports("intel", part)}


def rusticl_environment(part):
    """Mesa's OpenCL driver, which has no device before Gen8."""
    return {**piglit.mocked(part, RUSTICL_ICD), "RUSTICL_ENABLE": "iris", "INTEL_DEBUG": "noccs",
            "MESA_SHADER_CACHE_DIR": str(OUTPUT / "rusticl-cache"), **reports("mesa", part)}


def run_script(name, driver, environment, left_out, cases=()):
    """Returns the names of the cases that passed, and a text of all that went wrong."""
    process = tap.run(Path(__file__).parent / name, *(f"-{case}" for case in left_out), *cases,
                      timeout=300, env=environment)
    used, *lines = process.stdout.splitlines() or ["none"]
    problems = [line for line in lines if not line.startswith("pass ")]
    problems += re.findall(r"^mock-i915: .*", process.stderr, re.MULTILINE)
    if not used.startswith(driver):
        problems.append(f"the driver is not {driver}, but {used}")
    if process.returncode != 0:
        problems.append(f"exit status {process.returncode}: {process.stderr}")
    return [line.split()[1] for line in lines if line.startswith("pass ")], "\n".join(problems)


def run_kernels(part, address_bits):
    """With 32-bit pointers, Intel's compiler sends the messages that Cruller's does."""
    setting = {"NEOReadDebugKeys": "1", "Force32bitAddressing": "1"} if address_bits == 32 else {}
    return run_script("kernels.py", "Intel", {**intel_environment(part), **setting},
                      INTEL_HANGS.get((part, address_bits), ()))


def run_sub_groups(part):
    """Checks what our own tests expect of Intel's extensions."""
    cases = [f"{family}:{name}:{width}" for family in ("lanes", "blocks", "images")
             for name in ("uchar", "ushort", "uint", "ulong") for width in (8, 16)]
    cases = [case for case in cases if case not in INTEL_SUB_GROUP_FAULTS.get(part, ())]
    return run_script("../gen/sub_group_cases.py", "Intel", intel_environment(part),
                      INTEL_SUB_GROUP_GAPS, cases + ["votes:uint:16"])


def run_shaders(part, width=16):
    """Mesa would fill a compressed texture through the 3D pipeline, which is not simulated."""
    return run_script("shaders.py", "Mesa Intel", {
        **piglit.mocked(part), "MESA_SHADER_CACHE_DISABLE": "true",
        "INTEL_DEBUG": f"noccs,{MESA_WIDTHS[width]}", **reports("mesa", part)},
        MESA_HANGS.get((part, width), ()))
