"""Runs kernels on the driver in the build directory, through pyopencl.

A process has one part: the one given to Device, or that CRULLER_SIM or MOCK_I915 names, or skl.
The driver's reports of faults go to standard error.
"""
import os

from tap import BUILD

os.environ["OCL_ICD_VENDORS"] = str(BUILD / "cruller.icd")
os.environ["PYOPENCL_NO_CACHE"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.setdefault("CRULLER_LOG", "/dev/stderr")

import numpy  # noqa: E402
import pyopencl as cl  # noqa: E402


class Device:
    def __init__(self, part=None):
        if part:
            os.environ["CRULLER_SIM"] = part
        elif "MOCK_I915" not in os.environ:
            os.environ.setdefault("CRULLER_SIM", "skl")
        self.device = cl.get_platforms()[0].get_devices()[0]
        self.context = cl.Context([self.device])
        self.queue = cl.CommandQueue(self.context)

    def build(self, source, options=()):
        return cl.Program(self.context, source).build(list(options))

    def run(self, kernel, global_size, local_size, *arguments):
        """Arrays become buffers, and afterwards hold what the kernel left in them."""
        given = [cl.Buffer(self.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=argument)
                 if isinstance(argument, numpy.ndarray) else argument for argument in arguments]
        kernel(self.queue, global_size, local_size, *given).wait()
        for argument, buffer in zip(arguments, given):
            if argument is not buffer:
                cl.enqueue_copy(self.queue, argument, buffer)
