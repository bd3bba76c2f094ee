#!/usr/bin/python3
"""Runs this folder's programs on the parts whose code, layouts or caches differ."""
import tempfile

import piglit
import tap


def check(name, part, environment):
    result = tap.run(tap.BUILD / "tests/transfer" / name, env=environment)
    failures = [line for line in result.stdout.splitlines() if not line.startswith("ok")]
    tap.ok(result.returncode == 0, f"{name} on {part}", "\n".join(failures) + result.stderr)
    return result


def mocked(part, **variables):
    return {**piglit.mocked(part), "CRULLER_SIM": "", **variables}


with tempfile.NamedTemporaryFile() as statistics:
    loaded = check("boxes", "skl", {"CRULLER_SIM": "skl", "CRULLER_SIM_STATS": statistics.name,
                                    "LD_DEBUG": "files"}).stderr
    tap.equal([name for name in ("libcruller.so", "libcruller-compiler.so", "libva.so")
               if name in loaded], ["libcruller.so"], "copies need neither LLVM nor libva")
    tap.equal(statistics.read(), b"", "the driver's own kernels are not in the statistics")
for part in "ivb", "bdw":
    check("boxes", part, {"CRULLER_SIM": part, "CRULLER_SIM_BOUNDS": "exact"})
for part in "hsw", "chv", "glk", "jsl":
    check("boxes", f"the mock's {part}", mocked(part))

check("dma_buf", "the simulator", {"CRULLER_SIM": "glk"})
for part in "byt", "skl":
    check("dma_buf", part, mocked(part))
for driver, parts in ("i965", "ivb byt hsw chv"), ("iHD", "bdw skl bxt glk cfl icl ehl jsl"):
    for part in parts.split():
        check("video", f"{part} with {driver}",
              mocked(part, LIBVA_DRIVER_NAME=driver, LIBVA_MESSAGING_LEVEL="1"))
tap.done()
