#!/usr/bin/python3
"""Runs the named workloads on the first OpenCL device, and prints a JSON line for each: whether its
result is right, and the shortest time of a launch."""
import argparse
import functools
import json
import time
from pathlib import Path

import numpy as np
import pyopencl as cl

from workloads import WORKLOADS, Image, Local

KERNELS = Path(__file__).with_name("kernels")


@functools.cache
def build(context, file):
    return cl.Program(context, (KERNELS / f"{file}.cl").read_text()).build(["-w"])


def to_device(context, argument):
    if isinstance(argument, Local):
        return cl.LocalMemory(argument.size)
    if isinstance(argument, Image):
        return cl.Image(context, cl.mem_flags.COPY_HOST_PTR,
                        cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.FLOAT),
                        argument.pixels.shape[1::-1], hostbuf=argument.pixels)
    if isinstance(argument, np.ndarray):
        return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=argument)
    return argument


def is_right(case, got, expected):
    if not case.tolerance:
        return np.mean(got != expected) <= case.wrong_share
    return np.all(abs(got - expected) <= case.tolerance * abs(expected).max())


def launch(queue, kernel, case):
    is_image = isinstance(case.expected, Image)
    expected = case.expected.pixels if is_image else case.expected
    got = np.zeros(expected.shape, expected.dtype) if case.start is None else case.start.copy()
    arguments = [to_device(queue.context, argument)
                 for argument in [Image(got) if is_image else got, *case.arguments]]
    kernel.set_args(*arguments)
    start = time.perf_counter()
    cl.enqueue_nd_range_kernel(queue, kernel, case.global_size, case.local_size).wait()
    seconds = time.perf_counter() - start
    # Mapping, unlike copying, makes no driver launch a kernel of its own.
    if is_image:
        mapped = cl.enqueue_map_image(queue, arguments[0], cl.map_flags.READ, (0, 0),
                                      got.shape[1::-1], got.shape, got.dtype)[0]
    else:
        mapped = cl.enqueue_map_buffer(queue, arguments[0], cl.map_flags.READ, 0, got.shape,
                                       got.dtype)[0]
    return bool(is_right(case, mapped, expected)), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=WORKLOADS, metavar="workload")
    parser.add_argument("--repeat", type=int, default=1)
    options = parser.parse_args()
    queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1]))
    for name in options.names:
        file, make_case = WORKLOADS[name]
        case = make_case(np.random.default_rng(1))
        kernel = cl.Kernel(build(queue.context, file), name)
        right, seconds = zip(*(launch(queue, kernel, case) for _ in range(options.repeat)))
        print(json.dumps({"name": name, "right": all(right), "seconds": min(seconds)}), flush=True)


if __name__ == "__main__":
    main()
