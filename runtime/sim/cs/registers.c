/* The commands that move values between the batch, registers and memory. */
#include "runtime/sim/cs/streamer.h"

#include <inttypes.h>
#include <string.h>

static uint32_t absolute(uint32_t offset, bool is_relative) {
    return offset + (is_relative ? GEN_RENDER_REGISTERS : 0);
}

static bool find_register(const SimStreamer *streamer, uint32_t offset, GenRegister *id,
                          SimFault *fault) {
    const GenTarget *target = streamer->state.target;
    *id = gen_register_by_code(target, offset);
    return *id != GEN_REGISTER_COUNT ||
           sim_fail(fault, "0x%x is not a register that a batch may use on %s", offset,
                    target->title);
}

static bool read_register(const SimStreamer *streamer, uint32_t offset, uint32_t *value,
                          SimFault *fault) {
    GenRegister id;
    if (!find_register(streamer, offset, &id, fault))
        return false;
    if (id == GEN_REGISTER_TIMESTAMP || id == GEN_REGISTER_CONTEXT_TIMESTAMP)
        *value = (uint32_t)sim_timestamp(streamer->state.target);
    else if (id == GEN_REGISTER_TIMESTAMP_HIGH)
        *value = (uint32_t)(sim_timestamp(streamer->state.target) >> 32);
    else
        *value = streamer->context.registers[id];
    return true;
}

static bool partitions_l3(GenRegister id) {
    return id == GEN_REGISTER_L3_CONTROL || id == GEN_REGISTER_L3_CONTROL2 ||
           id == GEN_REGISTER_L3_CONTROL3;
}

static bool write_register(SimStreamer *streamer, uint32_t offset, uint32_t value,
                           SimFault *fault) {
    GenRegister id;
    if (!find_register(streamer, offset, &id, fault))
        return false;
    if (partitions_l3(id) && value != streamer->context.registers[id] &&
        (streamer->hazards.threads_running || streamer->hazards.data_dirty))
        return sim_fail(fault, "the L3 partition changes without a stalling flush before it");
    streamer->context.registers[id] = value;
    return true;
}

GenL3Partition sim_l3_partition(const SimStreamer *streamer) {
    const GenTarget *target = streamer->state.target;
    GenRegister id =
        target->has_split_l3_control ? GEN_REGISTER_L3_CONTROL2 : GEN_REGISTER_L3_CONTROL;
    GenL3Partition partition;
    gen_l3_partition_unpack(target, &streamer->context.registers[id], &partition);
    return partition;
}

static uint8_t *find_operand(const SimStreamer *streamer, uint64_t address, bool global_gtt,
                             unsigned size, SimAccess access, SimFault *fault) {
    if (global_gtt) {
        sim_fail(fault, "a batch may not use the global GTT");
        return NULL;
    }
    if (address % size) {
        sim_fail(fault, "the address 0x%" PRIx64 " is not a multiple of %u", address, size);
        return NULL;
    }
    return sim_memory_bytes(&streamer->state.memory, sim_gpu_address(address), size, access,
                            "its operand", fault);
}

bool sim_streamer_store(SimStreamer *streamer, uint64_t address, bool global_gtt, const void *data,
                        unsigned size, SimFault *fault) {
    uint8_t *bytes = find_operand(streamer, address, global_gtt, size, SIM_READ_WRITE, fault);
    if (bytes)
        memcpy(bytes, data, size);
    return bytes != NULL;
}

bool sim_load_register_imm(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    if (command->length % 2 == 0)
        return sim_fail(fault, "its last register has no value");
    for (unsigned i = 1; i < command->length; i += 2) {
        uint32_t single[] = {command->dwords[0], command->dwords[i], command->dwords[i + 1]};
        GenMiLoadRegisterImm load;
        gen_mi_load_register_imm_unpack(streamer->state.target, single, &load);
        if (!write_register(streamer, absolute(load.offset, load.relative), load.value, fault))
            return false;
    }
    return true;
}

bool sim_load_register_mem(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenMiLoadRegisterMem load;
    gen_mi_load_register_mem_unpack(streamer->state.target, command->dwords, &load);
    uint32_t value;
    const uint8_t *bytes =
        find_operand(streamer, load.address, load.global_gtt, sizeof value, SIM_READ_ONLY, fault);
    if (!bytes)
        return false;
    memcpy(&value, bytes, sizeof value);
    return write_register(streamer, absolute(load.offset, load.relative), value, fault);
}

bool sim_load_register_reg(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenMiLoadRegisterReg load;
    gen_mi_load_register_reg_unpack(streamer->state.target, command->dwords, &load);
    uint32_t value;
    return read_register(streamer, absolute(load.source, load.relative_source), &value, fault) &&
           write_register(streamer, absolute(load.destination, load.relative_destination), value,
                          fault);
}

bool sim_store_register_mem(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenMiStoreRegisterMem store;
    gen_mi_store_register_mem_unpack(streamer->state.target, command->dwords, &store);
    uint32_t value;
    return read_register(streamer, absolute(store.offset, store.relative), &value, fault) &&
           sim_streamer_store(streamer, store.address, store.global_gtt, &value, sizeof value,
                              fault);
}

bool sim_store_data_imm(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenMiStoreDataImm store;
    gen_mi_store_data_imm_unpack(streamer->state.target, command->dwords, &store);
    unsigned first = gen_mi_store_data_imm_dwords(streamer->state.target) - 1;
    unsigned size = (command->length - first) * sizeof *command->dwords;
    if (size > sizeof(uint64_t))
        return sim_fail(fault, "it stores more than a qword");
    return sim_streamer_store(streamer, store.address, store.global_gtt, &command->dwords[first],
                              size, fault);
}

bool sim_predicate(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenMiPredicate step;
    gen_mi_predicate_unpack(streamer->state.target, command->dwords, &step);
    if (step.compare == GEN_PREDICATE_COMPARE_DELTAS_EQUAL || !gen_predicate_load_name(step.load))
        return sim_fail(fault, "this operation is not simulated");

    const uint32_t *registers = streamer->context.registers;
    bool old = streamer->context.predicate;
    bool result = step.compare == GEN_PREDICATE_COMPARE_TRUE;
    if (step.compare == GEN_PREDICATE_COMPARE_SOURCES_EQUAL)
        result = registers[GEN_REGISTER_PREDICATE_SOURCE0] ==
                     registers[GEN_REGISTER_PREDICATE_SOURCE1] &&
                 registers[GEN_REGISTER_PREDICATE_SOURCE0_HIGH] ==
                     registers[GEN_REGISTER_PREDICATE_SOURCE1_HIGH];
    const bool combined[] = {[GEN_PREDICATE_COMBINE_SET] = result,
                             [GEN_PREDICATE_COMBINE_BOTH] = old && result,
                             [GEN_PREDICATE_COMBINE_EITHER] = old || result,
                             [GEN_PREDICATE_COMBINE_XOR] = old != result};
    if (step.load != GEN_PREDICATE_LOAD_KEEP)
        streamer->context.predicate =
            combined[step.combine] != (step.load == GEN_PREDICATE_LOAD_LOAD_INVERSE);
    return true;
}

/* No command can reach the upper halves of the general registers, so these are dwords. */
bool sim_math(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    uint32_t left = 0, right = 0, result = 0;
    uint32_t *const operands[] = {
        [GEN_MATH_OPERAND_GENERAL0] = &streamer->context.registers[GEN_REGISTER_GENERAL0],
        [GEN_MATH_OPERAND_GENERAL1] = &streamer->context.registers[GEN_REGISTER_GENERAL1],
        [GEN_MATH_OPERAND_LEFT] = &left,
        [GEN_MATH_OPERAND_RIGHT] = &right,
        [GEN_MATH_OPERAND_RESULT] = &result};
    for (unsigned i = 1; i < command->length; i++) {
        GenMathStep step;
        gen_math_step_unpack(streamer->state.target, &command->dwords[i], &step);
        if (!gen_math_action_name(step.action) || !gen_math_operand_name(step.target_operand) ||
            !gen_math_operand_name(step.source_operand))
            return sim_fail(fault, "its step 0x%08x is not simulated", command->dwords[i]);
        if (step.action == GEN_MATH_ACTION_BOTH)
            result = left & right;
        else if (step.action == GEN_MATH_ACTION_EITHER)
            result = left | right;
        else
            *operands[step.target_operand] = *operands[step.source_operand];
    }
    return true;
}
