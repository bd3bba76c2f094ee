$(BUILD)/tests/compiler/binary_test: $(BUILD)/libbackend.a
check: export CLANG := $(CLANG)

# The accuracy and arithmetic tests, with 64 times the random inputs that `make test` gives them.
.PHONY: accuracy
accuracy: all
	PART=$(PART) SAMPLES=262144 $(MAKE) check PROVE_FLAGS=-v \
	    TESTS='tests/compiler/accuracy_test.py tests/compiler/arithmetic_test.py'
