/* Program-scope variables. All kernels of a program share them, so they become the fields of one
 * struct before the kernels part. Stored bitcode has that struct, and so any later build of one
 * kernel finds them in the same places. */
#include "backend/bridge/bridge.h"
#include "backend/frontend/frontend.h"
#include "backend/ir/build.h"

#include <llvm-c/Target.h>
#include <string.h>

#define STRUCT_NAME "program.variables"

typedef ARRAY(LLVMValueRef) Values;

static bool is_variable(LLVMValueRef global) {
    return walk_space(global) == SPACE_GLOBAL && !LLVMIsDeclaration(global) &&
           !LLVMIsGlobalConstant(global);
}

/* A block's literal holds the address of a function, which is gone once its calls are inlined. */
static bool is_constant(LLVMValueRef global) {
    return (walk_space(global) == SPACE_GLOBAL || walk_space(global) == SPACE_CONSTANT) &&
           !LLVMIsDeclaration(global) && LLVMIsGlobalConstant(global) && !LLVMGetSection(global) &&
           !walk_starts_with(walk_name(global), "__block_literal");
}

static bool holds_pointer(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    for (unsigned i = 0; kind == LLVMStructTypeKind && i < LLVMCountStructElementTypes(type); i++)
        if (holds_pointer(LLVMStructGetTypeAtIndex(type, i)))
            return true;
    return kind == LLVMArrayTypeKind ? holds_pointer(LLVMGetElementType(type))
                                     : kind == LLVMPointerTypeKind;
}

static bool is_in_initial_value(LLVMValueRef constant) {
    for (LLVMUseRef use = LLVMGetFirstUse(constant); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAGlobalVariable(user) || (LLVMIsAConstant(user) && is_in_initial_value(user)))
            return true;
    }
    return false;
}

static bool has_address(LLVMValueRef constant) {
    for (int i = 0; !LLVMIsAGlobalValue(constant) && i < LLVMGetNumOperands(constant); i++)
        if (has_address(LLVMGetOperand(constant, i)))
            return true;
    return LLVMIsAGlobalValue(constant);
}

/* Each kernel has its own copy of the constants. That will not do where a pointer to one may pass
 * from kernel to kernel, or where one holds the address of a variable. */
static bool keeps_pointers(LLVMModuleRef module) {
    FOR_EACH_GLOBAL (global, module)
        if (is_variable(global) &&
            (holds_pointer(LLVMGlobalGetValueType(global)) || is_in_initial_value(global) ||
             has_address(LLVMGetInitializer(global))))
            return true;
    return false;
}

/* Zeros come last, where a program binary leaves them out. */
static Values list_members(Unit *unit, LLVMModuleRef module) {
    Values members = {0};
    bool takes_constants = keeps_pointers(module);
    for (int zeros = 0; zeros <= 1; zeros++)
        FOR_EACH_GLOBAL (global, module)
            if ((is_variable(global) || (takes_constants && is_constant(global))) &&
                !!LLVMIsNull(LLVMGetInitializer(global)) == zeros)
                ARRAY_PUSH(unit->arena, &members, global);
    return members;
}

static uint64_t size_of(const Unit *unit, LLVMValueRef member) {
    uint64_t size = LLVMABISizeOfType(LLVMGetModuleDataLayout(LLVMGetGlobalParent(member)),
                                      LLVMGlobalGetValueType(member));
    if (size > PROGRAM_MAX_VARIABLE_SIZE && strcmp(walk_name(member), STRUCT_NAME) != 0)
        arena_fail(unit->arena, "the variable '%s' is larger than the limit of %d MiB",
                   walk_name(member), PROGRAM_MAX_VARIABLE_SIZE >> 20);
    return size;
}

static void move_into(const Unit *unit, LLVMValueRef member, LLVMValueRef whole, unsigned offset) {
    LLVMValueRef index = unit_int(unit, offset);
    LLVMValueRef address =
        LLVMConstInBoundsGEP2(LLVMInt8TypeInContext(unit->context), whole, &index, 1);
    LLVMReplaceAllUsesWith(member, LLVMConstPointerCast(address, LLVMTypeOf(member)));
    LLVMDeleteGlobal(member);
}

void variables_gather(Unit *unit, LLVMModuleRef module) {
    Values members = list_members(unit, module), fields = {0};
    if (!members.count)
        return;
    unsigned *offsets = ARENA_ARRAY(unit->arena, unsigned, members.count);
    uint64_t end = 0, widest = 1;
    for (unsigned i = 0; i < members.count; i++) {
        LLVMValueRef member = members.items[i];
        uint64_t alignment =
            LLVMPreferredAlignmentOfGlobal(LLVMGetModuleDataLayout(module), member);
        uint64_t gap = -end % alignment;
        widest = alignment > widest ? alignment : widest;
        offsets[i] = end + gap;
        end += gap + size_of(unit, member);
        if (end > PROGRAM_MAX_VARIABLES_SIZE)
            arena_fail(unit->arena, "the program's variables are larger than the limit of %d MiB",
                       PROGRAM_MAX_VARIABLES_SIZE >> 20);
        ARRAY_PUSH(unit->arena, &fields,
                   LLVMConstNull(LLVMArrayType2(LLVMInt8TypeInContext(unit->context), gap)));
        ARRAY_PUSH(unit->arena, &fields, LLVMGetInitializer(member));
    }
    LLVMValueRef value = LLVMConstStructInContext(unit->context, fields.items, fields.count, true);
    LLVMValueRef whole = LLVMAddGlobalInAddressSpace(module, LLVMTypeOf(value), "", SPACE_GLOBAL);
    LLVMSetInitializer(whole, value);
    LLVMSetLinkage(whole, LLVMInternalLinkage);
    LLVMSetAlignment(whole, widest);
    for (unsigned i = 0; i < members.count; i++)
        move_into(unit, members.items[i], whole, offsets[i]);
    LLVMSetValueName2(whole, STRUCT_NAME, strlen(STRUCT_NAME));
}

/* One zero stays, since it may end a string, and so do the pointers to offset 0. */
static size_t size_without_zeros(const ProgramVariables *variables) {
    const uint8_t *bytes = variables->start.data;
    size_t size = variables->start.size;
    while (size > 1 && !bytes[size - 1] && !bytes[size - 2])
        size--;
    for (unsigned i = 0; i < variables->relocation_count; i++)
        if (size < variables->relocations[i] + sizeof(uint32_t))
            size = variables->relocations[i] + sizeof(uint32_t);
    return size;
}

ProgramVariables variables_detach(Unit *unit, const GenTarget *target, LLVMModuleRef module) {
    LLVMValueRef whole = LLVMGetNamedGlobal(module, STRUCT_NAME);
    if (!whole)
        return (ProgramVariables){0};
    IrFunction *image = ir_new_function(unit->arena, target, STRUCT_NAME);
    bridge_write_variable(image, whole);
    ProgramVariables variables = {
        /* An empty array has an address too. */
        .size = image->constant_data.count ? image->constant_data.count : 1,
        .start = {image->constant_data.items, image->constant_data.count},
        .relocation_count = image->relocations.count,
        .relocations = image->relocations.items,
        .keep_pointers = keeps_pointers(module),
    };
    variables.start.size = size_without_zeros(&variables);
    LLVMSetInitializer(whole, NULL);
    LLVMSetLinkage(whole, LLVMExternalLinkage);
    return variables;
}
