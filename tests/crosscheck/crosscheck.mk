# Other drivers on the mock i915. PARTS and CROSSCHECK_FLAGS narrow the run.
CROSSCHECK_PACKAGES := intel-opencl-icd piglit libegl1 libegl-mesa0 libgl1-mesa-dri python3-pyopencl
TEST_PACKAGES += $(CROSSCHECK_PACKAGES)

.PHONY: crosscheck
crosscheck: all
	tests/support/install-packages $(CROSSCHECK_PACKAGES)
	BUILD=$(BUILD) PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 \
	    tests/crosscheck/crosscheck.py $(CROSSCHECK_FLAGS) $(PARTS)
