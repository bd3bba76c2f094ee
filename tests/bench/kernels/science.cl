/* Simulation, transforms, transcendental functions and loops whose lanes part. */

kernel void n_body(global float4 *forces, global const float4 *bodies, int n) {
    float4 self = bodies[get_global_id(0)];
    float3 force = 0;
    for (int i = 0; i < n; i++) {
        float3 d = bodies[i].xyz - self.xyz;
        float inverse = rsqrt(d.x * d.x + d.y * d.y + d.z * d.z + 0.01f);
        force += d * (bodies[i].w * inverse * inverse * inverse);
    }
    forces[get_global_id(0)] = (float4)(force, 0);
}

/* Stockham's arrangement: each group transforms twice as many points as it has work-items. */
kernel void fft(global float2 *out, global const float2 *in, local float2 *points) {
    int id = get_local_id(0), half_size = get_local_size(0), base = 2 * half_size * get_group_id(0);
    float2 a = in[base + id], b = in[base + id + half_size];
    for (int span = 1; span <= half_size; span *= 2) {
        int k = id & (span - 1);
        float angle = -M_PI_F * k / span, c = native_cos(angle), s = native_sin(angle);
        b = (float2)(b.x * c - b.y * s, b.x * s + b.y * c);
        barrier(CLK_LOCAL_MEM_FENCE);
        points[2 * id - k] = a + b;
        points[2 * id - k + span] = a - b;
        barrier(CLK_LOCAL_MEM_FENCE);
        a = points[id];
        b = points[id + half_size];
    }
    out[base + id] = a;
    out[base + id + half_size] = b;
}

float normal_below(float x) {
    float k = 1 / (1 + 0.2316419f * fabs(x));
    float series =
        k * (0.31938153f +
             k * (-0.356563782f + k * (1.781477937f + k * (-1.821255978f + k * 1.330274429f))));
    float tail = 0.39894228f * exp(-0.5f * x * x) * series;
    return x > 0 ? 1 - tail : tail;
}

kernel void black_scholes(global float *calls, global const float *prices,
                          global const float *strikes, global const float *years, float rate,
                          float volatility) {
    size_t i = get_global_id(0);
    float spread = volatility * sqrt(years[i]);
    float d =
        (log(prices[i] / strikes[i]) + (rate + 0.5f * volatility * volatility) * years[i]) / spread;
    calls[i] =
        prices[i] * normal_below(d) - strikes[i] * exp(-rate * years[i]) * normal_below(d - spread);
}

kernel void great_circle(global float *angles, global const float4 *places) {
    float4 p = places[get_global_id(0)];
    float north = sin((p.z - p.x) / 2), east = sin((p.w - p.y) / 2);
    float h = north * north + cos(p.x) * cos(p.z) * east * east;
    angles[get_global_id(0)] = 2 * atan2(sqrt(h), sqrt(1 - h));
}

kernel void gamma(global float *out, global const float *in) {
    float x = in[get_global_id(0)];
    out[get_global_id(0)] = x <= 0.0031308f ? 12.92f * x : 1.055f * pow(x, 1 / 2.4f) - 0.055f;
}

kernel void mandelbrot(global int *out, float step, int limit) {
    float cx = get_global_id(0) * step - 2, cy = get_global_id(1) * step - 1.25f, x = 0, y = 0;
    int turns = 0;
    for (; turns < limit && x * x + y * y <= 4; turns++) {
        float next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
    }
    out[get_global_id(1) * get_global_size(0) + get_global_id(0)] = turns;
}

kernel void nearest_centre(global int *labels, global const float *points,
                           global const float *centres, int count, int dimensions) {
    int id = get_global_id(0), best = 0;
    float least = FLT_MAX;
    for (int c = 0; c < count; c++) {
        float distance = 0;
        for (int d = 0; d < dimensions; d++) {
            float difference = points[d * get_global_size(0) + id] - centres[c * dimensions + d];
            distance += difference * difference;
        }
        if (distance < least) {
            least = distance;
            best = c;
        }
    }
    labels[id] = best;
}
