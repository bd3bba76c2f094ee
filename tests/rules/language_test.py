#!/usr/bin/python3
"""A wrong rule file gets its place, its line, a caret and a sentence, and changes no output."""
import re
import shutil
import tempfile
from pathlib import Path

import tap

# Each case is a file to add, with @ before the place that is blamed, and part of the message.
WRONG = [
    ("rule add(a, b) => add(a, @$b)", "this character has no meaning"),
    ('op x(a: i32): i32 = a, llvm @"open', "does not end on its line"),
    ("rule add(a, b) @add(a, b)", "expected `=>`"),
    ("rule add(a, b) => add(a, @)", "expected an expression"),
    ("def big = @0x1_0000_0000_0000_0000", "does not fit in 64 bits"),
    ("def @flush(x) = x", "`flush` is declared twice"),
    ("op @add(a: i32): i32 = a", "`add` is declared twice"),
    ("table t {\n name | x\n @a | 1 | 2\n}", "3 cells, but the table has 2 columns"),
    ("table t {\n name | x\n a | 1\n @a | 2\n}", "two rows named `a`"),
    ("op x(a: i32, b: f32): i32 = @a + b", "the two sides must have one type"),
    ("op x(a: i32): f32 = @a", "expected a value of type f"),
    ("op x(a: i8): i8 = a + @256", "does not fit in 8 bits"),
    ("op x(a: i32): i32 = a, @comutes", "`comutes` means nothing here"),
    ("op x(a: i32): i32 = if @int64 then a else a", "a meaning is the same everywhere"),
    ("op x(a: i32): i32 = @a.uw2", "holds 2 of type uw"),
    ("def again(x) = @again(x)\nop x(a: i32): i32 = again(a)", "does it refer to itself?"),
    ("op @x(a: i32): i32 = a", "no rule selects every `x` for i32 on ivb"),
    ("op @x(a: i32): i32 = a\nrule x(a) if int64 => a",
     "for i32 on ivb, byt, hsw, icl, ehl, jsl\n"),
    ("op @x(a: Small): Small = a\nrule x(a: i8) => a", "no rule selects every `x` for i16"),
    ("rule @fadd(a) => a", "`fadd` takes 2 arguments, not 1"),
    ("rule @fadd(a: i32, b) => a", "no choice of types fits"),
    ("rule @fcmp(a, b) => cmp.eq(a, b)", "needs a row of its table"),
    ("rule @fcmp.oet(a, b) => cmp.eq(a, b)", "did you mean `fcmp.oeq`?"),
    ("def x(@uniform a) = a", "means nothing before a parameter"),
    ("op x(a: i32): i32 = min(@p = a, a)", "names a part only in a pattern"),
    ("op x(a: i32): i32 = @send min(a, a)", "`send` stands only right of"),
    ("op x(at: i32, send: i32, rewrite: i32): i32 = at + send - rewrite + @send.uw2",
     "holds 2 of type uw"),
    ("rule @mov(a) => a", "stand only right of `=>`"),
    ("rule fneg(fneg(a)) => @fadd(a, a)", "stand only left of `=>`"),
    ("rule fneg(fneg(a)) => @mvo(a)", "`mvo` is not declared"),
    ("rule fneg(fneg(a)) => @a + a", "`+` is not an instruction"),
    ("rule fneg(fneg(a: f32)) => @a.ud", "the pattern has type f32"),
    ("rule fneg(fneg(a: f32)) => @lzd(a)", "does not run in type f"),
    ("rule not(not(a: i32)) if @a > 1 => a", "only inputs that are marked `const`"),
    ("rule not(not(a: i32)) if @bits(a) == 8 => a", "this never holds"),
    ("rule not(not(a: i64)) => @mov(a)", "ivb cannot run this"),
    ("rule not(add(a: i64, -1)) => @-signed(a)", "ivb cannot run this"),
    ("rule mul(not(a: i32), b) => @mul(not(a), b)", "ivb cannot run this"),
    ("@rule fadd(a: F, b) => mov(add(a, b))", "this rule is never chosen"),
    ("@rule mul(a: i32, const k) if k < 16 => mov(mul(a, k.uw0))", "this rule is never chosen"),
    ("rule xor(not(a: i32), b) => xor(a, b)\n@rule xor(a: i32, abs(b)) => xor(a, b)",
     "this rule ties with another"),
    ("for p in fpred {\n @def x = 1\n}", "only rules stand inside `for`"),
    ("def unused(x) = @flsh(x)", "did you mean `flush`?"),
    ("def unused(x) = {\n y = x\n y + @z\n}", "`z` is not declared"),
    ("table t {\n name | cell(x)\n one | x + @y\n}", "`y` is not declared"),
    ("table t {\n name | holds\n one | lt @qe\n}", "`qe` is not declared"),
    ("rule not(not(a: i32)) => if true then a else @typo", "`typo` is not declared"),
    ("def typed(x: @i32) = x", "a def's parameter has no type"),
    ("def same(x, @x) = x", "two parameters have this name"),
    ('op x(a: i32, b: i32): i32 = a + b, commutes @llvm "x"', "is a comma missing?"),
    ("op x(a: i32): i32 = a, needs a > 0, @needs a < 9", "can stand only once"),
    ("op x(a: i32): i32 = a, @needs", "something must follow `needs`"),
    ("op x(a: i32): i32 = a, @reads", "`reads` means nothing here"),
    ("op @x(a: Narrow, b: Narrow if Narrow == i8): Narrow = a\nrule x(a, b) => a",
     "the same parameters for every type"),
    ("op @Add(a: i32): i32 = a\nrule Add(a) => a", "in C this would be IR_ADD"),
    ("insn dp2(a: f): f { result = a; @if true { result = -a } }", "takes no block"),
    ("insn x(a: f): f { encode opcode = mov if @true; result = a }", "takes no `if`"),
    ("insn @x(a: f): f { result = a }", "the machine has no opcode `x`"),
    ("insn @dp2(a: f): f { encode condition = fpred.ord; result = a }", "no condition `ord`"),
    ("insn @dp2(a: f, b: f, c: f): f { result = a }", "more sources than its opcode"),
    ("insn @dp2(p: flag, r: flag, a: f): f { result = a }", "at most one flag"),
    ("insn dp2(a: f): f { result = @(a, a, a) }", "at most two results"),
    ("rule not(not(a: i32)) if bdw => @smov(a)", "a source cannot be null"),
    ("rule (add(a: i32, b), sub(@b, a)) => (add(a, b), add(a, b))", "as in the first op"),
    ("rule (add(a: i32, @not(b)), sub(a, b)) => (a, b)", "a name of its own"),
    ("rule (add(a: i32, b), sub(a, b)) => @add(a, b)", "has two results"),
    ("op x(a: i32): (i32, i32) = @a", "this op has two results"),
    ("op x(a: i32): @(i32, i32, i32) = (a, a, a)", "and then two"),
    ("op x(a: i32): (i32, i32) = (a, a)\nrule not(@x(a)) => a", "one of its results"),
    ("rule not(umulh(a, b)) => mach(a, b, @a)", "must be the accumulator"),
    ("rule not(add(a: i32, b)) => { acc = @add(a, b); not(mov(acc)) }", "leave all its bits"),
    ("rule not(mul(a: i32, b)) => { acc = mul(a, b.uw0); not(@acc) }", "first source of a `mov`"),
    ("rule not(mul(a: i32, b)) => { acc = mul(a, b.uw0); x = addc(a, b); add(@acc, x) }",
     "written the accumulator again"),
    ("rule sub(a: i64, sext(b: i32)) if int64 => add(signed(a), @-signed(b))", "a bit to spare"),
    ("rule icmp.slt(a: i32, sub(0, b)) => cmp.lt(signed(a), @-signed(b))", "a bit to spare"),
    ("rule sitofp(abs(a: i32)): f32 => mov(@abs(signed(a))) as f", "a bit to spare"),
    ("rule icmp.eq(a: i32, not(b)) => cmp.eq(@a, signed(not(b)))", "make them agree"),
    ("rule add(a: i64, not(b)) if int64 => @add.sat(a, not(b))", "how `add` saturates"),
    ("rule and(sub(0, a: i32), b) => and(@-signed(a), signed(b))", "`and` cannot negate"),
    ("rule fcmp.olt(fneg(a), b) => @cmpn.lt(-a, b)", "only a plain `cmp` makes a flag"),
    ("rule or(not(a: i32), const k) => sel(@k == 0, a, 0)", "the selector computes no flags"),
    ("rule select(p, a: i32, abs(b)) => if p then mov(a) else @abs(signed(b))",
     "expected a value of type ud"),
    ("rule @or(or(or(a: i32, b), or(c, e)), or(or(g, h), i)) => a", "at most 6 inputs"),
    ("rule not(or(a: i32, const k)) => @" + "or(" * 13 + "a"
     + "".join(f", k >> {n})" for n in range(1, 14)), "at most 12 computed immediates"),
    ("rule not(not(a: i32)) => @" + "not(not(" * 33 + "a" + "))" * 33, "at most 64 temporaries"),
    ("rule sub(a: i32, a) => 0\n@rule sub(a: i32, a) => xor(a, a)", "this rule is never chosen"),
]

TWO_PLACES = ("declared twice", "never chosen", "ties with", "cannot run this", "two rows")

NEW_OP = """# Größer: a comment with accents
op twice(a: i32): i32 = a + a
rule twice(a) => shl(a, 1)"""


def regen(root, extra):
    (root / "rules/select/zz.rules").write_bytes(extra)
    return tap.run(tap.BUILD / "rulec", "regen", "--no-proofs", "--root", root)


def outputs(root):
    return {path.name: path.read_bytes() for path in (root / "generated").glob("*.*")}


def check_wrong(root, marked, message):
    before = marked[:marked.index("@")]
    line, column = before.count("\n") + 1, len(before.split("\n")[-1]) + 1
    text = marked.replace("@", "")
    result = regen(root, text.encode())
    shape = (rf"rules/select/zz.rules:{line}:{column}: error: [^\n]+\n"
             rf" +{line} \| {re.escape(text.splitlines()[line - 1])}\n +\| {{{column}}}\^")
    has_places = ": note: " in result.stderr or not any(part in message for part in TWO_PLACES)
    tap.ok(result.returncode == 1 and re.search(shape, result.stderr) and has_places
           and message in result.stderr, f"refused: {message.strip()}", result.stderr)


with tempfile.TemporaryDirectory() as directory:
    root = Path(directory)
    shutil.copytree(tap.ROOT / "rules", root / "rules")
    tap.equal(regen(root, b"").returncode, 0, "the real rules are accepted")
    clean = outputs(root)
    tap.ok(clean == outputs(tap.ROOT), "generated/ is what the rules give")

    for case in WRONG:
        check_wrong(root, *case)
    deep = regen(root, b"def x = " + b"(" * 100000 + b"1")
    tap.contains(deep.stderr, "nested too deeply", "deep brackets are refused")
    long = regen(root, b"def x = 1" + b" + 1" * 100000)
    tap.contains(long.stderr, "nests more than", "a very long expression is refused")
    utf16 = regen(root, NEW_OP.encode("utf-16"))
    tap.contains(utf16.stderr, "UTF-8", "UTF-16 is refused by name")
    tap.ok(outputs(root) == clean, "no failure changed generated/")

    regen(root, NEW_OP.encode() + b"\n")
    extended = outputs(root)
    tap.contains(extended["selector.c"].decode(), "/* rule twice(a) => shl(a, 1) */",
                 "a new rule is quoted beside its code")
    for name, data in [("no last newline", NEW_OP.encode()),
                       ("CRLF", NEW_OP.replace("\n", "\r\n").encode()),
                       ("a byte order mark", NEW_OP.encode("utf-8-sig")),
                       ("Latin-1 in a comment", NEW_OP.encode("latin-1")),
                       ("tabs", NEW_OP.replace(" => ", "\t=>\t").encode())]:
        tap.ok(regen(root, data).returncode == 0 and outputs(root) == extended,
               f"a file with {name} gives the same output")

    regen(root, b"type Count = i8 | i32\nop both(a: Narrow, n: Count): bool = a == 0 and n == 0\n"
                b"rule both(a, n) => cmp.eq(a, 0) and cmp.eq(n, 0)")
    tree = outputs(root)["selector.c"].decode().split("select_op_both(")[1]
    tap.equal(re.findall(r"args\[1\]->type == IR_(\w+)", tree), ["I8", "I32"] * 3,
              "the selector tells apart all the types of an op with two type variables")

    (root / "rules/select/zz.rules").unlink()
    stale = tap.run(tap.BUILD / "rulec", "verify", "--no-proofs", "--root", root)
    tap.ok(stale.returncode == 1 and "generated/selector.c: error: it is stale" in stale.stderr,
           "verify names a stale file", stale.stderr)

tap.done()
