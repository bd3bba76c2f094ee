/* Chooses the instructions for a value of the IR.
 * Written by `make regen` from rules/: do not edit. */
#include "backend/gen/selection.h"
#include "generated/term_support.h"


/* fcmp.oeq for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_oeq_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oeq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.oeq for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_oeq_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oeq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.oeq for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_oeq_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oeq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

static const SelectRule *select_op_fcmp_oeq(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oeq */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_oeq_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oeq */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_oeq_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oeq */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_oeq_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.ogt for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ogt_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ogt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.ogt for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ogt_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ogt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.ogt for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ogt_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ogt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

static const SelectRule *select_op_fcmp_ogt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ogt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ogt_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ogt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_ogt_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ogt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ogt_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.oge for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_oge_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.oge for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_oge_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.oge for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_oge_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

static const SelectRule *select_op_fcmp_oge(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_oge_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_oge_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_oge_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.olt for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_olt_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for olt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.olt for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_olt_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for olt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.olt for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_olt_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for olt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

static const SelectRule *select_op_fcmp_olt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for olt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_olt_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for olt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_olt_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for olt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_olt_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.ole for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ole_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ole",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.ole for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ole_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ole",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.ole for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ole_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ole",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

static const SelectRule *select_op_fcmp_ole(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ole */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ole_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ole */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_ole_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ole */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ole_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.one for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_one_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for one",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

/* fcmp.one for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_one_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for one",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

/* fcmp.one for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_one_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for one",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

static const SelectRule *select_op_fcmp_one(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for one */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_one_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for one */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_one_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for one */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_one_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.ord for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ord_bool_1 = {
    "rules/ir/compare.rules", 54, "rule fcmp.ord(a: Stored, 0.0) if native(Stored) => cmp.eq(a, a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.ord for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ord_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ord",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

/* fcmp.ord for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ord_bool_3 = {
    "rules/ir/compare.rules", 54, "rule fcmp.ord(a: Stored, 0.0) if native(Stored) => cmp.eq(a, a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.ord for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ord_bool_4 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ord",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

/* fcmp.ord for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ord_bool_5 = {
    "rules/ir/compare.rules", 54, "rule fcmp.ord(a: Stored, 0.0) if native(Stored) => cmp.eq(a, a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.ord for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ord_bool_6 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ord",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

static const SelectRule *select_op_fcmp_ord(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (value->args[1]->op == IR_CONST) {
                if (value->args[1]->bits == 0) {
                    if (gen_target_in(target, 0x1fe0)) {
                        /* rule fcmp.ord(a: Stored, 0.0) if native(Stored) => cmp.eq(a, a) */
                        match->inputs[0] = value->args[0];
                        return &select_fcmp_ord_bool_1;
                    }
                }
            }
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ord */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ord_bool_2;
            }
        }
        if (value->args[0]->type == IR_F32) {
            if (value->args[1]->op == IR_CONST) {
                if (value->args[1]->bits == 0) {
                    /* rule fcmp.ord(a: Stored, 0.0) if native(Stored) => cmp.eq(a, a) */
                    match->inputs[0] = value->args[0];
                    return &select_fcmp_ord_bool_3;
                }
            }
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ord */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_ord_bool_4;
        }
        if (value->args[0]->type == IR_F64) {
            if (value->args[1]->op == IR_CONST) {
                if (value->args[1]->bits == 0) {
                    if (gen_target_in(target, 0x3ff)) {
                        /* rule fcmp.ord(a: Stored, 0.0) if native(Stored) => cmp.eq(a, a) */
                        match->inputs[0] = value->args[0];
                        return &select_fcmp_ord_bool_5;
                    }
                }
            }
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ord */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ord_bool_6;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.une for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_une_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for une",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.une for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_une_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for une",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.une for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_une_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for une",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

static const SelectRule *select_op_fcmp_une(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for une */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_une_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for une */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_une_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for une */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_une_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.ule for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ule_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.ule for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ule_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.ule for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ule_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

static const SelectRule *select_op_fcmp_ule(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ule */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ule_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ule */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_ule_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ule */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ule_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.ult for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ult_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.ult for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ult_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.ult for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ult_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

static const SelectRule *select_op_fcmp_ult(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ult */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ult_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ult */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_ult_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ult */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ult_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.uge for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_uge_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.uge for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_uge_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.uge for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_uge_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

static const SelectRule *select_op_fcmp_uge(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_uge_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_uge_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_uge_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.ugt for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ugt_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.ugt for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ugt_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

/* fcmp.ugt for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ugt_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true, .negate = true},
};

static const SelectRule *select_op_fcmp_ugt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ugt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ugt_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ugt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_ugt_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ugt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ugt_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.ueq for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ueq_bool_1 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ueq",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true, .negate = true},
};

/* fcmp.ueq for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_ueq_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ueq",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true, .negate = true},
};

/* fcmp.ueq for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_ueq_bool_3 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ueq",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true, .negate = true},
};

static const SelectRule *select_op_fcmp_ueq(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ueq */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ueq_bool_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ueq */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_ueq_bool_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ueq */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_ueq_bool_3;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fcmp.uno for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_uno_bool_1 = {
    "rules/ir/compare.rules", 53, "rule fcmp.uno(a: Stored, 0.0) if native(Stored) => cmp.ne(a, a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.uno for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_uno_bool_2 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uno",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

/* fcmp.uno for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_uno_bool_3 = {
    "rules/ir/compare.rules", 53, "rule fcmp.uno(a: Stored, 0.0) if native(Stored) => cmp.ne(a, a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.uno for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fcmp_uno_bool_4 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uno",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

/* fcmp.uno for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_uno_bool_5 = {
    "rules/ir/compare.rules", 53, "rule fcmp.uno(a: Stored, 0.0) if native(Stored) => cmp.ne(a, a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* fcmp.uno for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fcmp_uno_bool_6 = {
    "rules/ir/compare.rules", 49, "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uno",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

static const SelectRule *select_op_fcmp_uno(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_F16) {
            if (value->args[1]->op == IR_CONST) {
                if (value->args[1]->bits == 0) {
                    if (gen_target_in(target, 0x1fe0)) {
                        /* rule fcmp.uno(a: Stored, 0.0) if native(Stored) => cmp.ne(a, a) */
                        match->inputs[0] = value->args[0];
                        return &select_fcmp_uno_bool_1;
                    }
                }
            }
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uno */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_uno_bool_2;
            }
        }
        if (value->args[0]->type == IR_F32) {
            if (value->args[1]->op == IR_CONST) {
                if (value->args[1]->bits == 0) {
                    /* rule fcmp.uno(a: Stored, 0.0) if native(Stored) => cmp.ne(a, a) */
                    match->inputs[0] = value->args[0];
                    return &select_fcmp_uno_bool_3;
                }
            }
            /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uno */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fcmp_uno_bool_4;
        }
        if (value->args[0]->type == IR_F64) {
            if (value->args[1]->op == IR_CONST) {
                if (value->args[1]->bits == 0) {
                    if (gen_target_in(target, 0x3ff)) {
                        /* rule fcmp.uno(a: Stored, 0.0) if native(Stored) => cmp.ne(a, a) */
                        match->inputs[0] = value->args[0];
                        return &select_fcmp_uno_bool_5;
                    }
                }
            }
            if (gen_target_in(target, 0x3ff)) {
                /* rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uno */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_fcmp_uno_bool_6;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.eq for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_eq_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.eq for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_eq_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.eq for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_eq_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for eq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.eq for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_eq_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for eq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.eq for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_eq_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.eq for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_eq_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.eq for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_eq_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for eq",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

static const SelectRule *select_op_icmp_eq(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_eq_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_eq_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for eq */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_eq_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for eq */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_eq_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_eq_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_eq_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for eq */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_eq_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.ne for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ne_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ne for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ne_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ne for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ne_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ne",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ne for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ne_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ne",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ne for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ne_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ne for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_ne_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ne for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_ne_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ne",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

static const SelectRule *select_op_icmp_ne(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ne_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ne_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ne */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ne_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ne */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ne_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ne_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ne_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ne */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ne_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.ugt for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ugt_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ugt for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ugt_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ugt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ugt_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ugt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ugt_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ugt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ugt_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ugt for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_ugt_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ugt for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_ugt_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ugt",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_ugt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ugt_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ugt_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ugt */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ugt_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ugt */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ugt_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ugt_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ugt_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ugt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ugt_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.uge for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_uge_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.uge for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_uge_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.uge for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_uge_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.uge for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_uge_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.uge for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_uge_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.uge for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_uge_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.uge for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_uge_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for uge",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_uge(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_uge_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_uge_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for uge */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_uge_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for uge */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_uge_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_uge_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_uge_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for uge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_uge_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.ult for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ult_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ult for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ult_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ult for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ult_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ult for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ult_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ult for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ult_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ult for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_ult_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ult for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_ult_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ult",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_ult(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ult_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ult_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ult */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ult_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ult */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ult_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ult_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ult_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ult */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ult_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.ule for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ule_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ule for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ule_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ule for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ule_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ule for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ule_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ule for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_ule_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ule for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_ule_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.ule for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_ule_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ule",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_ule(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ule_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ule_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ule */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ule_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ule */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_ule_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_ule_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ule_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ule */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_ule_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.sgt for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sgt_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sgt for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sgt_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sgt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sgt_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sgt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sgt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sgt_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sgt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sgt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sgt_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sgt for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_sgt_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sgt for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_sgt_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sgt",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_sgt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sgt_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sgt_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sgt */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_sgt_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sgt */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_sgt_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sgt_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_sgt_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sgt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_sgt_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.sge for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sge_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sge for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sge_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sge for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sge_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sge for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sge_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sge for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sge_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sge for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_sge_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sge for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_sge_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sge",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_sge(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sge_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sge_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sge */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_sge_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sge */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_sge_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sge_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_sge_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sge */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_sge_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.slt for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_slt_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.slt for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_slt_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.slt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_slt_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for slt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.slt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_slt_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for slt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.slt for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_slt_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.slt for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_slt_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.slt for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_slt_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for slt",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_slt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_slt_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_slt_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for slt */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_slt_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for slt */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_slt_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_slt_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_slt_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for slt */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_slt_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* icmp.sle for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sle_bool_1 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sle for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sle_bool_2 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sle for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sle_bool_3 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sle",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sle for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sle_bool_4 = {
    "rules/ir/compare.rules", 82, "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sle",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sle for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_icmp_sle_bool_5 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sle for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_icmp_sle_bool_6 = {
    "rules/ir/compare.rules", 81, "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* icmp.sle for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_icmp_sle_bool_7 = {
    "rules/ir/compare.rules", 83, "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sle",
    .input_count = 2, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"cmp.le", GEN_OPCODE_CMP, GEN_CONDITION_LE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .is_flag = true},
};

static const SelectRule *select_op_icmp_sle(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sle_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sle_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_ZEXT) {
                if (value->args[0]->args[0]->type == IR_I8) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sle */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_sle_bool_3;
                }
                if (value->args[0]->args[0]->type == IR_I16) {
                    /* rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sle */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    return &select_icmp_sle_bool_4;
                }
            }
            /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_icmp_sle_bool_5;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_sle_bool_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sle */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                return &select_icmp_sle_bool_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* add for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i8_1 = {
    "rules/select/integer.rules", 16, "rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UW},
         .predicate = {SELECT_INPUT, 1, .is_flag = true},
         .otherwise = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* add for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i8_3 = {
    "rules/select/integer.rules", 12, "rule add(a: I, b) if native(I) => add(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* add for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i16_1 = {
    "rules/select/integer.rules", 26, "rule add(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), e.read(b)) as e.read(uw), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* add for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i16_2 = {
    "rules/select/integer.rules", 26, "rule add(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), e.read(b)) as e.read(uw), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* add for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i16_3 = {
    "rules/select/integer.rules", 16, "rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UW},
         .predicate = {SELECT_INPUT, 1, .is_flag = true},
         .otherwise = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* add for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i16_5 = {
    "rules/select/integer.rules", 24, "rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* add for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i16_7 = {
    "rules/select/integer.rules", 24, "rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* add for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i16_9 = {
    "rules/select/integer.rules", 12, "rule add(a: I, b) if native(I) => add(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_1 = {
    "rules/select/integer.rules", 22, "rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_2 = {
    "rules/select/integer.rules", 22, "rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_3 = {
    "rules/select/integer.rules", 22, "rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_4 = {
    "rules/select/integer.rules", 22, "rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* add for i32 on icl, ehl, jsl */
static const SelectRule select_add_i32_5 = {
    "rules/select/integer.rules", 56, "rule add(once mul(a: i32, const k), c) if integer_mad and k < 0x8000 => mad(signed(c), signed(a), k.w0)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[2] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};
static bool select_add_i32_5_holds(IrMatch *match) {
    {
        if (!term_ult_u32((uint32_t)match->inputs[1]->bits, 0x8000u))
            return ir_match_fails(match, "k < 0x8000");
    }
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    return true;
}

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_7 = {
    "rules/select/integer.rules", 16, "rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD},
         .predicate = {SELECT_INPUT, 1, .is_flag = true},
         .otherwise = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_9 = {
    "rules/select/integer.rules", 20, "rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_11 = {
    "rules/select/integer.rules", 20, "rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_13 = {
    "rules/select/integer.rules", 20, "rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_15 = {
    "rules/select/integer.rules", 20, "rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* add for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_add_i32_17 = {
    "rules/select/integer.rules", 12, "rule add(a: I, b) if native(I) => add(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* add for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_add_i64_1 = {
    "rules/select/integer.rules", 28, "rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* add for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_add_i64_3 = {
    "rules/select/integer.rules", 28, "rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* add for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_add_i64_5 = {
    "rules/select/integer.rules", 12, "rule add(a: I, b) if native(I) => add(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* add for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_add_i64_6 = {
    "rules/select/long.rules", 14, "rule add(a: i64, b) if not int64 => long_add(a, b)",
    .input_count = 2, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"addc", GEN_OPCODE_ADDC, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_add(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[1]->op == IR_ZEXT) {
            /* rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1]->args[0];
            return &select_add_i8_1;
        }
        if (value->args[0]->op == IR_ZEXT) {
            /* rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a */
            match->inputs[0] = value->args[1];
            match->inputs[1] = value->args[0]->args[0];
            return &select_add_i8_1;
        }
        /* rule add(a: I, b) if native(I) => add(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_add_i8_3;
    case IR_I16:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule add(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), e.read(b)) as e.read(uw), for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_add_i16_1;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule add(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), e.read(b)) as e.read(uw), for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_add_i16_2;
                    }
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_BOOL) {
                /* rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i16_3;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_BOOL) {
                /* rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i16_3;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i16_5;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i16_5;
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i16_7;
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i16_7;
            }
        }
        /* rule add(a: I, b) if native(I) => add(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_add_i16_9;
    case IR_I32:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_add_i32_1;
                    }
                }
            }
            if (value->args[0]->args[0]->type == IR_I16) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I16) {
                        /* rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_add_i32_2;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_add_i32_3;
                    }
                }
            }
            if (value->args[0]->args[0]->type == IR_I16) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I16) {
                        /* rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_add_i32_4;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_MUL) {
            if (value->args[0]->use_count <= 1) {
                if (value->args[0]->args[1]->op == IR_CONST) {
                    if (gen_target_in(target, 0x1c00)) {
                        /* rule add(once mul(a: i32, const k), c) if integer_mad and k < 0x8000 => mad(signed(c), signed(a), k.w0) */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[0]->args[1];
                        match->inputs[2] = value->args[1];
                        if (select_add_i32_5_holds(match))
                            return &select_add_i32_5;
                    }
                }
            }
        }
        if (value->args[1]->op == IR_MUL) {
            if (value->args[1]->use_count <= 1) {
                if (value->args[1]->args[1]->op == IR_CONST) {
                    if (gen_target_in(target, 0x1c00)) {
                        /* rule add(once mul(a: i32, const k), c) if integer_mad and k < 0x8000 => mad(signed(c), signed(a), k.w0) */
                        match->inputs[0] = value->args[1]->args[0];
                        match->inputs[1] = value->args[1]->args[1];
                        match->inputs[2] = value->args[0];
                        if (select_add_i32_5_holds(match))
                            return &select_add_i32_5;
                    }
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_BOOL) {
                /* rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i32_7;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_BOOL) {
                /* rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i32_7;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i32_9;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i32_9;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i32_11;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I16) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i32_11;
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i32_13;
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i32_13;
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_add_i32_15;
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I16) {
                /* rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_add_i32_15;
            }
        }
        /* rule add(a: I, b) if native(I) => add(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_add_i32_17;
    case IR_I64:
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x3f8)) {
                    /* rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for zero */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_add_i64_1;
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x3f8)) {
                    /* rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for zero */
                    match->inputs[0] = value->args[1];
                    match->inputs[1] = value->args[0]->args[0];
                    return &select_add_i64_1;
                }
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x3f8)) {
                    /* rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for sign */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_add_i64_3;
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x3f8)) {
                    /* rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for sign */
                    match->inputs[0] = value->args[1];
                    match->inputs[1] = value->args[0]->args[0];
                    return &select_add_i64_3;
                }
            }
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule add(a: I, b) if native(I) => add(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_add_i64_5;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule add(a: i64, b) if not int64 => long_add(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_add_i64_6;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* sub for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i8_1 = {
    "rules/select/integer.rules", 14, "rule sub(0, a: I) if native(I) => -signed(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_B, .negate = true},
};

/* sub for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i8_2 = {
    "rules/select/integer.rules", 15, "rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};
static bool select_sub_i8_2_holds(IrMatch *match) {
    match->constants[0] = (uint64_t)(uint8_t)match->inputs[0]->bits;
    return true;
}

/* sub for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i8_3 = {
    "rules/select/integer.rules", 13, "rule sub(a: I, b) if native(I) => add(signed(a), -signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* sub for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i16_1 = {
    "rules/select/integer.rules", 27, "rule sub(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), -e.read(b)) as w, for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sub for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i16_2 = {
    "rules/select/integer.rules", 27, "rule sub(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), -e.read(b)) as w, for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sub for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i16_3 = {
    "rules/select/integer.rules", 25, "rule sub(a: i16, e.widen(b: i8)) => add(signed(a), -e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sub for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i16_4 = {
    "rules/select/integer.rules", 25, "rule sub(a: i16, e.widen(b: i8)) => add(signed(a), -e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sub for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i16_5 = {
    "rules/select/integer.rules", 14, "rule sub(0, a: I) if native(I) => -signed(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_W, .negate = true},
};

/* sub for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i16_6 = {
    "rules/select/integer.rules", 15, "rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_W, .negate = true},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};
static bool select_sub_i16_6_holds(IrMatch *match) {
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[0]->bits;
    return true;
}

/* sub for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i16_7 = {
    "rules/select/integer.rules", 13, "rule sub(a: I, b) if native(I) => add(signed(a), -signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_1 = {
    "rules/select/integer.rules", 23, "rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_2 = {
    "rules/select/integer.rules", 23, "rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_3 = {
    "rules/select/integer.rules", 23, "rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_4 = {
    "rules/select/integer.rules", 23, "rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_5 = {
    "rules/select/integer.rules", 21, "rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_6 = {
    "rules/select/integer.rules", 21, "rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_7 = {
    "rules/select/integer.rules", 21, "rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_8 = {
    "rules/select/integer.rules", 21, "rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_9 = {
    "rules/select/integer.rules", 14, "rule sub(0, a: I) if native(I) => -signed(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .negate = true},
};

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_10 = {
    "rules/select/integer.rules", 15, "rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};
static bool select_sub_i32_10_holds(IrMatch *match) {
    match->constants[0] = (uint64_t)(uint32_t)match->inputs[0]->bits;
    return true;
}

/* sub for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sub_i32_11 = {
    "rules/select/integer.rules", 13, "rule sub(a: I, b) if native(I) => add(signed(a), -signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sub for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sub_i64_1 = {
    "rules/select/integer.rules", 14, "rule sub(0, a: I) if native(I) => -signed(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_Q, .negate = true},
};

/* sub for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sub_i64_2 = {
    "rules/select/integer.rules", 15, "rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q, .negate = true},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};
static bool select_sub_i64_2_holds(IrMatch *match) {
    match->constants[0] = match->inputs[0]->bits;
    return true;
}

/* sub for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sub_i64_3 = {
    "rules/select/integer.rules", 13, "rule sub(a: I, b) if native(I) => add(signed(a), -signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* sub for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_sub_i64_4 = {
    "rules/select/long.rules", 15, "rule sub(a: i64, b) if not int64 => long_subtract(a, b)",
    .input_count = 2, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1, .negate = true}},
        {"subb", GEN_OPCODE_SUBB, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_sub(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[0]->op == IR_CONST) {
            if (value->args[0]->bits == 0) {
                /* rule sub(0, a: I) if native(I) => -signed(a) */
                match->inputs[0] = value->args[1];
                return &select_sub_i8_1;
            }
            /* rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (select_sub_i8_2_holds(match))
                return &select_sub_i8_2;
        }
        /* rule sub(a: I, b) if native(I) => add(signed(a), -signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sub_i8_3;
    case IR_I16:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule sub(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), -e.read(b)) as w, for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_sub_i16_1;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule sub(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), -e.read(b)) as w, for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_sub_i16_2;
                    }
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule sub(a: i16, e.widen(b: i8)) => add(signed(a), -e.read(b)), for zero */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_sub_i16_3;
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule sub(a: i16, e.widen(b: i8)) => add(signed(a), -e.read(b)), for sign */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_sub_i16_4;
            }
        }
        if (value->args[0]->op == IR_CONST) {
            if (value->args[0]->bits == 0) {
                /* rule sub(0, a: I) if native(I) => -signed(a) */
                match->inputs[0] = value->args[1];
                return &select_sub_i16_5;
            }
            /* rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (select_sub_i16_6_holds(match))
                return &select_sub_i16_6;
        }
        /* rule sub(a: I, b) if native(I) => add(signed(a), -signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sub_i16_7;
    case IR_I32:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_sub_i32_1;
                    }
                }
            }
            if (value->args[0]->args[0]->type == IR_I16) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I16) {
                        /* rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_sub_i32_2;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_sub_i32_3;
                    }
                }
            }
            if (value->args[0]->args[0]->type == IR_I16) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I16) {
                        /* rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_sub_i32_4;
                    }
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for zero */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_sub_i32_5;
            }
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for zero */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_sub_i32_6;
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for sign */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_sub_i32_7;
            }
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for sign */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_sub_i32_8;
            }
        }
        if (value->args[0]->op == IR_CONST) {
            if (value->args[0]->bits == 0) {
                /* rule sub(0, a: I) if native(I) => -signed(a) */
                match->inputs[0] = value->args[1];
                return &select_sub_i32_9;
            }
            /* rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (select_sub_i32_10_holds(match))
                return &select_sub_i32_10;
        }
        /* rule sub(a: I, b) if native(I) => add(signed(a), -signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sub_i32_11;
    case IR_I64:
        if (value->args[0]->op == IR_CONST) {
            if (value->args[0]->bits == 0) {
                if (gen_target_in(target, 0x3f8)) {
                    /* rule sub(0, a: I) if native(I) => -signed(a) */
                    match->inputs[0] = value->args[1];
                    return &select_sub_i64_1;
                }
            }
            if (gen_target_in(target, 0x3f8)) {
                /* rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_sub_i64_2_holds(match))
                    return &select_sub_i64_2;
            }
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule sub(a: I, b) if native(I) => add(signed(a), -signed(b)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_sub_i64_3;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule sub(a: i64, b) if not int64 => long_subtract(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_sub_i64_4;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* mul for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i8_1 = {
    "rules/select/integer.rules", 44, "rule mul(a: Small, b) => mul(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* mul for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i16_1 = {
    "rules/select/integer.rules", 51, "rule mul(e.widen(a: i8): i16, e.widen(b: i8)) => mul(e.read(a), e.read(b)) as e.read(uw), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* mul for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i16_2 = {
    "rules/select/integer.rules", 51, "rule mul(e.widen(a: i8): i16, e.widen(b: i8)) => mul(e.read(a), e.read(b)) as e.read(uw), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* mul for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i16_3 = {
    "rules/select/integer.rules", 50, "rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* mul for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i16_5 = {
    "rules/select/integer.rules", 50, "rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* mul for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i16_7 = {
    "rules/select/integer.rules", 44, "rule mul(a: Small, b) => mul(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_1 = {
    "rules/select/integer.rules", 53, "rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_2 = {
    "rules/select/integer.rules", 53, "rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_3 = {
    "rules/select/integer.rules", 53, "rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_4 = {
    "rules/select/integer.rules", 53, "rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_5 = {
    "rules/select/short_factors.rules", 4, "rule mul(a: i32, zext(b: i8)) if varies(a) => mul(a, mov(b) as uw)",
    .input_count = 2, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I16, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
};
static bool select_mul_i32_5_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        if (!term_not_bool(term_eq_u32(term1, term2)))
            return ir_match_fails(match, "varies(a)");
    }
    return true;
}

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_7 = {
    "rules/select/integer.rules", 52, "rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for zero",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_9 = {
    "rules/select/integer.rules", 52, "rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for sign",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_11 = {
    "rules/select/short_factors.rules", 3, "rule mul(a: i32, b) if possible(b) < 0x10000 and varies(a) and varies(b) => mul(a, b.uw0)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};
static bool select_mul_i32_11_holds(IrMatch *match) {
    {
        uint32_t term1 = (uint32_t)ir_possible_bits(match->inputs[1]);
        if (!term_ult_u32(term1, 0x10000u))
            return ir_match_fails(match, "possible(b) < 0x10000");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[0]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[0]);
        if (!term_not_bool(term_eq_u32(term1, term2)))
            return ir_match_fails(match, "varies(a)");
    }
    {
        uint32_t term1 = (uint32_t)(uint64_t)ir_least(match->inputs[1]);
        uint32_t term2 = (uint32_t)(uint64_t)ir_greatest(match->inputs[1]);
        if (!term_not_bool(term_eq_u32(term1, term2)))
            return ir_match_fails(match, "varies(b)");
    }
    return true;
}

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_13 = {
    "rules/select/integer.rules", 46, "rule mul(a: i32, const k) if k < 0x10000 => mul(a, k.uw0)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};
static bool select_mul_i32_13_holds(IrMatch *match) {
    {
        if (!term_ult_u32((uint32_t)match->inputs[1]->bits, 0x10000u))
            return ir_match_fails(match, "k < 0x10000");
    }
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    return true;
}

/* mul for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_mul_i32_14 = {
    "rules/select/integer.rules", 47, "rule mul(a: i32, const k) if signed(k) < 0 and signed(k) >= -0x8000 => mul(signed(a), k.w0)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};
static bool select_mul_i32_14_holds(IrMatch *match) {
    {
        if (!term_slt_u32((uint32_t)match->inputs[1]->bits, 0))
            return ir_match_fails(match, "signed(k) < 0");
    }
    {
        bool term1 = term_slt_u32((uint32_t)match->inputs[1]->bits, 0xffff8000u);
        if (!term_not_bool(term1))
            return ir_match_fails(match, "signed(k) >= -0x8000");
    }
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    return true;
}

/* mul for i32 on bdw, skl, kbl, cfl */
static const SelectRule select_mul_i32_15 = {
    "rules/select/integer.rules", 45, "rule mul(a: i32, b) => times(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* mul for i32 on icl, ehl, jsl */
static const SelectRule select_mul_i32_16 = {
    "rules/select/integer.rules", 45, "rule mul(a: i32, b) => times(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"macl", GEN_OPCODE_MACL, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* mul for i32 on ivb, byt, hsw, chv, bxt, glk */
static const SelectRule select_mul_i32_17 = {
    "rules/select/integer.rules", 45, "rule mul(a: i32, b) => times(a, b)",
    .input_count = 2, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I16, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 1}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
};

/* mul for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_mul_i64_1 = {
    "rules/select/long.rules", 38, "rule mul(zext(a: i32), zext(b: i32)) => full_product(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_mul_i64_2 = {
    "rules/select/long.rules", 40, "rule mul(sext(a: i32), sext(b: i32)) => full_product(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* mul for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_mul_i64_3 = {
    "rules/select/long.rules", 38, "rule mul(zext(a: i32), zext(b: i32)) => full_product(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 3,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_mul_i64_4 = {
    "rules/select/long.rules", 40, "rule mul(sext(a: i32), sext(b: i32)) => full_product(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 3,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_mul_i64_5 = {
    "rules/select/long.rules", 39, "rule mul(zext(a: i32), const k) if k.ud1 == 0 => full_product(a, k.ud0)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_mul_i64_5_holds(IrMatch *match) {
    {
        uint64_t term1 = term_lshr_u64(match->inputs[1]->bits, 32);
        if (!term_eq_u32((uint32_t)term1, 0))
            return ir_match_fails(match, "k.ud1 == 0");
    }
    match->constants[0] = (uint64_t)(uint32_t)match->inputs[1]->bits;
    return true;
}

/* mul for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_mul_i64_6 = {
    "rules/select/long.rules", 39, "rule mul(zext(a: i32), const k) if k.ud1 == 0 => full_product(a, k.ud0)",
    .input_count = 2, .temp_count = 1, .step_count = 3,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_mul_i64_6_holds(IrMatch *match) {
    {
        uint64_t term1 = term_lshr_u64(match->inputs[1]->bits, 32);
        if (!term_eq_u32((uint32_t)term1, 0))
            return ir_match_fails(match, "k.ud1 == 0");
    }
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    match->constants[1] = (uint64_t)(uint32_t)match->inputs[1]->bits;
    return true;
}

/* mul for i64 on bdw, skl, kbl, cfl */
static const SelectRule select_mul_i64_7 = {
    "rules/select/long.rules", 35, "rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b))",
    .input_count = 2, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I64, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on chv, bxt, glk */
static const SelectRule select_mul_i64_9 = {
    "rules/select/long.rules", 35, "rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b))",
    .input_count = 2, .temp_count = 3, .step_count = 5,
    .temps = (const IrType[]){IR_I64, IR_I16, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW, .part = 2},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 1}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on icl, ehl, jsl */
static const SelectRule select_mul_i64_11 = {
    "rules/select/long.rules", 35, "rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b))",
    .input_count = 2, .temp_count = 2, .step_count = 6,
    .temps = (const IrType[]){IR_I64, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 2,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"macl", GEN_OPCODE_MACL, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 2,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on ivb, byt, hsw */
static const SelectRule select_mul_i64_13 = {
    "rules/select/long.rules", 35, "rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b))",
    .input_count = 2, .temp_count = 3, .step_count = 7,
    .temps = (const IrType[]){IR_I64, IR_I16, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW, .part = 2},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 1}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on bdw, skl, kbl, cfl */
static const SelectRule select_mul_i64_15 = {
    "rules/select/long.rules", 36, "rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0))",
    .input_count = 2, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I64, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_mul_i64_15_holds(IrMatch *match) {
    {
        uint64_t term1 = term_lshr_u64(match->inputs[1]->bits, 32);
        if (!term_eq_u32((uint32_t)term1, 0))
            return ir_match_fails(match, "k.ud1 == 0");
    }
    match->constants[0] = (uint64_t)(uint32_t)match->inputs[1]->bits;
    return true;
}

/* mul for i64 on chv, bxt, glk */
static const SelectRule select_mul_i64_16 = {
    "rules/select/long.rules", 36, "rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0))",
    .input_count = 2, .temp_count = 3, .step_count = 5,
    .temps = (const IrType[]){IR_I64, IR_I16, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW, .part = 2},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_UW}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_CONSTANT, 2, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_mul_i64_16_holds(IrMatch *match) {
    {
        uint64_t term1 = term_lshr_u64(match->inputs[1]->bits, 32);
        if (!term_eq_u32((uint32_t)term1, 0))
            return ir_match_fails(match, "k.ud1 == 0");
    }
    uint32_t term1 = (uint32_t)match->inputs[1]->bits;
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = (uint64_t)(uint16_t)term_lshr_u32(term1, 16);
    match->constants[2] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    return true;
}

/* mul for i64 on icl, ehl, jsl */
static const SelectRule select_mul_i64_17 = {
    "rules/select/long.rules", 36, "rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0))",
    .input_count = 2, .temp_count = 2, .step_count = 6,
    .temps = (const IrType[]){IR_I64, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 2,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
        {"macl", GEN_OPCODE_MACL, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 2,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_mul_i64_17_holds(IrMatch *match) {
    {
        uint64_t term1 = term_lshr_u64(match->inputs[1]->bits, 32);
        if (!term_eq_u32((uint32_t)term1, 0))
            return ir_match_fails(match, "k.ud1 == 0");
    }
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    match->constants[1] = (uint64_t)(uint32_t)match->inputs[1]->bits;
    return true;
}

/* mul for i64 on ivb, byt, hsw */
static const SelectRule select_mul_i64_18 = {
    "rules/select/long.rules", 36, "rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0))",
    .input_count = 2, .temp_count = 3, .step_count = 7,
    .temps = (const IrType[]){IR_I64, IR_I16, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW, .part = 2},
         .src[1] = {SELECT_CONSTANT, 2, .type = GEN_TYPE_UW}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_mul_i64_18_holds(IrMatch *match) {
    {
        uint64_t term1 = term_lshr_u64(match->inputs[1]->bits, 32);
        if (!term_eq_u32((uint32_t)term1, 0))
            return ir_match_fails(match, "k.ud1 == 0");
    }
    uint32_t term1 = (uint32_t)match->inputs[1]->bits;
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    match->constants[1] = (uint64_t)term1;
    match->constants[2] = (uint64_t)(uint16_t)term_lshr_u32(term1, 16);
    return true;
}

/* mul for i64 on bdw, skl, kbl, cfl */
static const SelectRule select_mul_i64_19 = {
    "rules/select/long.rules", 33, "rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0)))",
    .input_count = 2, .temp_count = 4, .step_count = 5,
    .temps = (const IrType[]){IR_I64, IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on chv, bxt, glk */
static const SelectRule select_mul_i64_20 = {
    "rules/select/long.rules", 33, "rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0)))",
    .input_count = 2, .temp_count = 6, .step_count = 9,
    .temps = (const IrType[]){IR_I64, IR_I16, IR_I32, IR_I16, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 3}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 2}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW, .part = 2},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 1}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on icl, ehl, jsl */
static const SelectRule select_mul_i64_21 = {
    "rules/select/long.rules", 33, "rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0)))",
    .input_count = 2, .temp_count = 4, .step_count = 9,
    .temps = (const IrType[]){IR_I64, IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 2,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 2}},
        {"macl", GEN_OPCODE_MACL, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 2,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1}},
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 3,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"macl", GEN_OPCODE_MACL, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 3,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* mul for i64 on ivb, byt, hsw */
static const SelectRule select_mul_i64_22 = {
    "rules/select/long.rules", 33, "rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0)))",
    .input_count = 2, .temp_count = 6, .step_count = 11,
    .temps = (const IrType[]){IR_I64, IR_I16, IR_I32, IR_I16, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 3}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 2}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW, .part = 2},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW, .part = 1}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UW, .part = 1},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_mul(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule mul(a: Small, b) => mul(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_mul_i8_1;
    case IR_I16:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule mul(e.widen(a: i8): i16, e.widen(b: i8)) => mul(e.read(a), e.read(b)) as e.read(uw), for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_mul_i16_1;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule mul(e.widen(a: i8): i16, e.widen(b: i8)) => mul(e.read(a), e.read(b)) as e.read(uw), for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_mul_i16_2;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for zero */
                match->inputs[0] = value->args[0]->args[0];
                match->inputs[1] = value->args[1];
                return &select_mul_i16_3;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for zero */
                match->inputs[0] = value->args[1]->args[0];
                match->inputs[1] = value->args[0];
                return &select_mul_i16_3;
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for sign */
                match->inputs[0] = value->args[0]->args[0];
                match->inputs[1] = value->args[1];
                return &select_mul_i16_5;
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for sign */
                match->inputs[0] = value->args[1]->args[0];
                match->inputs[1] = value->args[0];
                return &select_mul_i16_5;
            }
        }
        /* rule mul(a: Small, b) => mul(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_mul_i16_7;
    case IR_I32:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_mul_i32_1;
                    }
                }
            }
            if (value->args[0]->args[0]->type == IR_I16) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I16) {
                        /* rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for zero */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_mul_i32_2;
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I8) {
                        /* rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_mul_i32_3;
                    }
                }
            }
            if (value->args[0]->args[0]->type == IR_I16) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I16) {
                        /* rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for sign */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        return &select_mul_i32_4;
                    }
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule mul(a: i32, zext(b: i8)) if varies(a) => mul(a, mov(b) as uw) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                if (select_mul_i32_5_holds(match))
                    return &select_mul_i32_5;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule mul(a: i32, zext(b: i8)) if varies(a) => mul(a, mov(b) as uw) */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                if (select_mul_i32_5_holds(match))
                    return &select_mul_i32_5;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_mul_i32_7;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I16) {
                /* rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for zero */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_mul_i32_7;
            }
        }
        if (value->args[1]->op == IR_SEXT) {
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_mul_i32_9;
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I16) {
                /* rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for sign */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_mul_i32_9;
            }
        }
        /* rule mul(a: i32, b) if possible(b) < 0x10000 and varies(a) and varies(b) => mul(a, b.uw0) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        if (select_mul_i32_11_holds(match))
            return &select_mul_i32_11;
        /* rule mul(a: i32, b) if possible(b) < 0x10000 and varies(a) and varies(b) => mul(a, b.uw0) */
        match->inputs[0] = value->args[1];
        match->inputs[1] = value->args[0];
        if (select_mul_i32_11_holds(match))
            return &select_mul_i32_11;
        if (value->args[1]->op == IR_CONST) {
            /* rule mul(a: i32, const k) if k < 0x10000 => mul(a, k.uw0) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (select_mul_i32_13_holds(match))
                return &select_mul_i32_13;
            /* rule mul(a: i32, const k) if signed(k) < 0 and signed(k) >= -0x8000 => mul(signed(a), k.w0) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            if (select_mul_i32_14_holds(match))
                return &select_mul_i32_14;
        }
        if (gen_target_in(target, 0x2a8)) {
            /* rule mul(a: i32, b) => times(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_mul_i32_15;
        }
        if (gen_target_in(target, 0x1c00)) {
            /* rule mul(a: i32, b) => times(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_mul_i32_16;
        }
        if (gen_target_in(target, 0x157)) {
            /* rule mul(a: i32, b) => times(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_mul_i32_17;
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I32) {
                        if (gen_target_in(target, 0x3f8)) {
                            /* rule mul(zext(a: i32), zext(b: i32)) => full_product(a, b) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[1]->args[0];
                            return &select_mul_i64_1;
                        }
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I32) {
                        if (gen_target_in(target, 0x3f8)) {
                            /* rule mul(sext(a: i32), sext(b: i32)) => full_product(signed(a), signed(b)) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[1]->args[0];
                            return &select_mul_i64_2;
                        }
                    }
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (value->args[1]->op == IR_ZEXT) {
                    if (value->args[1]->args[0]->type == IR_I32) {
                        if (gen_target_in(target, 0x1c07)) {
                            /* rule mul(zext(a: i32), zext(b: i32)) => full_product(a, b) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[1]->args[0];
                            return &select_mul_i64_3;
                        }
                    }
                }
            }
        }
        if (value->args[0]->op == IR_SEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (value->args[1]->op == IR_SEXT) {
                    if (value->args[1]->args[0]->type == IR_I32) {
                        if (gen_target_in(target, 0x1c07)) {
                            /* rule mul(sext(a: i32), sext(b: i32)) => full_product(signed(a), signed(b)) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[1]->args[0];
                            return &select_mul_i64_4;
                        }
                    }
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (value->args[1]->op == IR_CONST) {
                    if (gen_target_in(target, 0x3f8)) {
                        /* rule mul(zext(a: i32), const k) if k.ud1 == 0 => full_product(a, k.ud0) */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1];
                        if (select_mul_i64_5_holds(match))
                            return &select_mul_i64_5;
                    }
                    if (gen_target_in(target, 0x1c07)) {
                        /* rule mul(zext(a: i32), const k) if k.ud1 == 0 => full_product(a, k.ud0) */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[1];
                        if (select_mul_i64_6_holds(match))
                            return &select_mul_i64_6;
                    }
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x2a8)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_mul_i64_7;
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x2a8)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[1];
                    match->inputs[1] = value->args[0]->args[0];
                    return &select_mul_i64_7;
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x150)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_mul_i64_9;
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x150)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[1];
                    match->inputs[1] = value->args[0]->args[0];
                    return &select_mul_i64_9;
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x1c00)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_mul_i64_11;
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x1c00)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[1];
                    match->inputs[1] = value->args[0]->args[0];
                    return &select_mul_i64_11;
                }
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x7)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_mul_i64_13;
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I32) {
                if (gen_target_in(target, 0x7)) {
                    /* rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b)) */
                    match->inputs[0] = value->args[1];
                    match->inputs[1] = value->args[0]->args[0];
                    return &select_mul_i64_13;
                }
            }
        }
        if (value->args[1]->op == IR_CONST) {
            if (gen_target_in(target, 0x2a8)) {
                /* rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_mul_i64_15_holds(match))
                    return &select_mul_i64_15;
            }
            if (gen_target_in(target, 0x150)) {
                /* rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_mul_i64_16_holds(match))
                    return &select_mul_i64_16;
            }
            if (gen_target_in(target, 0x1c00)) {
                /* rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_mul_i64_17_holds(match))
                    return &select_mul_i64_17;
            }
            if (gen_target_in(target, 0x7)) {
                /* rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_mul_i64_18_holds(match))
                    return &select_mul_i64_18;
            }
        }
        if (gen_target_in(target, 0x2a8)) {
            /* rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0))) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_mul_i64_19;
        }
        if (gen_target_in(target, 0x150)) {
            /* rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0))) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_mul_i64_20;
        }
        if (gen_target_in(target, 0x1c00)) {
            /* rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0))) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_mul_i64_21;
        }
        if (gen_target_in(target, 0x7)) {
            /* rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0))) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_mul_i64_22;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* umulh for i32 on bdw, skl, kbl, cfl */
static const SelectRule select_umulh_i32_1 = {
    "rules/select/integer.rules", 69, "rule umulh(a, b) => if mul32 then (mul(a, b) as uq).ud1 else high_product(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
};

/* umulh for i32 on ivb, byt, hsw, chv, bxt, glk, icl, ehl, jsl */
static const SelectRule select_umulh_i32_2 = {
    "rules/select/integer.rules", 69, "rule umulh(a, b) => if mul32 then (mul(a, b) as uq).ud1 else high_product(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_umulh(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        if (gen_target_in(target, 0x2a8)) {
            /* rule umulh(a, b) => if mul32 then (mul(a, b) as uq).ud1 else high_product(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_umulh_i32_1;
        }
        if (gen_target_in(target, 0x1d57)) {
            /* rule umulh(a, b) => if mul32 then (mul(a, b) as uq).ud1 else high_product(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_umulh_i32_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* smulh for i32 on bdw, skl, kbl, cfl */
static const SelectRule select_smulh_i32_1 = {
    "rules/select/integer.rules", 70, "rule smulh(a, b) => if mul32 then (mul(signed(a), signed(b)) as q).ud1 else high_product(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
};

/* smulh for i32 on ivb, byt, hsw, chv, bxt, glk, icl, ehl, jsl */
static const SelectRule select_smulh_i32_2 = {
    "rules/select/integer.rules", 70, "rule smulh(a, b) => if mul32 then (mul(signed(a), signed(b)) as q).ud1 else high_product(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

static const SelectRule *select_op_smulh(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        if (gen_target_in(target, 0x2a8)) {
            /* rule smulh(a, b) => if mul32 then (mul(signed(a), signed(b)) as q).ud1 else high_product(signed(a), signed(b)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_smulh_i32_1;
        }
        if (gen_target_in(target, 0x1d57)) {
            /* rule smulh(a, b) => if mul32 then (mul(signed(a), signed(b)) as q).ud1 else high_product(signed(a), signed(b)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_smulh_i32_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* abs for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_abs_i8_1 = {
    "rules/select/integer.rules", 17, "rule abs(a: I) if native(I) => abs(signed(a))",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_B, .absolute = true},
};

/* abs for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_abs_i16_1 = {
    "rules/select/integer.rules", 17, "rule abs(a: I) if native(I) => abs(signed(a))",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_W, .absolute = true},
};

/* abs for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_abs_i32_1 = {
    "rules/select/integer.rules", 17, "rule abs(a: I) if native(I) => abs(signed(a))",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .absolute = true},
};

/* abs for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_abs_i64_1 = {
    "rules/select/integer.rules", 17, "rule abs(a: I) if native(I) => abs(signed(a))",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_Q, .absolute = true},
};

/* abs for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_abs_i64_2 = {
    "rules/select/long.rules", 16, "rule abs(a: i64) if not int64 => long_magnitude(a)",
    .input_count = 1, .temp_count = 5, .step_count = 7,
    .temps = (const IrType[]){IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .negate = true}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1, .negate = true},
         .predicate = {SELECT_TEMP, 2, .is_flag = true},
         .otherwise = {SELECT_TEMP, 3, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_abs(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule abs(a: I) if native(I) => abs(signed(a)) */
        match->inputs[0] = value->args[0];
        return &select_abs_i8_1;
    case IR_I16:
        /* rule abs(a: I) if native(I) => abs(signed(a)) */
        match->inputs[0] = value->args[0];
        return &select_abs_i16_1;
    case IR_I32:
        /* rule abs(a: I) if native(I) => abs(signed(a)) */
        match->inputs[0] = value->args[0];
        return &select_abs_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule abs(a: I) if native(I) => abs(signed(a)) */
            match->inputs[0] = value->args[0];
            return &select_abs_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule abs(a: i64) if not int64 => long_magnitude(a) */
            match->inputs[0] = value->args[0];
            return &select_abs_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* udiv for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_udiv_i8_1 = {
    "rules/select/integer.rules", 79, "rule udiv(a: Narrow, b) => low_part(math.intdiv(dword(a), dword(b)), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UB},
};

/* udiv for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_udiv_i16_1 = {
    "rules/select/integer.rules", 79, "rule udiv(a: Narrow, b) => low_part(math.intdiv(dword(a), dword(b)), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
};

/* udiv for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_udiv_i32_1 = {
    "rules/select/integer.rules", 79, "rule udiv(a: Narrow, b) => low_part(math.intdiv(dword(a), dword(b)), Narrow)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_udiv(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule udiv(a: Narrow, b) => low_part(math.intdiv(dword(a), dword(b)), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_udiv_i8_1;
    case IR_I16:
        /* rule udiv(a: Narrow, b) => low_part(math.intdiv(dword(a), dword(b)), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_udiv_i16_1;
    case IR_I32:
        /* rule udiv(a: Narrow, b) => low_part(math.intdiv(dword(a), dword(b)), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_udiv_i32_1;
    default:
        return NULL;
    }
}

/* urem for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_urem_i8_1 = {
    "rules/select/integer.rules", 80, "rule urem(a: Narrow, b) => low_part(math.intmod(dword(a), dword(b)), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
        {"math.intmod", GEN_OPCODE_MATH, .function = 13,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UB},
};

/* urem for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_urem_i16_1 = {
    "rules/select/integer.rules", 80, "rule urem(a: Narrow, b) => low_part(math.intmod(dword(a), dword(b)), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"math.intmod", GEN_OPCODE_MATH, .function = 13,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
};

/* urem for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_urem_i32_1 = {
    "rules/select/integer.rules", 80, "rule urem(a: Narrow, b) => low_part(math.intmod(dword(a), dword(b)), Narrow)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"math.intmod", GEN_OPCODE_MATH, .function = 13,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_urem(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule urem(a: Narrow, b) => low_part(math.intmod(dword(a), dword(b)), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_urem_i8_1;
    case IR_I16:
        /* rule urem(a: Narrow, b) => low_part(math.intmod(dword(a), dword(b)), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_urem_i16_1;
    case IR_I32:
        /* rule urem(a: Narrow, b) => low_part(math.intmod(dword(a), dword(b)), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_urem_i32_1;
    default:
        return NULL;
    }
}

/* sdiv for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sdiv_i8_1 = {
    "rules/select/integer.rules", 81, "rule sdiv(a: Narrow, b) => low_part(math.intdiv(dword(signed(a)), dword(signed(b))), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UB},
};

/* sdiv for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sdiv_i16_1 = {
    "rules/select/integer.rules", 81, "rule sdiv(a: Narrow, b) => low_part(math.intdiv(dword(signed(a)), dword(signed(b))), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
};

/* sdiv for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sdiv_i32_1 = {
    "rules/select/integer.rules", 81, "rule sdiv(a: Narrow, b) => low_part(math.intdiv(dword(signed(a)), dword(signed(b))), Narrow)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

static const SelectRule *select_op_sdiv(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule sdiv(a: Narrow, b) => low_part(math.intdiv(dword(signed(a)), dword(signed(b))), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sdiv_i8_1;
    case IR_I16:
        /* rule sdiv(a: Narrow, b) => low_part(math.intdiv(dword(signed(a)), dword(signed(b))), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sdiv_i16_1;
    case IR_I32:
        /* rule sdiv(a: Narrow, b) => low_part(math.intdiv(dword(signed(a)), dword(signed(b))), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sdiv_i32_1;
    default:
        return NULL;
    }
}

/* srem for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_srem_i8_1 = {
    "rules/select/integer.rules", 82, "rule srem(a: Narrow, b) => low_part(math.intmod(dword(signed(a)), dword(signed(b))), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
        {"math.intmod", GEN_OPCODE_MATH, .function = 13,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UB},
};

/* srem for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_srem_i16_1 = {
    "rules/select/integer.rules", 82, "rule srem(a: Narrow, b) => low_part(math.intmod(dword(signed(a)), dword(signed(b))), Narrow)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
        {"math.intmod", GEN_OPCODE_MATH, .function = 13,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
};

/* srem for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_srem_i32_1 = {
    "rules/select/integer.rules", 82, "rule srem(a: Narrow, b) => low_part(math.intmod(dword(signed(a)), dword(signed(b))), Narrow)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"math.intmod", GEN_OPCODE_MATH, .function = 13,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

static const SelectRule *select_op_srem(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule srem(a: Narrow, b) => low_part(math.intmod(dword(signed(a)), dword(signed(b))), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_srem_i8_1;
    case IR_I16:
        /* rule srem(a: Narrow, b) => low_part(math.intmod(dword(signed(a)), dword(signed(b))), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_srem_i16_1;
    case IR_I32:
        /* rule srem(a: Narrow, b) => low_part(math.intmod(dword(signed(a)), dword(signed(b))), Narrow) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_srem_i32_1;
    default:
        return NULL;
    }
}

/* umin for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_umin_i8_1 = {
    "rules/select/integer.rules", 97, "rule umin(a: I, b) if native(I) => sel.lt(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* umin for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_umin_i16_1 = {
    "rules/select/integer.rules", 97, "rule umin(a: I, b) if native(I) => sel.lt(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* umin for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_umin_i32_1 = {
    "rules/select/integer.rules", 97, "rule umin(a: I, b) if native(I) => sel.lt(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* umin for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_umin_i64_1 = {
    "rules/select/integer.rules", 97, "rule umin(a: I, b) if native(I) => sel.lt(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* umin for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_umin_i64_2 = {
    "rules/select/long.rules", 18, "rule umin(a: i64, b) if not int64 => choose(compare_halves(ipred.ult, a, b), a, b)",
    .input_count = 2, .temp_count = 6, .step_count = 7,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_umin(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule umin(a: I, b) if native(I) => sel.lt(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_umin_i8_1;
    case IR_I16:
        /* rule umin(a: I, b) if native(I) => sel.lt(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_umin_i16_1;
    case IR_I32:
        /* rule umin(a: I, b) if native(I) => sel.lt(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_umin_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule umin(a: I, b) if native(I) => sel.lt(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_umin_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule umin(a: i64, b) if not int64 => choose(compare_halves(ipred.ult, a, b), a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_umin_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* umax for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_umax_i8_1 = {
    "rules/select/integer.rules", 98, "rule umax(a: I, b) if native(I) => sel.ge(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* umax for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_umax_i16_1 = {
    "rules/select/integer.rules", 98, "rule umax(a: I, b) if native(I) => sel.ge(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* umax for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_umax_i32_1 = {
    "rules/select/integer.rules", 98, "rule umax(a: I, b) if native(I) => sel.ge(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* umax for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_umax_i64_1 = {
    "rules/select/integer.rules", 98, "rule umax(a: I, b) if native(I) => sel.ge(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* umax for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_umax_i64_2 = {
    "rules/select/long.rules", 19, "rule umax(a: i64, b) if not int64 => choose(compare_halves(ipred.ugt, a, b), a, b)",
    .input_count = 2, .temp_count = 6, .step_count = 7,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_umax(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule umax(a: I, b) if native(I) => sel.ge(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_umax_i8_1;
    case IR_I16:
        /* rule umax(a: I, b) if native(I) => sel.ge(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_umax_i16_1;
    case IR_I32:
        /* rule umax(a: I, b) if native(I) => sel.ge(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_umax_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule umax(a: I, b) if native(I) => sel.ge(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_umax_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule umax(a: i64, b) if not int64 => choose(compare_halves(ipred.ugt, a, b), a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_umax_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* smin for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_smin_i8_1 = {
    "rules/select/integer.rules", 99, "rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* smin for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_smin_i16_1 = {
    "rules/select/integer.rules", 99, "rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* smin for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_smin_i32_1 = {
    "rules/select/integer.rules", 99, "rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* smin for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_smin_i64_1 = {
    "rules/select/integer.rules", 99, "rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* smin for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_smin_i64_2 = {
    "rules/select/long.rules", 20, "rule smin(a: i64, b) if not int64 => choose(compare_halves(ipred.slt, a, b), a, b)",
    .input_count = 2, .temp_count = 6, .step_count = 7,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_smin(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_smin_i8_1;
    case IR_I16:
        /* rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_smin_i16_1;
    case IR_I32:
        /* rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_smin_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_smin_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule smin(a: i64, b) if not int64 => choose(compare_halves(ipred.slt, a, b), a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_smin_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* smax for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_smax_i8_1 = {
    "rules/select/integer.rules", 100, "rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* smax for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_smax_i16_1 = {
    "rules/select/integer.rules", 100, "rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* smax for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_smax_i32_1 = {
    "rules/select/integer.rules", 100, "rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* smax for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_smax_i64_1 = {
    "rules/select/integer.rules", 100, "rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* smax for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_smax_i64_2 = {
    "rules/select/long.rules", 21, "rule smax(a: i64, b) if not int64 => choose(compare_halves(ipred.sgt, a, b), a, b)",
    .input_count = 2, .temp_count = 6, .step_count = 7,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_BOOL, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .part = 1}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .is_flag = true},
         .src[1] = {SELECT_TEMP, 3, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_smax(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_smax_i8_1;
    case IR_I16:
        /* rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_smax_i16_1;
    case IR_I32:
        /* rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_smax_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_smax_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule smax(a: i64, b) if not int64 => choose(compare_halves(ipred.sgt, a, b), a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_smax_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* uadd_sat for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uadd_sat_i8_1 = {
    "rules/select/integer.rules", 102, "rule uadd_sat(a, b) => add.sat(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* uadd_sat for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uadd_sat_i16_1 = {
    "rules/select/integer.rules", 102, "rule uadd_sat(a, b) => add.sat(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* uadd_sat for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uadd_sat_i32_1 = {
    "rules/select/integer.rules", 102, "rule uadd_sat(a, b) => add.sat(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_uadd_sat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule uadd_sat(a, b) => add.sat(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_uadd_sat_i8_1;
    case IR_I16:
        /* rule uadd_sat(a, b) => add.sat(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_uadd_sat_i16_1;
    case IR_I32:
        /* rule uadd_sat(a, b) => add.sat(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_uadd_sat_i32_1;
    default:
        return NULL;
    }
}

/* usub_sat for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_usub_sat_i8_1 = {
    "rules/select/integer.rules", 104, "rule usub_sat(a, b) => add(signed(sel.ge(a, b)), -signed(b))",
    .input_count = 2, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I8, IR_I8},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_B},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_B},
};

/* usub_sat for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_usub_sat_i16_1 = {
    "rules/select/integer.rules", 104, "rule usub_sat(a, b) => add(signed(sel.ge(a, b)), -signed(b))",
    .input_count = 2, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I16, IR_I16},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_W},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W, .negate = true}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_W},
};

/* usub_sat for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_usub_sat_i32_1 = {
    "rules/select/integer.rules", 104, "rule usub_sat(a, b) => add(signed(sel.ge(a, b)), -signed(b))",
    .input_count = 2, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D, .negate = true}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
};

static const SelectRule *select_op_usub_sat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule usub_sat(a, b) => add(signed(sel.ge(a, b)), -signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_usub_sat_i8_1;
    case IR_I16:
        /* rule usub_sat(a, b) => add(signed(sel.ge(a, b)), -signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_usub_sat_i16_1;
    case IR_I32:
        /* rule usub_sat(a, b) => add(signed(sel.ge(a, b)), -signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_usub_sat_i32_1;
    default:
        return NULL;
    }
}

/* sadd_sat for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sadd_sat_i8_1 = {
    "rules/select/integer.rules", 103, "rule sadd_sat(a, b) => add.sat(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* sadd_sat for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sadd_sat_i16_1 = {
    "rules/select/integer.rules", 103, "rule sadd_sat(a, b) => add.sat(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sadd_sat for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sadd_sat_i32_1 = {
    "rules/select/integer.rules", 103, "rule sadd_sat(a, b) => add.sat(signed(a), signed(b))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

static const SelectRule *select_op_sadd_sat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule sadd_sat(a, b) => add.sat(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sadd_sat_i8_1;
    case IR_I16:
        /* rule sadd_sat(a, b) => add.sat(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sadd_sat_i16_1;
    case IR_I32:
        /* rule sadd_sat(a, b) => add.sat(signed(a), signed(b)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_sadd_sat_i32_1;
    default:
        return NULL;
    }
}

/* ssub_sat for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ssub_sat_i8_1 = {
    "rules/select/integer.rules", 105, "rule ssub_sat(a: Small, b) => mov.sat(add(signed(a), -signed(b)) as d) as signed(Small)",
    .input_count = 2, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I8},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B, .negate = true}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_B},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_B},
};

/* ssub_sat for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ssub_sat_i16_1 = {
    "rules/select/integer.rules", 105, "rule ssub_sat(a: Small, b) => mov.sat(add(signed(a), -signed(b)) as d) as signed(Small)",
    .input_count = 2, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W, .negate = true}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_W},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_W},
};

static const SelectRule *select_op_ssub_sat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule ssub_sat(a: Small, b) => mov.sat(add(signed(a), -signed(b)) as d) as signed(Small) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_ssub_sat_i8_1;
    case IR_I16:
        /* rule ssub_sat(a: Small, b) => mov.sat(add(signed(a), -signed(b)) as d) as signed(Small) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_ssub_sat_i16_1;
    default:
        return NULL;
    }
}

/* not for bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_not_bool_1 = {
    "rules/select/bits.rules", 3, "rule not(p: bool) => not p",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .is_flag = true, .negate = true},
};

/* not for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_not_i8_1 = {
    "rules/select/bits.rules", 8, "rule not(a: Narrow) => not(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* not for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_not_i16_1 = {
    "rules/select/bits.rules", 8, "rule not(a: Narrow) => not(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* not for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_not_i32_1 = {
    "rules/select/bits.rules", 8, "rule not(a: Narrow) => not(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* not for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_not_i64_1 = {
    "rules/select/bits.rules", 12, "rule not(a: i64) => if int64 then not(a) else pair(not(a.ud0), not(a.ud1))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* not for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_not_i64_2 = {
    "rules/select/bits.rules", 12, "rule not(a: i64) => if int64 then not(a) else pair(not(a.ud0), not(a.ud1))",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_not(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        /* rule not(p: bool) => not p */
        match->inputs[0] = value->args[0];
        return &select_not_bool_1;
    case IR_I8:
        /* rule not(a: Narrow) => not(a) */
        match->inputs[0] = value->args[0];
        return &select_not_i8_1;
    case IR_I16:
        /* rule not(a: Narrow) => not(a) */
        match->inputs[0] = value->args[0];
        return &select_not_i16_1;
    case IR_I32:
        /* rule not(a: Narrow) => not(a) */
        match->inputs[0] = value->args[0];
        return &select_not_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule not(a: i64) => if int64 then not(a) else pair(not(a.ud0), not(a.ud1)) */
            match->inputs[0] = value->args[0];
            return &select_not_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule not(a: i64) => if int64 then not(a) else pair(not(a.ud0), not(a.ud1)) */
            match->inputs[0] = value->args[0];
            return &select_not_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* and for bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_and_bool_1 = {
    "rules/select/bits.rules", 4, "rule and(p: bool, r) => p and r",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .is_flag = true},
         .src[1] = {SELECT_INPUT, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* and for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_and_i8_1 = {
    "rules/select/bits.rules", 9, "rule and(a: Narrow, b) => and(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* and for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_and_i16_1 = {
    "rules/select/bits.rules", 9, "rule and(a: Narrow, b) => and(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* and for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_and_i32_1 = {
    "rules/select/bits.rules", 21, "rule and(a: i32, zext(b: Small)) => and(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* and for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_and_i32_3 = {
    "rules/select/bits.rules", 21, "rule and(a: i32, zext(b: Small)) => and(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* and for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_and_i32_5 = {
    "rules/select/bits.rules", 9, "rule and(a: Narrow, b) => and(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* and for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_and_i64_1 = {
    "rules/select/bits.rules", 13, "rule and(a: i64, b) => if int64 then and(a, b) else pair(and(a.ud0, b.ud0), and(a.ud1, b.ud1))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* and for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_and_i64_2 = {
    "rules/select/bits.rules", 13, "rule and(a: i64, b) => if int64 then and(a, b) else pair(and(a.ud0, b.ud0), and(a.ud1, b.ud1))",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_and(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        /* rule and(p: bool, r) => p and r */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_and_bool_1;
    case IR_I8:
        /* rule and(a: Narrow, b) => and(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_and_i8_1;
    case IR_I16:
        /* rule and(a: Narrow, b) => and(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_and_i16_1;
    case IR_I32:
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule and(a: i32, zext(b: Small)) => and(a, b) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_and_i32_1;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule and(a: i32, zext(b: Small)) => and(a, b) */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_and_i32_1;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule and(a: i32, zext(b: Small)) => and(a, b) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_and_i32_3;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I16) {
                /* rule and(a: i32, zext(b: Small)) => and(a, b) */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_and_i32_3;
            }
        }
        /* rule and(a: Narrow, b) => and(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_and_i32_5;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule and(a: i64, b) => if int64 then and(a, b) else pair(and(a.ud0, b.ud0), and(a.ud1, b.ud1)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_and_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule and(a: i64, b) => if int64 then and(a, b) else pair(and(a.ud0, b.ud0), and(a.ud1, b.ud1)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_and_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* or for bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_or_bool_1 = {
    "rules/select/bits.rules", 5, "rule or(p: bool, r) => p or r",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .is_flag = true},
         .src[1] = {SELECT_INPUT, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* or for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_or_i8_1 = {
    "rules/select/bits.rules", 10, "rule or(a: Narrow, b) => or(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* or for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_or_i16_1 = {
    "rules/select/bits.rules", 10, "rule or(a: Narrow, b) => or(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* or for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_or_i32_1 = {
    "rules/select/bits.rules", 22, "rule or(a: i32, zext(b: Small)) => or(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* or for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_or_i32_3 = {
    "rules/select/bits.rules", 22, "rule or(a: i32, zext(b: Small)) => or(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* or for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_or_i32_5 = {
    "rules/select/bits.rules", 10, "rule or(a: Narrow, b) => or(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* or for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_or_i64_1 = {
    "rules/select/bits.rules", 14, "rule or(a: i64, b) => if int64 then or(a, b) else pair(or(a.ud0, b.ud0), or(a.ud1, b.ud1))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* or for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_or_i64_2 = {
    "rules/select/bits.rules", 14, "rule or(a: i64, b) => if int64 then or(a, b) else pair(or(a.ud0, b.ud0), or(a.ud1, b.ud1))",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_or(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        /* rule or(p: bool, r) => p or r */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_or_bool_1;
    case IR_I8:
        /* rule or(a: Narrow, b) => or(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_or_i8_1;
    case IR_I16:
        /* rule or(a: Narrow, b) => or(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_or_i16_1;
    case IR_I32:
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule or(a: i32, zext(b: Small)) => or(a, b) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_or_i32_1;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule or(a: i32, zext(b: Small)) => or(a, b) */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_or_i32_1;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule or(a: i32, zext(b: Small)) => or(a, b) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_or_i32_3;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I16) {
                /* rule or(a: i32, zext(b: Small)) => or(a, b) */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_or_i32_3;
            }
        }
        /* rule or(a: Narrow, b) => or(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_or_i32_5;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule or(a: i64, b) => if int64 then or(a, b) else pair(or(a.ud0, b.ud0), or(a.ud1, b.ud1)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_or_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule or(a: i64, b) => if int64 then or(a, b) else pair(or(a.ud0, b.ud0), or(a.ud1, b.ud1)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_or_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* xor for bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_xor_bool_1 = {
    "rules/select/bits.rules", 6, "rule xor(p: bool, r) => p ^ r",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_BOOL},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .is_flag = true},
         .src[1] = {SELECT_INPUT, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .is_flag = true},
};

/* xor for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_xor_i8_1 = {
    "rules/select/bits.rules", 11, "rule xor(a: Narrow, b) => xor(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* xor for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_xor_i16_1 = {
    "rules/select/bits.rules", 11, "rule xor(a: Narrow, b) => xor(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* xor for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_xor_i32_1 = {
    "rules/select/bits.rules", 23, "rule xor(a: i32, zext(b: Small)) => xor(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* xor for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_xor_i32_3 = {
    "rules/select/bits.rules", 23, "rule xor(a: i32, zext(b: Small)) => xor(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* xor for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_xor_i32_5 = {
    "rules/select/bits.rules", 11, "rule xor(a: Narrow, b) => xor(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* xor for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_xor_i64_1 = {
    "rules/select/bits.rules", 15, "rule xor(a: i64, b) => if int64 then xor(a, b) else pair(xor(a.ud0, b.ud0), xor(a.ud1, b.ud1))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* xor for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_xor_i64_2 = {
    "rules/select/bits.rules", 15, "rule xor(a: i64, b) => if int64 then xor(a, b) else pair(xor(a.ud0, b.ud0), xor(a.ud1, b.ud1))",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_xor(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        /* rule xor(p: bool, r) => p ^ r */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_xor_bool_1;
    case IR_I8:
        /* rule xor(a: Narrow, b) => xor(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_xor_i8_1;
    case IR_I16:
        /* rule xor(a: Narrow, b) => xor(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_xor_i16_1;
    case IR_I32:
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I8) {
                /* rule xor(a: i32, zext(b: Small)) => xor(a, b) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_xor_i32_1;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                /* rule xor(a: i32, zext(b: Small)) => xor(a, b) */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_xor_i32_1;
            }
        }
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I16) {
                /* rule xor(a: i32, zext(b: Small)) => xor(a, b) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1]->args[0];
                return &select_xor_i32_3;
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I16) {
                /* rule xor(a: i32, zext(b: Small)) => xor(a, b) */
                match->inputs[0] = value->args[1];
                match->inputs[1] = value->args[0]->args[0];
                return &select_xor_i32_3;
            }
        }
        /* rule xor(a: Narrow, b) => xor(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_xor_i32_5;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule xor(a: i64, b) => if int64 then xor(a, b) else pair(xor(a.ud0, b.ud0), xor(a.ud1, b.ud1)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_xor_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule xor(a: i64, b) => if int64 then xor(a, b) else pair(xor(a.ud0, b.ud0), xor(a.ud1, b.ud1)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_xor_i64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* shl for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_shl_i8_1 = {
    "rules/select/bits.rules", 17, "rule shl(a: I, n) if native(I) => shl(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* shl for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_shl_i16_1 = {
    "rules/select/bits.rules", 24, "rule shl(zext(a: i8): i16, const n) => shl(a, n) as uw",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};
static bool select_shl_i16_1_holds(IrMatch *match) {
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    return true;
}

/* shl for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_shl_i16_2 = {
    "rules/select/bits.rules", 17, "rule shl(a: I, n) if native(I) => shl(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* shl for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_shl_i32_1 = {
    "rules/select/bits.rules", 28, "rule shl(a: i32, and(n, 31)) => shl(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* shl for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_shl_i32_2 = {
    "rules/select/bits.rules", 25, "rule shl(zext(a: Small): i32, const n) => shl(a, n.uw0) as ud",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};
static bool select_shl_i32_2_holds(IrMatch *match) {
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    return true;
}

/* shl for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_shl_i32_3 = {
    "rules/select/bits.rules", 25, "rule shl(zext(a: Small): i32, const n) => shl(a, n.uw0) as ud",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};
static bool select_shl_i32_3_holds(IrMatch *match) {
    match->constants[0] = (uint64_t)(uint16_t)match->inputs[1]->bits;
    return true;
}

/* shl for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_shl_i32_4 = {
    "rules/select/bits.rules", 17, "rule shl(a: I, n) if native(I) => shl(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* shl for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_shl_i64_1 = {
    "rules/select/long.rules", 74, "rule shl(a: i64, zext(and(n: i32, 63))) if int64 => shl(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* shl for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_shl_i64_2 = {
    "rules/select/long.rules", 71, "rule shl(a: i64, const n) if not int64 and n >= 32 => pair(0, shl(a.ud0, n.ud0 - 32))",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_shl_i64_2_holds(IrMatch *match) {
    {
        bool term1 = term_ult_u64(match->inputs[1]->bits, 32);
        if (!term_not_bool(term1))
            return ir_match_fails(match, "n >= 32");
    }
    uint32_t term1 = term_sub_u32((uint32_t)match->inputs[1]->bits, 32);
    match->constants[0] = (uint64_t)term1;
    return true;
}

/* shl for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_shl_i64_3 = {
    "rules/select/long.rules", 64, "rule shl(a: i64, const n) if not int64 and is_near(n) => pair(shl(a.ud0, n.ud0), or(shl(a.ud1, n.ud0), shr(a.ud0, 32 - n.ud0)))",
    .input_count = 2, .temp_count = 3, .step_count = 4,
    .temps = (const IrType[]){IR_I64, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_shl_i64_3_holds(IrMatch *match) {
    {
        bool term1 = term_ult_u64(0, match->inputs[1]->bits);
        bool term2 = term_ult_u64(match->inputs[1]->bits, 32);
        if (!term_and_bool(term1, term2))
            return ir_match_fails(match, "is_near(n)");
    }
    uint32_t term1 = (uint32_t)match->inputs[1]->bits;
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = (uint64_t)term_sub_u32(32, term1);
    return true;
}

/* shl for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_shl_i64_4 = {
    "rules/select/bits.rules", 17, "rule shl(a: I, n) if native(I) => shl(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* shl for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_shl_i64_5 = {
    "rules/select/long.rules", 57, "rule shl(a: i64, n) if not int64 => long_shl(a, n.ud0)",
    .input_count = 2, .temp_count = 8, .step_count = 9,
    .temps = (const IrType[]){IR_BOOL, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true, .negate = true}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_shl(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule shl(a: I, n) if native(I) => shl(a, n) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_shl_i8_1;
    case IR_I16:
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_CONST) {
                    /* rule shl(zext(a: i8): i16, const n) => shl(a, n) as uw */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    if (select_shl_i16_1_holds(match))
                        return &select_shl_i16_1;
                }
            }
        }
        /* rule shl(a: I, n) if native(I) => shl(a, n) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_shl_i16_2;
    case IR_I32:
        if (value->args[1]->op == IR_AND) {
            if (value->args[1]->args[1]->op == IR_CONST) {
                if (value->args[1]->args[1]->bits == 0x1f) {
                    /* rule shl(a: i32, and(n, 31)) => shl(a, n) */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_shl_i32_1;
                }
            }
        }
        if (value->args[0]->op == IR_ZEXT) {
            if (value->args[0]->args[0]->type == IR_I8) {
                if (value->args[1]->op == IR_CONST) {
                    /* rule shl(zext(a: Small): i32, const n) => shl(a, n.uw0) as ud */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    if (select_shl_i32_2_holds(match))
                        return &select_shl_i32_2;
                }
            }
            if (value->args[0]->args[0]->type == IR_I16) {
                if (value->args[1]->op == IR_CONST) {
                    /* rule shl(zext(a: Small): i32, const n) => shl(a, n.uw0) as ud */
                    match->inputs[0] = value->args[0]->args[0];
                    match->inputs[1] = value->args[1];
                    if (select_shl_i32_3_holds(match))
                        return &select_shl_i32_3;
                }
            }
        }
        /* rule shl(a: I, n) if native(I) => shl(a, n) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_shl_i32_4;
    case IR_I64:
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (value->args[1]->args[0]->op == IR_AND) {
                    if (value->args[1]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[1]->args[0]->args[1]->bits == 0x3f) {
                            if (gen_target_in(target, 0x3f8)) {
                                /* rule shl(a: i64, zext(and(n: i32, 63))) if int64 => shl(a, n) */
                                match->inputs[0] = value->args[0];
                                match->inputs[1] = value->args[1]->args[0]->args[0];
                                return &select_shl_i64_1;
                            }
                        }
                    }
                }
            }
        }
        if (value->args[1]->op == IR_CONST) {
            if (gen_target_in(target, 0x1c07)) {
                /* rule shl(a: i64, const n) if not int64 and n >= 32 => pair(0, shl(a.ud0, n.ud0 - 32)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_shl_i64_2_holds(match))
                    return &select_shl_i64_2;
                /* rule shl(a: i64, const n) if not int64 and is_near(n) => pair(shl(a.ud0, n.ud0), or(shl(a.ud1, n.ud0), shr(a.ud0, 32 - n.ud0))) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_shl_i64_3_holds(match))
                    return &select_shl_i64_3;
            }
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule shl(a: I, n) if native(I) => shl(a, n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_shl_i64_4;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule shl(a: i64, n) if not int64 => long_shl(a, n.ud0) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_shl_i64_5;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* lshr for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_lshr_i8_1 = {
    "rules/select/bits.rules", 18, "rule lshr(a: I, n) if native(I) => shr(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* lshr for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_lshr_i16_1 = {
    "rules/select/bits.rules", 18, "rule lshr(a: I, n) if native(I) => shr(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* lshr for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_lshr_i32_1 = {
    "rules/select/bits.rules", 29, "rule lshr(a: i32, and(n, 31)) => shr(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* lshr for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_lshr_i32_2 = {
    "rules/select/bits.rules", 18, "rule lshr(a: I, n) if native(I) => shr(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* lshr for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_lshr_i64_1 = {
    "rules/select/long.rules", 75, "rule lshr(a: i64, zext(and(n: i32, 63))) if int64 => shr(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* lshr for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_lshr_i64_2 = {
    "rules/select/long.rules", 66, "rule lshr(a: i64, const n) if not int64 and is_near(n) => pair(low_after_shift(a, n.ud0), shr(a.ud1, n.ud0))",
    .input_count = 2, .temp_count = 3, .step_count = 4,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UQ},
};
static bool select_lshr_i64_2_holds(IrMatch *match) {
    {
        bool term1 = term_ult_u64(0, match->inputs[1]->bits);
        bool term2 = term_ult_u64(match->inputs[1]->bits, 32);
        if (!term_and_bool(term1, term2))
            return ir_match_fails(match, "is_near(n)");
    }
    uint32_t term1 = (uint32_t)match->inputs[1]->bits;
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = (uint64_t)term_sub_u32(32, term1);
    return true;
}

/* lshr for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_lshr_i64_3 = {
    "rules/select/bits.rules", 18, "rule lshr(a: I, n) if native(I) => shr(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* lshr for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_lshr_i64_4 = {
    "rules/select/long.rules", 58, "rule lshr(a: i64, n) if not int64 => long_shr(a, n.ud0)",
    .input_count = 2, .temp_count = 8, .step_count = 9,
    .temps = (const IrType[]){IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 1, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 1, .is_flag = true, .negate = true}},
    },
    .result = {SELECT_TEMP, 7, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_lshr(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule lshr(a: I, n) if native(I) => shr(a, n) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_lshr_i8_1;
    case IR_I16:
        /* rule lshr(a: I, n) if native(I) => shr(a, n) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_lshr_i16_1;
    case IR_I32:
        if (value->args[1]->op == IR_AND) {
            if (value->args[1]->args[1]->op == IR_CONST) {
                if (value->args[1]->args[1]->bits == 0x1f) {
                    /* rule lshr(a: i32, and(n, 31)) => shr(a, n) */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_lshr_i32_1;
                }
            }
        }
        /* rule lshr(a: I, n) if native(I) => shr(a, n) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_lshr_i32_2;
    case IR_I64:
        if (value->args[1]->op == IR_ZEXT) {
            if (value->args[1]->args[0]->type == IR_I32) {
                if (value->args[1]->args[0]->op == IR_AND) {
                    if (value->args[1]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[1]->args[0]->args[1]->bits == 0x3f) {
                            if (gen_target_in(target, 0x3f8)) {
                                /* rule lshr(a: i64, zext(and(n: i32, 63))) if int64 => shr(a, n) */
                                match->inputs[0] = value->args[0];
                                match->inputs[1] = value->args[1]->args[0]->args[0];
                                return &select_lshr_i64_1;
                            }
                        }
                    }
                }
            }
        }
        if (value->args[1]->op == IR_CONST) {
            if (gen_target_in(target, 0x1c07)) {
                /* rule lshr(a: i64, const n) if not int64 and is_near(n) => pair(low_after_shift(a, n.ud0), shr(a.ud1, n.ud0)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_lshr_i64_2_holds(match))
                    return &select_lshr_i64_2;
            }
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule lshr(a: I, n) if native(I) => shr(a, n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_lshr_i64_3;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule lshr(a: i64, n) if not int64 => long_shr(a, n.ud0) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_lshr_i64_4;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* ashr for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ashr_i8_1 = {
    "rules/select/bits.rules", 19, "rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* ashr for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ashr_i16_1 = {
    "rules/select/bits.rules", 19, "rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* ashr for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ashr_i32_1 = {
    "rules/select/bits.rules", 30, "rule ashr(a: i32, and(n, 31)) => asr(signed(a), signed(n))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* ashr for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ashr_i32_2 = {
    "rules/select/bits.rules", 19, "rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* ashr for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_ashr_i64_1 = {
    "rules/select/long.rules", 72, "rule ashr(a: i64, const n) if not int64 and n >= 32 => pair(asr(a.d1, n.d0 - 32), asr(a.d1, 31))",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_D}},
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1f, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};
static bool select_ashr_i64_1_holds(IrMatch *match) {
    {
        bool term1 = term_ult_u64(match->inputs[1]->bits, 32);
        if (!term_not_bool(term1))
            return ir_match_fails(match, "n >= 32");
    }
    uint32_t term1 = term_sub_u32((uint32_t)match->inputs[1]->bits, 32);
    match->constants[0] = (uint64_t)term1;
    return true;
}

/* ashr for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_ashr_i64_2 = {
    "rules/select/long.rules", 68, "rule ashr(a: i64, const n) if not int64 and is_near(n) => pair(low_after_shift(a, n.ud0), asr(a.d1, n.d0))",
    .input_count = 2, .temp_count = 3, .step_count = 4,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_CONSTANT, 1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_CONSTANT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UQ},
};
static bool select_ashr_i64_2_holds(IrMatch *match) {
    {
        bool term1 = term_ult_u64(0, match->inputs[1]->bits);
        bool term2 = term_ult_u64(match->inputs[1]->bits, 32);
        if (!term_and_bool(term1, term2))
            return ir_match_fails(match, "is_near(n)");
    }
    uint32_t term1 = (uint32_t)match->inputs[1]->bits;
    match->constants[0] = (uint64_t)term1;
    match->constants[1] = (uint64_t)term_sub_u32(32, term1);
    return true;
}

/* ashr for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_ashr_i64_3 = {
    "rules/select/bits.rules", 19, "rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n))",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* ashr for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_ashr_i64_4 = {
    "rules/select/long.rules", 59, "rule ashr(a: i64, n) if not int64 => long_shift_right(a, n.ud0, asr(a.d1, n.d0).ud, asr(a.d1, 31).ud)",
    .input_count = 2, .temp_count = 9, .step_count = 10,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1f, .type = GEN_TYPE_D}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 2, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 2, .is_flag = true, .negate = true}},
    },
    .result = {SELECT_TEMP, 8, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_ashr(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_ashr_i8_1;
    case IR_I16:
        /* rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_ashr_i16_1;
    case IR_I32:
        if (value->args[1]->op == IR_AND) {
            if (value->args[1]->args[1]->op == IR_CONST) {
                if (value->args[1]->args[1]->bits == 0x1f) {
                    /* rule ashr(a: i32, and(n, 31)) => asr(signed(a), signed(n)) */
                    match->inputs[0] = value->args[0];
                    match->inputs[1] = value->args[1]->args[0];
                    return &select_ashr_i32_1;
                }
            }
        }
        /* rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_ashr_i32_2;
    case IR_I64:
        if (value->args[1]->op == IR_CONST) {
            if (gen_target_in(target, 0x1c07)) {
                /* rule ashr(a: i64, const n) if not int64 and n >= 32 => pair(asr(a.d1, n.d0 - 32), asr(a.d1, 31)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_ashr_i64_1_holds(match))
                    return &select_ashr_i64_1;
                /* rule ashr(a: i64, const n) if not int64 and is_near(n) => pair(low_after_shift(a, n.ud0), asr(a.d1, n.d0)) */
                match->inputs[0] = value->args[0];
                match->inputs[1] = value->args[1];
                if (select_ashr_i64_2_holds(match))
                    return &select_ashr_i64_2;
            }
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n)) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_ashr_i64_3;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule ashr(a: i64, n) if not int64 => long_shift_right(a, n.ud0, asr(a.d1, n.d0).ud, asr(a.d1, 31).ud) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_ashr_i64_4;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* ctlz for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctlz_i8_1 = {
    "rules/select/bits.rules", 38, "rule ctlz(a: Small) => add(signed(lzd(dword(a))), bits(Small) - 32) as signed(Small)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_B},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xffffffe8, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_B},
};

/* ctlz for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctlz_i16_1 = {
    "rules/select/bits.rules", 38, "rule ctlz(a: Small) => add(signed(lzd(dword(a))), bits(Small) - 32) as signed(Small)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_W},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffff0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_W},
};

/* ctlz for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctlz_i32_1 = {
    "rules/select/bits.rules", 37, "rule ctlz(a: i32) => lzd(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* ctlz for i64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctlz_i64_1 = {
    "rules/select/bits.rules", 46, "rule ctlz(a: i64) => pair(long_leading_zeros(a), 0)",
    .input_count = 1, .temp_count = 4, .step_count = 5,
    .temps = (const IrType[]){IR_I32, IR_BOOL, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 1, .is_flag = true},
         .otherwise = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 3, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_ctlz(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule ctlz(a: Small) => add(signed(lzd(dword(a))), bits(Small) - 32) as signed(Small) */
        match->inputs[0] = value->args[0];
        return &select_ctlz_i8_1;
    case IR_I16:
        /* rule ctlz(a: Small) => add(signed(lzd(dword(a))), bits(Small) - 32) as signed(Small) */
        match->inputs[0] = value->args[0];
        return &select_ctlz_i16_1;
    case IR_I32:
        /* rule ctlz(a: i32) => lzd(a) */
        match->inputs[0] = value->args[0];
        return &select_ctlz_i32_1;
    case IR_I64:
        /* rule ctlz(a: i64) => pair(long_leading_zeros(a), 0) */
        match->inputs[0] = value->args[0];
        return &select_ctlz_i64_1;
    default:
        return NULL;
    }
}

/* cttz for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_cttz_i8_1 = {
    "rules/select/bits.rules", 39, "rule cttz(a: Narrow) => low_part(sel.lt(fbl(dword(a)), bits(Narrow)), Narrow)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"fbl", GEN_OPCODE_FBL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x8, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UB},
};

/* cttz for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_cttz_i16_1 = {
    "rules/select/bits.rules", 39, "rule cttz(a: Narrow) => low_part(sel.lt(fbl(dword(a)), bits(Narrow)), Narrow)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"fbl", GEN_OPCODE_FBL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x10, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
};

/* cttz for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_cttz_i32_1 = {
    "rules/select/bits.rules", 39, "rule cttz(a: Narrow) => low_part(sel.lt(fbl(dword(a)), bits(Narrow)), Narrow)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"fbl", GEN_OPCODE_FBL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
};

/* cttz for i64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_cttz_i64_1 = {
    "rules/select/bits.rules", 47, "rule cttz(a: i64) => pair(sel.lt(fbl(a.ud0), add(sel.lt(fbl(a.ud1), 32), 32)), 0)",
    .input_count = 1, .temp_count = 5, .step_count = 6,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"fbl", GEN_OPCODE_FBL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"fbl", GEN_OPCODE_FBL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 4, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_cttz(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule cttz(a: Narrow) => low_part(sel.lt(fbl(dword(a)), bits(Narrow)), Narrow) */
        match->inputs[0] = value->args[0];
        return &select_cttz_i8_1;
    case IR_I16:
        /* rule cttz(a: Narrow) => low_part(sel.lt(fbl(dword(a)), bits(Narrow)), Narrow) */
        match->inputs[0] = value->args[0];
        return &select_cttz_i16_1;
    case IR_I32:
        /* rule cttz(a: Narrow) => low_part(sel.lt(fbl(dword(a)), bits(Narrow)), Narrow) */
        match->inputs[0] = value->args[0];
        return &select_cttz_i32_1;
    case IR_I64:
        /* rule cttz(a: i64) => pair(sel.lt(fbl(a.ud0), add(sel.lt(fbl(a.ud1), 32), 32)), 0) */
        match->inputs[0] = value->args[0];
        return &select_cttz_i64_1;
    default:
        return NULL;
    }
}

/* ctpop for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctpop_i8_1 = {
    "rules/select/bits.rules", 40, "rule ctpop(a: Narrow) => low_part(cbit(dword(a)), Narrow)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"cbit", GEN_OPCODE_CBIT,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UB},
};

/* ctpop for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctpop_i16_1 = {
    "rules/select/bits.rules", 40, "rule ctpop(a: Narrow) => low_part(cbit(dword(a)), Narrow)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"cbit", GEN_OPCODE_CBIT,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
};

/* ctpop for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctpop_i32_1 = {
    "rules/select/bits.rules", 40, "rule ctpop(a: Narrow) => low_part(cbit(dword(a)), Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"cbit", GEN_OPCODE_CBIT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* ctpop for i64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ctpop_i64_1 = {
    "rules/select/bits.rules", 48, "rule ctpop(a: i64) => pair(add(cbit(a.ud0), cbit(a.ud1)), 0)",
    .input_count = 1, .temp_count = 3, .step_count = 4,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"cbit", GEN_OPCODE_CBIT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"cbit", GEN_OPCODE_CBIT,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_ctpop(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule ctpop(a: Narrow) => low_part(cbit(dword(a)), Narrow) */
        match->inputs[0] = value->args[0];
        return &select_ctpop_i8_1;
    case IR_I16:
        /* rule ctpop(a: Narrow) => low_part(cbit(dword(a)), Narrow) */
        match->inputs[0] = value->args[0];
        return &select_ctpop_i16_1;
    case IR_I32:
        /* rule ctpop(a: Narrow) => low_part(cbit(dword(a)), Narrow) */
        match->inputs[0] = value->args[0];
        return &select_ctpop_i32_1;
    case IR_I64:
        /* rule ctpop(a: i64) => pair(add(cbit(a.ud0), cbit(a.ud1)), 0) */
        match->inputs[0] = value->args[0];
        return &select_ctpop_i64_1;
    default:
        return NULL;
    }
}

/* select for bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_select_bool_1 = {
    "rules/select/bits.rules", 56, "rule select(p, a: bool, b) => (p and a) or (not p and b)",
    .input_count = 3, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_BOOL, IR_BOOL, IR_BOOL},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .is_flag = true},
         .src[1] = {SELECT_INPUT, 1, .is_flag = true}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .is_flag = true, .negate = true},
         .src[1] = {SELECT_INPUT, 2, .is_flag = true}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .is_flag = true},
         .src[1] = {SELECT_TEMP, 1, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 2, .is_flag = true},
};

/* select for i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_select_i8_1 = {
    "rules/select/bits.rules", 54, "rule select(p, a: Chosen, b) => choose(p, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UB},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* select for i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_select_i16_1 = {
    "rules/select/bits.rules", 54, "rule select(p, a: Chosen, b) => choose(p, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UW},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* select for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_select_i32_1 = {
    "rules/select/bits.rules", 54, "rule select(p, a: Chosen, b) => choose(p, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UD},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* select for i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_select_i64_1 = {
    "rules/select/bits.rules", 54, "rule select(p, a: Chosen, b) => choose(p, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* select for i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_select_i64_2 = {
    "rules/select/bits.rules", 54, "rule select(p, a: Chosen, b) => choose(p, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UD},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* select for f16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_select_f16_1 = {
    "rules/select/bits.rules", 55, "rule select(p, a: f16, b) => sel(p, a.uw, b.uw).hf",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UW},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* select for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_select_f32_1 = {
    "rules/select/bits.rules", 54, "rule select(p, a: Chosen, b) => choose(p, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_F},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* select for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_select_f64_1 = {
    "rules/select/bits.rules", 54, "rule select(p, a: Chosen, b) => choose(p, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_DF},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_select(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        /* rule select(p, a: bool, b) => (p and a) or (not p and b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_select_bool_1;
    case IR_I8:
        /* rule select(p, a: Chosen, b) => choose(p, a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_select_i8_1;
    case IR_I16:
        /* rule select(p, a: Chosen, b) => choose(p, a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_select_i16_1;
    case IR_I32:
        /* rule select(p, a: Chosen, b) => choose(p, a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_select_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule select(p, a: Chosen, b) => choose(p, a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            match->inputs[2] = value->args[2];
            return &select_select_i64_1;
        }
        if (gen_target_in(target, 0x1c07)) {
            /* rule select(p, a: Chosen, b) => choose(p, a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            match->inputs[2] = value->args[2];
            return &select_select_i64_2;
        }
        return NULL;
    case IR_F16:
        /* rule select(p, a: f16, b) => sel(p, a.uw, b.uw).hf */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_select_f16_1;
    case IR_F32:
        /* rule select(p, a: Chosen, b) => choose(p, a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_select_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3ff)) {
            /* rule select(p, a: Chosen, b) => choose(p, a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            match->inputs[2] = value->args[2];
            return &select_select_f64_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fneg for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fneg_f16_1 = {
    "rules/select/float.rules", 10, "rule fneg(a: Stored) if flushable and native(Stored) => -a",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_HF, .negate = true},
};

/* fneg for f16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fneg_f16_2 = {
    "rules/select/float.rules", 6, "rule fneg(a: Stored) if is_whole(a) => reinterpret(xor(bits_of(a), sign_bit(a)), Stored)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x8000, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fneg for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fneg_f32_1 = {
    "rules/select/float.rules", 10, "rule fneg(a: Stored) if flushable and native(Stored) => -a",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_F, .negate = true},
};

/* fneg for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fneg_f32_2 = {
    "rules/select/float.rules", 6, "rule fneg(a: Stored) if is_whole(a) => reinterpret(xor(bits_of(a), sign_bit(a)), Stored)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fneg for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fneg_f64_1 = {
    "rules/select/float.rules", 10, "rule fneg(a: Stored) if flushable and native(Stored) => -a",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .negate = true},
};

/* fneg for f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fneg_f64_2 = {
    "rules/select/float.rules", 6, "rule fneg(a: Stored) if is_whole(a) => reinterpret(xor(bits_of(a), sign_bit(a)), Stored)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x8000000000000000, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* fneg for f64 on ivb, byt, hsw */
static const SelectRule select_fneg_f64_3 = {
    "rules/select/float.rules", 8, "rule fneg(a: f64) if not int64 => pair(a.ud0, xor(a.ud1, 0x8000_0000)).df",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fneg(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (value->flags & IR_FLAG_FLUSHABLE) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fneg(a: Stored) if flushable and native(Stored) => -a */
                match->inputs[0] = value->args[0];
                return &select_fneg_f16_1;
            }
        }
        /* rule fneg(a: Stored) if is_whole(a) => reinterpret(xor(bits_of(a), sign_bit(a)), Stored) */
        match->inputs[0] = value->args[0];
        return &select_fneg_f16_2;
    case IR_F32:
        if (value->flags & IR_FLAG_FLUSHABLE) {
            /* rule fneg(a: Stored) if flushable and native(Stored) => -a */
            match->inputs[0] = value->args[0];
            return &select_fneg_f32_1;
        }
        /* rule fneg(a: Stored) if is_whole(a) => reinterpret(xor(bits_of(a), sign_bit(a)), Stored) */
        match->inputs[0] = value->args[0];
        return &select_fneg_f32_2;
    case IR_F64:
        if (value->flags & IR_FLAG_FLUSHABLE) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fneg(a: Stored) if flushable and native(Stored) => -a */
                match->inputs[0] = value->args[0];
                return &select_fneg_f64_1;
            }
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule fneg(a: Stored) if is_whole(a) => reinterpret(xor(bits_of(a), sign_bit(a)), Stored) */
            match->inputs[0] = value->args[0];
            return &select_fneg_f64_2;
        }
        if (gen_target_in(target, 0x7)) {
            /* rule fneg(a: f64) if not int64 => pair(a.ud0, xor(a.ud1, 0x8000_0000)).df */
            match->inputs[0] = value->args[0];
            return &select_fneg_f64_3;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fabs for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fabs_f16_1 = {
    "rules/select/float.rules", 11, "rule fabs(a: Stored) if flushable and native(Stored) => abs(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_HF, .absolute = true},
};

/* fabs for f16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fabs_f16_2 = {
    "rules/select/float.rules", 7, "rule fabs(a: Stored) if is_whole(a) => reinterpret(and(bits_of(a), sign_bit(a) - 1), Stored)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fff, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fabs for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fabs_f32_1 = {
    "rules/select/float.rules", 11, "rule fabs(a: Stored) if flushable and native(Stored) => abs(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_F, .absolute = true},
};

/* fabs for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fabs_f32_2 = {
    "rules/select/float.rules", 7, "rule fabs(a: Stored) if is_whole(a) => reinterpret(and(bits_of(a), sign_bit(a) - 1), Stored)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffffff, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fabs for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fabs_f64_1 = {
    "rules/select/float.rules", 11, "rule fabs(a: Stored) if flushable and native(Stored) => abs(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
};

/* fabs for f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fabs_f64_2 = {
    "rules/select/float.rules", 7, "rule fabs(a: Stored) if is_whole(a) => reinterpret(and(bits_of(a), sign_bit(a) - 1), Stored)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffffffffffffff, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* fabs for f64 on ivb, byt, hsw */
static const SelectRule select_fabs_f64_3 = {
    "rules/select/float.rules", 9, "rule fabs(a: f64) if not int64 => pair(a.ud0, and(a.ud1, 0x7fff_ffff)).df",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffffff, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fabs(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (value->flags & IR_FLAG_FLUSHABLE) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fabs(a: Stored) if flushable and native(Stored) => abs(a) */
                match->inputs[0] = value->args[0];
                return &select_fabs_f16_1;
            }
        }
        /* rule fabs(a: Stored) if is_whole(a) => reinterpret(and(bits_of(a), sign_bit(a) - 1), Stored) */
        match->inputs[0] = value->args[0];
        return &select_fabs_f16_2;
    case IR_F32:
        if (value->flags & IR_FLAG_FLUSHABLE) {
            /* rule fabs(a: Stored) if flushable and native(Stored) => abs(a) */
            match->inputs[0] = value->args[0];
            return &select_fabs_f32_1;
        }
        /* rule fabs(a: Stored) if is_whole(a) => reinterpret(and(bits_of(a), sign_bit(a) - 1), Stored) */
        match->inputs[0] = value->args[0];
        return &select_fabs_f32_2;
    case IR_F64:
        if (value->flags & IR_FLAG_FLUSHABLE) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fabs(a: Stored) if flushable and native(Stored) => abs(a) */
                match->inputs[0] = value->args[0];
                return &select_fabs_f64_1;
            }
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule fabs(a: Stored) if is_whole(a) => reinterpret(and(bits_of(a), sign_bit(a) - 1), Stored) */
            match->inputs[0] = value->args[0];
            return &select_fabs_f64_2;
        }
        if (gen_target_in(target, 0x7)) {
            /* rule fabs(a: f64) if not int64 => pair(a.ud0, and(a.ud1, 0x7fff_ffff)).df */
            match->inputs[0] = value->args[0];
            return &select_fabs_f64_3;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fadd for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fadd_f16_1 = {
    "rules/select/float.rules", 18, "rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fadd for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fadd_f16_3 = {
    "rules/select/float.rules", 13, "rule fadd(a: Stored, b) if native(Stored) => add(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fadd for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fadd_f32_1 = {
    "rules/select/float.rules", 18, "rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fadd for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fadd_f32_3 = {
    "rules/select/float.rules", 13, "rule fadd(a: Stored, b) if native(Stored) => add(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fadd for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fadd_f64_1 = {
    "rules/select/float.rules", 18, "rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* fadd for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fadd_f64_3 = {
    "rules/select/float.rules", 13, "rule fadd(a: Stored, b) if native(Stored) => add(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fadd(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (value->flags & IR_FLAG_CONTRACT) {
            if (value->args[0]->op == IR_FMUL) {
                if (value->args[0]->use_count <= 1) {
                    if (value->args[0]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x1fe0)) {
                            /* rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[0]->args[1];
                            match->inputs[2] = value->args[1];
                            return &select_fadd_f16_1;
                        }
                    }
                }
            }
            if (value->args[1]->op == IR_FMUL) {
                if (value->args[1]->use_count <= 1) {
                    if (value->args[1]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x1fe0)) {
                            /* rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b) */
                            match->inputs[0] = value->args[1]->args[0];
                            match->inputs[1] = value->args[1]->args[1];
                            match->inputs[2] = value->args[0];
                            return &select_fadd_f16_1;
                        }
                    }
                }
            }
        }
        if (gen_target_in(target, 0x1fe0)) {
            /* rule fadd(a: Stored, b) if native(Stored) => add(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fadd_f16_3;
        }
        return NULL;
    case IR_F32:
        if (value->flags & IR_FLAG_CONTRACT) {
            if (value->args[0]->op == IR_FMUL) {
                if (value->args[0]->use_count <= 1) {
                    if (value->args[0]->flags & IR_FLAG_CONTRACT) {
                        /* rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b) */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[0]->args[1];
                        match->inputs[2] = value->args[1];
                        return &select_fadd_f32_1;
                    }
                }
            }
            if (value->args[1]->op == IR_FMUL) {
                if (value->args[1]->use_count <= 1) {
                    if (value->args[1]->flags & IR_FLAG_CONTRACT) {
                        /* rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b) */
                        match->inputs[0] = value->args[1]->args[0];
                        match->inputs[1] = value->args[1]->args[1];
                        match->inputs[2] = value->args[0];
                        return &select_fadd_f32_1;
                    }
                }
            }
        }
        /* rule fadd(a: Stored, b) if native(Stored) => add(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_fadd_f32_3;
    case IR_F64:
        if (value->flags & IR_FLAG_CONTRACT) {
            if (value->args[0]->op == IR_FMUL) {
                if (value->args[0]->use_count <= 1) {
                    if (value->args[0]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x3ff)) {
                            /* rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[0]->args[1];
                            match->inputs[2] = value->args[1];
                            return &select_fadd_f64_1;
                        }
                    }
                }
            }
            if (value->args[1]->op == IR_FMUL) {
                if (value->args[1]->use_count <= 1) {
                    if (value->args[1]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x3ff)) {
                            /* rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b) */
                            match->inputs[0] = value->args[1]->args[0];
                            match->inputs[1] = value->args[1]->args[1];
                            match->inputs[2] = value->args[0];
                            return &select_fadd_f64_1;
                        }
                    }
                }
            }
        }
        if (gen_target_in(target, 0x3ff)) {
            /* rule fadd(a: Stored, b) if native(Stored) => add(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fadd_f64_3;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fsub for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fsub_f16_1 = {
    "rules/select/float.rules", 19, "rule fsub(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(-c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_HF, .negate = true},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fsub for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fsub_f16_2 = {
    "rules/select/float.rules", 20, "rule fsub(c, once fmul(a: Stored, b)) if contract and native(Stored) => mad(c, -a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF, .negate = true},
         .src[2] = {SELECT_INPUT, 2, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fsub for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fsub_f16_3 = {
    "rules/select/float.rules", 14, "rule fsub(a: Stored, b) if native(Stored) => add(a, -b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fsub for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fsub_f32_1 = {
    "rules/select/float.rules", 19, "rule fsub(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(-c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_F, .negate = true},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fsub for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fsub_f32_2 = {
    "rules/select/float.rules", 20, "rule fsub(c, once fmul(a: Stored, b)) if contract and native(Stored) => mad(c, -a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F, .negate = true},
         .src[2] = {SELECT_INPUT, 2, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fsub for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fsub_f32_3 = {
    "rules/select/float.rules", 14, "rule fsub(a: Stored, b) if native(Stored) => add(a, -b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fsub for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fsub_f64_1 = {
    "rules/select/float.rules", 19, "rule fsub(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(-c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_DF, .negate = true},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* fsub for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fsub_f64_2 = {
    "rules/select/float.rules", 20, "rule fsub(c, once fmul(a: Stored, b)) if contract and native(Stored) => mad(c, -a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF, .negate = true},
         .src[2] = {SELECT_INPUT, 2, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* fsub for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fsub_f64_3 = {
    "rules/select/float.rules", 14, "rule fsub(a: Stored, b) if native(Stored) => add(a, -b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF, .negate = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fsub(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (value->flags & IR_FLAG_CONTRACT) {
            if (value->args[0]->op == IR_FMUL) {
                if (value->args[0]->use_count <= 1) {
                    if (value->args[0]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x1fe0)) {
                            /* rule fsub(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(-c, a, b) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[0]->args[1];
                            match->inputs[2] = value->args[1];
                            return &select_fsub_f16_1;
                        }
                    }
                }
            }
            if (value->args[1]->op == IR_FMUL) {
                if (value->args[1]->use_count <= 1) {
                    if (value->args[1]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x1fe0)) {
                            /* rule fsub(c, once fmul(a: Stored, b)) if contract and native(Stored) => mad(c, -a, b) */
                            match->inputs[0] = value->args[0];
                            match->inputs[1] = value->args[1]->args[0];
                            match->inputs[2] = value->args[1]->args[1];
                            return &select_fsub_f16_2;
                        }
                    }
                }
            }
        }
        if (gen_target_in(target, 0x1fe0)) {
            /* rule fsub(a: Stored, b) if native(Stored) => add(a, -b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fsub_f16_3;
        }
        return NULL;
    case IR_F32:
        if (value->flags & IR_FLAG_CONTRACT) {
            if (value->args[0]->op == IR_FMUL) {
                if (value->args[0]->use_count <= 1) {
                    if (value->args[0]->flags & IR_FLAG_CONTRACT) {
                        /* rule fsub(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(-c, a, b) */
                        match->inputs[0] = value->args[0]->args[0];
                        match->inputs[1] = value->args[0]->args[1];
                        match->inputs[2] = value->args[1];
                        return &select_fsub_f32_1;
                    }
                }
            }
            if (value->args[1]->op == IR_FMUL) {
                if (value->args[1]->use_count <= 1) {
                    if (value->args[1]->flags & IR_FLAG_CONTRACT) {
                        /* rule fsub(c, once fmul(a: Stored, b)) if contract and native(Stored) => mad(c, -a, b) */
                        match->inputs[0] = value->args[0];
                        match->inputs[1] = value->args[1]->args[0];
                        match->inputs[2] = value->args[1]->args[1];
                        return &select_fsub_f32_2;
                    }
                }
            }
        }
        /* rule fsub(a: Stored, b) if native(Stored) => add(a, -b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_fsub_f32_3;
    case IR_F64:
        if (value->flags & IR_FLAG_CONTRACT) {
            if (value->args[0]->op == IR_FMUL) {
                if (value->args[0]->use_count <= 1) {
                    if (value->args[0]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x3ff)) {
                            /* rule fsub(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(-c, a, b) */
                            match->inputs[0] = value->args[0]->args[0];
                            match->inputs[1] = value->args[0]->args[1];
                            match->inputs[2] = value->args[1];
                            return &select_fsub_f64_1;
                        }
                    }
                }
            }
            if (value->args[1]->op == IR_FMUL) {
                if (value->args[1]->use_count <= 1) {
                    if (value->args[1]->flags & IR_FLAG_CONTRACT) {
                        if (gen_target_in(target, 0x3ff)) {
                            /* rule fsub(c, once fmul(a: Stored, b)) if contract and native(Stored) => mad(c, -a, b) */
                            match->inputs[0] = value->args[0];
                            match->inputs[1] = value->args[1]->args[0];
                            match->inputs[2] = value->args[1]->args[1];
                            return &select_fsub_f64_2;
                        }
                    }
                }
            }
        }
        if (gen_target_in(target, 0x3ff)) {
            /* rule fsub(a: Stored, b) if native(Stored) => add(a, -b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fsub_f64_3;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fmul for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fmul_f16_1 = {
    "rules/select/float.rules", 15, "rule fmul(a: Stored, b) if native(Stored) => mul(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fmul for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fmul_f32_1 = {
    "rules/select/float.rules", 15, "rule fmul(a: Stored, b) if native(Stored) => mul(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fmul for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fmul_f64_1 = {
    "rules/select/float.rules", 15, "rule fmul(a: Stored, b) if native(Stored) => mul(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fmul(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (gen_target_in(target, 0x1fe0)) {
            /* rule fmul(a: Stored, b) if native(Stored) => mul(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fmul_f16_1;
        }
        return NULL;
    case IR_F32:
        /* rule fmul(a: Stored, b) if native(Stored) => mul(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_fmul_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3ff)) {
            /* rule fmul(a: Stored, b) if native(Stored) => mul(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fmul_f64_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fma for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fma_f16_1 = {
    "rules/select/float.rules", 16, "rule fma(a: Stored, b, c) if native(Stored) => mad(c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fma for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fma_f32_1 = {
    "rules/select/float.rules", 16, "rule fma(a: Stored, b, c) if native(Stored) => mad(c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fma for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fma_f64_1 = {
    "rules/select/float.rules", 16, "rule fma(a: Stored, b, c) if native(Stored) => mad(c, a, b)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mad", GEN_OPCODE_MAD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[2] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fma(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (gen_target_in(target, 0x1fe0)) {
            /* rule fma(a: Stored, b, c) if native(Stored) => mad(c, a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            match->inputs[2] = value->args[2];
            return &select_fma_f16_1;
        }
        return NULL;
    case IR_F32:
        /* rule fma(a: Stored, b, c) if native(Stored) => mad(c, a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_fma_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3ff)) {
            /* rule fma(a: Stored, b, c) if native(Stored) => mad(c, a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            match->inputs[2] = value->args[2];
            return &select_fma_f64_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fmin for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fmin_f16_1 = {
    "rules/select/float.rules", 22, "rule fmin(a: Stored, b) if native(Stored) => sel.lt(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fmin for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fmin_f32_1 = {
    "rules/select/float.rules", 22, "rule fmin(a: Stored, b) if native(Stored) => sel.lt(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fmin for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fmin_f64_1 = {
    "rules/select/float.rules", 22, "rule fmin(a: Stored, b) if native(Stored) => sel.lt(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fmin(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (gen_target_in(target, 0x1fe0)) {
            /* rule fmin(a: Stored, b) if native(Stored) => sel.lt(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fmin_f16_1;
        }
        return NULL;
    case IR_F32:
        /* rule fmin(a: Stored, b) if native(Stored) => sel.lt(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_fmin_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3ff)) {
            /* rule fmin(a: Stored, b) if native(Stored) => sel.lt(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fmin_f64_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fmax for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fmax_f16_1 = {
    "rules/select/float.rules", 23, "rule fmax(a: Stored, b) if native(Stored) => sel.ge(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fmax for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fmax_f32_1 = {
    "rules/select/float.rules", 23, "rule fmax(a: Stored, b) if native(Stored) => sel.ge(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fmax for f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fmax_f64_1 = {
    "rules/select/float.rules", 23, "rule fmax(a: Stored, b) if native(Stored) => sel.ge(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fmax(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (gen_target_in(target, 0x1fe0)) {
            /* rule fmax(a: Stored, b) if native(Stored) => sel.ge(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fmax_f16_1;
        }
        return NULL;
    case IR_F32:
        /* rule fmax(a: Stored, b) if native(Stored) => sel.ge(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_fmax_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3ff)) {
            /* rule fmax(a: Stored, b) if native(Stored) => sel.ge(a, b) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_fmax_f64_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* saturate for f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_saturate_f16_1 = {
    "rules/select/float.rules", 24, "rule saturate(a: Saturable) if native(Saturable) => mov.sat(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* saturate for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_saturate_f32_1 = {
    "rules/select/float.rules", 24, "rule saturate(a: Saturable) if native(Saturable) => mov.sat(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_saturate(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (gen_target_in(target, 0x1fe0)) {
            /* rule saturate(a: Saturable) if native(Saturable) => mov.sat(a) */
            match->inputs[0] = value->args[0];
            return &select_saturate_f16_1;
        }
        return NULL;
    case IR_F32:
        /* rule saturate(a: Saturable) if native(Saturable) => mov.sat(a) */
        match->inputs[0] = value->args[0];
        return &select_saturate_f32_1;
    default:
        return NULL;
    }
}

/* floor for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_floor_f32_1 = {
    "rules/select/float.rules", 26, "rule floor(a: f32) => rndd(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"rndd", GEN_OPCODE_RNDD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* floor for f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_floor_f64_1 = {
    "rules/select/doubles.rules", 25, "rule floor(a: f64) => rounded(a, cmp.lt(a, 0.0), -1.0)",
    .input_count = 1, .temp_count = 13, .step_count = 13,
    .temps = (const IrType[]){IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_I64, IR_I64, IR_BOOL, IR_I64, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffffffffffff, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_TEMP, 0, .is_flag = true},
         .otherwise = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 7, .type = GEN_TYPE_UQ}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 9, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x8000000000000000, .type = GEN_TYPE_UQ}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xbff0000000000000, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 10, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_TEMP, 9, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 12, .type = GEN_TYPE_DF},
};

/* floor for f64 on ivb, byt, hsw */
static const SelectRule select_floor_f64_2 = {
    "rules/select/doubles.rules", 25, "rule floor(a: f64) => rounded(a, cmp.lt(a, 0.0), -1.0)",
    .input_count = 1, .temp_count = 23, .step_count = 30,
    .temps = (const IrType[]){IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_I32, IR_I64, IR_I32, IR_I64, IR_I32, IR_BOOL, IR_I64, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 6, .is_flag = true},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 6, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 6, .is_flag = true, .negate = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD, .part = 1}},
        {"addc", GEN_OPCODE_ADDC, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 19, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xbff00000, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 19, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 21, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 19, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 22, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_floor(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule floor(a: f32) => rndd(a) */
        match->inputs[0] = value->args[0];
        return &select_floor_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule floor(a: f64) => rounded(a, cmp.lt(a, 0.0), -1.0) */
            match->inputs[0] = value->args[0];
            return &select_floor_f64_1;
        }
        if (gen_target_in(target, 0x7)) {
            /* rule floor(a: f64) => rounded(a, cmp.lt(a, 0.0), -1.0) */
            match->inputs[0] = value->args[0];
            return &select_floor_f64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* ceil for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ceil_f32_1 = {
    "rules/select/float.rules", 27, "rule ceil(a: f32) => rndu(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"rndu", GEN_OPCODE_RNDU,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* ceil for f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_ceil_f64_1 = {
    "rules/select/doubles.rules", 26, "rule ceil(a: f64) => rounded(a, cmp.gt(a, 0.0), 1.0)",
    .input_count = 1, .temp_count = 13, .step_count = 13,
    .temps = (const IrType[]){IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_I64, IR_I64, IR_BOOL, IR_I64, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffffffffffff, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_TEMP, 0, .is_flag = true},
         .otherwise = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UQ}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 7, .type = GEN_TYPE_UQ}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 9, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x8000000000000000, .type = GEN_TYPE_UQ}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 10, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_TEMP, 9, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 12, .type = GEN_TYPE_DF},
};

/* ceil for f64 on ivb, byt, hsw */
static const SelectRule select_ceil_f64_2 = {
    "rules/select/doubles.rules", 26, "rule ceil(a: f64) => rounded(a, cmp.gt(a, 0.0), 1.0)",
    .input_count = 1, .temp_count = 23, .step_count = 30,
    .temps = (const IrType[]){IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_I32, IR_I64, IR_I32, IR_I64, IR_I32, IR_BOOL, IR_I64, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.gt", GEN_OPCODE_CMP, GEN_CONDITION_GT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 6, .is_flag = true},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 6, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 6, .is_flag = true, .negate = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD, .part = 1}},
        {"addc", GEN_OPCODE_ADDC, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 19, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0x3ff00000, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 19, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 21, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 19, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 22, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_ceil(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule ceil(a: f32) => rndu(a) */
        match->inputs[0] = value->args[0];
        return &select_ceil_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule ceil(a: f64) => rounded(a, cmp.gt(a, 0.0), 1.0) */
            match->inputs[0] = value->args[0];
            return &select_ceil_f64_1;
        }
        if (gen_target_in(target, 0x7)) {
            /* rule ceil(a: f64) => rounded(a, cmp.gt(a, 0.0), 1.0) */
            match->inputs[0] = value->args[0];
            return &select_ceil_f64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* ftrunc for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_ftrunc_f32_1 = {
    "rules/select/float.rules", 28, "rule ftrunc(a: f32) => rndz(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"rndz", GEN_OPCODE_RNDZ,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* ftrunc for f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_ftrunc_f64_1 = {
    "rules/select/doubles.rules", 27, "rule ftrunc(a: f64) => choose(below_one(a), sign_of(a), without(a.uq, fraction_bits(a))).df",
    .input_count = 1, .temp_count = 10, .step_count = 10,
    .temps = (const IrType[]){IR_BOOL, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x8000000000000000, .type = GEN_TYPE_UQ}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffffffffffff, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UQ}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 7, .type = GEN_TYPE_UQ}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UQ},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 9, .type = GEN_TYPE_DF},
};

/* ftrunc for f64 on ivb, byt, hsw */
static const SelectRule select_ftrunc_f64_2 = {
    "rules/select/doubles.rules", 27, "rule ftrunc(a: f64) => choose(below_one(a), sign_of(a), without(a.uq, fraction_bits(a))).df",
    .input_count = 1, .temp_count = 18, .step_count = 22,
    .temps = (const IrType[]){IR_BOOL, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I32, IR_I64, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 7, .is_flag = true},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xfffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 7, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 7, .is_flag = true, .negate = true}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD, .part = 1}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 17, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_ftrunc(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule ftrunc(a: f32) => rndz(a) */
        match->inputs[0] = value->args[0];
        return &select_ftrunc_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3f8)) {
            /* rule ftrunc(a: f64) => choose(below_one(a), sign_of(a), without(a.uq, fraction_bits(a))).df */
            match->inputs[0] = value->args[0];
            return &select_ftrunc_f64_1;
        }
        if (gen_target_in(target, 0x7)) {
            /* rule ftrunc(a: f64) => choose(below_one(a), sign_of(a), without(a.uq, fraction_bits(a))).df */
            match->inputs[0] = value->args[0];
            return &select_ftrunc_f64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* rint for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_rint_f32_1 = {
    "rules/select/float.rules", 29, "rule rint(a: f32) => rnde(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"rnde", GEN_OPCODE_RNDE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* rint for f64 on ivb, byt, hsw */
static const SelectRule select_rint_f64_1 = {
    "rules/select/doubles.rules", 30, "rule rint(a: f64) => { size = if cmp.lt(abs(a), 0x1p52) then add(add(abs(a), 0x1p52), -0x1p52) else abs(a) if int64 then or(size.uq, sign_of(a)).df else sel(cmp.lt(a.d1, 0), -size, size) }",
    .input_count = 1, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_F64, IR_F64, IR_BOOL, IR_F64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4330000000000000, .type = GEN_TYPE_DF}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4330000000000000, .type = GEN_TYPE_DF}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xc330000000000000, .type = GEN_TYPE_DF},
         .predicate = {SELECT_TEMP, 0, .is_flag = true},
         .otherwise = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_DF, .negate = true},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_DF},
         .predicate = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 4, .type = GEN_TYPE_DF},
};

/* rint for f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_rint_f64_2 = {
    "rules/select/doubles.rules", 30, "rule rint(a: f64) => { size = if cmp.lt(abs(a), 0x1p52) then add(add(abs(a), 0x1p52), -0x1p52) else abs(a) if int64 then or(size.uq, sign_of(a)).df else sel(cmp.lt(a.d1, 0), -size, size) }",
    .input_count = 1, .temp_count = 5, .step_count = 5,
    .temps = (const IrType[]){IR_BOOL, IR_F64, IR_F64, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4330000000000000, .type = GEN_TYPE_DF}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4330000000000000, .type = GEN_TYPE_DF}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xc330000000000000, .type = GEN_TYPE_DF},
         .predicate = {SELECT_TEMP, 0, .is_flag = true},
         .otherwise = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x8000000000000000, .type = GEN_TYPE_UQ}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UQ},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 4, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_rint(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule rint(a: f32) => rnde(a) */
        match->inputs[0] = value->args[0];
        return &select_rint_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x7)) {
            /* rule rint(a: f64) => { size = if cmp.lt(abs(a), 0x1p52) then add(add(abs(a), 0x1p52), -0x1p52) else abs(a) if int64 then or(size.uq, sign_of(a)).df else sel(cmp.lt(a.d1, 0), -size, size) } */
            match->inputs[0] = value->args[0];
            return &select_rint_f64_1;
        }
        if (gen_target_in(target, 0x3f8)) {
            /* rule rint(a: f64) => { size = if cmp.lt(abs(a), 0x1p52) then add(add(abs(a), 0x1p52), -0x1p52) else abs(a) if int64 then or(size.uq, sign_of(a)).df else sel(cmp.lt(a.d1, 0), -size, size) } */
            match->inputs[0] = value->args[0];
            return &select_rint_f64_2;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* rcp for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_rcp_f32_1 = {
    "rules/select/float.rules", 31, "rule rcp(a) => math.inv(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.inv", GEN_OPCODE_MATH, .function = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_rcp(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule rcp(a) => math.inv(a) */
        match->inputs[0] = value->args[0];
        return &select_rcp_f32_1;
    default:
        return NULL;
    }
}

/* fdiv for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fdiv_f32_1 = {
    "rules/select/float.rules", 32, "rule fdiv(1.0, a) => math.inv(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.inv", GEN_OPCODE_MATH, .function = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fdiv for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fdiv_f32_2 = {
    "rules/select/float.rules", 33, "rule fdiv(a, b) => math.fdiv(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.fdiv", GEN_OPCODE_MATH, .function = 9,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_fdiv(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        if (value->args[0]->op == IR_CONST) {
            if (value->args[0]->bits == 0x3f800000) {
                /* rule fdiv(1.0, a) => math.inv(a) */
                match->inputs[0] = value->args[1];
                return &select_fdiv_f32_1;
            }
        }
        /* rule fdiv(a, b) => math.fdiv(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_fdiv_f32_2;
    default:
        return NULL;
    }
}

/* sqrt for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sqrt_f32_1 = {
    "rules/select/float.rules", 34, "rule sqrt(a) => math.sqrt(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.sqrt", GEN_OPCODE_MATH, .function = 4,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_sqrt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule sqrt(a) => math.sqrt(a) */
        match->inputs[0] = value->args[0];
        return &select_sqrt_f32_1;
    default:
        return NULL;
    }
}

/* rsqrt for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_rsqrt_f32_1 = {
    "rules/select/float.rules", 35, "rule rsqrt(a) => math.rsq(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.rsq", GEN_OPCODE_MATH, .function = 5,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_rsqrt(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule rsqrt(a) => math.rsq(a) */
        match->inputs[0] = value->args[0];
        return &select_rsqrt_f32_1;
    default:
        return NULL;
    }
}

/* log2 for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_log2_f32_1 = {
    "rules/select/float.rules", 36, "rule log2(a) => math.log(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.log", GEN_OPCODE_MATH, .function = 2,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_log2(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule log2(a) => math.log(a) */
        match->inputs[0] = value->args[0];
        return &select_log2_f32_1;
    default:
        return NULL;
    }
}

/* exp2 for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_exp2_f32_1 = {
    "rules/select/float.rules", 37, "rule exp2(a) => math.exp(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.exp", GEN_OPCODE_MATH, .function = 3,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_exp2(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule exp2(a) => math.exp(a) */
        match->inputs[0] = value->args[0];
        return &select_exp2_f32_1;
    default:
        return NULL;
    }
}

/* sin for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sin_f32_1 = {
    "rules/select/float.rules", 38, "rule sin(a) => math.sin(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.sin", GEN_OPCODE_MATH, .function = 6,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_sin(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule sin(a) => math.sin(a) */
        match->inputs[0] = value->args[0];
        return &select_sin_f32_1;
    default:
        return NULL;
    }
}

/* cos for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_cos_f32_1 = {
    "rules/select/float.rules", 39, "rule cos(a) => math.cos(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.cos", GEN_OPCODE_MATH, .function = 7,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_cos(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule cos(a) => math.cos(a) */
        match->inputs[0] = value->args[0];
        return &select_cos_f32_1;
    default:
        return NULL;
    }
}

/* powr for f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_powr_f32_1 = {
    "rules/select/float.rules", 40, "rule powr(a, b) => math.pow(a, b)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"math.pow", GEN_OPCODE_MATH, .function = 10,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_powr(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        /* rule powr(a, b) => math.pow(a, b) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_powr_f32_1;
    default:
        return NULL;
    }
}

/* zext for bool to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_zext_i8_1 = {
    "rules/select/convert.rules", 32, "rule zext(p: bool): Narrow => all_or_nothing(p, 1, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UW},
         .predicate = {SELECT_INPUT, 0, .is_flag = true},
         .otherwise = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* zext for bool to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_zext_i16_1 = {
    "rules/select/convert.rules", 32, "rule zext(p: bool): Narrow => all_or_nothing(p, 1, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UW},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* zext for i8 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_zext_i16_2 = {
    "rules/select/convert.rules", 25, "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for zero",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* zext for bool to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_zext_i32_1 = {
    "rules/select/convert.rules", 32, "rule zext(p: bool): Narrow => all_or_nothing(p, 1, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* zext for i8 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_zext_i32_2 = {
    "rules/select/convert.rules", 25, "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for zero",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* zext for i16 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_zext_i32_3 = {
    "rules/select/convert.rules", 25, "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for zero",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* zext for bool to i64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_zext_i64_1 = {
    "rules/select/convert.rules", 34, "rule zext(p: bool): i64 => pair(all_or_nothing(p, 1, ud), 0)",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* zext for i8 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_zext_i64_2 = {
    "rules/select/convert.rules", 26, "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for zero",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UQ},
};

/* zext for i8 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_zext_i64_3 = {
    "rules/select/convert.rules", 28, "rule zext(a: Narrow): i64 if not int64 => pair(dword(a), 0)",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* zext for i16 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_zext_i64_4 = {
    "rules/select/convert.rules", 26, "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for zero",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* zext for i16 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_zext_i64_5 = {
    "rules/select/convert.rules", 28, "rule zext(a: Narrow): i64 if not int64 => pair(dword(a), 0)",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* zext for i32 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_zext_i64_6 = {
    "rules/select/convert.rules", 26, "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for zero",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* zext for i32 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_zext_i64_7 = {
    "rules/select/convert.rules", 28, "rule zext(a: Narrow): i64 if not int64 => pair(dword(a), 0)",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_zext(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule zext(p: bool): Narrow => all_or_nothing(p, 1, Narrow) */
        match->inputs[0] = value->args[0];
        return &select_zext_i8_1;
    case IR_I16:
        if (value->args[0]->type == IR_BOOL) {
            /* rule zext(p: bool): Narrow => all_or_nothing(p, 1, Narrow) */
            match->inputs[0] = value->args[0];
            return &select_zext_i16_1;
        }
        if (value->args[0]->type == IR_I8) {
            /* rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for zero */
            match->inputs[0] = value->args[0];
            return &select_zext_i16_2;
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_BOOL) {
            /* rule zext(p: bool): Narrow => all_or_nothing(p, 1, Narrow) */
            match->inputs[0] = value->args[0];
            return &select_zext_i32_1;
        }
        if (value->args[0]->type == IR_I8) {
            /* rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for zero */
            match->inputs[0] = value->args[0];
            return &select_zext_i32_2;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for zero */
            match->inputs[0] = value->args[0];
            return &select_zext_i32_3;
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_BOOL) {
            /* rule zext(p: bool): i64 => pair(all_or_nothing(p, 1, ud), 0) */
            match->inputs[0] = value->args[0];
            return &select_zext_i64_1;
        }
        if (value->args[0]->type == IR_I8) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for zero */
                match->inputs[0] = value->args[0];
                return &select_zext_i64_2;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule zext(a: Narrow): i64 if not int64 => pair(dword(a), 0) */
                match->inputs[0] = value->args[0];
                return &select_zext_i64_3;
            }
        }
        if (value->args[0]->type == IR_I16) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for zero */
                match->inputs[0] = value->args[0];
                return &select_zext_i64_4;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule zext(a: Narrow): i64 if not int64 => pair(dword(a), 0) */
                match->inputs[0] = value->args[0];
                return &select_zext_i64_5;
            }
        }
        if (value->args[0]->type == IR_I32) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for zero */
                match->inputs[0] = value->args[0];
                return &select_zext_i64_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule zext(a: Narrow): i64 if not int64 => pair(dword(a), 0) */
                match->inputs[0] = value->args[0];
                return &select_zext_i64_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* sext for bool to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sext_i8_1 = {
    "rules/select/convert.rules", 33, "rule sext(p: bool): Narrow => all_or_nothing(p, -1, signed(Narrow))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffff, .type = GEN_TYPE_W},
         .predicate = {SELECT_INPUT, 0, .is_flag = true},
         .otherwise = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* sext for bool to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sext_i16_1 = {
    "rules/select/convert.rules", 33, "rule sext(p: bool): Narrow => all_or_nothing(p, -1, signed(Narrow))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffff, .type = GEN_TYPE_W},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_W},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sext for i8 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sext_i16_2 = {
    "rules/select/convert.rules", 25, "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for sign",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* sext for bool to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sext_i32_1 = {
    "rules/select/convert.rules", 33, "rule sext(p: bool): Narrow => all_or_nothing(p, -1, signed(Narrow))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sext for i8 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sext_i32_2 = {
    "rules/select/convert.rules", 25, "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for sign",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sext for i16 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sext_i32_3 = {
    "rules/select/convert.rules", 25, "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for sign",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sext for bool to i64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sext_i64_1 = {
    "rules/select/convert.rules", 35, "rule sext(p: bool): i64 => { half = all_or_nothing(p, -1, d) pair(half, half) }",
    .input_count = 1, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D},
         .predicate = {SELECT_INPUT, 0, .is_flag = true}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UQ},
};

/* sext for i8 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sext_i64_2 = {
    "rules/select/convert.rules", 26, "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for sign",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_Q},
};

/* sext for i8 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_sext_i64_3 = {
    "rules/select/convert.rules", 29, "rule sext(a: Narrow): i64 if not int64 => pair(dword(signed(a)), asr(signed(a), 31) as d)",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1f, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* sext for i16 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sext_i64_4 = {
    "rules/select/convert.rules", 26, "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for sign",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* sext for i16 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_sext_i64_5 = {
    "rules/select/convert.rules", 29, "rule sext(a: Narrow): i64 if not int64 => pair(dword(signed(a)), asr(signed(a), 31) as d)",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1f, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* sext for i32 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sext_i64_6 = {
    "rules/select/convert.rules", 26, "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for sign",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* sext for i32 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_sext_i64_7 = {
    "rules/select/convert.rules", 29, "rule sext(a: Narrow): i64 if not int64 => pair(dword(signed(a)), asr(signed(a), 31) as d)",
    .input_count = 1, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1f, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_sext(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        /* rule sext(p: bool): Narrow => all_or_nothing(p, -1, signed(Narrow)) */
        match->inputs[0] = value->args[0];
        return &select_sext_i8_1;
    case IR_I16:
        if (value->args[0]->type == IR_BOOL) {
            /* rule sext(p: bool): Narrow => all_or_nothing(p, -1, signed(Narrow)) */
            match->inputs[0] = value->args[0];
            return &select_sext_i16_1;
        }
        if (value->args[0]->type == IR_I8) {
            /* rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for sign */
            match->inputs[0] = value->args[0];
            return &select_sext_i16_2;
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_BOOL) {
            /* rule sext(p: bool): Narrow => all_or_nothing(p, -1, signed(Narrow)) */
            match->inputs[0] = value->args[0];
            return &select_sext_i32_1;
        }
        if (value->args[0]->type == IR_I8) {
            /* rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for sign */
            match->inputs[0] = value->args[0];
            return &select_sext_i32_2;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for sign */
            match->inputs[0] = value->args[0];
            return &select_sext_i32_3;
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_BOOL) {
            /* rule sext(p: bool): i64 => { half = all_or_nothing(p, -1, d) pair(half, half) } */
            match->inputs[0] = value->args[0];
            return &select_sext_i64_1;
        }
        if (value->args[0]->type == IR_I8) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for sign */
                match->inputs[0] = value->args[0];
                return &select_sext_i64_2;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule sext(a: Narrow): i64 if not int64 => pair(dword(signed(a)), asr(signed(a), 31) as d) */
                match->inputs[0] = value->args[0];
                return &select_sext_i64_3;
            }
        }
        if (value->args[0]->type == IR_I16) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for sign */
                match->inputs[0] = value->args[0];
                return &select_sext_i64_4;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule sext(a: Narrow): i64 if not int64 => pair(dword(signed(a)), asr(signed(a), 31) as d) */
                match->inputs[0] = value->args[0];
                return &select_sext_i64_5;
            }
        }
        if (value->args[0]->type == IR_I32) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for sign */
                match->inputs[0] = value->args[0];
                return &select_sext_i64_6;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule sext(a: Narrow): i64 if not int64 => pair(dword(signed(a)), asr(signed(a), 31) as d) */
                match->inputs[0] = value->args[0];
                return &select_sext_i64_7;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* trunc for i8 to bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_bool_1 = {
    "rules/select/convert.rules", 6, "rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I8, IR_BOOL},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UW}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .is_flag = true},
};

/* trunc for i16 to bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_bool_2 = {
    "rules/select/convert.rules", 6, "rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I16, IR_BOOL},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UW}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .is_flag = true},
};

/* trunc for i32 to bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_bool_3 = {
    "rules/select/convert.rules", 6, "rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_BOOL},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .is_flag = true},
};

/* trunc for i64 to bool on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_bool_4 = {
    "rules/select/convert.rules", 6, "rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I16, IR_BOOL},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UW}},
        {"cmp.ne", GEN_OPCODE_CMP, GEN_CONDITION_NE,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .is_flag = true},
};

/* trunc for i16 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_1 = {
    "rules/select/convert.rules", 7, "rule trunc(lshr(a: i16, 8)): i8 => a.ub1",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UB, .part = 1},
};

/* trunc for i16 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_2 = {
    "rules/select/convert.rules", 5, "rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_3 = {
    "rules/select/integer.rules", 108, "rule trunc(smin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_4 = {
    "rules/select/integer.rules", 109, "rule trunc(smax(smin(a: i32, highest(Small)), 0)): Small => mov.sat(signed(a)) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_5 = {
    "rules/select/integer.rules", 110, "rule trunc(umin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_6 = {
    "rules/select/integer.rules", 111, "rule trunc(smin(smax(a: i32, lowest(signed(Small))), highest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_7 = {
    "rules/select/integer.rules", 113, "rule trunc(smax(smin(a: i32, highest(signed(Small))), lowest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_8 = {
    "rules/select/convert.rules", 8, "rule trunc(lshr(a: i32, 8)): i8 => a.ub1",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UB, .part = 1},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_9 = {
    "rules/select/convert.rules", 9, "rule trunc(lshr(a: i32, 16)): i8 => a.ub2",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UB, .part = 2},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_10 = {
    "rules/select/convert.rules", 10, "rule trunc(lshr(a: i32, 24)): i8 => a.ub3",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UB, .part = 3},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_11 = {
    "rules/select/integer.rules", 107, "rule trunc(umin(a: i32, highest(Small))): Small => mov.sat(a) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* trunc for i32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_12 = {
    "rules/select/convert.rules", 5, "rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
};

/* trunc for i64 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i8_13 = {
    "rules/select/convert.rules", 5, "rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UB},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_1 = {
    "rules/select/integer.rules", 108, "rule trunc(smin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_2 = {
    "rules/select/integer.rules", 109, "rule trunc(smax(smin(a: i32, highest(Small)), 0)): Small => mov.sat(signed(a)) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_3 = {
    "rules/select/integer.rules", 110, "rule trunc(umin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_4 = {
    "rules/select/integer.rules", 111, "rule trunc(smin(smax(a: i32, lowest(signed(Small))), highest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_5 = {
    "rules/select/integer.rules", 113, "rule trunc(smax(smin(a: i32, highest(signed(Small))), lowest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_6 = {
    "rules/select/convert.rules", 11, "rule trunc(lshr(a: i32, 16)): i16 => a.uw1",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UW, .part = 1},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_7 = {
    "rules/select/integer.rules", 107, "rule trunc(umin(a: i32, highest(Small))): Small => mov.sat(a) as Small",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* trunc for i32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_8 = {
    "rules/select/convert.rules", 5, "rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
};

/* trunc for i64 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i16_9 = {
    "rules/select/convert.rules", 5, "rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
};

/* trunc for i64 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_trunc_i32_1 = {
    "rules/select/convert.rules", 5, "rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_trunc(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_BOOL:
        if (value->args[0]->type == IR_I8) {
            /* rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0) */
            match->inputs[0] = value->args[0];
            return &select_trunc_bool_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0) */
            match->inputs[0] = value->args[0];
            return &select_trunc_bool_2;
        }
        if (value->args[0]->type == IR_I32) {
            /* rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0) */
            match->inputs[0] = value->args[0];
            return &select_trunc_bool_3;
        }
        if (value->args[0]->type == IR_I64) {
            /* rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0) */
            match->inputs[0] = value->args[0];
            return &select_trunc_bool_4;
        }
        return NULL;
    case IR_I8:
        if (value->args[0]->type == IR_I16) {
            if (value->args[0]->op == IR_LSHR) {
                if (value->args[0]->args[1]->op == IR_CONST) {
                    if (value->args[0]->args[1]->bits == 0x8) {
                        /* rule trunc(lshr(a: i16, 8)): i8 => a.ub1 */
                        match->inputs[0] = value->args[0]->args[0];
                        return &select_trunc_i8_1;
                    }
                }
            }
            /* rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow) */
            match->inputs[0] = value->args[0];
            return &select_trunc_i8_2;
        }
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_SMIN) {
                if (value->args[0]->args[0]->op == IR_SMAX) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0xff) {
                                    /* rule trunc(smin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i8_3;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_SMAX) {
                if (value->args[0]->args[0]->op == IR_SMIN) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0xff) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0) {
                                    /* rule trunc(smax(smin(a: i32, highest(Small)), 0)): Small => mov.sat(signed(a)) as Small */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i8_4;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_UMIN) {
                if (value->args[0]->args[0]->op == IR_SMAX) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0xff) {
                                    /* rule trunc(umin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i8_5;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_SMIN) {
                if (value->args[0]->args[0]->op == IR_SMAX) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0xffffff80) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0x7f) {
                                    /* rule trunc(smin(smax(a: i32, lowest(signed(Small))), highest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small) */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i8_6;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_SMAX) {
                if (value->args[0]->args[0]->op == IR_SMIN) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0x7f) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0xffffff80) {
                                    /* rule trunc(smax(smin(a: i32, highest(signed(Small))), lowest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small) */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i8_7;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_LSHR) {
                if (value->args[0]->args[1]->op == IR_CONST) {
                    if (value->args[0]->args[1]->bits == 0x8) {
                        /* rule trunc(lshr(a: i32, 8)): i8 => a.ub1 */
                        match->inputs[0] = value->args[0]->args[0];
                        return &select_trunc_i8_8;
                    }
                    if (value->args[0]->args[1]->bits == 0x10) {
                        /* rule trunc(lshr(a: i32, 16)): i8 => a.ub2 */
                        match->inputs[0] = value->args[0]->args[0];
                        return &select_trunc_i8_9;
                    }
                    if (value->args[0]->args[1]->bits == 0x18) {
                        /* rule trunc(lshr(a: i32, 24)): i8 => a.ub3 */
                        match->inputs[0] = value->args[0]->args[0];
                        return &select_trunc_i8_10;
                    }
                }
            }
            if (value->args[0]->op == IR_UMIN) {
                if (value->args[0]->args[1]->op == IR_CONST) {
                    if (value->args[0]->args[1]->bits == 0xff) {
                        /* rule trunc(umin(a: i32, highest(Small))): Small => mov.sat(a) as Small */
                        match->inputs[0] = value->args[0]->args[0];
                        return &select_trunc_i8_11;
                    }
                }
            }
            /* rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow) */
            match->inputs[0] = value->args[0];
            return &select_trunc_i8_12;
        }
        if (value->args[0]->type == IR_I64) {
            /* rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow) */
            match->inputs[0] = value->args[0];
            return &select_trunc_i8_13;
        }
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_I32) {
            if (value->args[0]->op == IR_SMIN) {
                if (value->args[0]->args[0]->op == IR_SMAX) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0xffff) {
                                    /* rule trunc(smin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i16_1;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_SMAX) {
                if (value->args[0]->args[0]->op == IR_SMIN) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0xffff) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0) {
                                    /* rule trunc(smax(smin(a: i32, highest(Small)), 0)): Small => mov.sat(signed(a)) as Small */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i16_2;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_UMIN) {
                if (value->args[0]->args[0]->op == IR_SMAX) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0xffff) {
                                    /* rule trunc(umin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i16_3;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_SMIN) {
                if (value->args[0]->args[0]->op == IR_SMAX) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0xffff8000) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0x7fff) {
                                    /* rule trunc(smin(smax(a: i32, lowest(signed(Small))), highest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small) */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i16_4;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_SMAX) {
                if (value->args[0]->args[0]->op == IR_SMIN) {
                    if (value->args[0]->args[0]->args[1]->op == IR_CONST) {
                        if (value->args[0]->args[0]->args[1]->bits == 0x7fff) {
                            if (value->args[0]->args[1]->op == IR_CONST) {
                                if (value->args[0]->args[1]->bits == 0xffff8000) {
                                    /* rule trunc(smax(smin(a: i32, highest(signed(Small))), lowest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small) */
                                    match->inputs[0] = value->args[0]->args[0]->args[0];
                                    return &select_trunc_i16_5;
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[0]->op == IR_LSHR) {
                if (value->args[0]->args[1]->op == IR_CONST) {
                    if (value->args[0]->args[1]->bits == 0x10) {
                        /* rule trunc(lshr(a: i32, 16)): i16 => a.uw1 */
                        match->inputs[0] = value->args[0]->args[0];
                        return &select_trunc_i16_6;
                    }
                }
            }
            if (value->args[0]->op == IR_UMIN) {
                if (value->args[0]->args[1]->op == IR_CONST) {
                    if (value->args[0]->args[1]->bits == 0xffff) {
                        /* rule trunc(umin(a: i32, highest(Small))): Small => mov.sat(a) as Small */
                        match->inputs[0] = value->args[0]->args[0];
                        return &select_trunc_i16_7;
                    }
                }
            }
            /* rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow) */
            match->inputs[0] = value->args[0];
            return &select_trunc_i16_8;
        }
        if (value->args[0]->type == IR_I64) {
            /* rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow) */
            match->inputs[0] = value->args[0];
            return &select_trunc_i16_9;
        }
        return NULL;
    case IR_I32:
        /* rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow) */
        match->inputs[0] = value->args[0];
        return &select_trunc_i32_1;
    default:
        return NULL;
    }
}

/* pack for i32 to i64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_pack_i64_1 = {
    "rules/select/long.rules", 77, "rule pack(low, high) => pair(low, high)",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_pack(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I64:
        /* rule pack(low, high) => pair(low, high) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_pack_i64_1;
    default:
        return NULL;
    }
}

/* concat for i8 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_concat_i16_1 = {
    "rules/select/convert.rules", 13, "rule concat(low, high) => pair(low, high)",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB, .part = 1},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* concat for i16 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_concat_i32_1 = {
    "rules/select/convert.rules", 18, "rule concat(concat(fptoui_sat(a: f32): i8, fptoui_sat(b: f32)), concat(fptoui_sat(c: f32), fptoui_sat(e: f32))) => bytes(byte_of(a), byte_of(b), byte_of(c), byte_of(e))",
    .input_count = 4, .temp_count = 1, .step_count = 4,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB, .part = 1},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB, .part = 2},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB, .part = 3},
         .src[0] = {SELECT_INPUT, 3, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* concat for i16 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_concat_i32_2 = {
    "rules/select/convert.rules", 17, "rule concat(concat(a, b), concat(c, e)) => bytes(a, b, c, e)",
    .input_count = 4, .temp_count = 1, .step_count = 4,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB, .part = 1},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB, .part = 2},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB, .part = 3},
         .src[0] = {SELECT_INPUT, 3, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* concat for i16 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_concat_i32_3 = {
    "rules/select/convert.rules", 13, "rule concat(low, high) => pair(low, high)",
    .input_count = 2, .temp_count = 1, .step_count = 2,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW, .part = 1},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_concat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I16:
        /* rule concat(low, high) => pair(low, high) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_concat_i16_1;
    case IR_I32:
        if (value->args[0]->op == IR_CONCAT) {
            if (value->args[0]->args[0]->op == IR_FPTOUI_SAT) {
                if (value->args[0]->args[0]->args[0]->type == IR_F32) {
                    if (value->args[0]->args[1]->op == IR_FPTOUI_SAT) {
                        if (value->args[0]->args[1]->args[0]->type == IR_F32) {
                            if (value->args[1]->op == IR_CONCAT) {
                                if (value->args[1]->args[0]->op == IR_FPTOUI_SAT) {
                                    if (value->args[1]->args[0]->args[0]->type == IR_F32) {
                                        if (value->args[1]->args[1]->op == IR_FPTOUI_SAT) {
                                            if (value->args[1]->args[1]->args[0]->type == IR_F32) {
                                                /* rule concat(concat(fptoui_sat(a: f32): i8, fptoui_sat(b: f32)), concat(fptoui_sat(c: f32), fptoui_sat(e: f32))) => bytes(byte_of(a), byte_of(b), byte_of(c), byte_of(e)) */
                                                match->inputs[0] = value->args[0]->args[0]->args[0];
                                                match->inputs[1] = value->args[0]->args[1]->args[0];
                                                match->inputs[2] = value->args[1]->args[0]->args[0];
                                                match->inputs[3] = value->args[1]->args[1]->args[0];
                                                return &select_concat_i32_1;
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
            if (value->args[1]->op == IR_CONCAT) {
                /* rule concat(concat(a, b), concat(c, e)) => bytes(a, b, c, e) */
                match->inputs[0] = value->args[0]->args[0];
                match->inputs[1] = value->args[0]->args[1];
                match->inputs[2] = value->args[1]->args[0];
                match->inputs[3] = value->args[1]->args[1];
                return &select_concat_i32_2;
            }
        }
        /* rule concat(low, high) => pair(low, high) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_concat_i32_3;
    default:
        return NULL;
    }
}

/* high for i64 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_high_i32_1 = {
    "rules/select/long.rules", 78, "rule high(a) => a.ud1",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
};

static const SelectRule *select_op_high(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* rule high(a) => a.ud1 */
        match->inputs[0] = value->args[0];
        return &select_high_i32_1;
    default:
        return NULL;
    }
}

/* bitcast for f16 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_bitcast_i16_1 = {
    "rules/select/convert.rules", 3, "rule bitcast(a): Other if Other != f16 => reinterpret(a, Other)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
};

/* bitcast for f32 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_bitcast_i32_1 = {
    "rules/select/convert.rules", 3, "rule bitcast(a): Other if Other != f16 => reinterpret(a, Other)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
};

/* bitcast for f64 to i64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_bitcast_i64_1 = {
    "rules/select/convert.rules", 3, "rule bitcast(a): Other if Other != f16 => reinterpret(a, Other)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ},
};

/* bitcast for i16 to f16 on ivb, byt, hsw, bdw, chv */
static const SelectRule select_bitcast_f16_1 = {
    "rules/select/half.rules", 11, "rule bitcast(a: i16): f16 => packed_halves(a)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_HF},
};

/* bitcast for i16 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_bitcast_f16_2 = {
    "rules/select/half.rules", 11, "rule bitcast(a: i16): f16 => packed_halves(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* bitcast for i32 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_bitcast_f32_1 = {
    "rules/select/convert.rules", 3, "rule bitcast(a): Other if Other != f16 => reinterpret(a, Other)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
};

/* bitcast for i64 to f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_bitcast_f64_1 = {
    "rules/select/convert.rules", 3, "rule bitcast(a): Other if Other != f16 => reinterpret(a, Other)",
    .input_count = 1, .temp_count = 0, .step_count = 0,
    .result = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_bitcast(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I16:
        /* rule bitcast(a): Other if Other != f16 => reinterpret(a, Other) */
        match->inputs[0] = value->args[0];
        return &select_bitcast_i16_1;
    case IR_I32:
        /* rule bitcast(a): Other if Other != f16 => reinterpret(a, Other) */
        match->inputs[0] = value->args[0];
        return &select_bitcast_i32_1;
    case IR_I64:
        if (gen_target_in(target, 0x3ff)) {
            /* rule bitcast(a): Other if Other != f16 => reinterpret(a, Other) */
            match->inputs[0] = value->args[0];
            return &select_bitcast_i64_1;
        }
        return NULL;
    case IR_F16:
        if (gen_target_in(target, 0x1f)) {
            /* rule bitcast(a: i16): f16 => packed_halves(a) */
            match->inputs[0] = value->args[0];
            return &select_bitcast_f16_1;
        }
        if (gen_target_in(target, 0x1fe0)) {
            /* rule bitcast(a: i16): f16 => packed_halves(a) */
            match->inputs[0] = value->args[0];
            return &select_bitcast_f16_2;
        }
        return NULL;
    case IR_F32:
        /* rule bitcast(a): Other if Other != f16 => reinterpret(a, Other) */
        match->inputs[0] = value->args[0];
        return &select_bitcast_f32_1;
    case IR_F64:
        if (gen_target_in(target, 0x3ff)) {
            /* rule bitcast(a): Other if Other != f16 => reinterpret(a, Other) */
            match->inputs[0] = value->args[0];
            return &select_bitcast_f64_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fpext for f16 to f32 on ivb, byt, hsw */
static const SelectRule select_fpext_f32_1 = {
    "rules/select/half.rules", 13, "rule fpext(a: f16): f32 => if fp16 then mov(a) as f else f16to32(a.uw) as f",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"f16to32", GEN_OPCODE_F16TO32,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fpext for f16 to f32 on bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fpext_f32_2 = {
    "rules/select/half.rules", 13, "rule fpext(a: f16): f32 => if fp16 then mov(a) as f else f16to32(a.uw) as f",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* fpext for f32 to f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fpext_f64_1 = {
    "rules/select/convert.rules", 42, "rule fpext(a: f32) => mov(a) as df",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_fpext(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F32:
        if (gen_target_in(target, 0x7)) {
            /* rule fpext(a: f16): f32 => if fp16 then mov(a) as f else f16to32(a.uw) as f */
            match->inputs[0] = value->args[0];
            return &select_fpext_f32_1;
        }
        if (gen_target_in(target, 0x1ff8)) {
            /* rule fpext(a: f16): f32 => if fp16 then mov(a) as f else f16to32(a.uw) as f */
            match->inputs[0] = value->args[0];
            return &select_fpext_f32_2;
        }
        return NULL;
    case IR_F64:
        if (value->args[0]->type == IR_F32) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fpext(a: f32) => mov(a) as df */
                match->inputs[0] = value->args[0];
                return &select_fpext_f64_1;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fptrunc for f32 to f16 on ivb, byt, hsw */
static const SelectRule select_fptrunc_f16_1 = {
    "rules/select/half.rules", 14, "rule fptrunc(a: f32) => if fp16 then packed_halves(mov(a) as hf) else (f32to16(a) as w).hf",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"f32to16", GEN_OPCODE_F32TO16,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fptrunc for f32 to f16 on bdw, chv */
static const SelectRule select_fptrunc_f16_2 = {
    "rules/select/half.rules", 14, "rule fptrunc(a: f32) => if fp16 then packed_halves(mov(a) as hf) else (f32to16(a) as w).hf",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
};

/* fptrunc for f32 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptrunc_f16_3 = {
    "rules/select/half.rules", 14, "rule fptrunc(a: f32) => if fp16 then packed_halves(mov(a) as hf) else (f32to16(a) as w).hf",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_F16, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_HF},
};

/* fptrunc for f64 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptrunc_f32_1 = {
    "rules/select/convert.rules", 43, "rule fptrunc(a: f64): f32 => mov(a) as f",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

static const SelectRule *select_op_fptrunc(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (value->args[0]->type == IR_F32) {
            if (gen_target_in(target, 0x7)) {
                /* rule fptrunc(a: f32) => if fp16 then packed_halves(mov(a) as hf) else (f32to16(a) as w).hf */
                match->inputs[0] = value->args[0];
                return &select_fptrunc_f16_1;
            }
            if (gen_target_in(target, 0x18)) {
                /* rule fptrunc(a: f32) => if fp16 then packed_halves(mov(a) as hf) else (f32to16(a) as w).hf */
                match->inputs[0] = value->args[0];
                return &select_fptrunc_f16_2;
            }
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptrunc(a: f32) => if fp16 then packed_halves(mov(a) as hf) else (f32to16(a) as w).hf */
                match->inputs[0] = value->args[0];
                return &select_fptrunc_f16_3;
            }
        }
        return NULL;
    case IR_F32:
        if (gen_target_in(target, 0x3ff)) {
            /* rule fptrunc(a: f64): f32 => mov(a) as f */
            match->inputs[0] = value->args[0];
            return &select_fptrunc_f32_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* uitofp for i8 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uitofp_f16_1 = {
    "rules/select/half.rules", 18, "rule uitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(a)) as hf)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_F16, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_HF},
};

/* uitofp for i16 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uitofp_f16_2 = {
    "rules/select/half.rules", 18, "rule uitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(a)) as hf)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_F16, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_HF},
};

/* uitofp for i32 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uitofp_f16_3 = {
    "rules/select/half.rules", 18, "rule uitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(a)) as hf)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_F16, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_HF},
};

/* uitofp for i8 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uitofp_f32_1 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* uitofp for i16 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uitofp_f32_2 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* uitofp for i32 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_uitofp_f32_3 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* uitofp for i64 to f32 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_uitofp_f32_4 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* uitofp for i64 to f32 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_uitofp_f32_5 = {
    "rules/select/convert.rules", 63, "rule uitofp(a: i64): f32 if not int64 => long_to_float(a)",
    .input_count = 1, .temp_count = 15, .step_count = 15,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_F32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_F32},
    .steps = (const SelectStep[]){
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_F},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_D}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x17, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 11, .type = GEN_TYPE_D}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 13, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 13, .is_flag = true},
         .otherwise = {SELECT_TEMP, 12, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 14, .type = GEN_TYPE_F},
};

/* uitofp for i8 to f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_uitofp_f64_1 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UB}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
};

/* uitofp for i16 to f64 on hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_uitofp_f64_2 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* uitofp for i16 to f64 on ivb, byt */
static const SelectRule select_uitofp_f64_3 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
};

/* uitofp for i32 to f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_uitofp_f64_4 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* uitofp for i64 to f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_uitofp_f64_5 = {
    "rules/select/convert.rules", 50, "rule uitofp(a: I): F if native(I) => to_float(a, F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UQ}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* uitofp for i64 to f64 on ivb, byt, hsw */
static const SelectRule select_uitofp_f64_6 = {
    "rules/select/doubles.rules", 49, "rule uitofp(a: i64): f64 if not int64 => long_to_double(a)",
    .input_count = 1, .temp_count = 23, .step_count = 24,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_F64, IR_I64, IR_F64},
    .steps = (const SelectStep[]){
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x15, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x43d, .type = GEN_TYPE_D}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 19, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
        {"addc", GEN_OPCODE_ADDC, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 20, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_TEMP, 21, .type = GEN_TYPE_DF},
         .predicate = {SELECT_TEMP, 19, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 22, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_uitofp(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (value->args[0]->type == IR_I8) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule uitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(a)) as hf) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f16_1;
            }
        }
        if (value->args[0]->type == IR_I16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule uitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(a)) as hf) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f16_2;
            }
        }
        if (value->args[0]->type == IR_I32) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule uitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(a)) as hf) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f16_3;
            }
        }
        return NULL;
    case IR_F32:
        if (value->args[0]->type == IR_I8) {
            /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
            match->inputs[0] = value->args[0];
            return &select_uitofp_f32_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
            match->inputs[0] = value->args[0];
            return &select_uitofp_f32_2;
        }
        if (value->args[0]->type == IR_I32) {
            /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
            match->inputs[0] = value->args[0];
            return &select_uitofp_f32_3;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f32_4;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule uitofp(a: i64): f32 if not int64 => long_to_float(a) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f32_5;
            }
        }
        return NULL;
    case IR_F64:
        if (value->args[0]->type == IR_I8) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f64_1;
            }
        }
        if (value->args[0]->type == IR_I16) {
            if (gen_target_in(target, 0x3fc)) {
                /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f64_2;
            }
            if (gen_target_in(target, 0x3)) {
                /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f64_3;
            }
        }
        if (value->args[0]->type == IR_I32) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f64_4;
            }
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule uitofp(a: I): F if native(I) => to_float(a, F) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f64_5;
            }
            if (gen_target_in(target, 0x7)) {
                /* rule uitofp(a: i64): f64 if not int64 => long_to_double(a) */
                match->inputs[0] = value->args[0];
                return &select_uitofp_f64_6;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* sitofp for i8 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sitofp_f16_1 = {
    "rules/select/half.rules", 19, "rule sitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(signed(a))) as hf)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_F16, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_HF},
};

/* sitofp for i16 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sitofp_f16_2 = {
    "rules/select/half.rules", 19, "rule sitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(signed(a))) as hf)",
    .input_count = 1, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_F16, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 2, .type = GEN_TYPE_HF},
};

/* sitofp for i32 to f16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sitofp_f16_3 = {
    "rules/select/half.rules", 19, "rule sitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(signed(a))) as hf)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_F16, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_HF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_HF},
};

/* sitofp for i8 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sitofp_f32_1 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* sitofp for i16 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sitofp_f32_2 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* sitofp for i32 to f32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_sitofp_f32_3 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* sitofp for i64 to f32 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sitofp_f32_4 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_F},
};

/* sitofp for i64 to f32 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_sitofp_f32_5 = {
    "rules/select/convert.rules", 64, "rule sitofp(a: i64): f32 if not int64 => or(long_to_float(long_magnitude(a)).ud, and(a.ud1, 0x80000000)).f",
    .input_count = 1, .temp_count = 22, .step_count = 24,
    .temps = (const IrType[]){IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_F32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_F32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .negate = true}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1, .negate = true},
         .predicate = {SELECT_TEMP, 2, .is_flag = true},
         .otherwise = {SELECT_TEMP, 3, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"sel.lt", GEN_OPCODE_SEL, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_F},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_D}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x17, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 14, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_D}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 18, .is_flag = true},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_F},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 18, .is_flag = true},
         .otherwise = {SELECT_TEMP, 17, .type = GEN_TYPE_F}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 21, .type = GEN_TYPE_F},
};

/* sitofp for i8 to f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sitofp_f64_1 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_B}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
};

/* sitofp for i16 to f64 on hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sitofp_f64_2 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* sitofp for i16 to f64 on ivb, byt */
static const SelectRule select_sitofp_f64_3 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_W}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
};

/* sitofp for i32 to f64 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sitofp_f64_4 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* sitofp for i64 to f64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_sitofp_f64_5 = {
    "rules/select/convert.rules", 51, "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_F64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_Q}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_DF},
};

/* sitofp for i64 to f64 on ivb, byt, hsw */
static const SelectRule select_sitofp_f64_6 = {
    "rules/select/doubles.rules", 50, "rule sitofp(a: i64): f64 if not int64 => { size = long_to_double(long_magnitude(a)) sel(cmp.lt(a.d1, 0), -size, size) }",
    .input_count = 1, .temp_count = 30, .step_count = 33,
    .temps = (const IrType[]){IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_F64, IR_I64, IR_F64, IR_BOOL, IR_F64},
    .steps = (const SelectStep[]){
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .negate = true}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 2, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1, .negate = true},
         .predicate = {SELECT_TEMP, 2, .is_flag = true},
         .otherwise = {SELECT_TEMP, 3, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"lzd", GEN_OPCODE_LZD,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x15, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x43d, .type = GEN_TYPE_D}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 16, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 23, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 24, .is_flag = true},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 25, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"addc", GEN_OPCODE_ADDC, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 26, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 23, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 26, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 27, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 25, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_TEMP, 26, .type = GEN_TYPE_DF},
         .predicate = {SELECT_TEMP, 24, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 28, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 29, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_TEMP, 27, .type = GEN_TYPE_DF, .negate = true},
         .src[1] = {SELECT_TEMP, 27, .type = GEN_TYPE_DF},
         .predicate = {SELECT_TEMP, 28, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 29, .type = GEN_TYPE_DF},
};

static const SelectRule *select_op_sitofp(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_F16:
        if (value->args[0]->type == IR_I8) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule sitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(signed(a))) as hf) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f16_1;
            }
        }
        if (value->args[0]->type == IR_I16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule sitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(signed(a))) as hf) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f16_2;
            }
        }
        if (value->args[0]->type == IR_I32) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule sitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(signed(a))) as hf) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f16_3;
            }
        }
        return NULL;
    case IR_F32:
        if (value->args[0]->type == IR_I8) {
            /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
            match->inputs[0] = value->args[0];
            return &select_sitofp_f32_1;
        }
        if (value->args[0]->type == IR_I16) {
            /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
            match->inputs[0] = value->args[0];
            return &select_sitofp_f32_2;
        }
        if (value->args[0]->type == IR_I32) {
            /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
            match->inputs[0] = value->args[0];
            return &select_sitofp_f32_3;
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f32_4;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule sitofp(a: i64): f32 if not int64 => or(long_to_float(long_magnitude(a)).ud, and(a.ud1, 0x80000000)).f */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f32_5;
            }
        }
        return NULL;
    case IR_F64:
        if (value->args[0]->type == IR_I8) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f64_1;
            }
        }
        if (value->args[0]->type == IR_I16) {
            if (gen_target_in(target, 0x3fc)) {
                /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f64_2;
            }
            if (gen_target_in(target, 0x3)) {
                /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f64_3;
            }
        }
        if (value->args[0]->type == IR_I32) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f64_4;
            }
        }
        if (value->args[0]->type == IR_I64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule sitofp(a: I): F if native(I) => to_float(signed(a), F) */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f64_5;
            }
            if (gen_target_in(target, 0x7)) {
                /* rule sitofp(a: i64): f64 if not int64 => { size = long_to_double(long_magnitude(a)) sel(cmp.lt(a.d1, 0), -size, size) } */
                match->inputs[0] = value->args[0];
                return &select_sitofp_f64_6;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fptoui for f16 to i8 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_i8_1 = {
    "rules/select/half.rules", 21, "rule fptoui(a: f16): Narrow if half_arithmetic => low_part(mov(a) as ud, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* fptoui for f32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_i8_2 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* fptoui for f64 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_i8_3 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* fptoui for f16 to i16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_i16_1 = {
    "rules/select/half.rules", 21, "rule fptoui(a: f16): Narrow if half_arithmetic => low_part(mov(a) as ud, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptoui for f32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_i16_2 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptoui for f64 to i16 on ivb, byt */
static const SelectRule select_fptoui_i16_3 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptoui for f64 to i16 on hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_i16_4 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptoui for f16 to i32 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_i32_1 = {
    "rules/select/half.rules", 21, "rule fptoui(a: f16): Narrow if half_arithmetic => low_part(mov(a) as ud, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* fptoui for f32 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_i32_2 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* fptoui for f64 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_i32_3 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* fptoui for f32 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_i64_1 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* fptoui for f32 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_fptoui_i64_2 = {
    "rules/select/convert.rules", 93, "rule fptoui(a: f32): i64 if not int64 => float_to_long(a)",
    .input_count = 1, .temp_count = 16, .step_count = 20,
    .temps = (const IrType[]){IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffff, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x800000, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x17, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xffffff6a, .type = GEN_TYPE_D}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 5, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4f800000, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F, .absolute = true}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 7, .is_flag = true},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 7, .is_flag = true, .negate = true}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 7, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 5, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 5, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 15, .type = GEN_TYPE_UQ},
};

/* fptoui for f64 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_i64_3 = {
    "rules/select/convert.rules", 76, "rule fptoui(a: F): I if native(I) => to_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* fptoui for f64 to i64 on ivb, byt, hsw */
static const SelectRule select_fptoui_i64_4 = {
    "rules/select/doubles.rules", 66, "rule fptoui(a: f64): i64 if not int64 => double_to_long(a)",
    .input_count = 1, .temp_count = 18, .step_count = 21,
    .temps = (const IrType[]){IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x15, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_D}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 10, .is_flag = true},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 10, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 10, .is_flag = true, .negate = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 17, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_fptoui(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptoui(a: f16): Narrow if half_arithmetic => low_part(mov(a) as ud, Narrow) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i8_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
            match->inputs[0] = value->args[0];
            return &select_fptoui_i8_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i8_3;
            }
        }
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptoui(a: f16): Narrow if half_arithmetic => low_part(mov(a) as ud, Narrow) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i16_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
            match->inputs[0] = value->args[0];
            return &select_fptoui_i16_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3)) {
                /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i16_3;
            }
            if (gen_target_in(target, 0x3fc)) {
                /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i16_4;
            }
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptoui(a: f16): Narrow if half_arithmetic => low_part(mov(a) as ud, Narrow) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i32_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
            match->inputs[0] = value->args[0];
            return &select_fptoui_i32_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i32_3;
            }
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_F32) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i64_1;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule fptoui(a: f32): i64 if not int64 => float_to_long(a) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i64_2;
            }
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptoui(a: F): I if native(I) => to_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i64_3;
            }
            if (gen_target_in(target, 0x7)) {
                /* rule fptoui(a: f64): i64 if not int64 => double_to_long(a) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_i64_4;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fptosi for f16 to i8 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_i8_1 = {
    "rules/select/half.rules", 22, "rule fptosi(a: f16): Narrow if half_arithmetic => low_part(mov(a) as d, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* fptosi for f32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_i8_2 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* fptosi for f64 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_i8_3 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* fptosi for f16 to i16 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_i16_1 = {
    "rules/select/half.rules", 22, "rule fptosi(a: f16): Narrow if half_arithmetic => low_part(mov(a) as d, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptosi for f32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_i16_2 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* fptosi for f64 to i16 on ivb, byt */
static const SelectRule select_fptosi_i16_3 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptosi for f64 to i16 on hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_i16_4 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* fptosi for f16 to i32 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_i32_1 = {
    "rules/select/half.rules", 22, "rule fptosi(a: f16): Narrow if half_arithmetic => low_part(mov(a) as d, Narrow)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* fptosi for f32 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_i32_2 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* fptosi for f64 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_i32_3 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* fptosi for f32 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_i64_1 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* fptosi for f32 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_fptosi_i64_2 = {
    "rules/select/convert.rules", 94, "rule fptosi(a: f32): i64 if not int64 => float_to_signed_long(a)",
    .input_count = 1, .temp_count = 21, .step_count = 27,
    .temps = (const IrType[]){IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffff, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x800000, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x17, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xffffff6a, .type = GEN_TYPE_D}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 5, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4f800000, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F, .absolute = true}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 7, .is_flag = true},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 7, .is_flag = true, .negate = true}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 7, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 5, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 5, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 16, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_D, .negate = true}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 18, .is_flag = true},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_D, .part = 1}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_D, .part = 1, .negate = true},
         .predicate = {SELECT_TEMP, 18, .is_flag = true},
         .otherwise = {SELECT_TEMP, 19, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 16, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 16, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 20, .type = GEN_TYPE_UQ},
};

/* fptosi for f64 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_i64_3 = {
    "rules/select/convert.rules", 77, "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* fptosi for f64 to i64 on ivb, byt, hsw */
static const SelectRule select_fptosi_i64_4 = {
    "rules/select/doubles.rules", 67, "rule fptosi(a: f64): i64 if not int64 => double_to_signed_long(a)",
    .input_count = 1, .temp_count = 23, .step_count = 28,
    .temps = (const IrType[]){IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64},
    .steps = (const SelectStep[]){
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x15, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 4, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_D}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 10, .is_flag = true},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 10, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 10, .is_flag = true, .negate = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 4, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 18, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_D, .negate = true}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 20, .is_flag = true},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_D, .part = 1}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_D, .part = 1, .negate = true},
         .predicate = {SELECT_TEMP, 20, .is_flag = true},
         .otherwise = {SELECT_TEMP, 21, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 18, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 18, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 22, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_fptosi(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptosi(a: f16): Narrow if half_arithmetic => low_part(mov(a) as d, Narrow) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i8_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
            match->inputs[0] = value->args[0];
            return &select_fptosi_i8_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i8_3;
            }
        }
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptosi(a: f16): Narrow if half_arithmetic => low_part(mov(a) as d, Narrow) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i16_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
            match->inputs[0] = value->args[0];
            return &select_fptosi_i16_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3)) {
                /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i16_3;
            }
            if (gen_target_in(target, 0x3fc)) {
                /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i16_4;
            }
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptosi(a: f16): Narrow if half_arithmetic => low_part(mov(a) as d, Narrow) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i32_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
            match->inputs[0] = value->args[0];
            return &select_fptosi_i32_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i32_3;
            }
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_F32) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i64_1;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule fptosi(a: f32): i64 if not int64 => float_to_signed_long(a) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i64_2;
            }
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptosi(a: F): I if native(I) => to_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i64_3;
            }
            if (gen_target_in(target, 0x7)) {
                /* rule fptosi(a: f64): i64 if not int64 => double_to_signed_long(a) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_i64_4;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fptoui_sat for f32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_sat_i8_1 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UB},
};

/* fptoui_sat for f64 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_sat_i8_2 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UB},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UB},
};

/* fptoui_sat for f32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_sat_i16_1 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptoui_sat for f64 to i16 on hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_sat_i16_2 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* fptoui_sat for f64 to i16 on ivb, byt */
static const SelectRule select_fptoui_sat_i16_3 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UW},
};

/* fptoui_sat for f16 to i32 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_sat_i32_1 = {
    "rules/select/half.rules", 23, "rule fptoui_sat(a: f16): i32 if half_arithmetic => mov(a) as ud",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* fptoui_sat for f32 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptoui_sat_i32_2 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* fptoui_sat for f64 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_sat_i32_3 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* fptoui_sat for f32 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_sat_i64_1 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* fptoui_sat for f32 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_fptoui_sat_i64_2 = {
    "rules/select/convert.rules", 96, "rule fptoui_sat(a: f32): i64 if not int64 => choose(cmp.ge(a, 0x1p64), uq(highest(uq)), float_to_long(sel.ge(a, 0.0)))",
    .input_count = 1, .temp_count = 19, .step_count = 24,
    .temps = (const IrType[]){IR_BOOL, IR_F32, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x5f800000, .type = GEN_TYPE_F}},
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_F}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffff, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x800000, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x17, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xffffff6a, .type = GEN_TYPE_D}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 7, .is_flag = true},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_F, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4f800000, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_F, .absolute = true}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 9, .is_flag = true},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 9, .is_flag = true, .negate = true}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 9, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 7, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 7, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 18, .type = GEN_TYPE_UQ},
};

/* fptoui_sat for f64 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptoui_sat_i64_3 = {
    "rules/select/convert.rules", 78, "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UQ},
};

/* fptoui_sat for f64 to i64 on ivb, byt, hsw */
static const SelectRule select_fptoui_sat_i64_4 = {
    "rules/select/doubles.rules", 69, "rule fptoui_sat(a: f64): i64 if not int64 => choose(cmp.ge(a, 0x1p64), uq(highest(uq)), double_to_long(sel.ge(a, 0.0)))",
    .input_count = 1, .temp_count = 21, .step_count = 25,
    .temps = (const IrType[]){IR_BOOL, IR_F64, IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 0, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x43f0000000000000, .type = GEN_TYPE_DF}},
        {"sel.ge", GEN_OPCODE_SEL, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_DF}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x15, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 3, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 6, .is_flag = true},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 1, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_D}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 12, .is_flag = true},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 12, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 12, .is_flag = true, .negate = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 6, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 6, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0xffffffff, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 0, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 20, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_fptoui_sat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[0]->type == IR_F32) {
            /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
            match->inputs[0] = value->args[0];
            return &select_fptoui_sat_i8_1;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i8_2;
            }
        }
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_F32) {
            /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
            match->inputs[0] = value->args[0];
            return &select_fptoui_sat_i16_1;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3fc)) {
                /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i16_2;
            }
            if (gen_target_in(target, 0x3)) {
                /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i16_3;
            }
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptoui_sat(a: f16): i32 if half_arithmetic => mov(a) as ud */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i32_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
            match->inputs[0] = value->args[0];
            return &select_fptoui_sat_i32_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i32_3;
            }
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_F32) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i64_1;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule fptoui_sat(a: f32): i64 if not int64 => choose(cmp.ge(a, 0x1p64), uq(highest(uq)), float_to_long(sel.ge(a, 0.0))) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i64_2;
            }
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i64_3;
            }
            if (gen_target_in(target, 0x7)) {
                /* rule fptoui_sat(a: f64): i64 if not int64 => choose(cmp.ge(a, 0x1p64), uq(highest(uq)), double_to_long(sel.ge(a, 0.0))) */
                match->inputs[0] = value->args[0];
                return &select_fptoui_sat_i64_4;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* fptosi_sat for f32 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_sat_i8_1 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_B},
};

/* fptosi_sat for f64 to i8 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_sat_i8_2 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I8},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_B},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_B},
};

/* fptosi_sat for f32 to i16 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_sat_i16_1 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* fptosi_sat for f64 to i16 on hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_sat_i16_2 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_W},
};

/* fptosi_sat for f64 to i16 on ivb, byt */
static const SelectRule select_fptosi_sat_i16_3 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 2, .step_count = 2,
    .temps = (const IrType[]){IR_I32, IR_I16},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
        {"mov", GEN_OPCODE_MOV, .saturate = true,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_W},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_W},
};

/* fptosi_sat for f16 to i32 on skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_sat_i32_1 = {
    "rules/select/half.rules", 24, "rule fptosi_sat(a: f16): i32 if half_arithmetic => mov(a) as d",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_HF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* fptosi_sat for f32 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_fptosi_sat_i32_2 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* fptosi_sat for f64 to i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_sat_i32_3 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* fptosi_sat for f32 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_sat_i64_1 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* fptosi_sat for f32 to i64 on ivb, byt, hsw, icl, ehl, jsl */
static const SelectRule select_fptosi_sat_i64_2 = {
    "rules/select/convert.rules", 98, "rule fptosi_sat(a: f32): i64 if not int64 => { sign = asr(a.d, 31).ud number = sel(cmp.eq(a, a), a, 0.0) choose(cmp.ge(abs(a), 0x1p63), pair(not(sign), xor(sign, 0x7fffffff)), float_to_signed_long(number)) }",
    .input_count = 1, .temp_count = 27, .step_count = 35,
    .temps = (const IrType[]){IR_I32, IR_BOOL, IR_F32, IR_BOOL, IR_I64, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1f, .type = GEN_TYPE_D}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_F}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_F},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_F},
         .predicate = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_F, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x5f000000, .type = GEN_TYPE_F}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffffff, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffff, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x800000, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x17, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 9, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xffffff6a, .type = GEN_TYPE_D}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 10, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_F, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x4f800000, .type = GEN_TYPE_F}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_F, .absolute = true}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 12, .is_flag = true},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 12, .is_flag = true, .negate = true}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 9, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 15, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 12, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 10, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 10, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 21, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 20, .type = GEN_TYPE_D, .negate = true}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 23, .is_flag = true},
         .src[0] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 24, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 20, .type = GEN_TYPE_D, .part = 1}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_TEMP, 20, .type = GEN_TYPE_D, .part = 1, .negate = true},
         .predicate = {SELECT_TEMP, 23, .is_flag = true},
         .otherwise = {SELECT_TEMP, 24, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 25, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 21, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 25, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 22, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 21, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 26, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 25, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 3, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 26, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 25, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 26, .type = GEN_TYPE_UQ},
};

/* fptosi_sat for f64 to i64 on bdw, chv, skl, bxt, kbl, glk, cfl */
static const SelectRule select_fptosi_sat_i64_3 = {
    "rules/select/convert.rules", 79, "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I64},
    .steps = (const SelectStep[]){
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_Q},
};

/* fptosi_sat for f64 to i64 on ivb, byt, hsw */
static const SelectRule select_fptosi_sat_i64_4 = {
    "rules/select/doubles.rules", 71, "rule fptosi_sat(a: f64): i64 if not int64 => { sign = asr(a.d1, 31).ud number = sel(cmp.eq(a, a), a, 0.0) choose(cmp.ge(abs(a), 0x1p63), pair(not(sign), xor(sign, 0x7fffffff)), double_to_signed_long(number)) }",
    .input_count = 1, .temp_count = 29, .step_count = 36,
    .temps = (const IrType[]){IR_I32, IR_BOOL, IR_F64, IR_BOOL, IR_I64, IR_I64, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_BOOL, IR_I32, IR_I32, IR_I32, IR_I32, IR_I32, IR_I64, IR_I64, IR_BOOL, IR_I64, IR_BOOL, IR_I32, IR_I64, IR_I64},
    .steps = (const SelectStep[]){
        {"asr", GEN_OPCODE_ASR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1f, .type = GEN_TYPE_D}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 1, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_DF},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_DF},
         .predicate = {SELECT_TEMP, 1, .is_flag = true}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 3, .is_flag = true},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x43e0000000000000, .type = GEN_TYPE_DF}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD}},
        {"xor", GEN_OPCODE_XOR,
         .dst = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7fffffff, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xb, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 7, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x15, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 6, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 7, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 5, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 8, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x80000000, .type = GEN_TYPE_UD}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 9, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_DF, .absolute = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3ff0000000000000, .type = GEN_TYPE_DF}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x14, .type = GEN_TYPE_UD}},
        {"and", GEN_OPCODE_AND,
         .dst = {SELECT_TEMP, 11, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 10, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x7ff, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 12, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 11, .type = GEN_TYPE_D},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0xfffffc01, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 13, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 12, .type = GEN_TYPE_D, .negate = true},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x3f, .type = GEN_TYPE_D}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"cmp.ge", GEN_OPCODE_CMP, GEN_CONDITION_GE,
         .dst = {SELECT_TEMP, 15, .is_flag = true},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x20, .type = GEN_TYPE_UD}},
        {"shr", GEN_OPCODE_SHR,
         .dst = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 5, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0x1, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 18, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 13, .type = GEN_TYPE_UD}},
        {"shl", GEN_OPCODE_SHL,
         .dst = {SELECT_TEMP, 19, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 17, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 18, .type = GEN_TYPE_UD}},
        {"or", GEN_OPCODE_OR,
         .dst = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 16, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 19, .type = GEN_TYPE_UD}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 20, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 15, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 21, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 14, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 15, .is_flag = true, .negate = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 21, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 9, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 22, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 21, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 9, .is_flag = true}},
        {"cmp.lt", GEN_OPCODE_CMP, GEN_CONDITION_LT,
         .dst = {SELECT_TEMP, 23, .is_flag = true},
         .src[0] = {SELECT_TEMP, 2, .type = GEN_TYPE_D, .part = 1},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 24, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 22, .type = GEN_TYPE_D, .negate = true}},
        {"cmp.eq", GEN_OPCODE_CMP, GEN_CONDITION_EQ,
         .dst = {SELECT_TEMP, 25, .is_flag = true},
         .src[0] = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_IMMEDIATE, .bits = 0, .type = GEN_TYPE_UD}},
        {"not", GEN_OPCODE_NOT,
         .dst = {SELECT_TEMP, 26, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 22, .type = GEN_TYPE_D, .part = 1}},
        {"mov", GEN_OPCODE_MOV,
         .dst = {SELECT_TEMP, 24, .type = GEN_TYPE_D, .part = 1},
         .src[0] = {SELECT_TEMP, 22, .type = GEN_TYPE_D, .part = 1, .negate = true},
         .predicate = {SELECT_TEMP, 25, .is_flag = true},
         .otherwise = {SELECT_TEMP, 26, .type = GEN_TYPE_D}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 27, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 24, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 22, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 23, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 27, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 24, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 22, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 23, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 28, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_TEMP, 27, .type = GEN_TYPE_UD},
         .predicate = {SELECT_TEMP, 3, .is_flag = true}},
        {"sel", GEN_OPCODE_SEL,
         .dst = {SELECT_TEMP, 28, .type = GEN_TYPE_UD, .part = 1},
         .src[0] = {SELECT_TEMP, 4, .type = GEN_TYPE_UD, .part = 1},
         .src[1] = {SELECT_TEMP, 27, .type = GEN_TYPE_UD, .part = 1},
         .predicate = {SELECT_TEMP, 3, .is_flag = true}},
    },
    .result = {SELECT_TEMP, 28, .type = GEN_TYPE_UQ},
};

static const SelectRule *select_op_fptosi_sat(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I8:
        if (value->args[0]->type == IR_F32) {
            /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
            match->inputs[0] = value->args[0];
            return &select_fptosi_sat_i8_1;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i8_2;
            }
        }
        return NULL;
    case IR_I16:
        if (value->args[0]->type == IR_F32) {
            /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
            match->inputs[0] = value->args[0];
            return &select_fptosi_sat_i16_1;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3fc)) {
                /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i16_2;
            }
            if (gen_target_in(target, 0x3)) {
                /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i16_3;
            }
        }
        return NULL;
    case IR_I32:
        if (value->args[0]->type == IR_F16) {
            if (gen_target_in(target, 0x1fe0)) {
                /* rule fptosi_sat(a: f16): i32 if half_arithmetic => mov(a) as d */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i32_1;
            }
        }
        if (value->args[0]->type == IR_F32) {
            /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
            match->inputs[0] = value->args[0];
            return &select_fptosi_sat_i32_2;
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3ff)) {
                /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i32_3;
            }
        }
        return NULL;
    case IR_I64:
        if (value->args[0]->type == IR_F32) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i64_1;
            }
            if (gen_target_in(target, 0x1c07)) {
                /* rule fptosi_sat(a: f32): i64 if not int64 => { sign = asr(a.d, 31).ud number = sel(cmp.eq(a, a), a, 0.0) choose(cmp.ge(abs(a), 0x1p63), pair(not(sign), xor(sign, 0x7fffffff)), float_to_signed_long(number)) } */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i64_2;
            }
        }
        if (value->args[0]->type == IR_F64) {
            if (gen_target_in(target, 0x3f8)) {
                /* rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I)) */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i64_3;
            }
            if (gen_target_in(target, 0x7)) {
                /* rule fptosi_sat(a: f64): i64 if not int64 => { sign = asr(a.d1, 31).ud number = sel(cmp.eq(a, a), a, 0.0) choose(cmp.ge(abs(a), 0x1p63), pair(not(sign), xor(sign, 0x7fffffff)), double_to_signed_long(number)) } */
                match->inputs[0] = value->args[0];
                return &select_fptosi_sat_i64_4;
            }
        }
        return NULL;
    default:
        return NULL;
    }
}

/* rotate_left for i16 on icl, ehl, jsl */
static const SelectRule select_rotate_left_i16_1 = {
    "rules/select/bits.rules", 34, "rule rotate_left(a: i16, n) if rotations => rolw(a, n) as uw",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"rolw", GEN_OPCODE_ROLW,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* rotate_left for i32 on icl, ehl, jsl */
static const SelectRule select_rotate_left_i32_1 = {
    "rules/select/bits.rules", 32, "rule rotate_left(a: i32, n) if rotations => rol(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"rol", GEN_OPCODE_ROL,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_rotate_left(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I16:
        if (gen_target_in(target, 0x1c00)) {
            /* rule rotate_left(a: i16, n) if rotations => rolw(a, n) as uw */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_rotate_left_i16_1;
        }
        return NULL;
    case IR_I32:
        if (gen_target_in(target, 0x1c00)) {
            /* rule rotate_left(a: i32, n) if rotations => rol(a, n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_rotate_left_i32_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* rotate_right for i16 on icl, ehl, jsl */
static const SelectRule select_rotate_right_i16_1 = {
    "rules/select/bits.rules", 35, "rule rotate_right(a: i16, n) if rotations => rorw(a, n) as uw",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I16},
    .steps = (const SelectStep[]){
        {"rorw", GEN_OPCODE_RORW,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UW},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UW},
};

/* rotate_right for i32 on icl, ehl, jsl */
static const SelectRule select_rotate_right_i32_1 = {
    "rules/select/bits.rules", 33, "rule rotate_right(a: i32, n) if rotations => ror(a, n)",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"ror", GEN_OPCODE_ROR,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_rotate_right(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I16:
        if (gen_target_in(target, 0x1c00)) {
            /* rule rotate_right(a: i16, n) if rotations => rorw(a, n) as uw */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_rotate_right_i16_1;
        }
        return NULL;
    case IR_I32:
        if (gen_target_in(target, 0x1c00)) {
            /* rule rotate_right(a: i32, n) if rotations => ror(a, n) */
            match->inputs[0] = value->args[0];
            match->inputs[1] = value->args[1];
            return &select_rotate_right_i32_1;
        }
        return NULL;
    default:
        return NULL;
    }
}

/* reverse_bits for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_reverse_bits_i32_1 = {
    "rules/select/reversal.rules", 3, "rule reverse_bits(a: i32) => bfrev(a)",
    .input_count = 1, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"bfrev", GEN_OPCODE_BFREV,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_reverse_bits(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* rule reverse_bits(a: i32) => bfrev(a) */
        match->inputs[0] = value->args[0];
        return &select_reverse_bits_i32_1;
    default:
        return NULL;
    }
}

/* field_mask for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_field_mask_i32_1 = {
    "rules/select/fields.rules", 15, "rule field_mask(offset, width) => bfi1(signed(width), signed(offset)) as ud",
    .input_count = 2, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"bfi1", GEN_OPCODE_BFI1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_field_mask(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* rule field_mask(offset, width) => bfi1(signed(width), signed(offset)) as ud */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        return &select_field_mask_i32_1;
    default:
        return NULL;
    }
}

/* unsigned_field for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_unsigned_field_i32_1 = {
    "rules/select/fields.rules", 16, "rule unsigned_field(a, offset, width) => bfe(width, offset, a)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"bfe", GEN_OPCODE_BFE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .src[2] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_unsigned_field(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* rule unsigned_field(a, offset, width) => bfe(width, offset, a) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_unsigned_field_i32_1;
    default:
        return NULL;
    }
}

/* signed_field for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_signed_field_i32_1 = {
    "rules/select/fields.rules", 17, "rule signed_field(a, offset, width) => bfe(signed(width), signed(offset), signed(a))",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"bfe", GEN_OPCODE_BFE,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 2, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D},
         .src[2] = {SELECT_INPUT, 0, .type = GEN_TYPE_D}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

static const SelectRule *select_op_signed_field(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* rule signed_field(a, offset, width) => bfe(signed(width), signed(offset), signed(a)) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_signed_field_i32_1;
    default:
        return NULL;
    }
}

/* with_field for i32 on ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */
static const SelectRule select_with_field_i32_1 = {
    "rules/select/fields.rules", 18, "rule with_field(a, mask, field) => bfi2(mask, field, a)",
    .input_count = 3, .temp_count = 1, .step_count = 1,
    .temps = (const IrType[]){IR_I32},
    .steps = (const SelectStep[]){
        {"bfi2", GEN_OPCODE_BFI2,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 2, .type = GEN_TYPE_UD},
         .src[2] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD}},
    },
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

static const SelectRule *select_op_with_field(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->type) {
    case IR_I32:
        /* rule with_field(a, mask, field) => bfi2(mask, field, a) */
        match->inputs[0] = value->args[0];
        match->inputs[1] = value->args[1];
        match->inputs[2] = value->args[2];
        return &select_with_field_i32_1;
    default:
        return NULL;
    }
}

const SelectRule *select_rule(const GenTarget *target, const IrValue *value,
        IrMatch *match) {
    (void)target, (void)match;
    switch (value->op) {
    case IR_FCMP_OEQ:
        return select_op_fcmp_oeq(target, value, match);
    case IR_FCMP_OGT:
        return select_op_fcmp_ogt(target, value, match);
    case IR_FCMP_OGE:
        return select_op_fcmp_oge(target, value, match);
    case IR_FCMP_OLT:
        return select_op_fcmp_olt(target, value, match);
    case IR_FCMP_OLE:
        return select_op_fcmp_ole(target, value, match);
    case IR_FCMP_ONE:
        return select_op_fcmp_one(target, value, match);
    case IR_FCMP_ORD:
        return select_op_fcmp_ord(target, value, match);
    case IR_FCMP_UNE:
        return select_op_fcmp_une(target, value, match);
    case IR_FCMP_ULE:
        return select_op_fcmp_ule(target, value, match);
    case IR_FCMP_ULT:
        return select_op_fcmp_ult(target, value, match);
    case IR_FCMP_UGE:
        return select_op_fcmp_uge(target, value, match);
    case IR_FCMP_UGT:
        return select_op_fcmp_ugt(target, value, match);
    case IR_FCMP_UEQ:
        return select_op_fcmp_ueq(target, value, match);
    case IR_FCMP_UNO:
        return select_op_fcmp_uno(target, value, match);
    case IR_ICMP_EQ:
        return select_op_icmp_eq(target, value, match);
    case IR_ICMP_NE:
        return select_op_icmp_ne(target, value, match);
    case IR_ICMP_UGT:
        return select_op_icmp_ugt(target, value, match);
    case IR_ICMP_UGE:
        return select_op_icmp_uge(target, value, match);
    case IR_ICMP_ULT:
        return select_op_icmp_ult(target, value, match);
    case IR_ICMP_ULE:
        return select_op_icmp_ule(target, value, match);
    case IR_ICMP_SGT:
        return select_op_icmp_sgt(target, value, match);
    case IR_ICMP_SGE:
        return select_op_icmp_sge(target, value, match);
    case IR_ICMP_SLT:
        return select_op_icmp_slt(target, value, match);
    case IR_ICMP_SLE:
        return select_op_icmp_sle(target, value, match);
    case IR_ADD:
        return select_op_add(target, value, match);
    case IR_SUB:
        return select_op_sub(target, value, match);
    case IR_MUL:
        return select_op_mul(target, value, match);
    case IR_UMULH:
        return select_op_umulh(target, value, match);
    case IR_SMULH:
        return select_op_smulh(target, value, match);
    case IR_ABS:
        return select_op_abs(target, value, match);
    case IR_UDIV:
        return select_op_udiv(target, value, match);
    case IR_UREM:
        return select_op_urem(target, value, match);
    case IR_SDIV:
        return select_op_sdiv(target, value, match);
    case IR_SREM:
        return select_op_srem(target, value, match);
    case IR_UMIN:
        return select_op_umin(target, value, match);
    case IR_UMAX:
        return select_op_umax(target, value, match);
    case IR_SMIN:
        return select_op_smin(target, value, match);
    case IR_SMAX:
        return select_op_smax(target, value, match);
    case IR_UADD_SAT:
        return select_op_uadd_sat(target, value, match);
    case IR_USUB_SAT:
        return select_op_usub_sat(target, value, match);
    case IR_SADD_SAT:
        return select_op_sadd_sat(target, value, match);
    case IR_SSUB_SAT:
        return select_op_ssub_sat(target, value, match);
    case IR_NOT:
        return select_op_not(target, value, match);
    case IR_AND:
        return select_op_and(target, value, match);
    case IR_OR:
        return select_op_or(target, value, match);
    case IR_XOR:
        return select_op_xor(target, value, match);
    case IR_SHL:
        return select_op_shl(target, value, match);
    case IR_LSHR:
        return select_op_lshr(target, value, match);
    case IR_ASHR:
        return select_op_ashr(target, value, match);
    case IR_CTLZ:
        return select_op_ctlz(target, value, match);
    case IR_CTTZ:
        return select_op_cttz(target, value, match);
    case IR_CTPOP:
        return select_op_ctpop(target, value, match);
    case IR_SELECT:
        return select_op_select(target, value, match);
    case IR_FNEG:
        return select_op_fneg(target, value, match);
    case IR_FABS:
        return select_op_fabs(target, value, match);
    case IR_FADD:
        return select_op_fadd(target, value, match);
    case IR_FSUB:
        return select_op_fsub(target, value, match);
    case IR_FMUL:
        return select_op_fmul(target, value, match);
    case IR_FMA:
        return select_op_fma(target, value, match);
    case IR_FMIN:
        return select_op_fmin(target, value, match);
    case IR_FMAX:
        return select_op_fmax(target, value, match);
    case IR_SATURATE:
        return select_op_saturate(target, value, match);
    case IR_FLOOR:
        return select_op_floor(target, value, match);
    case IR_CEIL:
        return select_op_ceil(target, value, match);
    case IR_FTRUNC:
        return select_op_ftrunc(target, value, match);
    case IR_RINT:
        return select_op_rint(target, value, match);
    case IR_RCP:
        return select_op_rcp(target, value, match);
    case IR_FDIV:
        return select_op_fdiv(target, value, match);
    case IR_SQRT:
        return select_op_sqrt(target, value, match);
    case IR_RSQRT:
        return select_op_rsqrt(target, value, match);
    case IR_LOG2:
        return select_op_log2(target, value, match);
    case IR_EXP2:
        return select_op_exp2(target, value, match);
    case IR_SIN:
        return select_op_sin(target, value, match);
    case IR_COS:
        return select_op_cos(target, value, match);
    case IR_POWR:
        return select_op_powr(target, value, match);
    case IR_ZEXT:
        return select_op_zext(target, value, match);
    case IR_SEXT:
        return select_op_sext(target, value, match);
    case IR_TRUNC:
        return select_op_trunc(target, value, match);
    case IR_PACK:
        return select_op_pack(target, value, match);
    case IR_CONCAT:
        return select_op_concat(target, value, match);
    case IR_HIGH:
        return select_op_high(target, value, match);
    case IR_BITCAST:
        return select_op_bitcast(target, value, match);
    case IR_FPEXT:
        return select_op_fpext(target, value, match);
    case IR_FPTRUNC:
        return select_op_fptrunc(target, value, match);
    case IR_UITOFP:
        return select_op_uitofp(target, value, match);
    case IR_SITOFP:
        return select_op_sitofp(target, value, match);
    case IR_FPTOUI:
        return select_op_fptoui(target, value, match);
    case IR_FPTOSI:
        return select_op_fptosi(target, value, match);
    case IR_FPTOUI_SAT:
        return select_op_fptoui_sat(target, value, match);
    case IR_FPTOSI_SAT:
        return select_op_fptosi_sat(target, value, match);
    case IR_ROTATE_LEFT:
        return select_op_rotate_left(target, value, match);
    case IR_ROTATE_RIGHT:
        return select_op_rotate_right(target, value, match);
    case IR_REVERSE_BITS:
        return select_op_reverse_bits(target, value, match);
    case IR_FIELD_MASK:
        return select_op_field_mask(target, value, match);
    case IR_UNSIGNED_FIELD:
        return select_op_unsigned_field(target, value, match);
    case IR_SIGNED_FIELD:
        return select_op_signed_field(target, value, match);
    case IR_WITH_FIELD:
        return select_op_with_field(target, value, match);
    default:
        return NULL;
    }
}

#define UNNAMED IR_PATTERN_UNNAMED
const IrPatternTable select_patterns = {(const IrPatternNode[]){
    {IR_FCMP_OEQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_OEQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_OEQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_OGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_OGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_OGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_OGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_OGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_OGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_OLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_OLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_OLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_OLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_OLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_OLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_ONE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_ONE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_ONE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_ORD, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_CONST, IR_F16, UNNAMED, .is_literal = true, .bits = 0},
    {IR_FCMP_ORD, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_ORD, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_CONST, IR_F32, UNNAMED, .is_literal = true, .bits = 0},
    {IR_FCMP_ORD, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_ORD, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_CONST, IR_F64, UNNAMED, .is_literal = true, .bits = 0},
    {IR_FCMP_ORD, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_UNE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_UNE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_UNE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_UEQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_UEQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_UEQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FCMP_UNO, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_CONST, IR_F16, UNNAMED, .is_literal = true, .bits = 0},
    {IR_FCMP_UNO, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FCMP_UNO, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_CONST, IR_F32, UNNAMED, .is_literal = true, .bits = 0},
    {IR_FCMP_UNO, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FCMP_UNO, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_CONST, IR_F64, UNNAMED, .is_literal = true, .bits = 0},
    {IR_FCMP_UNO, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_ICMP_EQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_EQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_EQ, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_EQ, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_EQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_EQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_EQ, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_NE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_NE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_NE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_NE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_NE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_NE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_NE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_UGT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_UGT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_UGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_UGE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_UGE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_UGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_ULT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_ULT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_ULT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_ULE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_ULE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_ULE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_SGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_SGT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SGT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SGT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_SGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_SGE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SGE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SGE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_SLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_SLT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SLT, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SLT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ICMP_SLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ICMP_SLE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SLE, IR_BOOL, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ICMP_SLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ICMP_SLE, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ADD, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_ZEXT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 1},
    {IR_ADD, IR_I8, UNNAMED}, {IR_ZEXT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 1}, {IR_OP_COUNT, IR_I8, 0},
    {IR_ADD, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I16, UNNAMED}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I16, UNNAMED}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 1},
    {IR_ADD, IR_I16, UNNAMED}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 1}, {IR_OP_COUNT, IR_I16, 0},
    {IR_ADD, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I16, UNNAMED}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I16, 0},
    {IR_ADD, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I16, UNNAMED}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I16, 0},
    {IR_ADD, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_MUL, IR_I32, UNNAMED, .once = true}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, 1}, {IR_OP_COUNT, IR_I32, 2},
    {IR_ADD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 2}, {IR_MUL, IR_I32, UNNAMED, .once = true}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_ADD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_ADD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_ADD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_ADD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ADD, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_ADD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ADD, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ADD, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I64, 0},
    {IR_ADD, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ADD, IR_I64, UNNAMED}, {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I64, 0},
    {IR_ADD, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ADD, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SUB, IR_I8, UNNAMED}, {IR_CONST, IR_I8, UNNAMED, .is_literal = true, .bits = 0}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SUB, IR_I8, UNNAMED}, {IR_CONST, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I16, UNNAMED}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I16, UNNAMED}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I16, UNNAMED}, {IR_CONST, IR_I16, UNNAMED, .is_literal = true, .bits = 0}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SUB, IR_I16, UNNAMED}, {IR_CONST, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SUB, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0}, {IR_OP_COUNT, IR_I32, 0},
    {IR_SUB, IR_I32, UNNAMED}, {IR_CONST, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SUB, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SUB, IR_I64, UNNAMED}, {IR_CONST, IR_I64, UNNAMED, .is_literal = true, .bits = 0}, {IR_OP_COUNT, IR_I64, 0},
    {IR_SUB, IR_I64, UNNAMED}, {IR_CONST, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SUB, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SUB, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_MUL, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_MUL, IR_I16, UNNAMED}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_MUL, IR_I16, UNNAMED}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_MUL, IR_I16, UNNAMED}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_MUL, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_MUL, IR_I16, UNNAMED}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_MUL, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_MUL, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I64, 0},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I64, 0},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I64, 0},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I64, 0},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_MUL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_UMULH, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_UMULH, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SMULH, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SMULH, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ABS, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_ABS, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_ABS, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_ABS, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_ABS, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_UDIV, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_UDIV, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_UDIV, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_UREM, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_UREM, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_UREM, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SDIV, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SDIV, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SDIV, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SREM, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SREM, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SREM, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_UMIN, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_UMIN, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_UMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_UMIN, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_UMIN, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_UMAX, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_UMAX, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_UMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_UMAX, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_UMAX, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SMIN, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SMIN, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SMIN, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SMIN, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SMAX, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SMAX, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SMAX, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SMAX, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_UADD_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_UADD_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_UADD_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_USUB_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_USUB_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_USUB_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SADD_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SADD_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SADD_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SSUB_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SSUB_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_NOT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_NOT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_NOT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_NOT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_NOT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_NOT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_AND, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_BOOL, 1},
    {IR_AND, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_AND, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_AND, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_AND, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_AND, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_AND, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_OR, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_BOOL, 1},
    {IR_OR, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_OR, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_OR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_OR, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_OR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_OR, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_OR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_OR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_OR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_XOR, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_BOOL, 1},
    {IR_XOR, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_XOR, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_XOR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1},
    {IR_XOR, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_XOR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1},
    {IR_XOR, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I32, 0},
    {IR_XOR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_XOR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_XOR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SHL, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_SHL, IR_I16, UNNAMED}, {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_CONST, IR_I16, 1},
    {IR_SHL, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_SHL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x1f},
    {IR_SHL, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_CONST, IR_I32, 1},
    {IR_SHL, IR_I32, UNNAMED}, {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_CONST, IR_I32, 1},
    {IR_SHL, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_SHL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x3f},
    {IR_SHL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_SHL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_SHL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_SHL, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_LSHR, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_LSHR, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_LSHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x1f},
    {IR_LSHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_LSHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_ZEXT, IR_I64, UNNAMED}, {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x3f},
    {IR_LSHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_LSHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_LSHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ASHR, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_ASHR, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ASHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_AND, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 1}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x1f},
    {IR_ASHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ASHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_ASHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_CONST, IR_I64, 1},
    {IR_ASHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_ASHR, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0}, {IR_OP_COUNT, IR_I64, 1},
    {IR_CTLZ, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_CTLZ, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_CTLZ, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_CTLZ, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_CTTZ, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_CTTZ, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_CTTZ, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_CTTZ, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_CTPOP, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_CTPOP, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_CTPOP, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_CTPOP, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_SELECT, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_BOOL, 1}, {IR_OP_COUNT, IR_BOOL, 2},
    {IR_SELECT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_I8, 1}, {IR_OP_COUNT, IR_I8, 2},
    {IR_SELECT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_I16, 1}, {IR_OP_COUNT, IR_I16, 2},
    {IR_SELECT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I32, 2},
    {IR_SELECT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_I64, 1}, {IR_OP_COUNT, IR_I64, 2},
    {IR_SELECT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_I64, 1}, {IR_OP_COUNT, IR_I64, 2},
    {IR_SELECT, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_F16, 1}, {IR_OP_COUNT, IR_F16, 2},
    {IR_SELECT, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_F32, 1}, {IR_OP_COUNT, IR_F32, 2},
    {IR_SELECT, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0}, {IR_OP_COUNT, IR_F64, 1}, {IR_OP_COUNT, IR_F64, 2},
    {IR_FNEG, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FNEG, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FNEG, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FNEG, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FNEG, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FNEG, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FNEG, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FABS, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FABS, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FABS, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FABS, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FABS, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FABS, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FABS, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FADD, IR_F16, UNNAMED}, {IR_FMUL, IR_F16, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1}, {IR_OP_COUNT, IR_F16, 2},
    {IR_FADD, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 2}, {IR_FMUL, IR_F16, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FADD, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FADD, IR_F32, UNNAMED}, {IR_FMUL, IR_F32, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1}, {IR_OP_COUNT, IR_F32, 2},
    {IR_FADD, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 2}, {IR_FMUL, IR_F32, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FADD, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FADD, IR_F64, UNNAMED}, {IR_FMUL, IR_F64, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1}, {IR_OP_COUNT, IR_F64, 2},
    {IR_FADD, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 2}, {IR_FMUL, IR_F64, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FADD, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FSUB, IR_F16, UNNAMED}, {IR_FMUL, IR_F16, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1}, {IR_OP_COUNT, IR_F16, 2},
    {IR_FSUB, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_FMUL, IR_F16, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F16, 1}, {IR_OP_COUNT, IR_F16, 2},
    {IR_FSUB, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FSUB, IR_F32, UNNAMED}, {IR_FMUL, IR_F32, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1}, {IR_OP_COUNT, IR_F32, 2},
    {IR_FSUB, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_FMUL, IR_F32, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F32, 1}, {IR_OP_COUNT, IR_F32, 2},
    {IR_FSUB, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FSUB, IR_F64, UNNAMED}, {IR_FMUL, IR_F64, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1}, {IR_OP_COUNT, IR_F64, 2},
    {IR_FSUB, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_FMUL, IR_F64, UNNAMED, .once = true}, {IR_OP_COUNT, IR_F64, 1}, {IR_OP_COUNT, IR_F64, 2},
    {IR_FSUB, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FMUL, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FMUL, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FMUL, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FMA, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1}, {IR_OP_COUNT, IR_F16, 2},
    {IR_FMA, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1}, {IR_OP_COUNT, IR_F32, 2},
    {IR_FMA, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1}, {IR_OP_COUNT, IR_F64, 2},
    {IR_FMIN, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FMIN, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FMIN, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_FMAX, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0}, {IR_OP_COUNT, IR_F16, 1},
    {IR_FMAX, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_FMAX, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0}, {IR_OP_COUNT, IR_F64, 1},
    {IR_SATURATE, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_SATURATE, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FLOOR, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FLOOR, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FLOOR, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_CEIL, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_CEIL, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_CEIL, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FTRUNC, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FTRUNC, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FTRUNC, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_RINT, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_RINT, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_RINT, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_RCP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FDIV, IR_F32, UNNAMED}, {IR_CONST, IR_F32, UNNAMED, .is_literal = true, .bits = 0x3f800000}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FDIV, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_SQRT, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_RSQRT, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_LOG2, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_EXP2, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_SIN, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_COS, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_POWR, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_OP_COUNT, IR_F32, 1},
    {IR_ZEXT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_ZEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_ZEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_ZEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_SEXT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_SEXT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SEXT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_BOOL, 0},
    {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_SEXT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_TRUNC, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_TRUNC, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_TRUNC, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_TRUNC, IR_BOOL, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_LSHR, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_CONST, IR_I16, UNNAMED, .is_literal = true, .bits = 0x8},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xff},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xff}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_UMIN, IR_I32, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xff},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffffff80}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x7f},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x7f}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffffff80},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_LSHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x8},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_LSHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x10},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_LSHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x18},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_UMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xff},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_TRUNC, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffff},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffff}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_UMIN, IR_I32, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffff},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffff8000}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x7fff},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_SMAX, IR_I32, UNNAMED}, {IR_SMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x7fff}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffff8000},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_LSHR, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0x10},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_UMIN, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_CONST, IR_I32, UNNAMED, .is_literal = true, .bits = 0xffff},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_TRUNC, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_TRUNC, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_PACK, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_CONCAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1},
    {IR_CONCAT, IR_I32, UNNAMED}, {IR_CONCAT, IR_I16, UNNAMED}, {IR_FPTOUI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 0}, {IR_FPTOUI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 1}, {IR_CONCAT, IR_I16, UNNAMED}, {IR_FPTOUI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 2}, {IR_FPTOUI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 3},
    {IR_CONCAT, IR_I32, UNNAMED}, {IR_CONCAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0}, {IR_OP_COUNT, IR_I8, 1}, {IR_CONCAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I8, 2}, {IR_OP_COUNT, IR_I8, 3},
    {IR_CONCAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_HIGH, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_BITCAST, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_BITCAST, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_BITCAST, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_BITCAST, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_BITCAST, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_BITCAST, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_BITCAST, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_FPEXT, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPEXT, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPEXT, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTRUNC, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTRUNC, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTRUNC, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTRUNC, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_UITOFP, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_UITOFP, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_UITOFP, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_UITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_UITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_UITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_UITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_UITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_UITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_UITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_UITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_UITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_UITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_UITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_SITOFP, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SITOFP, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SITOFP, IR_F16, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_SITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_SITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_SITOFP, IR_F32, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_SITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I8, 0},
    {IR_SITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I16, 0},
    {IR_SITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_SITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_SITOFP, IR_F64, UNNAMED}, {IR_OP_COUNT, IR_I64, 0},
    {IR_FPTOUI, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOUI, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOUI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOUI, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOSI, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOSI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOSI, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOUI_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOUI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOUI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI_SAT, IR_I8, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI_SAT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F16, 0},
    {IR_FPTOSI_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI_SAT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F32, 0},
    {IR_FPTOSI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_FPTOSI_SAT, IR_I64, UNNAMED}, {IR_OP_COUNT, IR_F64, 0},
    {IR_ROTATE_LEFT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ROTATE_LEFT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_ROTATE_RIGHT, IR_I16, UNNAMED}, {IR_OP_COUNT, IR_I16, 0}, {IR_OP_COUNT, IR_I16, 1},
    {IR_ROTATE_RIGHT, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_REVERSE_BITS, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0},
    {IR_FIELD_MASK, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1},
    {IR_UNSIGNED_FIELD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I32, 2},
    {IR_SIGNED_FIELD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I32, 2},
    {IR_WITH_FIELD, IR_I32, UNNAMED}, {IR_OP_COUNT, IR_I32, 0}, {IR_OP_COUNT, IR_I32, 1}, {IR_OP_COUNT, IR_I32, 2},
    {0}}, (const IrRuleText[]){
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oeq", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ogt", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for oge", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for olt", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ole", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for one", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp.ord(a: Stored, 0.0) if native(Stored) => cmp.eq(a, a)", 54, "a"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ord", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for une", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ule", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ult", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uge", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ugt", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for ueq", 49, "a b"},
    {"rules/ir/compare.rules", "rule fcmp.uno(a: Stored, 0.0) if native(Stored) => cmp.ne(a, a)", 53, "a"},
    {"rules/ir/compare.rules", "rule fcmp[p](a: Stored, b) if native(Stored) => p.test(a, b), for uno", 49, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for eq", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for eq", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for eq", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ne", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ne", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ne", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ugt", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ugt", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ugt", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for uge", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for uge", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for uge", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ult", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ult", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ult", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for ule", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for ule", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for ule", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sgt", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sgt", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sgt", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sge", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sge", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sge", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for slt", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for slt", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for slt", 83, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: I, b) if int64 or I != i64 => cmp[p.test](p.read(a), p.read(b)), for sle", 81, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](zext(a: Small), b: i32) => cmp[p.test](a, p.read(b)), for sle", 82, "a b"},
    {"rules/ir/compare.rules", "rule icmp[p](a: i64, b) if not int64 => compare_halves(p, a, b), for sle", 83, "a b"},
    {"rules/select/integer.rules", "rule add(a: Narrow, zext(p: bool)) => if p then add(a, 1) else a", 16, "a p"},
    {"rules/select/integer.rules", "rule add(a: I, b) if native(I) => add(a, b)", 12, "a b"},
    {"rules/select/integer.rules", "rule add(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), e.read(b)) as e.read(uw), for zero", 26, "a b"},
    {"rules/select/integer.rules", "rule add(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), e.read(b)) as e.read(uw), for sign", 26, "a b"},
    {"rules/select/integer.rules", "rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for zero", 24, "a b"},
    {"rules/select/integer.rules", "rule add(a: i16, e.widen(b: i8)) => add(e.read(a), e.read(b)), for sign", 24, "a b"},
    {"rules/select/integer.rules", "rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for zero", 22, "a b"},
    {"rules/select/integer.rules", "rule add(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), e.read(b)) as e.read(ud), for sign", 22, "a b"},
    {"rules/select/integer.rules", "rule add(once mul(a: i32, const k), c) if integer_mad and k < 0x8000 => mad(signed(c), signed(a), k.w0)", 56, "a k c"},
    {"rules/select/integer.rules", "rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for zero", 20, "a b"},
    {"rules/select/integer.rules", "rule add(a: i32, e.widen(b: Small)) => add(e.read(a), e.read(b)), for sign", 20, "a b"},
    {"rules/select/integer.rules", "rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for zero", 28, "a b"},
    {"rules/select/integer.rules", "rule add(a: i64, e.widen(b: i32)) if int64 => add(e.read(a), e.read(b)), for sign", 28, "a b"},
    {"rules/select/long.rules", "rule add(a: i64, b) if not int64 => long_add(a, b)", 14, "a b"},
    {"rules/select/integer.rules", "rule sub(0, a: I) if native(I) => -signed(a)", 14, "a"},
    {"rules/select/integer.rules", "rule sub(const k: I, a) if native(I) => add(-signed(a), signed(k))", 15, "k a"},
    {"rules/select/integer.rules", "rule sub(a: I, b) if native(I) => add(signed(a), -signed(b))", 13, "a b"},
    {"rules/select/integer.rules", "rule sub(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), -e.read(b)) as w, for zero", 27, "a b"},
    {"rules/select/integer.rules", "rule sub(e.widen(a: i8): i16, e.widen(b: i8)) => add(e.read(a), -e.read(b)) as w, for sign", 27, "a b"},
    {"rules/select/integer.rules", "rule sub(a: i16, e.widen(b: i8)) => add(signed(a), -e.read(b)), for zero", 25, "a b"},
    {"rules/select/integer.rules", "rule sub(a: i16, e.widen(b: i8)) => add(signed(a), -e.read(b)), for sign", 25, "a b"},
    {"rules/select/integer.rules", "rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for zero", 23, "a b"},
    {"rules/select/integer.rules", "rule sub(e.widen(a: Small): i32, e.widen(b: Small)) => add(e.read(a), -e.read(b)) as d, for sign", 23, "a b"},
    {"rules/select/integer.rules", "rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for zero", 21, "a b"},
    {"rules/select/integer.rules", "rule sub(a: i32, e.widen(b: Small)) => add(signed(a), -e.read(b)), for sign", 21, "a b"},
    {"rules/select/long.rules", "rule sub(a: i64, b) if not int64 => long_subtract(a, b)", 15, "a b"},
    {"rules/select/integer.rules", "rule mul(a: Small, b) => mul(a, b)", 44, "a b"},
    {"rules/select/integer.rules", "rule mul(e.widen(a: i8): i16, e.widen(b: i8)) => mul(e.read(a), e.read(b)) as e.read(uw), for zero", 51, "a b"},
    {"rules/select/integer.rules", "rule mul(e.widen(a: i8): i16, e.widen(b: i8)) => mul(e.read(a), e.read(b)) as e.read(uw), for sign", 51, "a b"},
    {"rules/select/integer.rules", "rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for zero", 50, "a b"},
    {"rules/select/integer.rules", "rule mul(e.widen(a: i8): i16, b) => mul(e.read(a), e.read(b)) as e.read(uw), for sign", 50, "a b"},
    {"rules/select/integer.rules", "rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for zero", 53, "a b"},
    {"rules/select/integer.rules", "rule mul(e.widen(a: Small): i32, e.widen(b: Small)) => mul(e.read(a), e.read(b)) as e.read(ud), for sign", 53, "a b"},
    {"rules/select/short_factors.rules", "rule mul(a: i32, zext(b: i8)) if varies(a) => mul(a, mov(b) as uw)", 4, "a b"},
    {"rules/select/integer.rules", "rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for zero", 52, "a b"},
    {"rules/select/integer.rules", "rule mul(a: i32, e.widen(b: i16)) => mul(e.read(a), e.read(b)), for sign", 52, "a b"},
    {"rules/select/short_factors.rules", "rule mul(a: i32, b) if possible(b) < 0x10000 and varies(a) and varies(b) => mul(a, b.uw0)", 3, "a b"},
    {"rules/select/integer.rules", "rule mul(a: i32, const k) if k < 0x10000 => mul(a, k.uw0)", 46, "a k"},
    {"rules/select/integer.rules", "rule mul(a: i32, const k) if signed(k) < 0 and signed(k) >= -0x8000 => mul(signed(a), k.w0)", 47, "a k"},
    {"rules/select/integer.rules", "rule mul(a: i32, b) => times(a, b)", 45, "a b"},
    {"rules/select/long.rules", "rule mul(zext(a: i32), zext(b: i32)) => full_product(a, b)", 38, "a b"},
    {"rules/select/long.rules", "rule mul(sext(a: i32), sext(b: i32)) => full_product(signed(a), signed(b))", 40, "a b"},
    {"rules/select/long.rules", "rule mul(zext(a: i32), const k) if k.ud1 == 0 => full_product(a, k.ud0)", 39, "a k"},
    {"rules/select/long.rules", "rule mul(a: i64, zext(b: i32)) => plus_high(full_product(a.ud0, b), times(a.ud1, b))", 35, "a b"},
    {"rules/select/long.rules", "rule mul(a: i64, const k) if k.ud1 == 0 => plus_high(full_product(a.ud0, k.ud0), times(a.ud1, k.ud0))", 36, "a k"},
    {"rules/select/long.rules", "rule mul(a: i64, b) => plus_high(full_product(a.ud0, b.ud0), add(times(a.ud0, b.ud1), times(a.ud1, b.ud0)))", 33, "a b"},
    {"rules/select/integer.rules", "rule umulh(a, b) => if mul32 then (mul(a, b) as uq).ud1 else high_product(a, b)", 69, "a b"},
    {"rules/select/integer.rules", "rule smulh(a, b) => if mul32 then (mul(signed(a), signed(b)) as q).ud1 else high_product(signed(a), signed(b))", 70, "a b"},
    {"rules/select/integer.rules", "rule abs(a: I) if native(I) => abs(signed(a))", 17, "a"},
    {"rules/select/long.rules", "rule abs(a: i64) if not int64 => long_magnitude(a)", 16, "a"},
    {"rules/select/integer.rules", "rule udiv(a: Narrow, b) => low_part(math.intdiv(dword(a), dword(b)), Narrow)", 79, "a b"},
    {"rules/select/integer.rules", "rule urem(a: Narrow, b) => low_part(math.intmod(dword(a), dword(b)), Narrow)", 80, "a b"},
    {"rules/select/integer.rules", "rule sdiv(a: Narrow, b) => low_part(math.intdiv(dword(signed(a)), dword(signed(b))), Narrow)", 81, "a b"},
    {"rules/select/integer.rules", "rule srem(a: Narrow, b) => low_part(math.intmod(dword(signed(a)), dword(signed(b))), Narrow)", 82, "a b"},
    {"rules/select/integer.rules", "rule umin(a: I, b) if native(I) => sel.lt(a, b)", 97, "a b"},
    {"rules/select/long.rules", "rule umin(a: i64, b) if not int64 => choose(compare_halves(ipred.ult, a, b), a, b)", 18, "a b"},
    {"rules/select/integer.rules", "rule umax(a: I, b) if native(I) => sel.ge(a, b)", 98, "a b"},
    {"rules/select/long.rules", "rule umax(a: i64, b) if not int64 => choose(compare_halves(ipred.ugt, a, b), a, b)", 19, "a b"},
    {"rules/select/integer.rules", "rule smin(a: I, b) if native(I) => sel.lt(signed(a), signed(b))", 99, "a b"},
    {"rules/select/long.rules", "rule smin(a: i64, b) if not int64 => choose(compare_halves(ipred.slt, a, b), a, b)", 20, "a b"},
    {"rules/select/integer.rules", "rule smax(a: I, b) if native(I) => sel.ge(signed(a), signed(b))", 100, "a b"},
    {"rules/select/long.rules", "rule smax(a: i64, b) if not int64 => choose(compare_halves(ipred.sgt, a, b), a, b)", 21, "a b"},
    {"rules/select/integer.rules", "rule uadd_sat(a, b) => add.sat(a, b)", 102, "a b"},
    {"rules/select/integer.rules", "rule usub_sat(a, b) => add(signed(sel.ge(a, b)), -signed(b))", 104, "a b"},
    {"rules/select/integer.rules", "rule sadd_sat(a, b) => add.sat(signed(a), signed(b))", 103, "a b"},
    {"rules/select/integer.rules", "rule ssub_sat(a: Small, b) => mov.sat(add(signed(a), -signed(b)) as d) as signed(Small)", 105, "a b"},
    {"rules/select/bits.rules", "rule not(p: bool) => not p", 3, "p"},
    {"rules/select/bits.rules", "rule not(a: Narrow) => not(a)", 8, "a"},
    {"rules/select/bits.rules", "rule not(a: i64) => if int64 then not(a) else pair(not(a.ud0), not(a.ud1))", 12, "a"},
    {"rules/select/bits.rules", "rule and(p: bool, r) => p and r", 4, "p r"},
    {"rules/select/bits.rules", "rule and(a: Narrow, b) => and(a, b)", 9, "a b"},
    {"rules/select/bits.rules", "rule and(a: i32, zext(b: Small)) => and(a, b)", 21, "a b"},
    {"rules/select/bits.rules", "rule and(a: i64, b) => if int64 then and(a, b) else pair(and(a.ud0, b.ud0), and(a.ud1, b.ud1))", 13, "a b"},
    {"rules/select/bits.rules", "rule or(p: bool, r) => p or r", 5, "p r"},
    {"rules/select/bits.rules", "rule or(a: Narrow, b) => or(a, b)", 10, "a b"},
    {"rules/select/bits.rules", "rule or(a: i32, zext(b: Small)) => or(a, b)", 22, "a b"},
    {"rules/select/bits.rules", "rule or(a: i64, b) => if int64 then or(a, b) else pair(or(a.ud0, b.ud0), or(a.ud1, b.ud1))", 14, "a b"},
    {"rules/select/bits.rules", "rule xor(p: bool, r) => p ^ r", 6, "p r"},
    {"rules/select/bits.rules", "rule xor(a: Narrow, b) => xor(a, b)", 11, "a b"},
    {"rules/select/bits.rules", "rule xor(a: i32, zext(b: Small)) => xor(a, b)", 23, "a b"},
    {"rules/select/bits.rules", "rule xor(a: i64, b) => if int64 then xor(a, b) else pair(xor(a.ud0, b.ud0), xor(a.ud1, b.ud1))", 15, "a b"},
    {"rules/select/bits.rules", "rule shl(a: I, n) if native(I) => shl(a, n)", 17, "a n"},
    {"rules/select/bits.rules", "rule shl(zext(a: i8): i16, const n) => shl(a, n) as uw", 24, "a n"},
    {"rules/select/bits.rules", "rule shl(a: i32, and(n, 31)) => shl(a, n)", 28, "a n"},
    {"rules/select/bits.rules", "rule shl(zext(a: Small): i32, const n) => shl(a, n.uw0) as ud", 25, "a n"},
    {"rules/select/long.rules", "rule shl(a: i64, zext(and(n: i32, 63))) if int64 => shl(a, n)", 74, "a n"},
    {"rules/select/long.rules", "rule shl(a: i64, const n) if not int64 and n >= 32 => pair(0, shl(a.ud0, n.ud0 - 32))", 71, "a n"},
    {"rules/select/long.rules", "rule shl(a: i64, const n) if not int64 and is_near(n) => pair(shl(a.ud0, n.ud0), or(shl(a.ud1, n.ud0), shr(a.ud0, 32 - n.ud0)))", 64, "a n"},
    {"rules/select/long.rules", "rule shl(a: i64, n) if not int64 => long_shl(a, n.ud0)", 57, "a n"},
    {"rules/select/bits.rules", "rule lshr(a: I, n) if native(I) => shr(a, n)", 18, "a n"},
    {"rules/select/bits.rules", "rule lshr(a: i32, and(n, 31)) => shr(a, n)", 29, "a n"},
    {"rules/select/long.rules", "rule lshr(a: i64, zext(and(n: i32, 63))) if int64 => shr(a, n)", 75, "a n"},
    {"rules/select/long.rules", "rule lshr(a: i64, const n) if not int64 and is_near(n) => pair(low_after_shift(a, n.ud0), shr(a.ud1, n.ud0))", 66, "a n"},
    {"rules/select/long.rules", "rule lshr(a: i64, n) if not int64 => long_shr(a, n.ud0)", 58, "a n"},
    {"rules/select/bits.rules", "rule ashr(a: I, n) if native(I) => asr(signed(a), signed(n))", 19, "a n"},
    {"rules/select/bits.rules", "rule ashr(a: i32, and(n, 31)) => asr(signed(a), signed(n))", 30, "a n"},
    {"rules/select/long.rules", "rule ashr(a: i64, const n) if not int64 and n >= 32 => pair(asr(a.d1, n.d0 - 32), asr(a.d1, 31))", 72, "a n"},
    {"rules/select/long.rules", "rule ashr(a: i64, const n) if not int64 and is_near(n) => pair(low_after_shift(a, n.ud0), asr(a.d1, n.d0))", 68, "a n"},
    {"rules/select/long.rules", "rule ashr(a: i64, n) if not int64 => long_shift_right(a, n.ud0, asr(a.d1, n.d0).ud, asr(a.d1, 31).ud)", 59, "a n"},
    {"rules/select/bits.rules", "rule ctlz(a: Small) => add(signed(lzd(dword(a))), bits(Small) - 32) as signed(Small)", 38, "a"},
    {"rules/select/bits.rules", "rule ctlz(a: i32) => lzd(a)", 37, "a"},
    {"rules/select/bits.rules", "rule ctlz(a: i64) => pair(long_leading_zeros(a), 0)", 46, "a"},
    {"rules/select/bits.rules", "rule cttz(a: Narrow) => low_part(sel.lt(fbl(dword(a)), bits(Narrow)), Narrow)", 39, "a"},
    {"rules/select/bits.rules", "rule cttz(a: i64) => pair(sel.lt(fbl(a.ud0), add(sel.lt(fbl(a.ud1), 32), 32)), 0)", 47, "a"},
    {"rules/select/bits.rules", "rule ctpop(a: Narrow) => low_part(cbit(dword(a)), Narrow)", 40, "a"},
    {"rules/select/bits.rules", "rule ctpop(a: i64) => pair(add(cbit(a.ud0), cbit(a.ud1)), 0)", 48, "a"},
    {"rules/select/bits.rules", "rule select(p, a: bool, b) => (p and a) or (not p and b)", 56, "p a b"},
    {"rules/select/bits.rules", "rule select(p, a: Chosen, b) => choose(p, a, b)", 54, "p a b"},
    {"rules/select/bits.rules", "rule select(p, a: f16, b) => sel(p, a.uw, b.uw).hf", 55, "p a b"},
    {"rules/select/float.rules", "rule fneg(a: Stored) if flushable and native(Stored) => -a", 10, "a"},
    {"rules/select/float.rules", "rule fneg(a: Stored) if is_whole(a) => reinterpret(xor(bits_of(a), sign_bit(a)), Stored)", 6, "a"},
    {"rules/select/float.rules", "rule fneg(a: f64) if not int64 => pair(a.ud0, xor(a.ud1, 0x8000_0000)).df", 8, "a"},
    {"rules/select/float.rules", "rule fabs(a: Stored) if flushable and native(Stored) => abs(a)", 11, "a"},
    {"rules/select/float.rules", "rule fabs(a: Stored) if is_whole(a) => reinterpret(and(bits_of(a), sign_bit(a) - 1), Stored)", 7, "a"},
    {"rules/select/float.rules", "rule fabs(a: f64) if not int64 => pair(a.ud0, and(a.ud1, 0x7fff_ffff)).df", 9, "a"},
    {"rules/select/float.rules", "rule fadd(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(c, a, b)", 18, "a b c"},
    {"rules/select/float.rules", "rule fadd(a: Stored, b) if native(Stored) => add(a, b)", 13, "a b"},
    {"rules/select/float.rules", "rule fsub(once fmul(a: Stored, b), c) if contract and native(Stored) => mad(-c, a, b)", 19, "a b c"},
    {"rules/select/float.rules", "rule fsub(c, once fmul(a: Stored, b)) if contract and native(Stored) => mad(c, -a, b)", 20, "c a b"},
    {"rules/select/float.rules", "rule fsub(a: Stored, b) if native(Stored) => add(a, -b)", 14, "a b"},
    {"rules/select/float.rules", "rule fmul(a: Stored, b) if native(Stored) => mul(a, b)", 15, "a b"},
    {"rules/select/float.rules", "rule fma(a: Stored, b, c) if native(Stored) => mad(c, a, b)", 16, "a b c"},
    {"rules/select/float.rules", "rule fmin(a: Stored, b) if native(Stored) => sel.lt(a, b)", 22, "a b"},
    {"rules/select/float.rules", "rule fmax(a: Stored, b) if native(Stored) => sel.ge(a, b)", 23, "a b"},
    {"rules/select/float.rules", "rule saturate(a: Saturable) if native(Saturable) => mov.sat(a)", 24, "a"},
    {"rules/select/float.rules", "rule floor(a: f32) => rndd(a)", 26, "a"},
    {"rules/select/doubles.rules", "rule floor(a: f64) => rounded(a, cmp.lt(a, 0.0), -1.0)", 25, "a"},
    {"rules/select/float.rules", "rule ceil(a: f32) => rndu(a)", 27, "a"},
    {"rules/select/doubles.rules", "rule ceil(a: f64) => rounded(a, cmp.gt(a, 0.0), 1.0)", 26, "a"},
    {"rules/select/float.rules", "rule ftrunc(a: f32) => rndz(a)", 28, "a"},
    {"rules/select/doubles.rules", "rule ftrunc(a: f64) => choose(below_one(a), sign_of(a), without(a.uq, fraction_bits(a))).df", 27, "a"},
    {"rules/select/float.rules", "rule rint(a: f32) => rnde(a)", 29, "a"},
    {"rules/select/doubles.rules", "rule rint(a: f64) => { size = if cmp.lt(abs(a), 0x1p52) then add(add(abs(a), 0x1p52), -0x1p52) else abs(a) if int64 then or(size.uq, sign_of(a)).df else sel(cmp.lt(a.d1, 0), -size, size) }", 30, "a"},
    {"rules/select/float.rules", "rule rcp(a) => math.inv(a)", 31, "a"},
    {"rules/select/float.rules", "rule fdiv(1.0, a) => math.inv(a)", 32, "a"},
    {"rules/select/float.rules", "rule fdiv(a, b) => math.fdiv(a, b)", 33, "a b"},
    {"rules/select/float.rules", "rule sqrt(a) => math.sqrt(a)", 34, "a"},
    {"rules/select/float.rules", "rule rsqrt(a) => math.rsq(a)", 35, "a"},
    {"rules/select/float.rules", "rule log2(a) => math.log(a)", 36, "a"},
    {"rules/select/float.rules", "rule exp2(a) => math.exp(a)", 37, "a"},
    {"rules/select/float.rules", "rule sin(a) => math.sin(a)", 38, "a"},
    {"rules/select/float.rules", "rule cos(a) => math.cos(a)", 39, "a"},
    {"rules/select/float.rules", "rule powr(a, b) => math.pow(a, b)", 40, "a b"},
    {"rules/select/convert.rules", "rule zext(p: bool): Narrow => all_or_nothing(p, 1, Narrow)", 32, "p"},
    {"rules/select/convert.rules", "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for zero", 25, "a"},
    {"rules/select/convert.rules", "rule zext(p: bool): i64 => pair(all_or_nothing(p, 1, ud), 0)", 34, "p"},
    {"rules/select/convert.rules", "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for zero", 26, "a"},
    {"rules/select/convert.rules", "rule zext(a: Narrow): i64 if not int64 => pair(dword(a), 0)", 28, "a"},
    {"rules/select/convert.rules", "rule sext(p: bool): Narrow => all_or_nothing(p, -1, signed(Narrow))", 33, "p"},
    {"rules/select/convert.rules", "rule e.widen(a: Small): Narrow => mov(e.read(a)) as e.read(Narrow), for sign", 25, "a"},
    {"rules/select/convert.rules", "rule sext(p: bool): i64 => { half = all_or_nothing(p, -1, d) pair(half, half) }", 35, "p"},
    {"rules/select/convert.rules", "rule e.widen(a: Narrow): i64 if int64 => mov(above_byte(e.read(a))) as e.read(uq), for sign", 26, "a"},
    {"rules/select/convert.rules", "rule sext(a: Narrow): i64 if not int64 => pair(dword(signed(a)), asr(signed(a), 31) as d)", 29, "a"},
    {"rules/select/convert.rules", "rule trunc(a: J): bool => cmp.ne(and(low_part(a, if J == i64 then i16 else J), 1), 0)", 6, "a"},
    {"rules/select/convert.rules", "rule trunc(lshr(a: i16, 8)): i8 => a.ub1", 7, "a"},
    {"rules/select/convert.rules", "rule trunc(a: J): Narrow => if Narrow == i32 then a.ud0 else low_part(a, Narrow)", 5, "a"},
    {"rules/select/integer.rules", "rule trunc(smin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small", 108, "a"},
    {"rules/select/integer.rules", "rule trunc(smax(smin(a: i32, highest(Small)), 0)): Small => mov.sat(signed(a)) as Small", 109, "a"},
    {"rules/select/integer.rules", "rule trunc(umin(smax(a: i32, 0), highest(Small))): Small => mov.sat(signed(a)) as Small", 110, "a"},
    {"rules/select/integer.rules", "rule trunc(smin(smax(a: i32, lowest(signed(Small))), highest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small)", 111, "a"},
    {"rules/select/integer.rules", "rule trunc(smax(smin(a: i32, highest(signed(Small))), lowest(signed(Small)))): Small => mov.sat(signed(a)) as signed(Small)", 113, "a"},
    {"rules/select/convert.rules", "rule trunc(lshr(a: i32, 8)): i8 => a.ub1", 8, "a"},
    {"rules/select/convert.rules", "rule trunc(lshr(a: i32, 16)): i8 => a.ub2", 9, "a"},
    {"rules/select/convert.rules", "rule trunc(lshr(a: i32, 24)): i8 => a.ub3", 10, "a"},
    {"rules/select/integer.rules", "rule trunc(umin(a: i32, highest(Small))): Small => mov.sat(a) as Small", 107, "a"},
    {"rules/select/convert.rules", "rule trunc(lshr(a: i32, 16)): i16 => a.uw1", 11, "a"},
    {"rules/select/long.rules", "rule pack(low, high) => pair(low, high)", 77, "low high"},
    {"rules/select/convert.rules", "rule concat(low, high) => pair(low, high)", 13, "low high"},
    {"rules/select/convert.rules", "rule concat(concat(fptoui_sat(a: f32): i8, fptoui_sat(b: f32)), concat(fptoui_sat(c: f32), fptoui_sat(e: f32))) => bytes(byte_of(a), byte_of(b), byte_of(c), byte_of(e))", 18, "a b c e"},
    {"rules/select/convert.rules", "rule concat(concat(a, b), concat(c, e)) => bytes(a, b, c, e)", 17, "a b c e"},
    {"rules/select/long.rules", "rule high(a) => a.ud1", 78, "a"},
    {"rules/select/convert.rules", "rule bitcast(a): Other if Other != f16 => reinterpret(a, Other)", 3, "a"},
    {"rules/select/half.rules", "rule bitcast(a: i16): f16 => packed_halves(a)", 11, "a"},
    {"rules/select/half.rules", "rule fpext(a: f16): f32 => if fp16 then mov(a) as f else f16to32(a.uw) as f", 13, "a"},
    {"rules/select/convert.rules", "rule fpext(a: f32) => mov(a) as df", 42, "a"},
    {"rules/select/half.rules", "rule fptrunc(a: f32) => if fp16 then packed_halves(mov(a) as hf) else (f32to16(a) as w).hf", 14, "a"},
    {"rules/select/convert.rules", "rule fptrunc(a: f64): f32 => mov(a) as f", 43, "a"},
    {"rules/select/half.rules", "rule uitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(a)) as hf)", 18, "a"},
    {"rules/select/convert.rules", "rule uitofp(a: I): F if native(I) => to_float(a, F)", 50, "a"},
    {"rules/select/convert.rules", "rule uitofp(a: i64): f32 if not int64 => long_to_float(a)", 63, "a"},
    {"rules/select/doubles.rules", "rule uitofp(a: i64): f64 if not int64 => long_to_double(a)", 49, "a"},
    {"rules/select/half.rules", "rule sitofp(a: Narrow): f16 if half_arithmetic => packed_halves(mov(dword(signed(a))) as hf)", 19, "a"},
    {"rules/select/convert.rules", "rule sitofp(a: I): F if native(I) => to_float(signed(a), F)", 51, "a"},
    {"rules/select/convert.rules", "rule sitofp(a: i64): f32 if not int64 => or(long_to_float(long_magnitude(a)).ud, and(a.ud1, 0x80000000)).f", 64, "a"},
    {"rules/select/doubles.rules", "rule sitofp(a: i64): f64 if not int64 => { size = long_to_double(long_magnitude(a)) sel(cmp.lt(a.d1, 0), -size, size) }", 50, "a"},
    {"rules/select/half.rules", "rule fptoui(a: f16): Narrow if half_arithmetic => low_part(mov(a) as ud, Narrow)", 21, "a"},
    {"rules/select/convert.rules", "rule fptoui(a: F): I if native(I) => to_integer(a, I)", 76, "a"},
    {"rules/select/convert.rules", "rule fptoui(a: f32): i64 if not int64 => float_to_long(a)", 93, "a"},
    {"rules/select/doubles.rules", "rule fptoui(a: f64): i64 if not int64 => double_to_long(a)", 66, "a"},
    {"rules/select/half.rules", "rule fptosi(a: f16): Narrow if half_arithmetic => low_part(mov(a) as d, Narrow)", 22, "a"},
    {"rules/select/convert.rules", "rule fptosi(a: F): I if native(I) => to_integer(a, signed(I))", 77, "a"},
    {"rules/select/convert.rules", "rule fptosi(a: f32): i64 if not int64 => float_to_signed_long(a)", 94, "a"},
    {"rules/select/doubles.rules", "rule fptosi(a: f64): i64 if not int64 => double_to_signed_long(a)", 67, "a"},
    {"rules/select/convert.rules", "rule fptoui_sat(a: F): I if native(I) => to_nearest_integer(a, I)", 78, "a"},
    {"rules/select/half.rules", "rule fptoui_sat(a: f16): i32 if half_arithmetic => mov(a) as ud", 23, "a"},
    {"rules/select/convert.rules", "rule fptoui_sat(a: f32): i64 if not int64 => choose(cmp.ge(a, 0x1p64), uq(highest(uq)), float_to_long(sel.ge(a, 0.0)))", 96, "a"},
    {"rules/select/doubles.rules", "rule fptoui_sat(a: f64): i64 if not int64 => choose(cmp.ge(a, 0x1p64), uq(highest(uq)), double_to_long(sel.ge(a, 0.0)))", 69, "a"},
    {"rules/select/convert.rules", "rule fptosi_sat(a: F): I if native(I) => to_nearest_integer(a, signed(I))", 79, "a"},
    {"rules/select/half.rules", "rule fptosi_sat(a: f16): i32 if half_arithmetic => mov(a) as d", 24, "a"},
    {"rules/select/convert.rules", "rule fptosi_sat(a: f32): i64 if not int64 => { sign = asr(a.d, 31).ud number = sel(cmp.eq(a, a), a, 0.0) choose(cmp.ge(abs(a), 0x1p63), pair(not(sign), xor(sign, 0x7fffffff)), float_to_signed_long(number)) }", 98, "a"},
    {"rules/select/doubles.rules", "rule fptosi_sat(a: f64): i64 if not int64 => { sign = asr(a.d1, 31).ud number = sel(cmp.eq(a, a), a, 0.0) choose(cmp.ge(abs(a), 0x1p63), pair(not(sign), xor(sign, 0x7fffffff)), double_to_signed_long(number)) }", 71, "a"},
    {"rules/select/bits.rules", "rule rotate_left(a: i16, n) if rotations => rolw(a, n) as uw", 34, "a n"},
    {"rules/select/bits.rules", "rule rotate_left(a: i32, n) if rotations => rol(a, n)", 32, "a n"},
    {"rules/select/bits.rules", "rule rotate_right(a: i16, n) if rotations => rorw(a, n) as uw", 35, "a n"},
    {"rules/select/bits.rules", "rule rotate_right(a: i32, n) if rotations => ror(a, n)", 33, "a n"},
    {"rules/select/reversal.rules", "rule reverse_bits(a: i32) => bfrev(a)", 3, "a"},
    {"rules/select/fields.rules", "rule field_mask(offset, width) => bfi1(signed(width), signed(offset)) as ud", 15, "offset width"},
    {"rules/select/fields.rules", "rule unsigned_field(a, offset, width) => bfe(width, offset, a)", 16, "a offset width"},
    {"rules/select/fields.rules", "rule signed_field(a, offset, width) => bfe(signed(width), signed(offset), signed(a))", 17, "a offset width"},
    {"rules/select/fields.rules", "rule with_field(a, mask, field) => bfi2(mask, field, a)", 18, "a mask field"},
    {0}}, (const IrPattern[]){
    {0, 0, 0, 0x1fe0},
    {3, 0, 0, 0x1fff},
    {6, 0, 0, 0x3ff},
    {9, 1, 0, 0x1fe0},
    {12, 1, 0, 0x1fff},
    {15, 1, 0, 0x3ff},
    {18, 2, 0, 0x1fe0},
    {21, 2, 0, 0x1fff},
    {24, 2, 0, 0x3ff},
    {27, 3, 0, 0x1fe0},
    {30, 3, 0, 0x1fff},
    {33, 3, 0, 0x3ff},
    {36, 4, 0, 0x1fe0},
    {39, 4, 0, 0x1fff},
    {42, 4, 0, 0x3ff},
    {45, 5, 0, 0x1fe0},
    {48, 5, 0, 0x1fff},
    {51, 5, 0, 0x3ff},
    {54, 6, 0, 0x1fe0},
    {57, 7, 0, 0x1fe0},
    {60, 6, 0, 0x1fff},
    {63, 7, 0, 0x1fff},
    {66, 6, 0, 0x3ff},
    {69, 7, 0, 0x3ff},
    {72, 8, 0, 0x1fe0},
    {75, 8, 0, 0x1fff},
    {78, 8, 0, 0x3ff},
    {81, 9, 0, 0x1fe0},
    {84, 9, 0, 0x1fff},
    {87, 9, 0, 0x3ff},
    {90, 10, 0, 0x1fe0},
    {93, 10, 0, 0x1fff},
    {96, 10, 0, 0x3ff},
    {99, 11, 0, 0x1fe0},
    {102, 11, 0, 0x1fff},
    {105, 11, 0, 0x3ff},
    {108, 12, 0, 0x1fe0},
    {111, 12, 0, 0x1fff},
    {114, 12, 0, 0x3ff},
    {117, 13, 0, 0x1fe0},
    {120, 13, 0, 0x1fff},
    {123, 13, 0, 0x3ff},
    {126, 14, 0, 0x1fe0},
    {129, 15, 0, 0x1fe0},
    {132, 14, 0, 0x1fff},
    {135, 15, 0, 0x1fff},
    {138, 14, 0, 0x3ff},
    {141, 15, 0, 0x3ff},
    {144, 16, 0, 0x1fff},
    {147, 16, 0, 0x1fff},
    {150, 17, 0, 0x1fff},
    {154, 17, 0, 0x1fff},
    {158, 16, 0, 0x1fff},
    {161, 16, 0, 0x3f8},
    {164, 18, 0, 0x1c07},
    {167, 19, 0, 0x1fff},
    {170, 19, 0, 0x1fff},
    {173, 20, 0, 0x1fff},
    {177, 20, 0, 0x1fff},
    {181, 19, 0, 0x1fff},
    {184, 19, 0, 0x3f8},
    {187, 21, 0, 0x1c07},
    {190, 22, 0, 0x1fff},
    {193, 22, 0, 0x1fff},
    {196, 23, 0, 0x1fff},
    {200, 23, 0, 0x1fff},
    {204, 22, 0, 0x1fff},
    {207, 22, 0, 0x3f8},
    {210, 24, 0, 0x1c07},
    {213, 25, 0, 0x1fff},
    {216, 25, 0, 0x1fff},
    {219, 26, 0, 0x1fff},
    {223, 26, 0, 0x1fff},
    {227, 25, 0, 0x1fff},
    {230, 25, 0, 0x3f8},
    {233, 27, 0, 0x1c07},
    {236, 28, 0, 0x1fff},
    {239, 28, 0, 0x1fff},
    {242, 29, 0, 0x1fff},
    {246, 29, 0, 0x1fff},
    {250, 28, 0, 0x1fff},
    {253, 28, 0, 0x3f8},
    {256, 30, 0, 0x1c07},
    {259, 31, 0, 0x1fff},
    {262, 31, 0, 0x1fff},
    {265, 32, 0, 0x1fff},
    {269, 32, 0, 0x1fff},
    {273, 31, 0, 0x1fff},
    {276, 31, 0, 0x3f8},
    {279, 33, 0, 0x1c07},
    {282, 34, 0, 0x1fff},
    {285, 34, 0, 0x1fff},
    {288, 35, 0, 0x1fff},
    {292, 35, 0, 0x1fff},
    {296, 34, 0, 0x1fff},
    {299, 34, 0, 0x3f8},
    {302, 36, 0, 0x1c07},
    {305, 37, 0, 0x1fff},
    {308, 37, 0, 0x1fff},
    {311, 38, 0, 0x1fff},
    {315, 38, 0, 0x1fff},
    {319, 37, 0, 0x1fff},
    {322, 37, 0, 0x3f8},
    {325, 39, 0, 0x1c07},
    {328, 40, 0, 0x1fff},
    {331, 40, 0, 0x1fff},
    {334, 41, 0, 0x1fff},
    {338, 41, 0, 0x1fff},
    {342, 40, 0, 0x1fff},
    {345, 40, 0, 0x3f8},
    {348, 42, 0, 0x1c07},
    {351, 43, 0, 0x1fff},
    {354, 43, 0, 0x1fff},
    {357, 44, 0, 0x1fff},
    {361, 44, 0, 0x1fff},
    {365, 43, 0, 0x1fff},
    {368, 43, 0, 0x3f8},
    {371, 45, 0, 0x1c07},
    {374, 46, 0, 0x1fff},
    {378, 46, 0, 0x1fff},
    {382, 47, 0, 0x1fff},
    {385, 48, 0, 0x1fff},
    {390, 49, 0, 0x1fff},
    {395, 46, 0, 0x1fff},
    {399, 46, 0, 0x1fff},
    {403, 50, 0, 0x1fff},
    {407, 50, 0, 0x1fff},
    {411, 51, 0, 0x1fff},
    {415, 51, 0, 0x1fff},
    {419, 47, 0, 0x1fff},
    {422, 52, 0, 0x1fff},
    {427, 52, 0, 0x1fff},
    {432, 53, 0, 0x1fff},
    {437, 53, 0, 0x1fff},
    {442, 54, 0, 0x1c00, select_add_i32_5_holds},
    {447, 54, 0, 0x1c00, select_add_i32_5_holds},
    {452, 46, 0, 0x1fff},
    {456, 46, 0, 0x1fff},
    {460, 55, 0, 0x1fff},
    {464, 55, 0, 0x1fff},
    {468, 55, 0, 0x1fff},
    {472, 55, 0, 0x1fff},
    {476, 56, 0, 0x1fff},
    {480, 56, 0, 0x1fff},
    {484, 56, 0, 0x1fff},
    {488, 56, 0, 0x1fff},
    {492, 47, 0, 0x1fff},
    {495, 57, 0, 0x3f8},
    {499, 57, 0, 0x3f8},
    {503, 58, 0, 0x3f8},
    {507, 58, 0, 0x3f8},
    {511, 47, 0, 0x3f8},
    {514, 59, 0, 0x1c07},
    {517, 60, 0, 0x1fff},
    {520, 61, 0, 0x1fff, select_sub_i8_2_holds},
    {523, 62, 0, 0x1fff},
    {526, 63, 0, 0x1fff},
    {531, 64, 0, 0x1fff},
    {536, 65, 0, 0x1fff},
    {540, 66, 0, 0x1fff},
    {544, 60, 0, 0x1fff},
    {547, 61, 0, 0x1fff, select_sub_i16_6_holds},
    {550, 62, 0, 0x1fff},
    {553, 67, 0, 0x1fff},
    {558, 67, 0, 0x1fff},
    {563, 68, 0, 0x1fff},
    {568, 68, 0, 0x1fff},
    {573, 69, 0, 0x1fff},
    {577, 69, 0, 0x1fff},
    {581, 70, 0, 0x1fff},
    {585, 70, 0, 0x1fff},
    {589, 60, 0, 0x1fff},
    {592, 61, 0, 0x1fff, select_sub_i32_10_holds},
    {595, 62, 0, 0x1fff},
    {598, 60, 0, 0x3f8},
    {601, 61, 0, 0x3f8, select_sub_i64_2_holds},
    {604, 62, 0, 0x3f8},
    {607, 71, 0, 0x1c07},
    {610, 72, 0, 0x1fff},
    {613, 73, 0, 0x1fff},
    {618, 74, 0, 0x1fff},
    {623, 75, 0, 0x1fff},
    {627, 75, 0, 0x1fff},
    {631, 76, 0, 0x1fff},
    {635, 76, 0, 0x1fff},
    {639, 72, 0, 0x1fff},
    {642, 77, 0, 0x1fff},
    {647, 77, 0, 0x1fff},
    {652, 78, 0, 0x1fff},
    {657, 78, 0, 0x1fff},
    {662, 79, 0, 0x1fff, select_mul_i32_5_holds},
    {666, 79, 0, 0x1fff, select_mul_i32_5_holds},
    {670, 80, 0, 0x1fff},
    {674, 80, 0, 0x1fff},
    {678, 81, 0, 0x1fff},
    {682, 81, 0, 0x1fff},
    {686, 82, 0, 0x1fff, select_mul_i32_11_holds},
    {689, 82, 0, 0x1fff, select_mul_i32_11_holds},
    {692, 83, 0, 0x1fff, select_mul_i32_13_holds},
    {695, 84, 0, 0x1fff, select_mul_i32_14_holds},
    {698, 85, 0, 0x2a8},
    {701, 85, 0, 0x1c00},
    {704, 85, 0, 0x157},
    {707, 86, 0, 0x3f8},
    {712, 87, 0, 0x3f8},
    {717, 86, 0, 0x1c07},
    {722, 87, 0, 0x1c07},
    {727, 88, 0, 0x3f8, select_mul_i64_5_holds},
    {731, 88, 0, 0x1c07, select_mul_i64_6_holds},
    {735, 89, 0, 0x2a8},
    {739, 89, 0, 0x2a8},
    {743, 89, 0, 0x150},
    {747, 89, 0, 0x150},
    {751, 89, 0, 0x1c00},
    {755, 89, 0, 0x1c00},
    {759, 89, 0, 0x7},
    {763, 89, 0, 0x7},
    {767, 90, 0, 0x2a8, select_mul_i64_15_holds},
    {770, 90, 0, 0x150, select_mul_i64_16_holds},
    {773, 90, 0, 0x1c00, select_mul_i64_17_holds},
    {776, 90, 0, 0x7, select_mul_i64_18_holds},
    {779, 91, 0, 0x2a8},
    {782, 91, 0, 0x150},
    {785, 91, 0, 0x1c00},
    {788, 91, 0, 0x7},
    {791, 92, 0, 0x2a8},
    {794, 92, 0, 0x1d57},
    {797, 93, 0, 0x2a8},
    {800, 93, 0, 0x1d57},
    {803, 94, 0, 0x1fff},
    {805, 94, 0, 0x1fff},
    {807, 94, 0, 0x1fff},
    {809, 94, 0, 0x3f8},
    {811, 95, 0, 0x1c07},
    {813, 96, 0, 0x1fff},
    {816, 96, 0, 0x1fff},
    {819, 96, 0, 0x1fff},
    {822, 97, 0, 0x1fff},
    {825, 97, 0, 0x1fff},
    {828, 97, 0, 0x1fff},
    {831, 98, 0, 0x1fff},
    {834, 98, 0, 0x1fff},
    {837, 98, 0, 0x1fff},
    {840, 99, 0, 0x1fff},
    {843, 99, 0, 0x1fff},
    {846, 99, 0, 0x1fff},
    {849, 100, 0, 0x1fff},
    {852, 100, 0, 0x1fff},
    {855, 100, 0, 0x1fff},
    {858, 100, 0, 0x3f8},
    {861, 101, 0, 0x1c07},
    {864, 102, 0, 0x1fff},
    {867, 102, 0, 0x1fff},
    {870, 102, 0, 0x1fff},
    {873, 102, 0, 0x3f8},
    {876, 103, 0, 0x1c07},
    {879, 104, 0, 0x1fff},
    {882, 104, 0, 0x1fff},
    {885, 104, 0, 0x1fff},
    {888, 104, 0, 0x3f8},
    {891, 105, 0, 0x1c07},
    {894, 106, 0, 0x1fff},
    {897, 106, 0, 0x1fff},
    {900, 106, 0, 0x1fff},
    {903, 106, 0, 0x3f8},
    {906, 107, 0, 0x1c07},
    {909, 108, 0, 0x1fff},
    {912, 108, 0, 0x1fff},
    {915, 108, 0, 0x1fff},
    {918, 109, 0, 0x1fff},
    {921, 109, 0, 0x1fff},
    {924, 109, 0, 0x1fff},
    {927, 110, 0, 0x1fff},
    {930, 110, 0, 0x1fff},
    {933, 110, 0, 0x1fff},
    {936, 111, 0, 0x1fff},
    {939, 111, 0, 0x1fff},
    {942, 112, 0, 0x1fff},
    {944, 113, 0, 0x1fff},
    {946, 113, 0, 0x1fff},
    {948, 113, 0, 0x1fff},
    {950, 114, 0, 0x3f8},
    {952, 114, 0, 0x1c07},
    {954, 115, 0, 0x1fff},
    {957, 116, 0, 0x1fff},
    {960, 116, 0, 0x1fff},
    {963, 117, 0, 0x1fff},
    {967, 117, 0, 0x1fff},
    {971, 117, 0, 0x1fff},
    {975, 117, 0, 0x1fff},
    {979, 116, 0, 0x1fff},
    {982, 118, 0, 0x3f8},
    {985, 118, 0, 0x1c07},
    {988, 119, 0, 0x1fff},
    {991, 120, 0, 0x1fff},
    {994, 120, 0, 0x1fff},
    {997, 121, 0, 0x1fff},
    {1001, 121, 0, 0x1fff},
    {1005, 121, 0, 0x1fff},
    {1009, 121, 0, 0x1fff},
    {1013, 120, 0, 0x1fff},
    {1016, 122, 0, 0x3f8},
    {1019, 122, 0, 0x1c07},
    {1022, 123, 0, 0x1fff},
    {1025, 124, 0, 0x1fff},
    {1028, 124, 0, 0x1fff},
    {1031, 125, 0, 0x1fff},
    {1035, 125, 0, 0x1fff},
    {1039, 125, 0, 0x1fff},
    {1043, 125, 0, 0x1fff},
    {1047, 124, 0, 0x1fff},
    {1050, 126, 0, 0x3f8},
    {1053, 126, 0, 0x1c07},
    {1056, 127, 0, 0x1fff},
    {1059, 128, 0, 0x1fff, select_shl_i16_1_holds},
    {1063, 127, 0, 0x1fff},
    {1066, 129, 0, 0x1fff},
    {1071, 130, 0, 0x1fff, select_shl_i32_2_holds},
    {1075, 130, 0, 0x1fff, select_shl_i32_3_holds},
    {1079, 127, 0, 0x1fff},
    {1082, 131, 0, 0x3f8},
    {1088, 132, 0, 0x1c07, select_shl_i64_2_holds},
    {1091, 133, 0, 0x1c07, select_shl_i64_3_holds},
    {1094, 127, 0, 0x3f8},
    {1097, 134, 0, 0x1c07},
    {1100, 135, 0, 0x1fff},
    {1103, 135, 0, 0x1fff},
    {1106, 136, 0, 0x1fff},
    {1111, 135, 0, 0x1fff},
    {1114, 137, 0, 0x3f8},
    {1120, 138, 0, 0x1c07, select_lshr_i64_2_holds},
    {1123, 135, 0, 0x3f8},
    {1126, 139, 0, 0x1c07},
    {1129, 140, 0, 0x1fff},
    {1132, 140, 0, 0x1fff},
    {1135, 141, 0, 0x1fff},
    {1140, 140, 0, 0x1fff},
    {1143, 142, 0, 0x1c07, select_ashr_i64_1_holds},
    {1146, 143, 0, 0x1c07, select_ashr_i64_2_holds},
    {1149, 140, 0, 0x3f8},
    {1152, 144, 0, 0x1c07},
    {1155, 145, 0, 0x1fff},
    {1157, 145, 0, 0x1fff},
    {1159, 146, 0, 0x1fff},
    {1161, 147, 0, 0x1fff},
    {1163, 148, 0, 0x1fff},
    {1165, 148, 0, 0x1fff},
    {1167, 148, 0, 0x1fff},
    {1169, 149, 0, 0x1fff},
    {1171, 150, 0, 0x1fff},
    {1173, 150, 0, 0x1fff},
    {1175, 150, 0, 0x1fff},
    {1177, 151, 0, 0x1fff},
    {1179, 152, 0, 0x1fff},
    {1183, 153, 0, 0x1fff},
    {1187, 153, 0, 0x1fff},
    {1191, 153, 0, 0x1fff},
    {1195, 153, 0, 0x3f8},
    {1199, 153, 0, 0x1c07},
    {1203, 154, 0, 0x1fff},
    {1207, 153, 0, 0x1fff},
    {1211, 153, 0, 0x3ff},
    {1215, 155, 2, 0x1fe0},
    {1217, 156, 0, 0x1fff},
    {1219, 155, 2, 0x1fff},
    {1221, 156, 0, 0x1fff},
    {1223, 155, 2, 0x3ff},
    {1225, 156, 0, 0x3f8},
    {1227, 157, 0, 0x7},
    {1229, 158, 2, 0x1fe0},
    {1231, 159, 0, 0x1fff},
    {1233, 158, 2, 0x1fff},
    {1235, 159, 0, 0x1fff},
    {1237, 158, 2, 0x3ff},
    {1239, 159, 0, 0x3f8},
    {1241, 160, 0, 0x7},
    {1243, 161, 1, 0x1fe0},
    {1248, 161, 1, 0x1fe0},
    {1253, 162, 0, 0x1fe0},
    {1256, 161, 1, 0x1fff},
    {1261, 161, 1, 0x1fff},
    {1266, 162, 0, 0x1fff},
    {1269, 161, 1, 0x3ff},
    {1274, 161, 1, 0x3ff},
    {1279, 162, 0, 0x3ff},
    {1282, 163, 1, 0x1fe0},
    {1287, 164, 1, 0x1fe0},
    {1292, 165, 0, 0x1fe0},
    {1295, 163, 1, 0x1fff},
    {1300, 164, 1, 0x1fff},
    {1305, 165, 0, 0x1fff},
    {1308, 163, 1, 0x3ff},
    {1313, 164, 1, 0x3ff},
    {1318, 165, 0, 0x3ff},
    {1321, 166, 0, 0x1fe0},
    {1324, 166, 0, 0x1fff},
    {1327, 166, 0, 0x3ff},
    {1330, 167, 0, 0x1fe0},
    {1334, 167, 0, 0x1fff},
    {1338, 167, 0, 0x3ff},
    {1342, 168, 0, 0x1fe0},
    {1345, 168, 0, 0x1fff},
    {1348, 168, 0, 0x3ff},
    {1351, 169, 0, 0x1fe0},
    {1354, 169, 0, 0x1fff},
    {1357, 169, 0, 0x3ff},
    {1360, 170, 0, 0x1fe0},
    {1362, 170, 0, 0x1fff},
    {1364, 171, 0, 0x1fff},
    {1366, 172, 0, 0x3f8},
    {1368, 172, 0, 0x7},
    {1370, 173, 0, 0x1fff},
    {1372, 174, 0, 0x3f8},
    {1374, 174, 0, 0x7},
    {1376, 175, 0, 0x1fff},
    {1378, 176, 0, 0x3f8},
    {1380, 176, 0, 0x7},
    {1382, 177, 0, 0x1fff},
    {1384, 178, 0, 0x7},
    {1386, 178, 0, 0x3f8},
    {1388, 179, 0, 0x1fff},
    {1390, 180, 0, 0x1fff},
    {1393, 181, 0, 0x1fff},
    {1396, 182, 0, 0x1fff},
    {1398, 183, 0, 0x1fff},
    {1400, 184, 0, 0x1fff},
    {1402, 185, 0, 0x1fff},
    {1404, 186, 0, 0x1fff},
    {1406, 187, 0, 0x1fff},
    {1408, 188, 0, 0x1fff},
    {1411, 189, 0, 0x1fff},
    {1413, 189, 0, 0x1fff},
    {1415, 190, 0, 0x1fff},
    {1417, 189, 0, 0x1fff},
    {1419, 190, 0, 0x1fff},
    {1421, 190, 0, 0x1fff},
    {1423, 191, 0, 0x1fff},
    {1425, 192, 0, 0x3f8},
    {1427, 193, 0, 0x1c07},
    {1429, 192, 0, 0x3f8},
    {1431, 193, 0, 0x1c07},
    {1433, 192, 0, 0x3f8},
    {1435, 193, 0, 0x1c07},
    {1437, 194, 0, 0x1fff},
    {1439, 194, 0, 0x1fff},
    {1441, 195, 0, 0x1fff},
    {1443, 194, 0, 0x1fff},
    {1445, 195, 0, 0x1fff},
    {1447, 195, 0, 0x1fff},
    {1449, 196, 0, 0x1fff},
    {1451, 197, 0, 0x3f8},
    {1453, 198, 0, 0x1c07},
    {1455, 197, 0, 0x3f8},
    {1457, 198, 0, 0x1c07},
    {1459, 197, 0, 0x3f8},
    {1461, 198, 0, 0x1c07},
    {1463, 199, 0, 0x1fff},
    {1465, 199, 0, 0x1fff},
    {1467, 199, 0, 0x1fff},
    {1469, 199, 0, 0x1fff},
    {1471, 200, 0, 0x1fff},
    {1475, 201, 0, 0x1fff},
    {1477, 202, 0, 0x1fff},
    {1483, 203, 0, 0x1fff},
    {1489, 204, 0, 0x1fff},
    {1495, 205, 0, 0x1fff},
    {1501, 206, 0, 0x1fff},
    {1507, 207, 0, 0x1fff},
    {1511, 208, 0, 0x1fff},
    {1515, 209, 0, 0x1fff},
    {1519, 210, 0, 0x1fff},
    {1523, 201, 0, 0x1fff},
    {1525, 201, 0, 0x1fff},
    {1527, 202, 0, 0x1fff},
    {1533, 203, 0, 0x1fff},
    {1539, 204, 0, 0x1fff},
    {1545, 205, 0, 0x1fff},
    {1551, 206, 0, 0x1fff},
    {1557, 211, 0, 0x1fff},
    {1561, 210, 0, 0x1fff},
    {1565, 201, 0, 0x1fff},
    {1567, 201, 0, 0x1fff},
    {1569, 201, 0, 0x1fff},
    {1571, 212, 0, 0x1fff},
    {1574, 213, 0, 0x1fff},
    {1577, 214, 0, 0x1fff},
    {1588, 215, 0, 0x1fff},
    {1595, 213, 0, 0x1fff},
    {1598, 216, 0, 0x1fff},
    {1600, 217, 0, 0x1fff},
    {1602, 217, 0, 0x1fff},
    {1604, 217, 0, 0x3ff},
    {1606, 218, 0, 0x1f},
    {1608, 218, 0, 0x1fe0},
    {1610, 217, 0, 0x1fff},
    {1612, 217, 0, 0x3ff},
    {1614, 219, 0, 0x7},
    {1616, 219, 0, 0x1ff8},
    {1618, 220, 0, 0x3ff},
    {1620, 221, 0, 0x7},
    {1622, 221, 0, 0x18},
    {1624, 221, 0, 0x1fe0},
    {1626, 222, 0, 0x3ff},
    {1628, 223, 0, 0x1fe0},
    {1630, 223, 0, 0x1fe0},
    {1632, 223, 0, 0x1fe0},
    {1634, 224, 0, 0x1fff},
    {1636, 224, 0, 0x1fff},
    {1638, 224, 0, 0x1fff},
    {1640, 224, 0, 0x3f8},
    {1642, 225, 0, 0x1c07},
    {1644, 224, 0, 0x3ff},
    {1646, 224, 0, 0x3fc},
    {1648, 224, 0, 0x3},
    {1650, 224, 0, 0x3ff},
    {1652, 224, 0, 0x3f8},
    {1654, 226, 0, 0x7},
    {1656, 227, 0, 0x1fe0},
    {1658, 227, 0, 0x1fe0},
    {1660, 227, 0, 0x1fe0},
    {1662, 228, 0, 0x1fff},
    {1664, 228, 0, 0x1fff},
    {1666, 228, 0, 0x1fff},
    {1668, 228, 0, 0x3f8},
    {1670, 229, 0, 0x1c07},
    {1672, 228, 0, 0x3ff},
    {1674, 228, 0, 0x3fc},
    {1676, 228, 0, 0x3},
    {1678, 228, 0, 0x3ff},
    {1680, 228, 0, 0x3f8},
    {1682, 230, 0, 0x7},
    {1684, 231, 0, 0x1fe0},
    {1686, 232, 0, 0x1fff},
    {1688, 232, 0, 0x3ff},
    {1690, 231, 0, 0x1fe0},
    {1692, 232, 0, 0x1fff},
    {1694, 232, 0, 0x3},
    {1696, 232, 0, 0x3fc},
    {1698, 231, 0, 0x1fe0},
    {1700, 232, 0, 0x1fff},
    {1702, 232, 0, 0x3ff},
    {1704, 232, 0, 0x3f8},
    {1706, 233, 0, 0x1c07},
    {1708, 232, 0, 0x3f8},
    {1710, 234, 0, 0x7},
    {1712, 235, 0, 0x1fe0},
    {1714, 236, 0, 0x1fff},
    {1716, 236, 0, 0x3ff},
    {1718, 235, 0, 0x1fe0},
    {1720, 236, 0, 0x1fff},
    {1722, 236, 0, 0x3},
    {1724, 236, 0, 0x3fc},
    {1726, 235, 0, 0x1fe0},
    {1728, 236, 0, 0x1fff},
    {1730, 236, 0, 0x3ff},
    {1732, 236, 0, 0x3f8},
    {1734, 237, 0, 0x1c07},
    {1736, 236, 0, 0x3f8},
    {1738, 238, 0, 0x7},
    {1740, 239, 0, 0x1fff},
    {1742, 239, 0, 0x3ff},
    {1744, 239, 0, 0x1fff},
    {1746, 239, 0, 0x3fc},
    {1748, 239, 0, 0x3},
    {1750, 240, 0, 0x1fe0},
    {1752, 239, 0, 0x1fff},
    {1754, 239, 0, 0x3ff},
    {1756, 239, 0, 0x3f8},
    {1758, 241, 0, 0x1c07},
    {1760, 239, 0, 0x3f8},
    {1762, 242, 0, 0x7},
    {1764, 243, 0, 0x1fff},
    {1766, 243, 0, 0x3ff},
    {1768, 243, 0, 0x1fff},
    {1770, 243, 0, 0x3fc},
    {1772, 243, 0, 0x3},
    {1774, 244, 0, 0x1fe0},
    {1776, 243, 0, 0x1fff},
    {1778, 243, 0, 0x3ff},
    {1780, 243, 0, 0x3f8},
    {1782, 245, 0, 0x1c07},
    {1784, 243, 0, 0x3f8},
    {1786, 246, 0, 0x7},
    {1788, 247, 0, 0x1c00},
    {1791, 248, 0, 0x1c00},
    {1794, 249, 0, 0x1c00},
    {1797, 250, 0, 0x1c00},
    {1800, 251, 0, 0x1fff},
    {1802, 252, 0, 0x1fff},
    {1805, 253, 0, 0x1fff},
    {1809, 254, 0, 0x1fff},
    {1813, 255, 0, 0x1fff},
    {1817}}, 592};

/* mul for i32 with umulh on ivb, byt, hsw, chv, bxt, glk, icl, ehl, jsl */
static const SelectRule joint_0 = {
    "rules/select/integer.rules", 71, "rule (mul(a: i32, b), umulh(a, b)) if not mul32 => multiplied(a, b)",
    .input_count = 2, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_UD}},
    },
    .second_result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
};

/* mul for i32 with smulh on ivb, byt, hsw, chv, bxt, glk, icl, ehl, jsl */
static const SelectRule joint_1 = {
    "rules/select/integer.rules", 72, "rule (mul(a: i32, b), smulh(a, b)) if not mul32 => multiplied(signed(a), signed(b))",
    .input_count = 2, .temp_count = 2, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"mul", GEN_OPCODE_MUL, .reads_accumulator = 0, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UW}},
        {"mach", GEN_OPCODE_MACH, .reads_accumulator = 1, .writes_accumulator = 1, .chain = 1,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
        {"mov", GEN_OPCODE_MOV, .reads_accumulator = 1, .writes_accumulator = 0, .chain = 1,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_ACCUMULATOR, 0, .type = GEN_TYPE_D}},
    },
    .second_result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
    .result = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
};

/* udiv for i32 with urem on ivb, byt, hsw */
static const SelectRule joint_2 = {
    "rules/select/integer.rules", 91, "rule (udiv(a: i32, b), urem(a, b)) if divides_once => quotient_and_remainder(a, b)",
    .input_count = 2, .temp_count = 2, .step_count = 1,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"math.intdivmod", GEN_OPCODE_MATH, .function = 11,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .second_dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
    },
    .second_result = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* udiv for i32 with urem on bdw, skl, kbl, cfl */
static const SelectRule joint_3 = {
    "rules/select/integer.rules", 91, "rule (udiv(a: i32, b), urem(a, b)) if divides_once => quotient_and_remainder(a, b)",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_UD},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_UD}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_D, .negate = true}},
    },
    .second_result = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_UD},
};

/* sdiv for i32 with srem on ivb, byt, hsw */
static const SelectRule joint_4 = {
    "rules/select/integer.rules", 92, "rule (sdiv(a: i32, b), srem(a, b)) if divides_once => quotient_and_remainder(signed(a), signed(b))",
    .input_count = 2, .temp_count = 2, .step_count = 1,
    .temps = (const IrType[]){IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"math.intdivmod", GEN_OPCODE_MATH, .function = 11,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .second_dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
    },
    .second_result = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

/* sdiv for i32 with srem on bdw, skl, kbl, cfl */
static const SelectRule joint_5 = {
    "rules/select/integer.rules", 92, "rule (sdiv(a: i32, b), srem(a, b)) if divides_once => quotient_and_remainder(signed(a), signed(b))",
    .input_count = 2, .temp_count = 3, .step_count = 3,
    .temps = (const IrType[]){IR_I32, IR_I32, IR_I32},
    .steps = (const SelectStep[]){
        {"math.intdiv", GEN_OPCODE_MATH, .function = 12,
         .dst = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
        {"mul", GEN_OPCODE_MUL,
         .dst = {SELECT_TEMP, 1, .type = GEN_TYPE_D},
         .src[0] = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_INPUT, 1, .type = GEN_TYPE_D}},
        {"add", GEN_OPCODE_ADD,
         .dst = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
         .src[0] = {SELECT_INPUT, 0, .type = GEN_TYPE_D},
         .src[1] = {SELECT_TEMP, 1, .type = GEN_TYPE_D, .negate = true}},
    },
    .second_result = {SELECT_TEMP, 2, .type = GEN_TYPE_D},
    .result = {SELECT_TEMP, 0, .type = GEN_TYPE_D},
};

const SelectJoint select_joints[] = {
    {&joint_0, 0x1d57, {IR_MUL, IR_UMULH}, {IR_I32, IR_I32}, {IR_I32, IR_I32, }},
    {&joint_1, 0x1d57, {IR_MUL, IR_SMULH}, {IR_I32, IR_I32}, {IR_I32, IR_I32, }},
    {&joint_2, 0x7, {IR_UDIV, IR_UREM}, {IR_I32, IR_I32}, {IR_I32, IR_I32, }},
    {&joint_3, 0x2a8, {IR_UDIV, IR_UREM}, {IR_I32, IR_I32}, {IR_I32, IR_I32, }},
    {&joint_4, 0x7, {IR_SDIV, IR_SREM}, {IR_I32, IR_I32}, {IR_I32, IR_I32, }},
    {&joint_5, 0x2a8, {IR_SDIV, IR_SREM}, {IR_I32, IR_I32}, {IR_I32, IR_I32, }},
    {0},
};
