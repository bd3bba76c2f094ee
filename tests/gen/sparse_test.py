#!/usr/bin/python3
"""A thread whose upper lanes are off gives the same results from its own copy of the code, in about
half the cycles."""
import json
import os
import sys
import tempfile

import numpy as np

import tap

PARTS = ["ivb", "hsw", "bdw", "skl", "icl"]
TURNS = 6
# Products use the accumulator, and the flags of the tests outlive their blocks.
SOURCE = """
uint work(uint x, int turns) {
    for (int turn = 0; turn < turns; turn++) {
        bool is_odd = x & 1;
        x = mul_hi(x, 0x9e3779b9u) ^ x * x;
        for (uint rest = x & 7; rest; rest >>= 1)
            x += rest;
        x = is_odd ? x + 3 : x ^ x >> 7;
    }
    return x;
}
kernel void guarded(global uint *x, uint chosen, int turns) {
    uint id = get_global_id(0), value = x[id];
    if (chosen >> id % 32 & 1)
        value = work(value, turns);
    x[id] = value + 1;
}
kernel void whole(global uint *x, int turns) {
    local uint shared[64];
    uint id = get_local_id(0);
    shared[id] = work(x[get_global_id(0)], turns);
    barrier(CLK_LOCAL_MEM_FENCE);
    x[get_global_id(0)] = shared[get_local_size(0) - 1 - id];
}"""


def work(x):
    for _ in range(TURNS):
        is_odd = x & 1
        x = (x * 0x9e3779b9 >> 32 ^ x * x) % 2**32
        x = (x + sum((x & 7) >> step for step in range(3))) % 2**32
        x = (x + 3) % 2**32 if is_odd else x ^ x >> 7
    return x


def measure(part):
    """Prints, for each launch, whether it was right and its cycles for each group."""
    from opencl import Device
    statistics = tempfile.NamedTemporaryFile("r")
    os.environ.update(CRULLER_SIM=part, CRULLER_SIM_STATS=statistics.name, CRULLER_SIMD="32")
    device = Device()
    program = device.build(SOURCE)
    inputs = np.random.default_rng(0).integers(0, 2**32, 96, np.uint32)
    worked = np.array([work(int(x)) for x in inputs], np.uint32)
    found = {}

    def run(name, kernel, group, expected, *arguments):
        got = inputs.copy()
        device.run(kernel, got.shape, (group,), got, *arguments, np.int32(TURNS))
        cycles = json.loads(statistics.readlines()[-1])["cycles"]
        found[name] = np.array_equal(got, expected), cycles * group / len(got)
    for chosen in (0xffffffff, 0xffff, 0x8000, 0x10000, 0x80000001, 0):
        is_chosen = chosen >> np.arange(len(inputs)) % 32 & 1
        run(f"lanes {chosen:x}", program.guarded, 32, np.where(is_chosen, worked, inputs) + 1,
            np.uint32(chosen))
    for group in (32, 16, 48, 24, 1):
        run(f"groups of {group}", program.whole, group, worked.reshape(-1, group)[:, ::-1].ravel())
    print(json.dumps(found))


def main():
    for part in PARTS:
        found = json.loads(tap.run(__file__, part, check=True).stdout)
        tap.equal([name for name, (right, _) in found.items() if not right], [], f"{part}: results")
        for few, every in [("lanes ffff", "lanes ffffffff"), ("groups of 16", "groups of 32")]:
            tap.ok(found[few][1] < 0.8 * found[every][1], f"{part}: {few} cost less", str(found))
    tap.done()


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
