"""Evaluates OpenCL C expressions over numpy arrays on the simulator. PART and SAMPLES in the
environment choose the part and the number of random inputs."""
import os
import warnings

import numpy as np

import opencl

SAMPLES = int(os.environ.get("SAMPLES", 4096))
NAMES = {np.int8: "char", np.uint8: "uchar", np.int16: "short", np.uint16: "ushort",
         np.int32: "int", np.uint32: "uint", np.int64: "long", np.uint64: "ulong",
         np.float16: "half", np.float32: "float", np.float64: "double"}

warnings.simplefilter("ignore")
random = np.random.default_rng(1)


class Device(opencl.Device):
    def __init__(self):
        super().__init__(os.environ.get("PART"))
        has_double = "cl_khr_fp64" in self.device.extensions
        self.floats = [np.float32, np.float64] if has_double else [np.float32]
        self.has_halves = "cl_khr_fp16" in self.device.extensions

    def compute(self, source, count, *arrays, options=""):
        """Runs the kernel k over `count` items, and returns its first argument."""
        self.run(self.build(source, options.split()).k, (count,), None, *arrays)
        return arrays[0]

    def map(self, expressions, result, *inputs, options="", width=1):
        """Each expression of x, y and z gives a row. With a width, all of them are vectors."""
        count = len(inputs[0])
        padded = -(-count // (64 * width)) * 64 * width
        suffix = str(width) if width > 1 else ""
        names = dict(zip("xyz", (NAMES[array.dtype.type] + suffix for array in inputs)))
        source = (f"typedef {names['x']} T; kernel void k(global {NAMES[result]}{suffix} *out"
                  + "".join(f", global {kind} *{name}s" for name, kind in names.items())
                  + ") { size_t i = get_global_id(0);\n"
                  + "".join(f"{kind} {name} = {name}s[i];\n" for name, kind in names.items())
                  + "".join(f"out[{row * padded // width} + i] = {expression};\n"
                            for row, expression in enumerate(expressions)) + "}")
        rows = self.compute(source, padded // width, np.zeros((len(expressions), padded), result),
                            *(np.resize(array, padded) for array in inputs), options=options)
        return rows[:, :count]


def is_flushable(values):
    """Float denormals may be flushed, as the specification allows."""
    return (values.dtype == np.float32) & (values != 0) & (abs(values) < np.finfo(np.float32).tiny)


def without_denormals(values):
    return np.where(is_flushable(values), np.copysign(0, values).astype(values.dtype), values)


def float_edges(kind):
    info = np.finfo(kind)
    centres = np.array([0, info.tiny / 4096, info.tiny, 0.5, 1, 1.5, 2, 3, np.pi / 2, np.pi,
                        2.0**info.nmant, np.log(info.max), np.log(info.tiny), info.max], kind)
    values = np.concatenate([centres, np.nextafter(centres, kind(np.inf)),
                             np.nextafter(centres, kind(0)), np.array([np.nan], kind)])
    return np.concatenate([values, -values])


def float_samples(kind):
    """Any bits, moderate and tiny magnitudes, numbers near 1, halves of integers, and multiples of
    pi/2."""
    part, info = SAMPLES // 8, np.finfo(kind)
    signs = random.choice([-1, 1, 1], part)
    values = np.concatenate([array.astype(kind) for array in (
        np.frombuffer(random.bytes(3 * part // 2 * kind().nbytes), kind),
        signs[::2] * info.tiny * 2 ** random.uniform(-info.nmant, 8, part // 2),
        signs * 2 ** random.uniform(-30, 30, part),
        signs * (1 + random.uniform(-1, 1, part) * 2 ** random.uniform(-24, 0, part)),
        random.uniform(-4, 4, part), random.uniform(-130, 130, part),
        random.integers(-80, 80, part) / 2, np.rint(2 ** random.uniform(0, 20, part)) * np.pi / 2)])
    return random.permutation(np.where(np.isnan(values), kind(np.nan), values))


def integer_edges(kind):
    info = np.iinfo(kind)
    values = {sign * (1 << shift) + step for sign in (1, -1) for step in (-1, 0, 1)
              for shift in (0, 1, 7, 8, 15, 16, 24, 31, 32, 53, 63, 64)}
    return np.array(sorted(value for value in values if info.min <= value <= info.max), kind)


def integer_samples(kind):
    values = np.frombuffer(random.bytes(SAMPLES * kind().nbytes), kind)
    return values >> random.integers(0, np.iinfo(kind).bits, SAMPLES).astype(kind)


def operands_with_denormals(*kinds):
    """Every pair of the first two kinds' edge values, then random values."""
    edges = [(float_edges if issubclass(kind, np.floating) else integer_edges)(kind)
             for kind in kinds]
    columns = [grid.ravel() for grid in np.meshgrid(*edges[:2])]
    columns += [random.choice(values, len(columns[0])) for values in edges[2:]]
    return [np.concatenate([
        column, (float_samples if issubclass(kind, np.floating) else integer_samples)(kind)])
        for column, kind in zip(columns, kinds)]


def every_half():
    return np.arange(1 << 16, dtype=np.uint16).view(np.float16)


def operands(*kinds):
    return [without_denormals(column) for column in operands_with_denormals(*kinds)]


def first_wrong(wrong, **columns):
    """A few of the failing cases, for a test's report."""
    def show(value):
        return float(value).hex() if isinstance(value, np.floating) else str(value)
    return "\n".join(", ".join(f"{name} = {show(column[i])}" for name, column in columns.items())
                     for i in np.flatnonzero(wrong)[:4]) + f"\n{np.count_nonzero(wrong)} are wrong"
