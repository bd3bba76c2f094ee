/* Intel's block reads and writes, by the ops of rules/select/blocks.rules. */
#include "backend/builtins/groups/groups.h"

PURE BUILTIN uint __resource_slot(read_only image2d_t image);
PURE BUILTIN uint __resource_slot(write_only image2d_t image);
PURE BUILTIN uint __resource_slot(read_write image2d_t image);

#define OPS(N, T)                                                       \
    T##N __cruller_block_load_##T##N(const global T *p);                \
    void __cruller_block_store_##T##N(global T *p, T##N rows);          \
    T##N __cruller_image_block_load_##T##N(uint slot, int2 at);         \
    void __cruller_image_block_store_##T##N(uint slot, int2 at, T##N rows);

/* No message is as short as a byte for each of 8 lanes. */
#define FILLS_MESSAGE(Rows) (sizeof(Rows) > 1 || __resource_required_width() > 8)

#define IMAGE_READ(access, N, T, suffix)                                                    \
    BUILTIN T##N intel_sub_group_block_read##suffix##N(access image2d_t image, int2 at) { \
        return __cruller_image_block_load_##T##N(__resource_slot(image), at);               \
    }
#define IMAGE_WRITE(access, N, T, suffix)                                                   \
    BUILTIN void intel_sub_group_block_write##suffix##N(access image2d_t image, int2 at,    \
                                                        T##N rows) {                        \
        __cruller_image_block_store_##T##N(__resource_slot(image), at, rows);               \
    }
#define BLOCKS(N, T, suffix)                                                               \
    OPS(N, T)                                                                              \
    BUILTIN T##N intel_sub_group_block_read##suffix##N(const global T *p) {                \
        return FILLS_MESSAGE(T##N) ? __cruller_block_load_##T##N(p) : p[LANE];             \
    }                                                                                      \
    BUILTIN void intel_sub_group_block_write##suffix##N(global T *p, T##N rows) {          \
        if (FILLS_MESSAGE(T##N))                                                           \
            __cruller_block_store_##T##N(p, rows);                                         \
        else                                                                               \
            ((global T##N *)p)[LANE] = rows;                                               \
    }                                                                                      \
    IMAGE_READ(read_only, N, T, suffix)                                                    \
    IMAGE_READ(read_write, N, T, suffix)                                                   \
    IMAGE_WRITE(write_only, N, T, suffix)                                                  \
    IMAGE_WRITE(read_write, N, T, suffix)
#define UP_TO_8(T, suffix) \
    BLOCKS(, T, suffix) BLOCKS(2, T, suffix) BLOCKS(4, T, suffix) BLOCKS(8, T, suffix)

UP_TO_8(uint, )
UP_TO_8(uint, _ui)
UP_TO_8(ulong, _ul)
UP_TO_8(ushort, _us)
UP_TO_8(uchar, _uc)
BLOCKS(16, ushort, _us)
BLOCKS(16, uchar, _uc)
