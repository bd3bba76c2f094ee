$(BUILD)/tests/gpgpu/batches_test: $(call objects,$(wildcard runtime/gpgpu/*.c)) $(BUILD)/libsim.a

COUNTED := $(addprefix runtime/,api/event api/queue api/schedule api/worker gpgpu/launcher)
$(BUILD)/obj/counted/%.o: %.c
	$(call step,CC)$(CC) $(BASE_CPPFLAGS) $(CPPFLAGS) $(BASE_CFLAGS) $(CFLAGS) \
	    -fsanitize-coverage=trace-pc -MMD -MP -c $< -o $@
$(BUILD)/tests/gpgpu/steps_test: $(call objects,$(COUNTED:%=counted/%)) $(BUILD)/libruntime.a \
    $(RUNTIME_ARCHIVES)
$(BUILD)/tests/gpgpu/watched_test: $(BUILD)/libruntime.a $(RUNTIME_ARCHIVES)
$(BUILD)/tests/gpgpu/steps_test $(BUILD)/tests/gpgpu/watched_test: TEST_LIBS := $(RUNTIME_LIBS)
$(BUILD)/tests/gpgpu/surfaces_test: $(call objects,$(wildcard runtime/gpgpu/*.c)) $(BUILD)/libsim.a
$(BUILD)/tests/gpgpu/extents_test: $(call objects,runtime/gpgpu/extents.c)
