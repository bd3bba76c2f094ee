#!/usr/bin/python3
"""The commands `cruller compile` and `cruller dis`."""
import json
import resource

import tap
from compiling import SCRATCH, build, cruller

SOURCE = """// Scales, or clears.
kernel void scale(global float *p, float a) {
    p[get_global_id(0)] *= a;
}
kernel void clear(global int *p) {
    p[get_global_id(0)] = 0;
}
"""


def fails(result, status, cause, name):
    tap.ok(result.returncode == status and cause in result.stderr, name, result)


def instructions(listing):
    return [line for line in listing.splitlines() if line.strip() and not line.startswith("//")]


def binary_of(source, *arguments):
    build(source, "", "-o", "made.bin", *arguments).check_returncode()
    return (SCRATCH / "made.bin").read_bytes()


binary = binary_of(SOURCE)
build(SOURCE)
tap.equal((SCRATCH / "k.bin").read_bytes(), binary, "the default output is FILE.bin, and repeats")
tap.equal(binary_of(SOURCE, "-d", "0x1912"), binary, "a PCI id names a part")
for name, variant in [("CRLF", SOURCE.replace("\n", "\r\n")),
                      ("a byte order mark", "\ufeff" + SOURCE),
                      ("no last newline", SOURCE.rstrip()), ("accents", "// café\n" + SOURCE),
                      ("Latin-1 accents", ("// café\n" + SOURCE).encode("latin-1"))]:
    tap.equal(binary_of(variant), binary, f"{name} changes nothing")
fails(build("", "", "--emit=asm"), 0, "has no kernel", "an empty file is pointed out")
fails(build(SOURCE.encode("utf-16")), 1, "UTF-16", "UTF-16 is named")

for kind, part in ("llvm", "fmul float"), ("ir", "fmul"), ("sel", "mul"), ("asm", "EOT"):
    tap.contains(build(SOURCE, "", f"--emit={kind}").stdout, part, f"--emit={kind}")
explanation = build(SOURCE, "", "--explain").stdout
tap.contains(explanation, "p[get_global_id(0)] *= a;", "--explain quotes the source")
tap.contains(explanation, ".rules:", "and names the rules")

stats = [json.loads(line) for line in build(SOURCE, "", "--stats").stdout.splitlines()]
tap.equal([kernel["name"] for kernel in stats], ["scale", "clear"], "--stats has a line a kernel")
tap.equal(list(stats[0]), ["name", "simd", "instructions", "sends", "spill_bytes"], "with its keys")
odd_name = build("kernel void café() {}", "", "--stats")
tap.equal(json.loads(odd_name.stdout)["name"], "café", "a name stays text in JSON")

assembly = instructions(build(SOURCE, "", "--emit=asm", "--kernel", "scale").stdout)
tap.equal(len([line for line in assembly if not line.endswith(":")]), stats[0]["instructions"],
          "the count is the listing's")
tap.equal(instructions(cruller("dis", "k.bin", "--kernel", "scale").stdout), assembly,
          "dis lists a binary")
build(SOURCE, "", "--emit=raw", "--kernel", "scale", "-o", "scale.raw")
tap.equal(instructions(cruller("dis", "scale.raw", "--raw", "-d", "skl").stdout), assembly,
          "and raw code")
tap.contains(cruller("dis", "k.bin").stdout, "Skylake (Gen9)", "and names the part")
piped = cruller("compile", "-", "--emit=asm", "--kernel=scale", input=SOURCE)
tap.equal(instructions(piped.stdout), assembly, "the source may be standard input")

odd_file = SCRATCH / '1 é"*.cl'
odd_file.write_text(SOURCE)
array = cruller("compile", odd_file.name, "--emit=c").stdout
(SCRATCH / "array.c").write_text(array + """#include <stdio.h>
int main(void) { fwrite(program_1______binary, 1, sizeof program_1______binary, stdout); }""")
tap.run("sh", "-c", "cc array.c -o array && ./array > array.bin", cwd=SCRATCH, check=True)
tap.equal((SCRATCH / "array.bin").read_bytes(), binary, "--emit=c is that binary, for any name")

before = sorted(SCRATCH.iterdir())
fails(build("kernel void", "", "-o", "k.bin"), 1, "error", "a build fails")
(SCRATCH / "k.cl").write_text(SOURCE)
fails(cruller("compile", "k.cl", "-d", "bdw", "-o", "k.bin",
              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))),
      1, "cannot write k.bin", "a write fails")
tap.equal(((SCRATCH / "k.bin").read_bytes(), sorted(SCRATCH.iterdir())), (binary, before),
          "both leave the old file whole, and no other")

for arguments, status, cause in [
    ("compile k.cl -o k.cl", 1, "would replace the source"),
    ("compile k.cl -o /dev/full", 1, "No space left"),
    ("compile absent.cl", 1, "cannot read absent.cl"),
    ("compile .", 1, "Is a directory"),
    ("compile k.cl --kernel other", 1, "no kernel called 'other'"),
    ("compile k.cl --emit=raw", 1, "choose one with --kernel"),
    ("compile k.cl --emit=elf", 2, "unknown kind 'elf'"),
    ("compile k.cl -d 0x1234", 2, "unknown part '0x1234'"),
    ("compile k.cl --fast", 2, "unknown option '--fast'"),
    ("compile k.cl -o", 2, "needs a value"),
    ("compile", 2, "one source file"),
    ("dis k.cl", 1, "not a Cruller program binary"),
    ("dis k.bin -d bxt", 1, "another part"),
    ("dis k.cl --raw", 1, "not an instruction"),
    ("link", 2, "unknown command 'link'"),
]:
    fails(cruller(*arguments.split()), status, cause, f"cruller {arguments}")
for command in [], ["compile"], ["dis"]:
    tap.contains(cruller(*command, "--help").stdout, "Usage: cruller", f"{command} --help")
tap.done()
