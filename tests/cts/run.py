#!/usr/bin/python3
"""Runs a build of Khronos's OpenCL conformance tests on simulated parts, one process for each test.

Results, and the output of each test that fails, are kept in build/cts/DRIVER-PART/.
"""
import argparse
import collections
import concurrent.futures
import json
import os
import re
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import drivers
import piglit
from suites import ARGUMENTS_OF_TEST, SUITES
from tap import BUILD

GOOD = ("pass", "skip")
# A test that waits for ever uses no CPU time, so the clock ends it, at this multiple of the limit.
CLOCK_ALLOWANCE = 4
DRIVERS = {"cruller": piglit.simulated, "mock": piglit.mocked, "intel": drivers.intel_environment}

Test = collections.namedtuple("Test", "name command")
Result = collections.namedtuple("Result", "name status seconds")


def find_tests(directory, patterns, excluded):
    """Returns the tests, named like `basic/hostptr`, and the chosen suites that are not built."""
    def matches(name, expressions):
        return any(re.fullmatch(f"(?:{expression})(/.*)?", name) for expression in expressions)

    programs = {path.name: path for path in directory.resolve().rglob("test_*") if path.is_file()}
    tests, missing = [], []
    for suite in SUITES:
        if (not matches(suite.name, [pattern.split("/")[0] for pattern in patterns])
                or matches(suite.name, excluded)):
            continue
        if suite.program not in programs:
            missing.append(suite)
            continue
        listing = subprocess.run([programs[suite.program], "--list"], capture_output=True,
                                 text=True, check=True).stdout
        for short_name in re.findall(r"^\t(\w+) *$", listing, re.MULTILINE):
            name = f"{suite.name}/{short_name}"
            arguments = ARGUMENTS_OF_TEST.get(name, suite.arguments).format(short_name).split()
            if matches(name, patterns) and not matches(name, excluded):
                tests.append(Test(name, [programs[suite.program], *arguments]))
    return tests, missing


def execute(command, environment, log, time_limit):
    """Returns the exit status, negative for a signal, and the CPU seconds."""
    process = subprocess.Popen(command, cwd=command[0].parent, env={**os.environ, **environment},
                               stdin=subprocess.DEVNULL, stdout=log, stderr=subprocess.STDOUT)
    resource.prlimit(process.pid, resource.RLIMIT_CPU, (time_limit, time_limit))
    watchdog = threading.Timer(CLOCK_ALLOWANCE * time_limit, process.kill)
    watchdog.start()
    _, status, usage = os.wait4(process.pid, 0)
    watchdog.cancel()
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, usage.ru_utime + usage.ru_stime


def status_of(exit_status, report):
    """A test has passed only if both its exit status and its report say so."""
    if exit_status < 0:
        return "timeout" if exit_status == -signal.SIGKILL else "crash"
    verdicts = set(re.findall(r'": "(pass|fail|skip)"', report))
    if exit_status or not verdicts or "fail" in verdicts:
        return "fail"
    return "pass" if "pass" in verdicts else "skip"


class Run:
    """The tests of one driver on one part. A test's latest result replaces its earlier ones."""

    def __init__(self, driver, part, time_limit):
        self.part, self.time_limit = part, time_limit
        self.environment = {"CRULLER_SIM_THREADS": "1", "CRULLER_LOG": "/dev/stderr",
                            **DRIVERS[driver](part)}
        self.directory = BUILD / "cts" / f"{driver}-{part}"
        self.directory.mkdir(parents=True, exist_ok=True)
        self.journal = self.directory / "results.jsonl"
        self.journal.touch()
        results = (Result(**json.loads(line)) for line in self.journal.read_text().splitlines())
        self.results = {result.name: result for result in results}

    def log_of(self, name):
        return self.directory / f"{name.replace('/', '@')}.log"

    def has_failed(self, test):
        return test.name in self.results and self.results[test.name].status not in GOOD

    def forget(self, tests):
        for test in tests:
            self.results.pop(test.name, None)
        self.journal.write_text("".join(json.dumps(result._asdict()) + "\n"
                                        for result in self.results.values()))

    def run_one(self, test):
        path = self.log_of(test.name)
        path.write_text(shlex.join(map(str, test.command)) + "\n")
        with tempfile.NamedTemporaryFile("r") as report, path.open("a") as log:
            environment = {**self.environment, "CL_CONFORMANCE_RESULTS_FILENAME": report.name}
            exit_status, seconds = execute(test.command, environment, log, self.time_limit)
            status = status_of(exit_status, report.read())
        if status in GOOD:
            path.unlink()
        return Result(test.name, status, round(seconds, 2))

    def run_missing(self, tests, jobs):
        pool = concurrent.futures.ThreadPoolExecutor(jobs)
        futures = [pool.submit(self.run_one, test) for test in tests
                   if test.name not in self.results]
        try:
            for count, future in enumerate(concurrent.futures.as_completed(futures), 1):
                result = self.results[future.result().name] = future.result()
                with self.journal.open("a") as journal:
                    print(json.dumps(result._asdict()), file=journal)
                if result.status not in GOOD or result.seconds >= 1 or count % 25 == 0:
                    print(f"[{count}/{len(futures)}] {result.status} {result.name} "
                          f"({result.seconds:.1f} s)", flush=True)
        finally:
            pool.shutdown(cancel_futures=True)

    def report(self, tests):
        results = [self.results[test.name] for test in tests if test.name in self.results]
        by_suite = collections.defaultdict(list)
        for result in results:
            by_suite[result.name.split("/")[0]].append(result)
        for name, group in [*by_suite.items(), (self.directory.name, results)]:
            print(f"{name:24} {sum(result.seconds for result in group):7.1f} s of CPU  "
                  + piglit.summary(group))
        failures = [result for result in results if result.status not in GOOD]
        for result in failures:
            print(f"FAILED: {result.name} ({result.status}), see {self.log_of(result.name)}")
        return not failures


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="where the tests were built or installed")
    parser.add_argument("patterns", nargs="*", metavar="PATTERN", default=[".*"],
                        help="a regular expression for SUITE or SUITE/TEST (default: all)")
    parser.add_argument("-x", "--exclude", action="append", default=[], metavar="PATTERN")
    parser.add_argument("-d", "--part", action="append", help="default: skl; may be repeated")
    parser.add_argument("--driver", choices=DRIVERS, default="cruller",
                        help="Cruller on the simulator, Cruller on the mock i915, or Intel's "
                        "driver on the mock")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--failed", action="store_true", help="run only what failed last time")
    which.add_argument("--resume", action="store_true", help="run only what has no result yet")
    which.add_argument("-l", "--list", action="store_true", help="print the commands and stop")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--timeout", type=int, default=1800, help="CPU seconds for each test")
    parser.add_argument("--first", action="append", default=[], metavar="ARGUMENT",
                        help="give each test this argument before its others")
    return parser.parse_intermixed_args()


def main():
    options = parse_options()
    tests, missing = find_tests(options.directory, options.patterns, options.exclude)
    if not tests:
        sys.exit(f"no test in {options.directory} matches")
    tests = [Test(name, [program, *options.first, *rest]) for name, (program, *rest) in tests]
    if options.list:
        for test in tests:
            print(test.name, shlex.join(map(str, test.command)))
        return 0
    is_good = not missing
    for part in options.part or ["skl"]:
        run = Run(options.driver, part, options.timeout)
        chosen = list(filter(run.has_failed, tests)) if options.failed else tests
        run.forget([] if options.resume else chosen)
        run.run_missing(chosen, options.jobs)
        is_good &= run.report(tests)
    for suite in missing:
        print(f"FAILED: {suite.name}: there is no {suite.program} in {options.directory}")
    return not is_good


if __name__ == "__main__":
    sys.exit(main())
