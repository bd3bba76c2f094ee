/* Splits an option string into words, and translates each option into Clang's arguments. Nothing
 * reaches Clang that is not listed here. */
#include "backend/options.h"

#include "backend/support/text.h"

#include <string.h>

typedef enum Stage { COMPILING = 1, LINKING = 2, BOTH = COMPILING | LINKING } Stage;

typedef struct Switch {
    const char *name;
    Stage stages;
    const char *clang_arguments[3];
} Switch;

/* Clang is never told that math is finite. It would take any INFINITY or isnan() for undefined
 * behaviour, and programs built with -cl-fast-relaxed-math are full of both. */
static const Switch SWITCHES[] = {
    {"-cl-std=CL1.0", COMPILING, {"-cl-std=CL1.0"}},
    {"-cl-std=CL1.1", COMPILING, {"-cl-std=CL1.1"}},
    {"-cl-std=CL1.2", COMPILING, {"-cl-std=CL1.2"}},
    {"-cl-std=CL2.0", COMPILING, {"-cl-std=CL2.0"}},
    {"-cl-std=CL3.0", COMPILING, {"-cl-std=CL3.0"}},
    {"-cl-uniform-work-group-size", COMPILING, {UNIFORM_GROUPS_ARGUMENT}},
    {"-w", COMPILING, {"-w"}},
    {"-Werror", COMPILING, {"-Werror"}},
    {"-cl-single-precision-constant", COMPILING, {"-cl-single-precision-constant"}},
    {"-cl-fp32-correctly-rounded-divide-sqrt",
     COMPILING,
     {"-default-function-attr", ROUNDED_MATH_ATTRIBUTE}},
    {"-cl-kernel-arg-info", BOTH, {"-default-function-attr", ARGUMENT_INFO_ATTRIBUTE}},
    {"-cl-mad-enable", COMPILING, {CONTRACT_ARGUMENT}},
    {"-cl-no-signed-zeros", BOTH, {NO_SIGNED_ZEROS_ARGUMENT}},
    {"-cl-no-signed-zeroes", BOTH, {NO_SIGNED_ZEROS_ARGUMENT}},
    {"-cl-unsafe-math-optimizations", BOTH, {UNSAFE_MATH_ARGUMENT, CONTRACT_ARGUMENT}},
    {"-cl-fast-relaxed-math",
     BOTH,
     {UNSAFE_MATH_ARGUMENT, CONTRACT_ARGUMENT, "-D__FAST_RELAXED_MATH__"}},
    /* These permit, or ask for, what makes no difference here. */
    {"-cl-finite-math-only", BOTH, {0}},
    {"-cl-denorms-are-zero", BOTH, {0}},
    {"-cl-no-subgroup-ifp", BOTH, {0}},
    {"-cl-strict-aliasing", COMPILING, {0}},
    {"-cl-opt-disable", COMPILING, {0}},
    {"-g", BOTH, {0}},
    {"-gline-tables-only", BOTH, {0}},
};

typedef struct Scanner {
    Arena *arena;
    const char *next;
} Scanner;

static const char WHITE_SPACE[] = " \t\n\v\f\r";

/* Returns NULL at the end. Double quotes group, and a backslash escapes a quote or a space. Single
 * quotes group only in a path, because in a macro they make a character. */
static const char *next_word(Scanner *scanner, bool is_path) {
    const char *next = scanner->next + strspn(scanner->next, WHITE_SPACE);
    if (!*next)
        return NULL;
    is_path |= strncmp(next, "-I", 2) == 0;
    Text word = {.arena = scanner->arena};
    char quote = 0;
    for (; *next && (quote || !strchr(WHITE_SPACE, *next)); next++) {
        if (*next == '\\' && (next[1] == '"' || (next[1] == ' ' && !quote)))
            text_append(&word, ++next, 1);
        else if (*next == quote)
            quote = 0;
        else if (!quote && (*next == '"' || (*next == '\'' && is_path)))
            quote = *next;
        else
            text_append(&word, next, 1);
    }
    if (quote)
        arena_fail(scanner->arena, "a quote is not closed in the option '%s'", text_string(&word));
    scanner->next = next;
    return text_string(&word);
}

static bool takes_value(const char *word) {
    return word[0] == '-' && word[1] && strchr("DUI", word[1]);
}

static void add_with_value(Scanner *scanner, const char *word, Options *options) {
    const char *value = word[2] ? word + 2 : next_word(scanner, word[1] == 'I');
    if (!value)
        arena_fail(scanner->arena, "the option '%s' needs a value", word);
    ARRAY_PUSH(scanner->arena, &options->clang_arguments, arena_string(scanner->arena, word, 2));
    ARRAY_PUSH(scanner->arena, &options->clang_arguments, value);
}

/* Programs give these to any device of Intel's. They tune Intel's compiler, and some have a value.
 */
static bool skip_hint(Scanner *scanner, const char *word) {
    static const char prefix[] = "-cl-intel-";
    if (strncmp(word, prefix, strlen(prefix)) != 0)
        return false;
    if (scanner->next[strspn(scanner->next, WHITE_SPACE)] != '-')
        next_word(scanner, false);
    return true;
}

/* The file in which a debugger would find the source. */
static bool skip_source_path(Scanner *scanner, const char *word) {
    if (strcmp(word, "-s") != 0)
        return false;
    if (!next_word(scanner, true))
        arena_fail(scanner->arena, "the option '%s' needs a value", word);
    return true;
}

static void add_switch(Arena *arena, const char *word, Stage stage, Options *options) {
    for (const Switch *known = SWITCHES; known < SWITCHES + COUNT_OF(SWITCHES); known++) {
        if (strcmp(word, known->name) != 0 || !(known->stages & stage))
            continue;
        for (size_t i = 0; i < COUNT_OF(known->clang_arguments) && known->clang_arguments[i]; i++)
            ARRAY_PUSH(arena, &options->clang_arguments, known->clang_arguments[i]);
        return;
    }
    if (stage == COMPILING && strncmp(word, "-cl-std=", strlen("-cl-std=")) == 0)
        arena_fail(arena, "'%s' is not supported; choose CL1.1, CL1.2, CL2.0 or CL3.0", word);
    arena_fail(arena, "unknown %s option '%s'", stage == LINKING ? "link" : "build", word);
}

Options options_parse(Arena *arena, const char *text, CompilerAction action) {
    Options options = {0};
    Scanner scanner = {arena, text ? text : ""};
    Stage stage = action == COMPILER_LINK ? LINKING : COMPILING;
    bool enables_link_options = false;
    for (const char *word; (word = next_word(&scanner, false));) {
        if (stage == COMPILING && takes_value(word))
            add_with_value(&scanner, word, &options);
        else if (stage == COMPILING && (strcmp(word, "-m32") == 0 || strcmp(word, "-m64") == 0))
            options.pointer_bits = word[2] == '3' ? 32 : 64;
        else if (stage == LINKING && strcmp(word, "-create-library") == 0)
            options.creates_library = true;
        else if (stage == LINKING && strcmp(word, "-enable-link-options") == 0)
            enables_link_options = true;
        else if (!skip_hint(&scanner, word) && !skip_source_path(&scanner, word))
            add_switch(arena, word, stage, &options);
    }
    if (enables_link_options && !options.creates_library)
        arena_fail(arena, "the option '-enable-link-options' needs '-create-library'");
    return options;
}

bool options_have(const Options *options, const char *clang_argument) {
    for (unsigned i = 0; i < options->clang_arguments.count; i++)
        if (strcmp(options->clang_arguments.items[i], clang_argument) == 0)
            return true;
    return false;
}
