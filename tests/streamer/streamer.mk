$(filter $(BUILD)/tests/streamer/%,$(C_TESTS)): $(call objects,tests/streamer/launch.c) \
    $(BUILD)/libsim.a
