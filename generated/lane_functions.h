/* What each instruction computes for one lane.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_LANE_FUNCTIONS_H
#define GENERATED_LANE_FUNCTIONS_H

#include "generated/lanes.h"
#include "generated/term_support.h"

#define GEN_MAYBE __attribute__((unused))

TERM_INLINE uint8_t gen_lane_written_ub_ub(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return a;
}

TERM_INLINE uint16_t gen_lane_written_ub_uw(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (uint16_t)a;
}

TERM_INLINE uint32_t gen_lane_written_ub_ud(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (uint32_t)a;
}

TERM_INLINE uint64_t gen_lane_written_ub_uq(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (uint64_t)a;
}

TERM_INLINE _Float16 gen_lane_written_ub_hf(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (_Float16)a;
}

TERM_INLINE float gen_lane_written_ub_f(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (float)a;
}

TERM_INLINE double gen_lane_written_ub_df(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (double)a;
}

TERM_INLINE uint16_t gen_lane_written_b_uw(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (uint16_t)term_signed_u8(a);
}

TERM_INLINE uint32_t gen_lane_written_b_ud(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (uint32_t)term_signed_u8(a);
}

TERM_INLINE uint64_t gen_lane_written_b_uq(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (uint64_t)term_signed_u8(a);
}

TERM_INLINE _Float16 gen_lane_written_b_hf(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (_Float16)term_signed_u8(a);
}

TERM_INLINE float gen_lane_written_b_f(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (float)term_signed_u8(a);
}

TERM_INLINE double gen_lane_written_b_df(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    return (double)term_signed_u8(a);
}

TERM_INLINE uint8_t gen_lane_written_uw_ub(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (uint8_t)a;
}

TERM_INLINE uint16_t gen_lane_written_uw_uw(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return a;
}

TERM_INLINE uint32_t gen_lane_written_uw_ud(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (uint32_t)a;
}

TERM_INLINE uint64_t gen_lane_written_uw_uq(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (uint64_t)a;
}

TERM_INLINE _Float16 gen_lane_written_uw_hf(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (_Float16)a;
}

TERM_INLINE float gen_lane_written_uw_f(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (float)a;
}

TERM_INLINE double gen_lane_written_uw_df(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (double)a;
}

TERM_INLINE uint32_t gen_lane_written_w_ud(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (uint32_t)term_signed_u16(a);
}

TERM_INLINE uint64_t gen_lane_written_w_uq(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (uint64_t)term_signed_u16(a);
}

TERM_INLINE _Float16 gen_lane_written_w_hf(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (_Float16)term_signed_u16(a);
}

TERM_INLINE float gen_lane_written_w_f(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (float)term_signed_u16(a);
}

TERM_INLINE double gen_lane_written_w_df(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    return (double)term_signed_u16(a);
}

TERM_INLINE uint8_t gen_lane_written_ud_ub(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (uint8_t)a;
}

TERM_INLINE uint16_t gen_lane_written_ud_uw(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (uint16_t)a;
}

TERM_INLINE uint32_t gen_lane_written_ud_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return a;
}

TERM_INLINE uint64_t gen_lane_written_ud_uq(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (uint64_t)a;
}

TERM_INLINE _Float16 gen_lane_written_ud_hf(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (_Float16)a;
}

TERM_INLINE float gen_lane_written_ud_f(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (float)a;
}

TERM_INLINE double gen_lane_written_ud_df(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (double)a;
}

TERM_INLINE uint64_t gen_lane_written_d_uq(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (uint64_t)term_signed_u32(a);
}

TERM_INLINE _Float16 gen_lane_written_d_hf(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (_Float16)term_signed_u32(a);
}

TERM_INLINE float gen_lane_written_d_f(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (float)term_signed_u32(a);
}

TERM_INLINE double gen_lane_written_d_df(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (double)term_signed_u32(a);
}

TERM_INLINE uint8_t gen_lane_written_uq_ub(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (uint8_t)a;
}

TERM_INLINE uint16_t gen_lane_written_uq_uw(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (uint16_t)a;
}

TERM_INLINE uint32_t gen_lane_written_uq_ud(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (uint32_t)a;
}

TERM_INLINE uint64_t gen_lane_written_uq_uq(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return a;
}

TERM_INLINE _Float16 gen_lane_written_uq_hf(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (_Float16)a;
}

TERM_INLINE float gen_lane_written_uq_f(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (float)a;
}

TERM_INLINE double gen_lane_written_uq_df(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (double)a;
}

TERM_INLINE _Float16 gen_lane_written_q_hf(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (_Float16)term_signed_u64(a);
}

TERM_INLINE float gen_lane_written_q_f(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (float)term_signed_u64(a);
}

TERM_INLINE double gen_lane_written_q_df(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return (double)term_signed_u64(a);
}

TERM_INLINE uint8_t gen_lane_written_hf_ub(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftou_f16_u8(a);
}

TERM_INLINE uint8_t gen_lane_written_hf_b(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftos_f16_u8(a);
}

TERM_INLINE uint16_t gen_lane_written_hf_uw(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftou_f16_u16(a);
}

TERM_INLINE uint16_t gen_lane_written_hf_w(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftos_f16_u16(a);
}

TERM_INLINE uint32_t gen_lane_written_hf_ud(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftou_f16_u32(a);
}

TERM_INLINE uint32_t gen_lane_written_hf_d(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftos_f16_u32(a);
}

TERM_INLINE uint64_t gen_lane_written_hf_uq(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftou_f16_u64(a);
}

TERM_INLINE uint64_t gen_lane_written_hf_q(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return term_ftos_f16_u64(a);
}

TERM_INLINE _Float16 gen_lane_written_hf_hf(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    return a;
}

TERM_INLINE float gen_lane_written_hf_f(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint32_t term6 = term_bits_f32((float)term_from_bits_f16(term5));
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term7), term8);
    uint32_t term10 = term_and_u32(term6, term_not_u32(term9));
    return term_from_bits_f32(term10);
}

TERM_INLINE double gen_lane_written_hf_df(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint64_t term6 = term_bits_f64((double)term_from_bits_f16(term5));
    uint64_t term7 = term_and_u64(term6, 0x7ff0000000000000u);
    uint64_t term8 = (uint64_t)term_signed_bool(term_eq_u64(term7, 0));
    uint64_t term9 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term10 = term_not_u64(term_and_u64(term8, term9));
    return term_from_bits_f64(term_and_u64(term6, term10));
}

TERM_INLINE uint8_t gen_lane_written_f_ub(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftou_f32_u8(a);
}

TERM_INLINE uint8_t gen_lane_written_f_b(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftos_f32_u8(a);
}

TERM_INLINE uint16_t gen_lane_written_f_uw(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftou_f32_u16(a);
}

TERM_INLINE uint16_t gen_lane_written_f_w(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftos_f32_u16(a);
}

TERM_INLINE uint32_t gen_lane_written_f_ud(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftou_f32_u32(a);
}

TERM_INLINE uint32_t gen_lane_written_f_d(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftos_f32_u32(a);
}

TERM_INLINE uint64_t gen_lane_written_f_uq(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftou_f32_u64(a);
}

TERM_INLINE uint64_t gen_lane_written_f_q(GEN_MAYBE GenLaneModes modes, float a) {
    return term_ftos_f32_u64(a);
}

TERM_INLINE _Float16 gen_lane_written_f_hf(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint16_t term6 = term_bits_f16((_Float16)term_from_bits_f32(term5));
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term9 = term_and_u16((uint16_t)term_signed_bool(term7), term8);
    uint16_t term10 = term_and_u16(term6, term_not_u16(term9));
    return term_from_bits_f16(term10);
}

TERM_INLINE float gen_lane_written_f_f(GEN_MAYBE GenLaneModes modes, float a) {
    return a;
}

TERM_INLINE double gen_lane_written_f_df(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint64_t term6 = term_bits_f64((double)term_from_bits_f32(term5));
    uint64_t term7 = term_and_u64(term6, 0x7ff0000000000000u);
    uint64_t term8 = (uint64_t)term_signed_bool(term_eq_u64(term7, 0));
    uint64_t term9 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term10 = term_not_u64(term_and_u64(term8, term9));
    return term_from_bits_f64(term_and_u64(term6, term10));
}

TERM_INLINE uint8_t gen_lane_written_df_ub(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftou_f64_u8(a);
}

TERM_INLINE uint8_t gen_lane_written_df_b(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftos_f64_u8(a);
}

TERM_INLINE uint16_t gen_lane_written_df_uw(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftou_f64_u16(a);
}

TERM_INLINE uint16_t gen_lane_written_df_w(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftos_f64_u16(a);
}

TERM_INLINE uint32_t gen_lane_written_df_ud(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftou_f64_u32(a);
}

TERM_INLINE uint32_t gen_lane_written_df_d(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftos_f64_u32(a);
}

TERM_INLINE uint64_t gen_lane_written_df_uq(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftou_f64_u64(a);
}

TERM_INLINE uint64_t gen_lane_written_df_q(GEN_MAYBE GenLaneModes modes, double a) {
    return term_ftos_f64_u64(a);
}

TERM_INLINE _Float16 gen_lane_written_df_hf(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint16_t term7 = term_bits_f16((_Float16)term6);
    bool term8 = term_eq_u16(term_and_u16(term7, 0x7c00u), 0);
    uint16_t term9 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term10 = term_and_u16((uint16_t)term_signed_bool(term8), term9);
    uint16_t term11 = term_and_u16(term7, term_not_u16(term10));
    return term_from_bits_f16(term11);
}

TERM_INLINE float gen_lane_written_df_f(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint32_t term7 = term_bits_f32((float)term6);
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term10 = term_and_u32((uint32_t)term_signed_bool(term8), term9);
    uint32_t term11 = term_and_u32(term7, term_not_u32(term10));
    return term_from_bits_f32(term11);
}

TERM_INLINE double gen_lane_written_df_df(GEN_MAYBE GenLaneModes modes, double a) {
    return a;
}

TERM_INLINE uint8_t gen_lane_saturated_ub_ub(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_ult_u8(a, 0), 0, a);
    return term_if_u8(term_ult_u8(term1, 255), term1, 255);
}

TERM_INLINE uint8_t gen_lane_saturated_ub_b(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_ult_u8(a, 0), 0, a);
    return term_if_u8(term_ult_u8(term1, 127), term1, 127);
}

TERM_INLINE uint16_t gen_lane_saturated_ub_uw(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_ult_u8(a, 0), 0, a);
    uint8_t term2 = term_if_u8(term_ult_u8(term1, 255), term1, 255);
    return (uint16_t)term2;
}

TERM_INLINE uint32_t gen_lane_saturated_ub_ud(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_ult_u8(a, 0), 0, a);
    uint8_t term2 = term_if_u8(term_ult_u8(term1, 255), term1, 255);
    return (uint32_t)term2;
}

TERM_INLINE uint64_t gen_lane_saturated_ub_uq(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_ult_u8(a, 0), 0, a);
    uint8_t term2 = term_if_u8(term_ult_u8(term1, 255), term1, 255);
    return (uint64_t)term2;
}

TERM_INLINE _Float16 gen_lane_saturated_ub_hf(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint16_t term1 = term_bits_f16((_Float16)a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_ub_f(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint32_t term1 = term_bits_f32((float)a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_ub_df(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint64_t term1 = term_bits_f64((double)a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint8_t gen_lane_saturated_b_ub(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 0), 0, a);
    return term_if_u8(term_slt_u8(term1, 127), term1, 127);
}

TERM_INLINE uint8_t gen_lane_saturated_b_b(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 128), 128, a);
    return term_if_u8(term_slt_u8(term1, 127), term1, 127);
}

TERM_INLINE uint16_t gen_lane_saturated_b_uw(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 0), 0, a);
    uint8_t term2 = term_if_u8(term_slt_u8(term1, 127), term1, 127);
    return (uint16_t)term_signed_u8(term2);
}

TERM_INLINE uint16_t gen_lane_saturated_b_w(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 128), 128, a);
    uint8_t term2 = term_if_u8(term_slt_u8(term1, 127), term1, 127);
    return (uint16_t)term_signed_u8(term2);
}

TERM_INLINE uint32_t gen_lane_saturated_b_ud(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 0), 0, a);
    uint8_t term2 = term_if_u8(term_slt_u8(term1, 127), term1, 127);
    return (uint32_t)term_signed_u8(term2);
}

TERM_INLINE uint32_t gen_lane_saturated_b_d(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 128), 128, a);
    uint8_t term2 = term_if_u8(term_slt_u8(term1, 127), term1, 127);
    return (uint32_t)term_signed_u8(term2);
}

TERM_INLINE uint64_t gen_lane_saturated_b_uq(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 0), 0, a);
    uint8_t term2 = term_if_u8(term_slt_u8(term1, 127), term1, 127);
    return (uint64_t)term_signed_u8(term2);
}

TERM_INLINE uint64_t gen_lane_saturated_b_q(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint8_t term1 = term_if_u8(term_slt_u8(a, 128), 128, a);
    uint8_t term2 = term_if_u8(term_slt_u8(term1, 127), term1, 127);
    return (uint64_t)term_signed_u8(term2);
}

TERM_INLINE _Float16 gen_lane_saturated_b_hf(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint16_t term1 = term_bits_f16((_Float16)term_signed_u8(a));
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_b_f(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint32_t term1 = term_bits_f32((float)term_signed_u8(a));
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_b_df(GEN_MAYBE GenLaneModes modes, uint8_t a) {
    uint64_t term1 = term_bits_f64((double)term_signed_u8(a));
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint8_t gen_lane_saturated_uw_ub(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    bool term1 = term_ult_u16(a, 0);
    bool term2 = term_ult_u16(term_if_u16(term1, 0, a), 255);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 255);
}

TERM_INLINE uint8_t gen_lane_saturated_uw_b(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    bool term1 = term_ult_u16(a, 0);
    bool term2 = term_ult_u16(term_if_u16(term1, 0, a), 127);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 127);
}

TERM_INLINE uint16_t gen_lane_saturated_uw_uw(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_ult_u16(a, 0), 0, a);
    return term_if_u16(term_ult_u16(term1, 0xffffu), term1, 0xffffu);
}

TERM_INLINE uint16_t gen_lane_saturated_uw_w(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_ult_u16(a, 0), 0, a);
    return term_if_u16(term_ult_u16(term1, 0x7fffu), term1, 0x7fffu);
}

TERM_INLINE uint32_t gen_lane_saturated_uw_ud(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_ult_u16(a, 0), 0, a);
    uint16_t term2 = term_if_u16(term_ult_u16(term1, 0xffffu), term1, 0xffffu);
    return (uint32_t)term2;
}

TERM_INLINE uint64_t gen_lane_saturated_uw_uq(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_ult_u16(a, 0), 0, a);
    uint16_t term2 = term_if_u16(term_ult_u16(term1, 0xffffu), term1, 0xffffu);
    return (uint64_t)term2;
}

TERM_INLINE _Float16 gen_lane_saturated_uw_hf(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_bits_f16((_Float16)a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_uw_f(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint32_t term1 = term_bits_f32((float)a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_uw_df(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint64_t term1 = term_bits_f64((double)a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint8_t gen_lane_saturated_w_ub(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    bool term1 = term_slt_u16(a, 0);
    bool term2 = term_slt_u16(term_if_u16(term1, 0, a), 255);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 255);
}

TERM_INLINE uint8_t gen_lane_saturated_w_b(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    bool term1 = term_slt_u16(a, 0xff80u);
    bool term2 = term_slt_u16(term_if_u16(term1, 0xff80u, a), 127);
    return term_if_u8(term2, term_if_u8(term1, 128, (uint8_t)a), 127);
}

TERM_INLINE uint16_t gen_lane_saturated_w_uw(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_slt_u16(a, 0), 0, a);
    return term_if_u16(term_slt_u16(term1, 0x7fffu), term1, 0x7fffu);
}

TERM_INLINE uint16_t gen_lane_saturated_w_w(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_slt_u16(a, 0x8000u), 0x8000u, a);
    return term_if_u16(term_slt_u16(term1, 0x7fffu), term1, 0x7fffu);
}

TERM_INLINE uint32_t gen_lane_saturated_w_ud(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_slt_u16(a, 0), 0, a);
    uint16_t term2 = term_if_u16(term_slt_u16(term1, 0x7fffu), term1, 0x7fffu);
    return (uint32_t)term_signed_u16(term2);
}

TERM_INLINE uint32_t gen_lane_saturated_w_d(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_slt_u16(a, 0x8000u), 0x8000u, a);
    uint16_t term2 = term_if_u16(term_slt_u16(term1, 0x7fffu), term1, 0x7fffu);
    return (uint32_t)term_signed_u16(term2);
}

TERM_INLINE uint64_t gen_lane_saturated_w_uq(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_slt_u16(a, 0), 0, a);
    uint16_t term2 = term_if_u16(term_slt_u16(term1, 0x7fffu), term1, 0x7fffu);
    return (uint64_t)term_signed_u16(term2);
}

TERM_INLINE uint64_t gen_lane_saturated_w_q(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_if_u16(term_slt_u16(a, 0x8000u), 0x8000u, a);
    uint16_t term2 = term_if_u16(term_slt_u16(term1, 0x7fffu), term1, 0x7fffu);
    return (uint64_t)term_signed_u16(term2);
}

TERM_INLINE _Float16 gen_lane_saturated_w_hf(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint16_t term1 = term_bits_f16((_Float16)term_signed_u16(a));
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_w_f(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint32_t term1 = term_bits_f32((float)term_signed_u16(a));
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_w_df(GEN_MAYBE GenLaneModes modes, uint16_t a) {
    uint64_t term1 = term_bits_f64((double)term_signed_u16(a));
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint8_t gen_lane_saturated_ud_ub(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_ult_u32(a, 0);
    bool term2 = term_ult_u32(term_if_u32(term1, 0, a), 255);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 255);
}

TERM_INLINE uint8_t gen_lane_saturated_ud_b(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_ult_u32(a, 0);
    bool term2 = term_ult_u32(term_if_u32(term1, 0, a), 127);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 127);
}

TERM_INLINE uint16_t gen_lane_saturated_ud_uw(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_ult_u32(a, 0);
    bool term2 = term_ult_u32(term_if_u32(term1, 0, a), 0xffffu);
    return term_if_u16(term2, term_if_u16(term1, 0, (uint16_t)a), 0xffffu);
}

TERM_INLINE uint16_t gen_lane_saturated_ud_w(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_ult_u32(a, 0);
    bool term2 = term_ult_u32(term_if_u32(term1, 0, a), 0x7fffu);
    return term_if_u16(term2, term_if_u16(term1, 0, (uint16_t)a), 0x7fffu);
}

TERM_INLINE uint32_t gen_lane_saturated_ud_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_ult_u32(a, 0), 0, a);
    return term_if_u32(term_ult_u32(term1, 0xffffffffu), term1, 0xffffffffu);
}

TERM_INLINE uint32_t gen_lane_saturated_ud_d(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_ult_u32(a, 0), 0, a);
    return term_if_u32(term_ult_u32(term1, 0x7fffffffu), term1, 0x7fffffffu);
}

TERM_INLINE uint64_t gen_lane_saturated_ud_uq(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_ult_u32(a, 0), 0, a);
    uint32_t term2 = term_if_u32(term_ult_u32(term1, 0xffffffffu), term1, 0xffffffffu);
    return (uint64_t)term2;
}

TERM_INLINE _Float16 gen_lane_saturated_ud_hf(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint16_t term1 = term_bits_f16((_Float16)a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_ud_f(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_bits_f32((float)a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_ud_df(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint64_t term1 = term_bits_f64((double)a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint8_t gen_lane_saturated_d_ub(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_slt_u32(a, 0);
    bool term2 = term_slt_u32(term_if_u32(term1, 0, a), 255);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 255);
}

TERM_INLINE uint8_t gen_lane_saturated_d_b(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_slt_u32(a, 0xffffff80u);
    bool term2 = term_slt_u32(term_if_u32(term1, 0xffffff80u, a), 127);
    return term_if_u8(term2, term_if_u8(term1, 128, (uint8_t)a), 127);
}

TERM_INLINE uint16_t gen_lane_saturated_d_uw(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_slt_u32(a, 0);
    bool term2 = term_slt_u32(term_if_u32(term1, 0, a), 0xffffu);
    return term_if_u16(term2, term_if_u16(term1, 0, (uint16_t)a), 0xffffu);
}

TERM_INLINE uint16_t gen_lane_saturated_d_w(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    bool term1 = term_slt_u32(a, 0xffff8000u);
    bool term2 = term_slt_u32(term_if_u32(term1, 0xffff8000u, a), 0x7fffu);
    uint16_t term3 = term_if_u16(term1, 0x8000u, (uint16_t)a);
    return term_if_u16(term2, term3, 0x7fffu);
}

TERM_INLINE uint32_t gen_lane_saturated_d_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_slt_u32(a, 0), 0, a);
    return term_if_u32(term_slt_u32(term1, 0x7fffffffu), term1, 0x7fffffffu);
}

TERM_INLINE uint32_t gen_lane_saturated_d_d(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_slt_u32(a, 0x80000000u), 0x80000000u, a);
    return term_if_u32(term_slt_u32(term1, 0x7fffffffu), term1, 0x7fffffffu);
}

TERM_INLINE uint64_t gen_lane_saturated_d_uq(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_slt_u32(a, 0), 0, a);
    uint32_t term2 = term_if_u32(term_slt_u32(term1, 0x7fffffffu), term1, 0x7fffffffu);
    return (uint64_t)term_signed_u32(term2);
}

TERM_INLINE uint64_t gen_lane_saturated_d_q(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_slt_u32(a, 0x80000000u), 0x80000000u, a);
    uint32_t term2 = term_if_u32(term_slt_u32(term1, 0x7fffffffu), term1, 0x7fffffffu);
    return (uint64_t)term_signed_u32(term2);
}

TERM_INLINE _Float16 gen_lane_saturated_d_hf(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint16_t term1 = term_bits_f16((_Float16)term_signed_u32(a));
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_d_f(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_bits_f32((float)term_signed_u32(a));
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_d_df(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint64_t term1 = term_bits_f64((double)term_signed_u32(a));
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint8_t gen_lane_saturated_uq_ub(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_ult_u64(a, 0);
    bool term2 = term_ult_u64(term_if_u64(term1, 0, a), 255);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 255);
}

TERM_INLINE uint8_t gen_lane_saturated_uq_b(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_ult_u64(a, 0);
    bool term2 = term_ult_u64(term_if_u64(term1, 0, a), 127);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 127);
}

TERM_INLINE uint16_t gen_lane_saturated_uq_uw(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_ult_u64(a, 0);
    bool term2 = term_ult_u64(term_if_u64(term1, 0, a), 0xffffu);
    return term_if_u16(term2, term_if_u16(term1, 0, (uint16_t)a), 0xffffu);
}

TERM_INLINE uint16_t gen_lane_saturated_uq_w(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_ult_u64(a, 0);
    bool term2 = term_ult_u64(term_if_u64(term1, 0, a), 0x7fffu);
    return term_if_u16(term2, term_if_u16(term1, 0, (uint16_t)a), 0x7fffu);
}

TERM_INLINE uint32_t gen_lane_saturated_uq_ud(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_ult_u64(a, 0);
    bool term2 = term_ult_u64(term_if_u64(term1, 0, a), 0xffffffffu);
    return term_if_u32(term2, term_if_u32(term1, 0, (uint32_t)a), 0xffffffffu);
}

TERM_INLINE uint32_t gen_lane_saturated_uq_d(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_ult_u64(a, 0);
    bool term2 = term_ult_u64(term_if_u64(term1, 0, a), 0x7fffffffu);
    return term_if_u32(term2, term_if_u32(term1, 0, (uint32_t)a), 0x7fffffffu);
}

TERM_INLINE uint64_t gen_lane_saturated_uq_uq(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint64_t term1 = term_if_u64(term_ult_u64(a, 0), 0, a);
    bool term2 = term_ult_u64(term1, 0xffffffffffffffffu);
    return term_if_u64(term2, term1, 0xffffffffffffffffu);
}

TERM_INLINE uint64_t gen_lane_saturated_uq_q(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint64_t term1 = term_if_u64(term_ult_u64(a, 0), 0, a);
    bool term2 = term_ult_u64(term1, 0x7fffffffffffffffu);
    return term_if_u64(term2, term1, 0x7fffffffffffffffu);
}

TERM_INLINE _Float16 gen_lane_saturated_uq_hf(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint16_t term1 = term_bits_f16((_Float16)a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_uq_f(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint32_t term1 = term_bits_f32((float)a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_uq_df(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint64_t term1 = term_bits_f64((double)a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint8_t gen_lane_saturated_q_ub(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_slt_u64(a, 0);
    bool term2 = term_slt_u64(term_if_u64(term1, 0, a), 255);
    return term_if_u8(term2, term_if_u8(term1, 0, (uint8_t)a), 255);
}

TERM_INLINE uint8_t gen_lane_saturated_q_b(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_slt_u64(a, 0xffffffffffffff80u);
    uint64_t term2 = term_if_u64(term1, 0xffffffffffffff80u, a);
    return term_if_u8(term_slt_u64(term2, 127), term_if_u8(term1, 128, (uint8_t)a), 127);
}

TERM_INLINE uint16_t gen_lane_saturated_q_uw(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_slt_u64(a, 0);
    bool term2 = term_slt_u64(term_if_u64(term1, 0, a), 0xffffu);
    return term_if_u16(term2, term_if_u16(term1, 0, (uint16_t)a), 0xffffu);
}

TERM_INLINE uint16_t gen_lane_saturated_q_w(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_slt_u64(a, 0xffffffffffff8000u);
    uint64_t term2 = term_if_u64(term1, 0xffffffffffff8000u, a);
    uint16_t term3 = term_if_u16(term1, 0x8000u, (uint16_t)a);
    return term_if_u16(term_slt_u64(term2, 0x7fffu), term3, 0x7fffu);
}

TERM_INLINE uint32_t gen_lane_saturated_q_ud(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_slt_u64(a, 0);
    bool term2 = term_slt_u64(term_if_u64(term1, 0, a), 0xffffffffu);
    return term_if_u32(term2, term_if_u32(term1, 0, (uint32_t)a), 0xffffffffu);
}

TERM_INLINE uint32_t gen_lane_saturated_q_d(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    bool term1 = term_slt_u64(a, 0xffffffff80000000u);
    uint64_t term2 = term_if_u64(term1, 0xffffffff80000000u, a);
    uint32_t term3 = term_if_u32(term1, 0x80000000u, (uint32_t)a);
    return term_if_u32(term_slt_u64(term2, 0x7fffffffu), term3, 0x7fffffffu);
}

TERM_INLINE uint64_t gen_lane_saturated_q_uq(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint64_t term1 = term_if_u64(term_slt_u64(a, 0), 0, a);
    bool term2 = term_slt_u64(term1, 0x7fffffffffffffffu);
    return term_if_u64(term2, term1, 0x7fffffffffffffffu);
}

TERM_INLINE uint64_t gen_lane_saturated_q_q(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint64_t term1 = term_if_u64(term_slt_u64(a, 0x8000000000000000u), 0x8000000000000000u, a);
    bool term2 = term_slt_u64(term1, 0x7fffffffffffffffu);
    return term_if_u64(term2, term1, 0x7fffffffffffffffu);
}

TERM_INLINE _Float16 gen_lane_saturated_q_hf(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint16_t term1 = term_bits_f16((_Float16)term_signed_u64(a));
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_q_f(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint32_t term1 = term_bits_f32((float)term_signed_u64(a));
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_q_df(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint64_t term1 = term_bits_f64((double)term_signed_u64(a));
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE _Float16 gen_lane_saturated_hf_hf(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_from_bits_f16(term5);
    bool term7 = term_flt_f16(term_from_bits_f16(0), term6);
    bool term8 = term_flt_f16(term6, term_from_bits_f16(0x3c00u));
    _Float16 term9 = term_if_f16(term8, term6, term_from_bits_f16(0x3c00u));
    return term_if_f16(term7, term9, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_hf_f(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint32_t term6 = term_bits_f32((float)term_from_bits_f16(term5));
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term7), term8);
    uint32_t term10 = term_and_u32(term6, term_not_u32(term9));
    bool term11 = term_eq_u32(term_and_u32(term10, 0x7f800000u), 0);
    uint32_t term12 = term_and_u32((uint32_t)term_signed_bool(term11), term8);
    uint32_t term13 = term_and_u32(term10, term_not_u32(term12));
    float term14 = term_from_bits_f32(term13);
    float term15 = term_if_f32(term_flt_f32(term14, 1.0f), term14, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term14), term15, 0.0f);
}

TERM_INLINE double gen_lane_saturated_hf_df(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint64_t term6 = term_bits_f64((double)term_from_bits_f16(term5));
    uint64_t term7 = term_and_u64(term6, 0x7ff0000000000000u);
    uint64_t term8 = (uint64_t)term_signed_bool(term_eq_u64(term7, 0));
    uint64_t term9 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term10 = term_not_u64(term_and_u64(term8, term9));
    uint64_t term11 = term_and_u64(term6, term10);
    uint64_t term12 = term_and_u64(term11, 0x7ff0000000000000u);
    uint64_t term13 = (uint64_t)term_signed_bool(term_eq_u64(term12, 0));
    uint64_t term14 = term_not_u64(term_and_u64(term13, term9));
    double term15 = term_from_bits_f64(term_and_u64(term11, term14));
    double term16 = term_if_f64(term_flt_f64(term15, 1.0), term15, 1.0);
    return term_if_f64(term_flt_f64(0.0, term15), term16, 0.0);
}

TERM_INLINE _Float16 gen_lane_saturated_f_hf(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint16_t term6 = term_bits_f16((_Float16)term_from_bits_f32(term5));
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term9 = term_and_u16((uint16_t)term_signed_bool(term7), term8);
    uint16_t term10 = term_and_u16(term6, term_not_u16(term9));
    bool term11 = term_eq_u16(term_and_u16(term10, 0x7c00u), 0);
    uint16_t term12 = term_and_u16((uint16_t)term_signed_bool(term11), term8);
    uint16_t term13 = term_and_u16(term10, term_not_u16(term12));
    _Float16 term14 = term_from_bits_f16(term13);
    bool term15 = term_flt_f16(term_from_bits_f16(0), term14);
    bool term16 = term_flt_f16(term14, term_from_bits_f16(0x3c00u));
    _Float16 term17 = term_if_f16(term16, term14, term_from_bits_f16(0x3c00u));
    return term_if_f16(term15, term17, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_f_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_if_f32(term_flt_f32(term6, 1.0f), term6, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term6), term7, 0.0f);
}

TERM_INLINE double gen_lane_saturated_f_df(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint64_t term6 = term_bits_f64((double)term_from_bits_f32(term5));
    uint64_t term7 = term_and_u64(term6, 0x7ff0000000000000u);
    uint64_t term8 = (uint64_t)term_signed_bool(term_eq_u64(term7, 0));
    uint64_t term9 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term10 = term_not_u64(term_and_u64(term8, term9));
    uint64_t term11 = term_and_u64(term6, term10);
    uint64_t term12 = term_and_u64(term11, 0x7ff0000000000000u);
    uint64_t term13 = (uint64_t)term_signed_bool(term_eq_u64(term12, 0));
    uint64_t term14 = term_not_u64(term_and_u64(term13, term9));
    double term15 = term_from_bits_f64(term_and_u64(term11, term14));
    double term16 = term_if_f64(term_flt_f64(term15, 1.0), term15, 1.0);
    return term_if_f64(term_flt_f64(0.0, term15), term16, 0.0);
}

TERM_INLINE _Float16 gen_lane_saturated_df_hf(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint16_t term7 = term_bits_f16((_Float16)term6);
    bool term8 = term_eq_u16(term_and_u16(term7, 0x7c00u), 0);
    uint16_t term9 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term10 = term_and_u16((uint16_t)term_signed_bool(term8), term9);
    uint16_t term11 = term_and_u16(term7, term_not_u16(term10));
    bool term12 = term_eq_u16(term_and_u16(term11, 0x7c00u), 0);
    uint16_t term13 = term_and_u16((uint16_t)term_signed_bool(term12), term9);
    uint16_t term14 = term_and_u16(term11, term_not_u16(term13));
    _Float16 term15 = term_from_bits_f16(term14);
    bool term16 = term_flt_f16(term_from_bits_f16(0), term15);
    bool term17 = term_flt_f16(term15, term_from_bits_f16(0x3c00u));
    _Float16 term18 = term_if_f16(term17, term15, term_from_bits_f16(0x3c00u));
    return term_if_f16(term16, term18, term_from_bits_f16(0));
}

TERM_INLINE float gen_lane_saturated_df_f(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint32_t term7 = term_bits_f32((float)term6);
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term10 = term_and_u32((uint32_t)term_signed_bool(term8), term9);
    uint32_t term11 = term_and_u32(term7, term_not_u32(term10));
    bool term12 = term_eq_u32(term_and_u32(term11, 0x7f800000u), 0);
    uint32_t term13 = term_and_u32((uint32_t)term_signed_bool(term12), term9);
    uint32_t term14 = term_and_u32(term11, term_not_u32(term13));
    float term15 = term_from_bits_f32(term14);
    float term16 = term_if_f32(term_flt_f32(term15, 1.0f), term15, 1.0f);
    return term_if_f32(term_flt_f32(0.0f, term15), term16, 0.0f);
}

TERM_INLINE double gen_lane_saturated_df_df(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_if_f64(term_flt_f64(term6, 1.0), term6, 1.0);
    return term_if_f64(term_flt_f64(0.0, term6), term7, 0.0);
}

TERM_INLINE uint32_t gen_lane_minus_ud_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_sub_u32(0, a);
}

TERM_INLINE uint64_t gen_lane_minus_uq_uq(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return term_sub_u64(0, a);
}

TERM_INLINE uint32_t gen_lane_complement_ud_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_not_u32(a);
}

TERM_INLINE uint64_t gen_lane_complement_uq_uq(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return term_not_u64(a);
}

TERM_INLINE uint32_t gen_lane_size_d_d(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_if_u32(term_slt_u32(a, 0), term_sub_u32(0, a), a);
}

TERM_INLINE uint64_t gen_lane_size_q_q(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    return term_if_u64(term_slt_u64(a, 0), term_sub_u64(0, a), a);
}

TERM_INLINE uint32_t gen_lane_minus_size_d_d(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_slt_u32(a, 0), term_sub_u32(0, a), a);
    return term_sub_u32(0, term1);
}

TERM_INLINE uint64_t gen_lane_minus_size_q_q(GEN_MAYBE GenLaneModes modes, uint64_t a) {
    uint64_t term1 = term_if_u64(term_slt_u64(a, 0), term_sub_u64(0, a), a);
    return term_sub_u64(0, term1);
}

TERM_INLINE _Float16 gen_lane_minus_hf_hf(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    return term_fneg_f16(term_from_bits_f16(term5));
}

TERM_INLINE float gen_lane_minus_f_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    return term_fneg_f32(term_from_bits_f32(term5));
}

TERM_INLINE double gen_lane_minus_df_df(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    return term_fneg_f64(term6);
}

TERM_INLINE _Float16 gen_lane_size_hf_hf(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    return term_fabs_f16(term_from_bits_f16(term5));
}

TERM_INLINE float gen_lane_size_f_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    return term_fabs_f32(term_from_bits_f32(term5));
}

TERM_INLINE double gen_lane_size_df_df(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    return term_fabs_f64(term6);
}

TERM_INLINE _Float16 gen_lane_minus_size_hf_hf(GEN_MAYBE GenLaneModes modes, _Float16 a) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    _Float16 term6 = term_fabs_f16(term_from_bits_f16(term5));
    uint16_t term7 = term_bits_f16(term6);
    bool term8 = term_eq_u16(term_and_u16(term7, 0x7c00u), 0);
    uint16_t term9 = term_and_u16((uint16_t)term_signed_bool(term8), term3);
    uint16_t term10 = term_and_u16(term7, term_not_u16(term9));
    return term_fneg_f16(term_from_bits_f16(term10));
}

TERM_INLINE float gen_lane_minus_size_f_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_fabs_f32(term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(term6);
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    return term_fneg_f32(term_from_bits_f32(term10));
}

TERM_INLINE double gen_lane_minus_size_df_df(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(term_fabs_f64(term6));
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_fneg_f64(term11);
}

TERM_INLINE bool gen_lane_cmp_eq_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_eq_u32(a, b);
}

TERM_INLINE bool gen_lane_cmp_eq_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_eq_u64(a, b);
}

TERM_INLINE bool gen_lane_cmp_eq_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    return term_feq_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
}

TERM_INLINE bool gen_lane_cmp_eq_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    return term_feq_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
}

TERM_INLINE bool gen_lane_cmp_eq_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_feq_f64(term6, term11);
}

TERM_INLINE bool gen_lane_cmp_ne_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_not_bool(term_eq_u32(a, b));
}

TERM_INLINE bool gen_lane_cmp_ne_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_not_bool(term_eq_u64(a, b));
}

TERM_INLINE bool gen_lane_cmp_ne_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    bool term10 = term_feq_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
    return term_not_bool(term10);
}

TERM_INLINE bool gen_lane_cmp_ne_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_feq_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    return term_not_bool(term10);
}

TERM_INLINE bool gen_lane_cmp_ne_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_not_bool(term_feq_f64(term6, term11));
}

TERM_INLINE bool gen_lane_cmp_gt_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_ult_u32(b, a);
}

TERM_INLINE bool gen_lane_cmp_gt_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_slt_u32(b, a);
}

TERM_INLINE bool gen_lane_cmp_gt_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_ult_u64(b, a);
}

TERM_INLINE bool gen_lane_cmp_gt_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_slt_u64(b, a);
}

TERM_INLINE bool gen_lane_cmp_gt_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(b);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(a);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    return term_flt_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
}

TERM_INLINE bool gen_lane_cmp_gt_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(b);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(a);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    return term_flt_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
}

TERM_INLINE bool gen_lane_cmp_gt_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(b);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(a);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_flt_f64(term6, term11);
}

TERM_INLINE bool gen_lane_cmp_ge_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_not_bool(term_ult_u32(a, b));
}

TERM_INLINE bool gen_lane_cmp_ge_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_not_bool(term_slt_u32(a, b));
}

TERM_INLINE bool gen_lane_cmp_ge_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_not_bool(term_ult_u64(a, b));
}

TERM_INLINE bool gen_lane_cmp_ge_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_not_bool(term_slt_u64(a, b));
}

TERM_INLINE bool gen_lane_cmp_ge_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(b);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(a);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    return term_fle_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
}

TERM_INLINE bool gen_lane_cmp_ge_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(b);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(a);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    return term_fle_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
}

TERM_INLINE bool gen_lane_cmp_ge_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(b);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(a);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_fle_f64(term6, term11);
}

TERM_INLINE bool gen_lane_cmp_lt_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_ult_u32(a, b);
}

TERM_INLINE bool gen_lane_cmp_lt_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_slt_u32(a, b);
}

TERM_INLINE bool gen_lane_cmp_lt_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_ult_u64(a, b);
}

TERM_INLINE bool gen_lane_cmp_lt_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_slt_u64(a, b);
}

TERM_INLINE bool gen_lane_cmp_lt_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    return term_flt_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
}

TERM_INLINE bool gen_lane_cmp_lt_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    return term_flt_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
}

TERM_INLINE bool gen_lane_cmp_lt_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_flt_f64(term6, term11);
}

TERM_INLINE bool gen_lane_cmp_le_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_not_bool(term_ult_u32(b, a));
}

TERM_INLINE bool gen_lane_cmp_le_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_not_bool(term_slt_u32(b, a));
}

TERM_INLINE bool gen_lane_cmp_le_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_not_bool(term_ult_u64(b, a));
}

TERM_INLINE bool gen_lane_cmp_le_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_not_bool(term_slt_u64(b, a));
}

TERM_INLINE bool gen_lane_cmp_le_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    return term_fle_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
}

TERM_INLINE bool gen_lane_cmp_le_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    return term_fle_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
}

TERM_INLINE bool gen_lane_cmp_le_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_fle_f64(term6, term11);
}

TERM_INLINE uint32_t gen_lane_sel_eq_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_eq_u32(a, b), a, b);
}

TERM_INLINE uint64_t gen_lane_sel_eq_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_eq_u64(a, b), a, b);
}

TERM_INLINE _Float16 gen_lane_sel_eq_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    bool term10 = term_feq_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
    bool term11 = term_or_bool(term10, term_isnan_f16(b));
    uint16_t term12 = term_bits_f16(term_if_f16(term11, a, b));
    bool term13 = term_eq_u16(term_and_u16(term12, 0x7c00u), 0);
    uint16_t term14 = term_and_u16((uint16_t)term_signed_bool(term13), term3);
    uint16_t term15 = term_and_u16(term12, term_not_u16(term14));
    return term_from_bits_f16(term15);
}

TERM_INLINE float gen_lane_sel_eq_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_feq_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    bool term11 = term_or_bool(term10, term_isnan_f32(b));
    uint32_t term12 = term_bits_f32(term_if_f32(term11, a, b));
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    return term_from_bits_f32(term15);
}

TERM_INLINE double gen_lane_sel_eq_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    bool term12 = term_or_bool(term_feq_f64(term6, term11), term_isnan_f64(b));
    uint64_t term13 = term_bits_f64(term_if_f64(term12, a, b));
    uint64_t term14 = term_and_u64(term13, 0x7ff0000000000000u);
    uint64_t term15 = (uint64_t)term_signed_bool(term_eq_u64(term14, 0));
    uint64_t term16 = term_not_u64(term_and_u64(term15, term4));
    return term_from_bits_f64(term_and_u64(term13, term16));
}

TERM_INLINE uint32_t gen_lane_sel_ne_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_eq_u32(a, b), b, a);
}

TERM_INLINE uint64_t gen_lane_sel_ne_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_eq_u64(a, b), b, a);
}

TERM_INLINE _Float16 gen_lane_sel_ne_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    bool term10 = term_feq_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
    bool term11 = term_or_bool(term_not_bool(term10), term_isnan_f16(b));
    uint16_t term12 = term_bits_f16(term_if_f16(term11, a, b));
    bool term13 = term_eq_u16(term_and_u16(term12, 0x7c00u), 0);
    uint16_t term14 = term_and_u16((uint16_t)term_signed_bool(term13), term3);
    uint16_t term15 = term_and_u16(term12, term_not_u16(term14));
    return term_from_bits_f16(term15);
}

TERM_INLINE float gen_lane_sel_ne_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_feq_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    bool term11 = term_or_bool(term_not_bool(term10), term_isnan_f32(b));
    uint32_t term12 = term_bits_f32(term_if_f32(term11, a, b));
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    return term_from_bits_f32(term15);
}

TERM_INLINE double gen_lane_sel_ne_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    bool term12 = term_not_bool(term_feq_f64(term6, term11));
    bool term13 = term_or_bool(term12, term_isnan_f64(b));
    uint64_t term14 = term_bits_f64(term_if_f64(term13, a, b));
    uint64_t term15 = term_and_u64(term14, 0x7ff0000000000000u);
    uint64_t term16 = (uint64_t)term_signed_bool(term_eq_u64(term15, 0));
    uint64_t term17 = term_not_u64(term_and_u64(term16, term4));
    return term_from_bits_f64(term_and_u64(term14, term17));
}

TERM_INLINE uint32_t gen_lane_sel_gt_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_ult_u32(b, a), a, b);
}

TERM_INLINE uint32_t gen_lane_sel_gt_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_slt_u32(b, a), a, b);
}

TERM_INLINE uint64_t gen_lane_sel_gt_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_ult_u64(b, a), a, b);
}

TERM_INLINE uint64_t gen_lane_sel_gt_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_slt_u64(b, a), a, b);
}

TERM_INLINE _Float16 gen_lane_sel_gt_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(b);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(a);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    bool term10 = term_flt_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
    bool term11 = term_or_bool(term10, term_isnan_f16(b));
    uint16_t term12 = term_bits_f16(term_if_f16(term11, a, b));
    bool term13 = term_eq_u16(term_and_u16(term12, 0x7c00u), 0);
    uint16_t term14 = term_and_u16((uint16_t)term_signed_bool(term13), term3);
    uint16_t term15 = term_and_u16(term12, term_not_u16(term14));
    return term_from_bits_f16(term15);
}

TERM_INLINE float gen_lane_sel_gt_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(b);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(a);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_flt_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    bool term11 = term_or_bool(term10, term_isnan_f32(b));
    uint32_t term12 = term_bits_f32(term_if_f32(term11, a, b));
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    return term_from_bits_f32(term15);
}

TERM_INLINE double gen_lane_sel_gt_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(b);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(a);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    bool term12 = term_or_bool(term_flt_f64(term6, term11), term_isnan_f64(b));
    uint64_t term13 = term_bits_f64(term_if_f64(term12, a, b));
    uint64_t term14 = term_and_u64(term13, 0x7ff0000000000000u);
    uint64_t term15 = (uint64_t)term_signed_bool(term_eq_u64(term14, 0));
    uint64_t term16 = term_not_u64(term_and_u64(term15, term4));
    return term_from_bits_f64(term_and_u64(term13, term16));
}

TERM_INLINE uint32_t gen_lane_sel_ge_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_ult_u32(a, b), b, a);
}

TERM_INLINE uint32_t gen_lane_sel_ge_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_slt_u32(a, b), b, a);
}

TERM_INLINE uint64_t gen_lane_sel_ge_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_ult_u64(a, b), b, a);
}

TERM_INLINE uint64_t gen_lane_sel_ge_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_slt_u64(a, b), b, a);
}

TERM_INLINE _Float16 gen_lane_sel_ge_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(b);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(a);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    bool term10 = term_fle_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
    bool term11 = term_or_bool(term10, term_isnan_f16(b));
    uint16_t term12 = term_bits_f16(term_if_f16(term11, a, b));
    bool term13 = term_eq_u16(term_and_u16(term12, 0x7c00u), 0);
    uint16_t term14 = term_and_u16((uint16_t)term_signed_bool(term13), term3);
    uint16_t term15 = term_and_u16(term12, term_not_u16(term14));
    return term_from_bits_f16(term15);
}

TERM_INLINE float gen_lane_sel_ge_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(b);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(a);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_fle_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    bool term11 = term_or_bool(term10, term_isnan_f32(b));
    uint32_t term12 = term_bits_f32(term_if_f32(term11, a, b));
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    return term_from_bits_f32(term15);
}

TERM_INLINE double gen_lane_sel_ge_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(b);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(a);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    bool term12 = term_or_bool(term_fle_f64(term6, term11), term_isnan_f64(b));
    uint64_t term13 = term_bits_f64(term_if_f64(term12, a, b));
    uint64_t term14 = term_and_u64(term13, 0x7ff0000000000000u);
    uint64_t term15 = (uint64_t)term_signed_bool(term_eq_u64(term14, 0));
    uint64_t term16 = term_not_u64(term_and_u64(term15, term4));
    return term_from_bits_f64(term_and_u64(term13, term16));
}

TERM_INLINE uint32_t gen_lane_sel_lt_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_ult_u32(a, b), a, b);
}

TERM_INLINE uint32_t gen_lane_sel_lt_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_slt_u32(a, b), a, b);
}

TERM_INLINE uint64_t gen_lane_sel_lt_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_ult_u64(a, b), a, b);
}

TERM_INLINE uint64_t gen_lane_sel_lt_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_slt_u64(a, b), a, b);
}

TERM_INLINE _Float16 gen_lane_sel_lt_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    bool term10 = term_flt_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
    bool term11 = term_or_bool(term10, term_isnan_f16(b));
    uint16_t term12 = term_bits_f16(term_if_f16(term11, a, b));
    bool term13 = term_eq_u16(term_and_u16(term12, 0x7c00u), 0);
    uint16_t term14 = term_and_u16((uint16_t)term_signed_bool(term13), term3);
    uint16_t term15 = term_and_u16(term12, term_not_u16(term14));
    return term_from_bits_f16(term15);
}

TERM_INLINE float gen_lane_sel_lt_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_flt_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    bool term11 = term_or_bool(term10, term_isnan_f32(b));
    uint32_t term12 = term_bits_f32(term_if_f32(term11, a, b));
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    return term_from_bits_f32(term15);
}

TERM_INLINE double gen_lane_sel_lt_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    bool term12 = term_or_bool(term_flt_f64(term6, term11), term_isnan_f64(b));
    uint64_t term13 = term_bits_f64(term_if_f64(term12, a, b));
    uint64_t term14 = term_and_u64(term13, 0x7ff0000000000000u);
    uint64_t term15 = (uint64_t)term_signed_bool(term_eq_u64(term14, 0));
    uint64_t term16 = term_not_u64(term_and_u64(term15, term4));
    return term_from_bits_f64(term_and_u64(term13, term16));
}

TERM_INLINE uint32_t gen_lane_sel_le_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_ult_u32(b, a), b, a);
}

TERM_INLINE uint32_t gen_lane_sel_le_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u32(term_slt_u32(b, a), b, a);
}

TERM_INLINE uint64_t gen_lane_sel_le_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_ult_u64(b, a), b, a);
}

TERM_INLINE uint64_t gen_lane_sel_le_q(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_if_u64(term_slt_u64(b, a), b, a);
}

TERM_INLINE _Float16 gen_lane_sel_le_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    bool term10 = term_fle_f16(term_from_bits_f16(term5), term_from_bits_f16(term9));
    bool term11 = term_or_bool(term10, term_isnan_f16(b));
    uint16_t term12 = term_bits_f16(term_if_f16(term11, a, b));
    bool term13 = term_eq_u16(term_and_u16(term12, 0x7c00u), 0);
    uint16_t term14 = term_and_u16((uint16_t)term_signed_bool(term13), term3);
    uint16_t term15 = term_and_u16(term12, term_not_u16(term14));
    return term_from_bits_f16(term15);
}

TERM_INLINE float gen_lane_sel_le_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_fle_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    bool term11 = term_or_bool(term10, term_isnan_f32(b));
    uint32_t term12 = term_bits_f32(term_if_f32(term11, a, b));
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    return term_from_bits_f32(term15);
}

TERM_INLINE double gen_lane_sel_le_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    bool term12 = term_or_bool(term_fle_f64(term6, term11), term_isnan_f64(b));
    uint64_t term13 = term_bits_f64(term_if_f64(term12, a, b));
    uint64_t term14 = term_and_u64(term13, 0x7ff0000000000000u);
    uint64_t term15 = (uint64_t)term_signed_bool(term_eq_u64(term14, 0));
    uint64_t term16 = term_not_u64(term_and_u64(term15, term4));
    return term_from_bits_f64(term_and_u64(term13, term16));
}

TERM_INLINE uint32_t gen_lane_sel_ud(GEN_MAYBE GenLaneModes modes, bool a, uint32_t b, uint32_t c) {
    return term_if_u32(a, b, c);
}

TERM_INLINE uint64_t gen_lane_sel_uq(GEN_MAYBE GenLaneModes modes, bool a, uint64_t b, uint64_t c) {
    return term_if_u64(a, b, c);
}

TERM_INLINE _Float16 gen_lane_sel_hf(GEN_MAYBE GenLaneModes modes, bool a, _Float16 b, _Float16 c) {
    return term_if_f16(a, b, c);
}

TERM_INLINE float gen_lane_sel_f(GEN_MAYBE GenLaneModes modes, bool a, float b, float c) {
    return term_if_f32(a, b, c);
}

TERM_INLINE double gen_lane_sel_df(GEN_MAYBE GenLaneModes modes, bool a, double b, double c) {
    return term_if_f64(a, b, c);
}

TERM_INLINE uint32_t gen_lane_and_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_and_u32(a, b);
}

TERM_INLINE uint64_t gen_lane_and_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_and_u64(a, b);
}

TERM_INLINE uint32_t gen_lane_or_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_or_u32(a, b);
}

TERM_INLINE uint64_t gen_lane_or_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_or_u64(a, b);
}

TERM_INLINE uint32_t gen_lane_xor_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_xor_u32(a, b);
}

TERM_INLINE uint64_t gen_lane_xor_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_xor_u64(a, b);
}

TERM_INLINE uint32_t gen_lane_shl_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_shl_u32(a, term_and_u32(b, 31));
}

TERM_INLINE uint64_t gen_lane_shl_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_shl_u64(a, term_and_u64(b, 63));
}

TERM_INLINE uint32_t gen_lane_shr_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_lshr_u32(a, term_and_u32(b, 31));
}

TERM_INLINE uint64_t gen_lane_shr_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_lshr_u64(a, term_and_u64(b, 63));
}

TERM_INLINE uint32_t gen_lane_asr_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_ashr_u32(a, term_and_u32(b, 31));
}

TERM_INLINE uint64_t gen_lane_asr_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_ashr_u64(a, term_and_u64(b, 63));
}

TERM_INLINE uint32_t gen_lane_rol_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    uint32_t term1 = term_lshr_u32(a, term_and_u32(term_sub_u32(0, b), 31));
    return term_or_u32(term_shl_u32(a, term_and_u32(b, 31)), term1);
}

TERM_INLINE uint32_t gen_lane_ror_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    uint32_t term1 = term_sub_u32(0, b);
    uint32_t term2 = term_shl_u32(a, term_and_u32(term1, 31));
    uint32_t term3 = term_and_u32(term_sub_u32(0, term1), 31);
    return term_or_u32(term2, term_lshr_u32(a, term3));
}

TERM_INLINE uint32_t gen_lane_rolw_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    uint16_t term1 = (uint16_t)a;
    uint16_t term2 = (uint16_t)b;
    uint16_t term3 = term_shl_u16(term1, term_and_u16(term2, 15));
    uint16_t term4 = term_and_u16(term_sub_u16(0, term2), 15);
    uint16_t term5 = term_or_u16(term3, term_lshr_u16(term1, term4));
    return (uint32_t)term5;
}

TERM_INLINE uint32_t gen_lane_rorw_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    uint16_t term1 = (uint16_t)a;
    uint16_t term2 = term_sub_u16(0, (uint16_t)b);
    uint16_t term3 = term_shl_u16(term1, term_and_u16(term2, 15));
    uint16_t term4 = term_and_u16(term_sub_u16(0, term2), 15);
    uint16_t term5 = term_or_u16(term3, term_lshr_u16(term1, term4));
    return (uint32_t)term5;
}

TERM_INLINE uint32_t gen_lane_add_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_add_u32(a, b);
}

TERM_INLINE uint64_t gen_lane_add_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_add_u64(a, b);
}

TERM_INLINE _Float16 gen_lane_add_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint32_t term6 = term_bits_f32((float)term_from_bits_f16(term5));
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term7), term8);
    uint32_t term10 = term_and_u32(term6, term_not_u32(term9));
    uint16_t term11 = term_bits_f16(b);
    bool term12 = term_eq_u16(term_and_u16(term11, 0x7c00u), 0);
    uint16_t term13 = term_and_u16((uint16_t)term_signed_bool(term12), term3);
    uint16_t term14 = term_and_u16(term11, term_not_u16(term13));
    uint32_t term15 = term_bits_f32((float)term_from_bits_f16(term14));
    bool term16 = term_eq_u32(term_and_u32(term15, 0x7f800000u), 0);
    uint32_t term17 = term_and_u32((uint32_t)term_signed_bool(term16), term8);
    uint32_t term18 = term_and_u32(term15, term_not_u32(term17));
    float term19 = term_fadd_f32(term_from_bits_f32(term10), term_from_bits_f32(term18));
    uint32_t term20 = term_bits_f32(term19);
    bool term21 = term_eq_u32(term_and_u32(term20, 0x7f800000u), 0);
    uint32_t term22 = term_and_u32((uint32_t)term_signed_bool(term21), term8);
    uint32_t term23 = term_and_u32(term20, term_not_u32(term22));
    uint16_t term24 = term_bits_f16((_Float16)term_from_bits_f32(term23));
    bool term25 = term_eq_u16(term_and_u16(term24, 0x7c00u), 0);
    uint16_t term26 = term_and_u16((uint16_t)term_signed_bool(term25), term3);
    uint16_t term27 = term_and_u16(term24, term_not_u16(term26));
    return term_from_bits_f16(term27);
}

TERM_INLINE float gen_lane_add_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    float term10 = term_fadd_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    uint32_t term11 = term_bits_f32(term10);
    bool term12 = term_eq_u32(term_and_u32(term11, 0x7f800000u), 0);
    uint32_t term13 = term_and_u32((uint32_t)term_signed_bool(term12), term3);
    uint32_t term14 = term_and_u32(term11, term_not_u32(term13));
    return term_from_bits_f32(term14);
}

TERM_INLINE double gen_lane_add_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    uint64_t term12 = term_bits_f64(term_fadd_f64(term6, term11));
    uint64_t term13 = term_and_u64(term12, 0x7ff0000000000000u);
    uint64_t term14 = (uint64_t)term_signed_bool(term_eq_u64(term13, 0));
    uint64_t term15 = term_not_u64(term_and_u64(term14, term4));
    return term_from_bits_f64(term_and_u64(term12, term15));
}

TERM_INLINE uint32_t gen_lane_mul_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_mul_u32(a, b);
}

TERM_INLINE uint64_t gen_lane_mul_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b) {
    return term_mul_u64(a, b);
}

TERM_INLINE _Float16 gen_lane_mul_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint32_t term6 = term_bits_f32((float)term_from_bits_f16(term5));
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term7), term8);
    uint32_t term10 = term_and_u32(term6, term_not_u32(term9));
    uint16_t term11 = term_bits_f16(b);
    bool term12 = term_eq_u16(term_and_u16(term11, 0x7c00u), 0);
    uint16_t term13 = term_and_u16((uint16_t)term_signed_bool(term12), term3);
    uint16_t term14 = term_and_u16(term11, term_not_u16(term13));
    uint32_t term15 = term_bits_f32((float)term_from_bits_f16(term14));
    bool term16 = term_eq_u32(term_and_u32(term15, 0x7f800000u), 0);
    uint32_t term17 = term_and_u32((uint32_t)term_signed_bool(term16), term8);
    uint32_t term18 = term_and_u32(term15, term_not_u32(term17));
    float term19 = term_fmul_f32(term_from_bits_f32(term10), term_from_bits_f32(term18));
    uint32_t term20 = term_bits_f32(term19);
    bool term21 = term_eq_u32(term_and_u32(term20, 0x7f800000u), 0);
    uint32_t term22 = term_and_u32((uint32_t)term_signed_bool(term21), term8);
    uint32_t term23 = term_and_u32(term20, term_not_u32(term22));
    uint16_t term24 = term_bits_f16((_Float16)term_from_bits_f32(term23));
    bool term25 = term_eq_u16(term_and_u16(term24, 0x7c00u), 0);
    uint16_t term26 = term_and_u16((uint16_t)term_signed_bool(term25), term3);
    uint16_t term27 = term_and_u16(term24, term_not_u16(term26));
    return term_from_bits_f16(term27);
}

TERM_INLINE float gen_lane_mul_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    float term10 = term_fmul_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    uint32_t term11 = term_bits_f32(term10);
    bool term12 = term_eq_u32(term_and_u32(term11, 0x7f800000u), 0);
    uint32_t term13 = term_and_u32((uint32_t)term_signed_bool(term12), term3);
    uint32_t term14 = term_and_u32(term11, term_not_u32(term13));
    return term_from_bits_f32(term14);
}

TERM_INLINE double gen_lane_mul_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    uint64_t term12 = term_bits_f64(term_fmul_f64(term6, term11));
    uint64_t term13 = term_and_u64(term12, 0x7ff0000000000000u);
    uint64_t term14 = (uint64_t)term_signed_bool(term_eq_u64(term13, 0));
    uint64_t term15 = term_not_u64(term_and_u64(term14, term4));
    return term_from_bits_f64(term_and_u64(term12, term15));
}

TERM_INLINE uint32_t gen_lane_mad_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_add_u32(term_mul_u32(b, c), a);
}

TERM_INLINE uint64_t gen_lane_mad_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b, uint64_t c) {
    return term_add_u64(term_mul_u64(b, c), a);
}

TERM_INLINE _Float16 gen_lane_mad_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b, _Float16 c) {
    uint16_t term1 = term_bits_f16(b);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(c);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    uint16_t term10 = term_bits_f16(a);
    bool term11 = term_eq_u16(term_and_u16(term10, 0x7c00u), 0);
    uint16_t term12 = term_and_u16((uint16_t)term_signed_bool(term11), term3);
    uint16_t term13 = term_and_u16(term10, term_not_u16(term12));
    double term14 = term_fma_f64((double)term_from_bits_f16(term5), (double)term_from_bits_f16(term9), (double)term_from_bits_f16(term13));
    uint16_t term15 = term_bits_f16((_Float16)term14);
    bool term16 = term_eq_u16(term_and_u16(term15, 0x7c00u), 0);
    uint16_t term17 = term_and_u16((uint16_t)term_signed_bool(term16), term3);
    uint16_t term18 = term_and_u16(term15, term_not_u16(term17));
    return term_from_bits_f16(term18);
}

TERM_INLINE float gen_lane_mad_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(b);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(c);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    uint32_t term10 = term_bits_f32(a);
    bool term11 = term_eq_u32(term_and_u32(term10, 0x7f800000u), 0);
    uint32_t term12 = term_and_u32((uint32_t)term_signed_bool(term11), term3);
    uint32_t term13 = term_and_u32(term10, term_not_u32(term12));
    float term14 = term_fma_f32(term_from_bits_f32(term5), term_from_bits_f32(term9), term_from_bits_f32(term13));
    uint32_t term15 = term_bits_f32(term14);
    bool term16 = term_eq_u32(term_and_u32(term15, 0x7f800000u), 0);
    uint32_t term17 = term_and_u32((uint32_t)term_signed_bool(term16), term3);
    uint32_t term18 = term_and_u32(term15, term_not_u32(term17));
    return term_from_bits_f32(term18);
}

TERM_INLINE double gen_lane_mad_df(GEN_MAYBE GenLaneModes modes, double a, double b, double c) {
    uint64_t term1 = term_bits_f64(b);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(c);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    uint64_t term12 = term_bits_f64(a);
    uint64_t term13 = term_and_u64(term12, 0x7ff0000000000000u);
    uint64_t term14 = (uint64_t)term_signed_bool(term_eq_u64(term13, 0));
    uint64_t term15 = term_not_u64(term_and_u64(term14, term4));
    double term16 = term_from_bits_f64(term_and_u64(term12, term15));
    uint64_t term17 = term_bits_f64(term_fma_f64(term6, term11, term16));
    uint64_t term18 = term_and_u64(term17, 0x7ff0000000000000u);
    uint64_t term19 = (uint64_t)term_signed_bool(term_eq_u64(term18, 0));
    uint64_t term20 = term_not_u64(term_and_u64(term19, term4));
    return term_from_bits_f64(term_and_u64(term17, term20));
}

TERM_INLINE uint32_t gen_lane_avg_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    uint64_t term1 = term_add_u64((uint64_t)a, (uint64_t)b);
    uint64_t term2 = term_lshr_u64(term_add_u64(term1, 1), 1);
    return (uint32_t)term2;
}

TERM_INLINE uint32_t gen_lane_avg_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    uint64_t term1 = term_add_u64((uint64_t)term_signed_u32(a), (uint64_t)term_signed_u32(b));
    uint64_t term2 = term_ashr_u64(term_add_u64(term1, 1), 1);
    return (uint32_t)term2;
}

TERM_INLINE float gen_lane_lrp_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    uint32_t term7 = term_bits_f32(b);
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    float term11 = term_fadd_f32(1.0f, term_fneg_f32(term6));
    uint32_t term12 = term_bits_f32(c);
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    float term16 = term_fmul_f32(term11, term_from_bits_f32(term15));
    uint32_t term17 = term_bits_f32(term16);
    bool term18 = term_eq_u32(term_and_u32(term17, 0x7f800000u), 0);
    uint32_t term19 = term_and_u32((uint32_t)term_signed_bool(term18), term3);
    uint32_t term20 = term_and_u32(term17, term_not_u32(term19));
    float term21 = term_fma_f32(term6, term_from_bits_f32(term10), term_from_bits_f32(term20));
    uint32_t term22 = term_bits_f32(term21);
    bool term23 = term_eq_u32(term_and_u32(term22, 0x7f800000u), 0);
    uint32_t term24 = term_and_u32((uint32_t)term_signed_bool(term23), term3);
    uint32_t term25 = term_and_u32(term22, term_not_u32(term24));
    return term_from_bits_f32(term25);
}

TERM_INLINE uint32_t gen_lane_mac_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_add_u32(term_mul_u32(a, b), c);
}

TERM_INLINE uint64_t gen_lane_mac_uq(GEN_MAYBE GenLaneModes modes, uint64_t a, uint64_t b, uint64_t c) {
    return term_add_u64(term_mul_u64(a, b), c);
}

TERM_INLINE _Float16 gen_lane_mac_hf(GEN_MAYBE GenLaneModes modes, _Float16 a, _Float16 b, _Float16 c) {
    uint16_t term1 = term_bits_f16(a);
    bool term2 = term_eq_u16(term_and_u16(term1, 0x7c00u), 0);
    uint16_t term3 = term_and_u16(modes.flush_f16, 0x7fffu);
    uint16_t term4 = term_and_u16((uint16_t)term_signed_bool(term2), term3);
    uint16_t term5 = term_and_u16(term1, term_not_u16(term4));
    uint16_t term6 = term_bits_f16(b);
    bool term7 = term_eq_u16(term_and_u16(term6, 0x7c00u), 0);
    uint16_t term8 = term_and_u16((uint16_t)term_signed_bool(term7), term3);
    uint16_t term9 = term_and_u16(term6, term_not_u16(term8));
    uint16_t term10 = term_bits_f16(c);
    bool term11 = term_eq_u16(term_and_u16(term10, 0x7c00u), 0);
    uint16_t term12 = term_and_u16((uint16_t)term_signed_bool(term11), term3);
    uint16_t term13 = term_and_u16(term10, term_not_u16(term12));
    _Float16 term14 = term_fma_f16(term_from_bits_f16(term5), term_from_bits_f16(term9), term_from_bits_f16(term13));
    uint16_t term15 = term_bits_f16(term14);
    bool term16 = term_eq_u16(term_and_u16(term15, 0x7c00u), 0);
    uint16_t term17 = term_and_u16((uint16_t)term_signed_bool(term16), term3);
    uint16_t term18 = term_and_u16(term15, term_not_u16(term17));
    return term_from_bits_f16(term18);
}

TERM_INLINE float gen_lane_mac_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    uint32_t term10 = term_bits_f32(c);
    bool term11 = term_eq_u32(term_and_u32(term10, 0x7f800000u), 0);
    uint32_t term12 = term_and_u32((uint32_t)term_signed_bool(term11), term3);
    uint32_t term13 = term_and_u32(term10, term_not_u32(term12));
    float term14 = term_fma_f32(term_from_bits_f32(term5), term_from_bits_f32(term9), term_from_bits_f32(term13));
    uint32_t term15 = term_bits_f32(term14);
    bool term16 = term_eq_u32(term_and_u32(term15, 0x7f800000u), 0);
    uint32_t term17 = term_and_u32((uint32_t)term_signed_bool(term16), term3);
    uint32_t term18 = term_and_u32(term15, term_not_u32(term17));
    return term_from_bits_f32(term18);
}

TERM_INLINE double gen_lane_mac_df(GEN_MAYBE GenLaneModes modes, double a, double b, double c) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    uint64_t term12 = term_bits_f64(c);
    uint64_t term13 = term_and_u64(term12, 0x7ff0000000000000u);
    uint64_t term14 = (uint64_t)term_signed_bool(term_eq_u64(term13, 0));
    uint64_t term15 = term_not_u64(term_and_u64(term14, term4));
    double term16 = term_from_bits_f64(term_and_u64(term12, term15));
    uint64_t term17 = term_bits_f64(term_fma_f64(term6, term11, term16));
    uint64_t term18 = term_and_u64(term17, 0x7ff0000000000000u);
    uint64_t term19 = (uint64_t)term_signed_bool(term_eq_u64(term18, 0));
    uint64_t term20 = term_not_u64(term_and_u64(term19, term4));
    return term_from_bits_f64(term_and_u64(term17, term20));
}

TERM_INLINE uint32_t gen_lane_mach_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint64_t c) {
    uint64_t term1 = term_mul_u64((uint64_t)a, (uint64_t)term_lshr_u32(b, 16));
    uint64_t term2 = term_add_u64(c, term_shl_u64(term1, 16));
    return (uint32_t)term_ashr_u64(term2, 32);
}

TERM_INLINE uint64_t gen_lane_mach_ud_acc(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint64_t c) {
    uint64_t term1 = term_mul_u64((uint64_t)a, (uint64_t)term_lshr_u32(b, 16));
    return term_add_u64(c, term_shl_u64(term1, 16));
}

TERM_INLINE uint32_t gen_lane_mach_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint64_t c) {
    uint64_t term1 = (uint64_t)term_signed_u32(term_ashr_u32(b, 16));
    uint64_t term2 = term_mul_u64((uint64_t)term_signed_u32(a), term1);
    uint64_t term3 = term_add_u64(c, term_shl_u64(term2, 16));
    return (uint32_t)term_ashr_u64(term3, 32);
}

TERM_INLINE uint64_t gen_lane_mach_d_acc(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint64_t c) {
    uint64_t term1 = (uint64_t)term_signed_u32(term_ashr_u32(b, 16));
    uint64_t term2 = term_mul_u64((uint64_t)term_signed_u32(a), term1);
    return term_add_u64(c, term_shl_u64(term2, 16));
}

TERM_INLINE uint32_t gen_lane_macl_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint64_t c) {
    uint32_t term1 = term_mul_u32(a, term_lshr_u32(b, 16));
    return term_add_u32((uint32_t)c, term_shl_u32(term1, 16));
}

TERM_INLINE uint32_t gen_lane_macl_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint64_t c) {
    uint32_t term1 = term_mul_u32(a, term_ashr_u32(b, 16));
    return term_add_u32((uint32_t)c, term_shl_u32(term1, 16));
}

TERM_INLINE uint64_t gen_lane_addc_ud_acc(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u64(term_ult_u32(term_add_u32(a, b), a), 1, 0);
}

TERM_INLINE uint32_t gen_lane_subb_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_sub_u32(a, b);
}

TERM_INLINE uint64_t gen_lane_subb_ud_acc(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_if_u64(term_ult_u32(a, b), 1, 0);
}

TERM_INLINE float gen_lane_frc_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_fadd_f32(term6, term_fneg_f32(term_floor_f32(term6)));
    uint32_t term8 = term_bits_f32(term7);
    bool term9 = term_eq_u32(term_and_u32(term8, 0x7f800000u), 0);
    uint32_t term10 = term_and_u32((uint32_t)term_signed_bool(term9), term3);
    uint32_t term11 = term_and_u32(term8, term_not_u32(term10));
    return term_from_bits_f32(term11);
}

TERM_INLINE float gen_lane_rndd_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    return term_floor_f32(term_from_bits_f32(term5));
}

TERM_INLINE float gen_lane_rndu_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    return term_ceil_f32(term_from_bits_f32(term5));
}

TERM_INLINE float gen_lane_rndz_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    return term_ftrunc_f32(term_from_bits_f32(term5));
}

TERM_INLINE float gen_lane_rnde_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    return term_rint_f32(term_from_bits_f32(term5));
}

TERM_INLINE uint32_t gen_lane_lzd_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_clz_u32(a);
}

TERM_INLINE uint32_t gen_lane_fbl_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_if_u32(term_eq_u32(a, 0), 0xffffffffu, term_ctz_u32(a));
}

TERM_INLINE uint32_t gen_lane_fbh_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_if_u32(term_eq_u32(a, 0), 0xffffffffu, term_clz_u32(a));
}

TERM_INLINE uint32_t gen_lane_fbh_d(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    uint32_t term1 = term_if_u32(term_slt_u32(a, 0), term_not_u32(a), a);
    return term_if_u32(term_eq_u32(term1, 0), 0xffffffffu, term_clz_u32(term1));
}

TERM_INLINE uint32_t gen_lane_cbit_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_popcount_u32(a);
}

TERM_INLINE uint32_t gen_lane_bfrev_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return term_reverse_u32(a);
}

TERM_INLINE uint32_t gen_lane_bfe_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t term1 = term_and_u32(a, 31);
    uint32_t term2 = term_and_u32(b, 31);
    uint32_t term3 = term_sub_u32(32, term1);
    uint32_t term4 = term_shl_u32(c, term_sub_u32(term3, term2));
    uint32_t term5 = term_if_u32(term_ult_u32(term2, term3), term_lshr_u32(term4, term3), term_lshr_u32(c, term2));
    return term_if_u32(term_eq_u32(term1, 0), 0, term5);
}

TERM_INLINE uint32_t gen_lane_bfe_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t term1 = term_and_u32(a, 31);
    uint32_t term2 = term_and_u32(b, 31);
    uint32_t term3 = term_sub_u32(32, term1);
    uint32_t term4 = term_shl_u32(c, term_sub_u32(term3, term2));
    uint32_t term5 = term_if_u32(term_slt_u32(term2, term3), term_ashr_u32(term4, term3), term_ashr_u32(c, term2));
    return term_if_u32(term_eq_u32(term1, 0), 0, term5);
}

TERM_INLINE uint32_t gen_lane_bfi1_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    uint32_t term1 = term_sub_u32(term_shl_u32(1, term_and_u32(a, 31)), 1);
    return term_shl_u32(term1, term_and_u32(b, 31));
}

TERM_INLINE uint32_t gen_lane_bfi2_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t term1 = term_shl_u32(b, term_and_u32(term_ctz_u32(a), 31));
    return term_or_u32(term_and_u32(term1, a), term_and_u32(c, term_not_u32(a)));
}

TERM_INLINE bool gen_lane_cmpn_eq_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_feq_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    return term_or_bool(term_isnan_f32(b), term10);
}

TERM_INLINE bool gen_lane_cmpn_eq_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_or_bool(term_isnan_f64(b), term_feq_f64(term6, term11));
}

TERM_INLINE bool gen_lane_cmpn_ne_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_feq_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    return term_and_bool(term_not_bool(term_isnan_f32(b)), term_not_bool(term10));
}

TERM_INLINE bool gen_lane_cmpn_ne_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    bool term12 = term_not_bool(term_feq_f64(term6, term11));
    return term_and_bool(term_not_bool(term_isnan_f64(b)), term12);
}

TERM_INLINE bool gen_lane_cmpn_gt_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(b);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(a);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_flt_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    return term_or_bool(term_isnan_f32(b), term10);
}

TERM_INLINE bool gen_lane_cmpn_gt_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(b);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(a);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_or_bool(term_isnan_f64(b), term_flt_f64(term6, term11));
}

TERM_INLINE bool gen_lane_cmpn_ge_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(b);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(a);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_fle_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    return term_or_bool(term_isnan_f32(b), term10);
}

TERM_INLINE bool gen_lane_cmpn_ge_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(b);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(a);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_or_bool(term_isnan_f64(b), term_fle_f64(term6, term11));
}

TERM_INLINE bool gen_lane_cmpn_lt_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_flt_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    return term_or_bool(term_isnan_f32(b), term10);
}

TERM_INLINE bool gen_lane_cmpn_lt_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_or_bool(term_isnan_f64(b), term_flt_f64(term6, term11));
}

TERM_INLINE bool gen_lane_cmpn_le_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    bool term10 = term_fle_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    return term_or_bool(term_isnan_f32(b), term10);
}

TERM_INLINE bool gen_lane_cmpn_le_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    uint64_t term7 = term_bits_f64(b);
    uint64_t term8 = term_and_u64(term7, 0x7ff0000000000000u);
    uint64_t term9 = (uint64_t)term_signed_bool(term_eq_u64(term8, 0));
    uint64_t term10 = term_not_u64(term_and_u64(term9, term4));
    double term11 = term_from_bits_f64(term_and_u64(term7, term10));
    return term_or_bool(term_isnan_f64(b), term_fle_f64(term6, term11));
}

TERM_INLINE uint32_t gen_lane_csel_eq_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_eq_u32(c, 0), a, b);
}

TERM_INLINE float gen_lane_csel_eq_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(c);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    bool term6 = term_feq_f32(term_from_bits_f32(term5), 0.0f);
    return term_if_f32(term6, a, b);
}

TERM_INLINE uint32_t gen_lane_csel_ne_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_eq_u32(c, 0), b, a);
}

TERM_INLINE float gen_lane_csel_ne_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(c);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    bool term6 = term_feq_f32(term_from_bits_f32(term5), 0.0f);
    return term_if_f32(term6, b, a);
}

TERM_INLINE uint32_t gen_lane_csel_gt_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_ult_u32(0, c), a, b);
}

TERM_INLINE uint32_t gen_lane_csel_gt_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_slt_u32(0, c), a, b);
}

TERM_INLINE float gen_lane_csel_gt_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(c);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    bool term6 = term_flt_f32(0.0f, term_from_bits_f32(term5));
    return term_if_f32(term6, a, b);
}

TERM_INLINE uint32_t gen_lane_csel_ge_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_ult_u32(c, 0), b, a);
}

TERM_INLINE uint32_t gen_lane_csel_ge_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_slt_u32(c, 0), b, a);
}

TERM_INLINE float gen_lane_csel_ge_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(c);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    bool term6 = term_fle_f32(0.0f, term_from_bits_f32(term5));
    return term_if_f32(term6, a, b);
}

TERM_INLINE uint32_t gen_lane_csel_lt_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_ult_u32(c, 0), a, b);
}

TERM_INLINE uint32_t gen_lane_csel_lt_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_slt_u32(c, 0), a, b);
}

TERM_INLINE float gen_lane_csel_lt_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(c);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    bool term6 = term_flt_f32(term_from_bits_f32(term5), 0.0f);
    return term_if_f32(term6, a, b);
}

TERM_INLINE uint32_t gen_lane_csel_le_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_ult_u32(0, c), b, a);
}

TERM_INLINE uint32_t gen_lane_csel_le_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b, uint32_t c) {
    return term_if_u32(term_slt_u32(0, c), b, a);
}

TERM_INLINE float gen_lane_csel_le_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    uint32_t term1 = term_bits_f32(c);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    bool term6 = term_fle_f32(term_from_bits_f32(term5), 0.0f);
    return term_if_f32(term6, a, b);
}

TERM_INLINE uint16_t gen_lane_f32to16_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    return term_bits_f16((_Float16)term_from_bits_f32(term5));
}

TERM_INLINE float gen_lane_f16to32_ud(GEN_MAYBE GenLaneModes modes, uint32_t a) {
    return (float)term_from_bits_f16((uint16_t)a);
}

TERM_INLINE float gen_lane_math_inv_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_fdiv_f32(1.0f, term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(term_approximate_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    return term_from_bits_f32(term10);
}

TERM_INLINE float gen_lane_math_inv_f_worst(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    double term10 = term_fdiv_f64(1.0, (double)term6);
    uint64_t term11 = term_sub_u64(term_bits_f64(term10), 1);
    uint64_t term12 = term_and_u64(term11, 0x7ff0000000000000u);
    double term13 = term_fmul_f64(term_from_bits_f64(term12), 1.0);
    double term14 = term_fdiv_f64(term13, 0x1p+23);
    uint32_t term15 = term_popcount_u32(term_bits_f32((float)term10));
    bool term16 = term_eq_u32(term_and_u32(term15, 1), 0);
    double term17 = term_fadd_f64(term10, term_fneg_f64(term14));
    double term18 = term_if_f64(term16, term_fadd_f64(term10, term14), term17);
    float term19 = (float)term18;
    double term20 = (double)term19;
    double term21 = term_fadd_f64(term20, term_fneg_f64(term10));
    bool term22 = term_flt_f64(term14, term_fabs_f64(term21));
    bool term23 = term_eq_bool(term_flt_f32(term19, 0.0f), term_flt_f64(term10, 0.0));
    bool term24 = term_flt_f64(term_fabs_f64(term10), term_fabs_f64(term20));
    bool term25 = term_or_bool(term_not_bool(term23), term24);
    uint32_t term26 = term_bits_f32(term19);
    uint32_t term27 = term_if_u32(term25, term_sub_u32(term26, 1), term_add_u32(term26, 1));
    float term28 = term_if_f32(term22, term_from_bits_f32(term27), term19);
    uint32_t term29 = term_bits_f32(term28);
    bool term30 = term_eq_u32(term_and_u32(term29, 0x7f800000u), 0);
    uint32_t term31 = term_and_u32((uint32_t)term_signed_bool(term30), term3);
    uint32_t term32 = term_and_u32(term29, term_not_u32(term31));
    float term33 = term_from_bits_f32(term32);
    bool term34 = term_flt_f32(0.0f, term_fabs_f32(term33));
    bool term35 = term_eq_u32(term_and_u32(term32, 0x7f800000u), 0x7f800000u);
    bool term36 = term_and_bool(term34, term_not_bool(term35));
    bool term37 = term_not_bool(term_and_bool(term9, term36));
    float term38 = term_approximate_f32(term_fdiv_f32(1.0f, term6));
    uint32_t term39 = term_bits_f32(term38);
    bool term40 = term_eq_u32(term_and_u32(term39, 0x7f800000u), 0);
    uint32_t term41 = term_and_u32((uint32_t)term_signed_bool(term40), term3);
    uint32_t term42 = term_and_u32(term39, term_not_u32(term41));
    float term43 = term_from_bits_f32(term42);
    bool term44 = term_flt_f32(0.0f, term_fabs_f32(term43));
    bool term45 = term_eq_u32(term_and_u32(term42, 0x7f800000u), 0x7f800000u);
    bool term46 = term_and_bool(term44, term_not_bool(term45));
    bool term47 = term_or_bool(term37, term_not_bool(term46));
    return term_if_f32(term47, term43, term33);
}

TERM_INLINE float gen_lane_math_log_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_log2_f32(term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(term_approximate_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    return term_from_bits_f32(term10);
}

TERM_INLINE float gen_lane_math_log_f_worst(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    double term10 = term_log2_f64((double)term6);
    double term11 = term_fabs_f64(term10);
    double term12 = term_if_f64(term_flt_f64(term11, 1.0), 1.0, term11);
    double term13 = term_fdiv_f64(term12, 0x1p+21);
    uint32_t term14 = term_popcount_u32(term_bits_f32((float)term10));
    bool term15 = term_eq_u32(term_and_u32(term14, 1), 0);
    double term16 = term_fadd_f64(term10, term_fneg_f64(term13));
    double term17 = term_if_f64(term15, term_fadd_f64(term10, term13), term16);
    float term18 = (float)term17;
    double term19 = (double)term18;
    double term20 = term_fadd_f64(term19, term_fneg_f64(term10));
    bool term21 = term_flt_f64(term13, term_fabs_f64(term20));
    bool term22 = term_eq_bool(term_flt_f32(term18, 0.0f), term_flt_f64(term10, 0.0));
    bool term23 = term_flt_f64(term11, term_fabs_f64(term19));
    bool term24 = term_or_bool(term_not_bool(term22), term23);
    uint32_t term25 = term_bits_f32(term18);
    uint32_t term26 = term_if_u32(term24, term_sub_u32(term25, 1), term_add_u32(term25, 1));
    float term27 = term_if_f32(term21, term_from_bits_f32(term26), term18);
    uint32_t term28 = term_bits_f32(term27);
    bool term29 = term_eq_u32(term_and_u32(term28, 0x7f800000u), 0);
    uint32_t term30 = term_and_u32((uint32_t)term_signed_bool(term29), term3);
    uint32_t term31 = term_and_u32(term28, term_not_u32(term30));
    float term32 = term_from_bits_f32(term31);
    bool term33 = term_flt_f32(0.0f, term_fabs_f32(term32));
    bool term34 = term_eq_u32(term_and_u32(term31, 0x7f800000u), 0x7f800000u);
    bool term35 = term_and_bool(term33, term_not_bool(term34));
    float term36 = term_approximate_f32(term_log2_f32(term6));
    uint32_t term37 = term_bits_f32(term36);
    bool term38 = term_eq_u32(term_and_u32(term37, 0x7f800000u), 0);
    uint32_t term39 = term_and_u32((uint32_t)term_signed_bool(term38), term3);
    uint32_t term40 = term_and_u32(term37, term_not_u32(term39));
    return term_if_f32(term_and_bool(term9, term35), term32, term_from_bits_f32(term40));
}

TERM_INLINE float gen_lane_math_exp_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_exp2_f32(term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(term_approximate_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    return term_from_bits_f32(term10);
}

TERM_INLINE float gen_lane_math_exp_f_worst(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    double term10 = term_exp2_f64((double)term6);
    uint64_t term11 = term_sub_u64(term_bits_f64(term10), 1);
    uint64_t term12 = term_and_u64(term11, 0x7ff0000000000000u);
    double term13 = term_fmul_f64(term_from_bits_f64(term12), 3.0);
    double term14 = term_fdiv_f64(term13, 0x1p+23);
    uint32_t term15 = term_popcount_u32(term_bits_f32((float)term10));
    bool term16 = term_eq_u32(term_and_u32(term15, 1), 0);
    double term17 = term_fadd_f64(term10, term_fneg_f64(term14));
    double term18 = term_if_f64(term16, term_fadd_f64(term10, term14), term17);
    float term19 = (float)term18;
    double term20 = (double)term19;
    double term21 = term_fadd_f64(term20, term_fneg_f64(term10));
    bool term22 = term_flt_f64(term14, term_fabs_f64(term21));
    bool term23 = term_eq_bool(term_flt_f32(term19, 0.0f), term_flt_f64(term10, 0.0));
    bool term24 = term_flt_f64(term_fabs_f64(term10), term_fabs_f64(term20));
    bool term25 = term_or_bool(term_not_bool(term23), term24);
    uint32_t term26 = term_bits_f32(term19);
    uint32_t term27 = term_if_u32(term25, term_sub_u32(term26, 1), term_add_u32(term26, 1));
    float term28 = term_if_f32(term22, term_from_bits_f32(term27), term19);
    uint32_t term29 = term_bits_f32(term28);
    bool term30 = term_eq_u32(term_and_u32(term29, 0x7f800000u), 0);
    uint32_t term31 = term_and_u32((uint32_t)term_signed_bool(term30), term3);
    uint32_t term32 = term_and_u32(term29, term_not_u32(term31));
    float term33 = term_from_bits_f32(term32);
    bool term34 = term_flt_f32(0.0f, term_fabs_f32(term33));
    bool term35 = term_eq_u32(term_and_u32(term32, 0x7f800000u), 0x7f800000u);
    bool term36 = term_and_bool(term34, term_not_bool(term35));
    bool term37 = term_not_bool(term_and_bool(term9, term36));
    float term38 = term_approximate_f32(term_exp2_f32(term6));
    uint32_t term39 = term_bits_f32(term38);
    bool term40 = term_eq_u32(term_and_u32(term39, 0x7f800000u), 0);
    uint32_t term41 = term_and_u32((uint32_t)term_signed_bool(term40), term3);
    uint32_t term42 = term_and_u32(term39, term_not_u32(term41));
    float term43 = term_from_bits_f32(term42);
    bool term44 = term_flt_f32(0.0f, term_fabs_f32(term43));
    bool term45 = term_eq_u32(term_and_u32(term42, 0x7f800000u), 0x7f800000u);
    bool term46 = term_and_bool(term44, term_not_bool(term45));
    bool term47 = term_or_bool(term37, term_not_bool(term46));
    return term_if_f32(term47, term43, term33);
}

TERM_INLINE float gen_lane_math_sqrt_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_sqrt_f32(term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(term_approximate_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    return term_from_bits_f32(term10);
}

TERM_INLINE float gen_lane_math_sqrt_f_worst(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    double term10 = term_sqrt_f64((double)term6);
    uint64_t term11 = term_sub_u64(term_bits_f64(term10), 1);
    uint64_t term12 = term_and_u64(term11, 0x7ff0000000000000u);
    double term13 = term_fmul_f64(term_from_bits_f64(term12), 1.0);
    double term14 = term_fdiv_f64(term13, 0x1p+23);
    uint32_t term15 = term_popcount_u32(term_bits_f32((float)term10));
    bool term16 = term_eq_u32(term_and_u32(term15, 1), 0);
    double term17 = term_fadd_f64(term10, term_fneg_f64(term14));
    double term18 = term_if_f64(term16, term_fadd_f64(term10, term14), term17);
    float term19 = (float)term18;
    double term20 = (double)term19;
    double term21 = term_fadd_f64(term20, term_fneg_f64(term10));
    bool term22 = term_flt_f64(term14, term_fabs_f64(term21));
    bool term23 = term_eq_bool(term_flt_f32(term19, 0.0f), term_flt_f64(term10, 0.0));
    bool term24 = term_flt_f64(term_fabs_f64(term10), term_fabs_f64(term20));
    bool term25 = term_or_bool(term_not_bool(term23), term24);
    uint32_t term26 = term_bits_f32(term19);
    uint32_t term27 = term_if_u32(term25, term_sub_u32(term26, 1), term_add_u32(term26, 1));
    float term28 = term_if_f32(term22, term_from_bits_f32(term27), term19);
    uint32_t term29 = term_bits_f32(term28);
    bool term30 = term_eq_u32(term_and_u32(term29, 0x7f800000u), 0);
    uint32_t term31 = term_and_u32((uint32_t)term_signed_bool(term30), term3);
    uint32_t term32 = term_and_u32(term29, term_not_u32(term31));
    float term33 = term_from_bits_f32(term32);
    bool term34 = term_flt_f32(0.0f, term_fabs_f32(term33));
    bool term35 = term_eq_u32(term_and_u32(term32, 0x7f800000u), 0x7f800000u);
    bool term36 = term_and_bool(term34, term_not_bool(term35));
    bool term37 = term_not_bool(term_and_bool(term9, term36));
    float term38 = term_approximate_f32(term_sqrt_f32(term6));
    uint32_t term39 = term_bits_f32(term38);
    bool term40 = term_eq_u32(term_and_u32(term39, 0x7f800000u), 0);
    uint32_t term41 = term_and_u32((uint32_t)term_signed_bool(term40), term3);
    uint32_t term42 = term_and_u32(term39, term_not_u32(term41));
    float term43 = term_from_bits_f32(term42);
    bool term44 = term_flt_f32(0.0f, term_fabs_f32(term43));
    bool term45 = term_eq_u32(term_and_u32(term42, 0x7f800000u), 0x7f800000u);
    bool term46 = term_and_bool(term44, term_not_bool(term45));
    bool term47 = term_or_bool(term37, term_not_bool(term46));
    return term_if_f32(term47, term43, term33);
}

TERM_INLINE float gen_lane_math_rsq_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    double term6 = term_sqrt_f64((double)term_from_bits_f32(term5));
    float term7 = term_approximate_f32((float)term_fdiv_f64(1.0, term6));
    uint32_t term8 = term_bits_f32(term7);
    bool term9 = term_eq_u32(term_and_u32(term8, 0x7f800000u), 0);
    uint32_t term10 = term_and_u32((uint32_t)term_signed_bool(term9), term3);
    uint32_t term11 = term_and_u32(term8, term_not_u32(term10));
    return term_from_bits_f32(term11);
}

TERM_INLINE float gen_lane_math_rsq_f_worst(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    double term10 = term_fdiv_f64(1.0, term_sqrt_f64((double)term6));
    uint64_t term11 = term_sub_u64(term_bits_f64(term10), 1);
    uint64_t term12 = term_and_u64(term11, 0x7ff0000000000000u);
    double term13 = term_fmul_f64(term_from_bits_f64(term12), 3.0);
    double term14 = term_fdiv_f64(term13, 0x1p+23);
    float term15 = (float)term10;
    uint32_t term16 = term_popcount_u32(term_bits_f32(term15));
    bool term17 = term_eq_u32(term_and_u32(term16, 1), 0);
    double term18 = term_fadd_f64(term10, term_fneg_f64(term14));
    double term19 = term_if_f64(term17, term_fadd_f64(term10, term14), term18);
    float term20 = (float)term19;
    double term21 = (double)term20;
    double term22 = term_fadd_f64(term21, term_fneg_f64(term10));
    bool term23 = term_flt_f64(term14, term_fabs_f64(term22));
    bool term24 = term_eq_bool(term_flt_f32(term20, 0.0f), term_flt_f64(term10, 0.0));
    bool term25 = term_flt_f64(term_fabs_f64(term10), term_fabs_f64(term21));
    bool term26 = term_or_bool(term_not_bool(term24), term25);
    uint32_t term27 = term_bits_f32(term20);
    uint32_t term28 = term_if_u32(term26, term_sub_u32(term27, 1), term_add_u32(term27, 1));
    float term29 = term_if_f32(term23, term_from_bits_f32(term28), term20);
    uint32_t term30 = term_bits_f32(term29);
    bool term31 = term_eq_u32(term_and_u32(term30, 0x7f800000u), 0);
    uint32_t term32 = term_and_u32((uint32_t)term_signed_bool(term31), term3);
    uint32_t term33 = term_and_u32(term30, term_not_u32(term32));
    float term34 = term_from_bits_f32(term33);
    bool term35 = term_flt_f32(0.0f, term_fabs_f32(term34));
    bool term36 = term_eq_u32(term_and_u32(term33, 0x7f800000u), 0x7f800000u);
    bool term37 = term_and_bool(term35, term_not_bool(term36));
    bool term38 = term_not_bool(term_and_bool(term9, term37));
    uint32_t term39 = term_bits_f32(term_approximate_f32(term15));
    bool term40 = term_eq_u32(term_and_u32(term39, 0x7f800000u), 0);
    uint32_t term41 = term_and_u32((uint32_t)term_signed_bool(term40), term3);
    uint32_t term42 = term_and_u32(term39, term_not_u32(term41));
    float term43 = term_from_bits_f32(term42);
    bool term44 = term_flt_f32(0.0f, term_fabs_f32(term43));
    bool term45 = term_eq_u32(term_and_u32(term42, 0x7f800000u), 0x7f800000u);
    bool term46 = term_and_bool(term44, term_not_bool(term45));
    bool term47 = term_or_bool(term38, term_not_bool(term46));
    return term_if_f32(term47, term43, term34);
}

TERM_INLINE float gen_lane_math_sin_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_sin_f32(term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(term_approximate_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    return term_from_bits_f32(term10);
}

TERM_INLINE float gen_lane_math_sin_f_worst(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    double term10 = term_sin_f64((double)term6);
    uint32_t term11 = term_popcount_u32(term_bits_f32((float)term10));
    bool term12 = term_eq_u32(term_and_u32(term11, 1), 0);
    double term13 = term_fadd_f64(term10, 0x1.a36e2eb1c432dp-11);
    double term14 = term_fadd_f64(term10, -0x1.a36e2eb1c432dp-11);
    float term15 = (float)term_if_f64(term12, term13, term14);
    double term16 = (double)term15;
    double term17 = term_fadd_f64(term16, term_fneg_f64(term10));
    bool term18 = term_flt_f64(0x1.a36e2eb1c432dp-11, term_fabs_f64(term17));
    bool term19 = term_eq_bool(term_flt_f32(term15, 0.0f), term_flt_f64(term10, 0.0));
    bool term20 = term_flt_f64(term_fabs_f64(term10), term_fabs_f64(term16));
    bool term21 = term_or_bool(term_not_bool(term19), term20);
    uint32_t term22 = term_bits_f32(term15);
    uint32_t term23 = term_if_u32(term21, term_sub_u32(term22, 1), term_add_u32(term22, 1));
    float term24 = term_if_f32(term18, term_from_bits_f32(term23), term15);
    uint32_t term25 = term_bits_f32(term24);
    bool term26 = term_eq_u32(term_and_u32(term25, 0x7f800000u), 0);
    uint32_t term27 = term_and_u32((uint32_t)term_signed_bool(term26), term3);
    uint32_t term28 = term_and_u32(term25, term_not_u32(term27));
    float term29 = term_from_bits_f32(term28);
    float term30 = term_if_f32(term_flt_f32(term29, -1.0f), -1.0f, term29);
    float term31 = term_if_f32(term_flt_f32(term30, 1.0f), term30, 1.0f);
    bool term32 = term_flt_f32(0.0f, term_fabs_f32(term31));
    uint32_t term33 = term_and_u32(term_bits_f32(term31), 0x7f800000u);
    bool term34 = term_not_bool(term_eq_u32(term33, 0x7f800000u));
    bool term35 = term_and_bool(term9, term_and_bool(term32, term34));
    float term36 = term_approximate_f32(term_sin_f32(term6));
    uint32_t term37 = term_bits_f32(term36);
    bool term38 = term_eq_u32(term_and_u32(term37, 0x7f800000u), 0);
    uint32_t term39 = term_and_u32((uint32_t)term_signed_bool(term38), term3);
    uint32_t term40 = term_and_u32(term37, term_not_u32(term39));
    float term41 = term_from_bits_f32(term40);
    bool term42 = term_flt_f32(0.0f, term_fabs_f32(term41));
    bool term43 = term_eq_u32(term_and_u32(term40, 0x7f800000u), 0x7f800000u);
    bool term44 = term_and_bool(term42, term_not_bool(term43));
    bool term45 = term_or_bool(term_not_bool(term35), term_not_bool(term44));
    return term_if_f32(term45, term41, term31);
}

TERM_INLINE float gen_lane_math_cos_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_cos_f32(term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(term_approximate_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    return term_from_bits_f32(term10);
}

TERM_INLINE float gen_lane_math_cos_f_worst(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    double term10 = term_cos_f64((double)term6);
    uint32_t term11 = term_popcount_u32(term_bits_f32((float)term10));
    bool term12 = term_eq_u32(term_and_u32(term11, 1), 0);
    double term13 = term_fadd_f64(term10, 0x1.a36e2eb1c432dp-11);
    double term14 = term_fadd_f64(term10, -0x1.a36e2eb1c432dp-11);
    float term15 = (float)term_if_f64(term12, term13, term14);
    double term16 = (double)term15;
    double term17 = term_fadd_f64(term16, term_fneg_f64(term10));
    bool term18 = term_flt_f64(0x1.a36e2eb1c432dp-11, term_fabs_f64(term17));
    bool term19 = term_eq_bool(term_flt_f32(term15, 0.0f), term_flt_f64(term10, 0.0));
    bool term20 = term_flt_f64(term_fabs_f64(term10), term_fabs_f64(term16));
    bool term21 = term_or_bool(term_not_bool(term19), term20);
    uint32_t term22 = term_bits_f32(term15);
    uint32_t term23 = term_if_u32(term21, term_sub_u32(term22, 1), term_add_u32(term22, 1));
    float term24 = term_if_f32(term18, term_from_bits_f32(term23), term15);
    uint32_t term25 = term_bits_f32(term24);
    bool term26 = term_eq_u32(term_and_u32(term25, 0x7f800000u), 0);
    uint32_t term27 = term_and_u32((uint32_t)term_signed_bool(term26), term3);
    uint32_t term28 = term_and_u32(term25, term_not_u32(term27));
    float term29 = term_from_bits_f32(term28);
    float term30 = term_if_f32(term_flt_f32(term29, -1.0f), -1.0f, term29);
    float term31 = term_if_f32(term_flt_f32(term30, 1.0f), term30, 1.0f);
    bool term32 = term_flt_f32(0.0f, term_fabs_f32(term31));
    uint32_t term33 = term_and_u32(term_bits_f32(term31), 0x7f800000u);
    bool term34 = term_not_bool(term_eq_u32(term33, 0x7f800000u));
    bool term35 = term_and_bool(term9, term_and_bool(term32, term34));
    float term36 = term_approximate_f32(term_cos_f32(term6));
    uint32_t term37 = term_bits_f32(term36);
    bool term38 = term_eq_u32(term_and_u32(term37, 0x7f800000u), 0);
    uint32_t term39 = term_and_u32((uint32_t)term_signed_bool(term38), term3);
    uint32_t term40 = term_and_u32(term37, term_not_u32(term39));
    float term41 = term_from_bits_f32(term40);
    bool term42 = term_flt_f32(0.0f, term_fabs_f32(term41));
    bool term43 = term_eq_u32(term_and_u32(term40, 0x7f800000u), 0x7f800000u);
    bool term44 = term_and_bool(term42, term_not_bool(term43));
    bool term45 = term_or_bool(term_not_bool(term35), term_not_bool(term44));
    return term_if_f32(term45, term41, term31);
}

TERM_INLINE float gen_lane_math_fdiv_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    uint32_t term6 = term_bits_f32(b);
    bool term7 = term_eq_u32(term_and_u32(term6, 0x7f800000u), 0);
    uint32_t term8 = term_and_u32((uint32_t)term_signed_bool(term7), term3);
    uint32_t term9 = term_and_u32(term6, term_not_u32(term8));
    float term10 = term_fdiv_f32(term_from_bits_f32(term5), term_from_bits_f32(term9));
    uint32_t term11 = term_bits_f32(term_approximate_f32(term10));
    bool term12 = term_eq_u32(term_and_u32(term11, 0x7f800000u), 0);
    uint32_t term13 = term_and_u32((uint32_t)term_signed_bool(term12), term3);
    uint32_t term14 = term_and_u32(term11, term_not_u32(term13));
    return term_from_bits_f32(term14);
}

TERM_INLINE float gen_lane_math_fdiv_f_worst(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    bool term7 = term_flt_f32(0.0f, term_fabs_f32(term6));
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term7, term_not_bool(term8));
    uint32_t term10 = term_bits_f32(b);
    bool term11 = term_eq_u32(term_and_u32(term10, 0x7f800000u), 0);
    uint32_t term12 = term_and_u32((uint32_t)term_signed_bool(term11), term3);
    uint32_t term13 = term_and_u32(term10, term_not_u32(term12));
    float term14 = term_from_bits_f32(term13);
    bool term15 = term_flt_f32(0.0f, term_fabs_f32(term14));
    bool term16 = term_eq_u32(term_and_u32(term13, 0x7f800000u), 0x7f800000u);
    bool term17 = term_and_bool(term15, term_not_bool(term16));
    double term18 = term_fdiv_f64((double)term6, (double)term14);
    uint64_t term19 = term_sub_u64(term_bits_f64(term18), 1);
    uint64_t term20 = term_and_u64(term19, 0x7ff0000000000000u);
    double term21 = term_fmul_f64(term_from_bits_f64(term20), 0x1.4p+1);
    double term22 = term_fdiv_f64(term21, 0x1p+23);
    uint32_t term23 = term_popcount_u32(term_bits_f32((float)term18));
    bool term24 = term_eq_u32(term_and_u32(term23, 1), 0);
    double term25 = term_fadd_f64(term18, term_fneg_f64(term22));
    double term26 = term_if_f64(term24, term_fadd_f64(term18, term22), term25);
    float term27 = (float)term26;
    double term28 = (double)term27;
    double term29 = term_fadd_f64(term28, term_fneg_f64(term18));
    bool term30 = term_flt_f64(term22, term_fabs_f64(term29));
    bool term31 = term_eq_bool(term_flt_f32(term27, 0.0f), term_flt_f64(term18, 0.0));
    bool term32 = term_flt_f64(term_fabs_f64(term18), term_fabs_f64(term28));
    bool term33 = term_or_bool(term_not_bool(term31), term32);
    uint32_t term34 = term_bits_f32(term27);
    uint32_t term35 = term_if_u32(term33, term_sub_u32(term34, 1), term_add_u32(term34, 1));
    float term36 = term_if_f32(term30, term_from_bits_f32(term35), term27);
    uint32_t term37 = term_bits_f32(term36);
    bool term38 = term_eq_u32(term_and_u32(term37, 0x7f800000u), 0);
    uint32_t term39 = term_and_u32((uint32_t)term_signed_bool(term38), term3);
    uint32_t term40 = term_and_u32(term37, term_not_u32(term39));
    float term41 = term_from_bits_f32(term40);
    bool term42 = term_flt_f32(0.0f, term_fabs_f32(term41));
    bool term43 = term_eq_u32(term_and_u32(term40, 0x7f800000u), 0x7f800000u);
    bool term44 = term_and_bool(term42, term_not_bool(term43));
    bool term45 = term_and_bool(term_and_bool(term9, term17), term44);
    float term46 = term_approximate_f32(term_fdiv_f32(term6, term14));
    uint32_t term47 = term_bits_f32(term46);
    bool term48 = term_eq_u32(term_and_u32(term47, 0x7f800000u), 0);
    uint32_t term49 = term_and_u32((uint32_t)term_signed_bool(term48), term3);
    uint32_t term50 = term_and_u32(term47, term_not_u32(term49));
    float term51 = term_from_bits_f32(term50);
    bool term52 = term_flt_f32(0.0f, term_fabs_f32(term51));
    bool term53 = term_eq_u32(term_and_u32(term50, 0x7f800000u), 0x7f800000u);
    bool term54 = term_and_bool(term52, term_not_bool(term53));
    bool term55 = term_or_bool(term_not_bool(term45), term_not_bool(term54));
    return term_if_f32(term55, term51, term41);
}

TERM_INLINE float gen_lane_math_pow_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_fabs_f32(term_from_bits_f32(term5));
    uint32_t term7 = term_bits_f32(b);
    bool term8 = term_eq_u32(term_and_u32(term7, 0x7f800000u), 0);
    uint32_t term9 = term_and_u32((uint32_t)term_signed_bool(term8), term3);
    uint32_t term10 = term_and_u32(term7, term_not_u32(term9));
    float term11 = term_pow_f32(term6, term_from_bits_f32(term10));
    uint32_t term12 = term_bits_f32(term_approximate_f32(term11));
    bool term13 = term_eq_u32(term_and_u32(term12, 0x7f800000u), 0);
    uint32_t term14 = term_and_u32((uint32_t)term_signed_bool(term13), term3);
    uint32_t term15 = term_and_u32(term12, term_not_u32(term14));
    return term_from_bits_f32(term15);
}

TERM_INLINE float gen_lane_math_pow_f_worst(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_fabs_f32(term6);
    bool term8 = term_eq_u32(term_and_u32(term5, 0x7f800000u), 0x7f800000u);
    bool term9 = term_and_bool(term_flt_f32(0.0f, term7), term_not_bool(term8));
    uint32_t term10 = term_bits_f32(b);
    bool term11 = term_eq_u32(term_and_u32(term10, 0x7f800000u), 0);
    uint32_t term12 = term_and_u32((uint32_t)term_signed_bool(term11), term3);
    uint32_t term13 = term_and_u32(term10, term_not_u32(term12));
    float term14 = term_from_bits_f32(term13);
    bool term15 = term_flt_f32(0.0f, term_fabs_f32(term14));
    bool term16 = term_eq_u32(term_and_u32(term13, 0x7f800000u), 0x7f800000u);
    bool term17 = term_and_bool(term15, term_not_bool(term16));
    double term18 = term_pow_f64(term_fabs_f64((double)term6), (double)term14);
    uint64_t term19 = term_sub_u64(term_bits_f64(term18), 1);
    uint64_t term20 = term_and_u64(term19, 0x7ff0000000000000u);
    double term21 = term_fmul_f64(term_from_bits_f64(term20), 3.0);
    double term22 = term_fmul_f64(term18, term_fabs_f64(term_log2_f64(term18)));
    double term23 = term_fmul_f64(term22, 0x1.6666666666666p-1);
    double term24 = term_fadd_f64(term_fdiv_f64(term21, 0x1p+23), term_fdiv_f64(term23, 0x1p+21));
    uint32_t term25 = term_popcount_u32(term_bits_f32((float)term18));
    bool term26 = term_eq_u32(term_and_u32(term25, 1), 0);
    double term27 = term_fadd_f64(term18, term_fneg_f64(term24));
    double term28 = term_if_f64(term26, term_fadd_f64(term18, term24), term27);
    float term29 = (float)term28;
    double term30 = (double)term29;
    double term31 = term_fadd_f64(term30, term_fneg_f64(term18));
    bool term32 = term_flt_f64(term24, term_fabs_f64(term31));
    bool term33 = term_eq_bool(term_flt_f32(term29, 0.0f), term_flt_f64(term18, 0.0));
    bool term34 = term_flt_f64(term_fabs_f64(term18), term_fabs_f64(term30));
    bool term35 = term_or_bool(term_not_bool(term33), term34);
    uint32_t term36 = term_bits_f32(term29);
    uint32_t term37 = term_if_u32(term35, term_sub_u32(term36, 1), term_add_u32(term36, 1));
    float term38 = term_if_f32(term32, term_from_bits_f32(term37), term29);
    uint32_t term39 = term_bits_f32(term38);
    bool term40 = term_eq_u32(term_and_u32(term39, 0x7f800000u), 0);
    uint32_t term41 = term_and_u32((uint32_t)term_signed_bool(term40), term3);
    uint32_t term42 = term_and_u32(term39, term_not_u32(term41));
    float term43 = term_from_bits_f32(term42);
    bool term44 = term_flt_f32(0.0f, term_fabs_f32(term43));
    bool term45 = term_eq_u32(term_and_u32(term42, 0x7f800000u), 0x7f800000u);
    bool term46 = term_and_bool(term44, term_not_bool(term45));
    bool term47 = term_and_bool(term_and_bool(term9, term17), term46);
    float term48 = term_approximate_f32(term_pow_f32(term7, term14));
    uint32_t term49 = term_bits_f32(term48);
    bool term50 = term_eq_u32(term_and_u32(term49, 0x7f800000u), 0);
    uint32_t term51 = term_and_u32((uint32_t)term_signed_bool(term50), term3);
    uint32_t term52 = term_and_u32(term49, term_not_u32(term51));
    float term53 = term_from_bits_f32(term52);
    bool term54 = term_flt_f32(0.0f, term_fabs_f32(term53));
    bool term55 = term_eq_u32(term_and_u32(term52, 0x7f800000u), 0x7f800000u);
    bool term56 = term_and_bool(term54, term_not_bool(term55));
    bool term57 = term_or_bool(term_not_bool(term47), term_not_bool(term56));
    return term_if_f32(term57, term53, term43);
}

TERM_INLINE uint32_t gen_lane_math_intdivmod_ud(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_udiv_u32(a, b);
}

TERM_INLINE uint32_t gen_lane_math_intdivmod_ud_next(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_urem_u32(a, b);
}

TERM_INLINE uint32_t gen_lane_math_intdivmod_d(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_sdiv_u32(a, b);
}

TERM_INLINE uint32_t gen_lane_math_intdivmod_d_next(GEN_MAYBE GenLaneModes modes, uint32_t a, uint32_t b) {
    return term_srem_u32(a, b);
}

TERM_INLINE float gen_lane_math_invm_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_fabs_f32(term6);
    bool term8 = term_and_bool(term_flt_f32(0x1.12e0bep-30f, term7), term_flt_f32(term7, 0x1.dcd65p+29f));
    uint32_t term9 = term_bits_f32(b);
    bool term10 = term_eq_u32(term_and_u32(term9, 0x7f800000u), 0);
    uint32_t term11 = term_and_u32((uint32_t)term_signed_bool(term10), term3);
    uint32_t term12 = term_and_u32(term9, term_not_u32(term11));
    float term13 = term_from_bits_f32(term12);
    float term14 = term_fabs_f32(term13);
    bool term15 = term_flt_f32(0x1.12e0bep-30f, term14);
    bool term16 = term_and_bool(term15, term_flt_f32(term14, 0x1.dcd65p+29f));
    float term17 = term_if_f32(term_and_bool(term8, term16), 1.0f, term6);
    uint32_t term18 = term_bits_f32(term_fdiv_f32(term17, term13));
    bool term19 = term_eq_u32(term_and_u32(term18, 0x7f800000u), 0);
    uint32_t term20 = term_and_u32((uint32_t)term_signed_bool(term19), term3);
    uint32_t term21 = term_and_u32(term18, term_not_u32(term20));
    return term_from_bits_f32(term21);
}

TERM_INLINE double gen_lane_math_invm_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_fabs_f64(term6);
    bool term8 = term_flt_f64(0x1.12e0be826d695p-30, term7);
    bool term9 = term_and_bool(term8, term_flt_f64(term7, 0x1.dcd65p+29));
    uint64_t term10 = term_bits_f64(b);
    uint64_t term11 = term_and_u64(term10, 0x7ff0000000000000u);
    uint64_t term12 = (uint64_t)term_signed_bool(term_eq_u64(term11, 0));
    uint64_t term13 = term_not_u64(term_and_u64(term12, term4));
    double term14 = term_from_bits_f64(term_and_u64(term10, term13));
    double term15 = term_fabs_f64(term14);
    bool term16 = term_flt_f64(0x1.12e0be826d695p-30, term15);
    bool term17 = term_and_bool(term16, term_flt_f64(term15, 0x1.dcd65p+29));
    double term18 = term_if_f64(term_and_bool(term9, term17), 1.0, term6);
    uint64_t term19 = term_bits_f64(term_fdiv_f64(term18, term14));
    uint64_t term20 = term_and_u64(term19, 0x7ff0000000000000u);
    uint64_t term21 = (uint64_t)term_signed_bool(term_eq_u64(term20, 0));
    uint64_t term22 = term_not_u64(term_and_u64(term21, term4));
    return term_from_bits_f64(term_and_u64(term19, term22));
}

TERM_INLINE float gen_lane_math_rsqtm_f(GEN_MAYBE GenLaneModes modes, float a) {
    uint32_t term1 = term_bits_f32(a);
    bool term2 = term_eq_u32(term_and_u32(term1, 0x7f800000u), 0);
    uint32_t term3 = term_and_u32(modes.flush_f32, 0x7fffffffu);
    uint32_t term4 = term_and_u32((uint32_t)term_signed_bool(term2), term3);
    uint32_t term5 = term_and_u32(term1, term_not_u32(term4));
    float term6 = term_from_bits_f32(term5);
    float term7 = term_fabs_f32(term6);
    bool term8 = term_and_bool(term_flt_f32(0x1.12e0bep-30f, term7), term_flt_f32(term7, 0x1.dcd65p+29f));
    bool term9 = term_and_bool(term8, term_flt_f32(0.0f, term6));
    double term10 = term_fdiv_f64(1.0, term_sqrt_f64((double)term6));
    return term_if_f32(term9, (float)term10, term_sqrt_f32(term6));
}

TERM_INLINE double gen_lane_math_rsqtm_df(GEN_MAYBE GenLaneModes modes, double a) {
    uint64_t term1 = term_bits_f64(a);
    uint64_t term2 = term_and_u64(term1, 0x7ff0000000000000u);
    uint64_t term3 = (uint64_t)term_signed_bool(term_eq_u64(term2, 0));
    uint64_t term4 = term_and_u64(modes.flush_f64, 0x7fffffffffffffffu);
    uint64_t term5 = term_not_u64(term_and_u64(term3, term4));
    double term6 = term_from_bits_f64(term_and_u64(term1, term5));
    double term7 = term_fabs_f64(term6);
    bool term8 = term_flt_f64(0x1.12e0be826d695p-30, term7);
    bool term9 = term_and_bool(term8, term_flt_f64(term7, 0x1.dcd65p+29));
    bool term10 = term_and_bool(term9, term_flt_f64(0.0, term6));
    double term11 = term_sqrt_f64(term6);
    return term_if_f64(term10, term_fdiv_f64(1.0, term11), term11);
}

TERM_INLINE bool gen_lane_early_out_invm_f(GEN_MAYBE GenLaneModes modes, float a, float b) {
    float term1 = term_fabs_f32(a);
    bool term2 = term_and_bool(term_flt_f32(0x1.12e0bep-30f, term1), term_flt_f32(term1, 0x1.dcd65p+29f));
    float term3 = term_fabs_f32(b);
    bool term4 = term_and_bool(term_flt_f32(0x1.12e0bep-30f, term3), term_flt_f32(term3, 0x1.dcd65p+29f));
    return term_not_bool(term_and_bool(term2, term4));
}

TERM_INLINE bool gen_lane_early_out_invm_df(GEN_MAYBE GenLaneModes modes, double a, double b) {
    double term1 = term_fabs_f64(a);
    bool term2 = term_flt_f64(0x1.12e0be826d695p-30, term1);
    bool term3 = term_and_bool(term2, term_flt_f64(term1, 0x1.dcd65p+29));
    double term4 = term_fabs_f64(b);
    bool term5 = term_flt_f64(0x1.12e0be826d695p-30, term4);
    bool term6 = term_and_bool(term5, term_flt_f64(term4, 0x1.dcd65p+29));
    return term_not_bool(term_and_bool(term3, term6));
}

TERM_INLINE bool gen_lane_early_out_rsqtm_f(GEN_MAYBE GenLaneModes modes, float a) {
    float term1 = term_fabs_f32(a);
    bool term2 = term_and_bool(term_flt_f32(0x1.12e0bep-30f, term1), term_flt_f32(term1, 0x1.dcd65p+29f));
    bool term3 = term_and_bool(term2, term_flt_f32(0.0f, a));
    return term_not_bool(term3);
}

TERM_INLINE bool gen_lane_early_out_rsqtm_df(GEN_MAYBE GenLaneModes modes, double a) {
    double term1 = term_fabs_f64(a);
    bool term2 = term_flt_f64(0x1.12e0be826d695p-30, term1);
    bool term3 = term_and_bool(term2, term_flt_f64(term1, 0x1.dcd65p+29));
    bool term4 = term_and_bool(term3, term_flt_f64(0.0, a));
    return term_not_bool(term4);
}

TERM_INLINE float gen_lane_madm_f(GEN_MAYBE GenLaneModes modes, float a, float b, float c) {
    return term_fma_f32(b, c, a);
}

TERM_INLINE double gen_lane_madm_df(GEN_MAYBE GenLaneModes modes, double a, double b, double c) {
    return term_fma_f64(b, c, a);
}

/* X(name, lanes worth computing at once, number of inputs, result, inputs), in the
 * order of GenLaneFunction. */
#define GEN_EACH_LANE_FUNCTION(X) \
    X(written_ub_ub, 8, 1, u8, u8, none, none) \
    X(written_ub_uw, 8, 1, u16, u8, none, none) \
    X(written_ub_ud, 8, 1, u32, u8, none, none) \
    X(written_ub_uq, 4, 1, u64, u8, none, none) \
    X(written_ub_hf, 1, 1, f16, u8, none, none) \
    X(written_ub_f, 8, 1, f32, u8, none, none) \
    X(written_ub_df, 4, 1, f64, u8, none, none) \
    X(written_b_uw, 8, 1, u16, u8, none, none) \
    X(written_b_ud, 8, 1, u32, u8, none, none) \
    X(written_b_uq, 4, 1, u64, u8, none, none) \
    X(written_b_hf, 1, 1, f16, u8, none, none) \
    X(written_b_f, 8, 1, f32, u8, none, none) \
    X(written_b_df, 4, 1, f64, u8, none, none) \
    X(written_uw_ub, 8, 1, u8, u16, none, none) \
    X(written_uw_uw, 8, 1, u16, u16, none, none) \
    X(written_uw_ud, 8, 1, u32, u16, none, none) \
    X(written_uw_uq, 4, 1, u64, u16, none, none) \
    X(written_uw_hf, 1, 1, f16, u16, none, none) \
    X(written_uw_f, 8, 1, f32, u16, none, none) \
    X(written_uw_df, 4, 1, f64, u16, none, none) \
    X(written_w_ud, 8, 1, u32, u16, none, none) \
    X(written_w_uq, 4, 1, u64, u16, none, none) \
    X(written_w_hf, 1, 1, f16, u16, none, none) \
    X(written_w_f, 8, 1, f32, u16, none, none) \
    X(written_w_df, 4, 1, f64, u16, none, none) \
    X(written_ud_ub, 8, 1, u8, u32, none, none) \
    X(written_ud_uw, 8, 1, u16, u32, none, none) \
    X(written_ud_ud, 8, 1, u32, u32, none, none) \
    X(written_ud_uq, 4, 1, u64, u32, none, none) \
    X(written_ud_hf, 1, 1, f16, u32, none, none) \
    X(written_ud_f, 8, 1, f32, u32, none, none) \
    X(written_ud_df, 4, 1, f64, u32, none, none) \
    X(written_d_uq, 4, 1, u64, u32, none, none) \
    X(written_d_hf, 1, 1, f16, u32, none, none) \
    X(written_d_f, 8, 1, f32, u32, none, none) \
    X(written_d_df, 4, 1, f64, u32, none, none) \
    X(written_uq_ub, 4, 1, u8, u64, none, none) \
    X(written_uq_uw, 4, 1, u16, u64, none, none) \
    X(written_uq_ud, 4, 1, u32, u64, none, none) \
    X(written_uq_uq, 4, 1, u64, u64, none, none) \
    X(written_uq_hf, 1, 1, f16, u64, none, none) \
    X(written_uq_f, 4, 1, f32, u64, none, none) \
    X(written_uq_df, 4, 1, f64, u64, none, none) \
    X(written_q_hf, 1, 1, f16, u64, none, none) \
    X(written_q_f, 4, 1, f32, u64, none, none) \
    X(written_q_df, 4, 1, f64, u64, none, none) \
    X(written_hf_ub, 1, 1, u8, f16, none, none) \
    X(written_hf_b, 1, 1, u8, f16, none, none) \
    X(written_hf_uw, 1, 1, u16, f16, none, none) \
    X(written_hf_w, 1, 1, u16, f16, none, none) \
    X(written_hf_ud, 1, 1, u32, f16, none, none) \
    X(written_hf_d, 1, 1, u32, f16, none, none) \
    X(written_hf_uq, 1, 1, u64, f16, none, none) \
    X(written_hf_q, 1, 1, u64, f16, none, none) \
    X(written_hf_hf, 1, 1, f16, f16, none, none) \
    X(written_hf_f, 1, 1, f32, f16, none, none) \
    X(written_hf_df, 1, 1, f64, f16, none, none) \
    X(written_f_ub, 8, 1, u8, f32, none, none) \
    X(written_f_b, 8, 1, u8, f32, none, none) \
    X(written_f_uw, 8, 1, u16, f32, none, none) \
    X(written_f_w, 8, 1, u16, f32, none, none) \
    X(written_f_ud, 8, 1, u32, f32, none, none) \
    X(written_f_d, 8, 1, u32, f32, none, none) \
    X(written_f_uq, 4, 1, u64, f32, none, none) \
    X(written_f_q, 4, 1, u64, f32, none, none) \
    X(written_f_hf, 1, 1, f16, f32, none, none) \
    X(written_f_f, 8, 1, f32, f32, none, none) \
    X(written_f_df, 4, 1, f64, f32, none, none) \
    X(written_df_ub, 4, 1, u8, f64, none, none) \
    X(written_df_b, 4, 1, u8, f64, none, none) \
    X(written_df_uw, 4, 1, u16, f64, none, none) \
    X(written_df_w, 4, 1, u16, f64, none, none) \
    X(written_df_ud, 4, 1, u32, f64, none, none) \
    X(written_df_d, 4, 1, u32, f64, none, none) \
    X(written_df_uq, 4, 1, u64, f64, none, none) \
    X(written_df_q, 4, 1, u64, f64, none, none) \
    X(written_df_hf, 1, 1, f16, f64, none, none) \
    X(written_df_f, 4, 1, f32, f64, none, none) \
    X(written_df_df, 4, 1, f64, f64, none, none) \
    X(saturated_ub_ub, 8, 1, u8, u8, none, none) \
    X(saturated_ub_b, 8, 1, u8, u8, none, none) \
    X(saturated_ub_uw, 8, 1, u16, u8, none, none) \
    X(saturated_ub_ud, 8, 1, u32, u8, none, none) \
    X(saturated_ub_uq, 4, 1, u64, u8, none, none) \
    X(saturated_ub_hf, 1, 1, f16, u8, none, none) \
    X(saturated_ub_f, 8, 1, f32, u8, none, none) \
    X(saturated_ub_df, 4, 1, f64, u8, none, none) \
    X(saturated_b_ub, 8, 1, u8, u8, none, none) \
    X(saturated_b_b, 8, 1, u8, u8, none, none) \
    X(saturated_b_uw, 8, 1, u16, u8, none, none) \
    X(saturated_b_w, 8, 1, u16, u8, none, none) \
    X(saturated_b_ud, 8, 1, u32, u8, none, none) \
    X(saturated_b_d, 8, 1, u32, u8, none, none) \
    X(saturated_b_uq, 4, 1, u64, u8, none, none) \
    X(saturated_b_q, 4, 1, u64, u8, none, none) \
    X(saturated_b_hf, 1, 1, f16, u8, none, none) \
    X(saturated_b_f, 8, 1, f32, u8, none, none) \
    X(saturated_b_df, 4, 1, f64, u8, none, none) \
    X(saturated_uw_ub, 8, 1, u8, u16, none, none) \
    X(saturated_uw_b, 8, 1, u8, u16, none, none) \
    X(saturated_uw_uw, 8, 1, u16, u16, none, none) \
    X(saturated_uw_w, 8, 1, u16, u16, none, none) \
    X(saturated_uw_ud, 8, 1, u32, u16, none, none) \
    X(saturated_uw_uq, 4, 1, u64, u16, none, none) \
    X(saturated_uw_hf, 1, 1, f16, u16, none, none) \
    X(saturated_uw_f, 8, 1, f32, u16, none, none) \
    X(saturated_uw_df, 4, 1, f64, u16, none, none) \
    X(saturated_w_ub, 8, 1, u8, u16, none, none) \
    X(saturated_w_b, 8, 1, u8, u16, none, none) \
    X(saturated_w_uw, 8, 1, u16, u16, none, none) \
    X(saturated_w_w, 8, 1, u16, u16, none, none) \
    X(saturated_w_ud, 8, 1, u32, u16, none, none) \
    X(saturated_w_d, 8, 1, u32, u16, none, none) \
    X(saturated_w_uq, 4, 1, u64, u16, none, none) \
    X(saturated_w_q, 4, 1, u64, u16, none, none) \
    X(saturated_w_hf, 1, 1, f16, u16, none, none) \
    X(saturated_w_f, 8, 1, f32, u16, none, none) \
    X(saturated_w_df, 4, 1, f64, u16, none, none) \
    X(saturated_ud_ub, 8, 1, u8, u32, none, none) \
    X(saturated_ud_b, 8, 1, u8, u32, none, none) \
    X(saturated_ud_uw, 8, 1, u16, u32, none, none) \
    X(saturated_ud_w, 8, 1, u16, u32, none, none) \
    X(saturated_ud_ud, 8, 1, u32, u32, none, none) \
    X(saturated_ud_d, 8, 1, u32, u32, none, none) \
    X(saturated_ud_uq, 4, 1, u64, u32, none, none) \
    X(saturated_ud_hf, 1, 1, f16, u32, none, none) \
    X(saturated_ud_f, 8, 1, f32, u32, none, none) \
    X(saturated_ud_df, 4, 1, f64, u32, none, none) \
    X(saturated_d_ub, 8, 1, u8, u32, none, none) \
    X(saturated_d_b, 8, 1, u8, u32, none, none) \
    X(saturated_d_uw, 8, 1, u16, u32, none, none) \
    X(saturated_d_w, 8, 1, u16, u32, none, none) \
    X(saturated_d_ud, 8, 1, u32, u32, none, none) \
    X(saturated_d_d, 8, 1, u32, u32, none, none) \
    X(saturated_d_uq, 4, 1, u64, u32, none, none) \
    X(saturated_d_q, 4, 1, u64, u32, none, none) \
    X(saturated_d_hf, 1, 1, f16, u32, none, none) \
    X(saturated_d_f, 8, 1, f32, u32, none, none) \
    X(saturated_d_df, 4, 1, f64, u32, none, none) \
    X(saturated_uq_ub, 4, 1, u8, u64, none, none) \
    X(saturated_uq_b, 4, 1, u8, u64, none, none) \
    X(saturated_uq_uw, 4, 1, u16, u64, none, none) \
    X(saturated_uq_w, 4, 1, u16, u64, none, none) \
    X(saturated_uq_ud, 4, 1, u32, u64, none, none) \
    X(saturated_uq_d, 4, 1, u32, u64, none, none) \
    X(saturated_uq_uq, 4, 1, u64, u64, none, none) \
    X(saturated_uq_q, 4, 1, u64, u64, none, none) \
    X(saturated_uq_hf, 1, 1, f16, u64, none, none) \
    X(saturated_uq_f, 4, 1, f32, u64, none, none) \
    X(saturated_uq_df, 4, 1, f64, u64, none, none) \
    X(saturated_q_ub, 4, 1, u8, u64, none, none) \
    X(saturated_q_b, 4, 1, u8, u64, none, none) \
    X(saturated_q_uw, 4, 1, u16, u64, none, none) \
    X(saturated_q_w, 4, 1, u16, u64, none, none) \
    X(saturated_q_ud, 4, 1, u32, u64, none, none) \
    X(saturated_q_d, 4, 1, u32, u64, none, none) \
    X(saturated_q_uq, 4, 1, u64, u64, none, none) \
    X(saturated_q_q, 4, 1, u64, u64, none, none) \
    X(saturated_q_hf, 1, 1, f16, u64, none, none) \
    X(saturated_q_f, 4, 1, f32, u64, none, none) \
    X(saturated_q_df, 4, 1, f64, u64, none, none) \
    X(saturated_hf_hf, 1, 1, f16, f16, none, none) \
    X(saturated_hf_f, 1, 1, f32, f16, none, none) \
    X(saturated_hf_df, 1, 1, f64, f16, none, none) \
    X(saturated_f_hf, 1, 1, f16, f32, none, none) \
    X(saturated_f_f, 8, 1, f32, f32, none, none) \
    X(saturated_f_df, 4, 1, f64, f32, none, none) \
    X(saturated_df_hf, 1, 1, f16, f64, none, none) \
    X(saturated_df_f, 4, 1, f32, f64, none, none) \
    X(saturated_df_df, 4, 1, f64, f64, none, none) \
    X(minus_ud_ud, 8, 1, u32, u32, none, none) \
    X(minus_uq_uq, 4, 1, u64, u64, none, none) \
    X(complement_ud_ud, 8, 1, u32, u32, none, none) \
    X(complement_uq_uq, 4, 1, u64, u64, none, none) \
    X(size_d_d, 8, 1, u32, u32, none, none) \
    X(size_q_q, 4, 1, u64, u64, none, none) \
    X(minus_size_d_d, 8, 1, u32, u32, none, none) \
    X(minus_size_q_q, 4, 1, u64, u64, none, none) \
    X(minus_hf_hf, 1, 1, f16, f16, none, none) \
    X(minus_f_f, 8, 1, f32, f32, none, none) \
    X(minus_df_df, 4, 1, f64, f64, none, none) \
    X(size_hf_hf, 1, 1, f16, f16, none, none) \
    X(size_f_f, 8, 1, f32, f32, none, none) \
    X(size_df_df, 4, 1, f64, f64, none, none) \
    X(minus_size_hf_hf, 1, 1, f16, f16, none, none) \
    X(minus_size_f_f, 8, 1, f32, f32, none, none) \
    X(minus_size_df_df, 4, 1, f64, f64, none, none) \
    X(cmp_eq_ud, 8, 2, flag, u32, u32, none) \
    X(cmp_eq_uq, 4, 2, flag, u64, u64, none) \
    X(cmp_eq_hf, 1, 2, flag, f16, f16, none) \
    X(cmp_eq_f, 8, 2, flag, f32, f32, none) \
    X(cmp_eq_df, 4, 2, flag, f64, f64, none) \
    X(cmp_ne_ud, 8, 2, flag, u32, u32, none) \
    X(cmp_ne_uq, 4, 2, flag, u64, u64, none) \
    X(cmp_ne_hf, 1, 2, flag, f16, f16, none) \
    X(cmp_ne_f, 8, 2, flag, f32, f32, none) \
    X(cmp_ne_df, 4, 2, flag, f64, f64, none) \
    X(cmp_gt_ud, 8, 2, flag, u32, u32, none) \
    X(cmp_gt_d, 8, 2, flag, u32, u32, none) \
    X(cmp_gt_uq, 4, 2, flag, u64, u64, none) \
    X(cmp_gt_q, 4, 2, flag, u64, u64, none) \
    X(cmp_gt_hf, 1, 2, flag, f16, f16, none) \
    X(cmp_gt_f, 8, 2, flag, f32, f32, none) \
    X(cmp_gt_df, 4, 2, flag, f64, f64, none) \
    X(cmp_ge_ud, 8, 2, flag, u32, u32, none) \
    X(cmp_ge_d, 8, 2, flag, u32, u32, none) \
    X(cmp_ge_uq, 4, 2, flag, u64, u64, none) \
    X(cmp_ge_q, 4, 2, flag, u64, u64, none) \
    X(cmp_ge_hf, 1, 2, flag, f16, f16, none) \
    X(cmp_ge_f, 8, 2, flag, f32, f32, none) \
    X(cmp_ge_df, 4, 2, flag, f64, f64, none) \
    X(cmp_lt_ud, 8, 2, flag, u32, u32, none) \
    X(cmp_lt_d, 8, 2, flag, u32, u32, none) \
    X(cmp_lt_uq, 4, 2, flag, u64, u64, none) \
    X(cmp_lt_q, 4, 2, flag, u64, u64, none) \
    X(cmp_lt_hf, 1, 2, flag, f16, f16, none) \
    X(cmp_lt_f, 8, 2, flag, f32, f32, none) \
    X(cmp_lt_df, 4, 2, flag, f64, f64, none) \
    X(cmp_le_ud, 8, 2, flag, u32, u32, none) \
    X(cmp_le_d, 8, 2, flag, u32, u32, none) \
    X(cmp_le_uq, 4, 2, flag, u64, u64, none) \
    X(cmp_le_q, 4, 2, flag, u64, u64, none) \
    X(cmp_le_hf, 1, 2, flag, f16, f16, none) \
    X(cmp_le_f, 8, 2, flag, f32, f32, none) \
    X(cmp_le_df, 4, 2, flag, f64, f64, none) \
    X(sel_eq_ud, 8, 2, u32, u32, u32, none) \
    X(sel_eq_uq, 4, 2, u64, u64, u64, none) \
    X(sel_eq_hf, 1, 2, f16, f16, f16, none) \
    X(sel_eq_f, 8, 2, f32, f32, f32, none) \
    X(sel_eq_df, 4, 2, f64, f64, f64, none) \
    X(sel_ne_ud, 8, 2, u32, u32, u32, none) \
    X(sel_ne_uq, 4, 2, u64, u64, u64, none) \
    X(sel_ne_hf, 1, 2, f16, f16, f16, none) \
    X(sel_ne_f, 8, 2, f32, f32, f32, none) \
    X(sel_ne_df, 4, 2, f64, f64, f64, none) \
    X(sel_gt_ud, 8, 2, u32, u32, u32, none) \
    X(sel_gt_d, 8, 2, u32, u32, u32, none) \
    X(sel_gt_uq, 4, 2, u64, u64, u64, none) \
    X(sel_gt_q, 4, 2, u64, u64, u64, none) \
    X(sel_gt_hf, 1, 2, f16, f16, f16, none) \
    X(sel_gt_f, 8, 2, f32, f32, f32, none) \
    X(sel_gt_df, 4, 2, f64, f64, f64, none) \
    X(sel_ge_ud, 8, 2, u32, u32, u32, none) \
    X(sel_ge_d, 8, 2, u32, u32, u32, none) \
    X(sel_ge_uq, 4, 2, u64, u64, u64, none) \
    X(sel_ge_q, 4, 2, u64, u64, u64, none) \
    X(sel_ge_hf, 1, 2, f16, f16, f16, none) \
    X(sel_ge_f, 8, 2, f32, f32, f32, none) \
    X(sel_ge_df, 4, 2, f64, f64, f64, none) \
    X(sel_lt_ud, 8, 2, u32, u32, u32, none) \
    X(sel_lt_d, 8, 2, u32, u32, u32, none) \
    X(sel_lt_uq, 4, 2, u64, u64, u64, none) \
    X(sel_lt_q, 4, 2, u64, u64, u64, none) \
    X(sel_lt_hf, 1, 2, f16, f16, f16, none) \
    X(sel_lt_f, 8, 2, f32, f32, f32, none) \
    X(sel_lt_df, 4, 2, f64, f64, f64, none) \
    X(sel_le_ud, 8, 2, u32, u32, u32, none) \
    X(sel_le_d, 8, 2, u32, u32, u32, none) \
    X(sel_le_uq, 4, 2, u64, u64, u64, none) \
    X(sel_le_q, 4, 2, u64, u64, u64, none) \
    X(sel_le_hf, 1, 2, f16, f16, f16, none) \
    X(sel_le_f, 8, 2, f32, f32, f32, none) \
    X(sel_le_df, 4, 2, f64, f64, f64, none) \
    X(sel_ud, 8, 3, u32, flag, u32, u32) \
    X(sel_uq, 4, 3, u64, flag, u64, u64) \
    X(sel_hf, 1, 3, f16, flag, f16, f16) \
    X(sel_f, 8, 3, f32, flag, f32, f32) \
    X(sel_df, 4, 3, f64, flag, f64, f64) \
    X(and_ud, 8, 2, u32, u32, u32, none) \
    X(and_uq, 4, 2, u64, u64, u64, none) \
    X(or_ud, 8, 2, u32, u32, u32, none) \
    X(or_uq, 4, 2, u64, u64, u64, none) \
    X(xor_ud, 8, 2, u32, u32, u32, none) \
    X(xor_uq, 4, 2, u64, u64, u64, none) \
    X(shl_ud, 8, 2, u32, u32, u32, none) \
    X(shl_uq, 4, 2, u64, u64, u64, none) \
    X(shr_ud, 8, 2, u32, u32, u32, none) \
    X(shr_uq, 4, 2, u64, u64, u64, none) \
    X(asr_ud, 8, 2, u32, u32, u32, none) \
    X(asr_uq, 4, 2, u64, u64, u64, none) \
    X(rol_ud, 8, 2, u32, u32, u32, none) \
    X(ror_ud, 8, 2, u32, u32, u32, none) \
    X(rolw_ud, 8, 2, u32, u32, u32, none) \
    X(rorw_ud, 8, 2, u32, u32, u32, none) \
    X(add_ud, 8, 2, u32, u32, u32, none) \
    X(add_uq, 4, 2, u64, u64, u64, none) \
    X(add_hf, 1, 2, f16, f16, f16, none) \
    X(add_f, 8, 2, f32, f32, f32, none) \
    X(add_df, 4, 2, f64, f64, f64, none) \
    X(mul_ud, 8, 2, u32, u32, u32, none) \
    X(mul_uq, 4, 2, u64, u64, u64, none) \
    X(mul_hf, 1, 2, f16, f16, f16, none) \
    X(mul_f, 8, 2, f32, f32, f32, none) \
    X(mul_df, 4, 2, f64, f64, f64, none) \
    X(mad_ud, 8, 3, u32, u32, u32, u32) \
    X(mad_uq, 4, 3, u64, u64, u64, u64) \
    X(mad_hf, 1, 3, f16, f16, f16, f16) \
    X(mad_f, 8, 3, f32, f32, f32, f32) \
    X(mad_df, 4, 3, f64, f64, f64, f64) \
    X(avg_ud, 4, 2, u32, u32, u32, none) \
    X(avg_d, 4, 2, u32, u32, u32, none) \
    X(lrp_f, 8, 3, f32, f32, f32, f32) \
    X(mac_ud, 8, 3, u32, u32, u32, u32) \
    X(mac_uq, 4, 3, u64, u64, u64, u64) \
    X(mac_hf, 1, 3, f16, f16, f16, f16) \
    X(mac_f, 8, 3, f32, f32, f32, f32) \
    X(mac_df, 4, 3, f64, f64, f64, f64) \
    X(mach_ud, 4, 3, u32, u32, u32, u64) \
    X(mach_ud_acc, 4, 3, u64, u32, u32, u64) \
    X(mach_d, 4, 3, u32, u32, u32, u64) \
    X(mach_d_acc, 4, 3, u64, u32, u32, u64) \
    X(macl_ud, 4, 3, u32, u32, u32, u64) \
    X(macl_d, 4, 3, u32, u32, u32, u64) \
    X(addc_ud_acc, 4, 2, u64, u32, u32, none) \
    X(subb_ud, 8, 2, u32, u32, u32, none) \
    X(subb_ud_acc, 4, 2, u64, u32, u32, none) \
    X(frc_f, 8, 1, f32, f32, none, none) \
    X(rndd_f, 8, 1, f32, f32, none, none) \
    X(rndu_f, 8, 1, f32, f32, none, none) \
    X(rndz_f, 8, 1, f32, f32, none, none) \
    X(rnde_f, 8, 1, f32, f32, none, none) \
    X(lzd_ud, 8, 1, u32, u32, none, none) \
    X(fbl_ud, 8, 1, u32, u32, none, none) \
    X(fbh_ud, 8, 1, u32, u32, none, none) \
    X(fbh_d, 8, 1, u32, u32, none, none) \
    X(cbit_ud, 8, 1, u32, u32, none, none) \
    X(bfrev_ud, 8, 1, u32, u32, none, none) \
    X(bfe_ud, 8, 3, u32, u32, u32, u32) \
    X(bfe_d, 8, 3, u32, u32, u32, u32) \
    X(bfi1_ud, 8, 2, u32, u32, u32, none) \
    X(bfi2_ud, 8, 3, u32, u32, u32, u32) \
    X(cmpn_eq_f, 8, 2, flag, f32, f32, none) \
    X(cmpn_eq_df, 4, 2, flag, f64, f64, none) \
    X(cmpn_ne_f, 8, 2, flag, f32, f32, none) \
    X(cmpn_ne_df, 4, 2, flag, f64, f64, none) \
    X(cmpn_gt_f, 8, 2, flag, f32, f32, none) \
    X(cmpn_gt_df, 4, 2, flag, f64, f64, none) \
    X(cmpn_ge_f, 8, 2, flag, f32, f32, none) \
    X(cmpn_ge_df, 4, 2, flag, f64, f64, none) \
    X(cmpn_lt_f, 8, 2, flag, f32, f32, none) \
    X(cmpn_lt_df, 4, 2, flag, f64, f64, none) \
    X(cmpn_le_f, 8, 2, flag, f32, f32, none) \
    X(cmpn_le_df, 4, 2, flag, f64, f64, none) \
    X(csel_eq_ud, 8, 3, u32, u32, u32, u32) \
    X(csel_eq_f, 8, 3, f32, f32, f32, f32) \
    X(csel_ne_ud, 8, 3, u32, u32, u32, u32) \
    X(csel_ne_f, 8, 3, f32, f32, f32, f32) \
    X(csel_gt_ud, 8, 3, u32, u32, u32, u32) \
    X(csel_gt_d, 8, 3, u32, u32, u32, u32) \
    X(csel_gt_f, 8, 3, f32, f32, f32, f32) \
    X(csel_ge_ud, 8, 3, u32, u32, u32, u32) \
    X(csel_ge_d, 8, 3, u32, u32, u32, u32) \
    X(csel_ge_f, 8, 3, f32, f32, f32, f32) \
    X(csel_lt_ud, 8, 3, u32, u32, u32, u32) \
    X(csel_lt_d, 8, 3, u32, u32, u32, u32) \
    X(csel_lt_f, 8, 3, f32, f32, f32, f32) \
    X(csel_le_ud, 8, 3, u32, u32, u32, u32) \
    X(csel_le_d, 8, 3, u32, u32, u32, u32) \
    X(csel_le_f, 8, 3, f32, f32, f32, f32) \
    X(f32to16_f, 1, 1, u16, f32, none, none) \
    X(f16to32_ud, 1, 1, f32, u32, none, none) \
    X(math_inv_f, 8, 1, f32, f32, none, none) \
    X(math_inv_f_worst, 1, 1, f32, f32, none, none) \
    X(math_log_f, 1, 1, f32, f32, none, none) \
    X(math_log_f_worst, 1, 1, f32, f32, none, none) \
    X(math_exp_f, 1, 1, f32, f32, none, none) \
    X(math_exp_f_worst, 1, 1, f32, f32, none, none) \
    X(math_sqrt_f, 8, 1, f32, f32, none, none) \
    X(math_sqrt_f_worst, 1, 1, f32, f32, none, none) \
    X(math_rsq_f, 4, 1, f32, f32, none, none) \
    X(math_rsq_f_worst, 1, 1, f32, f32, none, none) \
    X(math_sin_f, 1, 1, f32, f32, none, none) \
    X(math_sin_f_worst, 1, 1, f32, f32, none, none) \
    X(math_cos_f, 1, 1, f32, f32, none, none) \
    X(math_cos_f_worst, 1, 1, f32, f32, none, none) \
    X(math_fdiv_f, 8, 2, f32, f32, f32, none) \
    X(math_fdiv_f_worst, 1, 2, f32, f32, f32, none) \
    X(math_pow_f, 1, 2, f32, f32, f32, none) \
    X(math_pow_f_worst, 1, 2, f32, f32, f32, none) \
    X(math_intdivmod_ud, 1, 2, u32, u32, u32, none) \
    X(math_intdivmod_ud_next, 1, 2, u32, u32, u32, none) \
    X(math_intdivmod_d, 1, 2, u32, u32, u32, none) \
    X(math_intdivmod_d_next, 1, 2, u32, u32, u32, none) \
    X(math_invm_f, 8, 2, f32, f32, f32, none) \
    X(math_invm_df, 4, 2, f64, f64, f64, none) \
    X(math_rsqtm_f, 4, 1, f32, f32, none, none) \
    X(math_rsqtm_df, 4, 1, f64, f64, none, none) \
    X(early_out_invm_f, 8, 2, flag, f32, f32, none) \
    X(early_out_invm_df, 4, 2, flag, f64, f64, none) \
    X(early_out_rsqtm_f, 8, 1, flag, f32, none, none) \
    X(early_out_rsqtm_df, 4, 1, flag, f64, none, none) \
    X(madm_f, 8, 3, f32, f32, f32, f32) \
    X(madm_df, 4, 3, f64, f64, f64, f64)

#endif
