#!/usr/bin/python3
"""pyopencl's reductions, scans, sorts and random numbers, against numpy."""
import os

import numpy as np

import application
import tap

os.environ.update(application.ENVIRONMENT)

import pyopencl as cl  # noqa: E402
from pyopencl import algorithm, array, bitonic_sort, clmath, clrandom, scan  # noqa: E402

context = cl.Context(cl.get_platforms()[0].get_devices())
queue = cl.CommandQueue(context)
random = np.random.default_rng(1)
integers = random.integers(-1000, 1000, 50_000, dtype=np.int32)
floats = random.random(50_000, dtype=np.float32)
device_integers = array.to_device(queue, integers)
device_floats = array.to_device(queue, floats)


def same(got, expected, name):
    application.check(np.array_equal(got, expected), name, f"got {got}\nexpected {expected}")


def close(got, expected, name):
    application.check(np.allclose(got, expected, rtol=1e-5), name, f"{got}\n{expected}")


same(array.sum(device_integers).get(), integers.sum(), "sum")
same(array.sum(device_integers.astype(np.int64) * 2**33).get(), int(integers.sum()) * 2**33,
     "64-bit sum")
same(array.max(device_floats).get(), floats.max(), "maximum")
close(array.dot(device_floats, device_floats).get(), np.dot(floats, floats.astype(float)), "dot")
close(clmath.exp(clmath.sin(device_floats)).get(), np.exp(np.sin(floats)), "elementwise math")

same(array.cumsum(device_integers).get(), np.cumsum(integers), "inclusive scan")
exclusive = scan.ExclusiveScanKernel(context, np.int32, "a + b", neutral="0")
same(exclusive(device_integers.copy()).get(), np.cumsum(integers) - integers, "exclusive scan")
kept, count, _ = algorithm.copy_if(device_integers, "ary[i] > 300")
same(kept.get()[:count.get()], integers[integers > 300], "copy_if")

keys = (integers[:8192] + 1000).astype(np.int32)
radix = algorithm.RadixSort(context, "int *keys", key_expr="keys[i]", sort_arg_names=["keys"])
(ordered,), _ = radix(array.to_device(queue, keys), key_bits=11)
same(ordered.get(), np.sort(keys), "radix sort")
ordered, _ = bitonic_sort.BitonicSort(context)(array.to_device(queue, floats[:4096]))
same(ordered.get(), np.sort(floats[:4096]), "bitonic sort")


def draw(generator, on):
    return generator(on.context, seed=7).uniform(on, 20_000, np.float32).get()


# Counter-based generators give the same numbers on any device that splits the work alike; what
# holds on every device is that they repeat, and are uniform.
for generator in (clrandom.PhiloxGenerator, clrandom.ThreefryGenerator):
    numbers = draw(generator, queue)
    counts = np.histogram(numbers, bins=20, range=(0, 1))[0]
    chi_square = ((counts - 1000) ** 2 / 1000).sum()
    application.check(np.array_equal(numbers, draw(generator, queue)) and chi_square < 50
                      and len(np.unique(numbers)) > 19_900,
                      f"{generator.__name__} is uniform and repeats", chi_square)

tap.done()
