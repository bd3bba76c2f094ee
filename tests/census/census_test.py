#!/usr/bin/python3
"""A sample of `make census`: each form that Cruller emits has a witness or a citation.
tests/prover/rules_run_test.py checks the same of the code of each rule."""
import itertools
import re

import compilers
import corpus
import tap
import witnesses
from backing import Backing, expect_backed
from forms import facts_of, forms_of, kinds_of

# Forms that Cruller has emitted wrongly, or that sources speak against.
UNBACKED = {
    "skl": ["add q d -d", "add q q -d", "cbit ud w", "fbl ud w", "mul q d w", "add q q b",
            "mov q ub", "math.idiv d d d", "cmp.lt d ud -ud", "add.sat d ud d", "add.sat.eq f f f",
            "add.lt d -ud d", "shr ud w ud", "mul.sat d d d", "asr ud ud ud",
            "math(8) 4<1> 4<2>", "ternary(8) 4<1> 4imm"],
    "bxt": ["alu(8) 8<1> 4<1>"],
    "icl": ["add q q q", "mul d d d", "rol ud uw uw", "mad d d d d", "else.b", "add f f hf"],
    "hsw": ["f32to16 uw f", "add q q q", "add hf hf hf", "math(8) 4<1> 4<2>"],
}

LISTING = """// kernel k
(W&~f0.1)     cmp (1|M0) (lt)f0.1       null<1>:f         -(abs)r2.3<0;1,0>:f 0x3F800000:f {Switch}
L16:
              add (16|M16)              (sat)r4.1<2>:w    r6.2<32;8,4>:ub     -7:w {Compacted}
              shl (8|M0)                r8.0<1>:q         r9.0<8;8,1>:d       31:w
              shl (8|M0)                r8.0<1>:q         r9.0<8;8,1>:d       0x20:uw
              while (16|M0)             L16
"""
FACTS = {"cmp.lt.unless f -|f| f", "alu(1) 4null 4<0>", "alu(1) 4null 4imm", "add.sat w ub w",
         "alu(16) 2<2>+ 1<4>+", "alu(16) 2<2>+ 2imm", "shl q d few", "shl q d uw",
         "alu(8) 8<1> 4<1>", "alu(8) 8<1> 2imm", "while"}

tap.equal(set().union(*map(facts_of, forms_of(LISTING))), FACTS, "a listing is read")
tap.equal(kinds_of(forms_of(LISTING)),
          {"cmp", "cmp:f", "add", "add:d", "shl", "shl:d", "shl:q", "while"},
          "and so are its types")
tags = {tag for path in (tap.ROOT / "rules/targets").glob("*.rules")
        for tag in re.findall(r'code_tag = "(\w+)"', path.read_text())}
tap.ok(len(tags) == len(compilers.PARTS), "the census has a part for each code tag",
       "Add the new one to PARTS in tests/census/compilers.py, and run `make census`.")

seen = witnesses.read()
for part, facts in UNBACKED.items():
    backing = Backing(part, seen)
    tap.equal([fact for fact in facts if backing.chain(fact) is not None], [],
              f"on {part}, nothing backs a doubtful form")

provoking = corpus.provoking()
for number, (part, width) in enumerate(zip(compilers.PARTS, itertools.cycle(compilers.WIDTHS))):
    programs = corpus.own_kernels() + corpus.random_kernels(10) + provoking[number::len(tags)]
    forms = compilers.of_cruller(part, programs, width)
    expect_backed(part, forms)
    compilers.expect_in_selftest(part, forms)
tap.done()
