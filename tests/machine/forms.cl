/* Kernels that lead a compiler to many forms of instruction. */
#ifdef cl_khr_fp64
kernel void doubles(global double *data, double scale, int distance) {
    int i = get_global_id(0);
    data[i] = fma(data[i], scale, data[i]) / data[i + distance] + sqrt(data[i]) + fma(scale, scale, data[0]);
}
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void halves(global half *data, global float *wide) {
    int i = get_global_id(0);
    data[i] = data[i] * data[i + 1] + (half)wide[i] + 1.5h;
    wide[i] = floor(data[i + 2] * wide[i]) + (int)data[i + 3];
}
#endif

kernel void loops(global int *data, int key) {
    int i = get_global_id(0), sum = 0;
    for (int j = 0; j < data[i] && data[j] != key; j++) {
        if (data[j] & 1) {
            sum += data[j + i] / key;
            continue;
        }
        sum ^= data[sum];
        data[sum] = j % key;
    }
    data[i] = sum;
}

kernel void arrays(global float *data, global int *index, float scale) {
    int i = get_global_id(0);
    float own[8];
    for (int j = 0; j < 8; j++)
        own[j] = data[i + j];
    own[index[i] & 7] = scale;
    data[i] = own[index[i + 1] & 7] + mad(scale, scale, data[0]) + pow(own[1], scale) + sin(own[2]);
}

kernel void longs(global long *data, global uchar *bytes, local int *shared, long scale) {
    int i = get_global_id(0);
    shared[i] = bytes[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[i] = data[i] * scale + mul_hi(shared[i + 1], i) + (data[i] >> shared[0]) + clz(shared[2]) +
              popcount(i) + 0x123456789abL;
    bytes[i] = convert_uchar_sat(shared[3]);
    atomic_add(shared, i);
}

__attribute__((noinline)) int follow(global int *data, int i) {
    while (data[i] > 3)
        i += data[i];
    return i;
}

kernel void calls(global int *data) {
    int i = get_global_id(0);
    data[i] = follow(data, i) + follow(data, i + 5);
}

kernel void images(read_only image2d_t from, write_only image2d_t to, sampler_t sampler) {
    int2 place = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(to, place, read_imagef(from, sampler, convert_float2(place)) * 0.5f);
}
