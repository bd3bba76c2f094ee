# Each directory describes its own part of the build in a *.mk file; all output goes to $(BUILD).
VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
CXXFLAGS ?= -O2

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Werror \
    -Wno-missing-field-initializers
# No contraction: the simulator and the prover must round exactly where a rule says.
BASE_CFLAGS := -std=c11 $(WARNINGS) -fPIC -fvisibility=hidden -ffp-contract=off -pthread
BASE_CPPFLAGS := -I. -D_GNU_SOURCE -DCL_TARGET_OPENCL_VERSION=300 -DCRULLER_VERSION='"$(VERSION)"'

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all clean
all:

objects = $(patsubst %,$(BUILD)/obj/%.o,$(basename $(1)))
# Prints a short line in place of the command, unless V=1.
step = $(if $(V),,@echo '  $(1) $@';) mkdir -p $(@D);

$(BUILD)/obj/%.o: %.c
	$(call step,CC)$(CC) $(BASE_CPPFLAGS) $(CPPFLAGS) $(BASE_CFLAGS) $(CFLAGS) $(FILE_CFLAGS) \
	    -MMD -MP -c $< -o $@

$(BUILD)/%.a:
	$(call step,AR)rm -f $@; $(AR) rcs $@ $^

$(BUILD)/libgenerated.a: $(call objects,$(wildcard generated/*.c))

include backend/support/llvm.mk
include $(wildcard generator/*.mk backend/*.mk runtime/*.mk runtime/*/*.mk)
include $(wildcard tests/*.mk tests/*/*.mk docs/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

clean:
	rm -rf $(BUILD)
