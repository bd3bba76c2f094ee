# The tests of the OpenCL API, and `make conformance`, which runs all of piglit's OpenCL tests.
$(BUILD)/tests/api/%_test: TEST_LIBS += -lOpenCL
