/* One machine instruction, and how it is encoded, decoded, printed and checked.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_ISA_H
#define GENERATED_ISA_H

#include <stdio.h>

#include "generated/tables.h"

/* All zero is the null register, of type ud */
typedef struct GenOperand {
    GenFile file;
    GenType type;
    uint8_t reg; /* Within the file: acc1 and f1 are both 1 */
    uint8_t offset; /* In bytes, within the register */
    uint8_t vstride; /* In elements. A destination has only hstride */
    uint8_t width;
    uint8_t hstride;
    bool negate;
    bool absolute;
    bool indirect; /* At byte a0.address_subreg + address_offset of the register file */
    bool address_per_row; /* Indirect, each row by the next address subregister; no vstride */
    uint8_t address_subreg; /* In words */
    int16_t address_offset;
    uint8_t swizzle; /* Align16 source: two bits for each channel, x lowest */
    uint8_t channels; /* Align16 destination: a bit for each channel that is written */
    uint8_t macro_acc; /* madm, math.invm, math.rsqtm: 0 to 7 is mme0 to mme7, 8 is none */
    uint64_t imm; /* The bits, zero-extended from the type's width (32 for a vector) */
} GenOperand;

typedef struct GenMessage {
    uint8_t sfid; /* The shared function that receives it */
    bool end_of_thread;
    bool descriptor_in_register; /* In a0.0 */
    bool extended_in_register; /* Split send: in the dword a0.extended_subreg */
    uint8_t extended_subreg;
    uint8_t src1_length; /* Split send: registers of the second payload */
    uint16_t extended_function; /* Bits 31:16 of the extended descriptor */
    uint32_t descriptor; /* With the lengths, without the end-of-thread bit */
} GenMessage;

/* One instruction. Start from all zero */
typedef struct GenInst {
    GenOpcode opcode;
    uint8_t lanes; /* The execution size: 1 to 32 */
    uint8_t first_lane; /* The channel offset, a multiple of 4 */
    bool no_mask;
    bool align16; /* Set only where the operands have no Align1 equivalent */
    GenPredicate predicate;
    bool predicate_inverted;
    uint8_t flag; /* In halves: f0.0, f0.1, f1.0 and f1.1 are 0 to 3 */
    GenCondition condition;
    uint8_t function; /* Of math: the hardware's code */
    bool saturate;
    bool acc_write;
    bool branch_control;
    bool no_dependency_check;
    bool no_dependency_clear;
    bool breakpoint;
    bool compacted; /* Set by gen_decode, obeyed by gen_encode */
    GenThreadControl thread_control;
    int32_t jip; /* In bytes from the start of this instruction; for calla, of the code */
    int32_t uip;
    GenMessage message;
    GenOperand dst;
    GenOperand src[3];
} GenInst;

/* These three return NULL, or else a constant sentence that names the fault. */

/* Writes gen_inst_bytes(inst) bytes. */
const char *gen_encode(const GenTarget *target, const GenInst *inst, uint8_t *code);
/* Reads one instruction from the `size` bytes at `code`, whatever they hold. */
const char *gen_decode(const GenTarget *target, const uint8_t *code, size_t size, GenInst *inst);
/* Checks every restriction, and that it encodes. `previous` is just before it in memory, or NULL. */
const char *gen_validate(const GenTarget *target, const GenInst *inst, const GenInst *previous);

/* Whether gen_encode will succeed with `compacted` set. */
bool gen_can_compact(const GenTarget *target, const GenInst *inst);
/* Writes it with no line end. The label of byte offset N is LN. */
void gen_print(const GenTarget *target, const GenInst *inst, uint32_t pc, FILE *out);
/* Lists a program with its labels. Stops at bytes that do not decode, and returns the fault. */
const char *gen_print_program(const GenTarget *target, const uint8_t *code, size_t size, FILE *out);

/* Each restriction, and the targets on which it can be broken. A blank row ends them. */
typedef struct GenRestriction {
    const char *sentence;
    GenTargetSet targets;
} GenRestriction;
extern const GenRestriction gen_restrictions[];

bool gen_strays_from_accumulator(const GenTarget *target, const GenInst *inst);
/* Whether a negated integer source is its complement */
bool gen_complements(const GenTarget *target, const GenInst *inst);
/* Whether only the low word of the second source counts */
bool gen_reads_low_word(const GenTarget *target, const GenInst *inst);
int32_t gen_inst_bytes(const GenInst *inst);
int32_t gen_source_count(const GenInst *inst);
/* Whether its operands name a macro_acc */
bool gen_is_macro(const GenInst *inst);
bool gen_has_uip(const GenTarget *target, const GenInst *inst);
bool gen_spoils_upper_dword(const GenInst *inst);
bool gen_needs_first_half(const GenTarget *target, const GenInst *inst);
GenThreadControl gen_needed_thread_control(const GenTarget *target, const GenInst *inst);
bool gen_scans_narrow_mask(const GenInst *inst);
bool gen_has_bank_conflict(const GenInst *inst);
bool gen_needs_first_pipe(const GenInst *inst);
/* How long an instruction that computes occupies a pipe */
int32_t gen_pipe_clocks(const GenInst *inst);

#endif
