#!/usr/bin/python3
"""Program-scope variables. Without PART in the environment, it runs itself on a part where buffers
move and on one where they can stay, on the simulator and on the mock."""
import os
import sys

import piglit
import tap

if "PART" not in os.environ:
    for part, width, road in [("hsw", "-m32", {"CRULLER_SIM": "hsw"}),
                              ("skl", "-m32", {"CRULLER_SIM": "skl"}),
                              ("ivb", "-m64", {**piglit.mocked("ivb"), "CRULLER_SIM": ""}),
                              ("bxt", "-m64", {**piglit.mocked("bxt"), "CRULLER_SIM": ""})]:
        result = tap.run(sys.executable, __file__, width, env={"PART": part, **road})
        tap.ok(result.returncode == 0, f"{part} {width}", result.stdout + result.stderr)
        tap.contains(result.stdout, "# first\n# second\n", "a string passes from kernel to kernel")
    tap.done()

import numpy as np  # noqa: E402

from opencl import Device, cl  # noqa: E402

device = Device()
OPTIONS = ["-cl-std=CL2.0", sys.argv[1]]


def results(kernel, count, items=1, group=None):
    """Each launch has a buffer of another size, which moves the others where they may move."""
    results.size += 3000
    out = np.zeros(results.size, np.int32)
    device.run(kernel, (items,), group, out)
    return out[:count].tolist()


results.size = 0
PLAIN = """
int steps[3] = {1, 2, 3};
char flag;
struct { char c; long n; } pair = {4, 1L << 40};
atomic_int arrivals = ATOMIC_VAR_INIT(10);
int large[1 << 18];
int next(void) { static int calls = 7; return calls++; }
kernel void change(global int *out) {
    steps[flag++] *= 10, pair.n += pair.c, large[(1 << 18) - 1]--, *out = next();
}
kernel void arrive(global int *out) { atomic_fetch_add(&arrivals, 1); }
kernel void show(global int *out) {
    vstore3(vload3(0, steps), 0, out);
    out[3] = pair.n % 1000, out[4] = large[(1 << 18) - 1], out[5] = next();
    out[6] = atomic_load(&arrivals);
}"""
FRESH = [1, 2, 3, 776, 0, 7, 10]

program = device.build(PLAIN, OPTIONS)
tap.equal(results(program.change, 1) + results(program.change, 1), [7, 8], "a static local lasts")
results(program.arrive, 0, 50, (16,))
tap.equal(results(program.show, 7), [10, 20, 3, 784, -2, 9, 60],
          "kernels share the variables, in a non-uniform launch too")
size = program.get_build_info(device.device, cl.program_build_info.GLOBAL_VARIABLE_TOTAL_SIZE)
tap.ok(2**20 + 37 <= size < 2**20 + 100, "the program tells their size", size)
tap.ok(len(program.binaries[0]) < 2**16, "zeros take no room in its binary")
loaded = cl.Program(device.context, [device.device], program.binaries).build()
tap.equal(results(loaded.show, 7), FRESH, "a program from that binary has its own")
tap.equal(results(loaded.build().show, 7), FRESH, "and fresh ones when it is built again")

POINTERS = """
typedef struct Node { struct Node *next; int n; } Node;
Node c = {0, 3}, b = {&c, 2}, a = {&b, 1};
Node *first = &a;
constant int table[] = {5, 6, 7};
constant int *chosen = table + 1;
global int *constant fixed = &b.n;
constant char *word = "first";
kernel void reverse(global int *out) {
    Node *done = 0;
    for (Node *rest; first; done = first, first = rest)
        rest = first->next, first->next = done;
    first = done, chosen++, *fixed += 10, word = "second";
}
kernel void show(global int *out) {
    for (Node *node = first; node; node = node->next)
        *out++ = node->n;
    out[0] = *chosen, out[1] = chosen - table;
}
kernel void say(global int *out) { printf("# %s\\n", word); }"""
program, other = device.build(POINTERS, OPTIONS), device.build(POINTERS, OPTIONS)
tap.equal(results(program.show, 5), [1, 2, 3, 6, 1], "initial values hold pointers")
results(program.say, 0)
results(program.reverse, 0)
results(program.say, 0)
tap.equal(results(program.show, 5), [3, 12, 1, 7, 2], "a stored pointer serves later launches")
out = cl.Buffer(device.context, cl.mem_flags.READ_WRITE, 20)
kernels = [other.reverse, program.show, other.show, program.reverse, other.reverse]
for kernel in kernels:
    kernel(device.queue, (1,), None, out)
tap.equal(results(other.show, 3) + results(program.show, 3), [1, 22, 3] * 2,
          "two such programs take turns")


def compiled(source):
    return cl.Program(device.context, source).compile(OPTIONS)


linked = cl.link_program(device.context, [
    compiled("int total = 5; static int own = 1; int add(int n) { return total += n + own++; }"),
    compiled("""extern int total; static int own = 100; int add(int); global int *place = &total;
                kernel void k(global int *out) { out[0] = add(own++), out[1] = *place; }""")])
tap.equal(results(linked.k, 2) + results(linked.k, 2), [106, 106, 209, 209],
          "linked objects share what is not static")

try:
    device.build("char huge[(64 << 20) + 1]; kernel void k(int i) { huge[i]++; }", OPTIONS)
    log = ""
except cl.Error as error:
    log = str(error)
tap.contains(log, "'huge' is larger than the limit of 64 MiB", "too large a variable is refused")
tap.done()
