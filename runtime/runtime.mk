# The ICD and the `cruller` command, which calls the same code without the ICD loader.
DRM_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags libdrm_intel 2>/dev/null))
RUNTIME_LIBS := $(shell pkg-config --libs libdrm_intel 2>/dev/null) -ldl -lm
RUNTIME_OBJECTS := $(call objects,$(wildcard runtime/api/*.c runtime/gpgpu/*.c runtime/drm/*.c))
RUNTIME_ARCHIVES := $(addprefix $(BUILD)/,libsim.a libbackend.a libgenerated.a)
BASE_CPPFLAGS += $(DRM_CFLAGS)

all: $(BUILD)/cruller $(BUILD)/libcruller.so $(BUILD)/cruller.icd

$(BUILD)/libruntime.a: $(RUNTIME_OBJECTS)

# -Bsymbolic keeps the loader's functions of the same names out of the dispatch table, and nodelete
# keeps the code under the queues' threads.
$(BUILD)/libcruller.so: $(RUNTIME_OBJECTS) $(RUNTIME_ARCHIVES) runtime/exports.map
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -shared -pthread -o $@ $(filter %.o %.a,$^) \
	    -Wl,--version-script=runtime/exports.map,-Bsymbolic,-z,nodelete $(RUNTIME_LIBS)

# Checked at every build, because the tree may have moved.
.PHONY: icd-path
$(BUILD)/cruller.icd: icd-path | $(BUILD)/libcruller.so
	@path="$$(realpath $(BUILD)/libcruller.so)"; \
	    [ "$$(cat $@ 2>/dev/null)" = "$$path" ] || echo "$$path" > $@

$(BUILD)/cruller: $(call objects,$(wildcard runtime/cli/*.c)) $(BUILD)/libruntime.a \
    $(RUNTIME_ARCHIVES)
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $(RUNTIME_LIBS)

$(call objects,runtime/cli/selftest.c): runtime/cli/selftest.cl
