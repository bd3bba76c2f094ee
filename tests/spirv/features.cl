/* Kernels that must store the same from SPIR-V as from source. */
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define ID get_global_id(0)

static uint describe(uint *p) {
    return *p + 100 * (to_global(p) != 0) + 200 * (to_local(p) != 0) + 400 * (to_private(p) != 0) +
           1000 * get_fence(p);
}

kernel void generic_pointers(global uint *out) {
    local uint shared[64];
    uint own = 7;
    shared[get_local_id(0)] = ID;
    out[ID] = describe(ID % 3 == 0 ? &own : ID % 3 == 1 ? (uint *)&shared[get_local_id(0)] : &out[ID]);
}

typedef struct Node {
    global struct Node *next;
    uint value;
} Node;
global Node last = {0, 20}, first = {&last, 3};

kernel void variables(global uint *out) {
    for (global Node *node = &first; node; node = node->next)
        out[ID] += node->value;
}

kernel void atomics(global uint *out) {
    local atomic_int sum;
    local atomic_flag flag;
    if (get_local_id(0) == 0) {
        atomic_init(&sum, 5);
        atomic_flag_clear(&flag);
    }
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
    atomic_fetch_sub_explicit(&sum, ID, memory_order_acq_rel, memory_scope_work_group);
    atomic_fetch_add(&sum, atomic_flag_test_and_set(&flag));
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
    uint expected = 3;
    atomic_compare_exchange_strong((global atomic_uint *)&out[ID], &expected, 99);
    atomic_fetch_max((global atomic_uint *)&out[ID], atomic_load(&sum) & 0x80000007);
}

kernel void halves(global uint *out) {
    half2 x = convert_half2_rtz((float2)(ID * 0.3f, 1.0f / (ID + 1)));
    out[ID] = as_uint(fmax(sin(x) * x.yx, (half)0.125f));
}

constant sampler_t BORDER = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

kernel void handles(global uint *out, read_only image2d_t image, sampler_t given) {
    local uint copy[16];
    event_t event = async_work_group_copy(copy, out, 16, 0);
    wait_group_events(1, &event);
    out[ID] = copy[15 - ID] + 100 * read_imageui(image, BORDER, (int2)(ID, 1)).x +
              1000 * read_imageui(image, given, (int2)(1, ID % 4)).x * get_image_width(image);
}

__attribute__((intel_reqd_sub_group_size(8))) kernel void groups(global uint *out) {
    uint x = out[ID] - 2;
    out[ID] = sub_group_reduce_max(x) + sub_group_scan_exclusive_min((int)x) +
              intel_sub_group_shuffle_xor(x, 1) + sub_group_broadcast(x, 3) * get_sub_group_size() +
              sub_group_ballot(x & 1).x + sub_group_clustered_reduce_add((char)x, 2) +
              get_sub_group_lt_mask().x + sub_group_any(x == 5) + work_group_scan_inclusive_add(x) +
              work_group_broadcast(x, 9) + intel_sub_group_block_read(out + (ID & ~7));
}
