/* Looks a message's descriptor up in the table of messages, and checks its lengths against it. */
#include "runtime/sim/port/plan.h"

#include <inttypes.h>

typedef struct {
    const GenTarget *target;
    const uint32_t *dwords; /* the descriptor and the function's id */
    SimPlan *plan;
    SimFault *fault;
} Planner;

static bool refuse(const Planner *planner, const char *reason) {
    return sim_fail(planner->fault, "%s %s (descriptor %#" PRIx32 ")",
                    gen_message_kind_name(planner->plan->kind), reason, planner->plan->descriptor);
}

static unsigned registers_of(unsigned bytes) {
    return (bytes + SIM_REGISTER_BYTES - 1) / SIM_REGISTER_BYTES;
}

static unsigned payload_registers(const SimPlan *plan) {
    return plan->parts[0].registers + plan->parts[1].registers;
}

static uint16_t payload_offset(const SimPlan *plan, unsigned index) {
    if (plan->joins_parts)
        return SIM_FRAME_OFFSET(temporaries) + index * SIM_REGISTER_BYTES;
    bool is_second = plan->parts[1].registers && index >= plan->parts[0].registers;
    return plan->parts[is_second].at +
           (index - (is_second ? plan->parts[0].registers : 0)) * SIM_REGISTER_BYTES;
}

/* The payload must be a header if it has one, `addresses` registers, then `data` registers. */
static bool lay_out(const Planner *planner, unsigned addresses, unsigned data, unsigned response) {
    SimPlan *plan = planner->plan;
    unsigned header = plan->has_header, split = plan->parts[0].registers;
    if (payload_registers(plan) != header + addresses + data ||
        plan->response.registers != response)
        return sim_fail(planner->fault,
                        "%s has a message length of %u and a response length of %u, but needs %u "
                        "and %u (descriptor %#" PRIx32 ")",
                        gen_message_kind_name(plan->kind), payload_registers(plan),
                        plan->response.registers, header + addresses + data, response,
                        plan->descriptor);
    plan->joins_parts = plan->parts[1].registers && split != header && split != header + addresses;
    plan->header_at = payload_offset(plan, 0);
    plan->addresses_at = payload_offset(plan, header);
    plan->data_at = plan->writes ? payload_offset(plan, header + addresses) : plan->response.at;
    return true;
}

static bool check_surface(const Planner *planner) {
    SimPlan *plan = planner->plan;
    if (plan->address_bytes == sizeof(uint64_t))
        plan->surface = SIM_SURFACE_A64;
    return plan->surface != GEN_SURFACE_BINDLESS ||
           refuse(planner, "names a bindless surface, which is not simulated");
}

static bool plan_lanes(const Planner *planner) {
    const GenMessageForm *form = planner->plan->form;
    unsigned element = form->lanes * sim_slot_bytes(form->element_bytes);
    return check_surface(planner) &&
           lay_out(planner, registers_of(form->lanes * form->address_bytes),
                   registers_of(form->sent * element),
                   registers_of(__builtin_popcount(form->returned) * element));
}

static bool plan_block(const Planner *planner) {
    const GenMessageForm *form = planner->plan->form;
    unsigned registers = registers_of(form->element_bytes);
    if (!check_surface(planner) ||
        !lay_out(planner, 0, form->sent * registers, form->returned * registers))
        return false;
    planner->plan->data_at += form->register_offset;
    return true;
}

static bool plan_scratch(const Planner *planner) {
    SimPlan *plan = planner->plan;
    GenScratchAccess access;
    gen_scratch_access_unpack(planner->target, planner->dwords, &access);
    if (plan->element_bytes > SIM_REGISTER_BYTES && plan->inst->lanes < GEN_MAX_MESSAGE_LANES)
        return refuse(planner, "needs 16 lanes to move more than one register");
    plan->surface = GEN_SURFACE_STATELESS;
    plan->scratch_offset = access.offset;
    return plan_block(planner);
}

static bool plan_fence(const Planner *planner) {
    planner->plan->surface = GEN_SURFACE_STATELESS;
    return lay_out(planner, 0, 0, planner->plan->form->returned);
}

/* The one register may be called a header or not. */
static bool plan_signal(const Planner *planner) {
    return lay_out(planner, 0, !planner->plan->has_header, 0);
}

static bool serve_image(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    SimGroup *group = thread->group;
    SimMessage message = {
        .function = plan->inst->message.sfid,
        .descriptor = plan->descriptor,
        .lanes = plan->inst->lanes,
        .first_lane = plan->inst->first_lane,
        .enabled = enabled,
        .payload = (const uint32_t *)thread->frame.temporaries,
        .payload_registers = payload_registers(plan),
        .response = (uint32_t *)sim_frame_at(&thread->frame, plan->response.at),
        .response_registers = plan->response.registers,
        .traffic = group->traffic,
        .fresh = &thread->fresh_pixels,
    };
    if (plan->server == GEN_MESSAGE_SERVER_SAMPLER)
        return sim_sampler_message(group->dispatch->state, &message, &group->fault);
    if (plan->server == GEN_MESSAGE_SERVER_MEDIA)
        return sim_media_message(group->dispatch->state, &message, &group->fault);
    return sim_typed_message(group->dispatch->state, &message, &group->fault);
}

static bool plan_image(const Planner *planner) {
    planner->plan->joins_parts = true;
    return true;
}

static const struct {
    bool (*plan)(const Planner *planner);
    SimServe *serve;
} servers[] = {
    [GEN_MESSAGE_SERVER_SCATTER] = {plan_lanes, sim_serve_scatter},
    [GEN_MESSAGE_SERVER_ATOMIC] = {plan_lanes, sim_serve_atomic},
    [GEN_MESSAGE_SERVER_BLOCK] = {plan_block, sim_serve_block},
    [GEN_MESSAGE_SERVER_SCRATCH] = {plan_scratch, sim_serve_scratch},
    [GEN_MESSAGE_SERVER_FENCE] = {plan_fence, sim_serve_fence},
    [GEN_MESSAGE_SERVER_BARRIER] = {plan_signal, sim_serve_barrier},
    [GEN_MESSAGE_SERVER_END_OF_THREAD] = {plan_signal, sim_serve_end_of_thread},
    [GEN_MESSAGE_SERVER_SAMPLER] = {plan_image, serve_image},
    [GEN_MESSAGE_SERVER_TYPED] = {plan_image, serve_image},
    [GEN_MESSAGE_SERVER_MEDIA] = {plan_image, serve_image},
};

/* The servers read these for every lane, so the plan has its own copies. */
static void adopt_form(SimPlan *plan, const GenMessageForm *form) {
    plan->writes = form->writes;
    plan->lanes = form->lanes;
    plan->address_bytes = form->address_bytes;
    plan->address_shift = __builtin_ctz(form->address_unit);
    plan->alignment = form->alignment;
    plan->element_bytes = form->element_bytes;
    plan->elements = form->writes ? sim_low_bits(form->sent) : form->returned;
    plan->form = form;
}

static bool place_run(const Planner *planner, const GenOperand *operand, unsigned registers,
                      SimRun *run) {
    *run = (SimRun){SIM_FRAME_OFFSET(temporaries), (uint16_t)registers};
    if (registers == 0)
        return true;
    if (operand->file != GEN_FILE_GRF || operand->indirect)
        return refuse(planner, "has a length for an operand that is no direct general register");
    if (operand->reg + registers > GEN_REGISTERS)
        return refuse(planner, "runs past the last register");
    run->at = SIM_FRAME_OFFSET(grf) + operand->reg * SIM_REGISTER_BYTES;
    return true;
}

static bool place_runs(const Planner *planner, const SimDescriptors *descriptors) {
    SimPlan *plan = planner->plan;
    GenMessageLengths lengths;
    gen_message_lengths_unpack(planner->target, planner->dwords, &lengths);
    plan->has_header = lengths.header;
    if (lengths.payload == 0 || lengths.response > GEN_MAX_RESPONSE_REGISTERS)
        return refuse(planner, "has a message length or response length out of range");
    if (plan->inst->message.end_of_thread != (plan->server == GEN_MESSAGE_SERVER_END_OF_THREAD))
        return refuse(planner,
                      "is wrong here: a thread ends exactly with a message to the spawner");
    return place_run(planner, &plan->inst->src[0], lengths.payload, &plan->parts[0]) &&
           place_run(planner, &plan->inst->src[1], descriptors->second_length, &plan->parts[1]) &&
           place_run(planner, &plan->inst->dst, lengths.response, &plan->response);
}

SimDescriptors sim_descriptors(const GenTarget *target, const GenInst *inst,
                               const SimFrame *frame) {
    const GenMessage *message = &inst->message;
    SimDescriptors descriptors = {message->descriptor, message->src1_length};
    if (message->descriptor_in_register)
        descriptors.descriptor = sim_load_dword(frame->arf[GEN_FILE_ADDRESS][0]);
    if (message->extended_in_register) {
        uint32_t dword = sim_load_dword(frame->arf[GEN_FILE_ADDRESS][0] +
                                        message->extended_subreg * sizeof dword);
        GenExtendedDescriptor extended;
        gen_extended_descriptor_unpack(target, &dword, &extended);
        descriptors.second_length = extended.payload;
    }
    return descriptors;
}

bool sim_plan_message(const GenTarget *target, const GenInst *inst,
                      const SimDescriptors *descriptors, SimPlan *plan, SimFault *fault) {
    const uint32_t dwords[] = {descriptors->descriptor, inst->message.sfid};
    GenMessageKind kind = gen_message_kind_identify(target, dwords);
    const GenMessageShape *shape = gen_message_shape(target, kind);
    if (!shape)
        return sim_fail(fault,
                        "shared function %u has no message with descriptor %#" PRIx32
                        ", or none that is simulated",
                        inst->message.sfid, dwords[0]);
    GenPortSurface port;
    gen_port_surface_unpack(target, dwords, &port);
    *plan = (SimPlan){.serve = servers[shape->server].serve,
                      .inst = inst,
                      .kind = kind,
                      .server = shape->server,
                      .descriptor = dwords[0],
                      .surface = port.surface};
    Planner planner = {target, dwords, plan, fault};
    if (!place_runs(&planner, descriptors))
        return false;
    const char *refusal = shape->refusal(dwords[0]);
    const GenMessageForm *form = gen_message_form(shape, dwords[0]);
    if (refusal || !form)
        return refuse(&planner, refusal ? refusal : shape->unknown);
    adopt_form(plan, form);
    return servers[shape->server].plan(&planner);
}
