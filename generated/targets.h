/* The parts, their features and limits, and their PCI ids.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_TARGETS_H
#define GENERATED_TARGETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum GenTargetId {
    GEN_TARGET_IVB,
    GEN_TARGET_BYT,
    GEN_TARGET_HSW,
    GEN_TARGET_BDW,
    GEN_TARGET_CHV,
    GEN_TARGET_SKL,
    GEN_TARGET_BXT,
    GEN_TARGET_KBL,
    GEN_TARGET_GLK,
    GEN_TARGET_CFL,
    GEN_TARGET_ICL,
    GEN_TARGET_EHL,
    GEN_TARGET_JSL,
    GEN_TARGET_COUNT
} GenTargetId;

/* Bit `id` is set for each member. */
typedef uint32_t GenTargetSet;

typedef struct GenTarget {
    GenTargetId id;
    const char *name;
    const char *title;
    uint32_t default_pci_id; /* The device that the part's name stands for */
    uint32_t mocs; /* Cache control for all our memory: L3, and the LLC as its page says */
    uint32_t mocs_mask; /* The bits of a cache control that have a meaning */
    uint32_t min_urb_entries; /* The least number and size of URB entries in MEDIA_VFE_STATE */
    uint32_t max_curbe_registers; /* The size of the CURBE, at most */
    uint32_t max_thread_constants; /* Registers of per-thread CURBE data, at most */
    /* Of the start and length of CURBE data and interface descriptors */
    uint32_t constant_alignment;
    /* Earlier steppings need a workaround that Linux does not have */
    uint32_t min_preempting_revision;
    uint32_t ld_level_parameter; /* Where the level of detail stands among the coordinates of ld */
    uint32_t slm_unit; /* The bytes of shared local memory that the size code 1 stands for */
    uint32_t surface_state_alignment;
    uint32_t border_color_alignment;
    uint32_t raw_buffer_bits; /* A raw buffer surface holds at most 2 to this power of bytes */
    uint32_t jump_index_bytes; /* What the distance of a jmpi counts, when a register holds it */
    /* The words of a0: how many lanes can each have an indirect address */
    uint32_t address_subregisters;
    const char *generation; /* For people, never for a test in code */
    const char *code_tag; /* Parts with the same tag run the same machine code */
    /* The generation as a cl_version: the major from bit 22, the minor from 12 */
    uint32_t ip_version;
    const char *iga_platform; /* The argument of iga64's -p */
    uint32_t address_bits; /* The width of a pointer in a kernel's source */
    uint32_t gpu_address_bits; /* The width of the GPU's virtual addresses */
    uint32_t registers; /* General registers of a thread */
    uint32_t register_bytes;
    uint32_t flag_registers; /* Each has two 16-bit halves */
    uint32_t end_of_thread_register; /* The lowest register that the last message may come from */
    uint32_t code_padding_bytes; /* How far instruction prefetch reads past the end */
    uint32_t barrier_id_mask; /* The bits of r0.2 that a barrier message repeats */
    uint32_t local_memory_bytes; /* Shared local memory of one work-group, at most */
    /* Threads of one work-group, at most; they must also fit a subslice */
    uint32_t max_group_threads;
    uint32_t min_scratch_bytes; /* The smallest scratch space of a thread */
    uint32_t max_scratch_bytes;
    uint32_t scratch_ids_per_subslice; /* Thread ids are sparse; 0 if they are dense */
    uint32_t scratch_subslices_per_slice; /* Subslice ids are sparse; 0 if they are dense */
    /* Thread ids that count with each execution unit, but have no thread */
    uint32_t spare_ids_per_unit;
    uint32_t timestamp_hz; /* Unless the kernel gives another rate */
    bool has_heap_sizes; /* STATE_BASE_ADDRESS gives each heap a size; otherwise an upper bound */
    bool has_gpgpu_mode; /* MEDIA_VFE_STATE chooses between media and GPGPU threads */
    bool has_masked_pipeline; /* PIPELINE_SELECT changes only the bits that its mask names */
    /* A stalling PIPE_CONTROL must also flush, write or stall at pixels */
    bool has_stall_companion;
    bool has_fourth_stall; /* Every fourth PIPE_CONTROL of a batch must stall */
    bool has_stalled_writes; /* In GPGPU mode a PIPE_CONTROL that flushes or writes must stall */
    bool has_stall_before_write; /* In GPGPU mode a PIPE_CONTROL that writes must follow a stall */
    /* In GPGPU mode a PIPE_CONTROL that invalidates textures must stall */
    bool has_stalled_textures;
    bool has_empty_walker_hang; /* A walker over no work-groups hangs */
    /* After a row or a layer a walker goes on at its start; otherwise at 0 */
    bool has_boxed_walkers;
    /* After a stall a walker sees what earlier ones wrote; otherwise it needs a flush */
    bool has_coherent_walkers;
    /* MOCS is twice an index into the kernel's table; otherwise bit fields */
    bool has_indexed_mocs;
    /* Selecting GPGPU needs a null 3DSTATE_CC_STATE_POINTERS before it */
    bool has_cleared_color_state;
    bool has_double_state_flush; /* One MEDIA_STATE_FLUSH may not be complete */
    bool has_early_front_end; /* Selecting GPGPU needs a MEDIA_VFE_STATE straight after it */
    bool has_split_l3_control; /* Three registers partition the L3 cache; otherwise one */
    /* Atomics in the L3 cache are off until two registers turn them on */
    bool has_switched_l3_atomics;
    bool has_slm_in_l3; /* Shared local memory takes ways of the L3 cache */
    /* A walker can yield between work-groups, if preemption_mode says so */
    bool has_group_preemption;
    bool has_slice_pitch; /* Surface state gives the distance between array slices */
    bool has_stacked_volumes; /* The slices of a 3D surface lie like those of an array */
    /* The distance between the slices of a 1D array is in pixels, not rows */
    bool has_packed_1d_arrays;
    /* Surface state routes each channel, and must be set even to keep it */
    bool has_channel_select;
    bool has_integer_border; /* The sampler reads an integer border colour for integer formats */
    bool has_short_samples; /* The sampler returns only as many channels as the response holds */
    bool has_optional_typed_header; /* A typed message can do without its header */
    bool has_paired_division; /* intdivmod works */
    /* Built-ins are bare math instructions where they are in Intel's driver */
    bool has_trusted_math;
    bool has_stateless_gathers; /* Untyped and atomic messages may be stateless */
    bool has_stateless_bytes; /* Byte-scattered messages may be stateless */
    bool has_stateless_header; /* A stateless message with 32-bit addresses needs a header */
    bool has_image_fence; /* A thread can make the sampler see what the kernel has written */
    bool has_local_fence; /* Local memory is ordered only by a fence that names it as its surface */
    bool has_rotations; /* The opcodes ror and rol */
    bool has_low_mach; /* Without AccWrEn, mach gives the low half of the product */
    bool has_integer_mad; /* mad also takes integers */
    bool has_packing_moves; /* A mov, at least, can make packed halves of floats */
    bool has_short_multiplier; /* mul reads only the low 16 bits of a dword in src1 */
    /* A thread can hang if it ends before it has read a flag that it wrote */
    bool has_unread_flag_hang;
    /* An else with no branch control can jump past its endif, with no lane left */
    bool has_hasty_else;
    bool has_stale_notification; /* n0 must be cleared before a barrier, as Intel's compiler does */
    /* A destination's first register is written before the second half is read */
    bool has_stepwise_writes;
    /* A forward goto takes the lanes whose predicate holds; otherwise it keeps them */
    bool has_leaving_goto;
    bool has_half_arithmetic; /* Arithmetic on hf keeps denormals */
    bool has_int64; /* The types q and uq */
    bool has_fp64; /* Double arithmetic is offered to kernels */
    bool has_fp16; /* The type hf */
    bool has_mixed_floats; /* One instruction computes on both hf and f */
    bool has_mul32; /* mul reads all 32 bits of both sources, with any region */
    bool has_imm64; /* 64-bit immediates */
    bool has_math_immediates; /* math takes an immediate as its last source */
    bool has_logic_not; /* A negated source of a logic instruction is its complement */
    bool has_sends; /* Messages with a payload in two parts */
    bool has_a64; /* Messages with 64-bit addresses */
    bool has_data_port1; /* Untyped and typed messages go to the second data port */
    bool has_denormal_control; /* cr0 selects whether denormal floats and halves are kept */
    bool has_aligned_qword_regions; /* 64-bit operations need like strides and offsets */
    bool has_halved_doubles; /* Double regions and sizes are encoded in 32-bit units */
    bool has_paired_sources; /* A two-register destination needs two-register sources */
    bool has_narrow_bit_insert; /* bfi1 and bfi2 go wrong on more than 8 lanes */
    bool has_cross_thread_data; /* Constants that all threads share are stored once */
    bool has_manual_slm_index; /* A kernel copies its local memory index from r0.0 to sr0.1 */
    bool has_linear_scratch_size; /* Scratch size counts KiB; otherwise it is a power of two */
    bool has_log_slm_size; /* Local memory size is logarithmic; otherwise in 4 KiB units */
    bool has_command_parser; /* The kernel checks each batch against a list */
    bool has_wide_relocations; /* The kernel writes 64 bits for each relocation */
    bool has_own_address_space; /* Each process has the GPU's addresses to itself */
    bool has_llc; /* The GPU shares the CPU's last-level cache */
} GenTarget;

typedef struct GenDevice {
    const GenTarget *target;
    uint32_t pci_id;
    const char *name;
    const char *title; /* The code name of its processors */
    bool is_retired; /* i915 has dropped the id */
    uint32_t slices;
    uint32_t subslices;
    uint32_t eus_per_subslice;
    uint32_t threads_per_eu;
    uint32_t l3_kib;
    uint32_t small_curbe;
} GenDevice;

extern const GenTarget gen_targets[GEN_TARGET_COUNT];
extern const GenDevice gen_devices[];
extern const size_t gen_device_count;

/* These return NULL for what they do not know. A part is a name, or a PCI id after 0x. */
const GenDevice *gen_device_by_pci_id(uint32_t pci_id);
const GenDevice *gen_device_by_part(const char *part);
const GenTarget *gen_target_by_part(const char *part);

static inline bool gen_target_in(const GenTarget *target, GenTargetSet set) {
    return (set >> target->id) & 1;
}

#endif
