/* Turns the steps of a matched rule into instructions. A step whose operands are all shared runs
 * once for the thread, even in a rule whose other steps do not. */
#include "backend/gen/selector.h"
#include "generated/folds.h"

typedef struct Instance {
    Selector *selector;
    const SelectRule *rule;
    const SelectMatch *match;
    bool varies[SELECT_MAX_TEMPS], chain_varies[SELECT_MAX_TEMPS + 1];
    MirOperand temps[SELECT_MAX_TEMPS];
} Instance;

GenType selector_type(IrType type) {
    return type == IR_BOOL ? GEN_TYPE_UW : mir_unsigned_type(ir_type_info[type].bits / 8);
}

MirOperand selector_operand(const Selector *selector, const IrValue *value) {
    if (value->op == IR_CONST)
        return mir_immediate(selector_type(value->type), value->bits);
    return selector->operands[value->id];
}

void selector_expand_flag(Selector *selector, MirOperand result, MirOperand flag) {
    MirInst *expand =
        mir_binary(&selector->builder, GEN_OPCODE_SEL, result,
                   mir_immediate(result.type, UINT64_MAX), mir_immediate(result.type, 0));
    *mir_predicate(expand) = flag;
}

/* A uniform flag is spread over the lanes where it is made, outside any loop that uses it. */
static MirOperand finish_flag(Selector *selector, MirOperand flag) {
    if (mir_register(selector->function, flag)->is_uniform) {
        MirOperand *spread = ARENA_NEW(selector->function->arena, MirOperand);
        *spread = mir_new_flag(selector->function, false);
        selector_expand_flag(selector, *spread, flag);
        map_put(&selector->lane_flags, flag.reg, spread);
    }
    return flag;
}

static MirOperand suit_flag(const Selector *selector, MirOperand flag, bool uniform) {
    const MirOperand *spread = uniform ? NULL : map_get(&selector->lane_flags, flag.reg);
    if (spread)
        flag.reg = spread->reg;
    return flag;
}

MirOperand selector_flag(Selector *selector, const IrValue *value, bool uniform) {
    if (value->op != IR_CONST)
        return suit_flag(selector, selector->operands[value->id], uniform);
    MirOperand flag = mir_new_flag(selector->function, uniform);
    mir_move(&selector->builder, flag, mir_immediate(flag.type, -value->bits));
    return finish_flag(selector, flag);
}

MirOperand selector_compare(Selector *selector, GenCondition condition, MirOperand a, MirOperand b,
                            bool uniform) {
    MirOperand flag = mir_new_flag(selector->function, uniform);
    MirOperand nowhere = {.type = mir_bytes(b) > mir_bytes(a) ? b.type : a.type};
    if (mir_bytes(nowhere) == 1)
        nowhere.type = GEN_TYPE_W;
    MirInst *compare = mir_binary(&selector->builder, GEN_OPCODE_CMP, nowhere, a, b);
    compare->condition = condition;
    *mir_flag(compare) = flag;
    mir_set_uniform(compare, uniform);
    return finish_flag(selector, flag);
}

static MirOperand make_plain(Selector *selector, MirOperand flag) {
    if (!flag.negate || selector->function->target->has_logic_not)
        return flag;
    bool uniform = mir_register(selector->function, flag)->is_uniform;
    MirOperand inverse = mir_new_flag(selector->function, uniform);
    flag.negate = false;
    mir_unary(&selector->builder, GEN_OPCODE_NOT, inverse, flag);
    return inverse;
}

/* Inversions move to the result where they can, since a predicate takes one for free. */
static MirOperand combine_flags(Selector *selector, GenOpcode opcode, MirOperand a, MirOperand b,
                                bool uniform) {
    const GenTraits *traits = gen_traits(opcode, GEN_CONDITION_NONE, 0);
    bool inverted = false;
    if (traits->passes_inversion) {
        inverted = a.negate != b.negate;
        a.negate = b.negate = false;
    } else if (a.negate && b.negate && traits->dual) {
        inverted = true;
        a.negate = b.negate = false;
        opcode = traits->dual;
    }
    a = make_plain(selector, a);
    b = make_plain(selector, b);
    MirOperand result = mir_new_flag(selector->function, uniform);
    mir_binary(&selector->builder, opcode, result, a, b);
    finish_flag(selector, result);
    result.negate = inverted;
    return result;
}

static bool operand_varies(const Instance *instance, const SelectOperand *operand) {
    if (operand->kind != SELECT_INPUT)
        return operand->kind == SELECT_TEMP && instance->varies[operand->index];
    const IrValue *input = instance->match->inputs[operand->index];
    if (input->op == IR_CONST)
        return false;
    MirOperand held = instance->selector->operands[input->id];
    if (input->type == IR_BOOL)
        return !mir_register(instance->selector->function, held)->is_uniform;
    return held.stride != 0;
}

static bool step_varies(const Instance *instance, const SelectStep *step) {
    const SelectOperand *operands[] = {&step->dst,      &step->second_dst, &step->src[0],
                                       &step->src[1],   &step->src[2],     &step->predicate,
                                       &step->otherwise};
    for (unsigned i = 0; i < COUNT_OF(operands); i++)
        if (operand_varies(instance, operands[i]))
            return true;
    return step->chain && instance->chain_varies[step->chain];
}

/* Repeats, since a chain, or a temporary that is written in parts, varies if any of its steps does.
 */
static void find_varying_temps(Instance *instance) {
    for (bool changed = true; changed;) {
        changed = false;
        for (unsigned i = 0; i < instance->rule->step_count; i++) {
            const SelectStep *step = &instance->rule->steps[i];
            if (!step_varies(instance, step))
                continue;
            changed |= step->chain && !instance->chain_varies[step->chain];
            instance->chain_varies[step->chain] = true;
            if (step->dst.kind != SELECT_TEMP)
                continue;
            changed |= !instance->varies[step->dst.index];
            instance->varies[step->dst.index] = true;
            if (step->second_dst.kind)
                instance->varies[step->second_dst.index] = true;
        }
    }
}

static MirOperand resolve_flag(Instance *instance, const SelectOperand *operand, bool uniform) {
    Selector *selector = instance->selector;
    MirOperand flag;
    if (operand->kind == SELECT_TEMP)
        flag = suit_flag(selector, instance->temps[operand->index], uniform);
    else if (operand->kind == SELECT_INPUT)
        flag = selector_flag(selector, instance->match->inputs[operand->index], uniform);
    else
        flag = selector_flag(selector, &(IrValue){.op = IR_CONST, .bits = operand->bits}, uniform);
    flag.negate ^= operand->negate;
    return flag;
}

static MirOperand resolve(const Instance *instance, const SelectOperand *operand) {
    MirOperand whole;
    if (operand->kind == SELECT_INPUT)
        whole = selector_operand(instance->selector, instance->match->inputs[operand->index]);
    else if (operand->kind == SELECT_TEMP)
        whole = instance->temps[operand->index];
    else if (operand->kind == SELECT_ACCUMULATOR)
        whole = (MirOperand){.file = GEN_FILE_ACC};
    else if (operand->kind == SELECT_CONSTANT)
        whole = mir_immediate(GEN_TYPE_UQ, instance->match->constants[operand->index]);
    else
        whole = mir_immediate(GEN_TYPE_UQ, operand->bits);
    MirOperand part =
        mir_view(whole, operand->type, operand->part * gen_type_info[operand->type].bytes);
    part.negate = operand->negate;
    part.absolute = operand->absolute;
    return part;
}

static bool feeds_upper_word(const SelectRule *rule, unsigned temp) {
    for (const SelectStep *step = rule->steps; step < rule->steps + rule->step_count; step++)
        if (step->dst.part && gen_type_info[step->dst.type].bytes == sizeof(uint16_t) &&
            step->src[1].kind == SELECT_TEMP && step->src[1].index == temp)
            return true;
    return false;
}

/* A narrowing instruction writes its lanes as far apart as it reads them. Words that go into half a
 * dword lie a dword apart, or their reader would have to be split. */
static MirOperand resolve_result(Instance *instance, const SelectOperand *operand,
                                 const MirInst *inst) {
    MirOperand *temp = &instance->temps[operand->index];
    if (operand->kind == SELECT_TEMP && !temp->file) {
        GenType type = selector_type(instance->rule->temps[operand->index]);
        unsigned bytes = gen_type_info[type].bytes, execution = mir_execution_bytes(inst);
        unsigned element = execution > bytes ? execution : bytes;
        if (element < sizeof(uint32_t) && feeds_upper_word(instance->rule, operand->index))
            element = sizeof(uint32_t);
        *temp = mir_new_spaced(instance->selector->function, type, inst->no_mask ? 0 : element);
    }
    return resolve(instance, operand);
}

/* Two results land in neighbouring registers, from which they are moved. */
static void append_pair(Instance *instance, const SelectStep *step, MirInst *inst) {
    Selector *selector = instance->selector;
    const SelectOperand *destinations[] = {&step->dst, &step->second_dst};
    mir_append(selector->function, inst);
    for (unsigned i = 0; i < 2; i++) {
        MirOperand landing = inst->no_mask ? mir_new_block(selector->function, 1)
                                           : mir_new_value(selector->function, GEN_TYPE_UD, false);
        landing.type = destinations[i]->type;
        mir_results(inst)[i] = landing;
        mir_move(&selector->builder, resolve_result(instance, destinations[i], inst), landing);
    }
}

static void apply_value_step(Instance *instance, const SelectStep *step, bool uniform) {
    Selector *selector = instance->selector;
    unsigned count = 0;
    while (count < MIR_MAX_SOURCES && step->src[count].kind)
        count++;
    MirInst *inst = mir_new_inst(&selector->builder, MIR_ALU, step->second_dst.kind ? 2 : 1, count);
    inst->opcode = step->opcode;
    inst->condition = step->condition;
    inst->function = step->function;
    inst->saturate = step->saturate;
    mir_set_uniform(inst, uniform);
    for (unsigned i = 0; i < count; i++)
        mir_sources(inst)[i] = resolve(instance, &step->src[i]);
    if (step->predicate.kind)
        *mir_predicate(inst) = resolve_flag(instance, &step->predicate, uniform);
    if (step->second_dst.kind) {
        append_pair(instance, step, inst);
        return;
    }
    *mir_results(inst) = resolve_result(instance, &step->dst, inst);
    inst->reads = step->reads_accumulator ? MIR_ACCUMULATOR : 0;
    inst->writes = step->writes_accumulator ? MIR_ACCUMULATOR : 0;
    for (MirOperand *operand = mir_results(inst); operand < mir_predicate(inst); operand++)
        if (operand->file == GEN_FILE_ACC && !uniform)
            operand->stride = mir_bytes(*operand);
    if (step->otherwise.kind)
        mir_move(&selector->builder, *mir_results(inst), resolve(instance, &step->otherwise));
    mir_append(selector->function, inst);
}

static MirOperand apply_flag_step(Instance *instance, const SelectStep *step, bool uniform) {
    if (!step->src[0].is_flag)
        return selector_compare(instance->selector, step->condition,
                                resolve(instance, &step->src[0]), resolve(instance, &step->src[1]),
                                uniform);
    MirOperand a = resolve_flag(instance, &step->src[0], uniform);
    MirOperand b = resolve_flag(instance, &step->src[1], uniform);
    return combine_flags(instance->selector, step->opcode, a, b, uniform);
}

/* A modified operand gets a move of its own, which propagation folds into readers that can. */
static MirOperand resolve_value(Instance *instance, const SelectOperand *result) {
    bool uniform = !operand_varies(instance, result);
    if (result->is_flag)
        return resolve_flag(instance, result, uniform);
    MirOperand operand = resolve(instance, result);
    if (!mir_is_modified(operand))
        return operand;
    MirOperand plain = mir_new_value(instance->selector->function, operand.type, uniform);
    mir_move(&instance->selector->builder, plain, operand);
    return plain;
}

void selector_apply_rule(Selector *selector, const Choice *choice) {
    const SelectRule *rule = choice->rule;
    Instance instance = {.selector = selector, .rule = rule, .match = &choice->match};
    ARRAY_PUSH(selector->function->arena, &selector->function->firings, selector->builder.origin);
    find_varying_temps(&instance);
    for (unsigned i = 0; i < rule->step_count; i++) {
        const SelectStep *step = &rule->steps[i];
        bool uniform =
            step->chain ? !instance.chain_varies[step->chain] : !instance.varies[step->dst.index];
        if (step->dst.is_flag)
            instance.temps[step->dst.index] = apply_flag_step(&instance, step, uniform);
        else
            apply_value_step(&instance, step, uniform);
    }
    selector->operands[choice->results[0]->id] = resolve_value(&instance, &rule->result);
    if (choice->results[1])
        selector->operands[choice->results[1]->id] = resolve_value(&instance, &rule->second_result);
}
