# The tests of the machine description share a source of random instructions.
MACHINE_SAMPLES := $(call objects,tests/machine/samples.c)
TEST_PACKAGES += libigc-tools intel-opencl-icd

$(BUILD)/tests/machine/codec_test: $(MACHINE_SAMPLES)
$(BUILD)/tests/machine/restrictions_test: $(call objects,tests/machine/notation.c)
$(BUILD)/tests/machine/codec_tool: $(call objects,tests/machine/codec_tool.c) $(MACHINE_SAMPLES) \
                                   $(BUILD)/libgenerated.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

check: $(BUILD)/tests/machine/codec_tool

# Real programs through iga64. PARTS chooses among hsw, bdw, chv, skl, bxt and icl.
.PHONY: roundtrip
roundtrip: all $(BUILD)/tests/machine/codec_tool
	tests/support/install-packages libigc-tools intel-opencl-icd darktable
	BUILD=$(BUILD) PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 \
	    tests/machine/roundtrip.py $(PARTS)
