#!/usr/bin/python3
"""What the passes take a rule file to say, beyond its identities, is proved too."""
import shutil

import tap
from workshop import CACHE, RULEC, copy_of_rules

REFUSED = [
    ("a low half that is made of a high one",
     "rewrite trunc(lshr(a: i64, 32)): i32 => high(a), stage low",
     ["mine.rules:1:15: error:", "needs all of `a`"]),
    ("a low half whose guard rests on a sign",
     "rewrite trunc(smin(a: i64, b)): i32 if fits_signed(a) and fits_signed(b) =>\n"
     "    smin(low_half(a), low_half(b)), stage low", ["mine.rules:1:15: error:", "needs all of"]),
    ("a rewrite that `sizes` would never try", "rewrite smax(a: i32, a) => a, stage low",
     ["mine.rules:1:9: error: `stage low` rewrites only"]),
    ("an access to another memory's surface",
     "op peek(address: Address), reads\n"
     "rule peek(address) => send untyped_read(address, surface = flat)",
     ["mine.rules:2:60: error: local memory is not on this surface"]),
    ("a negative cost", "op x(a: i32): i32 = a, cost (-1)\nrule x(a) => a",
     ["mine.rules:1:24: error: a cost is from 0"]),
]
RIGHT = """
rewrite trunc(not(a: i64)): i32 => not(low_half(a)), stage low

table gaps {
    name   | size
    ahead  | 5
    behind | -5
    far    | 9
}
op apart[g: gaps](a: i32, b: i32): bool = a == b + g.size
for g in gaps {
    rewrite apart[g](a, b) => icmp.eq(a, add(b, g.size))
}
"""
PROBE = r"""#include "generated/ir_ops.h"
#include <stdio.h>
static void show(IrOp op, const char *verb, IrOp other) {
    if (other != IR_OP_COUNT)
        printf("%s %s to %s\n", ir_op_info[op].name, verb, ir_op_info[other].name);
}
int main(void) {
    for (IrOp op = 0; op < IR_OP_COUNT; op++) {
        show(op, "inverts", ir_op_inverse(op));
        show(op, "swaps", ir_op_swapped(op));
    }
}
"""


def rulec(root, command, text):
    (root / "rules/mine.rules").write_text(text + "\n")
    return tap.run(RULEC, command, "--root", root, "--cache", root / "proofs")


tap.run(RULEC, "check", "--root", tap.ROOT, "--cache", CACHE)
with copy_of_rules() as root:
    shutil.copytree(CACHE, root / "proofs")
    for name, text, expected in REFUSED:
        result = rulec(root, "check", text)
        tap.ok(result.returncode == 1 and all(words in result.stderr for words in expected),
               f"{name} is refused", result.stderr)

    (root / "generated").mkdir()
    result = rulec(root, "regen", RIGHT)
    tap.ok(result.returncode == 0, "their right neighbours are accepted", result.stderr)
    (root / "probe.c").write_text(PROBE)
    tap.run("cc", "-I.", "probe.c", "generated/ir_ops.c", "-o", "probe", cwd=root, check=True)
    tap.equal([line for line in tap.run(root / "probe").stdout.splitlines() if "apart" in line],
              ["apart.ahead swaps to apart.behind", "apart.behind swaps to apart.ahead"],
              "only rows that mirror each other are exchanged")
tap.done()
