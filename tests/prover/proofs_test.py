#!/usr/bin/python3
"""Each way for a rule to be wrong or unproved is an error that helps its author."""
import re
import shutil

import tap
from workshop import CACHE, RULEC, copy_of_rules

FACTORS = "op x(a: i32, b: i32): bool = wide(a) * wide(b) == 0x5ccc_cc3a_f800_0fb3\n"
ONCE = "use_count <= 1"
HALF = "op x(a: i32): i32 = a / 2\n"
TIGHT = "def one_ulp(x) = ulps(x, 1.0)\n" \
        "op x(a: f32): f32 = flush(within(1.0 / flush(a), one_ulp))\n"
MERSENNE = "rule mul(a: i32, const k) if is_power_of_two(k + 1) and k > 0xffff and k.d > 0 => "

# A name, a file to add, and what the errors say.
REFUSED = [
    ("a fault at one value in 2^32",
     "op x(a: i32): i32 = if a * 0x9e3779b1 + 77 == 0x1234567 then 0 else a\nrule x(a) => a",
     ["x for i32 is selected wrongly on every target", "expected  x(a) = 0\n"]),
    ("a fault on some targets only",
     "op x(a: i32): i32 = a + 1\nrule x(a) => if int64 then add(a, 1) else add(a, 2)",
     ["wrongly on ivb, byt, hsw, icl, ehl, jsl\n", "given     a = 0\n",
      "add(a, 2) = 2,", "giving 2\n"]),
    ("a signed zero", "op x(a: f32): f32 = -flush(a)\nrule x(a) => add(-a, 0.0)",
     ["a = 0.0 (0x00000000)", "x(a) = -0.0 (0x80000000)"]),
    ("a flushed denormal", "op x(a: f32): f32 = a\nrule x(a) => mul(a, 1.0)",
     ["note: `a` is denormal"]),
    ("a changed NaN", "op x(a: f64): f64 = a\nrule x(a) => mul(a, 1.0)", ["a = NaN"]),
    ("a long shift count", "op x(a: i32, n: i32): i32 = a << n\nrule x(a, n) => shl(a, n)",
     ["x(a, n) = 0\n"]),
    ("a lost carry", "op x(a: i64, b: i64): i64 = a + b\n"
     "rule x(a, b) => pair(add(a.ud0, b.ud0), add(a.ud1, b.ud1))",
     ["x for i64 is selected wrongly"]),
    ("a contraction without its flag", "rule fmul(once fadd(a, b), c) => mad(mul(b, c), a, c)",
     ["selected wrongly"]),
    ("an approximation of an exact op",
     "op x(a: f32): f32 = flush(sqrt(flush(a)))\nrule x(a) => math.sqrt(a)",
     ["this only approximates x for f32"]),
    ("a guard that cannot hold", "rule mul(abs(a: i32), const k) if k * k == 2 => a",
     ["no values let this rule select"]),
    ("a false `commutes`",
     "op x(a: i8, b: i8): i8 = a - b, commutes\nrule x(a, b) => add(a.b, -b.b)",
     ["x does not commute for i8", "one way   x(a, b) = ", "the other x(b, a) = "]),
    ("`needs` that do not commute",
     "op x(a: i32, b: i32): i32 = a * b, commutes, needs b < 0x10000\n"
     "rule x(a, b) => mul(a, b.uw0)",
     ["x does not commute for i32", "the other the `needs` of x(b, a) = false"]),
    ("a test of range that is dropped",
     "rule and(fcmp.olt(x: f32, 0x1p31), icmp.slt(n, fptosi(x): i32)) =>\n"
     "    cmp.lt(signed(n), mov(x) as d)",
     ["and for bool is selected wrongly", "fptosi(x) is outside its `needs`", "no such value"]),
    ("a mask that is dropped where the count is long",
     "rule and(shl(a: i32, n), 1) => sel(cmp.lt(n, 32), and(shl(a, n), 1), 2)",
     ["shl(a: i32, n) is outside its `needs`", "giving 2\n"]),
    ("a long constant count",
     "rule and(shl(a: i32, const n), 1) => and(shl(a, n), 1 | n & 32), preferred",
     ["selected wrongly"]),
    ("two values for one that is unspecified",
     "op both(a: i32): i64 = pair(a, a)\nrule both(a) => pair(a, a)\n"
     "rule both(shl(a, n)) => pair(shl(a, n), sel(cmp.lt(n, 32), shl(a, n), 0))",
     ["both for i32 to i64 is selected wrongly"]),
    ("a second meaning of an opcode",
     "insn sub(a: Dword, b: Dword): Dword { encode opcode = add; result = a - b }",
     ["`sub` gives the opcode `add` a second meaning", "note: `add` is encoded the same way"]),
    ("a second meaning under a condition",
     "insn x(a: d, b: d): d { encode opcode = add, condition = cond.lt; result = a - b }",
     ["a second meaning in type d"]),
    ("a second meaning as a flag",
     "insn x(a: d, b: d): flag { encode opcode = add; result = a < b }",
     ["a second meaning"]),
    ("a second meaning of a math function",
     "insn x(a: f): f { encode opcode = math, function = 1; result = a }", ["a second meaning"]),
    ("a function that is not encoded",
     "insn x(a: d, b: d): d { encode opcode = add, function = 1; result = a - b }",
     ["no field for a function"]),
    ("a looser approximation", TIGHT + "rule x(a) => math.fdiv(1.0, a)",
     ["less exact than x for f32 allows", "possible  error = ", "allowed   error = "]),
    ("a looser approximation that is only tested",
     TIGHT + 'rule x(a) => math.fdiv(1.0, a), tested "Samples are exact"', ["less exact"]),
    ("one approximation too many, only tested",
     "op x(a: f32, b: f32): f32 =\n"
     "    flush(flush(within(1.0 / flush(a), mathfn.inv.error)) + flush(1.0 / flush(b)))\n"
     'rule x(a, b) => add(math.inv(a), math.inv(b)), tested "Samples are exact"',
     ["this only approximates x"]),
    ("an approximation of unknown error",
     TIGHT + "insn guess(a: f, b: f): f { encode opcode = dp4; result = flush(~(a / flush(b))) }\n"
     "rule x(a) if not icl => guess(1.0, a)\nrule x(a) if icl => math.inv(a)",
     ["less exact"]),
    ("one wrong case",
     "op y(a: i32): i32 = if a * 0x9e3779b1 == 77 then 0 else a\nrule y(a) => a, by cases a & 3",
     ["y for i32 is selected wrongly", "expected  y(a) = 0\n"]),
    ("too many cases", "op x(a: i16): i16 = a / 3\n"
     "rule x(a) => shr(mul(a, uw(0xaaab)) as ud, 17).uw0, by cases a", ["more than 256"]),
    ("`tested` without a reason", HALF + "rule x(a) => shr(a, 1), tested", ["say why"]),
    ("`assumed` with an empty reason", HALF + 'rule x(a) => shr(a, 1), assumed " "', ["say why"]),
    ("an unknown method", HALF + "rule x(a) => shr(a, 1), by magic", ["`by bits`"]),
    ("a wrong rule that is only tested", HALF + 'rule x(a) => shr(a, 2), tested "No time"',
     ["selected wrongly"]),
    ("a wrong rule by exhaustion",
     "op x(a: i32): i32 = if a * 77 == 0x1234567 then 0 else a\nrule x(a) => a, by exhaustion",
     ["selected wrongly", "expected  x(a) = 0\n"]),
    ("too many inputs to exhaust", FACTORS + "rule x(a, b) => cmp.ne(a, a), by exhaustion",
     ["cannot prove x", "its inputs have 64 bits"]),
    ("a rule that no solver decides",
     "op x(a: f32): f32 = flush(~sin(flush(a)))\n"
     "rule x(a) => if cmp.lt(a, 0.0) then mov(-math.sin(-a)) else math.sin(a)",
     ["cannot prove x for f32", 'write `tested "why"`']),
]

# A name, a file to add, and which count of the summary grows.
ACCEPTED = [
    ("a division by a constant",
     "op x(a: i32): i32 = a / 10\nrule x(a) => shr(high_product(a, ud(0xcccccccd)), 3)", "proved"),
    ("a sum commuted", "op x(a: f32, b: f32): f32 = flush(flush(a) + flush(b))\n"
     "rule x(a, b) => add(b, a)", "proved"),
    ("an exact rule for an approximate op", "rule fdiv(a, 2.0) => mul(a, 0.5), preferred",
     "proved"),
    ("a tighter approximation", TIGHT.replace("1.0)", "2.0)", 1) + "rule x(a) => math.inv(a)",
     "proved"),
    ("an approximation with no bound",
     "op x(a: f32): f32 = flush(~(1.0 / flush(a)))\nrule x(a) => math.fdiv(1.0, a)", "proved"),
    ("another name for an opcode",
     "insn plus(x: d, y: d): d { encode opcode = add; result = x + y }\n"
     "op x(a: i32): i32 = a + 1\nrule x(a) => plus(a.d, 1)", "proved"),
    ("a rule that is right for some unspecified value",
     "rule not(shl(a: i32, n)) => not(shl(a, n))", "proved"),
    ("a rule that chooses two values",
     "rule sub(shl(a: i32, n), lshr(b, m)) => add(shl(a, n).d, -shr(b, m).d)", "proved"),
    ("a product by cases", MERSENNE + "add(shl(a, ctz(k + 1)).d, -a.d), by cases ctz(k + 1)",
     "proved"),
    ("all inputs of a word", "op x(a: i16): i16 = a / 3\n"
     "rule x(a) => shr(mul(a, uw(0xaaab)) as ud, 17).uw0, by exhaustion", "exhaustive"),
    ("all inputs of a dword", HALF + "rule x(a) => shr(a, 1), by exhaustion", "exhaustive"),
    ("a tested rule", HALF + 'rule x(a) => shr(a, 1), tested "A reason"', "tested"),
    ("an assumed rule", HALF + 'rule x(a) => shr(a, 1), assumed "A | reason"', "assumed"),
]


def rulec(root, extra, command="check"):
    (root / "rules/extra.rules").write_text(extra + "\n")
    return tap.run(RULEC, command, "--root", root, "--cache", root / "proofs")


def summary(result):
    return {status: int(count) for count, status in re.findall(r"(\d+) (\w+)", result.stdout)}


sound = tap.run(RULEC, "check", "--root", tap.ROOT, "--cache", CACHE)
counts = summary(sound)
tap.ok(re.fullmatch(r"rules: \d+ proved, \d+ exhaustive, \d+ tested, \d+ assumed\n", sound.stdout),
       "the rules as they stand end with the summary", sound.stdout + sound.stderr)
tap.ok(counts["proved"] + counts["exhaustive"] >= 0.9 * sum(counts.values()),
       "at least 90% are proved or exhaustive")

with copy_of_rules() as root:
    shutil.copytree(CACHE, root / "proofs")
    for name, extra, parts in REFUSED:
        result = rulec(root, extra, "regen")
        located = re.match(r"(.*still proving.*\n)*rules/(extra|isa/opcodes).rules:\d+:\d+: error",
                           result.stderr)
        tap.ok(result.returncode == 1 and located and all(part in result.stderr for part in parts),
               f"refused: {name}", result.stderr)
    tap.ok(not (root / "generated").exists(), "no refused rule wrote anything")

    for name, extra, status in ACCEPTED:
        result = rulec(root, extra, "regen")
        tap.ok(summary(result) == {**counts, status: counts[status] + 1}, f"{status}: {name}",
               result.stdout + result.stderr)
    tap.contains((root / "generated/reference.md").read_text(),
                 r"| `x(a) => shr(a, 1)` | every target | assumed: A \| reason |",
                 "the reference has the rule, its status and its reason")

    for pattern, once in [("shl(a: i32, n)) => not(shl(a, n))", True),
                          ("shl(a: i32, and(n, 31))) => not(shl(a, n))", False)]:
        rulec(root, f"rule not({pattern}", "regen")
        code = (root / "generated/selector.c").read_text().split("select_op_not(")[1]
        code = code.split("\n}")[0]
        tap.equal(ONCE in code, once, f"not({pattern} needs its shift to itself: {once}")

    answers = root / "proofs/answers"
    before = answers.read_bytes()
    rulec(root, "# Moved.\n" + ACCEPTED[0][1].replace("x(", "y("))
    tap.equal(answers.read_bytes(), before, "a rule that is moved and renamed is not proved again")
    answers.write_bytes(b"\xff\0 rubbish\n" + before + b"0123")
    tap.equal(summary(rulec(root, "")), counts, "a damaged cache is no error")

    compare = root / "rules/ir/compare.rules"
    compare.write_text(compare.read_text().replace("cmp.eq(a, a) and cmp.eq(b, b)",
                                                   "cmp.eq(a, a) and cmp.eq(a, a)"))
    errors = rulec(root, "").stderr
    for part in ["error: fcmp.ord for f16 is selected wrongly", "^" + "~" * 28 + "\n",
                 "given     a = 0.0 (0x0000), b = NaN (0x7e00)",
                 "expected  fcmp.ord(a, b) = false", "computed  cmp.eq(a, a) = true",
                 "note: the replacement never reads `b`"]:
        tap.contains(errors, part, f"an `ord` that tests `a` twice gets: {part.strip()}")
tap.done()
