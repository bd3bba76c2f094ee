/* Turns each call of printf into a record, laid out as compiler.h says, that a built-in appends to
 * the printf buffer. The runtime does the formatting. */
#include "backend/frontend/frontend.h"

#include <llvm-c/Target.h>

enum { WORD_SIZE = sizeof(uint32_t) };

typedef struct Record {
    Unit *unit;
    LLVMTargetDataRef layout;
    ARRAY(LLVMValueRef) words;
} Record;

static void add_word(Record *record, LLVMValueRef word) {
    ARRAY_PUSH(record->unit->arena, &record->words, word);
}

/* Packs the elements of an integer, a float or a vector of them into words. */
static void add_elements(Record *record, LLVMValueRef value, PrintfArgument shape) {
    Unit *unit = record->unit;
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef word_type = LLVMInt32TypeInContext(unit->context);
    LLVMTypeRef bits_type = LLVMIntTypeInContext(unit->context, shape.element_size * 8);
    for (unsigned i = 0; i < shape.element_count; i++) {
        LLVMValueRef bits = LLVMBuildBitCast(builder, unit_lane(unit, value, i), bits_type, "");
        LLVMValueRef word = LLVMBuildIntCast2(builder, bits, word_type, false, "");
        unsigned shift = i * shape.element_size % WORD_SIZE * 8;
        if (shift)
            word = LLVMBuildOr(builder, ARRAY_POP(&record->words),
                               LLVMBuildShl(builder, word, unit_int(unit, shift), ""), "");
        add_word(record, word);
        if (shape.element_size > WORD_SIZE) {
            LLVMValueRef high =
                LLVMBuildLShr(builder, bits, LLVMConstInt(bits_type, 32, false), "");
            add_word(record, LLVMBuildTrunc(builder, high, word_type, ""));
        }
    }
}

static LLVMValueRef address_word(const Unit *unit, LLVMValueRef pointer) {
    return LLVMBuildPtrToInt(unit->builder, pointer, LLVMInt32TypeInContext(unit->context), "");
}

static void add_argument(Record *record, LLVMValueRef value) {
    if (walk_is_pointer(value))
        value = address_word(record->unit, value);
    LLVMTypeRef type = LLVMTypeOf(value), element = walk_element_type(type);
    LLVMTypeKind kind = LLVMGetTypeKind(element);
    bool is_float =
        kind == LLVMHalfTypeKind || kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind;
    if (!is_float && (kind != LLVMIntegerTypeKind || LLVMGetIntTypeWidth(element) % 8 ||
                      LLVMGetIntTypeWidth(element) > 64))
        arena_fail(record->unit->arena, "printf takes only numbers, vectors and pointers");
    PrintfArgument shape = {is_float, LLVMABISizeOfType(record->layout, element),
                            walk_is_vector(type) ? LLVMGetVectorSize(type) : 1};
    add_word(record, unit_int(record->unit, shape.is_float | shape.element_size << 8 |
                                                (unsigned)shape.element_count << 16));
    add_elements(record, value, shape);
}

static LLVMValueRef allocate_words(const Unit *unit, LLVMValueRef call, unsigned count) {
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(call));
    unit_build_before(unit, walk_first_instruction(function));
    return LLVMBuildAlloca(unit->builder,
                           LLVMArrayType2(LLVMInt32TypeInContext(unit->context), count), "");
}

static void lower_call(Unit *unit, LLVMModuleRef module, LLVMValueRef call) {
    Record record = {.unit = unit, .layout = LLVMGetModuleDataLayout(module)};
    LLVMTypeRef word_type = LLVMInt32TypeInContext(unit->context);
    unit_build_before(unit, call);
    add_word(&record, address_word(unit, LLVMGetOperand(call, 0)));
    for (unsigned i = 1; i < LLVMGetNumArgOperands(call); i++)
        add_argument(&record, LLVMGetOperand(call, i));

    LLVMValueRef words = allocate_words(unit, call, record.words.count);
    unit_build_before(unit, call);
    for (unsigned i = 0; i < record.words.count; i++) {
        LLVMValueRef index = unit_int(unit, i);
        LLVMBuildStore(unit->builder, record.words.items[i],
                       LLVMBuildInBoundsGEP2(unit->builder, word_type, words, &index, 1, ""));
    }
    LLVMValueRef arguments[] = {words, unit_int(unit, record.words.count)};
    unit_replace(call, unit_call_named(unit, "__printf_append", word_type, arguments, 2));
}

void printf_lower(Unit *unit, LLVMModuleRef module) {
    LLVMValueRef printf_function = LLVMGetNamedFunction(module, "printf");
    if (!printf_function || !LLVMIsDeclaration(printf_function))
        return;
    FOR_EACH_FUNCTION (function, module) {
        FOR_EACH_INSTRUCTION (instruction, function)
            if (walk_callee(instruction) == printf_function && LLVMGetNumArgOperands(instruction))
                lower_call(unit, module, instruction);
    }
}
