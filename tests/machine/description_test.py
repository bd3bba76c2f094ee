#!/usr/bin/python3
"""A wrong machine description is refused at its place, and a right one reaches the generated C."""
import shutil
import tempfile
from pathlib import Path

import tap

# Text for a new file, with @ before the place that is blamed and $ before the other place if there
# is one there, and part of the message.
ADDED = [
    ("@taget tgl", "no declaration begins with `taget`"),
    ('target tgl from @cnl "Tiger Lake"', "no target `cnl`"),
    ('target @tgl from skl "Tiger Lake"', "has no `device`"),
    ("target @tgl { has sends }", "a new one needs a title"),
    ("target skl { has @warp }", "no feature `warp`"),
    ("target skl { @regsters = 1 }", "no fact `regsters`"),
    ('target skl { registers = @"many" }', "expected a whole number"),
    ('target cfl { device gt2 "A" $0x1 @0x1 }', "two devices have this PCI id"),
    ('target cfl { device @gt9 "A" 0x1 }', "no row `gt9`"),
    ("feature $warp\nfeature @warp", "declared twice"),
    ("enum e { $a = 1; @b = 1 }", "two members have this value"),
    ("table t {\n name | code\n a | $1\n b | @1\n}\nexport t", "have the same code on ivb"),
    ('table t {\n name | x\n a | $1\n b | @"1"\n}\nexport t', "of another kind"),
    ("export @nothing", "no table `nothing`"),
    ("layout l { dwords 1; $field a 7:0; @field b 8:7 }", "`b` overlaps `a` in `l` on ivb"),
    ("layout l { dwords 1; $field a 7:0; on bxt { @field b 0:0 } }", "in `l` on bxt"),
    ("layout l { dwords 1; @field a 1 7:0 }", "past the 1 dwords"),
    ("layout l { dwords 1; field a @0:7 }", "from the highest to the lowest"),
    ("layout l { dwords 1; field @int 7:0 }", "a name in C"),
    ("layout l { dwords 1; fixed a 1:0 = @4 }", "does not fit the 2 bits"),
    ("layout @l { dwords 1; $fixed a 1:0 }", "gives `a` no value"),
    ("layout l { dwords 1; drop @a }", "no field `a`"),
    ("layout l { include @l }", "includes itself"),
    ("layout l { dwords 1; on @tgl {} }", "neither a target nor a feature"),
    ("layout $l { family f; dwords 1; fixed a 3:0 = 1 }\n"
     "layout @m { family f; dwords 1; fixed a 1:0 = 1 }", "no fixed field tells `m` from `l`"),
    ("define t = @lane", "`lane` is not declared; did you mean `lanes`?"),
    ("define t = @t", "defined by itself"),
    ("define t = lanes + @saturate", "expected a number, but this is a truth value"),
    ("define t = dst.type == @grf", "`type` has no member `grf`"),
    ("define t = @dst.size", "has no `size`"),
    ("define t = @src[3].reg", "has 3 elements"),
    ("define t = @is_scalar(dst, 1)", "takes 1 argument, not 2"),
    ("define t(@target: number) = target", "already in use"),
    ("record @a { member x: a }", "holds itself"),
    ("define t = @lanes / 0", "divides by zero"),
    ("define t = @contract", "only a rule can depend on `contract`"),
    ("op x(a: i32): i32 = if @computes then a else a", "speaks of a decoded instruction"),
    ("op x(a: i32): i32 = a + @timestamp_hz", "a meaning is the same everywhere"),
    ("@part idle {}", "nothing uses this part"),
]

# A file, text in it, what replaces that, and part of the message.
CHANGED = [
    ("encoding", "field saturate 31:31", "field saturate 30:30", "earlier field at bit 30"),
    ("encoding", "field no_mask 34:34", "field no_mask 33:33", "at bit 33 on bdw"),
    ("encoding", "map first_lane =", "map first_line =", "has no field `first_line`"),
    ("encoding", "hf = 10", "hf = 9", "has this code twice on bdw"),
    ("encoding", "case 0 message.", "case 3 message.", "an earlier branch takes"),
    ("encoding", "condition via condition", "condition", "needs `via`"),
    ("compaction", "0x04000 0x04001", "0x04000 0x04000", "has this value twice"),
    ("opcodes", "| 66 ", "| 65 ", "`avg` and `mul` have the same code"),
    ("syntax", "print o.file.prefix", "print o", "can be printed"),
    ("restrictions", "if bdw and opcode == csel", "if sends and not bdw", "can break this"),
    ("restrictions", "is `illegal`\"", "cannot saturate\"", "two restrictions have this sentence"),
]

NEW_PART = """feature warp "Goes faster"
target tgl from skl "Tiger Lake" { has warp; device gt2 "Iris Plus Graphics" 0x9a49 }

# One language: a term calls a def, and a meaning and a guard call terms and read the description.
def lowest_bit(x) = x & -x
define first_channel = clamp(popcount(lowest_bit(dst.channels) - 1), 0, 3)
define writes_dword = dst.type in Dword
publish first_channel; publish writes_dword
define words_in(t: type) = t.bytes / 2
op twice(a: i32): i32 = a * ud(words_in(type.ud)) + compact_bytes - 8
rule twice(a) if timestamp_hz > 12000000 and is_dword(d) => shl(a, 1)
rule twice(a) if timestamp_hz <= 12000000 and opcode.add.saturates => add(a, a)
"""


def regen(root):
    return tap.run(tap.BUILD / "rulec", "regen", "--no-proofs", "--root", root)


def place_of(marked, mark):
    before = marked[:marked.index(mark)].replace("@", "").replace("$", "").split("\n")
    return f"rules/zz.rules:{len(before)}:{len(before[-1]) + 1}"


def check_added(root, marked, message):
    (root / "rules/zz.rules").write_text(marked.replace("@", "").replace("$", ""))
    result = regen(root)
    wanted = [message, f"{place_of(marked, '@')}: error: "]
    if "$" in marked:
        wanted.append(f"{place_of(marked, '$')}: note: ")
    tap.ok(result.returncode == 1 and all(part in result.stderr for part in wanted),
           f"refused: {message}", f"wanted {wanted} in:\n{result.stderr}")
    (root / "rules/zz.rules").unlink()


def check_changed(root, name, old, new, message):
    path = next(root.glob(f"rules/*/{name}.rules"))
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    result = regen(root)
    wanted = [message, f"{path.relative_to(root)}:"]
    tap.ok(result.returncode == 1 and all(part in result.stderr for part in wanted),
           f"refused: {message}", result.stderr)
    path.write_text(text)


with tempfile.TemporaryDirectory() as directory:
    root = Path(directory)
    shutil.copytree(tap.ROOT / "rules", root / "rules")
    for case in ADDED:
        check_added(root, *case)
    for case in CHANGED:
        check_changed(root, *case)
    tap.ok(not (root / "generated").exists(), "no failure wrote anything")

    (root / "rules/zz.rules").write_text(NEW_PART)
    result = regen(root)
    tap.ok(result.returncode == 0, "two lines add a part", result.stderr)
    rows = [line for line in (root / "generated/reference.md").read_text().splitlines()
            if "`twice(a) if" in line]
    tap.equal([("ivb" in row, "skl" in row) for row in rows], [(True, False), (False, True)],
              "a guard reads a fact of each target")
    (root / "probe.c").write_text("""#include "generated/isa.h"
        int main(void) {
            const GenTarget *tgl = gen_target_by_part("0x9a49");
            GenInst inst = {.opcode = GEN_OPCODE_JOIN, .lanes = 8};
            GenInst write = {.dst = {.type = GEN_TYPE_D, .channels = 12}};
            GenInst narrow = {.dst = {.type = GEN_TYPE_W}};
            if (gen_first_channel(&write) != 2 || gen_first_channel(&narrow) != 3 ||
                !gen_writes_dword(&write) || gen_writes_dword(&narrow))
                return 1;
            return !tgl->has_warp || !tgl->has_sends || gen_validate(tgl, &inst, NULL);
        }""")
    sources = [f"generated/{name}.c"
               for name in ["targets", "tables", "validator", "encoder", "compaction", "isa"]]
    result = tap.run("cc", "-I.", "probe.c", *sources, "-o", "probe", cwd=root)
    tap.ok(result.returncode == 0 and tap.run(root / "probe").returncode == 0,
           "it inherits features and encoding, and its terms compute by defs", result.stderr)
tap.done()
