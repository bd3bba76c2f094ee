#!/usr/bin/python3
"""Makes CLBlast launch the kernels of its main routines, through its C interface."""
import ctypes
from ctypes import c_double, c_float, c_size_t, c_void_p

import numpy as np
import pyopencl as cl

ROW_MAJOR, PLAIN, TRANSPOSED, UPPER, NOT_UNIT, LEFT = 101, 111, 112, 121, 131, 141

library = ctypes.CDLL("libclblast.so.1")
queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1]))
random = np.random.default_rng(1)


def call(routine, settings, *arguments):
    """Integers are sizes, and floats scalars. A pair is a new buffer of so many numbers, and its
    stride if it has one."""
    is_double = routine[0] == "D"
    words, buffers = [], []
    for argument in arguments:
        if isinstance(argument, tuple):
            numbers = random.uniform(1, 2, argument[0]).astype("f8" if is_double else "f4")
            buffers.append(cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=numbers))
            words += [c_void_p(buffers[-1].int_ptr), c_size_t(0), *map(c_size_t, argument[1:])]
        else:
            kind = c_size_t if isinstance(argument, int) else c_double if is_double else c_float
            words.append(kind(argument))
    function = getattr(library, f"CLBlast{routine}")
    assert function(*settings, *words, ctypes.byref(c_void_p(queue.int_ptr)), None) == 0, routine
    queue.finish()


def matrix(side):
    return side * side, side


LENGTH = 16384
vector = (LENGTH, 1)
call("Saxpy", [], LENGTH, 2.0, vector, vector)
call("Daxpy", [], 5000, 2.0, (LENGTH, 3), vector)
call("Sscal", [], 5000, 2.0, vector)
call("Sswap", [], LENGTH, vector, vector)
for name in ("Snrm2", "Dasum", "iSamax"):
    call(name, [], LENGTH, (1,), vector)
call("Sdot", [], LENGTH, (1,), vector, vector)
for side, order in [(256, PLAIN), (256, TRANSPOSED), (200, PLAIN)]:
    call("Sgemv", [ROW_MAJOR, order], side, side, 2.0, matrix(side), vector, 0.5, vector)
call("Dsymv", [ROW_MAJOR, UPPER], 200, 2.0, matrix(200), vector, 0.5, vector)
call("Sger", [ROW_MAJOR], 128, 128, 2.0, vector, vector, matrix(128))
call("Ssyr2", [ROW_MAJOR, UPPER], 128, 2.0, vector, vector, matrix(128))
for name, first, second in [("Sgemm", PLAIN, PLAIN), ("Sgemm", TRANSPOSED, PLAIN),
                            ("Dgemm", PLAIN, TRANSPOSED)]:
    call(name, [ROW_MAJOR, first, second], 96, 96, 96, 2.0, matrix(96), matrix(96), 0.5, matrix(96))
call("Ssymm", [ROW_MAJOR, LEFT, UPPER], 64, 64, 2.0, matrix(64), matrix(64), 0.5, matrix(64))
call("Ssyrk", [ROW_MAJOR, UPPER, PLAIN], 100, 100, 2.0, matrix(100), 0.5, matrix(100))
call("Somatcopy", [ROW_MAJOR, TRANSPOSED], 128, 128, 2.0, matrix(128), matrix(128))
call("Sim2col", [151], 3, 32, 32, 3, 3, 1, 1, 1, 1, 1, 1, (LENGTH,), (2 * LENGTH,))
