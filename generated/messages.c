/* The tables of messages.h.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/messages.h"

#include <stddef.h>

#include "generated/term_support.h"

static const GenMessageForm untyped_read_0[] = {
    {0x1e00, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1d00, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2d00, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1b00, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 4, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2b00, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 4, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1700, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 8, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2700, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 8, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1c00, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 3, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 3, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1a00, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 5, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2a00, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 5, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1900, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 6, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2900, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 6, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1600, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 9, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2600, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 9, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1500, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 10, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2500, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 10, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1300, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 12, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2300, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 12, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1800, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 7, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2800, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 7, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1400, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 11, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2400, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 11, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1200, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 13, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2200, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 13, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1100, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 14, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2100, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 14, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x1000, 0, 16, 1, 1, 1, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
    {0x2000, 0, 8, 1, 1, 1, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 1, 0, 0, 0, NULL},
};

static const char *refuse_untyped_read_1(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        bool term2 = term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253));
        if (!(term_not_bool(term2)))
            return "cannot be stateless";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term2 = term_and_u32(descriptor, 255);
        bool term3 = term_or_bool(term_eq_u32(term2, 255), term_eq_u32(term2, 253));
        if (!(term_or_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term3))))
            return "needs a header to be stateless";
    }
    return NULL;
}

static const char *refuse_untyped_read_2(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term2 = term_and_u32(descriptor, 255);
        bool term3 = term_or_bool(term_eq_u32(term2, 255), term_eq_u32(term2, 253));
        if (!(term_or_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term3))))
            return "needs a header to be stateless";
    }
    return NULL;
}

static const char *refuse_untyped_read_3(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    return NULL;
}

static const GenMessageShape untyped_read_4[] = {
    {0x3, GEN_MESSAGE_SERVER_SCATTER, 0x14000, 10, 0x3f00,
     untyped_read_0, 30, refuse_untyped_read_1,
     NULL},
    {0x4, GEN_MESSAGE_SERVER_SCATTER, 0x4000, 12, 0x3f00,
     untyped_read_0, 30, refuse_untyped_read_1,
     NULL},
    {0x18, GEN_MESSAGE_SERVER_SCATTER, 0x4000, 12, 0x3f00,
     untyped_read_0, 30, refuse_untyped_read_2,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_SCATTER, 0x4000, 12, 0x3f00,
     untyped_read_0, 30, refuse_untyped_read_3,
     NULL},
    {0},
};

static const GenMessageForm untyped_write_5[] = {
    {0x1000, 0, 16, 1, 1, 1, 4, 1, 4, 4, 4, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
    {0x1800, 0, 16, 1, 1, 1, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
    {0x1c00, 0, 16, 1, 1, 1, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
    {0x1e00, 0, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
    {0x2000, 0, 8, 1, 1, 1, 4, 1, 4, 4, 4, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
    {0x2800, 0, 8, 1, 1, 1, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 1, 1, 1, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, NULL},
};

static const char *refuse_untyped_write_6(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        uint32_t term2 = term_and_u32(term_not_u32(term1), 15);
        uint32_t term3 = term_popcount_u32(term_add_u32(term2, 1));
        if (!(term_eq_u32(term3, 1)))
            return "must write the first channels, with no gap";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        bool term2 = term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253));
        if (!(term_not_bool(term2)))
            return "cannot be stateless";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term2 = term_and_u32(descriptor, 255);
        bool term3 = term_or_bool(term_eq_u32(term2, 255), term_eq_u32(term2, 253));
        if (!(term_or_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term3))))
            return "needs a header to be stateless";
    }
    return NULL;
}

static const char *refuse_untyped_write_7(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        uint32_t term2 = term_and_u32(term_not_u32(term1), 15);
        uint32_t term3 = term_popcount_u32(term_add_u32(term2, 1));
        if (!(term_eq_u32(term3, 1)))
            return "must write the first channels, with no gap";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term2 = term_and_u32(descriptor, 255);
        bool term3 = term_or_bool(term_eq_u32(term2, 255), term_eq_u32(term2, 253));
        if (!(term_or_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term3))))
            return "needs a header to be stateless";
    }
    return NULL;
}

static const char *refuse_untyped_write_8(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        uint32_t term2 = term_and_u32(term_not_u32(term1), 15);
        uint32_t term3 = term_popcount_u32(term_add_u32(term2, 1));
        if (!(term_eq_u32(term3, 1)))
            return "must write the first channels, with no gap";
    }
    return NULL;
}

static const GenMessageShape untyped_write_9[] = {
    {0x3, GEN_MESSAGE_SERVER_SCATTER, 0x34000, 10, 0x3f00,
     untyped_write_5, 8, refuse_untyped_write_6,
     NULL},
    {0x4, GEN_MESSAGE_SERVER_SCATTER, 0x24000, 12, 0x3f00,
     untyped_write_5, 8, refuse_untyped_write_6,
     NULL},
    {0x18, GEN_MESSAGE_SERVER_SCATTER, 0x24000, 12, 0x3f00,
     untyped_write_5, 8, refuse_untyped_write_7,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_SCATTER, 0x24000, 12, 0x3f00,
     untyped_write_5, 8, refuse_untyped_write_8,
     NULL},
    {0},
};

static uint64_t store_bit_and_ud_10(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = term_and_u32((uint32_t)old_bits, (uint32_t)first_bits);
    return (uint64_t)term1;
}

static uint64_t store_bit_or_ud_11(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = term_or_u32((uint32_t)old_bits, (uint32_t)first_bits);
    return (uint64_t)term1;
}

static uint64_t store_bit_xor_ud_12(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = term_xor_u32((uint32_t)old_bits, (uint32_t)first_bits);
    return (uint64_t)term1;
}

static uint64_t store_mov_ud_13(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return (uint64_t)(uint32_t)first_bits;
}

static uint64_t store_inc_ud_14(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return (uint64_t)term_add_u32((uint32_t)old_bits, 1);
}

static uint64_t store_dec_ud_15(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return (uint64_t)term_sub_u32((uint32_t)old_bits, 1);
}

static uint64_t store_add_ud_16(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = term_add_u32((uint32_t)old_bits, (uint32_t)first_bits);
    return (uint64_t)term1;
}

static uint64_t store_sub_ud_17(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = term_sub_u32((uint32_t)old_bits, (uint32_t)first_bits);
    return (uint64_t)term1;
}

static uint64_t store_revsub_ud_18(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = term_sub_u32((uint32_t)first_bits, (uint32_t)old_bits);
    return (uint64_t)term1;
}

static uint64_t store_imax_ud_19(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = (uint32_t)old_bits;
    uint32_t term2 = (uint32_t)first_bits;
    uint32_t term3 = term_if_u32(term_slt_u32(term1, term2), term2, term1);
    return (uint64_t)term3;
}

static uint64_t store_imin_ud_20(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = (uint32_t)old_bits;
    uint32_t term2 = (uint32_t)first_bits;
    uint32_t term3 = term_if_u32(term_slt_u32(term1, term2), term1, term2);
    return (uint64_t)term3;
}

static uint64_t store_umax_ud_21(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = (uint32_t)old_bits;
    uint32_t term2 = (uint32_t)first_bits;
    uint32_t term3 = term_if_u32(term_ult_u32(term1, term2), term2, term1);
    return (uint64_t)term3;
}

static uint64_t store_umin_ud_22(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = (uint32_t)old_bits;
    uint32_t term2 = (uint32_t)first_bits;
    uint32_t term3 = term_if_u32(term_ult_u32(term1, term2), term1, term2);
    return (uint64_t)term3;
}

static uint64_t store_cmpwr_ud_23(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    uint32_t term1 = (uint32_t)old_bits;
    bool term2 = term_eq_u32(term1, (uint32_t)first_bits);
    uint32_t term3 = term_if_u32(term2, (uint32_t)second_bits, term1);
    return (uint64_t)term3;
}

static const GenMessageForm untyped_atomic_24[] = {
    {0x100, 0, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_and_ud_10},
    {0x200, 1, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_or_ud_11},
    {0x300, 2, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_xor_ud_12},
    {0x400, 3, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_mov_ud_13},
    {0x500, 4, 16, 1, 1, 1, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_inc_ud_14},
    {0x600, 5, 16, 1, 1, 1, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_dec_ud_15},
    {0x700, 6, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_add_ud_16},
    {0x800, 7, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_sub_ud_17},
    {0x900, 8, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_revsub_ud_18},
    {0xa00, 9, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_imax_ud_19},
    {0xb00, 10, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_imin_ud_20},
    {0xc00, 11, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_umax_ud_21},
    {0xd00, 12, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_umin_ud_22},
    {0xe00, 13, 16, 1, 1, 1, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_cmpwr_ud_23},
    {0xf00, 14, 16, 1, 1, 1, 4, 1, 4, 4, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, store_dec_ud_15},
    {0x1100, 0, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_and_ud_10},
    {0x1200, 1, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_or_ud_11},
    {0x1300, 2, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_xor_ud_12},
    {0x1400, 3, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_mov_ud_13},
    {0x1500, 4, 8, 1, 1, 1, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_inc_ud_14},
    {0x1600, 5, 8, 1, 1, 1, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_dec_ud_15},
    {0x1700, 6, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_add_ud_16},
    {0x1800, 7, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_sub_ud_17},
    {0x1900, 8, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_revsub_ud_18},
    {0x1a00, 9, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_imax_ud_19},
    {0x1b00, 10, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_imin_ud_20},
    {0x1c00, 11, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_umax_ud_21},
    {0x1d00, 12, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_umin_ud_22},
    {0x1e00, 13, 8, 1, 1, 1, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_cmpwr_ud_23},
    {0x1f00, 14, 8, 1, 1, 1, 4, 1, 4, 4, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, store_dec_ud_15},
    {0x2100, 0, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_and_ud_10},
    {0x2200, 1, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_or_ud_11},
    {0x2300, 2, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_xor_ud_12},
    {0x2400, 3, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_mov_ud_13},
    {0x2500, 4, 16, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_inc_ud_14},
    {0x2600, 5, 16, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_dec_ud_15},
    {0x2700, 6, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_add_ud_16},
    {0x2800, 7, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_sub_ud_17},
    {0x2900, 8, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_revsub_ud_18},
    {0x2a00, 9, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_imax_ud_19},
    {0x2b00, 10, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_imin_ud_20},
    {0x2c00, 11, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_umax_ud_21},
    {0x2d00, 12, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_umin_ud_22},
    {0x2e00, 13, 16, 1, 1, 1, 4, 1, 4, 4, 2, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_cmpwr_ud_23},
    {0x2f00, 14, 16, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, store_dec_ud_15},
    {0x3100, 0, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_and_ud_10},
    {0x3200, 1, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_or_ud_11},
    {0x3300, 2, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_bit_xor_ud_12},
    {0x3400, 3, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_mov_ud_13},
    {0x3500, 4, 8, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_inc_ud_14},
    {0x3600, 5, 8, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_dec_ud_15},
    {0x3700, 6, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_add_ud_16},
    {0x3800, 7, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_sub_ud_17},
    {0x3900, 8, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_revsub_ud_18},
    {0x3a00, 9, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_imax_ud_19},
    {0x3b00, 10, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_imin_ud_20},
    {0x3c00, 11, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_umax_ud_21},
    {0x3d00, 12, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_umin_ud_22},
    {0x3e00, 13, 8, 1, 1, 1, 4, 1, 4, 4, 2, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_cmpwr_ud_23},
    {0x3f00, 14, 8, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, store_dec_ud_15},
};

static const char *refuse_untyped_atomic_25(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        bool term2 = term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253));
        if (!(term_not_bool(term2)))
            return "cannot be stateless";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term2 = term_and_u32(descriptor, 255);
        bool term3 = term_or_bool(term_eq_u32(term2, 255), term_eq_u32(term2, 253));
        if (!(term_or_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term3))))
            return "needs a header to be stateless";
    }
    return NULL;
}

static const char *refuse_untyped_atomic_26(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term2 = term_and_u32(descriptor, 255);
        bool term3 = term_or_bool(term_eq_u32(term2, 255), term_eq_u32(term2, 253));
        if (!(term_or_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term3))))
            return "needs a header to be stateless";
    }
    return NULL;
}

static const char *refuse_untyped_atomic_27(uint32_t descriptor) {
    (void)descriptor;
    return NULL;
}

static const GenMessageShape untyped_atomic_28[] = {
    {0x3, GEN_MESSAGE_SERVER_ATOMIC, 0x18000, 10, 0x3f00,
     untyped_atomic_24, 60, refuse_untyped_atomic_25,
     "has an operation that is reserved or not simulated"},
    {0x4, GEN_MESSAGE_SERVER_ATOMIC, 0x8000, 12, 0x3f00,
     untyped_atomic_24, 60, refuse_untyped_atomic_25,
     "has an operation that is reserved or not simulated"},
    {0x18, GEN_MESSAGE_SERVER_ATOMIC, 0x8000, 12, 0x3f00,
     untyped_atomic_24, 60, refuse_untyped_atomic_26,
     "has an operation that is reserved or not simulated"},
    {0x1fe0, GEN_MESSAGE_SERVER_ATOMIC, 0x8000, 12, 0x3f00,
     untyped_atomic_24, 60, refuse_untyped_atomic_27,
     "has an operation that is reserved or not simulated"},
    {0},
};

static const GenMessageForm byte_scattered_read_29[] = {
    {0, 0, 8, 1, 1, 1, 4, 1, 1, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 0, 16, 1, 1, 1, 4, 1, 1, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x400, 0, 8, 1, 1, 1, 4, 1, 1, 2, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x500, 0, 16, 1, 1, 1, 4, 1, 1, 2, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x800, 0, 8, 1, 1, 1, 4, 1, 1, 4, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x900, 0, 16, 1, 1, 1, 4, 1, 1, 4, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
};

static const char *refuse_byte_scattered_read_30(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 10), 3);
        bool term2 = term_ult_u32(4, term_shl_u32(1, term1));
        if (!(term_not_bool(term2)))
            return "moves at most 4 bytes a lane";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        bool term2 = term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253));
        if (!(term_not_bool(term2)))
            return "cannot be stateless";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term2 = term_and_u32(descriptor, 255);
        bool term3 = term_or_bool(term_eq_u32(term2, 255), term_eq_u32(term2, 253));
        if (!(term_or_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term3))))
            return "needs a header to be stateless";
    }
    return NULL;
}

static const char *refuse_byte_scattered_read_31(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 10), 3);
        bool term2 = term_ult_u32(4, term_shl_u32(1, term1));
        if (!(term_not_bool(term2)))
            return "moves at most 4 bytes a lane";
    }
    return NULL;
}

static const GenMessageShape byte_scattered_read_32[] = {
    {0x1f, GEN_MESSAGE_SERVER_SCATTER, 0x10000, 10, 0xd00,
     byte_scattered_read_29, 6, refuse_byte_scattered_read_30,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_SCATTER, 0x10000, 10, 0xd00,
     byte_scattered_read_29, 6, refuse_byte_scattered_read_31,
     NULL},
    {0},
};

static const GenMessageForm byte_scattered_write_33[] = {
    {0, 0, 8, 1, 1, 1, 4, 1, 1, 1, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 0, 16, 1, 1, 1, 4, 1, 1, 1, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x400, 0, 8, 1, 1, 1, 4, 1, 1, 2, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x500, 0, 16, 1, 1, 1, 4, 1, 1, 2, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x800, 0, 8, 1, 1, 1, 4, 1, 1, 4, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x900, 0, 16, 1, 1, 1, 4, 1, 1, 4, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
};

static const GenMessageShape byte_scattered_write_34[] = {
    {0x1f, GEN_MESSAGE_SERVER_SCATTER, 0x30000, 10, 0xd00,
     byte_scattered_write_33, 6, refuse_byte_scattered_read_30,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_SCATTER, 0x30000, 10, 0xd00,
     byte_scattered_write_33, 6, refuse_byte_scattered_read_31,
     NULL},
    {0},
};

static const GenMessageForm dword_scattered_read_35[] = {
    {0, 0, 8, 1, 1, 1, 4, 4, 4, 4, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 0, 16, 1, 1, 1, 4, 4, 4, 4, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
};

static const GenMessageShape dword_scattered_read_36[] = {
    {0x1f, GEN_MESSAGE_SERVER_SCATTER, 0xc000, 10, 0x100,
     dword_scattered_read_35, 2, refuse_untyped_atomic_26,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_SCATTER, 0xc000, 10, 0x100,
     dword_scattered_read_35, 2, refuse_untyped_atomic_27,
     NULL},
    {0},
};

static const GenMessageForm dword_scattered_write_37[] = {
    {0, 0, 8, 1, 1, 1, 4, 4, 4, 4, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 0, 16, 1, 1, 1, 4, 4, 4, 4, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
};

static const GenMessageShape dword_scattered_write_38[] = {
    {0x1f, GEN_MESSAGE_SERVER_SCATTER, 0x2c000, 10, 0x100,
     dword_scattered_write_37, 2, refuse_untyped_atomic_26,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_SCATTER, 0x2c000, 10, 0x100,
     dword_scattered_write_37, 2, refuse_untyped_atomic_27,
     NULL},
    {0},
};

static const GenMessageForm oword_block_read_39[] = {
    {0, 0, 0, 1, 1, 1, 4, 16, 4, 16, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 1, 0, 1, 1, 1, 4, 16, 4, 16, 0, 1, 0, 0, 0, 1, 0, 16, 0, 0, NULL},
    {0x200, 2, 0, 1, 1, 1, 4, 16, 4, 32, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x300, 3, 0, 1, 1, 1, 4, 16, 4, 64, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x400, 4, 0, 1, 1, 1, 4, 16, 4, 128, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
};

static const char *refuse_oword_block_read_40(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    return NULL;
}

static const GenMessageShape oword_block_read_41[] = {
    {0x1fff, GEN_MESSAGE_SERVER_BLOCK, 0, 10, 0x700,
     oword_block_read_39, 5, refuse_oword_block_read_40,
     "has a reserved size"},
    {0},
};

static const GenMessageForm oword_block_write_42[] = {
    {0, 0, 0, 1, 1, 1, 4, 16, 4, 16, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 1, 0, 1, 1, 1, 4, 16, 4, 16, 1, 0, 0, 1, 0, 1, 0, 16, 0, 0, NULL},
    {0x200, 2, 0, 1, 1, 1, 4, 16, 4, 32, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x300, 3, 0, 1, 1, 1, 4, 16, 4, 64, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x400, 4, 0, 1, 1, 1, 4, 16, 4, 128, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
};

static const GenMessageShape oword_block_write_43[] = {
    {0x1fff, GEN_MESSAGE_SERVER_BLOCK, 0x20000, 10, 0x700,
     oword_block_write_42, 5, refuse_oword_block_read_40,
     "has a reserved size"},
    {0},
};

static const GenMessageForm unaligned_block_read_44[] = {
    {0, 0, 0, 1, 1, 1, 4, 1, 4, 16, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 1, 0, 1, 1, 1, 4, 1, 4, 16, 0, 1, 0, 0, 0, 1, 0, 16, 0, 0, NULL},
    {0x200, 2, 0, 1, 1, 1, 4, 1, 4, 32, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x300, 3, 0, 1, 1, 1, 4, 1, 4, 64, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x400, 4, 0, 1, 1, 1, 4, 1, 4, 128, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
};

static const GenMessageShape unaligned_block_read_45[] = {
    {0x1fff, GEN_MESSAGE_SERVER_BLOCK, 0x4000, 10, 0x700,
     unaligned_block_read_44, 5, refuse_oword_block_read_40,
     "has a reserved size"},
    {0},
};

static const GenMessageShape constant_block_read_46[] = {
    {0x1fff, GEN_MESSAGE_SERVER_BLOCK, 0, 9, 0x700,
     oword_block_read_39, 5, refuse_oword_block_read_40,
     "has a reserved size"},
    {0},
};

static const GenMessageShape constant_unaligned_read_47[] = {
    {0x1fff, GEN_MESSAGE_SERVER_BLOCK, 0x4000, 9, 0x700,
     unaligned_block_read_44, 5, refuse_oword_block_read_40,
     "has a reserved size"},
    {0},
};

static const GenMessageForm scratch_read_48[] = {
    {0, 0, 0, 1, 1, 1, 4, 1, 4, 32, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x3000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x10000, 0, 0, 1, 1, 1, 4, 1, 4, 32, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, NULL},
    {0x11000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, NULL},
    {0x13000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, NULL},
};

static const char *refuse_scratch_read_49(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        uint32_t term2 = term_popcount_u32(term_add_u32(term1, 1));
        if (!(term_eq_u32(term2, 1)))
            return "has a reserved size";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    return NULL;
}

static const GenMessageForm scratch_read_50[] = {
    {0, 0, 0, 1, 1, 1, 4, 1, 4, 32, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x3000, 0, 0, 1, 1, 1, 4, 1, 4, 256, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x10000, 0, 0, 1, 1, 1, 4, 1, 4, 32, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, NULL},
    {0x11000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, NULL},
    {0x12000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, NULL},
    {0x13000, 0, 0, 1, 1, 1, 4, 1, 4, 256, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, NULL},
};

static const char *refuse_scratch_read_51(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        uint32_t term2 = term_popcount_u32(term_shl_u32(1, term1));
        if (!(term_eq_u32(term2, 1)))
            return "has a reserved size";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    return NULL;
}

static const GenMessageShape scratch_read_52[] = {
    {0x7, GEN_MESSAGE_SERVER_SCRATCH, 0x40000, 10, 0x13000,
     scratch_read_48, 6, refuse_scratch_read_49,
     NULL},
    {0x1ff8, GEN_MESSAGE_SERVER_SCRATCH, 0x40000, 10, 0x13000,
     scratch_read_50, 8, refuse_scratch_read_51,
     NULL},
    {0},
};

static const GenMessageForm scratch_write_53[] = {
    {0, 0, 0, 1, 1, 1, 4, 1, 4, 32, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x3000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x10000, 0, 0, 1, 1, 1, 4, 1, 4, 32, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, NULL},
    {0x11000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, NULL},
    {0x13000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, NULL},
};

static const GenMessageForm scratch_write_54[] = {
    {0, 0, 0, 1, 1, 1, 4, 1, 4, 32, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x3000, 0, 0, 1, 1, 1, 4, 1, 4, 256, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x10000, 0, 0, 1, 1, 1, 4, 1, 4, 32, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, NULL},
    {0x11000, 0, 0, 1, 1, 1, 4, 1, 4, 64, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, NULL},
    {0x12000, 0, 0, 1, 1, 1, 4, 1, 4, 128, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, NULL},
    {0x13000, 0, 0, 1, 1, 1, 4, 1, 4, 256, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, NULL},
};

static const GenMessageShape scratch_write_55[] = {
    {0x7, GEN_MESSAGE_SERVER_SCRATCH, 0x60000, 10, 0x13000,
     scratch_write_53, 6, refuse_scratch_read_49,
     NULL},
    {0x1ff8, GEN_MESSAGE_SERVER_SCRATCH, 0x60000, 10, 0x13000,
     scratch_write_54, 8, refuse_scratch_read_51,
     NULL},
    {0},
};

static const GenMessageForm memory_fence_56[] = {
    {0, 0, 0, 1, 1, 1, 4, 1, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 0, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const GenMessageForm memory_fence_57[] = {
    {0x2000, 0, 0, 1, 1, 1, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const char *refuse_memory_fence_58(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 13), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "must commit";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    return NULL;
}

static const GenMessageShape memory_fence_59[] = {
    {0x3ff, GEN_MESSAGE_SERVER_FENCE, 0x1c000, 10, 0x2000,
     memory_fence_56, 2, refuse_oword_block_read_40,
     NULL},
    {0x1c00, GEN_MESSAGE_SERVER_FENCE, 0x1c000, 10, 0x2000,
     memory_fence_57, 1, refuse_memory_fence_58,
     NULL},
    {0},
};

static const GenMessageShape render_cache_fence_60[] = {
    {0x3ff, GEN_MESSAGE_SERVER_FENCE, 0x1c000, 5, 0x2000,
     memory_fence_56, 2, refuse_oword_block_read_40,
     NULL},
    {0x1c00, GEN_MESSAGE_SERVER_FENCE, 0x1c000, 5, 0x2000,
     memory_fence_57, 1, refuse_memory_fence_58,
     NULL},
    {0},
};

static const GenMessageForm typed_read_61[] = {
    {0xf00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2f00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xe00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xd00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2d00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xb00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2b00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x700, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2700, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xc00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xa00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x900, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2900, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x600, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2600, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x500, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2500, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x300, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2300, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x800, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2800, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x400, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2400, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x200, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2200, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x100, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2100, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const GenMessageForm typed_read_62[] = {
    {0x1f00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2f00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1e00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1d00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2d00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1b00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2b00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1700, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2700, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1c00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1a00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1900, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2900, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1600, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2600, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1500, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2500, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1300, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2300, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1800, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2800, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1400, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2400, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1200, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2200, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1100, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2100, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const char *refuse_typed_read_63(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 1);
        uint32_t term2 = term_and_u32(term_lshr_u32(descriptor, 13), 1);
        bool term3 = term_eq_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term_eq_u32(term2, 0)));
        if (!(term_not_bool(term3)))
            return "has a slot group other than SIMD8's, which is not simulated";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    return NULL;
}

static const char *refuse_typed_read_64(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 1);
        uint32_t term2 = term_and_u32(term_lshr_u32(descriptor, 13), 1);
        bool term3 = term_eq_bool(term_not_bool(term_eq_u32(term1, 0)), term_not_bool(term_eq_u32(term2, 0)));
        if (!(term_not_bool(term3)))
            return "has a slot group other than SIMD8's, which is not simulated";
    }
    return NULL;
}

static const GenMessageShape typed_read_65[] = {
    {0x3, GEN_MESSAGE_SERVER_TYPED, 0x14000, 5, 0x2f00,
     typed_read_61, 32, refuse_oword_block_read_40,
     NULL},
    {0x1c, GEN_MESSAGE_SERVER_TYPED, 0x14000, 12, 0x3f00,
     typed_read_62, 32, refuse_typed_read_63,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_TYPED, 0x14000, 12, 0x3f00,
     typed_read_62, 32, refuse_typed_read_64,
     NULL},
    {0},
};

static const GenMessageForm typed_write_66[] = {
    {0, 0, 8, 1, 0, 4, 4, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x100, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x200, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x300, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x400, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x500, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x600, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x700, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x800, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x900, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xa00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xb00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xc00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xd00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xe00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xf00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 8, 0, 1, 4, 4, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2100, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2200, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2300, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2400, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2500, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2600, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2700, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2800, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2900, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2b00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2d00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2f00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
};

static const GenMessageForm typed_write_67[] = {
    {0x1000, 0, 8, 1, 0, 4, 4, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1100, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1200, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1300, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1400, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1500, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1600, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1700, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1800, 0, 8, 1, 0, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1900, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1a00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1b00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1c00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1d00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1e00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1f00, 0, 8, 1, 0, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 8, 0, 1, 4, 4, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2100, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2200, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2300, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2400, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2500, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2600, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2700, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2800, 0, 8, 0, 1, 4, 4, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2900, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2b00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2d00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2f00, 0, 8, 0, 1, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
};

static const GenMessageShape typed_write_68[] = {
    {0x3, GEN_MESSAGE_SERVER_TYPED, 0x34000, 5, 0x2f00,
     typed_write_66, 32, refuse_oword_block_read_40,
     NULL},
    {0x1c, GEN_MESSAGE_SERVER_TYPED, 0x34000, 12, 0x3f00,
     typed_write_67, 32, refuse_typed_read_63,
     NULL},
    {0x1fe0, GEN_MESSAGE_SERVER_TYPED, 0x34000, 12, 0x3f00,
     typed_write_67, 32, refuse_typed_read_64,
     NULL},
    {0},
};

static const GenMessageForm typed_atomic_69[] = {
    {0x100, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_ud_10},
    {0x200, 1, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_ud_11},
    {0x300, 2, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_ud_12},
    {0x400, 3, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_ud_13},
    {0x500, 4, 8, 1, 0, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_ud_14},
    {0x600, 5, 8, 1, 0, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x700, 6, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_add_ud_16},
    {0x800, 7, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_ud_17},
    {0x900, 8, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_ud_18},
    {0xa00, 9, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_ud_19},
    {0xb00, 10, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_ud_20},
    {0xc00, 11, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_ud_21},
    {0xd00, 12, 8, 1, 0, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_ud_22},
    {0xe00, 13, 8, 1, 0, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_ud_23},
    {0xf00, 14, 8, 1, 0, 4, 4, 1, 4, 4, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x1100, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_ud_10},
    {0x1200, 1, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_ud_11},
    {0x1300, 2, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_ud_12},
    {0x1400, 3, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_ud_13},
    {0x1500, 4, 8, 0, 1, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_ud_14},
    {0x1600, 5, 8, 0, 1, 4, 4, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x1700, 6, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_add_ud_16},
    {0x1800, 7, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_ud_17},
    {0x1900, 8, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_ud_18},
    {0x1a00, 9, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_ud_19},
    {0x1b00, 10, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_ud_20},
    {0x1c00, 11, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_ud_21},
    {0x1d00, 12, 8, 0, 1, 4, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_ud_22},
    {0x1e00, 13, 8, 0, 1, 4, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_ud_23},
    {0x1f00, 14, 8, 0, 1, 4, 4, 1, 4, 4, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x2100, 0, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_ud_10},
    {0x2200, 1, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_ud_11},
    {0x2300, 2, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_ud_12},
    {0x2400, 3, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_ud_13},
    {0x2500, 4, 8, 1, 0, 4, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_ud_14},
    {0x2600, 5, 8, 1, 0, 4, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x2700, 6, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_add_ud_16},
    {0x2800, 7, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_ud_17},
    {0x2900, 8, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_ud_18},
    {0x2a00, 9, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_ud_19},
    {0x2b00, 10, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_ud_20},
    {0x2c00, 11, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_ud_21},
    {0x2d00, 12, 8, 1, 0, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_ud_22},
    {0x2e00, 13, 8, 1, 0, 4, 4, 1, 4, 4, 2, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_ud_23},
    {0x2f00, 14, 8, 1, 0, 4, 4, 1, 4, 4, 0, 1, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x3100, 0, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_ud_10},
    {0x3200, 1, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_ud_11},
    {0x3300, 2, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_ud_12},
    {0x3400, 3, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_ud_13},
    {0x3500, 4, 8, 0, 1, 4, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_ud_14},
    {0x3600, 5, 8, 0, 1, 4, 4, 1, 4, 4, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x3700, 6, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_add_ud_16},
    {0x3800, 7, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_ud_17},
    {0x3900, 8, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_ud_18},
    {0x3a00, 9, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_ud_19},
    {0x3b00, 10, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_ud_20},
    {0x3c00, 11, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_ud_21},
    {0x3d00, 12, 8, 0, 1, 4, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_ud_22},
    {0x3e00, 13, 8, 0, 1, 4, 4, 1, 4, 4, 2, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_ud_23},
    {0x3f00, 14, 8, 0, 1, 4, 4, 1, 4, 4, 0, 1, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_ud_15},
};

static const GenMessageShape typed_atomic_70[] = {
    {0x3, GEN_MESSAGE_SERVER_TYPED, 0x18000, 5, 0x3f00,
     typed_atomic_69, 60, refuse_oword_block_read_40,
     "has an operation that is reserved or not simulated"},
    {0x1c, GEN_MESSAGE_SERVER_TYPED, 0x18000, 12, 0x3f00,
     typed_atomic_69, 60, refuse_oword_block_read_40,
     "has an operation that is reserved or not simulated"},
    {0x1fe0, GEN_MESSAGE_SERVER_TYPED, 0x18000, 12, 0x3f00,
     typed_atomic_69, 60, refuse_untyped_atomic_27,
     "has an operation that is reserved or not simulated"},
    {0},
};

static const GenMessageForm media_block_read_71[] = {
    {0, 0, 0, 1, 1, 2, 4, 1, 1, 256, 0, 1, 0, 0, 0, 0, 0, 0, 0, 32, NULL},
};

static const char *refuse_media_block_read_72(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 7);
        if (!(term_eq_u32(term1, 0)))
            return "skips lines, which is not simulated";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    return NULL;
}

static const GenMessageShape media_block_read_73[] = {
    {0x3, GEN_MESSAGE_SERVER_MEDIA, 0x10000, 5, 0x700,
     media_block_read_71, 1, refuse_media_block_read_72,
     NULL},
    {0x1ffc, GEN_MESSAGE_SERVER_MEDIA, 0x10000, 12, 0x700,
     media_block_read_71, 1, refuse_media_block_read_72,
     NULL},
    {0},
};

static const GenMessageForm media_block_write_74[] = {
    {0, 0, 0, 1, 1, 2, 4, 1, 4, 256, 1, 0, 0, 1, 0, 0, 0, 0, 0, 32, NULL},
};

static const GenMessageShape media_block_write_75[] = {
    {0x3, GEN_MESSAGE_SERVER_MEDIA, 0x28000, 5, 0x700,
     media_block_write_74, 1, refuse_media_block_read_72,
     NULL},
    {0x1ffc, GEN_MESSAGE_SERVER_MEDIA, 0x28000, 12, 0x700,
     media_block_write_74, 1, refuse_media_block_read_72,
     NULL},
    {0},
};

static const GenMessageForm sampler_message_76[] = {
    {0x7f000, 6, 0, 1, 1, 5, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x20000, 0, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x22000, 1, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x27000, 2, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a000, 3, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x40000, 0, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x42000, 1, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x47000, 2, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x4a000, 3, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const char *refuse_sampler_message_77(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 31);
        uint32_t term2 = term_and_u32(term_lshr_u32(descriptor, 17), 3);
        bool term3 = term_or_bool(term_eq_u32(term2, 1), term_eq_u32(term2, 2));
        if (!(term_or_bool(term_eq_u32(term1, 31), term3)))
            return "is not 32-bit SIMD8 or SIMD16, which alone are simulated";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 31);
        bool term2 = term_not_bool(term_eq_u32(term1, 31));
        uint32_t term3 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term4 = term_and_u32(term_lshr_u32(descriptor, 17), 3);
        bool term5 = term_and_bool(term_not_bool(term_eq_u32(term3, 0)), term_eq_u32(term4, 3));
        if (!(term_or_bool(term2, term5)))
            return "flushes, and so needs a header and the mode SIMD32";
    }
    return NULL;
}

static const GenMessageForm sampler_message_78[] = {
    {0x7f000, 6, 0, 1, 1, 5, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x4007f000, 6, 0, 1, 1, 5, 4, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x20000, 0, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x22000, 1, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x27000, 2, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a000, 3, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x40000, 0, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x42000, 1, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x47000, 2, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x4a000, 3, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const char *refuse_sampler_message_79(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 31);
        uint32_t term2 = term_and_u32(term_lshr_u32(descriptor, 30), 1);
        uint32_t term3 = term_and_u32(term_lshr_u32(descriptor, 17), 3);
        bool term4 = term_or_bool(term_eq_u32(term3, 1), term_eq_u32(term3, 2));
        bool term5 = term_and_bool(term_eq_u32(term2, 0), term4);
        if (!(term_or_bool(term_eq_u32(term1, 31), term5)))
            return "is not 32-bit SIMD8 or SIMD16, which alone are simulated";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 31);
        bool term2 = term_not_bool(term_eq_u32(term1, 31));
        uint32_t term3 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        uint32_t term4 = term_and_u32(term_lshr_u32(descriptor, 17), 3);
        bool term5 = term_and_bool(term_not_bool(term_eq_u32(term3, 0)), term_eq_u32(term4, 3));
        if (!(term_or_bool(term2, term5)))
            return "flushes, and so needs a header and the mode SIMD32";
    }
    return NULL;
}

static const GenMessageForm sampler_message_80[] = {
    {0x7f000, 6, 0, 1, 1, 5, 4, 1, 4, 4, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x4007f000, 6, 0, 1, 1, 5, 4, 1, 4, 4, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x20000, 0, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x22000, 1, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x27000, 2, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a000, 3, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x38000, 4, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x3a000, 5, 8, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x40000, 0, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x42000, 1, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x47000, 2, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x4a000, 3, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x58000, 4, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x5a000, 5, 16, 1, 1, 5, 4, 1, 4, 4, 0, 15, 1, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const GenMessageShape sampler_message_81[] = {
    {0x7, GEN_MESSAGE_SERVER_SAMPLER, 0, 2, 0x7f000,
     sampler_message_76, 9, refuse_sampler_message_77,
     "has an operation that is reserved or not simulated"},
    {0x18, GEN_MESSAGE_SERVER_SAMPLER, 0, 2, 0x4007f000,
     sampler_message_78, 10, refuse_sampler_message_79,
     "has an operation that is reserved or not simulated"},
    {0x1fe0, GEN_MESSAGE_SERVER_SAMPLER, 0, 2, 0x4007f000,
     sampler_message_80, 14, refuse_sampler_message_79,
     "has an operation that is reserved or not simulated"},
    {0},
};

static const GenMessageForm barrier_82[] = {
    {0, 0, 0, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const GenMessageShape barrier_83[] = {
    {0x1fff, GEN_MESSAGE_SERVER_BARRIER, 0x4, 3, 0,
     barrier_82, 1, refuse_untyped_atomic_27,
     NULL},
    {0},
};

static const GenMessageShape end_of_thread_84[] = {
    {0x1fff, GEN_MESSAGE_SERVER_END_OF_THREAD, 0, 7, 0,
     barrier_82, 1, refuse_untyped_atomic_27,
     NULL},
    {0},
};

static const GenMessageForm a64_untyped_read_85[] = {
    {0x1e00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1d00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2d00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1b00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2b00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1700, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2700, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1c00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1a00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2a00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1900, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2900, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1600, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2600, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1500, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2500, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1300, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2300, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1800, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2800, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1400, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2400, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1200, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2200, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1100, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2100, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const char *refuse_a64_untyped_read_86(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_eq_u32(term1, 0)))
            return "takes no header";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        if (!(term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253))))
            return "must be stateless";
    }
    return NULL;
}

static const GenMessageShape a64_untyped_read_87[] = {
    {0x1ff8, GEN_MESSAGE_SERVER_SCATTER, 0x44000, 12, 0x3f00,
     a64_untyped_read_85, 30, refuse_a64_untyped_read_86,
     NULL},
    {0},
};

static const GenMessageForm a64_untyped_write_88[] = {
    {0x1000, 0, 16, 1, 1, 1, 8, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1800, 0, 16, 1, 1, 1, 8, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1c00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1e00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2000, 0, 8, 1, 1, 1, 8, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2800, 0, 8, 1, 1, 1, 8, 1, 4, 4, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2c00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x2e00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
};

static const char *refuse_a64_untyped_write_89(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 12), 3);
        if (!(term_or_bool(term_eq_u32(term1, 2), term_eq_u32(term1, 1))))
            return "must be SIMD8 or SIMD16";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        if (!(term_not_bool(term_eq_u32(term1, 15))))
            return "skips every channel";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 15);
        uint32_t term2 = term_and_u32(term_not_u32(term1), 15);
        uint32_t term3 = term_popcount_u32(term_add_u32(term2, 1));
        if (!(term_eq_u32(term3, 1)))
            return "must write the first channels, with no gap";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_eq_u32(term1, 0)))
            return "takes no header";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        if (!(term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253))))
            return "must be stateless";
    }
    return NULL;
}

static const GenMessageShape a64_untyped_write_90[] = {
    {0x1ff8, GEN_MESSAGE_SERVER_SCATTER, 0x64000, 12, 0x3f00,
     a64_untyped_write_88, 8, refuse_a64_untyped_write_89,
     NULL},
    {0},
};

static uint64_t store_bit_and_uq_91(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_and_u64(old_bits, first_bits);
}

static uint64_t store_bit_or_uq_92(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_or_u64(old_bits, first_bits);
}

static uint64_t store_bit_xor_uq_93(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_xor_u64(old_bits, first_bits);
}

static uint64_t store_mov_uq_94(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return first_bits;
}

static uint64_t store_inc_uq_95(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_add_u64(old_bits, 1);
}

static uint64_t store_dec_uq_96(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_sub_u64(old_bits, 1);
}

static uint64_t store_add_uq_97(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_add_u64(old_bits, first_bits);
}

static uint64_t store_sub_uq_98(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_sub_u64(old_bits, first_bits);
}

static uint64_t store_revsub_uq_99(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_sub_u64(first_bits, old_bits);
}

static uint64_t store_imax_uq_100(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_if_u64(term_slt_u64(old_bits, first_bits), first_bits, old_bits);
}

static uint64_t store_imin_uq_101(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_if_u64(term_slt_u64(old_bits, first_bits), old_bits, first_bits);
}

static uint64_t store_umax_uq_102(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_if_u64(term_ult_u64(old_bits, first_bits), first_bits, old_bits);
}

static uint64_t store_umin_uq_103(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_if_u64(term_ult_u64(old_bits, first_bits), old_bits, first_bits);
}

static uint64_t store_cmpwr_uq_104(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    return term_if_u64(term_eq_u64(old_bits, first_bits), second_bits, old_bits);
}

static const GenMessageForm a64_atomic_105[] = {
    {0x100, 0, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_ud_10},
    {0x200, 1, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_ud_11},
    {0x300, 2, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_ud_12},
    {0x400, 3, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_ud_13},
    {0x500, 4, 8, 1, 1, 1, 8, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_ud_14},
    {0x600, 5, 8, 1, 1, 1, 8, 1, 4, 4, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x700, 6, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_add_ud_16},
    {0x800, 7, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_ud_17},
    {0x900, 8, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_ud_18},
    {0xa00, 9, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_ud_19},
    {0xb00, 10, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_ud_20},
    {0xc00, 11, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_ud_21},
    {0xd00, 12, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_ud_22},
    {0xe00, 13, 8, 1, 1, 1, 8, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_ud_23},
    {0xf00, 14, 8, 1, 1, 1, 8, 1, 4, 4, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x1100, 0, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_uq_91},
    {0x1200, 1, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_uq_92},
    {0x1300, 2, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_uq_93},
    {0x1400, 3, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_uq_94},
    {0x1500, 4, 8, 1, 1, 1, 8, 1, 8, 8, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_uq_95},
    {0x1600, 5, 8, 1, 1, 1, 8, 1, 8, 8, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_uq_96},
    {0x1700, 6, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_add_uq_97},
    {0x1800, 7, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_uq_98},
    {0x1900, 8, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_uq_99},
    {0x1a00, 9, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_uq_100},
    {0x1b00, 10, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_uq_101},
    {0x1c00, 11, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_uq_102},
    {0x1d00, 12, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_uq_103},
    {0x1e00, 13, 8, 1, 1, 1, 8, 1, 8, 8, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_uq_104},
    {0x1f00, 14, 8, 1, 1, 1, 8, 1, 8, 8, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_uq_96},
    {0x2100, 0, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_ud_10},
    {0x2200, 1, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_ud_11},
    {0x2300, 2, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_ud_12},
    {0x2400, 3, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_ud_13},
    {0x2500, 4, 8, 1, 1, 1, 8, 1, 4, 4, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_ud_14},
    {0x2600, 5, 8, 1, 1, 1, 8, 1, 4, 4, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x2700, 6, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_add_ud_16},
    {0x2800, 7, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_ud_17},
    {0x2900, 8, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_ud_18},
    {0x2a00, 9, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_ud_19},
    {0x2b00, 10, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_ud_20},
    {0x2c00, 11, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_ud_21},
    {0x2d00, 12, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_ud_22},
    {0x2e00, 13, 8, 1, 1, 1, 8, 1, 4, 4, 2, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_ud_23},
    {0x2f00, 14, 8, 1, 1, 1, 8, 1, 4, 4, 0, 1, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_ud_15},
    {0x3100, 0, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_and_uq_91},
    {0x3200, 1, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_or_uq_92},
    {0x3300, 2, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_bit_xor_uq_93},
    {0x3400, 3, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_mov_uq_94},
    {0x3500, 4, 8, 1, 1, 1, 8, 1, 8, 8, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_inc_uq_95},
    {0x3600, 5, 8, 1, 1, 1, 8, 1, 8, 8, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_dec_uq_96},
    {0x3700, 6, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_add_uq_97},
    {0x3800, 7, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_sub_uq_98},
    {0x3900, 8, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_revsub_uq_99},
    {0x3a00, 9, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imax_uq_100},
    {0x3b00, 10, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_imin_uq_101},
    {0x3c00, 11, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umax_uq_102},
    {0x3d00, 12, 8, 1, 1, 1, 8, 1, 8, 8, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_umin_uq_103},
    {0x3e00, 13, 8, 1, 1, 1, 8, 1, 8, 8, 2, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_cmpwr_uq_104},
    {0x3f00, 14, 8, 1, 1, 1, 8, 1, 8, 8, 0, 1, 0, 1, 1, 0, 0, 0, 0, 0, store_dec_uq_96},
};

static const char *refuse_a64_atomic_106(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_eq_u32(term1, 0)))
            return "takes no header";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        if (!(term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253))))
            return "must be stateless";
    }
    return NULL;
}

static const GenMessageShape a64_atomic_107[] = {
    {0x1ff8, GEN_MESSAGE_SERVER_ATOMIC, 0x48000, 12, 0x3f00,
     a64_atomic_105, 60, refuse_a64_atomic_106,
     "has an operation that is reserved or not simulated"},
    {0},
};

static const GenMessageForm a64_scattered_read_108[] = {
    {0, 0, 8, 1, 1, 1, 8, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x400, 0, 8, 1, 1, 1, 8, 1, 1, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x800, 0, 8, 1, 1, 1, 8, 1, 1, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xc00, 0, 8, 1, 1, 1, 8, 1, 1, 8, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 16, 1, 1, 1, 8, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1400, 0, 16, 1, 1, 1, 8, 1, 1, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1800, 0, 16, 1, 1, 1, 8, 1, 1, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1c00, 0, 16, 1, 1, 1, 8, 1, 1, 8, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x100, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1100, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x200, 0, 8, 1, 1, 1, 8, 1, 8, 8, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1200, 0, 16, 1, 1, 1, 8, 1, 8, 8, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x500, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1500, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x600, 0, 8, 1, 1, 1, 8, 1, 8, 8, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1600, 0, 16, 1, 1, 1, 8, 1, 8, 8, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x900, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1900, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xa00, 0, 8, 1, 1, 1, 8, 1, 8, 8, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1a00, 0, 16, 1, 1, 1, 8, 1, 8, 8, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xd00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1d00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0xe00, 0, 8, 1, 1, 1, 8, 1, 8, 8, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
    {0x1e00, 0, 16, 1, 1, 1, 8, 1, 8, 8, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0, NULL},
};

static const char *refuse_a64_scattered_read_109(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 8), 3);
        if (!(term_not_bool(term_ult_u32(2, term1))))
            return "has a reserved size";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_eq_u32(term1, 0)))
            return "takes no header";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        if (!(term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253))))
            return "must be stateless";
    }
    return NULL;
}

static const GenMessageShape a64_scattered_read_110[] = {
    {0x1ff8, GEN_MESSAGE_SERVER_SCATTER, 0x40000, 12, 0x1f00,
     a64_scattered_read_108, 24, refuse_a64_scattered_read_109,
     NULL},
    {0},
};

static const GenMessageForm a64_scattered_write_111[] = {
    {0, 0, 8, 1, 1, 1, 8, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x400, 0, 8, 1, 1, 1, 8, 1, 1, 2, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x800, 0, 8, 1, 1, 1, 8, 1, 1, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xc00, 0, 8, 1, 1, 1, 8, 1, 1, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1000, 0, 16, 1, 1, 1, 8, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1400, 0, 16, 1, 1, 1, 8, 1, 1, 2, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1800, 0, 16, 1, 1, 1, 8, 1, 1, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1c00, 0, 16, 1, 1, 1, 8, 1, 1, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x100, 0, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x500, 0, 8, 1, 1, 1, 8, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x900, 0, 8, 1, 1, 1, 8, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xd00, 0, 8, 1, 1, 1, 8, 1, 4, 4, 8, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1100, 0, 16, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1500, 0, 16, 1, 1, 1, 8, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1900, 0, 16, 1, 1, 1, 8, 1, 4, 4, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1d00, 0, 16, 1, 1, 1, 8, 1, 4, 4, 8, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x200, 0, 8, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x600, 0, 8, 1, 1, 1, 8, 1, 8, 8, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xa00, 0, 8, 1, 1, 1, 8, 1, 8, 8, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0xe00, 0, 8, 1, 1, 1, 8, 1, 8, 8, 8, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1200, 0, 16, 1, 1, 1, 8, 1, 8, 8, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1600, 0, 16, 1, 1, 1, 8, 1, 8, 8, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1a00, 0, 16, 1, 1, 1, 8, 1, 8, 8, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
    {0x1e00, 0, 16, 1, 1, 1, 8, 1, 8, 8, 8, 0, 0, 1, 0, 0, 0, 0, 0, 0, NULL},
};

static const GenMessageShape a64_scattered_write_112[] = {
    {0x1ff8, GEN_MESSAGE_SERVER_SCATTER, 0x68000, 12, 0x1f00,
     a64_scattered_write_111, 24, refuse_a64_scattered_read_109,
     NULL},
    {0},
};

static const GenMessageForm a64_block_read_113[] = {
    {0x800, 0, 0, 1, 1, 1, 8, 1, 4, 16, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x900, 1, 0, 1, 1, 1, 8, 1, 4, 16, 0, 1, 0, 0, 0, 1, 0, 16, 0, 0, NULL},
    {0xa00, 2, 0, 1, 1, 1, 8, 1, 4, 32, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0xb00, 3, 0, 1, 1, 1, 8, 1, 4, 64, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0xc00, 4, 0, 1, 1, 1, 8, 1, 4, 128, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0, 0, 0, 1, 1, 1, 8, 1, 16, 16, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 1, 0, 1, 1, 1, 8, 1, 16, 16, 0, 1, 0, 0, 0, 1, 0, 16, 0, 0, NULL},
    {0x200, 2, 0, 1, 1, 1, 8, 1, 16, 32, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x300, 3, 0, 1, 1, 1, 8, 1, 16, 64, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
    {0x400, 4, 0, 1, 1, 1, 8, 1, 16, 128, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, NULL},
};

static const char *refuse_a64_block_read_114(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 11), 3);
        if (!(term_or_bool(term_eq_u32(term1, 0), term_eq_u32(term1, 1))))
            return "has a unit that is reserved or not simulated";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        if (!(term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253))))
            return "must be stateless";
    }
    return NULL;
}

static const GenMessageShape a64_block_read_115[] = {
    {0x1ff8, GEN_MESSAGE_SERVER_BLOCK, 0x50000, 12, 0x1f00,
     a64_block_read_113, 10, refuse_a64_block_read_114,
     "has a reserved size"},
    {0},
};

static const GenMessageForm a64_block_write_116[] = {
    {0, 0, 0, 1, 1, 1, 8, 1, 16, 16, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x100, 1, 0, 1, 1, 1, 8, 1, 16, 16, 1, 0, 0, 1, 0, 1, 0, 16, 0, 0, NULL},
    {0x200, 2, 0, 1, 1, 1, 8, 1, 16, 32, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x300, 3, 0, 1, 1, 1, 8, 1, 16, 64, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
    {0x400, 4, 0, 1, 1, 1, 8, 1, 16, 128, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, NULL},
};

static const char *refuse_a64_block_write_117(uint32_t descriptor) {
    (void)descriptor;
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 11), 3);
        if (!(term_eq_u32(term1, 0)))
            return "has a unit that is reserved or not simulated";
    }
    {
        uint32_t term1 = term_and_u32(term_lshr_u32(descriptor, 19), 1);
        if (!(term_not_bool(term_eq_u32(term1, 0))))
            return "needs a header";
    }
    {
        uint32_t term1 = term_and_u32(descriptor, 255);
        if (!(term_or_bool(term_eq_u32(term1, 255), term_eq_u32(term1, 253))))
            return "must be stateless";
    }
    return NULL;
}

static const GenMessageShape a64_block_write_118[] = {
    {0x1ff8, GEN_MESSAGE_SERVER_BLOCK, 0x54000, 12, 0x1f00,
     a64_block_write_116, 5, refuse_a64_block_write_117,
     "has a reserved size"},
    {0},
};

static uint64_t store_fmax_f_119(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    float term1 = term_from_bits_f32((uint32_t)old_bits);
    float term2 = term_from_bits_f32((uint32_t)first_bits);
    bool term3 = term_or_bool(term_isnan_f32(term1), term_flt_f32(term1, term2));
    uint32_t term4 = term_bits_f32(term_if_f32(term3, term2, term1));
    return (uint64_t)term4;
}

static uint64_t store_fmin_f_120(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    float term1 = term_from_bits_f32((uint32_t)old_bits);
    float term2 = term_from_bits_f32((uint32_t)first_bits);
    bool term3 = term_or_bool(term_isnan_f32(term1), term_flt_f32(term2, term1));
    uint32_t term4 = term_bits_f32(term_if_f32(term3, term2, term1));
    return (uint64_t)term4;
}

static uint64_t store_fcmpwr_f_121(uint64_t old_bits, uint64_t first_bits, uint64_t second_bits) {
    (void)old_bits, (void)first_bits, (void)second_bits;
    float term1 = term_from_bits_f32((uint32_t)old_bits);
    float term2 = term_from_bits_f32((uint32_t)first_bits);
    float term3 = term_from_bits_f32((uint32_t)second_bits);
    float term4 = term_if_f32(term_feq_f32(term1, term2), term3, term1);
    return (uint64_t)term_bits_f32(term4);
}

static const GenMessageForm untyped_float_atomic_122[] = {
    {0x100, 0, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_fmax_f_119},
    {0x200, 1, 16, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_fmin_f_120},
    {0x300, 2, 16, 1, 1, 1, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_fcmpwr_f_121},
    {0x1100, 0, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_fmax_f_119},
    {0x1200, 1, 8, 1, 1, 1, 4, 1, 4, 4, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_fmin_f_120},
    {0x1300, 2, 8, 1, 1, 1, 4, 1, 4, 4, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, store_fcmpwr_f_121},
    {0x2100, 0, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_fmax_f_119},
    {0x2200, 1, 16, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_fmin_f_120},
    {0x2300, 2, 16, 1, 1, 1, 4, 1, 4, 4, 2, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_fcmpwr_f_121},
    {0x3100, 0, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_fmax_f_119},
    {0x3200, 1, 8, 1, 1, 1, 4, 1, 4, 4, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_fmin_f_120},
    {0x3300, 2, 8, 1, 1, 1, 4, 1, 4, 4, 2, 1, 0, 1, 0, 0, 1, 0, 0, 0, store_fcmpwr_f_121},
};

static const GenMessageShape untyped_float_atomic_123[] = {
    {0x1fe0, GEN_MESSAGE_SERVER_ATOMIC, 0x6c000, 12, 0x3f00,
     untyped_float_atomic_122, 12, refuse_untyped_atomic_27,
     "has an operation that is reserved or not simulated"},
    {0},
};

static const GenMessageForm a64_float_atomic_124[] = {
    {0x100, 0, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_fmax_f_119},
    {0x200, 1, 8, 1, 1, 1, 8, 1, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_fmin_f_120},
    {0x300, 2, 8, 1, 1, 1, 8, 1, 4, 4, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, store_fcmpwr_f_121},
    {0x2100, 0, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_fmax_f_119},
    {0x2200, 1, 8, 1, 1, 1, 8, 1, 4, 4, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_fmin_f_120},
    {0x2300, 2, 8, 1, 1, 1, 8, 1, 4, 4, 2, 1, 0, 1, 0, 0, 0, 0, 0, 0, store_fcmpwr_f_121},
};

static const GenMessageShape a64_float_atomic_125[] = {
    {0x1fe0, GEN_MESSAGE_SERVER_ATOMIC, 0x74000, 12, 0x2f00,
     a64_float_atomic_124, 6, refuse_a64_atomic_106,
     "has an operation that is reserved or not simulated"},
    {0},
};

static const GenMessageShape *const shapes[GEN_MESSAGE_KIND_COUNT] = {
    [GEN_MESSAGE_KIND_UNTYPED_READ] = untyped_read_4,
    [GEN_MESSAGE_KIND_UNTYPED_WRITE] = untyped_write_9,
    [GEN_MESSAGE_KIND_UNTYPED_ATOMIC] = untyped_atomic_28,
    [GEN_MESSAGE_KIND_BYTE_SCATTERED_READ] = byte_scattered_read_32,
    [GEN_MESSAGE_KIND_BYTE_SCATTERED_WRITE] = byte_scattered_write_34,
    [GEN_MESSAGE_KIND_DWORD_SCATTERED_READ] = dword_scattered_read_36,
    [GEN_MESSAGE_KIND_DWORD_SCATTERED_WRITE] = dword_scattered_write_38,
    [GEN_MESSAGE_KIND_OWORD_BLOCK_READ] = oword_block_read_41,
    [GEN_MESSAGE_KIND_OWORD_BLOCK_WRITE] = oword_block_write_43,
    [GEN_MESSAGE_KIND_UNALIGNED_BLOCK_READ] = unaligned_block_read_45,
    [GEN_MESSAGE_KIND_CONSTANT_BLOCK_READ] = constant_block_read_46,
    [GEN_MESSAGE_KIND_CONSTANT_UNALIGNED_READ] = constant_unaligned_read_47,
    [GEN_MESSAGE_KIND_SCRATCH_READ] = scratch_read_52,
    [GEN_MESSAGE_KIND_SCRATCH_WRITE] = scratch_write_55,
    [GEN_MESSAGE_KIND_MEMORY_FENCE] = memory_fence_59,
    [GEN_MESSAGE_KIND_RENDER_CACHE_FENCE] = render_cache_fence_60,
    [GEN_MESSAGE_KIND_TYPED_READ] = typed_read_65,
    [GEN_MESSAGE_KIND_TYPED_WRITE] = typed_write_68,
    [GEN_MESSAGE_KIND_TYPED_ATOMIC] = typed_atomic_70,
    [GEN_MESSAGE_KIND_MEDIA_BLOCK_READ] = media_block_read_73,
    [GEN_MESSAGE_KIND_MEDIA_BLOCK_WRITE] = media_block_write_75,
    [GEN_MESSAGE_KIND_SAMPLER_MESSAGE] = sampler_message_81,
    [GEN_MESSAGE_KIND_BARRIER] = barrier_83,
    [GEN_MESSAGE_KIND_END_OF_THREAD] = end_of_thread_84,
    [GEN_MESSAGE_KIND_A64_UNTYPED_READ] = a64_untyped_read_87,
    [GEN_MESSAGE_KIND_A64_UNTYPED_WRITE] = a64_untyped_write_90,
    [GEN_MESSAGE_KIND_A64_ATOMIC] = a64_atomic_107,
    [GEN_MESSAGE_KIND_A64_SCATTERED_READ] = a64_scattered_read_110,
    [GEN_MESSAGE_KIND_A64_SCATTERED_WRITE] = a64_scattered_write_112,
    [GEN_MESSAGE_KIND_A64_BLOCK_READ] = a64_block_read_115,
    [GEN_MESSAGE_KIND_A64_BLOCK_WRITE] = a64_block_write_118,
    [GEN_MESSAGE_KIND_UNTYPED_FLOAT_ATOMIC] = untyped_float_atomic_123,
    [GEN_MESSAGE_KIND_A64_FLOAT_ATOMIC] = a64_float_atomic_125,
};

const GenMessageShape *gen_message_shape(const GenTarget *target, GenMessageKind kind) {
    for (const GenMessageShape *shape = shapes[kind]; shape && shape->targets; shape++)
        if (gen_target_in(target, shape->targets))
            return shape;
    return NULL;
}

const GenMessageForm *gen_message_form(const GenMessageShape *shape, uint32_t descriptor) {
    for (unsigned i = 0; i < shape->form_count; i++)
        if (shape->forms[i].bits == (descriptor & shape->mask))
            return &shape->forms[i];
    return NULL;
}
