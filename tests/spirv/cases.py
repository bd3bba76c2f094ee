"""Small kernels with the instructions that other producers than Khronos's translator write. Each
has what the work-item `i` must store."""
import collections

Case = collections.namedtuple("Case", "name expected body parts", defaults=[{}])
WORD = 2 ** 32

PAIR = {"declarations": """
    %pair = OpTypeStruct %u32 %u32
    %large = OpConstant %u32 0xfffffffe"""}
RECORDS = """
    %array = OpTypeArray %u32 %c3
    %record = OpTypeStruct %u8 %array
    %twin_array = OpTypeArray %u32 %c3
    %twin = OpTypeStruct %u8 %twin_array
    %to_record = OpTypePointer Function %record
    %byte = OpConstant %u8 1
    %table = OpConstantComposite %array %c5 %c6 %c7
    %initial = OpConstantComposite %record %byte %table"""
BOTH_HALVES = """
    %low = OpCompositeExtract %u32 %both 0
    %high = OpCompositeExtract %u32 %both 1
    %nine_times = OpIMul %u32 %high %c9
    %result = OpIAdd %u32 %low %nine_times"""


def halves(number):
    return (number % WORD + 9 * (number // WORD)) % WORD


CASES = [
    Case("a vector is constructed from values and vectors", lambda i: [7, i, 3, i][i], """
        %inner = OpCompositeConstruct %u32x2 %id %c3
        %whole = OpCompositeConstruct %u32x4 %c7 %inner %id
        %result = OpVectorExtractDynamic %u32 %whole %id"""),
    Case("vectors of two lengths are shuffled", lambda i: [9, 1, i, 2][i], """
        %short = OpCompositeConstruct %u32x2 %c1 %c2
        %long = OpCompositeConstruct %u32x4 %id %c7 %c8 %c9
        %whole = OpVectorShuffle %u32x4 %short %long 5 0 2 1
        %result = OpVectorExtractDynamic %u32 %whole %id"""),
    Case("a struct is constructed, and copied logically", lambda i: i, """
        %values = OpCompositeConstruct %array %c1 %id %c2
        %whole = OpCompositeConstruct %record %byte %values
        %copy = OpCopyLogical %twin %whole
        %result = OpCompositeExtract %u32 %copy 1 1""", {"declarations": RECORDS}),
    Case("one condition selects a vector", lambda i: 2 if i < 2 else i, """
        %a = OpCompositeConstruct %u32x2 %c1 %c2
        %b = OpCompositeConstruct %u32x2 %c3 %id
        %is_low = OpULessThan %bool %id %c2
        %chosen = OpSelect %u32x2 %is_low %a %b
        %result = OpCompositeExtract %u32 %chosen 1"""),
    Case("OpIAddCarry", lambda i: halves(WORD - 2 + i),
         "%both = OpIAddCarry %pair %large %id" + BOTH_HALVES, PAIR),
    Case("OpISubBorrow", lambda i: (i - 2 + 9 * (i < 2)) % WORD,
         "%both = OpISubBorrow %pair %id %c2" + BOTH_HALVES, PAIR),
    Case("OpUMulExtended", lambda i: halves((WORD - 2) * i),
         "%both = OpUMulExtended %pair %large %id" + BOTH_HALVES, PAIR),
    Case("OpSMulExtended", lambda i: halves(-2 * i),
         "%both = OpSMulExtended %pair %large %id" + BOTH_HALVES, PAIR),
    Case("shifts and counts mix widths", lambda i: (7 << i) + bin(7 << i).count("1"), """
        %count = OpUConvert %u8 %id
        %shifted = OpShiftLeftLogical %u32 %c7 %count
        %ones = OpBitCount %u64 %shifted
        %narrow = OpUConvert %u32 %ones
        %result = OpIAdd %u32 %shifted %narrow"""),
    Case("pointers are compared and subtracted", lambda i: 9 if i == 2 else (i - 2) % WORD, """
        %third = OpInBoundsPtrAccessChain %global %out %c2
        %same = OpPtrEqual %bool %at %third
        %distance = OpPtrDiff %u32 %at %third
        %result = OpSelect %u32 %same %c9 %distance"""),
    Case("a pointer is cast to bits and back", lambda i: 5, """
        %bits = OpBitcast %uBITS %at
        %again = OpBitcast %global %bits
        OpStore %again %c5
        %result = OpLoad %u32 %at"""),
    Case("each work-item has its own initialised variable", lambda i: 5 + i, """
        %first = OpAccessChain %private %mine %c1 %c0
        %old = OpLoad %u32 %first
        %new = OpIAdd %u32 %old %id
        OpStore %first %new
        %none = OpShiftRightLogical %u32 %id %c2
        %same = OpAccessChain %private %mine %c1 %none
        %result = OpLoad %u32 %same""",
         {"declarations": RECORDS, "variables": "%mine = OpVariable %to_record Function %initial"}),
    Case("large arrays are cleared, filled and copied as values", lambda i: i + 1, """
        %first = OpAccessChain %private %zeros %id
        %zero = OpLoad %u32 %first
        %whole = OpLoad %array %filled
        OpStore %zeros %whole
        %copied = OpLoad %u32 %first
        %result = OpIAdd %u32 %zero %copied""",
         {"declarations": f"""
            %length = OpConstant %u32 100
            %array = OpTypeArray %u32 %length
            %to_array = OpTypePointer Function %array
            %null = OpConstantNull %array
            %table = OpConstantComposite %array {"%c1 %c2 %c3 %c4 " * 25}""",
          "variables": """
            %zeros = OpVariable %to_array Function %null
            %filled = OpVariable %to_array Function %table"""}),
    Case("OpCopyMemory and OpSizeOf", lambda i: 16 + 5 + i % 2, """
        OpCopyMemory %to %from Aligned 4 None
        %odd = OpBitwiseAnd %u32 %id %c1
        %element = OpAccessChain %private %to %c1 %odd
        %value = OpLoad %u32 %element
        %size = OpSizeOf %u32 %to
        %result = OpIAdd %u32 %value %size""",
         {"declarations": RECORDS, "variables": """
            %from = OpVariable %to_record Function %initial
            %to = OpVariable %to_record Function"""}),
    Case("two cases of a switch share one value of a phi", lambda i: 7 if i in (1, 3) else 8, """
        OpSwitch %id %other 1 %join 3 %join
        %other = OpLabel
        OpBranch %join
        %join = OpLabel
        %result = OpPhi %u32 %c7 %entry %c8 %other"""),
    Case("dot products", lambda i: (WORD - 1 if i else 510) ^ (-2 * 255 + i * i) % WORD, """
        %bytes = OpBitwiseOr %u32 %id %high_bytes
        %packed = OpSUDot %u32 %bytes %others PackedVectorFormat4x8Bit
        %unpacked = OpBitcast %u8x4 %others
        %start = OpSNegate %u32 %id
        %twos = OpBitcast %u8x4 %two
        %saturated = OpUDotAccSat %u32 %unpacked %twos %start
        %square = OpIMul %u32 %id %id
        %sum = OpIAdd %u32 %packed %square
        %result = OpBitwiseXor %u32 %saturated %sum""",
         {"capabilities": """
            OpCapability DotProduct
            OpCapability DotProductInput4x8Bit
            OpCapability DotProductInput4x8BitPacked
            OpExtension "SPV_KHR_integer_dot_product"
            """,
          "declarations": """
            %u8x4 = OpTypeVector %u8 4
            %high_bytes = OpConstant %u32 0xfe000000
            %others = OpConstant %u32 0xff000000
            %two = OpConstant %u32 0x02000000"""}),
    Case("a scalar is null", lambda i: i, "%result = OpIAdd %u32 %id %null",
         {"declarations": "%null = OpConstantNull %u32"}),
    Case("a remainder of floats", lambda i: 7 % (i + 2), """
        %count = OpIAdd %u32 %id %c2
        %divisor = OpConvertUToF %f32 %count
        %seven = OpConvertUToF %f32 %c7
        %rest = OpFRem %f32 %seven %divisor
        %result = OpConvertFToU %u32 %rest"""),
    Case("names and lines are only for debugging", lambda i: 1 + 2, """
        OpLine %file 1 1
        %a = OpFunctionCall %u32 %one
        OpNoLine
        OpNop
        %b = OpFunctionCall %u32 %two
        %result = OpIAdd %u32 %a %b""",
         {"annotations": """
            %file = OpString "k.zig"
            OpSource Unknown 0
            OpName %k "other"
            OpName %one "same"
            OpName %two "same"
            """,
          "declarations": "%getter = OpTypeFunction %u32",
          "functions": "\n".join(f"""
            %{name} = OpFunction %u32 None %getter
            %{name}_entry = OpLabel
            OpReturnValue {value}
            OpFunctionEnd""" for name, value in [("one", "%c1"), ("two", "%c2")])}),
]

# It stores (flag ? count * 2 : small) + scale, in groups of `width`, through an array of count * 2.
SPECIALIZED = Case("specialisation constants", lambda i: 6 + 1, """
    %last = OpISub %u32 %twice %c1
    %element = OpAccessChain %private %buffer %last
    OpStore %element %twice
    %stored = OpLoad %u32 %element
    %wide = OpUConvert %u32 %small
    %chosen = OpSelect %u32 %flag %stored %wide
    %whole = OpConvertFToU %u32 %scale
    %result = OpIAdd %u32 %chosen %whole""", {
    "annotations": """
        OpExecutionModeId %k LocalSizeId %width %c1 %c1
        OpDecorate %count SpecId 1
        OpDecorate %flag SpecId 2
        OpDecorate %small SpecId 3
        OpDecorate %scale SpecId 40
        OpDecorate %width SpecId 5""",
    "declarations": """
        %count = OpSpecConstant %u32 3
        %flag = OpSpecConstantTrue %bool
        %small = OpSpecConstant %u8 1
        %scale = OpSpecConstant %f32 1.5
        %width = OpSpecConstant %u32 2
        %twice = OpSpecConstantOp %u32 IMul %count %c2
        %array = OpTypeArray %u32 %twice
        %to_array = OpTypePointer Function %array""",
    "variables": "%buffer = OpVariable %to_array Function"})
