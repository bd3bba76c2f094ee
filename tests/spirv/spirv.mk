# `make check-spirv [PART=...]`: piglit and darktable from SPIR-V, and many damaged modules.
SPIRV_LAYER := $(BUILD)/tests/spirv/liblayer.so
$(SPIRV_LAYER): $(call objects,tests/spirv/layer.c)
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -shared -pthread -o $@ $^

check: $(if $(filter tests/spirv/%,$(TESTS)),$(SPIRV_LAYER))

SPIRV_CHECKS ?= piglit darktable builtins damage
.PHONY: check-spirv
check-spirv: all $(SPIRV_LAYER)
	@tests/support/install-packages perl piglit clinfo intel-opencl-icd darktable python3-opencv \
	    python3-pyopencl
	BUILD=$(BUILD) PART=$(or $(PART),skl) PYTHONPATH=tests/support:tests/api:tests/applications:tests/compiler \
	    CLANG=$(CLANG) PYTHONDONTWRITEBYTECODE=1 prove --exec '' --timer $(PROVE_FLAGS) \
	    $(SPIRV_CHECKS:%=tests/spirv/run_%.py)
