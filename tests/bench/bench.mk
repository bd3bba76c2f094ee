# `make bench [BENCH='workloads scaling --only REGEX']` measures Cruller beside its peers.
BENCH_PACKAGES = intel-opencl-icd pocl-opencl-icd oclgrind python3-numpy python3-pyopencl \
    ffmpeg darktable hashcat python3-opencv python3-mako libclblast1 libclfft2 $(RUSTICL_PACKAGE)

BENCH_LAYERS := $(addprefix $(BUILD)/tests/bench/,liblabel-dispatches.so libcapture-launches.so)
$(BUILD)/tests/bench/liblabel-dispatches.so: $(call objects,tests/bench/label_dispatches.c)
$(BUILD)/tests/bench/libcapture-launches.so: $(call objects,tests/bench/capture_launches.c)
$(BENCH_LAYERS): $(call objects,tests/bench/layer.c)
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@ $^

$(BUILD)/tests/bench/launches: $(call objects,tests/bench/launches.c) $(BUILD)/libtestsupport.a
	$(call step,LD)$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lOpenCL

.PHONY: bench
bench: all $(BENCH_LAYERS) $(BUILD)/tests/bench/launches
	@tests/support/install-packages $(BENCH_PACKAGES)
	@BUILD=$(BUILD) PYTHONPATH=tests/support:tests/crosscheck:tests/applications \
	    PYTHONDONTWRITEBYTECODE=1 \
	    tests/bench/bench.py $(BENCH)
