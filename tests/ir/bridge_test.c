/* The bridge on operations that OpenCL C seldom leads to. Given constant operands, what it builds
 * folds to constants, and those must be what LLVM's own folder finds. */
#include "backend/bridge/bridge.h"
#include "tests/ir/evaluate.h"
#include "tests/support/tap.h"

#include <inttypes.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>
#include <string.h>

enum { ROUNDS = 25 };

/* In each, T is an integer type, A and B are values of it, N is a shift count, and the result %r is
 * of the type in front of the colon. */
static const char *const any_width[] = {
    "T: add T A, B",
    "T: sub T A, B",
    "T: mul T A, B",
    "T: and T A, B",
    "T: xor T A, B",
    "T: shl T A, N",
    "T: lshr T A, N",
    "T: ashr T A, N",
    "i1: icmp slt T A, B",
    "i1: icmp uge T A, B",
    "i1: icmp sle T A, A",
    "i1: icmp ne T A, B",
    "i200: sext T A to i200",
    "i200: zext T A to i200",
    "<3 x T>: add <3 x T> <T A, T B, T A>, <T B, T B, T N>",
    "<2 x T>: shufflevector <2 x T> <T A, T B>, <2 x T> <T N, T A>, <2 x i32> <i32 2, i32 1>",
    "<2 x T>: select <2 x i1> <i1 1, i1 0>, <2 x T> <T A, T B>, <2 x T> <T N, T A>",
    "T: extractvalue {i8, [2 x T]} {i8 1, [2 x T] [T A, T B]}, 1, 1",
};
static const char *const up_to_64[] = {
    "T: call T @llvm.smax(T A, T B)",
    "T: call T @llvm.umin(T A, T B)",
    "T: call T @llvm.ctpop(T A)",
    "T: call T @llvm.abs(T A, i1 0)",
    "T: call T @llvm.bitreverse(T A)",
    "T: call T @llvm.sadd.sat(T A, T B)",
    "T: call T @llvm.ssub.sat(T A, T B)",
    "T: call T @llvm.uadd.sat(T A, T B)",
    "T: call T @llvm.usub.sat(T A, T B)",
    "{T, i1}: call {T, i1} @llvm.sadd.with.overflow(T A, T B)",
    "{T, i1}: call {T, i1} @llvm.ssub.with.overflow(T A, T B)",
    "{T, i1}: call {T, i1} @llvm.uadd.with.overflow(T A, T B)",
    "{T, i1}: call {T, i1} @llvm.usub.with.overflow(T A, T B)",
    "float: sitofp T A to float",
    "double: uitofp T A to double",
};
static const char *const usual_widths[] = {
    "{T, i1}: call {T, i1} @llvm.smul.with.overflow(T A, T B)",
    "{T, i1}: call {T, i1} @llvm.umul.with.overflow(T A, T B)",
    "T: call T @llvm.fshl(T A, T B, T B)",
    "T: call T @llvm.fshr(T A, T B, T N)",
    "T: call T @llvm.fshl(T A, T A, T B)",
    "i32: call i32 @llvm.scmp(T A, T B)",
    "i2: call i2 @llvm.ucmp(T A, T B)",
    "T: call T @llvm.vector.reduce.smin(<3 x T> <T A, T B, T N>)",
};
static const char *const of_64[] = {
    "T: call T @llvm.bswap(T A)",
    "<8 x i8>: bitcast T A to <8 x i8>",
    "<64 x i1>: bitcast T A to <64 x i1>",
    "i128: bitcast <2 x T> <T A, T B> to i128",
    "<8 x i24>: bitcast i192 A to <8 x i24>",
    "i1: call i1 @llvm.is.fpclass(double bitcast (T A to double), i32 613)",
    "i1: call i1 @llvm.is.fpclass(double bitcast (T A to double), i32 408)",
    "half: fptrunc double 0x3FF0020000000001 to half",
};

typedef struct Case {
    Arena arena;
    const char *form;
    unsigned width;
    uint64_t seed;
    const char *body;
    LLVMValueRef kernel;
    const char *results[2]; /* as the bridge folds the operation, and as LLVM does */
} Case;

static const char *random_integer(Case *c) {
    Text text = {.arena = &c->arena};
    uint64_t low = evaluate_sample(&c->seed), high = evaluate_sample(&c->seed);
    text_printf(&text, "u0x%" PRIX64 "%016" PRIX64, high, low);
    return text_string(&text);
}

static void write_body(Case *c) {
    Text text = {.arena = &c->arena}, type = text;
    const char *a = random_integer(c), *b = random_integer(c);
    for (const char *at = c->form; *at; at++) {
        bool is_word = at == c->form || strchr(" <({[", at[-1]);
        if (*at == ':') {
            type = text;
            text = (Text){.arena = &c->arena};
        } else if (is_word && *at == 'T') {
            text_printf(&text, "i%u", c->width);
        } else if (is_word && *at == 'N') {
            text_printf(&text, "%u", evaluate_below(&c->seed, c->width));
        } else if (is_word && (*at == 'A' || *at == 'B')) {
            text_printf(&text, "%s", *at == 'A' ? a : b);
        } else {
            text_append(&text, at, 1);
        }
    }
    Text body = {.arena = &c->arena};
    text_printf(&body, "%%r = %s\nstore %s %%r, ptr addrspace(1) %%p", text_string(&text),
                text_string(&type));
    c->body = text_string(&body);
}

static LLVMModuleRef parse(Case *c, LLVMContextRef context) {
    Text text = {.arena = &c->arena};
    text_printf(&text,
                "target datalayout = \"e-p:32:32-i64:64\"\n"
                "define void @k(ptr addrspace(1) %%p) {\n%s\nret void\n}\n",
                c->body);
    LLVMModuleRef module;
    char *error = NULL;
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRangeCopy(text.data, text.length, "");
    if (LLVMParseIRInContext(context, buffer, &module, &error))
        arena_fail(&c->arena, "%s", error);
    return module;
}

static void translate(void *context) {
    Case *c = context;
    Text text = {.arena = &c->arena};
    IrFunction *function = ir_new_function(&c->arena, gen_target_by_part("skl"), "case");
    bridge_translate(function, c->kernel, &(Kernel){0});
    IR_FOR_EACH (value, function)
        if (value->op == IR_STORE_BYTES)
            text_printf(&text, "%s %" PRIx64 " ", ir_op_info[value->args[1]->op].name,
                        value->args[1]->bits);
    c->results[c->results[0] != NULL] = text_string(&text);
}

static void run_case(void *context) {
    Case *c = context;
    if (c->form)
        write_body(c);
    LLVMContextRef llvm = LLVMContextCreate();
    LLVMModuleRef module = parse(c, llvm);
    c->kernel = LLVMGetNamedFunction(module, "k");
    if (arena_run(&c->arena, translate, c)) {
        LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
        LLVMRunPasses(module, "instsimplify", NULL, options);
        LLVMDisposePassBuilderOptions(options);
        if (LLVMIsAStoreInst(LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(c->kernel))))
            arena_run(&c->arena, translate, c);
    }
    LLVMContextDispose(llvm);
}

static bool agrees_with_llvm(const char *form, unsigned width, uint64_t seed) {
    Case c = {.form = form, .width = width, .seed = seed};
    bool agrees =
        arena_run(&c.arena, run_case, &c) && c.results[1] && !strcmp(c.results[0], c.results[1]);
    if (!agrees)
        fprintf(stderr, "# %s\n# %s\n# got %s\n# expected %s\n", c.body, c.arena.message,
                c.results[0] ? c.results[0] : "nothing", c.results[1] ? c.results[1] : "nothing");
    arena_release(&c.arena);
    return agrees;
}

static void check_forms(const char *const *forms, size_t count, const unsigned *widths) {
    for (size_t i = 0; i < count; i++) {
        bool agrees = true;
        for (const unsigned *width = widths; *width; width++)
            for (uint64_t round = 0; round < ROUNDS && agrees; round++)
                agrees = agrees_with_llvm(forms[i], *width, round << 32 | *width << 8);
        tap_ok(agrees, "%s", forms[i]);
    }
}

static void check_refusal(const char *body, const char *message) {
    Case c = {.body = body};
    arena_run(&c.arena, run_case, &c);
    tap_contains(c.arena.message, message, "refused: %s", message);
    arena_release(&c.arena);
}

int main(void) {
    check_forms(any_width, COUNT_OF(any_width), (unsigned[]){1, 3, 8, 24, 33, 64, 65, 128, 0});
    check_forms(up_to_64, COUNT_OF(up_to_64), (unsigned[]){1, 5, 8, 16, 24, 32, 40, 64, 0});
    check_forms(usual_widths, COUNT_OF(usual_widths), (unsigned[]){8, 16, 32, 64, 0});
    check_forms(of_64, COUNT_OF(of_64), (unsigned[]){64, 0});
    check_refusal("call addrspace(1) void %p()", "a call through a pointer is not supported");
    check_refusal("%n = load i32, ptr addrspace(1) %p\n%a = alloca i8, i32 %n",
                  "an array of variable length");
    check_refusal("%a = atomicrmw add ptr addrspace(1) %p, i16 2 seq_cst",
                  "on other than 32 or 64 bits");
    check_refusal("%a = load fp128, ptr addrspace(1) %p", "the type fp128 is not supported");
    return tap_done();
}
