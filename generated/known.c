/* Finds the known bits and the range of a value of the IR.
 * Written by `make regen` from rules/: do not edit. */
#include "backend/ir/rewrite.h"
#include "generated/term_support.h"
static bool known_add_i8_1_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
        uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
        if (!term_eq_u8(term_and_u8(term1, term2), 0))
            return ir_match_fails(match, "(possible(a) & possible(b)) == 0");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i8_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    uint8_t term3 = term_or_u8(term1, term2);
    uint8_t term4 = term_or_u8(term3, term_sub_u8(0, term3));
    match->constants[0] = (uint64_t)term4;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i8_3_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
        uint16_t term3 = term_add_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(term3, 0xff80u)))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
        uint16_t term3 = term_add_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(127, term3)))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint16_t term3 = term_add_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(term3, 0xff80u)))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint16_t term3 = term_add_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(127, term3)))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
    uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint8_t term4 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u8(term_add_u8(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u8(term_add_u8(term3, term4));
    return true;
}
static bool known_add_i16_1_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
        uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
        if (!term_eq_u16(term_and_u16(term1, term2), 0))
            return ir_match_fails(match, "(possible(a) & possible(b)) == 0");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i16_2_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    uint16_t term3 = term_or_u16(term1, term2);
    uint16_t term4 = term_or_u16(term3, term_sub_u16(0, term3));
    match->constants[0] = (uint64_t)term4;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i16_3_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
        uint32_t term3 = term_add_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(term3, 0xffff8000u)))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
        uint32_t term3 = term_add_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(0x7fffu, term3)))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint32_t term3 = term_add_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(term3, 0xffff8000u)))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint32_t term3 = term_add_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(0x7fffu, term3)))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
    uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint16_t term4 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u16(term_add_u16(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u16(term_add_u16(term3, term4));
    return true;
}
static bool known_add_i32_1_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
        uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
        if (!term_eq_u32(term_and_u32(term1, term2), 0))
            return ir_match_fails(match, "(possible(a) & possible(b)) == 0");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i32_2_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    uint32_t term3 = term_or_u32(term1, term2);
    uint32_t term4 = term_or_u32(term3, term_sub_u32(0, term3));
    match->constants[0] = (uint64_t)term4;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i32_3_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term3 = term_add_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
        if (!term_not_bool(term4))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term3 = term_add_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term3)))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term3 = term_add_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
        if (!term_not_bool(term4))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term3 = term_add_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term3)))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
    uint32_t term3 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint32_t term4 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u32(term_add_u32(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u32(term_add_u32(term3, term4));
    return true;
}
static bool known_add_i64_1_holds(IrMatch *match) {
    {
        uint64_t term1 = term_and_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
        if (!term_eq_u64(term1, 0))
            return ir_match_fails(match, "(possible(a) & possible(b)) == 0");
    }
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i64_2_holds(IrMatch *match) {
    uint64_t term1 = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[0] = term_or_u64(term1, term_sub_u64(0, term1));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_add_i64_3_holds(IrMatch *match) {
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[1]));
        bool term3 = term_slt_u128(term_add_u128(term1, term2), ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[1]));
        bool term3 = term_slt_u128(0x7fffffffffffffffu, term_add_u128(term1, term2));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(least(a)) + wide(least(b))");
    }
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[1]));
        bool term3 = term_slt_u128(term_add_u128(term1, term2), ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[1]));
        bool term3 = term_slt_u128(0x7fffffffffffffffu, term_add_u128(term1, term2));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(greatest(a)) + wide(greatest(b))");
    }
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = term_add_u64((uint64_t)ir_least(match->inputs[0]), (uint64_t)ir_least(match->inputs[1]));
    match->constants[2] = term_add_u64((uint64_t)ir_greatest(match->inputs[0]), (uint64_t)ir_greatest(match->inputs[1]));
    return true;
}

static const void *known_op_add(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known add(a, b) if (possible(a) & possible(b)) == 0 => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i8_1_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i8_2_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => ( least = wide(least(a)) + wide(least(b)), greatest = wide(greatest(a)) + wide(greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i8_3_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known add(a, b) if (possible(a) & possible(b)) == 0 => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i16_1_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i16_2_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => ( least = wide(least(a)) + wide(least(b)), greatest = wide(greatest(a)) + wide(greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i16_3_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known add(a, b) if (possible(a) & possible(b)) == 0 => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i32_1_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i32_2_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => ( least = wide(least(a)) + wide(least(b)), greatest = wide(greatest(a)) + wide(greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i32_3_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known add(a, b) if (possible(a) & possible(b)) == 0 => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i64_1_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i64_2_holds(match))
            ir_match_learn(match);
        /* known add(a, b) => ( least = wide(least(a)) + wide(least(b)), greatest = wide(greatest(a)) + wide(greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_add_i64_3_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_sub_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    uint8_t term3 = term_or_u8(term1, term2);
    uint8_t term4 = term_or_u8(term3, term_sub_u8(0, term3));
    match->constants[0] = (uint64_t)term4;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_sub_i8_2_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint16_t term3 = term_sub_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(term3, 0xff80u)))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint16_t term3 = term_sub_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(127, term3)))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
        uint16_t term3 = term_sub_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(term3, 0xff80u)))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
        uint16_t term3 = term_sub_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
        if (!term_not_bool(term_slt_u16(127, term3)))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term2 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint8_t term4 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u8(term_sub_u8(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u8(term_sub_u8(term3, term4));
    return true;
}
static bool known_sub_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    uint16_t term3 = term_or_u16(term1, term2);
    uint16_t term4 = term_or_u16(term3, term_sub_u16(0, term3));
    match->constants[0] = (uint64_t)term4;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_sub_i16_2_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint32_t term3 = term_sub_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(term3, 0xffff8000u)))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint32_t term3 = term_sub_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(0x7fffu, term3)))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
        uint32_t term3 = term_sub_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(term3, 0xffff8000u)))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
        uint32_t term3 = term_sub_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
        if (!term_not_bool(term_slt_u32(0x7fffu, term3)))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term2 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint16_t term4 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u16(term_sub_u16(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u16(term_sub_u16(term3, term4));
    return true;
}
static bool known_sub_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    uint32_t term3 = term_or_u32(term1, term2);
    uint32_t term4 = term_or_u32(term3, term_sub_u32(0, term3));
    match->constants[0] = (uint64_t)term4;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_sub_i32_2_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term3 = term_sub_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
        if (!term_not_bool(term4))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term3 = term_sub_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term3)))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term3 = term_sub_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
        if (!term_not_bool(term4))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term3 = term_sub_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term3)))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint32_t term3 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint32_t term4 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u32(term_sub_u32(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u32(term_sub_u32(term3, term4));
    return true;
}
static bool known_sub_i64_1_holds(IrMatch *match) {
    uint64_t term1 = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[0] = term_or_u64(term1, term_sub_u64(0, term1));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_sub_i64_2_holds(IrMatch *match) {
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[1]));
        bool term3 = term_slt_u128(term_sub_u128(term1, term2), ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[1]));
        bool term3 = term_slt_u128(0x7fffffffffffffffu, term_sub_u128(term1, term2));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(least(a)) - wide(greatest(b))");
    }
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[1]));
        bool term3 = term_slt_u128(term_sub_u128(term1, term2), ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[0]));
        TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[1]));
        bool term3 = term_slt_u128(0x7fffffffffffffffu, term_sub_u128(term1, term2));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(greatest(a)) - wide(least(b))");
    }
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = term_sub_u64((uint64_t)ir_least(match->inputs[0]), (uint64_t)ir_greatest(match->inputs[1]));
    match->constants[2] = term_sub_u64((uint64_t)ir_greatest(match->inputs[0]), (uint64_t)ir_least(match->inputs[1]));
    return true;
}

static const void *known_op_sub(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known sub(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i8_1_holds(match))
            ir_match_learn(match);
        /* known sub(a, b) => ( least = wide(least(a)) - wide(greatest(b)), greatest = wide(greatest(a)) - wide(least(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i8_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known sub(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i16_1_holds(match))
            ir_match_learn(match);
        /* known sub(a, b) => ( least = wide(least(a)) - wide(greatest(b)), greatest = wide(greatest(a)) - wide(least(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i16_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known sub(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i32_1_holds(match))
            ir_match_learn(match);
        /* known sub(a, b) => ( least = wide(least(a)) - wide(greatest(b)), greatest = wide(greatest(a)) - wide(least(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i32_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known sub(a, b) => (possible = upward(possible(a) | possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i64_1_holds(match))
            ir_match_learn(match);
        /* known sub(a, b) => ( least = wide(least(a)) - wide(greatest(b)), greatest = wide(greatest(a)) - wide(least(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_sub_i64_2_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_mul_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    uint8_t term3 = term_add_u8(term_ctz_u8(term1), term_ctz_u8(term2));
    uint8_t term4 = term_if_u8(term_ult_u8(term3, 16), term3, 16);
    uint8_t term5 = term_sub_u8(0, term_shl_u8(1, term4));
    match->constants[0] = (uint64_t)term5;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_mul_i8_2_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
        uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
        uint16_t term3 = term_mul_u16((uint16_t)term1, (uint16_t)term2);
        if (!term_not_bool(term_ult_u16(127, term3)))
            return ir_match_fails(match, "wide(possible(a)) * wide(possible(b))");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u8(term_mul_u8(term1, term2));
    return true;
}
static bool known_mul_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    uint16_t term3 = term_add_u16(term_ctz_u16(term1), term_ctz_u16(term2));
    uint16_t term4 = term_if_u16(term_ult_u16(term3, 16), term3, 16);
    uint16_t term5 = term_sub_u16(0, term_shl_u16(1, term4));
    match->constants[0] = (uint64_t)term5;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_mul_i16_2_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
        uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
        uint32_t term3 = term_mul_u32((uint32_t)term1, (uint32_t)term2);
        if (!term_not_bool(term_ult_u32(0x7fffu, term3)))
            return ir_match_fails(match, "wide(possible(a)) * wide(possible(b))");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u16(term_mul_u16(term1, term2));
    return true;
}
static bool known_mul_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    uint32_t term3 = term_add_u32(term_ctz_u32(term1), term_ctz_u32(term2));
    uint32_t term4 = term_if_u32(term_ult_u32(term3, 16), term3, 16);
    uint32_t term5 = term_sub_u32(0, term_shl_u32(1, term4));
    match->constants[0] = (uint64_t)term5;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_mul_i32_2_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = (uint64_t)term_signed_u32(term1);
        uint32_t term3 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term4 = (uint64_t)term_signed_u32(term3);
        uint64_t term5 = term_mul_u64(term2, term4);
        uint32_t term6 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term7 = (uint64_t)term_signed_u32(term6);
        uint64_t term8 = term_mul_u64(term2, term7);
        uint64_t term9 = term_if_u64(term_slt_u64(term5, term8), term5, term8);
        uint32_t term10 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term11 = (uint64_t)term_signed_u32(term10);
        uint64_t term12 = term_mul_u64(term11, term4);
        uint64_t term13 = term_mul_u64(term11, term7);
        uint64_t term14 = term_if_u64(term_slt_u64(term12, term13), term12, term13);
        uint64_t term15 = term_if_u64(term_slt_u64(term9, term14), term9, term14);
        bool term16 = term_slt_u64(term15, 0xffffffff80000000u);
        if (!term_not_bool(term16))
            return ir_match_fails(match, "corner(min, a, b)");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = (uint64_t)term_signed_u32(term1);
        uint32_t term3 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term4 = (uint64_t)term_signed_u32(term3);
        uint64_t term5 = term_mul_u64(term2, term4);
        uint32_t term6 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term7 = (uint64_t)term_signed_u32(term6);
        uint64_t term8 = term_mul_u64(term2, term7);
        uint64_t term9 = term_if_u64(term_slt_u64(term5, term8), term5, term8);
        uint32_t term10 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term11 = (uint64_t)term_signed_u32(term10);
        uint64_t term12 = term_mul_u64(term11, term4);
        uint64_t term13 = term_mul_u64(term11, term7);
        uint64_t term14 = term_if_u64(term_slt_u64(term12, term13), term12, term13);
        uint64_t term15 = term_if_u64(term_slt_u64(term9, term14), term9, term14);
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term15)))
            return ir_match_fails(match, "corner(min, a, b)");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = (uint64_t)term_signed_u32(term1);
        uint32_t term3 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term4 = (uint64_t)term_signed_u32(term3);
        uint64_t term5 = term_mul_u64(term2, term4);
        uint32_t term6 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term7 = (uint64_t)term_signed_u32(term6);
        uint64_t term8 = term_mul_u64(term2, term7);
        uint64_t term9 = term_if_u64(term_slt_u64(term5, term8), term8, term5);
        uint32_t term10 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term11 = (uint64_t)term_signed_u32(term10);
        uint64_t term12 = term_mul_u64(term11, term4);
        uint64_t term13 = term_mul_u64(term11, term7);
        uint64_t term14 = term_if_u64(term_slt_u64(term12, term13), term13, term12);
        uint64_t term15 = term_if_u64(term_slt_u64(term9, term14), term14, term9);
        bool term16 = term_slt_u64(term15, 0xffffffff80000000u);
        if (!term_not_bool(term16))
            return ir_match_fails(match, "corner(max, a, b)");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = (uint64_t)term_signed_u32(term1);
        uint32_t term3 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint64_t term4 = (uint64_t)term_signed_u32(term3);
        uint64_t term5 = term_mul_u64(term2, term4);
        uint32_t term6 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        uint64_t term7 = (uint64_t)term_signed_u32(term6);
        uint64_t term8 = term_mul_u64(term2, term7);
        uint64_t term9 = term_if_u64(term_slt_u64(term5, term8), term8, term5);
        uint32_t term10 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term11 = (uint64_t)term_signed_u32(term10);
        uint64_t term12 = term_mul_u64(term11, term4);
        uint64_t term13 = term_mul_u64(term11, term7);
        uint64_t term14 = term_if_u64(term_slt_u64(term12, term13), term13, term12);
        uint64_t term15 = term_if_u64(term_slt_u64(term9, term14), term14, term9);
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term15)))
            return ir_match_fails(match, "corner(max, a, b)");
    }
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint64_t term2 = (uint64_t)term_signed_u32(term1);
    uint32_t term3 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
    uint64_t term4 = (uint64_t)term_signed_u32(term3);
    uint64_t term5 = term_mul_u64(term2, term4);
    uint32_t term6 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint64_t term7 = (uint64_t)term_signed_u32(term6);
    uint64_t term8 = term_mul_u64(term2, term7);
    bool term9 = term_slt_u64(term5, term8);
    uint32_t term10 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint64_t term11 = (uint64_t)term_signed_u32(term10);
    uint64_t term12 = term_mul_u64(term11, term4);
    uint64_t term13 = term_mul_u64(term11, term7);
    bool term14 = term_slt_u64(term12, term13);
    bool term15 = term_slt_u64(term_if_u64(term9, term5, term8), term_if_u64(term14, term12, term13));
    uint32_t term16 = term_mul_u32(term1, term3);
    uint32_t term17 = term_mul_u32(term1, term6);
    uint32_t term18 = term_mul_u32(term10, term3);
    uint32_t term19 = term_mul_u32(term10, term6);
    uint32_t term20 = term_if_u32(term15, term_if_u32(term9, term16, term17), term_if_u32(term14, term18, term19));
    bool term21 = term_slt_u64(term_if_u64(term9, term8, term5), term_if_u64(term14, term13, term12));
    uint32_t term22 = term_if_u32(term21, term_if_u32(term14, term19, term18), term_if_u32(term9, term17, term16));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u32(term20);
    match->constants[2] = (uint64_t)term_signed_u32(term22);
    return true;
}
static bool known_mul_i32_3_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
        uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
        uint64_t term3 = term_mul_u64((uint64_t)term1, (uint64_t)term2);
        if (!term_not_bool(term_ult_u64(0x7fffffffu, term3)))
            return ir_match_fails(match, "wide(possible(a)) * wide(possible(b))");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u32(term_mul_u32(term1, term2));
    return true;
}
static bool known_mul_i64_1_holds(IrMatch *match) {
    uint64_t term1 = term_ctz_u64(ir_possible_bits(match->inputs[0]));
    uint64_t term2 = term_ctz_u64(ir_possible_bits(match->inputs[1]));
    uint64_t term3 = term_add_u64(term1, term2);
    uint64_t term4 = term_if_u64(term_ult_u64(term3, 16), term3, 16);
    match->constants[0] = term_sub_u64(0, term_shl_u64(1, term4));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_mul_i64_2_holds(IrMatch *match) {
    {
        TermU128 term1 = (TermU128)ir_possible_bits(match->inputs[0]);
        TermU128 term2 = (TermU128)ir_possible_bits(match->inputs[1]);
        bool term3 = term_ult_u128(0x7fffffffffffffffu, term_mul_u128(term1, term2));
        if (!term_not_bool(term3))
            return ir_match_fails(match, "wide(possible(a)) * wide(possible(b))");
    }
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = term_mul_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    return true;
}

static const void *known_op_mul(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known mul(a, b) => (possible = -(1 << min(ctz(possible(a)) + ctz(possible(b)), 16))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i8_1_holds(match))
            ir_match_learn(match);
        /* known mul(a, b) => (least = 0, greatest = wide(possible(a)) * wide(possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i8_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known mul(a, b) => (possible = -(1 << min(ctz(possible(a)) + ctz(possible(b)), 16))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i16_1_holds(match))
            ir_match_learn(match);
        /* known mul(a, b) => (least = 0, greatest = wide(possible(a)) * wide(possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i16_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known mul(a, b) => (possible = -(1 << min(ctz(possible(a)) + ctz(possible(b)), 16))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i32_1_holds(match))
            ir_match_learn(match);
        /* known mul(a: i32, b) => (least = corner(min, a, b), greatest = corner(max, a, b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i32_2_holds(match))
            ir_match_learn(match);
        /* known mul(a, b) => (least = 0, greatest = wide(possible(a)) * wide(possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i32_3_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known mul(a, b) => (possible = -(1 << min(ctz(possible(a)) + ctz(possible(b)), 16))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i64_1_holds(match))
            ir_match_learn(match);
        /* known mul(a, b) => (least = 0, greatest = wide(possible(a)) * wide(possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_mul_i64_2_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_umulh_i32_1_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
        uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
        uint64_t term3 = term_mul_u64((uint64_t)term1, (uint64_t)term2);
        bool term4 = term_ult_u64(0x7fffffffu, term_lshr_u64(term3, 32));
        if (!term_not_bool(term4))
            return ir_match_fails(match, "(wide(possible(a)) * wide(possible(b))) >> 32");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    uint64_t term3 = term_mul_u64((uint64_t)term1, (uint64_t)term2);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u32((uint32_t)term_lshr_u64(term3, 32));
    return true;
}

static const void *known_op_umulh(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* known umulh(a, b) => (least = 0, greatest = (wide(possible(a)) * wide(possible(b))) >> 32) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umulh_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_abs_i8_1_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
        uint16_t term2 = term_sub_u16(0, (uint16_t)term_signed_u8(term1));
        uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint16_t term4 = (uint16_t)term_signed_u8(term3);
        uint16_t term5 = term_if_u16(term_slt_u16(term2, term4), term4, term2);
        if (!term_not_bool(term_slt_u16(term5, 0xff80u)))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
        uint16_t term2 = term_sub_u16(0, (uint16_t)term_signed_u8(term1));
        uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint16_t term4 = (uint16_t)term_signed_u8(term3);
        uint16_t term5 = term_if_u16(term_slt_u16(term2, term4), term4, term2);
        if (!term_not_bool(term_slt_u16(127, term5)))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term2 = term_sub_u16(0, (uint16_t)term_signed_u8(term1));
    uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    bool term4 = term_slt_u16(term2, (uint16_t)term_signed_u8(term3));
    uint8_t term5 = term_if_u8(term4, term3, term_sub_u8(0, term1));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u8(term5);
    return true;
}
static bool known_abs_i16_1_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = term_sub_u32(0, (uint32_t)term_signed_u16(term1));
        uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint32_t term4 = (uint32_t)term_signed_u16(term3);
        uint32_t term5 = term_if_u32(term_slt_u32(term2, term4), term4, term2);
        if (!term_not_bool(term_slt_u32(term5, 0xffff8000u)))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = term_sub_u32(0, (uint32_t)term_signed_u16(term1));
        uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint32_t term4 = (uint32_t)term_signed_u16(term3);
        uint32_t term5 = term_if_u32(term_slt_u32(term2, term4), term4, term2);
        if (!term_not_bool(term_slt_u32(0x7fffu, term5)))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint32_t term2 = term_sub_u32(0, (uint32_t)term_signed_u16(term1));
    uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    bool term4 = term_slt_u32(term2, (uint32_t)term_signed_u16(term3));
    uint16_t term5 = term_if_u16(term4, term3, term_sub_u16(0, term1));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u16(term5);
    return true;
}
static bool known_abs_i32_1_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = term_sub_u64(0, (uint64_t)term_signed_u32(term1));
        uint32_t term3 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term4 = (uint64_t)term_signed_u32(term3);
        uint64_t term5 = term_if_u64(term_slt_u64(term2, term4), term4, term2);
        bool term6 = term_slt_u64(term5, 0xffffffff80000000u);
        if (!term_not_bool(term6))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = term_sub_u64(0, (uint64_t)term_signed_u32(term1));
        uint32_t term3 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term4 = (uint64_t)term_signed_u32(term3);
        uint64_t term5 = term_if_u64(term_slt_u64(term2, term4), term4, term2);
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term5)))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint64_t term2 = term_sub_u64(0, (uint64_t)term_signed_u32(term1));
    uint32_t term3 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    bool term4 = term_slt_u64(term2, (uint64_t)term_signed_u32(term3));
    uint32_t term5 = term_if_u32(term4, term3, term_sub_u32(0, term1));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u32(term5);
    return true;
}
static bool known_abs_i64_1_holds(IrMatch *match) {
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[0]));
        TermU128 term2 = term_sub_u128(0, term1);
        TermU128 term3 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[0]));
        TermU128 term4 = term_if_u128(term_slt_u128(term2, term3), term3, term2);
        bool term5 = term_slt_u128(term4, ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u));
        if (!term_not_bool(term5))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    {
        TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[0]));
        TermU128 term2 = term_sub_u128(0, term1);
        TermU128 term3 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[0]));
        TermU128 term4 = term_if_u128(term_slt_u128(term2, term3), term3, term2);
        bool term5 = term_slt_u128(0x7fffffffffffffffu, term4);
        if (!term_not_bool(term5))
            return ir_match_fails(match, "max(-wide(least(a)), wide(greatest(a)))");
    }
    TermU128 term1 = (TermU128)term_signed_u64((uint64_t)ir_least(match->inputs[0]));
    TermU128 term2 = (TermU128)term_signed_u64((uint64_t)ir_greatest(match->inputs[0]));
    bool term3 = term_slt_u128(term_sub_u128(0, term1), term2);
    uint64_t term4 = term_sub_u64(0, (uint64_t)ir_least(match->inputs[0]));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = term_if_u64(term3, (uint64_t)ir_greatest(match->inputs[0]), term4);
    return true;
}

static const void *known_op_abs(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known abs(a) => (least = 0, greatest = max(-wide(least(a)), wide(greatest(a)))) */
        match->inputs[0] = value->args[0];
        if (known_abs_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known abs(a) => (least = 0, greatest = max(-wide(least(a)), wide(greatest(a)))) */
        match->inputs[0] = value->args[0];
        if (known_abs_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known abs(a) => (least = 0, greatest = max(-wide(least(a)), wide(greatest(a)))) */
        match->inputs[0] = value->args[0];
        if (known_abs_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known abs(a) => (least = 0, greatest = max(-wide(least(a)), wide(greatest(a)))) */
        match->inputs[0] = value->args[0];
        if (known_abs_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_udiv_i8_1_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
        if (!term_slt_u8(0, term1))
            return ir_match_fails(match, "least(b) > 0");
    }
    {
        uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
        if (!term_not_bool(term_ult_u8(127, term1)))
            return ir_match_fails(match, "possible(a)");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u8(term1);
    return true;
}
static bool known_udiv_i16_1_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
        if (!term_slt_u16(0, term1))
            return ir_match_fails(match, "least(b) > 0");
    }
    {
        uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
        if (!term_not_bool(term_ult_u16(0x7fffu, term1)))
            return ir_match_fails(match, "possible(a)");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u16(term1);
    return true;
}
static bool known_udiv_i32_1_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        if (!term_slt_u32(0, term1))
            return ir_match_fails(match, "least(b) > 0");
    }
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
        if (!term_not_bool(term_ult_u32(0x7fffffffu, term1)))
            return ir_match_fails(match, "possible(a)");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u32(term1);
    return true;
}

static const void *known_op_udiv(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known udiv(a, b) if least(b) > 0 => (least = 0, greatest = possible(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_udiv_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known udiv(a, b) if least(b) > 0 => (least = 0, greatest = possible(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_udiv_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known udiv(a, b) if least(b) > 0 => (least = 0, greatest = possible(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_udiv_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_urem_i8_1_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
        if (!term_slt_u8(0, term1))
            return ir_match_fails(match, "least(b) > 0");
    }
    uint8_t term1 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u8(term1);
    return true;
}
static bool known_urem_i16_1_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
        if (!term_slt_u16(0, term1))
            return ir_match_fails(match, "least(b) > 0");
    }
    uint16_t term1 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u16(term1);
    return true;
}
static bool known_urem_i32_1_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        if (!term_slt_u32(0, term1))
            return ir_match_fails(match, "least(b) > 0");
    }
    uint32_t term1 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u32(term1);
    return true;
}

static const void *known_op_urem(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known urem(a, b) if least(b) > 0 => (least = 0, greatest = greatest(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_urem_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known urem(a, b) if least(b) > 0 => (least = 0, greatest = greatest(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_urem_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known urem(a, b) if least(b) > 0 => (least = 0, greatest = greatest(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_urem_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_umin_i8_1_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
        uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
        uint8_t term3 = term_if_u8(term_ult_u8(term1, term2), term1, term2);
        if (!term_not_bool(term_ult_u8(127, term3)))
            return ir_match_fails(match, "min(possible(a), possible(b))");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    uint8_t term3 = term_if_u8(term_ult_u8(term1, term2), term1, term2);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u8(term3);
    return true;
}
static bool known_umin_i16_1_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
        uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
        uint16_t term3 = term_if_u16(term_ult_u16(term1, term2), term1, term2);
        if (!term_not_bool(term_ult_u16(0x7fffu, term3)))
            return ir_match_fails(match, "min(possible(a), possible(b))");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    uint16_t term3 = term_if_u16(term_ult_u16(term1, term2), term1, term2);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u16(term3);
    return true;
}
static bool known_umin_i32_1_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
        uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
        uint32_t term3 = term_if_u32(term_ult_u32(term1, term2), term1, term2);
        if (!term_not_bool(term_ult_u32(0x7fffffffu, term3)))
            return ir_match_fails(match, "min(possible(a), possible(b))");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    uint32_t term3 = term_if_u32(term_ult_u32(term1, term2), term1, term2);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u32(term3);
    return true;
}
static bool known_umin_i64_1_holds(IrMatch *match) {
    {
        bool term1 = term_ult_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
        uint64_t term2 = term_if_u64(term1, ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
        bool term3 = term_ult_u64(0x7fffffffffffffffu, term2);
        if (!term_not_bool(term3))
            return ir_match_fails(match, "min(possible(a), possible(b))");
    }
    bool term1 = term_ult_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = term_if_u64(term1, ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    return true;
}

static const void *known_op_umin(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known umin(a, b) => (least = 0, greatest = min(possible(a), possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umin_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known umin(a, b) => (least = 0, greatest = min(possible(a), possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umin_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known umin(a, b) => (least = 0, greatest = min(possible(a), possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umin_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known umin(a, b) => (least = 0, greatest = min(possible(a), possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umin_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_umax_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_umax_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_umax_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_umax_i64_1_holds(IrMatch *match) {
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_umax(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known umax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umax_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known umax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umax_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known umax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umax_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known umax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_umax_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_smin_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smin_i8_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
    uint8_t term3 = term_if_u8(term_slt_u8(term1, term2), term1, term2);
    uint8_t term4 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint8_t term5 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint8_t term6 = term_if_u8(term_slt_u8(term4, term5), term4, term5);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u8(term3);
    match->constants[2] = (uint64_t)term_signed_u8(term6);
    return true;
}
static bool known_smin_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smin_i16_2_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
    uint16_t term3 = term_if_u16(term_slt_u16(term1, term2), term1, term2);
    uint16_t term4 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint16_t term5 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint16_t term6 = term_if_u16(term_slt_u16(term4, term5), term4, term5);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u16(term3);
    match->constants[2] = (uint64_t)term_signed_u16(term6);
    return true;
}
static bool known_smin_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smin_i32_2_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
    uint32_t term3 = term_if_u32(term_slt_u32(term1, term2), term1, term2);
    uint32_t term4 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint32_t term5 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint32_t term6 = term_if_u32(term_slt_u32(term4, term5), term4, term5);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u32(term3);
    match->constants[2] = (uint64_t)term_signed_u32(term6);
    return true;
}
static bool known_smin_i64_1_holds(IrMatch *match) {
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smin_i64_2_holds(IrMatch *match) {
    bool term1 = term_slt_u64((uint64_t)ir_least(match->inputs[0]), (uint64_t)ir_least(match->inputs[1]));
    bool term2 = term_slt_u64((uint64_t)ir_greatest(match->inputs[0]), (uint64_t)ir_greatest(match->inputs[1]));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = term_if_u64(term1, (uint64_t)ir_least(match->inputs[0]), (uint64_t)ir_least(match->inputs[1]));
    match->constants[2] = term_if_u64(term2, (uint64_t)ir_greatest(match->inputs[0]), (uint64_t)ir_greatest(match->inputs[1]));
    return true;
}

static const void *known_op_smin(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known smin(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i8_1_holds(match))
            ir_match_learn(match);
        /* known smin(a, b) => (least = min(least(a), least(b)), greatest = min(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i8_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known smin(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i16_1_holds(match))
            ir_match_learn(match);
        /* known smin(a, b) => (least = min(least(a), least(b)), greatest = min(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i16_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known smin(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i32_1_holds(match))
            ir_match_learn(match);
        /* known smin(a, b) => (least = min(least(a), least(b)), greatest = min(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i32_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known smin(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i64_1_holds(match))
            ir_match_learn(match);
        /* known smin(a, b) => (least = min(least(a), least(b)), greatest = min(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smin_i64_2_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_smax_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smax_i8_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[1]);
    uint8_t term3 = term_if_u8(term_slt_u8(term1, term2), term2, term1);
    uint8_t term4 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint8_t term5 = (uint8_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint8_t term6 = term_if_u8(term_slt_u8(term4, term5), term5, term4);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u8(term3);
    match->constants[2] = (uint64_t)term_signed_u8(term6);
    return true;
}
static bool known_smax_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smax_i16_2_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[1]);
    uint16_t term3 = term_if_u16(term_slt_u16(term1, term2), term2, term1);
    uint16_t term4 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint16_t term5 = (uint16_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint16_t term6 = term_if_u16(term_slt_u16(term4, term5), term5, term4);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u16(term3);
    match->constants[2] = (uint64_t)term_signed_u16(term6);
    return true;
}
static bool known_smax_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smax_i32_2_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
    uint32_t term3 = term_if_u32(term_slt_u32(term1, term2), term2, term1);
    uint32_t term4 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint32_t term5 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
    uint32_t term6 = term_if_u32(term_slt_u32(term4, term5), term5, term4);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u32(term3);
    match->constants[2] = (uint64_t)term_signed_u32(term6);
    return true;
}
static bool known_smax_i64_1_holds(IrMatch *match) {
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_smax_i64_2_holds(IrMatch *match) {
    bool term1 = term_slt_u64((uint64_t)ir_least(match->inputs[0]), (uint64_t)ir_least(match->inputs[1]));
    bool term2 = term_slt_u64((uint64_t)ir_greatest(match->inputs[0]), (uint64_t)ir_greatest(match->inputs[1]));
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = term_if_u64(term1, (uint64_t)ir_least(match->inputs[1]), (uint64_t)ir_least(match->inputs[0]));
    match->constants[2] = term_if_u64(term2, (uint64_t)ir_greatest(match->inputs[1]), (uint64_t)ir_greatest(match->inputs[0]));
    return true;
}

static const void *known_op_smax(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known smax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i8_1_holds(match))
            ir_match_learn(match);
        /* known smax(a, b) => (least = max(least(a), least(b)), greatest = max(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i8_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known smax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i16_1_holds(match))
            ir_match_learn(match);
        /* known smax(a, b) => (least = max(least(a), least(b)), greatest = max(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i16_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known smax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i32_1_holds(match))
            ir_match_learn(match);
        /* known smax(a, b) => (least = max(least(a), least(b)), greatest = max(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i32_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known smax(a, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i64_1_holds(match))
            ir_match_learn(match);
        /* known smax(a, b) => (least = max(least(a), least(b)), greatest = max(greatest(a), greatest(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_smax_i64_2_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_and_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_and_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_and_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_and_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_and_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_and_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_and_i64_1_holds(IrMatch *match) {
    match->constants[0] = term_and_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_and(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known and(a: I, b) => (possible = possible(a) & possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_and_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known and(a: I, b) => (possible = possible(a) & possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_and_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known and(a: I, b) => (possible = possible(a) & possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_and_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known and(a: I, b) => (possible = possible(a) & possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_and_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_or_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_or_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_or_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_or_i64_1_holds(IrMatch *match) {
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_or(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known or(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_or_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known or(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_or_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known or(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_or_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known or(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_or_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_xor_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_xor_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_xor_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = (uint64_t)term_or_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_xor_i64_1_holds(IrMatch *match) {
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[0]), ir_possible_bits(match->inputs[1]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_xor(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known xor(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_xor_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known xor(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_xor_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known xor(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_xor_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known xor(a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_xor_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_shl_i8_1_holds(IrMatch *match) {
    {
        if (!term_ult_u8((uint8_t)match->inputs[1]->bits, 8))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = term_shl_u8(term1, (uint8_t)match->inputs[1]->bits);
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_shl_i8_2_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[1]);
        if (!term_ult_u8(term1, 8))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = term_or_u8(term1, term_sub_u8(0, term1));
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_shl_i16_1_holds(IrMatch *match) {
    {
        if (!term_ult_u16((uint16_t)match->inputs[1]->bits, 16))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = term_shl_u16(term1, (uint16_t)match->inputs[1]->bits);
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_shl_i16_2_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[1]);
        if (!term_ult_u16(term1, 16))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = term_or_u16(term1, term_sub_u16(0, term1));
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_shl_i32_1_holds(IrMatch *match) {
    {
        if (!term_ult_u32((uint32_t)match->inputs[1]->bits, 32))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = term_shl_u32(term1, (uint32_t)match->inputs[1]->bits);
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_shl_i32_2_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[1]);
        if (!term_ult_u32(term1, 32))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = term_or_u32(term1, term_sub_u32(0, term1));
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_shl_i32_3_holds(IrMatch *match) {
    {
        if (!term_ult_u32((uint32_t)match->inputs[1]->bits, 16))
            return ir_match_fails(match, "n < 16");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = (uint64_t)(uint32_t)match->inputs[1]->bits;
        uint64_t term3 = term_shl_u64((uint64_t)term_signed_u32(term1), term2);
        bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
        if (!term_not_bool(term4))
            return ir_match_fails(match, "q(least(a)) << q(n)");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint64_t term2 = (uint64_t)(uint32_t)match->inputs[1]->bits;
        uint64_t term3 = term_shl_u64((uint64_t)term_signed_u32(term1), term2);
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term3)))
            return ir_match_fails(match, "q(least(a)) << q(n)");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term2 = (uint64_t)(uint32_t)match->inputs[1]->bits;
        uint64_t term3 = term_shl_u64((uint64_t)term_signed_u32(term1), term2);
        bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
        if (!term_not_bool(term4))
            return ir_match_fails(match, "q(greatest(a)) << q(n)");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        uint64_t term2 = (uint64_t)(uint32_t)match->inputs[1]->bits;
        uint64_t term3 = term_shl_u64((uint64_t)term_signed_u32(term1), term2);
        if (!term_not_bool(term_slt_u64(0x7fffffffu, term3)))
            return ir_match_fails(match, "q(greatest(a)) << q(n)");
    }
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint64_t term2 = (uint64_t)(uint32_t)match->inputs[1]->bits;
    uint64_t term3 = term_shl_u64((uint64_t)term_signed_u32(term1), term2);
    uint32_t term4 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    uint64_t term5 = term_shl_u64((uint64_t)term_signed_u32(term4), term2);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u32((uint32_t)term3);
    match->constants[2] = (uint64_t)term_signed_u32((uint32_t)term5);
    return true;
}
static bool known_shl_i64_1_holds(IrMatch *match) {
    {
        if (!term_ult_u64(match->inputs[1]->bits, 64))
            return ir_match_fails(match, "n < bits(I)");
    }
    match->constants[0] = term_shl_u64(ir_possible_bits(match->inputs[0]), match->inputs[1]->bits);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_shl_i64_2_holds(IrMatch *match) {
    {
        if (!term_ult_u64(ir_possible_bits(match->inputs[1]), 64))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    uint64_t term1 = term_sub_u64(0, ir_possible_bits(match->inputs[0]));
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[0]), term1);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_shl(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[1]->op == IR_CONST) {
            /* known shl(a: I, const n) if n < bits(I) => (possible = possible(a) << n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_shl_i8_1_holds(match))
                ir_match_learn(match);
        }
        /* known shl(a: I, n) if possible(n) < bits(I) => (possible = upward(possible(a))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_shl_i8_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        if (value->args[1]->op == IR_CONST) {
            /* known shl(a: I, const n) if n < bits(I) => (possible = possible(a) << n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_shl_i16_1_holds(match))
                ir_match_learn(match);
        }
        /* known shl(a: I, n) if possible(n) < bits(I) => (possible = upward(possible(a))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_shl_i16_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        if (value->args[1]->op == IR_CONST) {
            /* known shl(a: I, const n) if n < bits(I) => (possible = possible(a) << n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_shl_i32_1_holds(match))
                ir_match_learn(match);
        }
        /* known shl(a: I, n) if possible(n) < bits(I) => (possible = upward(possible(a))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_shl_i32_2_holds(match))
            ir_match_learn(match);
        if (value->args[1]->op == IR_CONST) {
            /* known shl(a: i32, const n) if n < 16 => (least = q(least(a)) << q(n), greatest = q(greatest(a)) << q(n)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_shl_i32_3_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I64:
        if (value->args[1]->op == IR_CONST) {
            /* known shl(a: I, const n) if n < bits(I) => (possible = possible(a) << n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_shl_i64_1_holds(match))
                ir_match_learn(match);
        }
        /* known shl(a: I, n) if possible(n) < bits(I) => (possible = upward(possible(a))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_shl_i64_2_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_lshr_i8_1_holds(IrMatch *match) {
    {
        if (!term_ult_u8((uint8_t)match->inputs[1]->bits, 8))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = term_lshr_u8(term1, (uint8_t)match->inputs[1]->bits);
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_lshr_i8_2_holds(IrMatch *match) {
    {
        uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[1]);
        if (!term_ult_u8(term1, 8))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    {
        uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
        if (!term_not_bool(term_ult_u8(127, term1)))
            return ir_match_fails(match, "possible(a)");
    }
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u8(term1);
    return true;
}
static bool known_lshr_i16_1_holds(IrMatch *match) {
    {
        if (!term_ult_u16((uint16_t)match->inputs[1]->bits, 16))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = term_lshr_u16(term1, (uint16_t)match->inputs[1]->bits);
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_lshr_i16_2_holds(IrMatch *match) {
    {
        uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[1]);
        if (!term_ult_u16(term1, 16))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    {
        uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
        if (!term_not_bool(term_ult_u16(0x7fffu, term1)))
            return ir_match_fails(match, "possible(a)");
    }
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u16(term1);
    return true;
}
static bool known_lshr_i32_1_holds(IrMatch *match) {
    {
        if (!term_ult_u32((uint32_t)match->inputs[1]->bits, 32))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = term_lshr_u32(term1, (uint32_t)match->inputs[1]->bits);
    match->constants[0] = (uint64_t)term2;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_lshr_i32_2_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[1]);
        if (!term_ult_u32(term1, 32))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
        if (!term_not_bool(term_ult_u32(0x7fffffffu, term1)))
            return ir_match_fails(match, "possible(a)");
    }
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = (uint64_t)term_signed_u32(term1);
    return true;
}
static bool known_lshr_i64_1_holds(IrMatch *match) {
    {
        if (!term_ult_u64(match->inputs[1]->bits, 64))
            return ir_match_fails(match, "n < bits(I)");
    }
    match->constants[0] = term_lshr_u64(ir_possible_bits(match->inputs[0]), match->inputs[1]->bits);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_lshr_i64_2_holds(IrMatch *match) {
    {
        if (!term_ult_u64(ir_possible_bits(match->inputs[1]), 64))
            return ir_match_fails(match, "possible(n) < bits(I)");
    }
    {
        bool term1 = term_ult_u64(0x7fffffffffffffffu, ir_possible_bits(match->inputs[0]));
        if (!term_not_bool(term1))
            return ir_match_fails(match, "possible(a)");
    }
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = ir_possible_bits(match->inputs[0]);
    return true;
}

static const void *known_op_lshr(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[1]->op == IR_CONST) {
            /* known lshr(a: I, const n) if n < bits(I) => (possible = possible(a) >> n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_lshr_i8_1_holds(match))
                ir_match_learn(match);
        }
        /* known lshr(a: I, n) if possible(n) < bits(I) => (least = 0, greatest = possible(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_lshr_i8_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        if (value->args[1]->op == IR_CONST) {
            /* known lshr(a: I, const n) if n < bits(I) => (possible = possible(a) >> n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_lshr_i16_1_holds(match))
                ir_match_learn(match);
        }
        /* known lshr(a: I, n) if possible(n) < bits(I) => (least = 0, greatest = possible(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_lshr_i16_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        if (value->args[1]->op == IR_CONST) {
            /* known lshr(a: I, const n) if n < bits(I) => (possible = possible(a) >> n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_lshr_i32_1_holds(match))
                ir_match_learn(match);
        }
        /* known lshr(a: I, n) if possible(n) < bits(I) => (least = 0, greatest = possible(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_lshr_i32_2_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        if (value->args[1]->op == IR_CONST) {
            /* known lshr(a: I, const n) if n < bits(I) => (possible = possible(a) >> n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_lshr_i64_1_holds(match))
                ir_match_learn(match);
        }
        /* known lshr(a: I, n) if possible(n) < bits(I) => (least = 0, greatest = possible(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_lshr_i64_2_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_ashr_i8_1_holds(IrMatch *match) {
    {
        if (!term_ult_u8((uint8_t)match->inputs[1]->bits, 8))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint8_t term1 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term2 = (uint8_t)match->inputs[1]->bits;
    uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u8(term_ashr_u8(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u8(term_ashr_u8(term3, term2));
    return true;
}
static bool known_ashr_i16_1_holds(IrMatch *match) {
    {
        if (!term_ult_u16((uint16_t)match->inputs[1]->bits, 16))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint16_t term1 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term2 = (uint16_t)match->inputs[1]->bits;
    uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u16(term_ashr_u16(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u16(term_ashr_u16(term3, term2));
    return true;
}
static bool known_ashr_i32_1_holds(IrMatch *match) {
    {
        if (!term_ult_u32((uint32_t)match->inputs[1]->bits, 32))
            return ir_match_fails(match, "n < bits(I)");
    }
    uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint32_t term2 = (uint32_t)match->inputs[1]->bits;
    uint32_t term3 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = (uint64_t)term_signed_u32(term_ashr_u32(term1, term2));
    match->constants[2] = (uint64_t)term_signed_u32(term_ashr_u32(term3, term2));
    return true;
}
static bool known_ashr_i64_1_holds(IrMatch *match) {
    {
        if (!term_ult_u64(match->inputs[1]->bits, 64))
            return ir_match_fails(match, "n < bits(I)");
    }
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = term_ashr_u64((uint64_t)ir_least(match->inputs[0]), match->inputs[1]->bits);
    match->constants[2] = term_ashr_u64((uint64_t)ir_greatest(match->inputs[0]), match->inputs[1]->bits);
    return true;
}

static const void *known_op_ashr(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[1]->op == IR_CONST) {
            /* known ashr(a: I, const n) if n < bits(I) => (least = least(a) >> signed(n), greatest = greatest(a) >> signed(n)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_ashr_i8_1_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I16:
        if (value->args[1]->op == IR_CONST) {
            /* known ashr(a: I, const n) if n < bits(I) => (least = least(a) >> signed(n), greatest = greatest(a) >> signed(n)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_ashr_i16_1_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I32:
        if (value->args[1]->op == IR_CONST) {
            /* known ashr(a: I, const n) if n < bits(I) => (least = least(a) >> signed(n), greatest = greatest(a) >> signed(n)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_ashr_i32_1_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I64:
        if (value->args[1]->op == IR_CONST) {
            /* known ashr(a: I, const n) if n < bits(I) => (least = least(a) >> signed(n), greatest = greatest(a) >> signed(n)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (known_ashr_i64_1_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    default:
        return NULL;
    }
}
static bool known_ctlz_i8_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 8;
    return true;
}
static bool known_ctlz_i16_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 16;
    return true;
}
static bool known_ctlz_i32_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 32;
    return true;
}
static bool known_ctlz_i64_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 64;
    return true;
}

static const void *known_op_ctlz(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known ctlz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_ctlz_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known ctlz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_ctlz_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known ctlz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_ctlz_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known ctlz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_ctlz_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_cttz_i8_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 8;
    return true;
}
static bool known_cttz_i16_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 16;
    return true;
}
static bool known_cttz_i32_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 32;
    return true;
}
static bool known_cttz_i64_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0;
    match->constants[2] = 64;
    return true;
}

static const void *known_op_cttz(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known cttz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_cttz_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known cttz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_cttz_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known cttz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_cttz_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known cttz(a: I) => (least = 0, greatest = bits(I)) */
        match->inputs[0] = value->args[0];
        if (known_cttz_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_ctpop_i8_1_holds(IrMatch *match) {
    match->constants[0] = 15;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_ctpop_i16_1_holds(IrMatch *match) {
    match->constants[0] = 31;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_ctpop_i32_1_holds(IrMatch *match) {
    match->constants[0] = 63;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_ctpop_i64_1_holds(IrMatch *match) {
    match->constants[0] = 127;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_ctpop(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known ctpop(a: I) => (possible = 2 * bits(I) - 1) */
        match->inputs[0] = value->args[0];
        if (known_ctpop_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known ctpop(a: I) => (possible = 2 * bits(I) - 1) */
        match->inputs[0] = value->args[0];
        if (known_ctpop_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known ctpop(a: I) => (possible = 2 * bits(I) - 1) */
        match->inputs[0] = value->args[0];
        if (known_ctpop_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known ctpop(a: I) => (possible = 2 * bits(I) - 1) */
        match->inputs[0] = value->args[0];
        if (known_ctpop_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_select_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[1]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[2]);
    match->constants[0] = (uint64_t)term_or_u8(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_select_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[1]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[2]);
    match->constants[0] = (uint64_t)term_or_u16(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_select_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[1]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[2]);
    match->constants[0] = (uint64_t)term_or_u32(term1, term2);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_select_i64_1_holds(IrMatch *match) {
    match->constants[0] = term_or_u64(ir_possible_bits(match->inputs[1]), ir_possible_bits(match->inputs[2]));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_select(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known select(p, a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        if (known_select_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        /* known select(p, a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        if (known_select_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known select(p, a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        if (known_select_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I64:
        /* known select(p, a: I, b) => (possible = possible(a) | possible(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        if (known_select_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_zext_i8_1_holds(IrMatch *match) {
    match->constants[0] = 1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i16_1_holds(IrMatch *match) {
    match->constants[0] = 1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i16_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i32_1_holds(IrMatch *match) {
    match->constants[0] = 1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i32_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i32_3_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i64_1_holds(IrMatch *match) {
    match->constants[0] = 1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i64_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i64_3_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_zext_i64_4_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_zext(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known zext(p: bool) => (possible = 1) */
        match->inputs[0] = value->args[0];
        if (known_zext_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_BOOL) {
            /* known zext(p: bool) => (possible = 1) */
            match->inputs[0] = value->args[0];
            if (known_zext_i16_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I8) {
            /* known zext(a: I): J => (possible = J(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_zext_i16_2_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_BOOL) {
            /* known zext(p: bool) => (possible = 1) */
            match->inputs[0] = value->args[0];
            if (known_zext_i32_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I8) {
            /* known zext(a: I): J => (possible = J(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_zext_i32_2_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I16) {
            /* known zext(a: I): J => (possible = J(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_zext_i32_3_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_BOOL) {
            /* known zext(p: bool) => (possible = 1) */
            match->inputs[0] = value->args[0];
            if (known_zext_i64_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I8) {
            /* known zext(a: I): J => (possible = J(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_zext_i64_2_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I16) {
            /* known zext(a: I): J => (possible = J(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_zext_i64_3_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I32) {
            /* known zext(a: I): J => (possible = J(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_zext_i64_4_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    default:
        return NULL;
    }
}
static bool known_sext_i8_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0xffffffffffffffffu;
    match->constants[2] = 0;
    return true;
}
static bool known_sext_i16_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0xffffffffffffffffu;
    match->constants[2] = 0;
    return true;
}
static bool known_sext_i16_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = (uint64_t)(uint16_t)term_signed_u8(term1);
    match->constants[1] = (uint64_t)term_signed_u8(term2);
    match->constants[2] = (uint64_t)term_signed_u8(term3);
    return true;
}
static bool known_sext_i32_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0xffffffffffffffffu;
    match->constants[2] = 0;
    return true;
}
static bool known_sext_i32_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = (uint64_t)(uint32_t)term_signed_u8(term1);
    match->constants[1] = (uint64_t)term_signed_u8(term2);
    match->constants[2] = (uint64_t)term_signed_u8(term3);
    return true;
}
static bool known_sext_i32_3_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = (uint64_t)(uint32_t)term_signed_u16(term1);
    match->constants[1] = (uint64_t)term_signed_u16(term2);
    match->constants[2] = (uint64_t)term_signed_u16(term3);
    return true;
}
static bool known_sext_i64_1_holds(IrMatch *match) {
    match->constants[0] = 0xffffffffffffffffu;
    match->constants[1] = 0xffffffffffffffffu;
    match->constants[2] = 0;
    return true;
}
static bool known_sext_i64_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)(uint64_t)ir_least(match->inputs[0]);
    uint8_t term3 = (uint8_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = (uint64_t)term_signed_u8(term1);
    match->constants[1] = (uint64_t)term_signed_u8(term2);
    match->constants[2] = (uint64_t)term_signed_u8(term3);
    return true;
}
static bool known_sext_i64_3_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)(uint64_t)ir_least(match->inputs[0]);
    uint16_t term3 = (uint16_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = (uint64_t)term_signed_u16(term1);
    match->constants[1] = (uint64_t)term_signed_u16(term2);
    match->constants[2] = (uint64_t)term_signed_u16(term3);
    return true;
}
static bool known_sext_i64_4_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
    uint32_t term3 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
    match->constants[0] = (uint64_t)term_signed_u32(term1);
    match->constants[1] = (uint64_t)term_signed_u32(term2);
    match->constants[2] = (uint64_t)term_signed_u32(term3);
    return true;
}

static const void *known_op_sext(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* known sext(p: bool) => (least = -1, greatest = 0) */
        match->inputs[0] = value->args[0];
        if (known_sext_i8_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_BOOL) {
            /* known sext(p: bool) => (least = -1, greatest = 0) */
            match->inputs[0] = value->args[0];
            if (known_sext_i16_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I8) {
            /* known sext(a: I): J => (possible = J(signed(possible(a))), least = least(a), greatest = greatest(a)) */
            match->inputs[0] = value->args[0];
            if (known_sext_i16_2_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_BOOL) {
            /* known sext(p: bool) => (least = -1, greatest = 0) */
            match->inputs[0] = value->args[0];
            if (known_sext_i32_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I8) {
            /* known sext(a: I): J => (possible = J(signed(possible(a))), least = least(a), greatest = greatest(a)) */
            match->inputs[0] = value->args[0];
            if (known_sext_i32_2_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I16) {
            /* known sext(a: I): J => (possible = J(signed(possible(a))), least = least(a), greatest = greatest(a)) */
            match->inputs[0] = value->args[0];
            if (known_sext_i32_3_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_BOOL) {
            /* known sext(p: bool) => (least = -1, greatest = 0) */
            match->inputs[0] = value->args[0];
            if (known_sext_i64_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I8) {
            /* known sext(a: I): J => (possible = J(signed(possible(a))), least = least(a), greatest = greatest(a)) */
            match->inputs[0] = value->args[0];
            if (known_sext_i64_2_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I16) {
            /* known sext(a: I): J => (possible = J(signed(possible(a))), least = least(a), greatest = greatest(a)) */
            match->inputs[0] = value->args[0];
            if (known_sext_i64_3_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I32) {
            /* known sext(a: I): J => (possible = J(signed(possible(a))), least = least(a), greatest = greatest(a)) */
            match->inputs[0] = value->args[0];
            if (known_sext_i64_4_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    default:
        return NULL;
    }
}
static bool known_trunc_i8_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_trunc_i8_2_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_trunc_i8_3_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_trunc_i16_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_trunc_i16_2_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_trunc_i32_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_trunc(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[0]->type == IR_I16) {
            /* known trunc(a: J): I => (possible = I(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_trunc_i8_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I32) {
            /* known trunc(a: J): I => (possible = I(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_trunc_i8_2_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I64) {
            /* known trunc(a: J): I => (possible = I(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_trunc_i8_3_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_I32) {
            /* known trunc(a: J): I => (possible = I(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_trunc_i16_1_holds(match))
                ir_match_learn(match);
        }
        if (value->args[0]->type == IR_I64) {
            /* known trunc(a: J): I => (possible = I(possible(a))) */
            match->inputs[0] = value->args[0];
            if (known_trunc_i16_2_holds(match))
                ir_match_learn(match);
        }
        return NULL;
    case IR_I32:
        /* known trunc(a: J): I => (possible = I(possible(a))) */
        match->inputs[0] = value->args[0];
        if (known_trunc_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_pack_i64_1_holds(IrMatch *match) {
    uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[0]);
    uint32_t term2 = (uint32_t)ir_possible_bits(match->inputs[1]);
    match->constants[0] = term_or_u64((uint64_t)term1, term_shl_u64((uint64_t)term2, 32));
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_pack(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I64:
        /* known pack(a, b) => (possible = pair(possible(a), possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_pack_i64_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_concat_i16_1_holds(IrMatch *match) {
    uint8_t term1 = (uint8_t)ir_possible_bits(match->inputs[0]);
    uint8_t term2 = (uint8_t)ir_possible_bits(match->inputs[1]);
    uint16_t term3 = term_or_u16((uint16_t)term1, term_shl_u16((uint16_t)term2, 8));
    match->constants[0] = (uint64_t)term3;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}
static bool known_concat_i32_1_holds(IrMatch *match) {
    uint16_t term1 = (uint16_t)ir_possible_bits(match->inputs[0]);
    uint16_t term2 = (uint16_t)ir_possible_bits(match->inputs[1]);
    uint32_t term3 = term_or_u32((uint32_t)term1, term_shl_u32((uint32_t)term2, 16));
    match->constants[0] = (uint64_t)term3;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_concat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I16:
        /* known concat(a, b) => (possible = pair(possible(a), possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_concat_i16_1_holds(match))
            ir_match_learn(match);
        return NULL;
    case IR_I32:
        /* known concat(a, b) => (possible = pair(possible(a), possible(b))) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (known_concat_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_high_i32_1_holds(IrMatch *match) {
    uint64_t term1 = term_lshr_u64(ir_possible_bits(match->inputs[0]), 32);
    match->constants[0] = (uint64_t)(uint32_t)term1;
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_high(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* known high(a) => (possible = possible(a).ud1) */
        match->inputs[0] = value->args[0];
        if (known_high_i32_1_holds(match))
            ir_match_learn(match);
        return NULL;
    default:
        return NULL;
    }
}
static bool known_unsigned_field_i32_1_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)match->inputs[2]->bits;
        bool term2 = term_ult_u32(term_sub_u32(32, term1), (uint32_t)match->inputs[1]->bits);
        if (!term_and_bool(term_ult_u32(term1, 32), term_not_bool(term2)))
            return ir_match_fails(match, "is_field(offset, width)");
    }
    uint32_t term1 = term_shl_u32(1, (uint32_t)match->inputs[2]->bits);
    match->constants[0] = (uint64_t)term_sub_u32(term1, 1);
    match->constants[1] = 0x8000000000000000u;
    match->constants[2] = 0x7fffffffffffffffu;
    return true;
}

static const void *known_op_unsigned_field(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        if (value->args[1]->op == IR_CONST) {
            if (value->args[2]->op == IR_CONST) {
                /* known unsigned_field(a, const offset, const width) if is_field(offset, width) => (possible = field_ones(width)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                match->inputs[2] = value->args[2];
                if (known_unsigned_field_i32_1_holds(match))
                    ir_match_learn(match);
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

const void *known_rule(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->op) {
    case IR_ADD:
        return known_op_add(target, value, match);
    case IR_SUB:
        return known_op_sub(target, value, match);
    case IR_MUL:
        return known_op_mul(target, value, match);
    case IR_UMULH:
        return known_op_umulh(target, value, match);
    case IR_ABS:
        return known_op_abs(target, value, match);
    case IR_UDIV:
        return known_op_udiv(target, value, match);
    case IR_UREM:
        return known_op_urem(target, value, match);
    case IR_UMIN:
        return known_op_umin(target, value, match);
    case IR_UMAX:
        return known_op_umax(target, value, match);
    case IR_SMIN:
        return known_op_smin(target, value, match);
    case IR_SMAX:
        return known_op_smax(target, value, match);
    case IR_AND:
        return known_op_and(target, value, match);
    case IR_OR:
        return known_op_or(target, value, match);
    case IR_XOR:
        return known_op_xor(target, value, match);
    case IR_SHL:
        return known_op_shl(target, value, match);
    case IR_LSHR:
        return known_op_lshr(target, value, match);
    case IR_ASHR:
        return known_op_ashr(target, value, match);
    case IR_CTLZ:
        return known_op_ctlz(target, value, match);
    case IR_CTTZ:
        return known_op_cttz(target, value, match);
    case IR_CTPOP:
        return known_op_ctpop(target, value, match);
    case IR_SELECT:
        return known_op_select(target, value, match);
    case IR_ZEXT:
        return known_op_zext(target, value, match);
    case IR_SEXT:
        return known_op_sext(target, value, match);
    case IR_TRUNC:
        return known_op_trunc(target, value, match);
    case IR_PACK:
        return known_op_pack(target, value, match);
    case IR_CONCAT:
        return known_op_concat(target, value, match);
    case IR_HIGH:
        return known_op_high(target, value, match);
    case IR_UNSIGNED_FIELD:
        return known_op_unsigned_field(target, value, match);
    default:
        return NULL;
    }
}
