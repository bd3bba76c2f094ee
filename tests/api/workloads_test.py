#!/usr/bin/python3
"""Four kernels of the kinds that people write, run through pyopencl and compared with numpy."""
import tap
from opencl import Device, cl, numpy as np

SOURCE = """
#define TILE 8
kernel void product(global const float *a, global const float *b, global float *c, int inner) {
    local float rows[TILE][TILE], columns[TILE][TILE];
    int x = get_local_id(0), y = get_local_id(1), width = get_global_size(0);
    float sum = 0;
    for (int start = 0; start < inner; start += TILE) {
        rows[y][x] = a[get_global_id(1) * inner + start + x];
        columns[y][x] = b[(start + y) * width + get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; k++)
            sum += rows[y][k] * columns[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[get_global_id(1) * width + get_global_id(0)] = sum;
}

kernel void gravity(global const float4 *bodies, global float4 *velocities, local float4 *tile,
                    float step) {
    float3 own = bodies[get_global_id(0)].xyz, pull = 0;
    for (uint start = 0; start < get_global_size(0); start += get_local_size(0)) {
        tile[get_local_id(0)] = bodies[start + get_local_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint i = 0; i < get_local_size(0); i++) {
            float3 gap = tile[i].xyz - own;
            float nearness = rsqrt(dot(gap, gap) + 0.01f);
            pull += gap * (tile[i].w * nearness * nearness * nearness);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    velocities[get_global_id(0)].xyz += pull * step;
}

kernel void sparse(global const int *starts, global const int *columns, global const float *values,
                   global const float *x, global float *y) {
    int row = get_global_id(0);
    float sum = 0;
    for (int i = starts[row]; i < starts[row + 1]; i++)
        sum += values[i] * x[columns[i]];
    y[row] = sum;
}

kernel void collatz(global ulong *numbers, global ulong *hashes) {
    ulong n = numbers[get_global_id(0)], hash = 0, steps = 0;
    for (; n != 1; steps++) {
        n = n & 1 ? 3 * n + 1 : n / 2;
        hash = hash * 0x100000001b3 ^ n % 1000003;
    }
    numbers[get_global_id(0)] = steps;
    hashes[get_global_id(0)] = hash;
}
"""

device = Device()
program = device.build(SOURCE)
random = np.random.default_rng(1)


def floats(*shape):
    return random.uniform(-1, 1, shape).astype(np.float32)


def close(got, expected, name):
    error = np.abs(got - expected).max() / np.abs(expected).max()
    tap.ok(error < 1e-5, name, f"relative error {error}")


def tiled_matrix_product():
    a, b, c = floats(24, 40), floats(40, 32), floats(24, 32)
    device.run(program.product, (32, 24), (8, 8), a, b, c, np.int32(40))
    close(c, a.astype(float) @ b, "a tiled matrix product")


def n_body_step():
    bodies, velocities = floats(96, 4), floats(96, 4)
    gaps = bodies[None, :, :3].astype(float) - bodies[:, None, :3]
    weights = bodies[:, 3] * ((gaps ** 2).sum(axis=2) + 0.01) ** -1.5
    expected = velocities.astype(float)
    expected[:, :3] += (gaps * weights[:, :, None]).sum(axis=1) / 4
    device.run(program.gravity, (96,), (48,), bodies, velocities, cl.LocalMemory(48 * 16),
               np.float32(0.25))
    close(velocities, expected, "an n-body step")


def sparse_product():
    matrix = floats(101, 77) * (random.random((101, 77)) < random.random((101, 1)) ** 3)
    rows, columns = np.nonzero(matrix)
    starts = np.searchsorted(rows, np.arange(102)).astype(np.int32)
    x, y = floats(77), floats(101)
    device.run(program.sparse, (101,), None, starts, columns.astype(np.int32),
               matrix[rows, columns], x, y)
    close(y, matrix.astype(float) @ x, "a sparse matrix-vector product")


def collatz(n):
    steps = digest = 0
    while n != 1:
        n = 3 * n + 1 if n & 1 else n // 2
        digest = (digest * 0x100000001b3 ^ n % 1000003) % 2 ** 64
        steps += 1
    return steps, digest


def long_loop():
    numbers = random.integers(2 ** 33, 2 ** 40, 50, dtype=np.uint64)
    expected = [collatz(n) for n in numbers.tolist()]
    hashes = np.zeros_like(numbers)
    device.run(program.collatz, (50,), None, numbers, hashes)
    tap.equal(list(zip(numbers.tolist(), hashes.tolist())), expected, "a 64-bit loop")


tiled_matrix_product()
n_body_step()
sparse_product()
long_loop()
tap.done()
