/* Answers what the built-ins ask about a kernel, now that they are inlined into it: where its
 * images and samplers are bound, and how large its groups are.  */
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/mangling.h"

#include <string.h>

#define EDGE_GROUPS_ATTRIBUTE "cruller-edge-groups"
#define TALL_RANGES_ATTRIBUTE "cruller-tall-ranges"

typedef struct Resolver {
    Unit *unit;
    LLVMValueRef function;
    const Kernel *kernel;
    unsigned sampler_count; /* arguments and literals */
    ARRAY(KernelSampler) literals;
    LLVMValueRef group_memory; /* of the work-group functions, once one needs it */
} Resolver;

static unsigned argument_index(const Resolver *resolver, LLVMValueRef value) {
    for (unsigned i = 0; i < resolver->kernel->argument_count; i++)
        if (LLVMGetParam(resolver->function, i) == handles_origin(value))
            return i;
    arena_fail(resolver->unit->arena, "an image or a sampler is chosen while the kernel runs, "
                                      "which OpenCL C does not allow");
}

/* The constant with which the source declares a sampler, or NULL. */
static LLVMValueRef literal_bits(LLVMValueRef value) {
    LLVMValueRef origin = handles_origin(value), callee = walk_callee(origin);
    return callee && walk_starts_with(walk_name(callee), SAMPLER_INITIALIZER)
               ? LLVMIsAConstantInt(LLVMGetOperand(origin, 0))
               : NULL;
}

static unsigned literal_slot(Resolver *resolver, unsigned bits) {
    for (unsigned i = 0; i < resolver->literals.count; i++)
        if (resolver->literals.items[i].bits == bits)
            return resolver->literals.items[i].slot;
    if (resolver->sampler_count == KERNEL_MAX_SAMPLERS)
        arena_fail(resolver->unit->arena, "it has more than the limit of %d samplers",
                   KERNEL_MAX_SAMPLERS);
    ARRAY_PUSH(resolver->unit->arena, &resolver->literals, {resolver->sampler_count, bits});
    return resolver->sampler_count++;
}

static LLVMValueRef slot_of(Resolver *resolver, LLVMValueRef resource) {
    LLVMValueRef bits = literal_bits(resource);
    return unit_int(resolver->unit,
                    bits ? literal_slot(resolver, LLVMConstIntGetZExtValue(bits))
                         : resolver->kernel->arguments[argument_index(resolver, resource)].slot);
}

/* __resource_property(resource, kind): an entry of the payload, or a literal's bits. */
static LLVMValueRef property_of(Resolver *resolver, LLVMValueRef call) {
    LLVMValueRef resource = LLVMGetOperand(call, 0), bits = literal_bits(resource);
    if (bits)
        return bits;
    unit_build_before(resolver->unit, call);
    return unit_payload(resolver->unit, LLVMGetOperand(call, 1),
                        argument_index(resolver, resource));
}

static LLVMValueRef required_size(const Resolver *resolver, LLVMValueRef dimension) {
    uint64_t index = LLVMIsAConstantInt(dimension) ? LLVMConstIntGetZExtValue(dimension) : 3;
    return unit_int(resolver->unit, index < 3 ? resolver->kernel->required_group_size[index] : 0);
}

void resources_allow_edge_groups(const Unit *unit, LLVMValueRef function) {
    LLVMGlobalEraseMetadata(function, unit_metadata_kind(unit, "reqd_work_group_size"));
    LLVMAddTargetDependentFunctionAttr(function, EDGE_GROUPS_ATTRIBUTE, "");
}

void resources_allow_tall_ranges(LLVMValueRef function) {
    LLVMAddTargetDependentFunctionAttr(function, TALL_RANGES_ATTRIBUTE, "");
}

static LLVMValueRef row_bits(const Resolver *resolver) {
    bool is_tall = attributes_has_string(resolver->function, TALL_RANGES_ATTRIBUTE);
    return unit_int(resolver->unit, is_tall ? UINT32_MAX : KERNEL_USUAL_ROWS - 1);
}

/* __resource_at_edges(kind, dimension, otherwise): what only groups of several sizes need to ask.
 */
static LLVMValueRef value_at_edges(const Resolver *resolver, LLVMValueRef call) {
    LLVMValueRef dimension = LLVMIsAConstantInt(LLVMGetOperand(call, 1));
    if (!dimension || !attributes_has_string(resolver->function, EDGE_GROUPS_ATTRIBUTE))
        return LLVMGetOperand(call, 2);
    unit_build_before(resolver->unit, call);
    return unit_payload(resolver->unit, LLVMGetOperand(call, 0),
                        LLVMConstIntGetZExtValue(dimension));
}

static LLVMValueRef group_memory(Resolver *resolver) {
    enum { MOST_SUB_GROUPS = KERNEL_MIN_GROUP_LIMIT / 8 };
    if (resolver->group_memory)
        return resolver->group_memory;
    LLVMTypeRef cells =
        LLVMArrayType2(LLVMInt64TypeInContext(resolver->unit->context), MOST_SUB_GROUPS);
    resolver->group_memory = LLVMAddGlobalInAddressSpace(LLVMGetGlobalParent(resolver->function),
                                                         cells, "group.parts", SPACE_LOCAL);
    LLVMSetLinkage(resolver->group_memory, LLVMInternalLinkage);
    LLVMSetInitializer(resolver->group_memory, LLVMGetUndef(cells));
    LLVMSetAlignment(resolver->group_memory, sizeof(uint64_t));
    return resolver->group_memory;
}

static void resolve_call(Resolver *resolver, LLVMValueRef call, const char *name) {
    if (strcmp(name, "__resource_slot") == 0)
        unit_replace(call, slot_of(resolver, LLVMGetOperand(call, 0)));
    else if (strcmp(name, "__resource_property") == 0)
        unit_replace(call, property_of(resolver, call));
    else if (strcmp(name, "__resource_is_literal") == 0)
        unit_replace(call, unit_int(resolver->unit, literal_bits(LLVMGetOperand(call, 0)) != NULL));
    else if (strcmp(name, "__resource_at_edges") == 0)
        unit_replace(call, value_at_edges(resolver, call));
    else if (strcmp(name, "__resource_row_bits") == 0)
        unit_replace(call, row_bits(resolver));
    else if (strcmp(name, "__resource_required_size") == 0)
        unit_replace(call, required_size(resolver, LLVMGetOperand(call, 0)));
    else if (strcmp(name, "__resource_required_width") == 0)
        unit_replace(call, unit_int(resolver->unit, resolver->kernel->required_sub_group_size));
    else if (strcmp(name, "__resource_group_memory") == 0)
        unit_replace(call, group_memory(resolver));
}

void resources_resolve(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    Resolver resolver = {.unit = unit, .function = function, .kernel = kernel};
    for (unsigned i = 0; i < kernel->argument_count; i++)
        resolver.sampler_count += kernel->arguments[i].kind == ARGUMENT_SAMPLER;
    FOR_EACH_INSTRUCTION (instruction, function) {
        LLVMValueRef callee = walk_callee(instruction);
        Overload overload;
        if (callee && LLVMIsDeclaration(callee) && mangling_split(walk_name(callee), &overload))
            resolve_call(&resolver, instruction, overload.name);
    }
    /* Its calls are now unused, and so go away. */
    FOR_EACH_FUNCTION (declared, LLVMGetGlobalParent(function))
        if (walk_starts_with(walk_name(declared), SAMPLER_INITIALIZER))
            attributes_set_pure(declared);
    kernel->sampler_count = resolver.literals.count;
    kernel->samplers = resolver.literals.items;
}
