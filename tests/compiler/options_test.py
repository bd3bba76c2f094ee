#!/usr/bin/python3
"""Build options, the language versions, and what the compiler predefines."""
import tap
from compiling import SCRATCH, accepts, build, refuses

EMPTY = "kernel void k() {}\n"
DOUBLE = "kernel void k(global double *p) { *p *= 1.5; }"
PRINTF = 'kernel void k() { printf("x"); }'


def holds(name, condition, options="", *arguments):
    accepts(name, f"#if !({condition})\n#error false\n#endif\n{EMPTY}", options, *arguments)


def value_of(expression, options):
    """The constant that a kernel stores."""
    result = build(f"kernel void k(global int *p) {{ *p = {expression}; }}", options, "--emit=llvm")
    return result.stdout.partition("store i32 ")[2].partition(",")[0] or result.stderr


holds("the default is OpenCL C 1.2", "__OPENCL_C_VERSION__ == 120 && __OPENCL_VERSION__ == 300")
for standard, number in ("CL1.1", 110), ("CL1.2", 120), ("CL3.0", 300):
    holds(f"-cl-std={standard}", f"__OPENCL_C_VERSION__ == {number}", f" -cl-std={standard}")
for standard in "CL2.0", "CL1.3", "CL1.2x", "CLC++", "":
    refuses(f"-cl-std={standard} is refused", "is not supported", EMPTY, f"-cl-std={standard}")
accepts("1.2 declares printf", PRINTF)
refuses("1.1 does not", "printf", PRINTF, "-cl-std=CL1.1")
refuses("1.1 has no popcount", "popcount", "kernel void k(global int *p) { *p = popcount(*p); }",
        "-cl-std=CL1.1")
accepts("1.2 has double without a pragma", DOUBLE)
accepts("1.1 has double", "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" + DOUBLE,
        "-cl-std=CL1.1")
refuses("Haswell has no double", "cl_khr_fp64", DOUBLE, "", "-d", "hsw")
accepts("but takes a double literal", "kernel void k(global float *p) { *p = sqrt(*p * 0.1); }",
        "-Werror", "-d", "hsw")

holds("images and atomics are announced",
      "__IMAGE_SUPPORT__ && cl_khr_3d_image_writes && cl_khr_local_int32_extended_atomics")
for standard in "CL1.2", "CL3.0":
    holds(f"{standard} announces nothing that is missing",
          " && ".join(f"!defined {name}" for name in (
              "cl_khr_fp16", "cl_khr_int64_base_atomics", "cl_khr_subgroups", "cl_intel_subgroups",
              "cl_khr_subgroup_ballot", "__opencl_c_generic_address_space",
              "__opencl_c_read_write_images", "__opencl_c_atomic_order_seq_cst",
              "__FAST_RELAXED_MATH__")), f"-cl-std={standard}")
holds("fp64 is announced on Skylake", "cl_khr_fp64 && __opencl_c_fp64", "-cl-std=CL3.0")
holds("and not on Ivy Bridge", "!defined cl_khr_fp64 && !defined __opencl_c_fp64", "-cl-std=CL3.0",
      "-d", "ivb")
holds("fast math is announced", "__FAST_RELAXED_MATH__", "-cl-fast-relaxed-math")

for option in ("-cl-single-precision-constant -cl-denorms-are-zero -cl-opt-disable -cl-mad-enable "
               "-cl-fp32-correctly-rounded-divide-sqrt -cl-no-signed-zeros -cl-finite-math-only "
               "-cl-unsafe-math-optimizations -cl-strict-aliasing -cl-uniform-work-group-size "
               "-cl-no-subgroup-ifp -cl-kernel-arg-info -w -Werror -g").split():
    accepts(option, "kernel void k(global float4 *p) { *p = sqrt(*p) / p[1]; }", option)
for option in "-O3", "-cl-mad-enabled", "-create-library", "-load", "k.cl":
    refuses(f"{option} is refused", f"unknown build option '{option}'", EMPTY, option)
refuses("-D needs a value", "needs a value", EMPTY, "-D")
refuses("a quote must close", "not closed", EMPTY, '-D "A=1')

WARNS = "#warning careful\n" + EMPTY
tap.contains(build(WARNS).stderr, "k.cl:1:2: warning: careful", "a warning is in the log")
tap.equal(build(WARNS, "-w").stderr, "", "-w silences it")
refuses("-Werror makes it an error", "careful", WARNS, "-Werror")
refuses("line numbers are the user's", "k.cl:3:19: error", "\n\nkernel void k() { x; }", "-DA -DB")

(SCRATCH / "my héaders").mkdir()
(SCRATCH / "my héaders/seven.h").write_text("7")
for name, expression, options, expected in [
    ("__LINE__", "__LINE__", "-DA=1", 1),
    ("any white space splits", "A + B + C", "\t-D\nA=1 \r\n -DB=2\f-D C=4 ", 7),
    ("quotes group", "A", '-D A="3 + 4"', 7),
    ("an escaped quote stays", "sizeof A", r'-DA=\"ab\"', 3),
    ("a character constant stays", "A", "-DA='x'", 120),
    ("a macro takes parameters", "sizeof S(abc)", "-D S(x)=#x", 4),
    ("an option inside a value is not one", "__OPENCL_C_VERSION__", "-DA=-cl-std=CL1.1", 120),
    ("nor is a value that looks like one", "__OPENCL_C_VERSION__", "-I -cl-std=CL1.1", 120),
    *((f"a path as {path}", "\n#include <seven.h>\n", path, 7)
      for path in ('-I"my héaders"', "-I 'my héaders'", r"-I my\ héaders")),
    ("fast math keeps infinities", "isinf(INFINITY) + isnan(NAN)", "-cl-fast-relaxed-math", 2),
]:
    tap.equal(value_of(expression, options), str(expected), name)
tap.done()
