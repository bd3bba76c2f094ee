/* What is known of the IR's types and ops.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/ir_ops.h"

const IrTypeInfo ir_type_info[IR_TYPE_COUNT] = {
    [IR_VOID] = {"void", 0, false},
    [IR_BOOL] = {"bool", 1, false, 0},
    [IR_I8] = {"i8", 8, false, 0},
    [IR_I16] = {"i16", 16, false, 0},
    [IR_I32] = {"i32", 32, false, 0},
    [IR_I64] = {"i64", 64, false, 0},
    [IR_F16] = {"f16", 16, true, 0},
    [IR_F32] = {"f32", 32, true, 0},
    [IR_F64] = {"f64", 64, true, 0},
};

const IrOpInfo ir_op_info[IR_OP_COUNT] = {
    [IR_FCMP_OEQ] = {"fcmp.oeq", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_OGT] = {"fcmp.ogt", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_OGE] = {"fcmp.oge", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_OLT] = {"fcmp.olt", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_OLE] = {"fcmp.ole", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_ONE] = {"fcmp.one", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_ORD] = {"fcmp.ord", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_UNE] = {"fcmp.une", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_ULE] = {"fcmp.ule", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_ULT] = {"fcmp.ult", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_UGE] = {"fcmp.uge", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_UGT] = {"fcmp.ugt", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_UEQ] = {"fcmp.ueq", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_FCMP_UNO] = {"fcmp.uno", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_EQ] = {"icmp.eq", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_NE] = {"icmp.ne", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_UGT] = {"icmp.ugt", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_UGE] = {"icmp.uge", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_ULT] = {"icmp.ult", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_ULE] = {"icmp.ule", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_SGT] = {"icmp.sgt", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_SGE] = {"icmp.sge", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_SLT] = {"icmp.slt", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ICMP_SLE] = {"icmp.sle", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_CONST] = {"const", 0, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_internal = true},
    [IR_UNDEF] = {"undef", 0, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_internal = true},
    [IR_EXTRACT] = {"extract", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_internal = true},
    [IR_IF] = {"if", 1, IR_VOID, IR_EFFECT_CONTROL},
    [IR_ELSE] = {"else", 0, IR_VOID, IR_EFFECT_CONTROL},
    [IR_ENDIF] = {"endif", 0, IR_VOID, IR_EFFECT_CONTROL},
    [IR_LOOP] = {"loop", 0, IR_VOID, IR_EFFECT_CONTROL},
    [IR_BREAK] = {"break", 1, IR_VOID, IR_EFFECT_CONTROL},
    [IR_ENDLOOP] = {"endloop", 0, IR_VOID, IR_EFFECT_CONTROL},
    [IR_PHI] = {"phi", 0, IR_TYPE_COUNT, IR_EFFECT_CONTROL},
    [IR_PAYLOAD] = {"payload", 3, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .const_args = 0x7,
        .arg_names = (const char *const[]){"kind", "index", "offset", }},
    [IR_LOCAL_ID] = {"local_id", 1, IR_I16, IR_EFFECT_PURE, .is_internal = true, .is_varying = true, .const_args = 0x1,
        .arg_names = (const char *const[]){"dimension", }},
    [IR_GROUP_ID] = {"group_id", 1, IR_I32, IR_EFFECT_PURE, .is_uniform = true, .const_args = 0x1,
        .arg_names = (const char *const[]){"dimension", }},
    [IR_PRIVATE_BASE] = {"private_base", 0, IR_I32, IR_EFFECT_PURE, .is_internal = true, .is_varying = true},
    [IR_PRIVATE_ROWS] = {"private_rows", 0, IR_I32, IR_EFFECT_PURE, .is_internal = true, .is_uniform = true},
    [IR_LOAD] = {"load", 1, IR_VOID, IR_EFFECT_READS, .is_access = true, .is_internal = true},
    [IR_STORE] = {"store", 5, IR_VOID, IR_EFFECT_WRITES, .is_access = true, .is_internal = true, .optional_args = 0x1c},
    [IR_LOAD_BYTES] = {"load_bytes", 1, IR_TYPE_COUNT, IR_EFFECT_READS, .is_access = true, .is_internal = true},
    [IR_STORE_BYTES] = {"store_bytes", 2, IR_VOID, IR_EFFECT_WRITES, .is_access = true, .is_internal = true},
    [IR_ARRAY] = {"array", 1, IR_I32, IR_EFFECT_PURE, .is_internal = true, .is_varying = true, .const_args = 0x1,
        .arg_names = (const char *const[]){"dwords", }},
    [IR_ELEMENT_LOAD] = {"element_load", 2, IR_I32, IR_EFFECT_READS, .is_access = true, .is_internal = true, .is_varying = true},
    [IR_ELEMENT_STORE] = {"element_store", 3, IR_VOID, IR_EFFECT_WRITES, .is_access = true, .is_internal = true, .is_varying = true},
    [IR_UPDATE_BIT_AND] = {"update.bit_and", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_BIT_OR] = {"update.bit_or", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_BIT_XOR] = {"update.bit_xor", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_MOV] = {"update.mov", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_INC] = {"update.inc", 1, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_DEC] = {"update.dec", 1, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_ADD] = {"update.add", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_SUB] = {"update.sub", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_REVSUB] = {"update.revsub", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_IMAX] = {"update.imax", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_IMIN] = {"update.imin", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_UMAX] = {"update.umax", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_UMIN] = {"update.umin", 2, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_CMPWR] = {"update.cmpwr", 3, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_UPDATE_PREDEC] = {"update.predec", 1, IR_TYPE_COUNT, IR_EFFECT_WRITES, .is_access = true, .is_varying = true},
    [IR_BARRIER] = {"barrier", 1, IR_VOID, IR_EFFECT_WRITES, .is_convergent = true, .const_args = 0x1,
        .arg_names = (const char *const[]){"fences", }, .otherwise = &(const uint64_t){7}},
    [IR_FENCE] = {"fence", 1, IR_VOID, IR_EFFECT_WRITES, .const_args = 0x1,
        .arg_names = (const char *const[]){"fences", }, .otherwise = &(const uint64_t){7}},
    [IR_IMAGE_SAMPLE] = {"image_sample", 5, IR_VOID, IR_EFFECT_READS, .is_varying = true, .const_args = 0x3, .optional_args = 0x18,
        .arg_names = (const char *const[]){"slot", "sampler", "u", "v", "r", }},
    [IR_IMAGE_LOAD] = {"image_load", 4, IR_VOID, IR_EFFECT_READS, .is_varying = true, .const_args = 0x1, .optional_args = 0xc,
        .arg_names = (const char *const[]){"slot", "u", "v", "r", }},
    [IR_READ_WRITE_IMAGE_LOAD] = {"read_write_image_load", 4, IR_VOID, IR_EFFECT_READS, .touches_images = true, .is_varying = true, .const_args = 0x1, .optional_args = 0xc,
        .arg_names = (const char *const[]){"slot", "u", "v", "r", }},
    [IR_IMAGE_WRITE] = {"image_write", 8, IR_VOID, IR_EFFECT_WRITES, .touches_images = true, .is_varying = true, .const_args = 0x1, .optional_args = 0xc0,
        .arg_names = (const char *const[]){"slot", "x", "y", "z", "w", "u", "v", "r", }},
    [IR_LANE_ID] = {"lane_id", 0, IR_I32, IR_EFFECT_PURE, .is_varying = true},
    [IR_SHUFFLE] = {"shuffle", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true, .uniform_args = 0x2},
    [IR_LANE_COUNT] = {"lane_count", 0, IR_I32, IR_EFFECT_PURE, .is_uniform = true},
    [IR_BROADCAST] = {"broadcast", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true, .uniform_args = 0x2},
    [IR_SHUFFLE_XOR] = {"shuffle_xor", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_convergent = true},
    [IR_ACTIVE_LANES] = {"active_lanes", 0, IR_I32, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_LANES_AMONG] = {"lanes_among", 2, IR_I32, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true, .uniform_args = 0x2},
    [IR_BALLOT] = {"ballot", 1, IR_I32, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_ANY_LANE] = {"any_lane", 1, IR_BOOL, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_ALL_LANES] = {"all_lanes", 1, IR_BOOL, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_IS_FIRST_LANE] = {"is_first_lane", 0, IR_BOOL, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true},
    [IR_BROADCAST_FIRST] = {"broadcast_first", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_ADD] = {"reduce.add", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_SMIN] = {"reduce.smin", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_SMAX] = {"reduce.smax", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_UMIN] = {"reduce.umin", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_UMAX] = {"reduce.umax", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_BIT_AND] = {"reduce.bit_and", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_BIT_OR] = {"reduce.bit_or", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_BIT_XOR] = {"reduce.bit_xor", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_FADD] = {"reduce.fadd", 1, IR_F32, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_FMUL] = {"reduce.fmul", 1, IR_F32, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_FMIN] = {"reduce.fmin", 1, IR_F32, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_REDUCE_FMAX] = {"reduce.fmax", 1, IR_F32, IR_EFFECT_PURE, .is_uniform = true, .is_convergent = true},
    [IR_CLUSTER_ADD] = {"cluster.add", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_SMIN] = {"cluster.smin", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_SMAX] = {"cluster.smax", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_UMIN] = {"cluster.umin", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_UMAX] = {"cluster.umax", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_BIT_AND] = {"cluster.bit_and", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_BIT_OR] = {"cluster.bit_or", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_BIT_XOR] = {"cluster.bit_xor", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_FADD] = {"cluster.fadd", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_FMUL] = {"cluster.fmul", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_FMIN] = {"cluster.fmin", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_CLUSTER_FMAX] = {"cluster.fmax", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "size", }},
    [IR_SCAN_ADD] = {"scan.add", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_SMIN] = {"scan.smin", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_SMAX] = {"scan.smax", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_UMIN] = {"scan.umin", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_UMAX] = {"scan.umax", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_BIT_AND] = {"scan.bit_and", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_BIT_OR] = {"scan.bit_or", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_BIT_XOR] = {"scan.bit_xor", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_FADD] = {"scan.fadd", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_FMUL] = {"scan.fmul", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_FMIN] = {"scan.fmin", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_SCAN_FMAX] = {"scan.fmax", 2, IR_F32, IR_EFFECT_PURE, .is_varying = true, .is_convergent = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "before", }},
    [IR_ADD] = {"add", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true, .reads_words = true},
    [IR_SUB] = {"sub", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_MUL] = {"mul", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true, .reads_words = true},
    [IR_UMULH] = {"umulh", 2, IR_I32, IR_EFFECT_PURE, .has_rules = true, .commutes = true, .has_cost = true, .cost = 2},
    [IR_SMULH] = {"smulh", 2, IR_I32, IR_EFFECT_PURE, .has_rules = true, .commutes = true, .has_cost = true, .cost = 2},
    [IR_ABS] = {"abs", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_UDIV] = {"udiv", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_UREM] = {"urem", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_SDIV] = {"sdiv", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_SREM] = {"srem", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_UMIN] = {"umin", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_UMAX] = {"umax", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_SMIN] = {"smin", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_SMAX] = {"smax", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_UADD_SAT] = {"uadd_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_USUB_SAT] = {"usub_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_SADD_SAT] = {"sadd_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_SSUB_SAT] = {"ssub_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_NOT] = {"not", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_AND] = {"and", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_OR] = {"or", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_XOR] = {"xor", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_SHL] = {"shl", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_LSHR] = {"lshr", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_ASHR] = {"ashr", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_CTLZ] = {"ctlz", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_CTTZ] = {"cttz", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_CTPOP] = {"ctpop", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_SELECT] = {"select", 3, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FNEG] = {"fneg", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 0},
    [IR_FABS] = {"fabs", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 0},
    [IR_FADD] = {"fadd", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_FSUB] = {"fsub", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FMUL] = {"fmul", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_FMA] = {"fma", 3, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FMIN] = {"fmin", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FMAX] = {"fmax", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_SATURATE] = {"saturate", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FLOOR] = {"floor", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_CEIL] = {"ceil", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FTRUNC] = {"ftrunc", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_RINT] = {"rint", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_RCP] = {"rcp", 1, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_FDIV] = {"fdiv", 2, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_SQRT] = {"sqrt", 1, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_RSQRT] = {"rsqrt", 1, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_LOG2] = {"log2", 1, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_EXP2] = {"exp2", 1, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_SIN] = {"sin", 1, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_COS] = {"cos", 1, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_POWR] = {"powr", 2, IR_F32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 4},
    [IR_ZEXT] = {"zext", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_SEXT] = {"sext", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_TRUNC] = {"trunc", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .reads_words = true, .has_cost = true, .cost = 0},
    [IR_PACK] = {"pack", 2, IR_I64, IR_EFFECT_PURE, .has_rules = true},
    [IR_CONCAT] = {"concat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_HIGH] = {"high", 1, IR_I32, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 0},
    [IR_BITCAST] = {"bitcast", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_cost = true, .cost = 0},
    [IR_FPEXT] = {"fpext", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FPTRUNC] = {"fptrunc", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_UITOFP] = {"uitofp", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .reads_words = true},
    [IR_SITOFP] = {"sitofp", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .reads_words = true},
    [IR_FPTOUI] = {"fptoui", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FPTOSI] = {"fptosi", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FPTOUI_SAT] = {"fptoui_sat", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FPTOSI_SAT] = {"fptosi_sat", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_LONG_UDIV] = {"long_udiv", 2, IR_I64, IR_EFFECT_PURE, .has_rules = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "k", }},
    [IR_LONG_UMULH] = {"long_umulh", 2, IR_I64, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_LONG_SMULH] = {"long_smulh", 2, IR_I64, IR_EFFECT_PURE, .has_rules = true, .commutes = true},
    [IR_CHECKED_UADD_VALUE] = {"checked_uadd.value", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_second = true},
    [IR_CHECKED_UADD_OVERFLOWS] = {"checked_uadd.overflows", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_CHECKED_USUB_VALUE] = {"checked_usub.value", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_second = true},
    [IR_CHECKED_USUB_OVERFLOWS] = {"checked_usub.overflows", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_CHECKED_SADD_VALUE] = {"checked_sadd.value", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_second = true},
    [IR_CHECKED_SADD_OVERFLOWS] = {"checked_sadd.overflows", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_CHECKED_SSUB_VALUE] = {"checked_ssub.value", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_second = true},
    [IR_CHECKED_SSUB_OVERFLOWS] = {"checked_ssub.overflows", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_CHECKED_UMUL_VALUE] = {"checked_umul.value", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_second = true},
    [IR_CHECKED_UMUL_OVERFLOWS] = {"checked_umul.overflows", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_CHECKED_SMUL_VALUE] = {"checked_smul.value", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true, .has_second = true},
    [IR_CHECKED_SMUL_OVERFLOWS] = {"checked_smul.overflows", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true},
    [IR_ANY_UADD_SAT] = {"any_uadd_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_ANY_USUB_SAT] = {"any_usub_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_ANY_SADD_SAT] = {"any_sadd_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_ANY_SSUB_SAT] = {"any_ssub_sat", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_UNSIGNED_ORDER] = {"unsigned_order", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_SIGNED_ORDER] = {"signed_order", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FUNNEL_LEFT] = {"funnel_left", 3, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_FUNNEL_RIGHT] = {"funnel_right", 3, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_ROTATE_LEFT] = {"rotate_left", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_ROTATE_RIGHT] = {"rotate_right", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_SWAP_BYTES] = {"swap_bytes", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_REVERSE_BITS] = {"reverse_bits", 1, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_MULTIPLY_ADD] = {"multiply_add", 3, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_COPY_SIGN] = {"copy_sign", 2, IR_TYPE_COUNT, IR_EFFECT_PURE, .has_rules = true},
    [IR_HAS_CLASS] = {"has_class", 2, IR_BOOL, IR_EFFECT_PURE, .has_rules = true, .const_args = 0x2,
        .arg_names = (const char *const[]){"a", "mask", }},
    [IR_BLOCK_LOAD] = {"block_load", 1, IR_VOID, IR_EFFECT_READS, .is_access = true, .is_varying = true, .is_convergent = true, .is_block = true},
    [IR_BLOCK_STORE] = {"block_store", 2, IR_VOID, IR_EFFECT_WRITES, .is_access = true, .is_varying = true, .is_convergent = true, .is_block = true},
    [IR_IMAGE_BLOCK_LOAD] = {"image_block_load", 3, IR_VOID, IR_EFFECT_READS, .touches_images = true, .is_varying = true, .is_convergent = true, .is_block = true, .const_args = 0x1,
        .arg_names = (const char *const[]){"slot", "x", "y", }},
    [IR_IMAGE_BLOCK_STORE] = {"image_block_store", 4, IR_VOID, IR_EFFECT_WRITES, .touches_images = true, .is_varying = true, .is_convergent = true, .is_block = true, .const_args = 0x1,
        .arg_names = (const char *const[]){"slot", "x", "y", "data", }},
    [IR_FIELD_MASK] = {"field_mask", 2, IR_I32, IR_EFFECT_PURE, .has_rules = true},
    [IR_UNSIGNED_FIELD] = {"unsigned_field", 3, IR_I32, IR_EFFECT_PURE, .has_rules = true},
    [IR_SIGNED_FIELD] = {"signed_field", 3, IR_I32, IR_EFFECT_PURE, .has_rules = true},
    [IR_WITH_FIELD] = {"with_field", 3, IR_I32, IR_EFFECT_PURE, .has_rules = true},
};

bool ir_op_admits(IrOp op, IrType result, const IrType *args) {
    switch (op) {
    case IR_FCMP_OEQ:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_OGT:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_OGE:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_OLT:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_OLE:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_ONE:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_ORD:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_UNE:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_ULE:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_ULT:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_UGE:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_UGT:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_UEQ:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FCMP_UNO:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_ICMP_EQ:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_NE:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_UGT:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_UGE:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_ULT:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_ULE:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_SGT:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_SGE:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_SLT:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ICMP_SLE:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CONST:
        return (result == IR_BOOL) ||
               (result == IR_I8) ||
               (result == IR_I16) ||
               (result == IR_I32) ||
               (result == IR_I64) ||
               (result == IR_F16) ||
               (result == IR_F32) ||
               (result == IR_F64);
    case IR_UNDEF:
        return (result == IR_BOOL) ||
               (result == IR_I8) ||
               (result == IR_I16) ||
               (result == IR_I32) ||
               (result == IR_I64) ||
               (result == IR_F16) ||
               (result == IR_F32) ||
               (result == IR_F64);
    case IR_EXTRACT:
        return (result == IR_BOOL && args[0] == IR_BOOL) ||
               (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64) ||
               (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_IF:
        return (result == IR_VOID && args[0] == IR_BOOL);
    case IR_ELSE:
        return (result == IR_VOID);
    case IR_ENDIF:
        return (result == IR_VOID);
    case IR_LOOP:
        return (result == IR_VOID);
    case IR_BREAK:
        return (result == IR_VOID && args[0] == IR_BOOL);
    case IR_ENDLOOP:
        return (result == IR_VOID);
    case IR_PHI:
        return (result == IR_BOOL) ||
               (result == IR_I8) ||
               (result == IR_I16) ||
               (result == IR_I32) ||
               (result == IR_I64) ||
               (result == IR_F16) ||
               (result == IR_F32) ||
               (result == IR_F64);
    case IR_PAYLOAD:
        return (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I8 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_F16 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_F32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_F64 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32);
    case IR_LOCAL_ID:
        return (result == IR_I16 && args[0] == IR_I32);
    case IR_GROUP_ID:
        return (result == IR_I32 && args[0] == IR_I32);
    case IR_PRIVATE_BASE:
        return (result == IR_I32);
    case IR_PRIVATE_ROWS:
        return (result == IR_I32);
    case IR_LOAD:
        return (result == IR_VOID && args[0] == IR_I32);
    case IR_STORE:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I32 && args[4] == IR_I32);
    case IR_LOAD_BYTES:
        return (result == IR_I8 && args[0] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_STORE_BYTES:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I8) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I16) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_ARRAY:
        return (result == IR_I32 && args[0] == IR_I32);
    case IR_ELEMENT_LOAD:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_ELEMENT_STORE:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32);
    case IR_UPDATE_BIT_AND:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_BIT_OR:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_BIT_XOR:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_MOV:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_INC:
        return (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32);
    case IR_UPDATE_DEC:
        return (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32);
    case IR_UPDATE_ADD:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_SUB:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_REVSUB:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_IMAX:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_IMIN:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_UMAX:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_UMIN:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_UPDATE_CMPWR:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I64 && args[2] == IR_I64);
    case IR_UPDATE_PREDEC:
        return (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32);
    case IR_BARRIER:
        return (result == IR_VOID && args[0] == IR_I32);
    case IR_FENCE:
        return (result == IR_VOID && args[0] == IR_I32);
    case IR_IMAGE_SAMPLE:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_F32 && args[3] == IR_F32 && args[4] == IR_F32);
    case IR_IMAGE_LOAD:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I32);
    case IR_READ_WRITE_IMAGE_LOAD:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I32);
    case IR_IMAGE_WRITE:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I32 && args[4] == IR_I32 && args[5] == IR_I32 && args[6] == IR_I32 && args[7] == IR_I32);
    case IR_LANE_ID:
        return (result == IR_I32);
    case IR_SHUFFLE:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I32) ||
               (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_I32) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_I32);
    case IR_LANE_COUNT:
        return (result == IR_I32);
    case IR_BROADCAST:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I32) ||
               (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_I32) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_I32);
    case IR_SHUFFLE_XOR:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I32) ||
               (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_I32) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_I32);
    case IR_ACTIVE_LANES:
        return (result == IR_I32);
    case IR_LANES_AMONG:
        return (result == IR_I32 && args[0] == IR_BOOL && args[1] == IR_I32);
    case IR_BALLOT:
        return (result == IR_I32 && args[0] == IR_BOOL);
    case IR_ANY_LANE:
        return (result == IR_BOOL && args[0] == IR_BOOL);
    case IR_ALL_LANES:
        return (result == IR_BOOL && args[0] == IR_BOOL);
    case IR_IS_FIRST_LANE:
        return (result == IR_BOOL);
    case IR_BROADCAST_FIRST:
        return (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64) ||
               (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_REDUCE_ADD:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_SMIN:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_SMAX:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_UMIN:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_UMAX:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_BIT_AND:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_BIT_OR:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_BIT_XOR:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32);
    case IR_REDUCE_FADD:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_REDUCE_FMUL:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_REDUCE_FMIN:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_REDUCE_FMAX:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_CLUSTER_ADD:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_SMIN:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_SMAX:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_UMIN:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_UMAX:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_BIT_AND:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_BIT_OR:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_BIT_XOR:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CLUSTER_FADD:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_CLUSTER_FMUL:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_CLUSTER_FMIN:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_CLUSTER_FMAX:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_SCAN_ADD:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_SMIN:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_SMAX:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_UMIN:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_UMAX:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_BIT_AND:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_BIT_OR:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_BIT_XOR:
        return (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SCAN_FADD:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_SCAN_FMUL:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_SCAN_FMIN:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_SCAN_FMAX:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32);
    case IR_ADD:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_SUB:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_MUL:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_UMULH:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SMULH:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_ABS:
        return (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64);
    case IR_UDIV:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_UREM:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SDIV:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SREM:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_UMIN:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_UMAX:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_SMIN:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_SMAX:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_UADD_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_USUB_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SADD_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_SSUB_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16);
    case IR_NOT:
        return (result == IR_BOOL && args[0] == IR_BOOL) ||
               (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64);
    case IR_AND:
        return (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL) ||
               (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_OR:
        return (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL) ||
               (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_XOR:
        return (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL) ||
               (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_SHL:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_LSHR:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ASHR:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CTLZ:
        return (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64);
    case IR_CTTZ:
        return (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64);
    case IR_CTPOP:
        return (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64);
    case IR_SELECT:
        return (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL && args[2] == IR_BOOL) ||
               (result == IR_I8 && args[0] == IR_BOOL && args[1] == IR_I8 && args[2] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_BOOL && args[1] == IR_I16 && args[2] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_BOOL && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_BOOL && args[1] == IR_I64 && args[2] == IR_I64) ||
               (result == IR_F16 && args[0] == IR_BOOL && args[1] == IR_F16 && args[2] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_BOOL && args[1] == IR_F32 && args[2] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_BOOL && args[1] == IR_F64 && args[2] == IR_F64);
    case IR_FNEG:
        return (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_FABS:
        return (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_FADD:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FSUB:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FMUL:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FMA:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16 && args[2] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32 && args[2] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64 && args[2] == IR_F64);
    case IR_FMIN:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_FMAX:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_SATURATE:
        return (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32);
    case IR_FLOOR:
        return (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_CEIL:
        return (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_FTRUNC:
        return (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_RINT:
        return (result == IR_F16 && args[0] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64);
    case IR_RCP:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_FDIV:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32);
    case IR_SQRT:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_RSQRT:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_LOG2:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_EXP2:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_SIN:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_COS:
        return (result == IR_F32 && args[0] == IR_F32);
    case IR_POWR:
        return (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32);
    case IR_ZEXT:
        return (result == IR_I8 && args[0] == IR_BOOL) ||
               (result == IR_I16 && args[0] == IR_BOOL) ||
               (result == IR_I32 && args[0] == IR_BOOL) ||
               (result == IR_I64 && args[0] == IR_BOOL) ||
               (result == IR_I16 && args[0] == IR_I8) ||
               (result == IR_I32 && args[0] == IR_I8) ||
               (result == IR_I64 && args[0] == IR_I8) ||
               (result == IR_I32 && args[0] == IR_I16) ||
               (result == IR_I64 && args[0] == IR_I16) ||
               (result == IR_I64 && args[0] == IR_I32);
    case IR_SEXT:
        return (result == IR_I8 && args[0] == IR_BOOL) ||
               (result == IR_I16 && args[0] == IR_BOOL) ||
               (result == IR_I32 && args[0] == IR_BOOL) ||
               (result == IR_I64 && args[0] == IR_BOOL) ||
               (result == IR_I16 && args[0] == IR_I8) ||
               (result == IR_I32 && args[0] == IR_I8) ||
               (result == IR_I64 && args[0] == IR_I8) ||
               (result == IR_I32 && args[0] == IR_I16) ||
               (result == IR_I64 && args[0] == IR_I16) ||
               (result == IR_I64 && args[0] == IR_I32);
    case IR_TRUNC:
        return (result == IR_BOOL && args[0] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16) ||
               (result == IR_I8 && args[0] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32) ||
               (result == IR_I8 && args[0] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64) ||
               (result == IR_I8 && args[0] == IR_I64) ||
               (result == IR_I16 && args[0] == IR_I64) ||
               (result == IR_I32 && args[0] == IR_I64);
    case IR_PACK:
        return (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_CONCAT:
        return (result == IR_I16 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I32 && args[0] == IR_I16 && args[1] == IR_I16);
    case IR_HIGH:
        return (result == IR_I32 && args[0] == IR_I64);
    case IR_BITCAST:
        return (result == IR_F16 && args[0] == IR_I16) ||
               (result == IR_F32 && args[0] == IR_I32) ||
               (result == IR_F64 && args[0] == IR_I64) ||
               (result == IR_I16 && args[0] == IR_F16) ||
               (result == IR_I32 && args[0] == IR_F32) ||
               (result == IR_I64 && args[0] == IR_F64);
    case IR_FPEXT:
        return (result == IR_F32 && args[0] == IR_F16) ||
               (result == IR_F64 && args[0] == IR_F16) ||
               (result == IR_F64 && args[0] == IR_F32);
    case IR_FPTRUNC:
        return (result == IR_F16 && args[0] == IR_F32) ||
               (result == IR_F16 && args[0] == IR_F64) ||
               (result == IR_F32 && args[0] == IR_F64);
    case IR_UITOFP:
        return (result == IR_F16 && args[0] == IR_I8) ||
               (result == IR_F32 && args[0] == IR_I8) ||
               (result == IR_F64 && args[0] == IR_I8) ||
               (result == IR_F16 && args[0] == IR_I16) ||
               (result == IR_F32 && args[0] == IR_I16) ||
               (result == IR_F64 && args[0] == IR_I16) ||
               (result == IR_F16 && args[0] == IR_I32) ||
               (result == IR_F32 && args[0] == IR_I32) ||
               (result == IR_F64 && args[0] == IR_I32) ||
               (result == IR_F16 && args[0] == IR_I64) ||
               (result == IR_F32 && args[0] == IR_I64) ||
               (result == IR_F64 && args[0] == IR_I64);
    case IR_SITOFP:
        return (result == IR_F16 && args[0] == IR_I8) ||
               (result == IR_F32 && args[0] == IR_I8) ||
               (result == IR_F64 && args[0] == IR_I8) ||
               (result == IR_F16 && args[0] == IR_I16) ||
               (result == IR_F32 && args[0] == IR_I16) ||
               (result == IR_F64 && args[0] == IR_I16) ||
               (result == IR_F16 && args[0] == IR_I32) ||
               (result == IR_F32 && args[0] == IR_I32) ||
               (result == IR_F64 && args[0] == IR_I32) ||
               (result == IR_F16 && args[0] == IR_I64) ||
               (result == IR_F32 && args[0] == IR_I64) ||
               (result == IR_F64 && args[0] == IR_I64);
    case IR_FPTOUI:
        return (result == IR_I8 && args[0] == IR_F16) ||
               (result == IR_I16 && args[0] == IR_F16) ||
               (result == IR_I32 && args[0] == IR_F16) ||
               (result == IR_I64 && args[0] == IR_F16) ||
               (result == IR_I8 && args[0] == IR_F32) ||
               (result == IR_I16 && args[0] == IR_F32) ||
               (result == IR_I32 && args[0] == IR_F32) ||
               (result == IR_I64 && args[0] == IR_F32) ||
               (result == IR_I8 && args[0] == IR_F64) ||
               (result == IR_I16 && args[0] == IR_F64) ||
               (result == IR_I32 && args[0] == IR_F64) ||
               (result == IR_I64 && args[0] == IR_F64);
    case IR_FPTOSI:
        return (result == IR_I8 && args[0] == IR_F16) ||
               (result == IR_I16 && args[0] == IR_F16) ||
               (result == IR_I32 && args[0] == IR_F16) ||
               (result == IR_I64 && args[0] == IR_F16) ||
               (result == IR_I8 && args[0] == IR_F32) ||
               (result == IR_I16 && args[0] == IR_F32) ||
               (result == IR_I32 && args[0] == IR_F32) ||
               (result == IR_I64 && args[0] == IR_F32) ||
               (result == IR_I8 && args[0] == IR_F64) ||
               (result == IR_I16 && args[0] == IR_F64) ||
               (result == IR_I32 && args[0] == IR_F64) ||
               (result == IR_I64 && args[0] == IR_F64);
    case IR_FPTOUI_SAT:
        return (result == IR_I8 && args[0] == IR_F16) ||
               (result == IR_I16 && args[0] == IR_F16) ||
               (result == IR_I32 && args[0] == IR_F16) ||
               (result == IR_I64 && args[0] == IR_F16) ||
               (result == IR_I8 && args[0] == IR_F32) ||
               (result == IR_I16 && args[0] == IR_F32) ||
               (result == IR_I32 && args[0] == IR_F32) ||
               (result == IR_I64 && args[0] == IR_F32) ||
               (result == IR_I8 && args[0] == IR_F64) ||
               (result == IR_I16 && args[0] == IR_F64) ||
               (result == IR_I32 && args[0] == IR_F64) ||
               (result == IR_I64 && args[0] == IR_F64);
    case IR_FPTOSI_SAT:
        return (result == IR_I8 && args[0] == IR_F16) ||
               (result == IR_I16 && args[0] == IR_F16) ||
               (result == IR_I32 && args[0] == IR_F16) ||
               (result == IR_I64 && args[0] == IR_F16) ||
               (result == IR_I8 && args[0] == IR_F32) ||
               (result == IR_I16 && args[0] == IR_F32) ||
               (result == IR_I32 && args[0] == IR_F32) ||
               (result == IR_I64 && args[0] == IR_F32) ||
               (result == IR_I8 && args[0] == IR_F64) ||
               (result == IR_I16 && args[0] == IR_F64) ||
               (result == IR_I32 && args[0] == IR_F64) ||
               (result == IR_I64 && args[0] == IR_F64);
    case IR_LONG_UDIV:
        return (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_LONG_UMULH:
        return (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_LONG_SMULH:
        return (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_UADD_VALUE:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_UADD_OVERFLOWS:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_USUB_VALUE:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_USUB_OVERFLOWS:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_SADD_VALUE:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_SADD_OVERFLOWS:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_SSUB_VALUE:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_SSUB_OVERFLOWS:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_UMUL_VALUE:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_UMUL_OVERFLOWS:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_SMUL_VALUE:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_CHECKED_SMUL_OVERFLOWS:
        return (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ANY_UADD_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ANY_USUB_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ANY_SADD_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ANY_SSUB_SAT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_UNSIGNED_ORDER:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I32 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I64 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I8 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I64 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I8 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I8 && args[0] == IR_I64 && args[1] == IR_I64) ||
               (result == IR_I16 && args[0] == IR_I64 && args[1] == IR_I64) ||
               (result == IR_I32 && args[0] == IR_I64 && args[1] == IR_I64) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_SIGNED_ORDER:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I32 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I64 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I8 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I64 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I8 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I16 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I8 && args[0] == IR_I64 && args[1] == IR_I64) ||
               (result == IR_I16 && args[0] == IR_I64 && args[1] == IR_I64) ||
               (result == IR_I32 && args[0] == IR_I64 && args[1] == IR_I64) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_FUNNEL_LEFT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8 && args[2] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16 && args[2] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64 && args[2] == IR_I64);
    case IR_FUNNEL_RIGHT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8 && args[2] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16 && args[2] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64 && args[2] == IR_I64);
    case IR_ROTATE_LEFT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_ROTATE_RIGHT:
        return (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64);
    case IR_SWAP_BYTES:
        return (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64);
    case IR_REVERSE_BITS:
        return (result == IR_I8 && args[0] == IR_I8) ||
               (result == IR_I16 && args[0] == IR_I16) ||
               (result == IR_I32 && args[0] == IR_I32) ||
               (result == IR_I64 && args[0] == IR_I64);
    case IR_MULTIPLY_ADD:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16 && args[2] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32 && args[2] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64 && args[2] == IR_F64);
    case IR_COPY_SIGN:
        return (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) ||
               (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) ||
               (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64);
    case IR_HAS_CLASS:
        return (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_I32) ||
               (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_I32);
    case IR_BLOCK_LOAD:
        return (result == IR_VOID && args[0] == IR_I32);
    case IR_BLOCK_STORE:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I8) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I16) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I64);
    case IR_IMAGE_BLOCK_LOAD:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32);
    case IR_IMAGE_BLOCK_STORE:
        return (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I8) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I16) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I32) ||
               (result == IR_VOID && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32 && args[3] == IR_I64);
    case IR_FIELD_MASK:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32);
    case IR_UNSIGNED_FIELD:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32);
    case IR_SIGNED_FIELD:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32);
    case IR_WITH_FIELD:
        return (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32);
    default:
        return false;
    }
}

IrOp ir_op_inverse(IrOp op) {
    switch (op) {
    case IR_FCMP_OEQ:
        return IR_FCMP_UNE;
    case IR_FCMP_OGT:
        return IR_FCMP_ULE;
    case IR_FCMP_OGE:
        return IR_FCMP_ULT;
    case IR_FCMP_OLT:
        return IR_FCMP_UGE;
    case IR_FCMP_OLE:
        return IR_FCMP_UGT;
    case IR_FCMP_ONE:
        return IR_FCMP_UEQ;
    case IR_FCMP_ORD:
        return IR_FCMP_UNO;
    case IR_FCMP_UNE:
        return IR_FCMP_OEQ;
    case IR_FCMP_ULE:
        return IR_FCMP_OGT;
    case IR_FCMP_ULT:
        return IR_FCMP_OGE;
    case IR_FCMP_UGE:
        return IR_FCMP_OLT;
    case IR_FCMP_UGT:
        return IR_FCMP_OLE;
    case IR_FCMP_UEQ:
        return IR_FCMP_ONE;
    case IR_FCMP_UNO:
        return IR_FCMP_ORD;
    case IR_ICMP_EQ:
        return IR_ICMP_NE;
    case IR_ICMP_NE:
        return IR_ICMP_EQ;
    case IR_ICMP_UGT:
        return IR_ICMP_ULE;
    case IR_ICMP_UGE:
        return IR_ICMP_ULT;
    case IR_ICMP_ULT:
        return IR_ICMP_UGE;
    case IR_ICMP_ULE:
        return IR_ICMP_UGT;
    case IR_ICMP_SGT:
        return IR_ICMP_SLE;
    case IR_ICMP_SGE:
        return IR_ICMP_SLT;
    case IR_ICMP_SLT:
        return IR_ICMP_SGE;
    case IR_ICMP_SLE:
        return IR_ICMP_SGT;
    default:
        return IR_OP_COUNT;
    }
}

IrOp ir_op_swapped(IrOp op) {
    switch (op) {
    case IR_FCMP_OEQ:
        return IR_FCMP_OEQ;
    case IR_FCMP_OGT:
        return IR_FCMP_OLT;
    case IR_FCMP_OGE:
        return IR_FCMP_OLE;
    case IR_FCMP_OLT:
        return IR_FCMP_OGT;
    case IR_FCMP_OLE:
        return IR_FCMP_OGE;
    case IR_FCMP_ONE:
        return IR_FCMP_ONE;
    case IR_FCMP_ORD:
        return IR_FCMP_ORD;
    case IR_FCMP_UNE:
        return IR_FCMP_UNE;
    case IR_FCMP_ULE:
        return IR_FCMP_UGE;
    case IR_FCMP_ULT:
        return IR_FCMP_UGT;
    case IR_FCMP_UGE:
        return IR_FCMP_ULE;
    case IR_FCMP_UGT:
        return IR_FCMP_ULT;
    case IR_FCMP_UEQ:
        return IR_FCMP_UEQ;
    case IR_FCMP_UNO:
        return IR_FCMP_UNO;
    case IR_ICMP_EQ:
        return IR_ICMP_EQ;
    case IR_ICMP_NE:
        return IR_ICMP_NE;
    case IR_ICMP_UGT:
        return IR_ICMP_ULT;
    case IR_ICMP_UGE:
        return IR_ICMP_ULE;
    case IR_ICMP_ULT:
        return IR_ICMP_UGT;
    case IR_ICMP_ULE:
        return IR_ICMP_UGE;
    case IR_ICMP_SGT:
        return IR_ICMP_SLT;
    case IR_ICMP_SGE:
        return IR_ICMP_SLE;
    case IR_ICMP_SLT:
        return IR_ICMP_SGT;
    case IR_ICMP_SLE:
        return IR_ICMP_SGE;
    default:
        return IR_OP_COUNT;
    }
}
