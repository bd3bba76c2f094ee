#!/usr/bin/python3
"""Runs OpenCL kernels for what piglit leaves out, and checks them against numpy.

Prints the platform, then `pass NAME` or `fail NAME: why` for each. -NAME leaves one out.
"""
import sys

import numpy
import pyopencl as cl

ITEMS, LIVE_VECTORS, NARROW_LIVE_VECTORS = 64, 16, 40
# Makes every access stateless.
OPTIONS = "-cl-intel-greater-than-4GB-buffer-required"
SOURCE = """
#define SPILLS(name, width, live_count)                                                   \\
    __attribute__((intel_reqd_sub_group_size(width)))                                     \\
    kernel void name(global float4 *out, global float4 *in) {                             \\
        float4 live[live_count], sum = 0;                                                 \\
        EACH(i, live_count) live[i] = in[(get_global_id(0) + i) % 64];                    \\
        for (int round = 0; round < get_global_size(0) / 16; round++)                     \\
            EACH(i, live_count) live[i] += live[(i + 1) % live_count] / 4;                \\
        EACH(i, live_count) sum += live[i] * i;                                           \\
        out[get_global_id(0)] = sum;                                                      \\
    }
#define EACH(i, count) _Pragma("unroll") for (int i = 0; i < count; i++)
SPILLS(spills, 32, LIVE)
SPILLS(narrow_spills, 8, NARROW_LIVE)

#define SCATTERED(name, width)                                                            \\
    __attribute__((intel_reqd_sub_group_size(width), reqd_work_group_size(64, 1, 1)))     \\
    kernel void name(global float4 *out, global uint *in) {                               \\
        local uchar mirrored[64];                                                         \\
        int i = get_global_id(0);                                                         \\
        global uint *sum = (global uint *)&out[i];                                        \\
        mirrored[63 - i] = in[4 * i];                                                     \\
        *sum = i;                                                                         \\
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);                              \\
        atomic_add(sum, mirrored[i]);                                                     \\
        barrier(CLK_GLOBAL_MEM_FENCE);                                                    \\
        out[i] = *sum;                                                                    \\
    }
SCATTERED(scattered, 16)
SCATTERED(narrow_scattered, 8)

kernel void global_bytes(global uchar *out, global uchar *in) {
    for (int i = get_global_id(0); i < 1024; i += 64)
        out[i] = in[i ^ 16];
}
kernel void native_math(global float4 *out, global float4 *in) {
    float4 v = in[get_global_id(0)];
    out[get_global_id(0)] = (float4)(native_sin(v.x), native_cos(v.y), native_powr(v.z, v.w),
                                     native_rsqrt(v.x));
}
kernel void words(global float4 *out, global ushort8 *in) {
    ushort8 v = in[get_global_id(0)];
    out[get_global_id(0)] = (float4)(rotate(v.s0, v.s2), (ushort)(v.s0 >> 3 | v.s0 << 13),
                                     (short)(v.s0 * v.s2 + v.s4), v.s6 * 77 + (short)v.s4);
}
constant sampler_t blend = CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP;
kernel void sample_2d_array(global float4 *out, read_only image2d_array_t image) {
    int i = get_global_id(0);
    out[i] = read_imagef(image, blend, (float4)(i % 4, i / 4 % 4 + 0.5f, i / 16, 0));
}
kernel void sample_3d(global float4 *out, read_only image3d_t image) {
    int i = get_global_id(0);
    out[i] = read_imagef(image, blend, (float4)(i % 4, i / 4 % 4 + 0.5f, i / 16 + 0.5f, 0));
}
kernel void sample_1d(global float4 *out, read_only image1d_t image) {
    int i = get_global_id(0);
    out[i] = read_imagef(image, blend, (float)i);
}
"""


def scattered(values):
    mirrored = values.view("uint8")[::-1, 0].astype(int)
    return (mirrored + numpy.arange(ITEMS))[:, None]


def of_words(values):
    a, b, c, d = values.view("uint16")[:, ::2].astype(int).T
    return numpy.stack([(a * 0x10001 << (b & 15)) >> 16 & 0xffff, a * 0x10001 >> 3 & 0xffff,
                        (a * b + c).astype("int16"), d * 77 + c.astype("int16")], -1)


def spilled(values, count):
    live = [numpy.roll(values, -i, 0) for i in range(count)]
    for _ in range(ITEMS // 16):
        for i in range(count):
            live[i] = live[i] + live[(i + 1) % count] / 4
    return sum(i * vector for i, vector in enumerate(live))


def blended(values, width=4):
    """Each pixel averaged with the one to its left or with the border."""
    rows = values.reshape(-1, width, 4)
    return ((rows + numpy.pad(rows, ((0, 0), (1, 0), (0, 0)))[:, :width]) / 2).reshape(-1, 4)


def check_edge_groups(queue):
    """Intel's driver starts a walker at each edge of the range."""
    program = cl.Program(queue.context, "kernel void visit(global int *counts) {"
                                        " atomic_inc(counts + get_global_linear_id()); }")
    counts = numpy.zeros(7 * 8 * 5, "int32")
    buffer = cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=counts)
    program.build("-cl-std=CL2.0", cache_dir=False).visit(queue, (7, 8, 5), (3, 3, 2), buffer)
    cl.enqueue_copy(queue, counts, buffer)
    print("pass edge_groups" if all(counts == 1) else f"fail edge_groups: {numpy.bincount(counts)}")


def main():
    context = cl.create_some_context(interactive=False)
    print(context.devices[0].platform.name, flush=True)
    queue = cl.CommandQueue(context)
    sizes = f"-DLIVE={LIVE_VECTORS} -DNARROW_LIVE={NARROW_LIVE_VECTORS}"
    program = cl.Program(context, SOURCE).build(f"{sizes} {OPTIONS}", cache_dir=False)
    values = numpy.random.default_rng(1).uniform(0.5, 2, (ITEMS, 4)).astype("float32")
    flags = cl.mem_flags.READ_ONLY | cl.mem_flags.COPY_HOST_PTR
    buffer = cl.Buffer(context, flags, hostbuf=values)

    def image(shape, is_array):
        pixel = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.FLOAT)
        return cl.Image(context, flags, pixel, shape, hostbuf=values, is_array=is_array)

    x, y, z, w = values.T
    math = numpy.stack([numpy.sin(x), numpy.cos(y), z ** w, x ** -0.5], -1)
    for name, source, expected in (("spills", buffer, spilled(values, LIVE_VECTORS)),
                                   ("narrow_spills", buffer, spilled(values, NARROW_LIVE_VECTORS)),
                                   ("scattered", buffer, scattered(values)),
                                   ("narrow_scattered", buffer, scattered(values)),
                                   ("global_bytes", buffer, values[numpy.arange(ITEMS) ^ 1]),
                                   ("native_math", buffer, math),
                                   ("words", buffer, of_words(values)),
                                   ("sample_2d_array", image((4, 4, 4), True), blended(values)),
                                   ("sample_3d", image((4, 4, 4), False), blended(values)),
                                   ("sample_1d", image((ITEMS,), False), blended(values, ITEMS))):
        if f"-{name}" in sys.argv:
            continue
        got = numpy.zeros_like(values)
        output = cl.Buffer(context, cl.mem_flags.READ_WRITE, got.nbytes)
        cl.Kernel(program, name)(queue, (ITEMS,), None, output, source)
        cl.enqueue_copy(queue, got, output)
        right = numpy.allclose(got, expected, 1e-5, 1e-5)
        print(f"pass {name}" if right else f"fail {name}: {got[:2]} for {expected[:2]}")
    check_edge_groups(queue)


if __name__ == "__main__":
    main()
