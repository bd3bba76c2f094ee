/* The length of each vector, scaled; a vector with a NaN in it gets 0. */
kernel void lengths(global const float2 *vectors, float scale, global float *out) {
    size_t i = get_global_id(0);
    float2 v = vectors[i];
    float length = native_sqrt(v.x * v.x + v.y * v.y);
    out[i] = isordered(v.x, v.y) ? scale * length : 0.0f;
}
