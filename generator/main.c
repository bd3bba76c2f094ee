/* rulec: checks the rule files, proves them, and writes C from them. */
#include <getopt.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "generator/emit/effects.h"
#include "generator/emit/emit.h"
#include "generator/emit/folds.h"
#include "generator/emit/lanes.h"
#include "generator/emit/machine/emit.h"
#include "generator/format.h"
#include "generator/meaning/names.h"
#include "generator/output.h"
#include "generator/prove/llvm_meaning.h"
#include "generator/prove/prove.h"
#include "generator/rules/joint.h"
#include "generator/rules/rules.h"

enum { EXIT_USAGE = 2, KEPT_HEAP_BYTES = 32 << 20 };

static const char usage[] =
    "usage: rulec COMMAND [--root DIR] [--no-proofs] [--cache DIR]\n"
    "       rulec fmt [--check] FILE...\n"
    "\n"
    "Reads every rules/*.rules and rules/*/*.rules. Commands:\n"
    "  check    report wrong rules, and write nothing\n"
    "  regen    check, then rewrite the files of generated/ that differ\n"
    "  verify   check, then fail if a file of generated/ is stale\n"
    "  fmt      lay rule files out in the standard way\n"
    "\n"
    "  --root DIR    the directory that holds rules/ and generated/ (default: this one)\n"
    "  --no-proofs   run the static checks only\n"
    "  --cache DIR   remember proofs there, and repeat only those whose rules changed\n"
    "  --check       fmt: change nothing, and fail if a file would change\n";

typedef struct {
    const char *root;
    const char *cache;
    bool skips_proofs;
    bool only_checks;
} Options;

static Options parse_options(int argc, char **argv) {
    static const struct option known[] = {{"root", required_argument, NULL, 'r'},
                                          {"cache", required_argument, NULL, 'c'},
                                          {"no-proofs", no_argument, NULL, 'n'},
                                          {"check", no_argument, NULL, 'k'},
                                          {"help", no_argument, NULL, 'h'},
                                          {"version", no_argument, NULL, 'v'},
                                          {0}};
    Options options = {"."};
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'r':
            options.root = optarg;
            break;
        case 'c':
            options.cache =
                *optarg == '/' ? optarg : format("%s/%s", get_current_dir_name(), optarg);
            break;
        case 'n':
            options.skips_proofs = true;
            break;
        case 'k':
            options.only_checks = true;
            break;
        case 'h':
        case 'v':
            fputs(option == 'h' ? usage : "rulec " CRULLER_VERSION "\n", stdout);
            exit(EXIT_SUCCESS);
        default:
            fputs(usage, stderr);
            exit(EXIT_USAGE);
        }
    }
    return options;
}

/* Leaves the output in memory, or ends the program. */
static void compile_rules(const Options *options) {
    Model *model = model_load(options->root);
    const Effects *effects = effects_elaborate(model);
    rules_elaborate(model);
    rewrites_elaborate(model);
    known_elaborate(model);
    names_check(model);
    Rankings rankings = rewrites_rank(model, rank_rules(model, joint_single_rules(model)));
    const Folds *folds = folds_derive(model);
    Relations relations = relations_derive(model);
    LlvmClauseList llvm_clauses = llvm_clauses_read(model);
    if (!options->skips_proofs) {
        llvm_check_meanings(model, llvm_clauses, options->cache);
        prove_model(model, options->cache);
    }

    emit_machine(model);
    term_print_support(
        output_open_c("term_support.h", "The operations that meanings are made of."));
    emit_ops(model, relations);
    emit_flushing(model);
    emit_llvm(llvm_clauses);
    emit_selector(model, rankings.selection);
    emit_rewrites(model, &rankings);
    emit_execution(model);
    emit_folds(folds);
    emit_messages(effects->messages);
    emit_sends(model, effects);
    emit_lane_rules(effects);
    emit_lanes(model);
    emit_reference(model);
    stop_on_errors();
}

int main(int argc, char **argv) {
    Options options = parse_options(argc, argv);
    const char *command = optind < argc ? argv[optind++] : "";
    if (!strcmp(command, "fmt") && optind < argc)
        return format_files(argv + optind, argc - optind, options.only_checks);
    bool writes = !strcmp(command, "regen");
    bool compares = !strcmp(command, "verify");
    if (optind < argc || !(writes || compares || !strcmp(command, "check"))) {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    /* Each question to Z3 takes megabytes and frees them, which would be paged in anew. */
    mallopt(M_MMAP_THRESHOLD, KEPT_HEAP_BYTES);
    mallopt(M_TRIM_THRESHOLD, 8 * KEPT_HEAP_BYTES);
    compile_rules(&options);
    if (writes)
        output_commit(".");
    return compares && !output_is_current(".") ? EXIT_FAILURE : EXIT_SUCCESS;
}
