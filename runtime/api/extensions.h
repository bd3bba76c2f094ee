/* The extensions of the API. Those of the language are the compiler's. */
#ifndef RUNTIME_API_EXTENSIONS_H
#define RUNTIME_API_EXTENSIONS_H

#include "runtime/api/object.h"

#include <CL/cl_va_api_media_sharing_intel.h>

/* Of cl_khr_external_memory 1.0, which is newer than Debian 12's headers. */
enum { MEM_DEVICE_HANDLE_LIST = 0x2051, DEVICE_LINEAR_IMAGE_HANDLE_TYPES = 0x2052 };

/* Of cl_ext_float_atomics, likewise. Three bits for global memory and three for local memory stand
 * for loads and stores, sums, and minima and maxima. */
enum { DEVICE_SINGLE_FP_ATOMICS = 0x4231, DEVICE_DOUBLE_FP_ATOMICS, DEVICE_HALF_FP_ATOMICS };
enum { ALL_FP_ATOMICS = 0x70007 };

/* More than any list of extensions or of features holds. */
enum { FEATURE_LIMIT = 96 };

/* What the platform and its device offer besides cl_khr_icd. */
extern const cl_name_version api_extensions[];
extern const size_t api_extension_count;

/* NULL if no such extension has it. */
void *extensions_find_function(const char *name);
/* Answers with the names alone, separated by spaces. */
cl_int extensions_query_names(Query query, const cl_name_version *list, size_t count);

#endif
