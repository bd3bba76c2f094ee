#!/usr/bin/python3
"""Non-uniform work-groups. Without PART in the environment, it runs itself on a part that repeats
the payload for each thread and on one that does not."""
import itertools
import os
import sys

import tap

if "PART" not in os.environ:
    for part in "ivb", "skl":
        result = tap.run(sys.executable, __file__, env={"PART": part, "CRULLER_SIM": part})
        tap.ok(result.returncode == 0, part, result.stdout + result.stderr)
        tap.contains(result.stdout, "# group 0 of 4\n# group 1 of 3\n", "every group prints")
    tap.done()

import numpy as np  # noqa: E402

from opencl import Device, cl  # noqa: E402

device = Device()
SOURCE = """
kernel ATTRIBUTE void k(global uint *out, local uint *ids) {
    local uint count;
    uint own = get_local_linear_id(), size = 1;
    out += 24 * get_global_linear_id();
    for (int d = 0; d < 3; d++) {
        *out++ = get_global_id(d), *out++ = get_local_id(d), *out++ = get_group_id(d);
        *out++ = get_local_size(d), *out++ = get_enqueued_local_size(d);
        *out++ = get_global_size(d), *out++ = get_num_groups(d);
        size *= get_local_size(d);
    }
    count = 0, ids[own] = own;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_inc(&count);
    barrier(CLK_LOCAL_MEM_FENCE);
    *out++ = own, *out++ = count, *out++ = ids[size - 1 - own];
}
kernel void say(void) {
    if (get_local_id(0) == 0)
        printf("# group %d of %d\\n", (int)get_group_id(0), (int)get_local_size(0));
}"""


def expected(total, group, offset):
    total, group, offset = ((*sizes, fill, fill)[:3]
                            for sizes, fill in ((total, 1), (group, 1), (offset, 0)))
    for place in itertools.product(*map(range, reversed(total))):
        row, own, size = [], 0, 1
        for at, whole, asked, start in zip(reversed(place), total, group, offset):
            actual = min(asked, whole - at // asked * asked)
            row += [at + start, at % asked, at // asked, actual, asked, whole, -(-whole // asked)]
            own, size = own + at % asked * size, size * actual
        yield row + [own, size, size - 1 - own]


def launch(kernel, total, group, offset=None):
    out = np.zeros((np.prod(total), 24), np.uint32)
    memory = cl.Buffer(device.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=out)
    try:
        kernel(device.queue, total, group, memory, cl.LocalMemory(1024), global_offset=offset)
    except cl.LogicError as error:
        return error.code
    cl.enqueue_copy(device.queue, out, memory)
    return out.tolist()


def build(options, attribute=""):
    return device.build(SOURCE, [*options.split(), f"-DATTRIBUTE={attribute}"])


program = build("-cl-std=CL2.0")
kernel = program.k
for total, group, offset in [((100,), (64,), (5,)), ((3,), (256,), (0,)), ((64,), (32,), (0,)),
                             ((40, 6), (33, 3), (0, 9)), ((7, 8, 5), (3, 5, 2), (1, 2, 3))]:
    tap.equal(launch(kernel, total, group, offset), list(expected(total, group, offset)),
              f"{total} in groups of {group}")
program.say(device.queue, (7,), (4,)).wait()

required = build("-cl-std=CL3.0", "__attribute__((reqd_work_group_size(8,4,1)))")
loaded = cl.Program(device.context, [device.device], required.binaries).build().k
for total in (9, 7), (16, 4):
    tap.equal(launch(loaded, total, (8, 4)), list(expected(total, (8, 4), (0, 0))),
              f"{total} with a required size, from a binary")
tap.equal(launch(loaded, (9, 7), (4, 4)), cl.status_code.INVALID_WORK_GROUP_SIZE,
          "that size is still required")

tap.equal(launch(build("-cl-uniform-work-group-size -cl-std=CL2.0").k, (9,), (4,)),
          cl.status_code.INVALID_WORK_GROUP_SIZE, "an option forbids them")
tap.equal(launch(device.build("kernel void k(global int *a, local int *b) {}").k, (9,), (4,)),
          cl.status_code.INVALID_WORK_GROUP_SIZE, "and so does OpenCL C 1.2")
tap.done()
