/* OpenCL's build, compile and link options. */
#ifndef BACKEND_OPTIONS_H
#define BACKEND_OPTIONS_H

#include "backend/compiler.h"
#include "backend/support/array.h"

/* Options that later steps need stay with each function as an attribute, through any linking. */
#define ARGUMENT_INFO_ATTRIBUTE "cruller-argument-info"
#define ROUNDED_MATH_ATTRIBUTE "cruller-rounded-math"

/* Those of Clang's arguments that apply to SPIR-V too. */
#define CONTRACT_ARGUMENT "-ffp-contract=fast-honor-pragmas"
#define UNSAFE_MATH_ARGUMENT "-cl-unsafe-math-optimizations"
#define UNIFORM_GROUPS_ARGUMENT "-cl-uniform-work-group-size"
#define NO_SIGNED_ZEROS_ARGUMENT "-cl-no-signed-zeros"

typedef ARRAY(const char *) Words;

typedef struct Options {
    Words clang_arguments;
    bool creates_library;
    unsigned pointer_bits; /* 0 for the target's own */
} Options;

/* An option that is unknown, or that `action` does not take, is a failure of the arena. */
Options options_parse(Arena *arena, const char *text, CompilerAction action);
bool options_have(const Options *options, const char *clang_argument);

#endif
