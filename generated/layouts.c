/* Packs and unpacks commands, states and messages.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/layouts.h"

#include <string.h>

#include "generated/bits.h"

unsigned gen_l3_partition_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_l3_partition_pack(const GenTarget *target, const GenL3Partition *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 1 * sizeof *dwords);
        if (!bits_put(dwords, 0, 1, fields->slm))
            return 0;
        if (!bits_put(dwords, 1, 6, fields->urb))
            return 0;
        if (!bits_put(dwords, 8, 6, fields->all))
            return 0;
        if (!bits_put(dwords, 21, 6, fields->data))
            return 0;
        return 1;
    }
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 0, 1, fields->slm))
        return 0;
    if (!bits_put(dwords, 1, 7, fields->urb))
        return 0;
    if (!bits_put(dwords, 25, 7, fields->all))
        return 0;
    if (!bits_put(dwords, 18, 7, fields->data))
        return 0;
    return 1;
}

bool gen_l3_partition_unpack(const GenTarget *target, const uint32_t *dwords,
        GenL3Partition *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->slm = bits_get(dwords, 0, 1);
        fields->urb = bits_get(dwords, 1, 6);
        fields->all = bits_get(dwords, 8, 6);
        fields->data = bits_get(dwords, 21, 6);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->slm = bits_get(dwords, 0, 1);
    fields->urb = bits_get(dwords, 1, 7);
    fields->all = bits_get(dwords, 25, 7);
    fields->data = bits_get(dwords, 18, 7);
    return dwords != NULL;
}

unsigned gen_gt_mode_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        return 1;
    }
    return 0;
}

unsigned gen_gt_mode_pack(const GenTarget *target, const GenGtMode *fields, uint32_t *dwords) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        memset(dwords, 0, 1 * sizeof *dwords);
        if (!bits_put(dwords, 10, 1, bits_divide(fields->table_shift, 3)))
            return 0;
        return 1;
    }
    return 0;
}

bool gen_gt_mode_unpack(const GenTarget *target, const uint32_t *dwords, GenGtMode *fields) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->table_shift = (bits_get(dwords, 10, 1) * 3);
        return dwords != NULL;
    }
    return 0;
}

unsigned gen_mi_noop_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_mi_noop_pack(const GenTarget *target, const GenMiNoop *fields, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    dwords[0] = 0x00000000;
    if (!bits_put(dwords, 0, 22, fields->label))
        return 0;
    return 1;
}

bool gen_mi_noop_unpack(const GenTarget *target, const uint32_t *dwords, GenMiNoop *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->label = bits_get(dwords, 0, 22);
    return (dwords[0] & 0xff800000) == 0x00000000;
}

unsigned gen_mi_arb_check_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_mi_arb_check_pack(const GenTarget *target, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    dwords[0] = 0x02800000;
    return 1;
}

bool gen_mi_arb_check_unpack(const GenTarget *target, const uint32_t *dwords) {
    (void)target;
    return (dwords[0] & 0xff800000) == 0x02800000;
}

unsigned gen_mi_batch_buffer_end_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_mi_batch_buffer_end_pack(const GenTarget *target, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    dwords[0] = 0x05000000;
    return 1;
}

bool gen_mi_batch_buffer_end_unpack(const GenTarget *target, const uint32_t *dwords) {
    (void)target;
    return (dwords[0] & 0xff800000) == 0x05000000;
}

unsigned gen_mi_predicate_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_mi_predicate_pack(const GenTarget *target, const GenMiPredicate *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    dwords[0] = 0x06000000;
    if (!bits_put(dwords, 0, 2, fields->compare))
        return 0;
    if (!bits_put(dwords, 3, 2, fields->combine))
        return 0;
    if (!bits_put(dwords, 6, 2, fields->load))
        return 0;
    return 1;
}

bool gen_mi_predicate_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiPredicate *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->compare = bits_get(dwords, 0, 2);
    fields->combine = bits_get(dwords, 3, 2);
    fields->load = bits_get(dwords, 6, 2);
    return (dwords[0] & 0xff800000) == 0x06000000;
}

unsigned gen_mi_store_data_imm_dwords(const GenTarget *target) {
    (void)target;
    return 4;
}

unsigned gen_mi_store_data_imm_pack(const GenTarget *target, const GenMiStoreDataImm *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        dwords[0] = 0x10000000;
        bits_put(dwords, 0, 6, (int64_t)4 - 2);
        if (!bits_put(dwords, 22, 1, fields->global_gtt))
            return 0;
        if (!bits_put(dwords, 66, 30, bits_divide(fields->address, 4)))
            return 0;
        if (!bits_put(dwords, 96, 32, fields->data))
            return 0;
        return 4;
    }
    memset(dwords, 0, 4 * sizeof *dwords);
    dwords[0] = 0x10000000;
    bits_put(dwords, 0, 10, (int64_t)4 - 2);
    if (!bits_put(dwords, 22, 1, fields->global_gtt))
        return 0;
    {
        uint64_t whole = bits_divide(fields->address, 4);
        if (whole >> 46)
            return 0;
        bits_put(dwords, 34, 30, whole >> 0);
        bits_put(dwords, 64, 16, whole >> 30);
    }
    if (!bits_put(dwords, 96, 32, fields->data))
        return 0;
    return 4;
}

bool gen_mi_store_data_imm_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiStoreDataImm *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->global_gtt = bits_get(dwords, 22, 1);
        fields->address = (bits_get(dwords, 66, 30) * 4);
        fields->data = bits_get(dwords, 96, 32);
        return (dwords[0] & 0xff800000) == 0x10000000;
    }
    memset(fields, 0, sizeof *fields);
    fields->global_gtt = bits_get(dwords, 22, 1);
    fields->address = ((bits_get(dwords, 34, 30) | bits_get(dwords, 64, 16) << 30) * 4);
    fields->data = bits_get(dwords, 96, 32);
    return (dwords[0] & 0xff800000) == 0x10000000;
}

unsigned gen_mi_store_data_imm_address_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 2;
    }
    return 1;
}

unsigned gen_mi_load_register_imm_dwords(const GenTarget *target) {
    (void)target;
    return 3;
}

unsigned gen_mi_load_register_imm_pack(const GenTarget *target, const GenMiLoadRegisterImm *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 3 * sizeof *dwords);
        dwords[0] = 0x11000000;
        bits_put(dwords, 0, 8, (int64_t)3 - 2);
        if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
            return 0;
        if (!bits_put(dwords, 64, 32, fields->value))
            return 0;
        return 3;
    }
    memset(dwords, 0, 3 * sizeof *dwords);
    dwords[0] = 0x11000000;
    bits_put(dwords, 0, 8, (int64_t)3 - 2);
    if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
        return 0;
    if (!bits_put(dwords, 64, 32, fields->value))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->relative))
        return 0;
    return 3;
}

bool gen_mi_load_register_imm_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiLoadRegisterImm *fields) {
    if (gen_target_in(target, 0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->offset = (bits_get(dwords, 34, 21) * 4);
        fields->value = bits_get(dwords, 64, 32);
        return (dwords[0] & 0xff800000) == 0x11000000;
    }
    memset(fields, 0, sizeof *fields);
    fields->offset = (bits_get(dwords, 34, 21) * 4);
    fields->value = bits_get(dwords, 64, 32);
    fields->relative = bits_get(dwords, 19, 1);
    return (dwords[0] & 0xff800000) == 0x11000000;
}

unsigned gen_mi_load_register_imm_offset_dword(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_mi_store_register_mem_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 3;
    }
    return 4;
}

unsigned gen_mi_store_register_mem_pack(const GenTarget *target,
        const GenMiStoreRegisterMem *fields, uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 3 * sizeof *dwords);
        dwords[0] = 0x12000000;
        bits_put(dwords, 0, 8, (int64_t)3 - 2);
        if (!bits_put(dwords, 22, 1, fields->global_gtt))
            return 0;
        if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
            return 0;
        if (!bits_put(dwords, 66, 30, bits_divide(fields->address, 4)))
            return 0;
        return 3;
    }
    if (gen_target_in(target, 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        dwords[0] = 0x12000000;
        bits_put(dwords, 0, 8, (int64_t)4 - 2);
        if (!bits_put(dwords, 22, 1, fields->global_gtt))
            return 0;
        if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
            return 0;
        {
            uint64_t whole = bits_divide(fields->address, 4);
            if (whole >> 62)
                return 0;
            bits_put(dwords, 66, 30, whole >> 0);
            bits_put(dwords, 96, 32, whole >> 30);
        }
        return 4;
    }
    memset(dwords, 0, 4 * sizeof *dwords);
    dwords[0] = 0x12000000;
    bits_put(dwords, 0, 8, (int64_t)4 - 2);
    if (!bits_put(dwords, 22, 1, fields->global_gtt))
        return 0;
    if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
        return 0;
    {
        uint64_t whole = bits_divide(fields->address, 4);
        if (whole >> 62)
            return 0;
        bits_put(dwords, 66, 30, whole >> 0);
        bits_put(dwords, 96, 32, whole >> 30);
    }
    if (!bits_put(dwords, 19, 1, fields->relative))
        return 0;
    return 4;
}

bool gen_mi_store_register_mem_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiStoreRegisterMem *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->global_gtt = bits_get(dwords, 22, 1);
        fields->offset = (bits_get(dwords, 34, 21) * 4);
        fields->address = (bits_get(dwords, 66, 30) * 4);
        return (dwords[0] & 0xff800000) == 0x12000000;
    }
    if (gen_target_in(target, 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->global_gtt = bits_get(dwords, 22, 1);
        fields->offset = (bits_get(dwords, 34, 21) * 4);
        fields->address = ((bits_get(dwords, 66, 30) | bits_get(dwords, 96, 32) << 30) * 4);
        return (dwords[0] & 0xff800000) == 0x12000000;
    }
    memset(fields, 0, sizeof *fields);
    fields->global_gtt = bits_get(dwords, 22, 1);
    fields->offset = (bits_get(dwords, 34, 21) * 4);
    fields->address = ((bits_get(dwords, 66, 30) | bits_get(dwords, 96, 32) << 30) * 4);
    fields->relative = bits_get(dwords, 19, 1);
    return (dwords[0] & 0xff800000) == 0x12000000;
}

unsigned gen_mi_store_register_mem_offset_dword(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_mi_store_register_mem_address_dword(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_mi_load_register_mem_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 3;
    }
    return 4;
}

unsigned gen_mi_load_register_mem_pack(const GenTarget *target, const GenMiLoadRegisterMem *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 3 * sizeof *dwords);
        dwords[0] = 0x14800000;
        bits_put(dwords, 0, 8, (int64_t)3 - 2);
        if (!bits_put(dwords, 22, 1, fields->global_gtt))
            return 0;
        if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
            return 0;
        if (!bits_put(dwords, 66, 30, bits_divide(fields->address, 4)))
            return 0;
        return 3;
    }
    if (gen_target_in(target, 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        dwords[0] = 0x14800000;
        bits_put(dwords, 0, 8, (int64_t)4 - 2);
        if (!bits_put(dwords, 22, 1, fields->global_gtt))
            return 0;
        if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
            return 0;
        {
            uint64_t whole = bits_divide(fields->address, 4);
            if (whole >> 62)
                return 0;
            bits_put(dwords, 66, 30, whole >> 0);
            bits_put(dwords, 96, 32, whole >> 30);
        }
        return 4;
    }
    memset(dwords, 0, 4 * sizeof *dwords);
    dwords[0] = 0x14800000;
    bits_put(dwords, 0, 8, (int64_t)4 - 2);
    if (!bits_put(dwords, 22, 1, fields->global_gtt))
        return 0;
    if (!bits_put(dwords, 34, 21, bits_divide(fields->offset, 4)))
        return 0;
    {
        uint64_t whole = bits_divide(fields->address, 4);
        if (whole >> 62)
            return 0;
        bits_put(dwords, 66, 30, whole >> 0);
        bits_put(dwords, 96, 32, whole >> 30);
    }
    if (!bits_put(dwords, 19, 1, fields->relative))
        return 0;
    return 4;
}

bool gen_mi_load_register_mem_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiLoadRegisterMem *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->global_gtt = bits_get(dwords, 22, 1);
        fields->offset = (bits_get(dwords, 34, 21) * 4);
        fields->address = (bits_get(dwords, 66, 30) * 4);
        return (dwords[0] & 0xff800000) == 0x14800000;
    }
    if (gen_target_in(target, 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->global_gtt = bits_get(dwords, 22, 1);
        fields->offset = (bits_get(dwords, 34, 21) * 4);
        fields->address = ((bits_get(dwords, 66, 30) | bits_get(dwords, 96, 32) << 30) * 4);
        return (dwords[0] & 0xff800000) == 0x14800000;
    }
    memset(fields, 0, sizeof *fields);
    fields->global_gtt = bits_get(dwords, 22, 1);
    fields->offset = (bits_get(dwords, 34, 21) * 4);
    fields->address = ((bits_get(dwords, 66, 30) | bits_get(dwords, 96, 32) << 30) * 4);
    fields->relative = bits_get(dwords, 19, 1);
    return (dwords[0] & 0xff800000) == 0x14800000;
}

unsigned gen_mi_load_register_mem_offset_dword(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_mi_load_register_mem_address_dword(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_mi_load_register_reg_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 3;
    }
    return 0;
}

unsigned gen_mi_load_register_reg_pack(const GenTarget *target, const GenMiLoadRegisterReg *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3fc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 3 * sizeof *dwords);
        dwords[0] = 0x15000000;
        bits_put(dwords, 0, 8, (int64_t)3 - 2);
        if (!bits_put(dwords, 34, 21, bits_divide(fields->source, 4)))
            return 0;
        if (!bits_put(dwords, 66, 21, bits_divide(fields->destination, 4)))
            return 0;
        return 3;
    }
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        memset(dwords, 0, 3 * sizeof *dwords);
        dwords[0] = 0x15000000;
        bits_put(dwords, 0, 8, (int64_t)3 - 2);
        if (!bits_put(dwords, 34, 21, bits_divide(fields->source, 4)))
            return 0;
        if (!bits_put(dwords, 66, 21, bits_divide(fields->destination, 4)))
            return 0;
        if (!bits_put(dwords, 18, 1, fields->relative_source))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->relative_destination))
            return 0;
        return 3;
    }
    return 0;
}

bool gen_mi_load_register_reg_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiLoadRegisterReg *fields) {
    if (gen_target_in(target, 0x3fc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->source = (bits_get(dwords, 34, 21) * 4);
        fields->destination = (bits_get(dwords, 66, 21) * 4);
        return (dwords[0] & 0xff800000) == 0x15000000;
    }
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->source = (bits_get(dwords, 34, 21) * 4);
        fields->destination = (bits_get(dwords, 66, 21) * 4);
        fields->relative_source = bits_get(dwords, 18, 1);
        fields->relative_destination = bits_get(dwords, 19, 1);
        return (dwords[0] & 0xff800000) == 0x15000000;
    }
    return 0;
}

unsigned gen_mi_load_register_reg_source_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 1;
    }
    return 0;
}

unsigned gen_mi_load_register_reg_destination_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_mi_math_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_mi_math_pack(const GenTarget *target, const GenMiMath *fields, uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x0d000000;
        bits_put(dwords, 0, 8, (int64_t)2 - 2);
        if (!bits_put(dwords, 32, 32, fields->first_step))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_mi_math_unpack(const GenTarget *target, const uint32_t *dwords, GenMiMath *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->first_step = bits_get(dwords, 32, 32);
        return (dwords[0] & 0xff800000) == 0x0d000000;
    }
    return 0;
}

unsigned gen_math_step_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_math_step_pack(const GenTarget *target, const GenMathStep *fields, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 20, 12, fields->action))
        return 0;
    if (!bits_put(dwords, 10, 10, fields->target_operand))
        return 0;
    if (!bits_put(dwords, 0, 10, fields->source_operand))
        return 0;
    return 1;
}

bool gen_math_step_unpack(const GenTarget *target, const uint32_t *dwords, GenMathStep *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->action = bits_get(dwords, 20, 12);
    fields->target_operand = bits_get(dwords, 10, 10);
    fields->source_operand = bits_get(dwords, 0, 10);
    return dwords != NULL;
}

unsigned gen_mi_batch_buffer_start_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 2;
    }
    return 3;
}

unsigned gen_mi_batch_buffer_start_pack(const GenTarget *target,
        const GenMiBatchBufferStart *fields, uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x18800000;
        bits_put(dwords, 0, 8, (int64_t)2 - 2);
        if (!bits_put(dwords, 8, 1, fields->per_process_gtt))
            return 0;
        if (!bits_put(dwords, 34, 30, bits_divide(fields->address, 4)))
            return 0;
        return 2;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x18800000;
        bits_put(dwords, 0, 8, (int64_t)2 - 2);
        if (!bits_put(dwords, 8, 1, fields->per_process_gtt))
            return 0;
        if (!bits_put(dwords, 34, 30, bits_divide(fields->address, 4)))
            return 0;
        if (!bits_put(dwords, 22, 1, fields->second_level))
            return 0;
        return 2;
    }
    memset(dwords, 0, 3 * sizeof *dwords);
    dwords[0] = 0x18800000;
    bits_put(dwords, 0, 8, (int64_t)3 - 2);
    if (!bits_put(dwords, 8, 1, fields->per_process_gtt))
        return 0;
    {
        uint64_t whole = bits_divide(fields->address, 4);
        if (whole >> 62)
            return 0;
        bits_put(dwords, 34, 30, whole >> 0);
        bits_put(dwords, 64, 32, whole >> 30);
    }
    if (!bits_put(dwords, 22, 1, fields->second_level))
        return 0;
    return 3;
}

bool gen_mi_batch_buffer_start_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiBatchBufferStart *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->per_process_gtt = bits_get(dwords, 8, 1);
        fields->address = (bits_get(dwords, 34, 30) * 4);
        return (dwords[0] & 0xff800000) == 0x18800000;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->per_process_gtt = bits_get(dwords, 8, 1);
        fields->address = (bits_get(dwords, 34, 30) * 4);
        fields->second_level = bits_get(dwords, 22, 1);
        return (dwords[0] & 0xff800000) == 0x18800000;
    }
    memset(fields, 0, sizeof *fields);
    fields->per_process_gtt = bits_get(dwords, 8, 1);
    fields->address = ((bits_get(dwords, 34, 30) | bits_get(dwords, 64, 32) << 30) * 4);
    fields->second_level = bits_get(dwords, 22, 1);
    return (dwords[0] & 0xff800000) == 0x18800000;
}

unsigned gen_mi_batch_buffer_start_address_dword(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_pipeline_select_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_pipeline_select_pack(const GenTarget *target, const GenPipelineSelect *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1f /* ivb, byt, hsw, bdw, chv */)) {
        memset(dwords, 0, 1 * sizeof *dwords);
        dwords[0] = 0x69040000;
        if (!bits_put(dwords, 0, 2, fields->pipeline))
            return 0;
        return 1;
    }
    memset(dwords, 0, 1 * sizeof *dwords);
    dwords[0] = 0x69040000;
    if (!bits_put(dwords, 0, 2, fields->pipeline))
        return 0;
    if (!bits_put(dwords, 8, 2, fields->pipeline_mask))
        return 0;
    return 1;
}

bool gen_pipeline_select_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPipelineSelect *fields) {
    if (gen_target_in(target, 0x1f /* ivb, byt, hsw, bdw, chv */)) {
        memset(fields, 0, sizeof *fields);
        fields->pipeline = bits_get(dwords, 0, 2);
        return (dwords[0] & 0xffff0000) == 0x69040000;
    }
    memset(fields, 0, sizeof *fields);
    fields->pipeline = bits_get(dwords, 0, 2);
    fields->pipeline_mask = bits_get(dwords, 8, 2);
    return (dwords[0] & 0xffff0000) == 0x69040000;
}

unsigned gen_state_base_address_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 10;
    }
    if (gen_target_in(target, 0x18 /* bdw, chv */)) {
        return 16;
    }
    if (gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */)) {
        return 19;
    }
    return 22;
}

unsigned gen_state_base_address_pack(const GenTarget *target, const GenStateBaseAddress *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 10 * sizeof *dwords);
        dwords[0] = 0x61010000;
        bits_put(dwords, 0, 8, (int64_t)10 - 2);
        if (!bits_put(dwords, 32, 1, fields->general_modify))
            return 0;
        if (!bits_put(dwords, 44, 20, bits_divide(fields->general_base, 4096)))
            return 0;
        if (!bits_put(dwords, 64, 1, fields->surface_modify))
            return 0;
        if (!bits_put(dwords, 76, 20, bits_divide(fields->surface_base, 4096)))
            return 0;
        if (!bits_put(dwords, 96, 1, fields->dynamic_modify))
            return 0;
        if (!bits_put(dwords, 108, 20, bits_divide(fields->dynamic_base, 4096)))
            return 0;
        if (!bits_put(dwords, 128, 1, fields->indirect_modify))
            return 0;
        if (!bits_put(dwords, 140, 20, bits_divide(fields->indirect_base, 4096)))
            return 0;
        if (!bits_put(dwords, 160, 1, fields->instruction_modify))
            return 0;
        if (!bits_put(dwords, 172, 20, bits_divide(fields->instruction_base, 4096)))
            return 0;
        if (!bits_put(dwords, 192, 1, fields->general_limit_modify))
            return 0;
        if (!bits_put(dwords, 204, 20, bits_divide(fields->general_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 224, 1, fields->dynamic_limit_modify))
            return 0;
        if (!bits_put(dwords, 236, 20, bits_divide(fields->dynamic_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 256, 1, fields->indirect_limit_modify))
            return 0;
        if (!bits_put(dwords, 268, 20, bits_divide(fields->indirect_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 288, 1, fields->instruction_limit_modify))
            return 0;
        if (!bits_put(dwords, 300, 20, bits_divide(fields->instruction_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 36, 4, fields->stateless_mocs))
            return 0;
        if (!bits_put(dwords, 40, 4, fields->general_mocs))
            return 0;
        if (!bits_put(dwords, 72, 4, fields->surface_mocs))
            return 0;
        if (!bits_put(dwords, 104, 4, fields->dynamic_mocs))
            return 0;
        if (!bits_put(dwords, 136, 4, fields->indirect_mocs))
            return 0;
        if (!bits_put(dwords, 168, 4, fields->instruction_mocs))
            return 0;
        return 10;
    }
    if (gen_target_in(target, 0x18 /* bdw, chv */)) {
        memset(dwords, 0, 16 * sizeof *dwords);
        dwords[0] = 0x61010000;
        bits_put(dwords, 0, 8, (int64_t)16 - 2);
        if (!bits_put(dwords, 32, 1, fields->general_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->general_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 44, 20, whole >> 0);
            bits_put(dwords, 64, 32, whole >> 20);
        }
        if (!bits_put(dwords, 128, 1, fields->surface_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->surface_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 140, 20, whole >> 0);
            bits_put(dwords, 160, 32, whole >> 20);
        }
        if (!bits_put(dwords, 192, 1, fields->dynamic_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->dynamic_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 204, 20, whole >> 0);
            bits_put(dwords, 224, 32, whole >> 20);
        }
        if (!bits_put(dwords, 256, 1, fields->indirect_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->indirect_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 268, 20, whole >> 0);
            bits_put(dwords, 288, 32, whole >> 20);
        }
        if (!bits_put(dwords, 320, 1, fields->instruction_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->instruction_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 332, 20, whole >> 0);
            bits_put(dwords, 352, 32, whole >> 20);
        }
        if (!bits_put(dwords, 384, 1, fields->general_limit_modify))
            return 0;
        if (!bits_put(dwords, 396, 20, bits_divide(fields->general_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 416, 1, fields->dynamic_limit_modify))
            return 0;
        if (!bits_put(dwords, 428, 20, bits_divide(fields->dynamic_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 448, 1, fields->indirect_limit_modify))
            return 0;
        if (!bits_put(dwords, 460, 20, bits_divide(fields->indirect_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 480, 1, fields->instruction_limit_modify))
            return 0;
        if (!bits_put(dwords, 492, 20, bits_divide(fields->instruction_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 112, 7, fields->stateless_mocs))
            return 0;
        if (!bits_put(dwords, 36, 7, fields->general_mocs))
            return 0;
        if (!bits_put(dwords, 132, 7, fields->surface_mocs))
            return 0;
        if (!bits_put(dwords, 196, 7, fields->dynamic_mocs))
            return 0;
        if (!bits_put(dwords, 260, 7, fields->indirect_mocs))
            return 0;
        if (!bits_put(dwords, 324, 7, fields->instruction_mocs))
            return 0;
        return 16;
    }
    if (gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 19 * sizeof *dwords);
        dwords[0] = 0x61010000;
        bits_put(dwords, 0, 8, (int64_t)19 - 2);
        if (!bits_put(dwords, 32, 1, fields->general_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->general_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 44, 20, whole >> 0);
            bits_put(dwords, 64, 32, whole >> 20);
        }
        if (!bits_put(dwords, 128, 1, fields->surface_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->surface_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 140, 20, whole >> 0);
            bits_put(dwords, 160, 32, whole >> 20);
        }
        if (!bits_put(dwords, 192, 1, fields->dynamic_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->dynamic_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 204, 20, whole >> 0);
            bits_put(dwords, 224, 32, whole >> 20);
        }
        if (!bits_put(dwords, 256, 1, fields->indirect_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->indirect_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 268, 20, whole >> 0);
            bits_put(dwords, 288, 32, whole >> 20);
        }
        if (!bits_put(dwords, 320, 1, fields->instruction_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->instruction_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 332, 20, whole >> 0);
            bits_put(dwords, 352, 32, whole >> 20);
        }
        if (!bits_put(dwords, 384, 1, fields->general_limit_modify))
            return 0;
        if (!bits_put(dwords, 396, 20, bits_divide(fields->general_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 416, 1, fields->dynamic_limit_modify))
            return 0;
        if (!bits_put(dwords, 428, 20, bits_divide(fields->dynamic_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 448, 1, fields->indirect_limit_modify))
            return 0;
        if (!bits_put(dwords, 460, 20, bits_divide(fields->indirect_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 480, 1, fields->instruction_limit_modify))
            return 0;
        if (!bits_put(dwords, 492, 20, bits_divide(fields->instruction_limit, 4096)))
            return 0;
        if (!bits_put(dwords, 112, 7, fields->stateless_mocs))
            return 0;
        if (!bits_put(dwords, 36, 7, fields->general_mocs))
            return 0;
        if (!bits_put(dwords, 132, 7, fields->surface_mocs))
            return 0;
        if (!bits_put(dwords, 196, 7, fields->dynamic_mocs))
            return 0;
        if (!bits_put(dwords, 260, 7, fields->indirect_mocs))
            return 0;
        if (!bits_put(dwords, 324, 7, fields->instruction_mocs))
            return 0;
        if (!bits_put(dwords, 512, 1, fields->bindless_modify))
            return 0;
        {
            uint64_t whole = bits_divide(fields->bindless_base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 524, 20, whole >> 0);
            bits_put(dwords, 544, 32, whole >> 20);
        }
        if (!bits_put(dwords, 516, 7, fields->bindless_mocs))
            return 0;
        if (!bits_put(dwords, 588, 20, fields->bindless_size))
            return 0;
        return 19;
    }
    memset(dwords, 0, 22 * sizeof *dwords);
    dwords[0] = 0x61010000;
    bits_put(dwords, 0, 8, (int64_t)22 - 2);
    if (!bits_put(dwords, 32, 1, fields->general_modify))
        return 0;
    {
        uint64_t whole = bits_divide(fields->general_base, 4096);
        if (whole >> 52)
            return 0;
        bits_put(dwords, 44, 20, whole >> 0);
        bits_put(dwords, 64, 32, whole >> 20);
    }
    if (!bits_put(dwords, 128, 1, fields->surface_modify))
        return 0;
    {
        uint64_t whole = bits_divide(fields->surface_base, 4096);
        if (whole >> 52)
            return 0;
        bits_put(dwords, 140, 20, whole >> 0);
        bits_put(dwords, 160, 32, whole >> 20);
    }
    if (!bits_put(dwords, 192, 1, fields->dynamic_modify))
        return 0;
    {
        uint64_t whole = bits_divide(fields->dynamic_base, 4096);
        if (whole >> 52)
            return 0;
        bits_put(dwords, 204, 20, whole >> 0);
        bits_put(dwords, 224, 32, whole >> 20);
    }
    if (!bits_put(dwords, 256, 1, fields->indirect_modify))
        return 0;
    {
        uint64_t whole = bits_divide(fields->indirect_base, 4096);
        if (whole >> 52)
            return 0;
        bits_put(dwords, 268, 20, whole >> 0);
        bits_put(dwords, 288, 32, whole >> 20);
    }
    if (!bits_put(dwords, 320, 1, fields->instruction_modify))
        return 0;
    {
        uint64_t whole = bits_divide(fields->instruction_base, 4096);
        if (whole >> 52)
            return 0;
        bits_put(dwords, 332, 20, whole >> 0);
        bits_put(dwords, 352, 32, whole >> 20);
    }
    if (!bits_put(dwords, 384, 1, fields->general_limit_modify))
        return 0;
    if (!bits_put(dwords, 396, 20, bits_divide(fields->general_limit, 4096)))
        return 0;
    if (!bits_put(dwords, 416, 1, fields->dynamic_limit_modify))
        return 0;
    if (!bits_put(dwords, 428, 20, bits_divide(fields->dynamic_limit, 4096)))
        return 0;
    if (!bits_put(dwords, 448, 1, fields->indirect_limit_modify))
        return 0;
    if (!bits_put(dwords, 460, 20, bits_divide(fields->indirect_limit, 4096)))
        return 0;
    if (!bits_put(dwords, 480, 1, fields->instruction_limit_modify))
        return 0;
    if (!bits_put(dwords, 492, 20, bits_divide(fields->instruction_limit, 4096)))
        return 0;
    if (!bits_put(dwords, 112, 7, fields->stateless_mocs))
        return 0;
    if (!bits_put(dwords, 36, 7, fields->general_mocs))
        return 0;
    if (!bits_put(dwords, 132, 7, fields->surface_mocs))
        return 0;
    if (!bits_put(dwords, 196, 7, fields->dynamic_mocs))
        return 0;
    if (!bits_put(dwords, 260, 7, fields->indirect_mocs))
        return 0;
    if (!bits_put(dwords, 324, 7, fields->instruction_mocs))
        return 0;
    if (!bits_put(dwords, 512, 1, fields->bindless_modify))
        return 0;
    {
        uint64_t whole = bits_divide(fields->bindless_base, 4096);
        if (whole >> 52)
            return 0;
        bits_put(dwords, 524, 20, whole >> 0);
        bits_put(dwords, 544, 32, whole >> 20);
    }
    if (!bits_put(dwords, 516, 7, fields->bindless_mocs))
        return 0;
    if (!bits_put(dwords, 588, 20, fields->bindless_size))
        return 0;
    if (!bits_put(dwords, 608, 1, fields->samplers_modify))
        return 0;
    {
        uint64_t whole = bits_divide(fields->samplers_base, 4096);
        if (whole >> 52)
            return 0;
        bits_put(dwords, 620, 20, whole >> 0);
        bits_put(dwords, 640, 32, whole >> 20);
    }
    if (!bits_put(dwords, 612, 7, fields->samplers_mocs))
        return 0;
    if (!bits_put(dwords, 684, 20, fields->samplers_size))
        return 0;
    return 22;
}

bool gen_state_base_address_unpack(const GenTarget *target, const uint32_t *dwords,
        GenStateBaseAddress *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->general_modify = bits_get(dwords, 32, 1);
        fields->general_base = (bits_get(dwords, 44, 20) * 4096);
        fields->surface_modify = bits_get(dwords, 64, 1);
        fields->surface_base = (bits_get(dwords, 76, 20) * 4096);
        fields->dynamic_modify = bits_get(dwords, 96, 1);
        fields->dynamic_base = (bits_get(dwords, 108, 20) * 4096);
        fields->indirect_modify = bits_get(dwords, 128, 1);
        fields->indirect_base = (bits_get(dwords, 140, 20) * 4096);
        fields->instruction_modify = bits_get(dwords, 160, 1);
        fields->instruction_base = (bits_get(dwords, 172, 20) * 4096);
        fields->general_limit_modify = bits_get(dwords, 192, 1);
        fields->general_limit = (bits_get(dwords, 204, 20) * 4096);
        fields->dynamic_limit_modify = bits_get(dwords, 224, 1);
        fields->dynamic_limit = (bits_get(dwords, 236, 20) * 4096);
        fields->indirect_limit_modify = bits_get(dwords, 256, 1);
        fields->indirect_limit = (bits_get(dwords, 268, 20) * 4096);
        fields->instruction_limit_modify = bits_get(dwords, 288, 1);
        fields->instruction_limit = (bits_get(dwords, 300, 20) * 4096);
        fields->stateless_mocs = bits_get(dwords, 36, 4);
        fields->general_mocs = bits_get(dwords, 40, 4);
        fields->surface_mocs = bits_get(dwords, 72, 4);
        fields->dynamic_mocs = bits_get(dwords, 104, 4);
        fields->indirect_mocs = bits_get(dwords, 136, 4);
        fields->instruction_mocs = bits_get(dwords, 168, 4);
        return (dwords[0] & 0xffff0000) == 0x61010000;
    }
    if (gen_target_in(target, 0x18 /* bdw, chv */)) {
        memset(fields, 0, sizeof *fields);
        fields->general_modify = bits_get(dwords, 32, 1);
        fields->general_base = ((bits_get(dwords, 44, 20) | bits_get(dwords, 64, 32) << 20) * 4096);
        fields->surface_modify = bits_get(dwords, 128, 1);
        fields->surface_base = ((bits_get(dwords, 140, 20) |
                bits_get(dwords, 160, 32) << 20) * 4096);
        fields->dynamic_modify = bits_get(dwords, 192, 1);
        fields->dynamic_base = ((bits_get(dwords, 204, 20) |
                bits_get(dwords, 224, 32) << 20) * 4096);
        fields->indirect_modify = bits_get(dwords, 256, 1);
        fields->indirect_base = ((bits_get(dwords, 268, 20) |
                bits_get(dwords, 288, 32) << 20) * 4096);
        fields->instruction_modify = bits_get(dwords, 320, 1);
        fields->instruction_base = ((bits_get(dwords, 332, 20) |
                bits_get(dwords, 352, 32) << 20) * 4096);
        fields->general_limit_modify = bits_get(dwords, 384, 1);
        fields->general_limit = (bits_get(dwords, 396, 20) * 4096);
        fields->dynamic_limit_modify = bits_get(dwords, 416, 1);
        fields->dynamic_limit = (bits_get(dwords, 428, 20) * 4096);
        fields->indirect_limit_modify = bits_get(dwords, 448, 1);
        fields->indirect_limit = (bits_get(dwords, 460, 20) * 4096);
        fields->instruction_limit_modify = bits_get(dwords, 480, 1);
        fields->instruction_limit = (bits_get(dwords, 492, 20) * 4096);
        fields->stateless_mocs = bits_get(dwords, 112, 7);
        fields->general_mocs = bits_get(dwords, 36, 7);
        fields->surface_mocs = bits_get(dwords, 132, 7);
        fields->dynamic_mocs = bits_get(dwords, 196, 7);
        fields->indirect_mocs = bits_get(dwords, 260, 7);
        fields->instruction_mocs = bits_get(dwords, 324, 7);
        return (dwords[0] & 0xffff0000) == 0x61010000;
    }
    if (gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->general_modify = bits_get(dwords, 32, 1);
        fields->general_base = ((bits_get(dwords, 44, 20) | bits_get(dwords, 64, 32) << 20) * 4096);
        fields->surface_modify = bits_get(dwords, 128, 1);
        fields->surface_base = ((bits_get(dwords, 140, 20) |
                bits_get(dwords, 160, 32) << 20) * 4096);
        fields->dynamic_modify = bits_get(dwords, 192, 1);
        fields->dynamic_base = ((bits_get(dwords, 204, 20) |
                bits_get(dwords, 224, 32) << 20) * 4096);
        fields->indirect_modify = bits_get(dwords, 256, 1);
        fields->indirect_base = ((bits_get(dwords, 268, 20) |
                bits_get(dwords, 288, 32) << 20) * 4096);
        fields->instruction_modify = bits_get(dwords, 320, 1);
        fields->instruction_base = ((bits_get(dwords, 332, 20) |
                bits_get(dwords, 352, 32) << 20) * 4096);
        fields->general_limit_modify = bits_get(dwords, 384, 1);
        fields->general_limit = (bits_get(dwords, 396, 20) * 4096);
        fields->dynamic_limit_modify = bits_get(dwords, 416, 1);
        fields->dynamic_limit = (bits_get(dwords, 428, 20) * 4096);
        fields->indirect_limit_modify = bits_get(dwords, 448, 1);
        fields->indirect_limit = (bits_get(dwords, 460, 20) * 4096);
        fields->instruction_limit_modify = bits_get(dwords, 480, 1);
        fields->instruction_limit = (bits_get(dwords, 492, 20) * 4096);
        fields->stateless_mocs = bits_get(dwords, 112, 7);
        fields->general_mocs = bits_get(dwords, 36, 7);
        fields->surface_mocs = bits_get(dwords, 132, 7);
        fields->dynamic_mocs = bits_get(dwords, 196, 7);
        fields->indirect_mocs = bits_get(dwords, 260, 7);
        fields->instruction_mocs = bits_get(dwords, 324, 7);
        fields->bindless_modify = bits_get(dwords, 512, 1);
        fields->bindless_base = ((bits_get(dwords, 524, 20) |
                bits_get(dwords, 544, 32) << 20) * 4096);
        fields->bindless_mocs = bits_get(dwords, 516, 7);
        fields->bindless_size = bits_get(dwords, 588, 20);
        return (dwords[0] & 0xffff0000) == 0x61010000;
    }
    memset(fields, 0, sizeof *fields);
    fields->general_modify = bits_get(dwords, 32, 1);
    fields->general_base = ((bits_get(dwords, 44, 20) | bits_get(dwords, 64, 32) << 20) * 4096);
    fields->surface_modify = bits_get(dwords, 128, 1);
    fields->surface_base = ((bits_get(dwords, 140, 20) | bits_get(dwords, 160, 32) << 20) * 4096);
    fields->dynamic_modify = bits_get(dwords, 192, 1);
    fields->dynamic_base = ((bits_get(dwords, 204, 20) | bits_get(dwords, 224, 32) << 20) * 4096);
    fields->indirect_modify = bits_get(dwords, 256, 1);
    fields->indirect_base = ((bits_get(dwords, 268, 20) | bits_get(dwords, 288, 32) << 20) * 4096);
    fields->instruction_modify = bits_get(dwords, 320, 1);
    fields->instruction_base = ((bits_get(dwords, 332, 20) |
            bits_get(dwords, 352, 32) << 20) * 4096);
    fields->general_limit_modify = bits_get(dwords, 384, 1);
    fields->general_limit = (bits_get(dwords, 396, 20) * 4096);
    fields->dynamic_limit_modify = bits_get(dwords, 416, 1);
    fields->dynamic_limit = (bits_get(dwords, 428, 20) * 4096);
    fields->indirect_limit_modify = bits_get(dwords, 448, 1);
    fields->indirect_limit = (bits_get(dwords, 460, 20) * 4096);
    fields->instruction_limit_modify = bits_get(dwords, 480, 1);
    fields->instruction_limit = (bits_get(dwords, 492, 20) * 4096);
    fields->stateless_mocs = bits_get(dwords, 112, 7);
    fields->general_mocs = bits_get(dwords, 36, 7);
    fields->surface_mocs = bits_get(dwords, 132, 7);
    fields->dynamic_mocs = bits_get(dwords, 196, 7);
    fields->indirect_mocs = bits_get(dwords, 260, 7);
    fields->instruction_mocs = bits_get(dwords, 324, 7);
    fields->bindless_modify = bits_get(dwords, 512, 1);
    fields->bindless_base = ((bits_get(dwords, 524, 20) | bits_get(dwords, 544, 32) << 20) * 4096);
    fields->bindless_mocs = bits_get(dwords, 516, 7);
    fields->bindless_size = bits_get(dwords, 588, 20);
    fields->samplers_modify = bits_get(dwords, 608, 1);
    fields->samplers_base = ((bits_get(dwords, 620, 20) | bits_get(dwords, 640, 32) << 20) * 4096);
    fields->samplers_mocs = bits_get(dwords, 612, 7);
    fields->samplers_size = bits_get(dwords, 684, 20);
    return (dwords[0] & 0xffff0000) == 0x61010000;
}

unsigned gen_state_base_address_general_base_dword(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_state_base_address_surface_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 2;
    }
    return 4;
}

unsigned gen_state_base_address_dynamic_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 3;
    }
    return 6;
}

unsigned gen_state_base_address_indirect_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 4;
    }
    return 8;
}

unsigned gen_state_base_address_instruction_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 5;
    }
    return 10;
}

unsigned gen_state_base_address_general_limit_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 6;
    }
    return 12;
}

unsigned gen_state_base_address_dynamic_limit_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 7;
    }
    return 13;
}

unsigned gen_state_base_address_indirect_limit_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 8;
    }
    return 14;
}

unsigned gen_state_base_address_instruction_limit_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 9;
    }
    return 15;
}

unsigned gen_state_base_address_bindless_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 16;
    }
    return 0;
}

unsigned gen_state_base_address_samplers_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        return 19;
    }
    return 0;
}

unsigned gen_state_sip_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 2;
    }
    return 3;
}

unsigned gen_state_sip_pack(const GenTarget *target, uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x61020000;
        bits_put(dwords, 0, 8, (int64_t)2 - 2);
        return 2;
    }
    memset(dwords, 0, 3 * sizeof *dwords);
    dwords[0] = 0x61020000;
    bits_put(dwords, 0, 8, (int64_t)3 - 2);
    return 3;
}

bool gen_state_sip_unpack(const GenTarget *target, const uint32_t *dwords) {
    (void)target;
    return (dwords[0] & 0xffff0000) == 0x61020000;
}

unsigned gen_gpgpu_csr_base_address_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x4 /* hsw */)) {
        return 2;
    }
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 3;
    }
    return 0;
}

unsigned gen_gpgpu_csr_base_address_pack(const GenTarget *target, uint32_t *dwords) {
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x61040000;
        bits_put(dwords, 0, 8, (int64_t)2 - 2);
        return 2;
    }
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 3 * sizeof *dwords);
        dwords[0] = 0x61040000;
        bits_put(dwords, 0, 8, (int64_t)3 - 2);
        return 3;
    }
    return 0;
}

bool gen_gpgpu_csr_base_address_unpack(const GenTarget *target, const uint32_t *dwords) {
    if (gen_target_in(target, 0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return (dwords[0] & 0xffff0000) == 0x61040000;
    }
    return 0;
}

unsigned gen_pipe_control_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 5;
    }
    return 6;
}

unsigned gen_pipe_control_pack(const GenTarget *target, const GenPipeControl *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 5 * sizeof *dwords);
        dwords[0] = 0x7a000000;
        bits_put(dwords, 0, 8, (int64_t)5 - 2);
        if (!bits_put(dwords, 32, 1, fields->flush_depth))
            return 0;
        if (!bits_put(dwords, 33, 1, fields->stall_at_pixels))
            return 0;
        if (!bits_put(dwords, 34, 1, fields->invalidate_state))
            return 0;
        if (!bits_put(dwords, 35, 1, fields->invalidate_constants))
            return 0;
        if (!bits_put(dwords, 36, 1, fields->invalidate_vertices))
            return 0;
        if (!bits_put(dwords, 37, 1, fields->flush_data))
            return 0;
        if (!bits_put(dwords, 40, 1, fields->notify))
            return 0;
        if (!bits_put(dwords, 42, 1, fields->invalidate_textures))
            return 0;
        if (!bits_put(dwords, 43, 1, fields->invalidate_instructions))
            return 0;
        if (!bits_put(dwords, 44, 1, fields->flush_render_target))
            return 0;
        if (!bits_put(dwords, 45, 1, fields->stall_at_depth))
            return 0;
        if (!bits_put(dwords, 46, 2, fields->post_sync))
            return 0;
        if (!bits_put(dwords, 48, 1, fields->clear_media_state))
            return 0;
        if (!bits_put(dwords, 50, 1, fields->invalidate_tlb))
            return 0;
        if (!bits_put(dwords, 52, 1, fields->stall))
            return 0;
        if (!bits_put(dwords, 53, 1, fields->store_index))
            return 0;
        if (!bits_put(dwords, 55, 1, fields->write_register))
            return 0;
        if (!bits_put(dwords, 56, 1, fields->global_gtt))
            return 0;
        if (!bits_put(dwords, 66, 30, bits_divide(fields->address, 4)))
            return 0;
        {
            uint64_t whole = fields->data;
            bits_put(dwords, 96, 32, whole >> 0);
            bits_put(dwords, 128, 32, whole >> 32);
        }
        return 5;
    }
    memset(dwords, 0, 6 * sizeof *dwords);
    dwords[0] = 0x7a000000;
    bits_put(dwords, 0, 8, (int64_t)6 - 2);
    if (!bits_put(dwords, 32, 1, fields->flush_depth))
        return 0;
    if (!bits_put(dwords, 33, 1, fields->stall_at_pixels))
        return 0;
    if (!bits_put(dwords, 34, 1, fields->invalidate_state))
        return 0;
    if (!bits_put(dwords, 35, 1, fields->invalidate_constants))
        return 0;
    if (!bits_put(dwords, 36, 1, fields->invalidate_vertices))
        return 0;
    if (!bits_put(dwords, 37, 1, fields->flush_data))
        return 0;
    if (!bits_put(dwords, 40, 1, fields->notify))
        return 0;
    if (!bits_put(dwords, 42, 1, fields->invalidate_textures))
        return 0;
    if (!bits_put(dwords, 43, 1, fields->invalidate_instructions))
        return 0;
    if (!bits_put(dwords, 44, 1, fields->flush_render_target))
        return 0;
    if (!bits_put(dwords, 45, 1, fields->stall_at_depth))
        return 0;
    if (!bits_put(dwords, 46, 2, fields->post_sync))
        return 0;
    if (!bits_put(dwords, 48, 1, fields->clear_media_state))
        return 0;
    if (!bits_put(dwords, 50, 1, fields->invalidate_tlb))
        return 0;
    if (!bits_put(dwords, 52, 1, fields->stall))
        return 0;
    if (!bits_put(dwords, 53, 1, fields->store_index))
        return 0;
    if (!bits_put(dwords, 55, 1, fields->write_register))
        return 0;
    if (!bits_put(dwords, 56, 1, fields->global_gtt))
        return 0;
    {
        uint64_t whole = bits_divide(fields->address, 4);
        if (whole >> 46)
            return 0;
        bits_put(dwords, 66, 30, whole >> 0);
        bits_put(dwords, 96, 16, whole >> 30);
    }
    {
        uint64_t whole = fields->data;
        bits_put(dwords, 128, 32, whole >> 0);
        bits_put(dwords, 160, 32, whole >> 32);
    }
    return 6;
}

bool gen_pipe_control_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPipeControl *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->flush_depth = bits_get(dwords, 32, 1);
        fields->stall_at_pixels = bits_get(dwords, 33, 1);
        fields->invalidate_state = bits_get(dwords, 34, 1);
        fields->invalidate_constants = bits_get(dwords, 35, 1);
        fields->invalidate_vertices = bits_get(dwords, 36, 1);
        fields->flush_data = bits_get(dwords, 37, 1);
        fields->notify = bits_get(dwords, 40, 1);
        fields->invalidate_textures = bits_get(dwords, 42, 1);
        fields->invalidate_instructions = bits_get(dwords, 43, 1);
        fields->flush_render_target = bits_get(dwords, 44, 1);
        fields->stall_at_depth = bits_get(dwords, 45, 1);
        fields->post_sync = bits_get(dwords, 46, 2);
        fields->clear_media_state = bits_get(dwords, 48, 1);
        fields->invalidate_tlb = bits_get(dwords, 50, 1);
        fields->stall = bits_get(dwords, 52, 1);
        fields->store_index = bits_get(dwords, 53, 1);
        fields->write_register = bits_get(dwords, 55, 1);
        fields->global_gtt = bits_get(dwords, 56, 1);
        fields->address = (bits_get(dwords, 66, 30) * 4);
        fields->data = (bits_get(dwords, 96, 32) | bits_get(dwords, 128, 32) << 32);
        return (dwords[0] & 0xffff0000) == 0x7a000000;
    }
    memset(fields, 0, sizeof *fields);
    fields->flush_depth = bits_get(dwords, 32, 1);
    fields->stall_at_pixels = bits_get(dwords, 33, 1);
    fields->invalidate_state = bits_get(dwords, 34, 1);
    fields->invalidate_constants = bits_get(dwords, 35, 1);
    fields->invalidate_vertices = bits_get(dwords, 36, 1);
    fields->flush_data = bits_get(dwords, 37, 1);
    fields->notify = bits_get(dwords, 40, 1);
    fields->invalidate_textures = bits_get(dwords, 42, 1);
    fields->invalidate_instructions = bits_get(dwords, 43, 1);
    fields->flush_render_target = bits_get(dwords, 44, 1);
    fields->stall_at_depth = bits_get(dwords, 45, 1);
    fields->post_sync = bits_get(dwords, 46, 2);
    fields->clear_media_state = bits_get(dwords, 48, 1);
    fields->invalidate_tlb = bits_get(dwords, 50, 1);
    fields->stall = bits_get(dwords, 52, 1);
    fields->store_index = bits_get(dwords, 53, 1);
    fields->write_register = bits_get(dwords, 55, 1);
    fields->global_gtt = bits_get(dwords, 56, 1);
    fields->address = ((bits_get(dwords, 66, 30) | bits_get(dwords, 96, 16) << 30) * 4);
    fields->data = (bits_get(dwords, 128, 32) | bits_get(dwords, 160, 32) << 32);
    return (dwords[0] & 0xffff0000) == 0x7a000000;
}

unsigned gen_pipe_control_address_dword(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_media_vfe_state_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 8;
    }
    return 9;
}

unsigned gen_media_vfe_state_pack(const GenTarget *target, const GenMediaVfeState *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 8 * sizeof *dwords);
        dwords[0] = 0x70000000;
        bits_put(dwords, 0, 16, (int64_t)8 - 2);
        if (!bits_put(dwords, 32, 4, fields->scratch_size))
            return 0;
        if (!bits_put(dwords, 42, 22, bits_divide(fields->scratch_base, 1024)))
            return 0;
        if (!bits_put(dwords, 66, 1, fields->gpgpu_mode))
            return 0;
        if (!bits_put(dwords, 67, 2, fields->gateway_mmio))
            return 0;
        if (!bits_put(dwords, 70, 1, fields->bypass_gateway))
            return 0;
        if (!bits_put(dwords, 71, 1, fields->reset_gateway_timer))
            return 0;
        if (!bits_put(dwords, 72, 8, fields->urb_entries))
            return 0;
        if (!bits_put(dwords, 80, 16, (int64_t)fields->max_threads - 1))
            return 0;
        if (!bits_put(dwords, 128, 16, fields->curbe_registers))
            return 0;
        if (!bits_put(dwords, 144, 16, fields->urb_entry_size))
            return 0;
        return 8;
    }
    if (gen_target_in(target, 0x18 /* bdw, chv */)) {
        memset(dwords, 0, 9 * sizeof *dwords);
        dwords[0] = 0x70000000;
        bits_put(dwords, 0, 16, (int64_t)9 - 2);
        if (!bits_put(dwords, 32, 4, fields->scratch_size))
            return 0;
        {
            uint64_t whole = bits_divide(fields->scratch_base, 1024);
            if (whole >> 38)
                return 0;
            bits_put(dwords, 42, 22, whole >> 0);
            bits_put(dwords, 64, 16, whole >> 22);
        }
        if (!bits_put(dwords, 102, 1, fields->bypass_gateway))
            return 0;
        if (!bits_put(dwords, 103, 1, fields->reset_gateway_timer))
            return 0;
        if (!bits_put(dwords, 104, 8, fields->urb_entries))
            return 0;
        if (!bits_put(dwords, 112, 16, (int64_t)fields->max_threads - 1))
            return 0;
        if (!bits_put(dwords, 160, 16, fields->curbe_registers))
            return 0;
        if (!bits_put(dwords, 176, 16, fields->urb_entry_size))
            return 0;
        return 9;
    }
    if (gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 9 * sizeof *dwords);
        dwords[0] = 0x70000000;
        bits_put(dwords, 0, 16, (int64_t)9 - 2);
        if (!bits_put(dwords, 32, 4, fields->scratch_size))
            return 0;
        {
            uint64_t whole = bits_divide(fields->scratch_base, 1024);
            if (whole >> 38)
                return 0;
            bits_put(dwords, 42, 22, whole >> 0);
            bits_put(dwords, 64, 16, whole >> 22);
        }
        if (!bits_put(dwords, 103, 1, fields->reset_gateway_timer))
            return 0;
        if (!bits_put(dwords, 104, 8, fields->urb_entries))
            return 0;
        if (!bits_put(dwords, 112, 16, (int64_t)fields->max_threads - 1))
            return 0;
        if (!bits_put(dwords, 160, 16, fields->curbe_registers))
            return 0;
        if (!bits_put(dwords, 176, 16, fields->urb_entry_size))
            return 0;
        return 9;
    }
    memset(dwords, 0, 9 * sizeof *dwords);
    dwords[0] = 0x70000000;
    bits_put(dwords, 0, 16, (int64_t)9 - 2);
    if (!bits_put(dwords, 32, 4, fields->scratch_size))
        return 0;
    {
        uint64_t whole = bits_divide(fields->scratch_base, 1024);
        if (whole >> 38)
            return 0;
        bits_put(dwords, 42, 22, whole >> 0);
        bits_put(dwords, 64, 16, whole >> 22);
    }
    if (!bits_put(dwords, 104, 8, fields->urb_entries))
        return 0;
    if (!bits_put(dwords, 112, 16, (int64_t)fields->max_threads - 1))
        return 0;
    if (!bits_put(dwords, 160, 16, fields->curbe_registers))
        return 0;
    if (!bits_put(dwords, 176, 16, fields->urb_entry_size))
        return 0;
    return 9;
}

bool gen_media_vfe_state_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaVfeState *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->scratch_size = bits_get(dwords, 32, 4);
        fields->scratch_base = (bits_get(dwords, 42, 22) * 1024);
        fields->gpgpu_mode = bits_get(dwords, 66, 1);
        fields->gateway_mmio = bits_get(dwords, 67, 2);
        fields->bypass_gateway = bits_get(dwords, 70, 1);
        fields->reset_gateway_timer = bits_get(dwords, 71, 1);
        fields->urb_entries = bits_get(dwords, 72, 8);
        fields->max_threads = (bits_get(dwords, 80, 16) + 1);
        fields->curbe_registers = bits_get(dwords, 128, 16);
        fields->urb_entry_size = bits_get(dwords, 144, 16);
        return (dwords[0] & 0xffff0000) == 0x70000000;
    }
    if (gen_target_in(target, 0x18 /* bdw, chv */)) {
        memset(fields, 0, sizeof *fields);
        fields->scratch_size = bits_get(dwords, 32, 4);
        fields->scratch_base = ((bits_get(dwords, 42, 22) | bits_get(dwords, 64, 16) << 22) * 1024);
        fields->bypass_gateway = bits_get(dwords, 102, 1);
        fields->reset_gateway_timer = bits_get(dwords, 103, 1);
        fields->urb_entries = bits_get(dwords, 104, 8);
        fields->max_threads = (bits_get(dwords, 112, 16) + 1);
        fields->curbe_registers = bits_get(dwords, 160, 16);
        fields->urb_entry_size = bits_get(dwords, 176, 16);
        return (dwords[0] & 0xffff0000) == 0x70000000;
    }
    if (gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->scratch_size = bits_get(dwords, 32, 4);
        fields->scratch_base = ((bits_get(dwords, 42, 22) | bits_get(dwords, 64, 16) << 22) * 1024);
        fields->reset_gateway_timer = bits_get(dwords, 103, 1);
        fields->urb_entries = bits_get(dwords, 104, 8);
        fields->max_threads = (bits_get(dwords, 112, 16) + 1);
        fields->curbe_registers = bits_get(dwords, 160, 16);
        fields->urb_entry_size = bits_get(dwords, 176, 16);
        return (dwords[0] & 0xffff0000) == 0x70000000;
    }
    memset(fields, 0, sizeof *fields);
    fields->scratch_size = bits_get(dwords, 32, 4);
    fields->scratch_base = ((bits_get(dwords, 42, 22) | bits_get(dwords, 64, 16) << 22) * 1024);
    fields->urb_entries = bits_get(dwords, 104, 8);
    fields->max_threads = (bits_get(dwords, 112, 16) + 1);
    fields->curbe_registers = bits_get(dwords, 160, 16);
    fields->urb_entry_size = bits_get(dwords, 176, 16);
    return (dwords[0] & 0xffff0000) == 0x70000000;
}

unsigned gen_media_vfe_state_scratch_base_dword(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_media_curbe_load_dwords(const GenTarget *target) {
    (void)target;
    return 4;
}

unsigned gen_media_curbe_load_pack(const GenTarget *target, const GenMediaCurbeLoad *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 4 * sizeof *dwords);
    dwords[0] = 0x70010000;
    bits_put(dwords, 0, 16, (int64_t)4 - 2);
    if (!bits_put(dwords, 64, 17, fields->bytes))
        return 0;
    if (!bits_put(dwords, 96, 32, fields->offset))
        return 0;
    return 4;
}

bool gen_media_curbe_load_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaCurbeLoad *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->bytes = bits_get(dwords, 64, 17);
    fields->offset = bits_get(dwords, 96, 32);
    return (dwords[0] & 0xffff0000) == 0x70010000;
}

unsigned gen_media_interface_descriptor_load_dwords(const GenTarget *target) {
    (void)target;
    return 4;
}

unsigned gen_media_interface_descriptor_load_pack(const GenTarget *target,
        const GenMediaInterfaceDescriptorLoad *fields, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 4 * sizeof *dwords);
    dwords[0] = 0x70020000;
    bits_put(dwords, 0, 16, (int64_t)4 - 2);
    if (!bits_put(dwords, 64, 17, fields->bytes))
        return 0;
    if (!bits_put(dwords, 96, 32, fields->offset))
        return 0;
    return 4;
}

bool gen_media_interface_descriptor_load_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaInterfaceDescriptorLoad *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->bytes = bits_get(dwords, 64, 17);
    fields->offset = bits_get(dwords, 96, 32);
    return (dwords[0] & 0xffff0000) == 0x70020000;
}

unsigned gen_media_state_flush_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_media_state_flush_pack(const GenTarget *target, const GenMediaStateFlush *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x70040000;
    bits_put(dwords, 0, 16, (int64_t)2 - 2);
    if (!bits_put(dwords, 32, 6, fields->descriptor))
        return 0;
    return 2;
}

bool gen_media_state_flush_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaStateFlush *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->descriptor = bits_get(dwords, 32, 6);
    return (dwords[0] & 0xffff0000) == 0x70040000;
}

unsigned gen_gpgpu_walker_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 11;
    }
    return 15;
}

unsigned gen_gpgpu_walker_pack(const GenTarget *target, const GenGpgpuWalker *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 11 * sizeof *dwords);
        dwords[0] = 0x71050000;
        bits_put(dwords, 0, 8, (int64_t)11 - 2);
        if (!bits_put(dwords, 8, 1, fields->predicated))
            return 0;
        if (!bits_put(dwords, 10, 1, fields->indirect_groups))
            return 0;
        if (!bits_put(dwords, 32, 5, fields->descriptor))
            return 0;
        if (!bits_put(dwords, 64, 6, (int64_t)fields->thread_width - 1))
            return 0;
        if (!bits_put(dwords, 72, 6, (int64_t)fields->thread_height - 1))
            return 0;
        if (!bits_put(dwords, 80, 6, (int64_t)fields->thread_depth - 1))
            return 0;
        if (!bits_put(dwords, 94, 2, fields->simd))
            return 0;
        if (!bits_put(dwords, 96, 32, fields->start_x))
            return 0;
        if (!bits_put(dwords, 128, 32, fields->end_x))
            return 0;
        if (!bits_put(dwords, 160, 32, fields->start_y))
            return 0;
        if (!bits_put(dwords, 192, 32, fields->end_y))
            return 0;
        if (!bits_put(dwords, 224, 32, fields->start_z))
            return 0;
        if (!bits_put(dwords, 256, 32, fields->end_z))
            return 0;
        if (!bits_put(dwords, 288, 32, fields->right_mask))
            return 0;
        if (!bits_put(dwords, 320, 32, fields->bottom_mask))
            return 0;
        return 11;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(dwords, 0, 11 * sizeof *dwords);
        dwords[0] = 0x71050000;
        bits_put(dwords, 0, 8, (int64_t)11 - 2);
        if (!bits_put(dwords, 8, 1, fields->predicated))
            return 0;
        if (!bits_put(dwords, 10, 1, fields->indirect_groups))
            return 0;
        if (!bits_put(dwords, 32, 6, fields->descriptor))
            return 0;
        if (!bits_put(dwords, 64, 6, (int64_t)fields->thread_width - 1))
            return 0;
        if (!bits_put(dwords, 72, 6, (int64_t)fields->thread_height - 1))
            return 0;
        if (!bits_put(dwords, 80, 6, (int64_t)fields->thread_depth - 1))
            return 0;
        if (!bits_put(dwords, 94, 2, fields->simd))
            return 0;
        if (!bits_put(dwords, 96, 32, fields->start_x))
            return 0;
        if (!bits_put(dwords, 128, 32, fields->end_x))
            return 0;
        if (!bits_put(dwords, 160, 32, fields->start_y))
            return 0;
        if (!bits_put(dwords, 192, 32, fields->end_y))
            return 0;
        if (!bits_put(dwords, 224, 32, fields->start_z))
            return 0;
        if (!bits_put(dwords, 256, 32, fields->end_z))
            return 0;
        if (!bits_put(dwords, 288, 32, fields->right_mask))
            return 0;
        if (!bits_put(dwords, 320, 32, fields->bottom_mask))
            return 0;
        return 11;
    }
    memset(dwords, 0, 15 * sizeof *dwords);
    dwords[0] = 0x71050000;
    bits_put(dwords, 0, 8, (int64_t)15 - 2);
    if (!bits_put(dwords, 8, 1, fields->predicated))
        return 0;
    if (!bits_put(dwords, 10, 1, fields->indirect_groups))
        return 0;
    if (!bits_put(dwords, 32, 6, fields->descriptor))
        return 0;
    if (!bits_put(dwords, 128, 6, (int64_t)fields->thread_width - 1))
        return 0;
    if (!bits_put(dwords, 136, 6, (int64_t)fields->thread_height - 1))
        return 0;
    if (!bits_put(dwords, 144, 6, (int64_t)fields->thread_depth - 1))
        return 0;
    if (!bits_put(dwords, 158, 2, fields->simd))
        return 0;
    if (!bits_put(dwords, 160, 32, fields->start_x))
        return 0;
    if (!bits_put(dwords, 224, 32, fields->end_x))
        return 0;
    if (!bits_put(dwords, 256, 32, fields->start_y))
        return 0;
    if (!bits_put(dwords, 320, 32, fields->end_y))
        return 0;
    if (!bits_put(dwords, 352, 32, fields->start_z))
        return 0;
    if (!bits_put(dwords, 384, 32, fields->end_z))
        return 0;
    if (!bits_put(dwords, 416, 32, fields->right_mask))
        return 0;
    if (!bits_put(dwords, 448, 32, fields->bottom_mask))
        return 0;
    if (!bits_put(dwords, 64, 17, fields->payload_bytes))
        return 0;
    if (!bits_put(dwords, 102, 26, bits_divide(fields->payload_offset, 64)))
        return 0;
    return 15;
}

bool gen_gpgpu_walker_unpack(const GenTarget *target, const uint32_t *dwords,
        GenGpgpuWalker *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->predicated = bits_get(dwords, 8, 1);
        fields->indirect_groups = bits_get(dwords, 10, 1);
        fields->descriptor = bits_get(dwords, 32, 5);
        fields->thread_width = (bits_get(dwords, 64, 6) + 1);
        fields->thread_height = (bits_get(dwords, 72, 6) + 1);
        fields->thread_depth = (bits_get(dwords, 80, 6) + 1);
        fields->simd = bits_get(dwords, 94, 2);
        fields->start_x = bits_get(dwords, 96, 32);
        fields->end_x = bits_get(dwords, 128, 32);
        fields->start_y = bits_get(dwords, 160, 32);
        fields->end_y = bits_get(dwords, 192, 32);
        fields->start_z = bits_get(dwords, 224, 32);
        fields->end_z = bits_get(dwords, 256, 32);
        fields->right_mask = bits_get(dwords, 288, 32);
        fields->bottom_mask = bits_get(dwords, 320, 32);
        return (dwords[0] & 0xffff0000) == 0x71050000;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->predicated = bits_get(dwords, 8, 1);
        fields->indirect_groups = bits_get(dwords, 10, 1);
        fields->descriptor = bits_get(dwords, 32, 6);
        fields->thread_width = (bits_get(dwords, 64, 6) + 1);
        fields->thread_height = (bits_get(dwords, 72, 6) + 1);
        fields->thread_depth = (bits_get(dwords, 80, 6) + 1);
        fields->simd = bits_get(dwords, 94, 2);
        fields->start_x = bits_get(dwords, 96, 32);
        fields->end_x = bits_get(dwords, 128, 32);
        fields->start_y = bits_get(dwords, 160, 32);
        fields->end_y = bits_get(dwords, 192, 32);
        fields->start_z = bits_get(dwords, 224, 32);
        fields->end_z = bits_get(dwords, 256, 32);
        fields->right_mask = bits_get(dwords, 288, 32);
        fields->bottom_mask = bits_get(dwords, 320, 32);
        return (dwords[0] & 0xffff0000) == 0x71050000;
    }
    memset(fields, 0, sizeof *fields);
    fields->predicated = bits_get(dwords, 8, 1);
    fields->indirect_groups = bits_get(dwords, 10, 1);
    fields->descriptor = bits_get(dwords, 32, 6);
    fields->thread_width = (bits_get(dwords, 128, 6) + 1);
    fields->thread_height = (bits_get(dwords, 136, 6) + 1);
    fields->thread_depth = (bits_get(dwords, 144, 6) + 1);
    fields->simd = bits_get(dwords, 158, 2);
    fields->start_x = bits_get(dwords, 160, 32);
    fields->end_x = bits_get(dwords, 224, 32);
    fields->start_y = bits_get(dwords, 256, 32);
    fields->end_y = bits_get(dwords, 320, 32);
    fields->start_z = bits_get(dwords, 352, 32);
    fields->end_z = bits_get(dwords, 384, 32);
    fields->right_mask = bits_get(dwords, 416, 32);
    fields->bottom_mask = bits_get(dwords, 448, 32);
    fields->payload_bytes = bits_get(dwords, 64, 17);
    fields->payload_offset = (bits_get(dwords, 102, 26) * 64);
    return (dwords[0] & 0xffff0000) == 0x71050000;
}

unsigned gen_gpgpu_walker_payload_offset_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 3;
    }
    return 0;
}

unsigned gen_state_3d_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_state_3d_pack(const GenTarget *target, const GenState3d *fields, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x78000000;
    bits_put(dwords, 0, 8, (int64_t)2 - 2);
    if (!bits_put(dwords, 16, 9, fields->opcode))
        return 0;
    return 2;
}

bool gen_state_3d_unpack(const GenTarget *target, const uint32_t *dwords, GenState3d *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->opcode = bits_get(dwords, 16, 9);
    return (dwords[0] & 0xfe000000) == 0x78000000;
}

unsigned gen_binding_table_pool_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        return 4;
    }
    return 0;
}

unsigned gen_binding_table_pool_pack(const GenTarget *target, const GenBindingTablePool *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        dwords[0] = 0x79190000;
        if (!bits_put(dwords, 43, 1, fields->enable))
            return 0;
        {
            uint64_t whole = bits_divide(fields->base, 4096);
            if (whole >> 52)
                return 0;
            bits_put(dwords, 44, 20, whole >> 0);
            bits_put(dwords, 64, 32, whole >> 20);
        }
        if (!bits_put(dwords, 108, 20, bits_divide(fields->limit, 4096)))
            return 0;
        return 4;
    }
    return 0;
}

bool gen_binding_table_pool_unpack(const GenTarget *target, const uint32_t *dwords,
        GenBindingTablePool *fields) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->enable = bits_get(dwords, 43, 1);
        fields->base = ((bits_get(dwords, 44, 20) | bits_get(dwords, 64, 32) << 20) * 4096);
        fields->limit = (bits_get(dwords, 108, 20) * 4096);
        return (dwords[0] & 0xffff0000) == 0x79190000;
    }
    return 0;
}

unsigned gen_binding_table_pool_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        return 1;
    }
    return 0;
}

unsigned gen_binding_table_pool_limit_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x1c00 /* icl, ehl, jsl */)) {
        return 3;
    }
    return 0;
}

unsigned gen_vf_statistics_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_vf_statistics_pack(const GenTarget *target, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    dwords[0] = 0x680b0000;
    return 1;
}

bool gen_vf_statistics_unpack(const GenTarget *target, const uint32_t *dwords) {
    (void)target;
    return (dwords[0] & 0xffff0000) == 0x680b0000;
}

unsigned gen_primitive_3d_dwords(const GenTarget *target) {
    (void)target;
    return 7;
}

unsigned gen_primitive_3d_pack(const GenTarget *target, const GenPrimitive3d *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 7 * sizeof *dwords);
    dwords[0] = 0x7b000000;
    bits_put(dwords, 0, 8, (int64_t)7 - 2);
    if (!bits_put(dwords, 64, 32, fields->vertices))
        return 0;
    return 7;
}

bool gen_primitive_3d_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPrimitive3d *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->vertices = bits_get(dwords, 64, 32);
    return (dwords[0] & 0xffff0000) == 0x7b000000;
}

unsigned gen_interface_descriptor_dwords(const GenTarget *target) {
    (void)target;
    return 8;
}

unsigned gen_interface_descriptor_pack(const GenTarget *target,
        const GenInterfaceDescriptor *fields, uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 8 * sizeof *dwords);
        if (!bits_put(dwords, 6, 26, bits_divide(fields->kernel, 64)))
            return 0;
        if (!bits_put(dwords, 48, 1, fields->alternate_float_mode))
            return 0;
        if (!bits_put(dwords, 50, 1, fields->single_program_flow))
            return 0;
        if (!bits_put(dwords, 66, 3, fields->sampler_prefetch))
            return 0;
        if (!bits_put(dwords, 69, 27, bits_divide(fields->samplers, 32)))
            return 0;
        if (!bits_put(dwords, 96, 5, fields->binding_table_prefetch))
            return 0;
        if (!bits_put(dwords, 101, 11, bits_divide(fields->binding_table, 32)))
            return 0;
        if (!bits_put(dwords, 128, 16, fields->constant_offset))
            return 0;
        if (!bits_put(dwords, 144, 16, fields->thread_registers))
            return 0;
        if (!bits_put(dwords, 160, 8, fields->threads))
            return 0;
        if (!bits_put(dwords, 176, 5, fields->slm_size))
            return 0;
        if (!bits_put(dwords, 181, 1, fields->barrier))
            return 0;
        if (!bits_put(dwords, 182, 2, fields->rounding_mode))
            return 0;
        return 8;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(dwords, 0, 8 * sizeof *dwords);
        if (!bits_put(dwords, 6, 26, bits_divide(fields->kernel, 64)))
            return 0;
        if (!bits_put(dwords, 48, 1, fields->alternate_float_mode))
            return 0;
        if (!bits_put(dwords, 50, 1, fields->single_program_flow))
            return 0;
        if (!bits_put(dwords, 66, 3, fields->sampler_prefetch))
            return 0;
        if (!bits_put(dwords, 69, 27, bits_divide(fields->samplers, 32)))
            return 0;
        if (!bits_put(dwords, 96, 5, fields->binding_table_prefetch))
            return 0;
        if (!bits_put(dwords, 101, 11, bits_divide(fields->binding_table, 32)))
            return 0;
        if (!bits_put(dwords, 144, 16, fields->thread_registers))
            return 0;
        if (!bits_put(dwords, 160, 8, fields->threads))
            return 0;
        if (!bits_put(dwords, 176, 5, fields->slm_size))
            return 0;
        if (!bits_put(dwords, 181, 1, fields->barrier))
            return 0;
        if (!bits_put(dwords, 182, 2, fields->rounding_mode))
            return 0;
        if (!bits_put(dwords, 192, 8, fields->cross_thread_registers))
            return 0;
        return 8;
    }
    memset(dwords, 0, 8 * sizeof *dwords);
    {
        uint64_t whole = bits_divide(fields->kernel, 64);
        if (whole >> 42)
            return 0;
        bits_put(dwords, 6, 26, whole >> 0);
        bits_put(dwords, 32, 16, whole >> 26);
    }
    if (!bits_put(dwords, 80, 1, fields->alternate_float_mode))
        return 0;
    if (!bits_put(dwords, 82, 1, fields->single_program_flow))
        return 0;
    if (!bits_put(dwords, 98, 3, fields->sampler_prefetch))
        return 0;
    if (!bits_put(dwords, 101, 27, bits_divide(fields->samplers, 32)))
        return 0;
    if (!bits_put(dwords, 128, 5, fields->binding_table_prefetch))
        return 0;
    if (!bits_put(dwords, 133, 11, bits_divide(fields->binding_table, 32)))
        return 0;
    if (!bits_put(dwords, 176, 16, fields->thread_registers))
        return 0;
    if (!bits_put(dwords, 192, 10, fields->threads))
        return 0;
    if (!bits_put(dwords, 208, 5, fields->slm_size))
        return 0;
    if (!bits_put(dwords, 213, 1, fields->barrier))
        return 0;
    if (!bits_put(dwords, 214, 2, fields->rounding_mode))
        return 0;
    if (!bits_put(dwords, 224, 8, fields->cross_thread_registers))
        return 0;
    if (!bits_put(dwords, 83, 1, fields->keep_denormals))
        return 0;
    if (!bits_put(dwords, 160, 16, fields->constant_offset))
        return 0;
    return 8;
}

bool gen_interface_descriptor_unpack(const GenTarget *target, const uint32_t *dwords,
        GenInterfaceDescriptor *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->kernel = (bits_get(dwords, 6, 26) * 64);
        fields->alternate_float_mode = bits_get(dwords, 48, 1);
        fields->single_program_flow = bits_get(dwords, 50, 1);
        fields->sampler_prefetch = bits_get(dwords, 66, 3);
        fields->samplers = (bits_get(dwords, 69, 27) * 32);
        fields->binding_table_prefetch = bits_get(dwords, 96, 5);
        fields->binding_table = (bits_get(dwords, 101, 11) * 32);
        fields->constant_offset = bits_get(dwords, 128, 16);
        fields->thread_registers = bits_get(dwords, 144, 16);
        fields->threads = bits_get(dwords, 160, 8);
        fields->slm_size = bits_get(dwords, 176, 5);
        fields->barrier = bits_get(dwords, 181, 1);
        fields->rounding_mode = bits_get(dwords, 182, 2);
        return dwords != NULL;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->kernel = (bits_get(dwords, 6, 26) * 64);
        fields->alternate_float_mode = bits_get(dwords, 48, 1);
        fields->single_program_flow = bits_get(dwords, 50, 1);
        fields->sampler_prefetch = bits_get(dwords, 66, 3);
        fields->samplers = (bits_get(dwords, 69, 27) * 32);
        fields->binding_table_prefetch = bits_get(dwords, 96, 5);
        fields->binding_table = (bits_get(dwords, 101, 11) * 32);
        fields->thread_registers = bits_get(dwords, 144, 16);
        fields->threads = bits_get(dwords, 160, 8);
        fields->slm_size = bits_get(dwords, 176, 5);
        fields->barrier = bits_get(dwords, 181, 1);
        fields->rounding_mode = bits_get(dwords, 182, 2);
        fields->cross_thread_registers = bits_get(dwords, 192, 8);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->kernel = ((bits_get(dwords, 6, 26) | bits_get(dwords, 32, 16) << 26) * 64);
    fields->alternate_float_mode = bits_get(dwords, 80, 1);
    fields->single_program_flow = bits_get(dwords, 82, 1);
    fields->sampler_prefetch = bits_get(dwords, 98, 3);
    fields->samplers = (bits_get(dwords, 101, 27) * 32);
    fields->binding_table_prefetch = bits_get(dwords, 128, 5);
    fields->binding_table = (bits_get(dwords, 133, 11) * 32);
    fields->thread_registers = bits_get(dwords, 176, 16);
    fields->threads = bits_get(dwords, 192, 10);
    fields->slm_size = bits_get(dwords, 208, 5);
    fields->barrier = bits_get(dwords, 213, 1);
    fields->rounding_mode = bits_get(dwords, 214, 2);
    fields->cross_thread_registers = bits_get(dwords, 224, 8);
    fields->keep_denormals = bits_get(dwords, 83, 1);
    fields->constant_offset = bits_get(dwords, 160, 16);
    return dwords != NULL;
}

unsigned gen_interface_descriptor_kernel_dword(const GenTarget *target) {
    (void)target;
    return 0;
}

unsigned gen_interface_descriptor_samplers_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 2;
    }
    return 3;
}

unsigned gen_interface_descriptor_binding_table_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 3;
    }
    return 4;
}

unsigned gen_surface_state_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 8;
    }
    return 16;
}

unsigned gen_surface_state_pack(const GenTarget *target, const GenSurfaceState *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 8 * sizeof *dwords);
        if (!bits_put(dwords, 10, 1, fields->array_of_first_levels))
            return 0;
        if (!bits_put(dwords, 13, 2, fields->tiling))
            return 0;
        if (!bits_put(dwords, 15, 1, fields->align_x))
            return 0;
        if (!bits_put(dwords, 16, 2, fields->align_y))
            return 0;
        if (!bits_put(dwords, 18, 9, fields->format))
            return 0;
        if (!bits_put(dwords, 28, 1, fields->array))
            return 0;
        if (!bits_put(dwords, 29, 3, fields->type))
            return 0;
        if (!bits_put(dwords, 32, 32, fields->base))
            return 0;
        if (!bits_put(dwords, 64, 14, (int64_t)fields->width - 1))
            return 0;
        if (!bits_put(dwords, 80, 14, (int64_t)fields->height - 1))
            return 0;
        if (!bits_put(dwords, 96, 18, (int64_t)fields->pitch - 1))
            return 0;
        if (!bits_put(dwords, 117, 11, (int64_t)fields->depth - 1))
            return 0;
        if (!bits_put(dwords, 131, 3, fields->log_samples))
            return 0;
        if (!bits_put(dwords, 135, 11, fields->view_extent))
            return 0;
        if (!bits_put(dwords, 146, 11, fields->first_slice))
            return 0;
        if (!bits_put(dwords, 160, 4, fields->last_level))
            return 0;
        if (!bits_put(dwords, 164, 4, fields->first_level))
            return 0;
        if (!bits_put(dwords, 176, 4, fields->mocs))
            return 0;
        if (!bits_put(dwords, 180, 4, bits_divide(fields->y_offset, 2)))
            return 0;
        if (!bits_put(dwords, 185, 7, bits_divide(fields->x_offset, 4)))
            return 0;
        if (!bits_put(dwords, 192, 1, fields->auxiliary))
            return 0;
        return 8;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(dwords, 0, 8 * sizeof *dwords);
        if (!bits_put(dwords, 10, 1, fields->array_of_first_levels))
            return 0;
        if (!bits_put(dwords, 13, 2, fields->tiling))
            return 0;
        if (!bits_put(dwords, 15, 1, fields->align_x))
            return 0;
        if (!bits_put(dwords, 16, 2, fields->align_y))
            return 0;
        if (!bits_put(dwords, 18, 9, fields->format))
            return 0;
        if (!bits_put(dwords, 28, 1, fields->array))
            return 0;
        if (!bits_put(dwords, 29, 3, fields->type))
            return 0;
        if (!bits_put(dwords, 32, 32, fields->base))
            return 0;
        if (!bits_put(dwords, 64, 14, (int64_t)fields->width - 1))
            return 0;
        if (!bits_put(dwords, 80, 14, (int64_t)fields->height - 1))
            return 0;
        if (!bits_put(dwords, 96, 18, (int64_t)fields->pitch - 1))
            return 0;
        if (!bits_put(dwords, 117, 11, (int64_t)fields->depth - 1))
            return 0;
        if (!bits_put(dwords, 131, 3, fields->log_samples))
            return 0;
        if (!bits_put(dwords, 135, 11, fields->view_extent))
            return 0;
        if (!bits_put(dwords, 146, 11, fields->first_slice))
            return 0;
        if (!bits_put(dwords, 160, 4, fields->last_level))
            return 0;
        if (!bits_put(dwords, 164, 4, fields->first_level))
            return 0;
        if (!bits_put(dwords, 176, 4, fields->mocs))
            return 0;
        if (!bits_put(dwords, 180, 4, bits_divide(fields->y_offset, 2)))
            return 0;
        if (!bits_put(dwords, 185, 7, bits_divide(fields->x_offset, 4)))
            return 0;
        if (!bits_put(dwords, 192, 1, fields->auxiliary))
            return 0;
        if (!bits_put(dwords, 240, 3, fields->select_alpha))
            return 0;
        if (!bits_put(dwords, 243, 3, fields->select_blue))
            return 0;
        if (!bits_put(dwords, 246, 3, fields->select_green))
            return 0;
        if (!bits_put(dwords, 249, 3, fields->select_red))
            return 0;
        return 8;
    }
    memset(dwords, 0, 16 * sizeof *dwords);
    if (!bits_put(dwords, 12, 2, fields->tiling))
        return 0;
    if (!bits_put(dwords, 14, 2, fields->align_x))
        return 0;
    if (!bits_put(dwords, 16, 2, fields->align_y))
        return 0;
    if (!bits_put(dwords, 18, 9, fields->format))
        return 0;
    if (!bits_put(dwords, 28, 1, fields->array))
        return 0;
    if (!bits_put(dwords, 29, 3, fields->type))
        return 0;
    {
        uint64_t whole = fields->base;
        bits_put(dwords, 256, 32, whole >> 0);
        bits_put(dwords, 288, 32, whole >> 32);
    }
    if (!bits_put(dwords, 64, 14, (int64_t)fields->width - 1))
        return 0;
    if (!bits_put(dwords, 80, 14, (int64_t)fields->height - 1))
        return 0;
    if (!bits_put(dwords, 96, 18, (int64_t)fields->pitch - 1))
        return 0;
    if (!bits_put(dwords, 117, 11, (int64_t)fields->depth - 1))
        return 0;
    if (!bits_put(dwords, 131, 3, fields->log_samples))
        return 0;
    if (!bits_put(dwords, 135, 11, fields->view_extent))
        return 0;
    if (!bits_put(dwords, 146, 11, fields->first_slice))
        return 0;
    if (!bits_put(dwords, 160, 4, fields->last_level))
        return 0;
    if (!bits_put(dwords, 164, 4, fields->first_level))
        return 0;
    if (!bits_put(dwords, 56, 7, fields->mocs))
        return 0;
    if (!bits_put(dwords, 181, 3, bits_divide(fields->y_offset, 4)))
        return 0;
    if (!bits_put(dwords, 185, 7, bits_divide(fields->x_offset, 4)))
        return 0;
    if (!bits_put(dwords, 192, 3, fields->auxiliary))
        return 0;
    if (!bits_put(dwords, 240, 3, fields->select_alpha))
        return 0;
    if (!bits_put(dwords, 243, 3, fields->select_blue))
        return 0;
    if (!bits_put(dwords, 246, 3, fields->select_green))
        return 0;
    if (!bits_put(dwords, 249, 3, fields->select_red))
        return 0;
    if (!bits_put(dwords, 32, 15, bits_divide(fields->slice_pitch, 4)))
        return 0;
    return 16;
}

bool gen_surface_state_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSurfaceState *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->array_of_first_levels = bits_get(dwords, 10, 1);
        fields->tiling = bits_get(dwords, 13, 2);
        fields->align_x = bits_get(dwords, 15, 1);
        fields->align_y = bits_get(dwords, 16, 2);
        fields->format = bits_get(dwords, 18, 9);
        fields->array = bits_get(dwords, 28, 1);
        fields->type = bits_get(dwords, 29, 3);
        fields->base = bits_get(dwords, 32, 32);
        fields->width = (bits_get(dwords, 64, 14) + 1);
        fields->height = (bits_get(dwords, 80, 14) + 1);
        fields->pitch = (bits_get(dwords, 96, 18) + 1);
        fields->depth = (bits_get(dwords, 117, 11) + 1);
        fields->log_samples = bits_get(dwords, 131, 3);
        fields->view_extent = bits_get(dwords, 135, 11);
        fields->first_slice = bits_get(dwords, 146, 11);
        fields->last_level = bits_get(dwords, 160, 4);
        fields->first_level = bits_get(dwords, 164, 4);
        fields->mocs = bits_get(dwords, 176, 4);
        fields->y_offset = (bits_get(dwords, 180, 4) * 2);
        fields->x_offset = (bits_get(dwords, 185, 7) * 4);
        fields->auxiliary = bits_get(dwords, 192, 1);
        return dwords != NULL;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->array_of_first_levels = bits_get(dwords, 10, 1);
        fields->tiling = bits_get(dwords, 13, 2);
        fields->align_x = bits_get(dwords, 15, 1);
        fields->align_y = bits_get(dwords, 16, 2);
        fields->format = bits_get(dwords, 18, 9);
        fields->array = bits_get(dwords, 28, 1);
        fields->type = bits_get(dwords, 29, 3);
        fields->base = bits_get(dwords, 32, 32);
        fields->width = (bits_get(dwords, 64, 14) + 1);
        fields->height = (bits_get(dwords, 80, 14) + 1);
        fields->pitch = (bits_get(dwords, 96, 18) + 1);
        fields->depth = (bits_get(dwords, 117, 11) + 1);
        fields->log_samples = bits_get(dwords, 131, 3);
        fields->view_extent = bits_get(dwords, 135, 11);
        fields->first_slice = bits_get(dwords, 146, 11);
        fields->last_level = bits_get(dwords, 160, 4);
        fields->first_level = bits_get(dwords, 164, 4);
        fields->mocs = bits_get(dwords, 176, 4);
        fields->y_offset = (bits_get(dwords, 180, 4) * 2);
        fields->x_offset = (bits_get(dwords, 185, 7) * 4);
        fields->auxiliary = bits_get(dwords, 192, 1);
        fields->select_alpha = bits_get(dwords, 240, 3);
        fields->select_blue = bits_get(dwords, 243, 3);
        fields->select_green = bits_get(dwords, 246, 3);
        fields->select_red = bits_get(dwords, 249, 3);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->tiling = bits_get(dwords, 12, 2);
    fields->align_x = bits_get(dwords, 14, 2);
    fields->align_y = bits_get(dwords, 16, 2);
    fields->format = bits_get(dwords, 18, 9);
    fields->array = bits_get(dwords, 28, 1);
    fields->type = bits_get(dwords, 29, 3);
    fields->base = (bits_get(dwords, 256, 32) | bits_get(dwords, 288, 32) << 32);
    fields->width = (bits_get(dwords, 64, 14) + 1);
    fields->height = (bits_get(dwords, 80, 14) + 1);
    fields->pitch = (bits_get(dwords, 96, 18) + 1);
    fields->depth = (bits_get(dwords, 117, 11) + 1);
    fields->log_samples = bits_get(dwords, 131, 3);
    fields->view_extent = bits_get(dwords, 135, 11);
    fields->first_slice = bits_get(dwords, 146, 11);
    fields->last_level = bits_get(dwords, 160, 4);
    fields->first_level = bits_get(dwords, 164, 4);
    fields->mocs = bits_get(dwords, 56, 7);
    fields->y_offset = (bits_get(dwords, 181, 3) * 4);
    fields->x_offset = (bits_get(dwords, 185, 7) * 4);
    fields->auxiliary = bits_get(dwords, 192, 3);
    fields->select_alpha = bits_get(dwords, 240, 3);
    fields->select_blue = bits_get(dwords, 243, 3);
    fields->select_green = bits_get(dwords, 246, 3);
    fields->select_red = bits_get(dwords, 249, 3);
    fields->slice_pitch = (bits_get(dwords, 32, 15) * 4);
    return dwords != NULL;
}

unsigned gen_surface_state_base_dword(const GenTarget *target) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        return 1;
    }
    return 8;
}

unsigned gen_sampler_state_dwords(const GenTarget *target) {
    (void)target;
    return 4;
}

unsigned gen_sampler_state_pack(const GenTarget *target, const GenSamplerState *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        if (!bits_put(dwords, 14, 3, fields->min_filter))
            return 0;
        if (!bits_put(dwords, 17, 3, fields->mag_filter))
            return 0;
        if (!bits_put(dwords, 20, 2, fields->mip_filter))
            return 0;
        if (!bits_put(dwords, 28, 1, fields->lod_preclamp))
            return 0;
        if (!bits_put(dwords, 31, 1, fields->disabled))
            return 0;
        if (!bits_put(dwords, 40, 12, fields->max_lod))
            return 0;
        if (!bits_put(dwords, 52, 12, fields->min_lod))
            return 0;
        if (!bits_put(dwords, 69, 27, bits_divide(fields->border_color, 32)))
            return 0;
        if (!bits_put(dwords, 96, 3, fields->wrap_r))
            return 0;
        if (!bits_put(dwords, 99, 3, fields->wrap_v))
            return 0;
        if (!bits_put(dwords, 102, 3, fields->wrap_u))
            return 0;
        if (!bits_put(dwords, 106, 1, fields->unnormalized))
            return 0;
        if (!bits_put(dwords, 109, 2, fields->round_r))
            return 0;
        if (!bits_put(dwords, 111, 2, fields->round_v))
            return 0;
        if (!bits_put(dwords, 113, 2, fields->round_u))
            return 0;
        return 4;
    }
    memset(dwords, 0, 4 * sizeof *dwords);
    if (!bits_put(dwords, 14, 3, fields->min_filter))
        return 0;
    if (!bits_put(dwords, 17, 3, fields->mag_filter))
        return 0;
    if (!bits_put(dwords, 20, 2, fields->mip_filter))
        return 0;
    if (!bits_put(dwords, 28, 1, fields->lod_preclamp))
        return 0;
    if (!bits_put(dwords, 31, 1, fields->disabled))
        return 0;
    if (!bits_put(dwords, 40, 12, fields->max_lod))
        return 0;
    if (!bits_put(dwords, 52, 12, fields->min_lod))
        return 0;
    if (!bits_put(dwords, 70, 18, bits_divide(fields->border_color, 64)))
        return 0;
    if (!bits_put(dwords, 96, 3, fields->wrap_r))
        return 0;
    if (!bits_put(dwords, 99, 3, fields->wrap_v))
        return 0;
    if (!bits_put(dwords, 102, 3, fields->wrap_u))
        return 0;
    if (!bits_put(dwords, 106, 1, fields->unnormalized))
        return 0;
    if (!bits_put(dwords, 109, 2, fields->round_r))
        return 0;
    if (!bits_put(dwords, 111, 2, fields->round_v))
        return 0;
    if (!bits_put(dwords, 113, 2, fields->round_u))
        return 0;
    return 4;
}

bool gen_sampler_state_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSamplerState *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->min_filter = bits_get(dwords, 14, 3);
        fields->mag_filter = bits_get(dwords, 17, 3);
        fields->mip_filter = bits_get(dwords, 20, 2);
        fields->lod_preclamp = bits_get(dwords, 28, 1);
        fields->disabled = bits_get(dwords, 31, 1);
        fields->max_lod = bits_get(dwords, 40, 12);
        fields->min_lod = bits_get(dwords, 52, 12);
        fields->border_color = (bits_get(dwords, 69, 27) * 32);
        fields->wrap_r = bits_get(dwords, 96, 3);
        fields->wrap_v = bits_get(dwords, 99, 3);
        fields->wrap_u = bits_get(dwords, 102, 3);
        fields->unnormalized = bits_get(dwords, 106, 1);
        fields->round_r = bits_get(dwords, 109, 2);
        fields->round_v = bits_get(dwords, 111, 2);
        fields->round_u = bits_get(dwords, 113, 2);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->min_filter = bits_get(dwords, 14, 3);
    fields->mag_filter = bits_get(dwords, 17, 3);
    fields->mip_filter = bits_get(dwords, 20, 2);
    fields->lod_preclamp = bits_get(dwords, 28, 1);
    fields->disabled = bits_get(dwords, 31, 1);
    fields->max_lod = bits_get(dwords, 40, 12);
    fields->min_lod = bits_get(dwords, 52, 12);
    fields->border_color = (bits_get(dwords, 70, 18) * 64);
    fields->wrap_r = bits_get(dwords, 96, 3);
    fields->wrap_v = bits_get(dwords, 99, 3);
    fields->wrap_u = bits_get(dwords, 102, 3);
    fields->unnormalized = bits_get(dwords, 106, 1);
    fields->round_r = bits_get(dwords, 109, 2);
    fields->round_v = bits_get(dwords, 111, 2);
    fields->round_u = bits_get(dwords, 113, 2);
    return dwords != NULL;
}

unsigned gen_sampler_state_border_color_dword(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_border_color_dwords(const GenTarget *target) {
    if (gen_target_in(target,
            0x1ffb /* ivb, byt, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 4;
    }
    return 20;
}

unsigned gen_border_color_pack(const GenTarget *target, const GenBorderColor *fields,
        uint32_t *dwords) {
    if (gen_target_in(target,
            0x1ffb /* ivb, byt, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        if (!bits_put(dwords, 0, 32, fields->red))
            return 0;
        if (!bits_put(dwords, 32, 32, fields->green))
            return 0;
        if (!bits_put(dwords, 64, 32, fields->blue))
            return 0;
        if (!bits_put(dwords, 96, 32, fields->alpha))
            return 0;
        return 4;
    }
    memset(dwords, 0, 20 * sizeof *dwords);
    if (!bits_put(dwords, 0, 32, fields->red))
        return 0;
    if (!bits_put(dwords, 32, 32, fields->green))
        return 0;
    if (!bits_put(dwords, 64, 32, fields->blue))
        return 0;
    if (!bits_put(dwords, 96, 32, fields->alpha))
        return 0;
    return 20;
}

bool gen_border_color_unpack(const GenTarget *target, const uint32_t *dwords,
        GenBorderColor *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->red = bits_get(dwords, 0, 32);
    fields->green = bits_get(dwords, 32, 32);
    fields->blue = bits_get(dwords, 64, 32);
    fields->alpha = bits_get(dwords, 96, 32);
    return dwords != NULL;
}

unsigned gen_sampler_header_dwords(const GenTarget *target) {
    (void)target;
    return 8;
}

unsigned gen_sampler_header_pack(const GenTarget *target, const GenSamplerHeader *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 8 * sizeof *dwords);
    if (!bits_put(dwords, 64, 4, bits_wrap(fields->offset_r, 4)))
        return 0;
    if (!bits_put(dwords, 68, 4, bits_wrap(fields->offset_v, 4)))
        return 0;
    if (!bits_put(dwords, 72, 4, bits_wrap(fields->offset_u, 4)))
        return 0;
    if (!bits_put(dwords, 76, 4, fields->skipped_channels))
        return 0;
    if (!bits_put(dwords, 100, 28, bits_divide(fields->samplers, 16)))
        return 0;
    return 8;
}

bool gen_sampler_header_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSamplerHeader *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->offset_r = bits_extend(bits_get(dwords, 64, 4), 4);
    fields->offset_v = bits_extend(bits_get(dwords, 68, 4), 4);
    fields->offset_u = bits_extend(bits_get(dwords, 72, 4), 4);
    fields->skipped_channels = bits_get(dwords, 76, 4);
    fields->samplers = (bits_get(dwords, 100, 28) * 16);
    return dwords != NULL;
}

unsigned gen_sampler_header_samplers_dword(const GenTarget *target) {
    (void)target;
    return 3;
}

unsigned gen_untyped_float_atomic_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_untyped_float_atomic_pack(const GenTarget *target, const GenUntypedFloatAtomic *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x0006c000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->operation))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->returns))
            return 0;
        if (!bits_put(dwords, 12, 1, fields->simd8))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_untyped_float_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedFloatAtomic *fields) {
    if (gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->operation = bits_get(dwords, 8, 4);
        fields->returns = bits_get(dwords, 13, 1);
        fields->simd8 = bits_get(dwords, 12, 1);
        return (dwords[0] & 0x0007c000) == 0x0006c000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_a64_float_atomic_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_float_atomic_pack(const GenTarget *target, const GenA64FloatAtomic *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00074000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->operation))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->returns))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_float_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64FloatAtomic *fields) {
    if (gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->operation = bits_get(dwords, 8, 4);
        fields->returns = bits_get(dwords, 13, 1);
        return (dwords[0] & 0x0007c000) == 0x00074000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_message_lengths_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_message_lengths_pack(const GenTarget *target, const GenMessageLengths *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    return 1;
}

bool gen_message_lengths_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMessageLengths *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    return dwords != NULL;
}

unsigned gen_extended_descriptor_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_extended_descriptor_pack(const GenTarget *target, const GenExtendedDescriptor *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 6, 4, fields->payload))
        return 0;
    return 1;
}

bool gen_extended_descriptor_unpack(const GenTarget *target, const uint32_t *dwords,
        GenExtendedDescriptor *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 6, 4);
    return dwords != NULL;
}

unsigned gen_port_surface_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_port_surface_pack(const GenTarget *target, const GenPortSurface *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    return 1;
}

bool gen_port_surface_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPortSurface *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->surface = bits_get(dwords, 0, 8);
    return dwords != NULL;
}

unsigned gen_untyped_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_untyped_access_pack(const GenTarget *target, const GenUntypedAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 8, 4, fields->skipped_channels))
        return 0;
    if (!bits_put(dwords, 12, 2, fields->lanes))
        return 0;
    return 1;
}

bool gen_untyped_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->skipped_channels = bits_get(dwords, 8, 4);
    fields->lanes = bits_get(dwords, 12, 2);
    return dwords != NULL;
}

unsigned gen_untyped_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_untyped_read_pack(const GenTarget *target, const GenUntypedRead *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00014000;
        dwords[1] = 0x0000000a;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->skipped_channels))
            return 0;
        if (!bits_put(dwords, 12, 2, fields->lanes))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00004000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 4, fields->skipped_channels))
        return 0;
    if (!bits_put(dwords, 12, 2, fields->lanes))
        return 0;
    return 2;
}

bool gen_untyped_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedRead *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->skipped_channels = bits_get(dwords, 8, 4);
        fields->lanes = bits_get(dwords, 12, 2);
        return (dwords[0] & 0x0007c000) == 0x00014000 && (dwords[1] & 0x0000000f) == 0x0000000a;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->skipped_channels = bits_get(dwords, 8, 4);
    fields->lanes = bits_get(dwords, 12, 2);
    return (dwords[0] & 0x0007c000) == 0x00004000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_untyped_write_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_untyped_write_pack(const GenTarget *target, const GenUntypedWrite *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00034000;
        dwords[1] = 0x0000000a;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->skipped_channels))
            return 0;
        if (!bits_put(dwords, 12, 2, fields->lanes))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00024000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 4, fields->skipped_channels))
        return 0;
    if (!bits_put(dwords, 12, 2, fields->lanes))
        return 0;
    return 2;
}

bool gen_untyped_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedWrite *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->skipped_channels = bits_get(dwords, 8, 4);
        fields->lanes = bits_get(dwords, 12, 2);
        return (dwords[0] & 0x0007c000) == 0x00034000 && (dwords[1] & 0x0000000f) == 0x0000000a;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->skipped_channels = bits_get(dwords, 8, 4);
    fields->lanes = bits_get(dwords, 12, 2);
    return (dwords[0] & 0x0007c000) == 0x00024000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_a64_untyped_read_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_untyped_read_pack(const GenTarget *target, const GenA64UntypedRead *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00044000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->skipped_channels))
            return 0;
        if (!bits_put(dwords, 12, 2, fields->lanes))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_untyped_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64UntypedRead *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->skipped_channels = bits_get(dwords, 8, 4);
        fields->lanes = bits_get(dwords, 12, 2);
        return (dwords[0] & 0x0007c000) == 0x00044000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_a64_untyped_write_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_untyped_write_pack(const GenTarget *target, const GenA64UntypedWrite *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00064000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->skipped_channels))
            return 0;
        if (!bits_put(dwords, 12, 2, fields->lanes))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_untyped_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64UntypedWrite *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->skipped_channels = bits_get(dwords, 8, 4);
        fields->lanes = bits_get(dwords, 12, 2);
        return (dwords[0] & 0x0007c000) == 0x00064000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_atomic_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_atomic_access_pack(const GenTarget *target, const GenAtomicAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 8, 4, fields->operation))
        return 0;
    if (!bits_put(dwords, 13, 1, fields->returns))
        return 0;
    return 1;
}

bool gen_atomic_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenAtomicAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->operation = bits_get(dwords, 8, 4);
    fields->returns = bits_get(dwords, 13, 1);
    return dwords != NULL;
}

unsigned gen_untyped_atomic_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_untyped_atomic_pack(const GenTarget *target, const GenUntypedAtomic *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00018000;
        dwords[1] = 0x0000000a;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->operation))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->returns))
            return 0;
        if (!bits_put(dwords, 12, 1, fields->simd8))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00008000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 4, fields->operation))
        return 0;
    if (!bits_put(dwords, 13, 1, fields->returns))
        return 0;
    if (!bits_put(dwords, 12, 1, fields->simd8))
        return 0;
    return 2;
}

bool gen_untyped_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedAtomic *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->operation = bits_get(dwords, 8, 4);
        fields->returns = bits_get(dwords, 13, 1);
        fields->simd8 = bits_get(dwords, 12, 1);
        return (dwords[0] & 0x0007c000) == 0x00018000 && (dwords[1] & 0x0000000f) == 0x0000000a;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->operation = bits_get(dwords, 8, 4);
    fields->returns = bits_get(dwords, 13, 1);
    fields->simd8 = bits_get(dwords, 12, 1);
    return (dwords[0] & 0x0007c000) == 0x00008000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_a64_atomic_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_atomic_pack(const GenTarget *target, const GenA64Atomic *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00048000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->operation))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->returns))
            return 0;
        if (!bits_put(dwords, 12, 1, fields->qword))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_atomic_unpack(const GenTarget *target, const uint32_t *dwords, GenA64Atomic *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->operation = bits_get(dwords, 8, 4);
        fields->returns = bits_get(dwords, 13, 1);
        fields->qword = bits_get(dwords, 12, 1);
        return (dwords[0] & 0x0007c000) == 0x00048000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_byte_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_byte_access_pack(const GenTarget *target, const GenByteAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 8, 1, fields->simd16))
        return 0;
    if (!bits_put(dwords, 10, 2, bits_logarithm(fields->bytes)))
        return 0;
    return 1;
}

bool gen_byte_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenByteAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->simd16 = bits_get(dwords, 8, 1);
    fields->bytes = (UINT64_C(1) << bits_get(dwords, 10, 2));
    return dwords != NULL;
}

unsigned gen_byte_scattered_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_byte_scattered_read_pack(const GenTarget *target, const GenByteScatteredRead *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00010000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 1, fields->simd16))
        return 0;
    if (!bits_put(dwords, 10, 2, bits_logarithm(fields->bytes)))
        return 0;
    return 2;
}

bool gen_byte_scattered_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenByteScatteredRead *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->simd16 = bits_get(dwords, 8, 1);
    fields->bytes = (UINT64_C(1) << bits_get(dwords, 10, 2));
    return (dwords[0] & 0x0007c000) == 0x00010000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_byte_scattered_write_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_byte_scattered_write_pack(const GenTarget *target, const GenByteScatteredWrite *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00030000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 1, fields->simd16))
        return 0;
    if (!bits_put(dwords, 10, 2, bits_logarithm(fields->bytes)))
        return 0;
    return 2;
}

bool gen_byte_scattered_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenByteScatteredWrite *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->simd16 = bits_get(dwords, 8, 1);
    fields->bytes = (UINT64_C(1) << bits_get(dwords, 10, 2));
    return (dwords[0] & 0x0007c000) == 0x00030000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_dword_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_dword_access_pack(const GenTarget *target, const GenDwordAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 8, 1, fields->simd16))
        return 0;
    return 1;
}

bool gen_dword_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenDwordAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->simd16 = bits_get(dwords, 8, 1);
    return dwords != NULL;
}

unsigned gen_dword_scattered_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_dword_scattered_read_pack(const GenTarget *target, const GenDwordScatteredRead *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x0000c000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 1, fields->simd16))
        return 0;
    return 2;
}

bool gen_dword_scattered_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenDwordScatteredRead *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->simd16 = bits_get(dwords, 8, 1);
    return (dwords[0] & 0x0007c000) == 0x0000c000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_dword_scattered_write_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_dword_scattered_write_pack(const GenTarget *target,
        const GenDwordScatteredWrite *fields, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x0002c000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 1, fields->simd16))
        return 0;
    return 2;
}

bool gen_dword_scattered_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenDwordScatteredWrite *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->simd16 = bits_get(dwords, 8, 1);
    return (dwords[0] & 0x0007c000) == 0x0002c000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_a64_scattered_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_a64_scattered_access_pack(const GenTarget *target, const GenA64ScatteredAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 8, 2, fields->element))
        return 0;
    if (!bits_put(dwords, 10, 2, bits_logarithm(fields->count)))
        return 0;
    if (!bits_put(dwords, 12, 1, fields->simd16))
        return 0;
    return 1;
}

bool gen_a64_scattered_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64ScatteredAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->element = bits_get(dwords, 8, 2);
    fields->count = (UINT64_C(1) << bits_get(dwords, 10, 2));
    fields->simd16 = bits_get(dwords, 12, 1);
    return dwords != NULL;
}

unsigned gen_a64_scattered_read_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_scattered_read_pack(const GenTarget *target, const GenA64ScatteredRead *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00040000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 2, fields->element))
            return 0;
        if (!bits_put(dwords, 10, 2, bits_logarithm(fields->count)))
            return 0;
        if (!bits_put(dwords, 12, 1, fields->simd16))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_scattered_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64ScatteredRead *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->element = bits_get(dwords, 8, 2);
        fields->count = (UINT64_C(1) << bits_get(dwords, 10, 2));
        fields->simd16 = bits_get(dwords, 12, 1);
        return (dwords[0] & 0x0007c000) == 0x00040000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_a64_scattered_write_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_scattered_write_pack(const GenTarget *target, const GenA64ScatteredWrite *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00068000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 2, fields->element))
            return 0;
        if (!bits_put(dwords, 10, 2, bits_logarithm(fields->count)))
            return 0;
        if (!bits_put(dwords, 12, 1, fields->simd16))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_scattered_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64ScatteredWrite *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->element = bits_get(dwords, 8, 2);
        fields->count = (UINT64_C(1) << bits_get(dwords, 10, 2));
        fields->simd16 = bits_get(dwords, 12, 1);
        return (dwords[0] & 0x0007c000) == 0x00068000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_block_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_block_access_pack(const GenTarget *target, const GenBlockAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 8, 3, fields->block))
        return 0;
    return 1;
}

bool gen_block_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenBlockAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->block = bits_get(dwords, 8, 3);
    return dwords != NULL;
}

unsigned gen_oword_block_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_oword_block_read_pack(const GenTarget *target, const GenOwordBlockRead *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00000000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 3, fields->block))
        return 0;
    return 2;
}

bool gen_oword_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenOwordBlockRead *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->block = bits_get(dwords, 8, 3);
    return (dwords[0] & 0x0007c000) == 0x00000000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_oword_block_write_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_oword_block_write_pack(const GenTarget *target, const GenOwordBlockWrite *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00020000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 3, fields->block))
        return 0;
    return 2;
}

bool gen_oword_block_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenOwordBlockWrite *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->block = bits_get(dwords, 8, 3);
    return (dwords[0] & 0x0007c000) == 0x00020000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_unaligned_block_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_unaligned_block_read_pack(const GenTarget *target, const GenUnalignedBlockRead *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00004000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 3, fields->block))
        return 0;
    return 2;
}

bool gen_unaligned_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUnalignedBlockRead *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->block = bits_get(dwords, 8, 3);
    return (dwords[0] & 0x0007c000) == 0x00004000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_constant_block_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_constant_block_read_pack(const GenTarget *target, const GenConstantBlockRead *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00000000;
    dwords[1] = 0x00000009;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 3, fields->block))
        return 0;
    return 2;
}

bool gen_constant_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenConstantBlockRead *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->block = bits_get(dwords, 8, 3);
    return (dwords[0] & 0x0007c000) == 0x00000000 && (dwords[1] & 0x0000000f) == 0x00000009;
}

unsigned gen_constant_unaligned_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_constant_unaligned_read_pack(const GenTarget *target,
        const GenConstantUnalignedRead *fields, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00004000;
    dwords[1] = 0x00000009;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 3, fields->block))
        return 0;
    return 2;
}

bool gen_constant_unaligned_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenConstantUnalignedRead *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->block = bits_get(dwords, 8, 3);
    return (dwords[0] & 0x0007c000) == 0x00004000 && (dwords[1] & 0x0000000f) == 0x00000009;
}

unsigned gen_a64_block_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_a64_block_access_pack(const GenTarget *target, const GenA64BlockAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 8, 3, fields->block))
        return 0;
    if (!bits_put(dwords, 11, 2, fields->unit))
        return 0;
    return 1;
}

bool gen_a64_block_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64BlockAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->block = bits_get(dwords, 8, 3);
    fields->unit = bits_get(dwords, 11, 2);
    return dwords != NULL;
}

unsigned gen_a64_block_read_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_block_read_pack(const GenTarget *target, const GenA64BlockRead *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00050000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 3, fields->block))
            return 0;
        if (!bits_put(dwords, 11, 2, fields->unit))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64BlockRead *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->block = bits_get(dwords, 8, 3);
        fields->unit = bits_get(dwords, 11, 2);
        return (dwords[0] & 0x0007c000) == 0x00050000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_a64_block_write_dwords(const GenTarget *target) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        return 2;
    }
    return 0;
}

unsigned gen_a64_block_write_pack(const GenTarget *target, const GenA64BlockWrite *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00054000;
        dwords[1] = 0x0000000c;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 3, fields->block))
            return 0;
        if (!bits_put(dwords, 11, 2, fields->unit))
            return 0;
        return 2;
    }
    return 0;
}

bool gen_a64_block_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64BlockWrite *fields) {
    if (gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->block = bits_get(dwords, 8, 3);
        fields->unit = bits_get(dwords, 11, 2);
        return (dwords[0] & 0x0007c000) == 0x00054000 && (dwords[1] & 0x0000000f) == 0x0000000c;
    }
    return 0;
}

unsigned gen_scratch_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_scratch_access_pack(const GenTarget *target, const GenScratchAccess *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 1 * sizeof *dwords);
        if (!bits_put(dwords, 16, 1, fields->dword_channels))
            return 0;
        if (!bits_put(dwords, 15, 1, fields->invalidate))
            return 0;
        if (!bits_put(dwords, 12, 2, (int64_t)fields->registers - 1))
            return 0;
        if (!bits_put(dwords, 0, 12, bits_divide(fields->offset, 32)))
            return 0;
        return 1;
    }
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 16, 1, fields->dword_channels))
        return 0;
    if (!bits_put(dwords, 15, 1, fields->invalidate))
        return 0;
    if (!bits_put(dwords, 12, 2, bits_logarithm(fields->registers)))
        return 0;
    if (!bits_put(dwords, 0, 12, bits_divide(fields->offset, 32)))
        return 0;
    return 1;
}

bool gen_scratch_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenScratchAccess *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->dword_channels = bits_get(dwords, 16, 1);
        fields->invalidate = bits_get(dwords, 15, 1);
        fields->registers = (bits_get(dwords, 12, 2) + 1);
        fields->offset = (bits_get(dwords, 0, 12) * 32);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->dword_channels = bits_get(dwords, 16, 1);
    fields->invalidate = bits_get(dwords, 15, 1);
    fields->registers = (UINT64_C(1) << bits_get(dwords, 12, 2));
    fields->offset = (bits_get(dwords, 0, 12) * 32);
    return dwords != NULL;
}

unsigned gen_scratch_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_scratch_read_pack(const GenTarget *target, const GenScratchRead *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00040000;
        dwords[1] = 0x0000000a;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 16, 1, fields->dword_channels))
            return 0;
        if (!bits_put(dwords, 15, 1, fields->invalidate))
            return 0;
        if (!bits_put(dwords, 12, 2, (int64_t)fields->registers - 1))
            return 0;
        if (!bits_put(dwords, 0, 12, bits_divide(fields->offset, 32)))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00040000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 16, 1, fields->dword_channels))
        return 0;
    if (!bits_put(dwords, 15, 1, fields->invalidate))
        return 0;
    if (!bits_put(dwords, 12, 2, bits_logarithm(fields->registers)))
        return 0;
    if (!bits_put(dwords, 0, 12, bits_divide(fields->offset, 32)))
        return 0;
    return 2;
}

bool gen_scratch_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenScratchRead *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->dword_channels = bits_get(dwords, 16, 1);
        fields->invalidate = bits_get(dwords, 15, 1);
        fields->registers = (bits_get(dwords, 12, 2) + 1);
        fields->offset = (bits_get(dwords, 0, 12) * 32);
        return (dwords[0] & 0x00060000) == 0x00040000 && (dwords[1] & 0x0000000f) == 0x0000000a;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->dword_channels = bits_get(dwords, 16, 1);
    fields->invalidate = bits_get(dwords, 15, 1);
    fields->registers = (UINT64_C(1) << bits_get(dwords, 12, 2));
    fields->offset = (bits_get(dwords, 0, 12) * 32);
    return (dwords[0] & 0x00060000) == 0x00040000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_scratch_write_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_scratch_write_pack(const GenTarget *target, const GenScratchWrite *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00060000;
        dwords[1] = 0x0000000a;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 16, 1, fields->dword_channels))
            return 0;
        if (!bits_put(dwords, 15, 1, fields->invalidate))
            return 0;
        if (!bits_put(dwords, 12, 2, (int64_t)fields->registers - 1))
            return 0;
        if (!bits_put(dwords, 0, 12, bits_divide(fields->offset, 32)))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00060000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 16, 1, fields->dword_channels))
        return 0;
    if (!bits_put(dwords, 15, 1, fields->invalidate))
        return 0;
    if (!bits_put(dwords, 12, 2, bits_logarithm(fields->registers)))
        return 0;
    if (!bits_put(dwords, 0, 12, bits_divide(fields->offset, 32)))
        return 0;
    return 2;
}

bool gen_scratch_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenScratchWrite *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->dword_channels = bits_get(dwords, 16, 1);
        fields->invalidate = bits_get(dwords, 15, 1);
        fields->registers = (bits_get(dwords, 12, 2) + 1);
        fields->offset = (bits_get(dwords, 0, 12) * 32);
        return (dwords[0] & 0x00060000) == 0x00060000 && (dwords[1] & 0x0000000f) == 0x0000000a;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->dword_channels = bits_get(dwords, 16, 1);
    fields->invalidate = bits_get(dwords, 15, 1);
    fields->registers = (UINT64_C(1) << bits_get(dwords, 12, 2));
    fields->offset = (bits_get(dwords, 0, 12) * 32);
    return (dwords[0] & 0x00060000) == 0x00060000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_port_header_dwords(const GenTarget *target) {
    (void)target;
    return 8;
}

unsigned gen_port_header_pack(const GenTarget *target, const GenPortHeader *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 8 * sizeof *dwords);
    if (!bits_put(dwords, 64, 32, fields->offset))
        return 0;
    if (!bits_put(dwords, 96, 4, fields->scratch_size))
        return 0;
    if (!bits_put(dwords, 170, 22, bits_divide(fields->scratch_base, 1024)))
        return 0;
    if (!bits_put(dwords, 224, 16, fields->lane_mask))
        return 0;
    return 8;
}

bool gen_port_header_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPortHeader *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->offset = bits_get(dwords, 64, 32);
    fields->scratch_size = bits_get(dwords, 96, 4);
    fields->scratch_base = (bits_get(dwords, 170, 22) * 1024);
    fields->lane_mask = bits_get(dwords, 224, 16);
    return dwords != NULL;
}

unsigned gen_port_header_scratch_base_dword(const GenTarget *target) {
    (void)target;
    return 5;
}

unsigned gen_fence_access_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_fence_access_pack(const GenTarget *target, const GenFenceAccess *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 13, 1, fields->commit))
        return 0;
    return 1;
}

bool gen_fence_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenFenceAccess *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->commit = bits_get(dwords, 13, 1);
    return dwords != NULL;
}

unsigned gen_memory_fence_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_memory_fence_pack(const GenTarget *target, const GenMemoryFence *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x0001c000;
        dwords[1] = 0x0000000a;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->commit))
            return 0;
        if (!bits_put(dwords, 9, 3, fields->flushes))
            return 0;
        if (!bits_put(dwords, 12, 1, fields->flushes_data))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x0001c000;
    dwords[1] = 0x0000000a;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 13, 1, fields->commit))
        return 0;
    if (!bits_put(dwords, 9, 3, fields->flushes))
        return 0;
    if (!bits_put(dwords, 12, 1, fields->flushes_data))
        return 0;
    if (!bits_put(dwords, 8, 1, fields->flushes_l1))
        return 0;
    return 2;
}

bool gen_memory_fence_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMemoryFence *fields) {
    if (gen_target_in(target, 0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->commit = bits_get(dwords, 13, 1);
        fields->flushes = bits_get(dwords, 9, 3);
        fields->flushes_data = bits_get(dwords, 12, 1);
        return (dwords[0] & 0x0007c000) == 0x0001c000 && (dwords[1] & 0x0000000f) == 0x0000000a;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->commit = bits_get(dwords, 13, 1);
    fields->flushes = bits_get(dwords, 9, 3);
    fields->flushes_data = bits_get(dwords, 12, 1);
    fields->flushes_l1 = bits_get(dwords, 8, 1);
    return (dwords[0] & 0x0007c000) == 0x0001c000 && (dwords[1] & 0x0000000f) == 0x0000000a;
}

unsigned gen_render_cache_fence_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_render_cache_fence_pack(const GenTarget *target, const GenRenderCacheFence *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x0001c000;
    dwords[1] = 0x00000005;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 13, 1, fields->commit))
        return 0;
    return 2;
}

bool gen_render_cache_fence_unpack(const GenTarget *target, const uint32_t *dwords,
        GenRenderCacheFence *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->commit = bits_get(dwords, 13, 1);
    return (dwords[0] & 0x0007c000) == 0x0001c000 && (dwords[1] & 0x0000000f) == 0x00000005;
}

unsigned gen_typed_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_typed_read_pack(const GenTarget *target, const GenTypedRead *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00014000;
        dwords[1] = 0x00000005;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->skipped_channels))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->high_slots))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00014000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 4, fields->skipped_channels))
        return 0;
    if (!bits_put(dwords, 13, 1, fields->high_slots))
        return 0;
    if (!bits_put(dwords, 12, 1, fields->low_slots))
        return 0;
    return 2;
}

bool gen_typed_read_unpack(const GenTarget *target, const uint32_t *dwords, GenTypedRead *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->skipped_channels = bits_get(dwords, 8, 4);
        fields->high_slots = bits_get(dwords, 13, 1);
        return (dwords[0] & 0x0007c000) == 0x00014000 && (dwords[1] & 0x0000000f) == 0x00000005;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->skipped_channels = bits_get(dwords, 8, 4);
    fields->high_slots = bits_get(dwords, 13, 1);
    fields->low_slots = bits_get(dwords, 12, 1);
    return (dwords[0] & 0x0007c000) == 0x00014000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_typed_write_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_typed_write_pack(const GenTarget *target, const GenTypedWrite *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00034000;
        dwords[1] = 0x00000005;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->skipped_channels))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->high_slots))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00034000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 4, fields->skipped_channels))
        return 0;
    if (!bits_put(dwords, 13, 1, fields->high_slots))
        return 0;
    if (!bits_put(dwords, 12, 1, fields->low_slots))
        return 0;
    return 2;
}

bool gen_typed_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenTypedWrite *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->skipped_channels = bits_get(dwords, 8, 4);
        fields->high_slots = bits_get(dwords, 13, 1);
        return (dwords[0] & 0x0007c000) == 0x00034000 && (dwords[1] & 0x0000000f) == 0x00000005;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->skipped_channels = bits_get(dwords, 8, 4);
    fields->high_slots = bits_get(dwords, 13, 1);
    fields->low_slots = bits_get(dwords, 12, 1);
    return (dwords[0] & 0x0007c000) == 0x00034000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_typed_atomic_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_typed_atomic_pack(const GenTarget *target, const GenTypedAtomic *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00018000;
        dwords[1] = 0x00000005;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->operation))
            return 0;
        if (!bits_put(dwords, 13, 1, fields->returns))
            return 0;
        if (!bits_put(dwords, 12, 1, fields->high_slots))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00018000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 4, fields->operation))
        return 0;
    if (!bits_put(dwords, 13, 1, fields->returns))
        return 0;
    if (!bits_put(dwords, 12, 1, fields->high_slots))
        return 0;
    return 2;
}

bool gen_typed_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenTypedAtomic *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->operation = bits_get(dwords, 8, 4);
        fields->returns = bits_get(dwords, 13, 1);
        fields->high_slots = bits_get(dwords, 12, 1);
        return (dwords[0] & 0x0007c000) == 0x00018000 && (dwords[1] & 0x0000000f) == 0x00000005;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->operation = bits_get(dwords, 8, 4);
    fields->returns = bits_get(dwords, 13, 1);
    fields->high_slots = bits_get(dwords, 12, 1);
    return (dwords[0] & 0x0007c000) == 0x00018000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_media_block_read_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_media_block_read_pack(const GenTarget *target, const GenMediaBlockRead *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00010000;
        dwords[1] = 0x00000005;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 3, fields->line_override))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00010000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 3, fields->line_override))
        return 0;
    return 2;
}

bool gen_media_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaBlockRead *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->line_override = bits_get(dwords, 8, 3);
        return (dwords[0] & 0x0007c000) == 0x00010000 && (dwords[1] & 0x0000000f) == 0x00000005;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->line_override = bits_get(dwords, 8, 3);
    return (dwords[0] & 0x0007c000) == 0x00010000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_media_block_write_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_media_block_write_pack(const GenTarget *target, const GenMediaBlockWrite *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[0] = 0x00028000;
        dwords[1] = 0x00000005;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 3, fields->line_override))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00028000;
    dwords[1] = 0x0000000c;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 3, fields->line_override))
        return 0;
    return 2;
}

bool gen_media_block_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaBlockWrite *fields) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->line_override = bits_get(dwords, 8, 3);
        return (dwords[0] & 0x0007c000) == 0x00028000 && (dwords[1] & 0x0000000f) == 0x00000005;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->line_override = bits_get(dwords, 8, 3);
    return (dwords[0] & 0x0007c000) == 0x00028000 && (dwords[1] & 0x0000000f) == 0x0000000c;
}

unsigned gen_media_header_dwords(const GenTarget *target) {
    (void)target;
    return 3;
}

unsigned gen_media_header_pack(const GenTarget *target, const GenMediaHeader *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 3 * sizeof *dwords);
    if (!bits_put(dwords, 0, 32, fields->x))
        return 0;
    if (!bits_put(dwords, 32, 32, fields->y))
        return 0;
    if (!bits_put(dwords, 64, 6, (int64_t)fields->width - 1))
        return 0;
    if (!bits_put(dwords, 80, 6, (int64_t)fields->height - 1))
        return 0;
    return 3;
}

bool gen_media_header_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaHeader *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->x = bits_get(dwords, 0, 32);
    fields->y = bits_get(dwords, 32, 32);
    fields->width = (bits_get(dwords, 64, 6) + 1);
    fields->height = (bits_get(dwords, 80, 6) + 1);
    return dwords != NULL;
}

unsigned gen_sampler_message_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_sampler_message_pack(const GenTarget *target, const GenSamplerMessage *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 2 * sizeof *dwords);
        dwords[1] = 0x00000002;
        if (!bits_put(dwords, 25, 4, fields->payload))
            return 0;
        if (!bits_put(dwords, 20, 5, fields->response))
            return 0;
        if (!bits_put(dwords, 19, 1, fields->header))
            return 0;
        if (!bits_put(dwords, 0, 8, fields->surface))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->sampler))
            return 0;
        if (!bits_put(dwords, 12, 5, fields->operation))
            return 0;
        if (!bits_put(dwords, 17, 2, fields->lanes))
            return 0;
        return 2;
    }
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[1] = 0x00000002;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 0, 8, fields->surface))
        return 0;
    if (!bits_put(dwords, 8, 4, fields->sampler))
        return 0;
    if (!bits_put(dwords, 12, 5, fields->operation))
        return 0;
    if (!bits_put(dwords, 17, 2, fields->lanes))
        return 0;
    if (!bits_put(dwords, 30, 1, fields->half_response))
        return 0;
    return 2;
}

bool gen_sampler_message_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSamplerMessage *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->payload = bits_get(dwords, 25, 4);
        fields->response = bits_get(dwords, 20, 5);
        fields->header = bits_get(dwords, 19, 1);
        fields->surface = bits_get(dwords, 0, 8);
        fields->sampler = bits_get(dwords, 8, 4);
        fields->operation = bits_get(dwords, 12, 5);
        fields->lanes = bits_get(dwords, 17, 2);
        return (dwords[1] & 0x0000000f) == 0x00000002;
    }
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->surface = bits_get(dwords, 0, 8);
    fields->sampler = bits_get(dwords, 8, 4);
    fields->operation = bits_get(dwords, 12, 5);
    fields->lanes = bits_get(dwords, 17, 2);
    fields->half_response = bits_get(dwords, 30, 1);
    return (dwords[1] & 0x0000000f) == 0x00000002;
}

unsigned gen_barrier_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_barrier_pack(const GenTarget *target, const GenBarrier *fields, uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00000004;
    dwords[1] = 0x00000003;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    return 2;
}

bool gen_barrier_unpack(const GenTarget *target, const uint32_t *dwords, GenBarrier *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    return (dwords[0] & 0x00000007) == 0x00000004 && (dwords[1] & 0x0000000f) == 0x00000003;
}

unsigned gen_end_of_thread_dwords(const GenTarget *target) {
    (void)target;
    return 2;
}

unsigned gen_end_of_thread_pack(const GenTarget *target, const GenEndOfThread *fields,
        uint32_t *dwords) {
    (void)target;
    memset(dwords, 0, 2 * sizeof *dwords);
    dwords[0] = 0x00000000;
    dwords[1] = 0x00000007;
    if (!bits_put(dwords, 25, 4, fields->payload))
        return 0;
    if (!bits_put(dwords, 20, 5, fields->response))
        return 0;
    if (!bits_put(dwords, 19, 1, fields->header))
        return 0;
    if (!bits_put(dwords, 4, 1, fields->keep_urb))
        return 0;
    return 2;
}

bool gen_end_of_thread_unpack(const GenTarget *target, const uint32_t *dwords,
        GenEndOfThread *fields) {
    (void)target;
    memset(fields, 0, sizeof *fields);
    fields->payload = bits_get(dwords, 25, 4);
    fields->response = bits_get(dwords, 20, 5);
    fields->header = bits_get(dwords, 19, 1);
    fields->keep_urb = bits_get(dwords, 4, 1);
    return (dwords[0] & 0x00000003) == 0x00000000 && (dwords[1] & 0x0000000f) == 0x00000007;
}

unsigned gen_thread_header_dwords(const GenTarget *target) {
    (void)target;
    return 8;
}

unsigned gen_thread_header_pack(const GenTarget *target, const GenThreadHeader *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 8 * sizeof *dwords);
        if (!bits_put(dwords, 24, 4, fields->slm_index))
            return 0;
        if (!bits_put(dwords, 32, 32, fields->group_x))
            return 0;
        if (!bits_put(dwords, 64, 32, fields->barrier))
            return 0;
        if (!bits_put(dwords, 96, 4, fields->scratch_size))
            return 0;
        if (!bits_put(dwords, 101, 27, bits_divide(fields->sampler_state, 32)))
            return 0;
        if (!bits_put(dwords, 133, 27, bits_divide(fields->binding_table, 32)))
            return 0;
        if (!bits_put(dwords, 160, 9, fields->thread_id))
            return 0;
        if (!bits_put(dwords, 170, 22, bits_divide(fields->scratch_base, 1024)))
            return 0;
        if (!bits_put(dwords, 192, 32, fields->group_y))
            return 0;
        if (!bits_put(dwords, 224, 32, fields->group_z))
            return 0;
        return 8;
    }
    memset(dwords, 0, 8 * sizeof *dwords);
    if (!bits_put(dwords, 24, 4, fields->slm_index))
        return 0;
    if (!bits_put(dwords, 32, 32, fields->group_x))
        return 0;
    if (!bits_put(dwords, 64, 32, fields->barrier))
        return 0;
    if (!bits_put(dwords, 96, 4, fields->scratch_size))
        return 0;
    if (!bits_put(dwords, 101, 27, bits_divide(fields->sampler_state, 32)))
        return 0;
    if (!bits_put(dwords, 133, 27, bits_divide(fields->binding_table, 32)))
        return 0;
    if (!bits_put(dwords, 160, 10, fields->thread_id))
        return 0;
    if (!bits_put(dwords, 170, 22, bits_divide(fields->scratch_base, 1024)))
        return 0;
    if (!bits_put(dwords, 192, 32, fields->group_y))
        return 0;
    if (!bits_put(dwords, 224, 32, fields->group_z))
        return 0;
    return 8;
}

bool gen_thread_header_unpack(const GenTarget *target, const uint32_t *dwords,
        GenThreadHeader *fields) {
    if (gen_target_in(target, 0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->slm_index = bits_get(dwords, 24, 4);
        fields->group_x = bits_get(dwords, 32, 32);
        fields->barrier = bits_get(dwords, 64, 32);
        fields->scratch_size = bits_get(dwords, 96, 4);
        fields->sampler_state = (bits_get(dwords, 101, 27) * 32);
        fields->binding_table = (bits_get(dwords, 133, 27) * 32);
        fields->thread_id = bits_get(dwords, 160, 9);
        fields->scratch_base = (bits_get(dwords, 170, 22) * 1024);
        fields->group_y = bits_get(dwords, 192, 32);
        fields->group_z = bits_get(dwords, 224, 32);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->slm_index = bits_get(dwords, 24, 4);
    fields->group_x = bits_get(dwords, 32, 32);
    fields->barrier = bits_get(dwords, 64, 32);
    fields->scratch_size = bits_get(dwords, 96, 4);
    fields->sampler_state = (bits_get(dwords, 101, 27) * 32);
    fields->binding_table = (bits_get(dwords, 133, 27) * 32);
    fields->thread_id = bits_get(dwords, 160, 10);
    fields->scratch_base = (bits_get(dwords, 170, 22) * 1024);
    fields->group_y = bits_get(dwords, 192, 32);
    fields->group_z = bits_get(dwords, 224, 32);
    return dwords != NULL;
}

unsigned gen_thread_header_sampler_state_dword(const GenTarget *target) {
    (void)target;
    return 3;
}

unsigned gen_thread_header_binding_table_dword(const GenTarget *target) {
    (void)target;
    return 4;
}

unsigned gen_thread_header_scratch_base_dword(const GenTarget *target) {
    (void)target;
    return 5;
}

unsigned gen_state_register_dwords(const GenTarget *target) {
    (void)target;
    return 4;
}

unsigned gen_state_register_pack(const GenTarget *target, const GenStateRegister *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x3fb /* ivb, byt, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        if (!bits_put(dwords, 0, 3, fields->thread_slot))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->unit))
            return 0;
        if (!bits_put(dwords, 12, 4, fields->subslice))
            return 0;
        if (!bits_put(dwords, 64, 32, fields->dispatch_mask))
            return 0;
        if (!bits_put(dwords, 96, 32, fields->vector_mask))
            return 0;
        return 4;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(dwords, 0, 4 * sizeof *dwords);
        if (!bits_put(dwords, 0, 3, fields->thread_slot))
            return 0;
        if (!bits_put(dwords, 8, 4, fields->unit))
            return 0;
        if (!bits_put(dwords, 12, 4, fields->subslice))
            return 0;
        if (!bits_put(dwords, 64, 32, fields->dispatch_mask))
            return 0;
        if (!bits_put(dwords, 96, 32, fields->vector_mask))
            return 0;
        if (!bits_put(dwords, 40, 4, fields->slm_index))
            return 0;
        return 4;
    }
    memset(dwords, 0, 4 * sizeof *dwords);
    if (!bits_put(dwords, 0, 3, fields->thread_slot))
        return 0;
    if (!bits_put(dwords, 4, 4, fields->unit))
        return 0;
    if (!bits_put(dwords, 8, 7, fields->subslice))
        return 0;
    if (!bits_put(dwords, 64, 32, fields->dispatch_mask))
        return 0;
    if (!bits_put(dwords, 96, 32, fields->vector_mask))
        return 0;
    return 4;
}

bool gen_state_register_unpack(const GenTarget *target, const uint32_t *dwords,
        GenStateRegister *fields) {
    if (gen_target_in(target, 0x3fb /* ivb, byt, bdw, chv, skl, bxt, kbl, glk, cfl */)) {
        memset(fields, 0, sizeof *fields);
        fields->thread_slot = bits_get(dwords, 0, 3);
        fields->unit = bits_get(dwords, 8, 4);
        fields->subslice = bits_get(dwords, 12, 4);
        fields->dispatch_mask = bits_get(dwords, 64, 32);
        fields->vector_mask = bits_get(dwords, 96, 32);
        return dwords != NULL;
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->thread_slot = bits_get(dwords, 0, 3);
        fields->unit = bits_get(dwords, 8, 4);
        fields->subslice = bits_get(dwords, 12, 4);
        fields->dispatch_mask = bits_get(dwords, 64, 32);
        fields->vector_mask = bits_get(dwords, 96, 32);
        fields->slm_index = bits_get(dwords, 40, 4);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->thread_slot = bits_get(dwords, 0, 3);
    fields->unit = bits_get(dwords, 4, 4);
    fields->subslice = bits_get(dwords, 8, 7);
    fields->dispatch_mask = bits_get(dwords, 64, 32);
    fields->vector_mask = bits_get(dwords, 96, 32);
    return dwords != NULL;
}

unsigned gen_control_register_dwords(const GenTarget *target) {
    (void)target;
    return 1;
}

unsigned gen_control_register_pack(const GenTarget *target, const GenControlRegister *fields,
        uint32_t *dwords) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(dwords, 0, 1 * sizeof *dwords);
        if (!bits_put(dwords, 0, 1, fields->alternate_mode))
            return 0;
        if (!bits_put(dwords, 2, 1, fields->single_program_flow))
            return 0;
        if (!bits_put(dwords, 4, 2, fields->rounding))
            return 0;
        if (!bits_put(dwords, 6, 1, fields->keep_f64_denormals))
            return 0;
        return 1;
    }
    memset(dwords, 0, 1 * sizeof *dwords);
    if (!bits_put(dwords, 0, 1, fields->alternate_mode))
        return 0;
    if (!bits_put(dwords, 2, 1, fields->single_program_flow))
        return 0;
    if (!bits_put(dwords, 4, 2, fields->rounding))
        return 0;
    if (!bits_put(dwords, 6, 1, fields->keep_f64_denormals))
        return 0;
    if (!bits_put(dwords, 7, 1, fields->keep_f32_denormals))
        return 0;
    if (!bits_put(dwords, 10, 1, fields->keep_f16_denormals))
        return 0;
    return 1;
}

bool gen_control_register_unpack(const GenTarget *target, const uint32_t *dwords,
        GenControlRegister *fields) {
    if (gen_target_in(target, 0x7 /* ivb, byt, hsw */)) {
        memset(fields, 0, sizeof *fields);
        fields->alternate_mode = bits_get(dwords, 0, 1);
        fields->single_program_flow = bits_get(dwords, 2, 1);
        fields->rounding = bits_get(dwords, 4, 2);
        fields->keep_f64_denormals = bits_get(dwords, 6, 1);
        return dwords != NULL;
    }
    memset(fields, 0, sizeof *fields);
    fields->alternate_mode = bits_get(dwords, 0, 1);
    fields->single_program_flow = bits_get(dwords, 2, 1);
    fields->rounding = bits_get(dwords, 4, 2);
    fields->keep_f64_denormals = bits_get(dwords, 6, 1);
    fields->keep_f32_denormals = bits_get(dwords, 7, 1);
    fields->keep_f16_denormals = bits_get(dwords, 10, 1);
    return dwords != NULL;
}

const char *gen_command_name(GenCommand id) {
    static const char *const names[] = {
        "unknown",
        "mi_noop",
        "mi_arb_check",
        "mi_batch_buffer_end",
        "mi_predicate",
        "mi_store_data_imm",
        "mi_load_register_imm",
        "mi_store_register_mem",
        "mi_load_register_mem",
        "mi_load_register_reg",
        "mi_math",
        "mi_batch_buffer_start",
        "pipeline_select",
        "state_base_address",
        "state_sip",
        "gpgpu_csr_base_address",
        "pipe_control",
        "media_vfe_state",
        "media_curbe_load",
        "media_interface_descriptor_load",
        "media_state_flush",
        "gpgpu_walker",
        "state_3d",
        "vf_statistics",
        "primitive_3d",
    };
    return names[id];
}

GenCommand gen_command_identify(const GenTarget *target, const uint32_t *dwords) {
    if ((dwords[0] & 0xff800000) == 0x00000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_NOOP;
    if ((dwords[0] & 0xff800000) == 0x02800000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_ARB_CHECK;
    if ((dwords[0] & 0xff800000) == 0x05000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_BATCH_BUFFER_END;
    if ((dwords[0] & 0xff800000) == 0x06000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_PREDICATE;
    if ((dwords[0] & 0xff800000) == 0x10000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_STORE_DATA_IMM;
    if ((dwords[0] & 0xff800000) == 0x11000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_LOAD_REGISTER_IMM;
    if ((dwords[0] & 0xff800000) == 0x12000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_STORE_REGISTER_MEM;
    if ((dwords[0] & 0xff800000) == 0x14800000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_LOAD_REGISTER_MEM;
    if ((dwords[0] & 0xff800000) == 0x15000000 &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_COMMAND_MI_LOAD_REGISTER_REG;
    if ((dwords[0] & 0xff800000) == 0x0d000000 &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_COMMAND_MI_MATH;
    if ((dwords[0] & 0xff800000) == 0x18800000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MI_BATCH_BUFFER_START;
    if ((dwords[0] & 0xffff0000) == 0x69040000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_PIPELINE_SELECT;
    if ((dwords[0] & 0xffff0000) == 0x61010000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_STATE_BASE_ADDRESS;
    if ((dwords[0] & 0xffff0000) == 0x61020000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_STATE_SIP;
    if ((dwords[0] & 0xffff0000) == 0x61040000 &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_COMMAND_GPGPU_CSR_BASE_ADDRESS;
    if ((dwords[0] & 0xffff0000) == 0x7a000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_PIPE_CONTROL;
    if ((dwords[0] & 0xffff0000) == 0x70000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MEDIA_VFE_STATE;
    if ((dwords[0] & 0xffff0000) == 0x70010000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MEDIA_CURBE_LOAD;
    if ((dwords[0] & 0xffff0000) == 0x70020000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MEDIA_INTERFACE_DESCRIPTOR_LOAD;
    if ((dwords[0] & 0xffff0000) == 0x70040000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_MEDIA_STATE_FLUSH;
    if ((dwords[0] & 0xffff0000) == 0x71050000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_GPGPU_WALKER;
    if ((dwords[0] & 0xfe000000) == 0x78000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_STATE_3D;
    if ((dwords[0] & 0xffff0000) == 0x680b0000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_VF_STATISTICS;
    if ((dwords[0] & 0xffff0000) == 0x7b000000 && gen_target_in(target, 0x1fff /* all */))
        return GEN_COMMAND_PRIMITIVE_3D;
    return 0;
}

unsigned gen_command_dwords(const GenTarget *target, GenCommand id) {
    if (id == GEN_COMMAND_MI_NOOP && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_ARB_CHECK && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_BATCH_BUFFER_END && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_PREDICATE && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_STORE_DATA_IMM && gen_target_in(target, 0x1fff /* all */))
        return 4;
    if (id == GEN_COMMAND_MI_LOAD_REGISTER_IMM && gen_target_in(target, 0x1fff /* all */))
        return 3;
    if (id == GEN_COMMAND_MI_STORE_REGISTER_MEM && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 3;
    if (id == GEN_COMMAND_MI_STORE_REGISTER_MEM &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 4;
    if (id == GEN_COMMAND_MI_LOAD_REGISTER_MEM && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 3;
    if (id == GEN_COMMAND_MI_LOAD_REGISTER_MEM &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 4;
    if (id == GEN_COMMAND_MI_LOAD_REGISTER_REG &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 3;
    if (id == GEN_COMMAND_MI_MATH &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_COMMAND_MI_BATCH_BUFFER_START && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 2;
    if (id == GEN_COMMAND_MI_BATCH_BUFFER_START &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 3;
    if (id == GEN_COMMAND_PIPELINE_SELECT && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_STATE_BASE_ADDRESS && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 10;
    if (id == GEN_COMMAND_STATE_BASE_ADDRESS && gen_target_in(target, 0x18 /* bdw, chv */))
        return 16;
    if (id == GEN_COMMAND_STATE_BASE_ADDRESS &&
            gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */))
        return 19;
    if (id == GEN_COMMAND_STATE_BASE_ADDRESS && gen_target_in(target, 0x1c00 /* icl, ehl, jsl */))
        return 22;
    if (id == GEN_COMMAND_STATE_SIP && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 2;
    if (id == GEN_COMMAND_STATE_SIP &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 3;
    if (id == GEN_COMMAND_GPGPU_CSR_BASE_ADDRESS && gen_target_in(target, 0x4 /* hsw */))
        return 2;
    if (id == GEN_COMMAND_GPGPU_CSR_BASE_ADDRESS &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 3;
    if (id == GEN_COMMAND_PIPE_CONTROL && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 5;
    if (id == GEN_COMMAND_PIPE_CONTROL &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 6;
    if (id == GEN_COMMAND_MEDIA_VFE_STATE && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 8;
    if (id == GEN_COMMAND_MEDIA_VFE_STATE &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 9;
    if (id == GEN_COMMAND_MEDIA_CURBE_LOAD && gen_target_in(target, 0x1fff /* all */))
        return 4;
    if (id == GEN_COMMAND_MEDIA_INTERFACE_DESCRIPTOR_LOAD &&
            gen_target_in(target, 0x1fff /* all */))
        return 4;
    if (id == GEN_COMMAND_MEDIA_STATE_FLUSH && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_COMMAND_GPGPU_WALKER && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return 11;
    if (id == GEN_COMMAND_GPGPU_WALKER &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 15;
    if (id == GEN_COMMAND_STATE_3D && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_COMMAND_VF_STATISTICS && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_PRIMITIVE_3D && gen_target_in(target, 0x1fff /* all */))
        return 7;
    return 0;
}

unsigned gen_command_stated_dwords(const GenTarget *target, GenCommand id, uint32_t first) {
    if (id == GEN_COMMAND_MI_NOOP && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_ARB_CHECK && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_BATCH_BUFFER_END && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_PREDICATE && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_MI_STORE_DATA_IMM && gen_target_in(target, 0x7 /* ivb, byt, hsw */))
        return (bits_get(&first, 0, 6) + 2);
    if (id == GEN_COMMAND_MI_STORE_DATA_IMM &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return (bits_get(&first, 0, 10) + 2);
    if (id == GEN_COMMAND_MI_LOAD_REGISTER_IMM && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_MI_STORE_REGISTER_MEM && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_MI_LOAD_REGISTER_MEM && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_MI_LOAD_REGISTER_REG &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_MI_MATH &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_MI_BATCH_BUFFER_START && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_PIPELINE_SELECT && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_STATE_BASE_ADDRESS && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_STATE_SIP && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_GPGPU_CSR_BASE_ADDRESS &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_PIPE_CONTROL && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_MEDIA_VFE_STATE && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 16) + 2);
    if (id == GEN_COMMAND_MEDIA_CURBE_LOAD && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 16) + 2);
    if (id == GEN_COMMAND_MEDIA_INTERFACE_DESCRIPTOR_LOAD &&
            gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 16) + 2);
    if (id == GEN_COMMAND_MEDIA_STATE_FLUSH && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 16) + 2);
    if (id == GEN_COMMAND_GPGPU_WALKER && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_STATE_3D && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    if (id == GEN_COMMAND_VF_STATISTICS && gen_target_in(target, 0x1fff /* all */))
        return 1;
    if (id == GEN_COMMAND_PRIMITIVE_3D && gen_target_in(target, 0x1fff /* all */))
        return (bits_get(&first, 0, 8) + 2);
    return 0;
}

const char *gen_message_kind_name(GenMessageKind id) {
    static const char *const names[] = {
        "unknown",
        "untyped_float_atomic",
        "a64_float_atomic",
        "untyped_read",
        "untyped_write",
        "a64_untyped_read",
        "a64_untyped_write",
        "untyped_atomic",
        "a64_atomic",
        "byte_scattered_read",
        "byte_scattered_write",
        "dword_scattered_read",
        "dword_scattered_write",
        "a64_scattered_read",
        "a64_scattered_write",
        "oword_block_read",
        "oword_block_write",
        "unaligned_block_read",
        "constant_block_read",
        "constant_unaligned_read",
        "a64_block_read",
        "a64_block_write",
        "scratch_read",
        "scratch_write",
        "memory_fence",
        "render_cache_fence",
        "typed_read",
        "typed_write",
        "typed_atomic",
        "media_block_read",
        "media_block_write",
        "sampler_message",
        "barrier",
        "end_of_thread",
    };
    return names[id];
}

GenMessageKind gen_message_kind_identify(const GenTarget *target, const uint32_t *dwords) {
    if ((dwords[0] & 0x0007c000) == 0x0006c000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_UNTYPED_FLOAT_ATOMIC;
    if ((dwords[0] & 0x0007c000) == 0x00074000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_FLOAT_ATOMIC;
    if ((dwords[0] & 0x0007c000) == 0x00014000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_UNTYPED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00004000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_UNTYPED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00034000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_UNTYPED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00024000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_UNTYPED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00044000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_UNTYPED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00064000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_UNTYPED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00018000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_UNTYPED_ATOMIC;
    if ((dwords[0] & 0x0007c000) == 0x00008000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_UNTYPED_ATOMIC;
    if ((dwords[0] & 0x0007c000) == 0x00048000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_ATOMIC;
    if ((dwords[0] & 0x0007c000) == 0x00010000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_BYTE_SCATTERED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00030000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_BYTE_SCATTERED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x0000c000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_DWORD_SCATTERED_READ;
    if ((dwords[0] & 0x0007c000) == 0x0002c000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_DWORD_SCATTERED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00040000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_SCATTERED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00068000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_SCATTERED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00000000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_OWORD_BLOCK_READ;
    if ((dwords[0] & 0x0007c000) == 0x00020000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_OWORD_BLOCK_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00004000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_UNALIGNED_BLOCK_READ;
    if ((dwords[0] & 0x0007c000) == 0x00000000 && (dwords[1] & 0x0000000f) == 0x00000009 &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_CONSTANT_BLOCK_READ;
    if ((dwords[0] & 0x0007c000) == 0x00004000 && (dwords[1] & 0x0000000f) == 0x00000009 &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_CONSTANT_UNALIGNED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00050000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_BLOCK_READ;
    if ((dwords[0] & 0x0007c000) == 0x00054000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_A64_BLOCK_WRITE;
    if ((dwords[0] & 0x00060000) == 0x00040000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_SCRATCH_READ;
    if ((dwords[0] & 0x00060000) == 0x00060000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_SCRATCH_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x0001c000 && (dwords[1] & 0x0000000f) == 0x0000000a &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_MEMORY_FENCE;
    if ((dwords[0] & 0x0007c000) == 0x0001c000 && (dwords[1] & 0x0000000f) == 0x00000005 &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_RENDER_CACHE_FENCE;
    if ((dwords[0] & 0x0007c000) == 0x00014000 && (dwords[1] & 0x0000000f) == 0x00000005 &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_TYPED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00014000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_TYPED_READ;
    if ((dwords[0] & 0x0007c000) == 0x00034000 && (dwords[1] & 0x0000000f) == 0x00000005 &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_TYPED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00034000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_TYPED_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00018000 && (dwords[1] & 0x0000000f) == 0x00000005 &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_TYPED_ATOMIC;
    if ((dwords[0] & 0x0007c000) == 0x00018000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_TYPED_ATOMIC;
    if ((dwords[0] & 0x0007c000) == 0x00010000 && (dwords[1] & 0x0000000f) == 0x00000005 &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_MEDIA_BLOCK_READ;
    if ((dwords[0] & 0x0007c000) == 0x00010000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_MEDIA_BLOCK_READ;
    if ((dwords[0] & 0x0007c000) == 0x00028000 && (dwords[1] & 0x0000000f) == 0x00000005 &&
            gen_target_in(target, 0x3 /* ivb, byt */))
        return GEN_MESSAGE_KIND_MEDIA_BLOCK_WRITE;
    if ((dwords[0] & 0x0007c000) == 0x00028000 && (dwords[1] & 0x0000000f) == 0x0000000c &&
            gen_target_in(target,
            0x1ffc /* hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return GEN_MESSAGE_KIND_MEDIA_BLOCK_WRITE;
    if ((dwords[1] & 0x0000000f) == 0x00000002 && gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_SAMPLER_MESSAGE;
    if ((dwords[0] & 0x00000007) == 0x00000004 && (dwords[1] & 0x0000000f) == 0x00000003 &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_BARRIER;
    if ((dwords[0] & 0x00000003) == 0x00000000 && (dwords[1] & 0x0000000f) == 0x00000007 &&
            gen_target_in(target, 0x1fff /* all */))
        return GEN_MESSAGE_KIND_END_OF_THREAD;
    return 0;
}

unsigned gen_message_kind_dwords(const GenTarget *target, GenMessageKind id) {
    if (id == GEN_MESSAGE_KIND_UNTYPED_FLOAT_ATOMIC &&
            gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_FLOAT_ATOMIC &&
            gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNTYPED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNTYPED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_UNTYPED_READ &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_UNTYPED_WRITE &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNTYPED_ATOMIC && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_ATOMIC &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_BYTE_SCATTERED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_BYTE_SCATTERED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_DWORD_SCATTERED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_DWORD_SCATTERED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_SCATTERED_READ &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_SCATTERED_WRITE &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_OWORD_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_OWORD_BLOCK_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNALIGNED_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_CONSTANT_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_CONSTANT_UNALIGNED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_BLOCK_READ &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_BLOCK_WRITE &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_SCRATCH_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_SCRATCH_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_MEMORY_FENCE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_RENDER_CACHE_FENCE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_TYPED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_TYPED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_TYPED_ATOMIC && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_MEDIA_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_MEDIA_BLOCK_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_SAMPLER_MESSAGE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_BARRIER && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_END_OF_THREAD && gen_target_in(target, 0x1fff /* all */))
        return 2;
    return 0;
}

unsigned gen_message_kind_stated_dwords(const GenTarget *target, GenMessageKind id,
        uint32_t first) {
    (void)first;
    if (id == GEN_MESSAGE_KIND_UNTYPED_FLOAT_ATOMIC &&
            gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_FLOAT_ATOMIC &&
            gen_target_in(target, 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNTYPED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNTYPED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_UNTYPED_READ &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_UNTYPED_WRITE &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNTYPED_ATOMIC && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_ATOMIC &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_BYTE_SCATTERED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_BYTE_SCATTERED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_DWORD_SCATTERED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_DWORD_SCATTERED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_SCATTERED_READ &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_SCATTERED_WRITE &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_OWORD_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_OWORD_BLOCK_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_UNALIGNED_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_CONSTANT_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_CONSTANT_UNALIGNED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_BLOCK_READ &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_A64_BLOCK_WRITE &&
            gen_target_in(target, 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */))
        return 2;
    if (id == GEN_MESSAGE_KIND_SCRATCH_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_SCRATCH_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_MEMORY_FENCE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_RENDER_CACHE_FENCE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_TYPED_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_TYPED_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_TYPED_ATOMIC && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_MEDIA_BLOCK_READ && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_MEDIA_BLOCK_WRITE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_SAMPLER_MESSAGE && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_BARRIER && gen_target_in(target, 0x1fff /* all */))
        return 2;
    if (id == GEN_MESSAGE_KIND_END_OF_THREAD && gen_target_in(target, 0x1fff /* all */))
        return 2;
    return 0;
}
