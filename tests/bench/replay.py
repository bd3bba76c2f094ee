#!/usr/bin/python3
"""Runs launches that capture_launches.c recorded on the first OpenCL device, and prints a JSON line
for each: the simulator's statistics, and what is wrong if it does not leave the recorded result."""
import collections
import functools
import json
import os
import sys
from pathlib import Path

import numpy as np
import pyopencl as cl

WRONG_SHARE = 0.02  # of the dwords that changed: rounding sends some decisions another way


@functools.cache
def build(context, source, options):
    program = cl._cl._Program(context, source)
    program._build(options=f"{options} -w".encode())
    return program


def differing(got, expected, kind, tolerance):
    """For each dword, whether it holds a number of this kind that is not close."""
    with np.errstate(all="ignore"):
        a, b = got.view(kind).astype(float), expected.view(kind).astype(float)
        far = ~((abs(a - b) <= tolerance(abs(np.nan_to_num(b)))) | np.isnan(a) & np.isnan(b))
    return np.repeat(far, np.dtype(kind).itemsize).reshape(-1, 4).any(axis=1)


def is_alike(before, got, expected):
    """Buffers have no types, so floats, doubles, words and bytes are all tried. Lists that atomics
    make may come in any order."""
    before, got, expected = (np.pad(each, (0, -each.size % 8)) for each in (before, got, expected))
    if np.array_equal(np.sort(got.view("u4")), np.sort(expected.view("u4"))):
        return True

    def rounding(sizes):
        is_number = (sizes > 1e-30) & (sizes < 1e30)
        return 1e-3 * is_number * (sizes + (np.median(sizes[is_number]) if is_number.any() else 0))
    unequal = got.view("u4") != expected.view("u4")
    wrong = min((unequal & differing(got, expected, kind, tolerance)).sum() for kind, tolerance in [
        ("f4", rounding), ("f8", rounding), ("u2", np.ones_like), ("u1", np.ones_like)])
    return wrong <= WRONG_SHARE * (before.view("u4") != expected.view("u4")).sum()


class Memory:
    def __init__(self, context, path, image):
        self.before = np.fromfile(path.with_suffix(".before"), np.uint8)
        self.expected = np.fromfile(path.with_suffix(".after"), np.uint8)
        self.region = {"origin": (0, 0, 0), "region": tuple(image[2:])} if image else {}
        flags = cl.mem_flags.COPY_HOST_PTR
        self.object = (cl.Image(context, flags, cl.ImageFormat(*image[:2]), tuple(image[2:]),
                                hostbuf=self.before)
                       if image else cl.Buffer(context, flags, hostbuf=self.before))

    def is_right(self, queue):
        got = np.empty_like(self.before)
        cl.enqueue_copy(queue, got, self.object, **self.region)
        return np.array_equal(got, self.expected) or is_alike(self.before, got, self.expected)


def replay(queue, folder):
    """Returns what went wrong, if anything."""
    context = queue.context
    lines = [(word, tuple(map(int, numbers)))
             for word, *numbers in map(str.split, (folder / "launch").read_text().splitlines())]
    offset, global_size, group_size = (sizes or None for _, sizes in lines[1:4])
    program = build(context, (folder / "source.cl").read_bytes(), (folder / "options").read_text())
    kernel = cl.Kernel(program, folder.stem)
    memories, arguments = {}, []
    for index, (word, numbers) in enumerate(lines[4:]):
        if word == "memory" and numbers[0] not in memories:
            memories[numbers[0]] = Memory(context, folder / str(index), numbers[1:])
        arguments.append(memories[numbers[0]].object if word == "memory"
                         else cl.Sampler(context, *numbers) if word == "sampler"
                         else cl.LocalMemory(*numbers) if word == "local"
                         else bytes(numbers) if word == "value" else None)
        kernel.set_arg(index, arguments[-1])
    cl.enqueue_nd_range_kernel(queue, kernel, global_size, group_size, offset).wait()
    return "" if all(each.is_right(queue) for each in memories.values()) else "a different result"


def sum_statistics(lines):
    total = collections.Counter()
    for line in lines:
        total.update(json.loads(line))
    return total


def main():
    queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1]))
    with open(os.environ["CRULLER_SIM_STATS"], "a+") as statistics:
        for folder in sys.argv[1:]:
            try:
                problem = replay(queue, Path(folder))
            except cl.Error as error:
                problem = str(error)
            print(json.dumps({"folder": folder, "problem": problem,
                              **sum_statistics(statistics.readlines())}), flush=True)


if __name__ == "__main__":
    main()
