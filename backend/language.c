/* The extensions and optional features of OpenCL C that the compiler implements. */
#include "backend/compiler.h"
#include "generated/targets.h"

const LanguageFeature language_features[] = {
    {.name = "cl_khr_byte_addressable_store", .is_extension = true},
    {.name = "cl_khr_global_int32_base_atomics", .is_extension = true},
    {.name = "cl_khr_global_int32_extended_atomics", .is_extension = true},
    {.name = "cl_khr_local_int32_base_atomics", .is_extension = true},
    {.name = "cl_khr_local_int32_extended_atomics", .is_extension = true},
    {.name = "cl_khr_int64_base_atomics", .is_extension = true, .needs_a64 = true},
    {.name = "cl_khr_int64_extended_atomics", .is_extension = true, .needs_a64 = true},
    {.name = "cl_ext_float_atomics", .is_extension = true},
    {.name = "cl_khr_3d_image_writes", .is_extension = true},
    {.name = "cl_khr_depth_images", .is_extension = true},
    {.name = "cl_khr_image2d_from_buffer", .is_extension = true},
    {.name = "cl_khr_fp16", .is_extension = true, .needs_fp16 = true},
    {.name = "cl_khr_extended_bit_ops", .is_extension = true},
    {.name = "cl_khr_integer_dot_product", .is_extension = true, .major_version = 2},
    {.name = "cl_khr_icd", .is_extension = true},
    {.name = "cl_khr_il_program", .is_extension = true},
    {.name = "cl_khr_spirv_no_integer_wrap_decoration", .is_extension = true},
    {.name = "cl_khr_spirv_linkonce_odr", .is_extension = true},
    {.name = "cl_khr_expect_assume", .is_extension = true},
    {.name = "cl_khr_fp64", .is_extension = true, .needs_fp64 = true},
    {.name = "__opencl_c_int64"},
    {.name = "__opencl_c_integer_dot_product_input_4x8bit", .is_in_every_version = true},
    {.name = "__opencl_c_integer_dot_product_input_4x8bit_packed", .is_in_every_version = true},
    {.name = "__opencl_c_images"},
    {.name = "__opencl_c_3d_image_writes"},
    {.name = "__opencl_c_read_write_images", .needs_image_fence = true},
    {.name = "__opencl_c_generic_address_space"},
    {.name = "__opencl_c_program_scope_global_variables"},
    {.name = "__opencl_c_atomic_order_acq_rel"},
    {.name = "__opencl_c_atomic_order_seq_cst"},
    {.name = "__opencl_c_atomic_scope_device"},
    {.name = "__opencl_c_atomic_scope_all_devices"},
    {.name = "__opencl_c_ext_fp32_global_atomic_add"},
    {.name = "__opencl_c_ext_fp32_global_atomic_min_max"},
    {.name = "__opencl_c_ext_fp32_local_atomic_add"},
    {.name = "__opencl_c_ext_fp32_local_atomic_min_max"},
    {.name = "__opencl_c_ext_fp64_global_atomic_add", .needs_fp64 = true, .needs_a64 = true},
    {.name = "__opencl_c_ext_fp64_global_atomic_min_max", .needs_fp64 = true, .needs_a64 = true},
    {.name = "__opencl_c_ext_fp64_local_atomic_add", .needs_fp64 = true, .needs_a64 = true},
    {.name = "__opencl_c_ext_fp64_local_atomic_min_max", .needs_fp64 = true, .needs_a64 = true},
    {.name = "__opencl_c_fp64", .needs_fp64 = true},
    {.name = NULL},
};

bool language_is_offered(const LanguageFeature *feature, const GenTarget *target) {
    return (!feature->needs_fp64 || target->has_fp64) &&
           (!feature->needs_fp16 || target->has_fp16) && (!feature->needs_a64 || target->has_a64) &&
           (!feature->needs_image_fence || target->has_image_fence);
}
