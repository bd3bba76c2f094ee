#!/usr/bin/python3
"""What Gen7 does its own way: products by 16 bits at a time, and bytes through surfaces."""
import os
import re

import numpy as np

import opencl
import tap


def listing(expression, part, kind):
    source = f"""kernel void k(global int *p, global uchar *bytes, global short *words) {{
        int i = get_global_id(0), a = p[i], b = p[i + 99];
        p[i] = {expression}; }}"""
    return tap.run(tap.BUILD / "cruller", "compile", "-", "-d", part, f"--emit={kind}",
                   input=source, env={"CRULLER_SIMD": "16"}, check=True).stdout


def arithmetic(expression):
    return re.findall(r"^\S* +(mul|add|shl|asr|mov|xor) ", listing(expression, "hsw", "asm"), re.M)


tap.equal(arithmetic("a ^ b").count("mul"), 1, "a group's offset is one product")
for expression, more in ("a * b", 2), ("mul24(a, b)", 2), ("a * (b >> 20)", 1):
    tap.equal(len(arithmetic(expression)) - len(arithmetic("a ^ b")), more,
              f"{expression} takes {more + 1} instructions")

os.environ["CRULLER_SIM_BOUNDS"] = "exact"
device = opencl.Device("ivb")
program = device.build("""
    typedef struct __attribute__((packed)) { uchar first; short second; } Odd;
    kernel void k(global int *out, global char *bytes, global ushort *words, global Odd *odd) {
        int i = get_global_id(0);
        local char shared[37];
        shared[i] = bytes[i];
        barrier(CLK_LOCAL_MEM_FENCE);
        vstore3((int3)(shared[36 - i], words[i], odd[i].second), i, out);
    }""")
random = np.random.default_rng(1)
# None of them ends on a dword.
signed, words, odd = (np.frombuffer(random.bytes(37 * kind.itemsize), kind).copy()
                      for kind in map(np.dtype, ["i1", "u2", "u1,i2"]))
out = np.zeros((37, 3), np.int32)
device.run(program.k, (37,), (37,), out, signed, words, odd)
tap.equal(out.T.tolist(), [signed[::-1].tolist(), words.tolist(), odd["f1"].tolist()],
          "Ivy Bridge reads bytes and words at every offset, to the ends of their arrays")
tap.done()
