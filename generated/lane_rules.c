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
    return NULL;
}
