/* The stored binaries were made from this text, so it may only grow, under a test of FORMAT. */
typedef struct {
    char small;
    long large;
    float2 pair;
    short list[3];
} Mixed;

constant int primes[] = {2, 3, 5, 7}, squares[] = {0, 1, 4, 9};
constant int *constant tables[] = {primes, squares};

int scaled(int x); /* in library.cl */

kernel void arguments(global long *out, Mixed mixed, uchar4 bytes, constant int *offsets) {
    size_t i = get_global_id(0);
    out[i] = mixed.small * mixed.large + (long)mixed.pair.y + mixed.list[i % 3] + bytes.z +
             offsets[i] + scaled(tables[i & 1][i / 2 % 4]);
}

__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void memory(global int *data, global int *total, local int *given) {
    local int own[16];
    int list[24], lane = get_local_id(0);
    event_t copy = async_work_group_copy(own, data + 16 * get_group_id(0), 16, 0);
    wait_group_events(1, &copy);
    for (int i = 0; i < 24; i++)
        list[i] = i * own[15 - lane];
    given[lane] = list[own[lane] % 24];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    data[get_global_id(0)] = given[lane ^ 1];
    atomic_add(total, own[lane]);
}

kernel void images(read_only image2d_t from, sampler_t given, write_only image2d_t to) {
    const sampler_t between = CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP_TO_EDGE;
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(to, at,
                 read_imagef(from, given, at + 1) + get_image_width(from) +
                     read_imagef(from, between, convert_float2(at) + (float2)(1, 0.5f)));
}

/* What 0.1 and size_t are was settled when the binary was made. */
kernel void numbers(global float *out, global int *sizes, global const half *in) {
    size_t i = get_global_id(0);
    float x = vload_half(i, in), whole, part = fract(x, &whole);
    vstore3((float3)(sin(x) + pow(x, 1.5f), whole - part, x / 3.0 + sqrt(x * 0.1)), i, out);
    vstore2((int2)(sizeof(size_t), sizeof 0.1), 0, sizes);
}

/* More live values than there are registers. */
kernel void spills(global uint16 *data, int turns) {
    uint16 values[9];
    data += 9 * get_global_id(0);
#pragma unroll
    for (int i = 0; i < 9; i++)
        values[i] = data[i];
    for (int turn = 0; turn < turns; turn++)
#pragma unroll
        for (int i = 0; i < 9; i++)
            values[i] += values[(i + 1) % 9];
#pragma unroll
    for (int i = 0; i < 9; i++)
        data[i] = values[i];
}

kernel void prints(int number) {
    printf("%s %d %.2f %v2hlx %ld\n", "stored", number, number / 8.0f, (uint2)(10, number),
           (long)number << 32);
}

#if FORMAT >= 2
global int launches = 40, *global counter = &launches;

static void add(int *anywhere, int amount) {
    *anywhere += amount;
}

__attribute__((intel_reqd_sub_group_size(8)))
kernel void groups(global int *data) {
    int own = *counter, i = get_global_id(0);
    add(i & 1 ? (int *)&own : (int *)&data[i], sub_group_reduce_add(data[i]));
    data[i] += own + work_group_scan_inclusive_add(1);
    work_group_barrier(CLK_GLOBAL_MEM_FENCE);
    atomic_fetch_add((global atomic_int *)counter, 1);
}
#endif
