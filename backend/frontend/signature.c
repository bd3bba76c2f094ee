/* Describes a kernel's arguments and attributes, from the metadata that Clang leaves on it. */
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"

#include <CL/cl.h>
#include <llvm-c/Target.h>
#include <string.h>

/* The widest type, long16, is aligned to its size. */
enum { HANDLE_SIZE = sizeof(uint32_t), MAX_ALIGNMENT = 128 };

static const struct {
    const char *name;
    cl_mem_object_type type;
} IMAGE_TYPES[] = {
    {"image1d_t", CL_MEM_OBJECT_IMAGE1D},
    {"image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY},
    {"image1d_buffer_t", CL_MEM_OBJECT_IMAGE1D_BUFFER},
    {"image2d_t", CL_MEM_OBJECT_IMAGE2D},
    {"image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY},
    {"image2d_depth_t", CL_MEM_OBJECT_IMAGE2D},
    {"image2d_array_depth_t", CL_MEM_OBJECT_IMAGE2D_ARRAY},
    {"image3d_t", CL_MEM_OBJECT_IMAGE3D},
};

typedef struct Signature {
    Unit *unit;
    LLVMValueRef function;
    LLVMTargetDataRef layout;
    unsigned read_images, write_images, samplers;
} Signature;

/* NULL if the kernel has no metadata of that name. */
static LLVMValueRef metadata_operand(const Signature *signature, const char *name, unsigned index) {
    LLVMContextRef context = signature->unit->context;
    unsigned kind = unit_metadata_kind(signature->unit, name);
    size_t count;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(signature->function, &count);
    LLVMValueRef node = NULL;
    for (unsigned i = 0; i < count; i++)
        if (LLVMValueMetadataEntriesGetKind(entries, i) == kind)
            node = LLVMMetadataAsValue(context, LLVMValueMetadataEntriesGetMetadata(entries, i));
    LLVMDisposeValueMetadataEntries(entries);
    return node && index < LLVMGetMDNodeNumOperands(node) ? LLVMGetOperand(node, index) : NULL;
}

static const char *metadata_string(const Signature *signature, const char *name, unsigned index) {
    LLVMValueRef operand = metadata_operand(signature, name, index);
    unsigned length = 0;
    const char *text = operand ? LLVMGetMDString(operand, &length) : NULL;
    return text ? arena_string(signature->unit->arena, text, length) : "";
}

static unsigned metadata_number(const Signature *signature, const char *name, unsigned index) {
    LLVMValueRef operand = metadata_operand(signature, name, index);
    return operand && LLVMIsAConstantInt(operand) ? LLVMConstIntGetZExtValue(operand) : 0;
}

static uint32_t access_qualifier(const char *words) {
    return strcmp(words, "read_only") == 0    ? CL_KERNEL_ARG_ACCESS_READ_ONLY
           : strcmp(words, "write_only") == 0 ? CL_KERNEL_ARG_ACCESS_WRITE_ONLY
           : strcmp(words, "read_write") == 0 ? CL_KERNEL_ARG_ACCESS_READ_WRITE
                                              : CL_KERNEL_ARG_ACCESS_NONE;
}

static uint32_t type_qualifier(const char *words) {
    return (strstr(words, "const") ? CL_KERNEL_ARG_TYPE_CONST : 0) |
           (strstr(words, "restrict") ? CL_KERNEL_ARG_TYPE_RESTRICT : 0) |
           (strstr(words, "volatile") ? CL_KERNEL_ARG_TYPE_VOLATILE : 0);
}

static uint32_t image_type(const char *name) {
    for (size_t i = 0; i < COUNT_OF(IMAGE_TYPES); i++)
        if (strcmp(name, IMAGE_TYPES[i].name) == 0)
            return IMAGE_TYPES[i].type;
    return 0;
}

static void describe_image(Signature *signature, KernelArgument *argument) {
    argument->kind = ARGUMENT_IMAGE;
    argument->slot = signature->read_images + signature->write_images;
    if (argument->access_qualifier == CL_KERNEL_ARG_ACCESS_READ_ONLY)
        signature->read_images++;
    else
        signature->write_images++;
}

static void describe_data(const Signature *signature, unsigned index, KernelArgument *argument) {
    static const ArgumentKind BY_ADDRESS_SPACE[] = {ARGUMENT_VALUE, ARGUMENT_GLOBAL,
                                                    ARGUMENT_CONSTANT, ARGUMENT_LOCAL};
    LLVMAttributeRef by_value = attributes_get(signature->function, index + 1, "byval");
    LLVMAttributeRef alignment = attributes_get(signature->function, index + 1, "align");
    LLVMTypeRef type = by_value ? LLVMGetTypeAttributeValue(by_value)
                                : LLVMTypeOf(LLVMGetParam(signature->function, index));
    unsigned space = metadata_number(signature, "kernel_arg_addr_space", index);
    if (space >= COUNT_OF(BY_ADDRESS_SPACE) || LLVMGetTypeKind(type) == LLVMTargetExtTypeKind)
        arena_fail(signature->unit->arena, "the type of argument '%s' is not supported",
                   argument->name);
    uint64_t size = LLVMABISizeOfType(signature->layout, type);
    argument->kind = BY_ADDRESS_SPACE[space];
    if (argument->kind == ARGUMENT_VALUE)
        argument->size = size > UINT32_MAX ? UINT32_MAX : size;
    argument->alignment = alignment ? LLVMGetEnumAttributeValue(alignment) : MAX_ALIGNMENT;
}

/* A SPIR-V module need not have names. */
static const char *argument_name(const Signature *signature, unsigned index) {
    const char *name = metadata_string(signature, "kernel_arg_name", index);
    if (*name)
        return name;
    Text made_up = {.arena = signature->unit->arena};
    text_printf(&made_up, "arg%u", index);
    return text_string(&made_up);
}

static KernelArgument describe_argument(Signature *signature, unsigned index) {
    const char *base_type = metadata_string(signature, "kernel_arg_base_type", index);
    KernelArgument argument = {
        .size = HANDLE_SIZE,
        .image_type = image_type(base_type),
        .access_qualifier =
            access_qualifier(metadata_string(signature, "kernel_arg_access_qual", index)),
        .type_qualifier = type_qualifier(metadata_string(signature, "kernel_arg_type_qual", index)),
        .name = argument_name(signature, index),
        .type_name = metadata_string(signature, "kernel_arg_type", index),
        .base_type_name = base_type,
        .contents = contents_find(signature->unit, LLVMGetParam(signature->function, index)),
    };
    if (argument.image_type) {
        describe_image(signature, &argument);
    } else if (strcmp(base_type, "sampler_t") == 0) {
        argument.kind = ARGUMENT_SAMPLER;
        argument.slot = signature->samplers++;
    } else {
        describe_data(signature, index, &argument);
    }
    return argument;
}

static void append_group_size(const Signature *signature, const char *name, Text *text) {
    if (metadata_operand(signature, name, 0))
        text_printf(text, "%s%s(%u,%u,%u)", text->length ? " " : "", name,
                    metadata_number(signature, name, 0), metadata_number(signature, name, 1),
                    metadata_number(signature, name, 2));
}

static unsigned append_sub_group_size(const Signature *signature, Text *text) {
    static const char name[] = "intel_reqd_sub_group_size";
    unsigned size = metadata_number(signature, name, 0);
    if (size && size != 8 && size != 16 && size != 32)
        arena_fail(signature->unit->arena, "its %s must be 8, 16 or 32, and is %u", name, size);
    if (size)
        text_printf(text, "%s%s(%u)", text->length ? " " : "", name, size);
    return size;
}

static void append_type_hint(const Signature *signature, Text *text) {
    static const char *const INTEGERS[] = {[1] = "char", [2] = "short", [4] = "int", [8] = "long"};
    static const char *const FLOATS[] = {[2] = "half", [4] = "float", [8] = "double"};
    LLVMValueRef example = metadata_operand(signature, "vec_type_hint", 0);
    if (!example)
        return;
    LLVMTypeRef type = LLVMTypeOf(example), element = walk_element_type(type);
    uint64_t size = LLVMABISizeOfType(signature->layout, element);
    bool is_integer = LLVMGetTypeKind(element) == LLVMIntegerTypeKind;
    const char *name = size < COUNT_OF(INTEGERS) ? (is_integer ? INTEGERS : FLOATS)[size] : NULL;
    if (!name)
        return;
    bool is_unsigned = is_integer && !metadata_number(signature, "vec_type_hint", 1);
    /* With a precision of 0, the width 0 of a scalar prints as nothing. */
    text_printf(text, "%svec_type_hint(%s%s%.0u)", text->length ? " " : "", is_unsigned ? "u" : "",
                name, walk_is_vector(type) ? LLVMGetVectorSize(type) : 0);
}

static void check_limit(const Signature *signature, uint64_t count, int limit, const char *what) {
    if (count > (uint64_t)limit)
        arena_fail(signature->unit->arena, "it has more than the limit of %d %s", limit, what);
}

/* Clang says "false" from OpenCL C 2.0 on, and SPIR-V says nothing. */
static bool allows_edge_groups(LLVMValueRef function) {
    static const char NAME[] = "uniform-work-group-size";
    LLVMAttributeRef uniform =
        LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, NAME, strlen(NAME));
    unsigned length = 0;
    const char *value = uniform ? LLVMGetStringAttributeValue(uniform, &length) : NULL;
    return !uniform || (length && value[0] == 'f');
}

void signature_describe(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    Signature signature = {.unit = unit,
                           .function = function,
                           .layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(function))};
    unsigned count = LLVMCountParams(function);
    check_limit(&signature, count, KERNEL_MAX_ARGUMENT_SIZE, "arguments");
    KernelArgument *arguments = ARENA_ARRAY(unit->arena, KernelArgument, count);
    uint64_t size = 0;
    for (unsigned i = 0; i < count; i++) {
        arguments[i] = describe_argument(&signature, i);
        size += arguments[i].size;
    }
    check_limit(&signature, size, KERNEL_MAX_ARGUMENT_SIZE, "bytes of arguments");
    check_limit(&signature, signature.read_images, KERNEL_MAX_READ_IMAGES, "read-only images");
    check_limit(&signature, signature.write_images, KERNEL_MAX_WRITE_IMAGES, "writable images");
    check_limit(&signature, signature.samplers, KERNEL_MAX_SAMPLERS, "samplers");

    Text attributes = {.arena = unit->arena};
    append_group_size(&signature, "reqd_work_group_size", &attributes);
    append_group_size(&signature, "work_group_size_hint", &attributes);
    append_type_hint(&signature, &attributes);
    kernel->required_sub_group_size = append_sub_group_size(&signature, &attributes);

    kernel->name = arena_string(unit->arena, walk_name(function), strlen(walk_name(function)));
    kernel->attributes = text_string(&attributes);
    kernel->argument_count = count;
    kernel->arguments = arguments;
    kernel->allows_edge_groups = allows_edge_groups(function);
    kernel->has_argument_info = attributes_has_string(function, ARGUMENT_INFO_ATTRIBUTE);
    for (unsigned i = 0; i < COUNT_OF(kernel->required_group_size); i++)
        kernel->required_group_size[i] = metadata_number(&signature, "reqd_work_group_size", i);
}

static bool calls_any(LLVMValueRef function, const char *words) {
    FOR_EACH_FUNCTION (callee, LLVMGetGlobalParent(function))
        if (LLVMGetFirstUse(callee) && walk_starts_with(walk_name(callee), "_Z") &&
            strstr(walk_name(callee), words))
            return true;
    return false;
}

/* Programs that require no size count on what Intel's compiler gives them. One that tells its
 * sub-groups apart may gather a value from each in one of them, and 16 of 16 make a full group. */
unsigned signature_expected_width(LLVMValueRef function) {
    if (calls_any(function, "sub_group_shuffle") || calls_any(function, "sub_group_broadcast") ||
        calls_any(function, "sub_group_block") || calls_any(function, "sub_group_id"))
        return 16;
    return calls_any(function, "sub_group") ? 32 : 0;
}
