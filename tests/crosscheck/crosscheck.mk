# Other drivers on the mock i915. PARTS and CROSSCHECK_FLAGS narrow the run.
CROSSCHECK_PACKAGES := intel-opencl-icd piglit libegl1 libegl-mesa0 libgl1-mesa-dri python3-pyopencl
# Where Intel's driver is gone, Mesa's is new enough. It needs libclc 19, which conflicts with others.
RUSTICL_PACKAGE = $(if $(filter 19,$(LLVM_SUFFIX)),intel-opencl-icd$(COMMA)mesa-opencl-icd)
CROSSCHECK_PACKAGES += $(RUSTICL_PACKAGE)
TEST_PACKAGES += $(CROSSCHECK_PACKAGES)

.PHONY: crosscheck
crosscheck: all
	tests/support/install-packages $(CROSSCHECK_PACKAGES)
	BUILD=$(BUILD) PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 \
	    tests/crosscheck/crosscheck.py $(CROSSCHECK_FLAGS) $(PARTS)
