$(BUILD)/tests/compiler/binary_test $(BUILD)/tests/compiler/pool_test: $(BUILD)/libbackend.a
check: export CLANG := $(CLANG)

# The accuracy and arithmetic tests, with 32 times the random inputs that `make test` gives them.
.PHONY: accuracy
accuracy: all
	PART=$(PART) SAMPLES=131072 $(MAKE) check PROVE_FLAGS=-v \
	    TESTS='tests/compiler/accuracy_test.py tests/compiler/arithmetic_test.py'
