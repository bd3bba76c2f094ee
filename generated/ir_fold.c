/* Computes the IR's ops on constants.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/ir_ops.h"
#include "generated/term_support.h"

bool ir_fold(IrOp op, IrType result, const IrType *args, const uint64_t *bits, uint64_t *out) {
    switch (op) {
    case IR_FCMP_OEQ: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            *out = (uint64_t)term_feq_f16(term1, term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            bool term3 = term_feq_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_feq_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_FCMP_OGT: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_flt_f16(term1, term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[1]);
            float term2 = term_from_bits_f32((uint32_t)bits[0]);
            bool term3 = term_flt_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_flt_f64(term_from_bits_f64(bits[1]), term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_FCMP_OGE: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_fle_f16(term1, term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[1]);
            float term2 = term_from_bits_f32((uint32_t)bits[0]);
            bool term3 = term_fle_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_fle_f64(term_from_bits_f64(bits[1]), term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_FCMP_OLT: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            *out = (uint64_t)term_flt_f16(term1, term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            bool term3 = term_flt_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_flt_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_FCMP_OLE: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            *out = (uint64_t)term_fle_f16(term1, term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            bool term3 = term_fle_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_fle_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_FCMP_ONE: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            bool term3 = term_or_bool(term_flt_f16(term1, term2), term_flt_f16(term2, term1));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_flush_f32(term1);
            float term3 = term_from_bits_f32((uint32_t)bits[1]);
            float term4 = term_flush_f32(term3);
            bool term5 = term_or_bool(term_flt_f32(term2, term4), term_flt_f32(term4, term2));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            double term2 = term_from_bits_f64(bits[1]);
            bool term3 = term_or_bool(term_flt_f64(term1, term2), term_flt_f64(term2, term1));
            *out = (uint64_t)term3;
            return true;
        }
        return false;
    case IR_FCMP_ORD: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            bool term3 = term_or_bool(term_isnan_f16(term1), term_isnan_f16(term2));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_isnan_f32(term_flush_f32(term1));
            float term3 = term_from_bits_f32((uint32_t)bits[1]);
            bool term4 = term_isnan_f32(term_flush_f32(term3));
            bool term5 = term_not_bool(term_or_bool(term2, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_isnan_f64(term_from_bits_f64(bits[0]));
            bool term2 = term_isnan_f64(term_from_bits_f64(bits[1]));
            bool term3 = term_not_bool(term_or_bool(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        return false;
    case IR_FCMP_UNE: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            bool term3 = term_not_bool(term_feq_f16(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            bool term3 = term_feq_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_feq_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        return false;
    case IR_FCMP_ULE: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[0]);
            bool term3 = term_not_bool(term_flt_f16(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[1]);
            float term2 = term_from_bits_f32((uint32_t)bits[0]);
            bool term3 = term_flt_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_flt_f64(term_from_bits_f64(bits[1]), term_from_bits_f64(bits[0]));
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        return false;
    case IR_FCMP_ULT: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[0]);
            bool term3 = term_not_bool(term_fle_f16(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[1]);
            float term2 = term_from_bits_f32((uint32_t)bits[0]);
            bool term3 = term_fle_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_fle_f64(term_from_bits_f64(bits[1]), term_from_bits_f64(bits[0]));
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        return false;
    case IR_FCMP_UGE: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            bool term3 = term_not_bool(term_flt_f16(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            bool term3 = term_flt_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_flt_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        return false;
    case IR_FCMP_UGT: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            bool term3 = term_not_bool(term_fle_f16(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            bool term3 = term_fle_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_fle_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        return false;
    case IR_FCMP_UEQ: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            bool term3 = term_or_bool(term_flt_f16(term1, term2), term_flt_f16(term2, term1));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_flush_f32(term1);
            float term3 = term_from_bits_f32((uint32_t)bits[1]);
            float term4 = term_flush_f32(term3);
            bool term5 = term_or_bool(term_flt_f32(term2, term4), term_flt_f32(term4, term2));
            *out = (uint64_t)term_not_bool(term5);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            double term2 = term_from_bits_f64(bits[1]);
            bool term3 = term_or_bool(term_flt_f64(term1, term2), term_flt_f64(term2, term1));
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        return false;
    case IR_FCMP_UNO: /* order(flush(a), flush(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            bool term3 = term_or_bool(term_isnan_f16(term1), term_isnan_f16(term2));
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_isnan_f32(term_flush_f32(term1));
            float term3 = term_from_bits_f32((uint32_t)bits[1]);
            bool term4 = term_isnan_f32(term_flush_f32(term3));
            *out = (uint64_t)term_or_bool(term2, term4);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_F64) {
            bool term1 = term_isnan_f64(term_from_bits_f64(bits[0]));
            bool term2 = term_isnan_f64(term_from_bits_f64(bits[1]));
            *out = (uint64_t)term_or_bool(term1, term2);
            return true;
        }
        return false;
    case IR_ICMP_EQ: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_eq_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_eq_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_eq_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = (uint64_t)term_eq_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_ICMP_NE: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_eq_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_eq_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_eq_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            bool term1 = term_not_bool(term_eq_u64(bits[0], bits[1]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_ICMP_UGT: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_ult_u8((uint8_t)bits[1], (uint8_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_ult_u16((uint16_t)bits[1], (uint16_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_ult_u32((uint32_t)bits[1], (uint32_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = (uint64_t)term_ult_u64(bits[1], bits[0]);
            return true;
        }
        return false;
    case IR_ICMP_UGE: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_ult_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_ult_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_ult_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            bool term1 = term_not_bool(term_ult_u64(bits[0], bits[1]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_ICMP_ULT: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_ult_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_ult_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_ult_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = (uint64_t)term_ult_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_ICMP_ULE: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_ult_u8((uint8_t)bits[1], (uint8_t)bits[0]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_ult_u16((uint16_t)bits[1], (uint16_t)bits[0]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_ult_u32((uint32_t)bits[1], (uint32_t)bits[0]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            bool term1 = term_not_bool(term_ult_u64(bits[1], bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_ICMP_SGT: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_slt_u8((uint8_t)bits[1], (uint8_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_slt_u16((uint16_t)bits[1], (uint16_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_slt_u32((uint32_t)bits[1], (uint32_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = (uint64_t)term_slt_u64(bits[1], bits[0]);
            return true;
        }
        return false;
    case IR_ICMP_SGE: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_slt_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_slt_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_slt_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            bool term1 = term_not_bool(term_slt_u64(bits[0], bits[1]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_ICMP_SLT: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_slt_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_slt_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_slt_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = (uint64_t)term_slt_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_ICMP_SLE: /* order(p.read(a), p.read(b)) in p.holds */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            bool term1 = term_slt_u8((uint8_t)bits[1], (uint8_t)bits[0]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            bool term1 = term_slt_u16((uint16_t)bits[1], (uint16_t)bits[0]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            bool term1 = term_slt_u32((uint32_t)bits[1], (uint32_t)bits[0]);
            *out = (uint64_t)term_not_bool(term1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            bool term1 = term_not_bool(term_slt_u64(bits[1], bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        return false;
    case IR_ADD: /* a + b */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_add_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_add_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_add_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_add_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_SUB: /* a - b */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_sub_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_sub_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_sub_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_sub_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_MUL: /* a * b */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_mul_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_mul_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_mul_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_mul_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_UMULH: /* (wide(a) * wide(b)).ud1 */
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint64_t term1 = term_mul_u64((uint64_t)(uint32_t)bits[0], (uint64_t)(uint32_t)bits[1]);
            *out = (uint64_t)(uint32_t)term_lshr_u64(term1, 32);
            return true;
        }
        return false;
    case IR_SMULH: /* (wide(signed(a)) * wide(signed(b))).ud1 */
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint64_t term1 = (uint64_t)term_signed_u32((uint32_t)bits[0]);
            uint64_t term2 = (uint64_t)term_signed_u32((uint32_t)bits[1]);
            uint64_t term3 = term_lshr_u64(term_mul_u64(term1, term2), 32);
            *out = (uint64_t)(uint32_t)term3;
            return true;
        }
        return false;
    case IR_ABS: /* magnitude(signed(a)) */
        if (result == IR_I8 && args[0] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = term_if_u8(term_slt_u8(term1, 0), term_sub_u8(0, term1), term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = term_if_u16(term_slt_u16(term1, 0), term_sub_u16(0, term1), term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = term_if_u32(term_slt_u32(term1, 0), term_sub_u32(0, term1), term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64) {
            *out = term_if_u64(term_slt_u64(bits[0], 0), term_sub_u64(0, bits[0]), bits[0]);
            return true;
        }
        return false;
    case IR_UDIV: /* a / b */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[1];
            uint8_t term2 = term_udiv_u8((uint8_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_not_bool(term_eq_u8(term1, 0));
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[1];
            uint16_t term2 = term_udiv_u16((uint16_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_not_bool(term_eq_u16(term1, 0));
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_udiv_u32((uint32_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_not_bool(term_eq_u32(term1, 0));
        }
        return false;
    case IR_UREM: /* a % b */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[1];
            uint8_t term2 = term_urem_u8((uint8_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_not_bool(term_eq_u8(term1, 0));
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[1];
            uint16_t term2 = term_urem_u16((uint16_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_not_bool(term_eq_u16(term1, 0));
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_urem_u32((uint32_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_not_bool(term_eq_u32(term1, 0));
        }
        return false;
    case IR_SDIV: /* signed(a) / signed(b) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            bool term3 = term_and_bool(term_eq_u8(term1, 128), term_eq_u8(term2, 255));
            *out = (uint64_t)term_sdiv_u8(term1, term2);
            return term_and_bool(term_not_bool(term_eq_u8(term2, 0)), term_not_bool(term3));
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            bool term3 = term_and_bool(term_eq_u16(term1, 0x8000u), term_eq_u16(term2, 0xffffu));
            *out = (uint64_t)term_sdiv_u16(term1, term2);
            return term_and_bool(term_not_bool(term_eq_u16(term2, 0)), term_not_bool(term3));
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            bool term3 = term_and_bool(term_eq_u32(term1, 0x80000000u), term_eq_u32(term2, 0xffffffffu));
            *out = (uint64_t)term_sdiv_u32(term1, term2);
            return term_and_bool(term_not_bool(term_eq_u32(term2, 0)), term_not_bool(term3));
        }
        return false;
    case IR_SREM: /* signed(a) % signed(b) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            bool term3 = term_and_bool(term_eq_u8(term1, 128), term_eq_u8(term2, 255));
            *out = (uint64_t)term_srem_u8(term1, term2);
            return term_and_bool(term_not_bool(term_eq_u8(term2, 0)), term_not_bool(term3));
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            bool term3 = term_and_bool(term_eq_u16(term1, 0x8000u), term_eq_u16(term2, 0xffffu));
            *out = (uint64_t)term_srem_u16(term1, term2);
            return term_and_bool(term_not_bool(term_eq_u16(term2, 0)), term_not_bool(term3));
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            bool term3 = term_and_bool(term_eq_u32(term1, 0x80000000u), term_eq_u32(term2, 0xffffffffu));
            *out = (uint64_t)term_srem_u32(term1, term2);
            return term_and_bool(term_not_bool(term_eq_u32(term2, 0)), term_not_bool(term3));
        }
        return false;
    case IR_UMIN: /* min(a, b) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint8_t term3 = term_if_u8(term_ult_u8(term1, term2), term1, term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint16_t term3 = term_if_u16(term_ult_u16(term1, term2), term1, term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_if_u32(term_ult_u32(term1, term2), term1, term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_if_u64(term_ult_u64(bits[0], bits[1]), bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_UMAX: /* max(a, b) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint8_t term3 = term_if_u8(term_ult_u8(term1, term2), term2, term1);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint16_t term3 = term_if_u16(term_ult_u16(term1, term2), term2, term1);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_if_u32(term_ult_u32(term1, term2), term2, term1);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_if_u64(term_ult_u64(bits[0], bits[1]), bits[1], bits[0]);
            return true;
        }
        return false;
    case IR_SMIN: /* min(signed(a), signed(b)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint8_t term3 = term_if_u8(term_slt_u8(term1, term2), term1, term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint16_t term3 = term_if_u16(term_slt_u16(term1, term2), term1, term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_if_u32(term_slt_u32(term1, term2), term1, term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_if_u64(term_slt_u64(bits[0], bits[1]), bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_SMAX: /* max(signed(a), signed(b)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint8_t term3 = term_if_u8(term_slt_u8(term1, term2), term2, term1);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint16_t term3 = term_if_u16(term_slt_u16(term1, term2), term2, term1);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_if_u32(term_slt_u32(term1, term2), term2, term1);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_if_u64(term_slt_u64(bits[0], bits[1]), bits[1], bits[0]);
            return true;
        }
        return false;
    case IR_UADD_SAT: /* fit(q(a) + q(b), Narrow) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 255);
            uint8_t term6 = term_if_u8(term4, 0, term_add_u8(term1, term2));
            *out = (uint64_t)term_if_u8(term5, term6, 255);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 0xffffu);
            uint16_t term6 = term_if_u16(term4, 0, term_add_u16(term1, term2));
            *out = (uint64_t)term_if_u16(term5, term6, 0xffffu);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 0xffffffffu);
            uint32_t term6 = term_if_u32(term4, 0, term_add_u32(term1, term2));
            uint32_t term7 = term_if_u32(term5, term6, 0xffffffffu);
            *out = (uint64_t)term7;
            return true;
        }
        return false;
    case IR_USUB_SAT: /* fit(q(a) - q(b), Narrow) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 255);
            uint8_t term6 = term_if_u8(term4, 0, term_sub_u8(term1, term2));
            *out = (uint64_t)term_if_u8(term5, term6, 255);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 0xffffu);
            uint16_t term6 = term_if_u16(term4, 0, term_sub_u16(term1, term2));
            *out = (uint64_t)term_if_u16(term5, term6, 0xffffu);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 0xffffffffu);
            uint32_t term6 = term_if_u32(term4, 0, term_sub_u32(term1, term2));
            uint32_t term7 = term_if_u32(term5, term6, 0xffffffffu);
            *out = (uint64_t)term7;
            return true;
        }
        return false;
    case IR_SADD_SAT: /* fit(q(signed(a)) + q(signed(b)), signed(Narrow)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term_signed_u8(term1), (uint64_t)term_signed_u8(term2));
            bool term4 = term_slt_u64(term3, 0xffffffffffffff80u);
            uint64_t term5 = term_if_u64(term4, 0xffffffffffffff80u, term3);
            uint8_t term6 = term_if_u8(term4, 128, term_add_u8(term1, term2));
            uint8_t term7 = term_if_u8(term_slt_u64(term5, 127), term6, 127);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term_signed_u16(term1), (uint64_t)term_signed_u16(term2));
            bool term4 = term_slt_u64(term3, 0xffffffffffff8000u);
            uint64_t term5 = term_if_u64(term4, 0xffffffffffff8000u, term3);
            uint16_t term6 = term_if_u16(term4, 0x8000u, term_add_u16(term1, term2));
            uint16_t term7 = term_if_u16(term_slt_u64(term5, 0x7fffu), term6, 0x7fffu);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
            bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
            uint64_t term5 = term_if_u64(term4, 0xffffffff80000000u, term3);
            uint32_t term6 = term_if_u32(term4, 0x80000000u, term_add_u32(term1, term2));
            uint32_t term7 = term_if_u32(term_slt_u64(term5, 0x7fffffffu), term6, 0x7fffffffu);
            *out = (uint64_t)term7;
            return true;
        }
        return false;
    case IR_SSUB_SAT: /* fit(q(signed(a)) - q(signed(b)), signed(Small)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term_signed_u8(term1), (uint64_t)term_signed_u8(term2));
            bool term4 = term_slt_u64(term3, 0xffffffffffffff80u);
            uint64_t term5 = term_if_u64(term4, 0xffffffffffffff80u, term3);
            uint8_t term6 = term_if_u8(term4, 128, term_sub_u8(term1, term2));
            uint8_t term7 = term_if_u8(term_slt_u64(term5, 127), term6, 127);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term_signed_u16(term1), (uint64_t)term_signed_u16(term2));
            bool term4 = term_slt_u64(term3, 0xffffffffffff8000u);
            uint64_t term5 = term_if_u64(term4, 0xffffffffffff8000u, term3);
            uint16_t term6 = term_if_u16(term4, 0x8000u, term_sub_u16(term1, term2));
            uint16_t term7 = term_if_u16(term_slt_u64(term5, 0x7fffu), term6, 0x7fffu);
            *out = (uint64_t)term7;
            return true;
        }
        return false;
    case IR_NOT: /* ~a */
        if (result == IR_BOOL && args[0] == IR_BOOL) {
            *out = (uint64_t)term_eq_u64(bits[0], 0);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I8) {
            *out = (uint64_t)term_not_u8((uint8_t)bits[0]);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16) {
            *out = (uint64_t)term_not_u16((uint16_t)bits[0]);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32) {
            *out = (uint64_t)term_not_u32((uint32_t)bits[0]);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64) {
            *out = term_not_u64(bits[0]);
            return true;
        }
        return false;
    case IR_AND: /* a & b */
        if (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL) {
            bool term1 = term_not_bool(term_eq_u64(bits[0], 0));
            bool term2 = term_not_bool(term_eq_u64(bits[1], 0));
            *out = (uint64_t)term_and_bool(term1, term2);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_and_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_and_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_and_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_and_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_OR: /* a | b */
        if (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL) {
            bool term1 = term_not_bool(term_eq_u64(bits[0], 0));
            bool term2 = term_not_bool(term_eq_u64(bits[1], 0));
            *out = (uint64_t)term_or_bool(term1, term2);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_or_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_or_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_or_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_or_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_XOR: /* a ^ b */
        if (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL) {
            bool term1 = term_not_bool(term_eq_u64(bits[0], 0));
            bool term2 = term_not_bool(term_eq_u64(bits[1], 0));
            *out = (uint64_t)term_xor_bool(term1, term2);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_xor_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_xor_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_xor_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_xor_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_SHL: /* a << n */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[1];
            *out = (uint64_t)term_shl_u8((uint8_t)bits[0], term1);
            return term_ult_u8(term1, 8);
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[1];
            uint16_t term2 = term_shl_u16((uint16_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u16(term1, 16);
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_shl_u32((uint32_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u32(term1, 32);
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_shl_u64(bits[0], bits[1]);
            return term_ult_u64(bits[1], 64);
        }
        return false;
    case IR_LSHR: /* a >> n */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[1];
            uint8_t term2 = term_lshr_u8((uint8_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u8(term1, 8);
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[1];
            uint16_t term2 = term_lshr_u16((uint16_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u16(term1, 16);
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_lshr_u32((uint32_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u32(term1, 32);
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_lshr_u64(bits[0], bits[1]);
            return term_ult_u64(bits[1], 64);
        }
        return false;
    case IR_ASHR: /* signed(a) >> signed(n) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[1];
            uint8_t term2 = term_ashr_u8((uint8_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u8(term1, 8);
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[1];
            uint16_t term2 = term_ashr_u16((uint16_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u16(term1, 16);
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_ashr_u32((uint32_t)bits[0], term1);
            *out = (uint64_t)term2;
            return term_ult_u32(term1, 32);
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_ashr_u64(bits[0], bits[1]);
            return term_ult_u64(bits[1], 64);
        }
        return false;
    case IR_CTLZ: /* clz(a) */
        if (result == IR_I8 && args[0] == IR_I8) {
            *out = (uint64_t)term_clz_u8((uint8_t)bits[0]);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16) {
            *out = (uint64_t)term_clz_u16((uint16_t)bits[0]);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32) {
            *out = (uint64_t)term_clz_u32((uint32_t)bits[0]);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64) {
            *out = term_clz_u64(bits[0]);
            return true;
        }
        return false;
    case IR_CTTZ: /* ctz(a) */
        if (result == IR_I8 && args[0] == IR_I8) {
            *out = (uint64_t)term_ctz_u8((uint8_t)bits[0]);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16) {
            *out = (uint64_t)term_ctz_u16((uint16_t)bits[0]);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32) {
            *out = (uint64_t)term_ctz_u32((uint32_t)bits[0]);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64) {
            *out = term_ctz_u64(bits[0]);
            return true;
        }
        return false;
    case IR_CTPOP: /* popcount(a) */
        if (result == IR_I8 && args[0] == IR_I8) {
            *out = (uint64_t)term_popcount_u8((uint8_t)bits[0]);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16) {
            *out = (uint64_t)term_popcount_u16((uint16_t)bits[0]);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32) {
            *out = (uint64_t)term_popcount_u32((uint32_t)bits[0]);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64) {
            *out = term_popcount_u64(bits[0]);
            return true;
        }
        return false;
    case IR_SELECT: /* if p then a else b */
        if (result == IR_BOOL && args[0] == IR_BOOL && args[1] == IR_BOOL && args[2] == IR_BOOL) {
            bool term1 = term_not_bool(term_eq_u64(bits[2], 0));
            bool term2 = term_not_bool(term_eq_u64(bits[1], 0));
            bool term3 = term_if_bool(term_eq_u64(bits[0], 0), term1, term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I8 && args[0] == IR_BOOL && args[1] == IR_I8 && args[2] == IR_I8) {
            uint8_t term1 = term_if_u8(term_eq_u64(bits[0], 0), (uint8_t)bits[2], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_BOOL && args[1] == IR_I16 && args[2] == IR_I16) {
            uint16_t term1 = term_if_u16(term_eq_u64(bits[0], 0), (uint16_t)bits[2], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_BOOL && args[1] == IR_I32 && args[2] == IR_I32) {
            uint32_t term1 = term_if_u32(term_eq_u64(bits[0], 0), (uint32_t)bits[2], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_BOOL && args[1] == IR_I64 && args[2] == IR_I64) {
            *out = term_if_u64(term_eq_u64(bits[0], 0), bits[2], bits[1]);
            return true;
        }
        if (result == IR_F16 && args[0] == IR_BOOL && args[1] == IR_F16 && args[2] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[2]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term3 = term_if_f16(term_eq_u64(bits[0], 0), term1, term2);
            *out = (uint64_t)term_bits_f16(term3);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_BOOL && args[1] == IR_F32 && args[2] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[2]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_if_f32(term_eq_u64(bits[0], 0), term1, term2);
            *out = (uint64_t)term_bits_f32(term3);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_BOOL && args[1] == IR_F64 && args[2] == IR_F64) {
            double term1 = term_if_f64(term_eq_u64(bits[0], 0), term_from_bits_f64(bits[2]), term_from_bits_f64(bits[1]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_FNEG: /* -a */
        if (result == IR_F16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term_fneg_f16(term1));
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_bits_f32(term_fneg_f32(term1));
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64) {
            double term1 = term_fneg_f64(term_from_bits_f64(bits[0]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_FABS: /* fabs(a) */
        if (result == IR_F16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term_fabs_f16(term1));
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_bits_f32(term_fabs_f32(term1));
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64) {
            double term1 = term_fabs_f64(term_from_bits_f64(bits[0]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_FADD: /* flush(sum_of(flush(a), flush(b))) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            float term3 = term_fadd_f32(term_flush_f32((float)term1), term_flush_f32((float)term2));
            uint16_t term4 = term_bits_f16((_Float16)term_flush_f32(term3));
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_fadd_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term3));
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_fadd_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_FSUB: /* flush(difference_of(flush(a), flush(b))) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            float term3 = term_flush_f32((float)term_fneg_f16(term2));
            float term4 = term_fadd_f32(term_flush_f32((float)term1), term3);
            uint16_t term5 = term_bits_f16((_Float16)term_flush_f32(term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_fadd_f32(term_flush_f32(term1), term_fneg_f32(term_flush_f32(term2)));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term3));
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_fneg_f64(term_from_bits_f64(bits[1]));
            double term2 = term_fadd_f64(term_from_bits_f64(bits[0]), term1);
            *out = term_bits_f64(term2);
            return true;
        }
        return false;
    case IR_FMUL: /* flush(product_of(flush(a), flush(b))) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            float term3 = term_fmul_f32(term_flush_f32((float)term1), term_flush_f32((float)term2));
            uint16_t term4 = term_bits_f16((_Float16)term_flush_f32(term3));
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_fmul_f32(term_flush_f32(term1), term_flush_f32(term2));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term3));
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_fmul_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_FMA: /* flush(fused(flush(a), flush(b), flush(c))) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16 && args[2] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term3 = term_from_bits_f16((uint16_t)bits[2]);
            double term4 = term_fma_f64((double)term1, (double)term2, (double)term3);
            *out = (uint64_t)term_bits_f16((_Float16)term4);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32 && args[2] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_from_bits_f32((uint32_t)bits[2]);
            float term4 = term_fma_f32(term_flush_f32(term1), term_flush_f32(term2), term_flush_f32(term3));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term4));
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64 && args[2] == IR_F64) {
            double term1 = term_fma_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]), term_from_bits_f64(bits[2]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_FMIN: /* flush(if isnan(b) or flush(a) < flush(b) then a else b) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[0]);
            bool term3 = term_or_bool(term_isnan_f16(term1), term_flt_f16(term2, term1));
            uint16_t term4 = term_bits_f16(term_if_f16(term3, term2, term1));
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[1]);
            float term2 = term_from_bits_f32((uint32_t)bits[0]);
            bool term3 = term_flt_f32(term_flush_f32(term2), term_flush_f32(term1));
            bool term4 = term_or_bool(term_isnan_f32(term1), term3);
            float term5 = term_flush_f32(term_if_f32(term4, term2, term1));
            *out = (uint64_t)term_bits_f32(term5);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_from_bits_f64(bits[1]);
            double term2 = term_from_bits_f64(bits[0]);
            bool term3 = term_or_bool(term_isnan_f64(term1), term_flt_f64(term2, term1));
            *out = term_bits_f64(term_if_f64(term3, term2, term1));
            return true;
        }
        return false;
    case IR_FMAX: /* flush(if isnan(b) or flush(a) >= flush(b) then a else b) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[0]);
            bool term3 = term_or_bool(term_isnan_f16(term1), term_fle_f16(term1, term2));
            uint16_t term4 = term_bits_f16(term_if_f16(term3, term2, term1));
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[1]);
            float term2 = term_from_bits_f32((uint32_t)bits[0]);
            bool term3 = term_fle_f32(term_flush_f32(term1), term_flush_f32(term2));
            bool term4 = term_or_bool(term_isnan_f32(term1), term3);
            float term5 = term_flush_f32(term_if_f32(term4, term2, term1));
            *out = (uint64_t)term_bits_f32(term5);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_from_bits_f64(bits[1]);
            double term2 = term_from_bits_f64(bits[0]);
            bool term3 = term_or_bool(term_isnan_f64(term1), term_fle_f64(term1, term2));
            *out = term_bits_f64(term_if_f64(term3, term2, term1));
            return true;
        }
        return false;
    case IR_SATURATE: /* if flush(a) > 0.0 then min(flush(a), 1.0) else 0.0 */
        if (result == IR_F16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            bool term2 = term_flt_f16(term_from_bits_f16(0), term1);
            bool term3 = term_flt_f16(term1, term_from_bits_f16(0x3c00u));
            _Float16 term4 = term_if_f16(term3, term1, term_from_bits_f16(0x3c00u));
            _Float16 term5 = term_if_f16(term2, term4, term_from_bits_f16(0));
            *out = (uint64_t)term_bits_f16(term5);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_flush_f32(term1);
            float term3 = term_if_f32(term_flt_f32(term2, 1.0f), term2, 1.0f);
            float term4 = term_if_f32(term_flt_f32(0.0f, term2), term3, 0.0f);
            *out = (uint64_t)term_bits_f32(term4);
            return true;
        }
        return false;
    case IR_FLOOR: /* floor(flush(a)) */
        if (result == IR_F16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term_floor_f16(term1));
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_floor_f32(term_flush_f32(term1));
            *out = (uint64_t)term_bits_f32(term2);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64) {
            double term1 = term_floor_f64(term_from_bits_f64(bits[0]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_CEIL: /* ceil(flush(a)) */
        if (result == IR_F16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term_ceil_f16(term1));
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            uint32_t term2 = term_bits_f32(term_ceil_f32(term_flush_f32(term1)));
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64) {
            double term1 = term_ceil_f64(term_from_bits_f64(bits[0]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_FTRUNC: /* trunc(flush(a)) */
        if (result == IR_F16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            uint16_t term2 = term_bits_f16(term_ftrunc_f16(term1));
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_ftrunc_f32(term_flush_f32(term1));
            *out = (uint64_t)term_bits_f32(term2);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64) {
            double term1 = term_ftrunc_f64(term_from_bits_f64(bits[0]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_RINT: /* rint(flush(a)) */
        if (result == IR_F16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term_rint_f16(term1));
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            uint32_t term2 = term_bits_f32(term_rint_f32(term_flush_f32(term1)));
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64) {
            double term1 = term_rint_f64(term_from_bits_f64(bits[0]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_RCP: /* flush(within(1.0 / flush(a), mathfn.inv.error)) */
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_fdiv_f32(1.0f, term_flush_f32(term1));
            float term3 = term_flush_f32(term_approximate_f32(term2));
            *out = (uint64_t)term_bits_f32(term3);
            return true;
        }
        return false;
    case IR_FDIV: /* flush(within(flush(a) / flush(b), mathfn.fdiv.error)) */
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_fdiv_f32(term_flush_f32(term1), term_flush_f32(term2));
            float term4 = term_flush_f32(term_approximate_f32(term3));
            *out = (uint64_t)term_bits_f32(term4);
            return true;
        }
        return false;
    case IR_SQRT: /* flush(within(sqrt(flush(a)), mathfn.sqrt.error)) */
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_approximate_f32(term_sqrt_f32(term_flush_f32(term1)));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term2));
            return true;
        }
        return false;
    case IR_RSQRT: /* flush(within(f32(1.0 / sqrt(f64(flush(a)))), mathfn.rsq.error)) */
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            double term2 = term_sqrt_f64((double)term_flush_f32(term1));
            float term3 = term_approximate_f32((float)term_fdiv_f64(1.0, term2));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term3));
            return true;
        }
        return false;
    case IR_LOG2: /* flush(within(log2(flush(a)), mathfn.log.error)) */
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_approximate_f32(term_log2_f32(term_flush_f32(term1)));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term2));
            return true;
        }
        return false;
    case IR_EXP2: /* flush(within(exp2(flush(a)), mathfn.exp.error)) */
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_approximate_f32(term_exp2_f32(term_flush_f32(term1)));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term2));
            return true;
        }
        return false;
    case IR_SIN: /* flush(within(sin(flush(a)), mathfn.sin.error)) */
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_approximate_f32(term_sin_f32(term_flush_f32(term1)));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term2));
            return true;
        }
        return false;
    case IR_COS: /* flush(within(cos(flush(a)), mathfn.cos.error)) */
        if (result == IR_F32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_approximate_f32(term_cos_f32(term_flush_f32(term1)));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term2));
            return true;
        }
        return false;
    case IR_POWR: /* flush(within(pow(fabs(flush(a)), flush(b)), mathfn.pow.error)) */
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_pow_f32(term_fabs_f32(term_flush_f32(term1)), term_flush_f32(term2));
            float term4 = term_flush_f32(term_approximate_f32(term3));
            *out = (uint64_t)term_bits_f32(term4);
            return true;
        }
        return false;
    case IR_ZEXT: /* J(a) */
        if (result == IR_I8 && args[0] == IR_BOOL) {
            uint8_t term1 = term_if_u8(term_eq_u64(bits[0], 0), 0, 1);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_BOOL) {
            uint16_t term1 = term_if_u16(term_eq_u64(bits[0], 0), 0, 1);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_BOOL) {
            uint32_t term1 = term_if_u32(term_eq_u64(bits[0], 0), 0, 1);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_BOOL) {
            *out = term_if_u64(term_eq_u64(bits[0], 0), 0, 1);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I8) {
            *out = (uint64_t)(uint8_t)bits[0];
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I8) {
            *out = (uint64_t)(uint8_t)bits[0];
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I8) {
            *out = (uint64_t)(uint8_t)bits[0];
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I16) {
            *out = (uint64_t)(uint16_t)bits[0];
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I16) {
            *out = (uint64_t)(uint16_t)bits[0];
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I32) {
            *out = (uint64_t)(uint32_t)bits[0];
            return true;
        }
        return false;
    case IR_SEXT: /* if Logic == bool then -J(a) else J(signed(a)) */
        if (result == IR_I8 && args[0] == IR_BOOL) {
            uint8_t term1 = term_if_u8(term_eq_u64(bits[0], 0), 0, 1);
            *out = (uint64_t)term_sub_u8(0, term1);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_BOOL) {
            uint16_t term1 = term_if_u16(term_eq_u64(bits[0], 0), 0, 1);
            *out = (uint64_t)term_sub_u16(0, term1);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_BOOL) {
            uint32_t term1 = term_if_u32(term_eq_u64(bits[0], 0), 0, 1);
            *out = (uint64_t)term_sub_u32(0, term1);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_BOOL) {
            uint64_t term1 = term_if_u64(term_eq_u64(bits[0], 0), 0, 1);
            *out = term_sub_u64(0, term1);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I8) {
            uint16_t term1 = (uint16_t)term_signed_u8((uint8_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I8) {
            uint32_t term1 = (uint32_t)term_signed_u8((uint8_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I8) {
            *out = (uint64_t)term_signed_u8((uint8_t)bits[0]);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I16) {
            uint32_t term1 = (uint32_t)term_signed_u16((uint16_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I16) {
            *out = (uint64_t)term_signed_u16((uint16_t)bits[0]);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I32) {
            *out = (uint64_t)term_signed_u32((uint32_t)bits[0]);
            return true;
        }
        return false;
    case IR_TRUNC: /* if Logic == bool then (a & 1) == 1 else Logic(a) */
        if (result == IR_BOOL && args[0] == IR_I8) {
            bool term1 = term_eq_u8(term_and_u8((uint8_t)bits[0], 1), 1);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16) {
            bool term1 = term_eq_u16(term_and_u16((uint16_t)bits[0], 1), 1);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I16) {
            *out = (uint64_t)(uint8_t)bits[0];
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32) {
            bool term1 = term_eq_u32(term_and_u32((uint32_t)bits[0], 1), 1);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I32) {
            *out = (uint64_t)(uint8_t)bits[0];
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I32) {
            *out = (uint64_t)(uint16_t)bits[0];
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64) {
            bool term1 = term_eq_u64(term_and_u64(bits[0], 1), 1);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I64) {
            *out = (uint64_t)(uint8_t)bits[0];
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I64) {
            *out = (uint64_t)(uint16_t)bits[0];
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I64) {
            *out = (uint64_t)(uint32_t)bits[0];
            return true;
        }
        return false;
    case IR_PACK: /* pair(low, high) */
        if (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint64_t term1 = term_shl_u64((uint64_t)(uint32_t)bits[1], 32);
            *out = term_or_u64((uint64_t)(uint32_t)bits[0], term1);
            return true;
        }
        return false;
    case IR_CONCAT: /* pair(low, high) */
        if (result == IR_I16 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint16_t term1 = term_shl_u16((uint16_t)(uint8_t)bits[1], 8);
            uint16_t term2 = term_or_u16((uint16_t)(uint8_t)bits[0], term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint32_t term1 = term_shl_u32((uint32_t)(uint16_t)bits[1], 16);
            uint32_t term2 = term_or_u32((uint32_t)(uint16_t)bits[0], term1);
            *out = (uint64_t)term2;
            return true;
        }
        return false;
    case IR_HIGH: /* a.ud1 */
        if (result == IR_I32 && args[0] == IR_I64) {
            *out = (uint64_t)(uint32_t)term_lshr_u64(bits[0], 32);
            return true;
        }
        return false;
    case IR_BITCAST: /* reinterpret(a, Other) */
        if (result == IR_F16 && args[0] == IR_I16) {
            *out = (uint64_t)(uint16_t)bits[0];
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I32) {
            *out = (uint64_t)(uint32_t)bits[0];
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I64) {
            *out = bits[0];
            return true;
        }
        if (result == IR_I16 && args[0] == IR_F16) {
            *out = (uint64_t)(uint16_t)bits[0];
            return true;
        }
        if (result == IR_I32 && args[0] == IR_F32) {
            *out = (uint64_t)(uint32_t)bits[0];
            return true;
        }
        if (result == IR_I64 && args[0] == IR_F64) {
            *out = bits[0];
            return true;
        }
        return false;
    case IR_FPEXT: /* F(flush(a)) */
        if (result == IR_F32 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f32((float)term1);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = term_bits_f64((double)term1);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = term_bits_f64((double)term_flush_f32(term1));
            return true;
        }
        return false;
    case IR_FPTRUNC: /* flush(Stored(flush(a))) */
        if (result == IR_F16 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            uint16_t term2 = term_bits_f16((_Float16)term_flush_f32(term1));
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_F16 && args[0] == IR_F64) {
            _Float16 term1 = (_Float16)term_from_bits_f64(bits[0]);
            *out = (uint64_t)term_bits_f16(term1);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F64) {
            float term1 = term_flush_f32((float)term_from_bits_f64(bits[0]));
            *out = (uint64_t)term_bits_f32(term1);
            return true;
        }
        return false;
    case IR_UITOFP: /* Stored(a) */
        if (result == IR_F16 && args[0] == IR_I8) {
            uint16_t term1 = term_bits_f16((_Float16)(uint8_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I8) {
            uint32_t term1 = term_bits_f32((float)(uint8_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I8) {
            *out = term_bits_f64((double)(uint8_t)bits[0]);
            return true;
        }
        if (result == IR_F16 && args[0] == IR_I16) {
            uint16_t term1 = term_bits_f16((_Float16)(uint16_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I16) {
            uint32_t term1 = term_bits_f32((float)(uint16_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I16) {
            *out = term_bits_f64((double)(uint16_t)bits[0]);
            return true;
        }
        if (result == IR_F16 && args[0] == IR_I32) {
            uint16_t term1 = term_bits_f16((_Float16)(uint32_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I32) {
            uint32_t term1 = term_bits_f32((float)(uint32_t)bits[0]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I32) {
            *out = term_bits_f64((double)(uint32_t)bits[0]);
            return true;
        }
        if (result == IR_F16 && args[0] == IR_I64) {
            *out = (uint64_t)term_bits_f16((_Float16)bits[0]);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I64) {
            *out = (uint64_t)term_bits_f32((float)bits[0]);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I64) {
            *out = term_bits_f64((double)bits[0]);
            return true;
        }
        return false;
    case IR_SITOFP: /* Stored(signed(a)) */
        if (result == IR_F16 && args[0] == IR_I8) {
            _Float16 term1 = (_Float16)term_signed_u8((uint8_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term1);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I8) {
            float term1 = (float)term_signed_u8((uint8_t)bits[0]);
            *out = (uint64_t)term_bits_f32(term1);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I8) {
            double term1 = (double)term_signed_u8((uint8_t)bits[0]);
            *out = term_bits_f64(term1);
            return true;
        }
        if (result == IR_F16 && args[0] == IR_I16) {
            _Float16 term1 = (_Float16)term_signed_u16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term1);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I16) {
            float term1 = (float)term_signed_u16((uint16_t)bits[0]);
            *out = (uint64_t)term_bits_f32(term1);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I16) {
            double term1 = (double)term_signed_u16((uint16_t)bits[0]);
            *out = term_bits_f64(term1);
            return true;
        }
        if (result == IR_F16 && args[0] == IR_I32) {
            _Float16 term1 = (_Float16)term_signed_u32((uint32_t)bits[0]);
            *out = (uint64_t)term_bits_f16(term1);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I32) {
            float term1 = (float)term_signed_u32((uint32_t)bits[0]);
            *out = (uint64_t)term_bits_f32(term1);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I32) {
            double term1 = (double)term_signed_u32((uint32_t)bits[0]);
            *out = term_bits_f64(term1);
            return true;
        }
        if (result == IR_F16 && args[0] == IR_I64) {
            uint16_t term1 = term_bits_f16((_Float16)term_signed_u64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F32 && args[0] == IR_I64) {
            uint32_t term1 = term_bits_f32((float)term_signed_u64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_F64 && args[0] == IR_I64) {
            *out = term_bits_f64((double)term_signed_u64(bits[0]));
            return true;
        }
        return false;
    case IR_FPTOUI: /* I(a) */
        if (result == IR_I8 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            bool term2 = term_flt_f16(term_from_bits_f16(0xbc00u), term1);
            bool term3 = term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x5c00u));
            *out = (uint64_t)term_ftou_f16_u8(term1);
            return term_and_bool(term2, term3);
        }
        if (result == IR_I16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            bool term2 = term_flt_f16(term_from_bits_f16(0xbc00u), term1);
            bool term3 = term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x7c00u));
            *out = (uint64_t)term_ftou_f16_u16(term1);
            return term_and_bool(term2, term3);
        }
        if (result == IR_I32 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            bool term2 = term_flt_f16(term_from_bits_f16(0xbc00u), term1);
            bool term3 = term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x7c00u));
            *out = (uint64_t)term_ftou_f16_u32(term1);
            return term_and_bool(term2, term3);
        }
        if (result == IR_I64 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            bool term2 = term_flt_f16(term_from_bits_f16(0xbc00u), term1);
            bool term3 = term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x7c00u));
            *out = term_ftou_f16_u64(term1);
            return term_and_bool(term2, term3);
        }
        if (result == IR_I8 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 256.0f);
            *out = (uint64_t)term_ftou_f32_u8(term1);
            return term_and_bool(term_flt_f32(-1.0f, term1), term2);
        }
        if (result == IR_I16 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 65536.0f);
            *out = (uint64_t)term_ftou_f32_u16(term1);
            return term_and_bool(term_flt_f32(-1.0f, term1), term2);
        }
        if (result == IR_I32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 0x1p+32f);
            *out = (uint64_t)term_ftou_f32_u32(term1);
            return term_and_bool(term_flt_f32(-1.0f, term1), term2);
        }
        if (result == IR_I64 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 0x1p+64f);
            *out = term_ftou_f32_u64(term1);
            return term_and_bool(term_flt_f32(-1.0f, term1), term2);
        }
        if (result == IR_I8 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 256.0);
            *out = (uint64_t)term_ftou_f64_u8(term1);
            return term_and_bool(term_flt_f64(-1.0, term1), term2);
        }
        if (result == IR_I16 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 65536.0);
            *out = (uint64_t)term_ftou_f64_u16(term1);
            return term_and_bool(term_flt_f64(-1.0, term1), term2);
        }
        if (result == IR_I32 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 0x1p+32);
            *out = (uint64_t)term_ftou_f64_u32(term1);
            return term_and_bool(term_flt_f64(-1.0, term1), term2);
        }
        if (result == IR_I64 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 0x1p+64);
            *out = term_ftou_f64_u64(term1);
            return term_and_bool(term_flt_f64(-1.0, term1), term2);
        }
        return false;
    case IR_FPTOSI: /* signed(I)(a) */
        if (result == IR_I8 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            bool term2 = term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x5800u));
            bool term3 = term_feq_f16(term_ftrunc_f16(term1), term_from_bits_f16(0xd800u));
            *out = (uint64_t)term_ftos_f16_u8(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            bool term2 = term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x7800u));
            bool term3 = term_feq_f16(term_ftrunc_f16(term1), term_from_bits_f16(0xf800u));
            *out = (uint64_t)term_ftos_f16_u16(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I32 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_ftos_f16_u32(term1);
            return term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x7c00u));
        }
        if (result == IR_I64 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = term_ftos_f16_u64(term1);
            return term_flt_f16(term_fabs_f16(term1), term_from_bits_f16(0x7c00u));
        }
        if (result == IR_I8 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 128.0f);
            bool term3 = term_feq_f32(term_ftrunc_f32(term1), -128.0f);
            *out = (uint64_t)term_ftos_f32_u8(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I16 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 32768.0f);
            bool term3 = term_feq_f32(term_ftrunc_f32(term1), -32768.0f);
            *out = (uint64_t)term_ftos_f32_u16(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 0x1p+31f);
            bool term3 = term_feq_f32(term_ftrunc_f32(term1), -0x1p+31f);
            *out = (uint64_t)term_ftos_f32_u32(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I64 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            bool term2 = term_flt_f32(term_fabs_f32(term1), 0x1p+63f);
            bool term3 = term_feq_f32(term_ftrunc_f32(term1), -0x1p+63f);
            *out = term_ftos_f32_u64(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I8 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 128.0);
            bool term3 = term_feq_f64(term_ftrunc_f64(term1), -128.0);
            *out = (uint64_t)term_ftos_f64_u8(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I16 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 32768.0);
            bool term3 = term_feq_f64(term_ftrunc_f64(term1), -32768.0);
            *out = (uint64_t)term_ftos_f64_u16(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I32 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 0x1p+31);
            bool term3 = term_feq_f64(term_ftrunc_f64(term1), -0x1p+31);
            *out = (uint64_t)term_ftos_f64_u32(term1);
            return term_or_bool(term2, term3);
        }
        if (result == IR_I64 && args[0] == IR_F64) {
            double term1 = term_from_bits_f64(bits[0]);
            bool term2 = term_flt_f64(term_fabs_f64(term1), 0x1p+63);
            bool term3 = term_feq_f64(term_ftrunc_f64(term1), -0x1p+63);
            *out = term_ftos_f64_u64(term1);
            return term_or_bool(term2, term3);
        }
        return false;
    case IR_FPTOUI_SAT: /* I(a) */
        if (result == IR_I8 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_ftou_f16_u8(term1);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_ftou_f16_u16(term1);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_ftou_f16_u32(term1);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = term_ftou_f16_u64(term1);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_ftou_f32_u8(term1);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_ftou_f32_u16(term1);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_ftou_f32_u32(term1);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = term_ftou_f32_u64(term1);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_F64) {
            uint8_t term1 = term_ftou_f64_u8(term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_F64) {
            uint16_t term1 = term_ftou_f64_u16(term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_F64) {
            uint32_t term1 = term_ftou_f64_u32(term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_F64) {
            *out = term_ftou_f64_u64(term_from_bits_f64(bits[0]));
            return true;
        }
        return false;
    case IR_FPTOSI_SAT: /* signed(I)(a) */
        if (result == IR_I8 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_ftos_f16_u8(term1);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_ftos_f16_u16(term1);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = (uint64_t)term_ftos_f16_u32(term1);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            *out = term_ftos_f16_u64(term1);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_ftos_f32_u8(term1);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_ftos_f32_u16(term1);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = (uint64_t)term_ftos_f32_u32(term1);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            *out = term_ftos_f32_u64(term1);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_F64) {
            uint8_t term1 = term_ftos_f64_u8(term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_F64) {
            uint16_t term1 = term_ftos_f64_u16(term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_F64) {
            uint32_t term1 = term_ftos_f64_u32(term_from_bits_f64(bits[0]));
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_F64) {
            *out = term_ftos_f64_u64(term_from_bits_f64(bits[0]));
            return true;
        }
        return false;
    case IR_LONG_UDIV: /* a / k */
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_udiv_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_LONG_UMULH: /* (wide(a) * wide(b)).uq1 */
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_mul_u128((TermU128)bits[0], (TermU128)bits[1]);
            *out = (uint64_t)term_lshr_u128(term1, 64);
            return true;
        }
        return false;
    case IR_LONG_SMULH: /* (wide(signed(a)) * wide(signed(b))).uq1 */
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_mul_u128((TermU128)term_signed_u64(bits[0]), (TermU128)term_signed_u64(bits[1]));
            *out = (uint64_t)term_lshr_u128(term1, 64);
            return true;
        }
        return false;
    case IR_CHECKED_UADD_VALUE: /* (a + b, wide(a) + wide(b) != wide(a + b)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_add_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_add_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_add_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_add_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_CHECKED_UADD_OVERFLOWS: /* (a + b, wide(a) + wide(b) != wide(a + b)) */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_add_u16((uint16_t)term1, (uint16_t)term2);
            bool term4 = term_eq_u16(term3, (uint16_t)term_add_u8(term1, term2));
            *out = (uint64_t)term_not_bool(term4);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_add_u32((uint32_t)term1, (uint32_t)term2);
            bool term4 = term_eq_u32(term3, (uint32_t)term_add_u16(term1, term2));
            *out = (uint64_t)term_not_bool(term4);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_eq_u64(term3, (uint64_t)term_add_u32(term1, term2));
            *out = (uint64_t)term_not_bool(term4);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_add_u128((TermU128)bits[0], (TermU128)bits[1]);
            TermU128 term2 = (TermU128)term_add_u64(bits[0], bits[1]);
            bool term3 = term_not_bool(term_eq_u128(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        return false;
    case IR_CHECKED_USUB_VALUE: /* (a - b, wide(a) - wide(b) != wide(a - b)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_sub_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_sub_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_sub_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_sub_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_CHECKED_USUB_OVERFLOWS: /* (a - b, wide(a) - wide(b) != wide(a - b)) */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_sub_u16((uint16_t)term1, (uint16_t)term2);
            bool term4 = term_eq_u16(term3, (uint16_t)term_sub_u8(term1, term2));
            *out = (uint64_t)term_not_bool(term4);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_sub_u32((uint32_t)term1, (uint32_t)term2);
            bool term4 = term_eq_u32(term3, (uint32_t)term_sub_u16(term1, term2));
            *out = (uint64_t)term_not_bool(term4);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_eq_u64(term3, (uint64_t)term_sub_u32(term1, term2));
            *out = (uint64_t)term_not_bool(term4);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_sub_u128((TermU128)bits[0], (TermU128)bits[1]);
            TermU128 term2 = (TermU128)term_sub_u64(bits[0], bits[1]);
            bool term3 = term_not_bool(term_eq_u128(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        return false;
    case IR_CHECKED_SADD_VALUE: /* (a + b, wide(signed(a)) + wide(signed(b)) != wide(signed(a + b))) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_add_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_add_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_add_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_add_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_CHECKED_SADD_OVERFLOWS: /* (a + b, wide(signed(a)) + wide(signed(b)) != wide(signed(a + b))) */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_add_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
            uint16_t term4 = (uint16_t)term_signed_u8(term_add_u8(term1, term2));
            bool term5 = term_not_bool(term_eq_u16(term3, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_add_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
            uint32_t term4 = (uint32_t)term_signed_u16(term_add_u16(term1, term2));
            bool term5 = term_not_bool(term_eq_u32(term3, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
            uint64_t term4 = (uint64_t)term_signed_u32(term_add_u32(term1, term2));
            bool term5 = term_not_bool(term_eq_u64(term3, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_add_u128((TermU128)term_signed_u64(bits[0]), (TermU128)term_signed_u64(bits[1]));
            TermU128 term2 = (TermU128)term_signed_u64(term_add_u64(bits[0], bits[1]));
            bool term3 = term_not_bool(term_eq_u128(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        return false;
    case IR_CHECKED_SSUB_VALUE: /* (a - b, wide(signed(a)) - wide(signed(b)) != wide(signed(a - b))) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_sub_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_sub_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_sub_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_sub_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_CHECKED_SSUB_OVERFLOWS: /* (a - b, wide(signed(a)) - wide(signed(b)) != wide(signed(a - b))) */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_sub_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
            uint16_t term4 = (uint16_t)term_signed_u8(term_sub_u8(term1, term2));
            bool term5 = term_not_bool(term_eq_u16(term3, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_sub_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
            uint32_t term4 = (uint32_t)term_signed_u16(term_sub_u16(term1, term2));
            bool term5 = term_not_bool(term_eq_u32(term3, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
            uint64_t term4 = (uint64_t)term_signed_u32(term_sub_u32(term1, term2));
            bool term5 = term_not_bool(term_eq_u64(term3, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_sub_u128((TermU128)term_signed_u64(bits[0]), (TermU128)term_signed_u64(bits[1]));
            TermU128 term2 = (TermU128)term_signed_u64(term_sub_u64(bits[0], bits[1]));
            bool term3 = term_not_bool(term_eq_u128(term1, term2));
            *out = (uint64_t)term3;
            return true;
        }
        return false;
    case IR_CHECKED_UMUL_VALUE: /* (a * b, I((wide(a) * wide(b)) >> bits(I)) != 0) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_mul_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_mul_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_mul_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_mul_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_CHECKED_UMUL_OVERFLOWS: /* (a * b, I((wide(a) * wide(b)) >> bits(I)) != 0) */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            uint16_t term1 = term_mul_u16((uint16_t)(uint8_t)bits[0], (uint16_t)(uint8_t)bits[1]);
            bool term2 = term_eq_u8((uint8_t)term_lshr_u16(term1, 8), 0);
            *out = (uint64_t)term_not_bool(term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            uint32_t term1 = term_mul_u32((uint32_t)(uint16_t)bits[0], (uint32_t)(uint16_t)bits[1]);
            bool term2 = term_eq_u16((uint16_t)term_lshr_u32(term1, 16), 0);
            *out = (uint64_t)term_not_bool(term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            uint64_t term1 = term_mul_u64((uint64_t)(uint32_t)bits[0], (uint64_t)(uint32_t)bits[1]);
            bool term2 = term_eq_u32((uint32_t)term_lshr_u64(term1, 32), 0);
            *out = (uint64_t)term_not_bool(term2);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_mul_u128((TermU128)bits[0], (TermU128)bits[1]);
            bool term2 = term_eq_u64((uint64_t)term_lshr_u128(term1, 64), 0);
            *out = (uint64_t)term_not_bool(term2);
            return true;
        }
        return false;
    case IR_CHECKED_SMUL_VALUE: /* (a * b, I(unsigned(wide(signed(a)) * wide(signed(b))) >> bits(I)) != unsigned(signed(a * b) >> (bits(I) - 1))) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = term_mul_u8((uint8_t)bits[0], (uint8_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = term_mul_u16((uint16_t)bits[0], (uint16_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = term_mul_u32((uint32_t)bits[0], (uint32_t)bits[1]);
            *out = (uint64_t)term1;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            *out = term_mul_u64(bits[0], bits[1]);
            return true;
        }
        return false;
    case IR_CHECKED_SMUL_OVERFLOWS: /* (a * b, I(unsigned(wide(signed(a)) * wide(signed(b))) >> bits(I)) != unsigned(signed(a * b) >> (bits(I) - 1))) */
        if (result == IR_BOOL && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_mul_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
            uint8_t term4 = term_ashr_u8(term_mul_u8(term1, term2), 7);
            bool term5 = term_eq_u8((uint8_t)term_lshr_u16(term3, 8), term4);
            *out = (uint64_t)term_not_bool(term5);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_mul_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
            uint16_t term4 = term_ashr_u16(term_mul_u16(term1, term2), 15);
            bool term5 = term_eq_u16((uint16_t)term_lshr_u32(term3, 16), term4);
            *out = (uint64_t)term_not_bool(term5);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_mul_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
            uint32_t term4 = term_ashr_u32(term_mul_u32(term1, term2), 31);
            bool term5 = term_eq_u32((uint32_t)term_lshr_u64(term3, 32), term4);
            *out = (uint64_t)term_not_bool(term5);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_mul_u128((TermU128)term_signed_u64(bits[0]), (TermU128)term_signed_u64(bits[1]));
            uint64_t term2 = term_ashr_u64(term_mul_u64(bits[0], bits[1]), 63);
            bool term3 = term_eq_u64((uint64_t)term_lshr_u128(term1, 64), term2);
            *out = (uint64_t)term_not_bool(term3);
            return true;
        }
        return false;
    case IR_ANY_UADD_SAT: /* fit(signed_wide(a) + signed_wide(b), I) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_add_u16((uint16_t)term1, (uint16_t)term2);
            bool term4 = term_slt_u16(term3, 0);
            bool term5 = term_slt_u16(term_if_u16(term4, 0, term3), 255);
            uint8_t term6 = term_if_u8(term4, 0, term_add_u8(term1, term2));
            *out = (uint64_t)term_if_u8(term5, term6, 255);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_add_u32((uint32_t)term1, (uint32_t)term2);
            bool term4 = term_slt_u32(term3, 0);
            bool term5 = term_slt_u32(term_if_u32(term4, 0, term3), 0xffffu);
            uint16_t term6 = term_if_u16(term4, 0, term_add_u16(term1, term2));
            *out = (uint64_t)term_if_u16(term5, term6, 0xffffu);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 0xffffffffu);
            uint32_t term6 = term_if_u32(term4, 0, term_add_u32(term1, term2));
            uint32_t term7 = term_if_u32(term5, term6, 0xffffffffu);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_add_u128((TermU128)bits[0], (TermU128)bits[1]);
            bool term2 = term_slt_u128(term1, 0);
            bool term3 = term_slt_u128(term_if_u128(term2, 0, term1), 0xffffffffffffffffu);
            uint64_t term4 = term_if_u64(term2, 0, term_add_u64(bits[0], bits[1]));
            *out = term_if_u64(term3, term4, 0xffffffffffffffffu);
            return true;
        }
        return false;
    case IR_ANY_USUB_SAT: /* fit(signed_wide(a) - signed_wide(b), I) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_sub_u16((uint16_t)term1, (uint16_t)term2);
            bool term4 = term_slt_u16(term3, 0);
            bool term5 = term_slt_u16(term_if_u16(term4, 0, term3), 255);
            uint8_t term6 = term_if_u8(term4, 0, term_sub_u8(term1, term2));
            *out = (uint64_t)term_if_u8(term5, term6, 255);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_sub_u32((uint32_t)term1, (uint32_t)term2);
            bool term4 = term_slt_u32(term3, 0);
            bool term5 = term_slt_u32(term_if_u32(term4, 0, term3), 0xffffu);
            uint16_t term6 = term_if_u16(term4, 0, term_sub_u16(term1, term2));
            *out = (uint64_t)term_if_u16(term5, term6, 0xffffu);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term1, (uint64_t)term2);
            bool term4 = term_slt_u64(term3, 0);
            bool term5 = term_slt_u64(term_if_u64(term4, 0, term3), 0xffffffffu);
            uint32_t term6 = term_if_u32(term4, 0, term_sub_u32(term1, term2));
            uint32_t term7 = term_if_u32(term5, term6, 0xffffffffu);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_sub_u128((TermU128)bits[0], (TermU128)bits[1]);
            bool term2 = term_slt_u128(term1, 0);
            bool term3 = term_slt_u128(term_if_u128(term2, 0, term1), 0xffffffffffffffffu);
            uint64_t term4 = term_if_u64(term2, 0, term_sub_u64(bits[0], bits[1]));
            *out = term_if_u64(term3, term4, 0xffffffffffffffffu);
            return true;
        }
        return false;
    case IR_ANY_SADD_SAT: /* fit(wide(signed(a)) + wide(signed(b)), signed(I)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_add_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
            bool term4 = term_slt_u16(term3, 0xff80u);
            bool term5 = term_slt_u16(term_if_u16(term4, 0xff80u, term3), 127);
            uint8_t term6 = term_if_u8(term4, 128, term_add_u8(term1, term2));
            *out = (uint64_t)term_if_u8(term5, term6, 127);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_add_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
            bool term4 = term_slt_u32(term3, 0xffff8000u);
            uint32_t term5 = term_if_u32(term4, 0xffff8000u, term3);
            uint16_t term6 = term_if_u16(term4, 0x8000u, term_add_u16(term1, term2));
            uint16_t term7 = term_if_u16(term_slt_u32(term5, 0x7fffu), term6, 0x7fffu);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_add_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
            bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
            uint64_t term5 = term_if_u64(term4, 0xffffffff80000000u, term3);
            uint32_t term6 = term_if_u32(term4, 0x80000000u, term_add_u32(term1, term2));
            uint32_t term7 = term_if_u32(term_slt_u64(term5, 0x7fffffffu), term6, 0x7fffffffu);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_add_u128((TermU128)term_signed_u64(bits[0]), (TermU128)term_signed_u64(bits[1]));
            bool term2 = term_slt_u128(term1, ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u));
            TermU128 term3 = term_if_u128(term2, ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u), term1);
            bool term4 = term_slt_u128(term3, 0x7fffffffffffffffu);
            uint64_t term5 = term_if_u64(term2, 0x8000000000000000u, term_add_u64(bits[0], bits[1]));
            *out = term_if_u64(term4, term5, 0x7fffffffffffffffu);
            return true;
        }
        return false;
    case IR_ANY_SSUB_SAT: /* fit(wide(signed(a)) - wide(signed(b)), signed(I)) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_sub_u16((uint16_t)term_signed_u8(term1), (uint16_t)term_signed_u8(term2));
            bool term4 = term_slt_u16(term3, 0xff80u);
            bool term5 = term_slt_u16(term_if_u16(term4, 0xff80u, term3), 127);
            uint8_t term6 = term_if_u8(term4, 128, term_sub_u8(term1, term2));
            *out = (uint64_t)term_if_u8(term5, term6, 127);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_sub_u32((uint32_t)term_signed_u16(term1), (uint32_t)term_signed_u16(term2));
            bool term4 = term_slt_u32(term3, 0xffff8000u);
            uint32_t term5 = term_if_u32(term4, 0xffff8000u, term3);
            uint16_t term6 = term_if_u16(term4, 0x8000u, term_sub_u16(term1, term2));
            uint16_t term7 = term_if_u16(term_slt_u32(term5, 0x7fffu), term6, 0x7fffu);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_sub_u64((uint64_t)term_signed_u32(term1), (uint64_t)term_signed_u32(term2));
            bool term4 = term_slt_u64(term3, 0xffffffff80000000u);
            uint64_t term5 = term_if_u64(term4, 0xffffffff80000000u, term3);
            uint32_t term6 = term_if_u32(term4, 0x80000000u, term_sub_u32(term1, term2));
            uint32_t term7 = term_if_u32(term_slt_u64(term5, 0x7fffffffu), term6, 0x7fffffffu);
            *out = (uint64_t)term7;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            TermU128 term1 = term_sub_u128((TermU128)term_signed_u64(bits[0]), (TermU128)term_signed_u64(bits[1]));
            bool term2 = term_slt_u128(term1, ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u));
            TermU128 term3 = term_if_u128(term2, ((TermU128)0xffffffffffffffffu << 64 | 0x8000000000000000u), term1);
            bool term4 = term_slt_u128(term3, 0x7fffffffffffffffu);
            uint64_t term5 = term_if_u64(term2, 0x8000000000000000u, term_sub_u64(bits[0], bits[1]));
            *out = term_if_u64(term4, term5, 0x7fffffffffffffffu);
            return true;
        }
        return false;
    case IR_UNSIGNED_ORDER: /* three_way(a, b, J) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint8_t term3 = term_if_u8(term_ult_u8(term2, term1), 1, 0);
            uint8_t term4 = term_if_u8(term_ult_u8(term1, term2), 255, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_if_u16(term_ult_u8(term2, term1), 1, 0);
            uint16_t term4 = term_if_u16(term_ult_u8(term1, term2), 0xffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint32_t term3 = term_if_u32(term_ult_u8(term2, term1), 1, 0);
            uint32_t term4 = term_if_u32(term_ult_u8(term1, term2), 0xffffffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint64_t term3 = term_if_u64(term_ult_u8(term2, term1), 1, 0);
            *out = term_if_u64(term_ult_u8(term1, term2), 0xffffffffffffffffu, term3);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint8_t term3 = term_if_u8(term_ult_u16(term2, term1), 1, 0);
            uint8_t term4 = term_if_u8(term_ult_u16(term1, term2), 255, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint16_t term3 = term_if_u16(term_ult_u16(term2, term1), 1, 0);
            uint16_t term4 = term_if_u16(term_ult_u16(term1, term2), 0xffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_if_u32(term_ult_u16(term2, term1), 1, 0);
            uint32_t term4 = term_if_u32(term_ult_u16(term1, term2), 0xffffffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint64_t term3 = term_if_u64(term_ult_u16(term2, term1), 1, 0);
            *out = term_if_u64(term_ult_u16(term1, term2), 0xffffffffffffffffu, term3);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint8_t term3 = term_if_u8(term_ult_u32(term2, term1), 1, 0);
            uint8_t term4 = term_if_u8(term_ult_u32(term1, term2), 255, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint16_t term3 = term_if_u16(term_ult_u32(term2, term1), 1, 0);
            uint16_t term4 = term_if_u16(term_ult_u32(term1, term2), 0xffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_if_u32(term_ult_u32(term2, term1), 1, 0);
            uint32_t term4 = term_if_u32(term_ult_u32(term1, term2), 0xffffffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_if_u64(term_ult_u32(term2, term1), 1, 0);
            *out = term_if_u64(term_ult_u32(term1, term2), 0xffffffffffffffffu, term3);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint8_t term1 = term_if_u8(term_ult_u64(bits[1], bits[0]), 1, 0);
            uint8_t term2 = term_if_u8(term_ult_u64(bits[0], bits[1]), 255, term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint16_t term1 = term_if_u16(term_ult_u64(bits[1], bits[0]), 1, 0);
            uint16_t term2 = term_if_u16(term_ult_u64(bits[0], bits[1]), 0xffffu, term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint32_t term1 = term_if_u32(term_ult_u64(bits[1], bits[0]), 1, 0);
            uint32_t term2 = term_if_u32(term_ult_u64(bits[0], bits[1]), 0xffffffffu, term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint64_t term1 = term_if_u64(term_ult_u64(bits[1], bits[0]), 1, 0);
            *out = term_if_u64(term_ult_u64(bits[0], bits[1]), 0xffffffffffffffffu, term1);
            return true;
        }
        return false;
    case IR_SIGNED_ORDER: /* three_way(signed(a), signed(b), J) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint8_t term3 = term_if_u8(term_slt_u8(term2, term1), 1, 0);
            uint8_t term4 = term_if_u8(term_slt_u8(term1, term2), 255, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint16_t term3 = term_if_u16(term_slt_u8(term2, term1), 1, 0);
            uint16_t term4 = term_if_u16(term_slt_u8(term1, term2), 0xffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint32_t term3 = term_if_u32(term_slt_u8(term2, term1), 1, 0);
            uint32_t term4 = term_if_u32(term_slt_u8(term1, term2), 0xffffffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint64_t term3 = term_if_u64(term_slt_u8(term2, term1), 1, 0);
            *out = term_if_u64(term_slt_u8(term1, term2), 0xffffffffffffffffu, term3);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint8_t term3 = term_if_u8(term_slt_u16(term2, term1), 1, 0);
            uint8_t term4 = term_if_u8(term_slt_u16(term1, term2), 255, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint16_t term3 = term_if_u16(term_slt_u16(term2, term1), 1, 0);
            uint16_t term4 = term_if_u16(term_slt_u16(term1, term2), 0xffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint32_t term3 = term_if_u32(term_slt_u16(term2, term1), 1, 0);
            uint32_t term4 = term_if_u32(term_slt_u16(term1, term2), 0xffffffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint64_t term3 = term_if_u64(term_slt_u16(term2, term1), 1, 0);
            *out = term_if_u64(term_slt_u16(term1, term2), 0xffffffffffffffffu, term3);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint8_t term3 = term_if_u8(term_slt_u32(term2, term1), 1, 0);
            uint8_t term4 = term_if_u8(term_slt_u32(term1, term2), 255, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint16_t term3 = term_if_u16(term_slt_u32(term2, term1), 1, 0);
            uint16_t term4 = term_if_u16(term_slt_u32(term1, term2), 0xffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_if_u32(term_slt_u32(term2, term1), 1, 0);
            uint32_t term4 = term_if_u32(term_slt_u32(term1, term2), 0xffffffffu, term3);
            *out = (uint64_t)term4;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint64_t term3 = term_if_u64(term_slt_u32(term2, term1), 1, 0);
            *out = term_if_u64(term_slt_u32(term1, term2), 0xffffffffffffffffu, term3);
            return true;
        }
        if (result == IR_I8 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint8_t term1 = term_if_u8(term_slt_u64(bits[1], bits[0]), 1, 0);
            uint8_t term2 = term_if_u8(term_slt_u64(bits[0], bits[1]), 255, term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint16_t term1 = term_if_u16(term_slt_u64(bits[1], bits[0]), 1, 0);
            uint16_t term2 = term_if_u16(term_slt_u64(bits[0], bits[1]), 0xffffu, term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint32_t term1 = term_if_u32(term_slt_u64(bits[1], bits[0]), 1, 0);
            uint32_t term2 = term_if_u32(term_slt_u64(bits[0], bits[1]), 0xffffffffu, term1);
            *out = (uint64_t)term2;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint64_t term1 = term_if_u64(term_slt_u64(bits[1], bits[0]), 1, 0);
            *out = term_if_u64(term_slt_u64(bits[0], bits[1]), 0xffffffffffffffffu, term1);
            return true;
        }
        return false;
    case IR_FUNNEL_LEFT: /* (a << turn(n)) | (b >> (bits(I) - turn(n))) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8 && args[2] == IR_I8) {
            uint8_t term1 = term_and_u8((uint8_t)bits[2], 7);
            uint8_t term2 = term_lshr_u8((uint8_t)bits[1], term_sub_u8(8, term1));
            uint8_t term3 = term_or_u8(term_shl_u8((uint8_t)bits[0], term1), term2);
            *out = (uint64_t)term3;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16 && args[2] == IR_I16) {
            uint16_t term1 = term_and_u16((uint16_t)bits[2], 15);
            uint16_t term2 = term_shl_u16((uint16_t)bits[0], term1);
            uint16_t term3 = term_lshr_u16((uint16_t)bits[1], term_sub_u16(16, term1));
            *out = (uint64_t)term_or_u16(term2, term3);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) {
            uint32_t term1 = term_and_u32((uint32_t)bits[2], 31);
            uint32_t term2 = term_shl_u32((uint32_t)bits[0], term1);
            uint32_t term3 = term_lshr_u32((uint32_t)bits[1], term_sub_u32(32, term1));
            *out = (uint64_t)term_or_u32(term2, term3);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64 && args[2] == IR_I64) {
            uint64_t term1 = term_and_u64(bits[2], 63);
            uint64_t term2 = term_lshr_u64(bits[1], term_sub_u64(64, term1));
            *out = term_or_u64(term_shl_u64(bits[0], term1), term2);
            return true;
        }
        return false;
    case IR_FUNNEL_RIGHT: /* (b >> turn(n)) | (a << (bits(I) - turn(n))) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8 && args[2] == IR_I8) {
            uint8_t term1 = term_and_u8((uint8_t)bits[2], 7);
            uint8_t term2 = term_lshr_u8((uint8_t)bits[1], term1);
            uint8_t term3 = term_shl_u8((uint8_t)bits[0], term_sub_u8(8, term1));
            *out = (uint64_t)term_or_u8(term2, term3);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16 && args[2] == IR_I16) {
            uint16_t term1 = term_and_u16((uint16_t)bits[2], 15);
            uint16_t term2 = term_lshr_u16((uint16_t)bits[1], term1);
            uint16_t term3 = term_shl_u16((uint16_t)bits[0], term_sub_u16(16, term1));
            *out = (uint64_t)term_or_u16(term2, term3);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) {
            uint32_t term1 = term_and_u32((uint32_t)bits[2], 31);
            uint32_t term2 = term_lshr_u32((uint32_t)bits[1], term1);
            uint32_t term3 = term_shl_u32((uint32_t)bits[0], term_sub_u32(32, term1));
            *out = (uint64_t)term_or_u32(term2, term3);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64 && args[2] == IR_I64) {
            uint64_t term1 = term_and_u64(bits[2], 63);
            uint64_t term2 = term_shl_u64(bits[0], term_sub_u64(64, term1));
            *out = term_or_u64(term_lshr_u64(bits[1], term1), term2);
            return true;
        }
        return false;
    case IR_ROTATE_LEFT: /* rotated(a, n) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = (uint8_t)bits[1];
            uint8_t term3 = term_shl_u8(term1, term_and_u8(term2, 7));
            uint8_t term4 = term_and_u8(term_sub_u8(0, term2), 7);
            uint8_t term5 = term_or_u8(term3, term_lshr_u8(term1, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = (uint16_t)bits[1];
            uint16_t term3 = term_shl_u16(term1, term_and_u16(term2, 15));
            uint16_t term4 = term_and_u16(term_sub_u16(0, term2), 15);
            uint16_t term5 = term_or_u16(term3, term_lshr_u16(term1, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_shl_u32(term1, term_and_u32(term2, 31));
            uint32_t term4 = term_and_u32(term_sub_u32(0, term2), 31);
            uint32_t term5 = term_or_u32(term3, term_lshr_u32(term1, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint64_t term1 = term_shl_u64(bits[0], term_and_u64(bits[1], 63));
            uint64_t term2 = term_and_u64(term_sub_u64(0, bits[1]), 63);
            *out = term_or_u64(term1, term_lshr_u64(bits[0], term2));
            return true;
        }
        return false;
    case IR_ROTATE_RIGHT: /* rotated(a, -n) */
        if (result == IR_I8 && args[0] == IR_I8 && args[1] == IR_I8) {
            uint8_t term1 = (uint8_t)bits[0];
            uint8_t term2 = term_sub_u8(0, (uint8_t)bits[1]);
            uint8_t term3 = term_shl_u8(term1, term_and_u8(term2, 7));
            uint8_t term4 = term_and_u8(term_sub_u8(0, term2), 7);
            uint8_t term5 = term_or_u8(term3, term_lshr_u8(term1, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16 && args[1] == IR_I16) {
            uint16_t term1 = (uint16_t)bits[0];
            uint16_t term2 = term_sub_u16(0, (uint16_t)bits[1]);
            uint16_t term3 = term_shl_u16(term1, term_and_u16(term2, 15));
            uint16_t term4 = term_and_u16(term_sub_u16(0, term2), 15);
            uint16_t term5 = term_or_u16(term3, term_lshr_u16(term1, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = term_sub_u32(0, (uint32_t)bits[1]);
            uint32_t term3 = term_shl_u32(term1, term_and_u32(term2, 31));
            uint32_t term4 = term_and_u32(term_sub_u32(0, term2), 31);
            uint32_t term5 = term_or_u32(term3, term_lshr_u32(term1, term4));
            *out = (uint64_t)term5;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64 && args[1] == IR_I64) {
            uint64_t term1 = term_sub_u64(0, bits[1]);
            uint64_t term2 = term_shl_u64(bits[0], term_and_u64(term1, 63));
            uint64_t term3 = term_and_u64(term_sub_u64(0, term1), 63);
            *out = term_or_u64(term2, term_lshr_u64(bits[0], term3));
            return true;
        }
        return false;
    case IR_SWAP_BYTES: /* bytes_reversed(a) */
        if (result == IR_I16 && args[0] == IR_I16) {
            uint8_t term1 = (uint8_t)term_lshr_u16((uint16_t)bits[0], 8);
            uint16_t term2 = term_shl_u16((uint16_t)(uint8_t)bits[0], 8);
            *out = (uint64_t)term_or_u16((uint16_t)term1, term2);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32) {
            uint32_t term1 = term_lshr_u32((uint32_t)bits[0], 16);
            uint8_t term2 = (uint8_t)term_lshr_u16((uint16_t)term1, 8);
            uint16_t term3 = term_shl_u16((uint16_t)(uint8_t)term1, 8);
            uint32_t term4 = (uint32_t)term_or_u16((uint16_t)term2, term3);
            uint8_t term5 = (uint8_t)term_lshr_u16((uint16_t)bits[0], 8);
            uint16_t term6 = term_shl_u16((uint16_t)(uint8_t)bits[0], 8);
            uint32_t term7 = (uint32_t)term_or_u16((uint16_t)term5, term6);
            uint32_t term8 = term_or_u32(term4, term_shl_u32(term7, 16));
            *out = (uint64_t)term8;
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64) {
            uint64_t term1 = term_lshr_u64(bits[0], 32);
            uint32_t term2 = term_lshr_u32((uint32_t)term1, 16);
            uint8_t term3 = (uint8_t)term_lshr_u16((uint16_t)term2, 8);
            uint16_t term4 = term_shl_u16((uint16_t)(uint8_t)term2, 8);
            uint32_t term5 = (uint32_t)term_or_u16((uint16_t)term3, term4);
            uint8_t term6 = (uint8_t)term_lshr_u16((uint16_t)term1, 8);
            uint16_t term7 = term_shl_u16((uint16_t)(uint8_t)term1, 8);
            uint32_t term8 = (uint32_t)term_or_u16((uint16_t)term6, term7);
            uint32_t term9 = term_or_u32(term5, term_shl_u32(term8, 16));
            uint32_t term10 = term_lshr_u32((uint32_t)bits[0], 16);
            uint8_t term11 = (uint8_t)term_lshr_u16((uint16_t)term10, 8);
            uint16_t term12 = term_shl_u16((uint16_t)(uint8_t)term10, 8);
            uint16_t term13 = term_or_u16((uint16_t)term11, term12);
            uint8_t term14 = (uint8_t)term_lshr_u16((uint16_t)bits[0], 8);
            uint16_t term15 = term_shl_u16((uint16_t)(uint8_t)bits[0], 8);
            uint16_t term16 = term_or_u16((uint16_t)term14, term15);
            uint32_t term17 = term_or_u32((uint32_t)term13, term_shl_u32((uint32_t)term16, 16));
            *out = term_or_u64((uint64_t)term9, term_shl_u64((uint64_t)term17, 32));
            return true;
        }
        return false;
    case IR_REVERSE_BITS: /* reverse(a) */
        if (result == IR_I8 && args[0] == IR_I8) {
            *out = (uint64_t)term_reverse_u8((uint8_t)bits[0]);
            return true;
        }
        if (result == IR_I16 && args[0] == IR_I16) {
            *out = (uint64_t)term_reverse_u16((uint16_t)bits[0]);
            return true;
        }
        if (result == IR_I32 && args[0] == IR_I32) {
            *out = (uint64_t)term_reverse_u32((uint32_t)bits[0]);
            return true;
        }
        if (result == IR_I64 && args[0] == IR_I64) {
            *out = term_reverse_u64(bits[0]);
            return true;
        }
        return false;
    case IR_MULTIPLY_ADD: /* flush(fused(flush(a), flush(b), flush(c))) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16 && args[2] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_from_bits_f16((uint16_t)bits[1]);
            _Float16 term3 = term_from_bits_f16((uint16_t)bits[2]);
            double term4 = term_fma_f64((double)term1, (double)term2, (double)term3);
            *out = (uint64_t)term_bits_f16((_Float16)term4);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32 && args[2] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_from_bits_f32((uint32_t)bits[1]);
            float term3 = term_from_bits_f32((uint32_t)bits[2]);
            float term4 = term_fma_f32(term_flush_f32(term1), term_flush_f32(term2), term_flush_f32(term3));
            *out = (uint64_t)term_bits_f32(term_flush_f32(term4));
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64 && args[2] == IR_F64) {
            double term1 = term_fma_f64(term_from_bits_f64(bits[0]), term_from_bits_f64(bits[1]), term_from_bits_f64(bits[2]));
            *out = term_bits_f64(term1);
            return true;
        }
        return false;
    case IR_COPY_SIGN: /* if signed(pattern_of(b)) < 0 then -fabs(a) else fabs(a) */
        if (result == IR_F16 && args[0] == IR_F16 && args[1] == IR_F16) {
            _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
            _Float16 term2 = term_fabs_f16(term1);
            _Float16 term3 = term_if_f16(term_slt_u16((uint16_t)bits[1], 0), term_fneg_f16(term2), term2);
            *out = (uint64_t)term_bits_f16(term3);
            return true;
        }
        if (result == IR_F32 && args[0] == IR_F32 && args[1] == IR_F32) {
            float term1 = term_from_bits_f32((uint32_t)bits[0]);
            float term2 = term_fabs_f32(term1);
            float term3 = term_if_f32(term_slt_u32((uint32_t)bits[1], 0), term_fneg_f32(term2), term2);
            *out = (uint64_t)term_bits_f32(term3);
            return true;
        }
        if (result == IR_F64 && args[0] == IR_F64 && args[1] == IR_F64) {
            double term1 = term_fabs_f64(term_from_bits_f64(bits[0]));
            double term2 = term_if_f64(term_slt_u64(bits[1], 0), term_fneg_f64(term1), term1);
            *out = term_bits_f64(term2);
            return true;
        }
        return false;
    case IR_HAS_CLASS: /* ((if signed(pattern_of(a)) < 0 then negative_classes(mask) else positive_classes(mask)) >> class_of(a, 5) & 1) == 1 */
        if (result == IR_BOOL && args[0] == IR_F16 && args[1] == IR_I32) {
            uint16_t term1 = (uint16_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_lshr_u32(term_reverse_u32(term2), 26);
            uint32_t term4 = term_shl_u32(term_and_u32(term2, 3), 4);
            uint32_t term5 = term_or_u32(term_and_u32(term3, 15), term4);
            uint32_t term6 = term_and_u32(term_lshr_u32(term2, 6), 15);
            uint32_t term7 = term_if_u32(term_slt_u16(term1, 0), term5, term_or_u32(term6, term4));
            _Float16 term8 = term_fabs_f16(term_from_bits_f16(term1));
            uint16_t term9 = term_bits_f16(term8);
            uint32_t term10 = term_if_u32(term_ult_u16(term9, 1), 0, 1);
            uint32_t term11 = term_if_u32(term_ult_u16(term9, 0x400u), term10, 2);
            uint32_t term12 = term_if_u32(term_ult_u16(term9, 0x7c00u), term11, 3);
            uint32_t term13 = term_if_u32(term_ult_u16(term9, 0x7c01u), term12, 4);
            uint32_t term14 = term_if_u32(term_ult_u16(term9, 0x7e00u), term13, 5);
            uint32_t term15 = term_and_u32(term_lshr_u32(term7, term14), 1);
            *out = (uint64_t)term_eq_u32(term15, 1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[0];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_lshr_u32(term_reverse_u32(term2), 26);
            uint32_t term4 = term_shl_u32(term_and_u32(term2, 3), 4);
            uint32_t term5 = term_or_u32(term_and_u32(term3, 15), term4);
            uint32_t term6 = term_and_u32(term_lshr_u32(term2, 6), 15);
            uint32_t term7 = term_if_u32(term_slt_u32(term1, 0), term5, term_or_u32(term6, term4));
            float term8 = term_fabs_f32(term_from_bits_f32(term1));
            uint32_t term9 = term_bits_f32(term8);
            uint32_t term10 = term_if_u32(term_ult_u32(term9, 1), 0, 1);
            uint32_t term11 = term_if_u32(term_ult_u32(term9, 0x800000u), term10, 2);
            uint32_t term12 = term_if_u32(term_ult_u32(term9, 0x7f800000u), term11, 3);
            uint32_t term13 = term_if_u32(term_ult_u32(term9, 0x7f800001u), term12, 4);
            uint32_t term14 = term_if_u32(term_ult_u32(term9, 0x7fc00000u), term13, 5);
            uint32_t term15 = term_and_u32(term_lshr_u32(term7, term14), 1);
            *out = (uint64_t)term_eq_u32(term15, 1);
            return true;
        }
        if (result == IR_BOOL && args[0] == IR_F64 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_lshr_u32(term_reverse_u32(term1), 26);
            uint32_t term3 = term_shl_u32(term_and_u32(term1, 3), 4);
            uint32_t term4 = term_or_u32(term_and_u32(term2, 15), term3);
            uint32_t term5 = term_and_u32(term_lshr_u32(term1, 6), 15);
            uint32_t term6 = term_if_u32(term_slt_u64(bits[0], 0), term4, term_or_u32(term5, term3));
            double term7 = term_fabs_f64(term_from_bits_f64(bits[0]));
            uint64_t term8 = term_bits_f64(term7);
            bool term9 = term_ult_u64(term8, 0x7ff8000000000000u);
            bool term10 = term_ult_u64(term8, 0x7ff0000000000001u);
            bool term11 = term_ult_u64(term8, 0x7ff0000000000000u);
            bool term12 = term_ult_u64(term8, 0x10000000000000u);
            uint32_t term13 = term_if_u32(term_ult_u64(term8, 1), 0, 1);
            uint32_t term14 = term_if_u32(term11, term_if_u32(term12, term13, 2), 3);
            uint32_t term15 = term_if_u32(term9, term_if_u32(term10, term14, 4), 5);
            uint32_t term16 = term_and_u32(term_lshr_u32(term6, term15), 1);
            *out = (uint64_t)term_eq_u32(term16, 1);
            return true;
        }
        return false;
    case IR_FIELD_MASK: /* field_ones(width) << offset */
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_sub_u32(term_shl_u32(1, term1), 1);
            uint32_t term3 = (uint32_t)bits[0];
            bool term4 = term_ult_u32(term_sub_u32(32, term1), term3);
            *out = (uint64_t)term_shl_u32(term2, term3);
            return term_and_bool(term_ult_u32(term1, 32), term_not_bool(term4));
        }
        return false;
    case IR_UNSIGNED_FIELD: /* a >> offset & field_ones(width) */
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_lshr_u32((uint32_t)bits[0], term1);
            uint32_t term3 = (uint32_t)bits[2];
            uint32_t term4 = term_sub_u32(term_shl_u32(1, term3), 1);
            bool term5 = term_ult_u32(term_sub_u32(32, term3), term1);
            *out = (uint64_t)term_and_u32(term2, term4);
            return term_and_bool(term_ult_u32(term3, 32), term_not_bool(term5));
        }
        return false;
    case IR_SIGNED_FIELD: /* if width == 0 then 0 else (a << (32 - offset - width)).d >> (32 - width).d */
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[2];
            uint32_t term2 = (uint32_t)bits[1];
            uint32_t term3 = term_sub_u32(term_sub_u32(32, term2), term1);
            uint32_t term4 = term_shl_u32((uint32_t)bits[0], term3);
            uint32_t term5 = term_sub_u32(32, term1);
            uint32_t term6 = term_if_u32(term_eq_u32(term1, 0), 0, term_ashr_u32(term4, term5));
            bool term7 = term_not_bool(term_ult_u32(term5, term2));
            *out = (uint64_t)term6;
            return term_and_bool(term_ult_u32(term1, 32), term7);
        }
        return false;
    case IR_WITH_FIELD: /* (field << ctz(mask) & mask) | (a & ~mask) */
        if (result == IR_I32 && args[0] == IR_I32 && args[1] == IR_I32 && args[2] == IR_I32) {
            uint32_t term1 = (uint32_t)bits[1];
            uint32_t term2 = term_shl_u32((uint32_t)bits[2], term_ctz_u32(term1));
            uint32_t term3 = term_and_u32((uint32_t)bits[0], term_not_u32(term1));
            uint32_t term4 = term_or_u32(term_and_u32(term2, term1), term3);
            *out = (uint64_t)term4;
            return true;
        }
        return false;
    default:
        return false;
    }
}
