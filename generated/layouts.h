/* Commands, states and messages as structs.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_LAYOUTS_H
#define GENERATED_LAYOUTS_H

#include "generated/tables.h"

/* Pack returns the dwords written, or 0 if a value does not fit or the target lacks the layout. */
/* Unpack returns whether the fixed fields match. Both pass over fields that the target lacks. */

/* How the ways of the L3 cache are shared out: l3_control2, later l3_control */
typedef struct GenL3Partition {
    uint32_t slm; /* Shared local memory has its ways */
    uint32_t urb;
    uint32_t all;
    uint32_t data;
} GenL3Partition;
enum { GEN_L3_PARTITION_MAX_DWORDS = 1 };
unsigned gen_l3_partition_dwords(const GenTarget *target);
unsigned gen_l3_partition_pack(const GenTarget *target, const GenL3Partition *fields,
        uint32_t *dwords);
bool gen_l3_partition_unpack(const GenTarget *target, const uint32_t *dwords,
        GenL3Partition *fields);

typedef struct GenGtMode {
    uint32_t table_shift; /* Of the place of a binding table in an interface descriptor */
} GenGtMode;
enum { GEN_GT_MODE_MAX_DWORDS = 1 };
unsigned gen_gt_mode_dwords(const GenTarget *target);
unsigned gen_gt_mode_pack(const GenTarget *target, const GenGtMode *fields, uint32_t *dwords);
bool gen_gt_mode_unpack(const GenTarget *target, const uint32_t *dwords, GenGtMode *fields);

typedef struct GenMiNoop {
    uint32_t label;
} GenMiNoop;
enum { GEN_MI_NOOP_MAX_DWORDS = 1 };
unsigned gen_mi_noop_dwords(const GenTarget *target);
unsigned gen_mi_noop_pack(const GenTarget *target, const GenMiNoop *fields, uint32_t *dwords);
bool gen_mi_noop_unpack(const GenTarget *target, const uint32_t *dwords, GenMiNoop *fields);

/* A point for preemption */
enum { GEN_MI_ARB_CHECK_MAX_DWORDS = 1 };
unsigned gen_mi_arb_check_dwords(const GenTarget *target);
unsigned gen_mi_arb_check_pack(const GenTarget *target, uint32_t *dwords);
bool gen_mi_arb_check_unpack(const GenTarget *target, const uint32_t *dwords);

enum { GEN_MI_BATCH_BUFFER_END_MAX_DWORDS = 1 };
unsigned gen_mi_batch_buffer_end_dwords(const GenTarget *target);
unsigned gen_mi_batch_buffer_end_pack(const GenTarget *target, uint32_t *dwords);
bool gen_mi_batch_buffer_end_unpack(const GenTarget *target, const uint32_t *dwords);

/* Computes the bit that a walker may depend on */
typedef struct GenMiPredicate {
    uint32_t compare;
    uint32_t combine;
    uint32_t load;
} GenMiPredicate;
enum { GEN_MI_PREDICATE_MAX_DWORDS = 1 };
unsigned gen_mi_predicate_dwords(const GenTarget *target);
unsigned gen_mi_predicate_pack(const GenTarget *target, const GenMiPredicate *fields,
        uint32_t *dwords);
bool gen_mi_predicate_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiPredicate *fields);

/* Writes a dword; with one more dword of length, a qword */
typedef struct GenMiStoreDataImm {
    uint32_t global_gtt;
    uint64_t address;
    uint32_t data;
} GenMiStoreDataImm;
enum { GEN_MI_STORE_DATA_IMM_MAX_DWORDS = 4 };
unsigned gen_mi_store_data_imm_dwords(const GenTarget *target);
unsigned gen_mi_store_data_imm_pack(const GenTarget *target, const GenMiStoreDataImm *fields,
        uint32_t *dwords);
bool gen_mi_store_data_imm_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiStoreDataImm *fields);
unsigned gen_mi_store_data_imm_address_dword(const GenTarget *target);

/* Writes a register; more pairs of offset and value may follow */
typedef struct GenMiLoadRegisterImm {
    uint32_t offset;
    uint32_t value;
    uint32_t relative;
} GenMiLoadRegisterImm;
enum { GEN_MI_LOAD_REGISTER_IMM_MAX_DWORDS = 3 };
unsigned gen_mi_load_register_imm_dwords(const GenTarget *target);
unsigned gen_mi_load_register_imm_pack(const GenTarget *target, const GenMiLoadRegisterImm *fields,
        uint32_t *dwords);
bool gen_mi_load_register_imm_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiLoadRegisterImm *fields);
unsigned gen_mi_load_register_imm_offset_dword(const GenTarget *target);

typedef struct GenMiStoreRegisterMem {
    uint32_t global_gtt;
    uint32_t offset;
    uint64_t address;
    uint32_t relative;
} GenMiStoreRegisterMem;
enum { GEN_MI_STORE_REGISTER_MEM_MAX_DWORDS = 4 };
unsigned gen_mi_store_register_mem_dwords(const GenTarget *target);
unsigned gen_mi_store_register_mem_pack(const GenTarget *target,
        const GenMiStoreRegisterMem *fields, uint32_t *dwords);
bool gen_mi_store_register_mem_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiStoreRegisterMem *fields);
unsigned gen_mi_store_register_mem_offset_dword(const GenTarget *target);
unsigned gen_mi_store_register_mem_address_dword(const GenTarget *target);

typedef struct GenMiLoadRegisterMem {
    uint32_t global_gtt;
    uint32_t offset;
    uint64_t address;
    uint32_t relative;
} GenMiLoadRegisterMem;
enum { GEN_MI_LOAD_REGISTER_MEM_MAX_DWORDS = 4 };
unsigned gen_mi_load_register_mem_dwords(const GenTarget *target);
unsigned gen_mi_load_register_mem_pack(const GenTarget *target, const GenMiLoadRegisterMem *fields,
        uint32_t *dwords);
bool gen_mi_load_register_mem_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiLoadRegisterMem *fields);
unsigned gen_mi_load_register_mem_offset_dword(const GenTarget *target);
unsigned gen_mi_load_register_mem_address_dword(const GenTarget *target);

typedef struct GenMiLoadRegisterReg {
    uint32_t source;
    uint32_t destination;
    uint32_t relative_source;
    uint32_t relative_destination;
} GenMiLoadRegisterReg;
enum { GEN_MI_LOAD_REGISTER_REG_MAX_DWORDS = 3 };
unsigned gen_mi_load_register_reg_dwords(const GenTarget *target);
unsigned gen_mi_load_register_reg_pack(const GenTarget *target, const GenMiLoadRegisterReg *fields,
        uint32_t *dwords);
bool gen_mi_load_register_reg_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiLoadRegisterReg *fields);
unsigned gen_mi_load_register_reg_source_dword(const GenTarget *target);
unsigned gen_mi_load_register_reg_destination_dword(const GenTarget *target);

/* Its steps follow, one for each dword */
typedef struct GenMiMath {
    uint32_t first_step;
} GenMiMath;
enum { GEN_MI_MATH_MAX_DWORDS = 2 };
unsigned gen_mi_math_dwords(const GenTarget *target);
unsigned gen_mi_math_pack(const GenTarget *target, const GenMiMath *fields, uint32_t *dwords);
bool gen_mi_math_unpack(const GenTarget *target, const uint32_t *dwords, GenMiMath *fields);

typedef struct GenMathStep {
    uint32_t action;
    uint32_t target_operand;
    uint32_t source_operand;
} GenMathStep;
enum { GEN_MATH_STEP_MAX_DWORDS = 1 };
unsigned gen_math_step_dwords(const GenTarget *target);
unsigned gen_math_step_pack(const GenTarget *target, const GenMathStep *fields, uint32_t *dwords);
bool gen_math_step_unpack(const GenTarget *target, const uint32_t *dwords, GenMathStep *fields);

/* Continues at another batch; a second-level one returns */
typedef struct GenMiBatchBufferStart {
    uint32_t per_process_gtt;
    uint64_t address;
    uint32_t second_level;
} GenMiBatchBufferStart;
enum { GEN_MI_BATCH_BUFFER_START_MAX_DWORDS = 3 };
unsigned gen_mi_batch_buffer_start_dwords(const GenTarget *target);
unsigned gen_mi_batch_buffer_start_pack(const GenTarget *target,
        const GenMiBatchBufferStart *fields, uint32_t *dwords);
bool gen_mi_batch_buffer_start_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMiBatchBufferStart *fields);
unsigned gen_mi_batch_buffer_start_address_dword(const GenTarget *target);

typedef struct GenPipelineSelect {
    uint32_t pipeline;
    uint32_t pipeline_mask; /* 3, or the pipeline stays as it is */
} GenPipelineSelect;
enum { GEN_PIPELINE_SELECT_MAX_DWORDS = 1 };
unsigned gen_pipeline_select_dwords(const GenTarget *target);
unsigned gen_pipeline_select_pack(const GenTarget *target, const GenPipelineSelect *fields,
        uint32_t *dwords);
bool gen_pipeline_select_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPipelineSelect *fields);

/* Places the heaps. A base or limit changes only if its modify bit is set */
typedef struct GenStateBaseAddress {
    uint32_t general_modify;
    uint64_t general_base;
    uint32_t surface_modify;
    uint64_t surface_base;
    uint32_t dynamic_modify;
    uint64_t dynamic_base;
    uint32_t indirect_modify;
    uint64_t indirect_base;
    uint32_t instruction_modify;
    uint64_t instruction_base;
    uint32_t general_limit_modify;
    uint32_t general_limit;
    uint32_t dynamic_limit_modify;
    uint32_t dynamic_limit;
    uint32_t indirect_limit_modify;
    uint32_t indirect_limit;
    uint32_t instruction_limit_modify;
    uint32_t instruction_limit;
    uint32_t stateless_mocs;
    uint32_t general_mocs;
    uint32_t surface_mocs;
    uint32_t dynamic_mocs;
    uint32_t indirect_mocs;
    uint32_t instruction_mocs;
    uint32_t bindless_modify;
    uint64_t bindless_base;
    uint32_t bindless_mocs;
    uint32_t bindless_size;
    uint32_t samplers_modify;
    uint64_t samplers_base;
    uint32_t samplers_mocs;
    uint32_t samplers_size;
} GenStateBaseAddress;
enum { GEN_STATE_BASE_ADDRESS_MAX_DWORDS = 22 };
unsigned gen_state_base_address_dwords(const GenTarget *target);
unsigned gen_state_base_address_pack(const GenTarget *target, const GenStateBaseAddress *fields,
        uint32_t *dwords);
bool gen_state_base_address_unpack(const GenTarget *target, const uint32_t *dwords,
        GenStateBaseAddress *fields);
unsigned gen_state_base_address_general_base_dword(const GenTarget *target);
unsigned gen_state_base_address_surface_base_dword(const GenTarget *target);
unsigned gen_state_base_address_dynamic_base_dword(const GenTarget *target);
unsigned gen_state_base_address_indirect_base_dword(const GenTarget *target);
unsigned gen_state_base_address_instruction_base_dword(const GenTarget *target);
unsigned gen_state_base_address_general_limit_dword(const GenTarget *target);
unsigned gen_state_base_address_dynamic_limit_dword(const GenTarget *target);
unsigned gen_state_base_address_indirect_limit_dword(const GenTarget *target);
unsigned gen_state_base_address_instruction_limit_dword(const GenTarget *target);
unsigned gen_state_base_address_bindless_base_dword(const GenTarget *target);
unsigned gen_state_base_address_samplers_base_dword(const GenTarget *target);

/* Places the system routine, which runs on an exception or preemption */
enum { GEN_STATE_SIP_MAX_DWORDS = 3 };
unsigned gen_state_sip_dwords(const GenTarget *target);
unsigned gen_state_sip_pack(const GenTarget *target, uint32_t *dwords);
bool gen_state_sip_unpack(const GenTarget *target, const uint32_t *dwords);

/* Places the memory that holds preempted threads */
enum { GEN_GPGPU_CSR_BASE_ADDRESS_MAX_DWORDS = 3 };
unsigned gen_gpgpu_csr_base_address_dwords(const GenTarget *target);
unsigned gen_gpgpu_csr_base_address_pack(const GenTarget *target, uint32_t *dwords);
bool gen_gpgpu_csr_base_address_unpack(const GenTarget *target, const uint32_t *dwords);

/* Waits, flushes and invalidates, then may write a qword */
typedef struct GenPipeControl {
    uint32_t flush_depth;
    uint32_t stall_at_pixels;
    uint32_t invalidate_state;
    uint32_t invalidate_constants;
    uint32_t invalidate_vertices;
    uint32_t flush_data;
    uint32_t notify;
    uint32_t invalidate_textures;
    uint32_t invalidate_instructions;
    uint32_t flush_render_target;
    uint32_t stall_at_depth;
    uint32_t post_sync;
    uint32_t clear_media_state;
    uint32_t invalidate_tlb;
    uint32_t stall; /* The command streamer waits for all earlier work */
    uint32_t store_index;
    uint32_t write_register;
    uint32_t global_gtt;
    uint64_t address;
    uint64_t data;
} GenPipeControl;
enum { GEN_PIPE_CONTROL_MAX_DWORDS = 6 };
unsigned gen_pipe_control_dwords(const GenTarget *target);
unsigned gen_pipe_control_pack(const GenTarget *target, const GenPipeControl *fields,
        uint32_t *dwords);
bool gen_pipe_control_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPipeControl *fields);
unsigned gen_pipe_control_address_dword(const GenTarget *target);

/* Sets up thread dispatch */
typedef struct GenMediaVfeState {
    uint32_t scratch_size; /* For each thread, in the target's encoding */
    uint64_t scratch_base; /* From the general state base */
    uint32_t gpgpu_mode;
    uint32_t gateway_mmio;
    uint32_t bypass_gateway;
    uint32_t reset_gateway_timer;
    uint32_t urb_entries;
    uint32_t max_threads;
    uint32_t curbe_registers;
    uint32_t urb_entry_size;
} GenMediaVfeState;
enum { GEN_MEDIA_VFE_STATE_MAX_DWORDS = 9 };
unsigned gen_media_vfe_state_dwords(const GenTarget *target);
unsigned gen_media_vfe_state_pack(const GenTarget *target, const GenMediaVfeState *fields,
        uint32_t *dwords);
bool gen_media_vfe_state_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaVfeState *fields);
unsigned gen_media_vfe_state_scratch_base_dword(const GenTarget *target);

/* Loads the constants that threads start with */
typedef struct GenMediaCurbeLoad {
    uint32_t bytes;
    uint32_t offset; /* From the dynamic state base */
} GenMediaCurbeLoad;
enum { GEN_MEDIA_CURBE_LOAD_MAX_DWORDS = 4 };
unsigned gen_media_curbe_load_dwords(const GenTarget *target);
unsigned gen_media_curbe_load_pack(const GenTarget *target, const GenMediaCurbeLoad *fields,
        uint32_t *dwords);
bool gen_media_curbe_load_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaCurbeLoad *fields);

typedef struct GenMediaInterfaceDescriptorLoad {
    uint32_t bytes;
    uint32_t offset; /* From the dynamic state base */
} GenMediaInterfaceDescriptorLoad;
enum { GEN_MEDIA_INTERFACE_DESCRIPTOR_LOAD_MAX_DWORDS = 4 };
unsigned gen_media_interface_descriptor_load_dwords(const GenTarget *target);
unsigned gen_media_interface_descriptor_load_pack(const GenTarget *target,
        const GenMediaInterfaceDescriptorLoad *fields, uint32_t *dwords);
bool gen_media_interface_descriptor_load_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaInterfaceDescriptorLoad *fields);

/* Waits until earlier walkers have read their state */
typedef struct GenMediaStateFlush {
    uint32_t descriptor;
} GenMediaStateFlush;
enum { GEN_MEDIA_STATE_FLUSH_MAX_DWORDS = 2 };
unsigned gen_media_state_flush_dwords(const GenTarget *target);
unsigned gen_media_state_flush_pack(const GenTarget *target, const GenMediaStateFlush *fields,
        uint32_t *dwords);
bool gen_media_state_flush_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaStateFlush *fields);

/* Runs a grid of work-groups */
typedef struct GenGpgpuWalker {
    uint32_t predicated;
    uint32_t indirect_groups; /* The grid's size is in the registers groups_x, _y and _z */
    uint32_t descriptor;
    uint32_t thread_width;
    uint32_t thread_height;
    uint32_t thread_depth;
    uint32_t simd;
    uint32_t start_x;
    uint32_t end_x;
    uint32_t start_y;
    uint32_t end_y;
    uint32_t start_z;
    uint32_t end_z;
    uint32_t right_mask;
    uint32_t bottom_mask;
    uint32_t payload_bytes;
    uint32_t payload_offset; /* From the indirect object base */
} GenGpgpuWalker;
enum { GEN_GPGPU_WALKER_MAX_DWORDS = 15 };
unsigned gen_gpgpu_walker_dwords(const GenTarget *target);
unsigned gen_gpgpu_walker_pack(const GenTarget *target, const GenGpgpuWalker *fields,
        uint32_t *dwords);
bool gen_gpgpu_walker_unpack(const GenTarget *target, const uint32_t *dwords,
        GenGpgpuWalker *fields);
unsigned gen_gpgpu_walker_payload_offset_dword(const GenTarget *target);

/* Any 3DSTATE command */
typedef struct GenState3d {
    uint32_t opcode;
} GenState3d;
enum { GEN_STATE_3D_MAX_DWORDS = 2 };
unsigned gen_state_3d_dwords(const GenTarget *target);
unsigned gen_state_3d_pack(const GenTarget *target, const GenState3d *fields, uint32_t *dwords);
bool gen_state_3d_unpack(const GenTarget *target, const uint32_t *dwords, GenState3d *fields);

/* The one that compute work obeys. Binding tables leave the surface heap */
typedef struct GenBindingTablePool {
    uint32_t enable;
    uint64_t base;
    uint32_t limit;
} GenBindingTablePool;
enum { GEN_BINDING_TABLE_POOL_MAX_DWORDS = 4 };
unsigned gen_binding_table_pool_dwords(const GenTarget *target);
unsigned gen_binding_table_pool_pack(const GenTarget *target, const GenBindingTablePool *fields,
        uint32_t *dwords);
bool gen_binding_table_pool_unpack(const GenTarget *target, const uint32_t *dwords,
        GenBindingTablePool *fields);
unsigned gen_binding_table_pool_base_dword(const GenTarget *target);
unsigned gen_binding_table_pool_limit_dword(const GenTarget *target);

enum { GEN_VF_STATISTICS_MAX_DWORDS = 1 };
unsigned gen_vf_statistics_dwords(const GenTarget *target);
unsigned gen_vf_statistics_pack(const GenTarget *target, uint32_t *dwords);
bool gen_vf_statistics_unpack(const GenTarget *target, const uint32_t *dwords);

typedef struct GenPrimitive3d {
    uint32_t vertices;
} GenPrimitive3d;
enum { GEN_PRIMITIVE_3D_MAX_DWORDS = 7 };
unsigned gen_primitive_3d_dwords(const GenTarget *target);
unsigned gen_primitive_3d_pack(const GenTarget *target, const GenPrimitive3d *fields,
        uint32_t *dwords);
bool gen_primitive_3d_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPrimitive3d *fields);

/* One kernel: its code, its tables and the size of its payload */
typedef struct GenInterfaceDescriptor {
    uint64_t kernel; /* From the instruction base */
    uint32_t alternate_float_mode;
    uint32_t single_program_flow;
    uint32_t sampler_prefetch; /* In fours */
    uint32_t samplers; /* From the dynamic state base */
    uint32_t binding_table_prefetch;
    uint32_t binding_table; /* From the surface state base */
    uint32_t constant_offset; /* In registers, from the start of the CURBE */
    uint32_t thread_registers; /* Of the constants that each thread has for itself */
    uint32_t threads; /* In a work-group */
    uint32_t slm_size; /* In the target's encoding */
    uint32_t barrier;
    uint32_t rounding_mode;
    uint32_t cross_thread_registers;
    uint32_t keep_denormals;
} GenInterfaceDescriptor;
enum { GEN_INTERFACE_DESCRIPTOR_MAX_DWORDS = 8 };
unsigned gen_interface_descriptor_dwords(const GenTarget *target);
unsigned gen_interface_descriptor_pack(const GenTarget *target,
        const GenInterfaceDescriptor *fields, uint32_t *dwords);
bool gen_interface_descriptor_unpack(const GenTarget *target, const uint32_t *dwords,
        GenInterfaceDescriptor *fields);
unsigned gen_interface_descriptor_kernel_dword(const GenTarget *target);
unsigned gen_interface_descriptor_samplers_dword(const GenTarget *target);
unsigned gen_interface_descriptor_binding_table_dword(const GenTarget *target);

/* An image or a buffer. A binding table is an array of their offsets */
typedef struct GenSurfaceState {
    uint32_t array_of_first_levels; /* Array slices leave no room for smaller levels */
    uint32_t tiling;
    uint32_t align_x;
    uint32_t align_y;
    uint32_t format;
    uint32_t array;
    uint32_t type;
    uint64_t base;
    uint32_t width; /* Of a buffer: bits 6:0 of its last element's index, plus one */
    uint32_t height; /* Of a buffer: bits 20:7, likewise */
    uint32_t pitch; /* In bytes; of a buffer, the size of an element */
    uint32_t depth; /* Or array size. Of a buffer: the remaining bits, likewise */
    uint32_t log_samples;
    uint32_t view_extent; /* The depth minus one, for typed messages */
    uint32_t first_slice;
    uint32_t last_level; /* For the sampler, from first_level; for typed messages, the level */
    uint32_t first_level;
    uint32_t mocs;
    uint32_t y_offset;
    uint32_t x_offset;
    uint32_t auxiliary;
    uint32_t select_alpha;
    uint32_t select_blue;
    uint32_t select_green;
    uint32_t select_red;
    uint32_t slice_pitch; /* In rows */
} GenSurfaceState;
enum { GEN_SURFACE_STATE_MAX_DWORDS = 16 };
unsigned gen_surface_state_dwords(const GenTarget *target);
unsigned gen_surface_state_pack(const GenTarget *target, const GenSurfaceState *fields,
        uint32_t *dwords);
bool gen_surface_state_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSurfaceState *fields);
unsigned gen_surface_state_base_dword(const GenTarget *target);

typedef struct GenSamplerState {
    uint32_t min_filter;
    uint32_t mag_filter;
    uint32_t mip_filter;
    uint32_t lod_preclamp; /* As OpenGL clamps the level */
    uint32_t disabled;
    uint32_t max_lod; /* In 256ths */
    uint32_t min_lod;
    uint32_t border_color; /* From the dynamic state base */
    uint32_t wrap_r;
    uint32_t wrap_v;
    uint32_t wrap_u;
    uint32_t unnormalized; /* Only with clamp or border */
    uint32_t round_r; /* 3 rounds the coordinate to the sampler's precision, 0 truncates it */
    uint32_t round_v;
    uint32_t round_u;
} GenSamplerState;
enum { GEN_SAMPLER_STATE_MAX_DWORDS = 4 };
unsigned gen_sampler_state_dwords(const GenTarget *target);
unsigned gen_sampler_state_pack(const GenTarget *target, const GenSamplerState *fields,
        uint32_t *dwords);
bool gen_sampler_state_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSamplerState *fields);
unsigned gen_sampler_state_border_color_dword(const GenTarget *target);

/* What a sampler reads outside an image: floats, or for Gen8 on also integers */
typedef struct GenBorderColor {
    uint32_t red;
    uint32_t green;
    uint32_t blue;
    uint32_t alpha;
} GenBorderColor;
enum { GEN_BORDER_COLOR_MAX_DWORDS = 20 };
unsigned gen_border_color_dwords(const GenTarget *target);
unsigned gen_border_color_pack(const GenTarget *target, const GenBorderColor *fields,
        uint32_t *dwords);
bool gen_border_color_unpack(const GenTarget *target, const uint32_t *dwords,
        GenBorderColor *fields);

/* The optional first register of a message to the sampler */
typedef struct GenSamplerHeader {
    int32_t offset_r; /* In texels */
    int32_t offset_v;
    int32_t offset_u;
    uint32_t skipped_channels;
    uint32_t samplers; /* In place of the interface descriptor's */
} GenSamplerHeader;
enum { GEN_SAMPLER_HEADER_MAX_DWORDS = 8 };
unsigned gen_sampler_header_dwords(const GenTarget *target);
unsigned gen_sampler_header_pack(const GenTarget *target, const GenSamplerHeader *fields,
        uint32_t *dwords);
bool gen_sampler_header_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSamplerHeader *fields);
unsigned gen_sampler_header_samplers_dword(const GenTarget *target);

typedef struct GenUntypedFloatAtomic {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t operation; /* The code of a row of the message's table */
    uint32_t returns;
    uint32_t simd8;
} GenUntypedFloatAtomic;
enum { GEN_UNTYPED_FLOAT_ATOMIC_MAX_DWORDS = 2 };
unsigned gen_untyped_float_atomic_dwords(const GenTarget *target);
unsigned gen_untyped_float_atomic_pack(const GenTarget *target, const GenUntypedFloatAtomic *fields,
        uint32_t *dwords);
bool gen_untyped_float_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedFloatAtomic *fields);

typedef struct GenA64FloatAtomic {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t operation; /* The code of a row of the message's table */
    uint32_t returns;
} GenA64FloatAtomic;
enum { GEN_A64_FLOAT_ATOMIC_MAX_DWORDS = 2 };
unsigned gen_a64_float_atomic_dwords(const GenTarget *target);
unsigned gen_a64_float_atomic_pack(const GenTarget *target, const GenA64FloatAtomic *fields,
        uint32_t *dwords);
bool gen_a64_float_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64FloatAtomic *fields);

typedef struct GenMessageLengths {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
} GenMessageLengths;
enum { GEN_MESSAGE_LENGTHS_MAX_DWORDS = 1 };
unsigned gen_message_lengths_dwords(const GenTarget *target);
unsigned gen_message_lengths_pack(const GenTarget *target, const GenMessageLengths *fields,
        uint32_t *dwords);
bool gen_message_lengths_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMessageLengths *fields);

/* Of a split send, where a0 holds it */
typedef struct GenExtendedDescriptor {
    uint32_t payload; /* The length of the second part */
} GenExtendedDescriptor;
enum { GEN_EXTENDED_DESCRIPTOR_MAX_DWORDS = 1 };
unsigned gen_extended_descriptor_dwords(const GenTarget *target);
unsigned gen_extended_descriptor_pack(const GenTarget *target, const GenExtendedDescriptor *fields,
        uint32_t *dwords);
bool gen_extended_descriptor_unpack(const GenTarget *target, const uint32_t *dwords,
        GenExtendedDescriptor *fields);

typedef struct GenPortSurface {
    uint32_t surface; /* A binding table index */
} GenPortSurface;
enum { GEN_PORT_SURFACE_MAX_DWORDS = 1 };
unsigned gen_port_surface_dwords(const GenTarget *target);
unsigned gen_port_surface_pack(const GenTarget *target, const GenPortSurface *fields,
        uint32_t *dwords);
bool gen_port_surface_unpack(const GenTarget *target, const uint32_t *dwords,
        GenPortSurface *fields);

typedef struct GenUntypedAccess {
    uint32_t skipped_channels; /* A bit for each dword that is left out */
    uint32_t lanes; /* An untyped_lanes */
} GenUntypedAccess;
enum { GEN_UNTYPED_ACCESS_MAX_DWORDS = 1 };
unsigned gen_untyped_access_dwords(const GenTarget *target);
unsigned gen_untyped_access_pack(const GenTarget *target, const GenUntypedAccess *fields,
        uint32_t *dwords);
bool gen_untyped_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedAccess *fields);

typedef struct GenUntypedRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t skipped_channels; /* A bit for each dword that is left out */
    uint32_t lanes; /* An untyped_lanes */
} GenUntypedRead;
enum { GEN_UNTYPED_READ_MAX_DWORDS = 2 };
unsigned gen_untyped_read_dwords(const GenTarget *target);
unsigned gen_untyped_read_pack(const GenTarget *target, const GenUntypedRead *fields,
        uint32_t *dwords);
bool gen_untyped_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedRead *fields);

typedef struct GenUntypedWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t skipped_channels; /* A bit for each dword that is left out */
    uint32_t lanes; /* An untyped_lanes */
} GenUntypedWrite;
enum { GEN_UNTYPED_WRITE_MAX_DWORDS = 2 };
unsigned gen_untyped_write_dwords(const GenTarget *target);
unsigned gen_untyped_write_pack(const GenTarget *target, const GenUntypedWrite *fields,
        uint32_t *dwords);
bool gen_untyped_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedWrite *fields);

typedef struct GenA64UntypedRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t skipped_channels; /* A bit for each dword that is left out */
    uint32_t lanes; /* An untyped_lanes */
} GenA64UntypedRead;
enum { GEN_A64_UNTYPED_READ_MAX_DWORDS = 2 };
unsigned gen_a64_untyped_read_dwords(const GenTarget *target);
unsigned gen_a64_untyped_read_pack(const GenTarget *target, const GenA64UntypedRead *fields,
        uint32_t *dwords);
bool gen_a64_untyped_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64UntypedRead *fields);

typedef struct GenA64UntypedWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t skipped_channels; /* A bit for each dword that is left out */
    uint32_t lanes; /* An untyped_lanes */
} GenA64UntypedWrite;
enum { GEN_A64_UNTYPED_WRITE_MAX_DWORDS = 2 };
unsigned gen_a64_untyped_write_dwords(const GenTarget *target);
unsigned gen_a64_untyped_write_pack(const GenTarget *target, const GenA64UntypedWrite *fields,
        uint32_t *dwords);
bool gen_a64_untyped_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64UntypedWrite *fields);

typedef struct GenAtomicAccess {
    uint32_t operation; /* The code of a row of the message's table */
    uint32_t returns;
} GenAtomicAccess;
enum { GEN_ATOMIC_ACCESS_MAX_DWORDS = 1 };
unsigned gen_atomic_access_dwords(const GenTarget *target);
unsigned gen_atomic_access_pack(const GenTarget *target, const GenAtomicAccess *fields,
        uint32_t *dwords);
bool gen_atomic_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenAtomicAccess *fields);

typedef struct GenUntypedAtomic {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t operation; /* The code of a row of the message's table */
    uint32_t returns;
    uint32_t simd8;
} GenUntypedAtomic;
enum { GEN_UNTYPED_ATOMIC_MAX_DWORDS = 2 };
unsigned gen_untyped_atomic_dwords(const GenTarget *target);
unsigned gen_untyped_atomic_pack(const GenTarget *target, const GenUntypedAtomic *fields,
        uint32_t *dwords);
bool gen_untyped_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUntypedAtomic *fields);

typedef struct GenA64Atomic {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t operation; /* The code of a row of the message's table */
    uint32_t returns;
    uint32_t qword;
} GenA64Atomic;
enum { GEN_A64_ATOMIC_MAX_DWORDS = 2 };
unsigned gen_a64_atomic_dwords(const GenTarget *target);
unsigned gen_a64_atomic_pack(const GenTarget *target, const GenA64Atomic *fields, uint32_t *dwords);
bool gen_a64_atomic_unpack(const GenTarget *target, const uint32_t *dwords, GenA64Atomic *fields);

typedef struct GenByteAccess {
    uint32_t simd16;
    uint32_t bytes;
} GenByteAccess;
enum { GEN_BYTE_ACCESS_MAX_DWORDS = 1 };
unsigned gen_byte_access_dwords(const GenTarget *target);
unsigned gen_byte_access_pack(const GenTarget *target, const GenByteAccess *fields,
        uint32_t *dwords);
bool gen_byte_access_unpack(const GenTarget *target, const uint32_t *dwords, GenByteAccess *fields);

typedef struct GenByteScatteredRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t simd16;
    uint32_t bytes;
} GenByteScatteredRead;
enum { GEN_BYTE_SCATTERED_READ_MAX_DWORDS = 2 };
unsigned gen_byte_scattered_read_dwords(const GenTarget *target);
unsigned gen_byte_scattered_read_pack(const GenTarget *target, const GenByteScatteredRead *fields,
        uint32_t *dwords);
bool gen_byte_scattered_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenByteScatteredRead *fields);

typedef struct GenByteScatteredWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t simd16;
    uint32_t bytes;
} GenByteScatteredWrite;
enum { GEN_BYTE_SCATTERED_WRITE_MAX_DWORDS = 2 };
unsigned gen_byte_scattered_write_dwords(const GenTarget *target);
unsigned gen_byte_scattered_write_pack(const GenTarget *target, const GenByteScatteredWrite *fields,
        uint32_t *dwords);
bool gen_byte_scattered_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenByteScatteredWrite *fields);

typedef struct GenDwordAccess {
    uint32_t simd16;
} GenDwordAccess;
enum { GEN_DWORD_ACCESS_MAX_DWORDS = 1 };
unsigned gen_dword_access_dwords(const GenTarget *target);
unsigned gen_dword_access_pack(const GenTarget *target, const GenDwordAccess *fields,
        uint32_t *dwords);
bool gen_dword_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenDwordAccess *fields);

typedef struct GenDwordScatteredRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t simd16;
} GenDwordScatteredRead;
enum { GEN_DWORD_SCATTERED_READ_MAX_DWORDS = 2 };
unsigned gen_dword_scattered_read_dwords(const GenTarget *target);
unsigned gen_dword_scattered_read_pack(const GenTarget *target, const GenDwordScatteredRead *fields,
        uint32_t *dwords);
bool gen_dword_scattered_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenDwordScatteredRead *fields);

typedef struct GenDwordScatteredWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t simd16;
} GenDwordScatteredWrite;
enum { GEN_DWORD_SCATTERED_WRITE_MAX_DWORDS = 2 };
unsigned gen_dword_scattered_write_dwords(const GenTarget *target);
unsigned gen_dword_scattered_write_pack(const GenTarget *target,
        const GenDwordScatteredWrite *fields, uint32_t *dwords);
bool gen_dword_scattered_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenDwordScatteredWrite *fields);

typedef struct GenA64ScatteredAccess {
    uint32_t element; /* An a64_element */
    uint32_t count; /* Elements at each address */
    uint32_t simd16;
} GenA64ScatteredAccess;
enum { GEN_A64_SCATTERED_ACCESS_MAX_DWORDS = 1 };
unsigned gen_a64_scattered_access_dwords(const GenTarget *target);
unsigned gen_a64_scattered_access_pack(const GenTarget *target, const GenA64ScatteredAccess *fields,
        uint32_t *dwords);
bool gen_a64_scattered_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64ScatteredAccess *fields);

typedef struct GenA64ScatteredRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t element; /* An a64_element */
    uint32_t count; /* Elements at each address */
    uint32_t simd16;
} GenA64ScatteredRead;
enum { GEN_A64_SCATTERED_READ_MAX_DWORDS = 2 };
unsigned gen_a64_scattered_read_dwords(const GenTarget *target);
unsigned gen_a64_scattered_read_pack(const GenTarget *target, const GenA64ScatteredRead *fields,
        uint32_t *dwords);
bool gen_a64_scattered_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64ScatteredRead *fields);

typedef struct GenA64ScatteredWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t element; /* An a64_element */
    uint32_t count; /* Elements at each address */
    uint32_t simd16;
} GenA64ScatteredWrite;
enum { GEN_A64_SCATTERED_WRITE_MAX_DWORDS = 2 };
unsigned gen_a64_scattered_write_dwords(const GenTarget *target);
unsigned gen_a64_scattered_write_pack(const GenTarget *target, const GenA64ScatteredWrite *fields,
        uint32_t *dwords);
bool gen_a64_scattered_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64ScatteredWrite *fields);

typedef struct GenBlockAccess {
    uint32_t block; /* The code of an oword_block */
} GenBlockAccess;
enum { GEN_BLOCK_ACCESS_MAX_DWORDS = 1 };
unsigned gen_block_access_dwords(const GenTarget *target);
unsigned gen_block_access_pack(const GenTarget *target, const GenBlockAccess *fields,
        uint32_t *dwords);
bool gen_block_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenBlockAccess *fields);

/* The header's offset counts owords */
typedef struct GenOwordBlockRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t block; /* The code of an oword_block */
} GenOwordBlockRead;
enum { GEN_OWORD_BLOCK_READ_MAX_DWORDS = 2 };
unsigned gen_oword_block_read_dwords(const GenTarget *target);
unsigned gen_oword_block_read_pack(const GenTarget *target, const GenOwordBlockRead *fields,
        uint32_t *dwords);
bool gen_oword_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenOwordBlockRead *fields);

/* The header's offset counts owords */
typedef struct GenOwordBlockWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t block; /* The code of an oword_block */
} GenOwordBlockWrite;
enum { GEN_OWORD_BLOCK_WRITE_MAX_DWORDS = 2 };
unsigned gen_oword_block_write_dwords(const GenTarget *target);
unsigned gen_oword_block_write_pack(const GenTarget *target, const GenOwordBlockWrite *fields,
        uint32_t *dwords);
bool gen_oword_block_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenOwordBlockWrite *fields);

/* The header's offset counts bytes, and is a multiple of 4 */
typedef struct GenUnalignedBlockRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t block; /* The code of an oword_block */
} GenUnalignedBlockRead;
enum { GEN_UNALIGNED_BLOCK_READ_MAX_DWORDS = 2 };
unsigned gen_unaligned_block_read_dwords(const GenTarget *target);
unsigned gen_unaligned_block_read_pack(const GenTarget *target, const GenUnalignedBlockRead *fields,
        uint32_t *dwords);
bool gen_unaligned_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenUnalignedBlockRead *fields);

/* As oword_block_read, through the constant cache */
typedef struct GenConstantBlockRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t block; /* The code of an oword_block */
} GenConstantBlockRead;
enum { GEN_CONSTANT_BLOCK_READ_MAX_DWORDS = 2 };
unsigned gen_constant_block_read_dwords(const GenTarget *target);
unsigned gen_constant_block_read_pack(const GenTarget *target, const GenConstantBlockRead *fields,
        uint32_t *dwords);
bool gen_constant_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenConstantBlockRead *fields);

/* As unaligned_block_read, through the constant cache */
typedef struct GenConstantUnalignedRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t block; /* The code of an oword_block */
} GenConstantUnalignedRead;
enum { GEN_CONSTANT_UNALIGNED_READ_MAX_DWORDS = 2 };
unsigned gen_constant_unaligned_read_dwords(const GenTarget *target);
unsigned gen_constant_unaligned_read_pack(const GenTarget *target,
        const GenConstantUnalignedRead *fields, uint32_t *dwords);
bool gen_constant_unaligned_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenConstantUnalignedRead *fields);

typedef struct GenA64BlockAccess {
    uint32_t block; /* The code of an oword_block */
    uint32_t unit; /* An a64_block */
} GenA64BlockAccess;
enum { GEN_A64_BLOCK_ACCESS_MAX_DWORDS = 1 };
unsigned gen_a64_block_access_dwords(const GenTarget *target);
unsigned gen_a64_block_access_pack(const GenTarget *target, const GenA64BlockAccess *fields,
        uint32_t *dwords);
bool gen_a64_block_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64BlockAccess *fields);

/* The header begins with the address */
typedef struct GenA64BlockRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t block; /* The code of an oword_block */
    uint32_t unit; /* An a64_block */
} GenA64BlockRead;
enum { GEN_A64_BLOCK_READ_MAX_DWORDS = 2 };
unsigned gen_a64_block_read_dwords(const GenTarget *target);
unsigned gen_a64_block_read_pack(const GenTarget *target, const GenA64BlockRead *fields,
        uint32_t *dwords);
bool gen_a64_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64BlockRead *fields);

/* The header begins with the address */
typedef struct GenA64BlockWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t block; /* The code of an oword_block */
    uint32_t unit; /* An a64_block */
} GenA64BlockWrite;
enum { GEN_A64_BLOCK_WRITE_MAX_DWORDS = 2 };
unsigned gen_a64_block_write_dwords(const GenTarget *target);
unsigned gen_a64_block_write_pack(const GenTarget *target, const GenA64BlockWrite *fields,
        uint32_t *dwords);
bool gen_a64_block_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenA64BlockWrite *fields);

typedef struct GenScratchAccess {
    uint32_t dword_channels; /* Each dword obeys its lane's enable */
    uint32_t invalidate;
    uint32_t registers; /* 1, 2 or 4; from Broadwell on also 8 */
    uint32_t offset; /* In bytes */
} GenScratchAccess;
enum { GEN_SCRATCH_ACCESS_MAX_DWORDS = 1 };
unsigned gen_scratch_access_dwords(const GenTarget *target);
unsigned gen_scratch_access_pack(const GenTarget *target, const GenScratchAccess *fields,
        uint32_t *dwords);
bool gen_scratch_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenScratchAccess *fields);

typedef struct GenScratchRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t dword_channels; /* Each dword obeys its lane's enable */
    uint32_t invalidate;
    uint32_t registers; /* 1, 2 or 4; from Broadwell on also 8 */
    uint32_t offset; /* In bytes */
} GenScratchRead;
enum { GEN_SCRATCH_READ_MAX_DWORDS = 2 };
unsigned gen_scratch_read_dwords(const GenTarget *target);
unsigned gen_scratch_read_pack(const GenTarget *target, const GenScratchRead *fields,
        uint32_t *dwords);
bool gen_scratch_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenScratchRead *fields);

typedef struct GenScratchWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t dword_channels; /* Each dword obeys its lane's enable */
    uint32_t invalidate;
    uint32_t registers; /* 1, 2 or 4; from Broadwell on also 8 */
    uint32_t offset; /* In bytes */
} GenScratchWrite;
enum { GEN_SCRATCH_WRITE_MAX_DWORDS = 2 };
unsigned gen_scratch_write_dwords(const GenTarget *target);
unsigned gen_scratch_write_pack(const GenTarget *target, const GenScratchWrite *fields,
        uint32_t *dwords);
bool gen_scratch_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenScratchWrite *fields);

typedef struct GenPortHeader {
    uint32_t offset; /* Of scattered and block messages; added to each address */
    uint32_t scratch_size;
    uint32_t scratch_base;
    uint32_t lane_mask; /* Of untyped messages */
} GenPortHeader;
enum { GEN_PORT_HEADER_MAX_DWORDS = 8 };
unsigned gen_port_header_dwords(const GenTarget *target);
unsigned gen_port_header_pack(const GenTarget *target, const GenPortHeader *fields,
        uint32_t *dwords);
bool gen_port_header_unpack(const GenTarget *target, const uint32_t *dwords, GenPortHeader *fields);
unsigned gen_port_header_scratch_base_dword(const GenTarget *target);

typedef struct GenFenceAccess {
    uint32_t commit; /* One register comes back when earlier accesses are visible */
} GenFenceAccess;
enum { GEN_FENCE_ACCESS_MAX_DWORDS = 1 };
unsigned gen_fence_access_dwords(const GenTarget *target);
unsigned gen_fence_access_pack(const GenTarget *target, const GenFenceAccess *fields,
        uint32_t *dwords);
bool gen_fence_access_unpack(const GenTarget *target, const uint32_t *dwords,
        GenFenceAccess *fields);

typedef struct GenMemoryFence {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t commit; /* One register comes back when earlier accesses are visible */
    uint32_t flushes; /* From Broadwell on: the read-only caches that are flushed too */
    uint32_t flushes_data; /* And whether the L3 writes its data back */
    uint32_t flushes_l1;
} GenMemoryFence;
enum { GEN_MEMORY_FENCE_MAX_DWORDS = 2 };
unsigned gen_memory_fence_dwords(const GenTarget *target);
unsigned gen_memory_fence_pack(const GenTarget *target, const GenMemoryFence *fields,
        uint32_t *dwords);
bool gen_memory_fence_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMemoryFence *fields);

/* Orders typed messages where they go through the render cache */
typedef struct GenRenderCacheFence {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t commit; /* One register comes back when earlier accesses are visible */
} GenRenderCacheFence;
enum { GEN_RENDER_CACHE_FENCE_MAX_DWORDS = 2 };
unsigned gen_render_cache_fence_dwords(const GenTarget *target);
unsigned gen_render_cache_fence_pack(const GenTarget *target, const GenRenderCacheFence *fields,
        uint32_t *dwords);
bool gen_render_cache_fence_unpack(const GenTarget *target, const uint32_t *dwords,
        GenRenderCacheFence *fields);

typedef struct GenTypedRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t skipped_channels;
    uint32_t high_slots; /* The lanes take the upper half of the header's mask */
    uint32_t low_slots; /* Set exactly when high_slots is not */
} GenTypedRead;
enum { GEN_TYPED_READ_MAX_DWORDS = 2 };
unsigned gen_typed_read_dwords(const GenTarget *target);
unsigned gen_typed_read_pack(const GenTarget *target, const GenTypedRead *fields, uint32_t *dwords);
bool gen_typed_read_unpack(const GenTarget *target, const uint32_t *dwords, GenTypedRead *fields);

typedef struct GenTypedWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t skipped_channels;
    uint32_t high_slots; /* The lanes take the upper half of the header's mask */
    uint32_t low_slots; /* Set exactly when high_slots is not */
} GenTypedWrite;
enum { GEN_TYPED_WRITE_MAX_DWORDS = 2 };
unsigned gen_typed_write_dwords(const GenTarget *target);
unsigned gen_typed_write_pack(const GenTarget *target, const GenTypedWrite *fields,
        uint32_t *dwords);
bool gen_typed_write_unpack(const GenTarget *target, const uint32_t *dwords, GenTypedWrite *fields);

typedef struct GenTypedAtomic {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t operation; /* The code of a row of the message's table */
    uint32_t returns;
    uint32_t high_slots;
} GenTypedAtomic;
enum { GEN_TYPED_ATOMIC_MAX_DWORDS = 2 };
unsigned gen_typed_atomic_dwords(const GenTarget *target);
unsigned gen_typed_atomic_pack(const GenTarget *target, const GenTypedAtomic *fields,
        uint32_t *dwords);
bool gen_typed_atomic_unpack(const GenTarget *target, const uint32_t *dwords,
        GenTypedAtomic *fields);

typedef struct GenMediaBlockRead {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t line_override; /* For one field of an interlaced picture */
} GenMediaBlockRead;
enum { GEN_MEDIA_BLOCK_READ_MAX_DWORDS = 2 };
unsigned gen_media_block_read_dwords(const GenTarget *target);
unsigned gen_media_block_read_pack(const GenTarget *target, const GenMediaBlockRead *fields,
        uint32_t *dwords);
bool gen_media_block_read_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaBlockRead *fields);

typedef struct GenMediaBlockWrite {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface; /* A binding table index */
    uint32_t line_override;
} GenMediaBlockWrite;
enum { GEN_MEDIA_BLOCK_WRITE_MAX_DWORDS = 2 };
unsigned gen_media_block_write_dwords(const GenTarget *target);
unsigned gen_media_block_write_pack(const GenTarget *target, const GenMediaBlockWrite *fields,
        uint32_t *dwords);
bool gen_media_block_write_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaBlockWrite *fields);

/* Its other dwords are those of r0 */
typedef struct GenMediaHeader {
    uint32_t x; /* In bytes, with a sign */
    uint32_t y; /* With a sign */
    uint32_t width; /* In bytes */
    uint32_t height;
} GenMediaHeader;
enum { GEN_MEDIA_HEADER_MAX_DWORDS = 3 };
unsigned gen_media_header_dwords(const GenTarget *target);
unsigned gen_media_header_pack(const GenTarget *target, const GenMediaHeader *fields,
        uint32_t *dwords);
bool gen_media_header_unpack(const GenTarget *target, const uint32_t *dwords,
        GenMediaHeader *fields);

typedef struct GenSamplerMessage {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t surface;
    uint32_t sampler;
    uint32_t operation; /* The code of a sampler_operation */
    uint32_t lanes; /* A sampler_lanes */
    uint32_t half_response;
} GenSamplerMessage;
enum { GEN_SAMPLER_MESSAGE_MAX_DWORDS = 2 };
unsigned gen_sampler_message_dwords(const GenTarget *target);
unsigned gen_sampler_message_pack(const GenTarget *target, const GenSamplerMessage *fields,
        uint32_t *dwords);
bool gen_sampler_message_unpack(const GenTarget *target, const uint32_t *dwords,
        GenSamplerMessage *fields);

/* Dword 2 of the payload holds the barrier's id, where r0 has it */
typedef struct GenBarrier {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
} GenBarrier;
enum { GEN_BARRIER_MAX_DWORDS = 2 };
unsigned gen_barrier_dwords(const GenTarget *target);
unsigned gen_barrier_pack(const GenTarget *target, const GenBarrier *fields, uint32_t *dwords);
bool gen_barrier_unpack(const GenTarget *target, const uint32_t *dwords, GenBarrier *fields);

/* The payload is a copy of r0 */
typedef struct GenEndOfThread {
    uint32_t payload;
    uint32_t response;
    uint32_t header;
    uint32_t keep_urb; /* Set: the fixed function frees the URB entry */
} GenEndOfThread;
enum { GEN_END_OF_THREAD_MAX_DWORDS = 2 };
unsigned gen_end_of_thread_dwords(const GenTarget *target);
unsigned gen_end_of_thread_pack(const GenTarget *target, const GenEndOfThread *fields,
        uint32_t *dwords);
bool gen_end_of_thread_unpack(const GenTarget *target, const uint32_t *dwords,
        GenEndOfThread *fields);

typedef struct GenThreadHeader {
    uint32_t slm_index;
    uint32_t group_x;
    uint32_t barrier; /* The barrier's id lies under the target's barrier_id_mask */
    uint32_t scratch_size;
    uint32_t sampler_state;
    uint32_t binding_table;
    uint32_t thread_id;
    uint32_t scratch_base;
    uint32_t group_y;
    uint32_t group_z;
} GenThreadHeader;
enum { GEN_THREAD_HEADER_MAX_DWORDS = 8 };
unsigned gen_thread_header_dwords(const GenTarget *target);
unsigned gen_thread_header_pack(const GenTarget *target, const GenThreadHeader *fields,
        uint32_t *dwords);
bool gen_thread_header_unpack(const GenTarget *target, const uint32_t *dwords,
        GenThreadHeader *fields);
unsigned gen_thread_header_sampler_state_dword(const GenTarget *target);
unsigned gen_thread_header_binding_table_dword(const GenTarget *target);
unsigned gen_thread_header_scratch_base_dword(const GenTarget *target);

/* sr0 */
typedef struct GenStateRegister {
    uint32_t thread_slot;
    uint32_t unit;
    uint32_t subslice; /* With the slice above it */
    uint32_t dispatch_mask;
    uint32_t vector_mask;
    uint32_t slm_index;
} GenStateRegister;
enum { GEN_STATE_REGISTER_MAX_DWORDS = 4 };
unsigned gen_state_register_dwords(const GenTarget *target);
unsigned gen_state_register_pack(const GenTarget *target, const GenStateRegister *fields,
        uint32_t *dwords);
bool gen_state_register_unpack(const GenTarget *target, const uint32_t *dwords,
        GenStateRegister *fields);

/* cr0.0 */
typedef struct GenControlRegister {
    uint32_t alternate_mode;
    uint32_t single_program_flow;
    uint32_t rounding;
    uint32_t keep_f64_denormals;
    uint32_t keep_f32_denormals;
    uint32_t keep_f16_denormals;
} GenControlRegister;
enum { GEN_CONTROL_REGISTER_MAX_DWORDS = 1 };
unsigned gen_control_register_dwords(const GenTarget *target);
unsigned gen_control_register_pack(const GenTarget *target, const GenControlRegister *fields,
        uint32_t *dwords);
bool gen_control_register_unpack(const GenTarget *target, const uint32_t *dwords,
        GenControlRegister *fields);

typedef enum GenCommand {
    GEN_COMMAND_UNKNOWN,
    GEN_COMMAND_MI_NOOP,
    GEN_COMMAND_MI_ARB_CHECK,
    GEN_COMMAND_MI_BATCH_BUFFER_END,
    GEN_COMMAND_MI_PREDICATE,
    GEN_COMMAND_MI_STORE_DATA_IMM,
    GEN_COMMAND_MI_LOAD_REGISTER_IMM,
    GEN_COMMAND_MI_STORE_REGISTER_MEM,
    GEN_COMMAND_MI_LOAD_REGISTER_MEM,
    GEN_COMMAND_MI_LOAD_REGISTER_REG,
    GEN_COMMAND_MI_MATH,
    GEN_COMMAND_MI_BATCH_BUFFER_START,
    GEN_COMMAND_PIPELINE_SELECT,
    GEN_COMMAND_STATE_BASE_ADDRESS,
    GEN_COMMAND_STATE_SIP,
    GEN_COMMAND_GPGPU_CSR_BASE_ADDRESS,
    GEN_COMMAND_PIPE_CONTROL,
    GEN_COMMAND_MEDIA_VFE_STATE,
    GEN_COMMAND_MEDIA_CURBE_LOAD,
    GEN_COMMAND_MEDIA_INTERFACE_DESCRIPTOR_LOAD,
    GEN_COMMAND_MEDIA_STATE_FLUSH,
    GEN_COMMAND_GPGPU_WALKER,
    GEN_COMMAND_STATE_3D,
    GEN_COMMAND_VF_STATISTICS,
    GEN_COMMAND_PRIMITIVE_3D,
    GEN_COMMAND_COUNT
} GenCommand;
const char *gen_command_name(GenCommand id);
GenCommand gen_command_identify(const GenTarget *target, const uint32_t *dwords);
unsigned gen_command_dwords(const GenTarget *target, GenCommand id);
unsigned gen_command_stated_dwords(const GenTarget *target, GenCommand id, uint32_t first);

typedef enum GenMessageKind {
    GEN_MESSAGE_KIND_UNKNOWN,
    GEN_MESSAGE_KIND_UNTYPED_FLOAT_ATOMIC,
    GEN_MESSAGE_KIND_A64_FLOAT_ATOMIC,
    GEN_MESSAGE_KIND_UNTYPED_READ,
    GEN_MESSAGE_KIND_UNTYPED_WRITE,
    GEN_MESSAGE_KIND_A64_UNTYPED_READ,
    GEN_MESSAGE_KIND_A64_UNTYPED_WRITE,
    GEN_MESSAGE_KIND_UNTYPED_ATOMIC,
    GEN_MESSAGE_KIND_A64_ATOMIC,
    GEN_MESSAGE_KIND_BYTE_SCATTERED_READ,
    GEN_MESSAGE_KIND_BYTE_SCATTERED_WRITE,
    GEN_MESSAGE_KIND_DWORD_SCATTERED_READ,
    GEN_MESSAGE_KIND_DWORD_SCATTERED_WRITE,
    GEN_MESSAGE_KIND_A64_SCATTERED_READ,
    GEN_MESSAGE_KIND_A64_SCATTERED_WRITE,
    GEN_MESSAGE_KIND_OWORD_BLOCK_READ,
    GEN_MESSAGE_KIND_OWORD_BLOCK_WRITE,
    GEN_MESSAGE_KIND_UNALIGNED_BLOCK_READ,
    GEN_MESSAGE_KIND_CONSTANT_BLOCK_READ,
    GEN_MESSAGE_KIND_CONSTANT_UNALIGNED_READ,
    GEN_MESSAGE_KIND_A64_BLOCK_READ,
    GEN_MESSAGE_KIND_A64_BLOCK_WRITE,
    GEN_MESSAGE_KIND_SCRATCH_READ,
    GEN_MESSAGE_KIND_SCRATCH_WRITE,
    GEN_MESSAGE_KIND_MEMORY_FENCE,
    GEN_MESSAGE_KIND_RENDER_CACHE_FENCE,
    GEN_MESSAGE_KIND_TYPED_READ,
    GEN_MESSAGE_KIND_TYPED_WRITE,
    GEN_MESSAGE_KIND_TYPED_ATOMIC,
    GEN_MESSAGE_KIND_MEDIA_BLOCK_READ,
    GEN_MESSAGE_KIND_MEDIA_BLOCK_WRITE,
    GEN_MESSAGE_KIND_SAMPLER_MESSAGE,
    GEN_MESSAGE_KIND_BARRIER,
    GEN_MESSAGE_KIND_END_OF_THREAD,
    GEN_MESSAGE_KIND_COUNT
} GenMessageKind;
const char *gen_message_kind_name(GenMessageKind id);
GenMessageKind gen_message_kind_identify(const GenTarget *target, const uint32_t *dwords);
unsigned gen_message_kind_dwords(const GenTarget *target, GenMessageKind id);
unsigned gen_message_kind_stated_dwords(const GenTarget *target, GenMessageKind id, uint32_t first);

#endif
