# The mock i915, a library to preload.
MOCK_SOURCES := $(filter-out %_test.c,$(wildcard tests/mock-i915/*.c))
$(BUILD)/obj/tests/mock-i915/%.o: FILE_CFLAGS += $(shell pkg-config --cflags libdrm)

$(BUILD)/libmock-i915.so: $(call objects,$(MOCK_SOURCES)) $(BUILD)/libsim.a $(BUILD)/libgenerated.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -shared -pthread -Wl,-z,defs -o $@ $^ -lm
all: $(BUILD)/libmock-i915.so

$(BUILD)/tests/mock-i915/kernel_test: $(call objects,$(MOCK_SOURCES)) $(BUILD)/libsim.a
