/* Stencils, byte images and sampled images. */

kernel void heat(global float *out, global const float *in, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x == 0 || y == 0 || x == width - 1 || y == height - 1) {
        out[y * width + x] = in[y * width + x];
        return;
    }
    out[y * width + x] = 0.25f * (in[(y - 1) * width + x] + in[(y + 1) * width + x] +
                                  in[y * width + x - 1] + in[y * width + x + 1]);
}

kernel void convolve(global float *out, global const float *in, constant float *weights, int width,
                     int size) {
    int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            sum += weights[row * size + column] * in[(y + row) * (width + size - 1) + x + column];
    out[y * width + x] = sum;
}

kernel void sobel(global uchar *out, global const uchar *in, int width) {
    int x = get_global_id(0), y = get_global_id(1), p[3][3];
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            p[row][column] = in[(y + row) * (width + 2) + x + column];
    int across = p[0][2] + 2 * p[1][2] + p[2][2] - p[0][0] - 2 * p[1][0] - p[2][0];
    int down = p[2][0] + 2 * p[2][1] + p[2][2] - p[0][0] - 2 * p[0][1] - p[0][2];
    out[y * width + x] = convert_uchar_sat(abs(across) + abs(down));
}

kernel void blend(global uchar4 *out, global const uchar4 *top, global const uchar4 *bottom) {
    size_t i = get_global_id(0);
    uint4 over = convert_uint4(top[i]), under = convert_uint4(bottom[i]);
    out[i] = convert_uchar4((over * over.w + under * (255 - over.w) + 127) / 255);
}

kernel void resize(write_only image2d_t out, read_only image2d_t in, float2 step) {
    const sampler_t smooth =
        CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(out, at, read_imagef(in, smooth, (convert_float2(at) + 0.5f) * step));
}

kernel void bilateral(write_only image2d_t out, read_only image2d_t in, int radius,
                      float sharpness) {
    const sampler_t exact =
        CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 centre = read_imagef(in, exact, at), sum = 0;
    float total = 0;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            float4 pixel = read_imagef(in, exact, at + (int2)(x, y));
            float weight = native_exp(-sharpness * dot(pixel - centre, pixel - centre));
            sum += weight * pixel;
            total += weight;
        }
    }
    write_imagef(out, at, sum / total);
}
