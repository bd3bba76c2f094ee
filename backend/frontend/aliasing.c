/* Tells LLVM what OpenCL C promises about memory: address spaces do not overlap, and constant
 * memory does not change. */
#include "backend/bridge/bridge.h"
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"

#include <string.h>

typedef struct Annotator {
    const Unit *unit;
    unsigned type_kind;
    LLVMValueRef tags[SPACE_LOCAL + 1]; /* NULL for constant memory */
} Annotator;

static LLVMMetadataRef name_node(LLVMContextRef context, const char *name) {
    return LLVMMDStringInContext2(context, name, strlen(name));
}

/* To type-based alias analysis, each address space is a type of its own. */
static LLVMValueRef access_tag(const Unit *unit, const char *space) {
    LLVMContextRef context = unit->context;
    LLVMMetadataRef zero =
        LLVMValueAsMetadata(LLVMConstInt(LLVMInt64TypeInContext(context), 0, false));
    LLVMMetadataRef root_name = name_node(context, "address spaces");
    LLVMMetadataRef type_parts[] = {name_node(context, space),
                                    LLVMMDNodeInContext2(context, &root_name, 1), zero};
    LLVMMetadataRef type = LLVMMDNodeInContext2(context, type_parts, COUNT_OF(type_parts));
    LLVMMetadataRef tag_parts[] = {type, type, zero};
    return LLVMMetadataAsValue(context,
                               LLVMMDNodeInContext2(context, tag_parts, COUNT_OF(tag_parts)));
}

void aliasing_mark_invariant(const Unit *unit, LLVMValueRef load) {
    LLVMMetadataRef nothing = LLVMMDNodeInContext2(unit->context, NULL, 0);
    LLVMSetMetadata(load, unit_metadata_kind(unit, "invariant.load"),
                    LLVMMetadataAsValue(unit->context, nothing));
}

static void annotate(const Annotator *annotator, LLVMValueRef access, LLVMValueRef pointer) {
    unsigned space = walk_space(pointer);
    LLVMValueRef tag = space < COUNT_OF(annotator->tags) ? annotator->tags[space] : NULL;
    LLVMSetMetadata(access, annotator->type_kind, tag);
    if (!tag && space != SPACE_GENERIC && LLVMIsALoadInst(access))
        aliasing_mark_invariant(annotator->unit, access);
}

static bool synchronizes(LLVMValueRef instruction) {
    LLVMValueRef callee = walk_callee(instruction);
    IrOp op =
        callee && !attributes_is_pure(callee) ? bridge_named_op(walk_name(callee)) : IR_OP_COUNT;
    return op != IR_OP_COUNT && ir_op_writes_anywhere(op);
}

/* LLVM would move an access through a restrict pointer across a barrier, where other work-items
 * change the memory. */
static void forget_restrict(LLVMValueRef function) {
    for (unsigned i = 0; i < LLVMCountParams(function); i++) {
        LLVMValueRef parameter = LLVMGetParam(function, i);
        if (walk_is_pointer(parameter))
            attributes_remove(function, i + 1, "noalias");
    }
}

void aliasing_annotate(Unit *unit, LLVMValueRef function) {
    Annotator annotator = {
        .unit = unit,
        .type_kind = unit_metadata_kind(unit, "tbaa"),
        .tags = {[SPACE_PRIVATE] = access_tag(unit, "private"),
                 [SPACE_GLOBAL] = access_tag(unit, "global"),
                 [SPACE_LOCAL] = access_tag(unit, "local")},
    };
    bool has_barrier = false;
    FOR_EACH_INSTRUCTION (instruction, function) {
        if (LLVMIsALoadInst(instruction))
            annotate(&annotator, instruction, LLVMGetOperand(instruction, 0));
        else if (LLVMIsAStoreInst(instruction))
            annotate(&annotator, instruction, LLVMGetOperand(instruction, 1));
        has_barrier |= synchronizes(instruction);
    }
    if (!has_barrier)
        return;
    forget_restrict(function);
    /* The inliner leaves this for the restrict parameters of what it inlined. */
    unsigned scopes_kind = unit_metadata_kind(unit, "noalias");
    FOR_EACH_INSTRUCTION (instruction, function)
        LLVMSetMetadata(instruction, scopes_kind, NULL);
}
