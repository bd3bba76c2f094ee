"""The part of the benchmark that holds our code for Haswell against our own for Skylake."""
import functools

import report
import running
from workloads import WORKLOADS

OLDER = "hsw"


def haswell(chosen):
    if not (names := chosen(WORKLOADS)):
        return
    older, newer = (running.count_costs(functools.partial(running.launch, names), part,
                                        {**running.our_environment(), "CRULLER_SIM": part})
                    for part in (OLDER, running.PART))
    table = report.Table(f"The workloads on the simulated {OLDER}", running.PART, "cycles")
    for name in older:
        table.row(name, (older[name]["cycles"], newer[name]["cycles"]))
    table.end()
    title = f"cycles on {OLDER} against {running.PART}"
    report.goal(title, table.mean("cycles"), at_most=1.03)
    report.goal(f"{title}, the worst", table.worst("cycles"), at_most=1.75)
