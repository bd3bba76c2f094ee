#!/usr/bin/python3
"""The functions of sub-groups and work-groups are right in a short sub-group, under divergence and
with spills, and their code has the shape that makes them fast."""
import re
from pathlib import Path

import numpy as np

import harness
import opencl
import tap
from opencl import cl

CASES = Path(__file__).with_name("sub_group_cases.py")
COMMON = "votes:uint:{0} groups:float:{0} lanes:int:{0} blocks:uint:{0} images:uint:{0}"
RUNS = [
    ("skl", None, COMMON.format(16) + " lanes:char:32 lanes:double:8 lanes:float:16 groups:long:8 "
     "lanes:half:16 blocks:uchar:8 blocks:uchar:16 blocks:ushort:8 images:ushort:16 "
     "images:ulong:8"),
    ("skl", 30, COMMON.format(32) + " lanes:ushort:16 blocks:ulong:16 images:uchar:16"),
    ("bxt", None, COMMON.format(8) + " lanes:ulong:16 blocks:ulong:32"),
    ("bdw", None, "lanes:short:32 lanes:half:8 blocks:ushort:16 images:uchar:8"),
    ("hsw", 30, COMMON.format(16) + " lanes:long:8 blocks:ulong:8 images:ushort:8"),
    ("ivb", None, COMMON.format(32) + " lanes:double:16 blocks:uchar:32 images:ulong:16"),
    ("icl", None, "votes:uint:16 lanes:long:16 blocks:ulong:16 blocks:uchar:16 images:uint:16"),
]

for part, registers, cases in RUNS:
    result = tap.run(CASES, *cases.split(),
                     env={"CRULLER_SIM": part, **harness.settings(registers=registers)})
    tap.ok(result.stdout.splitlines()[1:] == [f"pass {case}" for case in cases.split()],
           f"{len(cases.split())} cases on {part} with {registers or 'all'} registers",
           result.stdout + result.stderr)


def kernel(body, width=16, attributes=""):
    required = f"__attribute__((intel_reqd_sub_group_size({width})))" if width else ""
    return (f"{required} {attributes} kernel void test(global float *out, global uint *in, uint n, "
            "read_only image2d_t image) { uint id = get_global_id(0); float x = out[id];"
            f"{body}; out[id] = x; }}")


def code(*arguments):
    result = harness.cruller_compile(kernel(*arguments), "--emit=asm")
    return result.stdout + result.stderr


def count(pattern, *arguments):
    """How many more instructions match than in an empty kernel."""
    return len(re.findall(pattern, code(*arguments))) - len(re.findall(pattern, EMPTY))


EMPTY = code("x += 1")
INDIRECT = r"r\[a0"
products = "".join(f"x = fma(intel_sub_group_shuffle(y, {i}), x, x);" for i in range(16))
tap.equal([count(pattern, "float y = x;" + products) for pattern in ("mad ", "mov ", "send")],
          [16, 0, 0], "a constant lane is a region of the instruction that reads it")
tap.equal(count(f"{INDIRECT}|send", "x = intel_sub_group_shuffle_xor(x, 1);"
                "x = intel_sub_group_shuffle_down(x, -x, 3); x = sub_group_rotate(x, 2)"), 0,
          "shuffles by a constant distance are regions")
tap.equal(count(r"add .*:f", "x = sub_group_reduce_add(x) + 1"), 4, "a reduction takes four steps")
tap.equal(count(r"add .*:f", "x = sub_group_scan_inclusive_add(x) + 1"), 6, "a scan takes six")
READ = "uint8 v = intel_sub_group_block_read8(%s); x += v.s0 + v.s2 + v.s4 + v.s7"
tap.equal([count(pattern, READ % "in + id") for pattern in ("send", INDIRECT, "fbl")], [4, 0, 0],
          "a block of 512 bytes takes four messages, and the address of its first lane")
tap.equal(count("fbl", "if (x > 0) {" + READ % "in + id" + "; }"), 1,
          "in a branch that is the first active lane")
tap.equal([count(pattern, READ % "image, (int2)(n, 0)") for pattern in ("send", r"mov +\(8")],
          [2, 1], "the rows of an image arrive in place, and only the header is copied")
tap.equal(count("jmpi", "if (get_local_id(1) == n) in[n] = 1", 16,
                "__attribute__((reqd_work_group_size(16, 4, 1)))"), 1,
          "an id that a sub-group shares is uniform")
tap.equal(count("jmpi", "if (get_sub_group_id() == n) in[n] = 1"), 1, "and so is its own")

CROWD = ("".join(f"float v{i} = ((volatile global float *)out)[id + {i}];" for i in range(50)) +
         "".join(f"x = x * v{i} + v{49 - i};" for i in range(50)))
for width, body, got in ((8, "", 8), (32, CROWD, 32), (0, "", 32),
                         (0, "x = sub_group_reduce_add(x)", 32),
                         (0, "x = sub_group_reduce_add(x) + get_sub_group_id()", 16),
                         (0, "x = sub_group_broadcast(x, 3)", 16)):
    statistics = harness.statistics(kernel(body, width))
    tap.ok(statistics.get("simd") == got and bool(statistics["spill_bytes"]) == (body == CROWD),
           f"a required width of {width} gives SIMD{got}", statistics)
for body, width, cause in (
        ("", 4, "must be 8, 16 or 32"),
        ("x = sub_group_clustered_reduce_add(x, n)", 16, "`size` that is no constant"),
        ("x = sub_group_clustered_reduce_add(x, 3)", 16, "must be a power of two")):
    tap.contains(code(body, width), cause, f"a build error says: {cause}")

device = opencl.Device()
PASTED = """#pragma OPENCL EXTENSION cl_intel_subgroups : enable
#pragma OPENCL EXTENSION cl_intel_subgroups_short : enable
#define NAME(a, b) a##b
__attribute__((intel_reqd_sub_group_size(8))) kernel void test(global uint *out) {
    out[get_global_id(0)] = NAME(intel_sub, _group_shuffle)((uint)get_global_id(0), 2);
}"""
pasted, out = device.build(PASTED).test, np.zeros(12, np.uint32)
device.run(pasted, (12,), (12,), out)
tap.equal(out.tolist(), [2] * 8 + [10] * 4, "a function of Intel's can be named by a macro")

# In each turn the work-items that share the first one's key count themselves, and leave.
WATERFALL = """uint count(void) { return sub_group_non_uniform_reduce_add(1u); }
__attribute__((intel_reqd_sub_group_size(16))) kernel void test(global uint *out, uint n) {
    uint key = out[get_global_id(0)];
    global uint *own = out + get_global_id(0);
    %s
}"""
FIRST = "key == sub_group_broadcast_first(key)"
keys = harness.INPUT[:28] % 4
peers = [part.tolist().count(key) for part in (keys[:16], keys[16:]) for key in part]
for name, body in (
        ("break", f"for (;;) if ({FIRST}) {{ *own = popcount(sub_group_ballot(1).x); break; }}"),
        ("return", f"while (n--) if ({FIRST}) {{ if (key < 9) *own = count(); return; }}"),
        ("return that alone ends the kernel",
         f"for (;; n++) if ({FIRST}) {{ *own = count(); return; }}"),
        ("goto out of two loops",
         f"do for (int i = 0; i < n; i++) if ({FIRST}) {{ *own = count(); goto end; }}"
         "while (n); end:;")):
    out = keys.copy()
    device.run(device.build(WATERFALL % body).test, (28,), (28,), out, np.uint32(4))
    tap.equal(out.tolist(), peers, f"only those of one turn meet before a {name}")

info = cl.kernel_sub_group_info
tap.equal([pasted.get_sub_group_info(device.device, name, value) for name, value in (
    (info.MAX_SUB_GROUP_SIZE_FOR_NDRANGE, (5, 4)), (info.SUB_GROUP_COUNT_FOR_NDRANGE, (5, 4)),
    (info.MAX_NUM_SUB_GROUPS, None), (info.COMPILE_NUM_SUB_GROUPS, None))], [8, 3, 32, 0],
          "a kernel tells of its sub-groups")
tap.equal(pasted.attributes, "intel_reqd_sub_group_size(8)", "and of the size that it requires")
tap.done()
