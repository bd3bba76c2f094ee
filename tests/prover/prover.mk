# Tests of the prover and of the tools for a rule's author.
TEST_PACKAGES += oclgrind vim
RULEC_PARTS = $(call objects,$(filter-out generator/main.c,$(RULEC_SOURCES)))

$(BUILD)/tests/prover/terms_test: $(RULEC_PARTS)
$(BUILD)/tests/prover/terms_test: TEST_LIBS = -lz3

FIRE_PROGRAMS = $(BUILD)/tests/prover/fire_rules $(BUILD)/tests/prover/fire_rewrites
check: $(if $(filter tests/prover/%,$(TESTS)),$(FIRE_PROGRAMS))
$(BUILD)/tests/prover/fire_rewrites: $(call objects,tests/prover/fire_rewrites.c tests/ir/evaluate.c) \
    $(RULEC_PARTS) $(BUILD)/libbackend.a $(BUILD)/libgenerated.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lz3 -lm
$(BUILD)/tests/prover/fire_rules: $(BUILD)/obj/tests/prover/fire_rules.o $(RULEC_PARTS) \
    $(BUILD)/libtestsupport.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lOpenCL -lz3 -lm

run_script = BUILD=$(BUILD) PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 $(1)

.PHONY: coverage mutants fuzz
coverage:
	@mkdir -p $(BUILD); rm -f $(BUILD)/fired
	@CRULLER_RULE_LOG=$(abspath $(BUILD)/fired) $(MAKE) --no-print-directory check
	@$(call run_script,tests/prover/coverage.py $(BUILD)/fired)

MUTANTS ?= 210
mutants: all $(FIRE_PROGRAMS)
	@$(call run_script,tests/prover/mutants_test.py $(MUTANTS))

FUZZ_FLAGS ?= --count 5000 --parts skl,ivb,byt,hsw,bdw,chv,bxt,kbl,glk,cfl,icl,ehl,jsl
fuzz: all $(FIRE_PROGRAMS)
	@tests/support/install-packages oclgrind python3-pyopencl
	@$(call run_script,tests/prover/parser_test.py 1000)
	@$(call run_script,tests/prover/rules_run_test.py --all)
	@$(call run_script,tests/fuzz/kernels_test.py --plant)
	@$(call run_script,tests/fuzz/compare.py $(FUZZ_FLAGS))
