/* The part of compiler.h that the built-ins share, and that is therefore OpenCL C too. */
#ifndef BACKEND_PAYLOAD_H
#define BACKEND_PAYLOAD_H

/* As SPIR numbers them. libclc has its own, higher number for constant memory. */
enum { SPACE_PRIVATE, SPACE_GLOBAL, SPACE_CONSTANT, SPACE_LOCAL, SPACE_GENERIC };

/* Generic pointers to local and private memory lie in two windows of addresses. */
enum {
    GENERIC_WINDOW_SIZE = 128 << 10,
    GENERIC_LOCAL_WINDOW = 0,
    GENERIC_PRIVATE_WINDOW = GENERIC_WINDOW_SIZE,
    GENERIC_WINDOWS_SIZE = 2 * GENERIC_WINDOW_SIZE,
};

/* What a kernel asks to find in its registers. Each is 32 bits unless it says otherwise. Where
 * the kernel's relocations write 8 bytes, the 4 after a GPU address are unused. */
typedef enum PayloadKind {
    /* `size` bytes of argument `index`, from its byte `source_offset`: a value's own bytes, a
     * buffer's GPU address, a local pointer's SLM offset or a sampler's SAMPLER_ bits. */
    PAYLOAD_ARGUMENT,
    PAYLOAD_LITERAL, /* `index` is the value */
    PAYLOAD_WORK_DIM,
    /* `index` is the dimension. Those not in use have size 1 and offset 0. */
    PAYLOAD_GLOBAL_SIZE,
    PAYLOAD_GLOBAL_OFFSET,
    PAYLOAD_LOCAL_SIZE,
    PAYLOAD_ENQUEUED_SIZE, /* of the groups that are not at the edge of the range */
    PAYLOAD_FIRST_GROUP,   /* to add to the hardware's id of a group */
    PAYLOAD_GROUP_COUNT,
    PAYLOAD_BUFFER_OFFSET, /* how far into its surface the pointer of argument `index` points */
    /* `index` is the image's argument. */
    PAYLOAD_IMAGE_WIDTH,
    PAYLOAD_IMAGE_HEIGHT,
    PAYLOAD_IMAGE_DEPTH,
    PAYLOAD_IMAGE_ARRAY_SIZE,
    PAYLOAD_IMAGE_CHANNEL_TYPE,  /* CL_UNORM_INT8 and so on */
    PAYLOAD_IMAGE_CHANNEL_ORDER, /* CL_RGBA and so on */
    /* GPU addresses, up to the local ids. */
    PAYLOAD_CONSTANT_DATA,
    PAYLOAD_VARIABLES,
    PAYLOAD_PRIVATE_MEMORY,
    PAYLOAD_PRINTF_BUFFER,
    PAYLOAD_GENERIC_WINDOWS, /* of memory that no global pointer leads into; it is never touched */
    /* The kinds from here on are in the per-thread block. For dimension `index`, a 16-bit id for
     * each lane; lanes count through the group with dimension 0 fastest. */
    PAYLOAD_LOCAL_ID,
    PAYLOAD_SUB_GROUP_ID,   /* which thread of its group it is */
    PAYLOAD_SUB_GROUP_SIZE, /* how many of its lanes are work-items */
    PAYLOAD_KIND_COUNT
} PayloadKind;

/* A sampler as OpenCL C writes it: the values of CLK_NORMALIZED_COORDS_TRUE and its kin. */
enum {
    SAMPLER_NORMALIZED = 0x01,
    SAMPLER_ADDRESS_MASK = 0x0e,
    SAMPLER_ADDRESS_NONE = 0x00,
    SAMPLER_ADDRESS_CLAMP_TO_EDGE = 0x02,
    SAMPLER_ADDRESS_CLAMP = 0x04,
    SAMPLER_ADDRESS_REPEAT = 0x06,
    SAMPLER_ADDRESS_MIRRORED_REPEAT = 0x08,
    SAMPLER_FILTER_NEAREST = 0x10,
    SAMPLER_FILTER_LINEAR = 0x20,
};

/* The printf buffer is made of 32-bit words. The first counts the bytes claimed after it; it starts
 * at 0, as must the rest. A record is its own size in bytes, the format's GPU address, and then for
 * each argument a PrintfArgument and its elements, padded to a word. A size of 0 ends the records.
 * The format, and a string for %s, lie in the kernel's constant data. */
enum { PRINTF_BUFFER_SIZE = 1 << 20 };

#endif
