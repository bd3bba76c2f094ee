#!/usr/bin/python3
"""`cruller run`: literals, .npy files of every ordinary kind, and clear errors for the rest."""
import io
import os
import random
import tempfile
from pathlib import Path

import numpy as np

import tap

SOURCE = """
typedef struct { int a, b; } Pair;
kernel void saxpy(float a, global const float *x, global float *y) {
    y[get_global_id(0)] += a * x[get_global_id(0)];
}
kernel void mixed(global long *out, int3 v, ulong big, Pair pair, local int *room,
                  global int *none) {
    room[1] = v.z;
    out[0] = room[1] + pair.b + !none;
    out[1] = big - 1;
}
kernel void keep(global float *data) {}
kernel void flip(read_only image2d_t in, sampler_t sampler, write_only image2d_t out) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(out, at, read_imagef(in, sampler, at.yx - 1));
}
kernel void sizes(global uint *out) {
    for (int axis = 0; axis < 3; axis++)
        out[axis] = get_local_size(axis);
}
"""


def run(*words, **variables):
    return tap.run(tap.BUILD / "cruller", "run", "kernels.bin", *words,
                   env={"CRULLER_SIM": "skl", **variables})


def prints(expected, name, *words):
    result = run(*words)
    tap.ok(result.returncode == 0 and result.stdout == expected, name, result)
    return result


def refuses(message, *words, **variables):
    result = run(*words, **variables)
    tap.ok(result.returncode in (1, 2) and message in result.stderr, f"error: {message}", result)


def literals():
    result = prints("y = -0.1 -3.5 -9 -12\n", "scalars and lists, with a negative number",
                    "saxpy", "--global", 4, -3, "0,1.5,3,4", "[-0.1,1,0,0]")
    tap.contains(result.stderr, "on the simulator", "it says where the kernel ran")
    prints("y = 0 1 6 9\n", "ranges and an offset",
           "saxpy", 2, "range:4", "range:4", "--global=2", "--offset=2")
    prints("out = 24 9007199254740992\n", "vectors, structs, local memory and null", "mixed",
           "--global", 1, "zeros:2", "1,2,3", 2 ** 53 + 1, "int:10,20", 8, "null")
    prints("out = 0 0 0 0 0 2\n", "images and a sampler", "flip", "--global", "3,2",
           "float:range:2x2", "nearest,border", "float:zeros:2x3")
    for size, group in [("4096", "256 1 1"), ("192,24", "32 8 1"), ("97", "97 1 1"),
                        ("257", "1 1 1")]:
        prints(f"out = {group}\n", f"the driver's groups for {size}", "sizes", "--global",
               size, "zeros:3")


def mistakes():
    refuses("takes 3 arguments, not 1", "saxpy", "--global", 1, 2)
    refuses("no kernel 'saxby'; it has saxpy", "saxby", "--global", 1)
    refuses("'two' is not a number", "saxpy", "--global", 1, "two", 1, 1)
    refuses("needs 1 numbers", "saxpy", "--global", 1, "1,2", 1, 1)
    refuses("-1 is not a value of the type uint", "sizes", "--global", 1, "-1,0,0")
    refuses("must divide --global", "keep", "--global", 10, "--local", 4, 1)
    refuses("--global takes", "keep", "--global", "0", 1)
    refuses("cannot read missing.npy", "keep", "--global", 1, "missing.npy")
    refuses("kernel saxpy: ", "saxpy", "--global", 2000, 1, "zeros:2000", "zeros:4")
    refuses("work-item 4 ", "saxpy", "--global", 5, "--local", 5, 1, "zeros:8", "zeros:4",
            CRULLER_SIM_BOUNDS="exact")


def passes_through(contents):
    Path("in.npy").write_bytes(contents)
    return run("keep", "--global", 1, "in.npy", "--save", "data=out.npy")


def serialised(array, version=None):
    file = io.BytesIO()
    np.lib.format.write_array(file, array, version)
    return file.getvalue()


def arrays():
    cube = np.arange(24).reshape(2, 3, 4)
    kinds = [(cube.astype(kind), None) for kind in "? i1 <u2 >i4 >u8 <f2 >f4 <f8 >c8".split()]
    kinds += [(np.asfortranarray(cube * (1 + 2j)), (2, 0)), (cube.T, (3, 0)), (np.array(5.0), None)]
    for array, version in kinds:
        result = passes_through(serialised(array, version))
        expected = np.stack([array.real, array.imag], -1) if array.dtype.kind == "c" else array
        saved = np.load("out.npy") if result.returncode == 0 else None
        tap.ok(np.array_equal(saved, expected) and saved.dtype == np.float32,
               f"{array.dtype.str} {array.shape}, Fortran order {np.isfortran(array)}", result)
    for contents, message in [(serialised(np.array(["text"])), "'<U4' is not"),
                              (serialised(np.zeros(2, "i4,f4")), "holds structures"),
                              (serialised(np.zeros((3, 0))), "empty"),
                              (serialised(cube)[:-1], "truncated"), (b"1,2,3", "not a .npy file")]:
        tap.contains(passes_through(contents).stderr, message, f"error: {message}")


def damaged_arrays():
    whole, chance, bad = serialised(np.ones((2, 3), ">f8", order="F")), random.Random(1), []
    for _ in range(int(os.environ.get("FUZZ_RUNS", 400))):
        contents = bytearray(whole[:chance.choice([len(whole), chance.randrange(len(whole))])])
        for _ in range(chance.randrange(4)):
            place = chance.randrange(72)
            contents[place:place + chance.randrange(3)] = chance.choice(
                [b"", b"9" * chance.randrange(24), b"1," * 40, bytes([chance.randrange(256)]),
                 *(letter.encode() for letter in "(),:'c0-")])
        result = passes_through(contents)
        if result.returncode != 0 and (result.returncode != 1 or "in.npy: " not in result.stderr):
            bad.append((bytes(contents), result))
    tap.equal(bad[:1], [], "a damaged file is read or refused by name, and never crashes")


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    Path("kernels.cl").write_text(SOURCE)
    tap.run(tap.BUILD / "cruller", "compile", "kernels.cl", check=True)
    literals()
    mistakes()
    arrays()
    damaged_arrays()
tap.done()
