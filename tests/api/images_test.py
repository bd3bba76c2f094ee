#!/usr/bin/python3
"""Images of every type and format, and every sampler, against the specification's formulas."""
import ctypes
import itertools

import tap
from opencl import Device, cl, numpy as np

TYPE, ORDER, KIND = cl.mem_object_type, cl.channel_order, cl.channel_type
ADDRESS, FILTER, FLAGS = cl.addressing_mode, cl.filter_mode, cl.mem_flags
DEPTH = 0x10bd  # pyopencl has no name for this order

# For each type: its name, its sizes from the width on, and how many of them are not an array's.
SHAPES = {
    TYPE.IMAGE1D: ("image1d_t", (7,), 1),
    TYPE.IMAGE1D_BUFFER: ("image1d_buffer_t", (20000,), 1),
    TYPE.IMAGE1D_ARRAY: ("image1d_array_t", (7, 3), 1),
    TYPE.IMAGE2D: ("image2d_t", (7, 5), 2),
    TYPE.IMAGE2D_ARRAY: ("image2d_array_t", (7, 5, 3), 2),
    TYPE.IMAGE3D: ("image3d_t", (7, 5, 3), 3),
}
# The stored channel that each component reads, or the constant that it is.
SWIZZLES = {ORDER.R: "a001", ORDER.RG: "ab01", ORDER.RGBA: "abcd", ORDER.BGRA: "cbad",
            ORDER.A: "000a", ORDER.LUMINANCE: "aaa1", ORDER.INTENSITY: "aaaa",
            DEPTH: "a001", ORDER.sRGBA: "abcd", ORDER.sBGRA: "cbad"}
STORAGE = {KIND.UNORM_INT8: "u1", KIND.UNORM_INT16: "u2", KIND.SNORM_INT8: "i1",
           KIND.SNORM_INT16: "i2", KIND.HALF_FLOAT: "f2", KIND.FLOAT: "f4",
           KIND.SIGNED_INT8: "i1", KIND.SIGNED_INT16: "i2", KIND.SIGNED_INT32: "i4",
           KIND.UNSIGNED_INT8: "u1", KIND.UNSIGNED_INT16: "u2", KIND.UNSIGNED_INT32: "u4"}
NORMALIZED = KIND.UNORM_INT8, KIND.UNORM_INT16, KIND.SNORM_INT8, KIND.SNORM_INT16
RGBA_FLOAT = cl.ImageFormat(ORDER.RGBA, KIND.FLOAT)

ACCESS = """
kernel void read_{tag}(read_only {image} image, global {texel}4 *out) {{
    out[INDEX] = read_image{suffix}(image, AT.{axes});
}}
kernel void write_{tag}(write_only {image} image, global {texel}4 *in) {{
    write_image{suffix}(image, AT.{axes}, in[INDEX]);
}}
"""
SAMPLE = """
kernel void sample_{image}(read_only {image} image, sampler_t sampler, global float4 *points) {{
    points[INDEX] = read_imagef(image, sampler, points[INDEX].{axes});
}}
"""
AXES = {1: "x", 2: "xy", 3: "xyzw"}
TEXELS = {"f": "float", "i": "int", "u": "uint"}


def source():
    text = """#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
    #define AT (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0)
    #define INDEX (AT.z * get_global_size(1) + AT.y) * get_global_size(0) + AT.x
    """
    for kind, (image, sizes, _) in SHAPES.items():
        for letter in "fiu" if kind == TYPE.IMAGE2D else "f":
            text += ACCESS.format(tag=f"{image}_{letter}", image=image, texel=TEXELS[letter],
                                  suffix=letter.replace("u", "ui"), axes=AXES[len(sizes)])
        if kind != TYPE.IMAGE1D_BUFFER:
            text += SAMPLE.format(image=image, axes=AXES[len(sizes)])
    return text


device = Device()
program = device.build(source())
random = np.random.default_rng(1)


class Description(ctypes.Structure):
    _fields_ = [("type", ctypes.c_uint), ("sizes", ctypes.c_size_t * 3),
                ("slices", ctypes.c_size_t), ("pitches", ctypes.c_size_t * 2),
                ("unused", ctypes.c_uint * 2), ("buffer", ctypes.c_void_p)]


def create(kind, image_format, sizes, flags, host=None, pitches=(0, 0), buffer=None):
    """pyopencl's own constructor makes neither 1D arrays nor 2D images of buffers."""
    if kind == TYPE.IMAGE1D_BUFFER:
        buffer, host, flags = cl.Buffer(device.context, flags, hostbuf=host), None, 0
    description = Description(kind, sizes, sizes[-1], pitches, buffer=buffer and buffer.int_ptr)
    pair = (ctypes.c_uint * 2)(image_format.channel_order, image_format.channel_data_type)
    function = ctypes.CDLL("libOpenCL.so.1").clCreateImage
    function.restype = ctypes.c_ssize_t
    handle = function(ctypes.c_void_p(device.context.int_ptr), ctypes.c_uint64(flags), pair,
                      ctypes.byref(description), None if host is None else host.ctypes, None)
    return handle and cl.Image.from_int_ptr(handle, retain=False)


def holding(kind, pixels, image_format=RGBA_FLOAT, flags=0):
    return create(kind, image_format, pixels.shape[-2::-1], flags | FLAGS.COPY_HOST_PTR, pixels)


def contents(image, like):
    """pyopencl's enqueue_copy knows only some types of image."""
    pixels = np.empty_like(like)
    cl._cl._enqueue_read_image(device.queue, image, (0,), like.shape[-2::-1], pixels)
    return pixels


def access(verb, kind, image, texels):
    kernel = getattr(program, f"{verb}_{SHAPES[kind][0]}_{texels.dtype.kind}")
    device.run(kernel, texels.shape[-2::-1], None, image, texels)
    return texels


def floats(sizes):
    return random.uniform(-1, 1, (*sizes[::-1], 4)).astype("f4")


def random_pixels(image_format):
    storage = np.dtype(STORAGE[image_format.channel_data_type])
    shape = 5, 7, len(set(SWIZZLES[image_format.channel_order]) - set("01"))
    if storage.kind == "f":
        return random.uniform(-9, 9, shape).astype(storage)
    return random.integers(-np.iinfo(storage).max if storage.kind == "i" else 0,
                           np.iinfo(storage).max, shape, storage, endpoint=True)


def texels_of(pixels, image_format):
    """What a kernel reads."""
    if image_format.channel_data_type in NORMALIZED:
        values = pixels / np.iinfo(pixels.dtype).max
        if image_format.channel_order in (ORDER.sRGBA, ORDER.sBGRA):
            colour = values[..., :3]
            colour[:] = np.where(colour <= 0.04045, colour / 12.92,
                                 ((colour + 0.055) / 1.055) ** 2.4)
        values = values.astype("f4")
    else:
        values = pixels.astype(pixels.dtype.kind + "4")
    return np.stack([np.full_like(values[..., 0], int(source)) if source.isdigit()
                     else values[..., "abcd".index(source)]
                     for source in SWIZZLES[image_format.channel_order]], -1)


def check_format(image_format, is_writable):
    pixels, kind = random_pixels(image_format), TYPE.IMAGE2D
    texels = texels_of(pixels, image_format)
    read = access("read", kind, holding(kind, pixels, image_format, FLAGS.READ_ONLY),
                  np.zeros_like(texels))
    has_gamma = image_format.channel_order in (ORDER.sRGBA, ORDER.sBGRA)
    tolerance = 1e-6 if has_gamma else 2e-7 if texels.dtype.kind == "f" else 0
    verdicts = [np.allclose(read, texels, rtol=tolerance, atol=0)]
    filled = holding(kind, pixels, image_format, FLAGS.READ_ONLY)
    cl.enqueue_fill_image(device.queue, filled, texels[0, 0], (1, 2), (4, 3))
    expected = pixels.copy()
    expected[2:5, 1:5] = pixels[0, 0]
    verdicts.append(np.array_equal(contents(filled, pixels), expected))
    if is_writable:
        written = holding(kind, np.zeros_like(pixels), image_format)
        access("write", kind, written, texels)
        verdicts.append(np.array_equal(contents(written, pixels), pixels))
    name = f"0x{image_format.channel_order:x} {KIND.to_string(image_format.channel_data_type)}"
    tap.ok(all(verdicts), f"{name} is read, filled" + " and written" * is_writable, verdicts)


def formats():
    readable, writable = (cl.get_supported_image_formats(device.context, flags, TYPE.IMAGE2D)
                          for flags in (FLAGS.READ_ONLY, FLAGS.READ_WRITE))
    required = [cl.ImageFormat(ORDER.BGRA, KIND.UNORM_INT8),
                *itertools.starmap(cl.ImageFormat,
                                   itertools.product([ORDER.R, ORDER.RG, ORDER.RGBA], STORAGE))]
    tap.equal([each for each in required if each not in writable], [],
              "the required formats, and R and RG, can be written")
    tap.equal([each.channel_order for each in readable if each not in writable][-2:],
              [ORDER.sRGBA, ORDER.sBGRA], "sRGB can only be read")
    for image_format in readable:
        check_format(image_format, image_format in writable)


def check_type(kind, name, sizes):
    pixels, queue = floats(sizes), device.queue
    image = holding(kind, pixels)
    tap.ok(np.array_equal(access("read", kind, image, np.zeros_like(pixels)), pixels),
           f"{name} is read")
    pixels = access("write", kind, image, floats(sizes))
    tap.ok(np.array_equal(contents(image, pixels), pixels), f"{name} is written")

    other, expected = holding(kind, np.zeros_like(pixels)), np.zeros_like(pixels)
    zero, one, two = ((n,) * len(sizes) for n in range(3))
    expected[(slice(1, 3),) * len(sizes)] = pixels[(slice(0, 2),) * len(sizes)]
    cl._cl._enqueue_copy_image(queue, image, other, zero, one, two)
    copied = contents(other, pixels)
    between = cl.Buffer(device.context, 0, pixels.nbytes + 4)
    cl._cl._enqueue_copy_image_to_buffer(queue, other, between, zero, sizes, 4)
    cl._cl._enqueue_copy_buffer_to_image(queue, between, image, 4, zero, sizes)
    tap.ok(np.array_equal(copied, expected) and np.array_equal(contents(image, pixels), expected),
           f"{name} is copied to an image, to a buffer and back")


def wrap(index, size, addressing):
    if addressing == ADDRESS.REPEAT:
        return index % size
    if addressing == ADDRESS.MIRRORED_REPEAT:
        return np.minimum(index % (2 * size), (-1 - index) % (2 * size))
    return np.clip(index, 0, size - 1)


def sample(pixels, points, spatial, addressing, is_linear):
    sizes, result = pixels.shape[-2::-1], 0
    for corner in itertools.product(range(1 + is_linear), repeat=spatial):
        weight, indices = np.ones(len(points)), []
        for axis, step in enumerate(corner):
            index, fraction = np.divmod(points[:, axis] - is_linear / 2, 1)
            index = index.astype(int) + step
            if is_linear:
                weight *= fraction if step else 1 - fraction
            if addressing == ADDRESS.CLAMP:
                weight *= (index >= 0) & (index < sizes[axis])
            indices.append(wrap(index, sizes[axis], addressing))
        if spatial < len(sizes):
            indices.append(np.clip(np.rint(points[:, spatial]).astype(int), 0, sizes[-1] - 1))
        result = result + weight[:, None] * pixels[tuple(indices[::-1])]
    return result


def check_samplers(kind, name, sizes, spatial):
    pixels, wrong = floats(sizes), []
    image = holding(kind, pixels)
    modes = [(False, mode) for mode in (ADDRESS.NONE, ADDRESS.CLAMP_TO_EDGE, ADDRESS.CLAMP)]
    modes += [(True, mode) for mode in (ADDRESS.NONE, ADDRESS.CLAMP_TO_EDGE, ADDRESS.CLAMP,
                                        ADDRESS.REPEAT, ADDRESS.MIRRORED_REPEAT)]
    for (is_normalized, addressing), is_linear in itertools.product(modes, (False, True)):
        low, high = (4, 20) if addressing == ADDRESS.NONE else (-80, 120)
        points = ((random.integers(low, high, (200, 4)) + 0.5) / 8).astype("f4")
        expected = sample(pixels, points, spatial, addressing, is_linear)
        if is_normalized:
            points[:, :spatial] /= sizes[:spatial]
        sampler = cl.Sampler(device.context, is_normalized, addressing,
                             FILTER.LINEAR if is_linear else FILTER.NEAREST)
        device.run(getattr(program, f"sample_{name}"), (200,), None, image, sampler, points)
        if not np.allclose(points, expected, rtol=0, atol=1e-5):
            wrong.append((is_normalized, ADDRESS.to_string(addressing), is_linear))
    tap.equal(wrong, [], f"{name} is sampled in every mode")


def shared_memory():
    kind, wide = TYPE.IMAGE2D, floats((12, 5))
    whole = cl.Buffer(device.context, 0, 128 + wide.nbytes)
    buffer = whole[128:]
    image = create(kind, RGBA_FLOAT, (7, 5), 0, pitches=(wide.strides[0], 0), buffer=buffer)
    cl.enqueue_copy(device.queue, buffer, wide)
    tap.ok(np.array_equal(access("read", kind, image, floats((7, 5))), wide[:, :7]),
           "an image in a sub-buffer shows the buffer's rows")

    image = create(kind, RGBA_FLOAT, (7, 5), FLAGS.USE_HOST_PTR, wide, (wide.strides[0], 0))
    expected = wide.copy()
    expected[:, :7] = access("write", kind, image, floats((7, 5)))
    mapped, _, row_pitch, _ = cl.enqueue_map_image(
        device.queue, image, cl.map_flags.READ, (0, 0), (7, 5), (4,), np.float32)
    tap.ok(mapped.ctypes.data == wide.ctypes.data and row_pitch == wide.strides[0] and
           np.array_equal(wide, expected), "a mapped image keeps its host pointer and pitch")


def views():
    kind, pixels = TYPE.IMAGE2D, random.integers(0, 256, (5, 7, 4), "u1")
    linear, srgb = (cl.ImageFormat(order, KIND.UNORM_INT8) for order in (ORDER.RGBA, ORDER.sRGBA))
    image = holding(kind, np.zeros_like(pixels), linear)
    view = create(kind, srgb, (7, 5), FLAGS.READ_ONLY, buffer=image)
    access("write", kind, image, texels_of(pixels, linear))
    tap.ok(np.allclose(access("read", kind, view, floats((7, 5))), texels_of(pixels, srgb),
                       rtol=1e-6, atol=0), "an image made from another shows its pixels as sRGB")
    tap.equal([create(kind, image_format, sizes, FLAGS.READ_ONLY, buffer=image)
               for image_format, sizes in ((RGBA_FLOAT, (7, 5)), (srgb, (7, 4)))], [0, 0],
              "but with no other type or size")


DEPTHS = """
kernel void depths(read_only image2d_depth_t plane, read_only image2d_array_depth_t planes,
                   write_only image2d_array_depth_t sums) {
    const sampler_t border = CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;
    int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
    float2 left_edge = convert_float2(at.xy) + (float2)(0, 0.5f);
    write_imagef(sums, at, read_imagef(plane, border, left_edge) + read_imagef(planes, at) +
                           get_image_array_size(planes) * get_image_dim(plane).y);
}
"""


def depths():
    real, fixed = (cl.ImageFormat(DEPTH, kind) for kind in (KIND.FLOAT, KIND.UNORM_INT16))
    plane, planes = random_pixels(fixed), floats((7, 5, 3))[..., :1].copy()
    sums = holding(TYPE.IMAGE2D_ARRAY, np.zeros_like(planes), real)
    device.run(device.build(DEPTHS).depths, (7, 5, 3), None, holding(TYPE.IMAGE2D, plane, fixed),
               holding(TYPE.IMAGE2D_ARRAY, planes, real), sums)
    padded = np.pad(plane / 65535, ((0, 0), (1, 0), (0, 0)))
    tap.ok(np.allclose(contents(sums, planes), (padded[:, 1:] + padded[:, :-1]) / 2 + planes + 15,
                       rtol=0, atol=1e-5), "depths are filtered, loaded, measured and written")
    tap.equal([real in cl.get_supported_image_formats(device.context, FLAGS.READ_WRITE, kind)
               for kind in SHAPES], [False, False, False, True, True, False],
              "only 2D images and their arrays have them")


formats()
views()
depths()
for image_type, (type_name, type_sizes, spatial_axes) in SHAPES.items():
    check_type(image_type, type_name, type_sizes)
    if image_type != TYPE.IMAGE1D_BUFFER:
        check_samplers(image_type, type_name, type_sizes, spatial_axes)
shared_memory()
tap.done()
