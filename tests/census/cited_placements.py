"""Citations for regions: see citations.py. Each holds within the limits that its sources set,
which rules/isa/regions.rules applies to all that Cruller emits."""
import re

from citations import ATOMS, DOCUMENTED, GEN7, GEN8_9, GEN8_ON, IGC, MANUAL, MESA, VISA
from citations import Elsewhere, Placement, cites

STRIDES = (0, 1, 2, 4, 8)
REGIONS = f"{VISA}5_operands.md, Region Restrictions; {MESA}brw_eu_validate.c"


def size(operand):
    return int(operand[0])


def stride(operand):
    """None for an operand that is not evenly spaced in general registers."""
    found = re.fullmatch(r"\d<(\d)>\+?", operand)
    return int(found[1]) if found else None


def is_ordinary(placed):
    """Whether it is in the common pipe, and no operand is wider than a dword."""
    return placed.unit in ("mov", "alu") and max(size(placed.result), size(placed.source)) <= 4


def other_regions(placed):
    if stride(placed.source) is not None and placed.lanes > 1:
        for each in STRIDES[bool(stride(placed.source)):]:
            yield placed._replace(source=f"{size(placed.source)}<{each}>")


@cites(GEN7, f"{MANUAL} 3.3.5 and 3.3.9",
       "A source may start at any element and have any of the strides, within two registers.")
@cites(GEN8_ON, REGIONS,
       "A source may start at any element and have any of the strides, within two registers.")
def region_of_source(placed: Placement):
    if is_ordinary(placed):
        yield from other_regions(placed)


@cites(GEN7, f"{MANUAL} 3.3.9", "No rule for regions singles out a product of dwords.")
@cites(("bdw", "skl"), f"{MESA}brw_eu_validate.c, "
       "special_requirements_for_handling_double_precision_data_types",
       "Only the low-power parts limit the regions of 64-bit operations and dword products.")
def region_beside_qwords(placed: Placement):
    if placed.unit in ("mov", "alu", "product") and not is_ordinary(placed):
        yield from other_regions(placed)
        if placed.unit == "product" and size(placed.result) == 4 and stride(placed.result):
            yield placed._replace(result="4<1>")


@cites(ATOMS, f"{IGC} visa/HWConformity.cpp, fix64bInst and fixMULInst; {MESA}brw_eu_validate.c",
       "In a 64-bit operation or a dword product, a source is scalar, or its elements lie a qword "
       "apart like the destination's.")
def aligned_qwords(placed: Placement):
    def is_aligned(operand):
        return (stride(operand) == 0 or operand[1:] in ("imm", "null")
                or stride(operand) and stride(operand) * size(operand) == 8)
    if placed.unit in ("mov", "alu", "product") and not is_ordinary(placed):
        if is_aligned(placed.result) and is_aligned(placed.source):
            yield DOCUMENTED


@cites(GEN7, f"{MANUAL} 3.3.4 and 5.1.1", "The last source may be an immediate, which is a scalar.")
@cites(GEN8_ON, f"{IGC} visa/HWConformity.cpp, fixImmAndARFSrc and fixMathInst",
       "The last of one or two sources may be an immediate, also in math.")
def immediate(placed: Placement):
    if placed.source[1:] == "imm" and placed.unit != "ternary":
        yield placed._replace(source=f"{size(placed.source)}<0>")


@cites(GEN7, f"{MANUAL} 5.1.2 and 3.3.9",
       "The execution size is any power of two up to the most that the types allow.")
@cites(GEN8_ON, f"{VISA}5_operands.md, Region Restrictions; {IGC} visa/ReduceExecSize.cpp, "
       "evenlySplitInst", "An instruction may have fewer lanes, and is halved to meet a limit.")
def fewer_lanes(placed: Placement):
    if placed.unit == "ternary" and placed.lanes < 16:
        return
    if placed.lanes == 1 and placed.source[1:] in ("<0>", "acc", "a", "indirect"):
        for each in (1, 2, 4):
            yield placed._replace(lanes=4, result=placed.result.replace("<0>", f"<{each}>"))
    elif 1 < placed.lanes < 16:
        yield placed._replace(lanes=2 * placed.lanes)


@cites(GEN7, f"{MANUAL} 3.3.9, rules 3F and 4B, and 3.3.10",
       "A destination may have a wider stride than its execution type needs, and start at any "
       "element that is aligned to that type. A byte may also be the second of its lane.")
@cites(GEN8_ON, REGIONS, "A destination may have a stride of 1, 2 or 4, and start at any element "
       "that is aligned to the execution type. A byte may also be the second of its lane.")
def region_of_destination(placed: Placement):
    if is_ordinary(placed) and stride(placed.result):
        width = size(placed.result)
        for each in STRIDES[1:]:
            if size(placed.source) <= each * width and each <= stride(placed.result):
                yield placed._replace(result=f"{width}<{each}>")


@cites(GEN7, f"{MANUAL} 3.3.8, and 3.3.9, rules 1B and 4B",
       "Bytes are read as words. A narrower destination takes the low part of each lane.")
def narrow_operands(placed: Placement):
    if is_ordinary(placed):
        step = stride(placed.result) or 0
        if step > 1 and step * size(placed.result) <= 4:
            yield placed._replace(result=f"{step * size(placed.result)}<1>")
        if size(placed.source) == 1 and stride(placed.source) is not None:
            yield placed._replace(source=f"2<{min(stride(placed.source), 1)}>")
        if placed.unit == "mov" and size(placed.result) <= 2:
            yield placed._replace(unit="alu")


@cites(GEN7, f"{MANUAL} 3.3.3.3 and 3.3.3.6",
       "A flag, as a word or a dword, can be a source or the destination, and null a destination.")
@cites(GEN8_ON, f"{IGC} visa/HWConformity.cpp, fixFloatARFDst and fixCompareInst; "
       f"{VISA}instructions/AND.md", "Logic reads and writes flags, mov and sel write them as "
       "integers, and a null destination has the execution type.")
def flag_or_null(placed: Placement):
    if is_ordinary(placed) and placed.lanes == 1:
        result, source = (re.sub(r"f$", "<0>", each) for each in (placed.result, placed.source))
        yield placed._replace(result=result, source=source)
    if is_ordinary(placed) or placed.unit == "alu":
        yield placed._replace(result=placed.result.replace("null", f"<{int(placed.lanes > 1)}>"))


@cites(GEN7, f"{MANUAL} 3.3.3.5",
       "The accumulator holds eight dwords. As a destination it follows the rules of any, and as "
       "the first source it lies as the destination does.")
def accumulator(placed: Placement):
    if placed.lanes <= 8 and placed.result in ("4acc", "4<0>", "4<1>"):
        packed = f"4<{int(placed.lanes > 1)}>"
        yield placed._replace(result=packed, source=placed.source.replace("4acc", packed))


@cites(("chv",), f"{IGC} visa/HWConformity.cpp, fixMULInst",
       "Cherryview multiplies dwords through the accumulator as Broxton does.")
def accumulator_of_broxton(placed: Placement):
    if "4acc" in placed or placed.unit == "product":
        yield Elsewhere("bxt", placed)


@cites(GEN7, f"{MANUAL} 3.3.3.8",
       "cr0.0 is a dword that can be a source and a destination, in an instruction with Switch.")
@cites(GEN8_ON, f"{MESA}brw_eu_emit.c, brw_float_controls_mode",
       "It sets bits of cr0 with an or of a dword immediate.")
def control_register(placed: Placement):
    if placed in [("alu", 1, "4cr", source) for source in ("4cr", "4imm")]:
        yield DOCUMENTED


@cites(GEN7, f"{MANUAL} 3.3.3.4 and 3.3.6.2 to 3.3.6.4",
       "The eight words of a0 are ordinary sources and destinations. An indirect source takes its "
       "origin from one of them, or the place of each element from one each.")
@cites(GEN8_ON, f"{MESA}brw_fs_generator.cpp, generate_shuffle; brw_eu_emit.c, brw_broadcast",
       "They add an immediate to a0 in place, and move words or dwords from there: 8 or 16 with an "
       "address each, or one for the thread.")
def indirect_source(placed: Placement):
    if placed in [("alu", lanes, "2a", "2a") for lanes in (1, 8)]:
        yield DOCUMENTED
    if placed.unit == "mov" and placed.source in ("2indirect", "4indirect"):
        if placed.result == f"{size(placed.source)}<{int(placed.lanes > 1)}>":
            yield DOCUMENTED


@cites(GEN7, f"{MANUAL} 3.3.6.2, and in 3.3.9 the rules for indirect addressing",
       "A destination may take its origin from any word of a0. In one register it needs only one.")
@cites(GEN8_ON, f"{VISA}5_operands.md, Region Interpretation for Indirect Operands",
       "A destination may be indirect, with one address for its origin.")
def indirect_destination(placed: Placement):
    if placed.unit == "mov" and placed.result == "4indirect" and placed.lanes <= 8:
        yield placed._replace(result=f"4<{int(placed.lanes > 1)}>")


@cites(GEN7, f"{MANUAL} 3.3.9, rule 4A", "A raw move may write packed bytes.")
def packed_bytes(placed: Placement):
    if placed.unit == "mov" and placed.result == "1<1>" and size(placed.source) == 1:
        yield placed._replace(result="1<2>")


@cites(("hsw",), f"{MANUAL} 6.41.10, and 3.3.9, rule 4B",
       "mov converts between words and doubles. A narrower destination has a stride as wide as the "
       "execution type.")
def words_beside_doubles(placed: Placement):
    if placed.unit == "mov" and size(placed.result) == 8 and size(placed.source) == 2:
        yield placed._replace(source=f"4{placed.source[1:].rstrip('+')}")
    if placed.unit == "mov" and size(placed.source) == 8 and size(placed.result) == 2:
        yield placed._replace(result=placed.result.replace("2<4>", "4<2>").replace("2<0>", "4<0>"))


@cites(GEN7, f"{MANUAL} 5.2 and 5.2.4.2",
       "A three-source instruction can replicate each source, and write any of four channels.")
@cites(GEN8_9, f"{IGC} visa/iga/IGALibrary/Backend/GED/Encoder.cpp, "
       "encodeTernaryDestinationAlign16",
       "One lane of mad is four floats or two doubles, of which any one is written.")
def single_ternary(placed: Placement):
    if placed in [("ternary", 1, scalar, scalar) for scalar in ("4<0>", "8<0>")]:
        yield DOCUMENTED


@cites(("skl", "bxt"), f"{IGC} visa/HWConformity.cpp, isGoodAlign16Src",
       "After Broadwell a source of mad may be one replicated half, at any execution size.")
def replicated_half(placed: Placement):
    if placed == ("ternary", 8, "2<1>", "2<0>"):
        yield placed._replace(lanes=16)


@cites(("icl",), f"{IGC} visa/HWConformity.cpp, isGoodAlign1TernarySrc",
       "In Align1 any of three sources may be a scalar, and the first or the last an immediate of "
       "16 bits. The others may have one stride of up to 4, at any execution size.")
def ternary_in_align1(placed: Placement):
    if placed.unit == "ternary" and (stride(placed.source) or 0) <= 4:
        if stride(placed.source) is not None or placed.source == "2imm":
            packed = f"{size(placed.result)}<{int(placed.lanes > 1)}>"
            if placed.result == packed:
                yield Placement("ternary", 16, *[f"{size(placed.result)}<1>"] * 2)


ALIKE = f"{IGC} visa/HWConformity.cpp, fix64bInst; {MESA}brw_fs_lower_regioning.cpp", (
    "A low-power part has the regions of its generation, but for 64-bit operations and dword "
    "products.")


def is_unaffected(placed):
    return placed.unit != "product" and max(size(placed.result), size(placed.source)) <= 4


@cites(("chv",), *ALIKE)
def placement_of_broadwell(placed: Placement):
    if is_unaffected(placed):
        yield Elsewhere("bdw", placed)


@cites(("bxt",), *ALIKE)
def placement_of_skylake(placed: Placement):
    if is_unaffected(placed):
        yield Elsewhere("skl", placed)
