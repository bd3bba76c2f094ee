/* The machine IR: Gen instructions over virtual registers, in one list with the IR's markers.
 *
 * A function starts without a width: an instruction either runs on all lanes, however many there
 * will be, or once for the thread. Widening makes a copy whose instructions are the hardware's.
 *
 * A register is written in one block, before any use, unless it is a variable.
 * Variables come from phis; each write to one is whole.
 *
 * The accumulator is no register. A chain is the instructions from one that fills it to the last
 * that reads what that has become. It lies within a block, and until it is widened no pass moves
 * anything into it or out of it. verify.c checks the rules of this file. */
#ifndef BACKEND_GEN_MIR_H
#define BACKEND_GEN_MIR_H

#include "backend/compiler.h"
#include "backend/gen/selection.h"
#include "generated/isa.h"

enum {
    MIR_MIN_WIDTH = 8,
    MIR_MAX_WIDTH = 32,
    MIR_WIDTH_COUNT = 3,
    MIR_SLICE_LANES = 16, /* the most lanes in one register or instruction of a widened function */
    MIR_ALL_LANES = 0,    /* the lanes of an instruction that has not been widened */
    MIR_MAX_SOURCES = 3,  /* of an ALU instruction */
};

typedef struct MirRegister {
    uint8_t element;   /* bytes for each lane; 0 if the lanes share the register */
    uint8_t alignment; /* in bytes */
    uint16_t size;     /* in bytes; of a register with lanes, only once it is widened */
    uint16_t address;  /* in the register file: fixed for the payload, else allocated */
    bool is_variable;
    bool is_payload; /* written before the kernel starts */
    bool is_flag;    /* shared; a bit for each lane */
    bool is_uniform; /* of a flag: only its lowest bit counts */
    bool ends_thread;
    bool is_array;
    bool stands_apart;      /* it must not become a variable: its writer reaches other lanes */
    unsigned before, after; /* its neighbours in a message, if any */
} MirRegister;

/* All zero is no operand. */
typedef struct MirOperand {
    uint8_t file;   /* GenFile; GEN_FILE_GRF is a virtual register */
    uint8_t type;   /* GenType */
    uint8_t stride; /* bytes from one lane to the next */
    bool negate, absolute;
    uint16_t offset; /* in bytes */
    union {
        unsigned reg; /* virtual registers count from 1 */
        uint64_t bits;
    };
} MirOperand;

typedef enum MirKind {
    MIR_ALU,
    MIR_SEND,
    MIR_PSEUDO,  /* makes no code: it starts a variable with no value, or orders memory */
    MIR_SHUFFLE, /* reads other lanes; see shuffles.h */
    MIR_COMBINE, /* joins lanes, until it is widened; see combine.h */
    MIR_BLOCK,   /* moves a row for each operand, until it is widened; see blocks.c */
    MIR_ELEMENT, /* reads or writes an array; see elements.h */
    /* Markers, each of which ends a block. */
    MIR_IF,
    MIR_ELSE,
    MIR_ENDIF,
    MIR_LOOP,
    MIR_BREAK,
    MIR_ENDLOOP,
} MirKind;

/* What a send moves. Its descriptor is that of the form in generated/messages.h that does so. */
typedef struct MirMessage {
    uint8_t kind; /* GenMessageKind */
    uint8_t row, sent, returned;
    uint16_t element_bytes;
    uint8_t split; /* how many sources make the first payload; the rest make the second */
    bool has_header;
    uint32_t fields; /* the descriptor's other bits, such as the surface */
} MirMessage;

/* Memories whose accesses keep their order. */
enum {
    MIR_MEMORY_GLOBAL = 1,
    MIR_MEMORY_LOCAL = 2,
    MIR_MEMORY_PRIVATE = 4,
    MIR_MEMORY_SCRATCH = 8,
    MIR_MEMORY_IMAGE = 16,
    MIR_MEMORY_TEXELS = 32, /* written by waiting for a read of an image that may change */
    MIR_MEMORY_SHARED = MIR_MEMORY_GLOBAL | MIR_MEMORY_LOCAL | MIR_MEMORY_IMAGE | MIR_MEMORY_TEXELS,
    MIR_ACCUMULATOR = 64, /* its uses keep their order in the same way */
    MIR_MEMORY_COUNT = 7,
};

/* Why an instruction exists. */
typedef struct MirOrigin {
    const SelectRule *rule; /* NULL if no rule made it */
    unsigned line;
    bool is_copy; /* see sparse.c */
} MirOrigin;

typedef struct MirInst {
    uint8_t kind;      /* MirKind */
    uint8_t opcode;    /* GenOpcode */
    uint8_t condition; /* GenCondition */
    uint8_t function;  /* of math */
    bool saturate;
    bool is_fixed;      /* nothing moves past it */
    bool is_convergent; /* it depends on which lanes run it, so it stays in its block */
    bool no_mask;       /* it runs once for the thread; of a marker, all lanes go the same way */
    uint8_t lanes, first_lane;
    uint8_t max_lanes;     /* that one instruction of the hardware can do; set by legalising */
    uint8_t reads, writes; /* MIR_MEMORY_ bits; one that writes memory is never dead */
    uint8_t result_count, source_count;
    MirMessage message;
    const struct IrExtent *extent; /* the bytes that a plain load or store touches; or NULL */
    MirOrigin origin;
    MirOperand operands[]; /* the flag written, the results, the sources, the predicate */
} MirInst;

typedef ARRAY(MirInst *) MirList;

typedef struct MirPayload {
    PayloadEntry entry;
    unsigned reg;
    const uint32_t *table; /* of a literal: its dwords */
} MirPayload;

enum { LANE_NONE = -1 };

/* For each lane, the lane that it reads. */
typedef struct LanePattern {
    int8_t from[MIR_MAX_WIDTH];
} LanePattern;

/* What holds of a function from some pass on. */
typedef enum MirPhase {
    MIR_SELECTED,
    MIR_LEGAL,          /* the target has each instruction, at up to its max_lanes */
    MIR_WIDENED,        /* each instruction has its lanes, and each register its size */
    MIR_FLAGS_ASSIGNED, /* predicates and conditions are registers of the hardware */
    MIR_ALLOCATED,      /* each register has its address */
    MIR_FINISHED,       /* code may stand twice, so only the markers still follow these rules */
} MirPhase;

typedef struct MirFunction {
    Arena *arena;
    const GenTarget *target;
    const struct Inspection *inspection;
    MirPhase phase;
    unsigned width;      /* 0 until it is widened */
    unsigned group_size; /* that the source requires, or 0 */
    MirList insts;
    ARRAY(MirRegister) registers;
    ARRAY(MirPayload) payload;
    Map literals[2]; /* the payload's constants of one dword and of two, by value */
    unsigned literal_bytes;
    ARRAY(const LanePattern *) patterns; /* each has one for each width */
    ARRAY(MirOrigin) firings;            /* of rules */
    unsigned header;                     /* r0 */
    unsigned overflow;                   /* see private.h; 0 if there is none */
    /* Constants of the payload that are known only at the end. */
    struct {
        uint32_t width, private_size;
    } late;
    unsigned spill_registers;   /* how much room its spills take */
    const MirInst *sparse_test; /* see sparse.c; NULL if there is none */
} MirFunction;

/* Appends instructions to a function. */
typedef struct MirBuilder {
    MirFunction *function;
    MirOrigin origin;
} MirBuilder;

#define MIR_NONE ((MirOperand){0})

/* The parts of an instruction. Like strchr, these serve readers and writers alike. */
static inline MirOperand *mir_flag(const MirInst *inst) {
    return (MirOperand *)inst->operands;
}
static inline MirOperand *mir_results(const MirInst *inst) {
    return mir_flag(inst) + 1;
}
static inline MirOperand *mir_sources(const MirInst *inst) {
    return mir_results(inst) + inst->result_count;
}
static inline MirOperand *mir_predicate(const MirInst *inst) {
    return mir_sources(inst) + inst->source_count;
}

/* These visit the operands that are virtual registers. */
#define MIR_FOR_RANGE(operand, from, to)                                 \
    for (MirOperand * (operand) = (from); (operand) < (to); (operand)++) \
        if ((operand)->file == GEN_FILE_GRF)
#define MIR_FOR_WRITES(operand, inst) MIR_FOR_RANGE (operand, mir_flag(inst), mir_sources(inst))
#define MIR_FOR_READS(operand, inst) \
    MIR_FOR_RANGE (operand, mir_sources(inst), mir_predicate(inst) + 1)
#define MIR_FOR_OPERANDS(operand, inst) \
    MIR_FOR_RANGE (operand, mir_flag(inst), mir_predicate(inst) + 1)

static inline bool mir_is_marker(const MirInst *inst) {
    return inst->kind >= MIR_IF;
}
/* Whether the code after it can be reached by a jump. */
static inline bool mir_ends_stretch(const MirInst *inst) {
    return mir_is_marker(inst) && inst->kind != MIR_IF && inst->kind != MIR_BREAK;
}
/* How it changes the depth of loops. */
static inline int mir_loop_step(const MirInst *inst) {
    return (inst->kind == MIR_LOOP) - (inst->kind == MIR_ENDLOOP);
}
static inline bool mir_crosses_lanes(const MirInst *inst) {
    return inst->kind >= MIR_SHUFFLE && inst->kind <= MIR_BLOCK;
}
static inline bool mir_is_predicated(const MirInst *inst) {
    return mir_predicate(inst)->file != GEN_FILE_NULL;
}
static inline bool mir_uses_accumulator(const MirInst *inst) {
    return (inst->reads | inst->writes) & MIR_ACCUMULATOR;
}
static inline bool mir_is_write(const MirInst *inst, const MirOperand *operand) {
    return operand < mir_sources(inst);
}
static inline bool mir_is_modified(MirOperand operand) {
    return operand.negate || operand.absolute;
}
static inline unsigned mir_bytes(MirOperand operand) {
    return gen_type_info[operand.type].bytes;
}
static inline unsigned mir_width_index(unsigned width) {
    return __builtin_ctz(width / MIR_MIN_WIDTH);
}
static inline unsigned mir_round_up(unsigned value, unsigned multiple) {
    return (value + multiple - 1) / multiple * multiple;
}
static inline unsigned mir_whole_registers(unsigned bytes) {
    return (bytes + GEN_REGISTER_BYTES - 1) / GEN_REGISTER_BYTES;
}
/* The pointer lasts until the next register is made. */
static inline MirRegister *mir_register(const MirFunction *function, MirOperand operand) {
    return &function->registers.items[operand.reg];
}

/* Registers and operands */

MirFunction *mir_new_function(Arena *arena, const GenTarget *target);
unsigned mir_add_register(MirFunction *function, MirRegister description);
/* A register with `element` bytes for each lane, or a single value if `element` is 0. */
MirOperand mir_new_spaced(MirFunction *function, GenType type, unsigned element);
/* The same, with the spacing that suits the type. */
MirOperand mir_new_value(MirFunction *function, GenType type, bool uniform);
MirOperand mir_new_flag(MirFunction *function, bool uniform);
/* Whole registers that the lanes share, as dwords. */
MirOperand mir_new_block(MirFunction *function, unsigned registers);
MirOperand mir_operand(unsigned reg, GenType type, unsigned stride);
MirOperand mir_immediate(GenType type, uint64_t bits);
/* What lies `offset` bytes into each lane of an operand or an immediate. */
MirOperand mir_view(MirOperand operand, GenType type, unsigned offset);
/* One dword of a shared register. */
MirOperand mir_dword(unsigned reg, unsigned index);
GenType mir_unsigned_type(unsigned bytes);
bool mir_same_operand(MirOperand a, MirOperand b);

/* Instructions */

/* Makes one that is in no list yet. */
MirInst *mir_new_inst(const MirBuilder *builder, MirKind kind, unsigned results, unsigned sources);
MirInst *mir_clone(const MirFunction *function, const MirInst *inst);
void mir_append(MirFunction *function, MirInst *inst);
/* Empties the list and returns what it held, for a pass to append it anew. */
MirList mir_take(MirFunction *function);
/* Closes the gaps that a pass left by setting instructions to NULL. */
void mir_compact(MirFunction *function);
void mir_set_uniform(MirInst *inst, bool uniform);

/* These append an instruction that runs on all lanes, or once if its result is shared. */
MirInst *mir_unary(const MirBuilder *builder, GenOpcode opcode, MirOperand result, MirOperand a);
MirInst *mir_binary(const MirBuilder *builder, GenOpcode opcode, MirOperand result, MirOperand a,
                    MirOperand b);
MirInst *mir_move(const MirBuilder *builder, MirOperand result, MirOperand source);
/* The same, but on the lanes of `model`. */
MirInst *mir_move_like(MirFunction *function, const MirInst *model, MirOperand result,
                       MirOperand source);
/* Computes a dword for each of `lanes`, active or not, into a new block. */
MirOperand mir_block_binary(const MirBuilder *builder, GenOpcode opcode, unsigned lanes,
                            MirOperand a, MirOperand b);
/* Copies a whole shared register. */
void mir_move_block(const MirBuilder *builder, MirOperand result, MirOperand source);
/* Sets a flag to the lanes that are active. Returns the instruction that runs on them. */
MirInst *mir_mark_active_lanes(const MirBuilder *builder, MirOperand flag);

bool mir_commutes(const MirInst *inst);
void mir_swap_sources(MirInst *inst);
/* Whether it is a mov with no predicate, condition or saturation. */
bool mir_is_plain_move(const MirInst *inst);
/* Whether it is a plain move that changes no bit. */
bool mir_is_copy(const MirInst *inst);
/* The bytes of its widest source, where a byte counts as a word. */
unsigned mir_execution_bytes(const MirInst *inst);
/* The same, counting its result too. */
unsigned mir_widest_bytes(const MirInst *inst);

/* How each register is used. Positions are indices into the list. */
typedef struct MirUsage {
    unsigned reads, writes;
    unsigned last_write;
} MirUsage;

MirUsage *mir_count_usage(const MirFunction *function);
/* The position after the chain that starts at `position`, or else after that one instruction. */
unsigned mir_chain_end(const MirFunction *function, unsigned position);
/* For each marker, by position: an if's else, an else's endif, an endif's if, a loop's endloop,
 * and the loop of a break or an endloop. */
unsigned *mir_match_markers(const MirFunction *function);

#endif
