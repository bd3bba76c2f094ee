"""Reduces a listing to the forms of its instructions, and a form to facts that need a witness.

A form is an operation, which says what a lane computes, and a layout of its operands:

    add.sat d -d uw              the opcode and its controls, then the type of each operand
    add(16) 4<1> 4<0> 2<2>+      the lanes, then each operand's bytes and its stride in elements

The destination comes first. `|f|` is an absolute value and `~d` a complement. `.if` and `.unless`
mark a predicate beside a conditional modifier. `few` is an immediate count below the bits of what
it shifts. The stride 0 is a scalar, and `+` an operand in the upper part of its stride. An operand
that is in no general register has the name of its file in place of a stride.

The facts are the operation, and a placement for each source: `alu(16) 4<1> 2<2>+`. The rules for
regions hold each source against the destination, and single out only the opcodes that `unit_of`
names (Ivy Bridge's manual, volume 4 part 3, section 3.3.9; Mesa's brw_eu_validate.c).
"""
import collections
import re

Form = collections.namedtuple("Form", "operation layout")

BYTES = {"b": 1, "ub": 1, "w": 2, "uw": 2, "hf": 2, "v": 2, "uv": 2,
         "d": 4, "ud": 4, "f": 4, "vf": 4, "q": 8, "uq": 8, "df": 8}
SHIFTS = ("shl", "shr", "asr")
INSTRUCTION = re.compile(r"(?:\((?P<mask>\S+)\))? *(?P<opcode>[a-z][\w.]*)"
                         r"(?: \((?P<lanes>\d+)\|M\d+\))?(?: \((?P<condition>\w+)\)f\S+)?"
                         r"(?P<operands>[^{]*)(?P<options>.*)")
OPERAND = re.compile(r"(?:\(sat\))?(?P<sign>[-~])?(?P<absolute>\(abs\))?"
                     r"(?P<file>[a-z]+|r\[.*\])\d*(?:\.(?P<element>\d+)|\.\w*mme\d?)?"
                     r"(?:<(?P<region>.*)>)?(?P<channels>\.[xyzw]*)?:(?P<type>\w+)")
# The numbers of registers, lanes and labels, and large values. Without them few lines differ.
INCIDENTAL = re.compile(r"(?<=[-~ )]r)\d+|(?<=\|M)\d+|(?<= L)\d+|(?<= )(?:0x\w{3,}|-?\d{3,})(?=:)")


def stride_of(region, lanes):
    """In elements; `rows` if they are not evenly spaced."""
    numbers = [int(number) for number in re.split("[;,]", region or "1")]
    if lanes == 1:
        return 0
    if len(numbers) < 3:
        return numbers[-1]
    vertical, width, horizontal = numbers
    if width == 1:
        return vertical
    return horizontal if width == lanes or vertical == width * horizontal else "rows"


def describe(text, lanes):
    """An operand's words in the operation and in the layout."""
    parts, kind = OPERAND.fullmatch(text), text.split(":")[1]
    if not parts:
        return kind, f"{BYTES[kind]}imm"
    if parts["channels"]:
        place = "align16"
    elif parts["file"] != "r":
        place = "indirect" if "[" in parts["file"] else parts["file"]
    else:
        stride = stride_of(parts["region"], lanes)
        is_upper = stride not in (0, "rows") and int(parts["element"] or 0) % stride
        place = f"<{stride}>{'+' if is_upper else ''}"
    value = f"|{kind}|" if parts["absolute"] else kind
    return (parts["sign"] or "") + value, f"{BYTES[kind]}{place}"


def controls_of(parts):
    controls = ["sat"] * ("(sat)" in parts["operands"]) + ["acc"] * ("AccWrEn" in parts["options"])
    if parts["condition"]:
        controls.append(parts["condition"])
        if "f" in (parts["mask"] or ""):
            controls.append("unless" if "~" in parts["mask"] else "if")
    return controls


def shifts_by_few(shifted, count):
    return count[0].isdigit() and int(count.split(":")[0], 0) < 8 * BYTES[shifted.split(":")[1]]


def form_of(line):
    """A message or a branch has only its opcode."""
    parts = INSTRUCTION.match(line)
    opcode, operands = parts["opcode"], parts["operands"].split()
    if opcode.startswith("send") or len(operands) < 2 or ":" not in operands[0]:
        return Form(opcode, "")
    values, places = zip(*(describe(operand, int(parts["lanes"])) for operand in operands))
    if opcode in SHIFTS and shifts_by_few(*operands[1:]):
        values = [*values[:2], "few"]
    return Form(" ".join([".".join([opcode, *controls_of(parts)]), *values]),
                " ".join([f"{opcode}({parts['lanes']})", *places]))


def forms_of(listing):
    lines = set(INCIDENTAL.sub("99", listing).splitlines())
    return {form_of(line) for line in lines if line and not re.match(r"//|L\d+:", line)}


def kinds_of(forms):
    """Each opcode or math function, with each kind of type that it has, as in `add:hf`. Integers
    of up to 32 bits are one kind."""
    kinds = set()
    for form in forms:
        head, *operands = form.operation.split()
        opcode = re.match(r"math\.\w+|\w+", head)[0]
        names = {operand.strip("-~|u") for operand in operands}
        kinds |= {f"{opcode}:{name if name in ('hf', 'f', 'df', 'q') else 'd'}" for name in names}
        kinds.add(opcode)
    return kinds


def unit_of(opcode, places, is_of_dwords):
    if opcode == "mov" or opcode.startswith("math"):
        return opcode.split(".")[0]
    if len(places) == 4:
        return "ternary"
    return "product" if opcode in ("mul", "mach") and is_of_dwords else "alu"


def facts_of(form):
    if not form.layout:
        return {form.operation}
    head, *places = form.layout.split()
    opcode, lanes = head.split("(")
    unit = unit_of(opcode, places, re.search(r"\bu?d\|? \W*u?d\|?$", form.operation))
    return {form.operation, *(f"{unit}({lanes} {places[0]} {source}" for source in places[1:])}
