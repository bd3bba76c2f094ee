#!/usr/bin/python3
"""Kernels aimed at the structuriser and at each pass, against what Python computes."""
from random import Random

import numpy as np

import opencl
import tap

LANES = 64
MASK = 0xffffffff
device = opencl.Device()


def run_all(bodies, data, *scalars):
    """Runs each body as a kernel on a copy of `data`, and yields what it leaves there."""
    parameters = "".join(f", int u{i}" for i in range(len(scalars)))
    program = device.build("".join(
        f"kernel void k{i}(global uint *p{parameters}) {{ uint id = get_global_id(0); {body} }}\n"
        for i, body in enumerate(bodies)), ["-w"])
    for i in range(len(bodies)):
        result = data.copy()
        device.run(getattr(program, f"k{i}"), (LANES,), None, result, *map(np.int32, scalars))
        yield result


def check_jumps(seeds):
    """Any graph of gotos, reducible or not. Blocks test a varying or a uniform value."""
    def graph(random):
        count = random.randrange(3, 12)
        return [(random.random() < 0.3, random.randrange(8), random.randrange(count + 1),
                 random.randrange(i + 1, count + 1)) for i in range(count)]

    def source(blocks):
        return "uint x = p[id], u = u0, fuel = 0;" + "".join(
            f"b{i}: x = x * 5 + {i}; u = u * 3 + {i}; p[id + {LANES}] += x;"
            f"if (({'u' if uniform else 'x'} >> {bit} & 1) && ++fuel < 20) goto b{a}; goto b{b};"
            for i, (uniform, bit, a, b) in enumerate(blocks)) + f"b{len(blocks)}: p[id] = x ^ u;"

    def walk(blocks, x):
        at, u, fuel, total = 0, 7, 0, 0
        while at < len(blocks):
            uniform, bit, a, b = blocks[at]
            x, u = x * 5 + at & MASK, u * 3 + at & MASK
            total, wanted = total + x & MASK, (u if uniform else x) >> bit & 1
            fuel += wanted
            at = a if wanted and fuel < 20 else b
        return x ^ u, total

    graphs = [graph(Random(seed)) for seed in seeds]
    data = np.uint32([np.arange(LANES) * 37, np.zeros(LANES)])
    sources = list(map(source, graphs))
    wrong = [text for blocks, text, got in zip(graphs, sources, run_all(sources, data, 7))
             if got.T.tolist() != [list(walk(blocks, int(x))) for x in data[0]]]
    tap.ok(not wrong, f"{len(graphs)} graphs of gotos", "\n".join(wrong))


def check_counted_loops():
    """Every count around the unrolling factors, for each kind of test and step."""
    loops = {"i = 0; i < n; i++": lambda n, id: range(n),
             "i = 1; i <= n; i += 3": lambda n, id: range(1, n + 1, 3),
             "i = n; i > 0; i--": lambda n, id: range(n, 0, -1),
             "i = n; i >= 2; i -= 2": lambda n, id: range(n, 1, -2),
             "i = 0; i != 2 * n; i += 2": lambda n, id: range(0, 2 * n, 2),
             "i = id % 3; i < n; i += u1": lambda n, id: range(id % 3, n, 5),
             "i = n; i > 0; i -= u1": lambda n, id: range(n, 0, -5)}
    data = np.arange(4 * LANES, dtype=np.uint32) ** 2
    for loop, indices in loops.items():
        body = (f"uint last = 0; for (int {loop}) {{"
                f"last = p[{LANES} + i]; s = s * 3 + last; }} s += last;")
        varying, uniform = run_all(
            [f"uint s = 1; int n = id; {body} p[id] = s;",
             f"uint s = 1; for (int n = 0; n < u0; n++) {{ {body} }} p[id] = s;"], data, 20, 5)

        def total(counts, lane):
            s = 1
            for n in counts:
                values = [int(data[LANES + i]) for i in indices(n, lane)]
                for value in values:
                    s = s * 3 + value
                s += sum(values[-1:])
            return s & MASK
        tap.equal([varying[:LANES].tolist(), uniform[:LANES].tolist()],
                  [[total([lane], lane) for lane in range(LANES)],
                   [total(range(20), lane) for lane in range(LANES)]], f"for ({loop})")


def check_accesses(seeds):
    """Loads and stores of every size, through two pointers that overlap."""
    sizes, row = {1: "uchar", 2: "ushort", 4: "uint", 8: "ulong"}, 32

    def accesses(random):
        kinds = random.choices(list(sizes), k=2)
        return [(random.random() < 0.5, random.random() < 0.15, size,
                 random.randrange(16 // size) * size) for size in random.choices(kinds, k=14)]

    def source(steps):
        start = f"global uchar *a = (global uchar *)p + id * {row}, *b = a + u0; ulong s = id;"
        return (start + "".join(
            f"*(global {sizes[size]} *)({'ab'[other]} + {offset}) = s += 0x1234567;" if stores else
            f"s = s * 33 + *(global {sizes[size]} *)({'ab'[other]} + {offset});"
            for stores, other, size, offset in steps) + "*(global ulong *)(a + 24) = s;")

    def apply(steps, lane):
        memory, s = bytearray(data[lane]), lane
        for stores, other, size, offset in steps:
            place = slice(offset + 8 * other, offset + 8 * other + size)
            s = s + 0x1234567 if stores else s * 33 + int.from_bytes(memory[place], "little")
            if stores:
                memory[place] = (s % 256 ** size).to_bytes(size, "little")
        return memory[:24] + (s % 2 ** 64).to_bytes(8, "little")

    data = np.random.default_rng(0).integers(0, 256, (LANES, row), np.uint8)
    cases = [accesses(Random(seed)) for seed in seeds]
    wrong = [source(steps) for steps, got in zip(cases, run_all(list(map(source, cases)), data, 8))
             if got.tobytes() != b"".join(apply(steps, lane) for lane in range(LANES))]
    tap.ok(not wrong, f"{len(cases)} sequences of overlapping accesses", "\n".join(wrong))


def check_values_that_leave_loops():
    """A counter is uniform within a loop that lanes leave at different times, and not after it."""
    data = np.uint32([np.zeros(LANES), np.arange(LANES)[::-1]])
    got, = run_all([f"uint i = 0, j; for (;; i++) for (j = 0; j < 8; j++) "
                    f"if (p[{LANES} + 8 * i + j] == id) goto found;"
                    "found: p[id] = 100 * i + j;"], data)
    tap.equal(got[0].tolist(), [100 * (at // 8) + at % 8 for at in reversed(range(LANES))],
              "each lane keeps the counters that it left with")


def check_small_arrays():
    """Arrays that go to registers, changed within ifs and loops that lanes leave early."""
    data = np.random.default_rng(0).integers(0, 1000, (12, LANES), np.uint32)
    body = f"""
        uint a[4] = {{1, 2, 3, 4}}; uint2 b[3] = {{0, 0, 0}};
        for (int i = 0; i < u0; i++) {{
            uint x = p[{LANES} * i + id];
            if (x & 8) a[x & 3] += x; else b[x % 3].y ^= a[i & 3];
            if (x > 900) break;
            a[0]++;
        }}
        p[id] = a[0] + 3 * a[1] + 5 * a[2] + 7 * a[3] + b[id % 3].x + 11 * b[id % 3].y;"""
    got, = run_all([body], data, len(data))

    def expected(lane):
        a, b = [1, 2, 3, 4], [0, 0, 0]
        for i, x in enumerate(data[:, lane].tolist()):
            if x & 8:
                a[x & 3] += x
            else:
                b[x % 3] ^= a[i & 3]
            if x > 900:
                break
            a[0] += 1
        return np.dot(a, [1, 3, 5, 7]) + 11 * b[lane % 3]
    tap.equal(got[0].tolist(), list(map(expected, range(LANES))), "small private arrays")


def check_narrow_arithmetic():
    """Results that just fit 16 bits, signed or not, and those that just do not."""
    expressions = ["a * b + 510", "a * b + 511", "a * 128 - b * 128", "a * 129 - b * 128",
                   "(a - b) * 100 >> 3", "(a * 257 >> 9) + abs(a - 2 * b)", "s * b - 128",
                   "s * b - 129", "min(a * 200, b * 3) + max(s * 9, a - b)", "s * s * 2 ^ a << 7"]
    edges = [0, 1, 127, 128, 129, 200, 254, 255]
    a, b = np.repeat(edges, 8), np.tile(edges, 8)
    names = {"a": a, "b": b, "s": a.astype(np.int8).astype(int), "min": np.minimum,
             "max": np.maximum}
    start = "uchar4 v = as_uchar4(p[id]); int a = v.x, b = v.y, s = (char)v.x;"
    results = run_all([f"{start} p[id] = (int)({each}) * u0;" for each in expressions],
                      np.uint32(a + 256 * b), 3)
    for expression, got in zip(expressions, results):
        tap.equal(got.view(np.int32).tolist(), (3 * eval(expression, names)).tolist(), expression)


def check_neighbouring_variables():
    """One message reads the end of one array and the start of the next, between two stores."""
    body = (f"uint a[{LANES}], b[{LANES}]; for (int i = 0; i < u1; i++) {{ a[i] = 1; b[i] = 0; }}"
            f"b[u0] = 50; uint sum = a[{LANES - 1}] + b[0]; b[u0 + 1] = 60;"
            "p[id] = 100 * sum + b[sum & 1];")
    got, = run_all([body], np.zeros(LANES, np.uint32), 0, LANES)
    tap.equal(got.tolist(), [5160] * LANES, "a load of two variables keeps its place")


check_neighbouring_variables()
check_small_arrays()
check_narrow_arithmetic()
check_jumps(range(60))
check_counted_loops()
check_accesses(range(80))
check_values_that_leave_loops()
tap.done()
