#!/usr/bin/python3
"""The generic address space, at both widths. Without PART in the environment, it runs itself on a
part of Gen7 and on one of Gen9."""
import os
import sys

import tap
from compiling import accepts, build, refuses

CL2 = "-cl-std=CL2.0"

if "PART" not in os.environ:
    for part in "hsw", "skl":
        result = tap.run(sys.executable, __file__, env={"PART": part, "CRULLER_SIM": part})
        tap.ok(result.returncode == 0, part, result.stdout + result.stderr)

    def code(source, options):
        result = build(source, options, "--emit=ir")
        return result.stdout if result.returncode == 0 else None

    KNOWN = """float sum(const SPACE float *p, int n) {
        float s = 0;
        for (const SPACE float *end = p + 4 * n; p < end; p += 4)
            s += vload4(0, p).x + p[3];
        return s;
    }
    kernel void k(SPACE_OF float *in, global float *out, int n) { *out = sum(in, n); }"""
    for space in "global", "local":
        named = code(KNOWN, f"-DSPACE={space} -DSPACE_OF={space}")
        generic = code(KNOWN, f"{CL2} -DSPACE= -DSPACE_OF={space}")
        tap.ok(named and generic and len(generic.splitlines()) == len(named.splitlines()),
               f"a generic pointer that is known to be {space} costs nothing", generic)
    listing = code("""typedef struct Node { struct Node *next; int n; } Node;
        kernel void k(global Node *first) { int x; frexp((float)first->n, &x);
                                            first->next->next->n = x; }""", CL2)
    tap.ok(listing and listing.count(" global") == 3 and listing.count(" local") == 1,
           "a loaded pointer is global if no other is cast", listing)

    for feature, source in [
        ("pipes", "kernel void k(read_only pipe int p, global int *o) { read_pipe(p, o); }"),
        ("pipes", "kernel void k(write_only pipe int p) {}"),
        ("enqueueing from the device", "kernel void k(queue_t q) {}"),
        ("enqueueing from the device", """kernel void k(global int *o) {
            enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^{ *o = 1; }); }"""),
    ]:
        refuses(f"an error names {feature}", f"'k' uses {feature}, which", source, CL2)
        refuses("under 3.0 too", "not support the 'pipe'" if feature == "pipes" else feature,
                source, "-cl-std=CL3.0")
    accepts("a block that is only called builds",
            "kernel void k(global int *o) { int n = *o; int (^f)(int) = ^(int x) { return x + n; };"
            "int (^g)(void) = ^{ return 3; }; *o = f(2) + g(); }", CL2)
    tap.done()

import numpy as np  # noqa: E402

from opencl import Device  # noqa: E402

device = Device()
ITEMS = 24
CHOICES = np.arange(ITEMS, dtype=np.int32) * 5 % 3
GLOBAL, LOCAL, PRIVATE = range(3)

# Each work-item has 8 ints in each space, which begin at 100 times the space's number, and `p`
# leads to those that the host chose for it. Afterwards `out` has 8 results, then all the ints.
FRAME = """
kernel void k(global int *out, global int *choices) {
    size_t id = get_global_id(0);
    local int group[8 * 24];
    out += 32 * id;
    global int *g = out + 8;
    local int *l = group + 8 * id;
    int mine[8];
    for (int i = 0; i < 8; i++)
        g[i] = i, l[i] = 100 + i, mine[i] = 200 + i;
    int *all[] = {g, l, mine}, *p = all[choices[id]], *q = all[(choices[id] + 1) %% 3];
    %s
    for (int i = 0; i < 8; i++)
        out[16 + i] = l[i], out[24 + i] = mine[i];
}"""


def check(name, body, expect):
    """expect(space, p, q) changes the ints of the chosen space and the next, and gives results."""
    wanted = np.zeros((ITEMS, 4, 8), np.int32)
    wanted[:, 1:] = np.arange(8) + 100 * np.arange(3)[:, None]
    for row, space in zip(wanted, CHOICES):
        results = expect(space, row[1 + space], row[1 + (space + 1) % 3])
        row[0, :len(results)] = results
    for options in f"{CL2} -m32", "-cl-std=CL3.0 -m64":
        out = np.zeros_like(wanted)
        device.run(device.build(FRAME % body, options.split()).k, (ITEMS,), (ITEMS,), out,
                   CHOICES.copy())
        tap.equal(out.tolist(), wanted.tolist(), f"{name}, {options}")


def accesses(space, p, q):
    first = p[1]
    p[2] += 7
    p.view(np.int8)[13] = 1
    p[4:] = q[:4]
    q[5:] = 0
    return [first, q[:5].sum()]


check("loads, stores, copies and fills", """
    out[0] = p[1], p[2] += 7, ((char *)p)[13] = 1;
    typedef struct { int n[4]; } Four;
    ((Four *)p)[1] = *(Four *)q;
    __builtin_memset(q + 5, 0, 12);
    for (volatile int *r = q; r != q + 8; r++)
        out[1] += *r;""", accesses)

check("distances from named pointers", """
    int *at_g = g + choices[id], *at_l = l + choices[id], *at_mine = mine + choices[id];
    out[0] = at_g - g, out[1] = at_l - l, out[2] = at_mine - mine, out[3] = mine - at_mine;
    out[4] = at_l - group - 8 * id, out[5] = (int *)&group[5] - group;
    out[6] = (char *)group - (local char *)&group[2] + 1;
    out[7] = to_local(p) ? p + 3 - l : to_private(p) ? p + 3 - mine : p + 3 - g;""",
      lambda space, p, q: [space, space, space, -space, space, 5, -7, 3])

check("conversions and comparisons", """
    out[0] = (to_global(p) == g) + 2 * (to_local(p) == l) + 4 * (to_private(p) == mine);
    out[1] = !to_global(p) + !to_local(p) + !to_private(p);
    out[2] = get_fence(p) == CLK_LOCAL_MEM_FENCE;
    out[3] = (p == g) + 2 * (p == l) + 4 * (p == mine) + 8 * (p == q) + 16 * !p;
    out[4] = to_local(p) ? ((local int *)p)[3] : to_private(p) ? ((private int *)p)[3] : -1;
    out[5] = *(int *)((uintptr_t)p + 8), out[6] = (p + 8) - (p - 1), out[7] = p - 1 < p;""",
      lambda space, p, q: [1 << space, 2, space == LOCAL, 1 << space,
                           -1 if space == GLOBAL else p[3], p[2], 9, 1])

check("null pointers", """
    local int *volatile no_local = 0, *volatile first = group;
    private int *volatile no_private = 0;
    int *volatile nothing = 0, *maybe = id & 64 ? l : 0, *volatile start = first;
    out[0] = (int *)no_local == nothing, out[1] = (int *)no_private == nothing;
    out[2] = !(local int *)nothing && !(private int *)nothing && !(global int *)nothing;
    out[3] = !to_local(nothing) && !to_private(nothing) && !to_global(nothing);
    out[4] = !maybe, out[5] = start != 0 && to_local(start) == group, out[6] = (int *)l != 0;
    int *fixed[] = {group, 0, group + 1};
    out[7] = fixed[choices[id]] - (choices[id] == 2) == (choices[id] == 1 ? 0 : start);""",
      lambda space, p, q: [1] * 8)


def builtins(space, p, q):
    loaded = p[2:4].sum()
    p[:3] = 7, 8, 9
    p[3] = 4
    p[4:6] = np.array([2, -1], np.float32).view(np.int32)
    p[6] = 0x3c00_4000
    q[0], q[1] = 3, np.float32(1).view(np.int32)
    return [loaded, 3, 1]


check("built-ins", """
    int2 loaded = vload2(1, p);
    vstore3((int3)(7, 8, 9), 0, p);
    frexp(8.0f, p + 3);
    float2 whole, *w = id & 64 ? (float2 *)p : &whole;
    fract((float2)(2.5f, -0.5f), w);
    vstore2(whole, 2, (float *)p);
    vstore_half2((float2)(2, 1), 6, (half *)p);
    out[0] = loaded.x + loaded.y, out[1] = vload_half(12, (half *)p) + vload_half(13, (half *)p);
    out[2] = remquo(7.0f, 2.1f, q) > 0;
    sincos(0.0f, (float *)q + 1);""", builtins)


def atomics(space, p, q):
    if space == PRIVATE:
        return []
    results = [p[0], 0, 1]
    p[0] += 5
    q[2], p[1] = p[1], 9
    return results


check("atomics", """
    if (!to_private(p)) {
        out[0] = atomic_fetch_add((atomic_int *)p, 5);
        out[1] = atomic_compare_exchange_strong((atomic_int *)p + 1, q + 2, 9);
        out[2] = atomic_compare_exchange_strong((atomic_int *)p + 1, q + 2, 9);
    }""", atomics)
tap.done()
