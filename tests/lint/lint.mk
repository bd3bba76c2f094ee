# `make lint` checks all that is written by hand; `make format` lays it out.
written = $(sort $(shell find dsl generator backend runtime tests docs -type f \( $(1) \)))
WRITTEN_C = $(call written,-name '*.[ch]' -o -name '*.cpp')
WRITTEN_RULES := $(wildcard rules/*.rules rules/*/*.rules)
SHELL_SCRIPTS = .ci/run $(call written,-name '*.bash') \
    $(shell grep -lE '^.!/bin/(ba)?sh' $(call written,-perm -u+x))
TIDY_SOURCES := $(call written,-name '*.c')
TIDY_STAMPS := $(TIDY_SOURCES:%.c=$(BUILD)/lint/%.tidy)

# The object stands for the headers that the source includes.
$(BUILD)/lint/%.tidy: %.c .clang-tidy $(BUILD)/obj/%.o
	$(call step,TIDY)clang-tidy-19 --quiet $< -- $(BASE_CPPFLAGS) -DPROVER_CHECKSUM='""' \
	    -DLLVM_OPT='""' -DLLVM_SPIRV='""' -std=c11 >$@.log 2>&1 || { cat $@.log; exit 1; }; mv $@.log $@

.PHONY: lint lint-layout lint-scripts format
lint: lint-layout lint-scripts $(TIDY_STAMPS)

lint-layout: $(BUILD)/rulec
	@clang-format-19 --dry-run --Werror $(WRITTEN_C)
	@$(BUILD)/rulec fmt --check $(WRITTEN_RULES)

lint-scripts:
	@/usr/bin/python3 -m flake8 $(call written,-name '*.py')
	@/usr/bin/python3 -m mypy --strict --cache-dir $(BUILD)/lint/mypy \
	    $(filter-out tests/%,$(call written,-name '*.py'))
	@shellcheck $(SHELL_SCRIPTS)

format: $(BUILD)/rulec
	clang-format-19 -i $(WRITTEN_C)
	$(BUILD)/rulec fmt $(WRITTEN_RULES)
