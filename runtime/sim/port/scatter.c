/* Serves the messages in which each lane has its own address. The common ones try the window that
 * they used last, and leave every other case to the general server. */
#include "runtime/sim/port/access.h"

#include "runtime/sim/eu/garbage.h"

enum { MAX_MESSAGE_LANES = 16 };

#define ALWAYS_INLINE static inline __attribute__((always_inline))

static unsigned slot_bytes(unsigned element_bytes) {
    return element_bytes < sizeof(uint32_t) ? sizeof(uint32_t) : element_bytes;
}

static bool move_lane(const SimTransfer *transfer, unsigned lane, uint64_t address) {
    const SimPlan *plan = transfer->plan;
    unsigned slot = slot_bytes(plan->element_bytes);
    uint8_t *data = sim_frame_at(&transfer->thread->frame, plan->data_at) + lane * slot;
    if (!sim_transfer_check_alignment(transfer, (int)lane, address))
        return false;
    SIM_EACH_LANE(element, plan->elements) {
        if (!plan->writes)
            sim_store_dword(data, SIM_GARBAGE);
        if (!sim_transfer_move(transfer, (int)lane, address + element * plan->element_bytes, data,
                               plan->element_bytes))
            return false;
        data += plan->lanes * slot;
    }
    return true;
}

static bool serve_any(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    SimTransfer transfer = sim_transfer_begin(thread, plan, enabled);
    /* The response may overwrite them. */
    uint64_t addresses[MAX_MESSAGE_LANES];
    SIM_EACH_LANE(lane, transfer.enabled)
    addresses[lane] = sim_transfer_address(&transfer, lane);
    SIM_EACH_LANE(lane, transfer.enabled)
    if (!move_lane(&transfer, lane, addresses[lane]))
        return false;
    return true;
}

/* What the compiler specialises a server for. Elements are adjacent. */
typedef struct {
    unsigned lanes, address_bytes, element_bytes;
    bool writes;
} Shape;

ALWAYS_INLINE void move_element(Shape shape, uint8_t *memory, uint8_t *data) {
    if (shape.writes) {
        memcpy(memory, data, shape.element_bytes);
    } else if (shape.element_bytes < sizeof(uint32_t)) {
        uint32_t dword = 0;
        memcpy(&dword, memory, shape.element_bytes);
        sim_store_dword(data, dword | SIM_GARBAGE << 8 * shape.element_bytes);
    } else {
        memcpy(data, memory, shape.element_bytes);
    }
}

typedef enum { OUTSIDE, SCATTERED, ADJACENT, SAME } Spread;

/* Finds each lane's offset in the window, or that an enabled lane needs a closer look. */
ALWAYS_INLINE Spread find_offsets(Shape shape, const uint8_t *addresses, const SimWindow *window,
                                  uint32_t last, uint32_t enabled, uint32_t misaligning,
                                  uint32_t *offsets) {
    static const uint32_t bit[] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                   0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    uint32_t start = (uint32_t)window->start, first = sim_load_dword(addresses);
    uint32_t outside = 0, unequal = 0, apart = 0;
    for (unsigned lane = 0; lane < shape.lanes; lane++) {
        uint32_t address = sim_load_dword(addresses + lane * shape.address_bytes), high = 0;
        if (shape.address_bytes > sizeof address)
            high = sim_load_dword(addresses + lane * shape.address_bytes + sizeof address) ^
                   (uint32_t)(window->start >> 32);
        offsets[lane] = address - start;
        outside |= (-(uint32_t)(offsets[lane] > last) | (address & misaligning) | high) &
                   -(uint32_t)((enabled & bit[lane]) != 0);
        unequal |= address ^ first;
        apart |= address ^ (first + lane * shape.element_bytes);
    }
    return outside ? OUTSIDE : !apart ? ADJACENT : !unequal ? SAME : SCATTERED;
}

ALWAYS_INLINE void move_all(Shape shape, Spread spread, uint8_t *memory, const uint32_t *offsets,
                            uint8_t *data) {
    unsigned slot = slot_bytes(shape.element_bytes);
    if (spread == ADJACENT && slot == shape.element_bytes) {
        memcpy(shape.writes ? memory + offsets[0] : data, shape.writes ? data : memory + offsets[0],
               (size_t)shape.lanes * slot);
    } else if (spread == SAME && !shape.writes) {
        uint8_t value[sizeof(uint64_t)];
        move_element(shape, memory + offsets[0], value);
        for (unsigned lane = 0; lane < shape.lanes; lane++)
            memcpy(data + lane * slot, value, slot);
    } else {
#pragma GCC unroll 8
        for (unsigned lane = 0; lane < shape.lanes; lane++)
            move_element(shape, memory + offsets[lane], data + lane * slot);
    }
}

ALWAYS_INLINE bool serve_shape(Shape shape, SimThread *thread, const SimPlan *plan,
                               uint32_t enabled) {
    const SimWindow *window = &thread->group->space.windows[plan->window];
    unsigned count = __builtin_ctz(~(unsigned)plan->elements), reach = count * shape.element_bytes;
    /* Offsets are found in 32 bits, within the 4 GiB where the window starts. */
    uint64_t room = (UINT64_C(1) << 32) - (uint32_t)window->start;
    room = window->size < room ? window->size : room;
    if (window->access != sim_access(plan->surface, shape.writes) || room < reach)
        return serve_any(thread, plan, enabled);
    uint32_t offsets[MAX_MESSAGE_LANES];
    Spread spread = find_offsets(shape, sim_frame_at(&thread->frame, plan->addresses_at), window,
                                 (uint32_t)(room - reach), enabled, plan->alignment - 1u, offsets);
    if (spread == OUTSIDE)
        return serve_any(thread, plan, enabled);

    uint8_t *memory = window->bytes, *data = sim_frame_at(&thread->frame, plan->data_at);
    unsigned slot = slot_bytes(shape.element_bytes);
    enabled &= sim_low_bits(shape.lanes);
    for (unsigned element = 0; element < count; element++) {
        if (enabled == sim_low_bits(shape.lanes))
            move_all(shape, spread, memory, offsets, data);
        else
            SIM_EACH_LANE(lane, enabled)
        move_element(shape, memory + offsets[lane], data + lane * slot);
        memory += shape.element_bytes;
        data += shape.lanes * slot;
    }
    return true;
}

/* clang-format off */
#define EACH_DIRECTION(X, lanes, address, element) \
    X(lanes, address, element, 0) X(lanes, address, element, 1)
#define EACH_WIDTH(X, address, element) \
    EACH_DIRECTION(X, 8, address, element) EACH_DIRECTION(X, 16, address, element)
#define EACH_SHAPE(X) \
    EACH_WIDTH(X, 4, 1) EACH_WIDTH(X, 4, 2) EACH_WIDTH(X, 4, 4) \
    EACH_WIDTH(X, 8, 1) EACH_WIDTH(X, 8, 2) EACH_WIDTH(X, 8, 4) EACH_WIDTH(X, 8, 8)
/* clang-format on */

#define DEFINE_SERVER(lanes, address, element, writes)                                       \
    SIM_VECTOR_CODE static bool serve_##lanes##_##address##_##element##_##writes(            \
        SimThread *thread, const SimPlan *plan, uint32_t enabled) {                          \
        return serve_shape((Shape){lanes, address, element, writes}, thread, plan, enabled); \
    }
EACH_SHAPE(DEFINE_SERVER)

#define LIST_SERVER(lanes, address, element, writes) \
    {{lanes, address, element, writes}, serve_##lanes##_##address##_##element##_##writes},

SimServe *sim_scatter_server(const SimPlan *plan, bool portable) {
    static const struct {
        Shape shape;
        SimServe *serve;
    } servers[] = {EACH_SHAPE(LIST_SERVER)};
    bool has_gaps = plan->elements & (plan->elements + 1);
    if (portable || has_gaps || plan->has_header || plan->address_shift)
        return serve_any;
    for (size_t i = 0; i < sizeof servers / sizeof *servers; i++) {
        Shape shape = servers[i].shape;
        if (shape.lanes == plan->lanes && shape.address_bytes == plan->address_bytes &&
            shape.element_bytes == plan->element_bytes && shape.writes == plan->writes)
            return servers[i].serve;
    }
    return serve_any;
}
