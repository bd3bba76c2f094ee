#!/usr/bin/python3
"""What rulec says of wrong, looping and incomplete rewrites, and of what is wrongly known."""
import shutil

import tap
from workshop import CACHE, RULEC, copy_of_rules

OP = "op x(a: i32, b: i32): i32 = a + 2 * b\n"
SELECTED = OP + "rule x(a, b) => add(a, add(b, b))\n"

# A name, a file to add, and what the errors say.
WRONG = [
    ("a false identity", "rewrite sub(a: i32, sub(b, a)) => b",
     ["mine.rules:1:", "sub for i32 is rewritten wrongly", "given     a = "]),
    ("a guard on known bits that is too weak",
     "rewrite umin(a: i32, 255) if possible(a) <= 256 => a", ["a = 256", "possible(a) = 256"]),
    ("a selection rule with such a guard",
     "rule umin(a: i32, 255) if possible(a) <= 256 => a", ["selected wrongly"]),
    ("an op built outside its needs",
     OP + "rewrite x(a, b) => add(add(a, add(b, b)), lshr(0, b))", ["rewritten wrongly"]),
    ("a guess that the guard does not check",
     "rewrite umulh(a, 2) => lshr(a, guess(ud(31)))", ["rewritten wrongly"]),
    ("a named part taken for another", "rewrite sub(p = mul(a: i32, b), abs(p)) => p",
     ["rewritten wrongly"]),
    ("a forgotten carry", "known add(a: i32, b) => (possible = possible(a) | possible(b))",
     ["not always true of add for i32", "can give", "stated"]),
    ("a bound that fails outside the needs",
     "known udiv(a: i32, b) => (least = 0, greatest = possible(a))", ["not always true", "b = 0"]),
    ("a false claim by algebra",
     "known mul(a: i8, b) => (least = 0, greatest = wide(possible(a)) + wide(possible(b))), "
     "by algebra", ["mine.rules:1:", "mul for i8"]),
]
MALFORMED = [
    ("a rewrite that undoes another", "rewrite shl(a: i32, 1) => mul(a, 2)",
     ["may loop", "mine.rules:1:", "is_power_of_two(k)"]),
    ("one that swaps for ever", "rewrite smin(a: i32, abs(b)) => smin(abs(b), a)",
     ["mine.rules:1:1: error: this rewrite may loop"]),
    ("one that repeats an input", "rewrite umin(abs(a: i32), b) => umin(b, umin(a, b))",
     ["may loop", "uses `b` more often"]),
    ("a cycle on one target",
     SELECTED + "rewrite x(a, b) if not int64 => add(a, shl(b, 1))\n"
     "rewrite add(a: i32, shl(b, 1)) => x(a, b)", ["may loop on ivb", "pulls the other way"]),
    ("an expansion with a gap", OP + "rewrite x(a, const k) => add(a, 2 * k)",
     ["no rule selects every `x`", "this rewrite covers only other cases"]),
    ("a kept op that nothing selects",
     "rewrite not(a: i32) => keep(swap_bytes(a)), stage prepare",
     ["this cannot be kept"]),
    ("a rewrite that another always beats", "rewrite sub(a: i32, a) => xor(a, a)",
     ["never chosen"]),
    ("an open type", "rewrite abs(a: i64) => zext(trunc(a))", ["write `trunc(...) as TYPE`"]),
    ("an operator for an op", "rewrite abs(a: i32) => -a", ["`-` is not an op"]),
    ("an unknown stage", "rewrite abs(abs(a)) => abs(a), stage late", ["the stages are"]),
    ("a result that reads itself", "rewrite r = abs(a: i32) => r", ["which it replaces"]),
    ("known bits in a meaning", "op x(a: i32): i32 = possible(a)", ["stands only in a guard"]),
]
ACCEPTED = [
    ("an op that is only expanded", "op y(a: i32): i32 = 2 * a\nrewrite y(a) => add(a, a)"),
    ("a cycle that shrinks, beside expansions that do not",
     "rewrite udiv(udiv(a: i32, 3), 5) => udiv(a, 15), by algebra"),
    ("opposite rewrites on different targets",
     SELECTED + "rewrite x(a, b) if not int64 => add(a, shl(b, 1))\n"
     "rewrite add(a: i32, shl(b, 1)) if int64 => x(a, b)"),
    ("an undoing in a later stage", "rewrite shl(a: i32, 1) => keep(mul(a, 2)), stage prepare"),
    ("a named part in a rule", "rule sub(p = mul(a: i32, b), p) => 0"),
    ("a rule for an op that has a fallback", "rule swap_bytes(a: i16) => pair(a.ub1, a.ub0)"),
]


def check(root, text, *options):
    (root / "rules/mine.rules").write_text(text + "\n")
    return tap.run(RULEC, "check", "--root", root, "--cache", root / "proofs", *options)


tap.run(RULEC, "check", "--root", tap.ROOT, "--cache", CACHE)
with copy_of_rules() as root:
    shutil.copytree(CACHE, root / "proofs")
    for cases, options in [(WRONG, []), (MALFORMED, ["--no-proofs"])]:
        for name, text, expected in cases:
            result = check(root, text, *options)
            tap.ok(result.returncode == 1 and all(words in result.stderr for words in expected),
                   f"{name} is refused", result.stderr)
    result = check(root, "\n".join(text for _, text in ACCEPTED))
    tap.ok(result.returncode == 0, f"these are accepted: {'; '.join(name for name, _ in ACCEPTED)}",
           result.stderr)
tap.done()
