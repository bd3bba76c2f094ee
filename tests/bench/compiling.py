"""The parts of the benchmark that compile: time and memory beside ocloc's, and how they grow."""
import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import drivers
import piglit
import report
import tap

DARKTABLE = Path("/usr/share/darktable/kernels")
HASHCAT = Path("/usr/share/hashcat/OpenCL")
MEASURES = ["CPU seconds", "peak MiB"]


@dataclass
class Compile:
    seconds: float
    mebibytes: int
    output: str


def measure(*command):
    """The whole process, with its threads. Returns None if it fails."""
    with tempfile.TemporaryDirectory() as directory, tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(command, cwd=directory, stdout=output, stderr=subprocess.STDOUT)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        if process.returncode == 0:
            return Compile(usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024, output.read())
        report.fail(f"{command[0]} cannot compile {command[2:4]}: {output.read()[-1000:]}")
        return None


def compile_ours(path, options=""):
    return measure(tap.BUILD / "cruller", "compile", path, "-o", "out", "--stats",
                   "--options", options)


def compare(title, programs, time_goal):
    """`programs` maps each file to its options. Returns how many of our kernels spill."""
    table = report.Table(f"Compiling {title}", "ocloc", *MEASURES)
    spilling, seconds = 0, [0.0, 0.0]
    for path, options in programs.items():
        both = (compile_ours(path, options),
                measure("ocloc", "compile", "-q", "-file", path, "-device", "skl",
                        "-options", options))
        if all(both):
            table.row(path.name, [each.seconds for each in both], [each.mebibytes for each in both])
            seconds = [total + each.seconds for total, each in zip(seconds, both)]
            kernels = map(json.loads, both[0].output.splitlines())
            spilling += sum(kernel["spill_bytes"] > 0 for kernel in kernels)
    if all(seconds):
        table.summary("all", seconds)
        table.end()
        report.goal(f"compile time against ocloc's, {title}", seconds[0] / seconds[1],
                    at_most=time_goal)
        report.goal(f"peak memory against ocloc's, the worst of {title}", table.worst("peak MiB"),
                    at_most=1.0)
    return spilling


def darktable(chosen):
    names = chosen(re.findall(r"^\w+\.cl", (DARKTABLE / "programs.conf").read_text(), re.MULTILINE))
    if names:
        programs = {DARKTABLE / name: f"-w -DINTEL=1 -I{DARKTABLE}" for name in names}
        spilling = compare("darktable's programs", programs, 0.14)
        report.goal("kernels of darktable that spill", spilling, at_most=0)


def hashcat_options(mode, digest_words, order):
    """What hashcat passes for a mask attack on an Intel GPU."""
    defines = {"INCLUDE_PATH": HASHCAT, "XM2S(x)": "#x", "M2S(x)": "XM2S(x)", "KERNEL_STATIC": 1,
               "LOCAL_MEM_TYPE": 1, "VENDOR_ID": 8, "DEVICE_TYPE": 4, "VECT_SIZE": 1,
               "KERN_TYPE": mode, "ATTACK_EXEC": 11, "ATTACK_KERN": 3, "ATTACK_MODE": 3,
               "DGST_ELEM": digest_words,
               **{f"DGST_R{index}": word for index, word in enumerate(order)}}
    return f"-w -I{HASHCAT} " + " ".join(f"-D{name}={value}" for name, value in defines.items())


def hashcat(chosen):
    hashes = {"md5": (0, 4, (0, 3, 2, 1)), "sha256": (1400, 8, (3, 7, 2, 6)),
              "sha512": (1700, 16, (14, 15, 6, 7))}
    programs = {HASHCAT / f"m{hashes[name][0]:05}_a3-optimized.cl": hashcat_options(*hashes[name])
                for name in chosen(hashes)}
    if programs:
        compare("hashcat's kernels", programs, 0.6)


# A statement of each kind of long kernel; {n} is its number.
STATEMENTS = {
    "arithmetic": "a = rotate(a + b, {n}u) ^ c; b += a * {n}; c ^= b >> 3;",
    "memory": "a += p[i + {n} * 7] ^ b; p[c + {n}] = a; b ^= a >> 1;",
    "branches": "if (a & {n}) {{ b += p[a + {n}]; }} else {{ p[b] = c; c += {n}; }} a ^= b + c;",
    "loops": "for (uint k = 0; k < (a & 7); k++) b += p[k + {n}] * c; a ^= b; c += {n};",
}
SHORT = 200


def compile_repeated(statement, count):
    with tempfile.NamedTemporaryFile("w", suffix=".cl") as source:
        print("kernel void k(global uint *p) {",
              "uint i = get_global_id(0), a = p[i], b = p[i + 1], c = p[i + 2];",
              *(statement.format(n=n + 1) for n in range(count)), "p[i] = a + b + c; }",
              sep="\n", file=source, flush=True)
        return compile_ours(source.name)


def scaling(chosen):
    if not (names := chosen(STATEMENTS)):
        return
    table = report.Table(f"Compiling {10 * SHORT} lines beside {SHORT}", "a tenth", *MEASURES)
    for name in names:
        both = [compile_repeated(STATEMENTS[name], count) for count in (10 * SHORT, SHORT)]
        if all(both):
            table.row(name, [each.seconds for each in both], [each.mebibytes for each in both])
    for measure_name in MEASURES:
        report.goal(f"{measure_name} for a kernel ten times as long, at worst",
                    table.worst(measure_name), at_most=15)


def build_often(icd, count, kernels):
    return float(tap.run(Path(__file__).with_name("build_often.py"), count, kernels, check=True,
                         env={**piglit.mocked("skl", icd), "PYOPENCL_NO_CACHE": "1"}).stdout)


def builds(chosen):
    ours = tap.BUILD / "cruller.icd"
    if chosen(["tiny"]) and report.have("Intel's driver", "the tiny build"):
        both = build_often(ours, 500, 1), build_often(drivers.INTEL_ICD, 10, 1)
        report.Table("A tiny clBuildProgram, repeated", "Intel", "CPU ms").row(
            "tiny", [1000 * seconds for seconds in both])
        report.goal("a tiny build against Intel's", both[0] / both[1], at_most=0.012)
    if chosen(["many"]):
        both = build_often(ours, 1, 2000) / 2000, build_often(ours, 10, 200) / 200
        report.Table("A kernel among 2,000", "among 200", "CPU ms").row(
            "many", [1000 * seconds for seconds in both])
        report.goal("a kernel among 2,000 against one among 200", both[0] / both[1], at_most=1.3)
