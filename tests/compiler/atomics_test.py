#!/usr/bin/python3
"""Atomics on 64 bits and on floats, and the fences of C11's orders. Without PART in the
environment, it runs itself on one part of each way to send them."""
import os
import re
import sys

import tap
from compiling import build, refuses

if "PART" not in os.environ:
    for part in "hsw", "bdw", "bxt", "icl":
        result = tap.run(sys.executable, __file__, env={"PART": part, "CRULLER_SIM": part})
        tap.ok(result.returncode == 0, part, result.stdout + result.stderr)

    def effects(call, space="global"):
        """What the kernel does to memory, in order; a fence has its flags."""
        listing = build(f"""kernel void k({space} atomic_int *p, global int *plain) {{
            int expected = 0; plain[0] = 1; {call}; plain[1] = 2; }}""", "-cl-std=CL2.0",
                        "--emit=ir")
        return " ".join(re.findall(r"store|update|fence \d", listing.stdout)) or listing.stderr

    for call, wanted in {
        "atomic_fetch_add(p, 2)": "fence 2 update fence 2",
        "atomic_fetch_add_explicit(p, 2, memory_order_acq_rel)": "fence 2 update fence 2",
        "atomic_store_explicit(p, 2, memory_order_release, memory_scope_all_svm_devices)":
            "fence 2 update",
        "atomic_load_explicit(p, memory_order_acquire, memory_scope_work_group)": "update fence 2",
        "atomic_flag_clear_explicit(p, memory_order_relaxed)": "update",
        "atomic_compare_exchange_weak_explicit(p, &expected, 1, memory_order_release,"
        " memory_order_acquire)": "fence 2 update fence 2",
    }.items():
        tap.equal(effects(call), f"store {wanted} store", call)
    tap.equal(effects("atomic_exchange(p, 1)", "local"), "store fence 1 update fence 1 store",
              "an object in local memory orders only that")
    # Stored programs of OpenCL C 3.0 call these overloads, from before it had generic pointers.
    tap.equal(effects("__attribute__((overloadable)) bool atomic_compare_exchange_weak_explicit("
                      "volatile global atomic_int *, private int *, int, memory_order,"
                      " memory_order, memory_scope); atomic_compare_exchange_weak_explicit(p,"
                      " &expected, 1, 0, 0, memory_scope_work_group)"), "store update store",
              "an overload for named spaces links")
    refuses("Gen7 has no 64-bit atomics", "call to 'atom_inc'",
            "kernel void k(global long *p) { atom_inc(p); }", "", "-d", "hsw")
    tap.done()

import numpy as np  # noqa: E402

from opencl import Device  # noqa: E402

device = Device()
extensions = device.device.extensions.split()
HAS_LONGS = os.environ["PART"] != "hsw"
tap.equal("cl_khr_int64_base_atomics" in extensions, HAS_LONGS, "64-bit atomics are announced")
GROUPS, GROUP, CELLS = 2, 44, 19
random = np.random.default_rng(1)

# The work-items of a group contend for its cells, the first ones most. The last statement of an
# update runs for some lanes alone.
SOURCE = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define UPDATE(name, space, cells, statement)                                      \\
    kernel void name(global T *result, global T *values, global T *olds) {         \\
        local T shared[CELLS];                                                     \\
        size_t id = get_global_id(0), own = get_local_id(0);                       \\
        result += CELLS * get_group_id(0);                                         \\
        if (own < CELLS)                                                           \\
            shared[own] = result[own];                                             \\
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);                       \\
        space T *p = (cells) + own * own % CELLS;                                  \\
        T v = values[id];                                                          \\
        if (own % 7)                                                               \\
            olds[id] = statement;                                                  \\
        work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_device);              \\
        if (own < CELLS && to_local(p))                                            \\
            result[own] = shared[own];                                             \\
    }
"""
PLACES = {"global": "result", "local": "shared",
          "generic": "get_group_id(0) ? (T *)result : (T *)shared"}


def is_some_order(start, end, steps, change):
    """Whether the steps, each a value and the old one that it got, can lead from start to end."""
    if not steps:
        return start == end
    tried = set()
    for index, (value, old) in sorted(enumerate(steps),
                                      key=lambda step: change(start, step[1][0]) != start):
        if old == start and value not in tried:
            tried.add(value)
            if is_some_order(change(start, value), end, steps[:index] + steps[index + 1:], change):
                return True
    return False


def check(name, dtype, statements, places):
    kernels = [(f"k{index}_{place}", place, *case) for index, case in enumerate(statements.items())
               for place in places]
    program = device.build(SOURCE + "\n".join(
        f"UPDATE({kernel}, {place}, {PLACES[place]}, {statement})"
        for kernel, place, statement, _ in kernels),
        f"-w -cl-std=CL2.0 -DT={name} -DA=atomic_{name} -DCELLS={CELLS}".split())

    def draw(count):
        if np.issubdtype(dtype, np.floating):
            return random.uniform(-9, 9, count).astype(dtype)
        return random.integers(0, 2**64, count, np.uint64).astype(dtype)

    for kernel, place, statement, change in kernels:
        start, values = draw(GROUPS * CELLS), draw(GROUPS * GROUP)
        end, olds = start.copy(), np.zeros_like(values)
        device.run(getattr(program, kernel), (GROUPS * GROUP,), (GROUP,), end, values, olds)
        steps = [[] for _ in start]
        for id in range(GROUPS * GROUP):
            if id % GROUP % 7:
                steps[id // GROUP * CELLS + (id % GROUP)**2 % CELLS].append((values[id], olds[id]))
        with np.errstate(over="ignore"):
            tap.ok(all(is_some_order(*cell, change) for cell in zip(start, end, steps)),
                   f"{statement} on a {place} {name}")


def fetches(**changes):
    return {f"atomic_fetch_{name}((A *)p, v)": change for name, change in changes.items()}


ARITHMETIC = fetches(add=np.add, sub=np.subtract, min=min, max=max)
EXCHANGE = {"atomic_exchange((A *)p, v)": lambda old, v: v}
check("float", np.float32, {**ARITHMETIC, **EXCHANGE}, ["generic"])
if "cl_khr_fp16" in extensions:
    check("half", np.float16, {**fetches(add=np.add, min=min), **EXCHANGE}, ["generic"])
    check("half", np.float16, fetches(sub=np.subtract), ["global", "local"])
if HAS_LONGS:
    check("long", np.int64, {
        "atom_add(p, v)": np.add, "atom_inc(p)": lambda old, v: old + np.int64(1),
        "atom_min(p, v)": min, "atom_xor(p, v)": np.bitwise_xor,
        "({ T old, found = 0; do found = atom_cmpxchg(p, old = found, found ^ v);"
        " while (found != old); old; })": np.bitwise_xor}, ["global", "local"])
    check("ulong", np.uint64, {**fetches(max=max, sub=np.subtract), **EXCHANGE}, ["generic"])
if HAS_LONGS and "cl_khr_fp64" in extensions:
    check("double", np.float64, fetches(add=np.add, max=max), ["generic"])
tap.done()
