#!/usr/bin/python3
"""Launches for which a kernel is built again, where that build differs from the first."""
import tap
from opencl import Device, cl, numpy as np

device = Device()
queue = device.queue
program = device.build("""
#define I get_global_id(0)
#define EIGHTS __attribute__((reqd_work_group_size(8, 1, 1)))
#define AT_EDGE (get_local_size(0) < 8)
kernel EIGHTS void writes(global uint *rest) { if (AT_EDGE) rest[get_local_id(0)] = 7; }
kernel EIGHTS void follows(global uint *global *rest) { if (AT_EDGE) (*rest)[I - 8] = 7; }
uint launches = 5;
kernel __attribute__((intel_reqd_sub_group_size(8))) void all(global uint *a, global uint *b) {
    local atomic_ulong sum;
    if (get_local_id(0) == 0)
        atomic_init(&sum, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_fetch_add(&sum, 1UL << 32);
    barrier(CLK_LOCAL_MEM_FENCE);
    a[I] = 1, b[I] = 100 * (atomic_load(&sum) >> 32) + 10 * get_sub_group_size();
    a[I] += launches;
}
kernel void count(void) { launches++; }
kernel __attribute__((intel_reqd_sub_group_size(8))) void block(global uint *p) {
    intel_sub_group_block_write(p + 3, 7);
}""", ["-cl-std=CL2.0"])


def shared(count=16, kind=np.uint32):
    return cl.csvm_empty(device.context, count, kind)


words = shared()
program.writes(queue, (10,), (8,), cl.SVM(words[4:])).wait()
tap.equal(np.flatnonzero(words).tolist(), [4, 5], "only edge groups write, by an inner pointer")

words, pointer = shared(), shared(1, np.uint64)
pointer[0] = words.ctypes.data
program.follows(queue, (10,), (8,), cl.SVM(pointer)).wait()
tap.equal(np.flatnonzero(words).tolist(), [0, 1], "only edge groups follow a pointer")

words = shared()
program.count(queue, (1,), None)
program.all(queue, (13,), (10,), cl.SVM(words[1:]), cl.SVM(words[1:])).wait()
tap.equal(words.tolist(), [0] + [1086] * 8 + [1026] * 2 + [336] * 3 + [0, 0],
          "every reason at once, with a variable, a lock and a required width")

words = shared()
view = cl.Buffer(device.context, cl.mem_flags.USE_HOST_PTR, hostbuf=words[1:])
program.block(queue, (8,), (8,), view).wait()
tap.equal(np.flatnonzero(words).tolist(), list(range(4, 12)),
          "an aligned block in a buffer that begins between two")
tap.done()
