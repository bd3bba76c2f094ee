#!/usr/bin/python3
"""Private arrays that are indexed in registers hold what numpy's do, and send no message."""
import json
import os
import sys
import tempfile

import numpy as np

import tap

PARTS = ["ivb", "hsw", "bdw", "skl", "bxt", "icl"]
LANES, TURNS = 48, 40
# The first array lives through loops that lanes leave apart, and the second within one arm.
SOURCE = """
kernel void k(global uint *p, int turns) {
    uint id = get_global_id(0), a[SIZE], kept = p[id];
    for (int i = 0; i < SIZE; i++)
        a[i] = id + i;
    for (int i = 0; i < turns && p[LANES * i + id] % 64; i++) {
        uint x = p[LANES * i + id];
        for (int j = 0; j < i % 4; j++)
            a[(i + j) % SIZE] += a[(i + 2 * j + 1) % SIZE] * 3;
        if (x & 1)
            a[x % SIZE] = a[x / 64 % SIZE] ^ i;
        else if (x & 2)
            a[i % SIZE] = (ulong)x * x >> 32;
    }
    uint sum = kept;
    for (int i = 0; i < turns; i++)
        sum = sum * 5 + a[i % SIZE];
    if (id % 3) {
        uint b[8] = {0};
        for (int i = 0; i < turns; i++)
            b[i % 8] += b[(i + 3) % 8] + b[(i + 5) % 8] + id;
        sum += b[id % 8];
    }
    p[id] = sum;
}
kernel void stray(global uint *p, int turns) {
    uint id = get_global_id(0), a[SIZE] = {0}, kept = p[id];
    for (int i = 0; i < turns; i++) {
        a[p[LANES * i + id]] = a[1000 * i] + a[-i] + 1;
        a[-77 * i] += a[p[id] + i];
    }
    p[id] = kept;
    p[LANES + id] = a[turns % SIZE];
}"""


def expected(size, lane, column):
    a = [lane + i for i in range(size)]
    for i, x in enumerate(column):
        if x % 64 == 0:
            break
        for j in range(i % 4):
            a[(i + j) % size] += a[(i + 2 * j + 1) % size] * 3
        if x & 1:
            a[x % size] = a[x // 64 % size] ^ i
        elif x & 2:
            a[i % size] = x * x >> 32
    total, b = column[0], [0] * 8
    for i in range(TURNS):
        total = total * 5 + a[i % size]
        b[i % 8] += b[(i + 3) % 8] + b[(i + 5) % 8] + lane
    return (total + (b[lane % 8] if lane % 3 else 0)) % 2**32


def find_faults(part):
    from opencl import Device
    statistics = tempfile.NamedTemporaryFile("r")
    os.environ["CRULLER_SIM_STATS"] = statistics.name
    device = Device(part)
    data = np.random.default_rng(0).integers(0, 2**32, (TURNS, LANES), np.uint32)
    for size, width, registers in [(13, 32, 128), (24, 16, 128), (24, 8, 128), (24, 8, 40),
                                   (13, 32, 64), (31, 32, 128)]:
        os.environ.update(CRULLER_SIMD=str(width), CRULLER_REGISTERS=str(registers))
        program = device.build(SOURCE, ["-w", f"-DSIZE={size}", f"-DLANES={LANES}"])
        case, got = f"{size} in SIMD{width} with {registers} registers", data.copy()
        device.run(program.k, (LANES,), (LANES,), got, np.int32(TURNS))
        if got[0].tolist() != [expected(size, *each) for each in enumerate(data.T.tolist())]:
            print(f"{case}: wrong result")
        sends = json.loads(statistics.readlines()[-1])["sends"]
        if registers < 128 or size * width > 512:
            continue  # the arrays may be in memory
        if sends > (2 * TURNS + 4) * -(-LANES // min(width, 16)):
            print(f"{case}: {sends} messages")
        got = data.copy()
        device.run(program.stray, (LANES,), (LANES,), got, np.int32(TURNS))
        if not np.array_equal(got[0], data[0]):
            print(f"{case}: a stray index changed another value")


def main():
    for part in PARTS:
        process = tap.run(__file__, part)
        tap.equal((process.returncode, process.stdout + process.stderr), (0, ""), part)
    tap.done()


if __name__ == "__main__":
    find_faults(sys.argv[1]) if sys.argv[1:] else main()
