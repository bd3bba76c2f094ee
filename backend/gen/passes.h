/* The passes over the machine IR, in the order in which they run. */
#ifndef BACKEND_GEN_PASSES_H
#define BACKEND_GEN_PASSES_H

#include "backend/gen/mir.h"

typedef enum MirPass {
    MIR_PASS_SELECT,
    MIR_PASS_DEAD_CODE,
    MIR_PASS_HALVES,
    MIR_PASS_PROPAGATE,
    MIR_PASS_ARMS,
    MIR_PASS_SINK_FLAGS,
    MIR_PASS_FUSE,
    MIR_PASS_PROLOGUE,
    MIR_PASS_CONVERSIONS,
    MIR_PASS_LEGALIZE,
    MIR_PASS_COALESCE,
    MIR_PASS_REPEATS,
    MIR_PASS_SINK,
    MIR_PASS_RELOAD,
    MIR_PASS_WIDEN,
    MIR_PASS_BROADCASTS,
    MIR_PASS_SPARSE,
    MIR_PASS_SPILL,
    MIR_PASS_GATHER,
    MIR_PASS_SCHEDULE,
    MIR_PASS_FLAGS,
    MIR_PASS_ALLOCATE,
    MIR_PASS_FINISH,
    MIR_PASS_COUNT
} MirPass;

/* Runs a pass that takes only the function, and finishes it. */
void passes_run(MirFunction *function, MirPass pass);
/* Prints and verifies the function after a pass, if the user has asked for that. */
void passes_finish(MirFunction *function, MirPass pass);
/* Fails, through the arena, if the function breaks a rule of mir.h. */
void verify_function(const MirFunction *function);

/* Once for a kernel */

MirFunction *select_function(const GenTarget *target, const IrFunction *source);
void dead_code_remove(MirFunction *function);
/* Gives each half of a 64-bit value its own register, unless an instruction needs it whole. */
void halves_separate(MirFunction *function);
/* Folds moves into their readers, with their modifiers and conversions. */
void propagate_copies(MirFunction *function);
/* Swaps the arms of ifs, if that frees registers. */
void arms_reorder(MirFunction *function);
/* Moves comparisons down to their uses, so that few flags are live at once. */
void sink_flags(MirFunction *function);
/* Lets an instruction do the work of the move, saturation or comparison that follows it. */
void fuse_results(MirFunction *function);

/* Sets up the thread for what the kernel uses. */
void prologue_add(MirFunction *function);
/* Keeps other values from the dwords that conversions from 64 bits spoil. */
void conversions_isolate(MirFunction *function);
/* Rewrites whatever the target would refuse at any width. */
void legalize_function(MirFunction *function);
/* Merges variables with the registers that are copied to and from them. */
void coalesce_copies(MirFunction *function);
/* Removes moves of a constant that a variable holds already. */
void repeats_remove(MirFunction *function);

/* When registers are short */

/* Moves instructions towards their uses, where that frees registers. */
void sink_values(MirFunction *function);
/* Reads images and constant memory again, rather than keep the results for long. */
void reload_constants(MirFunction *function);

/* For each width that is tried */

MirFunction *widen_function(const MirFunction *function, unsigned width);
/* Folds shuffles by a constant into their readers. */
void broadcasts_fold(MirFunction *function);
/* Puts the bulk of the code under a test for threads with few lanes, if a copy of it for them would
 * pay. `has_full_threads` says that every thread starts with all its lanes. */
void sparse_add_test(MirFunction *function, bool has_full_threads);
/* Moves values to memory until at most `registers` are live at once. */
void spill_to_fit(MirFunction *function, unsigned registers);
/* Makes neighbours of the registers of each message. If `loosely`, values that live long are copied
 * to and from messages, which leaves the allocator free to place them. */
void gather_messages(MirFunction *function, bool loosely);
/* Reorders each block to hide latency, never raising the pressure above `registers`. If that is
 * 0, it reorders only to lower the pressure. */
void schedule_blocks(MirFunction *function, unsigned registers);
/* How many flags the hardware holds at once, at the width of a function. */
unsigned flags_available(const MirFunction *function);
void flags_allocate(MirFunction *function);
/* Gives each register its address, or returns false. */
bool allocate_registers(MirFunction *function);

/* For the width that is chosen */

void sparse_add_copy(MirFunction *function);
/* Reads the flags that would else be unread when the thread ends, where that can hang it. */
void flags_read_at_end(MirFunction *function);

#endif
