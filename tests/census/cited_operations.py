"""Citations for opcodes, types, modifiers, saturation and conditions: see citations.py."""
import re

from citations import DOCUMENTED, GEN7, GEN8_9, GEN8_ON, IGC, MANUAL, MESA, VISA
from citations import Elsewhere, Operation, cites, parse
from forms import BYTES, SHIFTS

INTEGERS = ("b", "ub", "w", "uw", "d", "ud", "q", "uq")
FLOATS = ("hf", "f", "df")
LOGIC = ("and", "or", "xor", "not")
ORDERINGS, EQUALITIES = ("lt", "le", "gt", "ge"), ("eq", "ne")
ARITHMETIC = ("mov", "add", "mul", "mad", "sel", "rndd", "rnde", "rndu", "rndz")
FUNCTIONS = tuple(f"math.{name}" for name in "inv log exp sqt rsqt sin cos pow fdiv".split())


def bare(operand):
    return operand.strip("-~|")


def size(operand):
    return BYTES.get(bare(operand), 0)


def other_sign(operand):
    return operand.replace("u", "") if "u" in operand else re.sub(r"\w", r"u\g<0>", operand)


def with_source(op, index, source):
    return op._replace(sources=(*op.sources[:index], source, *op.sources[index + 1:]))


def values_of(op):
    """The sources, with their indices, but for the count of a shift."""
    return list(enumerate(op.sources[:1] if op.opcode in SHIFTS else op.sources))


def is_integer(op, *opcodes):
    return op.opcode in opcodes and all(bare(each) in (*INTEGERS, "few")
                                        for each in (op.result, *op.sources))


def is_float(op, *opcodes):
    return op.opcode in opcodes and all(bare(each) in FLOATS for each in op.sources)


def keeps_low_bits(op):
    """Whether nothing depends on the result's sign or overflow."""
    return op.controls <= set(EQUALITIES)


# Integer types

@cites(GEN7, f"{MANUAL} 2.4.2 and 2.4.3",
       "Without saturation, an integer result has the same bits in a signed and an unsigned type.")
@cites(GEN8_ON, f"{VISA}2_datatypes.md, Type Conversion",
       "The destination of integers may have any integer type, and its sign changes no bit.")
def sign_of_result(op: Operation):
    if is_integer(op, "mov", "add", "mul", "sel", "cmp", *LOGIC, *SHIFTS):
        if keeps_low_bits(op) or op.opcode in ("sel", "cmp") and "sat" not in op.controls:
            yield op._replace(result=other_sign(op.result))


@cites(GEN7 + GEN8_ON, f"{IGC} visa/G4_IR.cpp, isSignSensitive and getPropType",
       "Intel's compiler changes the sign of a source at will, unless the result is wider or a "
       "float, or the opcode is asr, mach, fbh, sel or cmp.")
def sign_of_source(op: Operation):
    if is_integer(op, "mov", "add", "mul", "shl", *LOGIC) and not op.controls:
        for index, source in values_of(op):
            if size(source) >= size(op.result) and "|" not in source:
                yield with_source(op, index, other_sign(source))


@cites(GEN7, f"{MANUAL} 6.7, 6.58 and 6.59", "A count is five bits, whatever its type.")
@cites(GEN8_ON, f"{VISA}instructions/SHL.md, SHR.md and ASR.md",
       "A count may have any integer type. Five of its bits are used, or six for a 64-bit result.")
def type_of_count(op: Operation):
    if is_integer(op, *SHIFTS) and op.sources[1] == bare(op.sources[1]):
        if size(op.sources[1]) <= max(size(op.result), size(op.sources[0]), 4):
            yield from (with_source(op, 1, count) for count in INTEGERS if size(count) <= 4)
            yield with_source(op, 1, op.sources[0])


def widened(op, index):
    """A narrow source as the wider ones that have its value. Only a sum or a move may negate it."""
    source = op.sources[index]
    sign = "-" if source[0] == "-" and op.opcode in ("add", "mov") and size(source) < 4 else ""
    if op.opcode == "shr" and "u" not in source:
        return
    widest = max(4, *map(size, (op.result, *op.sources)))
    for wider in INTEGERS if source.removeprefix(sign) in INTEGERS else ():
        if size(source) < size(wider) <= widest and ("u" in source or "u" not in wider):
            yield with_source(op, index, sign + wider)


@cites(GEN7, f"{MANUAL} 3.3.8 and 3.3.3.5",
       "Integer sources of any sizes become one signed type, with bits to spare. Words have 33 "
       "bits, also when they are negated.")
@cites(GEN8_ON, f"{IGC} visa/G4_IR.cpp, getPropType, canPropagateTo and isLegalType",
       "An instruction may read a narrow integer in place of its extension, and negate one below "
       "32 bits. Excepted is a byte in a 64-bit sum or move.")
def narrow_source(op: Operation):
    if is_integer(op, "add", "mul", "sel", "cmp", *LOGIC):
        for index, source in values_of(op):
            is_excepted = op.opcode == "mul" or op.opcode == "add" and size(source) == 1
            if size(op.result) < 8 or not is_excepted:
                yield from widened(op, index)


@cites(GEN7, f"{MANUAL} 6.58, 6.59 and 6.7",
       "A shift takes bytes and words, moves them by up to 31 places, and has 33 bits for them.")
@cites(GEN8_ON, f"{VISA}instructions/SHL.md, SHR.md and ASR.md",
       "A shift takes any narrower source. Its count has five bits, or six for a 64-bit result.")
def narrow_shift(op: Operation):
    if is_integer(op, *SHIFTS) and not op.controls:
        yield from widened(op, 0)


@cites(GEN7, f"{MANUAL} 2.4.3, 6.4, 6.6, 6.7, 6.17, 6.41.10, 6.43, 6.45, 6.46, 6.55, 6.58, 6.59 "
       "and 6.63", "These opcodes also write words, and all but mul bytes. The low bits stay.")
@cites(GEN8_ON, f"{VISA}2_datatypes.md, Type Conversion",
       "The destination of integers may be narrower than they are, and keeps the low bits.")
def narrow_result(op: Operation):
    if is_integer(op, "mov", "add", "mul", "sel", "cmp", *LOGIC, *SHIFTS):
        least = 2 if op.opcode == "mul" else 1
        if least <= size(op.result) < 4 and "sat" not in op.controls:
            yield op._replace(result="d")


@cites(GEN7, "Beignet 1.4, backend/src/backend/gen_insn_selection.cpp, BinaryInstructionPattern",
       "It multiplies two bytes into a byte with one mul. The manual's table of mul has no bytes.")
@cites(GEN8_ON, f"{VISA}instructions/MUL.md", "Bytes are among the types of mul.")
def product_of_bytes(op: Operation):
    if is_integer(op, "mul") and size(op.result) == 1 and not op.controls:
        yield op._replace(result="w")


@cites(GEN7, f"{MANUAL} 6.55", "With a predicate, sel only copies a source.")
@cites(GEN8_ON, f"{VISA}instructions/SEL.md", "With a predicate, sel only copies a source.")
def choice_of_bits(op: Operation):
    if is_integer(op, "sel") and not op.controls:
        for index, source in values_of(op):
            if size(source) >= size(op.result) and "|" not in source:
                yield with_source(op, index, other_sign(source))


# Halves

@cites(("chv", "skl", "bxt"), f"{VISA}instructions/ADD.md, MUL.md, MAD.md, CMP.md and SEL.md; "
       f"{MESA}brw_eu_validate.c, special_restrictions_for_mixed_float_mode",
       "Any source of these, and of math, may be a half where the instruction computes in floats.")
def half_among_floats(op: Operation):
    if is_float(op, "add", "mul", "mad", "cmp", "sel", *FUNCTIONS) and op.result == "f":
        yield op._replace(sources=tuple(source.replace("hf", "f") for source in op.sources))


# Modifiers, saturation and conditions

@cites(GEN7, f"{MANUAL} 5.2.2, and the table at the head of each opcode in chapter 6",
       "Each source may be negated, made absolute, or both, before it reaches the pipe.")
@cites(GEN8_ON, f"{VISA}5_operands.md, and the properties of each opcode in instructions/",
       "Each source may be negated, made absolute, or both.")
def float_modifier(op: Operation):
    if is_float(op, "cmp", *ARITHMETIC, *FUNCTIONS):
        for index, source in values_of(op):
            yield with_source(op, index, bare(source))


@cites(GEN7, f"{MANUAL} 5.2.2, 6.4, 6.41.10 and 6.55",
       "An integer source of add, mov or sel may be negated or made absolute.")
@cites(GEN8_ON, f"{VISA}5_operands.md, and the properties of each opcode in instructions/",
       "A source of add, mov or sel may be negated or made absolute. Logic may complement one.")
def integer_modifier(op: Operation):
    """Only where the result is no wider than the source, so that no spare bit can show."""
    if is_integer(op, "add", "mov", "sel", *LOGIC) and not op.controls:
        for index, source in values_of(op):
            is_allowed = source[0] == "~" if op.opcode in LOGIC else "u" not in source
            if is_allowed and size(source) >= size(op.result):
                yield with_source(op, index, bare(source))


@cites(GEN7, f"{MANUAL} 2.4.1, and the table at the head of each opcode in chapter 6",
       "These opcodes saturate. A float is clamped to an integer's range in any case.")
@cites(GEN8_ON, f"{VISA}2_datatypes.md, Saturation, and each opcode in instructions/",
       "These opcodes saturate, to the range from 0 to 1 or to that of an integer destination.")
def float_saturation(op: Operation):
    if is_float(op, *ARITHMETIC, *FUNCTIONS) and (op.controls == {"sat"} or op.opcode == "sel"):
        yield op._replace(controls=op.controls - {"sat"})


@cites(GEN7, f"{MANUAL} 2.4.2, 2.4.3, 6.4 and 6.41.10",
       "add and mov saturate to the nearest value of an integer destination.")
@cites(GEN8_ON, f"{VISA}2_datatypes.md, Saturation, and instructions/ADD.md and MOV.md",
       "add and mov saturate to the nearest value of an integer destination.")
def integer_saturation(op: Operation):
    """Not with modifiers, nor an unsigned dword beside a signed source, which may need 34 bits."""
    is_plain = all(source in INTEGERS[:6] for source in (op.result, *op.sources))
    mixes_signs = "ud" in op.sources and any("u" not in source for source in op.sources)
    if op.opcode in ("add", "mov") and op.controls == {"sat"} and is_plain and not mixes_signs:
        yield op._replace(controls=frozenset())


@cites(GEN7, f"{MANUAL} 3.6", "cmp has six conditions, all made of the sign of one difference and "
       "of whether it is zero. sel has lt and ge.")
@cites(GEN8_ON, f"{VISA}instructions/CMP.md and MIN_MAX.md",
       "Each type that can be compared has all six conditions, and both a least and a greatest.")
def other_condition(op: Operation):
    """An equality shows nothing about an order."""
    is_equality = bool(op.controls & set(EQUALITIES))
    others = {"cmp": ORDERINGS + EQUALITIES * is_equality, "sel": ("lt", "ge")}
    for condition in op.controls & {*others.get(op.opcode, ())}:
        for other in others[op.opcode]:
            yield op._replace(controls=op.controls - {condition} | {other})


@cites(GEN7, f"{MANUAL} 3.3.3.6 and 6.17",
       "cmp takes a predicate, and leaves the flags of the other lanes as they are.")
@cites(GEN8_ON, f"{IGC} visa/Optimizer.cpp, foldPseudoAndOr",
       "The and or the or of two comparisons of any types becomes a predicate on the second.")
def predicated_comparison(op: Operation):
    if op.opcode == "cmp":
        yield op._replace(controls=op.controls - {"if", "unless"})


@cites(GEN7, f"{MANUAL} 3.6", "Other opcodes set a flag as a cmp of the result with zero would.")
@cites(GEN8_ON, f"{IGC} visa/Optimizer.cpp, foldCmpToCondMod; visa/G4_IR.cpp, canSupportCondMod",
       "A comparison with zero becomes the conditional modifier of what computed its source.")
def condition_of_result(op: Operation):
    """Not with saturation, a conversion or a negated unsigned source, which Mesa avoids."""
    is_whole = max([4, *map(size, op.sources)]) <= size(op.result)
    if is_float(op, "add", "mul", "mad", "rndd", "rnde", "rndu", "rndz") and op.result in FLOATS:
        yield op._replace(controls=op.controls if "sat" in op.controls else frozenset())
    elif is_integer(op, *LOGIC) and is_whole and keeps_low_bits(op):
        yield op._replace(controls=frozenset())
    elif op.opcode == "add" and {op.result, *map(bare, op.sources)} == {"d"} and keeps_low_bits(op):
        yield op._replace(controls=frozenset())


# Whole operations

LISTED = {*map(parse, ["cbit ud ub", "cbit ud uw", "jmpi", "math.fdiv f f f", "math.idiv d d d",
                       "math.idiv ud ud ud", "math.irem d d d", "mov b f", "mov ub f", "mov w f",
                       "mov uw f", "rndu f f", "sel f f f", "addc.acc ud ud ud",
                       "subb.acc ud ud ud", "mach.acc d d d", "mach.acc ud ud ud", "sel df df df",
                       "mov df d", "mov df ud", "mov df w", "mov df uw", "mov w df", "mov uw df"])}


@cites(GEN7, f"{MANUAL} 6.5, 6.16, 6.34, 6.39, 6.41, 6.41.10, 6.51, 6.55 and 6.60",
       "It describes each of these opcodes, and has these types in its table.")
def listed_for_gen7(op: Operation):
    if op in LISTED:
        yield DOCUMENTED


@cites(GEN8_9, "Later releases of Mesa, brw_eu_emit.c and elk_eu_emit.c, at Wa_220160235",
       "Before Gen11 it sets branch control on an else, so that no lane passes the endif.")
def else_with_a_landing(op: Operation):
    if op == parse("else.b"):
        yield DOCUMENTED


@cites(("icl",), f"{VISA}instructions/ROL.md and ROR.md; {IGC} visa/HWConformity.cpp, fixRotate",
       "A rotation reads and writes one type, ud or uw, and its count may be any word or dword.")
def rotation(op: Operation):
    if is_integer(op, "rol", "ror") and op.result in ("ud", "uw") and not op.controls:
        if op.sources[0] == op.result and op.sources[1] in ("w", "uw", "d", "ud"):
            yield DOCUMENTED


@cites(("icl",), f"{VISA}instructions/BFE.md",
       "Each operand is d or ud. Five bits of the width and of the offset are used.")
def sign_of_place(op: Operation):
    if op == parse("bfe d d d d"):
        yield parse("bfe d ud ud d")


@cites(("icl",), f"{VISA}instructions/MAD.md; {IGC} visa/HWConformity.cpp, isGoodAlign1TernarySrc",
       "mad takes integers of any sign and size, but no dword as its last source, and keeps the "
       "low bits.")
def integer_mad(op: Operation):
    if is_integer(op, "mad") and size(op.result) == 4 and not op.controls:
        addend, first, second = op.sources
        if addend.removeprefix("-") in INTEGERS and first in INTEGERS and second in ("w", "uw"):
            yield parse(f"mad d {'-' * (addend[0] == '-')}d d w")


ALIKE = f"{MESA}brw_fs_nir.cpp and brw_fs_lower_regioning.cpp", (
    "Mesa chooses the same opcodes and types for a low-power part as for the others of its "
    "generation, but for a product of dwords. It changes only the regions of 64-bit operations.")


@cites(("chv",), *ALIKE)
def operation_of_broadwell(op: Operation):
    yield Elsewhere("bdw", op)


@cites(("bxt",), *ALIKE)
def operation_of_skylake(op: Operation):
    yield Elsewhere("skl", op)
