#!/usr/bin/python3
"""Source that cannot be compiled gets a message, under a 2 GiB cap; source near a limit builds."""
import tap
from compiling import IS_SANITIZED, accepts, build, refuses


def kernel(body, before=""):
    return f"{before}\nkernel void k(global int *p) {{ {body} }}"


def doubling(levels):
    """Functions that each call the one before twice."""
    return "void f0(global int *p) { *p += p[1]; }" + "".join(
        f"void f{i + 1}(global int *p) {{ f{i}(p); f{i}(p + 1); }}" for i in range(levels))


refuses("recursion", "'f' is recursive",
        kernel("*p = f(*p);", "int f(int n) { return n ? n * f(n - 1) : 1; }"))
refuses("mutual recursion", "is recursive",
        kernel("*p = f(*p);", "int g(int); int f(int n) { return g(n); }"
                              "int g(int n) { return n ? f(n - 1) : 0; }"))
refuses("an undefined function", "'k' calls the undefined function 'f'",
        kernel("f();", "void f(void);"))
refuses("an undefined variable", "'v' is used but not defined",
        kernel("*p = v;", "extern constant int v;"))
refuses("inline assembly", "inline assembly", kernel('__asm__("nop");'))
accepts("an inline function needs no other definition",
        kernel("*p = f(*p);", "inline int f(int n) { return n + 1; }"))
accepts("noinline and optnone are overruled",
        kernel("*p = f(*p) + g(*p);", "__attribute__((noinline)) int f(int n) { return n; }"
                                      "__attribute__((optnone)) int g(int n) { return n; }"))
accepts("an inline kernel is a kernel", "inline kernel void k(global int *p) { *p = 1; }", "",
        "--kernel", "k", "--emit=raw")
accepts("a kernel calls a kernel",
        kernel("other(p);", "kernel void other(global int *p) { ++*p; }"))
accepts("a program without kernels", "int f(void) { return 1; }")
accepts("an empty program", "")
refuses("a double that a built-in of Clang makes on Gen11", "lacks cl_khr_fp64",
        kernel("*p = __builtin_sqrt(*p);"), "", "-d", "icl")
accepts("a macro named like Clang's pragma", kernel("*p = __debug;", "#define __debug 1"))
for request in "crash", "parser_crash", "llvm_fatal_error", "overflow_stack", "macro M", "dump p":
    for pragma in f"#pragma clang __debug {request}", f'_Pragma("clang __debug {request}")':
        result = build(kernel(f"\n{pragma}\n*p = M;", "#define M 1"))
        tap.equal((result.returncode, result.stderr), (0, ""), f"{pragma} does nothing")

refuses("source size", "limit of 32 MiB", " " * (33 << 20))
refuses("a macro that doubles", "limit of",
        kernel("D(" * 40 + ";" + ")" * 40, "#define D(x) x x"))
refuses("a chain of macros that double", "limit of",
        kernel("*p = 0 M40;", "#define M0 +1\n"
               + "".join(f"#define M{i + 1} M{i} M{i}\n" for i in range(40))))
refuses("a very long sum", "limit of 65536 tokens", kernel("*p = 1" + " + *p" * 10**6 + ";"))
refuses("a very long comma expression", "limit of 65536 tokens", kernel("1" + ", 1" * 10**6 + ";"))
accepts("a long sum", kernel("int x = *p; *p = 1" + " + x" * 30000 + ";"))
accepts("a long table", kernel("*p = t[*p];", "constant int t[] = {" + "1, 2," * 100000 + "};"))
refuses("nested brackets", "nest", kernel("*p = " + "(" * 10**5 + "1" + ")" * 10**5 + ";"))
refuses("nested operators", "nested too deeply", kernel("*p = " + "~" * 10**6 + "1;"))
refuses("nested statements", "nested too deeply", kernel("if (*p) ++*p; else " * 10**5 + ";"))
refuses("a nested #if", "nested too deeply", "#if " + "!" * 10**6 + "1\n#endif\n")
refuses("nested arguments of a macro", "limit of 8388608 tokens",
        kernel("F(" * 20000 + ";" + ")" * 20000, "#define F(x) x"))
refuses("a file that includes itself", "nested too deeply", '#include "k.cl"\n')

refuses("code after inlining", "limit of 1048576 instructions", kernel("f60(p);", doubling(60)))
accepts("code that inlines 256 times", kernel("f8(p);", doubling(8)))
accepts("an absurd unroll count",
        kernel("\n#pragma unroll 10000000\nfor (int i = 0; i < 10000000; i++) p[i] += i;"))
ARRAY = "{} int a[{}]; a[p[0]] = 1; a[p[1]] = 2; *p = a[p[2]];"
for space in "private", "local":
    accepts(f"64 KiB of {space} memory", kernel(ARRAY.format(space, 16384)))
    for count in 16400, 1 << 28:
        refuses(f"{count} ints of {space} memory", f"{space} memory",
                kernel(ARRAY.format(space, count)))
refuses("constant data", "limit of 64 MiB", kernel("*p = t[*p];", "constant int t[1 << 28] = {1};"))
refuses("argument size", "2048 bytes of arguments",
        "typedef struct { int a[600]; } S; kernel void k(S s) {}")
refuses("samplers", "16 samplers",
        "kernel void k(" + ", ".join(f"sampler_t s{i}" for i in range(17)) + ") {}")
if not IS_SANITIZED:
    refuses("memory that runs out inside Clang", "out of memory",
            "constant int t[] = {[1 << 29] = 1};" + kernel("*p = t[*p];"))
tap.done()
