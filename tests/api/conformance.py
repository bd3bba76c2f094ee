#!/usr/bin/python3
"""Runs all of piglit's OpenCL tests on simulated parts, and accounts for each that does not pass.

A test may skip only for what the device does not advertise, and fail only if it is wrong.
"""
import argparse
import collections
import re
import sys
from pathlib import Path

import piglit
import tap

# Each wrong test, the complaints that it may make, and why. Any other complaint is a failure.
WRONG = {
    "api/create-program-with-binary": (
        r"CL_INVALID_PROGRAM_EXECUTABLE",
        "it creates a kernel from a binary that it has not built"),
    "api/get-command-queue-info": (
        r"CL_QUEUE_SIZE",
        "it asks a host queue for CL_QUEUE_SIZE, which only a device queue has"),
    "api/get-device-info": (
        r"should contains 'OpenCL (C )?1\.1'|CL_DEVICE_DOUBLE_FP_CONFIG.*Got 0$|"
        r"CL_DEVICE_MAX_MEM_ALLOC_SIZE.*got 1610612736\b",
        "it holds OpenCL 3.0 to the rules of 1.1, and demands doubles"),
    "api/get-extension-function-address-for-platform": (
        r"return NULL if platform is not a valid platform",
        "the ICD loader turns its null platform into the default one"),
    "program/build/vector-data-types": (
        r"double",
        "it declares doubles whether or not the device has them"),
}
SKIPPED = {
    "program/execute/program-tester-check-local-size-test-should-skip": "it is meant to skip",
    "interop/egl_khr_cl_event2": "needs EGL_KHR_cl_event2",
}


def extensions_of(part):
    listing = tap.run("clinfo", "--raw", env=piglit.simulated(part)).stdout
    return re.search(r"CL_DEVICE_EXTENSIONS +(.*)", listing).group(1).split()


def reason_to_skip(test, extensions):
    """What the test's own configuration asks for and the device lacks, or None."""
    if test.name in SKIPPED or len(test.command) < 2:
        return SKIPPED.get(test.name)
    configuration = Path(test.command[1]).read_text(errors="replace")
    for names in re.findall(r"^require_device_extensions *: *([\w ]+)", configuration, re.M):
        for name in names.split():
            if name not in extensions:
                return f"needs {name}"
    if re.search(r"^clc_version_min *: *2", configuration, re.M):
        return "needs OpenCL C 2.0"
    if re.search(r"^(device|platform)_regex *:", configuration, re.M):
        return "needs another vendor's device"
    return None


def is_only_wrong(result):
    complaints = [line for line in result.output.splitlines()
                  if re.search(r"\b[Ff]ailed\b|\d: error: ", line)]
    return (result.name in WRONG and result.status in ("fail", "skip") and complaints and
            all(re.search(WRONG[result.name][0], line) for line in complaints))


def excuse(test, result, extensions):
    """Why it is right that the test did not pass, or None."""
    if is_only_wrong(result):
        return f"wrong test: {WRONG[test.name][1]}"
    return reason_to_skip(test, extensions) if result.status == "skip" else None


def check_part(part, tests):
    print(f"Running {len(tests)} tests on {part}", flush=True)
    extensions = extensions_of(part)
    results = piglit.run_logged(tests, piglit.simulated(part), part, time_limit=900,
                                is_excused=is_only_wrong)
    excused, failed = collections.defaultdict(list), []
    for test, result in zip(tests, results):
        if result.status != "pass":
            reason = excuse(test, result, extensions)
            (excused[reason] if reason else failed).append(result)
    for reason, group in sorted(excused.items()):
        print(f"skipped, {reason}:", *(result.name for result in group), sep="\n    ")
    for result in failed:
        print(f"FAILED: {result.name} ({result.status}), see {piglit.log_path(part, result.name)}")
    skipped = sum(map(len, excused.values()))
    print(f"conformance on {part}: {len(tests) - skipped - len(failed)} passed, "
          f"{skipped} skipped, {len(failed)} failed")
    return not failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", metavar="PART")
    parser.add_argument("--only", action="append", default=[], metavar="PATTERN",
                        help="run the tests whose names match this regular expression")
    options = parser.parse_args()
    tests = piglit.select(options.only)
    return not tests or not all([check_part(part, tests) for part in options.parts])


if __name__ == "__main__":
    sys.exit(main())
