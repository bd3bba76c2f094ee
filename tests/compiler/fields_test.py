#!/usr/bin/python3
"""Bit fields, reversals and dot products of bytes agree with Python, in few instructions."""
import itertools
import multiprocessing
import os
import re

import numpy as np

import tap
from compiling import build
from mapping import NAMES, Device, first_wrong, integer_samples, operands


def signed(value, bits):
    return value - (value >> bits - 1 << bits) if bits else 0


def agree(device, cases, result, *inputs, width=1):
    """Each case is an expression and a function of Python's integers."""
    rows = [*zip(*(column.tolist() for column in inputs))]
    modulus = 1 << np.iinfo(result).bits
    calls = [f"as_{NAMES[result]}{width if width > 1 else ''}({call})" for call in cases]
    for (call, reference), got in zip(cases.items(),
                                      device.map(calls, result, *inputs, width=width)):
        wanted = np.array([reference(*row) % modulus for row in rows], np.uint64).astype(result)
        yield ((got == wanted).all(), f"{NAMES[result]}, width {width}: {call}",
               first_wrong(got != wanted, **dict(zip("xyz", inputs)), got=got, wanted=wanted))


def fields(device, kind):
    """z holds an offset and a width, and runs through all that fit."""
    bits = np.iinfo(kind).bits
    places = np.array([offset | width << 8 for offset in range(bits + 1)
                       for width in range(bits + 1 - offset)] * (128 // bits), np.uint32)
    x, y = (np.resize(integer_samples(kind), len(places)) for _ in range(2))
    x[::2] = ~x[::2]

    def field(value, place):
        return value >> (place & 255) & (1 << (place >> 8)) - 1

    def cases(place, known=None):
        return {f"bitfield_extract_unsigned(x, {place})": lambda x, y, z: field(x, known or z),
                f"bitfield_extract_signed(x, {place})":
                    lambda x, y, z: signed(field(x, known or z), (known or z) >> 8),
                f"bitfield_insert(x, y, {place})":
                    lambda x, y, z: x ^ field(x ^ y << ((known or z) & 255), known or z) << (
                        (known or z) & 255)}

    constant = {**cases("2, 5", 5 << 8 | 2), **cases(f"0, {bits}", bits << 8),
                "bit_reverse(x)": lambda x, *_: int(f"{x % (1 << bits):0{bits}b}"[::-1], 2)}
    yield from agree(device, {**cases("z & 255, z >> 8"), **constant}, kind, x, y, places)
    yield from agree(device, constant, kind, x, y, places, width=4)


def dot_products(device):
    for first, second in itertools.product("us", repeat=2):
        kind = np.uint32 if first == second == "u" else np.int32
        limits, name = np.iinfo(kind), f"4x8packed_{first}{second}_{NAMES[kind]}"
        vectors = ", ".join(f"as_{'u' * (sign == 'u')}char4({word})"
                            for sign, word in [(first, "x"), (second, "y")])

        def dot(x, y, _):
            return sum(a * b for a, b in zip(*(
                memoryview(word.to_bytes(4, "little")).cast("B" if sign == "u" else "b")
                for word, sign in [(x, first), (y, second)])))

        def accumulated(x, y, z):
            return min(max(dot(x, y, z) + z, limits.min), limits.max)

        yield from agree(device, {f"dot({vectors})": dot, f"dot_acc_sat({vectors}, z)": accumulated,
                                  f"dot_{name}(x, y)": dot,
                                  f"dot_acc_sat_{name}(x, y, z)": accumulated},
                         kind, *(column[:1024] for column in operands(np.uint32, np.uint32, kind)))


def check_all(part):
    os.environ["PART"] = part
    device = Device()
    kinds = [np.int8, np.uint16, np.int32, np.uint32, np.int64]
    return [*dot_products(device), *(each for kind in kinds for each in fields(device, kind))]


def opcodes(expression):
    source = ("kernel void k(global uint *p, global uint *q) {"
              f"uint i = get_global_id(0), x = p[i], y = q[i]; p[i] = {expression}; }}")
    listing = build(source, "", "--emit=asm").stdout
    loaded = listing[listing.index("send"):]
    return re.findall(r"(?m)^ +((?!send)\w+) \(16\|M0\)", loaded)


for part in [os.environ["PART"]] if os.environ.get("PART") else ["skl", "ivb", "icl"]:
    # The driver reads its variables once, so each run has a process.
    with multiprocessing.Pool(1) as pool:
        for held, name, detail in pool.apply(check_all, [part]):
            tap.ok(held, f"{part}: {name}", detail)

for call, wanted in [("bit_reverse(x)", ["bfrev"]),
                     ("bit_reverse((uchar)x) + y", ["add", "bfrev", "mov"]),
                     ("bitfield_extract_signed(x, 3, 7)", ["bfe"]),
                     ("bitfield_insert(x, y, 3, 7)", ["bfi2"]),
                     ("dot_4x8packed_su_int(x, y)", ["add"] * 3 + ["mul"] * 4)]:
    tap.equal(sorted(opcodes(call)), wanted, f"the instructions of {call}")
tap.done()
