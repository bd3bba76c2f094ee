#!/usr/bin/python3
"""Arithmetic on halves and their conversions agree with numpy, on a part that computes in halves
and on one that computes in floats. accuracy_test.py has the math functions."""
import json
import multiprocessing
import os

import numpy as np

import tap
from compiling import SCRATCH, accepts
from mapping import NAMES, Device, every_half, first_wrong, operands, operands_with_denormals
from opencl import cl

HALF, LONG = np.float16, np.longdouble
INTEGERS = [kind for kind in NAMES if issubclass(kind, np.integer)]
ROUNDINGS = {"_rte": np.rint, "_rtz": np.trunc, "_rtp": np.ceil, "_rtn": np.floor}


def same_bits(got, wanted):
    return (got == wanted) & (np.signbit(got) == np.signbit(wanted)) | (got != got) & (
        wanted != wanted)


def agree(device, name, cases, result, *inputs, **options):
    """Each case is an expression and the values that it must have."""
    for (expression, wanted), got in zip(cases.items(),
                                         device.map(cases, result, *inputs, **options)):
        wrong = ~same_bits(got, np.asarray(wanted).astype(result))
        yield (not wrong.any(), f"{name}: {expression}",
               first_wrong(wrong, **dict(zip("xyz", inputs)), got=got, wanted=wanted))


def fused(x, y, z):
    """A long double rounds only sums that are far from any tie of halves."""
    return to_half(x.astype(LONG) * y + z, "_rte")


def to_half(exact, mode):
    """Counts the units of the last place. numpy would round a long double twice."""
    exact = exact.astype(LONG)
    unit = np.ldexp(LONG(1), np.maximum(np.frexp(exact)[1] - 11, -24))
    rounded = ROUNDINGS[mode](exact / unit) * unit
    stays_finite = np.isfinite(exact) & {"_rte": False, "_rtz": True, "_rtp": exact < 0,
                                         "_rtn": exact > 0}[mode]
    return np.where(stays_finite, np.clip(rounded, -65504, 65504), rounded).astype(HALF)


def arithmetic(device):
    x, y, z = operands_with_denormals(HALF, HALF, HALF)
    cases = {"x + y": x + y, "x - y": x - y, "x * y": x * y, "-fabs(x) * y": -abs(x) * y,
             "x - -y": x + y, "x * 2.5h": x * HALF(2.5), "fma(x, y, z)": fused(x, y, z),
             "fma(x, -y, (T)3)": fused(x, -y, 3), "x < y ? z : x": np.where(x < y, z, x),
             "x != y ? z : -z": np.where(x != y, z, -z),
             "!(x >= y) ? y : z": np.where(x >= y, z, y),
             "clamp(x, (T)0, (T)1) + 0": np.fmin(np.fmax(x, 0), 1) + 0,
             "step(x, y)": ~(y < x), "bitselect(x, y, (T)-0.0h)": np.copysign(x, y)}
    for width in 1, 2, 8:
        yield from agree(device, f"width {width}", cases, HALF, x, y, z, width=width)


def ties(device):
    """Each product lies halfway between two halves, and the addend is lost in a float."""
    x = (np.arange(1025, 1365, 2) * 16).astype(HALF)
    for z in np.full_like(x, 2**-24), np.full_like(x, -2**-24):
        y = np.full_like(x, 1.5)
        yield from agree(device, f"a tie and {z[0]}", {"fma(x, y, z)": fused(x, y, z)}, HALF,
                         x, y, z)


def narrowed(device):
    """Where nothing else reads the float, LLVM makes these operations on halves."""
    x = every_half()
    wide = x.astype(float)
    for name, wanted in dict(round=np.trunc(wide + np.copysign(0.5, wide)), floor=np.floor(x),
                             rint=np.rint(x), fabs=abs(x)).items():
        yield from agree(device, "alone", {f"{name}((float)x)": wanted}, HALF, x)


def relations(device):
    x, y = operands_with_denormals(HALF, HALF)
    cases = {"isnan(x)": x != x, "isinf(x)": np.isinf(x), "isfinite(x)": np.isfinite(x),
             "isnormal(x)": np.isfinite(x) & (abs(x) >= 2**-14), "signbit(x)": np.signbit(x),
             "isequal(x, y)": x == y, "isnotequal(x, y)": x != y, "isgreaterequal(x, y)": x >= y,
             "islessgreater(x, y)": (x < y) | (x > y), "isunordered(x, y)": (x != x) | (y != y)}
    for width, true in (1, 1), (4, -1):
        yield from agree(device, f"width {width}",
                         {call: held * true for call, held in cases.items()}, np.int16,
                         x, y, width=width)


def conversions(device):
    x = every_half()
    for kind in INTEGERS:
        limits = np.iinfo(kind)
        yield from agree(device, "every half", {
            f"convert_{NAMES[kind]}_sat{mode}(x)": np.clip(
                np.nan_to_num(rounded(x.astype(LONG))), LONG(limits.min), LONG(limits.max))
            for mode, rounded in ROUNDINGS.items()}, kind, x)
    for kind in device.floats:
        yield from agree(device, "every half", {f"({NAMES[kind]})x": x}, kind, x)
    for kind in INTEGERS + device.floats:
        values, = operands(kind)
        if kind in device.floats:
            middles = (x[:0x7c00:7].astype(kind) + x[1:0x7c01:7]) / 2
            values = np.concatenate([values, -middles, np.nextafter(middles, kind(0)),
                                     np.nextafter(middles, kind(np.inf))])
        cases = {f"convert_half{mode}(x)": to_half(values, mode) for mode in ROUNDINGS}
        yield from agree(device, NAMES[kind], {**cases, "(half)x": to_half(values, "_rte")}, HALF,
                         values)


def geometry(device):
    p, q = np.random.default_rng(2).uniform(-1, 1, (2, 64, 4)).astype(HALF) * HALF(100)
    a, b = p.astype(float), q.astype(float)
    size = np.linalg.norm(a, axis=1, keepdims=True)
    cases = {"length(x * 256.0h)": (size * 256, size / 4), "normalize(x)": (a / size, 2**-10),
             "distance(x, y)": (np.linalg.norm(a - b, axis=1, keepdims=True), 0.25),
             "dot(x, y)": ((a * b).sum(1, keepdims=True), 32),
             "cross(x, y)": (np.pad(np.cross(a[:, :3], b[:, :3]), [(0, 0), (0, 1)]), 8),
             "mix(x, y, 0.25h)": (a + (b - a) / 4, 2**-4)}
    for (call, (wanted, error)), got in zip(cases.items(),
                                            device.map(cases, HALF, p.ravel(), q.ravel(), width=4)):
        yield (abs(got.reshape(-1, 4) - wanted) <= error).all(), call, f"{got[:8]} {wanted[:2]}"


def arguments(device):
    source = """kernel void k(global half4 *out, char pad, half a, half b, half4 v) {
        out[get_global_id(0)] = v * fma(a, b, a) + (half)(pad + (int)get_global_id(0)); }"""
    v = np.array([1, -2, 2**-24, 0.5], HALF)
    got = device.compute(source, 20, np.zeros((20, 4), HALF), np.int8(-3), HALF(1.5), HALF(3),
                         v.tobytes())
    yield (got == (v * 6.0 + np.arange(-3, 17)[:, None]).astype(HALF)).all(), "arguments", f"{got}"


def images(device):
    texels = every_half()[:0x7c00:31].reshape(16, 16, 4).copy()
    layout = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.HALF_FLOAT)
    given, made = (cl.Image(device.context, cl.mem_flags.COPY_HOST_PTR, layout, (16, 16),
                            hostbuf=texels) for _ in range(2))
    got = device.compute("""kernel void k(global half4 *out, read_only image2d_t given,
                                          write_only image2d_t made) {
        const sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE;
        int2 at = (int2)(get_global_id(0) % 16, get_global_id(0) / 16);
        out[get_global_id(0)] = read_imageh(given, nearest, convert_float2(at));
        write_imageh(made, at, -read_imageh(given, at)); }""",
                         256, np.zeros_like(texels), given, made)
    yield (got == texels).all(), "read_imageh", ""
    cl.enqueue_copy(device.queue, got, made, origin=(0, 0), region=(16, 16))
    yield (got == -texels).all(), "write_imageh", ""


def check_all(part):
    os.environ["PART"] = part
    device = Device()
    checks = [arithmetic, ties, narrowed, relations, conversions, geometry, arguments, images]
    return [result for check in checks for result in check(device)] if device.has_halves else []


def run(source, *arguments, **variables):
    (SCRATCH / "k.cl").write_text(source)
    return tap.run(tap.BUILD / "cruller", "run", "k.cl", "k", *arguments, cwd=SCRATCH,
                   env={**os.environ, "CRULLER_SIM": "skl", **variables})


def cycles_of_steps(kind):
    """Of a loop in which loaded values and a constant meet in each kind of instruction."""
    step = "x = fma(x, a, b); y = fmax(y * a - x, -b) + (T)0.5; x = x < y ? mad(y, b, a) : x;"
    run(f"""typedef {kind} T; kernel void k(global T *p, int turns) {{ int i = get_global_id(0);
        T x = p[i], y = p[i + 32], a = p[i + 64], b = p[i + 96];
        while (turns--) {{ {step * 16} }}
        p[i] = x; }}""", "--global=32", "--local=32", "zeros:128", "50", CRULLER_SIM_STATS=kind)
    return json.loads((SCRATCH / kind).read_text())["cycles"]


for part in [os.environ["PART"]] if os.environ.get("PART") else ["skl", "bdw"]:
    # The driver reads its variables once, so each run has a process.
    with multiprocessing.Pool(1) as pool:
        for held, name, detail in pool.apply(check_all, [part]):
            tap.ok(held, f"{part}: {name}", detail)

UNARY = """acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erf erfc
    exp exp2 exp10 expm1 fabs floor ilogb lgamma log log2 log10 log1p logb rint round rsqrt sign sin
    sinh sinpi sqrt tan tanh tanpi tgamma trunc""".split()
BINARY = """atan2 copysign fdim fmax fmin fmod hypot maxmag minmag nextafter pow powr
    remainder""".split()
calls = [f"{name}(X)" for name in UNARY] + [f"{name}(X, Y)" for name in BINARY]
for part, x, y in ("skl", "p[0]", "p[1]"), ("ivb", "vload_half(0,p)", "vload_half(1,p)"):
    accepts(f"{part}: each function compiles where it is alone", "".join(
        f"kernel void k{number}(global half *p) {{ vstore_half((float){call}, 0, p); }}\n"
        for number, call in enumerate(calls)), f"-DX={x} -DY={y}", "-d", part)

printed = run("""kernel void k(half x) { printf("%.3f %v3hg\\n", x, (half3)(x, -x, 0x1p-24h)); }""",
              "--global=1", "1.375")
tap.contains(printed.stdout, "1.375 1.375,-1.375,5.96046e-08\n", "printf takes halves")

np.save(SCRATCH / "x.npy", HALF([0.1, -3, 6e-8, 65504]))
run("kernel void k(global half *x) { x[get_global_id(0)] *= 2; }", "--global=4", "--save=x=y.npy",
    "x.npy")
doubled = np.load(SCRATCH / "y.npy")
tap.ok(doubled.dtype == HALF and (doubled == HALF([0.2, -6, 1.2e-7, np.inf])).all(),
       "cruller run reads and saves arrays of float16", f"{doubled!r}")

tap.ok(0.5 <= cycles_of_steps("half") / cycles_of_steps("float") < 0.52,
       "arithmetic on halves takes half the cycles of floats")
tap.done()
