/* Chooses the size of work-groups, and shares them out among batches. */
#include "runtime/device_limits.h"
#include "runtime/gpgpu/batch.h"

enum {
    /* Wider rows gain nothing more from the cache, while neighbouring rows do. */
    PREFERRED_ROW = 32,
    /* Groups whose idle lanes differ by less than a part in this many are equally good. */
    FILL_STEPS = 16,
};

static uint32_t least(uint32_t left, uint32_t right) {
    return left < right ? left : right;
}

uint32_t range_group_threads(const Gpu *gpu) {
    const GenDevice *device = gpu->device;
    return least(device->target->max_group_threads,
                 gpu->eu_count / device->subslices * device->threads_per_eu);
}

uint32_t range_group_limit(const Gpu *gpu, const Kernel *kernel) {
    const GenDevice *device = gpu->device;
    const GenTarget *target = device->target;
    uint32_t threads = range_group_threads(gpu);
    PayloadShape shape = payload_shape(target, kernel);
    uint32_t curbe = count_curbe_registers(device) * target->register_bytes;
    if (shape.shared_size < curbe)
        threads = least(threads, (curbe - shape.shared_size) / shape.thread_size);
    uint32_t limit = least(threads * kernel->simd_width, KERNEL_MIN_GROUP_LIMIT);
    uint32_t required = 1;
    for (unsigned axis = 0; axis < 3; axis++)
        required *= least(kernel->required_group_size[axis], limit);
    return required ? least(required, limit) : limit;
}

typedef struct Divisors {
    uint32_t values[KERNEL_MIN_GROUP_LIMIT];
    unsigned count;
} Divisors;

static void list_divisors(uint32_t number, uint32_t limit, Divisors *divisors) {
    divisors->count = 0;
    for (uint32_t divisor = 1; divisor <= least(number, limit); divisor++)
        if (number % divisor == 0)
            divisors->values[divisors->count++] = divisor;
}

/* Above all a group should fill its threads' lanes; then be large, if that leaves a group for each
 * subslice; then have rows that suit the cache. */
static uint32_t merit(uint32_t row, uint32_t size, uint32_t simd_width, uint32_t share) {
    uint32_t fill = size * FILL_STEPS / round_up(size, simd_width);
    uint32_t bulk = size <= share ? KERNEL_MIN_GROUP_LIMIT + size : KERNEL_MIN_GROUP_LIMIT - size;
    uint32_t shape = row <= PREFERRED_ROW ? row : PREFERRED_ROW - 1;
    return fill << 20 | bulk << 8 | shape;
}

void range_choose_local(Range *range, const Gpu *gpu, uint32_t simd_width, uint32_t limit) {
    Divisors divisors[3];
    uint64_t items = 1;
    for (unsigned axis = 0; axis < 3; axis++) {
        list_divisors(range->global[axis], limit, &divisors[axis]);
        items *= least(range->global[axis], 1 << 20);
    }
    uint64_t share = items / gpu->device->subslices;
    uint32_t best = 0;
    for (unsigned i = 0; i < divisors[0].count; i++) {
        for (unsigned j = 0; j < divisors[1].count; j++) {
            for (unsigned k = 0; k < divisors[2].count; k++) {
                uint32_t x = divisors[0].values[i], y = divisors[1].values[j];
                uint32_t z = divisors[2].values[k];
                if (x * y * z > limit)
                    break;
                uint32_t candidate = merit(x, x * y * z, simd_width, share < limit ? share : limit);
                if (candidate > best) {
                    best = candidate;
                    range->local[0] = x;
                    range->local[1] = y;
                    range->local[2] = z;
                }
            }
        }
    }
}

bool range_has_edges(const Range *range) {
    return range->global[0] % range->local[0] || range->global[1] % range->local[1] ||
           range->global[2] % range->local[2];
}

/* Bit N of `edges` picks the edge of dimension N. */
unsigned range_split(const Launch *launch, Launch parts[RANGE_MAX_PARTS]) {
    const Range *whole = &launch->range;
    unsigned count = 0;
    for (unsigned edges = 0; edges < RANGE_MAX_PARTS; edges++) {
        Launch part = *launch;
        part.whole = whole;
        bool has_groups = true;
        for (unsigned axis = 0; axis < 3; axis++) {
            uint32_t rest = whole->global[axis] % whole->local[axis];
            part.range.global[axis] -= rest;
            if (edges >> axis & 1) {
                part.range.global[axis] = part.range.local[axis] = rest;
                part.first_group[axis] = whole->global[axis] / whole->local[axis];
            }
            has_groups &= part.range.global[axis] > 0;
        }
        if (has_groups)
            parts[count++] = part;
    }
    return count;
}

GroupBox range_take_box(const Range *range, uint32_t next[3], uint32_t limit) {
    GroupBox box = {{next[0], next[1], next[2]}, {next[0] + 1, next[1] + 1, next[2] + 1}, 1};
    unsigned axis = 0;
    for (;; axis++) {
        uint32_t length = least(range_group_count(range, axis) - next[axis], limit / box.count);
        box.end[axis] = next[axis] + length;
        box.count *= length;
        if (axis == 2 || length < range_group_count(range, axis))
            break;
    }
    next[axis] = box.end[axis];
    for (; axis < 2 && next[axis] == range_group_count(range, axis); axis++) {
        next[axis] = 0;
        next[axis + 1]++;
    }
    return box;
}
