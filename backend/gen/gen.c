/* Runs the passes over one kernel. Selection and optimisation happen once, before it has a width.
 */
#include "backend/gen/gen.h"

#include "backend/gen/fit.h"
#include "backend/gen/listing.h"
#include "backend/gen/message.h"
#include "backend/gen/passes.h"
#include "backend/ir/inquiry.h"

#include <stdlib.h>

static const MirPass order[] = {
    MIR_PASS_DEAD_CODE, MIR_PASS_HALVES,      MIR_PASS_PROPAGATE, MIR_PASS_DEAD_CODE,
    MIR_PASS_ARMS,      MIR_PASS_SINK_FLAGS,  MIR_PASS_FUSE,      MIR_PASS_SINK_FLAGS,
    MIR_PASS_PROLOGUE,  MIR_PASS_CONVERSIONS, MIR_PASS_LEGALIZE,  MIR_PASS_COALESCE,
    MIR_PASS_REPEATS,
};

static MirFunction *select_and_optimize(const GenJob *job) {
    MirFunction *function = select_function(job->target, job->function);
    function->inspection = job->inspection;
    passes_finish(function, MIR_PASS_SELECT);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        passes_run(function, order[i]);
        if (order[i] == MIR_PASS_PROLOGUE && job->output == COMPILER_OUTPUT_SELECTION)
            listing_selection(function, job->listing);
    }
    return function;
}

static bool uses_barrier(const IrFunction *function) {
    IR_FOR_EACH (value, function) {
        if (value->op == IR_BARRIER)
            return true;
    }
    return false;
}

void gen_compile(const GenJob *job, Kernel *kernel) {
    if (job->output >= COMPILER_OUTPUT_SELECTION)
        text_printf(job->listing, "// kernel %s\n", job->function->name);
    MirFunction *function = select_and_optimize(job);
    const char *rule_log = getenv("CRULLER_RULE_LOG");
    if (rule_log || job->output == COMPILER_OUTPUT_EXPLANATION)
        listing_add_rewrites(function, job->function);
    if (rule_log)
        listing_log_rules(function, rule_log);

    MachineCode code = emit_function(fit_function(function, job->function, kernel));
    kernel->code = code.bytes;
    kernel->uses_barrier = uses_barrier(job->function);
    kernel->instruction_count = code.insts.count;
    kernel->send_count = code.send_count;

    if (job->output == COMPILER_OUTPUT_ASSEMBLY)
        listing_assembly(job->target, &code, job->listing);
    if (job->function->inquiry)
        ir_inquiry_report(job->function, job->listing);
    else if (job->output == COMPILER_OUTPUT_EXPLANATION)
        listing_explanation(function, &code, job->source, job->listing);
}

bool gen_has_message(const GenTarget *target, const IrValue *value) {
    return message_rule(target, value);
}
