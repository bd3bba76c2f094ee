#!/usr/bin/python3
"""Runs compute shaders on whatever OpenGL driver it finds, and checks them against numpy.

Prints the renderer, then `pass NAME` or `fail NAME: why` for each. Arguments select by name, and
-NAME leaves one out.
"""
import itertools
import sys

import numpy

import opengl

ITEMS, GROUP = 256, 64
PREAMBLE = """#version 420
#extension GL_ARB_compute_shader : require
#extension GL_ARB_shader_storage_buffer_object : require
#extension GL_ARB_shader_image_size : require
layout(local_size_x = %d, local_size_y = %d, local_size_z = %d) in;
layout(std430, binding = 0) buffer Inputs { %s inputs[]; };
layout(std430, binding = 1) buffer Outputs { %s outputs[]; };
%s
void main() {
    uint id = gl_GlobalInvocationID.x, lane = gl_LocalInvocationID.x;
    %s
}
"""
PREFIXES = {"uint32": "u", "int32": "i", "float32": "", "float64": "d"}
CASES = {}
random = numpy.random.default_rng(1)


def case(function):
    CASES[function.__name__] = function


def run(gl, body, inputs, result="uint32", declarations="", size=(GROUP, 1, 1), launch=None):
    """Each item has a vector of four in `inputs`, and one in `outputs`, which start as zeros."""
    vectors = [f"{PREFIXES[str(kind)]}vec4" for kind in (inputs.dtype, result)]
    gl.use_shader(PREAMBLE % (*size, *vectors, declarations, body))
    gl.buffer(inputs, binding=0)
    outputs = gl.buffer(numpy.zeros((ITEMS, 4), result), binding=1)
    if launch:
        launch()
    else:
        gl.DispatchCompute(ITEMS // size[0], 1, 1)
    gl.finish()
    return outputs.copy()


def check(got, columns, tolerance=0.0):
    expected = numpy.stack(columns, -1) if isinstance(columns, list) else columns
    numpy.testing.assert_allclose(got, expected.astype(got.dtype), tolerance, tolerance)


def words(limit=1 << 32):
    return random.integers(0, limit, (ITEMS, 4), dtype="uint32")


def reals(low, high, kind="float32"):
    return random.uniform(low, high, (ITEMS, 4)).astype(kind)


@case
def integer_arithmetic(gl):
    v = words()
    a, b, c, d = v.T
    got = run(gl, """uvec4 v = inputs[id];
        outputs[id] = uvec4(v.x * v.y + v.z, v.x / (v.y >> 20 | 1) ^ v.z % (v.w >> 9 | 1),
                            (v.x << (v.y & 31)) - uint(int(v.z) >> (v.w & 31)),
                            min(v.x, v.y) + uint(max(int(v.z), int(v.w))));""", v)
    signed = v.view("int32").T
    check(got, [a * b + c, a // (b >> 20 | 1) ^ c % (d >> 9 | 1),
                (a << (b & 31)) - (signed[2] >> (signed[3] & 31)).view("uint32"),
                numpy.minimum(a, b) + numpy.maximum(signed[2], signed[3]).view("uint32")])


@case
def rotations(gl):
    v = words()
    a, b, c, d = v.T
    got = run(gl, """uvec4 v = inputs[id];
        uint n = v.y & 15 | 1, m = v.w & 30 | 1;
        outputs[id] = uvec4(v.x << n | v.x >> 32 - n, v.z >> m | v.z << 32 - m, 0, 0);""", v)
    n, m = b & 15 | 1, d & 30 | 1
    check(got, [a << n | a >> 32 - n, c >> m | c << 32 - m, 0 * a, 0 * a])


@case
def wide_arithmetic(gl):
    v = words()
    a, b, c, d = v.astype("uint64").T
    got = run(gl, """uvec4 v = inputs[id]; uint high, low, carry;
        umulExtended(v.x, v.y, high, low);
        uint sum = uaddCarry(v.z, v.w, carry);
        outputs[id] = uvec4(high, low, sum, carry);""", v)
    check(got, [a * b >> 32, a * b, c + d, c + d >> 32])


@case
def bit_operations(gl):
    v = words()
    got = run(gl, """uvec4 v = inputs[id];
        outputs[id] = uvec4(bitCount(v.x), findMSB(v.y) + 32 * findLSB(v.y), bitfieldReverse(v.z),
            bitfieldInsert(v.w, bitfieldExtract(v.x, int(id & 15), 9), int(id & 7), 9));""", v)
    check(got, numpy.array([
        [bin(a).count("1"), b.bit_length() - 1 + 32 * ((b & -b).bit_length() - 1),
         int(f"{c:032b}"[::-1], 2), d & ~(511 << (i & 7)) | (a >> (i & 15) & 511) << (i & 7)]
        for i, (a, b, c, d) in enumerate(v.tolist())]))


@case
def float_arithmetic(gl):
    v = reals(-50, 50)
    a, b, c, d = v.T
    got = run(gl, """vec4 v = inputs[id];
        outputs[id] = vec4(fma(v.x, v.y, v.z), floor(v.x) + roundEven(v.y) * 128 + fract(v.z),
                           clamp(v.x, 0, 1) - abs(max(v.y, v.z)) * sign(v.w),
                           mix(v.x, v.y, fract(v.z)) + float(int(v.w)));""", v, "float32")
    check(got, [a * b + c, numpy.floor(a) + numpy.rint(b) * 128 + c % 1,
                a.clip(0, 1) - abs(numpy.maximum(b, c)) * numpy.sign(d),
                a + (b - a) * (c % 1) + numpy.trunc(d)], 2e-4)


@case
def conversions(gl):
    v = reals(-50, 50)
    halves = v.astype("float16")
    got = run(gl, """vec4 v = inputs[id]; uint halves = packHalf2x16(v.xy);
        outputs[id] = uvec4(halves, floatBitsToUint(unpackHalf2x16(halves ^ 0x80000000u).y),
                            int(ceil(v.z)) * 256 + int(trunc(v.w)), ~floatBitsToUint(v.w));""", v)
    check(got, [halves.view("uint32")[:, 0], (-halves[:, 1]).astype("float32").view("uint32"),
                (numpy.ceil(v[:, 2]) * 256 + numpy.trunc(v[:, 3])).astype("int32").view("uint32"),
                ~v.view("uint32")[:, 3]])


@case
def math_unit(gl):
    v = reals(0.1, 3)
    a, b, c, d = v.T
    got = run(gl, """vec4 v = inputs[id];
        outputs[id] = vec4(sqrt(v.x) + inversesqrt(v.y), exp2(v.z) + log2(v.w),
                           sin(v.x) + 2 * cos(v.y), pow(v.z, v.w) / v.x);""", v, "float32")
    check(got, [a ** 0.5 + b ** -0.5, 2 ** c + numpy.log2(d), numpy.sin(a) + 2 * numpy.cos(b),
                c ** d / a], 1e-4)


@case
def doubles(gl):
    v = reals(1, 1000, "float64")
    a, b, c, d = v.T
    got = run(gl, """dvec4 v = inputs[id];
        precise double rounded = double(float(v.x));
        outputs[id] = dvec4(v.x * v.y + v.z, v.x < v.y ? v.z : -v.w,
                            rounded + int(v.y), v.z / v.w);""", v, "float64")
    check(got, [a * b + c, numpy.where(a < b, c, -d), a.astype("float32") + numpy.trunc(b), c / d],
          1e-14)


@case
def branches(gl):
    v = words(100)
    a, b, c, d = v.T
    got = run(gl, """uvec4 v = inputs[id];
        if (v.x < 50) {
            if (v.y < 30) outputs[id].x = v.z; else outputs[id].y = v.w;
        } else if (v.z > 80) {
            return;
        }
        if (gl_WorkGroupID.x == 1) outputs[id].z = 7;
        outputs[id].w = 1;""", v)
    goes_on = (a < 50) | (c <= 80)
    check(got, [c * ((a < 50) & (b < 30)), d * ((a < 50) & (b >= 30)),
                7 * (goes_on & (numpy.arange(ITEMS) // GROUP == 1)), goes_on])


@case
def loops(gl):
    def expect(a, b, c, _):
        steps = total = 0
        a += 1
        while a != 1:
            a = 3 * a + 1 if a & 1 else a // 2
            steps += 1
        for i in range(b):
            if i % 3 != 1:
                total += sum(i ^ j for j in itertools.takewhile(lambda j: i * j < 200, range(c)))
        return steps, total, 0, 0
    v = words(40)
    got = run(gl, """uvec4 v = inputs[id];
        for (uint n = v.x + 1; n != 1; n = (n & 1) != 0 ? 3 * n + 1 : n / 2) outputs[id].x++;
        for (uint i = 0; i < v.y; i++) {
            if (i % 3 == 1) continue;
            for (uint j = 0; j < v.z; j++) {
                if (i * j >= 200) break;
                outputs[id].y += i ^ j;
            }
        }""", v)
    check(got, numpy.array([expect(*row) for row in v.tolist()]))


@case
def shared_memory_scan(gl):
    v = words(1000)
    got = run(gl, """sums[lane] = inputs[id];
        for (uint step = 1; step < 64; step *= 2) {
            barrier();
            uvec4 before = lane >= step ? sums[lane - step] : uvec4(0);
            barrier();
            sums[lane] += before;
        }
        outputs[id] = sums[lane];""", v, declarations="shared uvec4 sums[64];")
    check(got, v.reshape(-1, GROUP, 4).cumsum(1).reshape(-1, 4))


@case
def atomics(gl):
    v = words(1000)
    got = run(gl, """uvec4 v = inputs[id];
        if (lane < 8) counts[lane] = 0;
        barrier();
        atomicAdd(counts[v.x & 7], v.y);
        barrier();
        if (lane < 8) atomicAdd(outputs[lane].x, counts[lane]);
        atomicMax(outputs[v.x & 7].y, v.z);
        atomicXor(outputs[v.x & 7].z, v.w);
        uint seen = 0, old;
        do {
            old = seen;
            seen = atomicCompSwap(outputs[v.x & 7].w, old, old + 3);
        } while (seen != old);""", v, declarations="shared uint counts[8];")
    expected = numpy.zeros((ITEMS, 4), "uint32")
    for column, operation, values in zip(expected.T, (numpy.add, numpy.maximum, numpy.bitwise_xor,
                                                      numpy.add), (*v.T[1:], 3)):
        operation.at(column, v[:, 0] & 7, values)
    check(got, expected)


@case
def private_arrays(gl):
    """Every eighth item loops longest. On Haswell, Mesa 22.3 reads its lane numbers as packed words
    in a second source, which is a fault once the first eight lanes have left the loop."""
    v = words(100)
    v[::8, 3] = 99
    got = run(gl, """uvec4 v = inputs[id]; uint large[200];
        for (uint i = 0; i < 100 + v.w; i++) large[i] = i * v.x;
        large[v.y] += 5;
        outputs[id] = uvec4(large[v.z], large[v.y], 0, 0);""", v)
    a, b, c, _ = v.T
    check(got, [c * a + 5 * (b == c), b * a + 5, 0 * a, 0 * a])


@case
def spills(gl):
    count = 48
    v = words()
    loads = "".join(f"uvec4 v{i} = inputs[(id + {i}) & 255];" for i in range(count))
    mixes = "".join(f"v{i} += v{(i + 1) % count} >> 3;" for i in range(count))
    total = " ^ ".join(f"v{i}" for i in range(count))
    got = run(gl, f"{loads} for (uint i = 0; i < gl_NumWorkGroups.x; i++) {{ {mixes} }}"
              f"outputs[id] = {total};", v)
    values = [numpy.roll(v, -i, 0) for i in range(count)]
    for _, i in itertools.product(range(ITEMS // GROUP), range(count)):
        values[i] = values[i] + (values[(i + 1) % count] >> 3)
    check(got, numpy.bitwise_xor.reduce(values))


@case
def uniforms(gl):
    def launch():
        gl.set_uniform("scale", 77)
        gl.DispatchCompute(ITEMS // GROUP, 1, 1)
    v, table = words(ITEMS), words()
    gl.buffer(table, opengl.UNIFORM_BUFFER, 0)
    declarations = "uniform uint scale; layout(binding = 0) uniform T { uvec4 table[256]; };"
    got = run(gl, "outputs[id] = table[inputs[id].x] * scale + table[200];", v, launch=launch,
              declarations=declarations)
    check(got, table[v[:, 0]] * 77 + table[200])


@case
def indirect_grid(gl):
    """Work-groups of 5 x 3 x 2 leave the last thread partly empty."""
    gl.buffer(numpy.array([2, 2, 2], "uint32"), opengl.INDIRECT_BUFFER)
    got = run(gl, """uvec3 g = gl_GlobalInvocationID;
        outputs[(g.z * 6 + g.y) * 10 + g.x] += uvec4(gl_WorkGroupID, gl_LocalInvocationIndex + 1);
        """, words(), size=(5, 3, 2), launch=lambda: gl.DispatchComputeIndirect(None))
    z, y, x = numpy.indices((4, 6, 10)).reshape(3, -1)
    check(got[:240], [x // 5, y // 3, z // 2, (z % 2 * 3 + y % 3) * 5 + x % 5 + 1])
    check(got[240:], numpy.zeros((16, 4)))


SHAPES = {"1D": (256,), "1DArray": (8, 32), "2D": (40, 72), "2DArray": (3, 10, 12),
          "3D": (5, 6, 9)}


def coordinates(kind, prefix):
    """The type and the components of a coordinate in GLSL."""
    count = len(SHAPES[kind])
    return (f"{prefix}vec{count}" if count > 1 else "int" if prefix else "float"), "xyz"[:count]


def texel_positions(kind):
    """Distinct positions as inputs, and the same as an index for numpy."""
    shape = SHAPES[kind]
    index = numpy.unravel_index(random.permutation(numpy.prod(shape))[:ITEMS], shape)
    positions = numpy.zeros((ITEMS, 4), "int32")
    positions[:, :len(shape)] = numpy.stack(index[::-1], -1)
    return positions, index


def fetch_case(gl, kind):
    pixels = random.uniform(-9, 9, (*SHAPES[kind], 4)).astype("float32")
    gl.texture(0, kind, "rgba32f", pixels)
    positions, index = texel_positions(kind)
    _, part = coordinates(kind, "i")
    sampler = f"layout(binding = 0) uniform sampler{kind} picture;"
    check(run(gl, f"outputs[id] = texelFetch(picture, inputs[id].{part}, 0);", positions, "float32",
              sampler), pixels[index])
    sizes = run(gl, f"outputs[id].{part} = textureSize(picture, 0);", positions, "int32", sampler)
    check(sizes[0, :len(part)], numpy.array(SHAPES[kind][::-1]))


def wrapped(texels, size, wrap):
    """With a border, -1 stands for it."""
    if wrap == "mirror":
        return numpy.minimum(texels % (2 * size), (-1 - texels) % (2 * size))
    if wrap == "border":
        return numpy.where((texels < 0) | (texels >= size), -1, texels)
    return texels % size if wrap == "repeat" else texels.clip(0, size - 1)


def sample_case(gl, kind, filter, wrap):
    shape, border = SHAPES[kind], numpy.array([0.25, 0.5, 0.75, 1], "float32")
    pixels = random.integers(0, 256, (*shape, 4), dtype="uint8")
    gl.texture(0, kind, "rgba8", pixels, filter, wrap, border)
    padded = numpy.broadcast_to(border, (*(size + 1 for size in shape), 4)).copy()
    padded[tuple(map(slice, shape))] = pixels / 255
    inputs, choices = reals(0, 0), []
    for axis, size in enumerate(shape[::-1]):
        position = random.integers(-size, 2 * size, ITEMS) + random.choice([0.125, 0.75], ITEMS)
        if kind.endswith("Array") and axis == len(shape) - 1:
            inputs[:, axis] = position
            choices.append([(position.round().astype(int).clip(0, size - 1), 1)])
            continue
        inputs[:, axis] = position / size
        first, weight = divmod(position - 0.5, 1) if filter == "linear" else (position // 1, 0)
        choices.append([(wrapped(first.astype(int) + step, size, wrap), share)
                        for step, share in ((0, 1 - weight), (1, weight))])
    expected = 0
    for corner in itertools.product(*choices):
        weight = numpy.prod([numpy.broadcast_to(share, ITEMS) for _, share in corner], 0)
        expected += weight[:, None] * padded[tuple(texels for texels, _ in corner[::-1])]
    got = run(gl, f"outputs[id] = textureLod(picture, inputs[id].{coordinates(kind, '')[1]}, 0);",
              inputs, "float32", f"layout(binding = 0) uniform sampler{kind} picture;")
    check(got, expected, 1e-3)


def store_case(gl, kind, format):
    """Writes an image, and reads it back in another dispatch through the sampler."""
    host, prefix, scale, limits = {
        "rgba32f": ("float32", "", 1, (-99, 99)), "rgba16f": ("float16", "", 1, (-99, 99)),
        "rgba8": ("uint8", "", 255, (0, 256)), "rgba8_snorm": ("int8", "", 127, (-127, 128)),
        "rgba16i": ("int16", "i", 1, (-30000, 30000))}[format]
    result = "int32" if prefix else "float32"
    gl.texture(0, kind, format, numpy.zeros((*SHAPES[kind], 4), host))
    positions, _ = texel_positions(kind)
    values = (random.integers(*limits, (ITEMS, 4)) / scale).astype(result)
    gl.buffer(values, binding=2)
    place = f"inputs[id].{coordinates(kind, 'i')[1]}"
    declarations = f"""layout(std430, binding = 2) buffer Values {{ {prefix}vec4 values[]; }};
        layout(binding = 0) writeonly uniform {prefix}image{kind} written;
        layout(binding = 0) uniform {prefix}sampler{kind} sampled;"""
    run(gl, f"imageStore(written, {place}, values[id]);", positions, result, declarations)
    check(run(gl, f"outputs[id] = texelFetch(sampled, {place}, 0);", positions, result,
              declarations), values, 1e-6)


@case
def image_atomics(gl):
    pixels = random.integers(0, 1000, (8, 32, 1), dtype="uint32")
    gl.texture(0, "2D", "r32ui", pixels)
    image = "layout(binding = 0, r32ui) uniform uimage2D counts;"
    v = words(8)
    run(gl, "imageAtomicAdd(counts, ivec2(inputs[id].xy), inputs[id].z);", v, declarations=image)
    got = run(gl, "outputs[id] = imageLoad(counts, ivec2(id & 31, id >> 5));", v,
              declarations=image)
    numpy.add.at(pixels[:, :, 0], (v[:, 1], v[:, 0]), v[:, 2])
    check(got[:, 0], pixels.ravel())


def add_cases(function, *choices):
    for choice in choices:
        name = "_".join((function.__name__.removesuffix("_case"), *choice))
        CASES[name] = lambda gl, choice=choice: function(gl, *choice)


add_cases(fetch_case, *[(kind,) for kind in SHAPES])
add_cases(sample_case, *itertools.product(["2D"], opengl.FILTERS, opengl.WRAP_MODES),
          ("1D", "linear", "repeat"), ("1DArray", "linear", "clamp"),
          ("2DArray", "linear", "mirror"), ("3D", "linear", "border"))
add_cases(store_case, *itertools.product(SHAPES, ["rgba32f"]),
          *itertools.product(["2D"], ["rgba16f", "rgba8", "rgba8_snorm", "rgba16i"]))


def main():
    gl = opengl.Context()
    print(gl.renderer, flush=True)
    for name in [name for name in sys.argv[1:] if not name.startswith("-")] or CASES:
        if f"-{name}" in sys.argv:
            continue
        try:
            CASES[name](gl)
            print("pass", name, flush=True)
        except (AssertionError, RuntimeError) as error:
            print(f"fail {name}:", " ".join(str(error).split())[:400], flush=True)


if __name__ == "__main__":
    main()
