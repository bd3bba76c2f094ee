/* The files that CRULLER_SIM_STATS, CRULLER_SIM_EXECUTED and CRULLER_SIM_KERNELS name. */
#ifndef RUNTIME_SIM_EU_REPORT_H
#define RUNTIME_SIM_EU_REPORT_H

#include "runtime/sim/eu/timing.h"

typedef struct {
    FILE *statistics, *executed, *kernels; /* NULL if not asked for */
    bool listed_instructions[SIM_INSTRUCTION_KINDS];
    uint16_t listed_forms[GEN_MESSAGE_KIND_COUNT];
} SimReports;

/* Starts from all zero. */
bool sim_reports_open(SimReports *reports, SimFault *fault);
void sim_reports_close(SimReports *reports);
bool sim_reports_need_counts(const SimReports *reports);
/* If this fails, so does the next sim_reports_write. */
void sim_reports_add_kernel(SimReports *reports, const uint8_t *code, size_t size);
/* Appends what a dispatch has done. An internal one has no line of statistics. */
bool sim_reports_write(SimReports *reports, const SimCosts *costs, const SimDispatch *dispatch,
                       SimFault *fault);

#endif
