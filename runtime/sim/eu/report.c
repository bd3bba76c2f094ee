/* Appends the statistics of a dispatch, the names of what it was the first to execute, and the code
 * of a new kernel. */
#include "runtime/sim/eu/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

static bool open_report(const char *variable, FILE **file, SimFault *fault) {
    const char *path = getenv(variable);
    if (!path || !*path)
        return true;
    *file = fopen(path, "ae");
    if (!*file)
        return sim_fail(fault, "%s: cannot append to %s: %s", variable, path, strerror(errno));
    return true;
}

bool sim_reports_open(SimReports *reports, SimFault *fault) {
    if (!open_report("CRULLER_SIM_STATS", &reports->statistics, fault) ||
        !open_report("CRULLER_SIM_EXECUTED", &reports->executed, fault) ||
        !open_report("CRULLER_SIM_KERNELS", &reports->kernels, fault))
        return false;
    /* One write for a kernel, so that processes can share the file. */
    if (reports->kernels)
        setvbuf(reports->kernels, NULL, _IONBF, 0);
    return true;
}

void sim_reports_close(SimReports *reports) {
    if (reports->statistics)
        fclose(reports->statistics);
    if (reports->executed)
        fclose(reports->executed);
    if (reports->kernels)
        fclose(reports->kernels);
}

bool sim_reports_need_counts(const SimReports *reports) {
    return reports->statistics || reports->executed;
}

static void list_message(SimReports *reports, GenMessageKind kind, unsigned forms) {
    const char *name = gen_message_kind_name(kind);
    if (forms && !reports->listed_forms[kind])
        fprintf(reports->executed, "message %s\n", name);
    for (unsigned form = 0; form < SIM_FORMS; form++)
        if ((forms & ~reports->listed_forms[kind]) >> form & 1)
            fprintf(reports->executed, "form %s%s%s%s%s\n", name,
                    form & SIM_FORM_STATELESS ? "+stateless" : "",
                    form & SIM_FORM_LOCAL ? "+local" : "", form & SIM_FORM_HEADER ? "+header" : "",
                    form & SIM_FORM_WIDE ? "+wide" : "");
    reports->listed_forms[kind] |= forms;
}

static void list_executed(SimReports *reports, const SimCosts *costs) {
    for (unsigned i = 0; i < SIM_INSTRUCTION_KINDS; i++) {
        if (costs->instruction_kinds[i] && !reports->listed_instructions[i])
            fprintf(reports->executed, "instruction %s\n", sim_instruction_kind_name(i));
        reports->listed_instructions[i] |= costs->instruction_kinds[i];
    }
    for (GenMessageKind kind = 0; kind < GEN_MESSAGE_KIND_COUNT; kind++)
        list_message(reports, kind, costs->message_forms[kind]);
}

static bool flush_report(FILE *file, SimFault *fault) {
    if (file && (fflush(file) != 0 || ferror(file)))
        return sim_fail(fault, "cannot write the simulator's report: %s", strerror(errno));
    return true;
}

void sim_reports_add_kernel(SimReports *reports, const uint8_t *code, size_t size) {
    if (reports->kernels)
        fwrite(code, size, 1, reports->kernels);
}

static void list_costs(FILE *file, const SimCosts *costs, SimTime time) {
    fprintf(file,
            "{\"instructions\": %" PRIu64 ", \"sends\": %" PRIu64 ", \"cycles\": %" PRIu64
            ", \"stalls\": %" PRIu64 ", \"clocks\": %" PRIu64 ", \"alu\": %" PRIu64
            ", \"port\": %" PRIu64 ", \"sampler\": %" PRIu64 ", \"latency\": %" PRIu64 "}\n",
            costs->instructions, costs->sends, costs->cycles, costs->stalls, time.clocks, time.alu,
            time.port, time.sampler, time.latency);
}

bool sim_reports_write(SimReports *reports, const SimCosts *costs, const SimDispatch *dispatch,
                       SimFault *fault) {
    if (reports->statistics && !dispatch->is_internal)
        list_costs(reports->statistics, costs, sim_time_of(costs, dispatch));
    if (reports->executed)
        list_executed(reports, costs);
    return flush_report(reports->statistics, fault) && flush_report(reports->executed, fault) &&
           flush_report(reports->kernels, fault);
}
