/* Each restriction is broken on each part that has it, and generations differ as the manuals say.
 */
#include <string.h>

#include "tests/machine/notation.h"
#include "tests/support/tap.h"

enum { MAX_RESTRICTIONS = 256, MAX_LINE = 256 };

static char *next_cell(char **line) {
    char *cell = strsep(line, "|\n");
    cell += strspn(cell, " ");
    for (size_t end = strlen(cell); end && cell[end - 1] == ' ';)
        cell[--end] = '\0';
    return cell;
}

static bool has_word(const char *words, const char *word) {
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == strlen(word) && strncmp(words, word, length) == 0)
            return true;
    }
    return false;
}

/* Notes in `broken` the targets on which the case breaks the restriction that it is meant to. */
static void run_case(char *line, GenTargetSet *broken) {
    const char *fragment = next_cell(&line);
    const char *text = next_cell(&line);
    const char *accepting = next_cell(&line);
    GenInst inst;
    GenInst previous;
    bool right = notation_parse(text, &inst, &previous);
    bool met = false;
    for (const GenTarget *target = gen_targets; target < gen_targets + GEN_TARGET_COUNT; target++) {
        const char *fault = gen_validate(target, &inst, &previous);
        if (!fault != has_word(accepting, target->code_tag)) {
            fprintf(stderr, "# %s on %s: %s\n", text, target->name, fault ? fault : "accepted");
            right = false;
        }
        if (!fault || !strstr(fault, fragment))
            continue;
        met = true;
        for (unsigned i = 0; i < MAX_RESTRICTIONS && gen_restrictions[i].sentence; i++)
            if (strcmp(gen_restrictions[i].sentence, fault) == 0)
                broken[i] |= 1U << target->id;
    }
    tap_ok(right && met, "%s: %s", fragment, *accepting ? accepting : "refused everywhere");
}

int main(void) {
    GenTargetSet broken[MAX_RESTRICTIONS] = {0};
    FILE *cases = fopen("tests/machine/restriction_cases.txt", "r");
    tap_ok(cases != NULL, "the cases can be read");
    if (!cases)
        return tap_done();
    for (char line[MAX_LINE]; fgets(line, sizeof line, cases);)
        if (strchr(line, '|'))
            run_case(line, broken);
    fclose(cases);
    for (unsigned i = 0; gen_restrictions[i].sentence; i++)
        tap_equal(i < MAX_RESTRICTIONS ? broken[i] : 0, gen_restrictions[i].targets,
                  "a case on every part that has it: %s", gen_restrictions[i].sentence);
    return tap_done();
}
