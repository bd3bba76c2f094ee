/* The regions of memory objects that the application has mapped. */
#ifndef RUNTIME_API_MAPPING_H
#define RUNTIME_API_MAPPING_H

#include "runtime/api/queue.h"
#include "runtime/api/view.h"

bool mapping_takes_flags(cl_map_flags flags);
/* Enqueues a checked request to map a box, and says where the application will find it. */
cl_int mapping_enqueue(const Request *request, cl_map_flags flags, View device,
                       const size_t extent[3], View *host);
/* Whether a copy has received the object's bytes. It has not if its map failed. */
bool mapping_is_filled(const Mapping *mapping);
void mapping_set_filled(Mapping *mapping);
/* Accepts NULL. */
void mapping_drop(Mapping *mapping);

cl_uint mappings_count(cl_mem memory);
/* For an object that is being destroyed. */
void mappings_drop_all(cl_mem memory);

#endif
