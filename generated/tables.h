/* The constants, enumerations and tables of the machine.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_TABLES_H
#define GENERATED_TABLES_H

#include "generated/targets.h"

enum { GEN_MAX_CURBE_REGISTERS = 2016 }; /* The same on every target */
enum { GEN_MAX_THREAD_CONSTANTS = 63 }; /* The same on every target */
enum { GEN_RAW_BUFFER_BITS = 31 }; /* The same on every target */
enum { GEN_REGISTERS = 128 }; /* The same on every target */
enum { GEN_REGISTER_BYTES = 32 }; /* The same on every target */
enum { GEN_FLAG_REGISTERS = 2 }; /* The same on every target */
enum { GEN_END_OF_THREAD_REGISTER = 112 }; /* The same on every target */
enum { GEN_CODE_PADDING_BYTES = 128 }; /* The same on every target */
enum { GEN_LOCAL_MEMORY_BYTES = 65536 }; /* The same on every target */
enum { GEN_MAX_GROUP_THREADS = 64 }; /* The same on every target */
/* The mask with which PIPELINE_SELECT sets the whole selection */
enum { GEN_ALL_PIPELINE_BITS = 3 };
enum { GEN_TIMESTAMP_BITS = 36 }; /* The counter wraps beyond them */
enum { GEN_MAX_GROUP_LANES = 1024 }; /* Threads of a work-group times their width, at most */
enum { GEN_MAX_DESCRIPTORS = 32 }; /* Interface descriptors in one load */
/* The entries that the kernel fills; the last two are reserved */
enum { GEN_MOCS_ENTRIES = 62 };
/* Leaves a heap as large as can be, as a bound or as a size */
#define GEN_MAX_HEAP_LIMIT 0xfffff000U
enum { GEN_COLOR_STATE_OPCODE = 14 }; /* Makes state_3d a 3DSTATE_CC_STATE_POINTERS */
/* For preemption_mode; the upper half is a mask */
enum { GEN_PREEMPT_BETWEEN_GROUPS = 393218 };
enum { GEN_PREEMPT_BETWEEN_COMMANDS = 393220 }; /* What Linux starts a context with */
enum { GEN_INTERNAL_WALKER_LABEL = 45335 };
enum { GEN_RENDER_REGISTERS = 8192 }; /* Where a `relative` offset of a register counts from */
enum { GEN_RAW_FORMAT = 511 }; /* The format of a buffer of bytes, for untyped messages */
/* A typed buffer surface holds at most 2 to this power of elements */
enum { GEN_TYPED_BUFFER_BITS = 27 };
/* Of a buffer's last index, the low bits that its width holds */
enum { GEN_BUFFER_WIDTH_BITS = 7 };
/* The next bits, which its height holds; its depth has the rest */
enum { GEN_BUFFER_HEIGHT_BITS = 14 };
enum { GEN_BINDING_TABLE_ALIGNMENT = 32 };
enum { GEN_SAMPLER_TABLE_ALIGNMENT = 32 };
/* Makes a sampler round a coordinate for both of its filters */
enum { GEN_SAMPLER_ROUNDING = 3 };
/* The code of align_y for 4 rows; from Gen8 on, of align_x too */
enum { GEN_ALIGNMENT_OF_FOUR = 1 };
enum { GEN_MAX_SURFACE_WIDTH = 16384 }; /* And height */
/* And array size, and width and height of a 3D surface */
enum { GEN_MAX_SURFACE_DEPTH = 2048 };
enum { GEN_MAX_SURFACE_PITCH = 262144 };
enum { GEN_MAX_SAMPLERS = 16 }; /* In one table */
enum { GEN_MAX_SAMPLER_PAYLOAD = 11 }; /* Registers of a message to the sampler */
enum { GEN_SAMPLER_FRACTION_BITS = 8 }; /* The precision of a coordinate within a texel */
/* The rows that slices start at multiples of; each code doubles them */
enum { GEN_SURFACE_ALIGN_Y = 2 };
enum { GEN_SURFACE_BINDLESS = 252 };
/* With A64 messages: stateless, apart from the CPU's caches */
enum { GEN_SURFACE_STATELESS_INCOHERENT = 253 };
enum { GEN_SURFACE_LOCAL = 254 }; /* The binding table index of shared local memory */
enum { GEN_SURFACE_STATELESS = 255 }; /* The binding table index of flat addresses */
enum { GEN_MAX_RESPONSE_REGISTERS = 16 };
enum { GEN_MAX_MESSAGE_LANES = 16 };
enum { GEN_OWORD_BYTES = 16 };
/* The higher bits of an address repeat the highest of these */
enum { GEN_A64_ADDRESS_BITS = 48 };
enum { GEN_OPCODE_CODES = 128 };
enum { GEN_INST_BYTES = 16 };
enum { GEN_COMPACT_BYTES = 8 };
enum { GEN_SWIZZLE_XYZW = 228 };
enum { GEN_CHANNELS_XYZW = 15 };
enum { GEN_NO_MACRO_ACC = 8 };
enum { GEN_SLM_INDEX_BYTES = 4096 }; /* What the index of shared local memory counts */
/* Every part has hardware threads with numbers below this */
enum { GEN_LEAST_THREADS_PER_UNIT = 6 };
enum { GEN_LEAST_UNITS_PER_SUBSLICE = 4 };
enum { GEN_LEAST_ISSUE_CYCLES = 2 };
enum { GEN_ISSUE_BYTES_PER_CYCLE = 16 }; /* Of the widest operand, over all lanes */
enum { GEN_MATH_ISSUE_FACTOR = 4 };
enum { GEN_MESSAGE_CYCLES_PER_REGISTER = 2 }; /* Sent or received */
enum { GEN_ALU_LATENCY = 8 }; /* Cycles until the result can be read */
enum { GEN_MATH_LATENCY = 20 };
enum { GEN_SEND_LATENCY = 200 };
enum { GEN_ARITHMETIC_PIPES = 2 };
enum { GEN_PIPE_LANES_PER_CLOCK = 2 }; /* Of doubles and math, which only the first pipe runs */
enum { GEN_DIVISION_CLOCKS = 26 }; /* For each 8 lanes of integer division */
enum { GEN_LINE_BYTES = 64 };
/* Execution units that share local memory, and a port of a line a clock */
enum { GEN_SUBSLICE_UNITS = 8 };
enum { GEN_MEMORY_BANKS = 16 }; /* Of a dword each, in local memory and for atomics */
enum { GEN_SAMPLER_CLOCKS_PER_LANE = 2 };
enum { GEN_RESIDENT_THREADS = 7 }; /* On one execution unit, at most */
enum { GEN_SWIZZLE_XYXY = 68 };
enum { GEN_SWIZZLE_ZWZW = 238 };
/* Where gathers cannot be stateless, a buffer over all addresses */
enum { GEN_SURFACE_FLAT = 192 };

typedef enum GenPredicateCompare {
    GEN_PREDICATE_COMPARE_TRUE,
    GEN_PREDICATE_COMPARE_FALSE,
    GEN_PREDICATE_COMPARE_SOURCES_EQUAL,
    GEN_PREDICATE_COMPARE_DELTAS_EQUAL,
    GEN_PREDICATE_COMPARE_COUNT
} GenPredicateCompare;
const char *gen_predicate_compare_name(uint32_t value);

typedef enum GenPredicateCombine {
    GEN_PREDICATE_COMBINE_SET,
    GEN_PREDICATE_COMBINE_BOTH,
    GEN_PREDICATE_COMBINE_EITHER,
    GEN_PREDICATE_COMBINE_XOR,
    GEN_PREDICATE_COMBINE_COUNT
} GenPredicateCombine;
const char *gen_predicate_combine_name(uint32_t value);

typedef enum GenPredicateLoad {
    GEN_PREDICATE_LOAD_KEEP = 0,
    GEN_PREDICATE_LOAD_LOAD = 2,
    GEN_PREDICATE_LOAD_LOAD_INVERSE = 3,
} GenPredicateLoad;
const char *gen_predicate_load_name(uint32_t value);

typedef enum GenMathAction {
    GEN_MATH_ACTION_LOAD = 128,
    GEN_MATH_ACTION_BOTH = 258,
    GEN_MATH_ACTION_EITHER = 259,
    GEN_MATH_ACTION_STORE = 384,
} GenMathAction;
const char *gen_math_action_name(uint32_t value);

typedef enum GenMathOperand {
    GEN_MATH_OPERAND_GENERAL0 = 0,
    GEN_MATH_OPERAND_GENERAL1 = 1,
    GEN_MATH_OPERAND_LEFT = 32,
    GEN_MATH_OPERAND_RIGHT = 33,
    GEN_MATH_OPERAND_RESULT = 49,
} GenMathOperand;
const char *gen_math_operand_name(uint32_t value);

typedef enum GenPipeline {
    GEN_PIPELINE_RENDER,
    GEN_PIPELINE_MEDIA,
    GEN_PIPELINE_GPGPU,
    GEN_PIPELINE_COUNT
} GenPipeline;
const char *gen_pipeline_name(uint32_t value);

typedef enum GenPostSync {
    GEN_POST_SYNC_NONE,
    GEN_POST_SYNC_WRITE_IMMEDIATE,
    GEN_POST_SYNC_WRITE_DEPTH_COUNT,
    GEN_POST_SYNC_WRITE_TIMESTAMP,
    GEN_POST_SYNC_COUNT
} GenPostSync;
const char *gen_post_sync_name(uint32_t value);

typedef enum GenWalkerSimd {
    GEN_WALKER_SIMD_SIMD8,
    GEN_WALKER_SIMD_SIMD16,
    GEN_WALKER_SIMD_SIMD32,
    GEN_WALKER_SIMD_COUNT
} GenWalkerSimd;
const char *gen_walker_simd_name(uint32_t value);

typedef enum GenSurfaceType {
    GEN_SURFACE_TYPE_IMAGE1D = 0,
    GEN_SURFACE_TYPE_IMAGE2D = 1,
    GEN_SURFACE_TYPE_IMAGE3D = 2,
    GEN_SURFACE_TYPE_CUBE = 3,
    GEN_SURFACE_TYPE_BUFFER = 4,
    GEN_SURFACE_TYPE_NULL = 7,
} GenSurfaceType;
const char *gen_surface_type_name(uint32_t value);

typedef enum GenTiling {
    GEN_TILING_LINEAR,
    GEN_TILING_W,
    GEN_TILING_X,
    GEN_TILING_Y,
    GEN_TILING_COUNT
} GenTiling;
const char *gen_tiling_name(uint32_t value);

typedef enum GenChannelSelect {
    GEN_CHANNEL_SELECT_ZERO = 0,
    GEN_CHANNEL_SELECT_ONE = 1,
    GEN_CHANNEL_SELECT_RED = 4,
    GEN_CHANNEL_SELECT_GREEN = 5,
    GEN_CHANNEL_SELECT_BLUE = 6,
    GEN_CHANNEL_SELECT_ALPHA = 7,
} GenChannelSelect;
const char *gen_channel_select_name(uint32_t value);

typedef enum GenFilter {
    GEN_FILTER_NEAREST,
    GEN_FILTER_LINEAR,
    GEN_FILTER_COUNT
} GenFilter;
const char *gen_filter_name(uint32_t value);

typedef enum GenMipFilter {
    GEN_MIP_FILTER_NONE = 0,
    GEN_MIP_FILTER_NEAREST = 1,
    GEN_MIP_FILTER_LINEAR = 3,
} GenMipFilter;
const char *gen_mip_filter_name(uint32_t value);

typedef enum GenWrap {
    GEN_WRAP_REPEAT,
    GEN_WRAP_MIRROR,
    GEN_WRAP_CLAMP,
    GEN_WRAP_CUBE,
    GEN_WRAP_BORDER,
    GEN_WRAP_MIRROR_ONCE,
    GEN_WRAP_COUNT
} GenWrap;
const char *gen_wrap_name(uint32_t value);

typedef enum GenSharedFunction {
    GEN_SHARED_FUNCTION_SAMPLER = 2,
    GEN_SHARED_FUNCTION_GATEWAY = 3,
    GEN_SHARED_FUNCTION_SAMPLER_CACHE = 4,
    GEN_SHARED_FUNCTION_RENDER_CACHE = 5,
    GEN_SHARED_FUNCTION_SPAWNER = 7,
    GEN_SHARED_FUNCTION_CONSTANT_CACHE = 9,
    GEN_SHARED_FUNCTION_DATA_PORT0 = 10,
    GEN_SHARED_FUNCTION_DATA_PORT1 = 12,
} GenSharedFunction;
const char *gen_shared_function_name(uint32_t value);

typedef enum GenUntypedLanes {
    GEN_UNTYPED_LANES_SIMD16 = 1,
    GEN_UNTYPED_LANES_SIMD8 = 2,
} GenUntypedLanes;
const char *gen_untyped_lanes_name(uint32_t value);

typedef enum GenA64Element {
    GEN_A64_ELEMENT_BYTE,
    GEN_A64_ELEMENT_DWORD,
    GEN_A64_ELEMENT_QWORD,
    GEN_A64_ELEMENT_COUNT
} GenA64Element;
const char *gen_a64_element_name(uint32_t value);

typedef enum GenA64Block {
    GEN_A64_BLOCK_OWORD = 0,
    GEN_A64_BLOCK_UNALIGNED = 1,
    GEN_A64_BLOCK_HWORD = 3,
} GenA64Block;
const char *gen_a64_block_name(uint32_t value);

typedef enum GenSamplerLanes {
    GEN_SAMPLER_LANES_SIMD4X2,
    GEN_SAMPLER_LANES_SIMD8,
    GEN_SAMPLER_LANES_SIMD16,
    GEN_SAMPLER_LANES_SIMD32,
    GEN_SAMPLER_LANES_COUNT
} GenSamplerLanes;
const char *gen_sampler_lanes_name(uint32_t value);

/* The conditional modifiers, by the hardware's codes */
typedef enum GenCondition {
    GEN_CONDITION_NONE = 0,
    GEN_CONDITION_EQ = 1,
    GEN_CONDITION_NE = 2,
    GEN_CONDITION_GT = 3,
    GEN_CONDITION_GE = 4,
    GEN_CONDITION_LT = 5,
    GEN_CONDITION_LE = 6,
    GEN_CONDITION_OV = 8,
    GEN_CONDITION_UN = 9,
} GenCondition;
const char *gen_condition_name(uint32_t value);

typedef enum GenPredicate {
    GEN_PREDICATE_NONE,
    GEN_PREDICATE_NORMAL,
    GEN_PREDICATE_ANYV,
    GEN_PREDICATE_ALLV,
    GEN_PREDICATE_ANY2H,
    GEN_PREDICATE_ALL2H,
    GEN_PREDICATE_ANY4H,
    GEN_PREDICATE_ALL4H,
    GEN_PREDICATE_ANY8H,
    GEN_PREDICATE_ALL8H,
    GEN_PREDICATE_ANY16H,
    GEN_PREDICATE_ALL16H,
    GEN_PREDICATE_ANY32H,
    GEN_PREDICATE_ALL32H,
    GEN_PREDICATE_X, /* This and the rest are for Align16 only */
    GEN_PREDICATE_Y,
    GEN_PREDICATE_Z,
    GEN_PREDICATE_W,
    GEN_PREDICATE_COUNT
} GenPredicate;
const char *gen_predicate_name(uint32_t value);

typedef enum GenThreadControl {
    GEN_THREAD_CONTROL_NORMAL,
    GEN_THREAD_CONTROL_ATOMIC,
    GEN_THREAD_CONTROL_SWITCH,
    GEN_THREAD_CONTROL_NO_PREEMPTION,
    GEN_THREAD_CONTROL_COUNT
} GenThreadControl;
const char *gen_thread_control_name(uint32_t value);

/* How an opcode's operands are laid out */
typedef enum GenForm {
    GEN_FORM_BARE, /* No operands */
    GEN_FORM_BASIC, /* dst, src[0], perhaps src[1] */
    GEN_FORM_MATH, /* As basic, with `function` in place of `condition` */
    GEN_FORM_TERNARY, /* dst and three sources */
    GEN_FORM_SEND, /* dst, the payload src[0], `message` */
    GEN_FORM_SPLIT_SEND, /* dst, the payloads src[0] and src[1], `message` */
    GEN_FORM_BRANCH, /* jip */
    GEN_FORM_FORK, /* jip and uip */
    GEN_FORM_JUMP, /* jip, or a distance in src[0] if that is not null */
    GEN_FORM_CALL, /* dst, and jip or src[0] as for a jump */
    GEN_FORM_RETURN, /* src[0] */
    GEN_FORM_WAIT, /* src[0] */
    GEN_FORM_COUNT
} GenForm;
const char *gen_form_name(uint32_t value);

/* The types of source that an opcode takes */
typedef enum GenDomain {
    GEN_DOMAIN_ANY,
    GEN_DOMAIN_INTEGER,
    GEN_DOMAIN_SMALL, /* Integers of at most 32 bits */
    GEN_DOMAIN_DWORD, /* d and ud */
    GEN_DOMAIN_UNSIGNED, /* Unsigned integers of at most 32 bits */
    GEN_DOMAIN_FLOAT, /* hf, f and df */
    GEN_DOMAIN_SINGLE, /* hf and f */
    GEN_DOMAIN_COUNT
} GenDomain;
const char *gen_domain_name(uint32_t value);

typedef enum GenMessageServer {
    GEN_MESSAGE_SERVER_SCATTER,
    GEN_MESSAGE_SERVER_ATOMIC,
    GEN_MESSAGE_SERVER_BLOCK,
    GEN_MESSAGE_SERVER_SCRATCH,
    GEN_MESSAGE_SERVER_FENCE,
    GEN_MESSAGE_SERVER_BARRIER,
    GEN_MESSAGE_SERVER_END_OF_THREAD,
    GEN_MESSAGE_SERVER_SAMPLER,
    GEN_MESSAGE_SERVER_TYPED,
    GEN_MESSAGE_SERVER_MEDIA,
    GEN_MESSAGE_SERVER_COUNT
} GenMessageServer;
const char *gen_message_server_name(uint32_t value);

typedef enum GenRounding {
    GEN_ROUNDING_NEAREST,
    GEN_ROUNDING_UP,
    GEN_ROUNDING_DOWN,
    GEN_ROUNDING_ZERO,
    GEN_ROUNDING_COUNT
} GenRounding;
const char *gen_rounding_name(uint32_t value);

typedef enum GenRegister {
    GEN_REGISTER_PREDICATE_SOURCE0,
    GEN_REGISTER_PREDICATE_SOURCE0_HIGH,
    GEN_REGISTER_PREDICATE_SOURCE1,
    GEN_REGISTER_PREDICATE_SOURCE1_HIGH,
    GEN_REGISTER_TIMESTAMP,
    GEN_REGISTER_TIMESTAMP_HIGH,
    GEN_REGISTER_CONTEXT_TIMESTAMP,
    GEN_REGISTER_GROUPS_X,
    GEN_REGISTER_GROUPS_Y,
    GEN_REGISTER_GROUPS_Z,
    GEN_REGISTER_L3_CREDITS,
    GEN_REGISTER_L3_CONTROL2,
    GEN_REGISTER_L3_CONTROL3,
    GEN_REGISTER_L3_CONTROL,
    GEN_REGISTER_L3_ATOMICS,
    GEN_REGISTER_ROW_ATOMICS,
    GEN_REGISTER_BARRIER_MODE,
    GEN_REGISTER_INSTRUCTION_MODE,
    GEN_REGISTER_DEBUG_MODE2,
    GEN_REGISTER_CACHE_MODE1,
    GEN_REGISTER_FIRST_INSTANCE,
    GEN_REGISTER_PREEMPTION_DEBUG,
    GEN_REGISTER_PREEMPTION_MODE,
    GEN_REGISTER_THREAD_ARBITRATION,
    GEN_REGISTER_GT_MODE,
    GEN_REGISTER_CACHE_MODE0,
    GEN_REGISTER_TILE_CACHE,
    GEN_REGISTER_ROW_ARBITRATION,
    GEN_REGISTER_PORT_MODE,
    GEN_REGISTER_SAMPLER_MODE,
    GEN_REGISTER_TEXEL_OFFSETS,
    GEN_REGISTER_L3_COHERENCY,
    GEN_REGISTER_GENERAL0,
    GEN_REGISTER_GENERAL1,
    GEN_REGISTER_COUNT
} GenRegister;

typedef enum GenRegisterSetting {
    GEN_REGISTER_SETTING_IVB_CREDITS,
    GEN_REGISTER_SETTING_BYT_CREDITS,
    GEN_REGISTER_SETTING_HSW_CREDITS,
    GEN_REGISTER_SETTING_IVB_WAYS,
    GEN_REGISTER_SETTING_BYT_WAYS,
    GEN_REGISTER_SETTING_IVB_CLIENTS,
    GEN_REGISTER_SETTING_HSW_ATOMICS,
    GEN_REGISTER_SETTING_HSW_ROWS,
    GEN_REGISTER_SETTING_BDW_WAYS,
    GEN_REGISTER_SETTING_ONE_BANK,
    GEN_REGISTER_SETTING_ICL_WAYS,
    GEN_REGISTER_SETTING_GLK_BARRIERS,
    GEN_REGISTER_SETTING_COUNT
} GenRegisterSetting;

typedef enum GenFormat {
    GEN_FORMAT_R8_UNORM,
    GEN_FORMAT_R8_SNORM,
    GEN_FORMAT_R8_SINT,
    GEN_FORMAT_R8_UINT,
    GEN_FORMAT_R16_UNORM,
    GEN_FORMAT_R16_SNORM,
    GEN_FORMAT_R16_SINT,
    GEN_FORMAT_R16_UINT,
    GEN_FORMAT_R16_FLOAT,
    GEN_FORMAT_R32_SINT,
    GEN_FORMAT_R32_UINT,
    GEN_FORMAT_R32_FLOAT,
    GEN_FORMAT_R8G8_UNORM,
    GEN_FORMAT_R8G8_SNORM,
    GEN_FORMAT_R8G8_SINT,
    GEN_FORMAT_R8G8_UINT,
    GEN_FORMAT_R16G16_UNORM,
    GEN_FORMAT_R16G16_SNORM,
    GEN_FORMAT_R16G16_SINT,
    GEN_FORMAT_R16G16_UINT,
    GEN_FORMAT_R16G16_FLOAT,
    GEN_FORMAT_R32G32_SINT,
    GEN_FORMAT_R32G32_UINT,
    GEN_FORMAT_R32G32_FLOAT,
    GEN_FORMAT_R8G8B8A8_UNORM,
    GEN_FORMAT_R8G8B8A8_SNORM,
    GEN_FORMAT_R8G8B8A8_SINT,
    GEN_FORMAT_R8G8B8A8_UINT,
    GEN_FORMAT_R16G16B16A16_UNORM,
    GEN_FORMAT_R16G16B16A16_SNORM,
    GEN_FORMAT_R16G16B16A16_SINT,
    GEN_FORMAT_R16G16B16A16_UINT,
    GEN_FORMAT_R16G16B16A16_FLOAT,
    GEN_FORMAT_R32G32B32A32_SINT,
    GEN_FORMAT_R32G32B32A32_UINT,
    GEN_FORMAT_R32G32B32A32_FLOAT,
    GEN_FORMAT_B8G8R8A8_UNORM,
    GEN_FORMAT_R8G8B8A8_SRGB,
    GEN_FORMAT_B8G8R8A8_SRGB,
    GEN_FORMAT_A8_UNORM,
    GEN_FORMAT_A16_UNORM,
    GEN_FORMAT_A16_FLOAT,
    GEN_FORMAT_A32_FLOAT,
    GEN_FORMAT_L8_UNORM,
    GEN_FORMAT_L16_UNORM,
    GEN_FORMAT_L16_FLOAT,
    GEN_FORMAT_L32_FLOAT,
    GEN_FORMAT_I8_UNORM,
    GEN_FORMAT_I16_UNORM,
    GEN_FORMAT_I16_FLOAT,
    GEN_FORMAT_I32_FLOAT,
    GEN_FORMAT_COUNT
} GenFormat;

typedef enum GenTile {
    GEN_TILE_X,
    GEN_TILE_Y,
    GEN_TILE_COUNT
} GenTile;

typedef enum GenAtomic {
    GEN_ATOMIC_BIT_AND,
    GEN_ATOMIC_BIT_OR,
    GEN_ATOMIC_BIT_XOR,
    GEN_ATOMIC_MOV,
    GEN_ATOMIC_INC,
    GEN_ATOMIC_DEC,
    GEN_ATOMIC_ADD,
    GEN_ATOMIC_SUB,
    GEN_ATOMIC_REVSUB,
    GEN_ATOMIC_IMAX,
    GEN_ATOMIC_IMIN,
    GEN_ATOMIC_UMAX,
    GEN_ATOMIC_UMIN,
    GEN_ATOMIC_CMPWR,
    GEN_ATOMIC_PREDEC,
    GEN_ATOMIC_COUNT
} GenAtomic;

typedef enum GenOwordBlock {
    GEN_OWORD_BLOCK_LOW,
    GEN_OWORD_BLOCK_HIGH,
    GEN_OWORD_BLOCK_TWO,
    GEN_OWORD_BLOCK_FOUR,
    GEN_OWORD_BLOCK_EIGHT,
    GEN_OWORD_BLOCK_COUNT
} GenOwordBlock;

typedef enum GenSamplerOperation {
    GEN_SAMPLER_OPERATION_SAMPLE,
    GEN_SAMPLER_OPERATION_SAMPLE_L,
    GEN_SAMPLER_OPERATION_LD,
    GEN_SAMPLER_OPERATION_RESINFO,
    GEN_SAMPLER_OPERATION_SAMPLE_LZ,
    GEN_SAMPLER_OPERATION_LD_LZ,
    GEN_SAMPLER_OPERATION_FLUSH,
    GEN_SAMPLER_OPERATION_COUNT
} GenSamplerOperation;

typedef enum GenType {
    GEN_TYPE_UD,
    GEN_TYPE_D,
    GEN_TYPE_UW,
    GEN_TYPE_W,
    GEN_TYPE_UB,
    GEN_TYPE_B,
    GEN_TYPE_UQ,
    GEN_TYPE_Q,
    GEN_TYPE_HF,
    GEN_TYPE_F,
    GEN_TYPE_DF,
    GEN_TYPE_UV,
    GEN_TYPE_V,
    GEN_TYPE_VF,
    GEN_TYPE_COUNT
} GenType;

typedef enum GenFile {
    GEN_FILE_NULL,
    GEN_FILE_GRF,
    GEN_FILE_IMM,
    GEN_FILE_ADDRESS,
    GEN_FILE_ACC,
    GEN_FILE_FLAG,
    GEN_FILE_CHANNEL_ENABLE,
    GEN_FILE_MESSAGE_CONTROL,
    GEN_FILE_STACK_POINTER,
    GEN_FILE_STATE,
    GEN_FILE_CONTROL,
    GEN_FILE_NOTIFICATION,
    GEN_FILE_IP,
    GEN_FILE_THREAD_DEPENDENCY,
    GEN_FILE_TIMESTAMP,
    GEN_FILE_FLOW_CONTROL,
    GEN_FILE_DEBUG,
    GEN_FILE_COUNT
} GenFile;

typedef enum GenOpcode {
    GEN_OPCODE_ILLEGAL,
    GEN_OPCODE_MOV,
    GEN_OPCODE_SEL,
    GEN_OPCODE_MOVI,
    GEN_OPCODE_NOT,
    GEN_OPCODE_AND,
    GEN_OPCODE_OR,
    GEN_OPCODE_XOR,
    GEN_OPCODE_SHR,
    GEN_OPCODE_SHL,
    GEN_OPCODE_DIM,
    GEN_OPCODE_SMOV,
    GEN_OPCODE_ASR,
    GEN_OPCODE_ROR,
    GEN_OPCODE_ROL,
    GEN_OPCODE_CMP,
    GEN_OPCODE_CMPN,
    GEN_OPCODE_CSEL,
    GEN_OPCODE_F32TO16,
    GEN_OPCODE_F16TO32,
    GEN_OPCODE_BFREV,
    GEN_OPCODE_BFE,
    GEN_OPCODE_BFI1,
    GEN_OPCODE_BFI2,
    GEN_OPCODE_JMPI,
    GEN_OPCODE_BRD,
    GEN_OPCODE_IF,
    GEN_OPCODE_BRC,
    GEN_OPCODE_ELSE,
    GEN_OPCODE_ENDIF,
    GEN_OPCODE_WHILE,
    GEN_OPCODE_BREAK,
    GEN_OPCODE_CONT,
    GEN_OPCODE_HALT,
    GEN_OPCODE_CALLA,
    GEN_OPCODE_CALL,
    GEN_OPCODE_RET,
    GEN_OPCODE_GOTO,
    GEN_OPCODE_JOIN,
    GEN_OPCODE_WAIT,
    GEN_OPCODE_SEND,
    GEN_OPCODE_SENDC,
    GEN_OPCODE_SENDS,
    GEN_OPCODE_SENDSC,
    GEN_OPCODE_MATH,
    GEN_OPCODE_ADD,
    GEN_OPCODE_MUL,
    GEN_OPCODE_AVG,
    GEN_OPCODE_FRC,
    GEN_OPCODE_RNDU,
    GEN_OPCODE_RNDD,
    GEN_OPCODE_RNDE,
    GEN_OPCODE_RNDZ,
    GEN_OPCODE_MAC,
    GEN_OPCODE_MACH,
    GEN_OPCODE_LZD,
    GEN_OPCODE_FBH,
    GEN_OPCODE_FBL,
    GEN_OPCODE_CBIT,
    GEN_OPCODE_ADDC,
    GEN_OPCODE_SUBB,
    GEN_OPCODE_SAD2,
    GEN_OPCODE_SADA2,
    GEN_OPCODE_DP4,
    GEN_OPCODE_DPH,
    GEN_OPCODE_DP3,
    GEN_OPCODE_DP2,
    GEN_OPCODE_LINE,
    GEN_OPCODE_PLN,
    GEN_OPCODE_MAD,
    GEN_OPCODE_LRP,
    GEN_OPCODE_MADM,
    GEN_OPCODE_NOP,
    GEN_OPCODE_RORW,
    GEN_OPCODE_ROLW,
    GEN_OPCODE_MACL,
    GEN_OPCODE_COUNT
} GenOpcode;

typedef enum GenMathfn {
    GEN_MATHFN_INV,
    GEN_MATHFN_LOG,
    GEN_MATHFN_EXP,
    GEN_MATHFN_SQRT,
    GEN_MATHFN_RSQ,
    GEN_MATHFN_SIN,
    GEN_MATHFN_COS,
    GEN_MATHFN_FDIV,
    GEN_MATHFN_POW,
    GEN_MATHFN_INTDIVMOD,
    GEN_MATHFN_INTDIV,
    GEN_MATHFN_INTMOD,
    GEN_MATHFN_INVM,
    GEN_MATHFN_RSQTM,
    GEN_MATHFN_COUNT
} GenMathfn;

typedef enum GenFormatKind {
    GEN_FORMAT_KIND_UNORM,
    GEN_FORMAT_KIND_SNORM,
    GEN_FORMAT_KIND_SINT,
    GEN_FORMAT_KIND_UINT,
    GEN_FORMAT_KIND_FLOAT,
    GEN_FORMAT_KIND_SRGB,
    GEN_FORMAT_KIND_COUNT
} GenFormatKind;
const char *gen_format_kind_name(uint32_t value);

/* Each table ends with a blank row, which a search that fails returns. */

typedef struct GenRegisterInfo {
    const char *name;
    uint32_t code;
    GenTargetSet targets;
} GenRegisterInfo;
extern const GenRegisterInfo gen_register_info[GEN_REGISTER_COUNT + 1];
__attribute__((pure)) GenRegister gen_register_by_code(const GenTarget *target, uint32_t code);

typedef struct GenRegisterSettingInfo {
    const char *name;
    GenTargetSet targets;
    GenRegister reg;
    uint32_t plain;
    uint32_t with_slm;
    uint32_t l3_kib;
} GenRegisterSettingInfo;
extern const GenRegisterSettingInfo gen_register_setting_info[GEN_REGISTER_SETTING_COUNT + 1];

typedef struct GenFormatInfo {
    const char *name;
    uint32_t code;
    const char *channels;
    uint32_t bits;
    GenFormatKind kind;
    bool writable;
} GenFormatInfo;
extern const GenFormatInfo gen_format_info[GEN_FORMAT_COUNT + 1];
__attribute__((pure)) GenFormat gen_format_by_code(uint32_t code);

typedef struct GenTileInfo {
    const char *name;
    uint32_t code;
    uint32_t width;
    uint32_t height;
    uint32_t column;
} GenTileInfo;
extern const GenTileInfo gen_tile_info[GEN_TILE_COUNT + 1];
__attribute__((pure)) GenTile gen_tile_by_code(uint32_t code);

typedef struct GenAtomicInfo {
    const char *name;
    uint32_t code;
    uint32_t operands;
    bool returns_new;
} GenAtomicInfo;
extern const GenAtomicInfo gen_atomic_info[GEN_ATOMIC_COUNT + 1];
__attribute__((pure)) GenAtomic gen_atomic_by_code(uint32_t code);

typedef struct GenOwordBlockInfo {
    const char *name;
    uint32_t code;
    uint32_t bytes;
    uint32_t register_offset;
} GenOwordBlockInfo;
extern const GenOwordBlockInfo gen_oword_block_info[GEN_OWORD_BLOCK_COUNT + 1];
__attribute__((pure)) GenOwordBlock gen_oword_block_by_code(uint32_t code);

typedef struct GenSamplerOperationInfo {
    const char *name;
    uint32_t code;
    GenTargetSet targets;
} GenSamplerOperationInfo;
extern const GenSamplerOperationInfo gen_sampler_operation_info[GEN_SAMPLER_OPERATION_COUNT + 1];
__attribute__((pure)) GenSamplerOperation gen_sampler_operation_by_code(const GenTarget *target,
        uint32_t code);

typedef struct GenTypeInfo {
    const char *name;
    uint32_t bytes;
    bool is_float;
    bool is_signed;
    bool is_vector;
    GenTargetSet targets;
} GenTypeInfo;
extern const GenTypeInfo gen_type_info[GEN_TYPE_COUNT + 1];

typedef struct GenFileInfo {
    const char *name;
    const char *prefix;
    bool numbered;
    bool indexed;
    uint32_t bytes;
    uint32_t count;
} GenFileInfo;
extern const GenFileInfo gen_file_info[GEN_FILE_COUNT + 1];

typedef struct GenOpcodeInfo {
    const char *name;
    uint32_t code;
    GenForm form;
    uint32_t sources;
    GenDomain domain;
    bool modifiers;
    bool logic;
    bool saturates;
    bool conditions;
    GenTargetSet targets;
} GenOpcodeInfo;
extern const GenOpcodeInfo gen_opcode_info[GEN_OPCODE_COUNT + 1];
__attribute__((pure)) GenOpcode gen_opcode_by_code(const GenTarget *target, uint32_t code);

typedef struct GenMathfnInfo {
    const char *name;
    uint32_t code;
    const char *assembly;
    uint32_t sources;
    uint32_t lanes;
} GenMathfnInfo;
extern const GenMathfnInfo gen_mathfn_info[GEN_MATHFN_COUNT + 1];
__attribute__((pure)) GenMathfn gen_mathfn_by_code(uint32_t code);

#endif
