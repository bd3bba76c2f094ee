#!/usr/bin/python3
"""Kernels of the kinds that broke under Beignet, on the oldest part and on a newer one."""
import sys

import tap
from opencl import Device, cl, numpy as np

VALUES, ROUNDS = 150, 12

SOURCE = f"""
kernel void literals(global float *x) {{
    x[get_global_id(0)] = 1.0 / (1.0 + exp(-0.5 * x[get_global_id(0)]));
}}

#define EACH _Pragma("unroll") for (int i = 0; i < {VALUES}; i++)
kernel void large(global uint *data) {{
    uint v[{VALUES}], n = get_global_size(0);
    data += get_global_id(0);
    EACH v[i] = data[i * n];
    for (uint trips = v[0] & 3; trips > 0; trips--) {{
        {"EACH v[i] += v[(i + 1) %% %d] ^ v[i] >> 3;" % VALUES * ROUNDS}
    }}
    EACH data[i * n] = v[i];
}}

typedef struct __attribute__((packed)) {{ uchar tag; ulong sum; ushort count; }} Entry;
kernel void packed(global Entry *entries, local Entry *shared, Entry added) {{
    uint own = get_local_id(0);
    shared[own] = entries[own];
    barrier(CLK_LOCAL_MEM_FENCE);
    Entry entry = shared[get_local_size(0) - 1 - own];
    entry.sum = entry.sum * added.sum + entry.tag;
    entry.count += added.count;
    entries[own] = entry;
}}
"""


def check(part):
    device, random = Device(part), np.random.default_rng(1)
    program = device.build(SOURCE, ["-w", "-g"])

    x = random.uniform(-4, 4, 16).astype("f4")
    expected = 1 / (1 + np.exp(-0.5 * x))
    device.run(program.literals, x.shape, None, x)
    tap.ok(np.allclose(x, expected, rtol=1e-6), f"{part}: double literals in float code")

    data = random.integers(0, 2 ** 32, (VALUES, 24), "u4")
    expected = data.copy()
    for trip in range(3):
        active = data[0] & 3 > trip
        for i in list(range(VALUES)) * ROUNDS:
            expected[i, active] += (expected[(i + 1) % VALUES] ^ expected[i] >> 3)[active]
    device.run(program.large, (24,), None, data)
    tap.ok(np.array_equal(data, expected), f"{part}: a kernel that spills and branches far")

    entry = np.dtype([("tag", "u1"), ("sum", "u8"), ("count", "u2")])
    entries = np.frombuffer(bytearray(random.bytes(40 * entry.itemsize)), entry)
    added = np.array([(1, 0x123456789abcdef, 999)], entry)
    expected = entries[::-1].copy()
    expected["sum"] = expected["sum"] * added["sum"] + expected["tag"]
    expected["count"] += added["count"]
    device.run(program.packed, (40,), (40,), entries, cl.LocalMemory(entries.nbytes), added[0])
    tap.ok(np.array_equal(entries, expected), f"{part}: packed structs, local memory and 64 bits")


# A process has one part.
if len(sys.argv) > 1:
    check(sys.argv[1])
else:
    check("ivb")
    result = tap.run(__file__, "skl")
    tap.ok(result.returncode == 0, "skl: the same", result.stdout + result.stderr)
tap.done()
