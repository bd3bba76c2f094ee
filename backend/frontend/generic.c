/* Takes generic pointers out of every memory access. LLVM gives the named space back to a pointer
 * that can have only one. An access through any other branches on the spaces that it can have.
 * backend/bridge/generic.c says how a pointer's bits tell its space. */
#include "backend/bridge/bridge.h"
#include "backend/frontend/attributes.h"
#include "backend/frontend/clang.h"
#include "backend/frontend/frontend.h"
#include "backend/support/map.h"

#include <string.h>

/* int (void *pointer, uint space). A null pointer may count as being in any space. */
#define SPACE_TEST "__resource_is_in_space"

typedef ARRAY(LLVMValueRef) Values;

/* Dispatching */

bool generic_is_pointer(LLVMValueRef value) {
    return walk_is_pointer(value) && walk_space(value) == SPACE_GENERIC;
}

static SpaceSet named_space_of(LLVMValueRef pointer) {
    unsigned space = walk_space(pointer);
    return space == SPACE_PRIVATE || space == SPACE_LOCAL ? 1U << space : SPACES_GLOBAL;
}

SpaceSet generic_cast_from(LLVMValueRef pointer) {
    return walk_has_opcode(pointer, LLVMAddrSpaceCast) ? named_space_of(LLVMGetOperand(pointer, 0))
                                                       : 0;
}

LLVMValueRef generic_cast(const Unit *unit, LLVMValueRef pointer, unsigned space) {
    LLVMTypeRef type = LLVMPointerTypeInContext(unit->context, space);
    if (walk_has_opcode(pointer, LLVMAddrSpaceCast) &&
        LLVMTypeOf(LLVMGetOperand(pointer, 0)) == type)
        return LLVMGetOperand(pointer, 0);
    return LLVMBuildAddrSpaceCast(unit->builder, pointer, type, "");
}

static LLVMValueRef declare_for(const Unit *unit, LLVMValueRef callee, LLVMValueRef *arguments,
                                unsigned count, unsigned operand) {
    LLVMModuleRef module = LLVMGetGlobalParent(callee);
    LLVMTypeRef *types = ARENA_ARRAY(unit->arena, LLVMTypeRef, count);
    for (unsigned i = 0; i < count; i++)
        types[i] = LLVMTypeOf(arguments[i]);
    unsigned intrinsic = LLVMGetIntrinsicID(callee);
    if (intrinsic && LLVMGetTypeKind(types[1]) == LLVMPointerTypeKind)
        return LLVMGetIntrinsicDeclaration(module, intrinsic, types, 3);
    if (intrinsic) /* memset */
        return LLVMGetIntrinsicDeclaration(module, intrinsic, (LLVMTypeRef[]){types[0], types[2]},
                                           2);
    unsigned space = LLVMGetPointerAddressSpace(types[operand]);
    const char *name = walk_name(callee), *qualifier = strstr(name, GENERIC_MANGLING);
    Text renamed = {.arena = unit->arena};
    if (!qualifier)
        text_printf(&renamed, "%s_as%u", name, space);
    else /* The private space has no qualifier; with a precision of 0 its number is nothing. */
        text_printf(&renamed, "%.*s%s%.0u%s", (int)(qualifier - name), name, space ? "U3AS" : "",
                    space, qualifier + strlen(GENERIC_MANGLING));
    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(callee));
    return unit_declare(module, text_string(&renamed),
                        LLVMFunctionType(result, types, count, false));
}

static LLVMValueRef call_with(const Unit *unit, LLVMValueRef call, unsigned operand,
                              LLVMValueRef pointer) {
    unsigned count = LLVMGetNumArgOperands(call);
    unsigned align = LLVMGetEnumAttributeKindForName("align", strlen("align"));
    LLVMValueRef *arguments = ARENA_ARRAY(unit->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++)
        arguments[i] = i == operand ? pointer : LLVMGetOperand(call, i);
    LLVMValueRef callee = declare_for(unit, walk_callee(call), arguments, count, operand);
    if (LLVMCountParams(callee) != count)
        arena_fail(unit->arena, "the name '%s' is reserved", walk_name(callee));
    LLVMValueRef copy = unit_call(unit, callee, arguments);
    for (unsigned i = 1; i <= count; i++)
        if (LLVMGetCallSiteEnumAttribute(call, i, align))
            LLVMAddCallSiteAttribute(copy, i, LLVMGetCallSiteEnumAttribute(call, i, align));
    if (LLVMCanValueUseFastMathFlags(call))
        LLVMSetFastMathFlags(copy, LLVMGetFastMathFlags(call));
    return copy;
}

static LLVMValueRef copy_in_space(const Unit *unit, LLVMValueRef access, unsigned operand,
                                  unsigned space) {
    LLVMValueRef pointer = generic_cast(unit, LLVMGetOperand(access, operand), space);
    if (LLVMIsACallInst(access))
        return call_with(unit, access, operand, pointer);
    LLVMValueRef copy = LLVMInstructionClone(access);
    LLVMSetOperand(copy, operand, pointer);
    LLVMInsertIntoBuilder(unit->builder, copy);
    return copy;
}

static LLVMValueRef call_space_test(const Unit *unit, LLVMValueRef pointer, unsigned space) {
    LLVMValueRef call = unit_call_named(unit, SPACE_TEST, LLVMInt32TypeInContext(unit->context),
                                        (LLVMValueRef[]){pointer, unit_int(unit, space)}, 2);
    attributes_set_pure(walk_callee(call));
    return LLVMBuildIsNotNull(unit->builder, call, "");
}

/* Global memory comes last, since it takes two tests. */
static unsigned first_space(SpaceSet spaces) {
    return spaces & SPACES_LOCAL     ? SPACE_LOCAL
           : spaces & SPACES_PRIVATE ? SPACE_PRIVATE
                                     : SPACE_GLOBAL;
}

void generic_dispatch(const Unit *unit, LLVMValueRef access, unsigned operand, SpaceSet spaces) {
    LLVMBuilderRef builder = unit->builder;
    unit_build_before(unit, access);
    if (!(spaces & (spaces - 1))) {
        unit_replace(access, copy_in_space(unit, access, operand, first_space(spaces)));
        return;
    }
    LLVMValueRef results[3];
    LLVMBasicBlockRef arms[COUNT_OF(results)];
    unsigned count = 0;
    LLVMBasicBlockRef next = LLVMGetInstructionParent(access), end = clang_split_block(access);
    for (; spaces; count++) {
        unsigned space = first_space(spaces);
        spaces &= ~(1U << space);
        arms[count] = next;
        LLVMPositionBuilderAtEnd(builder, next);
        if (spaces) {
            arms[count] = LLVMInsertBasicBlockInContext(unit->context, end, "");
            next = LLVMInsertBasicBlockInContext(unit->context, end, "");
            LLVMBuildCondBr(builder, call_space_test(unit, LLVMGetOperand(access, operand), space),
                            arms[count], next);
            LLVMPositionBuilderAtEnd(builder, arms[count]);
        }
        results[count] = copy_in_space(unit, access, operand, space);
        LLVMBuildBr(builder, end);
    }
    if (LLVMGetFirstUse(access)) {
        unit_build_before(unit, access);
        LLVMValueRef phi = LLVMBuildPhi(builder, LLVMTypeOf(access), "");
        LLVMAddIncoming(phi, results, arms, count);
        LLVMReplaceAllUsesWith(access, phi);
    }
    LLVMInstructionEraseFromParent(access);
}

/* Which spaces a pointer can have */

typedef struct Analysis {
    Unit *unit;
    Values pointers;   /* the instructions that give generic pointers */
    Map spaces;        /* of those */
    SpaceSet anywhere; /* of a pointer that was loaded, or made from an integer */
} Analysis;

static SpaceSet spaces_of(const Analysis *analysis, LLVMValueRef pointer) {
    if (LLVMIsAInstruction(pointer))
        return (uintptr_t)map_get(&analysis->spaces, (uintptr_t)pointer);
    if (LLVMIsAConstantPointerNull(pointer) || LLVMIsUndef(pointer))
        return 0;
    if (walk_has_opcode(pointer, LLVMGetElementPtr))
        return spaces_of(analysis, LLVMGetOperand(pointer, 0));
    return generic_cast_from(pointer) ? generic_cast_from(pointer) : analysis->anywhere;
}

static SpaceSet spaces_from_operands(const Analysis *analysis, LLVMValueRef pointer) {
    if (!LLVMIsAGetElementPtrInst(pointer) && !LLVMIsAPHINode(pointer) &&
        !LLVMIsASelectInst(pointer) && !LLVMIsAFreezeInst(pointer))
        return generic_cast_from(pointer) ? generic_cast_from(pointer) : analysis->anywhere;
    SpaceSet spaces = 0;
    for (int i = 0; i < LLVMGetNumOperands(pointer); i++)
        if (generic_is_pointer(LLVMGetOperand(pointer, i)))
            spaces |= spaces_of(analysis, LLVMGetOperand(pointer, i));
    return spaces;
}

static bool is_cast_in_constant(LLVMValueRef address) {
    for (LLVMUseRef use = LLVMGetFirstUse(address); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAConstantExpr(user) &&
            (generic_is_pointer(user) ? LLVMGetFirstUse(user) != NULL : is_cast_in_constant(user)))
            return true;
    }
    return false;
}

/* No local or private address outlives its kernel, so without a cast there is none in memory. */
static Analysis analyse(Unit *unit, LLVMValueRef function) {
    Analysis analysis = {unit, .spaces = {.arena = unit->arena}, .anywhere = SPACES_GLOBAL};
    FOR_EACH_GLOBAL (global, LLVMGetGlobalParent(function))
        if (is_cast_in_constant(global))
            analysis.anywhere |= named_space_of(global);
    FOR_EACH_INSTRUCTION (instruction, function) {
        if (generic_is_pointer(instruction)) {
            ARRAY_PUSH(unit->arena, &analysis.pointers, instruction);
            analysis.anywhere |= generic_cast_from(instruction);
        }
    }
    for (bool grows = true; grows;) {
        grows = false;
        for (unsigned i = 0; i < analysis.pointers.count; i++) {
            LLVMValueRef pointer = analysis.pointers.items[i];
            uintptr_t spaces = spaces_from_operands(&analysis, pointer);
            if (spaces == spaces_of(&analysis, pointer))
                continue;
            map_put(&analysis.spaces, (uintptr_t)pointer, (void *)spaces);
            grows = true;
        }
    }
    return analysis;
}

/* Resolving */

static bool is_space_test(LLVMValueRef instruction) {
    return walk_callee(instruction) && LLVMGetNumArgOperands(instruction) == 2 &&
           strcmp(walk_name(walk_callee(instruction)), SPACE_TEST) == 0 &&
           generic_is_pointer(LLVMGetOperand(instruction, 0)) &&
           LLVMIsAConstantInt(LLVMGetOperand(instruction, 1));
}

static bool is_access_op(LLVMValueRef instruction) {
    LLVMValueRef callee = walk_callee(instruction);
    IrOp op = callee ? bridge_named_op(walk_name(callee)) : IR_OP_COUNT;
    return op != IR_OP_COUNT && ir_op_info[op].is_access;
}

/* The operand that is a generic pointer through which the instruction reaches memory; else -1. */
static int generic_operand(LLVMValueRef access) {
    int operand = LLVMIsAStoreInst(access) != NULL;
    if (LLVMIsAMemIntrinsic(access) && generic_is_pointer(LLVMGetOperand(access, 1)))
        return 1;
    return LLVMGetNumOperands(access) && generic_is_pointer(LLVMGetOperand(access, operand)) &&
                   (LLVMIsALoadInst(access) || LLVMIsAStoreInst(access) ||
                    LLVMIsAAtomicRMWInst(access) || LLVMIsAAtomicCmpXchgInst(access) ||
                    LLVMIsAMemIntrinsic(access) || is_access_op(access))
               ? operand
               : -1;
}

typedef struct Use {
    LLVMValueRef instruction;
    int operand; /* negative for a test */
    SpaceSet spaces;
} Use;

typedef ARRAY(Use) Uses;

static Uses find_uses(Unit *unit, LLVMValueRef function) {
    Uses uses = {0};
    FOR_EACH_INSTRUCTION (instruction, function)
        if (generic_operand(instruction) >= 0 || is_space_test(instruction))
            ARRAY_PUSH(unit->arena, &uses, {instruction, generic_operand(instruction)});
    if (!uses.count)
        return uses;
    Analysis analysis = analyse(unit, function);
    for (Use *use = uses.items; use < uses.items + uses.count; use++) {
        unsigned operand = use->operand < 0 ? 0 : use->operand;
        use->spaces = spaces_of(&analysis, LLVMGetOperand(use->instruction, operand));
        /* An atomic object in private memory is undefined. */
        if (LLVMIsAAtomicRMWInst(use->instruction) || LLVMIsAAtomicCmpXchgInst(use->instruction))
            use->spaces &= use->spaces == SPACES_PRIVATE ? SPACES_PRIVATE : ~SPACES_PRIVATE;
    }
    return uses;
}

static unsigned tested_space(LLVMValueRef test) {
    return LLVMConstIntGetZExtValue(LLVMGetOperand(test, 1)) % SPACE_GENERIC;
}

/* Returns false if it must be left for run time. */
static bool settle(const Unit *unit, const Use *use) {
    bool has_several = use->spaces & (use->spaces - 1);
    if (use->operand >= 0) {
        if (!has_several)
            generic_dispatch(unit, use->instruction, use->operand, use->spaces);
        return !has_several;
    }
    SpaceSet spaces = use->spaces ? use->spaces : SPACES_GLOBAL;
    bool may_hold = spaces >> tested_space(use->instruction) & 1;
    if (may_hold && has_several)
        return false;
    unit_replace(use->instruction, LLVMConstInt(LLVMTypeOf(use->instruction), may_hold, false));
    return true;
}

static bool has_generic_pointers(LLVMValueRef function) {
    FOR_EACH_INSTRUCTION (instruction, function)
        if (generic_operand(instruction) >= 0 || is_space_test(instruction) ||
            generic_is_pointer(instruction))
            return true;
    return false;
}

/* With the branches that were for other spaces gone, more variables can live in registers, and the
 * pointers that those held become known. */
bool generic_resolve(Unit *unit, LLVMValueRef function) {
    enum { MAX_ROUNDS = 4 };
    bool changed = true;
    unsigned round = 0;
    for (; changed && round < MAX_ROUNDS && has_generic_pointers(function); round++) {
        clang_infer_address_spaces(function, SPACE_GENERIC);
        Uses uses = find_uses(unit, function);
        changed = round == 0;
        for (unsigned i = 0; i < uses.count; i++)
            changed |= settle(unit, &uses.items[i]);
        unit_run_passes(unit, LLVMGetGlobalParent(function),
                        "function(instsimplify,simplifycfg,adce,sroa)");
    }
    return round > 0;
}

static LLVMValueRef build_window_test(const Unit *unit, LLVMValueRef pointer, unsigned start,
                                      unsigned size) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef windows = unit_payload(unit, unit_int(unit, PAYLOAD_GENERIC_WINDOWS), 0);
    LLVMValueRef address = LLVMBuildPtrToInt(builder, pointer, LLVMTypeOf(windows), "");
    LLVMValueRef offset = LLVMBuildSub(
        builder, address, LLVMBuildAdd(builder, windows, unit_int(unit, start), ""), "");
    return LLVMBuildICmp(builder, LLVMIntULT, offset, unit_int(unit, size), "");
}

static void lower_test(const Unit *unit, LLVMValueRef test) {
    LLVMValueRef pointer = LLVMGetOperand(test, 0);
    unsigned space = tested_space(test);
    unit_build_before(unit, test);
    LLVMValueRef holds =
        space == SPACE_GLOBAL
            ? LLVMBuildNot(unit->builder, build_window_test(unit, pointer, 0, GENERIC_WINDOWS_SIZE),
                           "")
            : build_window_test(unit, pointer,
                                space == SPACE_LOCAL ? GENERIC_LOCAL_WINDOW
                                                     : GENERIC_PRIVATE_WINDOW,
                                GENERIC_WINDOW_SIZE);
    unit_replace(test, LLVMBuildZExt(unit->builder, holds, LLVMTypeOf(test), ""));
}

/* Going backwards, each split of a block moves few instructions. A copy may have two pointers. */
void generic_lower(Unit *unit, LLVMValueRef function) {
    for (bool dispatched = true; dispatched;) {
        Uses uses = find_uses(unit, function);
        dispatched = false;
        while (uses.count) {
            Use use = ARRAY_POP(&uses);
            dispatched |= use.operand >= 0;
            if (use.operand >= 0)
                generic_dispatch(unit, use.instruction, use.operand, use.spaces);
            else if (!settle(unit, &use))
                lower_test(unit, use.instruction);
        }
    }
    unit_run_passes(unit, LLVMGetGlobalParent(function), "function(instsimplify,early-cse,adce)");
}
