/* The IR's types and ops.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_IR_OPS_H
#define GENERATED_IR_OPS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum IrType {
    IR_VOID,
    IR_BOOL,
    IR_I8,
    IR_I16,
    IR_I32,
    IR_I64,
    IR_F16,
    IR_F32,
    IR_F64,
    IR_TYPE_COUNT
} IrType;

typedef enum IrOp {
    IR_FCMP_OEQ,
    IR_FCMP_OGT,
    IR_FCMP_OGE,
    IR_FCMP_OLT,
    IR_FCMP_OLE,
    IR_FCMP_ONE,
    IR_FCMP_ORD,
    IR_FCMP_UNE,
    IR_FCMP_ULE,
    IR_FCMP_ULT,
    IR_FCMP_UGE,
    IR_FCMP_UGT,
    IR_FCMP_UEQ,
    IR_FCMP_UNO,
    IR_ICMP_EQ,
    IR_ICMP_NE,
    IR_ICMP_UGT,
    IR_ICMP_UGE,
    IR_ICMP_ULT,
    IR_ICMP_ULE,
    IR_ICMP_SGT,
    IR_ICMP_SGE,
    IR_ICMP_SLT,
    IR_ICMP_SLE,
    IR_CONST,
    IR_UNDEF,
    IR_EXTRACT,
    IR_IF,
    IR_ELSE,
    IR_ENDIF,
    IR_LOOP,
    IR_BREAK,
    IR_ENDLOOP,
    IR_PHI,
    IR_PAYLOAD,
    IR_LOCAL_ID,
    IR_GROUP_ID,
    IR_PRIVATE_BASE,
    IR_PRIVATE_ROWS,
    IR_LOAD,
    IR_STORE,
    IR_LOAD_BYTES,
    IR_STORE_BYTES,
    IR_ARRAY,
    IR_ELEMENT_LOAD,
    IR_ELEMENT_STORE,
    IR_UPDATE_BIT_AND,
    IR_UPDATE_BIT_OR,
    IR_UPDATE_BIT_XOR,
    IR_UPDATE_MOV,
    IR_UPDATE_INC,
    IR_UPDATE_DEC,
    IR_UPDATE_ADD,
    IR_UPDATE_SUB,
    IR_UPDATE_REVSUB,
    IR_UPDATE_IMAX,
    IR_UPDATE_IMIN,
    IR_UPDATE_UMAX,
    IR_UPDATE_UMIN,
    IR_UPDATE_CMPWR,
    IR_UPDATE_PREDEC,
    IR_BARRIER,
    IR_FENCE,
    IR_IMAGE_SAMPLE,
    IR_IMAGE_LOAD,
    IR_READ_WRITE_IMAGE_LOAD,
    IR_IMAGE_WRITE,
    IR_LANE_ID,
    IR_SHUFFLE,
    IR_LANE_COUNT,
    IR_BROADCAST,
    IR_SHUFFLE_XOR,
    IR_ACTIVE_LANES,
    IR_LANES_AMONG,
    IR_BALLOT,
    IR_ANY_LANE,
    IR_ALL_LANES,
    IR_IS_FIRST_LANE,
    IR_BROADCAST_FIRST,
    IR_REDUCE_ADD,
    IR_REDUCE_SMIN,
    IR_REDUCE_SMAX,
    IR_REDUCE_UMIN,
    IR_REDUCE_UMAX,
    IR_REDUCE_BIT_AND,
    IR_REDUCE_BIT_OR,
    IR_REDUCE_BIT_XOR,
    IR_REDUCE_FADD,
    IR_REDUCE_FMUL,
    IR_REDUCE_FMIN,
    IR_REDUCE_FMAX,
    IR_CLUSTER_ADD,
    IR_CLUSTER_SMIN,
    IR_CLUSTER_SMAX,
    IR_CLUSTER_UMIN,
    IR_CLUSTER_UMAX,
    IR_CLUSTER_BIT_AND,
    IR_CLUSTER_BIT_OR,
    IR_CLUSTER_BIT_XOR,
    IR_CLUSTER_FADD,
    IR_CLUSTER_FMUL,
    IR_CLUSTER_FMIN,
    IR_CLUSTER_FMAX,
    IR_SCAN_ADD,
    IR_SCAN_SMIN,
    IR_SCAN_SMAX,
    IR_SCAN_UMIN,
    IR_SCAN_UMAX,
    IR_SCAN_BIT_AND,
    IR_SCAN_BIT_OR,
    IR_SCAN_BIT_XOR,
    IR_SCAN_FADD,
    IR_SCAN_FMUL,
    IR_SCAN_FMIN,
    IR_SCAN_FMAX,
    IR_ADD,
    IR_SUB,
    IR_MUL,
    IR_UMULH,
    IR_SMULH,
    IR_ABS,
    IR_UDIV,
    IR_UREM,
    IR_SDIV,
    IR_SREM,
    IR_UMIN,
    IR_UMAX,
    IR_SMIN,
    IR_SMAX,
    IR_UADD_SAT,
    IR_USUB_SAT,
    IR_SADD_SAT,
    IR_SSUB_SAT,
    IR_NOT,
    IR_AND,
    IR_OR,
    IR_XOR,
    IR_SHL,
    IR_LSHR,
    IR_ASHR,
    IR_CTLZ,
    IR_CTTZ,
    IR_CTPOP,
    IR_SELECT,
    IR_FNEG,
    IR_FABS,
    IR_FADD,
    IR_FSUB,
    IR_FMUL,
    IR_FMA,
    IR_FMIN,
    IR_FMAX,
    IR_SATURATE,
    IR_FLOOR,
    IR_CEIL,
    IR_FTRUNC,
    IR_RINT,
    IR_RCP,
    IR_FDIV,
    IR_SQRT,
    IR_RSQRT,
    IR_LOG2,
    IR_EXP2,
    IR_SIN,
    IR_COS,
    IR_POWR,
    IR_ZEXT,
    IR_SEXT,
    IR_TRUNC,
    IR_PACK,
    IR_CONCAT,
    IR_HIGH,
    IR_BITCAST,
    IR_FPEXT,
    IR_FPTRUNC,
    IR_UITOFP,
    IR_SITOFP,
    IR_FPTOUI,
    IR_FPTOSI,
    IR_FPTOUI_SAT,
    IR_FPTOSI_SAT,
    IR_LONG_UDIV,
    IR_LONG_UMULH,
    IR_LONG_SMULH,
    IR_CHECKED_UADD_VALUE,
    IR_CHECKED_UADD_OVERFLOWS,
    IR_CHECKED_USUB_VALUE,
    IR_CHECKED_USUB_OVERFLOWS,
    IR_CHECKED_SADD_VALUE,
    IR_CHECKED_SADD_OVERFLOWS,
    IR_CHECKED_SSUB_VALUE,
    IR_CHECKED_SSUB_OVERFLOWS,
    IR_CHECKED_UMUL_VALUE,
    IR_CHECKED_UMUL_OVERFLOWS,
    IR_CHECKED_SMUL_VALUE,
    IR_CHECKED_SMUL_OVERFLOWS,
    IR_ANY_UADD_SAT,
    IR_ANY_USUB_SAT,
    IR_ANY_SADD_SAT,
    IR_ANY_SSUB_SAT,
    IR_UNSIGNED_ORDER,
    IR_SIGNED_ORDER,
    IR_FUNNEL_LEFT,
    IR_FUNNEL_RIGHT,
    IR_ROTATE_LEFT,
    IR_ROTATE_RIGHT,
    IR_SWAP_BYTES,
    IR_REVERSE_BITS,
    IR_MULTIPLY_ADD,
    IR_COPY_SIGN,
    IR_HAS_CLASS,
    IR_BLOCK_LOAD,
    IR_BLOCK_STORE,
    IR_IMAGE_BLOCK_LOAD,
    IR_IMAGE_BLOCK_STORE,
    IR_FIELD_MASK,
    IR_UNSIGNED_FIELD,
    IR_SIGNED_FIELD,
    IR_WITH_FIELD,
    IR_OP_COUNT
} IrOp;

/* X(op, name) for each op that says `lowered`. */
#define IR_EACH_LOWERED_OP(X) \
    X(IR_CONST, const) \
    X(IR_UNDEF, undef) \
    X(IR_EXTRACT, extract) \
    X(IR_PAYLOAD, payload) \
    X(IR_LOCAL_ID, local_id) \
    X(IR_GROUP_ID, group_id) \
    X(IR_PRIVATE_BASE, private_base) \
    X(IR_PRIVATE_ROWS, private_rows) \
    X(IR_ARRAY, array) \
    X(IR_ELEMENT_LOAD, element_load) \
    X(IR_ELEMENT_STORE, element_store) \
    X(IR_BARRIER, barrier) \
    X(IR_FENCE, fence) \
    X(IR_LANE_ID, lane_id) \
    X(IR_SHUFFLE, shuffle) \
    X(IR_LANE_COUNT, lane_count) \
    X(IR_ACTIVE_LANES, active_lanes) \
    X(IR_LANES_AMONG, lanes_among) \
    X(IR_REDUCE_ADD, reduce) \
    X(IR_REDUCE_SMIN, reduce) \
    X(IR_REDUCE_SMAX, reduce) \
    X(IR_REDUCE_UMIN, reduce) \
    X(IR_REDUCE_UMAX, reduce) \
    X(IR_REDUCE_BIT_AND, reduce) \
    X(IR_REDUCE_BIT_OR, reduce) \
    X(IR_REDUCE_BIT_XOR, reduce) \
    X(IR_REDUCE_FADD, reduce) \
    X(IR_REDUCE_FMUL, reduce) \
    X(IR_REDUCE_FMIN, reduce) \
    X(IR_REDUCE_FMAX, reduce) \
    X(IR_CLUSTER_ADD, cluster) \
    X(IR_CLUSTER_SMIN, cluster) \
    X(IR_CLUSTER_SMAX, cluster) \
    X(IR_CLUSTER_UMIN, cluster) \
    X(IR_CLUSTER_UMAX, cluster) \
    X(IR_CLUSTER_BIT_AND, cluster) \
    X(IR_CLUSTER_BIT_OR, cluster) \
    X(IR_CLUSTER_BIT_XOR, cluster) \
    X(IR_CLUSTER_FADD, cluster) \
    X(IR_CLUSTER_FMUL, cluster) \
    X(IR_CLUSTER_FMIN, cluster) \
    X(IR_CLUSTER_FMAX, cluster) \
    X(IR_SCAN_ADD, scan) \
    X(IR_SCAN_SMIN, scan) \
    X(IR_SCAN_SMAX, scan) \
    X(IR_SCAN_UMIN, scan) \
    X(IR_SCAN_UMAX, scan) \
    X(IR_SCAN_BIT_AND, scan) \
    X(IR_SCAN_BIT_OR, scan) \
    X(IR_SCAN_BIT_XOR, scan) \
    X(IR_SCAN_FADD, scan) \
    X(IR_SCAN_FMUL, scan) \
    X(IR_SCAN_FMIN, scan) \
    X(IR_SCAN_FMAX, scan)

enum {
    IR_FLAG_CONTRACT = 1,
    IR_FLAG_FLUSHABLE = 2,
    IR_FLAG_EITHER_ZERO = 4,
    IR_FLAG_FIRST_FREE = 8
};

typedef struct IrTypeInfo {
    const char *name;
    unsigned bits;
    bool is_float;
    unsigned only_stored; /* the targets that offer it only for storage */
} IrTypeInfo;
extern const IrTypeInfo ir_type_info[IR_TYPE_COUNT];

typedef enum IrEffect {
    IR_EFFECT_PURE, IR_EFFECT_READS, IR_EFFECT_WRITES, IR_EFFECT_CONTROL
} IrEffect;

enum { IR_MAX_OPERANDS = 8 };

typedef struct IrOpInfo {
    const char *name;
    unsigned arg_count;
    IrType result; /* IR_TYPE_COUNT if it varies */
    IrEffect effect;
    bool has_rules;
    bool commutes;
    bool has_second; /* it is the first result of an op, and the next is the second */
    /* What its clauses say; docs/rule-language.md explains each. */
    bool is_access, touches_images, is_internal;
    bool is_uniform, is_varying, is_convergent, is_block;
    bool reads_words, has_cost;
    uint8_t cost;
    uint8_t const_args, uniform_args, optional_args; /* a bit for each operand */
    const char *const *arg_names; /* if any is const */
    const uint64_t *otherwise;    /* stands for a const operand that is none; or NULL */
} IrOpInfo;
extern const IrOpInfo ir_op_info[IR_OP_COUNT];

bool ir_op_admits(IrOp op, IrType result, const IrType *args);
/* Fails if the op has no meaning for these types, or none for these values. */
bool ir_fold(IrOp op, IrType result, const IrType *args, const uint64_t *bits, uint64_t *out);
/* The comparison that holds where `op` does not; IR_OP_COUNT if there is none. */
IrOp ir_op_inverse(IrOp op);
/* The comparison that gives the same with the arguments swapped; else IR_OP_COUNT. */
IrOp ir_op_swapped(IrOp op);

#endif
