#!/usr/bin/python3
"""Buffers are bounded, and only one launch need fit the GPU's addresses. It runs itself on the mock
i915, which drops a stray access as hardware does, and on the simulator, which reports it."""
import os
import sys

import piglit
import tap

if len(sys.argv) == 1:
    for part in "ivb", "hsw", "bdw", "skl", "bxt", "icl":
        for way, env in ("mock", piglit.mocked(part)), ("simulator", {"CRULLER_SIM": part}):
            result = tap.run(sys.executable, __file__, way, env=env)
            tap.ok(result.returncode == 0, f"{part} on the {way}", result.stdout + result.stderr)
    tap.done()

from opencl import Device, cl, numpy as np  # noqa: E402

device = Device()
queue = device.queue
WORDS, SPAN = 1024, 1 << 16
MANY = 245
PARAMETERS = ", ".join(f"global uint *p{i}" for i in range(MANY))
STORES = "".join(f"p{i}[{i}] = {i};" for i in range(MANY))
program = device.build("""
#define STRAY (int)get_global_id(0) * 16 - reach
kernel void words(global uint *p, int reach) { p[STRAY] = 7; }
kernel void bytes(global uchar *p, int reach) { p[4 * (STRAY)] = 7; }
kernel void vectors(global uint *p, int reach) { vstore4(7, 0, p + (STRAY)); }
kernel void atomics(global uint *p, int reach) { atomic_xchg(p + (STRAY), 7); }
kernel void walks(global uint *p, int reach) {
    if (p && get_global_id(0) == 0)
        for (global uint *q = p + reach - 16; q >= p - reach; q -= 16) *q = 7;
}
kernel void reads(constant uint *p, global uint *out, int reach) {
    out[get_global_id(0)] = p[STRAY];
}
kernel void chooses(global uint *a, global uint *b, int n) {
    for (int i = 0; i < n; i++) {
        b[get_global_id(0)] = a[get_global_id(0)] + 1;
        global uint *swap = a; a = b; b = swap;
    }
}
kernel void crosses(global uchar *p, global uchar4 *out, int at) { *out = vload4(0, p + at); }
kernel void twice(global uint *a, global uint *b) { a[0] = 1; b[0] = 2; a[1] = a[0]; }
kernel void three(global uint *a, global uint *b, global uint *c) { *a = *b + *c + 1; }
""" + f"kernel void many({PARAMETERS}) {{ {STORES} }}")


def filled(value, words=WORDS):
    return cl.Buffer(device.context, cl.mem_flags.COPY_HOST_PTR,
                     hostbuf=np.full(words, value, np.uint32))


def read(buffer):
    words = np.empty(buffer.size // 4, np.uint32)
    cl.enqueue_copy(queue, words, buffer)
    return words


def launch(name, *arguments, reach=SPAN):
    return getattr(program, name)(queue, (reach // 8,), None, *arguments, np.int32(reach))


def expected(name):
    words = np.full(WORDS, 1, np.uint32)
    words.reshape(-1, 16)[:, :4 if name == "vectors" else 1] = 7
    return words


WRITERS = "words", "bytes", "vectors", "atomics", "walks"
for name in WRITERS:
    whole = filled(1, 3 * WORDS)
    launch(name, whole.get_sub_region(4 * WORDS, 4 * WORDS), reach=WORDS)
    tap.equal(read(whole).tolist(), [1] * WORDS + expected(name).tolist() + [1] * WORDS,
              f"{name} before a sub-buffer leave its parent whole")

a, b = filled(1), filled(0)
program.chooses(queue, (WORDS,), None, a, b, np.int32(3))
tap.equal([read(a)[5], read(b)[5]], [3, 4], "a pointer into either of two buffers")
program.twice(queue, (1,), None, a, a)
tap.equal(read(a)[:2].tolist(), [2, 2], "one buffer on two surfaces")
program.crosses(queue, (1,), None, filled(0x04030201), b, np.int32(4 * WORDS - 3))
tap.equal(read(b)[0] & 0xffffff, 0x040302, "a vector that crosses the end has the bytes within")
program.many(queue, (1,), None, *[a] * MANY)
tap.equal(read(a)[:MANY].tolist(), list(range(MANY)), "more buffers than surfaces")

if sys.argv[1] == "mock":
    for name in WRITERS:
        buffers = [filled(1) for _ in range(7)]
        for neighbour in buffers:  # A launch gives it an address.
            program.twice(queue, (1,), None, neighbour, neighbour)
            cl.enqueue_fill_buffer(queue, neighbour, np.uint32(1), 0, 4 * WORDS)
        launch(name, buffers[3])
        tap.equal([read(buffer).tolist() for buffer in buffers],
                  [[1] * WORDS] * 3 + [expected(name).tolist()] + [[1] * WORDS] * 3,
                  f"{name} far outside a buffer leave its neighbours whole")
    out = filled(9, SPAN // 8)
    launch("reads", filled(5), out)
    tap.equal(np.bincount(read(out)).tolist(), [SPAN // 8 - WORDS // 16, 0, 0, 0, 0, WORDS // 16],
              "a read outside a buffer gives 0")
    launch("words", None).wait()
else:
    for what, buffer in ("outside a buffer", filled(1)), ("through a null pointer", None):
        try:
            launch("words", buffer).wait()
            tap.ok(False, f"a write {what} is reported")
        except cl.Error as error:
            tap.equal(error.code, cl.status_code.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                      f"a write {what} is reported")
    queue = cl.CommandQueue(device.context)

    largest = device.device.max_mem_alloc_size
    machine = os.sysconf("SC_PHYS_PAGES") // 2 * os.sysconf("SC_PAGESIZE")
    if device.device.address_bits == 64:
        tap.equal(device.device.global_mem_size, machine, "half of the machine's memory is offered")
    if machine >= 4 * largest:
        large = [cl.Buffer(device.context, 0, largest) for _ in range(4)]
        for to, source in zip(large[1:], large):
            program.three(queue, (1,), None, to, source, source)
        try:
            program.three(queue, (1,), None, *large[:3])
            tap.ok(False, "a launch that cannot fit is refused")
        except cl.Error as error:
            tap.equal(error.code, cl.status_code.MEM_OBJECT_ALLOCATION_FAILURE,
                      "a launch that cannot fit is refused")
        first = np.empty(1, np.uint32)
        cl.enqueue_copy(queue, first, large[3])
        tap.equal(first[0], 7, "more memory is in use than one launch can reach")
tap.done()
