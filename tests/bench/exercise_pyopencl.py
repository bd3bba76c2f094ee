#!/usr/bin/python3
"""Makes pyopencl generate and launch its reductions, scans, sorts and random numbers."""
import numpy as np
import pyopencl as cl
from pyopencl import algorithm, array, bitonic_sort, clmath, clrandom

context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
queue = cl.CommandQueue(context)
random = np.random.default_rng(1)
integers = array.to_device(queue, random.integers(0, 2000, 20_000, dtype=np.int32))
floats = array.to_device(queue, random.random(20_000, dtype=np.float32))

array.sum(integers.astype(np.int64))
array.dot(floats, floats)
clmath.exp(clmath.sin(2 * floats + floats))
array.take(floats, integers)
array.if_positive(floats - 0.5, floats, floats / 3)
array.cumsum(integers)
algorithm.copy_if(integers, "ary[i] > 300")
algorithm.RadixSort(context, "int *keys", key_expr="keys[i]", sort_arg_names=["keys"])(
    integers[:8192], key_bits=4)
bitonic_sort.BitonicSort(context)(floats[:1024].copy())
clrandom.PhiloxGenerator(context, seed=7).uniform(queue, 20_000, np.float32)
clrandom.ThreefryGenerator(context, seed=7).normal(queue, 20_000, np.float32)
queue.finish()
