/* The limits of what the front end compiles. docs/limits.md states them for users. */
#ifndef BACKEND_FRONTEND_LIMITS_H
#define BACKEND_FRONTEND_LIMITS_H

enum {
    LIMIT_SOURCE_BYTES = 32 << 20,
    LIMIT_TOKENS = 8 << 20, /* that the preprocessor reads or makes */
    LIMIT_EXPRESSION_TOKENS = 64 << 10,
    LIMIT_PARSER_STACK_BYTES = 16 << 20,
    LIMIT_INLINED_INSTRUCTIONS = 1 << 20,
    LIMIT_UNROLL_COUNT = 256,
    LIMIT_CONSTANT_BYTES = 64 << 20,
    LIMIT_VARIABLE_ELEMENTS = 256 << 20, /* these two in SPIR-V */
    LIMIT_VALUE_ELEMENTS = 4096,
};

#endif
