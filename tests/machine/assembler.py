"""Holds the generated codec against Intel's assembler, iga64, in both directions."""
import itertools
import re
import struct
import subprocess
import tempfile
from pathlib import Path

import tap

NOP = struct.pack("<4I", 0x7e, 0, 0, 0)
COMPACT_MOV = struct.pack("<2I", 0x20004b01, 0x00020207)

# Legal instructions that iga64 refuses or changes. Mesa emits a saturating frc, and on Gen7.5 math
# with source modifiers. Its Gen7.5 mode also loses a first lane of 4 and has no dim.
UNSPEAKABLE = r"frc .*\(sat\)"
UNSPEAKABLE_ON_HSW = r"math\S* .* (-|\(abs\))|\|M(4|12|20|28)\)|\bdim\b|\bbr[cd]\b"

OCLOC_NAMES = {"icl": "icllp"}

_scratch = tempfile.TemporaryDirectory(prefix="cruller-")
SCRATCH = Path(_scratch.name)


class Mismatch(Exception):
    pass


def output_of(*command):
    result = subprocess.run([str(word) for word in command], capture_output=True)
    if result.returncode:
        raise Mismatch((result.stderr + result.stdout)[:2000].decode(errors="replace"))
    return result.stdout


def stored(data):
    (SCRATCH / "input").write_bytes(data)
    return SCRATCH / "input"


def codec(action, part, code=None):
    files = [] if code is None else [stored(code)]
    return output_of(tap.BUILD / "tests/machine/codec_tool", action, part, *files)


def listing(part, code):
    return codec("list", part, code).decode()


def iga(part, data, *options):
    platform = codec("platform", part).decode()
    output_of("iga64", f"-p={platform}", *options, stored(data), "-o", SCRATCH / "output")
    return (SCRATCH / "output").read_bytes()


def assemble(part, text):
    return iga(part, text.encode(), "-a", "-Xno-autocompact")


def disassemble(part, code):
    return iga(part, code, "-d", "-Xprint-hex-floats").decode()


def lines_of(text):
    return [line for line in text.splitlines() if line and not line.endswith(":")]


def size_of(line):
    return 8 if "Compacted" in line else 16


def offsets_of(lines):
    return [0, *itertools.accumulate(map(size_of, lines))]


def expanded(text):
    return re.sub(r"\{Compacted\}|Compacted,|,Compacted", "", text)


def meaning(text):
    """The instructions of our listing, whatever their sizes: labels count instructions."""
    lines = lines_of(text)
    index = {str(offset): i for i, offset in enumerate(offsets_of(lines))}
    return [re.sub(r"\bL(\d+)", lambda label: f"#{index.get(label[1])}", expanded(line)).split()
            for line in lines]


def expect_same(what, ours, theirs):
    for our, their in itertools.zip_longest(meaning(ours), meaning(theirs), fillvalue=["nothing"]):
        if our != their:
            raise Mismatch(f"{what}:\n  {' '.join(our)}\nbecame\n  {' '.join(their)}")


def is_unspeakable(part, line):
    return re.search(UNSPEAKABLE, line) or part == "hsw" and re.search(UNSPEAKABLE_ON_HSW, line)


def round_trip(part, code):
    """Returns how many instructions iga64 agrees on, or raises Mismatch."""
    lines = lines_of(listing(part, code))
    code = b"".join({8: COMPACT_MOV, 16: NOP}[size_of(line)] if is_unspeakable(part, line)
                    else code[offset:offset + size_of(line)]
                    for line, offset in zip(lines, offsets_of(lines)))
    ours = listing(part, code)
    expect_same("iga64 assembles our listing otherwise", ours, listing(part, assemble(part, ours)))
    theirs = assemble(part, expanded(disassemble(part, code)))
    expect_same("iga64 reads our bytes otherwise", ours, listing(part, theirs))
    return len(lines)


def compile_with_cruller(part, path, options=""):
    """The code of all kernels, end to end: what iga64 makes of their listings. From Gen8 on, that
    must be the very bytes of the program binary."""
    binary = SCRATCH / "program"
    cruller = tap.BUILD / "cruller"
    output_of(cruller, "compile", path, "-d", part, "--options", options, "-o", binary)
    kernels = re.split(r"(?m)^// .*\n", output_of(cruller, "dis", binary).decode())[1:]
    text = "".join(re.sub(r"\bL(?=\d)", f"K{i}_", kernel) for i, kernel in enumerate(kernels))
    if part == "hsw":
        text = re.sub(r"(?m)^.*math.*$", lambda line: re.sub(r"-|\(abs\)", "", line[0]), text)
        return codec("recode", part, assemble(part, text))
    code, program = assemble(part, text), binary.read_bytes()
    bounds = [0, *itertools.accumulate(offsets_of(lines_of(kernel))[-1] for kernel in kernels)]
    for kernel, (start, end) in zip(kernels, itertools.pairwise(bounds)):
        if code[start:end] not in program:
            expect_same("iga64 assembles our kernel otherwise", kernel,
                        listing(part, code[start:end]))
            raise Mismatch(f"iga64 gives other bytes for:\n{kernel[:2000]}")
    return code


def sections_of(elf):
    table, = struct.unpack_from("<Q", elf, 0x28)
    size, count, names = struct.unpack_from("<3H", elf, 0x3a)
    headers = [struct.unpack_from("<I20xQQ", elf, table + size * i) for i in range(count)]
    return {elf[headers[names][1] + name:].split(b"\0", 1)[0].decode(): elf[start:start + length]
            for name, start, length in headers}


def without_padding(code):
    """Padding is zeros, and the last instruction, which sends or returns, is not compact."""
    end = 0
    while any(code[end:end + 8]):
        end += 8 if code[end + 3] & 0x20 else 16
    return code[:end]


def compile_with_ocloc(part, path, options=""):
    """The code of all kernels, end to end."""
    output_of("ocloc", "compile", "-q", "-file", path, "-device", OCLOC_NAMES.get(part, part),
              "--format", "zebin", "-out_dir", SCRATCH, "-output", "peer", "-output_no_suffix",
              "-options", options)
    return b"".join(without_padding(code)
                    for name, code in sections_of((SCRATCH / "peer").read_bytes()).items()
                    if name.startswith(".text.") and "Symbol_Table" not in name)


def expect_valid(part, code):
    """Returns the listing of Intel's code, or raises Mismatch if a restriction is too strict."""
    text = listing(part, code)
    faults = tap.run(tap.BUILD / "tests/machine/codec_tool", "check", part, stored(code)).stdout
    for fault in faults.splitlines():
        # Intel's compiler looks for this hazard only within a block.
        if not ("must not be followed" in fault and f"\nL{fault.split(':')[0]}:" in text):
            raise Mismatch(f"the validator refuses Intel's instruction at {fault}")
    return text


def accept_peer(part, code):
    """Intel's code is valid, and the encoder gives what it means."""
    text = expect_valid(part, code)
    again = codec("recode", part, code)
    expect_same("the encoder changes Intel's instruction", text, listing(part, again))
    return round_trip(part, again)


def report(name, action):
    """One TAP line for an action that returns a count of instructions."""
    try:
        count = action()
        tap.ok(count > 0, f"{name}: {count} instructions")
    except Mismatch as mismatch:
        tap.ok(False, name, mismatch)
