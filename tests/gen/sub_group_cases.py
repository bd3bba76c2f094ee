#!/usr/bin/python3
"""Runs the functions of sub-groups and work-groups on whichever driver the environment names, and
checks them against their specifications, written here with numpy.

Each argument is FAMILY:TYPE:WIDTH, such as lanes:uint:16. Prints the platform, then `pass NAME` or
`fail NAME: why` for each. -divergence and -us16 leave out branches and blocks of 16 words.
"""
import functools
import sys

import numpy as np
import pyopencl as cl

# The last sub-group of each group is short, at every width.
GROUP, ITEMS, UNIFORM = 44, 88, 5
DTYPES = {"char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4",
          "long": "i8", "ulong": "u8", "half": "f2", "float": "f4", "double": "f8"}
JOINS = {"add": np.add, "mul": np.multiply, "min": np.minimum, "max": np.maximum,
         "and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor}
HEAD = """
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
__attribute__((intel_reqd_sub_group_size(%d))) kernel void test"""


def draw(rng, dtype, count):
    """Sums and products of the floats are exact in any order, and those of the integers not 0."""
    if dtype.kind == "f":
        return rng.choice([1, -1, 1, -1, 2, -0.5], count).astype(dtype)
    return np.frombuffer(rng.bytes(count * dtype.itemsize), dtype) | (np.arange(count) % 13 > 0)


def neutral(name, dtype):
    low, high = (-np.inf, np.inf) if dtype.kind == "f" else (np.iinfo(dtype).min,
                                                             np.iinfo(dtype).max)
    value = {"mul": 1, "min": high, "max": low, "and": -1 if low else high}.get(name, 0)
    return dtype.type(value)


def joined(name, dtype, values):
    return functools.reduce(JOINS[name], values, neutral(name, dtype))


def combination(name, dtype, takes):
    return lambda xs, lane, _: joined(name, dtype, [x for i, x in xs.items() if takes(i, lane)])


SPANS = {"reduce": lambda i, own: True, "scan_inclusive": lambda i, own: i <= own,
         "scan_exclusive": lambda i, own: i < own}


def lane_cases(dtype, width):
    """By expression, its value from the `x` of each active lane, the lane, and its `pick`. None
    stands for any value."""
    def reading(index):
        return lambda xs, lane, pick: xs.get(index(lane, pick))

    def side_by_side(index):
        def value(xs, lane, pick):
            x = xs.get(index(lane, pick) % width)
            return x if x is None or index(lane, pick) < width else -x
        return value

    cases = {}
    for name in list(JOINS)[:4 if dtype.kind == "f" else None]:
        for span, takes in SPANS.items():
            cases[f"sub_group_non_uniform_{span}_{name}(x)"] = combination(name, dtype, takes)
    for name, size in (("add", 2), ("min", 4), ("max", 8), ("mul", 4), ("add", 1), ("add", width)):
        cases[f"sub_group_clustered_reduce_{name}(x, {size})"] = combination(
            name, dtype, lambda i, own, size=size: i // size == own // size)
    for mask in (1, 2, 7, width // 2):
        cases[f"intel_sub_group_shuffle_xor(x, {mask})"] = reading(lambda i, _, m=mask: i ^ m)
    for delta, of in (("3", lambda _: 3), ("n", lambda _: UNIFORM), ("pick % 8", lambda p: p % 8)):
        cases[f"intel_sub_group_shuffle_down(x, (T)-x, {delta})"] = side_by_side(
            lambda i, pick, of=of: i + of(pick))
        cases[f"intel_sub_group_shuffle_up(x, (T)-x, {delta})"] = side_by_side(
            lambda i, pick, of=of: i + width - of(pick))
    return {**cases,
            "sub_group_shuffle_up(x, 1)": reading(lambda i, _: i - 1),
            "sub_group_shuffle_down(x, 5)": reading(lambda i, _: i + 5),
            "sub_group_shuffle(x, lane & ~3)": reading(lambda i, _: i & ~3),
            "sub_group_shuffle(x, lane * 5 % 8)": reading(lambda i, _: i * 5 % 8),
            f"sub_group_shuffle(x, pick % {width})": reading(lambda _, pick: pick % width),
            "sub_group_non_uniform_broadcast(x, n)": reading(lambda *_: UNIFORM),
            f"sub_group_non_uniform_broadcast(x, {width - 1})": reading(lambda *_: width - 1),
            "x + x * sub_group_non_uniform_broadcast(x, 3)":
                lambda xs, lane, _: xs[lane] + xs[lane] * xs[3] if 3 in xs else None,
            "sub_group_broadcast_first(x)": lambda xs, *_: xs[min(xs)]}


def vote_cases(dtype, width):
    def ballot(holds):
        return lambda xs, *_: sum(1 << i for i, x in xs.items() if holds(x))

    return {"sub_group_ballot(x & 4).x": ballot(lambda x: x & 4),
            "sub_group_ballot(!(x & 4) && !(x & 8)).x": ballot(lambda x: not x & 12),
            "sub_group_ballot(n == 5).x": ballot(lambda x: True),
            "sub_group_ballot(1).x": ballot(lambda x: True),
            "!!sub_group_non_uniform_any(x % 16 == 1)":
                lambda xs, *_: any(x % 16 == 1 for x in xs.values()),
            "!!sub_group_non_uniform_all(x % 16 != 1)":
                lambda xs, *_: all(x % 16 != 1 for x in xs.values()),
            "!!sub_group_non_uniform_all_equal(lane / 8)":
                lambda xs, *_: len({i // 8 for i in xs}) == 1,
            "!!sub_group_elect()": lambda xs, lane, _: lane == min(xs),
            "get_max_sub_group_size()": lambda *_: width,
            "get_num_sub_groups()": lambda *_: -(-GROUP // width),
            f"get_sub_group_id() * {width} + lane - get_local_id(0)": lambda *_: 0,
            f"get_sub_group_size() - min({width}u, {GROUP} - (uint)get_local_id(0) + lane)":
                lambda *_: 0}


def group_cases(dtype, width):
    return {"work_group_broadcast(x, n + 30)": lambda xs, *_: xs[UNIFORM + 30],
            "!!work_group_any(x > 0)": lambda xs, *_: any(x > 0 for x in xs.values()),
            "!!work_group_all(x > 0)": lambda xs, *_: all(x > 0 for x in xs.values()),
            **{f"work_group_{span}_{name}(x)": combination(name, dtype, takes)
               for name in ("add", "min", "max") for span, takes in SPANS.items()}}


def expression_kernel(name, width, expressions):
    """All results are live at once, so that few registers make it spill."""
    return (f"typedef {name} T;" + HEAD % width +
            "(global T *out, global const T *in, global const uint *picks, uint n, uint off) {\n"
            "uint id = get_global_id(0), lane = get_sub_group_local_id(), pick = picks[id];\n"
            "T x = in[id];\nif (pick & off) return;\n" +
            "".join(f"T r{i} = {text};\n" for i, text in enumerate(expressions)) +
            "".join(f"out[{i * ITEMS} + id] = r{i};\n" for i in range(len(expressions))) + "}")


class Runner:
    def __init__(self):
        self.context = cl.create_some_context(interactive=False)
        self.queue = cl.CommandQueue(self.context)
        self.rng = np.random.default_rng(1)

    def build(self, source):
        return cl.Program(self.context, source).build("-cl-std=CL2.0 -w", cache_dir=False).test

    def buffer(self, array):
        return cl.Buffer(self.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=array)

    def fetch(self, memory, like, **place):
        got = np.zeros_like(like)
        cl.enqueue_copy(self.queue, got, memory, **place)
        return got

    def expressions(self, name, width, cases, whole_groups=False):
        """With all lanes active, then with a half of them, then with an eighth."""
        dtype = np.dtype(DTYPES[name])
        cases = cases(dtype, width)
        kernel = self.build(expression_kernel(name, width, list(cases)))
        span = GROUP if whole_groups else width
        for off in [0] if whole_groups or "-divergence" in sys.argv else [0, 0x100, 0x700]:
            xs = draw(self.rng, dtype, ITEMS).astype(dtype)
            picks = self.rng.integers(0, 1 << 16, ITEMS).astype("u4")
            blank = np.zeros((len(cases), ITEMS), dtype)
            out = self.buffer(blank)
            kernel(self.queue, (ITEMS,), (GROUP,), out, self.buffer(xs), self.buffer(picks),
                   np.uint32(UNIFORM), np.uint32(off))
            got = self.fetch(out, blank)
            for item in np.flatnonzero(picks & off == 0):
                lane = item % GROUP % span
                start, end = item - lane, min(item - lane + span, item - item % GROUP + GROUP)
                peers = {i - start: xs[i] for i in range(start, end) if not picks[i] & off}
                for row, (text, reference) in enumerate(cases.items()):
                    wanted = reference(peers, int(lane), int(picks[item]))
                    if wanted is not None and got[row, item] != wanted:
                        return f"{text} is {got[row, item]} for {wanted} in item {item}, off {off}"

    def lanes(self, name, width):
        return self.expressions(name, width, lane_cases)

    def votes(self, name, width):
        return self.expressions(name, width, vote_cases)

    def groups(self, name, width):
        return self.expressions(name, width, group_cases, whole_groups=True)

    def blocks(self, name, width):
        """Two sub-groups read blocks of each height at places that only they know to be uniform.
        Each then writes them back changed, and lane by lane. The last read is in a branch."""
        dtype = np.dtype(DTYPES[name])
        heights = block_heights(name)
        size = width * sum(heights)
        starts = np.cumsum([0] + [max(height * width, 16) for height in heights])
        source = (f"typedef {name} T;" + HEAD % width +
                  "(global T *lanes, global T *out, global const T *in, uint n) {\n"
                  "uint id = get_global_id(0), lane = get_sub_group_local_id();\n"
                  f"in += (id - lane) * 4 + (n - 4) * {max(4 // dtype.itemsize, 1)};"
                  f"out += (id - lane) / {width} * {starts[-1]};\n"
                  f"lanes += (id - lane) / {width} * {size + width} + lane;\n")
        for height in heights:
            source += f"{rows_type(name, height)} v{height} = "
            source += f"{block_call('read', name, height)}(in);\n"
        for height, start in zip(heights, starts):
            source += f"{block_call('write', name, height)}(out + {start}, ~v{height});\n"
            source += store_rows(height, width)
        source += f"*lanes = lane < n ? 0 : {block_call('read', name, 2)}(in).y; }}"
        values = draw(self.rng, dtype, 32 * width).astype(dtype)
        lanes, out = np.zeros((2, size + width), dtype), np.zeros((2, starts[-1]), dtype)
        buffers = [self.buffer(lanes), self.buffer(out)]
        self.build(source)(self.queue, (2 * width,), (2 * width,), *buffers, self.buffer(values),
                           np.uint32(UNIFORM))
        for thread in range(2):
            read = values[thread * width * 4 + max(4 // dtype.itemsize, 1):]
            last = read[width:2 * width] * (np.arange(width) >= UNIFORM)
            lanes[thread] = np.concatenate([read[:h * width] for h in heights] + [last])
            for height, start in zip(heights, starts):
                out[thread, start:start + height * width] = ~read[:height * width]
        return differences(reads=(self.fetch(buffers[0], lanes), lanes),
                           writes=(self.fetch(buffers[1], out), out))

    def images(self, name, width):
        """Blocks of each height, which overhang the image on one side or another."""
        dtype = np.dtype(DTYPES[name])
        heights = block_heights(name)
        row_bytes = width * dtype.itemsize
        pixels = self.rng.integers(0, 256, (sum(heights) - 2, row_bytes // 4 + 1, 4)).astype("u1")
        source = HEAD % width + (f"(global {name} *lanes, read_only image2d_t from, "
                                 "write_only image2d_t to, int x) {\n"
                                 "lanes += get_sub_group_local_id();\n")
        for height, y in zip(heights, np.cumsum([-1] + heights)):
            at = f"(int2)(x + (int)get_global_id(0) / 64, {y})"
            source += (f"{rows_type(name, height)} v{height} = "
                       f"{block_call('read', name, height)}(from, {at});\n"
                       f"{block_call('write', name, height)}(to, {at}, ~v{height});\n" +
                       store_rows(height, width))
        kernel = self.build(source + "}")
        rows, columns, _ = pixels.shape
        for x in (-1, 0, 2):
            images = [cl.Image(self.context, cl.mem_flags.COPY_HOST_PTR,
                               cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNORM_INT8),
                               (columns, rows), hostbuf=pixels) for _ in range(2)]
            read = pixels[np.arange(-1, rows + 1).clip(0, rows - 1)][
                :, np.arange(x, x + columns - 1).clip(0, columns - 1)].copy()
            written = pixels.copy()
            written[:, max(x, 0):x + columns - 1] ^= 255
            lanes = self.buffer(np.zeros_like(read))
            kernel(self.queue, (width,), (width,), lanes, *images, np.int32(4 * x))
            wrong = differences(
                reads=(self.fetch(lanes, read), read),
                writes=(self.fetch(images[1], pixels, origin=(0, 0), region=(columns, rows)),
                        written))
            if wrong:
                return f"at x = {x}, {wrong}"


def block_heights(name):
    has_16 = name == "uchar" or name == "ushort" and "-us16" not in sys.argv
    return [1, 2, 4, 8] + [16] * has_16


def rows_type(name, height):
    return name + (str(height) if height > 1 else "")


def block_call(verb, name, height):
    suffix = {"uchar": "_uc", "ushort": "_us", "uint": "", "ulong": "_ul"}[name]
    return rows_type(f"intel_sub_group_block_{verb}{suffix}", height)


def store_rows(height, width):
    return "".join(f"*lanes = v{height}{f'.s{row:x}' if height > 1 else ''}; lanes += {width};\n"
                   for row in range(height))


def differences(**pairs):
    return ", ".join(f"the {name} differ at {np.argwhere(got != wanted)[0]}"
                     for name, (got, wanted) in pairs.items() if (got != wanted).any())


def main():
    runner = Runner()
    print(runner.context.devices[0].platform.name, flush=True)
    np.seterr(all="ignore")
    for case in (word for word in sys.argv[1:] if not word.startswith("-")):
        family, name, width = case.split(":")
        try:
            wrong = getattr(runner, family)(name, int(width))
        except cl.Error as error:
            wrong = " ".join(str(error).split())
        print(f"fail {case}: {wrong}" if wrong else f"pass {case}", flush=True)


if __name__ == "__main__":
    main()
