#!/usr/bin/python3
"""Doubles on the parts without 64-bit integers or immediates, and literals without a suffix."""
import multiprocessing
import os

import numpy as np

import tap
from mapping import Device, first_wrong, operands

DIVISORS = [3.0, -0.1, 255.0, 1e-310, 1e300, 0.0, float.fromhex("0x1.fffffffffffffp3")]
# More than the payload holds, so that the last are made of two dwords.
TERMS = np.random.default_rng(1).uniform(-1, 1, 80).tolist()
LIMITS = [0.1, -0.7, 1e-50, 1e39, -1e39]
ORDERS = {"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal}


def exactly(device, cases, result, *inputs):
    for (expression, expected), got in zip(cases.items(), device.map(list(cases), result, *inputs)):
        wrong = ((got != expected) | (np.signbit(got) != np.signbit(expected))) & ~(
            np.isnan(got) & np.isnan(expected))
        yield not wrong.any(), expression[:60], first_wrong(wrong, x=inputs[0], got=got)


def check(part):
    os.environ["PART"] = part
    device = Device()
    x, y = operands(np.float64, np.float64)
    total = x
    for term in TERMS:
        total = total + term
    cases = {"1e300 / 1e299 + 0 * (x < y)": 1e300 / 1e299, "x * y": x * y, "x + y": x + y,
             "x / y": x / y, "sqrt(x)": np.sqrt(x),
             "x < y ? -x : fabs(y)": np.where(x < y, -x, abs(y)),
             " + ".join(["x", *map(float.hex, TERMS)]): total,
             **{f"x / {divisor.hex()}": x / divisor for divisor in DIVISORS}}
    results = list(exactly(device, cases, np.float64, x, y))

    nearest = np.array(LIMITS, np.float32)
    x = np.concatenate([nearest, *(np.nextafter(nearest, np.float32(side)) for side in (-9, 9))])
    x = x[abs(x) != np.nextafter(np.float32(0), np.float32(1))]
    cases = {f"x {name} {limit}": order(x.astype(np.float64), limit)
             for name, order in ORDERS.items() for limit in LIMITS}
    return results + list(exactly(device, cases, np.int32, x))


for part in "ivb", "hsw":
    # The driver reads its variables once, so each part has a process.
    with multiprocessing.Pool(1) as pool:
        for held, name, detail in pool.apply(check, [part]):
            tap.ok(held, f"{part}: {name}", detail)

listing = tap.run(tap.BUILD / "cruller", "compile", "-", "-d", "hsw", "--emit=ir", input="""
    kernel void k(global float *p) {
        float x = p[get_global_id(0)];
        p[get_global_id(0)] = (x > 0.1 && x <= 7e3) + (int)(double)x + (float)(x * 0.5);
    }""").stdout
tap.ok("fcmp" in listing and "f64" not in listing, "literals leave floats where that is the same",
       listing)
tap.done()
