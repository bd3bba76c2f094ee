#!/usr/bin/python3
"""Whatever the translator calls for an overload of a built-in function is in the library."""
import re

import layered
import tap
from modules import cruller
from overloads import candidate_names, language_of, overloads, program

# Intel's compiler aborts on the first, and lacks the others.
LEFT_OUT = (r"atomic_compare_exchange.*(half|float|double)|sub_group_(clustered_)?rotate"
            r"|atomic_fetch.*(half|float|double)|dot_|dot u?char")

_, features = language_of("skl")
found = [overload for overload in overloads(candidate_names(), "CL3.0", features, "spir64")
         if not re.match(LEFT_OUT, " ".join(overload))]
module = layered.produce("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + program(found),
                         "-cl-std=CL3.0 -w -cl-opt-disable")
result = cruller("compile", module, "--kernel=empty")
tap.ok(len(found) > 7000 and result.returncode == 0, f"{len(found)} overloads link", result.stderr)
tap.done()
