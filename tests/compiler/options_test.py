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
for standard, number in ("CL1.1", 110), ("CL1.2", 120), ("CL2.0", 200), ("CL3.0", 300):
    holds(f"-cl-std={standard}", f"__OPENCL_C_VERSION__ == {number}", f" -cl-std={standard}")
for standard in "CL2.1", "CL1.3", "CL1.2x", "CLC++", "":
    refuses(f"-cl-std={standard} is refused", "is not supported", EMPTY, f"-cl-std={standard}")
accepts("1.2 declares printf", PRINTF)
refuses("1.1 does not", "printf", PRINTF, "-cl-std=CL1.1")
refuses("1.1 has no popcount", "popcount", "kernel void k(global int *p) { *p = popcount(*p); }",
        "-cl-std=CL1.1")
accepts("1.2 has double without a pragma", DOUBLE)
accepts("1.1 has double", "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" + DOUBLE,
        "-cl-std=CL1.1")
accepts("Haswell has double", DOUBLE, "", "-d", "hsw")
refuses("Ice Lake has none", "cl_khr_fp64", DOUBLE, "", "-d", "icl")
accepts("but takes a double literal", "kernel void k(global float *p) { *p = sqrt(*p * 0.1); }",
        "-Werror", "-d", "icl")

holds("images and atomics are announced",
      "__IMAGE_SUPPORT__ && cl_khr_3d_image_writes && cl_khr_local_int32_extended_atomics")
for standard in "CL1.2", "CL3.0":
    holds(f"{standard} announces nothing that is missing",
          " && ".join(f"!defined {name}" for name in (
              "cl_khr_mipmap_image", "cl_intel_media_block_io", "__opencl_c_pipes",
              "__opencl_c_device_enqueue",
              "__FAST_RELAXED_MATH__")), f"-cl-std={standard}")
holds("fp64 is announced on Skylake", "cl_khr_fp64 && __opencl_c_fp64", "-cl-std=CL3.0")
holds("and not on Ice Lake", "!defined cl_khr_fp64 && !defined __opencl_c_fp64", "-cl-std=CL3.0",
      "-d", "icl")
holds("fp16 is announced on Broadwell", "cl_khr_fp16", "", "-d", "bdw")
holds("and not on Haswell", "!defined cl_khr_fp16", "", "-d", "hsw")
holds("fast math is announced", "__FAST_RELAXED_MATH__", "-cl-fast-relaxed-math")

for option in ("-cl-single-precision-constant -cl-denorms-are-zero -cl-opt-disable -cl-mad-enable "
               "-cl-fp32-correctly-rounded-divide-sqrt -cl-no-signed-zeros -cl-finite-math-only "
               "-cl-unsafe-math-optimizations -cl-strict-aliasing -cl-uniform-work-group-size "
               "-cl-no-subgroup-ifp -cl-kernel-arg-info -w -Werror -g").split():
    accepts(option, "kernel void k(global float4 *p) { *p = sqrt(*p) / p[1]; }", option)
for option in ("-cl-intel-no-prera-scheduling -cl-intel-greater-than-4GB-buffer-required",
               "-cl-intel-reqd-eu-thread-count 4", "-cl-intel-num-thread-per-eu=4",
               "-g -s /src/k.cl", "-g -s 'my kernel.cl'"):
    holds(option, "A == 1", option + " -D A=1")
refuses("-s needs a value", "needs a value", EMPTY, "-g -s")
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

for name, before, expression, expected in [
    ("an implicit int", "inline same(int x) { return x; }", "same(3)", 3),
    ("an untyped parameter", "int sum(float x, y) { return x + y; }", "sum(1, 2.5f)", 3),
    ("an old-style definition", "int sum(x, y) float y; { return x + y; }", "sum(1, 2.5f)", 3),
    ("a pointer as an integer", "int bits(global int *p) { return p; }", "bits((global int *)8)",
     8),
    ("an integer as a pointer", "global int *at(int x) { return x; }", "at(8) - at(0)", 2),
    ("mixed pointers", "int first(int *p) { return *p; }", "({ float x = 2; first(&x); })",
     1 << 30),
]:
    source = f"{before} kernel void k(global int *p) {{ *p = {expression}; }}"
    for options in "", "-w -Werror":
        result = build(source, options, "--emit=llvm")
        tap.ok(f"store i32 {expected}," in result.stdout and
               ("warning" in result.stderr) == (options == ""),
               f"{name} builds with '{options}'", result.stderr)
    refuses(f"-Werror refuses {name}", "error", source, "-Werror")
accepts("an inline function that is not to be inlined",
        "inline __attribute__((noinline)) int f(int x) { return x; }"
        "inline __attribute__((optnone)) int g(int x) { return f(x); }"
        "kernel void k(global int *p) { *p = g(*p); }")
for standard in "CL1.1", "CL1.2", "CL3.0":
    tap.equal(value_of("ctz(40) + ctz((uchar2)(0, 4)).x + ctz(1UL << 40)", f"-cl-std={standard}"),
              "51", f"{standard} has ctz")
tap.contains(build("int ctz(int x) { return 7; } kernel void k(global int *p) { *p = ctz(1); }", "",
                   "--emit=llvm").stdout, "store i32 7,", "a program may have its own ctz")

for name, cause, body in [
    ("a store through an unknown address space", "address space 6", "*(IN(6) *)(size_t)p = 7;"),
    ("a load", "address space 9", "*p = *(IN(9) *)(size_t)p;"),
    ("a copy", "address space 5", "__builtin_memcpy((IN(5) *)(size_t)p, p, *p);"),
    ("a store to constant memory by its number", "constant memory", "*(IN(2) *)(size_t)p = 7;"),
]:
    refuses(f"{name} is refused", cause, "#define IN(n) __attribute__((address_space(n))) int\n"
            f"kernel void k(global int *p) {{ {body} }}")
tap.done()
