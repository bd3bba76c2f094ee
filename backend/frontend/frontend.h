/* The front end's steps from source to a kernel that the bridge takes, in the order of their use.
 */
#ifndef BACKEND_FRONTEND_FRONTEND_H
#define BACKEND_FRONTEND_FRONTEND_H

#include "backend/frontend/library.h"
#include "backend/frontend/unit.h"
#include "backend/options.h"
#include "backend/support/text.h"
#include "generated/targets.h"

/* Clang calls this to make a sampler from its bits. */
#define SAMPLER_INITIALIZER "__translate_sampler_initializer"

/* The spaces that a generic pointer may lead into. */
typedef unsigned SpaceSet;
enum {
    SPACES_PRIVATE = 1 << SPACE_PRIVATE,
    SPACES_GLOBAL = 1 << SPACE_GLOBAL,
    SPACES_LOCAL = 1 << SPACE_LOCAL,
    SPACES_ALL = SPACES_PRIVATE | SPACES_GLOBAL | SPACES_LOCAL,
};
#define GENERIC_MANGLING "U3AS4"

/* Ends the name of a function that a module from SPIR-V declares with pointers for its images,
 * samplers and events. */
#define HANDLES_AS_POINTERS ".spirv"

/* On a whole program. */

/* Returns NULL after an error, which is then in the log. */
LLVMModuleRef source_compile(Unit *unit, const GenTarget *target, const CompilerJob *job,
                             const Options *options, Text *log);

LLVMModuleRef spirv_import(Unit *unit, const GenTarget *target, const CompilerJob *job,
                           const Options *options);
/* The part of that for large arrays and structs. */
void aggregates_bound(Unit *unit, LLVMModuleRef module);

/* Makes one struct of the variables that the kernels share. */
void variables_gather(Unit *unit, LLVMModuleRef module);
/* Describes that struct, and leaves only its declaration to the kernels. */
ProgramVariables variables_detach(Unit *unit, const GenTarget *target, LLVMModuleRef module);

/* Fails on pipes, and on enqueueing from the device. */
void absent_check(Unit *unit, LLVMModuleRef module);
/* Says so in the log of a failed compile too, where other versions only lack the names. */
void absent_explain(Text *log);

/* Fails on an access to an unknown address space, or a write to constant memory. */
void spaces_check(Unit *unit, LLVMModuleRef module);

/* Keeps the sub-group functions on the ways out of a loop in the turn that reaches them. */
void exits_hold_in_loops(Unit *unit, LLVMModuleRef module);

/* Takes from LLVM the undefined behaviour that OpenCL does not have. */
void unspecified_define_program(Unit *unit, LLVMModuleRef module);
/* The part of that for an integer division, which becomes a call unless it is safe. */
void division_hide(Unit *unit, LLVMValueRef instruction);

/* Turns each call of printf into one that appends a record to the printf buffer. */
void printf_lower(Unit *unit, LLVMModuleRef module);

/* Links the built-in functions that the module calls. */
void builtins_link(Unit *unit, const GenTarget *target, LLVMModuleRef module);

/* The part of that for overloads that the library has only for other address spaces. */
void overloads_redirect(Unit *unit, LLVMModuleRef module, Library *library);

/* The part of that for functions whose size_t or handles have other types in the library. */
void pointers_fit_builtins(Unit *unit, LLVMModuleRef module, Library *library);
unsigned pointers_bits(LLVMModuleRef module);
bool handles_convertible(LLVMTypeRef from, LLVMTypeRef to);
LLVMValueRef handles_convert(Unit *unit, LLVMValueRef value, LLVMTypeRef type);
/* The value from which an image or a sampler was converted, or else itself. */
LLVMValueRef handles_origin(LLVMValueRef handle);

/* Defines every conversion from a float to an integer, in the built-ins too. */
void unspecified_saturate_conversions(Unit *unit, LLVMModuleRef module);

/* Fails on an undefined name, on recursion, and on a kernel too large to inline. */
void calls_check(Unit *unit, LLVMModuleRef module);
/* A function's name as the source has it. */
const char *calls_source_name(Arena *arena, LLVMValueRef function);

/* On one kernel, in a module of its own. */

/* Has the kernel expect groups that are smaller than those that were asked for. */
void resources_allow_edge_groups(const Unit *unit, LLVMValueRef function);
void resources_allow_tall_ranges(LLVMValueRef function);

/* Fills in the name, attributes, arguments and required group size. */
void signature_describe(Unit *unit, LLVMValueRef function, Kernel *kernel);
/* The part of that for KernelArgument.contents. */
uint32_t contents_find(Unit *unit, LLVMValueRef parameter);
/* The size of sub-groups that the kernel should get if it fits; 0 if it cannot see theirs. */
unsigned signature_expected_width(LLVMValueRef function);

/* Inlines and optimises. The rest are among its steps. */
void optimize_kernel(Unit *unit, LLVMValueRef function, Kernel *kernel);

/* Has LLVM compute every index in 32 bits. */
void pointers_narrow_indices(Unit *unit, LLVMModuleRef module);

/* Resolves images and samplers to their slots, listing the samplers that the source declares, and
 * puts in what is known of the group's size. */
void resources_resolve(Unit *unit, LLVMValueRef function, Kernel *kernel);

/* Gives a named space to the generic pointers that can have only one. Returns false if the kernel
 * had no generic pointers. */
bool generic_resolve(Unit *unit, LLVMValueRef function);
/* Leaves no access through a generic pointer. */
void generic_lower(Unit *unit, LLVMValueRef function);
/* Replaces an access, or a call of a built-in, by one for each space that its operand may have. */
void generic_dispatch(const Unit *unit, LLVMValueRef access, unsigned operand, SpaceSet spaces);
bool generic_is_pointer(LLVMValueRef value);
/* The space that a generic pointer was cast from; none if it is no cast. */
SpaceSet generic_cast_from(LLVMValueRef pointer);
LLVMValueRef generic_cast(const Unit *unit, LLVMValueRef pointer, unsigned space);

/* Makes both sides generic where a generic pointer and a named one are subtracted. */
void differences_match_spaces(Unit *unit, LLVMModuleRef module);

/* Carries out the 64-bit atomic operations on local memory with locks. */
void locks_guard_atomics(Unit *unit, LLVMValueRef function);

/* Tells LLVM which memory accesses cannot overlap. */
void aliasing_annotate(Unit *unit, LLVMValueRef function);
/* Says that what it reads does not change while the kernel runs. */
void aliasing_mark_invariant(const Unit *unit, LLVMValueRef load);
/* Comes before that. Clears the kernel's `needs_buffers_apart` unless it would gain by it. */
void apart_assume(Unit *unit, LLVMValueRef function, Kernel *kernel);
/* Marks the declarations of the ops that say `convergent`. */
void convergence_declare(LLVMModuleRef module);

bool division_is_hidden(LLVMModuleRef module);
/* Gives LLVM back the divisions that have turned out to be safe. */
void division_reveal(Unit *unit, LLVMValueRef function);
/* Divides in 32 bits where the numbers are known to allow it. */
void division_narrow(Unit *unit, LLVMValueRef function);
/* The opcode of an instruction, or of the division that it hides. */
LLVMOpcode division_opcode(LLVMValueRef instruction);

/* Turns what the IR has no op for into calls, which are left to be inlined. Returns false if there
 * was nothing of the kind. */
bool expand_operations(Unit *unit, LLVMValueRef function);
/* The part of that for a memcpy, memmove or memset. */
void memory_expand(Unit *unit, LLVMValueRef call);

#endif
