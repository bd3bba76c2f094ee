/* The rows of the machine's tables.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/tables.h"

const char *gen_predicate_compare_name(uint32_t value) {
    switch (value) {
    case GEN_PREDICATE_COMPARE_TRUE:
        return "true";
    case GEN_PREDICATE_COMPARE_FALSE:
        return "false";
    case GEN_PREDICATE_COMPARE_SOURCES_EQUAL:
        return "sources_equal";
    case GEN_PREDICATE_COMPARE_DELTAS_EQUAL:
        return "deltas_equal";
    default:
        return NULL;
    }
}

const char *gen_predicate_combine_name(uint32_t value) {
    switch (value) {
    case GEN_PREDICATE_COMBINE_SET:
        return "set";
    case GEN_PREDICATE_COMBINE_BOTH:
        return "both";
    case GEN_PREDICATE_COMBINE_EITHER:
        return "either";
    case GEN_PREDICATE_COMBINE_XOR:
        return "xor";
    default:
        return NULL;
    }
}

const char *gen_predicate_load_name(uint32_t value) {
    switch (value) {
    case GEN_PREDICATE_LOAD_KEEP:
        return "keep";
    case GEN_PREDICATE_LOAD_LOAD:
        return "load";
    case GEN_PREDICATE_LOAD_LOAD_INVERSE:
        return "load_inverse";
    default:
        return NULL;
    }
}

const char *gen_math_action_name(uint32_t value) {
    switch (value) {
    case GEN_MATH_ACTION_LOAD:
        return "load";
    case GEN_MATH_ACTION_BOTH:
        return "both";
    case GEN_MATH_ACTION_EITHER:
        return "either";
    case GEN_MATH_ACTION_STORE:
        return "store";
    default:
        return NULL;
    }
}

const char *gen_math_operand_name(uint32_t value) {
    switch (value) {
    case GEN_MATH_OPERAND_GENERAL0:
        return "general0";
    case GEN_MATH_OPERAND_GENERAL1:
        return "general1";
    case GEN_MATH_OPERAND_LEFT:
        return "left";
    case GEN_MATH_OPERAND_RIGHT:
        return "right";
    case GEN_MATH_OPERAND_RESULT:
        return "result";
    default:
        return NULL;
    }
}

const char *gen_pipeline_name(uint32_t value) {
    switch (value) {
    case GEN_PIPELINE_RENDER:
        return "render";
    case GEN_PIPELINE_MEDIA:
        return "media";
    case GEN_PIPELINE_GPGPU:
        return "gpgpu";
    default:
        return NULL;
    }
}

const char *gen_post_sync_name(uint32_t value) {
    switch (value) {
    case GEN_POST_SYNC_NONE:
        return "none";
    case GEN_POST_SYNC_WRITE_IMMEDIATE:
        return "write_immediate";
    case GEN_POST_SYNC_WRITE_DEPTH_COUNT:
        return "write_depth_count";
    case GEN_POST_SYNC_WRITE_TIMESTAMP:
        return "write_timestamp";
    default:
        return NULL;
    }
}

const char *gen_walker_simd_name(uint32_t value) {
    switch (value) {
    case GEN_WALKER_SIMD_SIMD8:
        return "simd8";
    case GEN_WALKER_SIMD_SIMD16:
        return "simd16";
    case GEN_WALKER_SIMD_SIMD32:
        return "simd32";
    default:
        return NULL;
    }
}

const char *gen_surface_type_name(uint32_t value) {
    switch (value) {
    case GEN_SURFACE_TYPE_IMAGE1D:
        return "image1d";
    case GEN_SURFACE_TYPE_IMAGE2D:
        return "image2d";
    case GEN_SURFACE_TYPE_IMAGE3D:
        return "image3d";
    case GEN_SURFACE_TYPE_CUBE:
        return "cube";
    case GEN_SURFACE_TYPE_BUFFER:
        return "buffer";
    case GEN_SURFACE_TYPE_NULL:
        return "null";
    default:
        return NULL;
    }
}

const char *gen_tiling_name(uint32_t value) {
    switch (value) {
    case GEN_TILING_LINEAR:
        return "linear";
    case GEN_TILING_W:
        return "w";
    case GEN_TILING_X:
        return "x";
    case GEN_TILING_Y:
        return "y";
    default:
        return NULL;
    }
}

const char *gen_channel_select_name(uint32_t value) {
    switch (value) {
    case GEN_CHANNEL_SELECT_ZERO:
        return "zero";
    case GEN_CHANNEL_SELECT_ONE:
        return "one";
    case GEN_CHANNEL_SELECT_RED:
        return "red";
    case GEN_CHANNEL_SELECT_GREEN:
        return "green";
    case GEN_CHANNEL_SELECT_BLUE:
        return "blue";
    case GEN_CHANNEL_SELECT_ALPHA:
        return "alpha";
    default:
        return NULL;
    }
}

const char *gen_filter_name(uint32_t value) {
    switch (value) {
    case GEN_FILTER_NEAREST:
        return "nearest";
    case GEN_FILTER_LINEAR:
        return "linear";
    default:
        return NULL;
    }
}

const char *gen_mip_filter_name(uint32_t value) {
    switch (value) {
    case GEN_MIP_FILTER_NONE:
        return "none";
    case GEN_MIP_FILTER_NEAREST:
        return "nearest";
    case GEN_MIP_FILTER_LINEAR:
        return "linear";
    default:
        return NULL;
    }
}

const char *gen_wrap_name(uint32_t value) {
    switch (value) {
    case GEN_WRAP_REPEAT:
        return "repeat";
    case GEN_WRAP_MIRROR:
        return "mirror";
    case GEN_WRAP_CLAMP:
        return "clamp";
    case GEN_WRAP_CUBE:
        return "cube";
    case GEN_WRAP_BORDER:
        return "border";
    case GEN_WRAP_MIRROR_ONCE:
        return "mirror_once";
    default:
        return NULL;
    }
}

const char *gen_shared_function_name(uint32_t value) {
    switch (value) {
    case GEN_SHARED_FUNCTION_SAMPLER:
        return "sampler";
    case GEN_SHARED_FUNCTION_GATEWAY:
        return "gateway";
    case GEN_SHARED_FUNCTION_SAMPLER_CACHE:
        return "sampler_cache";
    case GEN_SHARED_FUNCTION_RENDER_CACHE:
        return "render_cache";
    case GEN_SHARED_FUNCTION_SPAWNER:
        return "spawner";
    case GEN_SHARED_FUNCTION_CONSTANT_CACHE:
        return "constant_cache";
    case GEN_SHARED_FUNCTION_DATA_PORT0:
        return "data_port0";
    case GEN_SHARED_FUNCTION_DATA_PORT1:
        return "data_port1";
    default:
        return NULL;
    }
}

const char *gen_untyped_lanes_name(uint32_t value) {
    switch (value) {
    case GEN_UNTYPED_LANES_SIMD16:
        return "simd16";
    case GEN_UNTYPED_LANES_SIMD8:
        return "simd8";
    default:
        return NULL;
    }
}

const char *gen_a64_element_name(uint32_t value) {
    switch (value) {
    case GEN_A64_ELEMENT_BYTE:
        return "byte";
    case GEN_A64_ELEMENT_DWORD:
        return "dword";
    case GEN_A64_ELEMENT_QWORD:
        return "qword";
    default:
        return NULL;
    }
}

const char *gen_a64_block_name(uint32_t value) {
    switch (value) {
    case GEN_A64_BLOCK_OWORD:
        return "oword";
    case GEN_A64_BLOCK_UNALIGNED:
        return "unaligned";
    case GEN_A64_BLOCK_HWORD:
        return "hword";
    default:
        return NULL;
    }
}

const char *gen_sampler_lanes_name(uint32_t value) {
    switch (value) {
    case GEN_SAMPLER_LANES_SIMD4X2:
        return "simd4x2";
    case GEN_SAMPLER_LANES_SIMD8:
        return "simd8";
    case GEN_SAMPLER_LANES_SIMD16:
        return "simd16";
    case GEN_SAMPLER_LANES_SIMD32:
        return "simd32";
    default:
        return NULL;
    }
}

const char *gen_condition_name(uint32_t value) {
    switch (value) {
    case GEN_CONDITION_NONE:
        return "none";
    case GEN_CONDITION_EQ:
        return "eq";
    case GEN_CONDITION_NE:
        return "ne";
    case GEN_CONDITION_GT:
        return "gt";
    case GEN_CONDITION_GE:
        return "ge";
    case GEN_CONDITION_LT:
        return "lt";
    case GEN_CONDITION_LE:
        return "le";
    case GEN_CONDITION_OV:
        return "ov";
    case GEN_CONDITION_UN:
        return "un";
    default:
        return NULL;
    }
}

const char *gen_predicate_name(uint32_t value) {
    switch (value) {
    case GEN_PREDICATE_NONE:
        return "none";
    case GEN_PREDICATE_NORMAL:
        return "normal";
    case GEN_PREDICATE_ANYV:
        return "anyv";
    case GEN_PREDICATE_ALLV:
        return "allv";
    case GEN_PREDICATE_ANY2H:
        return "any2h";
    case GEN_PREDICATE_ALL2H:
        return "all2h";
    case GEN_PREDICATE_ANY4H:
        return "any4h";
    case GEN_PREDICATE_ALL4H:
        return "all4h";
    case GEN_PREDICATE_ANY8H:
        return "any8h";
    case GEN_PREDICATE_ALL8H:
        return "all8h";
    case GEN_PREDICATE_ANY16H:
        return "any16h";
    case GEN_PREDICATE_ALL16H:
        return "all16h";
    case GEN_PREDICATE_ANY32H:
        return "any32h";
    case GEN_PREDICATE_ALL32H:
        return "all32h";
    case GEN_PREDICATE_X:
        return "x";
    case GEN_PREDICATE_Y:
        return "y";
    case GEN_PREDICATE_Z:
        return "z";
    case GEN_PREDICATE_W:
        return "w";
    default:
        return NULL;
    }
}

const char *gen_thread_control_name(uint32_t value) {
    switch (value) {
    case GEN_THREAD_CONTROL_NORMAL:
        return "normal";
    case GEN_THREAD_CONTROL_ATOMIC:
        return "atomic";
    case GEN_THREAD_CONTROL_SWITCH:
        return "switch";
    case GEN_THREAD_CONTROL_NO_PREEMPTION:
        return "no_preemption";
    default:
        return NULL;
    }
}

const char *gen_form_name(uint32_t value) {
    switch (value) {
    case GEN_FORM_BARE:
        return "bare";
    case GEN_FORM_BASIC:
        return "basic";
    case GEN_FORM_MATH:
        return "math";
    case GEN_FORM_TERNARY:
        return "ternary";
    case GEN_FORM_SEND:
        return "send";
    case GEN_FORM_SPLIT_SEND:
        return "split_send";
    case GEN_FORM_BRANCH:
        return "branch";
    case GEN_FORM_FORK:
        return "fork";
    case GEN_FORM_JUMP:
        return "jump";
    case GEN_FORM_CALL:
        return "call";
    case GEN_FORM_RETURN:
        return "return";
    case GEN_FORM_WAIT:
        return "wait";
    default:
        return NULL;
    }
}

const char *gen_domain_name(uint32_t value) {
    switch (value) {
    case GEN_DOMAIN_ANY:
        return "any";
    case GEN_DOMAIN_INTEGER:
        return "integer";
    case GEN_DOMAIN_SMALL:
        return "small";
    case GEN_DOMAIN_DWORD:
        return "dword";
    case GEN_DOMAIN_UNSIGNED:
        return "unsigned";
    case GEN_DOMAIN_FLOAT:
        return "float";
    case GEN_DOMAIN_SINGLE:
        return "single";
    default:
        return NULL;
    }
}

const char *gen_message_server_name(uint32_t value) {
    switch (value) {
    case GEN_MESSAGE_SERVER_SCATTER:
        return "scatter";
    case GEN_MESSAGE_SERVER_ATOMIC:
        return "atomic";
    case GEN_MESSAGE_SERVER_BLOCK:
        return "block";
    case GEN_MESSAGE_SERVER_SCRATCH:
        return "scratch";
    case GEN_MESSAGE_SERVER_FENCE:
        return "fence";
    case GEN_MESSAGE_SERVER_BARRIER:
        return "barrier";
    case GEN_MESSAGE_SERVER_END_OF_THREAD:
        return "end_of_thread";
    case GEN_MESSAGE_SERVER_SAMPLER:
        return "sampler";
    case GEN_MESSAGE_SERVER_TYPED:
        return "typed";
    case GEN_MESSAGE_SERVER_MEDIA:
        return "media";
    default:
        return NULL;
    }
}

const char *gen_rounding_name(uint32_t value) {
    switch (value) {
    case GEN_ROUNDING_NEAREST:
        return "nearest";
    case GEN_ROUNDING_UP:
        return "up";
    case GEN_ROUNDING_DOWN:
        return "down";
    case GEN_ROUNDING_ZERO:
        return "zero";
    default:
        return NULL;
    }
}

const char *gen_format_kind_name(uint32_t value) {
    switch (value) {
    case GEN_FORMAT_KIND_UNORM:
        return "unorm";
    case GEN_FORMAT_KIND_SNORM:
        return "snorm";
    case GEN_FORMAT_KIND_SINT:
        return "sint";
    case GEN_FORMAT_KIND_UINT:
        return "uint";
    case GEN_FORMAT_KIND_FLOAT:
        return "float";
    case GEN_FORMAT_KIND_SRGB:
        return "srgb";
    default:
        return NULL;
    }
}

const GenRegisterInfo gen_register_info[GEN_REGISTER_COUNT + 1] = {
    {"predicate_source0", 0x2400, 0x1fff},
    {"predicate_source0_high", 0x2404, 0x1fff},
    {"predicate_source1", 0x2408, 0x1fff},
    {"predicate_source1_high", 0x240c, 0x1fff},
    {"timestamp", 0x2358, 0x1fff},
    {"timestamp_high", 0x235c, 0x1fff},
    {"context_timestamp", 0x23a8, 0x1ff8},
    {"groups_x", 0x2500, 0x1fff},
    {"groups_y", 0x2504, 0x1fff},
    {"groups_z", 0x2508, 0x1fff},
    {"l3_credits", 0xb010, 0x7},
    {"l3_control2", 0xb020, 0x7},
    {"l3_control3", 0xb024, 0x7},
    {"l3_control", 0x7034, 0x1ff8},
    {"l3_atomics", 0xb038, 0x4},
    {"row_atomics", 0xe49c, 0x4},
    {"barrier_mode", 0x731c, 0x1d00},
    {"instruction_mode", 0x20c0, 0x1fff},
    {"debug_mode2", 0x20d8, 0x1fe0},
    {"cache_mode1", 0x7004, 0x1fe0},
    {"first_instance", 0x243c, 0x1fff},
    {"preemption_debug", 0x2248, 0x1ff8},
    {"preemption_mode", 0x2580, 0x1fe0},
    {"thread_arbitration", 0xe404, 0x1fe0},
    {"gt_mode", 0x7008, 0x1c00},
    {"cache_mode0", 0x7000, 0x1c00},
    {"tile_cache", 0xb0a4, 0x1c00},
    {"row_arbitration", 0xe48c, 0x1c00},
    {"port_mode", 0xe5f4, 0x1c00},
    {"sampler_mode", 0xe18c, 0x1c00},
    {"texel_offsets", 0xe194, 0x1c00},
    {"l3_coherency", 0xb118, 0x1ff8},
    {"general0", 0x2600, 0x1ff8},
    {"general1", 0x2608, 0x1ff8},
    {.name = ""},
};

GenRegister gen_register_by_code(const GenTarget *target, uint32_t code) {
    switch (code) {
    case 0x2400:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_PREDICATE_SOURCE0;
        break;
    case 0x2404:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_PREDICATE_SOURCE0_HIGH;
        break;
    case 0x2408:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_PREDICATE_SOURCE1;
        break;
    case 0x240c:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_PREDICATE_SOURCE1_HIGH;
        break;
    case 0x2358:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_TIMESTAMP;
        break;
    case 0x235c:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_TIMESTAMP_HIGH;
        break;
    case 0x23a8:
        if (gen_target_in(target, 0x1ff8))
            return GEN_REGISTER_CONTEXT_TIMESTAMP;
        break;
    case 0x2500:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_GROUPS_X;
        break;
    case 0x2504:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_GROUPS_Y;
        break;
    case 0x2508:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_GROUPS_Z;
        break;
    case 0xb010:
        if (gen_target_in(target, 0x7))
            return GEN_REGISTER_L3_CREDITS;
        break;
    case 0xb020:
        if (gen_target_in(target, 0x7))
            return GEN_REGISTER_L3_CONTROL2;
        break;
    case 0xb024:
        if (gen_target_in(target, 0x7))
            return GEN_REGISTER_L3_CONTROL3;
        break;
    case 0x7034:
        if (gen_target_in(target, 0x1ff8))
            return GEN_REGISTER_L3_CONTROL;
        break;
    case 0xb038:
        if (gen_target_in(target, 0x4))
            return GEN_REGISTER_L3_ATOMICS;
        break;
    case 0xe49c:
        if (gen_target_in(target, 0x4))
            return GEN_REGISTER_ROW_ATOMICS;
        break;
    case 0x731c:
        if (gen_target_in(target, 0x1d00))
            return GEN_REGISTER_BARRIER_MODE;
        break;
    case 0x20c0:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_INSTRUCTION_MODE;
        break;
    case 0x20d8:
        if (gen_target_in(target, 0x1fe0))
            return GEN_REGISTER_DEBUG_MODE2;
        break;
    case 0x7004:
        if (gen_target_in(target, 0x1fe0))
            return GEN_REGISTER_CACHE_MODE1;
        break;
    case 0x243c:
        if (gen_target_in(target, 0x1fff))
            return GEN_REGISTER_FIRST_INSTANCE;
        break;
    case 0x2248:
        if (gen_target_in(target, 0x1ff8))
            return GEN_REGISTER_PREEMPTION_DEBUG;
        break;
    case 0x2580:
        if (gen_target_in(target, 0x1fe0))
            return GEN_REGISTER_PREEMPTION_MODE;
        break;
    case 0xe404:
        if (gen_target_in(target, 0x1fe0))
            return GEN_REGISTER_THREAD_ARBITRATION;
        break;
    case 0x7008:
        if (gen_target_in(target, 0x1c00))
            return GEN_REGISTER_GT_MODE;
        break;
    case 0x7000:
        if (gen_target_in(target, 0x1c00))
            return GEN_REGISTER_CACHE_MODE0;
        break;
    case 0xb0a4:
        if (gen_target_in(target, 0x1c00))
            return GEN_REGISTER_TILE_CACHE;
        break;
    case 0xe48c:
        if (gen_target_in(target, 0x1c00))
            return GEN_REGISTER_ROW_ARBITRATION;
        break;
    case 0xe5f4:
        if (gen_target_in(target, 0x1c00))
            return GEN_REGISTER_PORT_MODE;
        break;
    case 0xe18c:
        if (gen_target_in(target, 0x1c00))
            return GEN_REGISTER_SAMPLER_MODE;
        break;
    case 0xe194:
        if (gen_target_in(target, 0x1c00))
            return GEN_REGISTER_TEXEL_OFFSETS;
        break;
    case 0xb118:
        if (gen_target_in(target, 0x1ff8))
            return GEN_REGISTER_L3_COHERENCY;
        break;
    case 0x2600:
        if (gen_target_in(target, 0x1ff8))
            return GEN_REGISTER_GENERAL0;
        break;
    case 0x2608:
        if (gen_target_in(target, 0x1ff8))
            return GEN_REGISTER_GENERAL1;
        break;
    }
    return GEN_REGISTER_COUNT;
}

const GenRegisterSettingInfo gen_register_setting_info[GEN_REGISTER_SETTING_COUNT + 1] = {
    {"ivb_credits", 0x7, GEN_REGISTER_L3_CREDITS, 0x730000, 0x730000, 0},
    {"byt_credits", 0x2, GEN_REGISTER_L3_CREDITS, 0xd30000, 0xd30000, 0},
    {"hsw_credits", 0x4, GEN_REGISTER_L3_CREDITS, 0x610000, 0x610000, 0},
    {"ivb_ways", 0x7, GEN_REGISTER_L3_CONTROL2, 0x2040040, 0x20400a1, 0},
    {"byt_ways", 0x2, GEN_REGISTER_L3_CONTROL2, 0x2040040, 0x2040001, 0},
    {"ivb_clients", 0x7, GEN_REGISTER_L3_CONTROL3, 0, 0, 0},
    {"hsw_atomics", 0x4, GEN_REGISTER_L3_ATOMICS, 0, 0, 0},
    {"hsw_rows", 0x4, GEN_REGISTER_ROW_ATOMICS, 0x400000, 0x400000, 0},
    {"bdw_ways", 0x1ff8, GEN_REGISTER_L3_CONTROL, 0x80000340, 0x60000321, 0},
    {"one_bank", 0x140, GEN_REGISTER_L3_CONTROL, 0x60000040, 0x60000021, 192},
    {"icl_ways", 0x1c00, GEN_REGISTER_L3_CONTROL, 0xa0000720, 0xa0000720, 0},
    {"glk_barriers", 0x100, GEN_REGISTER_BARRIER_MODE, 0x800000, 0x800000, 0},
    {.name = ""},
};

const GenFormatInfo gen_format_info[GEN_FORMAT_COUNT + 1] = {
    {"r8_unorm", 320, "r", 8, GEN_FORMAT_KIND_UNORM, true},
    {"r8_snorm", 321, "r", 8, GEN_FORMAT_KIND_SNORM, true},
    {"r8_sint", 322, "r", 8, GEN_FORMAT_KIND_SINT, true},
    {"r8_uint", 323, "r", 8, GEN_FORMAT_KIND_UINT, true},
    {"r16_unorm", 266, "r", 16, GEN_FORMAT_KIND_UNORM, true},
    {"r16_snorm", 267, "r", 16, GEN_FORMAT_KIND_SNORM, true},
    {"r16_sint", 268, "r", 16, GEN_FORMAT_KIND_SINT, true},
    {"r16_uint", 269, "r", 16, GEN_FORMAT_KIND_UINT, true},
    {"r16_float", 270, "r", 16, GEN_FORMAT_KIND_FLOAT, true},
    {"r32_sint", 214, "r", 32, GEN_FORMAT_KIND_SINT, true},
    {"r32_uint", 215, "r", 32, GEN_FORMAT_KIND_UINT, true},
    {"r32_float", 216, "r", 32, GEN_FORMAT_KIND_FLOAT, true},
    {"r8g8_unorm", 262, "rg", 8, GEN_FORMAT_KIND_UNORM, true},
    {"r8g8_snorm", 263, "rg", 8, GEN_FORMAT_KIND_SNORM, true},
    {"r8g8_sint", 264, "rg", 8, GEN_FORMAT_KIND_SINT, true},
    {"r8g8_uint", 265, "rg", 8, GEN_FORMAT_KIND_UINT, true},
    {"r16g16_unorm", 204, "rg", 16, GEN_FORMAT_KIND_UNORM, true},
    {"r16g16_snorm", 205, "rg", 16, GEN_FORMAT_KIND_SNORM, true},
    {"r16g16_sint", 206, "rg", 16, GEN_FORMAT_KIND_SINT, true},
    {"r16g16_uint", 207, "rg", 16, GEN_FORMAT_KIND_UINT, true},
    {"r16g16_float", 208, "rg", 16, GEN_FORMAT_KIND_FLOAT, true},
    {"r32g32_sint", 134, "rg", 32, GEN_FORMAT_KIND_SINT, true},
    {"r32g32_uint", 135, "rg", 32, GEN_FORMAT_KIND_UINT, true},
    {"r32g32_float", 133, "rg", 32, GEN_FORMAT_KIND_FLOAT, true},
    {"r8g8b8a8_unorm", 199, "rgba", 8, GEN_FORMAT_KIND_UNORM, true},
    {"r8g8b8a8_snorm", 201, "rgba", 8, GEN_FORMAT_KIND_SNORM, true},
    {"r8g8b8a8_sint", 202, "rgba", 8, GEN_FORMAT_KIND_SINT, true},
    {"r8g8b8a8_uint", 203, "rgba", 8, GEN_FORMAT_KIND_UINT, true},
    {"r16g16b16a16_unorm", 128, "rgba", 16, GEN_FORMAT_KIND_UNORM, true},
    {"r16g16b16a16_snorm", 129, "rgba", 16, GEN_FORMAT_KIND_SNORM, true},
    {"r16g16b16a16_sint", 130, "rgba", 16, GEN_FORMAT_KIND_SINT, true},
    {"r16g16b16a16_uint", 131, "rgba", 16, GEN_FORMAT_KIND_UINT, true},
    {"r16g16b16a16_float", 132, "rgba", 16, GEN_FORMAT_KIND_FLOAT, true},
    {"r32g32b32a32_sint", 1, "rgba", 32, GEN_FORMAT_KIND_SINT, true},
    {"r32g32b32a32_uint", 2, "rgba", 32, GEN_FORMAT_KIND_UINT, true},
    {"r32g32b32a32_float", 0, "rgba", 32, GEN_FORMAT_KIND_FLOAT, true},
    {"b8g8r8a8_unorm", 192, "bgra", 8, GEN_FORMAT_KIND_UNORM, true},
    {"r8g8b8a8_srgb", 200, "rgba", 8, GEN_FORMAT_KIND_SRGB, false},
    {"b8g8r8a8_srgb", 193, "bgra", 8, GEN_FORMAT_KIND_SRGB, false},
    {"a8_unorm", 324, "a", 8, GEN_FORMAT_KIND_UNORM, true},
    {"a16_unorm", 275, "a", 16, GEN_FORMAT_KIND_UNORM, false},
    {"a16_float", 279, "a", 16, GEN_FORMAT_KIND_FLOAT, false},
    {"a32_float", 229, "a", 32, GEN_FORMAT_KIND_FLOAT, false},
    {"l8_unorm", 326, "l", 8, GEN_FORMAT_KIND_UNORM, false},
    {"l16_unorm", 274, "l", 16, GEN_FORMAT_KIND_UNORM, false},
    {"l16_float", 278, "l", 16, GEN_FORMAT_KIND_FLOAT, false},
    {"l32_float", 228, "l", 32, GEN_FORMAT_KIND_FLOAT, false},
    {"i8_unorm", 325, "i", 8, GEN_FORMAT_KIND_UNORM, false},
    {"i16_unorm", 273, "i", 16, GEN_FORMAT_KIND_UNORM, false},
    {"i16_float", 277, "i", 16, GEN_FORMAT_KIND_FLOAT, false},
    {"i32_float", 227, "i", 32, GEN_FORMAT_KIND_FLOAT, false},
    {.name = "", .channels = ""},
};

GenFormat gen_format_by_code(uint32_t code) {
    switch (code) {
    case 320: return GEN_FORMAT_R8_UNORM;
    case 321: return GEN_FORMAT_R8_SNORM;
    case 322: return GEN_FORMAT_R8_SINT;
    case 323: return GEN_FORMAT_R8_UINT;
    case 266: return GEN_FORMAT_R16_UNORM;
    case 267: return GEN_FORMAT_R16_SNORM;
    case 268: return GEN_FORMAT_R16_SINT;
    case 269: return GEN_FORMAT_R16_UINT;
    case 270: return GEN_FORMAT_R16_FLOAT;
    case 214: return GEN_FORMAT_R32_SINT;
    case 215: return GEN_FORMAT_R32_UINT;
    case 216: return GEN_FORMAT_R32_FLOAT;
    case 262: return GEN_FORMAT_R8G8_UNORM;
    case 263: return GEN_FORMAT_R8G8_SNORM;
    case 264: return GEN_FORMAT_R8G8_SINT;
    case 265: return GEN_FORMAT_R8G8_UINT;
    case 204: return GEN_FORMAT_R16G16_UNORM;
    case 205: return GEN_FORMAT_R16G16_SNORM;
    case 206: return GEN_FORMAT_R16G16_SINT;
    case 207: return GEN_FORMAT_R16G16_UINT;
    case 208: return GEN_FORMAT_R16G16_FLOAT;
    case 134: return GEN_FORMAT_R32G32_SINT;
    case 135: return GEN_FORMAT_R32G32_UINT;
    case 133: return GEN_FORMAT_R32G32_FLOAT;
    case 199: return GEN_FORMAT_R8G8B8A8_UNORM;
    case 201: return GEN_FORMAT_R8G8B8A8_SNORM;
    case 202: return GEN_FORMAT_R8G8B8A8_SINT;
    case 203: return GEN_FORMAT_R8G8B8A8_UINT;
    case 128: return GEN_FORMAT_R16G16B16A16_UNORM;
    case 129: return GEN_FORMAT_R16G16B16A16_SNORM;
    case 130: return GEN_FORMAT_R16G16B16A16_SINT;
    case 131: return GEN_FORMAT_R16G16B16A16_UINT;
    case 132: return GEN_FORMAT_R16G16B16A16_FLOAT;
    case 1: return GEN_FORMAT_R32G32B32A32_SINT;
    case 2: return GEN_FORMAT_R32G32B32A32_UINT;
    case 0: return GEN_FORMAT_R32G32B32A32_FLOAT;
    case 192: return GEN_FORMAT_B8G8R8A8_UNORM;
    case 200: return GEN_FORMAT_R8G8B8A8_SRGB;
    case 193: return GEN_FORMAT_B8G8R8A8_SRGB;
    case 324: return GEN_FORMAT_A8_UNORM;
    case 275: return GEN_FORMAT_A16_UNORM;
    case 279: return GEN_FORMAT_A16_FLOAT;
    case 229: return GEN_FORMAT_A32_FLOAT;
    case 326: return GEN_FORMAT_L8_UNORM;
    case 274: return GEN_FORMAT_L16_UNORM;
    case 278: return GEN_FORMAT_L16_FLOAT;
    case 228: return GEN_FORMAT_L32_FLOAT;
    case 325: return GEN_FORMAT_I8_UNORM;
    case 273: return GEN_FORMAT_I16_UNORM;
    case 277: return GEN_FORMAT_I16_FLOAT;
    case 227: return GEN_FORMAT_I32_FLOAT;
    }
    return GEN_FORMAT_COUNT;
}

const GenTileInfo gen_tile_info[GEN_TILE_COUNT + 1] = {
    {"x", 2, 512, 8, 512},
    {"y", 3, 128, 32, 16},
    {.name = ""},
};

GenTile gen_tile_by_code(uint32_t code) {
    switch (code) {
    case 2: return GEN_TILE_X;
    case 3: return GEN_TILE_Y;
    }
    return GEN_TILE_COUNT;
}

const GenAtomicInfo gen_atomic_info[GEN_ATOMIC_COUNT + 1] = {
    {"bit_and", 1, 1, false},
    {"bit_or", 2, 1, false},
    {"bit_xor", 3, 1, false},
    {"mov", 4, 1, false},
    {"inc", 5, 0, false},
    {"dec", 6, 0, false},
    {"add", 7, 1, false},
    {"sub", 8, 1, false},
    {"revsub", 9, 1, false},
    {"imax", 10, 1, false},
    {"imin", 11, 1, false},
    {"umax", 12, 1, false},
    {"umin", 13, 1, false},
    {"cmpwr", 14, 2, false},
    {"predec", 15, 0, true},
    {.name = ""},
};

GenAtomic gen_atomic_by_code(uint32_t code) {
    switch (code) {
    case 1: return GEN_ATOMIC_BIT_AND;
    case 2: return GEN_ATOMIC_BIT_OR;
    case 3: return GEN_ATOMIC_BIT_XOR;
    case 4: return GEN_ATOMIC_MOV;
    case 5: return GEN_ATOMIC_INC;
    case 6: return GEN_ATOMIC_DEC;
    case 7: return GEN_ATOMIC_ADD;
    case 8: return GEN_ATOMIC_SUB;
    case 9: return GEN_ATOMIC_REVSUB;
    case 10: return GEN_ATOMIC_IMAX;
    case 11: return GEN_ATOMIC_IMIN;
    case 12: return GEN_ATOMIC_UMAX;
    case 13: return GEN_ATOMIC_UMIN;
    case 14: return GEN_ATOMIC_CMPWR;
    case 15: return GEN_ATOMIC_PREDEC;
    }
    return GEN_ATOMIC_COUNT;
}

const GenOwordBlockInfo gen_oword_block_info[GEN_OWORD_BLOCK_COUNT + 1] = {
    {"low", 0, 16, 0},
    {"high", 1, 16, 16},
    {"two", 2, 32, 0},
    {"four", 3, 64, 0},
    {"eight", 4, 128, 0},
    {.name = ""},
};

GenOwordBlock gen_oword_block_by_code(uint32_t code) {
    switch (code) {
    case 0: return GEN_OWORD_BLOCK_LOW;
    case 1: return GEN_OWORD_BLOCK_HIGH;
    case 2: return GEN_OWORD_BLOCK_TWO;
    case 3: return GEN_OWORD_BLOCK_FOUR;
    case 4: return GEN_OWORD_BLOCK_EIGHT;
    }
    return GEN_OWORD_BLOCK_COUNT;
}

const GenSamplerOperationInfo gen_sampler_operation_info[GEN_SAMPLER_OPERATION_COUNT + 1] = {
    {"sample", 0, 0x1fff},
    {"sample_l", 2, 0x1fff},
    {"ld", 7, 0x1fff},
    {"resinfo", 10, 0x1fff},
    {"sample_lz", 24, 0x1fe0},
    {"ld_lz", 26, 0x1fe0},
    {"flush", 31, 0x1fff},
    {.name = ""},
};

GenSamplerOperation gen_sampler_operation_by_code(const GenTarget *target, uint32_t code) {
    switch (code) {
    case 0:
        if (gen_target_in(target, 0x1fff))
            return GEN_SAMPLER_OPERATION_SAMPLE;
        break;
    case 2:
        if (gen_target_in(target, 0x1fff))
            return GEN_SAMPLER_OPERATION_SAMPLE_L;
        break;
    case 7:
        if (gen_target_in(target, 0x1fff))
            return GEN_SAMPLER_OPERATION_LD;
        break;
    case 10:
        if (gen_target_in(target, 0x1fff))
            return GEN_SAMPLER_OPERATION_RESINFO;
        break;
    case 24:
        if (gen_target_in(target, 0x1fe0))
            return GEN_SAMPLER_OPERATION_SAMPLE_LZ;
        break;
    case 26:
        if (gen_target_in(target, 0x1fe0))
            return GEN_SAMPLER_OPERATION_LD_LZ;
        break;
    case 31:
        if (gen_target_in(target, 0x1fff))
            return GEN_SAMPLER_OPERATION_FLUSH;
        break;
    }
    return GEN_SAMPLER_OPERATION_COUNT;
}

const GenTypeInfo gen_type_info[GEN_TYPE_COUNT + 1] = {
    {"ud", 4, false, false, false, 0x1fff},
    {"d", 4, false, true, false, 0x1fff},
    {"uw", 2, false, false, false, 0x1fff},
    {"w", 2, false, true, false, 0x1fff},
    {"ub", 1, false, false, false, 0x1fff},
    {"b", 1, false, true, false, 0x1fff},
    {"uq", 8, false, false, false, 0x3f8},
    {"q", 8, false, true, false, 0x3f8},
    {"hf", 2, true, true, false, 0x1ff8},
    {"f", 4, true, true, false, 0x1fff},
    {"df", 8, true, true, false, 0x3ff},
    {"uv", 2, false, false, true, 0x1fff},
    {"v", 2, false, true, true, 0x1fff},
    {"vf", 4, true, true, true, 0x1fff},
    {.name = ""},
};

const GenFileInfo gen_file_info[GEN_FILE_COUNT + 1] = {
    {"null", "null", false, false, 0, 1},
    {"grf", "r", true, true, 32, 0},
    {"imm", "", false, false, 0, 0},
    {"address", "a", true, true, 32, 1},
    {"acc", "acc", true, true, 32, 2},
    {"flag", "f", true, true, 4, 2},
    {"channel_enable", "ce", false, false, 4, 1},
    {"message_control", "msg", true, true, 32, 8},
    {"stack_pointer", "sp", false, true, 16, 1},
    {"state", "sr", true, true, 16, 2},
    {"control", "cr", true, true, 16, 1},
    {"notification", "n", true, true, 12, 1},
    {"ip", "ip", false, false, 4, 1},
    {"thread_dependency", "tdr", true, true, 16, 1},
    {"timestamp", "tm", true, true, 20, 1},
    {"flow_control", "fc", true, true, 32, 5},
    {"debug", "dbg", true, true, 8, 1},
    {.name = "", .prefix = ""},
};

const GenOpcodeInfo gen_opcode_info[GEN_OPCODE_COUNT + 1] = {
    {"illegal", 0, GEN_FORM_BARE, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"mov", 1, GEN_FORM_BASIC, 1, GEN_DOMAIN_ANY, true, false, true, true, 0x1fff},
    {"sel", 2, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, true, false, true, true, 0x1fff},
    {"movi", 3, GEN_FORM_BASIC, 1, GEN_DOMAIN_ANY, true, false, true, false, 0x3ff},
    {"not", 4, GEN_FORM_BASIC, 1, GEN_DOMAIN_INTEGER, true, true, false, true, 0x1fff},
    {"and", 5, GEN_FORM_BASIC, 2, GEN_DOMAIN_INTEGER, true, true, false, true, 0x1fff},
    {"or", 6, GEN_FORM_BASIC, 2, GEN_DOMAIN_INTEGER, true, true, false, true, 0x1fff},
    {"xor", 7, GEN_FORM_BASIC, 2, GEN_DOMAIN_INTEGER, true, true, false, true, 0x1fff},
    {"shr", 8, GEN_FORM_BASIC, 2, GEN_DOMAIN_INTEGER, true, false, true, true, 0x1fff},
    {"shl", 9, GEN_FORM_BASIC, 2, GEN_DOMAIN_INTEGER, true, false, true, true, 0x1fff},
    {"dim", 10, GEN_FORM_BASIC, 1, GEN_DOMAIN_ANY, false, false, true, false, 0x4},
    {"smov", 10, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, false, false, false, false, 0x1ff8},
    {"asr", 12, GEN_FORM_BASIC, 2, GEN_DOMAIN_INTEGER, true, false, true, true, 0x1fff},
    {"ror", 14, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, false, false, false, true, 0x1c00},
    {"rol", 15, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, false, false, false, true, 0x1c00},
    {"cmp", 16, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, true, false, false, true, 0x1fff},
    {"cmpn", 17, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, true, false, false, true, 0x1fff},
    {"csel", 18, GEN_FORM_TERNARY, 3, GEN_DOMAIN_SINGLE, true, false, true, true, 0x1ff8},
    {"f32to16", 19, GEN_FORM_BASIC, 1, GEN_DOMAIN_SINGLE, true, false, true, true, 0x7},
    {"f16to32", 20, GEN_FORM_BASIC, 1, GEN_DOMAIN_SMALL, true, false, true, true, 0x7},
    {"bfrev", 23, GEN_FORM_BASIC, 1, GEN_DOMAIN_DWORD, false, false, false, false, 0x1fff},
    {"bfe", 24, GEN_FORM_TERNARY, 3, GEN_DOMAIN_DWORD, false, false, false, false, 0x1fff},
    {"bfi1", 25, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, false, false, false, false, 0x1fff},
    {"bfi2", 26, GEN_FORM_TERNARY, 3, GEN_DOMAIN_DWORD, false, false, false, false, 0x1fff},
    {"jmpi", 32, GEN_FORM_JUMP, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"brd", 33, GEN_FORM_BRANCH, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"if", 34, GEN_FORM_FORK, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"brc", 35, GEN_FORM_FORK, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"else", 36, GEN_FORM_FORK, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"endif", 37, GEN_FORM_BRANCH, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"while", 39, GEN_FORM_BRANCH, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"break", 40, GEN_FORM_FORK, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"cont", 41, GEN_FORM_FORK, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"halt", 42, GEN_FORM_FORK, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"calla", 43, GEN_FORM_CALL, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1ffc},
    {"call", 44, GEN_FORM_CALL, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"ret", 45, GEN_FORM_RETURN, 1, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"goto", 46, GEN_FORM_FORK, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1ff8},
    {"join", 47, GEN_FORM_BRANCH, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1ff8},
    {"wait", 48, GEN_FORM_WAIT, 1, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"send", 49, GEN_FORM_SEND, 1, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"sendc", 50, GEN_FORM_SEND, 1, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"sends", 51, GEN_FORM_SPLIT_SEND, 2, GEN_DOMAIN_ANY, false, false, false, false, 0x1fe0},
    {"sendsc", 52, GEN_FORM_SPLIT_SEND, 2, GEN_DOMAIN_ANY, false, false, false, false, 0x1fe0},
    {"math", 56, GEN_FORM_MATH, 2, GEN_DOMAIN_ANY, true, false, true, false, 0x1fff},
    {"add", 64, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, true, false, true, true, 0x1fff},
    {"mul", 65, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, true, false, true, true, 0x1fff},
    {"avg", 66, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, true, false, true, true, 0x1fff},
    {"frc", 67, GEN_FORM_BASIC, 1, GEN_DOMAIN_SINGLE, true, false, true, true, 0x1fff},
    {"rndu", 68, GEN_FORM_BASIC, 1, GEN_DOMAIN_SINGLE, true, false, true, true, 0x1fff},
    {"rndd", 69, GEN_FORM_BASIC, 1, GEN_DOMAIN_SINGLE, true, false, true, true, 0x1fff},
    {"rnde", 70, GEN_FORM_BASIC, 1, GEN_DOMAIN_SINGLE, true, false, true, true, 0x1fff},
    {"rndz", 71, GEN_FORM_BASIC, 1, GEN_DOMAIN_SINGLE, true, false, true, true, 0x1fff},
    {"mac", 72, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, true, false, true, true, 0x1fff},
    {"mach", 73, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, true, false, true, false, 0x1fff},
    {"lzd", 74, GEN_FORM_BASIC, 1, GEN_DOMAIN_DWORD, true, false, true, true, 0x1fff},
    {"fbh", 75, GEN_FORM_BASIC, 1, GEN_DOMAIN_DWORD, false, false, false, false, 0x1fff},
    {"fbl", 76, GEN_FORM_BASIC, 1, GEN_DOMAIN_SMALL, false, false, false, false, 0x1fff},
    {"cbit", 77, GEN_FORM_BASIC, 1, GEN_DOMAIN_SMALL, false, false, false, false, 0x1fff},
    {"addc", 78, GEN_FORM_BASIC, 2, GEN_DOMAIN_UNSIGNED, false, false, false, true, 0x1fff},
    {"subb", 79, GEN_FORM_BASIC, 2, GEN_DOMAIN_UNSIGNED, false, false, true, true, 0x1fff},
    {"sad2", 80, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, true, false, true, true, 0x3ff},
    {"sada2", 81, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, true, false, true, true, 0x3ff},
    {"dp4", 84, GEN_FORM_BASIC, 2, GEN_DOMAIN_SINGLE, true, false, true, true, 0x3ff},
    {"dph", 85, GEN_FORM_BASIC, 2, GEN_DOMAIN_SINGLE, true, false, true, true, 0x3ff},
    {"dp3", 86, GEN_FORM_BASIC, 2, GEN_DOMAIN_SINGLE, true, false, true, true, 0x3ff},
    {"dp2", 87, GEN_FORM_BASIC, 2, GEN_DOMAIN_SINGLE, true, false, true, true, 0x3ff},
    {"line", 89, GEN_FORM_BASIC, 2, GEN_DOMAIN_ANY, true, false, true, true, 0x3ff},
    {"pln", 90, GEN_FORM_BASIC, 2, GEN_DOMAIN_SINGLE, false, false, true, true, 0x3ff},
    {"mad", 91, GEN_FORM_TERNARY, 3, GEN_DOMAIN_ANY, true, false, true, true, 0x1fff},
    {"lrp", 92, GEN_FORM_TERNARY, 3, GEN_DOMAIN_SINGLE, true, false, true, true, 0x3ff},
    {"madm", 93, GEN_FORM_TERNARY, 3, GEN_DOMAIN_FLOAT, true, false, true, true, 0x3f8},
    {"nop", 126, GEN_FORM_BARE, 0, GEN_DOMAIN_ANY, false, false, false, false, 0x1fff},
    {"rorw", 142, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, false, false, false, true, 0x1c00},
    {"rolw", 143, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, false, false, false, true, 0x1c00},
    {"macl", 201, GEN_FORM_BASIC, 2, GEN_DOMAIN_SMALL, true, false, false, false, 0x1c00},
    {.name = ""},
};

GenOpcode gen_opcode_by_code(const GenTarget *target, uint32_t code) {
    switch (code) {
    case 0:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_ILLEGAL;
        break;
    case 1:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_MOV;
        break;
    case 2:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_SEL;
        break;
    case 3:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_MOVI;
        break;
    case 4:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_NOT;
        break;
    case 5:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_AND;
        break;
    case 6:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_OR;
        break;
    case 7:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_XOR;
        break;
    case 8:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_SHR;
        break;
    case 9:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_SHL;
        break;
    case 10:
        if (gen_target_in(target, 0x4))
            return GEN_OPCODE_DIM;
        if (gen_target_in(target, 0x1ff8))
            return GEN_OPCODE_SMOV;
        break;
    case 12:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_ASR;
        break;
    case 14:
        if (gen_target_in(target, 0x1c00))
            return GEN_OPCODE_ROR;
        break;
    case 15:
        if (gen_target_in(target, 0x1c00))
            return GEN_OPCODE_ROL;
        break;
    case 16:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_CMP;
        break;
    case 17:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_CMPN;
        break;
    case 18:
        if (gen_target_in(target, 0x1ff8))
            return GEN_OPCODE_CSEL;
        break;
    case 19:
        if (gen_target_in(target, 0x7))
            return GEN_OPCODE_F32TO16;
        break;
    case 20:
        if (gen_target_in(target, 0x7))
            return GEN_OPCODE_F16TO32;
        break;
    case 23:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_BFREV;
        break;
    case 24:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_BFE;
        break;
    case 25:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_BFI1;
        break;
    case 26:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_BFI2;
        break;
    case 32:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_JMPI;
        break;
    case 33:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_BRD;
        break;
    case 34:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_IF;
        break;
    case 35:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_BRC;
        break;
    case 36:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_ELSE;
        break;
    case 37:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_ENDIF;
        break;
    case 39:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_WHILE;
        break;
    case 40:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_BREAK;
        break;
    case 41:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_CONT;
        break;
    case 42:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_HALT;
        break;
    case 43:
        if (gen_target_in(target, 0x1ffc))
            return GEN_OPCODE_CALLA;
        break;
    case 44:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_CALL;
        break;
    case 45:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_RET;
        break;
    case 46:
        if (gen_target_in(target, 0x1ff8))
            return GEN_OPCODE_GOTO;
        break;
    case 47:
        if (gen_target_in(target, 0x1ff8))
            return GEN_OPCODE_JOIN;
        break;
    case 48:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_WAIT;
        break;
    case 49:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_SEND;
        break;
    case 50:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_SENDC;
        break;
    case 51:
        if (gen_target_in(target, 0x1fe0))
            return GEN_OPCODE_SENDS;
        break;
    case 52:
        if (gen_target_in(target, 0x1fe0))
            return GEN_OPCODE_SENDSC;
        break;
    case 56:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_MATH;
        break;
    case 64:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_ADD;
        break;
    case 65:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_MUL;
        break;
    case 66:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_AVG;
        break;
    case 67:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_FRC;
        break;
    case 68:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_RNDU;
        break;
    case 69:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_RNDD;
        break;
    case 70:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_RNDE;
        break;
    case 71:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_RNDZ;
        break;
    case 72:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_MAC;
        break;
    case 73:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_MACH;
        break;
    case 74:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_LZD;
        break;
    case 75:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_FBH;
        break;
    case 76:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_FBL;
        break;
    case 77:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_CBIT;
        break;
    case 78:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_ADDC;
        break;
    case 79:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_SUBB;
        break;
    case 80:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_SAD2;
        break;
    case 81:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_SADA2;
        break;
    case 84:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_DP4;
        break;
    case 85:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_DPH;
        break;
    case 86:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_DP3;
        break;
    case 87:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_DP2;
        break;
    case 89:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_LINE;
        break;
    case 90:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_PLN;
        break;
    case 91:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_MAD;
        break;
    case 92:
        if (gen_target_in(target, 0x3ff))
            return GEN_OPCODE_LRP;
        break;
    case 93:
        if (gen_target_in(target, 0x3f8))
            return GEN_OPCODE_MADM;
        break;
    case 126:
        if (gen_target_in(target, 0x1fff))
            return GEN_OPCODE_NOP;
        break;
    case 142:
        if (gen_target_in(target, 0x1c00))
            return GEN_OPCODE_RORW;
        break;
    case 143:
        if (gen_target_in(target, 0x1c00))
            return GEN_OPCODE_ROLW;
        break;
    case 201:
        if (gen_target_in(target, 0x1c00))
            return GEN_OPCODE_MACL;
        break;
    }
    return GEN_OPCODE_COUNT;
}

const GenMathfnInfo gen_mathfn_info[GEN_MATHFN_COUNT + 1] = {
    {"inv", 1, "inv", 1, 16},
    {"log", 2, "log", 1, 16},
    {"exp", 3, "exp", 1, 16},
    {"sqrt", 4, "sqt", 1, 16},
    {"rsq", 5, "rsqt", 1, 16},
    {"sin", 6, "sin", 1, 16},
    {"cos", 7, "cos", 1, 16},
    {"fdiv", 9, "fdiv", 2, 16},
    {"pow", 10, "pow", 2, 16},
    {"intdivmod", 11, "idiv", 2, 8},
    {"intdiv", 12, "iqot", 2, 8},
    {"intmod", 13, "irem", 2, 8},
    {"invm", 14, "invm", 2, 16},
    {"rsqtm", 15, "rsqtm", 1, 16},
    {.name = "", .assembly = ""},
};

GenMathfn gen_mathfn_by_code(uint32_t code) {
    switch (code) {
    case 1: return GEN_MATHFN_INV;
    case 2: return GEN_MATHFN_LOG;
    case 3: return GEN_MATHFN_EXP;
    case 4: return GEN_MATHFN_SQRT;
    case 5: return GEN_MATHFN_RSQ;
    case 6: return GEN_MATHFN_SIN;
    case 7: return GEN_MATHFN_COS;
    case 9: return GEN_MATHFN_FDIV;
    case 10: return GEN_MATHFN_POW;
    case 11: return GEN_MATHFN_INTDIVMOD;
    case 12: return GEN_MATHFN_INTDIV;
    case 13: return GEN_MATHFN_INTMOD;
    case 14: return GEN_MATHFN_INVM;
    case 15: return GEN_MATHFN_RSQTM;
    }
    return GEN_MATHFN_COUNT;
}
