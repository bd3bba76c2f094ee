/* The instructions of a function that the translator for LLVM 15 lacks, or reads only in the form
 * that it writes itself, each in terms of others. */
#include "backend/spirv/steps.h"

#include <spirv/unified1/OpenCL.std.h>

enum { PACKED_BYTES = 4 };

static const Instruction *definition(const Writer *writer, SpvId id) {
    return module_definition(writer->module, id);
}

static const Instruction *type_of(const Writer *writer, SpvId value) {
    return module_type_of(writer->module, value);
}

/* Writes the last step of an expansion, which takes the place of the instruction. */
static bool replace(Writer *writer, const Instruction *instruction, SpvOp opcode,
                    const uint32_t *operands, size_t count) {
    writer_put(writer, opcode, instruction->type, instruction->result, operands, count);
    return true;
}

static unsigned lane_count(const Instruction *type) {
    return type->opcode == SpvOpTypeVector ? type->operands[1] : 1;
}

static unsigned lane_bits(const Writer *writer, const Instruction *type) {
    return (type->opcode == SpvOpTypeVector ? definition(writer, type->operands[0]) : type)
        ->operands[0];
}

static SpvId booleans_like(Writer *writer, const Instruction *type) {
    SpvId boolean = writer_declare(writer, SpvOpTypeBool, 0, NULL, 0);
    return type->opcode == SpvOpTypeVector
               ? writer_declare(writer, SpvOpTypeVector, 0, WORDS(boolean, lane_count(type)))
               : boolean;
}

/* Composites */

static SpvId undefined(Writer *writer, SpvId type) {
    return writer_declare(writer, SpvOpUndef, type, NULL, 0);
}

static SpvId extract(Writer *writer, SpvId type, SpvId composite, unsigned index) {
    return writer_value(writer, SpvOpCompositeExtract, type, WORDS(composite, index));
}

static SpvId insert(Writer *writer, SpvId type, SpvId composite, unsigned index, SpvId part) {
    return writer_value(writer, SpvOpCompositeInsert, type, WORDS(part, composite, index));
}

static bool construct(Writer *writer, const Instruction *instruction) {
    const Instruction *type = definition(writer, instruction->type);
    SpvId whole = undefined(writer, type->result);
    for (unsigned i = 0, index = 0; i < instruction->operand_count; i++) {
        SpvId part = instruction->operands[i];
        unsigned lanes = type->opcode == SpvOpTypeVector ? lane_count(type_of(writer, part)) : 1;
        for (unsigned lane = 0; lane < lanes; lane++)
            whole = insert(writer, type->result, whole, index++,
                           lanes > 1 ? extract(writer, type->operands[0], part, lane) : part);
    }
    return replace(writer, instruction, SpvOpCopyObject, WORDS(whole));
}

static bool shuffle_unlike_vectors(Writer *writer, const Instruction *instruction) {
    const uint32_t *operands = instruction->operands;
    const Instruction *first = type_of(writer, operands[0]);
    if (first == type_of(writer, operands[1]))
        return false;
    SpvId whole = undefined(writer, instruction->type);
    for (unsigned i = 2; i < instruction->operand_count; i++) {
        bool is_second = operands[i] >= lane_count(first);
        unsigned lane = operands[i] - (is_second ? lane_count(first) : 0);
        if (operands[i] != UINT32_MAX)
            whole = insert(writer, instruction->type, whole, i - 2,
                           extract(writer, first->operands[0], operands[is_second], lane));
    }
    return replace(writer, instruction, SpvOpCopyObject, WORDS(whole));
}

static SpvId convert_logically(Writer *writer, SpvId value, SpvId from_type, SpvId to_type) {
    if (from_type == to_type)
        return value;
    const Instruction *from = definition(writer, from_type), *to = definition(writer, to_type);
    bool is_array = to->opcode == SpvOpTypeArray;
    unsigned count =
        is_array ? module_constant(writer->module, to->operands[1]) : to->operand_count;
    SpvId whole = undefined(writer, to_type);
    for (unsigned i = 0; i < count; i++) {
        unsigned member = is_array ? 0 : i;
        SpvId part = extract(writer, from->operands[member], value, i);
        part = convert_logically(writer, part, from->operands[member], to->operands[member]);
        whole = insert(writer, to_type, whole, i, part);
    }
    return whole;
}

static bool copy_logically(Writer *writer, const Instruction *instruction) {
    SpvId value = instruction->operands[0];
    value = convert_logically(writer, value, type_of(writer, value)->result, instruction->type);
    return replace(writer, instruction, SpvOpCopyObject, WORDS(value));
}

static bool select_whole_vector(Writer *writer, const Instruction *instruction) {
    const Instruction *type = definition(writer, instruction->type);
    const uint32_t *operands = instruction->operands;
    if (lane_count(type) == lane_count(type_of(writer, operands[0])))
        return false;
    SpvId booleans = booleans_like(writer, type), conditions = undefined(writer, booleans);
    for (unsigned lane = 0; lane < lane_count(type); lane++)
        conditions = insert(writer, booleans, conditions, lane, operands[0]);
    return replace(writer, instruction, SpvOpSelect, WORDS(conditions, operands[1], operands[2]));
}

/* Integers */

static bool replace_by_pair(Writer *writer, const Instruction *instruction, SpvId low, SpvId high) {
    SpvId half = insert(writer, instruction->type, undefined(writer, instruction->type), 0, low);
    return replace(writer, instruction, SpvOpCompositeInsert, WORDS(high, half, 1));
}

static bool carry(Writer *writer, const Instruction *instruction) {
    SpvId a = instruction->operands[0], b = instruction->operands[1];
    const Instruction *type = type_of(writer, a);
    bool adds = instruction->opcode == SpvOpIAddCarry;
    SpvId low = writer_value(writer, adds ? SpvOpIAdd : SpvOpISub, type->result, WORDS(a, b));
    SpvId wraps =
        writer_value(writer, SpvOpULessThan, booleans_like(writer, type), WORDS(adds ? low : a, b));
    SpvId zero = writer_value(writer, SpvOpBitwiseXor, type->result, WORDS(a, a));
    SpvId ones = writer_value(writer, SpvOpNot, type->result, WORDS(zero));
    SpvId mask = writer_value(writer, SpvOpSelect, type->result, WORDS(wraps, ones, zero));
    return replace_by_pair(writer, instruction, low,
                           writer_value(writer, SpvOpSNegate, type->result, WORDS(mask)));
}

static bool multiply_widely(Writer *writer, const Instruction *instruction) {
    SpvId a = instruction->operands[0], b = instruction->operands[1];
    SpvId type = type_of(writer, a)->result;
    uint32_t function =
        instruction->opcode == SpvOpSMulExtended ? OpenCLstd_SMul_hi : OpenCLstd_UMul_hi;
    SpvId high = writer_value(writer, SpvOpExtInst, type, WORDS(writer->library, function, a, b));
    return replace_by_pair(writer, instruction, writer_value(writer, SpvOpIMul, type, WORDS(a, b)),
                           high);
}

static bool shift_by_other_width(Writer *writer, const Instruction *instruction) {
    SpvId count = instruction->operands[1];
    if (type_of(writer, count)->result == instruction->type)
        return false;
    count = writer_value(writer, SpvOpUConvert, instruction->type, WORDS(count));
    return replace(writer, instruction, instruction->opcode,
                   WORDS(instruction->operands[0], count));
}

static bool count_into_other_width(Writer *writer, const Instruction *instruction) {
    const Instruction *type = type_of(writer, instruction->operands[0]);
    if (lane_bits(writer, type) == lane_bits(writer, definition(writer, instruction->type)))
        return false;
    SpvId count = writer_value(writer, SpvOpBitCount, type->result, instruction->operands, 1);
    return replace(writer, instruction, SpvOpUConvert, WORDS(count));
}

/* An element of a vector, or a byte of a word, as a number of another type. */
static SpvId widen_factor(Writer *writer, SpvId factors, unsigned lane, SpvId to, bool is_signed) {
    const Instruction *type = type_of(writer, factors);
    SpvId element = type->operands[0];
    if (type->opcode != SpvOpTypeVector) {
        element = writer_declare(writer, SpvOpTypeInt, 0, WORDS(8, 0));
        SpvId bytes = writer_declare(writer, SpvOpTypeVector, 0, WORDS(element, PACKED_BYTES));
        factors = writer_value(writer, SpvOpBitcast, bytes, WORDS(factors));
    }
    SpvId factor = extract(writer, element, factors, lane);
    return element == to
               ? factor
               : writer_value(writer, is_signed ? SpvOpSConvert : SpvOpUConvert, to, WORDS(factor));
}

static bool dot(Writer *writer, const Instruction *instruction) {
    SpvOp opcode = instruction->opcode;
    bool saturates = opcode >= SpvOpSDotAccSat;
    bool is_signed = opcode != SpvOpUDot && opcode != SpvOpUDotAccSat;
    bool is_second_signed = opcode == SpvOpSDot || opcode == SpvOpSDotAccSat;
    const uint32_t *operands = instruction->operands;
    const Instruction *factors = type_of(writer, operands[0]);
    unsigned count = factors->opcode == SpvOpTypeVector ? lane_count(factors) : PACKED_BYTES;
    SpvId type = instruction->type, sum = 0;
    for (unsigned lane = 0; lane < count; lane++) {
        SpvId a = widen_factor(writer, operands[0], lane, type, is_signed);
        SpvId b = widen_factor(writer, operands[1], lane, type, is_second_signed);
        SpvId product = writer_value(writer, SpvOpIMul, type, WORDS(a, b));
        sum = sum ? writer_value(writer, SpvOpIAdd, type, WORDS(sum, product)) : product;
    }
    uint32_t add = is_signed ? OpenCLstd_SAdd_sat : OpenCLstd_UAdd_sat;
    return saturates ? replace(writer, instruction, SpvOpExtInst,
                               WORDS(writer->library, add, sum, operands[2]))
                     : replace(writer, instruction, SpvOpCopyObject, WORDS(sum));
}

/* Pointers */

static SpvId size_type(Writer *writer) {
    return writer_declare(writer, SpvOpTypeInt, 0, WORDS(writer->pointer_bits, 0));
}

static SpvId address(Writer *writer, SpvId pointer) {
    return writer_value(writer, SpvOpConvertPtrToU, size_type(writer), WORDS(pointer));
}

static SpvId size_of_pointee(Writer *writer, SpvId pointer) {
    SpvId type = type_of(writer, pointer)->result, size = size_type(writer);
    SpvId one =
        writer_declare(writer, SpvOpConstant, size, (uint32_t[]){1, 0}, writer->pointer_bits / 32);
    SpvId null = writer_declare(writer, SpvOpConstantNull, type, NULL, 0);
    return address(writer, writer_value(writer, SpvOpPtrAccessChain, type, WORDS(null, one)));
}

static bool replace_by_size(Writer *writer, const Instruction *instruction, SpvId size) {
    return replace(writer, instruction,
                   instruction->type == size_type(writer) ? SpvOpCopyObject : SpvOpSConvert,
                   WORDS(size));
}

static bool relate_pointers(Writer *writer, const Instruction *instruction) {
    SpvId a = address(writer, instruction->operands[0]);
    SpvId b = address(writer, instruction->operands[1]);
    if (instruction->opcode != SpvOpPtrDiff)
        return replace(writer, instruction,
                       instruction->opcode == SpvOpPtrEqual ? SpvOpIEqual : SpvOpINotEqual,
                       WORDS(a, b));
    SpvId bytes = writer_value(writer, SpvOpISub, size_type(writer), WORDS(a, b));
    SpvId stride = size_of_pointee(writer, instruction->operands[0]);
    return replace_by_size(
        writer, instruction,
        writer_value(writer, SpvOpSDiv, size_type(writer), WORDS(bytes, stride)));
}

static bool cast_between_pointer_and_bits(Writer *writer, const Instruction *instruction) {
    SpvId value = instruction->operands[0];
    bool from_pointer = type_of(writer, value)->opcode == SpvOpTypePointer;
    if (from_pointer == (definition(writer, instruction->type)->opcode == SpvOpTypePointer))
        return false;
    SpvId bits = from_pointer ? address(writer, value)
                              : writer_value(writer, SpvOpBitcast, size_type(writer), WORDS(value));
    return replace(writer, instruction, from_pointer ? SpvOpBitcast : SpvOpConvertUToPtr,
                   WORDS(bits));
}

/* The translator takes one set of memory operands for both sides. */
static bool copy_memory(Writer *writer, const Instruction *instruction) {
    const uint32_t *operands = instruction->operands;
    bool is_sized = instruction->opcode == SpvOpCopyMemorySized;
    uint32_t access = SpvMemoryAccessAlignedMask, alignment = 0;
    for (unsigned i = is_sized ? 3 : 2; i < instruction->operand_count; i++) {
        access |= operands[i] & SpvMemoryAccessVolatileMask;
        uint32_t side = operands[i] & SpvMemoryAccessAlignedMask ? operands[++i] : 1;
        alignment = alignment && alignment < side ? alignment : side;
    }
    SpvId size = is_sized ? operands[2] : size_of_pointee(writer, operands[0]);
    return replace(writer, instruction, SpvOpCopyMemorySized,
                   WORDS(operands[0], operands[1], size, access, alignment ? alignment : 1));
}

/* With an initial value it would become one variable for all calls and all work-items. */
static bool initialize_variable(Writer *writer, const Instruction *instruction) {
    if (instruction->operand_count < 2)
        return false;
    replace(writer, instruction, SpvOpVariable, instruction->operands, 1);
    writer_put(writer, SpvOpStore, 0, 0, WORDS(instruction->result, instruction->operands[1]));
    return true;
}

/* Control flow */

static unsigned count_edges(const Writer *writer, SpvId from, SpvId to) {
    const Instruction *last = definition(writer, from);
    while (last[1].opcode != SpvOpLabel && last[1].opcode != SpvOpFunctionEnd)
        last++;
    while (last->opcode == SpvOpLine || last->opcode == SpvOpNoLine)
        last--;
    if (last->opcode == SpvOpBranchConditional)
        return (last->operands[1] == to) + (last->operands[2] == to);
    if (last->opcode != SpvOpSwitch)
        return 1;
    unsigned count = 0,
             case_words = lane_bits(writer, type_of(writer, last->operands[0])) > 32 ? 3 : 2;
    for (unsigned i = 1; i < last->operand_count; i += case_words)
        count += last->operands[i] == to;
    return count;
}

/* SPIR-V has a value for each block that leads here, and LLVM for each edge. */
static bool repeat_incoming_values(Writer *writer, const Instruction *phi) {
    WordList pairs = {0};
    for (unsigned i = 0; i < phi->operand_count; i += 2) {
        SpvId value = phi->operands[i], from = phi->operands[i + 1];
        unsigned missing = count_edges(writer, from, writer->block);
        for (unsigned known = 0; known < pairs.count; known += 2)
            missing -= pairs.items[known + 1] == from;
        for (; missing; missing--) {
            ARRAY_PUSH(writer->module->arena, &pairs, value);
            ARRAY_PUSH(writer->module->arena, &pairs, from);
        }
    }
    return replace(writer, phi, SpvOpPhi, pairs.items, pairs.count);
}

bool expand_instruction(Writer *writer, const Instruction *instruction) {
    switch (instruction->opcode) {
    case SpvOpCompositeConstruct:
        return construct(writer, instruction);
    case SpvOpVectorShuffle:
        return shuffle_unlike_vectors(writer, instruction);
    case SpvOpCopyLogical:
        return copy_logically(writer, instruction);
    case SpvOpSelect:
        return select_whole_vector(writer, instruction);
    case SpvOpIAddCarry:
    case SpvOpISubBorrow:
        return carry(writer, instruction);
    case SpvOpUMulExtended:
    case SpvOpSMulExtended:
        return multiply_widely(writer, instruction);
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
        return shift_by_other_width(writer, instruction);
    case SpvOpBitCount:
        return count_into_other_width(writer, instruction);
    case SpvOpSDot:
    case SpvOpUDot:
    case SpvOpSUDot:
    case SpvOpSDotAccSat:
    case SpvOpUDotAccSat:
    case SpvOpSUDotAccSat:
        return dot(writer, instruction);
    case SpvOpSizeOf:
        return replace_by_size(writer, instruction,
                               size_of_pointee(writer, instruction->operands[0]));
    case SpvOpPtrEqual:
    case SpvOpPtrNotEqual:
    case SpvOpPtrDiff:
        return relate_pointers(writer, instruction);
    case SpvOpBitcast:
        return cast_between_pointer_and_bits(writer, instruction);
    case SpvOpCopyMemory:
    case SpvOpCopyMemorySized:
        return copy_memory(writer, instruction);
    case SpvOpVariable:
        return initialize_variable(writer, instruction);
    case SpvOpPhi:
        return repeat_incoming_values(writer, instruction);
    default:
        return false;
    }
}
