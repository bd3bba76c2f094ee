/* One machine instruction, and how it is encoded, decoded, printed and checked. */
#ifndef GENERATED_ISA_H
#define GENERATED_ISA_H

#include "generated/targets.h"

#include <stdio.h>

typedef enum GenType {
    GEN_TYPE_UD, GEN_TYPE_D, GEN_TYPE_UW, GEN_TYPE_W, GEN_TYPE_UB, GEN_TYPE_B, GEN_TYPE_UQ,
    GEN_TYPE_Q, GEN_TYPE_HF, GEN_TYPE_F, GEN_TYPE_DF,
    GEN_TYPE_UV, GEN_TYPE_V, GEN_TYPE_VF, /* Packed vectors, as immediates only */
    GEN_TYPE_COUNT
} GenType;

typedef struct GenTypeInfo {
    const char *name;
    uint32_t bytes; /* Of one element; of a packed vector's element once it is unpacked */
    bool is_float, is_signed, is_vector;
    GenTargetSet targets;
} GenTypeInfo;
extern const GenTypeInfo gen_type_info[GEN_TYPE_COUNT];

/* How the operands are laid out. */
typedef enum GenForm {
    GEN_FORM_BARE,       /* No operands */
    GEN_FORM_BASIC,      /* dst, src[0], perhaps src[1] */
    GEN_FORM_MATH,       /* As basic, with `function` in place of `condition` */
    GEN_FORM_TERNARY,    /* dst and three sources, Align16 only */
    GEN_FORM_SEND,       /* dst, payload src[0], `message` */
    GEN_FORM_SPLIT_SEND, /* dst, payloads src[0] and src[1], `message` */
    GEN_FORM_BRANCH,     /* jip (endif, while, join, brd) */
    GEN_FORM_FORK,       /* jip and uip (if, else, break, cont, halt, goto, brc) */
    GEN_FORM_JUMP,       /* jmpi: jip, or a distance in src[0] if that is not null */
    GEN_FORM_CALL,       /* dst and jip, or a distance in src[0] if that is not null */
    GEN_FORM_RETURN,     /* src[0] */
    GEN_FORM_WAIT,       /* src[0] */
} GenForm;

typedef enum GenOpcode {
    GEN_OPCODE_ILLEGAL,
    GEN_OPCODE_MOV,
    GEN_OPCODE_SEL,
    GEN_OPCODE_MOVI,
    GEN_OPCODE_NOT,
    GEN_OPCODE_AND,
    GEN_OPCODE_OR,
    GEN_OPCODE_XOR,
    GEN_OPCODE_SHR,
    GEN_OPCODE_SHL,
    GEN_OPCODE_DIM,
    GEN_OPCODE_SMOV,
    GEN_OPCODE_ASR,
    GEN_OPCODE_CMP,
    GEN_OPCODE_CMPN,
    GEN_OPCODE_CSEL,
    GEN_OPCODE_F32TO16,
    GEN_OPCODE_F16TO32,
    GEN_OPCODE_BFREV,
    GEN_OPCODE_BFE,
    GEN_OPCODE_BFI1,
    GEN_OPCODE_BFI2,
    GEN_OPCODE_JMPI,
    GEN_OPCODE_BRD,
    GEN_OPCODE_IF,
    GEN_OPCODE_BRC,
    GEN_OPCODE_ELSE,
    GEN_OPCODE_ENDIF,
    GEN_OPCODE_WHILE,
    GEN_OPCODE_BREAK,
    GEN_OPCODE_CONT,
    GEN_OPCODE_HALT,
    GEN_OPCODE_CALLA,
    GEN_OPCODE_CALL,
    GEN_OPCODE_RET,
    GEN_OPCODE_GOTO,
    GEN_OPCODE_JOIN,
    GEN_OPCODE_WAIT,
    GEN_OPCODE_SEND,
    GEN_OPCODE_SENDC,
    GEN_OPCODE_SENDS,
    GEN_OPCODE_SENDSC,
    GEN_OPCODE_MATH,
    GEN_OPCODE_ADD,
    GEN_OPCODE_MUL,
    GEN_OPCODE_AVG,
    GEN_OPCODE_FRC,
    GEN_OPCODE_RNDU,
    GEN_OPCODE_RNDD,
    GEN_OPCODE_RNDE,
    GEN_OPCODE_RNDZ,
    GEN_OPCODE_MAC,
    GEN_OPCODE_MACH,
    GEN_OPCODE_LZD,
    GEN_OPCODE_FBH,
    GEN_OPCODE_FBL,
    GEN_OPCODE_CBIT,
    GEN_OPCODE_ADDC,
    GEN_OPCODE_SUBB,
    GEN_OPCODE_SAD2,
    GEN_OPCODE_SADA2,
    GEN_OPCODE_DP4,
    GEN_OPCODE_DPH,
    GEN_OPCODE_DP3,
    GEN_OPCODE_DP2,
    GEN_OPCODE_LINE,
    GEN_OPCODE_PLN,
    GEN_OPCODE_MAD,
    GEN_OPCODE_LRP,
    GEN_OPCODE_MADM,
    GEN_OPCODE_NOP,
    GEN_OPCODE_COUNT
} GenOpcode;

typedef struct GenOpcodeInfo {
    const char *name;
    uint32_t code;
    GenForm form;
    uint32_t sources; /* For math, the most; see gen_source_count */
    bool modifiers;   /* Sources take negate and absolute */
    bool logic;       /* Negate is the complement where the target has_logic_not; no absolute */
    bool saturates;
    bool conditions;  /* Takes a conditional modifier */
    bool commutes;
    GenTargetSet targets;
} GenOpcodeInfo;
extern const GenOpcodeInfo gen_opcode_info[GEN_OPCODE_COUNT];

typedef enum GenFile {
    GEN_FILE_NULL, GEN_FILE_GRF, GEN_FILE_IMM, GEN_FILE_ADDRESS, GEN_FILE_ACC, GEN_FILE_FLAG,
    GEN_FILE_CHANNEL_ENABLE, GEN_FILE_MESSAGE_CONTROL, GEN_FILE_STACK_POINTER, GEN_FILE_STATE,
    GEN_FILE_CONTROL, GEN_FILE_NOTIFICATION, GEN_FILE_IP, GEN_FILE_THREAD_DEPENDENCY,
    GEN_FILE_TIMESTAMP, GEN_FILE_FLOW_CONTROL, GEN_FILE_DEBUG, GEN_FILE_COUNT
} GenFile;

/* The values are the hardware's codes. */
typedef enum GenCondition {
    GEN_CONDITION_NONE = 0, GEN_CONDITION_EQ = 1, GEN_CONDITION_NE = 2, GEN_CONDITION_GT = 3,
    GEN_CONDITION_GE = 4, GEN_CONDITION_LT = 5, GEN_CONDITION_LE = 6, GEN_CONDITION_OV = 8,
    GEN_CONDITION_UN = 9,
} GenCondition;

typedef enum GenPredicate {
    GEN_PREDICATE_NONE, GEN_PREDICATE_NORMAL, GEN_PREDICATE_ANYV, GEN_PREDICATE_ALLV,
    GEN_PREDICATE_ANY2H, GEN_PREDICATE_ALL2H, GEN_PREDICATE_ANY4H, GEN_PREDICATE_ALL4H,
    GEN_PREDICATE_ANY8H, GEN_PREDICATE_ALL8H, GEN_PREDICATE_ANY16H, GEN_PREDICATE_ALL16H,
    GEN_PREDICATE_ANY32H, GEN_PREDICATE_ALL32H,
    GEN_PREDICATE_X, GEN_PREDICATE_Y, GEN_PREDICATE_Z, GEN_PREDICATE_W, /* Align16 only */
    GEN_PREDICATE_COUNT
} GenPredicate;

typedef enum GenThreadControl {
    GEN_THREAD_CONTROL_NORMAL, GEN_THREAD_CONTROL_ATOMIC, GEN_THREAD_CONTROL_SWITCH
} GenThreadControl;

enum {
    GEN_SWIZZLE_XYZW = 0xe4,
    GEN_CHANNELS_XYZW = 0xf,
    GEN_INST_BYTES = 16,
    GEN_COMPACT_BYTES = 8,
};

/* All zero is the null register, of type ud. */
typedef struct GenOperand {
    GenFile file;
    GenType type;
    uint8_t reg;            /* Within the file: acc1 and f1 are both 1 */
    uint8_t offset;         /* In bytes, within the register */
    uint8_t vstride;        /* In elements. A destination has only hstride, which is never 0 */
    uint8_t width;
    uint8_t hstride;
    bool negate;
    bool absolute;
    bool indirect;          /* At byte a0.address_subreg + address_offset of the register file */
    bool address_per_row;   /* Indirect, each row with the next address subregister; no vstride */
    uint8_t address_subreg; /* In words */
    int16_t address_offset;
    uint8_t swizzle;        /* Align16 source: two bits for each channel, x lowest */
    uint8_t channels;       /* Align16 destination: a bit for each channel that is written */
    uint8_t macro_acc;      /* madm, math.invm, math.rsqtm: 0 to 7 is mme0 to mme7, 8 is none */
    uint64_t imm;           /* The bits, zero-extended from the type's width (32 for vectors) */
} GenOperand;

typedef struct GenMessage {
    uint8_t sfid;                    /* The shared function that receives it */
    bool end_of_thread;
    bool descriptor_in_register;     /* In a0.0 */
    bool extended_in_register;       /* Split send: in the dword a0.extended_subreg */
    uint8_t extended_subreg;
    uint8_t src1_length;             /* Split send: registers of the second payload */
    uint16_t extended_function;      /* Bits 31:16 of the extended descriptor */
    uint32_t descriptor;             /* With the lengths, without the end-of-thread bit */
} GenMessage;

/* Start from all zero. Units are natural on every target: the codec deals with Ivy Bridge's
 * halved doubles, with the units of jumps, and with operands that a form only implies. */
typedef struct GenInst {
    GenOpcode opcode;
    uint8_t lanes;          /* The execution size: 1 to 32 */
    uint8_t first_lane;     /* The channel offset, a multiple of 4 */
    bool no_mask;
    bool align16;           /* Ternary: set this, swizzle and channels; a source is <0;1,0> or packed */
    GenPredicate predicate;
    bool predicate_inverted;
    uint8_t flag;           /* In halves: f0.0, f0.1, f1.0, f1.1 are 0 to 3 */
    GenCondition condition;
    uint8_t function;       /* Of math: the hardware's code */
    bool saturate;
    bool acc_write;
    bool branch_control;
    bool no_dependency_check;
    bool no_dependency_clear;
    bool breakpoint;
    bool compacted;         /* Set by gen_decode, obeyed by gen_encode, shown by gen_print */
    GenThreadControl thread_control;
    int32_t jip;            /* In bytes from the start of this instruction, for jmpi too */
    int32_t uip;
    GenMessage message;
    GenOperand dst;
    GenOperand src[3];
} GenInst;

/* The next three return NULL on success, or else a constant sentence that names the fault. */

/* Writes gen_inst_bytes(inst) bytes. */
const char *gen_encode(const GenTarget *target, const GenInst *inst, uint8_t *code);
/* Reads one instruction from the `size` bytes at `code`, whatever they hold. */
const char *gen_decode(const GenTarget *target, const uint8_t *code, size_t size, GenInst *inst);
/* Checks every restriction. `previous` is the instruction just before it in memory, or NULL. */
const char *gen_validate(const GenTarget *target, const GenInst *inst, const GenInst *previous);

/* Whether gen_encode will succeed with `compacted` set. Never so for an instruction that jumps. */
bool gen_can_compact(const GenTarget *target, const GenInst *inst);
/* Writes it in iga64's syntax, with no newline. Jumps name the label L<pc + distance>. */
void gen_print(const GenTarget *target, const GenInst *inst, uint32_t pc, FILE *out);
/* Lists a program, with its labels, so that iga64 assembles it. Stops at bytes that do not decode,
 * and returns the fault; otherwise NULL. */
const char *gen_print_program(const GenTarget *target, const uint8_t *code, size_t size, FILE *out);

int32_t gen_inst_bytes(const GenInst *inst);
int32_t gen_source_count(const GenInst *inst);
/* The most lanes that this opcode, function and these types allow, whatever the regions. */
int32_t gen_max_lanes(const GenTarget *target, const GenInst *inst);

#endif
