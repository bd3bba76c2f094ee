"""The parts of the benchmark that run kernels: our code's cost, and the simulator's speed."""
import collections
import functools
import json
import tempfile
from pathlib import Path

import numpy as np

import drivers
import judges
import openvino
import programs
import report
import tap
from workloads import WORKLOADS

LAUNCH = Path(__file__).with_name("launch.py")
INFER = tap.ROOT / "tests/applications/infer.py"
PART = "skl"
MEASURES = ["clocks", "cycles"]


def our_environment():
    return {"OCL_ICD_VENDORS": str(tap.BUILD / "cruller.icd"), "CRULLER_SIM": PART}


def intel_environment():
    """ffmpeg's tone mapping counts on new buffers being zero, so malloc must return zeros."""
    return {**drivers.intel_environment(PART), "CRULLER_SIM_EXECUTED": "", "MALLOC_PERTURB_": "255"}


def rusticl_environment():
    """It offers doubles only if asked."""
    return {**drivers.rusticl_environment(PART), "CRULLER_SIM_EXECUTED": "",
            "CRULLER_SIM_KERNELS": "", "RUSTICL_FEATURES": "fp64"}


def launch(names, driver, environment, repeat=1):
    """Returns the seconds of each workload that came out right."""
    report.progress(f"{len(names)} workloads on {driver}")
    process = tap.run(LAUNCH, "--repeat", repeat, *names, timeout=3600,
                      env={**environment, "PYOPENCL_NO_CACHE": "1", "OPENBLAS_NUM_THREADS": "1"})
    results = map(json.loads, process.stdout.splitlines())
    seconds = {result["name"]: result["seconds"] for result in results if result["right"]}
    if wrong := [name for name in names if name not in seconds]:
        report.fail(f"no right result on {driver}: {' '.join(wrong)}\n{process.stderr}".strip())
    return seconds


def count_costs(work, driver, environment):
    """Calls work(driver, environment), and sums the statistics of each kernel that it launched."""
    with tempfile.TemporaryDirectory() as directory:
        dispatches = Path(directory, "dispatches")
        dispatches.touch()
        work(driver, {**environment, "CRULLER_SIM_STATS": f"{directory}/statistics",
                      "BENCH_DISPATCHES": str(dispatches),
                      "OPENCL_LAYERS": str(tap.BUILD / "tests/bench/liblabel-dispatches.so")})
        totals = collections.defaultdict(collections.Counter)
        for line in dispatches.read_text().splitlines():
            name, statistics = line.split(" ", 1)
            totals[name].update(json.loads(statistics))
        return totals


def tabulate_costs(title, peer, ours, theirs):
    table = report.Table(f"Code for {title}, on the simulated {PART}", peer, *MEASURES)
    # An application may take another way on another device; then the work is not the same.
    for name in (name for name in ours if ours[name]["launches"] == theirs[name]["launches"]):
        both = ours[name], theirs[name]
        table.row(name, *([each[measure] for each in both] for measure in MEASURES))
    table.end()
    return table


def compare_with_intel(title, work, ours):
    theirs = count_costs(work, "Intel's driver", intel_environment())
    table = tabulate_costs(title, "Intel", ours, theirs)
    report.goal(f"clocks against Intel's, {title}", table.mean("clocks"), at_most=1.0)
    report.goal(f"clocks against Intel's, the worst of {title}", table.worst("clocks"),
                at_most=1.25)
    report.goal(f"cycles against Intel's, {title}", table.mean("cycles"), at_most=1.0)


def compare_with_rusticl(title, work, ours):
    theirs = count_costs(work, "rusticl", rusticl_environment())
    table = tabulate_costs(title, "rusticl", ours, theirs)
    report.goal(f"clocks against rusticl's, {title}", table.mean("clocks"))
    report.goal(f"clocks against rusticl's, the worst of {title}", table.worst("clocks"))
    report.goal(f"cycles against rusticl's, {title}", table.mean("cycles"))


def workloads(chosen):
    if not (names := chosen(WORKLOADS)):
        return
    title, work = "the workloads", functools.partial(launch, names)
    ours = count_costs(work, "our driver", our_environment())
    if report.have("Intel's driver", f"{title} beside Intel's"):
        compare_with_intel(title, work, ours)
    if judges.has_rusticl():
        compare_with_rusticl(title, work, ours)


def compare_application(name, cases, produce):
    """produce(case, environment) gives a picture as bytes, which must be alike on both drivers."""
    pictures = collections.defaultdict(list)

    def work(driver, environment):
        for case in cases:
            report.progress(f"{name}, {case}, on {driver}")
            pictures[case].append(np.frombuffer(produce(case, environment), np.uint8).astype(int))
    compare_with_intel(f"{name}'s kernels", work,
                       count_costs(work, "our driver", our_environment()))
    for case, (ours, theirs) in pictures.items():
        if ours.size != theirs.size or len(set(ours)) < 2 or abs(ours - theirs).max() > 1:
            report.fail(f"{name} does not make the same picture on both drivers: {case}")


def applications(chosen):
    if filters := chosen(programs.FILTERS):
        compare_application("ffmpeg", filters, programs.run_filter)
    if exports := chosen(["export"]):
        compare_application("darktable", exports, lambda _, env: programs.export_raw(env))


def infer(case, driver, environment):
    report.progress(f"{case} on {driver}")
    process = tap.run(INFER, *case.split(), env=environment, timeout=3600)
    if process.returncode != 0:
        report.fail(f"no right result of {case} on {driver}: {process.stdout}{process.stderr}")


def networks(chosen):
    """An engine chooses its kernels by the device, so only their sums can be compared."""
    cases = chosen([f"{engine} {precision}" for engine in ("openvino", "opencv")
                    for precision in ("f32", "f16")])
    if any("openvino" in case for case in cases) and not openvino.install():
        report.skip("OpenVINO", openvino.WHY_ABSENT)
        cases = [case for case in cases if "openvino" not in case]
    if not cases:
        return
    table = report.Table(f"A neural network, on the simulated {PART}", "Intel", *MEASURES)
    for case in cases:
        work = functools.partial(infer, case)
        both = (count_costs(work, "our driver", our_environment()).values(),
                count_costs(work, "Intel's driver", intel_environment()).values())
        table.row(case, *([sum(kernel[measure] for kernel in each) for each in both]
                          for measure in MEASURES))
    for measure in MEASURES:
        report.goal(f"{measure} against Intel's, the worst of the networks", table.worst(measure),
                    at_most=1.0)


def simulator(chosen):
    if not (names := chosen(WORKLOADS)):
        return
    ours = launch(names, "our driver", our_environment(), repeat=5)
    peers = [("PoCL", "pocl.icd", 5, None)]
    if report.have("Oclgrind", "the simulator beside Oclgrind"):
        peers.insert(0, ("Oclgrind", str(judges.OCLGRIND), 1, 50))
    for peer, icd, repeat, least in peers:
        theirs = launch(names, peer, {"OCL_ICD_VENDORS": icd, "POCL_KERNEL_CACHE": "0"}, repeat)
        table = report.Table(f"The simulator beside {peer}", peer, "milliseconds a launch")
        for name in (name for name in ours if name in theirs):
            table.row(name, (1000 * ours[name], 1000 * theirs[name]))
        table.end()
        report.goal(f"speed of the simulator against {peer}'s",
                    1 / table.mean("milliseconds a launch"), at_least=least)
