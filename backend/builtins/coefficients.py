#!/usr/bin/python3
"""Prints coefficients.h: the polynomials of the math built-ins, and the bits of 2 / pi.

    backend/builtins/coefficients.py > backend/builtins/coefficients.h

Each polynomial has the least greatest error that Remez's exchange algorithm finds. Its coefficients
are rounded from the lowest up, and after each the rest are fitted again to make up for that.
"""
import decimal
import functools
import itertools
import math
import operator
import struct
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

decimal.getcontext().prec = 70

Function = Callable[[Decimal], Decimal]
ONE, HALF = Decimal(1), Decimal("0.5")


# The functions, far more exactly than a double holds them

def series(first: Decimal, ratio: Callable[[int], Decimal]) -> Decimal:
    """Each term is the one before it times ratio(1), ratio(2) and so on."""
    total = term = first
    for n in itertools.count(1):
        term *= ratio(n)
        if total + term == total:
            break
        total += term
    return total


def atan(x: Decimal) -> Decimal:
    """Euler's series, which converges for any x."""
    share = x * x / (1 + x * x)
    return series(x / (1 + x * x), lambda n: share * 2 * n / (2 * n + 1))


PI = 4 * atan(ONE)


def sin(x: Decimal) -> Decimal:
    return series(x, lambda n: -x * x / (2 * n * (2 * n + 1)))


def cos(x: Decimal) -> Decimal:
    return sin(PI / 2 - x)


def asin(x: Decimal) -> Decimal:
    return atan(x / (1 - x * x).sqrt())


def sinh(x: Decimal) -> Decimal:
    return (x.exp() - (-x).exp()) / 2


def cosh(x: Decimal) -> Decimal:
    return (x.exp() + (-x).exp()) / 2


def log_of_ratio(s: Decimal) -> Decimal:
    return ((1 + s) / (1 - s)).ln()


def scaled_erfc(x: Decimal) -> Decimal:
    """e^(x^2) erfc x: by the series of erf, or by Laplace's continued fraction."""
    if x < 5:
        return (x * x).exp() - series(2 * x / PI.sqrt(), lambda n: 2 * x * x / (2 * n + 1))
    fraction = x
    for n in range(200, 0, -1):
        fraction = x + n * HALF / fraction
    return 1 / (fraction * PI.sqrt())


def erfc(x: Decimal) -> Decimal:
    return scaled_erfc(x) * (-x * x).exp()


def bernoulli_numbers(count: int) -> list[Fraction]:
    numbers = [Fraction(1)]
    for n in range(1, count):
        numbers.append(-sum((math.comb(n + 1, k) * numbers[k] for k in range(n)), Fraction())
                       / (n + 1))
    return numbers


BERNOULLI = bernoulli_numbers(40)


def stirling(x: Decimal) -> Decimal:
    return (x - HALF) * x.ln() - x + (2 * PI).ln() / 2


def lgamma(x: Decimal) -> Decimal:
    """Stirling's series, taken far enough to the right."""
    far = x + 50
    factors: Decimal = functools.reduce(operator.mul, (x + k for k in range(50)))
    tail = sum(BERNOULLI[n].numerator / (BERNOULLI[n].denominator * n * (n - 1) * far ** (n - 1))
               for n in range(2, len(BERNOULLI), 2))
    return stirling(far) + tail - factors.ln()


# Fitting

class Point(NamedTuple):
    """The polynomial should be `value` at `x`. An error there counts `weight` times."""
    x: Decimal
    value: Decimal
    weight: Decimal


def evaluate(coefficients: list[Decimal], x: Decimal) -> Decimal:
    total = Decimal()
    for coefficient in reversed(coefficients):
        total = total * x + coefficient
    return total


def solve(rows: list[list[Decimal]]) -> list[Decimal]:
    """Linear equations, each with its right side last."""
    for i in range(len(rows)):
        best = max(range(i, len(rows)), key=lambda row: abs(rows[row][i]))
        rows[i], rows[best] = rows[best], rows[i]
        pivot = [cell / rows[i][i] for cell in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def errors_of(coefficients: list[Decimal], points: list[Point]) -> list[Decimal]:
    return [(evaluate(coefficients, point.x) - point.value) * point.weight for point in points]


def minimax(points: list[Point], count: int) -> list[Decimal]:
    chosen = [(2 * i + 1) * len(points) // (2 * count + 2) for i in range(count + 1)]
    while True:
        *coefficients, level = solve([
            [*(points[i].x ** n for n in range(count)), (-1) ** turn / points[i].weight,
             points[i].value] for turn, i in enumerate(chosen)])
        errors = errors_of(coefficients, points)
        high = (i for i, error in enumerate(errors) if i in chosen or abs(error) > abs(level))
        peaks = [max(run, key=lambda i: abs(errors[i]))
                 for _, run in itertools.groupby(high, lambda i: errors[i] > 0)]
        while len(peaks) > count + 1:
            del peaks[0 if abs(errors[peaks[0]]) < abs(errors[peaks[-1]]) else -1]
        if max(abs(error) for error in errors) <= abs(level) * Decimal("1.01"):
            return coefficients
        chosen = peaks


def rounded(value: Decimal, bits: int) -> float:
    single: float = struct.unpack("f", struct.pack("f", value))[0]
    return single if bits == 24 else float(value)


def fit(points: list[Point], count: int, bits: int) -> Iterator[float]:
    for left in range(count, 0, -1):
        lowest = rounded(minimax(points, left)[0], bits)
        yield lowest
        points = [Point(x, (value - Decimal(lowest)) / x, weight * abs(x))
                  for x, value, weight in points]


# What is fitted. Each function makes the Point for an argument of the built-in, with the weight
# that gives the relative error of its result.

def tail(x: Decimal, whole: Decimal, head: Decimal, factor: Decimal) -> Point:
    """whole = head + factor P(x)"""
    return Point(x, (whole - head) / factor, abs(factor / whole))


def odd(function: Function) -> Callable[[Decimal], Point]:
    return lambda x: tail(x * x, function(x), x, x ** 3)


def even(function: Function) -> Callable[[Decimal], Point]:
    return lambda x: tail(x * x, function(x), ONE, x * x)


def erf_exponent(bits: int) -> Callable[[Decimal], Point]:
    """Where erfc is too small to show, the exponent must still be about right."""
    def point(x: Decimal) -> Point:
        rest = erfc(x)
        return Point(x, rest.ln() / x, x * max(rest / (1 - rest), HALF ** (bits - 4)))
    return point


def erfc_factor(centre: int) -> Callable[[Decimal], Point]:
    def point(t: Decimal) -> Point:
        x = centre * (HALF + t) / (HALF - t)
        return tail(t, scaled_erfc(x), Decimal(), 1 / (x + centre))
    return point


def small_lgamma(x: Decimal) -> Point:
    return tail(x - HALF, lgamma(x), -x.ln(), x * (x - 1))


def middle_lgamma(t: Decimal) -> Point:
    x = 2 * (1 + t) / (1 - t)
    return tail(t, lgamma(x), Decimal(), (x - 1) * (x - 2))


def large_lgamma(v: Decimal) -> Point:
    return tail(v * v, lgamma(1 / v), stirling(1 / v), v)


class Fit(NamedTuple):
    name: str
    formula: str
    point: Callable[[Decimal], Point]
    low: float
    high: float
    counts: dict[int, int]  # of coefficients, by the bits of the type


FITS = [
    Fit("EXP", "e^x - 1 = x + x^2 P(x)", lambda x: tail(x, x.exp() - 1, x, x * x),
        -0.3466, 0.3466, {24: 5, 53: 10}),
    Fit("SINH", "sinh x = x + x^3 P(x^2)", odd(sinh), 0, 0.3466, {24: 2, 53: 5}),
    Fit("COSH", "cosh x = 1 + x^2 P(x^2)", even(cosh), 0, 0.3466, {24: 3, 53: 5}),
    Fit("LOG1P", "ln(1 + x) = x + x^2 P(x)", lambda x: tail(x, (1 + x).ln(), x, x * x),
        -0.293, 0.4143, {24: 9}),
    Fit("LOG", "ln((1 + x) / (1 - x)) = 2 x + x^3 P(x^2)",
        lambda x: tail(x * x, log_of_ratio(x), 2 * x, x ** 3), 0, 0.1716, {53: 7}),
    Fit("LONG_LOG", "ln((2 + x) / (2 - x)) = x + x^3 / 12 + x^5 P(x^2)",
        lambda x: tail(x * x, log_of_ratio(x / 2), x + x ** 3 / 12, x ** 5), 0, 0.3432, {53: 7}),
    Fit("SIN", "sin x = x + x^3 P(x^2)", odd(sin), 0, 1.5709, {53: 8}),
    Fit("COS", "cos x = 1 + x^2 P(x^2)", even(cos), 0, 0.7855, {53: 6}),
    Fit("ASIN", "asin x = x + x^3 P(x^2)", odd(asin), 0, 0.5, {24: 5, 53: 12}),
    Fit("ATAN", "atan x = x + x^3 P(x^2)", odd(atan), 0, 1, {53: 19}),
    Fit("ERF", "erf x = 1 - e^(x P(x))", erf_exponent(24), 0, 3.92, {24: 7}),
    Fit("ERF", "erf x = 1 - e^(x P(x))", erf_exponent(53), 0, 5.93, {53: 21}),
    Fit("ERFC", "e^(x^2) erfc x = P(t) / (x + 2), t = x / (x + 2) - 1/2", erfc_factor(2),
        -0.5, 0.334, {24: 9}),
    Fit("ERFC", "e^(x^2) erfc x = P(t) / (x + 4), t = x / (x + 4) - 1/2", erfc_factor(4),
        -0.5, 0.375, {53: 21}),
    Fit("SMALL_LGAMMA", "lgamma x = x (x - 1) P(x - 1/2) - ln x", small_lgamma, 0, 1,
        {24: 8, 53: 18}),
    Fit("MIDDLE_LGAMMA", "lgamma x = (x - 1) (x - 2) P(t), t = (x - 2) / (x + 2)", middle_lgamma,
        -0.334, 0.429, {24: 9, 53: 21}),
    Fit("LARGE_LGAMMA", "lgamma x = (x - 1/2) ln x - x + ln(2 pi) / 2 + v P(v^2), v = 1 / x",
        large_lgamma, 0, 0.2, {24: 2, 53: 6}),
]


# Printing

def literal(value: float, bits: int) -> str:
    mantissa, exponent = value.hex().split("p")
    return f"{mantissa[:-7]}p{exponent}f" if bits == 24 else value.hex()


def print_list(name: str, words: Iterable[str], per_line: int) -> None:
    listed = list(words)
    lines = (", ".join(listed[i:i + per_line]) for i in range(0, len(listed), per_line))
    print(f"#define {name} \\\n    " + ", \\\n    ".join(lines))


def print_fit(what: Fit, bits: int, count: int) -> None:
    low, high, steps = Decimal(what.low), Decimal(what.high), 20 * count
    points = [what.point((low + high + (low - high) * cos(PI * (i + HALF) / steps)) / 2)
              for i in range(steps)]
    coefficients = list(fit(points, count, bits))
    error = max(abs(each) for each in errors_of(list(map(Decimal, coefficients)), points))
    print(f"\n/* {what.formula}\n * From {what.low} to {what.high}, with a relative error of "
          f"2^{math.log2(error):.1f}. */")
    print_list(f"{what.name}_{'FLOAT' if bits == 24 else 'DOUBLE'}",
               (literal(value, bits) for value in coefficients), 3 if bits == 53 else 5)


def print_two_over_pi(words: int) -> None:
    with decimal.localcontext() as context:
        context.prec = 10 * words + 20
        bits = int(2 ** (32 * words) / (2 * atan(ONE)))
    print("\n/* The bits of 2 / pi. */")
    print_list("TWO_OVER_PI_WORDS",
               (f"0x{bits >> 32 * i & 0xffffffff:08x}" for i in reversed(range(words))), 7)


def main() -> None:
    print("/* Written by coefficients.py. Each list goes from the lowest power up. */\n"
          "#ifndef BACKEND_BUILTINS_COEFFICIENTS_H\n#define BACKEND_BUILTINS_COEFFICIENTS_H\n\n"
          "/* clang-format off */")
    for what in FITS:
        for bits, count in what.counts.items():
            print_fit(what, bits, count)
    print_two_over_pi(38)
    print("\n/* clang-format on */\n\n#endif")


if __name__ == "__main__":
    main()
