#!/usr/bin/python3
"""Results of math built-ins that a type holds exactly, and that OpenCL demands or programs count
on: a bound in ULP would let them be off."""
import numpy as np

import tap
from mapping import NAMES, Device, first_wrong

INF = np.inf
BOTH = {
    "cos(x)": {0: 1}, "cosh(x)": {0: 1}, "exp(x)": {0: 1}, "expm1(x)": {-INF: -1},
    "tanh(x)": {INF: 1, -30: -1}, "erf(x)": {INF: 1, -6: -1}, "erfc(x)": {0: 1, -INF: 2, INF: 0},
    "sinpi(x)": {0.5: 1, -0.5: -1, 1.5: -1}, "cospi(x)": {0: 1, 1: -1, 2**24: 1, 2**80: 1},
    "tanpi(x)": {0.25: 1, -0.25: -1, 0.5: INF, 1.5: -INF},
    "asinpi(x)": {1: 0.5}, "acospi(x)": {-1: 1, 0: 0.5}, "atanpi(x)": {INF: 0.5},
    "atan2pi(INFINITY + 0 * sign(x), x)": {INF: 0.25, -INF: 0.75, 1: 0.5},
    "atan2pi(x - x, x)": {-1: 1},
    "log2(x)": {2**n: n for n in range(-99, 99, 7)}, "lgamma(x)": {1: 0, 2: 0, -3: INF},
    "({ int sign; lgamma_r(x, &sign); sign; })": {0.5: 1, -0.5: -1, -1.5: 1, 0: 0, -2: 0},
}
POWERS = [(x, n) for x in range(2, 400) for n in range(1, 53) if x**n < 2**53]
DOUBLES = {
    "exp2(x)": {n: 2.0**n for n in range(-1074, 1024, 9)},
    "exp10(x)": {n: 10**n for n in range(23)}, "log10(x)": {float(10**n): n for n in range(23)},
    "cbrt(x)": {n**3: n for n in range(-999, 999)},
}


def check(kind, expression, expected, *inputs):
    inputs = [np.array(column, kind) for column in inputs]
    got, = device.map([expression], kind, *inputs)
    wrong = got != np.array(expected, kind)
    tap.ok(not wrong.any(), f"{NAMES[kind]} {expression}", first_wrong(wrong, x=inputs[0], got=got))


device = Device()
for kind in device.floats:
    for expression, values in (BOTH | DOUBLES if kind == np.float64 else BOTH).items():
        check(kind, expression, list(values.values()), list(values))
if np.float64 in device.floats:
    check(np.float64, "pow(x, y)", [x**n for x, n in POWERS], *zip(*POWERS))
    check(np.float64, "rootn(x, (int)y)", [x for x, _ in POWERS],
          *zip(*((x**n, n) for x, n in POWERS)))
tap.done()
