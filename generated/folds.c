/* What may be folded into an instruction. rulec has proved it.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/folds.h"

#include "generated/term_support.h"

#include <stddef.h>

const uint8_t gen_kept_bytes[GEN_TYPE_COUNT][GEN_TYPE_COUNT] = {
    [GEN_TYPE_UB] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 1, [GEN_TYPE_W] = 1, [GEN_TYPE_UD] = 1, [GEN_TYPE_D] = 1, [GEN_TYPE_UQ] = 1, [GEN_TYPE_Q] = 1},
    [GEN_TYPE_B] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 1, [GEN_TYPE_W] = 1, [GEN_TYPE_UD] = 1, [GEN_TYPE_D] = 1, [GEN_TYPE_UQ] = 1, [GEN_TYPE_Q] = 1},
    [GEN_TYPE_UW] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 2, [GEN_TYPE_W] = 2, [GEN_TYPE_UD] = 2, [GEN_TYPE_D] = 2, [GEN_TYPE_UQ] = 2, [GEN_TYPE_Q] = 2},
    [GEN_TYPE_W] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 2, [GEN_TYPE_W] = 2, [GEN_TYPE_UD] = 2, [GEN_TYPE_D] = 2, [GEN_TYPE_UQ] = 2, [GEN_TYPE_Q] = 2},
    [GEN_TYPE_UD] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 2, [GEN_TYPE_W] = 2, [GEN_TYPE_UD] = 4, [GEN_TYPE_D] = 4, [GEN_TYPE_UQ] = 4, [GEN_TYPE_Q] = 4},
    [GEN_TYPE_D] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 2, [GEN_TYPE_W] = 2, [GEN_TYPE_UD] = 4, [GEN_TYPE_D] = 4, [GEN_TYPE_UQ] = 4, [GEN_TYPE_Q] = 4},
    [GEN_TYPE_UQ] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 2, [GEN_TYPE_W] = 2, [GEN_TYPE_UD] = 4, [GEN_TYPE_D] = 4, [GEN_TYPE_UQ] = 8, [GEN_TYPE_Q] = 8},
    [GEN_TYPE_Q] = {[GEN_TYPE_UB] = 1, [GEN_TYPE_B] = 1, [GEN_TYPE_UW] = 2, [GEN_TYPE_W] = 2, [GEN_TYPE_UD] = 4, [GEN_TYPE_D] = 4, [GEN_TYPE_UQ] = 8, [GEN_TYPE_Q] = 8},
    [GEN_TYPE_HF] = {[GEN_TYPE_HF] = 2},
    [GEN_TYPE_F] = {[GEN_TYPE_F] = 4},
    [GEN_TYPE_DF] = {[GEN_TYPE_DF] = 8},
};

const uint8_t gen_written_bits[GEN_TYPE_COUNT][GEN_TYPE_COUNT] = {
    [GEN_TYPE_UD] = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    [GEN_TYPE_D] = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    [GEN_TYPE_UQ] = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    [GEN_TYPE_Q] = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
};

const uint8_t gen_fuses_saturation[GEN_TYPE_COUNT][GEN_TYPE_COUNT] = {
    [GEN_TYPE_UD] = {[GEN_TYPE_HF] = 1, [GEN_TYPE_F] = 1, [GEN_TYPE_DF] = 1},
    [GEN_TYPE_D] = {[GEN_TYPE_HF] = 1, [GEN_TYPE_F] = 1, [GEN_TYPE_DF] = 1},
    [GEN_TYPE_UQ] = {[GEN_TYPE_HF] = 1, [GEN_TYPE_F] = 1, [GEN_TYPE_DF] = 1},
    [GEN_TYPE_Q] = {[GEN_TYPE_HF] = 1, [GEN_TYPE_F] = 1, [GEN_TYPE_DF] = 1},
    [GEN_TYPE_HF] = {[GEN_TYPE_HF] = 1, [GEN_TYPE_F] = 1, [GEN_TYPE_DF] = 1},
    [GEN_TYPE_F] = {[GEN_TYPE_HF] = 1, [GEN_TYPE_F] = 1, [GEN_TYPE_DF] = 1},
    [GEN_TYPE_DF] = {[GEN_TYPE_HF] = 1, [GEN_TYPE_F] = 1, [GEN_TYPE_DF] = 1},
};

#define AT(from, inner, use, outer) \
    [GEN_TYPE_##from][GEN_MODIFICATION_##inner][GEN_TYPE_##use][GEN_MODIFICATION_##outer]
const uint8_t gen_agreement[GEN_TYPE_COUNT][GEN_FOLD_MODIFICATIONS][GEN_TYPE_COUNT]
                           [GEN_FOLD_MODIFICATIONS][GEN_TYPE_COUNT] = {
    AT(UB, PLAIN, UB, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, UB, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, B, PLAIN) = {[GEN_TYPE_D] = 8, [GEN_TYPE_Q] = 8},
    AT(UB, PLAIN, B, MINUS) = {[GEN_TYPE_D] = 8, [GEN_TYPE_Q] = 8},
    AT(UB, PLAIN, UW, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, UW, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, W, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, W, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, W, SIZE) = {[GEN_TYPE_D] = 32},
    AT(UB, PLAIN, W, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(UB, PLAIN, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, UD, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, D, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, D, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(UB, PLAIN, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(UB, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(UB, PLAIN, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(UB, MINUS, UB, PLAIN) = {[GEN_TYPE_UD] = 8, [GEN_TYPE_D] = 8},
    AT(UB, MINUS, UB, MINUS) = {[GEN_TYPE_D] = 8},
    AT(UB, MINUS, B, PLAIN) = {[GEN_TYPE_D] = 8},
    AT(UB, MINUS, B, MINUS) = {[GEN_TYPE_D] = 8},
    AT(UB, MINUS, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16},
    AT(UB, MINUS, W, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(UB, MINUS, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(UB, MINUS, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(UB, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UB, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(B, PLAIN, UB, PLAIN) = {[GEN_TYPE_UD] = 8, [GEN_TYPE_D] = 8, [GEN_TYPE_UQ] = 8, [GEN_TYPE_Q] = 8},
    AT(B, PLAIN, UB, MINUS) = {[GEN_TYPE_D] = 8, [GEN_TYPE_Q] = 8},
    AT(B, PLAIN, B, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(B, PLAIN, B, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(B, PLAIN, B, SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, PLAIN, B, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, PLAIN, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16, [GEN_TYPE_UQ] = 16, [GEN_TYPE_Q] = 16},
    AT(B, PLAIN, UW, MINUS) = {[GEN_TYPE_D] = 16, [GEN_TYPE_Q] = 16},
    AT(B, PLAIN, W, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(B, PLAIN, W, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(B, PLAIN, W, SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, PLAIN, W, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, PLAIN, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 32, [GEN_TYPE_Q] = 32},
    AT(B, PLAIN, UD, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 32},
    AT(B, PLAIN, D, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(B, PLAIN, D, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(B, PLAIN, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, PLAIN, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(B, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(B, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(B, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(B, PLAIN, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(B, PLAIN, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(B, MINUS, UB, PLAIN) = {[GEN_TYPE_UD] = 8, [GEN_TYPE_D] = 8},
    AT(B, MINUS, UB, MINUS) = {[GEN_TYPE_D] = 8},
    AT(B, MINUS, B, PLAIN) = {[GEN_TYPE_D] = 8},
    AT(B, MINUS, B, MINUS) = {[GEN_TYPE_D] = 8},
    AT(B, MINUS, B, SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS, B, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16},
    AT(B, MINUS, W, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(B, MINUS, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(B, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(B, SIZE, UB, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(B, SIZE, UB, MINUS) = {[GEN_TYPE_D] = 32},
    AT(B, SIZE, B, PLAIN) = {[GEN_TYPE_D] = 8},
    AT(B, SIZE, B, MINUS) = {[GEN_TYPE_D] = 8},
    AT(B, SIZE, B, SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, SIZE, B, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, SIZE, UW, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(B, SIZE, W, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(B, SIZE, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(B, SIZE, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(B, SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(B, SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(B, MINUS_SIZE, UB, PLAIN) = {[GEN_TYPE_UD] = 8, [GEN_TYPE_D] = 8},
    AT(B, MINUS_SIZE, UB, MINUS) = {[GEN_TYPE_D] = 8},
    AT(B, MINUS_SIZE, B, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS_SIZE, B, MINUS) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS_SIZE, B, SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS_SIZE, B, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS_SIZE, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16},
    AT(B, MINUS_SIZE, W, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS_SIZE, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(B, MINUS_SIZE, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(B, MINUS_SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(B, MINUS_SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, UW, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, UW, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, W, PLAIN) = {[GEN_TYPE_D] = 16, [GEN_TYPE_Q] = 16},
    AT(UW, PLAIN, W, MINUS) = {[GEN_TYPE_D] = 16, [GEN_TYPE_Q] = 16},
    AT(UW, PLAIN, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, UD, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, D, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, D, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(UW, PLAIN, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(UW, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(UW, PLAIN, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(UW, MINUS, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16},
    AT(UW, MINUS, UW, MINUS) = {[GEN_TYPE_D] = 16},
    AT(UW, MINUS, W, PLAIN) = {[GEN_TYPE_D] = 16},
    AT(UW, MINUS, W, MINUS) = {[GEN_TYPE_D] = 16},
    AT(UW, MINUS, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(UW, MINUS, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(UW, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UW, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(W, PLAIN, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16, [GEN_TYPE_UQ] = 16, [GEN_TYPE_Q] = 16},
    AT(W, PLAIN, UW, MINUS) = {[GEN_TYPE_D] = 16, [GEN_TYPE_Q] = 16},
    AT(W, PLAIN, W, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(W, PLAIN, W, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(W, PLAIN, W, SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, PLAIN, W, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, PLAIN, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 32, [GEN_TYPE_Q] = 32},
    AT(W, PLAIN, UD, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 32},
    AT(W, PLAIN, D, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(W, PLAIN, D, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(W, PLAIN, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, PLAIN, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(W, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(W, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(W, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(W, PLAIN, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(W, PLAIN, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(W, MINUS, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16},
    AT(W, MINUS, UW, MINUS) = {[GEN_TYPE_D] = 16},
    AT(W, MINUS, W, PLAIN) = {[GEN_TYPE_D] = 16},
    AT(W, MINUS, W, MINUS) = {[GEN_TYPE_D] = 16},
    AT(W, MINUS, W, SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS, W, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(W, MINUS, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(W, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(W, SIZE, UW, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(W, SIZE, UW, MINUS) = {[GEN_TYPE_D] = 32},
    AT(W, SIZE, W, PLAIN) = {[GEN_TYPE_D] = 16},
    AT(W, SIZE, W, MINUS) = {[GEN_TYPE_D] = 16},
    AT(W, SIZE, W, SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, SIZE, W, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, SIZE, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(W, SIZE, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(W, SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(W, SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(W, MINUS_SIZE, UW, PLAIN) = {[GEN_TYPE_UD] = 16, [GEN_TYPE_D] = 16},
    AT(W, MINUS_SIZE, UW, MINUS) = {[GEN_TYPE_D] = 16},
    AT(W, MINUS_SIZE, W, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS_SIZE, W, MINUS) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS_SIZE, W, SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS_SIZE, W, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS_SIZE, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(W, MINUS_SIZE, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(W, MINUS_SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(W, MINUS_SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, UD, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, D, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 32},
    AT(UD, PLAIN, D, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 32},
    AT(UD, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(UD, PLAIN, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(UD, MINUS, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(UD, MINUS, UD, MINUS) = {[GEN_TYPE_D] = 32},
    AT(UD, MINUS, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(UD, MINUS, D, MINUS) = {[GEN_TYPE_D] = 32},
    AT(UD, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UD, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(D, PLAIN, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 32, [GEN_TYPE_Q] = 32},
    AT(D, PLAIN, UD, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 32},
    AT(D, PLAIN, D, PLAIN) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(D, PLAIN, D, MINUS) = {[GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
    AT(D, PLAIN, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, PLAIN, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(D, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 32},
    AT(D, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(D, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 32},
    AT(D, PLAIN, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(D, PLAIN, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(D, MINUS, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(D, MINUS, UD, MINUS) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS, D, MINUS) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(D, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(D, SIZE, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(D, SIZE, UD, MINUS) = {[GEN_TYPE_D] = 32},
    AT(D, SIZE, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(D, SIZE, D, MINUS) = {[GEN_TYPE_D] = 32},
    AT(D, SIZE, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, SIZE, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(D, SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(D, MINUS_SIZE, UD, PLAIN) = {[GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32},
    AT(D, MINUS_SIZE, UD, MINUS) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS_SIZE, D, PLAIN) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS_SIZE, D, MINUS) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS_SIZE, D, SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS_SIZE, D, MINUS_SIZE) = {[GEN_TYPE_D] = 32},
    AT(D, MINUS_SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(D, MINUS_SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UQ, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UQ, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UQ, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UQ, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UQ, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(UQ, MINUS, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(UQ, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(UQ, MINUS, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, PLAIN, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(Q, PLAIN, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, PLAIN, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(Q, PLAIN, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, PLAIN, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(Q, PLAIN, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(Q, MINUS, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(Q, SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(Q, SIZE, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(Q, SIZE, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, SIZE, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(Q, SIZE, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS_SIZE, UQ, PLAIN) = {[GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
    AT(Q, MINUS_SIZE, UQ, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS_SIZE, Q, PLAIN) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS_SIZE, Q, MINUS) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS_SIZE, Q, SIZE) = {[GEN_TYPE_Q] = 64},
    AT(Q, MINUS_SIZE, Q, MINUS_SIZE) = {[GEN_TYPE_Q] = 64},
    AT(HF, PLAIN, HF, PLAIN) = {[GEN_TYPE_HF] = 16},
    AT(HF, PLAIN, HF, MINUS) = {[GEN_TYPE_HF] = 16},
    AT(HF, PLAIN, HF, SIZE) = {[GEN_TYPE_HF] = 16},
    AT(HF, PLAIN, HF, MINUS_SIZE) = {[GEN_TYPE_HF] = 16},
    AT(HF, MINUS, HF, PLAIN) = {[GEN_TYPE_HF] = 16},
    AT(HF, MINUS, HF, SIZE) = {[GEN_TYPE_HF] = 16},
    AT(HF, MINUS, HF, MINUS_SIZE) = {[GEN_TYPE_HF] = 16},
    AT(HF, SIZE, HF, PLAIN) = {[GEN_TYPE_HF] = 16},
    AT(HF, SIZE, HF, MINUS) = {[GEN_TYPE_HF] = 16},
    AT(HF, SIZE, HF, SIZE) = {[GEN_TYPE_HF] = 16},
    AT(HF, SIZE, HF, MINUS_SIZE) = {[GEN_TYPE_HF] = 16},
    AT(HF, MINUS_SIZE, HF, PLAIN) = {[GEN_TYPE_HF] = 16},
    AT(HF, MINUS_SIZE, HF, MINUS) = {[GEN_TYPE_HF] = 16},
    AT(HF, MINUS_SIZE, HF, SIZE) = {[GEN_TYPE_HF] = 16},
    AT(HF, MINUS_SIZE, HF, MINUS_SIZE) = {[GEN_TYPE_HF] = 16},
    AT(F, PLAIN, F, PLAIN) = {[GEN_TYPE_F] = 32},
    AT(F, PLAIN, F, MINUS) = {[GEN_TYPE_F] = 32},
    AT(F, PLAIN, F, SIZE) = {[GEN_TYPE_F] = 32},
    AT(F, PLAIN, F, MINUS_SIZE) = {[GEN_TYPE_F] = 32},
    AT(F, MINUS, F, PLAIN) = {[GEN_TYPE_F] = 32},
    AT(F, MINUS, F, MINUS) = {[GEN_TYPE_F] = 1},
    AT(F, MINUS, F, SIZE) = {[GEN_TYPE_F] = 32},
    AT(F, MINUS, F, MINUS_SIZE) = {[GEN_TYPE_F] = 32},
    AT(F, SIZE, F, PLAIN) = {[GEN_TYPE_F] = 32},
    AT(F, SIZE, F, MINUS) = {[GEN_TYPE_F] = 32},
    AT(F, SIZE, F, SIZE) = {[GEN_TYPE_F] = 32},
    AT(F, SIZE, F, MINUS_SIZE) = {[GEN_TYPE_F] = 32},
    AT(F, MINUS_SIZE, F, PLAIN) = {[GEN_TYPE_F] = 32},
    AT(F, MINUS_SIZE, F, MINUS) = {[GEN_TYPE_F] = 32},
    AT(F, MINUS_SIZE, F, SIZE) = {[GEN_TYPE_F] = 32},
    AT(F, MINUS_SIZE, F, MINUS_SIZE) = {[GEN_TYPE_F] = 32},
    AT(DF, PLAIN, DF, PLAIN) = {[GEN_TYPE_DF] = 64},
    AT(DF, PLAIN, DF, MINUS) = {[GEN_TYPE_DF] = 64},
    AT(DF, PLAIN, DF, SIZE) = {[GEN_TYPE_DF] = 64},
    AT(DF, PLAIN, DF, MINUS_SIZE) = {[GEN_TYPE_DF] = 64},
    AT(DF, MINUS, DF, PLAIN) = {[GEN_TYPE_DF] = 64},
    AT(DF, MINUS, DF, SIZE) = {[GEN_TYPE_DF] = 64},
    AT(DF, MINUS, DF, MINUS_SIZE) = {[GEN_TYPE_DF] = 64},
    AT(DF, SIZE, DF, PLAIN) = {[GEN_TYPE_DF] = 64},
    AT(DF, SIZE, DF, MINUS) = {[GEN_TYPE_DF] = 64},
    AT(DF, SIZE, DF, SIZE) = {[GEN_TYPE_DF] = 64},
    AT(DF, SIZE, DF, MINUS_SIZE) = {[GEN_TYPE_DF] = 64},
    AT(DF, MINUS_SIZE, DF, PLAIN) = {[GEN_TYPE_DF] = 64},
    AT(DF, MINUS_SIZE, DF, MINUS) = {[GEN_TYPE_DF] = 64},
    AT(DF, MINUS_SIZE, DF, SIZE) = {[GEN_TYPE_DF] = 64},
    AT(DF, MINUS_SIZE, DF, MINUS_SIZE) = {[GEN_TYPE_DF] = 64},
};

const uint8_t gen_composed[GEN_FOLD_MODIFICATIONS][GEN_FOLD_MODIFICATIONS] = {
    [GEN_MODIFICATION_PLAIN][GEN_MODIFICATION_PLAIN] = GEN_MODIFICATION_PLAIN,
    [GEN_MODIFICATION_PLAIN][GEN_MODIFICATION_MINUS] = GEN_MODIFICATION_MINUS,
    [GEN_MODIFICATION_PLAIN][GEN_MODIFICATION_SIZE] = GEN_MODIFICATION_SIZE,
    [GEN_MODIFICATION_PLAIN][GEN_MODIFICATION_MINUS_SIZE] = GEN_MODIFICATION_MINUS_SIZE,
    [GEN_MODIFICATION_MINUS][GEN_MODIFICATION_PLAIN] = GEN_MODIFICATION_MINUS,
    [GEN_MODIFICATION_MINUS][GEN_MODIFICATION_MINUS] = GEN_MODIFICATION_PLAIN,
    [GEN_MODIFICATION_MINUS][GEN_MODIFICATION_SIZE] = GEN_MODIFICATION_SIZE,
    [GEN_MODIFICATION_MINUS][GEN_MODIFICATION_MINUS_SIZE] = GEN_MODIFICATION_MINUS_SIZE,
    [GEN_MODIFICATION_SIZE][GEN_MODIFICATION_PLAIN] = GEN_MODIFICATION_SIZE,
    [GEN_MODIFICATION_SIZE][GEN_MODIFICATION_MINUS] = GEN_MODIFICATION_MINUS_SIZE,
    [GEN_MODIFICATION_SIZE][GEN_MODIFICATION_SIZE] = GEN_MODIFICATION_SIZE,
    [GEN_MODIFICATION_SIZE][GEN_MODIFICATION_MINUS_SIZE] = GEN_MODIFICATION_MINUS_SIZE,
    [GEN_MODIFICATION_MINUS_SIZE][GEN_MODIFICATION_PLAIN] = GEN_MODIFICATION_MINUS_SIZE,
    [GEN_MODIFICATION_MINUS_SIZE][GEN_MODIFICATION_MINUS] = GEN_MODIFICATION_SIZE,
    [GEN_MODIFICATION_MINUS_SIZE][GEN_MODIFICATION_SIZE] = GEN_MODIFICATION_SIZE,
    [GEN_MODIFICATION_MINUS_SIZE][GEN_MODIFICATION_MINUS_SIZE] = GEN_MODIFICATION_MINUS_SIZE,
};

bool gen_move_constant(GenType *type, GenModification modification, uint64_t *bits) {
    switch (*type * GEN_FOLD_MODIFICATIONS + modification) {
    case GEN_TYPE_UB * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_PLAIN: {
        *bits = (uint64_t)(uint8_t)bits[0];
        *type = GEN_TYPE_UW;
        return true;
    }
    case GEN_TYPE_UB * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        uint16_t term1 = term_sub_u16(0, (uint16_t)(uint8_t)bits[0]);
        *bits = (uint64_t)term1;
        *type = GEN_TYPE_UW;
        return true;
    }
    case GEN_TYPE_B * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_PLAIN: {
        uint16_t term1 = (uint16_t)term_signed_u8((uint8_t)bits[0]);
        *bits = (uint64_t)term1;
        *type = GEN_TYPE_W;
        return true;
    }
    case GEN_TYPE_B * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        uint16_t term1 = (uint16_t)term_signed_u8((uint8_t)bits[0]);
        *bits = (uint64_t)term_sub_u16(0, term1);
        *type = GEN_TYPE_W;
        return true;
    }
    case GEN_TYPE_B * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_SIZE: {
        uint8_t term1 = (uint8_t)bits[0];
        uint16_t term2 = (uint16_t)term_signed_u8(term1);
        uint16_t term3 = term_if_u16(term_slt_u8(term1, 0), term_sub_u16(0, term2), term2);
        *bits = (uint64_t)term3;
        *type = GEN_TYPE_W;
        return true;
    }
    case GEN_TYPE_B * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS_SIZE: {
        uint8_t term1 = (uint8_t)bits[0];
        uint16_t term2 = (uint16_t)term_signed_u8(term1);
        uint16_t term3 = term_if_u16(term_slt_u8(term1, 0), term_sub_u16(0, term2), term2);
        *bits = (uint64_t)term_sub_u16(0, term3);
        *type = GEN_TYPE_W;
        return true;
    }
    case GEN_TYPE_UW * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        *bits = (uint64_t)term_sub_u16(0, (uint16_t)bits[0]);
        *type = GEN_TYPE_UW;
        return true;
    }
    case GEN_TYPE_W * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        *bits = (uint64_t)term_sub_u16(0, (uint16_t)bits[0]);
        *type = GEN_TYPE_W;
        return true;
    }
    case GEN_TYPE_W * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_SIZE: {
        uint16_t term1 = (uint16_t)bits[0];
        uint16_t term2 = term_if_u16(term_slt_u16(term1, 0), term_sub_u16(0, term1), term1);
        *bits = (uint64_t)term2;
        *type = GEN_TYPE_W;
        return true;
    }
    case GEN_TYPE_W * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS_SIZE: {
        uint16_t term1 = (uint16_t)bits[0];
        uint16_t term2 = term_if_u16(term_slt_u16(term1, 0), term_sub_u16(0, term1), term1);
        *bits = (uint64_t)term_sub_u16(0, term2);
        *type = GEN_TYPE_W;
        return true;
    }
    case GEN_TYPE_UD * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        *bits = (uint64_t)term_sub_u32(0, (uint32_t)bits[0]);
        *type = GEN_TYPE_UD;
        return true;
    }
    case GEN_TYPE_D * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        *bits = (uint64_t)term_sub_u32(0, (uint32_t)bits[0]);
        *type = GEN_TYPE_D;
        return true;
    }
    case GEN_TYPE_D * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_SIZE: {
        uint32_t term1 = (uint32_t)bits[0];
        uint32_t term2 = term_if_u32(term_slt_u32(term1, 0), term_sub_u32(0, term1), term1);
        *bits = (uint64_t)term2;
        *type = GEN_TYPE_D;
        return true;
    }
    case GEN_TYPE_D * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS_SIZE: {
        uint32_t term1 = (uint32_t)bits[0];
        uint32_t term2 = term_if_u32(term_slt_u32(term1, 0), term_sub_u32(0, term1), term1);
        *bits = (uint64_t)term_sub_u32(0, term2);
        *type = GEN_TYPE_D;
        return true;
    }
    case GEN_TYPE_UQ * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        *bits = term_sub_u64(0, bits[0]);
        *type = GEN_TYPE_UQ;
        return true;
    }
    case GEN_TYPE_Q * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        *bits = term_sub_u64(0, bits[0]);
        *type = GEN_TYPE_Q;
        return true;
    }
    case GEN_TYPE_Q * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_SIZE: {
        *bits = term_if_u64(term_slt_u64(bits[0], 0), term_sub_u64(0, bits[0]), bits[0]);
        *type = GEN_TYPE_Q;
        return true;
    }
    case GEN_TYPE_Q * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS_SIZE: {
        uint64_t term1 = term_if_u64(term_slt_u64(bits[0], 0), term_sub_u64(0, bits[0]), bits[0]);
        *bits = term_sub_u64(0, term1);
        *type = GEN_TYPE_Q;
        return true;
    }
    case GEN_TYPE_HF * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
        *bits = (uint64_t)term_bits_f16(term_fneg_f16(term1));
        *type = GEN_TYPE_HF;
        return true;
    }
    case GEN_TYPE_HF * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_SIZE: {
        _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
        *bits = (uint64_t)term_bits_f16(term_fabs_f16(term1));
        *type = GEN_TYPE_HF;
        return true;
    }
    case GEN_TYPE_HF * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS_SIZE: {
        _Float16 term1 = term_from_bits_f16((uint16_t)bits[0]);
        uint16_t term2 = term_bits_f16(term_fneg_f16(term_fabs_f16(term1)));
        *bits = (uint64_t)term2;
        *type = GEN_TYPE_HF;
        return true;
    }
    case GEN_TYPE_F * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        float term1 = term_from_bits_f32((uint32_t)bits[0]);
        uint32_t term2 = term_bits_f32(term_fneg_f32(term_flush_f32(term1)));
        *bits = (uint64_t)term2;
        *type = GEN_TYPE_F;
        return true;
    }
    case GEN_TYPE_F * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_SIZE: {
        float term1 = term_from_bits_f32((uint32_t)bits[0]);
        uint32_t term2 = term_bits_f32(term_fabs_f32(term_flush_f32(term1)));
        *bits = (uint64_t)term2;
        *type = GEN_TYPE_F;
        return true;
    }
    case GEN_TYPE_F * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS_SIZE: {
        float term1 = term_from_bits_f32((uint32_t)bits[0]);
        float term2 = term_flush_f32(term_fabs_f32(term_flush_f32(term1)));
        *bits = (uint64_t)term_bits_f32(term_fneg_f32(term2));
        *type = GEN_TYPE_F;
        return true;
    }
    case GEN_TYPE_DF * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS: {
        double term1 = term_fneg_f64(term_from_bits_f64(bits[0]));
        *bits = term_bits_f64(term1);
        *type = GEN_TYPE_DF;
        return true;
    }
    case GEN_TYPE_DF * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_SIZE: {
        double term1 = term_fabs_f64(term_from_bits_f64(bits[0]));
        *bits = term_bits_f64(term1);
        *type = GEN_TYPE_DF;
        return true;
    }
    case GEN_TYPE_DF * GEN_FOLD_MODIFICATIONS + GEN_MODIFICATION_MINUS_SIZE: {
        double term1 = term_fabs_f64(term_from_bits_f64(bits[0]));
        *bits = term_bits_f64(term_fneg_f64(term1));
        *type = GEN_TYPE_DF;
        return true;
    }
    default:
        return false;
    }
}

static const GenTraits traits[] = {
    {GEN_OPCODE_COUNT},
    /* cmp.eq */
    {GEN_OPCODE_CMP, GEN_CONDITION_EQ, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* cmp.ne */
    {GEN_OPCODE_CMP, GEN_CONDITION_NE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* cmp.gt */
    {GEN_OPCODE_CMP, GEN_CONDITION_GT, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* cmp.ge */
    {GEN_OPCODE_CMP, GEN_CONDITION_GE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* cmp.lt */
    {GEN_OPCODE_CMP, GEN_CONDITION_LT, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* cmp.le */
    {GEN_OPCODE_CMP, GEN_CONDITION_LE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* sel.eq */
    {GEN_OPCODE_SEL, GEN_CONDITION_EQ, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* sel.ne */
    {GEN_OPCODE_SEL, GEN_CONDITION_NE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* sel.gt */
    {GEN_OPCODE_SEL, GEN_CONDITION_GT, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* sel.ge */
    {GEN_OPCODE_SEL, GEN_CONDITION_GE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* sel.lt */
    {GEN_OPCODE_SEL, GEN_CONDITION_LT, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* sel.le */
    {GEN_OPCODE_SEL, GEN_CONDITION_LE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* sel */
    {GEN_OPCODE_SEL, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 1, .flushed_sources = 0,
     .modifier_reach = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64}},
    /* mov */
    {GEN_OPCODE_MOV, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 1, .flushed_sources = 0,
     .modifier_reach = {[GEN_TYPE_UB] = 64, [GEN_TYPE_B] = 64, [GEN_TYPE_UW] = 64, [GEN_TYPE_W] = 64, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64}},
    /* movi */
    {GEN_OPCODE_MOVI, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 1, .flushed_sources = 0,
     .modifier_reach = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
     .testing_count = 2, .testings = (const GenTesting[]){
         {GEN_TYPE_HF, GEN_TYPE_HF, GEN_TYPE_HF, 1 << GEN_TYPE_HF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_DF, GEN_TYPE_DF, GEN_TYPE_DF, 1 << GEN_TYPE_DF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* smov */
    {GEN_OPCODE_SMOV, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 1, .flushed_sources = 0,
     .modifier_reach = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
     .testing_count = 2, .testings = (const GenTesting[]){
         {GEN_TYPE_HF, GEN_TYPE_HF, GEN_TYPE_HF, 1 << GEN_TYPE_HF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_DF, GEN_TYPE_DF, GEN_TYPE_DF, 1 << GEN_TYPE_DF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* dim */
    {GEN_OPCODE_DIM, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_DF, GEN_TYPE_DF, GEN_TYPE_DF, 1 << GEN_TYPE_DF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* not */
    {GEN_OPCODE_NOT, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 1, .flushed_sources = 0,
     .testing_count = 8, .testings = (const GenTesting[]){
         {GEN_TYPE_UD, GEN_TYPE_UD, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UD, GEN_TYPE_D, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_UD, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_D, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_UQ, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_Q, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_UQ, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_Q, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
     }},
    /* and */
    {GEN_OPCODE_AND, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 1, .wraps = 1, .flushed_sources = 0,
     .testing_count = 8, .testings = (const GenTesting[]){
         {GEN_TYPE_UD, GEN_TYPE_UD, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UD, GEN_TYPE_D, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_UD, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_D, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_UQ, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_Q, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_UQ, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_Q, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
     },
     .chain = GEN_CHAIN_WHERE_SET, .passes_inversion = 0, .dual = GEN_OPCODE_OR},
    /* or */
    {GEN_OPCODE_OR, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 1, .wraps = 1, .flushed_sources = 0,
     .testing_count = 8, .testings = (const GenTesting[]){
         {GEN_TYPE_UD, GEN_TYPE_UD, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UD, GEN_TYPE_D, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_UD, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_D, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_UQ, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_Q, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_UQ, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_Q, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
     },
     .chain = GEN_CHAIN_WHERE_CLEAR, .passes_inversion = 0, .dual = GEN_OPCODE_AND},
    /* xor */
    {GEN_OPCODE_XOR, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 1, .wraps = 1, .flushed_sources = 0,
     .testing_count = 8, .testings = (const GenTesting[]){
         {GEN_TYPE_UD, GEN_TYPE_UD, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UD, GEN_TYPE_D, GEN_TYPE_UD, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_UD, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_D, GEN_TYPE_D, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_UQ, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UQ, GEN_TYPE_Q, GEN_TYPE_UQ, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_UQ, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_Q, GEN_TYPE_Q, GEN_TYPE_Q, 1 << GEN_TYPE_UB | 1 << GEN_TYPE_B | 1 << GEN_TYPE_UW | 1 << GEN_TYPE_W | 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
     },
     .chain = GEN_CHAIN_NEVER, .passes_inversion = 1, .dual = GEN_OPCODE_ILLEGAL},
    /* shl */
    {GEN_OPCODE_SHL, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* shr */
    {GEN_OPCODE_SHR, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* asr */
    {GEN_OPCODE_ASR, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* rol */
    {GEN_OPCODE_ROL, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* ror */
    {GEN_OPCODE_ROR, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* rolw */
    {GEN_OPCODE_ROLW, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* rorw */
    {GEN_OPCODE_RORW, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* add */
    {GEN_OPCODE_ADD, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 1, .wraps = 1, .flushed_sources = 0x3,
     .modifier_reach = {[GEN_TYPE_UB] = 64, [GEN_TYPE_B] = 64, [GEN_TYPE_UW] = 64, [GEN_TYPE_W] = 64, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
     .testing_count = 7, .testings = (const GenTesting[]){
         {GEN_TYPE_UD, GEN_TYPE_UD, GEN_TYPE_D, 1 << GEN_TYPE_D,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_UD, GEN_TYPE_D, GEN_TYPE_D, 1 << GEN_TYPE_D,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_UD, GEN_TYPE_D, 1 << GEN_TYPE_D,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_D, GEN_TYPE_D, GEN_TYPE_D, 1 << GEN_TYPE_D,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE},
         {GEN_TYPE_HF, GEN_TYPE_HF, GEN_TYPE_HF, 1 << GEN_TYPE_HF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_DF, GEN_TYPE_DF, GEN_TYPE_DF, 1 << GEN_TYPE_DF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* mul */
    {GEN_OPCODE_MUL, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 1, .wraps = 1, .flushed_sources = 0x3,
     .modifier_reach = {[GEN_TYPE_B] = 8, [GEN_TYPE_W] = 16, [GEN_TYPE_D] = 32, [GEN_TYPE_Q] = 64},
     .testing_count = 3, .testings = (const GenTesting[]){
         {GEN_TYPE_HF, GEN_TYPE_HF, GEN_TYPE_HF, 1 << GEN_TYPE_HF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_DF, GEN_TYPE_DF, GEN_TYPE_DF, 1 << GEN_TYPE_DF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* mad */
    {GEN_OPCODE_MAD, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_UQ | 1 << GEN_TYPE_Q | 1 << GEN_TYPE_HF | 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 1, .flushed_sources = 0x7,
     .modifier_reach = {[GEN_TYPE_UB] = 8, [GEN_TYPE_B] = 8, [GEN_TYPE_UW] = 16, [GEN_TYPE_W] = 16, [GEN_TYPE_UD] = 32, [GEN_TYPE_D] = 32, [GEN_TYPE_UQ] = 64, [GEN_TYPE_Q] = 64},
     .testing_count = 3, .testings = (const GenTesting[]){
         {GEN_TYPE_HF, GEN_TYPE_HF, GEN_TYPE_HF, 1 << GEN_TYPE_HF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
         {GEN_TYPE_DF, GEN_TYPE_DF, GEN_TYPE_DF, 1 << GEN_TYPE_DF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* avg */
    {GEN_OPCODE_AVG, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 1, .wraps = 0, .flushed_sources = 0},
    /* lrp */
    {GEN_OPCODE_LRP, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x7,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* frc */
    {GEN_OPCODE_FRC, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* rndd */
    {GEN_OPCODE_RNDD, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* rndu */
    {GEN_OPCODE_RNDU, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* rndz */
    {GEN_OPCODE_RNDZ, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* rnde */
    {GEN_OPCODE_RNDE, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_F, GEN_TYPE_F, GEN_TYPE_F, 1 << GEN_TYPE_F,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    /* lzd */
    {GEN_OPCODE_LZD, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* fbl */
    {GEN_OPCODE_FBL, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* fbh */
    {GEN_OPCODE_FBH, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* cbit */
    {GEN_OPCODE_CBIT, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* bfrev */
    {GEN_OPCODE_BFREV, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* bfe */
    {GEN_OPCODE_BFE, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* bfi1 */
    {GEN_OPCODE_BFI1, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* bfi2 */
    {GEN_OPCODE_BFI2, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* cmpn.eq */
    {GEN_OPCODE_CMPN, GEN_CONDITION_EQ, 0, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* cmpn.ne */
    {GEN_OPCODE_CMPN, GEN_CONDITION_NE, 0, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* cmpn.gt */
    {GEN_OPCODE_CMPN, GEN_CONDITION_GT, 0, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* cmpn.ge */
    {GEN_OPCODE_CMPN, GEN_CONDITION_GE, 0, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* cmpn.lt */
    {GEN_OPCODE_CMPN, GEN_CONDITION_LT, 0, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* cmpn.le */
    {GEN_OPCODE_CMPN, GEN_CONDITION_LE, 0, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* csel.eq */
    {GEN_OPCODE_CSEL, GEN_CONDITION_EQ, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0x4},
    /* csel.ne */
    {GEN_OPCODE_CSEL, GEN_CONDITION_NE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 1, .commutes = 0, .wraps = 0, .flushed_sources = 0x4},
    /* csel.gt */
    {GEN_OPCODE_CSEL, GEN_CONDITION_GT, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x4},
    /* csel.ge */
    {GEN_OPCODE_CSEL, GEN_CONDITION_GE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x4},
    /* csel.lt */
    {GEN_OPCODE_CSEL, GEN_CONDITION_LT, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x4},
    /* csel.le */
    {GEN_OPCODE_CSEL, GEN_CONDITION_LE, 0, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D | 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x4},
    /* f32to16 */
    {GEN_OPCODE_F32TO16, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* f16to32 */
    {GEN_OPCODE_F16TO32, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_UD,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* math.inv */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 1, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* math.log */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 2, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* math.exp */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 3, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* math.sqrt */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 4, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* math.rsq */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 5, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* math.sin */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 6, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* math.cos */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 7, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* math.fdiv */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 9, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* math.pow */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 10, 1 << GEN_TYPE_F,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* math.intdiv */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 12, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* math.intmod */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 13, 1 << GEN_TYPE_UD | 1 << GEN_TYPE_D,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* math.invm */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 14, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x3},
    /* math.rsqtm */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 15, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0x1},
    /* early_out.invm */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 14, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* early_out.rsqtm */
    {GEN_OPCODE_MATH, GEN_CONDITION_NONE, 15, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 1, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0},
    /* madm */
    {GEN_OPCODE_MADM, GEN_CONDITION_NONE, 0, 1 << GEN_TYPE_F | 1 << GEN_TYPE_DF,
     .makes_flag = 0, .ignores_sign = 0, .commutes = 0, .wraps = 0, .flushed_sources = 0,
     .testing_count = 1, .testings = (const GenTesting[]){
         {GEN_TYPE_DF, GEN_TYPE_DF, GEN_TYPE_DF, 1 << GEN_TYPE_DF,
          0 | 1 << GEN_CONDITION_EQ | 1 << GEN_CONDITION_NE | 1 << GEN_CONDITION_GT | 1 << GEN_CONDITION_GE | 1 << GEN_CONDITION_LT | 1 << GEN_CONDITION_LE},
     }},
    {GEN_OPCODE_COUNT},
};

static const uint16_t first_traits[GEN_OPCODE_COUNT] = {
    [GEN_OPCODE_CMP] = 1,
    [GEN_OPCODE_SEL] = 7,
    [GEN_OPCODE_MOV] = 14,
    [GEN_OPCODE_MOVI] = 15,
    [GEN_OPCODE_SMOV] = 16,
    [GEN_OPCODE_DIM] = 17,
    [GEN_OPCODE_NOT] = 18,
    [GEN_OPCODE_AND] = 19,
    [GEN_OPCODE_OR] = 20,
    [GEN_OPCODE_XOR] = 21,
    [GEN_OPCODE_SHL] = 22,
    [GEN_OPCODE_SHR] = 23,
    [GEN_OPCODE_ASR] = 24,
    [GEN_OPCODE_ROL] = 25,
    [GEN_OPCODE_ROR] = 26,
    [GEN_OPCODE_ROLW] = 27,
    [GEN_OPCODE_RORW] = 28,
    [GEN_OPCODE_ADD] = 29,
    [GEN_OPCODE_MUL] = 30,
    [GEN_OPCODE_MAD] = 31,
    [GEN_OPCODE_AVG] = 32,
    [GEN_OPCODE_LRP] = 33,
    [GEN_OPCODE_FRC] = 34,
    [GEN_OPCODE_RNDD] = 35,
    [GEN_OPCODE_RNDU] = 36,
    [GEN_OPCODE_RNDZ] = 37,
    [GEN_OPCODE_RNDE] = 38,
    [GEN_OPCODE_LZD] = 39,
    [GEN_OPCODE_FBL] = 40,
    [GEN_OPCODE_FBH] = 41,
    [GEN_OPCODE_CBIT] = 42,
    [GEN_OPCODE_BFREV] = 43,
    [GEN_OPCODE_BFE] = 44,
    [GEN_OPCODE_BFI1] = 45,
    [GEN_OPCODE_BFI2] = 46,
    [GEN_OPCODE_CMPN] = 47,
    [GEN_OPCODE_CSEL] = 53,
    [GEN_OPCODE_F32TO16] = 59,
    [GEN_OPCODE_F16TO32] = 60,
    [GEN_OPCODE_MATH] = 61,
    [GEN_OPCODE_MADM] = 76,
};

const GenTraits *gen_traits(GenOpcode opcode, GenCondition condition, unsigned function) {
    const GenTraits *found = NULL;
    for (const GenTraits *each = &traits[first_traits[opcode]]; each->opcode == opcode; each++)
        if (each->function == function &&
            (each->condition == condition || (!each->condition && !found)))
            found = each;
    return found;
}
