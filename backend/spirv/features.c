/* Checks what a module declares against what the device offers. */
#include "backend/spirv/steps.h"
#include "backend/support/text.h"

#include <string.h>

/* Each with the extension or feature of OpenCL that it needs, or NULL. */
static const struct {
    SpvCapability capability;
    const char *needs;
} CAPABILITIES[] = {
    {SpvCapabilityAddresses},
    {SpvCapabilityLinkage},
    {SpvCapabilityKernel},
    {SpvCapabilityVector16},
    {SpvCapabilityFloat16Buffer},
    {SpvCapabilityInt8},
    {SpvCapabilityInt16},
    {SpvCapabilityInt64},
    {SpvCapabilityImageBasic},
    {SpvCapabilityLiteralSampler},
    {SpvCapabilitySampled1D},
    {SpvCapabilityImage1D},
    {SpvCapabilitySampledBuffer},
    {SpvCapabilityImageBuffer},
    {SpvCapabilityUniformDecoration},
    {SpvCapabilityExpectAssumeKHR},
    {SpvCapabilityOptNoneINTEL},
    {SpvCapabilityUnstructuredLoopControlsINTEL},
    {SpvCapabilityFPFastMathModeINTEL},
    {SpvCapabilityFloat16, "cl_khr_fp16"},
    {SpvCapabilityFloat64, "cl_khr_fp64"},
    {SpvCapabilityInt64Atomics, "cl_khr_int64_base_atomics"},
    {SpvCapabilityGenericPointer, "__opencl_c_generic_address_space"},
    {SpvCapabilityImageReadWrite, "__opencl_c_read_write_images"},
    {SpvCapabilityPipes, "__opencl_c_pipes"},
    {SpvCapabilityDeviceEnqueue, "__opencl_c_device_enqueue"},
    {SpvCapabilityGroups, "cl_khr_subgroups"},
    {SpvCapabilitySubgroupDispatch, "cl_khr_subgroups"},
    {SpvCapabilityGroupNonUniform, "cl_khr_subgroup_non_uniform_vote"},
    {SpvCapabilityGroupNonUniformVote, "cl_khr_subgroup_non_uniform_vote"},
    {SpvCapabilityGroupNonUniformArithmetic, "cl_khr_subgroup_non_uniform_arithmetic"},
    {SpvCapabilityGroupNonUniformBallot, "cl_khr_subgroup_ballot"},
    {SpvCapabilityGroupNonUniformShuffle, "cl_khr_subgroup_shuffle"},
    {SpvCapabilityGroupNonUniformShuffleRelative, "cl_khr_subgroup_shuffle_relative"},
    {SpvCapabilityGroupNonUniformClustered, "cl_khr_subgroup_clustered_reduce"},
    {SpvCapabilityGroupNonUniformRotateKHR, "cl_khr_subgroup_rotate"},
    {SpvCapabilitySubgroupShuffleINTEL, "cl_intel_subgroups"},
    {SpvCapabilitySubgroupBufferBlockIOINTEL, "cl_intel_subgroups"},
    {SpvCapabilitySubgroupImageBlockIOINTEL, "cl_intel_subgroups"},
    {SpvCapabilityBitInstructions, "cl_khr_extended_bit_ops"},
    {SpvCapabilityDotProduct, "cl_khr_integer_dot_product"},
    {SpvCapabilityDotProductInput4x8Bit, "cl_khr_integer_dot_product"},
    {SpvCapabilityDotProductInput4x8BitPacked, "cl_khr_integer_dot_product"},
    {SpvCapabilityAtomicFloat16AddEXT, "__opencl_c_ext_fp16_global_atomic_add"},
    {SpvCapabilityAtomicFloat32AddEXT, "__opencl_c_ext_fp32_global_atomic_add"},
    {SpvCapabilityAtomicFloat64AddEXT, "__opencl_c_ext_fp64_global_atomic_add"},
    {SpvCapabilityAtomicFloat16MinMaxEXT, "__opencl_c_ext_fp16_global_atomic_min_max"},
    {SpvCapabilityAtomicFloat32MinMaxEXT, "__opencl_c_ext_fp32_global_atomic_min_max"},
    {SpvCapabilityAtomicFloat64MinMaxEXT, "__opencl_c_ext_fp64_global_atomic_min_max"},
};

/* What these add is a hint, or needs one of the capabilities above. */
static const char *const EXTENSIONS[] = {
    "SPV_KHR_no_integer_wrap_decoration",
    "SPV_KHR_linkonce_odr",
    "SPV_KHR_expect_assume",
    "SPV_KHR_non_semantic_info",
    "SPV_KHR_bit_instructions",
    "SPV_KHR_integer_dot_product",
    "SPV_KHR_subgroup_rotate",
    "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float16_add",
    "SPV_EXT_shader_atomic_float_min_max",
    "SPV_INTEL_subgroups",
    "SPV_INTEL_optnone",
    "SPV_INTEL_unstructured_loop_controls",
    "SPV_INTEL_fp_fast_math_mode",
};

static bool is_offered(Arena *arena, const char *offered, const char *name) {
    Text word = {.arena = arena};
    text_printf(&word, " %s ", name);
    return strstr(offered, text_string(&word));
}

static void check_capability(const Module *module, const Instruction *declaration,
                             const char *offered) {
    for (size_t i = 0; i < COUNT_OF(CAPABILITIES); i++) {
        const char *needs = CAPABILITIES[i].needs;
        if (CAPABILITIES[i].capability != declaration->operands[0])
            continue;
        if (needs && !is_offered(module->arena, offered, needs))
            arena_fail(module->arena,
                       "the SPIR-V module has '%s', which needs %s; this device does not have that",
                       module_print(module, declaration), needs);
        return;
    }
    arena_fail(module->arena, "the SPIR-V module has '%s', which is not supported",
               module_print(module, declaration));
}

static void check_extension(const Module *module, const char *name) {
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++)
        if (strcmp(name, EXTENSIONS[i]) == 0)
            return;
    arena_fail(module->arena, "the SPIR-V module uses the extension %s, which is not supported",
               name);
}

static void check_models(const Module *module, const Instruction *models) {
    bool is_physical = models->operands[0] == SpvAddressingModelPhysical32 ||
                       models->operands[0] == SpvAddressingModelPhysical64;
    if (!is_physical || models->operands[1] != SpvMemoryModelOpenCL)
        arena_fail(module->arena,
                   "the SPIR-V module is not for OpenCL: it has '%s', not Physical32 or Physical64 "
                   "and OpenCL",
                   module_print(module, models));
}

void features_check(const Module *module, const char *offered) {
    /* First, since it best explains a shader. */
    EACH_INSTRUCTION(instruction, module)
    if (instruction->opcode == SpvOpMemoryModel)
        check_models(module, instruction);
    EACH_INSTRUCTION(instruction, module) {
        if (instruction->opcode == SpvOpCapability)
            check_capability(module, instruction, offered);
        else if (instruction->opcode == SpvOpExtension)
            check_extension(module, module_string(instruction, 0));
    }
}
