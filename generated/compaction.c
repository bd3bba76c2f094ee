/* Between the full and the compact form of an instruction.
 * Written by `make regen` from rules/: do not edit. */
#include <string.h>

#include "generated/isa_terms.h"

static int64_t code_of_control_bits_ivb(int64_t value) {
    switch (value) {
    case 0x2: return 0;
    case 0x4000: return 1;
    case 0x4001: return 2;
    case 0x4002: return 3;
    case 0x4003: return 4;
    case 0x4004: return 5;
    case 0x4005: return 6;
    case 0x4007: return 7;
    case 0x4008: return 8;
    case 0x4009: return 9;
    case 0x400d: return 10;
    case 0x6000: return 11;
    case 0x6001: return 12;
    case 0x6002: return 13;
    case 0x6003: return 14;
    case 0x6004: return 15;
    case 0x6005: return 16;
    case 0x6007: return 17;
    case 0x6009: return 18;
    case 0x600d: return 19;
    case 0x6010: return 20;
    case 0x6100: return 21;
    case 0x8000: return 22;
    case 0x8002: return 23;
    case 0x8004: return 24;
    case 0x8100: return 25;
    case 0x16000: return 26;
    case 0x16010: return 27;
    case 0x18000: return 28;
    case 0x18100: return 29;
    case 0x28000: return 30;
    case 0x28100: return 31;
    default: return -1;
    }
}

static int64_t code_of_type_bits_ivb(int64_t value) {
    switch (value) {
    case 0x8001: return 0;
    case 0x8020: return 1;
    case 0x8021: return 2;
    case 0x8061: return 3;
    case 0x80bd: return 4;
    case 0x82fd: return 5;
    case 0x83a1: return 6;
    case 0x83a5: return 7;
    case 0x83bd: return 8;
    case 0x8421: return 9;
    case 0x8c20: return 10;
    case 0x8c21: return 11;
    case 0x94a5: return 12;
    case 0x9ca4: return 13;
    case 0x9ca5: return 14;
    case 0xf3bd: return 15;
    case 0xf79d: return 16;
    case 0xf7bc: return 17;
    case 0xf7bd: return 18;
    case 0xffbc: return 19;
    case 0x20c: return 20;
    case 0x803d: return 21;
    case 0x80a5: return 22;
    case 0x8420: return 23;
    case 0x94a4: return 24;
    case 0x9c84: return 25;
    case 0xa509: return 26;
    case 0xdfbd: return 27;
    case 0xffbd: return 28;
    case 0xbdac: return 29;
    case 0xa528: return 30;
    case 0xad28: return 31;
    default: return -1;
    }
}

static int64_t code_of_src0_bits_ivb(int64_t value) {
    switch (value) {
    case 0: return 0;
    case 0x2: return 1;
    case 0x10: return 2;
    case 0x12: return 3;
    case 0x18: return 4;
    case 0x20: return 5;
    case 0x28: return 6;
    case 0x48: return 7;
    case 0x50: return 8;
    case 0x70: return 9;
    case 0x78: return 10;
    case 0x300: return 11;
    case 0x302: return 12;
    case 0x308: return 13;
    case 0x310: return 14;
    case 0x312: return 15;
    case 0x320: return 16;
    case 0x328: return 17;
    case 0x338: return 18;
    case 0x340: return 19;
    case 0x342: return 20;
    case 0x348: return 21;
    case 0x350: return 22;
    case 0x360: return 23;
    case 0x368: return 24;
    case 0x370: return 25;
    case 0x371: return 26;
    case 0x378: return 27;
    case 0x468: return 28;
    case 0x469: return 29;
    case 0x46a: return 30;
    case 0x588: return 31;
    default: return -1;
    }
}

static int64_t code_of_first_offset_bits_ivb(int64_t value) {
    switch (value) {
    case 0: return 0;
    case 0x1: return 1;
    case 0x8: return 2;
    case 0xf: return 3;
    case 0x10: return 4;
    case 0x80: return 5;
    case 0x100: return 6;
    case 0x180: return 7;
    case 0x200: return 8;
    case 0x210: return 9;
    case 0x280: return 10;
    case 0x81: return 13;
    case 0x82: return 14;
    case 0x83: return 15;
    case 0x84: return 16;
    case 0x87: return 17;
    case 0x88: return 18;
    case 0x8e: return 19;
    case 0x8f: return 20;
    case 0x1e8: return 22;
    case 0x1c: return 31;
    default: return -1;
    }
}

static int64_t code_of_offset_bits_ivb(int64_t value) {
    switch (value) {
    case 0: return 0;
    case 0x1: return 1;
    case 0x8: return 2;
    case 0xf: return 3;
    case 0x10: return 4;
    case 0x80: return 5;
    case 0x100: return 6;
    case 0x180: return 7;
    case 0x200: return 8;
    case 0x210: return 9;
    case 0x280: return 10;
    case 0x1000: return 11;
    case 0x1001: return 12;
    case 0x1081: return 13;
    case 0x1082: return 14;
    case 0x1083: return 15;
    case 0x1084: return 16;
    case 0x1087: return 17;
    case 0x1088: return 18;
    case 0x108e: return 19;
    case 0x108f: return 20;
    case 0x1180: return 21;
    case 0x11e8: return 22;
    case 0x2000: return 23;
    case 0x2180: return 24;
    case 0x3000: return 25;
    case 0x3c87: return 26;
    case 0x4000: return 27;
    case 0x5000: return 28;
    case 0x6000: return 29;
    case 0x7000: return 30;
    case 0x701c: return 31;
    default: return -1;
    }
}

static int64_t code_of_src1_bits_ivb(int64_t value) {
    switch (value) {
    case 0: return 0;
    case 0x2: return 1;
    case 0x10: return 2;
    case 0x12: return 3;
    case 0x18: return 4;
    case 0x20: return 5;
    case 0x28: return 6;
    case 0x48: return 7;
    case 0x50: return 8;
    case 0x70: return 9;
    case 0x78: return 10;
    case 0x300: return 11;
    case 0x302: return 12;
    case 0x308: return 13;
    case 0x310: return 14;
    case 0x312: return 15;
    case 0x320: return 16;
    case 0x328: return 17;
    case 0x338: return 18;
    case 0x340: return 19;
    case 0x342: return 20;
    case 0x348: return 21;
    case 0x350: return 22;
    case 0x360: return 23;
    case 0x368: return 24;
    case 0x370: return 25;
    case 0x371: return 26;
    case 0x378: return 27;
    case 0x468: return 28;
    case 0x469: return 29;
    case 0x46a: return 30;
    case 0x588: return 31;
    default: return -1;
    }
}

static const char *compress_compact_basic_ivb(const uint32_t *native, uint32_t *compact) {
    if (!bits_put(compact, 7, 1, bits_get(native, 30, 1)))
        return "the field breakpoint cannot hold its value";
    if (!bits_put(compact, 23, 1, bits_get(native, 28, 1)))
        return "the field acc_write cannot hold its value";
    if (!bits_put(compact, 24, 4, bits_get(native, 24, 4)))
        return "the field condition cannot hold its value";
    if (!bits_put(compact, 8, 5, code_of_control_bits_ivb((bits_get(native, 89, 2) << 17 |
            bits_get(native, 31, 1) << 16 | bits_get(native, 8, 16)))))
        return "the field control cannot hold its value";
    if (!bits_put(compact, 13, 5, code_of_type_bits_ivb((bits_get(native, 61, 3) << 15 |
            bits_get(native, 32, 15)))))
        return "the field types cannot hold its value";
    if (!bits_put(compact, 40, 8, bits_get(native, 53, 8)))
        return "the field dst_reg cannot hold its value";
    if (!bits_put(compact, 48, 8, bits_get(native, 69, 8)))
        return "the field src0_reg cannot hold its value";
    {
        uint64_t whole = code_of_src0_bits_ivb(bits_get(native, 77, 12));
        if (whole >> 5)
            return "the field src0 cannot hold its value";
        bits_put(compact, 30, 2, whole >> 0);
        bits_put(compact, 32, 3, whole >> 2);
    }
    if (bits_get(native, 37, 2) == 3 || bits_get(native, 42, 2) == 3) {
        if (!bits_put(compact, 18, 5, code_of_first_offset_bits_ivb((bits_get(native, 64, 5) << 5 |
                bits_get(native, 48, 5)))))
            return "the field offsets cannot hold its value";
        {
            uint64_t whole = bits_wrap(bits_extend(bits_get(native, 96, 32), 32), 13);
            if (whole >> 13)
                return "the field imm cannot hold its value";
            bits_put(compact, 35, 5, whole >> 8);
            bits_put(compact, 56, 8, whole >> 0);
        }
    } else {
        if (!bits_put(compact, 18, 5, code_of_offset_bits_ivb((bits_get(native, 96, 5) << 10 |
                bits_get(native, 64, 5) << 5 | bits_get(native, 48, 5)))))
            return "the field offsets cannot hold its value";
        if (!bits_put(compact, 35, 5, code_of_src1_bits_ivb(bits_get(native, 109, 12))))
            return "the field src1 cannot hold its value";
        if (!bits_put(compact, 56, 8, bits_get(native, 101, 8)))
            return "the field src1_reg cannot hold its value";
    }
    return NULL;
}

static const char *compress_all_ivb(const uint32_t *native, uint32_t *compact) {
    const char *fault;
    if (!bits_put(compact, 0, 7, bits_get(native, 0, 7)))
        return "the field opcode cannot hold its value";
    bits_put(compact, 29, 1, true);
    if ((fault = compress_compact_basic_ivb(native, compact)))
        return fault;
    return NULL;
}

static int64_t code_of_t_control_bits_bdw(int64_t value) {
    switch (value) {
    case 0x806001: return 0;
    case 0x6001: return 1;
    case 0x8001: return 2;
    case 0x8021: return 3;
    default: return -1;
    }
}

static int64_t code_of_t_source_bits_bdw(int64_t value) {
    switch (value) {
    case 0x7272720f000: return 0;
    case 0x7272720f002: return 1;
    case 0x7272720f008: return 2;
    case 0x7272720f020: return 3;
    default: return -1;
    }
}

static const char *compress_compact_ternary_bdw(const uint32_t *native, uint32_t *compact) {
    if (!bits_put(compact, 30, 1, bits_get(native, 30, 1)))
        return "the field t_breakpoint cannot hold its value";
    if (!bits_put(compact, 31, 1, bits_get(native, 31, 1)))
        return "the field t_saturate cannot hold its value";
    if (!bits_put(compact, 8, 2, code_of_t_control_bits_bdw((bits_get(native, 32, 3) << 21 |
            bits_get(native, 8, 21)))))
        return "the field t_control cannot hold its value";
    if (!bits_put(compact, 10, 2, code_of_t_source_bits_bdw((bits_get(native, 107, 8) << 35 |
            bits_get(native, 86, 8) << 27 | bits_get(native, 65, 8) << 19 |
            bits_get(native, 37, 19)))))
        return "the field t_sources cannot hold its value";
    if (!bits_put(compact, 12, 7, bits_get(native, 56, 8)))
        return "the field t_dst_reg cannot hold its value";
    if (!bits_put(compact, 43, 7, bits_get(native, 76, 8)))
        return "the field t0_reg cannot hold its value";
    if (!bits_put(compact, 34, 3, bits_get(native, 73, 3)))
        return "the field t0_dword cannot hold its value";
    if (!bits_put(compact, 50, 7, bits_get(native, 97, 8)))
        return "the field t1_reg cannot hold its value";
    if (!bits_put(compact, 37, 3, (bits_get(native, 94, 2) | bits_get(native, 96, 1) << 2)))
        return "the field t1_dword cannot hold its value";
    if (!bits_put(compact, 57, 7, bits_get(native, 118, 8)))
        return "the field t2_reg cannot hold its value";
    if (!bits_put(compact, 40, 3, bits_get(native, 115, 3)))
        return "the field t2_dword cannot hold its value";
    if (!bits_put(compact, 28, 1, bits_get(native, 64, 1)))
        return "the field t0_replicate cannot hold its value";
    if (!bits_put(compact, 32, 1, bits_get(native, 85, 1)))
        return "the field t1_replicate cannot hold its value";
    if (!bits_put(compact, 33, 1, bits_get(native, 106, 1)))
        return "the field t2_replicate cannot hold its value";
    return NULL;
}

static int64_t code_of_type_bits_bdw(int64_t value) {
    switch (value) {
    case 0x40001: return 0;
    case 0x40040: return 1;
    case 0x40041: return 2;
    case 0x400c1: return 3;
    case 0x4015d: return 4;
    case 0x405dd: return 5;
    case 0x40741: return 6;
    case 0x40745: return 7;
    case 0x4075d: return 8;
    case 0x41041: return 9;
    case 0x43040: return 10;
    case 0x43041: return 11;
    case 0x45145: return 12;
    case 0x47144: return 13;
    case 0x47145: return 14;
    case 0x5c75d: return 15;
    case 0x5d71d: return 16;
    case 0x5d75c: return 17;
    case 0x5d75d: return 18;
    case 0x5f75c: return 19;
    case 0x40c: return 20;
    case 0x4005d: return 21;
    case 0x40145: return 22;
    case 0x41040: return 23;
    case 0x45144: return 24;
    case 0x47104: return 25;
    case 0x49209: return 26;
    case 0x5775d: return 27;
    case 0x5f75d: return 28;
    case 0x4f34c: return 29;
    case 0x49248: return 30;
    case 0x4b248: return 31;
    default: return -1;
    }
}

static const char *compress_compact_basic_bdw(const uint32_t *native, uint32_t *compact) {
    if (!bits_put(compact, 7, 1, bits_get(native, 30, 1)))
        return "the field breakpoint cannot hold its value";
    if (!bits_put(compact, 23, 1, bits_get(native, 28, 1)))
        return "the field acc_write cannot hold its value";
    if (!bits_put(compact, 24, 4, bits_get(native, 24, 4)))
        return "the field condition cannot hold its value";
    if (!bits_put(compact, 8, 5, code_of_control_bits_ivb((bits_get(native, 31, 1) << 16 |
            bits_get(native, 32, 2) << 17 | bits_get(native, 12, 12) << 4 |
            bits_get(native, 9, 2) << 2 | bits_get(native, 34, 1) << 1 | bits_get(native, 8, 1)))))
        return "the field control cannot hold its value";
    if (!bits_put(compact, 13, 5, code_of_type_bits_bdw((bits_get(native, 61, 3) << 18 |
            bits_get(native, 89, 6) << 12 | bits_get(native, 35, 12)))))
        return "the field types cannot hold its value";
    if (!bits_put(compact, 40, 8, bits_get(native, 53, 8)))
        return "the field dst_reg cannot hold its value";
    if (!bits_put(compact, 48, 8, bits_get(native, 69, 8)))
        return "the field src0_reg cannot hold its value";
    {
        uint64_t whole = code_of_src0_bits_ivb(bits_get(native, 77, 12));
        if (whole >> 5)
            return "the field src0 cannot hold its value";
        bits_put(compact, 30, 2, whole >> 0);
        bits_put(compact, 32, 3, whole >> 2);
    }
    if (bits_get(native, 41, 2) == 3 || bits_get(native, 89, 2) == 3) {
        if (!bits_put(compact, 18, 5, code_of_first_offset_bits_ivb((bits_get(native, 64, 5) << 5 |
                bits_get(native, 48, 5)))))
            return "the field offsets cannot hold its value";
        {
            uint64_t whole = bits_wrap(bits_extend(bits_get(native, 96, 32), 32), 13);
            if (whole >> 13)
                return "the field imm cannot hold its value";
            bits_put(compact, 35, 5, whole >> 8);
            bits_put(compact, 56, 8, whole >> 0);
        }
    } else {
        if (!bits_put(compact, 18, 5, code_of_offset_bits_ivb((bits_get(native, 96, 5) << 10 |
                bits_get(native, 64, 5) << 5 | bits_get(native, 48, 5)))))
            return "the field offsets cannot hold its value";
        if (!bits_put(compact, 35, 5, code_of_src1_bits_ivb(bits_get(native, 109, 12))))
            return "the field src1 cannot hold its value";
        if (!bits_put(compact, 56, 8, bits_get(native, 101, 8)))
            return "the field src1_reg cannot hold its value";
    }
    return NULL;
}

static const char *compress_all_bdw(const GenTarget *target, const uint32_t *native,
        uint32_t *compact) {
    const char *fault;
    if (!bits_put(compact, 0, 7, bits_get(native, 0, 7)))
        return "the field opcode cannot hold its value";
    bits_put(compact, 29, 1, true);
    if (gen_target_in(target, 0x1ff8 /* from bdw */) &&
            !gen_target_in(target, 0x1c00 /* from icl */) &&
            gen_opcode_info[gen_opcode_by_code(target,
            bits_get(native, 0, 7))].form == GEN_FORM_TERNARY) {
        if ((fault = compress_compact_ternary_bdw(native, compact)))
            return fault;
    } else {
        if ((fault = compress_compact_basic_bdw(native, compact)))
            return fault;
    }
    return NULL;
}

static int64_t code_of_type_bits_icl(int64_t value) {
    switch (value) {
    case 0x40001: return 0;
    case 0x40040: return 1;
    case 0x40041: return 2;
    case 0x400c1: return 3;
    case 0x40165: return 4;
    case 0x40be5: return 5;
    case 0x40941: return 6;
    case 0x40945: return 7;
    case 0x40965: return 8;
    case 0x41041: return 9;
    case 0x43040: return 10;
    case 0x43041: return 11;
    case 0x45145: return 12;
    case 0x47144: return 13;
    case 0x47145: return 14;
    case 0x64965: return 15;
    case 0x65925: return 16;
    case 0x65964: return 17;
    case 0x65965: return 18;
    case 0x67964: return 19;
    case 0x40c: return 20;
    case 0x40065: return 21;
    case 0x40145: return 22;
    case 0x41040: return 23;
    case 0x45144: return 24;
    case 0x47104: return 25;
    case 0x49209: return 26;
    case 0x6f965: return 27;
    case 0x67965: return 28;
    case 0x4f34c: return 29;
    case 0x49248: return 30;
    case 0x4b248: return 31;
    default: return -1;
    }
}

static const char *compress_compact_basic_icl(const uint32_t *native, uint32_t *compact) {
    if (!bits_put(compact, 7, 1, bits_get(native, 30, 1)))
        return "the field breakpoint cannot hold its value";
    if (!bits_put(compact, 23, 1, bits_get(native, 28, 1)))
        return "the field acc_write cannot hold its value";
    if (!bits_put(compact, 24, 4, bits_get(native, 24, 4)))
        return "the field condition cannot hold its value";
    if (!bits_put(compact, 8, 5, code_of_control_bits_ivb((bits_get(native, 31, 1) << 16 |
            bits_get(native, 32, 2) << 17 | bits_get(native, 12, 12) << 4 |
            bits_get(native, 9, 2) << 2 | bits_get(native, 34, 1) << 1 | bits_get(native, 8, 1)))))
        return "the field control cannot hold its value";
    if (!bits_put(compact, 13, 5, code_of_type_bits_icl((bits_get(native, 61, 3) << 18 |
            bits_get(native, 89, 6) << 12 | bits_get(native, 35, 12)))))
        return "the field types cannot hold its value";
    if (!bits_put(compact, 40, 8, bits_get(native, 53, 8)))
        return "the field dst_reg cannot hold its value";
    if (!bits_put(compact, 48, 8, bits_get(native, 69, 8)))
        return "the field src0_reg cannot hold its value";
    {
        uint64_t whole = code_of_src0_bits_ivb(bits_get(native, 77, 12));
        if (whole >> 5)
            return "the field src0 cannot hold its value";
        bits_put(compact, 30, 2, whole >> 0);
        bits_put(compact, 32, 3, whole >> 2);
    }
    if (bits_get(native, 41, 2) == 3 || bits_get(native, 89, 2) == 3) {
        if (!bits_put(compact, 18, 5, code_of_first_offset_bits_ivb((bits_get(native, 64, 5) << 5 |
                bits_get(native, 48, 5)))))
            return "the field offsets cannot hold its value";
        {
            uint64_t whole = bits_wrap(bits_extend(bits_get(native, 96, 32), 32), 13);
            if (whole >> 13)
                return "the field imm cannot hold its value";
            bits_put(compact, 35, 5, whole >> 8);
            bits_put(compact, 56, 8, whole >> 0);
        }
    } else {
        if (!bits_put(compact, 18, 5, code_of_offset_bits_ivb((bits_get(native, 96, 5) << 10 |
                bits_get(native, 64, 5) << 5 | bits_get(native, 48, 5)))))
            return "the field offsets cannot hold its value";
        if (!bits_put(compact, 35, 5, code_of_src1_bits_ivb(bits_get(native, 109, 12))))
            return "the field src1 cannot hold its value";
        if (!bits_put(compact, 56, 8, bits_get(native, 101, 8)))
            return "the field src1_reg cannot hold its value";
    }
    return NULL;
}

static const char *compress_all_icl(const uint32_t *native, uint32_t *compact) {
    const char *fault;
    if (!bits_put(compact, 0, 7, bits_get(native, 0, 7)))
        return "the field opcode cannot hold its value";
    bits_put(compact, 29, 1, true);
    if ((fault = compress_compact_basic_icl(native, compact)))
        return fault;
    return NULL;
}

const char *gen_compress(const GenTarget *target, const uint32_t *native, uint32_t *compact) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return compress_all_ivb(native, compact);
    }
    if (gen_target_in(target, 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        return compress_all_bdw(target, native, compact);
    }
    return compress_all_icl(native, compact);
}

static int64_t value_in_control_bits_ivb(int64_t code) {
    switch (code) {
    case 0: return 2;
    case 1: return 0x4000;
    case 2: return 0x4001;
    case 3: return 0x4002;
    case 4: return 0x4003;
    case 5: return 0x4004;
    case 6: return 0x4005;
    case 7: return 0x4007;
    case 8: return 0x4008;
    case 9: return 0x4009;
    case 10: return 0x400d;
    case 11: return 0x6000;
    case 12: return 0x6001;
    case 13: return 0x6002;
    case 14: return 0x6003;
    case 15: return 0x6004;
    case 16: return 0x6005;
    case 17: return 0x6007;
    case 18: return 0x6009;
    case 19: return 0x600d;
    case 20: return 0x6010;
    case 21: return 0x6100;
    case 22: return 0x8000;
    case 23: return 0x8002;
    case 24: return 0x8004;
    case 25: return 0x8100;
    case 26: return 0x16000;
    case 27: return 0x16010;
    case 28: return 0x18000;
    case 29: return 0x18100;
    case 30: return 0x28000;
    case 31: return 0x28100;
    default: return -1;
    }
}

static int64_t value_in_type_bits_ivb(int64_t code) {
    switch (code) {
    case 0: return 0x8001;
    case 1: return 0x8020;
    case 2: return 0x8021;
    case 3: return 0x8061;
    case 4: return 0x80bd;
    case 5: return 0x82fd;
    case 6: return 0x83a1;
    case 7: return 0x83a5;
    case 8: return 0x83bd;
    case 9: return 0x8421;
    case 10: return 0x8c20;
    case 11: return 0x8c21;
    case 12: return 0x94a5;
    case 13: return 0x9ca4;
    case 14: return 0x9ca5;
    case 15: return 0xf3bd;
    case 16: return 0xf79d;
    case 17: return 0xf7bc;
    case 18: return 0xf7bd;
    case 19: return 0xffbc;
    case 20: return 0x20c;
    case 21: return 0x803d;
    case 22: return 0x80a5;
    case 23: return 0x8420;
    case 24: return 0x94a4;
    case 25: return 0x9c84;
    case 26: return 0xa509;
    case 27: return 0xdfbd;
    case 28: return 0xffbd;
    case 29: return 0xbdac;
    case 30: return 0xa528;
    case 31: return 0xad28;
    default: return -1;
    }
}

static int64_t value_in_source_bits_ivb(int64_t code) {
    switch (code) {
    case 0: return 0;
    case 1: return 2;
    case 2: return 16;
    case 3: return 18;
    case 4: return 24;
    case 5: return 32;
    case 6: return 40;
    case 7: return 72;
    case 8: return 80;
    case 9: return 112;
    case 10: return 120;
    case 11: return 0x300;
    case 12: return 0x302;
    case 13: return 0x308;
    case 14: return 0x310;
    case 15: return 0x312;
    case 16: return 0x320;
    case 17: return 0x328;
    case 18: return 0x338;
    case 19: return 0x340;
    case 20: return 0x342;
    case 21: return 0x348;
    case 22: return 0x350;
    case 23: return 0x360;
    case 24: return 0x368;
    case 25: return 0x370;
    case 26: return 0x371;
    case 27: return 0x378;
    case 28: return 0x468;
    case 29: return 0x469;
    case 30: return 0x46a;
    case 31: return 0x588;
    default: return -1;
    }
}

static int64_t value_in_offset_bits_ivb(int64_t code) {
    switch (code) {
    case 0: return 0;
    case 1: return 1;
    case 2: return 8;
    case 3: return 15;
    case 4: return 16;
    case 5: return 128;
    case 6: return 0x100;
    case 7: return 0x180;
    case 8: return 0x200;
    case 9: return 0x210;
    case 10: return 0x280;
    case 11: return 0x1000;
    case 12: return 0x1001;
    case 13: return 0x1081;
    case 14: return 0x1082;
    case 15: return 0x1083;
    case 16: return 0x1084;
    case 17: return 0x1087;
    case 18: return 0x1088;
    case 19: return 0x108e;
    case 20: return 0x108f;
    case 21: return 0x1180;
    case 22: return 0x11e8;
    case 23: return 0x2000;
    case 24: return 0x2180;
    case 25: return 0x3000;
    case 26: return 0x3c87;
    case 27: return 0x4000;
    case 28: return 0x5000;
    case 29: return 0x6000;
    case 30: return 0x7000;
    case 31: return 0x701c;
    default: return -1;
    }
}

static const char *expand_compact_basic_ivb(uint32_t *native, const uint32_t *compact) {
    int64_t decoded;
    bits_put(native, 30, 1, bits_get(compact, 7, 1));
    bits_put(native, 28, 1, bits_get(compact, 23, 1));
    bits_put(native, 24, 4, bits_get(compact, 24, 4));
    if ((decoded = value_in_control_bits_ivb(bits_get(compact, 8, 5))) < 0)
        return "the field control holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 89, 2, whole >> 17);
        bits_put(native, 31, 1, whole >> 16);
        bits_put(native, 8, 16, whole >> 0);
    }
    if ((decoded = value_in_type_bits_ivb(bits_get(compact, 13, 5))) < 0)
        return "the field types holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 61, 3, whole >> 15);
        bits_put(native, 32, 15, whole >> 0);
    }
    bits_put(native, 53, 8, bits_get(compact, 40, 8));
    bits_put(native, 69, 8, bits_get(compact, 48, 8));
    if ((decoded = value_in_source_bits_ivb((bits_get(compact, 30, 2) |
            bits_get(compact, 32, 3) << 2))) < 0)
        return "the field src0 holds a reserved code";
    bits_put(native, 77, 12, decoded);
    if (bits_get(native, 37, 2) == 3 || bits_get(native, 42, 2) == 3) {
        if ((decoded = value_in_offset_bits_ivb(bits_get(compact, 18, 5))) < 0)
            return "the field offsets holds a reserved code";
        {
            uint64_t whole = decoded;
            bits_put(native, 64, 5, whole >> 5);
            bits_put(native, 48, 5, whole >> 0);
        }
        bits_put(native, 96, 32, bits_wrap(bits_extend(bits_get(compact, 35, 5) << 8 |
                bits_get(compact, 56, 8), 13), 32));
    } else {
        if ((decoded = value_in_offset_bits_ivb(bits_get(compact, 18, 5))) < 0)
            return "the field offsets holds a reserved code";
        {
            uint64_t whole = decoded;
            bits_put(native, 96, 5, whole >> 10);
            bits_put(native, 64, 5, whole >> 5);
            bits_put(native, 48, 5, whole >> 0);
        }
        if ((decoded = value_in_source_bits_ivb(bits_get(compact, 35, 5))) < 0)
            return "the field src1 holds a reserved code";
        bits_put(native, 109, 12, decoded);
        bits_put(native, 101, 8, bits_get(compact, 56, 8));
    }
    return NULL;
}

static const char *expand_all_ivb(uint32_t *native, const uint32_t *compact) {
    const char *fault;
    bits_put(native, 0, 7, bits_get(compact, 0, 7));
    if ((fault = expand_compact_basic_ivb(native, compact)))
        return fault;
    return NULL;
}

static int64_t value_in_ternary_control_bits_bdw(int64_t code) {
    switch (code) {
    case 0: return 0x806001;
    case 1: return 0x6001;
    case 2: return 0x8001;
    case 3: return 0x8021;
    default: return -1;
    }
}

static int64_t value_in_ternary_source_bits_bdw(int64_t code) {
    switch (code) {
    case 0: return (int64_t)0x7272720f000;
    case 1: return (int64_t)0x7272720f002;
    case 2: return (int64_t)0x7272720f008;
    case 3: return (int64_t)0x7272720f020;
    default: return -1;
    }
}

static const char *expand_compact_ternary_bdw(uint32_t *native, const uint32_t *compact) {
    int64_t decoded;
    bits_put(native, 30, 1, bits_get(compact, 30, 1));
    bits_put(native, 31, 1, bits_get(compact, 31, 1));
    if ((decoded = value_in_ternary_control_bits_bdw(bits_get(compact, 8, 2))) < 0)
        return "the field t_control holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 32, 3, whole >> 21);
        bits_put(native, 8, 21, whole >> 0);
    }
    if ((decoded = value_in_ternary_source_bits_bdw(bits_get(compact, 10, 2))) < 0)
        return "the field t_sources holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 107, 8, whole >> 35);
        bits_put(native, 86, 8, whole >> 27);
        bits_put(native, 65, 8, whole >> 19);
        bits_put(native, 37, 19, whole >> 0);
    }
    bits_put(native, 56, 8, bits_get(compact, 12, 7));
    bits_put(native, 76, 8, bits_get(compact, 43, 7));
    bits_put(native, 73, 3, bits_get(compact, 34, 3));
    bits_put(native, 97, 8, bits_get(compact, 50, 7));
    {
        uint64_t whole = bits_get(compact, 37, 3);
        bits_put(native, 94, 2, whole >> 0);
        bits_put(native, 96, 1, whole >> 2);
    }
    bits_put(native, 118, 8, bits_get(compact, 57, 7));
    bits_put(native, 115, 3, bits_get(compact, 40, 3));
    bits_put(native, 64, 1, bits_get(compact, 28, 1));
    bits_put(native, 85, 1, bits_get(compact, 32, 1));
    bits_put(native, 106, 1, bits_get(compact, 33, 1));
    return NULL;
}

static int64_t value_in_type_bits_bdw(int64_t code) {
    switch (code) {
    case 0: return 0x40001;
    case 1: return 0x40040;
    case 2: return 0x40041;
    case 3: return 0x400c1;
    case 4: return 0x4015d;
    case 5: return 0x405dd;
    case 6: return 0x40741;
    case 7: return 0x40745;
    case 8: return 0x4075d;
    case 9: return 0x41041;
    case 10: return 0x43040;
    case 11: return 0x43041;
    case 12: return 0x45145;
    case 13: return 0x47144;
    case 14: return 0x47145;
    case 15: return 0x5c75d;
    case 16: return 0x5d71d;
    case 17: return 0x5d75c;
    case 18: return 0x5d75d;
    case 19: return 0x5f75c;
    case 20: return 0x40c;
    case 21: return 0x4005d;
    case 22: return 0x40145;
    case 23: return 0x41040;
    case 24: return 0x45144;
    case 25: return 0x47104;
    case 26: return 0x49209;
    case 27: return 0x5775d;
    case 28: return 0x5f75d;
    case 29: return 0x4f34c;
    case 30: return 0x49248;
    case 31: return 0x4b248;
    default: return -1;
    }
}

static const char *expand_compact_basic_bdw(uint32_t *native, const uint32_t *compact) {
    int64_t decoded;
    bits_put(native, 30, 1, bits_get(compact, 7, 1));
    bits_put(native, 28, 1, bits_get(compact, 23, 1));
    bits_put(native, 24, 4, bits_get(compact, 24, 4));
    if ((decoded = value_in_control_bits_ivb(bits_get(compact, 8, 5))) < 0)
        return "the field control holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 31, 1, whole >> 16);
        bits_put(native, 32, 2, whole >> 17);
        bits_put(native, 12, 12, whole >> 4);
        bits_put(native, 9, 2, whole >> 2);
        bits_put(native, 34, 1, whole >> 1);
        bits_put(native, 8, 1, whole >> 0);
    }
    if ((decoded = value_in_type_bits_bdw(bits_get(compact, 13, 5))) < 0)
        return "the field types holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 61, 3, whole >> 18);
        bits_put(native, 89, 6, whole >> 12);
        bits_put(native, 35, 12, whole >> 0);
    }
    bits_put(native, 53, 8, bits_get(compact, 40, 8));
    bits_put(native, 69, 8, bits_get(compact, 48, 8));
    if ((decoded = value_in_source_bits_ivb((bits_get(compact, 30, 2) |
            bits_get(compact, 32, 3) << 2))) < 0)
        return "the field src0 holds a reserved code";
    bits_put(native, 77, 12, decoded);
    if (bits_get(native, 41, 2) == 3 || bits_get(native, 89, 2) == 3) {
        if ((decoded = value_in_offset_bits_ivb(bits_get(compact, 18, 5))) < 0)
            return "the field offsets holds a reserved code";
        {
            uint64_t whole = decoded;
            bits_put(native, 64, 5, whole >> 5);
            bits_put(native, 48, 5, whole >> 0);
        }
        bits_put(native, 96, 32, bits_wrap(bits_extend(bits_get(compact, 35, 5) << 8 |
                bits_get(compact, 56, 8), 13), 32));
    } else {
        if ((decoded = value_in_offset_bits_ivb(bits_get(compact, 18, 5))) < 0)
            return "the field offsets holds a reserved code";
        {
            uint64_t whole = decoded;
            bits_put(native, 96, 5, whole >> 10);
            bits_put(native, 64, 5, whole >> 5);
            bits_put(native, 48, 5, whole >> 0);
        }
        if ((decoded = value_in_source_bits_ivb(bits_get(compact, 35, 5))) < 0)
            return "the field src1 holds a reserved code";
        bits_put(native, 109, 12, decoded);
        bits_put(native, 101, 8, bits_get(compact, 56, 8));
    }
    return NULL;
}

static const char *expand_all_bdw(const GenTarget *target, uint32_t *native,
        const uint32_t *compact) {
    const char *fault;
    bits_put(native, 0, 7, bits_get(compact, 0, 7));
    if (gen_target_in(target, 0x1ff8 /* from bdw */) &&
            !gen_target_in(target, 0x1c00 /* from icl */) &&
            gen_opcode_info[gen_opcode_by_code(target,
            bits_get(native, 0, 7))].form == GEN_FORM_TERNARY) {
        if ((fault = expand_compact_ternary_bdw(native, compact)))
            return fault;
    } else {
        if ((fault = expand_compact_basic_bdw(native, compact)))
            return fault;
    }
    return NULL;
}

static int64_t value_in_type_bits_icl(int64_t code) {
    switch (code) {
    case 0: return 0x40001;
    case 1: return 0x40040;
    case 2: return 0x40041;
    case 3: return 0x400c1;
    case 4: return 0x40165;
    case 5: return 0x40be5;
    case 6: return 0x40941;
    case 7: return 0x40945;
    case 8: return 0x40965;
    case 9: return 0x41041;
    case 10: return 0x43040;
    case 11: return 0x43041;
    case 12: return 0x45145;
    case 13: return 0x47144;
    case 14: return 0x47145;
    case 15: return 0x64965;
    case 16: return 0x65925;
    case 17: return 0x65964;
    case 18: return 0x65965;
    case 19: return 0x67964;
    case 20: return 0x40c;
    case 21: return 0x40065;
    case 22: return 0x40145;
    case 23: return 0x41040;
    case 24: return 0x45144;
    case 25: return 0x47104;
    case 26: return 0x49209;
    case 27: return 0x6f965;
    case 28: return 0x67965;
    case 29: return 0x4f34c;
    case 30: return 0x49248;
    case 31: return 0x4b248;
    default: return -1;
    }
}

static const char *expand_compact_basic_icl(uint32_t *native, const uint32_t *compact) {
    int64_t decoded;
    bits_put(native, 30, 1, bits_get(compact, 7, 1));
    bits_put(native, 28, 1, bits_get(compact, 23, 1));
    bits_put(native, 24, 4, bits_get(compact, 24, 4));
    if ((decoded = value_in_control_bits_ivb(bits_get(compact, 8, 5))) < 0)
        return "the field control holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 31, 1, whole >> 16);
        bits_put(native, 32, 2, whole >> 17);
        bits_put(native, 12, 12, whole >> 4);
        bits_put(native, 9, 2, whole >> 2);
        bits_put(native, 34, 1, whole >> 1);
        bits_put(native, 8, 1, whole >> 0);
    }
    if ((decoded = value_in_type_bits_icl(bits_get(compact, 13, 5))) < 0)
        return "the field types holds a reserved code";
    {
        uint64_t whole = decoded;
        bits_put(native, 61, 3, whole >> 18);
        bits_put(native, 89, 6, whole >> 12);
        bits_put(native, 35, 12, whole >> 0);
    }
    bits_put(native, 53, 8, bits_get(compact, 40, 8));
    bits_put(native, 69, 8, bits_get(compact, 48, 8));
    if ((decoded = value_in_source_bits_ivb((bits_get(compact, 30, 2) |
            bits_get(compact, 32, 3) << 2))) < 0)
        return "the field src0 holds a reserved code";
    bits_put(native, 77, 12, decoded);
    if (bits_get(native, 41, 2) == 3 || bits_get(native, 89, 2) == 3) {
        if ((decoded = value_in_offset_bits_ivb(bits_get(compact, 18, 5))) < 0)
            return "the field offsets holds a reserved code";
        {
            uint64_t whole = decoded;
            bits_put(native, 64, 5, whole >> 5);
            bits_put(native, 48, 5, whole >> 0);
        }
        bits_put(native, 96, 32, bits_wrap(bits_extend(bits_get(compact, 35, 5) << 8 |
                bits_get(compact, 56, 8), 13), 32));
    } else {
        if ((decoded = value_in_offset_bits_ivb(bits_get(compact, 18, 5))) < 0)
            return "the field offsets holds a reserved code";
        {
            uint64_t whole = decoded;
            bits_put(native, 96, 5, whole >> 10);
            bits_put(native, 64, 5, whole >> 5);
            bits_put(native, 48, 5, whole >> 0);
        }
        if ((decoded = value_in_source_bits_ivb(bits_get(compact, 35, 5))) < 0)
            return "the field src1 holds a reserved code";
        bits_put(native, 109, 12, decoded);
        bits_put(native, 101, 8, bits_get(compact, 56, 8));
    }
    return NULL;
}

static const char *expand_all_icl(uint32_t *native, const uint32_t *compact) {
    const char *fault;
    bits_put(native, 0, 7, bits_get(compact, 0, 7));
    if ((fault = expand_compact_basic_icl(native, compact)))
        return fault;
    return NULL;
}

const char *gen_expand(const GenTarget *target, uint32_t *native, const uint32_t *compact) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return expand_all_ivb(native, compact);
    }
    if (gen_target_in(target, 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        return expand_all_bdw(target, native, compact);
    }
    return expand_all_icl(native, compact);
}
