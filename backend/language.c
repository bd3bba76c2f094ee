/* The extensions and optional features of OpenCL C that the compiler implements. */
#include "backend/compiler.h"

const LanguageFeature language_features[] = {
    {.name = "cl_khr_byte_addressable_store", .is_extension = true},
    {.name = "cl_khr_global_int32_base_atomics", .is_extension = true},
    {.name = "cl_khr_global_int32_extended_atomics", .is_extension = true},
    {.name = "cl_khr_local_int32_base_atomics", .is_extension = true},
    {.name = "cl_khr_local_int32_extended_atomics", .is_extension = true},
    {.name = "cl_khr_3d_image_writes", .is_extension = true},
    {.name = "cl_khr_image2d_from_buffer", .is_extension = true},
    {.name = "cl_khr_icd", .is_extension = true},
    {.name = "cl_khr_fp64", .is_extension = true, .needs_fp64 = true},
    {.name = "__opencl_c_int64"},
    {.name = "__opencl_c_images"},
    {.name = "__opencl_c_3d_image_writes"},
    {.name = "__opencl_c_generic_address_space"},
    {.name = "__opencl_c_atomic_order_acq_rel"},
    {.name = "__opencl_c_atomic_order_seq_cst"},
    {.name = "__opencl_c_atomic_scope_device"},
    {.name = "__opencl_c_atomic_scope_all_devices"},
    {.name = "__opencl_c_fp64", .needs_fp64 = true},
    {.name = NULL},
};
