#!/usr/bin/python3
"""Shared memory with and without a shared cache, through libdrm_intel, and on Intel's driver."""
import judges
import piglit
import tap
REFUSED = """
from ctypes import *
import pyopencl as cl
context, error = cl.create_some_context(False), c_int()
find = CDLL("libOpenCL.so.1").clGetExtensionFunctionAddressForPlatform
find.restype = CFUNCTYPE(c_void_p, c_void_p, c_void_p, c_void_p, c_size_t, c_uint, c_void_p)
allocate = find(c_void_p(context.devices[0].platform.int_ptr), b"clDeviceMemAllocINTEL")
print(allocate(context.int_ptr, context.devices[0].int_ptr, None, 4, 0, byref(error)), error.value,
      "-f0000000 " in open("/proc/self/maps").read())
"""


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
for part, call in ("skl", "userptr"), ("glk", "mmap"):
    result = tap.run("/usr/bin/python3", "-c", REFUSED, env={
        **piglit.mocked(part), "CRULLER_SIM": "", "MOCK_I915_FAULT": f"enomem:{call}"})
    tap.equal(result.stdout.split(), ["None", "-5", "False"],
              f"where {call} fails, an allocation does, and leaves nothing mapped")
tap.done()
