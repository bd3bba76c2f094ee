# The execution units alone, with a stand-in for the command streamer.
TEST_PACKAGES += libigc-tools python3-numpy

check: $(BUILD)/tests/sim/run-kernel
$(BUILD)/tests/sim/run-kernel: $(call objects,tests/sim/run_kernel.c runtime/sim/fault.c \
        runtime/sim/traffic.c \
        $(wildcard runtime/sim/eu/*.c runtime/sim/port/*.c)) $(BUILD)/libgenerated.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lm
