#!/usr/bin/python3
"""Lets other drivers judge the simulator: Intel's runs piglit's programs, and Mesa runs shaders.

Ends with the instructions and forms of messages that Cruller's self-test uses and they did not.
"""
import argparse
import re
import sys

import drivers
import judges
import piglit
import tap
from known import KNOWN_FAILURES

# The parts that Intel's driver has, and the step between the piglit tests that it runs on each.
# Those with a step have the code of another part.
INTEL_STEPS = {"bdw": 1, "skl": 1, "bxt": 1, "kbl": 10, "glk": 10, "cfl": 10,
               "icl": 1, "ehl": 10, "jsl": 10}
LEAST_SHARE = 0.95


def known_cause(result):
    """A failure is known only if it fails in the known way."""
    for names, symptom, cause in KNOWN_FAILURES:
        if re.search(names, result.name) and re.search(symptom, result.output):
            return cause
    return None


def check_piglit(part, options):
    label = f"intel-{part}"
    tests = piglit.select(["^program/"])[::options.every or INTEL_STEPS[part]]
    if options.failed:
        tests = [test for test in tests if piglit.log_path(label, test.name).exists()]
    results = piglit.run_logged(tests, drivers.intel_environment(part), label, options.jobs)
    tried = [result for result in results if result.status != "skip"]
    failures = [result for result in tried if result.status != "pass"]
    for result in failures:
        cause = known_cause(result) or f"UNKNOWN, see {piglit.log_path(label, result.name)}"
        print(f"  {result.name}: {cause}")
    passed = len(tried) - len(failures)
    print(f"Intel's driver on {part}, piglit: {passed} of {len(tried)} pass, "
          f"{len(results) - len(tried)} skipped", flush=True)
    enough = options.failed or passed >= LEAST_SHARE * len(tried) > 0
    return enough and all(map(known_cause, failures))


def report(title, passed, problems):
    print(f"{problems}\n{title}: {len(passed)} pass".strip(), flush=True)
    return bool(passed) and not problems


def check(part, options):
    if not options.failed:
        for driver in ("intel", "mesa"):
            drivers.executed_file(driver, part).unlink(missing_ok=True)
            drivers.kernels_file(driver, part).unlink(missing_ok=True)
    held = [report(f"Mesa on {part}, shaders up to SIMD{width}", *drivers.run_shaders(part, width))
            for width in drivers.MESA_WIDTHS]
    if part in INTEL_STEPS and judges.have("Intel's driver", f"its kernels on {part}"):
        held += [report(f"Intel's driver on {part}, our kernels with {bits}-bit pointers",
                        *drivers.run_kernels(part, bits)) for bits in (64, 32)]
        held.append(report(f"Intel's driver on {part}, sub-groups", *drivers.run_sub_groups(part)))
        held.append(check_piglit(part, options))
    return held


def executed(driver, part):
    """The names of instructions, and the forms of messages."""
    path = drivers.executed_file(driver, part)
    entries = map(str.split, path.read_text().splitlines() if path.exists() else [])
    return {name for kind, name in entries if kind != "message"}


def report_unexercised(parts):
    """Counts what the last run on each part has left, also for parts that are not in this one."""
    by_others = {part: executed("intel", part) | executed("mesa", part)
                 for part in {*parts, *tap.PARTS}}
    anywhere = set().union(*by_others.values())
    for part in parts:
        path = drivers.executed_file("cruller", part)
        path.unlink(missing_ok=True)
        tap.run(tap.BUILD / "cruller", "selftest", "-d", part,
                env={"CRULLER_SIM_EXECUTED": str(path)})
        ours = executed("cruller", part)
        for scope, names in (("on no part", ours - anywhere),
                             ("only on other parts", ours & anywhere - by_others[part])):
            listed = ", ".join(sorted(names)) or "nothing"
            print(f"Of Cruller's {len(ours)} on {part}, others ran {scope}: {listed}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=tap.PARTS, metavar="PART",
                        help="Mesa runs on each, and Intel's driver on those that it has")
    parser.add_argument("--failed", action="store_true", help="only tests that failed last time")
    parser.add_argument("--every", type=int, metavar="N", help="only every Nth test")
    parser.add_argument("-j", "--jobs", type=int, default=2)
    options = parser.parse_args()
    good = [held for part in options.parts for held in check(part, options)]
    report_unexercised(options.parts)
    return 0 if all(good) else 1


if __name__ == "__main__":
    sys.exit(main())
