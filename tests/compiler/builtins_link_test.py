#!/usr/bin/python3
"""Every built-in function that Clang's opencl-c.h declares is in the library."""
import os
import re

import tap
from compiling import accepts, refuses

FEATURES = ["cl_khr_byte_addressable_store", "cl_khr_3d_image_writes", "cl_khr_fp64",
            *(f"cl_khr_{space}_int32_{kind}_atomics"
              for space in ("global", "local") for kind in ("base", "extended")),
            *(f"__opencl_c_{name}" for name in ("int64", "images", "3d_image_writes", "fp64"))]
CALLS_IN_A_KERNEL = 200


def declarations(standard):
    """Yields the name and the parameter types of each overload."""
    listing = tap.run(
        os.environ.get("CLANG", "clang-19"), "-x", "cl", "-target", "spir", f"-cl-std={standard}",
        "-cl-no-stdinc", "-U__SPIR__", "-include", "opencl-c.h", "-fsyntax-only", os.devnull,
        "-Xclang", "-cl-ext=-all,+" + ",+".join(FEATURES), "-Xclang", "-ast-print", check=True)
    # The header takes depth images for granted in 3.0, where they are an extension.
    for line in listing.stdout.splitlines():
        line = re.sub(r"__attribute__\(\(.*?\)\)", "", line)
        match = re.match(r"[\w *]+?(\w+)\(([^.]*)\) *;", line)
        if match and "depth_t" not in line:
            types = [re.sub(r"(?<=[ *])(?!image\w+_t|\w*int\b)\w+$", "", parameter.strip())
                     for parameter in match[2].replace("__private", "").split(",")]
            yield match[1], [kind for kind in types if kind not in ("", "void")]


def program(overloads):
    """Kernels that reach every call. Only `empty` is taken to machine code."""
    images = sorted({kind for _, types in overloads for kind in types if "image" in kind})
    names = {kind: f"image{index}" for index, kind in enumerate(images)}
    parameters = ", ".join(f"{kind} {name}" for kind, name in names.items())

    def argument(kind):
        return names.get(kind) or ("sampler" if "sampler_t" in kind else f"({kind})0")

    calls = [f"{name}({', '.join(map(argument, types))});"
             for name, types in overloads]
    kernels = [f"kernel void k{start}({parameters}, sampler_t sampler) {{\n"
               + "\n".join(calls[start:start + CALLS_IN_A_KERNEL]) + "}"
               for start in range(0, len(calls), CALLS_IN_A_KERNEL)]
    return "\n".join(["kernel void empty() {}", *kernels])


for version, least in ("CL1.2", 9000), ("CL3.0", 9200):
    found = list(declarations(version))
    tap.ok(len(found) > least, f"{version} declares {len(found)} overloads")
    accepts(f"all of {version} links", program(found), f"-w -cl-std={version}", "--kernel=empty")

refuses("the same check finds a missing overload", "undefined function 'absent'",
        "__attribute__((overloadable, const)) float4 absent(float4);"
        + program([("absent", ["float4"]), ("get_image_width", ["read_only image2d_t"])]),
        "-w", "--kernel=empty")
tap.done()
