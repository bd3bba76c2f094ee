#!/usr/bin/python3
"""Runs OpenCL kernels for what piglit leaves out, and checks them against numpy.

Prints the platform, then `pass NAME` or `fail NAME: why` for each.
"""
import numpy
import pyopencl as cl

ITEMS, LIVE_VECTORS = 64, 16
SOURCE = """
__attribute__((intel_reqd_sub_group_size(32)))
kernel void spills(global float4 *out, global float4 *in) {
    float4 live[LIVE];
    _Pragma("unroll") for (int i = 0; i < LIVE; i++) live[i] = in[(get_global_id(0) + i) % 64];
    for (int round = 0; round < get_global_size(0) / 16; round++)
        _Pragma("unroll") for (int i = 0; i < LIVE; i++) live[i] += live[(i + 1) % LIVE] / 4;
    float4 sum = 0;
    _Pragma("unroll") for (int i = 0; i < LIVE; i++) sum += live[i] * i;
    out[get_global_id(0)] = sum;
}
kernel void native_math(global float4 *out, global float4 *in) {
    float4 v = in[get_global_id(0)];
    out[get_global_id(0)] = (float4)(native_sin(v.x), native_cos(v.y), native_powr(v.z, v.w),
                                     native_rsqrt(v.x));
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


def spilled(values):
    live = [numpy.roll(values, -i, 0) for i in range(LIVE_VECTORS)]
    for _ in range(ITEMS // 16):
        for i in range(LIVE_VECTORS):
            live[i] = live[i] + live[(i + 1) % LIVE_VECTORS] / 4
    return sum(i * vector for i, vector in enumerate(live))


def blended(values, width=4):
    """Each pixel averaged with the one to its left or with the border."""
    rows = values.reshape(-1, width, 4)
    return ((rows + numpy.pad(rows, ((0, 0), (1, 0), (0, 0)))[:, :width]) / 2).reshape(-1, 4)


def main():
    context = cl.create_some_context(interactive=False)
    print(context.devices[0].platform.name, flush=True)
    queue = cl.CommandQueue(context)
    program = cl.Program(context, SOURCE).build(f"-DLIVE={LIVE_VECTORS}", cache_dir=False)
    values = numpy.random.default_rng(1).uniform(0.5, 2, (ITEMS, 4)).astype("float32")
    flags = cl.mem_flags.READ_ONLY | cl.mem_flags.COPY_HOST_PTR
    buffer = cl.Buffer(context, flags, hostbuf=values)

    def image(shape, is_array):
        pixel = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.FLOAT)
        return cl.Image(context, flags, pixel, shape, hostbuf=values, is_array=is_array)

    x, y, z, w = values.T
    math = numpy.stack([numpy.sin(x), numpy.cos(y), z ** w, x ** -0.5], -1)
    for name, source, expected in (("spills", buffer, spilled(values)),
                                   ("native_math", buffer, math),
                                   ("sample_2d_array", image((4, 4, 4), True), blended(values)),
                                   ("sample_3d", image((4, 4, 4), False), blended(values)),
                                   ("sample_1d", image((ITEMS,), False), blended(values, ITEMS))):
        got = numpy.zeros_like(values)
        output = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, got.nbytes)
        cl.Kernel(program, name)(queue, (ITEMS,), None, output, source)
        cl.enqueue_copy(queue, got, output)
        right = numpy.allclose(got, expected, 1e-5, 1e-5)
        print(f"pass {name}" if right else f"fail {name}: {got[:2]} for {expected[:2]}")


if __name__ == "__main__":
    main()
