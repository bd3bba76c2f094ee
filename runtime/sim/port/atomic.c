/* Serves atomic messages with the host's atomics, as work-groups run on several host threads. */
#include "runtime/sim/atomic.h"

#include "generated/lane_functions.h"
#include "runtime/sim/port/access.h"

/* Operands and cells are bits, whatever the operation takes them for. */
typedef struct {
    unsigned code, bytes;
    bool is_float, returns_new;
    uint64_t first, second;
} Request;

static uint32_t changed_dword(const Request *request, uint32_t old) {
    uint32_t first = (uint32_t)request->first, second = (uint32_t)request->second;
    if (!request->is_float)
        return gen_atomic_ud(request->code, old, first, second);
    return term_bits_f32(gen_atomic_f(request->code, term_from_bits_f32(old),
                                      term_from_bits_f32(first), term_from_bits_f32(second)));
}

static uint32_t apply_to_dword(const Request *request, uint32_t *cell) {
    uint32_t old = __atomic_load_n(cell, __ATOMIC_RELAXED), new;
    do
        new = changed_dword(request, old);
    while (!__atomic_compare_exchange_n(cell, &old, new, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    return request->returns_new ? new : old;
}

static uint64_t apply_to_qword(const Request *request, uint64_t *cell) {
    uint64_t old = __atomic_load_n(cell, __ATOMIC_RELAXED), new;
    do
        new = gen_atomic_uq(request->code, old, request->first, request->second);
    while (!__atomic_compare_exchange_n(cell, &old, new, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    return request->returns_new ? new : old;
}

/* One host thread has the whole work-group, so its local memory needs no locked instruction. */
static uint32_t apply_locally(const Request *request, uint8_t *cell) {
    uint32_t old = sim_load_dword(cell), new = changed_dword(request, old);
    sim_store_dword(cell, new);
    return request->returns_new ? new : old;
}

static uint64_t apply(const Request *request, unsigned surface, uint8_t *cell) {
    if (surface == GEN_SURFACE_LOCAL)
        return apply_locally(request, cell);
    if (request->bytes == sizeof(uint64_t))
        return apply_to_qword(request, (uint64_t *)cell);
    return apply_to_dword(request, (uint32_t *)cell);
}

int sim_atomic_operands(unsigned code) {
    GenAtomic atomic = gen_atomic_by_code(code);
    return atomic == GEN_ATOMIC_COUNT ? -1 : (int)gen_atomic_info[atomic].operands;
}

uint32_t sim_atomic_apply(unsigned code, uint32_t *cell, uint32_t first, uint32_t second) {
    Request request = {.code = code,
                       .bytes = sizeof *cell,
                       .returns_new = gen_atomic_info[gen_atomic_by_code(code)].returns_new,
                       .first = first,
                       .second = second};
    return apply_to_dword(&request, cell);
}

static uint64_t load_element(const uint8_t *elements, unsigned index, unsigned bytes) {
    uint64_t qword;
    if (bytes != sizeof qword)
        return sim_load_dword(elements + index * bytes);
    memcpy(&qword, elements + index * bytes, sizeof qword);
    return qword;
}

bool sim_serve_atomic(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    SimTransfer transfer = sim_transfer_begin(thread, plan, enabled);
    Request request = {
        plan->operation, plan->element_bytes, plan->is_float, plan->returns_new, 0, 0};
    /* Reading operands that the message lacks stays within the frame. */
    const uint8_t *operands = sim_frame_at(&thread->frame, plan->data_at);
    uint64_t results[GEN_MAX_MESSAGE_LANES];
    SIM_EACH_LANE (lane, transfer.enabled) {
        uint64_t address = sim_transfer_address(&transfer, lane);
        uint8_t *cell = NULL;
        if (!sim_transfer_check_alignment(&transfer, (int)lane, address))
            return false;
        if (sim_transfer_locate(&transfer, (int)lane, address, request.bytes, &cell) ==
            SIM_PLACE_FAULT)
            return false;
        request.first = load_element(operands, lane, request.bytes);
        request.second = load_element(operands, plan->lanes + lane, request.bytes);
        results[lane] = cell ? apply(&request, plan->surface, cell) : 0;
    }
    uint8_t *response = sim_frame_at(&thread->frame, plan->response.at);
    if (plan->response.registers)
        SIM_EACH_LANE (lane, transfer.enabled)
            memcpy(response + lane * request.bytes, &results[lane], request.bytes);
    return true;
}
