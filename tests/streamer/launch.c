/* Builds a launch from the generated layouts, independently of the runtime. */
#include "tests/streamer/launch.h"

#include "generated/isa.h"
#include "runtime/device_limits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_REGISTER = 112, REGISTER_BYTES = 32 };

static void require(bool held, const char *what) {
    if (!held) {
        printf("Bail out! %s\n", what);
        exit(1);
    }
}

static GenStateBaseAddress all_bases(void) {
    const uint32_t limit = GEN_MAX_HEAP_LIMIT;
    GenStateBaseAddress bases = {0};
    bases.general_modify = bases.surface_modify = bases.dynamic_modify = bases.indirect_modify =
        bases.instruction_modify = true;
    bases.general_base = bases.surface_base = bases.dynamic_base = bases.indirect_base =
        bases.instruction_base = LAUNCH_BASE;
    bases.general_limit_modify = bases.dynamic_limit_modify = bases.indirect_limit_modify =
        bases.instruction_limit_modify = true;
    bases.general_limit = bases.dynamic_limit = bases.indirect_limit = bases.instruction_limit =
        limit;
    return bases;
}

void launch_init(Launch *launch, const char *part) {
    static _Alignas(4096) uint8_t memory[LAUNCH_BYTES];
    memset(memory, 0, LAUNCH_SCRATCH);
    const GenDevice *device = gen_device_by_part(part);
    require(device, part);
    bool shares = device->target->has_cross_thread_data;
    *launch =
        (Launch){.device = device,
                 .target = device->target,
                 .select = {.pipeline = GEN_PIPELINE_GPGPU, .pipeline_mask = GEN_ALL_PIPELINE_BITS},
                 .bases = all_bases(),
                 .vfe = {.gpgpu_mode = true,
                         .max_threads = count_front_end_threads(device, count_units(device)),
                         .urb_entries = 2,
                         .urb_entry_size = 2,
                         .curbe_registers = 2},
                 .curbe = {.bytes = 2 * REGISTER_BYTES, .offset = LAUNCH_PAYLOAD},
                 .load = {.bytes = REGISTER_BYTES, .offset = LAUNCH_DESCRIPTOR},
                 .descriptor = {.kernel = LAUNCH_KERNEL,
                                .binding_table = LAUNCH_BINDING_TABLE,
                                .cross_thread_registers = shares,
                                .thread_registers = 2 - shares,
                                .threads = 1},
                 .surface = {.type = GEN_SURFACE_TYPE_BUFFER,
                             .format = GEN_RAW_FORMAT,
                             .base = LAUNCH_BASE + LAUNCH_OUTPUT,
                             .width = 2 * REGISTER_BYTES,
                             .height = 1,
                             .depth = 1,
                             .pitch = 1},
                 .binding = LAUNCH_SURFACE,
                 .walker = {.thread_width = 1,
                            .thread_height = 1,
                            .thread_depth = 1,
                            .end_x = 1,
                            .end_y = 1,
                            .end_z = 1,
                            .right_mask = UINT32_MAX,
                            .bottom_mask = UINT32_MAX},
                 .flush = {.stall = true, .flush_data = true},
                 .mapped_bytes = LAUNCH_BYTES,
                 .memory = memory};
}

static GenOperand whole_register(unsigned number) {
    return (GenOperand){
        .file = GEN_FILE_GRF, .reg = number, .vstride = 8, .width = 8, .hstride = 1};
}

static GenInst copy(unsigned to, unsigned from) {
    return (GenInst){.opcode = GEN_OPCODE_MOV,
                     .lanes = 8,
                     .no_mask = true,
                     .dst = {.file = GEN_FILE_GRF, .reg = to, .hstride = 1},
                     .src = {whole_register(from)}};
}

static GenInst send(const uint32_t message[2], bool end_of_thread) {
    return (GenInst){
        .opcode = GEN_OPCODE_SEND,
        .lanes = 8,
        .no_mask = true,
        .message = {.sfid = message[1], .descriptor = message[0], .end_of_thread = end_of_thread},
        .dst = {.hstride = 1},
        .src = {whole_register(MESSAGE_REGISTER)}};
}

static void write_kernel(const Launch *launch) {
    uint32_t write[2], end[2];
    gen_oword_block_write_pack(
        launch->target,
        &(GenOwordBlockWrite){
            .payload = 3, .header = true, .block = gen_oword_block_info[GEN_OWORD_BLOCK_FOUR].code},
        write);
    gen_end_of_thread_pack(launch->target, &(GenEndOfThread){.payload = 1, .keep_urb = true}, end);
    GenInst clear_header = copy(MESSAGE_REGISTER, 0);
    clear_header.src[0] = (GenOperand){.file = GEN_FILE_IMM};
    const GenInst code[] = {
        clear_header,       copy(MESSAGE_REGISTER + 1, 1), copy(MESSAGE_REGISTER + 2, 2),
        send(write, false), copy(MESSAGE_REGISTER, 0),     send(end, true)};
    for (size_t i = 0; i < sizeof code / sizeof *code; i++) {
        const char *fault = gen_encode(launch->target, &code[i],
                                       launch->memory + LAUNCH_KERNEL + i * GEN_INST_BYTES);
        require(!fault, fault);
    }
}

static uint32_t *dwords_at(const Launch *launch, unsigned offset) {
    return (uint32_t *)(launch->memory + offset);
}

static void write_state(const Launch *launch) {
    require(gen_interface_descriptor_pack(launch->target, &launch->descriptor,
                                          dwords_at(launch, LAUNCH_DESCRIPTOR)) &&
                gen_surface_state_pack(launch->target, &launch->surface,
                                       dwords_at(launch, LAUNCH_SURFACE)),
            "state does not fit its layout");
    *dwords_at(launch, LAUNCH_BINDING_TABLE) = launch->binding;
    for (unsigned n = 0; n < 8; n++)
        memset(launch->memory + LAUNCH_PAYLOAD + n * REGISTER_BYTES, (int)n + 1, REGISTER_BYTES);
}

static uint32_t *write_l3(const Launch *launch, uint32_t *next) {
    for (unsigned i = 0; i < GEN_REGISTER_SETTING_COUNT; i++) {
        const GenRegisterSettingInfo *setting = &gen_register_setting_info[i];
        GenMiLoadRegisterImm load = {.offset = gen_register_info[setting->reg].code,
                                     .value =
                                         launch->l3_with_slm ? setting->with_slm : setting->plain};
        if (gen_target_in(launch->target, setting->targets) && !setting->l3_kib)
            next += gen_mi_load_register_imm_pack(launch->target, &load, next);
    }
    return next;
}

static uint32_t *append(uint32_t *next, const Commands *commands) {
    memcpy(next, commands->dwords, commands->count * sizeof *next);
    return next + commands->count;
}

unsigned launch_write(Launch *launch) {
    const GenTarget *target = launch->target;
    write_kernel(launch);
    write_state(launch);
    uint32_t *batch = dwords_at(launch, LAUNCH_BATCH), *next = batch;
    if (!(launch->left_out & STEP_L3))
        next = write_l3(launch, next);
    if (!(launch->left_out & STEP_SELECT))
        next += gen_pipeline_select_pack(target, &launch->select, next);
    if (!(launch->left_out & STEP_BASES))
        next += gen_state_base_address_pack(target, &launch->bases, next);
    if (!(launch->left_out & STEP_VFE))
        next += gen_media_vfe_state_pack(target, &launch->vfe, next);
    if (!(launch->left_out & STEP_CURBE))
        next += gen_media_curbe_load_pack(target, &launch->curbe, next);
    if (!(launch->left_out & STEP_DESCRIPTOR))
        next += gen_media_interface_descriptor_load_pack(target, &launch->load, next);
    next = append(next, &launch->before);
    next += gen_gpgpu_walker_pack(target, &launch->walker, next);
    next = append(next, &launch->after);
    if (!(launch->left_out & STEP_FLUSH))
        next += gen_pipe_control_pack(target, &launch->flush, next);
    next += gen_mi_batch_buffer_end_pack(target, next);
    return next - batch;
}

Sim *launch_create_sim(const Launch *launch) {
    SimFault fault;
    Sim *sim = sim_create(launch->device, &fault);
    require(sim && sim_map(sim, LAUNCH_BASE, launch->memory, launch->mapped_bytes, SIM_READ_WRITE,
                           &fault),
            fault.text);
    return sim;
}

const char *launch_run(Launch *launch, SimFlush flush) {
    static SimFault fault;
    launch_write(launch);
    Sim *sim = launch_create_sim(launch);
    bool ran = sim_execute(sim, LAUNCH_BASE + LAUNCH_BATCH, flush, &fault);
    sim_destroy(sim);
    return ran ? "" : fault.text;
}
