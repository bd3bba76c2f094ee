"""Programs that put every operator between every pair of types, to draw rare forms from a compiler.

Each statement has operands of its own, which are varying, uniform or constant, and may be negated,
or be the upper part of a wider value.
"""
import itertools

SIZES = {"char": 1, "uchar": 1, "short": 2, "ushort": 2, "int": 4, "uint": 4, "long": 8, "ulong": 8}
INTEGERS = list(SIZES)
FLOATS = ["half", "float", "double"]
EXTENSIONS = {"half": "cl_khr_fp16", "double": "cl_khr_fp64"}
STATEMENTS_PER_KERNEL, KERNELS_PER_PROGRAM = 24, 40

COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
ANY_OPERATIONS = ["A + B", "A - B", "A * B", "min(A, B)", "max(A, B)", "C ? A : B",
                  "A == B ? X : Y", "A < B ? X : Y", "A >= B ? X : Y"]
INTEGER_OPERATIONS = ["A & B", "A | B", "A ^ B", "A << B", "A >> B", "add_sat(A, B)",
                      "sub_sat(A, B)"]
SLOW_OPERATIONS = ["A / B", "A % B", "mul_hi(A, B)", "rotate(A, B)", "abs_diff(A, B)", "hadd(A, B)"]
NATIVE = ["native_recip(A)", "native_sqrt(A)", "native_rsqrt(A)", "native_log2(A)",
          "native_exp2(A)", "native_sin(A)", "native_cos(A)", "native_powr(A, B)",
          "native_divide(A, B)", "floor(A)", "ceil(A)", "trunc(A)", "rint(A)"]
# @ stands for a number that no other operand has.
VARYING, UNIFORM = "((global {0} *)in)[id + 64 * @]", "((constant {0} *)same)[@]"
MODIFIERS = ["{}", "-{}", "fabs({})", "-fabs({})"]


def statement(result, template, kind, a, b=None):
    """A and B are converted to `kind`, and X and Y are two more values of the result's type."""
    operands = {"A": f"(({kind})({a}))", "B": f"(({kind})({b}))", "C": VARYING.format("int"),
                "X": VARYING.format(result), "Y": VARYING.format(result)}
    value = "".join(operands.get(letter, letter) for letter in template)
    text = f"((global {result} *)out)[id + 64 * @] = {value};"
    for needed in sorted({result, kind} & EXTENSIONS.keys()):
        text = f"#ifdef {EXTENSIONS[needed]}\n{text}\n#endif"
    return text


def pairs(first, second):
    yield VARYING.format(first), VARYING.format(second)
    yield UNIFORM.format(first), UNIFORM.format(second)
    yield VARYING.format(first), UNIFORM.format(second)


def mixed_integers():
    for kind, other in itertools.product(INTEGERS, repeat=2):
        if SIZES[other] >= SIZES[kind] and other != kind:
            continue
        for template in ANY_OPERATIONS + INTEGER_OPERATIONS:
            for a, b in [*pairs(kind, other), (VARYING.format(other), VARYING.format(kind)),
                         (VARYING.format(other), VARYING.format(other)),
                         (VARYING.format(other), 5), (UNIFORM.format(other), -3)]:
                yield statement(kind, template, kind, a, b)


def plain_integers():
    for kind in INTEGERS:
        templates = ["-A", "~A", "abs(A)", "clz(A)", "popcount(A)", "A & ~B", "B - (A >> 16)",
                     "A + (B >> 8 & 255)", *(SLOW_OPERATIONS if SIZES[kind] < 8 else [])]
        templates += [f"{value} {test} {other} ? X : Y" for test in COMPARISONS
                      for value, other in [("A", "B"), ("A", 7), ("A + B", 0), ("(A & B)", 0)]]
        for template, (a, b) in itertools.product(templates, pairs(kind, kind)):
            yield statement(kind, template, kind, a, b)


def conversions():
    for result, kind in itertools.product(INTEGERS + FLOATS, repeat=2):
        for suffix in ["", "_sat"] if result in INTEGERS else [""]:
            for modifier in MODIFIERS if kind in FLOATS else MODIFIERS[:2]:
                for source in (VARYING, UNIFORM):
                    yield statement(result, f"convert_{result}{suffix}(A)", kind,
                                    modifier.format(source.format(kind)))


def float_arithmetic():
    for kind in FLOATS:
        templates = ["A", "A + B", "A * B", "fmin(A, B)", "fmax(A, B)", "fma(A, B, X)",
                     "fma(A, B, -X)", "fma(A, B, fabs(X))", *(NATIVE if kind == "float" else [])]
        templates += [f"clamp({each}, ({kind})0, ({kind})1)" for each in templates]
        templates += ["C ? A : B"]
        templates += [f"{value} {test} {other} ? X : Y" for test in COMPARISONS
                      for value, other in [("A", "B"), ("A + B", 0), ("A * B", 0)]]
        for template in templates:
            seconds = MODIFIERS[:3 if "B" in template else 1]
            for first, second in itertools.product(MODIFIERS[:3], seconds):
                yield statement(kind, template, kind, first.format(VARYING.format(kind)),
                                second.format(VARYING.format(kind)))
            for a, b in [*pairs(kind, kind), (VARYING.format(kind), 2.5)][1:]:
                yield statement(kind, template, kind, a, b)


def halves_among_floats():
    for template, kinds in itertools.product(["A + B", "A * B", "fma(A, B, X)", "fma(X, A, B)"],
                                             [("half", "float"), ("half", "half")]):
        for a, b in pairs(*kinds):
            yield f"#ifdef cl_khr_fp16\n{statement('float', template, 'float', a, b)}\n#endif"


def uniform_halves():
    yield statement("half", "fma(A, B, A) * X", "half", *[UNIFORM.format("half")] * 2)


def in_batches(items, size):
    return [items[first:first + size] for first in range(0, len(items), size)]


def kernel(name, statements):
    pieces = "\n".join(statements).split("@")
    body = "".join(f"{piece}{number}" for number, piece in enumerate(pieces[:-1])) + pieces[-1]
    return (f"kernel void {name}(global int *restrict out, global int *restrict in,\n"
            f"constant int *restrict same) {{\nuint id = get_global_id(0);\n{body}\n}}\n")


def programs():
    statements = [*mixed_integers(), *plain_integers(), *conversions(), *float_arithmetic(),
                  *halves_among_floats(), *uniform_halves()]
    kernels = [kernel(f"provoke{number}", batch)
               for number, batch in enumerate(in_batches(statements, STATEMENTS_PER_KERNEL))]
    pragmas = [f"#pragma OPENCL EXTENSION {name} : enable\n" for name in EXTENSIONS.values()]
    return ["".join(pragmas + batch) for batch in in_batches(kernels, KERNELS_PER_PROGRAM)]
