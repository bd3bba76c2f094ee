#!/usr/bin/python3
"""Each of the 14 float predicates, with a NaN on either side, as a value, in a select and as a
branch condition."""
import itertools
import re
import tempfile
from pathlib import Path

import numpy as np

import tap

# The orders in which each holds: less, equal, greater, unordered.
PREDICATES = {
    "oeq": ("a == b", "e"), "une": ("a != b", "lgu"),
    "ogt": ("a > b", "g"), "ule": ("!(a > b)", "leu"),
    "oge": ("a >= b", "ge"), "ult": ("!(a >= b)", "lu"),
    "olt": ("a < b", "l"), "uge": ("!(a < b)", "geu"),
    "ole": ("a <= b", "le"), "ugt": ("!(a <= b)", "gu"),
    "one": ("islessgreater(a, b)", "lg"), "ueq": ("!islessgreater(a, b)", "eu"),
    "ord": ("isordered(a, b)", "leg"), "uno": ("isunordered(a, b)", "u"),
}
# A volatile store keeps a branch from becoming a select.
USES = {
    "value": "*out = {};",
    "select": "*out = {} ? yes : no;",
    "branch": "if ({}) *(volatile global int *)out = yes;",
}
PAIRS = list(itertools.product([-np.inf, -1.5, -0.0, 0.0, 1.5, np.inf, np.nan, -np.nan], repeat=2))
CASES = list(itertools.product(PREDICATES, USES))


def order(a, b):
    return "l" if a < b else "g" if a > b else "e" if a == b else "u"


def kernel_source(type_name, index):
    """Each case loads its own operands, so that no two share a comparison."""
    blocks = "".join(f"""{{
        {type_name} a = in[2 * ({index})], b = in[2 * ({index}) + 1];
        global int *out = results + {number * len(PAIRS)} + i;
        {USES[use].format(PREDICATES[predicate][0])}
    }}""" for number, (predicate, use) in enumerate(CASES))
    return f"""kernel void compare(global {type_name} *in, global int *results, int yes, int no) {{
        int i = get_global_id(0); {blocks} }}"""


def check(directory, part, type_name, is_uniform):
    source, inputs, outputs = (directory / name for name in ("k.cl", "in.npy", "out.npy"))
    source.write_text(kernel_source(type_name, "get_group_id(0)" if is_uniform else "i"))
    np.save(inputs, np.array(PAIRS, np.float32 if type_name == "float" else np.float64))
    run = tap.run(tap.BUILD / "cruller", "run", source, "compare", "-d", part, "--global",
                  len(PAIRS), "--local", 1 if is_uniform else len(PAIRS), inputs,
                  f"zeros:{len(CASES) * len(PAIRS)}", 1, 0, "--save", f"results={outputs}")
    where = f"{'uniform ' if is_uniform else ''}{type_name} on {part}"
    if not tap.ok(run.returncode == 0, f"{where} runs", run.stderr):
        return
    for (predicate, use), got in zip(CASES, np.load(outputs).reshape(len(CASES), -1)):
        wrong = [pair for pair, result in zip(PAIRS, got)
                 if result != (order(*pair) in PREDICATES[predicate][1])]
        tap.ok(not wrong, f"{predicate} as a {use}, {where}", f"wrong for {wrong}")


with tempfile.TemporaryDirectory() as name:
    for setting in [("skl", "float", False), ("skl", "float", True), ("skl", "double", False),
                    ("bxt", "double", False), ("ivb", "float", False)]:
        check(Path(name), *setting)
    listing = tap.run(tap.BUILD / "cruller", "compile", Path(name) / "k.cl", "--emit=ir").stdout
    tap.equal(set(re.findall(r"fcmp\.([a-z]+)", listing)), set(PREDICATES),
              "all 14 predicates reach the selector")

tap.done()
