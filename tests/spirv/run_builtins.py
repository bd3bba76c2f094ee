#!/usr/bin/python3
"""Whatever the translator calls for an overload of a built-in function is in the library."""
import re

import layered
import tap
from modules import cruller
from overloads import candidate_names, language_of, overloads, program

# Intel's compiler aborts on these.
LEFT_OUT = r"atomic_compare_exchange.*(half|float|double)"

_, features = language_of("skl")
for version in "CL1.2", "CL3.0":
    found = [overload for overload in overloads(candidate_names(), version, features, "spir64")
             if not re.match(LEFT_OUT, " ".join(overload))]
    module = layered.produce("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + program(found),
                             f"-cl-std={version} -w -cl-opt-disable")
    result = cruller("compile", module, "--kernel=empty")
    tap.ok(len(found) > 7000 and result.returncode == 0,
           f"{len(found)} overloads of {version} link", result.stderr)
tap.done()
