/* OpenCL's image formats, as the GPU's surface formats. */
#ifndef RUNTIME_API_IMAGE_FORMAT_H
#define RUNTIME_API_IMAGE_FORMAT_H

#include "runtime/api/memory.h"

enum { IMAGE_PIXEL_LIMIT = 16 };

/* Finds the surface format for such an image, or gives the error that says why not. */
cl_int image_format_find(const cl_image_format *format, cl_mem_object_type type, cl_mem_flags flags,
                         GenFormat *found);
/* Whether their pixels differ at most in gamma, or in being a depth. */
bool image_format_can_show(const Surface *view, const Surface *original);
/* Converts a colour of four floats or integers, as write_image does. */
void image_format_pack(GenFormat format, const void *colour, uint8_t pixel[IMAGE_PIXEL_LIMIT]);

bool image_type_is_known(cl_mem_object_type type);

#endif
