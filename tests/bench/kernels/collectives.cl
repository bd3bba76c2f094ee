/* Reductions, scans, sorting and searching. */

kernel void reduce(global uint *sums, global const uint *in, local uint *shared, uint n) {
    uint id = get_local_id(0), sum = 0;
    for (uint i = get_global_id(0); i < n; i += get_global_size(0))
        sum += in[i];
    shared[id] = sum;
    for (uint active = get_local_size(0) / 2; active > 0; active /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id < active)
            shared[id] += shared[id + active];
    }
    if (id == 0)
        sums[get_group_id(0)] = shared[0];
}

kernel void scan(global int *out, global const int *in, local int *shared) {
    int id = get_local_id(0), sum = in[get_global_id(0)];
    for (int distance = 1; distance < get_local_size(0); distance *= 2) {
        shared[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id >= distance)
            sum += shared[id - distance];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = sum;
}

kernel void histogram(global uint *counts, global const uchar *bytes, int each) {
    local uint bins[256];
    int id = get_local_id(0);
    bins[id] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < each; i++)
        atomic_inc(&bins[bytes[get_global_id(0) * each + i]]);
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&counts[id], bins[id]);
}

kernel void bitonic_sort(global uint *out, global const uint *in, local uint *keys) {
    uint id = get_local_id(0), size = get_local_size(0);
    keys[id] = in[get_global_id(0)];
    for (uint run = 2; run <= size; run *= 2) {
        for (uint distance = run / 2; distance > 0; distance /= 2) {
            barrier(CLK_LOCAL_MEM_FENCE);
            uint other = id ^ distance;
            if (other > id) {
                uint mine = keys[id], theirs = keys[other];
                if ((mine > theirs) == ((id & run) == 0)) {
                    keys[id] = theirs;
                    keys[other] = mine;
                }
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = keys[id];
}

kernel void median(global float *out, global const float *in, int count) {
    float sorted[32];
    int id = get_global_id(0);
    for (int i = 0; i < count; i++) {
        float value = in[id * count + i];
        int place = i;
        for (; place > 0 && sorted[place - 1] > value; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = value;
    }
    out[id] = sorted[count / 2];
}

kernel void search(global int *places, global const int *sorted, global const int *keys, int n) {
    int key = keys[get_global_id(0)], low = 0, high = n - 1, place = -1;
    while (low <= high) {
        int middle = (low + high) / 2;
        if (sorted[middle] == key) {
            place = middle;
            break;
        }
        if (sorted[middle] < key)
            low = middle + 1;
        else
            high = middle - 1;
    }
    places[get_global_id(0)] = place;
}
