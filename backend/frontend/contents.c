/* Finds what a kernel takes the contents of a buffer or an image to be, since the type of a struct
 * or an image does not say. */
#include "backend/frontend/frontend.h"
#include "backend/frontend/mangling.h"
#include "backend/support/array.h"
#include "backend/support/map.h"

#include <string.h>

static uint32_t numbers_in(LLVMTypeRef type) {
    uint32_t numbers = 0;
    switch (LLVMGetTypeKind(type)) {
    case LLVMIntegerTypeKind:
        return LLVMGetIntTypeWidth(type) / 8 * CONTENTS_INTEGER & (CONTENTS_FLOAT - 1);
    case LLVMHalfTypeKind:
        return 2 * CONTENTS_FLOAT;
    case LLVMFloatTypeKind:
        return 4 * CONTENTS_FLOAT;
    case LLVMDoubleTypeKind:
        return 8 * CONTENTS_FLOAT;
    case LLVMArrayTypeKind:
    case LLVMVectorTypeKind:
        return numbers_in(LLVMGetElementType(type));
    case LLVMStructTypeKind:
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
            numbers |= numbers_in(LLVMStructGetTypeAtIndex(type, i));
        return numbers;
    default:
        return 0;
    }
}

static uint32_t pixels_of(LLVMValueRef builtin) {
    Overload overload;
    const char *image =
        mangling_split(walk_name(builtin), &overload) ? strstr(overload.name, "_image") : NULL;
    const char *suffix = image ? image + strlen("_image") : "";
    return strcmp(suffix, "f") == 0    ? CONTENTS_FLOAT_PIXELS
           : strcmp(suffix, "i") == 0  ? CONTENTS_SIGNED_PIXELS
           : strcmp(suffix, "ui") == 0 ? CONTENTS_UNSIGNED_PIXELS
                                       : 0;
}

typedef struct Search {
    Arena *arena;
    Map seen;
    ARRAY(LLVMValueRef) waiting;
} Search;

static void follow(Search *search, LLVMValueRef value) {
    if (map_get(&search->seen, (uintptr_t)value))
        return;
    map_put(&search->seen, (uintptr_t)value, value);
    ARRAY_PUSH(search->arena, &search->waiting, value);
}

static uint32_t visit(Search *search, LLVMValueRef value, LLVMValueRef user) {
    LLVMValueRef callee = walk_callee(user);
    if (LLVMIsALoadInst(user))
        return numbers_in(LLVMTypeOf(user));
    if (LLVMIsAStoreInst(user))
        return numbers_in(LLVMTypeOf(LLVMGetOperand(user, 0)));
    if (LLVMIsAGetElementPtrInst(user) || LLVMIsAPHINode(user) || LLVMIsASelectInst(user) ||
        handles_origin(user) == value || LLVMIsAAddrSpaceCastInst(user))
        follow(search, user);
    if (LLVMIsAGetElementPtrInst(user) &&
        LLVMGetTypeKind(LLVMGetGEPSourceElementType(user)) == LLVMStructTypeKind)
        return numbers_in(LLVMGetGEPSourceElementType(user));
    if (!callee)
        return 0;
    if (pixels_of(callee))
        return pixels_of(callee);
    for (unsigned i = 0; i < LLVMCountParams(callee) && i < LLVMGetNumArgOperands(user); i++)
        if (LLVMGetOperand(user, i) == value)
            follow(search, LLVMGetParam(callee, i));
    return 0;
}

uint32_t contents_find(Unit *unit, LLVMValueRef parameter) {
    Search search = {unit->arena, {.arena = unit->arena}};
    uint32_t contents = 0;
    follow(&search, parameter);
    while (search.waiting.count) {
        LLVMValueRef value = ARRAY_POP(&search.waiting);
        for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))
            contents |= visit(&search, value, LLVMGetUser(use));
    }
    return contents;
}
