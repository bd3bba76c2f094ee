IR_TESTS := $(BUILD)/tests/ir/identities_test $(BUILD)/tests/ir/bridge_test

$(IR_TESTS): $(call objects,tests/ir/evaluate.c) $(BUILD)/libbackend.a
$(BUILD)/tests/ir/bridge_test: $(call objects,$(wildcard backend/bridge/*.c) backend/frontend/walk.c)
$(BUILD)/tests/ir/bridge_test: private TEST_LIBS := $(LLVM_LIBS)
$(BUILD)/tests/ir/inspection_test: $(BUILD)/libbackend.a
