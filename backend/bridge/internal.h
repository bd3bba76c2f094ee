/* What the parts of the bridge share.
 *
 * An LLVM value becomes Scalars: its elements and fields in order. An integer of a width that the
 * IR lacks is kept zero-extended in the next wider type or, beyond 64 bits, in 32-bit limbs. */
#ifndef BACKEND_FRONTEND_BRIDGE_INTERNAL_H
#define BACKEND_FRONTEND_BRIDGE_INTERNAL_H

#include "backend/compiler.h"
#include "backend/ir/build.h"
#include "generated/ir_llvm.h"

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

enum { LIMB_BITS = 32 };

typedef struct Scalars {
    IrValue **items;
    unsigned count;
} Scalars;

/* Where one of a type's scalars lies in its memory image, in bits. */
typedef struct Field {
    IrType type;
    unsigned offset, width;
} Field;

typedef ARRAY(Field) Shape;

/* Scalars seen as one string of bits. Bits that no field covers are zero. */
typedef struct Bits {
    const Field *fields;
    IrValue *const *values;
    unsigned count;
} Bits;

typedef struct BoundBuffer {
    unsigned slot;
    IrValue *base; /* the flat address at which its surface begins */
} BoundBuffer;

typedef struct Bridge {
    Arena *arena;
    IrFunction *function;
    IrBuilder builder;
    LLVMValueRef kernel;
    LLVMTargetDataRef layout;
    Map scalars;   /* by LLVM value */
    Map shapes;    /* by LLVM type */
    Map variables; /* the offset of a global variable, as an IR constant */
    Map bases;     /* by pointer: what it is an offset from */
    Map buffers;   /* by pointer: the one BoundBuffer that it leads into */
    bool has_buffers_apart;
    Map alias_classes; /* by the object that a pointer leads into */
    Map ops;           /* the IrLlvmOp for the name of an instruction */
    Map callees;
    unsigned private_alignment;
    ARRAY(LLVMValueRef) unwritten_constants;
} Bridge;

/* bridge.c */
_Noreturn void bridge_reject(Bridge *bridge, LLVMValueRef value, const char *what);
Scalars bridge_new_scalars(Bridge *bridge, unsigned count);
Scalars bridge_single(Bridge *bridge, IrValue *value);
Scalars bridge_scalars(Bridge *bridge, LLVMValueRef value);
Scalars bridge_operand(Bridge *bridge, LLVMValueRef user, unsigned index);
void bridge_bind(Bridge *bridge, LLVMValueRef value, Scalars scalars);
/* These stand at the top of the function. `dimension` is NULL if the op takes none. */
IrValue *bridge_launch_value(Bridge *bridge, IrOp op, IrValue *dimension);
IrValue *bridge_payload(Bridge *bridge, IrType type, unsigned kind, unsigned index,
                        unsigned offset);

/* control.c */
void bridge_translate_body(Bridge *bridge);

/* bits.c */
LLVMTypeRef bridge_element_type(LLVMTypeRef type);
unsigned bridge_element_count(LLVMTypeRef type);
/* Of an integer or its vector; 0 for other types. */
unsigned bridge_integer_width(LLVMTypeRef type);
/* One of `count` equal parts. */
Scalars bridge_part(Scalars scalars, unsigned index, unsigned count);
void bridge_place(Scalars destination, unsigned first, Scalars source);
/* IR_VOID if a value of the type is not one number. */
IrType bridge_scalar_type(LLVMTypeRef type);
const Shape *bridge_shape(Bridge *bridge, LLVMTypeRef type);
Bits bridge_bits(Bridge *bridge, LLVMTypeRef type, Scalars scalars);
/* The field that starts at `offset`, which may lie before the first bit. */
IrValue *bridge_read_field(Bridge *bridge, Bits bits, int offset, unsigned width, IrType type);
Scalars bridge_read_bits(Bridge *bridge, Bits bits, int offset, LLVMTypeRef type);

/* instructions.c: takes instructions and constant expressions. */
Scalars bridge_translate_operation(Bridge *bridge, LLVMValueRef operation, LLVMOpcode opcode);

/* arithmetic.c */
/* The first op that rules/ names for an LLVM instruction or intrinsic; NULL if none. */
const IrLlvmOp *bridge_find_ops(const char *llvm_name);
/* The one of those that takes the call's operands; IR_OP_COUNT if none. */
IrOp bridge_choose_op(const IrLlvmOp *first, LLVMValueRef call);
/* An integer of `width` bits, sign-extended through the type that holds it. */
IrValue *bridge_extend_sign(Bridge *bridge, IrValue *value, unsigned width);
/* Applies an op to each element of the operation's operands. */
Scalars bridge_apply(Bridge *bridge, LLVMValueRef operation, IrOp op);
Scalars bridge_translate_arithmetic(Bridge *bridge, LLVMValueRef operation, LLVMOpcode opcode);

/* wide.c: one element of an operation on integers beyond 64 bits. */
Scalars bridge_wide_operation(Bridge *bridge, LLVMValueRef operation, IrOp op,
                              const Scalars *operands);

/* calls.c */
Scalars bridge_translate_call(Bridge *bridge, LLVMValueRef call);

/* intrinsics.c: intrinsics that have no op. `name` has no type suffixes. */
bool bridge_can_expand(const char *name);
Scalars bridge_expand(Bridge *bridge, LLVMValueRef call, const char *name);

/* pointers.c */
Scalars bridge_pointer(Bridge *bridge, IrValue *address);
Scalars bridge_offset_pointers(Bridge *bridge, LLVMValueRef operation);
/* The one argument or variable that the pointer is derived from, or NULL. */
LLVMValueRef bridge_find_object(Bridge *bridge, LLVMValueRef pointer);
/* These give NULL unless the operands are pointers into one object. */
IrValue *bridge_compare_pointers(Bridge *bridge, LLVMValueRef comparison);
IrValue *bridge_subtract_pointers(Bridge *bridge, LLVMValueRef difference);

/* buffers.c */
/* Binds the arguments that have a slot. */
void bridge_find_buffers(Bridge *bridge, const Kernel *description);
/* NULL if the value is no pointer into one known buffer. */
const BoundBuffer *bridge_buffer_of(const Bridge *bridge, LLVMValueRef pointer);
Scalars bridge_offset_in_buffer(const Bridge *bridge, LLVMValueRef pointer);
/* The value as that user needs it: still an offset, if the user leads into the same buffer. */
Scalars bridge_input(Bridge *bridge, LLVMValueRef user, LLVMValueRef value);
/* Takes an access whose address is an offset. It becomes flat if no message can bound it. */
void bridge_bound_access(Bridge *bridge, IrValue *access, const BoundBuffer *buffer);

/* generic.c: of an addrspacecast. */
Scalars bridge_cast_pointer(Bridge *bridge, LLVMValueRef cast);
/* Whether it must keep a null pointer null. */
bool bridge_casts_null(Bridge *bridge, LLVMValueRef cast);

/* memory.c */
unsigned bridge_alias_class(Bridge *bridge, LLVMValueRef object);
Scalars bridge_load(Bridge *bridge, LLVMValueRef load);
void bridge_store(Bridge *bridge, LLVMValueRef store);
Scalars bridge_atomic(Bridge *bridge, LLVMValueRef atomic);
/* An op whose address is the call's first argument. */
IrValue *bridge_called_access(Bridge *bridge, LLVMValueRef call, IrOp op, IrType type,
                              Scalars args);
void bridge_copy_memory(Bridge *bridge, LLVMValueRef call);
void bridge_fill_memory(Bridge *bridge, LLVMValueRef call);
Scalars bridge_argument(Bridge *bridge, LLVMValueRef argument, unsigned index);

/* variables.c */
IrSpace bridge_space(LLVMValueRef pointer);
IrValue *bridge_allocate_private(Bridge *bridge, LLVMValueRef object, LLVMTypeRef type,
                                 uint64_t count, unsigned alignment);
IrValue *bridge_variable_address(Bridge *bridge, LLVMValueRef variable);
void bridge_reserve_null_local(Bridge *bridge);
void bridge_write_constant_data(Bridge *bridge);

#endif
