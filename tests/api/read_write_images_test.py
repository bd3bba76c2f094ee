#!/usr/bin/python3
"""Images that one kernel reads and writes, and the fence between. Without an argument it runs
itself on several parts."""
import os
import sys

import piglit
import tap
from opencl import Device, cl, numpy as np

ORDER, KIND, FLAGS = cl.channel_order, cl.channel_type, cl.mem_flags
OPTIONS = ["-cl-std=CL2.0"]
SIDE = 16

SOURCE = """
#define AT (int2)(get_global_id(0), get_global_id(1))
#define FENCE atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, \\
                                     memory_scope_work_item)
#define COUNT(suffix, step) \\
    kernel void count_##suffix(read_write image2d_t image, int turns) { \\
        for (int turn = 0; turn < turns + AT.x % 2; turn++) { \\
            write_image##suffix(image, AT, read_image##suffix(image, AT) + step); \\
            FENCE; \\
        } \\
    }
COUNT(f, 1.0f / 255) COUNT(i, 1) COUNT(ui, 1)

kernel void transpose(read_write image2d_t image) {
    for (int turn = 0; turn < 3; turn++) {
        int4 other = read_imagei(image, AT.yx);
        barrier(CLK_IMAGE_MEM_FENCE);
        write_imagei(image, AT, other + 1);
        barrier(CLK_IMAGE_MEM_FENCE);
    }
}

kernel void take(read_write image3d_t image, global int *taken) {
    int4 at = (int4)(AT, get_image_depth(image) - 1, 0);
    int old = read_imagei(image, at).x;
    write_imagei(image, at, -1);
    taken[AT.y * get_image_width(image) + AT.x] = old;
}

kernel void increment(read_write image2d_t image) {
    write_imagei(image, AT, read_imagei(image, AT) + 1);
}

kernel void unfenced(read_write image2d_t image) {
    write_imagei(image, AT, 5);
    write_imagei(image, AT + 1, read_imagei(image, AT));
}
"""
CASES = [("f", ORDER.RGBA, KIND.UNORM_INT8, "u1", 4), ("f", ORDER.BGRA, KIND.UNORM_INT8, "u1", 4),
         ("i", ORDER.RG, KIND.SIGNED_INT16, "i2", 2), ("ui", ORDER.R, KIND.UNSIGNED_INT8, "u1", 1),
         ("i", ORDER.RGBA, KIND.SIGNED_INT32, "i4", 4)]
INTEGERS = cl.ImageFormat(ORDER.R, KIND.SIGNED_INT32)
random = np.random.default_rng(1)


def holding(device, pixels, image_format=INTEGERS, flags=0):
    return cl.Image(device.context, flags | FLAGS.COPY_HOST_PTR, image_format,
                    pixels.shape[-2::-1], hostbuf=pixels)


def contents(device, image, like):
    pixels = np.empty_like(like)
    cl.enqueue_copy(device.queue, pixels, image, origin=(0, 0), region=like.shape[-2::-1])
    return pixels


def failure_of(action):
    try:
        action()
    except cl.Error as error:
        return str(error)
    return ""


def kernels(device):
    program, square = device.build(SOURCE, OPTIONS), (SIDE, SIDE)
    for suffix, order, kind, storage, channels in CASES:
        pixels = random.integers(0, 100, (*square, channels), storage)
        image = holding(device, pixels, cl.ImageFormat(order, kind))
        device.run(getattr(program, f"count_{suffix}"), square, None, image, np.int32(3))
        tap.ok(np.array_equal(contents(device, image, pixels),
                              pixels + 3 + np.arange(SIDE)[:, None] % 2),
               f"a work-item reads its own writes of {channels} x {storage}")

    pixels = random.integers(0, 100, (*square, 1), "i4")
    image = holding(device, pixels)
    device.run(program.transpose, square, square, image)
    expected = pixels.transpose(1, 0, 2) + 3
    tap.ok(np.array_equal(contents(device, image, pixels), expected),
           "a group reads its neighbours' writes after a barrier")

    increment = program.increment
    device.run(increment, square, None, image)  # only a kernel that has run shares a batch
    gate = cl.UserEvent(device.context)
    for _ in range(3):
        increment(device.queue, square, None, image, wait_for=[gate])
    gate.set_status(0)
    tap.ok(np.array_equal(contents(device, image, pixels), expected + 4),
           "each launch of a batch reads what the last one wrote")

    volume, taken = random.integers(0, 100, (3, *square, 1), "i4"), np.zeros(square, "i4")
    device.run(program.take, square, None, holding(device, volume), taken)
    tap.ok(np.array_equal(taken, volume[-1, ..., 0]), "a read stays before a later write")
    return program


def misuse(device, program):
    pixels = np.zeros((SIDE, SIDE, 1), "i4")
    for flags in FLAGS.READ_ONLY, FLAGS.WRITE_ONLY:
        image = holding(device, pixels, flags=flags)
        tap.contains(failure_of(lambda: program.increment.set_arg(0, image)), "INVALID_ARG_VALUE",
                     "the image must allow both")
    tap.ok(failure_of(lambda: device.run(program.unfenced, (1, 1), None, holding(device, pixels))),
           "the simulator objects to a missing fence")


def absence(device):
    formats = cl.get_supported_image_formats(device.context, FLAGS.KERNEL_READ_AND_WRITE,
                                             cl.mem_object_type.IMAGE2D)
    tap.equal((device.device.max_read_write_image_args, formats), (0, []), "none is offered")
    tap.contains(failure_of(lambda: device.build(SOURCE, OPTIONS)), "read_write",
                 "and a kernel that reads one is told so")


if len(sys.argv) > 1:
    device = Device()
    if sys.argv[1] == "absent":
        absence(device)
    else:
        misuse(device, kernels(device))
else:
    for name, environment, mode in (("skl", piglit.simulated("skl"), "present"),
                                    ("chv", piglit.simulated("chv"), "present"),
                                    ("a mocked glk", piglit.mocked("glk"), "present"),
                                    ("icl", piglit.simulated("icl"), "present"),
                                    ("hsw", piglit.simulated("hsw"), "absent")):
        result = tap.run(os.path.abspath(__file__), mode, env={"CRULLER_SIM": "", **environment})
        tap.ok(result.returncode == 0, f"read-write images on {name}",
               result.stdout + result.stderr)
tap.done()
