"""The part of the benchmark that holds each math built-in against Intel's."""
import tempfile
from pathlib import Path

import numpy as np

import call_builtins
import report
import running
import tap

# Intel's lgamma_r is coarser than its lgamma, and overflows early, so ours is compared with that.
REFERENCES = {"lgamma_r_float": "lgamma_float", "lgamma_r_double": "lgamma_double"}


def measure(cases, spread, driver, environment):
    """The cycles and the results of each case."""
    report.progress(f"{len(cases)} built-ins, {spread} arguments, on {driver}")
    with tempfile.TemporaryDirectory() as directory:
        output = Path(directory, "results.npz")

        def work(_, counting):
            tap.run(call_builtins.__file__, spread, output, *cases, timeout=3600, check=True,
                    env={**counting, "PYOPENCL_NO_CACHE": "1", "OPENBLAS_NUM_THREADS": "1"})
        costs = running.count_costs(work, driver, environment)
        return {case: costs[case]["cycles"] for case in cases}, dict(np.load(output))


def agree(case, ours, theirs):
    """Each may be 16 ULP off, and Intel's tgamma of doubles is 74. Near a zero of a sum, the terms
    are larger than the result."""
    tolerance = (90 if case == "tgamma_double" else 32) * np.finfo(ours.dtype).eps
    return np.allclose(ours, theirs, rtol=tolerance, atol=tolerance, equal_nan=True)


def builtins(chosen):
    if not (cases := chosen(call_builtins.CASES)):
        return
    needed = sorted({*cases, *(REFERENCES.get(case, case) for case in cases)})
    pairs = {case: [] for case in cases}
    for spread in call_builtins.SPREADS:
        ours, got = measure(cases, spread, "our driver", running.our_environment())
        theirs, expected = measure(needed, spread, "Intel's driver", running.intel_environment())
        for case in cases:
            pairs[case].append((ours[case], theirs[case]))
            if not agree(case, got[case], expected[REFERENCES.get(case, case)]):
                report.fail(f"{case} differs between the drivers, for {spread} arguments")
    measures = [f"cycles, {spread} arguments" for spread in call_builtins.SPREADS]
    table = report.Table(f"Math built-ins, on the simulated {running.PART}", "Intel", *measures)
    for case in cases:
        table.row(case, *pairs[case])
    table.end()
    report.goal("cycles against Intel's, the worst math built-in", max(map(table.worst, measures)),
                at_most=1.25)
