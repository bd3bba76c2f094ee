# rulec, and the targets that run it. Its lexer and parser are committed, so that building it needs
# neither re2c nor Lemon.
RULEC_SOURCES := $(wildcard dsl/*.c generated/dsl/*.c generator/*.c generator/*/*.c \
                            generator/*/*/*.c)

BASE_CPPFLAGS += $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I z3 2>/dev/null))

all: $(BUILD)/rulec
$(BUILD)/rulec: $(call objects,$(RULEC_SOURCES))
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lz3 -lm

$(BUILD)/dsl/lexer.c: dsl/lexer.re
	$(call step,RE2C)re2c -W -Werror --no-debug-info --no-generation-date --no-version $< -o $@
$(BUILD)/dsl/grammar.c: dsl/grammar.y
	$(call step,LEMON)lemon -q -l -d$(@D) $<

# Each release of re2c and Lemon writes other text, so checksums tell whether their output is stale.
PARSER_FILES := lexer.c grammar.c grammar.h
PARSER_SUMS := generated/dsl/checksums
check_parser = sha256sum --check --quiet $(PARSER_SUMS)

.PHONY: regen regen-parser verify
regen-parser: $(BUILD)/dsl/lexer.c $(BUILD)/dsl/grammar.c
	@for file in $(PARSER_FILES); do \
	    cmp -s $(BUILD)/dsl/$$file generated/dsl/$$file || cp $(BUILD)/dsl/$$file generated/dsl/; \
	done
	@sha256sum dsl/lexer.re dsl/grammar.y $(PARSER_FILES:%=generated/dsl/%) >$(PARSER_SUMS)

regen:
	@$(check_parser) >/dev/null 2>&1 || $(MAKE) --no-print-directory regen-parser
	@$(MAKE) --no-print-directory $(BUILD)/rulec
	$(BUILD)/rulec regen --cache $(BUILD)/proofs $(RULEC_FLAGS)

verify: $(BUILD)/rulec
	@$(check_parser) || { echo 'generated/dsl is stale; run `make regen`' >&2; exit 1; }
	@rm -rf $(BUILD)/proofs
	$(BUILD)/rulec verify --cache $(BUILD)/proofs
