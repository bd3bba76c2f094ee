/* The IR: one kernel as a list of scalar, typed SSA values, with structured control flow.
 *
 * Ops are declared in rules/ir. Control flow is marked in the list:
 *
 *     if c ... else ... endif phi...     a phi's arguments: then, else
 *     loop phi... ... endloop phi...     after loop: entry, back edge; after endloop: each break
 *     break c                            lanes where c holds leave the innermost loop
 *
 * Every if has an else, which may be empty. endloop always repeats. A break stands at any depth of
 * ifs, and its condition may be the constant true. A value made in an arm or a loop is used outside
 * it only through a phi. No code runs while no lane is active. */
#ifndef BACKEND_IR_IR_H
#define BACKEND_IR_IR_H

#include "backend/inspection.h"
#include "backend/support/array.h"
#include "backend/support/map.h"
#include "backend/support/text.h"
#include "generated/ir_ops.h"
#include "generated/targets.h"

#include <stdbool.h>
#include <stdint.h>

#define IR_ADDRESS IR_I32

enum {
    IR_MAX_ACCESS_DWORDS = 4, /* of a load or store */
    IR_MAX_BLOCK_ROWS = 16,
    IR_MAX_LANES = 32,
    IR_MAX_ARRAY_DWORDS = 32,   /* of all the private arrays that stay in registers */
    IR_ARRAY_LANES = 8,         /* that share the registers of an IR_ARRAY */
    IR_MAX_UNIFORM_DWORDS = 16, /* of a load from a uniform address */
};

/* All but local memory are flat GPU addresses, unless an access is bounded. */
typedef enum IrSpace {
    IR_SPACE_PRIVATE,
    IR_SPACE_GLOBAL,
    IR_SPACE_CONSTANT, /* also global memory that the kernel is known not to change */
    IR_SPACE_LOCAL,
    IR_SPACE_COUNT
} IrSpace;
extern const char *const ir_space_names[IR_SPACE_COUNT];

/* What a barrier or fence orders: OpenCL C's CLK_LOCAL_MEM_FENCE and its kin. */
enum { IR_FENCE_LOCAL = 1, IR_FENCE_GLOBAL = 2, IR_FENCE_IMAGE = 4 };

typedef struct IrValue IrValue;
typedef struct IrInquiry IrInquiry;

/* Constants and undef stand outside the list; undef is only ever the argument of a phi. */
struct IrValue {
    IrOp op;
    IrType type; /* IR_VOID if it has no result, or results that IR_EXTRACT picks */
    IrValue **args;
    unsigned arg_count;
    unsigned flags; /* IR_FLAG_CONTRACT and so on */
    /* const: the zero-extended bit pattern
     * extract: which result
     * load: how many dwords
     * a block that reads: how many rows
     * break: which argument of the phis after endloop is its own
     * loop: how many breaks */
    uint64_t bits;
    IrValue *previous, *next;
    unsigned line; /* in the source; 0 if unknown */

    /* Of a memory access. */
    IrSpace space;
    bool is_volatile;
    bool is_bounded; /* its address is an offset into the surface at `slot` */
    uint8_t slot;
    /* Accesses of different classes never overlap, unless one class is 0. */
    uint16_t alias_class;

    /* ir_refresh sets these. */
    unsigned id;    /* dense; rises along the list, and constants come last */
    unsigned block; /* counts the markers up to and including this value */
    unsigned use_count;
    unsigned depth;  /* of loops around it */
    IrValue *region; /* the innermost if, else or loop that is open; NULL at the top */
    /* Markers form rings: if, else, endif, if; and loop, endloop, loop. A break has its loop, and a
     * phi the marker that it follows. */
    IrValue *partner;

    /* The same in all active lanes. Of a marker: all active lanes go the same way; a loop, its
     * breaks and its endloop are uniform together or not at all. */
    bool uniform;

    /* Private to the passes in backend/ir. */
    bool closed; /* a builder has left the region that this marker opens */
    uint64_t known_zeros;
    uint64_t above_lowest, below_highest; /* how far it stays from the limits of a signed type */
    IrValue *replacement;
};

typedef struct IrVariable {
    unsigned offset, size, alias_class;
    bool is_indexed; /* it is to be an IR_ARRAY */
} IrVariable;

/* A rewrite that was applied, for --explain. */
typedef struct IrFiring {
    const struct IrRewrite *rewrite;
    unsigned line;
} IrFiring;

typedef struct IrFunction {
    Arena *arena;
    const GenTarget *target;
    const char *name;
    IrValue *first, *last;
    unsigned value_count; /* bounds every id */
    Map constants[IR_TYPE_COUNT];
    IrValue *undefs[IR_TYPE_COUNT];
    ARRAY(IrFiring) firings;
    IrInquiry *inquiry; /* NULL unless the user asks why a rule does not fire */

    unsigned group_size[3];  /* that the source requires; zeros if none */
    unsigned required_width; /* the same for the size of its sub-groups */
    unsigned group_threads;  /* see CompilerJob */
    unsigned expected_width; /* that its calls of sub-group functions count on, or 0 */
    unsigned local_size;     /* bytes of local variables, from offset 0 */
    unsigned private_size;   /* bytes for each work-item, from IR_PRIVATE_BASE; a multiple of 16 */
    ARRAY(IrVariable) private_variables;
    bool may_index_arrays;
    ARRAY(uint8_t) constant_data;
    ARRAY(uint32_t) relocations; /* offsets of the addresses within constant_data */
} IrFunction;

/* Whether the op writes, and says not where: so it orders all accesses. */
static inline bool ir_op_writes_anywhere(IrOp op) {
    const IrOpInfo *info = &ir_op_info[op];
    return info->effect == IR_EFFECT_WRITES && !info->is_access && !info->touches_images;
}

#define IR_FOR_EACH(value, function) \
    for (IrValue * (value) = (function)->first; (value); (value) = (value)->next)

/* Optimises a function from the bridge, and leaves it refreshed and with uniformity known. */
void ir_optimize(IrFunction *function, const Inspection *inspection);

/* Whether it writes images, and nothing else that it does depends on the order of its lanes. */
bool ir_prefers_tiles(const IrFunction *function);

/* Recomputes ids, blocks, use counts, regions and partners. */
void ir_refresh(IrFunction *function);

/* Fails, through the arena, if a refreshed function breaks a rule of this file. */
void ir_verify(const IrFunction *function);

void ir_print(const IrFunction *function, Text *text);
/* One value, as in "%7 = add.i32 %5, 4", without a newline. */
void ir_print_value(const IrValue *value, Text *text);

#endif
