# A test is tests/AREA/NAME_test.c or NAME_test.py, and prints TAP. Both run from the top directory.
C_TEST_SOURCES := $(wildcard tests/*/*_test.c)
C_TESTS := $(C_TEST_SOURCES:%.c=$(BUILD)/%)
TESTS ?= $(C_TESTS) $(wildcard tests/*/*_test.py)
JOBS := $(shell nproc)
# Debian 13's pyopencl would bury the notices of skipped tests. Debian 12's has no create_image.
export PYTHONWARNINGS := ignore:Unable to import recommended hash,ignore:Non-descriptor Image

$(BUILD)/libtestsupport.a: $(call objects,$(wildcard tests/support/*.c))

# An area's *.mk adds the archives and TEST_LIBS that its tests need.
$(BUILD)/tests/%_test: $(BUILD)/obj/tests/%_test.o $(BUILD)/libtestsupport.a $(BUILD)/libgenerated.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $(filter %.o,$^) \
	    -Wl,--start-group $(filter %.a,$^) -Wl,--end-group $(TEST_LIBS) -lm

.PHONY: check
check: all $(filter $(BUILD)/%,$(TESTS))
	BUILD=$(BUILD) CLANG=$(CLANG) CRULLER_VERIFY=1 PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 \
	    prove --exec '$(TEST_RUNNER)' --timer -j$(JOBS) $(PROVE_FLAGS) $(TESTS)
