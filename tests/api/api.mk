# The tests of the OpenCL API, and `make conformance`, which runs all of piglit's OpenCL tests.
API_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/api/*.c))
TEST_PACKAGES += libgl1-mesa-dri binutils

$(API_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libtestsupport.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lOpenCL -lm

# This test runs the others again, through libdrm_intel.
check: $(if $(filter tests/api/mock_test.py,$(TESTS)),$(API_TESTS) \
    $(BUILD)/tests/gpgpu/steps_test)
check: $(if $(filter tests/api/shared_by_part_test.py,$(TESTS)), \
    $(BUILD)/tests/api/shared_test $(BUILD)/tests/api/shared_limits_test)

.PHONY: conformance
conformance: all
	@tests/support/install-packages piglit ocl-icd-libopencl1 python3
	BUILD=$(BUILD) PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 \
	    tests/api/conformance.py $(or $(PART),skl)
