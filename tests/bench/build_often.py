#!/usr/bin/python3
"""Prints the CPU seconds that one of COUNT builds takes, each of KERNELS tiny kernels, on the
driver that the environment chooses. Usage: build_often.py COUNT KERNELS"""
import sys
import time

import pyopencl as cl

count, kernels = map(int, sys.argv[1:])
context = cl.Context(cl.get_platforms()[0].get_devices())


def build(number, kernel_count):
    """No two sources are alike, so no cache helps."""
    source = "".join(f"kernel void k{i}(global int *o) {{ o[get_global_id(0)] += {number + i}; }}\n"
                     for i in range(kernel_count))
    cl.Program(context, source).build(cache_dir=False)


build(count, 1)
start = time.process_time()
for number in range(count):
    build(number, kernels)
print((time.process_time() - start) / count)
