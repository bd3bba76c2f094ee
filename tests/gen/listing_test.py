#!/usr/bin/python3
"""What the code generator shows of its work, and that its optimisations happen."""
import re
import tempfile
from pathlib import Path

import harness
import sources
import tap


def listing(kernel, kind, part="skl", width=16):
    result = harness.cruller_compile(kernel, f"--emit={kind}", "-d", part,
                                     env=harness.settings(width))
    return result.stdout + result.stderr


def count(pattern, text):
    return len(re.findall(pattern, text))


def kernel(parameters, body):
    return f"kernel void k({parameters}) {{\n    size_t i = get_global_id(0);\n{body}\n}}\n"


SCALE = kernel("global float *x, float a", "    x[i] = native_sqrt(x[i]) * a + 2.5f;")

tap.contains(listing(SCALE, "sel"), "math.sqrt", "the selection has the rules' names")
tap.contains(listing(SCALE, "asm"), "math.sqt", "the assembly has iga64's names")

explained = harness.cruller_compile(SCALE, "--explain").stdout
line = explained.partition("3: x[i] = native_sqrt")[2]
found = re.search(r"^ +(rules/\S+):(\d+): .*\n +.*math\.sqt", line, re.M)
if tap.ok(found, "an explanation ties a source line to a rule and its instruction", explained):
    tap.contains((tap.ROOT / found[1]).read_text().splitlines()[int(found[2]) - 1], "=>",
                 "a rule stands at that place")
    with tempfile.TemporaryDirectory() as directory:
        log = Path(directory, "log")
        log.write_text("earlier\n")
        harness.statistics(SCALE, env={"CRULLER_RULE_LOG": str(log)})
        tap.ok({"earlier", f"{found[1]}:{found[2]}"} <= set(log.read_text().splitlines()),
               "the rule is appended to the log", log.read_text())

tap.contains(harness.statistics(SCALE, env={"CRULLER_SIMD": "12"}).get("error", ""),
             "CRULLER_SIMD must be", "a width that does not exist is refused")

# Each: a kernel, and how often patterns occur in its SIMD16 assembly.
OPTIMISATIONS = {
    "a constant of mad comes with the payload": (SCALE, {r"\bmad ": 1, r"\bmov \((1|16)\|": 0}),
    "a row is multiplied as a word": (
        kernel("global int *x, int pitch", "x[i + 4 * get_global_id(1) * pitch] = 1;"),
        {r"mul \(16.*:uw": 1, r"mul \(16": 1}),
    "negation and absolute value are modifiers": (
        kernel("global float *x, global float *y", "x[i] = -fabs(x[i]) * y[i];"),
        {r"\(abs\)": 1, r"\bmov \(16": 0}),
    "saturation joins the instruction before it": (
        kernel("global float *x, float a", "x[i] = clamp(x[i] * a, 0.0f, 1.0f);"),
        {r"mul .*\(sat\)": 1, r"\bmov \(16": 0}),
    "a comparison stays near its use, so that no flag is saved": (
        kernel("global int8 *x, int a", "x[i] = x[i] > a ? x[i + 9] : x[i] * 3;"),
        {r"\bcmp": 8, r"\bmov \(1\|": 0}),
    "two comparisons need no logic between them": (
        kernel("global int *x, int a, int b", "if (x[i] < a & x[i + 9] < b) x[i] = 0;"),
        {r"\(~?f\d\.\d\) +cmp": 1, r"\band \(1\|": 0}),
    "a vector is stored from where it was loaded": (
        kernel("global float4 *x, global float4 *y", "x[i] = y[i];"), {r"\bmov \(16": 0}),
    "a loop carries its values without copies, and ends in one branch": (
        kernel("global uint *x", "uint a = x[i], b = x[i + 9];\n"
               "do { a = a * 3 + b; b >>= 1; } while (a & b); x[i] = a;"),
        {r"\bmov \(16": 0, r"\bwhile": 1, r"\bbreak": 0, r"\bcmp": 0}),
    "a loop that tests the old value of its counter needs no copy of it": (
        kernel("global int *x", "int k = x[i], end = x[i + 9];\n"
               "_Pragma(\"nounroll\") do x[k] = k; while (k++ < end);"), {r"\bmov \(16": 0}),
    "a uniform branch is a jump, and a uniform load one lane": (
        kernel("global int *x, global int *y", "if (y[0]) x[i] = 1;"),
        {r"\bjmpi": 1, r"\bif ": 0, r"send \(1\|M0\) +r": 1}),
}
for name, (source, counts) in OPTIMISATIONS.items():
    assembly = listing(source, "asm")
    tap.ok({pattern: count(pattern, assembly) for pattern in counts} == counts, name, assembly)

# Each: two values on the same operands, a part, and the instructions that make both at SIMD8.
for both, part, counts in [
    ("a / b ^ a % b", "hsw", {"math.idiv": 1, "math.i(qot|rem)": 0}),
    ("a / b ^ a % b", "skl", {"math.iqot": 1, "math.i(div|rem)": 0}),
    ("mul_hi(a, b) ^ b * a", "hsw", {r"\bmach": 1, r"\bmul \(8": 1}),
]:
    source = kernel("global int *x", f"int a = x[i], b = x[i + 9]; x[i] = {both};")
    assembly = listing(source, "asm", part, 8)
    tap.ok({pattern: count(pattern, assembly) for pattern in counts} == counts,
           f"{part}: one rule makes both parts of {both}", assembly)

# The comparison stays before the branches, where it frees two values, and is read only inside them.
SKIPPED_FLAG = kernel("global float *x, float a", """
    bool differ = islessgreater(x[i], x[i + 1]);
    x[i + 2] = 0;
    if (x[i + 3] > 0) { if (x[i + 4] > 0) x[i + 9] = differ ? 3 : a; x[i + 10] = 1; }""")
# At SIMD32 its logic writes both words of a flag register, and a jump reads one.
HALF_READ_FLAG = kernel("global int *x, int a, int b, float c",
                        "if ((a < b) != (c > 1)) x[i] = x[x[i]];")
for part, source, width, reads in [("hsw", SKIPPED_FLAG, 16, 0), ("bdw", SKIPPED_FLAG, 16, 1),
                                   ("skl", SKIPPED_FLAG, 16, 1), ("skl", HALF_READ_FLAG, 16, 0),
                                   ("skl", HALF_READ_FLAG, 32, 1)]:
    ending = listing(source, "asm", part, width)
    tap.equal(count(r"mov \(1\|M0\) +null\S* +f\d.*\n.*EOT", ending), reads,
              f"{part}, SIMD{width}: reads of a flag that may be unread when the thread ends")

BARRIER = kernel("global int *x", "x[i] = 1; barrier(CLK_GLOBAL_MEM_FENCE); x[i + 1] += 2;")
for part, clears in [("bdw", 0), ("skl", 1)]:
    tap.equal(count(r"mov .* n0\.0.*Switch", listing(BARRIER, "asm", part)), clears,
              f"{part}: moves that clear n0 before a barrier")

TRAILING_ZEROS = "int __cruller_cttz(int);\n" + kernel("global int *x, ushort a",
                                                       "x[i] = __cruller_cttz(a);")
tap.equal(re.findall(r"\bfbl .*>:(\w+)", listing(TRAILING_ZEROS, "asm")), ["ud"],
          "a word that may be 0 is widened for fbl")

FENCED = "local int t[64]; t[i] = x[i]; barrier(%s); x[i] = t[i ^ 1];"
for part, flags, surfaces in [("skl", "CLK_LOCAL_MEM_FENCE", []),
                              ("icl", "CLK_LOCAL_MEM_FENCE", ["FE"]),
                              ("icl", "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE", ["00", "FE"])]:
    code = listing(kernel("global int *x", FENCED % flags), "asm", part)
    tap.equal(re.findall(r"0xA 0x219E0(\w\w)", code), surfaces, f"{part}: the fences of {flags}")

code = listing(kernel("global uint *x", "x[i] = rotate(x[i], x[i + 1]);"), "asm", "icl")
tap.equal((count(r"\brol ", code), count(r"\bshr ", code)), (1, 0), "Gen11 rotates at once")

for values, width in [(4, 32), (36, 16), (64, 8)]:
    figures = harness.statistics(harness.KERNEL % sources.crowded(values))
    tap.equal((figures.get("simd"), figures.get("spill_bytes")), (width, 0),
              f"{values} live values run at SIMD{width}, without spills")

tap.equal(harness.statistics(harness.KERNEL % sources.crowded(64), "jsl").get("simd"), 8,
          "Gen11 has SIMD8 too, though a few of its devices have small subslices")

NESTED = sources.item("""
    uint x = in[id];
    while (x % 3)
        do x += in[x & 255]; while (x % 5);
    return x;""")
tap.equal(harness.statistics(harness.KERNEL % NESTED).get("simd"), 16,
          "a divergent loop in another runs at SIMD16")

for size, width in [(8, 8), (48, 16), (64, 32)]:
    figures = harness.statistics(f"__attribute__((reqd_work_group_size({size}, 1, 1)))\n{SCALE}")
    tap.equal(figures.get("simd"), width, f"groups of {size} run at SIMD{width}")

tap.done()
