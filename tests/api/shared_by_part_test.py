#!/usr/bin/python3
"""Shared memory with and without a shared cache, through libdrm_intel, and on Intel's driver."""
import judges
import piglit
import tap


def check(name, environment, where):
    result = tap.run(tap.BUILD / "tests/api" / name, env={"CRULLER_SIM": "", **environment})
    failures = [line for line in result.stdout.splitlines() if not line.startswith("ok")]
    tap.ok(result.returncode == 0, f"{name} {where}", "\n".join(failures) + result.stderr)


for name in "shared_test", "shared_limits_test":
    check(name, piglit.simulated("chv"), "on a simulated chv")
    for part in "bdw", "chv", "glk", "jsl":
        check(name, piglit.mocked(part), f"on a mocked {part}")
    check(name, {**piglit.mocked("skl"), "MOCK_I915_STILL": "1"}, "where objects stay in place")
check("shared_limits_test", piglit.mocked("hsw"), "on a mocked hsw, which shares nothing")
if judges.have("Intel's driver", "shared_test on another driver"):
    check("shared_test", {**piglit.mocked("skl", judges.INTEL_ICD), "MOCK_I915_SYNCHRONOUS": "1"},
          "holds for Intel's driver too")
tap.done()
