#!/usr/bin/python3
"""Binaries that earlier releases wrote, of every format and code tag, load, link and run."""
import multiprocessing
import os
import struct
import tarfile
import tempfile
import warnings
from pathlib import Path

import numpy as np
import tap
from opencl import Device, cl

STORE = Path(__file__).with_name("binaries")
TAGS = {"ivb": "gen7", "hsw": "gen75", "bdw": "gen8", "chv": "gen8lp", "skl": "gen9",
        "bxt": "gen9lp", "icl": "gen11"}
PARTS_OF_FORMAT = {1: "ivb hsw bdw chv skl bxt".split(), 2: list(TAGS)}
ITEMS = np.arange(32, dtype=np.int32)
warnings.filterwarnings("ignore", "Pre-build attribute access")


def arguments(device, kernel, *_):
    out = np.zeros(ITEMS.size, np.int64)
    mixed = struct.pack("<b7xq2f3h2x", -3, 1 << 40, 0, 9, 10, 20, 30)
    device.run(kernel, out.shape, None, out, mixed, bytes([1, 2, 200, 4]), 7 * ITEMS)
    entries = np.array([[2, 3, 5, 7], [0, 1, 4, 9]])[ITEMS & 1, ITEMS // 2 % 4]
    return out, (entries * np.where(entries & 1, 1000, 100) + 7 * ITEMS + 10 * (ITEMS % 3 + 1) +
                 209 - (3 << 40))


def memory(device, kernel, *_):
    own = (ITEMS * 5 + 1).reshape(2, 16)
    data, total = own.copy(), np.zeros(1, np.int32)
    device.run(kernel, ITEMS.shape, (16,), data, total, cl.LocalMemory(64))
    return [*data.flat, *total], [*(own % 24 * own[:, ::-1]).ravel()[ITEMS ^ 1], own.sum()]


def images(device, kernel, *_):
    pixels = ITEMS.astype(np.float32).reshape(2, 4, 4)
    source, target = (cl.Image(device.context, cl.mem_flags.COPY_HOST_PTR,
                               cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.FLOAT),
                               (4, 2), hostbuf=pixels) for _ in range(2))
    sampler = cl.Sampler(device.context, False, cl.addressing_mode.CLAMP, cl.filter_mode.NEAREST)
    device.run(kernel, (4, 2), None, source, sampler, target)
    got = np.empty_like(pixels)
    cl.enqueue_copy(device.queue, got, target, origin=(0, 0), region=(4, 2))
    diagonal = np.pad(pixels, [(0, 1), (0, 1), (0, 0)])[1:, 1:]
    return got, diagonal + 4 + (pixels + pixels[:, [1, 2, 3, 3]]) / 2


def numbers(device, kernel, format, part):
    x = ITEMS / 8 + 1
    out, sizes = np.zeros((x.size, 3), np.float32), np.zeros(2, np.int32)
    device.run(kernel, x.shape, None, out, sizes, x.astype(np.float16))
    expected = np.stack([np.sin(x) + x ** 1.5, x // 1 - x % 1, x / 3 + np.sqrt(x / 10)], 1)
    is_gen7 = part in ("ivb", "hsw")
    has_doubles = not is_gen7 if format == 1 else part != "icl"
    # pow may be 16 ULP off.
    return ([*np.where(np.isclose(out, expected, 3e-6, 0), expected, out).flat, *sizes],
            [*expected.flat, 4 if format == 1 or is_gen7 else 8, 8 if has_doubles else 4])


def spills(device, kernel, *_):
    data = np.random.default_rng(1).integers(0, 1 << 32, (8, 9, 16), np.uint32)
    expected = data.copy()
    device.run(kernel, (8,), None, data, np.int32(3))
    for i in 3 * list(range(9)):
        expected[:, i] += expected[:, (i + 1) % 9]
    return data, expected


def prints(device, kernel, *_):
    with tempfile.TemporaryFile("w+") as output:
        standard = os.dup(1)
        os.dup2(output.fileno(), 1)
        device.run(kernel, (1,), None, np.int32(26))
        device.queue.finish()
        os.dup2(standard, 1)
        os.close(standard)
        output.seek(0)
        return output.read(), f"stored 26 3.25 a,1a {26 << 32}\n"


def groups(device, kernel, *_):
    data, expected = ITEMS.copy(), ITEMS
    for launches in 40, 40 + ITEMS.size:
        device.run(kernel, data.shape, data.shape, data)
        expected = expected + expected.reshape(-1, 8).sum(1).repeat(8) + launches + ITEMS + 1
    return data, expected


def faults(device, program, format, part):
    cases = [arguments, memory, images, numbers, spills, prints, *[groups] * (format >= 2)]
    results = {case.__name__: case(device, cl.Kernel(program, case.__name__), format, part)
               for case in cases}
    return [f"{name}: got {got}\nexpected {expected}" for name, (got, expected) in results.items()
            if not np.array_equal(got, expected)]


def run_stored(format, part):
    """What is wrong with each program that the stored binaries make."""
    device = Device(part)
    with tarfile.open(STORE / f"format{format}.tar.xz") as archive:
        executable, unlinked, library = (
            cl.Program(device.context, [device.device],
                       [archive.extractfile(f"{TAGS[part]}/{kind}").read()])
            for kind in ("executable", "object", "library"))
    programs = {"an executable": executable.build(),
                "an object with a library": cl.link_program(device.context, [unlinked, library])}
    if part == "skl":
        fresh = cl.Program(device.context, (STORE / "library.cl").read_text())
        programs["an object with new source"] = cl.link_program(
            device.context, [unlinked, fresh.compile(["-m32"] * (format == 1))])
    return {name: faults(device, program, format, part) for name, program in programs.items()}


with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
    for format, parts in PARTS_OF_FORMAT.items():
        for part in parts:
            for name, found in pool.apply(run_stored, (format, part)).items():
                tap.ok(not found, f"format {format} on {part}: {name}", "\n".join(found))
tap.done()
