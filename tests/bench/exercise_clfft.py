#!/usr/bin/python3
"""Makes clFFT generate and launch transforms of several sizes, through its C interface."""
import ctypes
from ctypes import byref, c_size_t, c_void_p

import numpy as np
import pyopencl as cl

SINGLE, DOUBLE, FORWARD, BACKWARD = 1, 2, -1, 1

library = ctypes.CDLL("libclFFT.so.2")
queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1]))
random = np.random.default_rng(1)


def transform(lengths, batch, precision, direction):
    plan = c_size_t()
    numbers = random.random(2 * batch * np.prod(lengths)).astype(f"f{4 * precision}")
    buffer = cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=numbers)
    statuses = [
        library.clfftCreateDefaultPlan(byref(plan), c_void_p(queue.context.int_ptr), len(lengths),
                                       (c_size_t * len(lengths))(*lengths)),
        library.clfftSetPlanPrecision(plan, precision),
        library.clfftSetPlanBatchSize(plan, c_size_t(batch)),
        library.clfftEnqueueTransform(plan, direction, 1, byref(c_void_p(queue.int_ptr)), 0, None,
                                      None, byref(c_void_p(buffer.int_ptr)), None, None)]
    assert not any(statuses), statuses
    queue.finish()


library.clfftSetup(None)
transform([1024], 8, SINGLE, FORWARD)
transform([360], 16, SINGLE, FORWARD)
transform([256], 16, DOUBLE, BACKWARD)
transform([343], 16, SINGLE, BACKWARD)
