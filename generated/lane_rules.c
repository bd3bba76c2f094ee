/* What stands for each op on lanes that Gen lacks.
 * Written by `make regen` from rules/: do not edit. */
#include "backend/ir/rewrite.h"

static const IrRewrite rule_0 = {
    {"rules/ir/lanes.rules", "rule broadcast(a, lane) => shuffle(a, lane)", 13}, false,
    {IR_FROM_STEP, IR_I8, 0}, 1, (const IrStep[]){
        {IR_SHUFFLE, IR_I8, false, {{IR_FROM_INPUT, IR_I8, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_1 = {
    {"rules/ir/lanes.rules", "rule broadcast(a, lane) => shuffle(a, lane)", 13}, false,
    {IR_FROM_STEP, IR_I16, 0}, 1, (const IrStep[]){
        {IR_SHUFFLE, IR_I16, false, {{IR_FROM_INPUT, IR_I16, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_2 = {
    {"rules/ir/lanes.rules", "rule broadcast(a, lane) => shuffle(a, lane)", 13}, false,
    {IR_FROM_STEP, IR_I32, 0}, 1, (const IrStep[]){
        {IR_SHUFFLE, IR_I32, false, {{IR_FROM_INPUT, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_3 = {
    {"rules/ir/lanes.rules", "rule broadcast(a, lane) => shuffle(a, lane)", 13}, false,
    {IR_FROM_STEP, IR_I64, 0}, 1, (const IrStep[]){
        {IR_SHUFFLE, IR_I64, false, {{IR_FROM_INPUT, IR_I64, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_4 = {
    {"rules/ir/lanes.rules", "rule broadcast(a, lane) => shuffle(a, lane)", 13}, false,
    {IR_FROM_STEP, IR_F16, 0}, 1, (const IrStep[]){
        {IR_SHUFFLE, IR_F16, false, {{IR_FROM_INPUT, IR_F16, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_5 = {
    {"rules/ir/lanes.rules", "rule broadcast(a, lane) => shuffle(a, lane)", 13}, false,
    {IR_FROM_STEP, IR_F32, 0}, 1, (const IrStep[]){
        {IR_SHUFFLE, IR_F32, false, {{IR_FROM_INPUT, IR_F32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_6 = {
    {"rules/ir/lanes.rules", "rule broadcast(a, lane) => shuffle(a, lane)", 13}, false,
    {IR_FROM_STEP, IR_F64, 0}, 1, (const IrStep[]){
        {IR_SHUFFLE, IR_F64, false, {{IR_FROM_INPUT, IR_F64, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_7 = {
    {"rules/ir/lanes.rules", "rule shuffle_xor(a, mask) => shuffle(a, xor(lane_id(), mask))", 14}, false,
    {IR_FROM_STEP, IR_I8, 0x2}, 3, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_XOR, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
        {IR_SHUFFLE, IR_I8, false, {{IR_FROM_INPUT, IR_I8, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_8 = {
    {"rules/ir/lanes.rules", "rule shuffle_xor(a, mask) => shuffle(a, xor(lane_id(), mask))", 14}, false,
    {IR_FROM_STEP, IR_I16, 0x2}, 3, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_XOR, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
        {IR_SHUFFLE, IR_I16, false, {{IR_FROM_INPUT, IR_I16, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_9 = {
    {"rules/ir/lanes.rules", "rule shuffle_xor(a, mask) => shuffle(a, xor(lane_id(), mask))", 14}, false,
    {IR_FROM_STEP, IR_I32, 0x2}, 3, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_XOR, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
        {IR_SHUFFLE, IR_I32, false, {{IR_FROM_INPUT, IR_I32, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_10 = {
    {"rules/ir/lanes.rules", "rule shuffle_xor(a, mask) => shuffle(a, xor(lane_id(), mask))", 14}, false,
    {IR_FROM_STEP, IR_I64, 0x2}, 3, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_XOR, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
        {IR_SHUFFLE, IR_I64, false, {{IR_FROM_INPUT, IR_I64, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_11 = {
    {"rules/ir/lanes.rules", "rule shuffle_xor(a, mask) => shuffle(a, xor(lane_id(), mask))", 14}, false,
    {IR_FROM_STEP, IR_F16, 0x2}, 3, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_XOR, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
        {IR_SHUFFLE, IR_F16, false, {{IR_FROM_INPUT, IR_F16, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_12 = {
    {"rules/ir/lanes.rules", "rule shuffle_xor(a, mask) => shuffle(a, xor(lane_id(), mask))", 14}, false,
    {IR_FROM_STEP, IR_F32, 0x2}, 3, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_XOR, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
        {IR_SHUFFLE, IR_F32, false, {{IR_FROM_INPUT, IR_F32, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_13 = {
    {"rules/ir/lanes.rules", "rule shuffle_xor(a, mask) => shuffle(a, xor(lane_id(), mask))", 14}, false,
    {IR_FROM_STEP, IR_F64, 0x2}, 3, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_XOR, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_INPUT, IR_I32, 0x1}}},
        {IR_SHUFFLE, IR_F64, false, {{IR_FROM_INPUT, IR_F64, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_14 = {
    {"rules/ir/lanes.rules", "rule ballot(p) => lanes_among(p, active_lanes())", 28}, false,
    {IR_FROM_STEP, IR_I32, 0x1}, 2, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_LANES_AMONG, IR_I32, false, {{IR_FROM_INPUT, IR_BOOL, 0}, {IR_FROM_STEP, IR_I32, 0}}},
    }};

static const IrRewrite rule_15 = {
    {"rules/ir/lanes.rules", "rule any_lane(p) => icmp.ne(lanes_among(p, active_lanes()), 0)", 29}, false,
    {IR_FROM_STEP, IR_BOOL, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_LANES_AMONG, IR_I32, false, {{IR_FROM_INPUT, IR_BOOL, 0}, {IR_FROM_STEP, IR_I32, 0}}},
        {IR_ICMP_NE, IR_BOOL, false, {{IR_FROM_STEP, IR_I32, 0x1}, {IR_FROM_NUMBER, IR_I32, 0}}},
    }};

static const IrRewrite rule_16 = {
    {"rules/ir/lanes.rules", "rule all_lanes(p) => icmp.eq(lanes_among(not(p), active_lanes()), 0)", 30}, false,
    {IR_FROM_STEP, IR_BOOL, 0x3}, 4, (const IrStep[]){
        {IR_NOT, IR_BOOL, false, {{IR_FROM_INPUT, IR_BOOL, 0}}},
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_LANES_AMONG, IR_I32, false, {{IR_FROM_STEP, IR_BOOL, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
        {IR_ICMP_EQ, IR_BOOL, false, {{IR_FROM_STEP, IR_I32, 0x2}, {IR_FROM_NUMBER, IR_I32, 0}}},
    }};

static const IrRewrite rule_17 = {
    {"rules/ir/lanes.rules", "rule is_first_lane() => icmp.eq(lane_id(), cttz(active_lanes()))", 31}, false,
    {IR_FROM_STEP, IR_BOOL, 0x3}, 4, (const IrStep[]){
        {IR_LANE_ID, IR_I32, false, {}},
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0x1}}},
        {IR_ICMP_EQ, IR_BOOL, false, {{IR_FROM_STEP, IR_I32, 0}, {IR_FROM_STEP, IR_I32, 0x2}}},
    }};

static const IrRewrite rule_18 = {
    {"rules/ir/lanes.rules", "rule broadcast_first(a) => shuffle(a, cttz(active_lanes()))", 32}, false,
    {IR_FROM_STEP, IR_I8, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}}},
        {IR_SHUFFLE, IR_I8, false, {{IR_FROM_INPUT, IR_I8, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_19 = {
    {"rules/ir/lanes.rules", "rule broadcast_first(a) => shuffle(a, cttz(active_lanes()))", 32}, false,
    {IR_FROM_STEP, IR_I16, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}}},
        {IR_SHUFFLE, IR_I16, false, {{IR_FROM_INPUT, IR_I16, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_20 = {
    {"rules/ir/lanes.rules", "rule broadcast_first(a) => shuffle(a, cttz(active_lanes()))", 32}, false,
    {IR_FROM_STEP, IR_I32, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}}},
        {IR_SHUFFLE, IR_I32, false, {{IR_FROM_INPUT, IR_I32, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_21 = {
    {"rules/ir/lanes.rules", "rule broadcast_first(a) => shuffle(a, cttz(active_lanes()))", 32}, false,
    {IR_FROM_STEP, IR_I64, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}}},
        {IR_SHUFFLE, IR_I64, false, {{IR_FROM_INPUT, IR_I64, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_22 = {
    {"rules/ir/lanes.rules", "rule broadcast_first(a) => shuffle(a, cttz(active_lanes()))", 32}, false,
    {IR_FROM_STEP, IR_F16, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}}},
        {IR_SHUFFLE, IR_F16, false, {{IR_FROM_INPUT, IR_F16, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_23 = {
    {"rules/ir/lanes.rules", "rule broadcast_first(a) => shuffle(a, cttz(active_lanes()))", 32}, false,
    {IR_FROM_STEP, IR_F32, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}}},
        {IR_SHUFFLE, IR_F32, false, {{IR_FROM_INPUT, IR_F32, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

static const IrRewrite rule_24 = {
    {"rules/ir/lanes.rules", "rule broadcast_first(a) => shuffle(a, cttz(active_lanes()))", 32}, false,
    {IR_FROM_STEP, IR_F64, 0x2}, 3, (const IrStep[]){
        {IR_ACTIVE_LANES, IR_I32, false, {}},
        {IR_CTTZ, IR_I32, false, {{IR_FROM_STEP, IR_I32, 0}}},
        {IR_SHUFFLE, IR_F64, false, {{IR_FROM_INPUT, IR_F64, 0}, {IR_FROM_STEP, IR_I32, 0x1}}},
    }};

const IrRewrite *lanes_rule(IrOp op, IrType result, const IrType *args) {
    (void)op, (void)result, (void)args;
    if (op == IR_BROADCAST && result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I32)
        return &rule_0;
    if (op == IR_BROADCAST && result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32)
        return &rule_1;
    if (op == IR_BROADCAST && result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32)
        return &rule_2;
    if (op == IR_BROADCAST && result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I32)
        return &rule_3;
    if (op == IR_BROADCAST && result == IR_F16 && args[0] == IR_F16 && args[1] == IR_I32)
        return &rule_4;
    if (op == IR_BROADCAST && result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32)
        return &rule_5;
    if (op == IR_BROADCAST && result == IR_F64 && args[0] == IR_F64 && args[1] == IR_I32)
        return &rule_6;
    if (op == IR_SHUFFLE_XOR && result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I32)
        return &rule_7;
    if (op == IR_SHUFFLE_XOR && result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I32)
        return &rule_8;
    if (op == IR_SHUFFLE_XOR && result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32)
        return &rule_9;
    if (op == IR_SHUFFLE_XOR && result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I32)
        return &rule_10;
    if (op == IR_SHUFFLE_XOR && result == IR_F16 && args[0] == IR_F16 && args[1] == IR_I32)
        return &rule_11;
    if (op == IR_SHUFFLE_XOR && result == IR_F32 && args[0] == IR_F32 && args[1] == IR_I32)
        return &rule_12;
    if (op == IR_SHUFFLE_XOR && result == IR_F64 && args[0] == IR_F64 && args[1] == IR_I32)
        return &rule_13;
    if (op == IR_BALLOT && result == IR_I32 && args[0] == IR_BOOL)
        return &rule_14;
    if (op == IR_ANY_LANE && result == IR_BOOL && args[0] == IR_BOOL)
        return &rule_15;
    if (op == IR_ALL_LANES && result == IR_BOOL && args[0] == IR_BOOL)
        return &rule_16;
    if (op == IR_IS_FIRST_LANE && result == IR_BOOL)
        return &rule_17;
    if (op == IR_BROADCAST_FIRST && result == IR_I8 && args[0] == IR_I8)
        return &rule_18;
    if (op == IR_BROADCAST_FIRST && result == IR_I16 && args[0] == IR_I16)
        return &rule_19;
    if (op == IR_BROADCAST_FIRST && result == IR_I32 && args[0] == IR_I32)
        return &rule_20;
    if (op == IR_BROADCAST_FIRST && result == IR_I64 && args[0] == IR_I64)
        return &rule_21;
    if (op == IR_BROADCAST_FIRST && result == IR_F16 && args[0] == IR_F16)
        return &rule_22;
    if (op == IR_BROADCAST_FIRST && result == IR_F32 && args[0] == IR_F32)
        return &rule_23;
    if (op == IR_BROADCAST_FIRST && result == IR_F64 && args[0] == IR_F64)
        return &rule_24;
    return NULL;
}

const IrCombination ir_combinations[] = {
    {IR_REDUCE_ADD, IR_I16, IR_ADD, 0},
    {IR_REDUCE_ADD, IR_I32, IR_ADD, 0},
    {IR_REDUCE_SMIN, IR_I16, IR_SMIN, 0x7fff},
    {IR_REDUCE_SMIN, IR_I32, IR_SMIN, 0x7fffffff},
    {IR_REDUCE_SMAX, IR_I16, IR_SMAX, 0x8000},
    {IR_REDUCE_SMAX, IR_I32, IR_SMAX, 0x80000000},
    {IR_REDUCE_UMIN, IR_I16, IR_UMIN, 0xffff},
    {IR_REDUCE_UMIN, IR_I32, IR_UMIN, 0xffffffff},
    {IR_REDUCE_UMAX, IR_I16, IR_UMAX, 0},
    {IR_REDUCE_UMAX, IR_I32, IR_UMAX, 0},
    {IR_REDUCE_BIT_AND, IR_I16, IR_AND, 0xffff},
    {IR_REDUCE_BIT_AND, IR_I32, IR_AND, 0xffffffff},
    {IR_REDUCE_BIT_OR, IR_I16, IR_OR, 0},
    {IR_REDUCE_BIT_OR, IR_I32, IR_OR, 0},
    {IR_REDUCE_BIT_XOR, IR_I16, IR_XOR, 0},
    {IR_REDUCE_BIT_XOR, IR_I32, IR_XOR, 0},
    {IR_REDUCE_FADD, IR_F32, IR_FADD, 0},
    {IR_REDUCE_FMUL, IR_F32, IR_FMUL, 0x3f800000},
    {IR_REDUCE_FMIN, IR_F32, IR_FMIN, 0x7f800000},
    {IR_REDUCE_FMAX, IR_F32, IR_FMAX, 0xff800000},
    {IR_CLUSTER_ADD, IR_I16, IR_ADD, 0},
    {IR_CLUSTER_ADD, IR_I32, IR_ADD, 0},
    {IR_CLUSTER_SMIN, IR_I16, IR_SMIN, 0x7fff},
    {IR_CLUSTER_SMIN, IR_I32, IR_SMIN, 0x7fffffff},
    {IR_CLUSTER_SMAX, IR_I16, IR_SMAX, 0x8000},
    {IR_CLUSTER_SMAX, IR_I32, IR_SMAX, 0x80000000},
    {IR_CLUSTER_UMIN, IR_I16, IR_UMIN, 0xffff},
    {IR_CLUSTER_UMIN, IR_I32, IR_UMIN, 0xffffffff},
    {IR_CLUSTER_UMAX, IR_I16, IR_UMAX, 0},
    {IR_CLUSTER_UMAX, IR_I32, IR_UMAX, 0},
    {IR_CLUSTER_BIT_AND, IR_I16, IR_AND, 0xffff},
    {IR_CLUSTER_BIT_AND, IR_I32, IR_AND, 0xffffffff},
    {IR_CLUSTER_BIT_OR, IR_I16, IR_OR, 0},
    {IR_CLUSTER_BIT_OR, IR_I32, IR_OR, 0},
    {IR_CLUSTER_BIT_XOR, IR_I16, IR_XOR, 0},
    {IR_CLUSTER_BIT_XOR, IR_I32, IR_XOR, 0},
    {IR_CLUSTER_FADD, IR_F32, IR_FADD, 0},
    {IR_CLUSTER_FMUL, IR_F32, IR_FMUL, 0x3f800000},
    {IR_CLUSTER_FMIN, IR_F32, IR_FMIN, 0x7f800000},
    {IR_CLUSTER_FMAX, IR_F32, IR_FMAX, 0xff800000},
    {IR_SCAN_ADD, IR_I16, IR_ADD, 0},
    {IR_SCAN_ADD, IR_I32, IR_ADD, 0},
    {IR_SCAN_SMIN, IR_I16, IR_SMIN, 0x7fff},
    {IR_SCAN_SMIN, IR_I32, IR_SMIN, 0x7fffffff},
    {IR_SCAN_SMAX, IR_I16, IR_SMAX, 0x8000},
    {IR_SCAN_SMAX, IR_I32, IR_SMAX, 0x80000000},
    {IR_SCAN_UMIN, IR_I16, IR_UMIN, 0xffff},
    {IR_SCAN_UMIN, IR_I32, IR_UMIN, 0xffffffff},
    {IR_SCAN_UMAX, IR_I16, IR_UMAX, 0},
    {IR_SCAN_UMAX, IR_I32, IR_UMAX, 0},
    {IR_SCAN_BIT_AND, IR_I16, IR_AND, 0xffff},
    {IR_SCAN_BIT_AND, IR_I32, IR_AND, 0xffffffff},
    {IR_SCAN_BIT_OR, IR_I16, IR_OR, 0},
    {IR_SCAN_BIT_OR, IR_I32, IR_OR, 0},
    {IR_SCAN_BIT_XOR, IR_I16, IR_XOR, 0},
    {IR_SCAN_BIT_XOR, IR_I32, IR_XOR, 0},
    {IR_SCAN_FADD, IR_F32, IR_FADD, 0},
    {IR_SCAN_FMUL, IR_F32, IR_FMUL, 0x3f800000},
    {IR_SCAN_FMIN, IR_F32, IR_FMIN, 0x7f800000},
    {IR_SCAN_FMAX, IR_F32, IR_FMAX, 0xff800000},
    {IR_OP_COUNT},
};
