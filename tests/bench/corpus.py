"""The part of the benchmark that runs the kernels of programs that Debian ships.

Each program runs once, on Intel's driver, and its launches are kept in the build directory with
their results and Intel's figures. They are then replayed on ours. A hash of each kernel's name puts
it in the half that is listed, to tune on, or in the half that is only summed up."""
import collections
import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from statistics import geometric_mean

import programs
import report
import running
import tap

HERE = Path(__file__).parent
STORE = tap.BUILD.resolve() / "bench-corpus"
SUMS = ["alu", "port", "sampler", "latency"]
LEAST_KERNELS = 100
MOST_VARIANTS = 2  # of one kernel, built with different options
LEAST_ITEMS = 32


def script(name):
    return lambda environment: programs.produce(environment, "none", HERE / f"exercise_{name}.py")


def filter_video(environment):
    for name in programs.FILTERS:
        programs.run_filter(name, environment)


PROGRAMS = {"opencv": script("opencv"), "clblast": script("clblast"), "clfft": script("clfft"),
            "pyopencl": script("pyopencl"), "ffmpeg": filter_video,
            "darktable": programs.export_raw, "hashcat": programs.crack_hashes}


def capture(name, run):
    """Returns the folder of a program's launches."""
    folder, unfinished = STORE / name, STORE / f"{name}.new"
    if not folder.exists():
        report.progress(f"capturing {name} on Intel's driver")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        with tempfile.NamedTemporaryFile() as statistics:
            run({**running.intel_environment(), "CRULLER_SIM_STATS": statistics.name,
                 "cl_cache_dir": "", "PYOPENCL_NO_CACHE": "1", "BENCH_CAPTURE": str(unfinished),
                 "OPENCL_LAYERS": str(tap.BUILD / "tests/bench/libcapture-launches.so")})
        unfinished.rename(folder)
    return folder


def launches_in(folder):
    """By label, which is the program, the kernel and from its second variant on a number."""
    variants = collections.defaultdict(list)
    for launch in sorted(folder.iterdir()):
        items = int((launch / "launch").read_text().split()[1])
        if items >= LEAST_ITEMS and (launch / "statistics").read_text():
            variants[f"{folder.name}/{launch.stem}"].append(launch)
    if not variants:
        report.fail(f"{folder.name} launched no kernel on Intel's driver; delete {folder}")
    return {name + (f" {number}" if number > 1 else ""): launch
            for name, found in variants.items()
            for number, launch in enumerate(found[:MOST_VARIANTS], 1)}


def is_reported(label):
    return hashlib.sha256(label.split()[0].encode()).digest()[0] % 2 == 1


def intel_figures(launch):
    total = collections.Counter()
    for line in (launch / "statistics").read_text().splitlines():
        total.update(json.loads(line))
    return total


def replay(launches):
    """Returns, by label, our figures and Intel's for each launch that came out right."""
    report.progress(f"replaying {len(launches)} kernels on our driver")
    with tempfile.NamedTemporaryFile() as statistics:
        process = tap.run(HERE / "replay.py", *launches.values(), timeout=3600, env={
            **running.our_environment(), "CRULLER_SIM_STATS": statistics.name,
            "OPENBLAS_NUM_THREADS": "1"})
    lines = {line["folder"]: line for line in map(json.loads, process.stdout.splitlines())}
    figures = {}
    for label, launch in launches.items():
        line = lines.get(str(launch), {"problem": process.stderr[-500:] or "not run"})
        if line["problem"]:
            report.fail(f"{label}: {line['problem']}")
        else:
            figures[label] = line, intel_figures(launch)
    return figures


def list_kernels(title, figures):
    table = report.Table(title, "Intel", "clocks", "cycles")
    for label, both in figures.items():
        bounds = " / ".join(max(SUMS, key=each.get) for each in both)
        table.row(label, *([each[measure] for each in both] for measure in table.ratios),
                  remark=bounds)
    table.end()


def sum_up(half, figures, mean=None, worst=None):
    ratios = [ours["clocks"] / theirs["clocks"] for ours, theirs in figures.values()]
    if ratios:
        report.goal(f"clocks against Intel's, the {half} half ({len(ratios)} kernels)",
                    geometric_mean(ratios), at_most=mean)
        report.goal(f"clocks against Intel's, the worst of the {half} half", max(ratios),
                    at_most=worst)


def all_launches():
    launches = {}
    for name, run in PROGRAMS.items():
        launches.update(launches_in(capture(name, run)))
    if len(launches) < LEAST_KERNELS:
        report.fail(f"the corpus has only {len(launches)} kernels")
    return launches


def tuning(chosen):
    launches = all_launches()
    if labels := chosen(label for label in launches if not is_reported(label)):
        figures = replay({label: launches[label] for label in labels})
        list_kernels(f"The tuning half of the corpus, on the simulated {running.PART}", figures)
        sum_up("tuning", figures, worst=1.25)


def reported(chosen):
    """It runs whole or not at all, so that no kernel of it can be singled out."""
    if chosen(["reported"]):
        launches = {label: launch for label, launch in all_launches().items() if is_reported(label)}
        sum_up("reported", replay(launches), mean=0.85, worst=1.25)
