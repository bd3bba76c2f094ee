/* Hashing and other integer work. */

#define ROTATE(x, n) rotate(x, 32u - (n))

kernel void sha256(global uint *digests, global const uint *blocks, constant uint *start,
                   constant uint *rounds) {
    size_t id = get_global_id(0);
    uint w[16], s[8];
    for (int i = 0; i < 16; i++)
        w[i] = blocks[id * 16 + i];
    for (int i = 0; i < 8; i++)
        s[i] = start[i];
#pragma unroll
    for (int i = 0; i < 64; i++) {
        if (i >= 16) {
            uint a = w[(i + 1) % 16], b = w[(i + 14) % 16];
            w[i % 16] += w[(i + 9) % 16] + (ROTATE(a, 7) ^ ROTATE(a, 18) ^ a >> 3) +
                         (ROTATE(b, 17) ^ ROTATE(b, 19) ^ b >> 10);
        }
        uint first = s[7] + (ROTATE(s[4], 6) ^ ROTATE(s[4], 11) ^ ROTATE(s[4], 25)) +
                     bitselect(s[6], s[5], s[4]) + rounds[i] + w[i % 16];
        uint second = (ROTATE(s[0], 2) ^ ROTATE(s[0], 13) ^ ROTATE(s[0], 22)) +
                      bitselect(s[0], s[1], s[0] ^ s[2]);
        for (int j = 7; j > 0; j--)
            s[j] = s[j - 1];
        s[4] += first;
        s[0] = first + second;
    }
    for (int i = 0; i < 8; i++)
        digests[id * 8 + i] = start[i] + s[i];
}

kernel void crc32(global uint *out, global const uchar *bytes, constant uint *table, int length) {
    size_t id = get_global_id(0);
    uint crc = ~0u;
    for (int i = 0; i < length; i++)
        crc = table[(crc ^ bytes[id * length + i]) & 255] ^ crc >> 8;
    out[id] = ~crc;
}

kernel void mix64(global ulong *out, global const ulong *seeds, int turns) {
    ulong x = seeds[get_global_id(0)];
    for (int i = 0; i < turns; i++) {
        x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
        x = (x ^ x >> 27) * 0x94d049bb133111eb;
        x ^= x >> 31;
    }
    out[get_global_id(0)] = x;
}

kernel void common_divisor(global uint *out, global const uint2 *pairs) {
    uint2 pair = pairs[get_global_id(0)];
    while (pair.y)
        pair = (uint2)(pair.y, pair.x % pair.y);
    out[get_global_id(0)] = pair.x;
}
