/* The parts, their features and limits, and their PCI ids. */
#ifndef GENERATED_TARGETS_H
#define GENERATED_TARGETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum GenTargetId {
    GEN_TARGET_IVB, GEN_TARGET_BYT, GEN_TARGET_HSW, GEN_TARGET_BDW, GEN_TARGET_CHV,
    GEN_TARGET_SKL, GEN_TARGET_BXT, GEN_TARGET_KBL, GEN_TARGET_GLK, GEN_TARGET_CFL,
    GEN_TARGET_COUNT
} GenTargetId;

/* Bit `id` is set for each member. */
typedef uint32_t GenTargetSet;

typedef struct GenTarget {
    GenTargetId id;
    const char *name;               /* "skl" */
    const char *title;              /* "Skylake" */
    const char *generation;         /* "Gen9": for people, never for tests in code */
    const char *code_tag;           /* Parts with the same tag run the same machine code */
    const char *iga_platform;       /* The argument of iga64's -p */
    uint32_t default_pci_id;        /* The device that the part's name stands for */
    uint32_t address_bits;          /* Width of a pointer in a kernel */
    uint32_t gpu_address_bits;      /* Width of the GPU's virtual addresses */
    uint32_t registers;             /* General registers of a thread */
    uint32_t register_bytes;
    uint32_t flag_registers;        /* Each has two 16-bit halves */
    uint32_t end_of_thread_register; /* The lowest register that the last message may come from */
    uint32_t code_padding_bytes;    /* How far instruction prefetch reads past the end */
    uint32_t barrier_id_mask;       /* The bits of r0.2 that a barrier message repeats */
    uint32_t local_memory_bytes;    /* Shared local memory of one work-group, at most */
    uint32_t max_group_threads;     /* Threads of one work-group, at most; see also the device */
    uint32_t min_scratch_bytes;     /* The smallest scratch space of a thread */
    uint32_t max_scratch_bytes;
    uint32_t scratch_ids_per_subslice; /* Thread ids are sparse; 0 if they are dense */
    uint32_t scratch_subslices_per_slice; /* Subslice ids are sparse; 0 if they are dense */
    uint32_t timestamp_hz;
    bool has_int64;                 /* The types q and uq */
    bool has_fp64;                  /* Double arithmetic is offered to kernels */
    bool has_fp16;                  /* The type hf */
    bool has_mul32;                 /* mul reads all 32 bits of both sources, with any region */
    bool has_imm64;                 /* 64-bit immediates */
    bool has_math_immediates;       /* math takes an immediate as its second source */
    bool has_logic_not;             /* A negated source of a logic instruction is its complement */
    bool has_sends;                 /* Messages with a payload in two parts */
    bool has_a64;                   /* Messages with 64-bit addresses */
    bool has_data_port1;            /* Untyped and typed messages go to the second data port */
    bool has_denormal_control;      /* cr0 selects whether denormals are kept */
    bool has_aligned_qword_regions; /* 64-bit operations need like strides and offsets */
    bool has_halved_doubles;        /* Double regions and sizes are encoded in 32-bit units */
    bool has_paired_sources;        /* A two-register destination needs two-register sources */
    bool has_cross_thread_data;     /* Constants that all threads share are stored once */
    bool has_manual_slm_index;      /* A kernel copies its local memory index from r0.0 to sr0.1 */
    bool has_linear_scratch_size;   /* Scratch size counts KiB; otherwise it is a power of two */
    bool has_log_slm_size;          /* Local memory size is logarithmic; otherwise in 4 KiB units */
    bool has_command_parser;        /* The kernel checks each batch against a list */
    bool has_llc;                   /* The GPU shares the CPU's last-level cache */
} GenTarget;

typedef struct GenDevice {
    const GenTarget *target;
    uint32_t pci_id;
    const char *name;               /* "HD Graphics 530" */
    uint32_t slices;
    uint32_t subslices;             /* In all slices together */
    uint32_t eus_per_subslice;      /* At most: some may be fused off */
    uint32_t threads_per_eu;
    uint32_t l3_kib;
} GenDevice;

extern const GenTarget gen_targets[GEN_TARGET_COUNT];
extern const GenDevice gen_devices[];
extern const size_t gen_device_count;

/* These return NULL for what they do not know. A part is a name ("skl") or a PCI id ("0x1912"). */
const GenDevice *gen_device_by_pci_id(uint32_t pci_id);
const GenDevice *gen_device_by_part(const char *part);
const GenTarget *gen_target_by_part(const char *part);

static inline bool gen_target_in(const GenTarget *target, GenTargetSet set) {
    return (set >> target->id) & 1;
}

#endif
