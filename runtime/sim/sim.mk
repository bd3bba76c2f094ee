# The simulator, which the ICD and the mock i915 both link, with libgenerated.a and -lm.
SIM_SOURCES := $(wildcard runtime/sim/*.c runtime/sim/*/*.c)
$(BUILD)/libsim.a: $(call objects,$(SIM_SOURCES))
