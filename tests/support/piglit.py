#!/usr/bin/python3
"""Runs the OpenCL tests of Debian's piglit package on a driver, as a module or as a command.

Without --part the environment chooses the driver (OCL_ICD_VENDORS, LD_PRELOAD, MOCK_I915).
The output of each test that does not pass is kept in build/piglit/LABEL/.
"""
import argparse
import ast
import collections
import concurrent.futures
import gzip
import os
import re
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from xml.etree import ElementTree

from tap import BUILD

PIGLIT = Path("/usr/lib") / sysconfig.get_config_var("MULTIARCH") / "piglit"
# The tests run here, because Debian's package lacks the header that one of them includes.
INCLUDES = Path(__file__).parent / "piglit-include"
GOOD = ("pass", "skip")

Test = collections.namedtuple("Test", "name command")
Result = collections.namedtuple("Result", "name status output seconds")


def all_tests():
    """Every test of piglit's `cl` profile, named like `program/execute/bswap`."""
    with gzip.open(PIGLIT / "tests/cl.xml.gz") as profile:
        entries = ElementTree.parse(profile).getroot()
    tests = []
    for entry in entries:
        options = {option.get("name"): ast.literal_eval(option.get("value")) for option in entry}
        if "filename" in options:
            name = entry.get("name").replace("@", "/")
            command = [PIGLIT / "bin/cl-program-tester", PIGLIT / options["filename"]]
        else:
            program, *arguments = options["command"]
            name = program.removeprefix("cl-").replace("-", "/", 1)
            command = [PIGLIT / "bin" / program, *arguments]
        tests.append(Test(name, command))
    return sorted(tests)


def select(patterns=(), excluded=()):
    """The tests whose names match any regular expression of `patterns` and none of `excluded`."""
    def matches(name, expressions):
        return any(re.search(expression, name) for expression in expressions)
    return [test for test in all_tests()
            if matches(test.name, patterns or [""]) and not matches(test.name, excluded)]


def simulated(part):
    """The environment for Cruller on the simulator."""
    return {"OCL_ICD_VENDORS": str(BUILD / "cruller.icd"), "CRULLER_SIM": part}


def mocked(part, icd=BUILD / "cruller.icd"):
    """The environment for a driver on the mock i915. A sanitizer's library must stay first."""
    preloaded = [*os.environ.get("LD_PRELOAD", "").split(), str(BUILD / "libmock-i915.so")]
    return {"OCL_ICD_VENDORS": str(icd), "MOCK_I915": part, "LD_PRELOAD": " ".join(preloaded)}


def run_one(test, environment, time_limit):
    """The status is piglit's own (pass, skip, fail, warn), or crash or timeout."""
    start = time.monotonic()
    try:
        process = subprocess.run(
            test.command, env={**os.environ, "PIGLIT_SOURCE_DIR": str(PIGLIT), **environment},
            cwd=INCLUDES, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=time_limit)
    except subprocess.TimeoutExpired as expired:
        status, output = "timeout", (expired.output or b"").decode(errors="replace")
    else:
        output = process.stdout.decode(errors="replace")
        verdicts = re.findall(r'^PIGLIT: \{"result": "(\w+)"', output, re.MULTILINE)
        status = verdicts[-1] if verdicts and process.returncode >= 0 else "crash"
    return Result(test.name, status, output, time.monotonic() - start)


def run(tests, environment, jobs=2, time_limit=300):
    """Yields a Result for each test, in order."""
    pool = concurrent.futures.ThreadPoolExecutor(jobs)
    try:
        yield from pool.map(lambda test: run_one(test, environment, time_limit), tests)
    finally:
        pool.shutdown(cancel_futures=True)


def log_path(label, name):
    return BUILD / "piglit" / label / f"{name.replace('/', '@')}.log"


def run_logged(tests, environment, label, jobs=2, time_limit=300, verbose=False, is_excused=None):
    """Runs with progress on standard output, keeps the logs of failures, returns the Results.

    A Result that `is_excused` accepts counts as skipped.
    """
    results = []
    for result in run(tests, environment, jobs, time_limit):
        if is_excused and is_excused(result):
            result = result._replace(status="skip")
        results.append(result)
        log = log_path(label, result.name)
        log.parent.mkdir(parents=True, exist_ok=True)
        log.unlink(missing_ok=True)
        if result.status not in GOOD:
            log.write_text(result.output)
        if verbose or result.status not in GOOD or len(results) % 25 == 0:
            print(f"[{len(results)}/{len(tests)}] {result.status} {result.name} "
                  f"({result.seconds:.1f} s)", flush=True)
    return results


def summary(results):
    counts = collections.Counter(result.status for result in results)
    return ", ".join(f"{count} {status}" for status, count in counts.most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", metavar="PATTERN",
                        help="run the tests whose names match one of these regular expressions")
    parser.add_argument("-x", "--exclude", action="append", default=[], metavar="PATTERN")
    parser.add_argument("-d", "--part", help="run Cruller on this simulated part")
    parser.add_argument("--mock", action="store_true", help="reach --part through the mock i915")
    parser.add_argument("--label", help="directory for the logs (default: the part)")
    parser.add_argument("--failed", action="store_true", help="only tests that failed last time")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth test")
    parser.add_argument("-j", "--jobs", type=int, default=2)
    parser.add_argument("--timeout", type=float, default=300, help="seconds for each test")
    parser.add_argument("-l", "--list", action="store_true", help="print the commands and stop")
    parser.add_argument("-v", "--verbose", action="store_true", help="a line for every test")
    options = parser.parse_args()

    label = options.label or options.part or "environment"
    tests = select(options.patterns, options.exclude)[::options.every]
    if options.failed:
        tests = [test for test in tests if log_path(label, test.name).exists()]
    if options.list:
        for test in tests:
            print(test.name, *test.command)
        return 0
    if not tests:
        sys.exit("no test matches")
    environment = (mocked if options.mock else simulated)(options.part) if options.part else {}
    results = run_logged(tests, environment, label, options.jobs, options.timeout, options.verbose)
    print(f"piglit: {summary(results)}; logs of failures are in {log_path(label, '').parent}")
    return any(result.status not in GOOD for result in results)


if __name__ == "__main__":
    sys.exit(main())
