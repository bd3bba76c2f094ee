#!/usr/bin/python3
"""Calls math built-ins on the first OpenCL device, each in a kernel of its own, and saves what
they return."""
import argparse

import numpy as np
import pyopencl as cl

ITEMS = 1024
TYPES = {"float": np.float32, "double": np.float64}

# The functions, by the interval that their arguments usually lie in.
INTERVALS = {
    (-1, 1): "acos acospi asin asinpi atanh",
    (1, 100): "acosh",
    (0.01, 100): "lgamma lgamma_r log log10 log1p log2 pow powr rootn rsqrt sqrt",
    (0.01, 20): "tgamma",
    (-4, 4): "erf erfc",
    (-10, 10): "asinh atan atan2 atan2pi atanpi cbrt ceil copysign cos cosh cospi divide exp exp10 "
               "exp2 expm1 fabs fdim floor fma fmax fmin fmod fract frexp hypot ilogb ldexp logb "
               "mad maxmag minmag modf nan nextafter pown remainder remquo rint round sin sincos "
               "sinh sinpi tan tanh tanpi trunc",
}
FUNCTIONS = {name: interval for interval, names in INTERVALS.items() for name in names.split()}
# Of x and y, the integer n, and the variables w and k for second results.
CALLS = {
    **{name: f"{name}(x, y)" for name in "atan2 atan2pi copysign fdim fmax fmin fmod hypot maxmag "
       "minmag nextafter pow powr remainder".split()},
    **{name: f"{name}(x, n)" for name in ["ldexp", "pown", "rootn"]},
    **{name: f"{name}(x, &w) + w" for name in ["fract", "modf", "sincos"]},
    "frexp": "frexp(x, &k) + k", "lgamma_r": "lgamma_r(x, &k) * (k < 0 ? -1 : 1)",
    **{name: f"{name}(x, y, x)" for name in ["fma", "mad"]},
    "divide": "x / y", "nan": "nan(CODE(x))", "remquo": "remquo(x, y, &k) + k % 8",
}
ROUGH = "cos divide exp exp10 exp2 log log10 log2 powr recip rsqrt sin sqrt tan".split()
CASES = sorted([*(f"{name}_{kind}" for name in FUNCTIONS for kind in TYPES),
                *(f"{way}_{name}_float" for name in ROUGH for way in ("half", "native"))])
for way in "half", "native":
    FUNCTIONS.update({f"{way}_{name}": FUNCTIONS.get(name, (0.01, 100)) for name in ROUGH})
    CALLS.update({f"{way}_{name}": f"{way}_{name}(x, y)" for name in ("divide", "powr")})
# A library that branches is fastest when all lanes go one way, as they do for narrow arguments.
SPREADS = ["wide", "narrow"]


def source(case):
    name, kind = case.rsplit("_", 1)
    return f"""#undef CODE
        #define CODE as_{'uint' if kind == 'float' else 'ulong'}
        kernel void {case}(global {kind} *out, global {kind} *xs, global {kind} *ys,
                           global int *ns) {{
            size_t i = get_global_id(0);
            {kind} x = xs[i], y = ys[i], w;
            int n = ns[i], k;
            out[i] = {CALLS.get(name, f'{name}(x)')};
        }}\n"""


def arguments(case, spread):
    name, kind = case.rsplit("_", 1)
    random = np.random.default_rng(1)
    low, high = FUNCTIONS[name]
    if spread == "narrow":
        low, high = max(low, 0.1), max(low, 0.1) + 0.8
    x = random.uniform(low, high, ITEMS)
    y = random.uniform(max(low, 0.1), min(high, 10), ITEMS)
    return x.astype(TYPES[kind]), y.astype(TYPES[kind]), random.integers(1, 9, ITEMS, np.int32)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spread", choices=SPREADS)
    parser.add_argument("output")
    parser.add_argument("cases", nargs="+", choices=CASES, metavar="case")
    options = parser.parse_args()
    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    queue = cl.CommandQueue(context)
    program = cl.Program(context, "".join(map(source, options.cases))).build(["-w"])
    results = {}
    for case in options.cases:
        inputs = arguments(case, options.spread)
        out = np.zeros_like(inputs[0])
        buffers = [cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=array)
                   for array in (out, *inputs)]
        cl.Kernel(program, case)(queue, (ITEMS,), (64,), *buffers)
        # Mapping, unlike copying, makes no driver launch a kernel of its own.
        results[case] = cl.enqueue_map_buffer(queue, buffers[0], cl.map_flags.READ, 0, out.shape,
                                              out.dtype)[0].copy()
    np.savez(options.output, **results)


if __name__ == "__main__":
    main()
