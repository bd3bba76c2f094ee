#!/usr/bin/python3
"""Each math built-in is within OpenCL's bound of a long double reference, both when the math unit
is exact and when it is as wrong as its manual allows. Arguments choose functions by name."""
import ctypes
import itertools
import multiprocessing
import os
import re
import sys
from fractions import Fraction

import numpy as np

import tap
from mapping import NAMES, Device, every_half, first_wrong, is_flushable, operands_with_denormals

LONG = np.longdouble
PI = np.arccos(LONG(-1))
LIBM = ctypes.CDLL("libm.so.6")


class Unconverted(ctypes.c_longdouble):
    """ctypes would round a plain c_longdouble to a Python float."""


def libm(name):
    function = getattr(LIBM, name + "l")
    function.restype = Unconverted
    return lambda *columns: np.frombuffer(b"".join(
        bytes(function(*map(ctypes.c_longdouble, row))) for row in zip(*columns)), LONG)


def sinpi(x):
    rest = x - np.rint(x)
    return np.where(rest == 0, np.copysign(0, x), np.sin(PI * rest) * (1 - 2 * (np.rint(x) % 2)))


def cospi(x):
    return np.sin(PI * (0.5 - abs(x - 2 * np.rint(x / 2))))


def powr(x, y):
    undefined = ((x < 0) | np.isnan(x) | np.isnan(y) | ((x == 1) & np.isinf(y))
                 | ((y == 0) & ((x == 0) | np.isinf(x))))
    return np.where(undefined, np.nan, abs(x) ** y)


def rootn(x, n):
    root = abs(x) ** (1 / n)
    return np.where(n % 2 == 1, np.copysign(root, x), np.where((x < 0) | (n == 0), np.nan, root))


def fma(x, y, z):
    """Rounded to odd, so that rounding it again is right."""
    def exact(a, b, c):
        rough = a * b + c
        if not np.isfinite(rough) or rough == 0 and a * b == 0:
            return rough
        value = Fraction(float(a)) * Fraction(float(b)) + Fraction(float(c))
        shift = max(abs(value.numerator).bit_length() - 64, 0)
        top, lost = divmod(abs(value.numerator), 1 << shift)
        return np.ldexp(LONG(np.uint64(top | bool(lost))),
                        shift + 1 - value.denominator.bit_length()) * (-1 if value < 0 else 1)
    return np.array([exact(*row) for row in zip(x, y, z)])


def by_magnitude(x, y, picks, otherwise):
    return np.where(picks(abs(x), abs(y)), x, np.where(picks(abs(y), abs(x)), y, otherwise(x, y)))


def low_quotient(x, y):
    """The seven low bits of the nearest integer to x / y, with its sign."""
    def exact(a, b):
        if not np.isfinite([a, b]).all() or b == 0:
            return 0
        quotient = round(Fraction(float(a)) / Fraction(float(b)))
        return abs(quotient) % 128 * (-1 if quotient < 0 else 1)
    return np.array([exact(*row) for row in zip(x, y)], LONG)


def fract(x, kind):
    fraction = np.minimum(x - np.floor(x), np.nextafter(kind(1), kind(0)))
    return np.where(np.isinf(x) | (x == 0), np.copysign(0, x), fraction)


def second(call, kind="T"):
    """What a function stores through its pointer, which the call names `w`."""
    return f"({{ {kind} w; {call}; w; }})"


def first(call, kind="T"):
    return f"({{ {kind} w; {call}; }})"


def plain(bound, **references):
    return [(f"{name}(x)", reference, bound) for name, reference in references.items()]


def unary_cases(kind):
    """(expression, reference, bound in ULP); 0.5 means correctly rounded."""
    exponent = libm("logb")
    return [
        *plain(0, ceil=np.ceil, floor=np.floor, trunc=np.trunc, rint=np.rint, round=libm("round"),
               fabs=abs, logb=exponent,
               sign=lambda x: np.where(x == 0, x, np.nan_to_num(np.sign(x)))),
        *plain(2, cbrt=np.cbrt, log1p=np.log1p, rsqrt=lambda x: 1 / np.sqrt(x),
               degrees=lambda x: x * 180 / PI, radians=lambda x: x * PI / 180),
        *plain(3, exp=np.exp, exp2=np.exp2, exp10=libm("exp10"), expm1=np.expm1, log=np.log,
               log2=np.log2, log10=np.log10),
        *plain(4, acos=np.arccos, asin=np.arcsin, acosh=np.arccosh, asinh=np.arcsinh, cos=np.cos,
               sin=np.sin, cosh=np.cosh, sinh=np.sinh, cospi=cospi, sinpi=sinpi),
        *plain(5, atan=np.arctan, atanh=np.arctanh, tan=np.tan, tanh=np.tanh,
               acospi=lambda x: np.arccos(x) / PI, asinpi=lambda x: np.arcsin(x) / PI,
               atanpi=lambda x: np.arctan(x) / PI),
        *plain(6, tanpi=lambda x: sinpi(x) / cospi(x)),
        *plain(16, erf=libm("erf"), erfc=libm("erfc"), tgamma=libm("tgamma")),
        *plain(3 if kind == np.float32 else 0.5, sqrt=np.sqrt),
        (first("sincos(x, &w)"), np.sin, 4), (second("sincos(x, &w)"), np.cos, 4),
        (first("fract(x, &w)"), lambda x: fract(x, kind), 0.5),
        (second("fract(x, &w)"), np.floor, 0),
        (first("modf(x, &w)"), lambda x: np.modf(x)[0], 0), (second("modf(x, &w)"), np.trunc, 0),
        (first("frexp(x, &w)", "int"), lambda x: np.frexp(x)[0], 0),
        (second("frexp(x, &w)", "int"), lambda x: np.frexp(x)[1].astype(LONG), 0),
        ("ilogb(x)", lambda x: np.nan_to_num(exponent(x), nan=2**31 - 1, posinf=2**31 - 1,
                                             neginf=-2**31), 0.5),
        # The specification has no bound for lgamma; this one holds away from its negative zeros.
        ("lgamma(fabs(x))", lambda x: libm("lgamma")(abs(x)), 16),
    ]


def binary_cases(kind):
    def next_after(x, y):
        return np.where(x == y, y, np.nextafter(x.astype(kind), y.astype(kind)))
    return [
        ("x / y", np.divide, 2.5 if kind == np.float32 else 0.5),
        ("atan2(x, y)", np.arctan2, 6), ("atan2pi(x, y)", lambda x, y: np.arctan2(x, y) / PI, 6),
        ("copysign(x, y)", np.copysign, 0), ("fdim(x, y)", libm("fdim"), 0.5),
        ("fmax(x, y) + 0", lambda x, y: np.fmax(x, y) + 0, 0),
        ("fmin(x, y) + 0", lambda x, y: np.fmin(x, y) + 0, 0),
        ("maxmag(x, y) + 0", lambda x, y: by_magnitude(x, y, np.greater, np.fmax) + 0, 0),
        ("minmag(x, y) + 0", lambda x, y: by_magnitude(x, y, np.less, np.fmin) + 0, 0),
        ("fmod(x, y)", np.fmod, 0), ("remainder(x, y)", libm("remainder"), 0),
        (first("remquo(x, y, &w)", "int"), libm("remainder"), 0),
        (second("remquo(x, y, &w)", "int"), low_quotient, 0),
        ("hypot(x, y)", np.hypot, 4), ("nextafter(x, y)", next_after, 0),
        ("pow(x, y)", np.power, 16), ("powr(x, y)", powr, 16),
    ]


INTEGER_CASES = [("ldexp(x, y)", lambda x, n: np.ldexp(x, n.astype(np.int32)), 0.5),
                 ("pown(x, y)", np.power, 16), ("rootn(x, y)", rootn, 16)]
HALF_CASES = plain(8192, half_cos=np.cos, half_sin=np.sin, half_tan=np.tan, half_exp=np.exp,
                   half_exp2=np.exp2, half_exp10=libm("exp10"), half_log=np.log, half_log2=np.log2,
                   half_log10=np.log10, half_recip=np.reciprocal, half_sqrt=np.sqrt,
                   half_rsqrt=lambda x: 1 / np.sqrt(x))
HALF_BINARY_CASES = [("half_divide(x, y)", np.divide, 8192), ("half_powr(x, y)", powr, 8192)]
ROUNDED_CASES = [("x / y", np.divide, 0.5), ("sqrt(x)", lambda x, _: np.sqrt(x), 0.5)]

GEN7 = ["ivb", "byt", "hsw"]
# From Gen8 on these are bare instructions, as in Intel's conformant driver. The manual allows
# those more error than OpenCL does, so they are held to their bounds with exact math only.
TRUSTED = ["rsqrt", "half_log", "half_log2", "half_log10"]
TRUSTED_IF_RELAXED = ["sin", "cos", "sincos", "tan", "exp", "log", "log2", "log10"]
# A reference that is not finite says that the result is undefined.
RELAXED = "-cl-fast-relaxed-math"


def ulp(exact):
    return np.spacing(abs(exact).astype(np.float32)).astype(LONG)


def sine_bound(x, exact):
    return np.where(abs(x) <= np.pi, 2**-11 / ulp(exact), np.inf)


def logarithm_bound(x, exact):
    return np.where((x >= 0.5) & (x <= 2), 2**-21 / ulp(exact), 3)


def exponential_bound(x, _):
    return 3 + np.floor(abs(2 * x))


def if_defined(reference):
    """The table leaves 0 to the 0th undefined, and so it does a huge power of a negative number."""
    return lambda x, y: np.where(((abs(x) < np.finfo(np.float32).tiny) & (abs(y) < 2**-126))
                                 | ((x < 0) & (abs(y) > 2**24)), np.nan, reference(x, y))


def moderate_quotient(x, y):
    return np.where(np.maximum(abs(np.log2(abs(x))), abs(np.log2(abs(y)))) <= 62, x / y, np.nan)


RELAXED_UNARY_CASES = [
    *plain(sine_bound, sin=np.sin, cos=np.cos),
    (first("sincos(x, &w)"), np.sin, sine_bound), (second("sincos(x, &w)"), np.cos, sine_bound),
    *plain(logarithm_bound, log=np.log, log2=np.log2, log10=np.log10),
    *plain(exponential_bound, exp=np.exp, exp2=np.exp2),
    *plain(8192, exp10=libm("exp10"), cbrt=np.cbrt, tan=np.tan)]
RELAXED_BINARY_CASES = [
    ("pow(x, y)", if_defined(np.power), 8192), ("powr(x, y)", if_defined(powr), 8192),
    ("x / y", moderate_quotient, 2.5)]
RELAXED_INTEGER_CASES = [("pown(x, y)", if_defined(np.power), 8192)]


def errors_in_ulp(got, exact, kind):
    info = np.finfo(kind)
    exponent = np.clip(np.frexp(exact)[1] - 1, info.minexp, info.maxexp - 1)
    # An overflow is as far from the reference as the first number that does not fit.
    reached = np.where(np.isinf(got), np.copysign(np.ldexp(LONG(1), info.maxexp), got), got)
    errors = abs(reached - exact) / np.ldexp(LONG(1), exponent - info.nmant)
    is_same = (np.isnan(got) & np.isnan(exact)) | (np.isinf(got) & (got == exact.astype(kind)))
    errors = np.where(is_same, 0, np.nan_to_num(errors, nan=np.inf, posinf=np.inf))
    is_other_zero = (exact == 0) & (got == 0) & (np.signbit(got) != np.signbit(exact))
    return np.where(is_other_zero, np.inf, errors)


def flushed_errors(got, exact, bound, kind):
    """The errors, where a float that is too small to be normal may also be a zero of any sign."""
    errors, info = errors_in_ulp(got, exact, kind), np.finfo(kind)
    may_flush = (exact != 0) & (abs(exact) < info.tiny * (1 + np.minimum(bound, 8192) * info.eps))
    return np.where((kind == np.float32) & may_flush & (got == 0), 0, errors)


def least_errors(got, reference, bound, inputs):
    """Each denormal argument of the type float counts either as itself or as a zero."""
    kind = inputs[0].dtype.type
    errors = flushed_errors(got, reference(*(x.astype(LONG) for x in inputs)), bound, kind)
    rows = np.flatnonzero(np.any([is_flushable(x) for x in inputs], 0) & (errors > bound))
    for factors in itertools.product([1, 0.0, -0.0], repeat=len(inputs)) if len(rows) else []:
        arguments = [(x[rows] * np.where(is_flushable(x[rows]), factor, 1)).astype(LONG)
                     for x, factor in zip(inputs, factors)]
        others = flushed_errors(got[rows], reference(*arguments), np.max(bound), kind)
        errors[rows] = np.minimum(errors[rows], others)
    return errors


def check(device, cases, kinds, options="", left_out=()):
    """Yields the arguments of tap.ok."""
    kind = kinds[0]
    cases = [case for case in cases if any(name in case[0] for name in sys.argv[1:] or [""])
             and not any(re.search(rf"\b{name}\(", case[0]) for name in left_out)]
    if not cases:
        return
    inputs = [every_half()] if kinds == [np.float16] else operands_with_denormals(*kinds)
    if kinds[-1] == np.int32:
        inputs[-1][1::2] = inputs[-1][1::2] % 601 - 300
    rows = device.map([case[0] for case in cases], kind, *inputs, options=options)
    for (expression, reference, bound), got in zip(cases, rows):
        exact = reference(*(column.astype(LONG) for column in inputs))
        limit = bound(inputs[0], exact) if callable(bound) else bound
        errors = least_errors(got, reference, limit, inputs)
        if options == RELAXED:
            errors[~np.all([np.isfinite(x.astype(kind)) for x in [exact, *inputs]], 0)] = 0
            errors[(exact == 0) & (got == 0)] = 0
        wrong = errors > limit
        figure = (f"{np.nanmax(errors / limit):.2f} of its bound" if callable(bound)
                  else f"{errors.max():.2f} ULP of {bound}")
        yield (not wrong.any(), f"{NAMES[kind]} {expression} {options}: {figure}",
               first_wrong(wrong, **dict(zip("xyz", inputs)), got=got, exact=exact))


def check_relaxed(device, trusted):
    """What the table of relaxed math does not list keeps its usual bound."""
    single = np.float32
    for kinds, usual, relaxed in [([single], unary_cases(single), RELAXED_UNARY_CASES),
                                  ([single] * 2, binary_cases(single), RELAXED_BINARY_CASES),
                                  ([single, np.int32], INTEGER_CASES, RELAXED_INTEGER_CASES)]:
        cases = {case[0]: case for case in usual + relaxed}
        yield from check(device, cases.values(), kinds, RELAXED, trusted)


def with_bounds_of_halves(cases):
    """What is not exact may be off by 2 ULP, unless it is listed."""
    bounds = {"rsqrt": 1, "sqrt": 1, "x / y": 1, "tan": 2.5, "erf": 4, "erfc": 4, "tgamma": 4,
              "pow": 4, "powr": 4, "pown": 4, "rootn": 4}
    return [(call, reference, bounds.get(call.split("(")[0], min(bound, 2)))
            for call, reference, bound in cases]


def check_halves(device):
    half = np.float16
    for cases, kinds in [(unary_cases(half), [half]), (binary_cases(half), [half] * 2),
                         (INTEGER_CASES, [half, np.int32]),
                         ([("fma(x, y, z)", fma, 0.5)], [half] * 3)]:
        yield from check(device, with_bounds_of_halves(cases), kinds)


def check_all(part, mode):
    os.environ.update(PART=part, CRULLER_SIM_MATH=mode)
    device = Device()
    single = np.float32
    trusts = mode == "worst" and part not in GEN7
    trusted = TRUSTED if trusts else []
    results = [*check(device, HALF_CASES, [single], left_out=trusted),
               *check(device, HALF_BINARY_CASES, [single] * 2),
               *check(device, ROUNDED_CASES, [single] * 2,
                      "-cl-fp32-correctly-rounded-divide-sqrt"),
               *check_relaxed(device, trusted + TRUSTED_IF_RELAXED if trusts else [])]
    for kind in device.floats:
        results += check(device, unary_cases(kind), [kind],
                         left_out=trusted if kind == single else [])
        results += check(device, binary_cases(kind), [kind, kind])
        results += check(device, INTEGER_CASES, [kind, np.int32])
        results += check(device, [("fma(x, y, z)", fma, 0.5)], [kind] * 3)
    return results + [*check_halves(device)] if device.has_halves else results


chosen = os.environ.get("PART")
for run in ([(chosen, "exact"), (chosen, "worst")] if chosen
            else [("skl", "exact"), ("skl", "worst"), ("hsw", "worst")]):
    # The driver reads its variables once, so each run has a process.
    with multiprocessing.Pool(1) as pool:
        for held, name, detail in pool.apply(check_all, run):
            tap.ok(held, f"{' '.join(run)}: {name}", detail)
tap.done()
