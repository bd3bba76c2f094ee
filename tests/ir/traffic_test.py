#!/usr/bin/python3
"""What saves memory traffic or waits gives the results that numpy does, and shows in the
simulator's statistics."""
import json
import os
import tempfile

import numpy as np

import tap
from opencl import Device, cl

statistics = tempfile.NamedTemporaryFile("r")
os.environ["CRULLER_SIM_STATS"] = statistics.name
device = Device()
LANES = 64
IDS = np.arange(LANES)
LINE = 8 * LANES // 16  # the port's clocks if each message of every lane touches one line


def last_costs():
    return json.loads(statistics.readlines()[-1])


def run(body, data, *scalars):
    parameters = "".join(f", int u{i}" for i in range(len(scalars)))
    program = device.build(f"kernel void k(global int *p{parameters}) {{"
                           f"int id = get_global_id(0); {body} }}", ["-w"])
    result = np.array(data, np.int32)
    device.run(program.k, (LANES,), (LANES,), result, *map(np.int32, scalars))
    return result


def check_private_arrays():
    picks = np.random.default_rng(0).integers(0, 90, LANES)
    for width in (8, 16, 32):
        os.environ["CRULLER_SIMD"] = str(width)
        for name, cell, value, used, expected in [
            ("dwords", "int", "i * id", "a[j]", picks * IDS),
            ("bytes", "uchar", "i + id", "a[j] + a[j + 1]", 2 * (picks + IDS) + 1),
            ("words", "short", "i - id", "a[j + 3]", picks + 3 - IDS),
            ("longs", "long", "(long)i << 32 | id", "(a[j] >> 32) + a[j + 1]", picks + IDS),
            ("vectors", "int4", "(int4)(i, id, 1, 2)", "a[j].x * a[j].y + a[j].w", picks * IDS + 2),
            ("a pointer that walks", "int", "i ^ id",
             "({ int *q = a; while (*q != id && q < a + 99) q++; q += j; *q; })", picks ^ IDS),
        ]:
            got = run(f"{cell} a[100]; for (int i = 0; i < u0; i++) a[i] = {value};"
                      f"int j = p[id]; p[id] = {used};", picks, 100)
            tap.equal(got.tolist(), expected.tolist(), f"private {name} in SIMD{width}")
    got = run("uchar a[32]; for (int i = 0; i < u0; i++) a[i] = i + id; p[id] = a[p[id] % 32];",
              picks, 32)
    tap.equal(got.tolist(), (picks % 32 + IDS).tolist(), "bytes that were meant for registers")
    del os.environ["CRULLER_SIMD"]
    run("int a[100]; for (int i = 0; i < u0; i++) a[i] = i * id; p[id] = a[u1];", IDS, 100, 7)
    tap.equal(last_costs()["port"], 102 * LINE, "one index is one line for 16 lanes")


def check_arrays_in_registers():
    data = np.random.default_rng(1).integers(0, 1000, (20, LANES))
    for size, step in [(3, "i"), (13, "i"), (16, "i"), (13, "1")]:
        got = run(f"int a[{size}] = {{0}};"
                  f"for (int i = 0; i < u0; i++) a[(uint)p[{LANES} * i + id] % {size}] += {step};"
                  f"p[id] = a[(uint)id % {size}];", data, len(data))
        steps = np.arange(len(data))[:, None] if step == "i" else 1
        expected = ((data % size == IDS % size) * steps).sum(axis=0)
        tap.equal(got[0].tolist(), expected.tolist(), f"{size} counters that go up by {step}")
        tap.equal(last_costs()["port"], (len(data) + 1) * LINE, "and need no memory")


def check_narrow_arrays_in_registers():
    data = np.random.default_rng(4).integers(-2**31, 2**31, (6, LANES)).astype(np.int32)
    for cell, kind, size in [("char", "i1", 24), ("ushort", "u2", 12), ("uchar", "u1", 7)]:
        words = -(-size * np.dtype(kind).itemsize // 4)
        got = run(f"union {{ {cell} cells[{size}]; int words[{words}]; }} a;"
                  "short b[3]; b[0] = 7; b[1] = 8; b[2] = 0;"
                  f"for (int i = 0; i < {words}; i++) a.words[i] = p[{LANES} * i + id];"
                  f"a.cells[(uint)id % {size}] += 200; b[(uint)id % 3] -= 9;"
                  f"p[id] = a.cells[(uint)(id + u0) % {size}] + a.words[1] + b[u0];", data, 1)
        rows = data[:words].T.copy()
        cells = rows.view(kind)
        cells[IDS, IDS % size] += np.int32(200).astype(kind)
        expected = cells[IDS, (IDS + 1) % size] + rows[:, 1] + np.int32(8 - 9 * (IDS % 3 == 1))
        tap.equal(got[0].tolist(), expected.tolist(), f"{size} of {cell}, also read as dwords")
        tap.equal(last_costs()["port"], (words + 1) * LINE, "and need no memory")


def check_forwarding():
    data = np.random.default_rng(2).integers(0, 100, (LANES, 40))
    row = "global int *r = p + 40 * id;"
    got = run(row + "for (int i = 1; i < u0; i++) r[i] += r[i - 1];", data, 40)
    tap.equal(got.tolist(), data.cumsum(axis=1).tolist(), "each turn reads the last one's store")
    for back in (0, 1, 2):
        expected = data.copy()
        for i in range(2, 40):
            expected[:, i] += expected[:, i - 1]
            expected[:, i - back] ^= 5
        got = run(row + "for (int i = 2; i < u0; i++) { r[i] += r[i - 1]; r[i - u1] ^= 5; }", data,
                  40, back)
        tap.equal(got.tolist(), expected.tolist(), f"past a store {back} back, which may be to it")


def check_overtaking():
    run(f"for (int i = 0; i < 8; i++) p[id + {LANES} * i] *= 3;", np.zeros(8 * LANES))
    tap.ok(last_costs()["stalls"] < 2 * 300, "loads do not wait for stores to other places")


def check_buffers_apart():
    program = device.build("""
        kernel void sum(global int *total, global const int *rows, int n) {
            for (int i = 0; i < n; i++) total[get_global_id(0)] += rows[64 * i + get_global_id(0)];
        }
        kernel void again(global int *a, global const int *b) {
            int id = get_global_id(0), before = b[id];
            a[id] = 2 * before;
            barrier(CLK_GLOBAL_MEM_FENCE);
            a[id] = 3 * before + b[id];
        }
        kernel void tell(global int *a, global int *b, global int *same) {
            int id = get_global_id(0), before = b[id];
            a[id] = before + 1;
            if (b[id] != before) same[id] = 1;
        }""")

    def buffer_of(numbers):
        return cl.Buffer(device.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=np.int32(numbers))

    def read(buffer):
        got = np.empty(buffer.size // 4, np.int32)
        cl.enqueue_copy(device.queue, got, buffer)
        return got.tolist()

    def row(buffer, first, count=1):
        return buffer.get_sub_region(4 * LANES * first, 4 * LANES * count)
    for name, place, total in [("within the rows", 3, 2 * 4 + 4), ("apart", 8, 1 + 8)]:
        whole = buffer_of(np.ones(9 * LANES))
        device.run(program.sum, (LANES,), None, row(whole, place), row(whole, 0, 8), np.int32(8))
        tap.equal(read(row(whole, place)), [total] * LANES, f"a sum that lies {name}")
    tap.equal(last_costs()["port"], (8 + 2) * LINE, "and then is stored only once")
    a, b = buffer_of(IDS), buffer_of(IDS)
    for second, expected in [(b, 4 * IDS), (a, 5 * IDS)]:
        device.run(program.again, (LANES,), (LANES,), a, second)
        tap.equal(read(a), expected.tolist(), "a load after a barrier sees what was stored")
        cl.enqueue_copy(device.queue, a, np.int32(IDS))
    device.run(program.again, (LANES,), (LANES,), a, b)
    tap.equal(last_costs()["port"], 3 * LINE, "and is not repeated where nothing can be")
    a, b, same = (buffer_of(np.zeros(LANES)) for _ in range(3))
    for second, expected in [(b, 0), (a, 1)]:
        device.run(program.tell, (LANES,), None, a, second, same)
        tap.equal(read(same), [expected] * LANES, "a kernel can tell whether two buffers are one")


def check_tall_ranges():
    kernel = device.build("""
        kernel void k(global uint *p, uint pitch) {
            uint y = get_global_id(1), z = get_global_id(2);
            p[y - get_global_offset(1) + LANES * (z - get_global_offset(2))] = 4 * y * pitch + z;
        }""", [f"-DLANES={LANES}"]).k
    for y, z in [(8192 - LANES, 8190), (8193 - LANES, 0), (0, 8191), (2**32 - 1 - LANES, 70000)]:
        got = np.zeros((2, LANES), np.uint32)
        buffer = cl.Buffer(device.context, 0, got.nbytes)
        kernel(device.queue, (1, LANES, 2), (1, 32, 1), buffer, np.uint32(70001),
               global_offset=(0, y, z)).wait()
        cl.enqueue_copy(device.queue, got, buffer)
        expected = (4 * (y + IDS) * 70001 + z + np.arange(2)[:, None]) % 2**32
        tap.equal(got.tolist(), expected.tolist(), f"ids from row {y} and slice {z}")


def check_atomics():
    numbers = np.random.default_rng(3).integers(-50, 50, LANES)
    takes_part = numbers % 3 != 0
    given = numbers[takes_part]
    for width in (8, 16, 32):
        os.environ["CRULLER_SIMD"] = str(width)
        for call, steps in [("inc(cell", 1), ("dec(cell", -1), ("add(cell, u0", 7),
                            ("add(cell, x", numbers), ("sub(cell, x", -numbers)]:
            got = run(f"global int *cell = p + {LANES}; int x = p[id];"
                      f"if (x % 3) p[id] = atomic_{call});", [*numbers, 1000], 7)
            before = got[:-1][takes_part]
            after = before + (steps * takes_part)[takes_part]
            tap.equal(sorted([*before, got[-1]]), sorted([1000, *after]),
                      f"each lane's atomic_{call}) goes on from another's, in SIMD{width}")
    del os.environ["CRULLER_SIMD"]
    tap.ok(last_costs()["port"] <= 2 * LINE + 2 * 8, "and a thread sends one")
    program = device.build("""int __cruller_update_predec(global int *cell);
        kernel void k(global int *p) { p[1 + get_global_id(0)] = __cruller_update_predec(p); }""")
    got = np.full(1 + LANES, LANES, np.int32)
    device.run(program.k, (LANES,), (LANES,), got)
    tap.equal(sorted(got[1:]), list(range(LANES)), "an atomic that returns the new value does so")
    for name, expected in [("add", IDS.sum()), ("sub", -IDS.sum()), ("max", LANES - 1)]:
        got = run(f"atomic_{name}(p + 1, atomic_inc(p));", [0, 0])
        tap.equal(got.tolist(), [LANES, expected], f"atomic_{name} of each lane's own ticket")
    for name, kind, start, expected in [
        ("min", "int", 0, given.min()), ("max", "int", 0, given.max()),
        ("min", "uint", -1, given[given >= 0].min()), ("max", "uint", 0, given[given < 0].max()),
        ("and", "int", -1, 64 | np.bitwise_and.reduce(given)),
        ("or", "int", 0, np.bitwise_or.reduce(given & 90)),
        ("xor", "int", 0, np.bitwise_xor.reduce(given)),
    ]:
        operand = {"and": "x | 64", "or": "x & 90"}.get(name, "x")
        got = run(f"{kind} x = p[id]; if (p[id] % 3) atomic_{name}((global {kind} *)p + {LANES},"
                  f"{operand});", [*numbers, start])
        tap.equal(got[-1], expected, f"atomic_{name} of {kind} on one address")


def check_banks():
    """Two threads run 64 turns of 32 products of 16 lanes, each 4 clocks of one of two pipes."""
    sums = [f"s{i}{j}" for i in range(4) for j in range(4)]
    run("".join(f"float a{i} = p[id] + {i}, b{i} = p[id] * {i + 2};" for i in range(4)) +
        f"float {' = 0, '.join(sums)} = 0; for (int n = 0; n < u0; n++) {{" +
        "".join(f"{s} = fma(a{s[1]}, b{s[2]}, {s});" for s in sums) +
        f"}} p[id] = {' + '.join(sums)};", IDS, 64)
    tap.ok(last_costs()["alu"] < 1.15 * 2 * 64 * 32 * 4 / 2, "few products have a bank conflict")


def check_tiles():
    pixels = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.SIGNED_INT32)
    image = cl.Image(device.context, 0, pixels, (48, 32))
    program = device.build("""kernel void k(write_only image2d_t image) {
        int2 at = (int2)(get_global_id(0), get_global_id(1) + 16 * get_global_id(2));
        write_imagei(image, at, (int4)(at, get_local_id(0), get_local_id(1)));
    }""")
    y, x = np.indices((32, 48))
    for group, in_tiles in [((16, 16, 1), True), ((6, 4, 2), True), ((3, 8, 1), False),
                            ((16, 2, 2), False)]:
        got = np.empty((32, 48, 4), np.int32)
        cl.enqueue_fill_image(device.queue, image, np.int32([-1] * 4), (0, 0), (48, 32))
        device.run(program.k, (48, 16, 2), group, image)
        cl.enqueue_copy(device.queue, got, image, origin=(0, 0), region=(48, 32))
        tap.ok((got == np.dstack([x, y, x % group[0], y % group[1]])).all(),
               f"groups of {group} write each pixel once")
        tap.equal(last_costs()["port"] == 8 * got.nbytes // 64, in_tiles,
                  "and whole lines, if they are made of blocks")


for check in (check_private_arrays, check_arrays_in_registers, check_narrow_arrays_in_registers,
              check_forwarding, check_overtaking, check_buffers_apart, check_tall_ranges,
              check_atomics, check_banks, check_tiles):
    check()
tap.done()
