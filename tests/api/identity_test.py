#!/usr/bin/python3
"""What applications and loaders see of the ICD: its names, its exports and its company."""
import re
import shutil
import tempfile
from pathlib import Path

import judges
import piglit
import tap

LIBRARY = tap.BUILD / "libcruller.so"


def clinfo(part):
    result = tap.run("clinfo", "--raw", env=piglit.simulated(part))
    return dict(re.findall(r"(CL_\w+) *(.*)", result.stdout)), result


def names():
    info, result = clinfo("skl")
    tap.ok(result.returncode == 0 and not result.stderr and
           not re.search(r"error -\d+", result.stdout),
           "clinfo gets an answer to every query", result.stdout + result.stderr)
    tap.equal((info["CL_PLATFORM_NAME"], info["CL_PLATFORM_VENDOR"]), ("Cruller", "Cruller"),
              "the platform is named truthfully")
    tap.ok("Intel" in info["CL_DEVICE_NAME"] and "Intel" in info["CL_DEVICE_VENDOR"],
           "the device and its vendor say Intel")
    tap.equal(re.findall("(?i)beignet|pocl|clover", result.stdout), [],
              "nothing carries a name that applications refuse")
    tap.ok(info["CL_DEVICE_VERSION"].startswith("OpenCL 3.0 ") and
           info["CL_DEVICE_OPENCL_C_VERSION"].startswith("OpenCL C 1.2 "), "the versions", info)
    build = re.search(r"build (\w+)", tap.run(tap.BUILD / "cruller", "--version").stdout).group(1)
    tap.contains(info["CL_DRIVER_VERSION"], build, "the driver's version names the build")


def parts():
    for part, has_doubles in (("ivb", True), ("hsw", True), ("chv", True), ("glk", True),
                              ("jsl", False)):
        info, _ = clinfo(part)
        tap.equal(("cl_khr_fp64" in info["CL_DEVICE_EXTENSIONS"],
                   "CL_FP_FMA" in info.get("CL_DEVICE_DOUBLE_FP_CONFIG", ""),
                   info["CL_DEVICE_MAX_WORK_GROUP_SIZE"], info["CL_DEVICE_LOCAL_MEM_SIZE"]),
                  (has_doubles, has_doubles, "256", "65536"), f"the features and limits of {part}")
    for pci_id, title in (("0x0f31", "Bay Trail"), ("0x0a16", "Haswell"), ("0x3e92", "Coffee Lake"),
                          ("0x9b41", "Comet Lake"), ("0x3ea0", "Whiskey Lake"),
                          ("0x591c", "Amber Lake"), ("0x5a84", "Apollo Lake"),
                          ("0x0155", "Bay Trail"), ("0x9bcb", "Comet Lake")):
        tap.contains(clinfo(pci_id)[0]["CL_DEVICE_NAME"], title, f"{pci_id} is a {title}")
    tap.ok("CL_DEVICE_NAME" not in clinfo("0x9a49")[0], "an unknown PCI id gives no device")
    tap.contains(tap.run(tap.BUILD / "cruller", "devices", env={"CRULLER_SIM": "0x9a49"}).stdout,
                 "0x9a49 is neither", "and cruller devices names it")
    result = tap.run("clinfo", "-l", env=piglit.simulated(""))
    tap.ok("simulated" not in result.stdout and not result.stderr,
           "without CRULLER_SIM nothing poses as a GPU, and nothing is printed", result)


def attributes():
    shared = re.compile(r"CL_DEVICE_(ID|NUM_(SLICES|\w+_PER_\w+)|FEATURE_CAPABILITIES)"
                        r"_INTEL|CL_DEVICE_(PCI_BUS_INFO|LUID_VALID)_KHR")
    has_peer = judges.have("Intel's driver", "comparing attributes")
    for part in ("bdw", "0x193b", "0x3185") if has_peer else ():
        answers = []
        for environment in (piglit.mocked(part, judges.INTEL_ICD), piglit.mocked(part),
                            piglit.simulated(part)):
            text = tap.run("clinfo", "--raw", env={"CRULLER_SIM": "", **environment}).stdout
            answers.append({name: value for name, value in re.findall(r"(CL_\w+) *(.*)", text)
                            if shared.fullmatch(name)})
        tap.ok(len(answers[0]) == 8 and answers[0] == answers[1] == answers[2],
               f"{part} has the attributes that Intel's driver gives it", answers)
    for part in tap.PARTS:
        text = tap.run(tap.BUILD / "cruller", "devices", env={"CRULLER_SIM": part}).stdout
        major, minor = re.search(rf"{part}, Gen(\d+)\.?(\d*)", text).groups()
        tap.equal(int(clinfo(part)[0]["CL_DEVICE_IP_VERSION_INTEL"], 16),
                  int(major) << 22 | int(minor or 0) << 12,
                  f"{part}'s version is its generation")


def linkage():
    exports = tap.run("nm", "-D", "--defined-only", "-j", LIBRARY).stdout.split()
    tap.equal(sorted(exports), ["clGetExtensionFunctionAddress", "clGetPlatformInfo",
                                "clIcdGetPlatformIDsKHR"], "the ICD exports only its entry points")
    imports = set(re.findall(r"^\w+", tap.run("nm", "-D", "-u", "-j", LIBRARY).stdout, re.M))
    tap.equal(imports & {"exit", "_exit", "abort", "__assert_fail"}, set(),
              "it cannot end its host")


# Loads Mesa as libGL does, then runs a kernel on every platform in turn, twice.
COMPANY = """
import ctypes, sysconfig, numpy, pyopencl as cl
ctypes.CDLL(f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/dri/swrast_dri.so",
            ctypes.RTLD_GLOBAL)
def has_compiler():
    return "libcruller-compiler" in open("/proc/self/maps").read()
platforms = sorted(cl.get_platforms(), key=lambda platform: platform.name, reverse=%s)
contexts = [cl.Context(platform.get_devices()) for platform in platforms]
print("compiler loaded:", has_compiler())
for context in contexts * 2:
    queue, words = cl.CommandQueue(context), numpy.arange(4, dtype=numpy.int32)
    buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=words)
    source = "kernel void k(global int *p) { p[get_global_id(0)] *= 3; }"
    cl.Program(context, source).build().k(queue, (4,), None, buffer)
    cl.enqueue_copy(queue, words, buffer)
    print(context.devices[0].platform.name[:7], words)
print("compiler loaded:", has_compiler())
"""


def company(directory):
    drivers = {"Cruller": tap.BUILD / "cruller.icd", "Portabl": "/etc/OpenCL/vendors/pocl.icd"}
    if judges.have("Intel's driver", "sharing a process with it"):
        drivers["Intel(R"] = judges.INTEL_ICD
    for icd in drivers.values():
        shutil.copy(icd, directory)
    environment = {**piglit.mocked("skl", directory), "CRULLER_SIM": "skl",
                   "PYOPENCL_NO_CACHE": "1", "POCL_CACHE_DIR": str(directory / "cache")}
    for when, is_reversed in ("before", False), ("after", True):
        result = tap.run("/usr/bin/python3", "-c", COMPANY % is_reversed, env=environment)
        order = sorted(drivers, reverse=is_reversed)
        expected = ["compiler loaded: False", *[f"{name} [0 3 6 9]" for name in order * 2],
                    "compiler loaded: True"]
        tap.ok(result.stdout.splitlines() == expected,
               f"it loads LLVM late, and works beside Mesa, {when} the other drivers",
               result.stdout + result.stderr)


names()
parts()
attributes()
linkage()
with tempfile.TemporaryDirectory() as temporary:
    company(Path(temporary))
tap.done()
