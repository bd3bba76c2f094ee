"""The overloads of built-in functions that Clang declares for a device, and calls of them."""
import json
import os
import re
from pathlib import Path

import piglit
import tap

CALLS_IN_A_KERNEL = 200
# From the way that Clang prints a type to the way that OpenCL C writes it.
SPELLINGS = [
    (r"unsigned ", "u"),
    (r"_Atomic\((\w+)\)", r"atomic_\1"),
    (r"(char|short|int|long|half|float|double)([\w *]*) __attribute__\(\(\w+\((\d+)\)\)\)",
     r"\1\3\2"),
    (r"__generic|__private", ""),
]


def clang(*arguments, source="", target="spir"):
    return tap.run(os.environ.get("CLANG", "clang-19"), "-x", "cl", "-target", target, "-w",
                   *arguments, "-", input=source).stdout


def candidate_names():
    """The functions in any branch of opencl-c.h."""
    header = re.search(r"\S*opencl-c\.h", clang("-cl-no-stdinc", "-include", "opencl-c.h", "-M"))
    return sorted(set(re.findall(r"__ovld(?:\s+__\w+)*\s+([a-z]\w*)\s*\(",
                                 Path(header[0]).read_text())))


def language_of(part):
    """The versions of OpenCL C that a device advertises, and its extensions and features."""
    listing = tap.run("clinfo", "--raw", env=piglit.simulated(part), check=True).stdout
    versions = [int(number, 16) for number in re.findall(r"OpenCL C:(0x\w+)", listing)]
    features = " ".join(re.findall(r"CL_DEVICE_(?:EXTENSIONS|OPENCL_C_FEATURES) +(.*)", listing))
    return ([f"CL{version >> 22}.{version >> 12 & 0x3ff}" for version in versions],
            re.sub(r":\w+", "", features).split())


def overloads(names, version, features, target):
    """Each name with its parameter types. Our compiler does not read opencl-c.h: Clang declares a
    name from other tables once it is used, and a call that fits no overload keeps them all."""
    calls = "".join(f"{name}(0, 0, 0, 0, 0, 0, 0, 0);\n" for name in names)
    found = set()

    def note(node):
        if node.get("kind") == "FunctionDecl" and node["name"] != "probe":
            signature = node["type"]["qualType"]
            for spelling in SPELLINGS:
                signature = re.sub(*spelling, signature)
            types = re.search(r"\((.*?)\)", signature)[1].split(", ")
            found.add((node["name"], *(kind for kind in types if kind != "void")))
        return node

    macros = [f"-D{feature}" for feature in features if version >= "CL2.0"]
    json.loads(clang(f"-cl-std={version}", "-U__SPIR__", "-fsyntax-only", "-ferror-limit=0",
                     *macros,
                     "-fno-spell-checking", "-Xclang", "-cl-ext=-all,+" + ",+".join(features),
                     "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=probe",
                     source=f"void probe(void) {{ {calls} }}", target=target), object_hook=note)
    return sorted(found)


def program(overloads):
    """Kernels that reach every call. Only `empty` is taken to machine code."""
    images = sorted({kind for _, *types in overloads for kind in types if "image" in kind})
    names = {kind: f"image{index}" for index, kind in enumerate(images)}
    parameters = "".join(f"{kind} {name}, " for kind, name in names.items())

    def argument(kind):
        return names.get(kind) or ("sampler" if "sampler_t" in kind else f"({kind})0")

    calls = [f"{name}({', '.join(map(argument, types))});" for name, *types in overloads]
    kernels = [f"kernel void k{start}({parameters} sampler_t sampler) {{\n"
               + "\n".join(calls[start:start + CALLS_IN_A_KERNEL]) + "}"
               for start in range(0, len(calls), CALLS_IN_A_KERNEL)]
    return "\n".join(["kernel void empty() {}", *kernels])
