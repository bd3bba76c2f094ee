#!/usr/bin/python3
"""Ops that read other lanes give what their meanings say at each width, under divergence and with
spills, and no pass moves one past a branch."""
import multiprocessing
import os
import re

import numpy as np

import harness
import opencl
import tap
from harness import GROUP, INPUT, ITEMS, UNIFORM, WIDTHS

TYPES = ["uchar", "ushort", "uint", "float", "ulong"]
DECLARATIONS = "uint __cruller_lane_id(void);\n" + "".join(
    f"__attribute__((const)) {name} __cruller_{op}_{name}({name} a, uint lane);\n"
    for name in TYPES for op in ["shuffle", "broadcast", "shuffle_xor"]) + """
#define shuffle __cruller_shuffle_uint
#define broadcast __cruller_broadcast_uint
#define shuffle_xor __cruller_shuffle_xor_uint
"""
KERNEL = DECLARATIONS + """
kernel void test(global uint *out, global const uint *in, uint n, uint width) {
    uint id = get_global_id(0), lane = __cruller_lane_id(), x = in[id], result = 0;
    uint count = min(width, (uint)(get_local_size(0) - get_local_id(0) + lane));
    %s
    out[id] = result;
}"""
CROWD = 40
MASK = 2**32 - 1


def whole(xs, lane):
    return xs[lane] * 0x1_0000_0003 % 2**64


def rotated(xs, lane):
    for _ in range(UNIFORM):
        xs = [xs[(i + 1) % len(xs)] for i in range(len(xs))]
    return xs[lane]


def paired(xs, lane):
    for turn in range(lane // 2):
        xs = [xs[i ^ 1] + turn * i for i in range(len(xs))]
    return xs[lane]


# The body, and the result for a lane from the `x` of each lane of its thread.
CASES = {
    "the lane's number": ("result = lane;", lambda xs, lane: lane),
    "a constant lane": ("result = broadcast(x, 3) - shuffle(x, 0) + x;",
                        lambda xs, lane: xs[3] - xs[0] + xs[lane]),
    "a high constant lane": ("if (count > 19) result = broadcast(x, 19);"
                             "if (count > 11) result += broadcast(x, 11);",
                             lambda xs, lane: sum(xs[i] for i in (11, 19) if i < len(xs))),
    "a uniform lane": ("result = broadcast(x, n - 3) + broadcast(x, broadcast(count, 0) - 1) * 3;",
                       lambda xs, lane: xs[UNIFORM - 3] + xs[-1] * 3),
    "a lane that is uniform unprovably": ("result = broadcast(x, count - 1);",
                                          lambda xs, lane: xs[-1]),
    "a lane for each lane": ("result = shuffle(x, x % count);",
                             lambda xs, lane: xs[xs[lane] % len(xs)]),
    "a value of the payload": ("result = shuffle(get_local_id(0), count - 1 - lane) % width;",
                               lambda xs, lane: len(xs) - 1 - lane),
    "a uniform value": ("result = shuffle(n, x % count) + shuffle(7, 1);",
                        lambda xs, lane: UNIFORM + 7),
    "bytes, words and floats": (
        "uint other = x % count;"
        "result = __cruller_shuffle_uchar(x >> 24, other) + __cruller_broadcast_uchar(x >> 8, 2) +"
        "  3 * __cruller_shuffle_ushort(x >> 16, other) + __cruller_broadcast_ushort(x, n - 4) +"
        "  (uint)-__cruller_shuffle_float(-(float)(x & 255), other);",
        lambda xs, lane: (lambda x: (x >> 24) + (xs[2] >> 8 & 255) + 3 * (x >> 16) +
                          (xs[1] & 0xffff) + (x & 255))(xs[xs[lane] % len(xs)])),
    "64 bits": ("ulong y = x * 0x100000003ul;"
                "y = __cruller_shuffle_xor_ulong(y, 3) + __cruller_broadcast_ulong(y, n - 3);"
                "result = y ^ y >> 29;",
                lambda xs, lane: (lambda y: y ^ y >> 29)(
                    (whole(xs, lane ^ 3) + whole(xs, 2)) % 2**64)),
    "both arms of a branch": (
        "if (lane & 1) result = shuffle_xor(x * 3, 2) + broadcast(x + 1, 1);"
        "else result = shuffle_xor(x * 5, 2) + broadcast(x + 1, n - 3);",
        lambda xs, lane: xs[lane ^ 2] * (5 - lane % 2 * 2) + xs[2 - lane % 2] + 1),
    "a result that only some lanes use": (
        "uint y = shuffle_xor(x * x, 1); if (lane & 1) { out[id] = 1; result = y + in[n]; }",
        lambda xs, lane: lane % 2 * (xs[lane ^ 1] ** 2 + int(INPUT[UNIFORM]))),
    "a value that replaces itself": (
        "for (uint i = 0; i < n; i++) x = shuffle(x, (lane + 1) % count); result = x;", rotated),
    "a loop that lanes leave in pairs": (
        "for (uint i = 0; i < lane / 2; i++) x = shuffle_xor(x, 1) + i * lane; result = x;",
        paired),
    "a crowd": (
        "".join(f"uint v{i} = ((volatile global uint *)in)[id] * {2 * i + 3};"
                for i in range(CROWD)) +
        "".join(f"uint s{i} = shuffle(v{i}, (lane + {i}) % count);" for i in range(CROWD)) +
        "if (lane & 1) {" + "".join(f"result = result * 3 + shuffle_xor(v{i}, 2);"
                                    for i in range(CROWD)) + "}" +
        "".join(f"result += s{i} ^ broadcast(v{i}, n - 3);" for i in range(CROWD)),
        lambda xs, lane: sum(lane % 2 * xs[lane ^ 2] * (2 * i + 3) * 3 ** (CROWD - 1 - i) +
                             (xs[(lane + i) % len(xs)] * (2 * i + 3) ^ xs[2] * (2 * i + 3))
                             for i in range(CROWD))),
}


def expected(reference, width):
    threads = [INPUT[group + first:group + min(first + width, GROUP)].tolist()
               for group in range(0, ITEMS, GROUP) for first in range(0, GROUP, width)]
    return [reference(xs, lane) & MASK for xs in threads for lane in range(len(xs))]


def wrong_cases(part, widths):
    try:
        return run_cases(part, widths)
    except opencl.cl.Error as error:
        return [str(error)]


def run_cases(part, widths):
    """All cases are one program for each width, and the crowd is built once more with spills."""
    device, wrong = opencl.Device(part), []
    bodies = [KERNEL[len(DECLARATIONS):].replace("test", f"k{i}") % body
              for i, (body, _) in enumerate(CASES.values())]
    for width in widths:
        for registers, first in [(None, 0), (40, len(bodies) - 1)]:
            os.environ.update(harness.settings(width, registers))
            program = device.build(DECLARATIONS + "".join(bodies[first:]))
            for i, (name, (_, reference)) in list(enumerate(CASES.items()))[first:]:
                out = np.zeros(ITEMS, np.uint32)
                device.run(getattr(program, f"k{i}"), (ITEMS,), (GROUP,), out, INPUT.copy(),
                           np.uint32(UNIFORM), np.uint32(width))
                if out.tolist() != expected(reference, width):
                    wrong.append(f"{name}, SIMD{width}, {registers or 'all'} registers")
    return wrong


def listing(body, kind, env=None):
    return harness.cruller_compile(KERNEL % body, f"--emit={kind}", env=env).stdout


for part in ["ivb", "hsw", "bdw", "bxt", "skl", "icl"]:
    with multiprocessing.Pool(1) as pool:
        widths = WIDTHS if part in ("hsw", "skl") else [16]
        tap.equal(pool.apply(wrong_cases, (part, widths)), [], f"every case is right on {part}")
tap.ok(harness.statistics(KERNEL % CASES["a crowd"][0],
                          env=harness.settings(32, 40)).get("spill_bytes"), "the crowd does spill")

plain = listing("result = x;", "asm").count("send")
for name, body, indirect in [("constant", "result = x + broadcast(x, 3);", []),
                             ("uniform", "result = broadcast(x, n);", ["1"]),
                             ("varying", "result = shuffle(x, x);", ["16", "16"])]:
    code = listing(body, "asm")
    tap.ok(code.count("send") == plain and
           re.findall(r"mov +\((\d+)\|.*r\[a0", code) == indirect,
           f"a {name} lane takes {len(indirect)} indirect moves and no message", code)


def outline(body):
    """The markers and the shuffles of the optimised IR."""
    return " ".join(re.findall(r"\b(if|else|endif|loop|endloop|shuffle)\b", listing(body, "ir")))


for name, body, shape in [
        ("one in each arm stays there", "result = x & 1 ? shuffle(x, n) : shuffle(x, n) + 1;",
         "if shuffle else shuffle endif"),
        ("one in a short arm is not speculated", "if (x & 1) result = shuffle(x, n);",
         "if shuffle else endif"),
        ("one is not sunk to its use", "uint y = shuffle(x, n); if (x & 1) out[n] = y;",
         "shuffle if else endif"),
        ("one is not shared with an earlier one",
         "result = shuffle(x, n); if (x & 1) out[n] = shuffle(x, n);",
         "shuffle if shuffle else endif"),
        ("one is not hoisted from a loop, or unrolled into another",
         "uint i = 0; do result = result * 3 + shuffle(x, n); while (++i < x);",
         "loop shuffle endloop"),
        ("one that nothing uses goes", "shuffle(x, n);", "")]:
    tap.equal(outline(body), shape, name)
tap.done()
