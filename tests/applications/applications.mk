# `make applications [PART=...] [MOCK=1] [APPLICATIONS='ffmpeg darktable']` runs real programs, as
# Debian ships them, on the simulator or through libdrm on the mock i915.
APPLICATIONS ?= pyopencl opencv openvino ffmpeg video darktable clblast hashcat clpeak calc
APPLICATION_PACKAGES := perl clinfo ocl-icd-libopencl1 pocl-opencl-icd oclgrind python3-numpy \
    python3-pyopencl python3-mako python3-opencv ffmpeg darktable clblast-tests hashcat clpeak \
    intel-media-va-driver i965-va-driver libreoffice-calc-nogui clinfo

.PHONY: applications
applications: all
	@tests/support/install-packages $(APPLICATION_PACKAGES)
	BUILD=$(BUILD) PART=$(or $(PART),skl) PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 \
	    $(if $(MOCK),LD_PRELOAD=$(abspath $(BUILD))/libmock-i915.so MOCK_I915=$(or $(PART),skl)) \
	    prove --exec '' --timer --verbose $(APPLICATIONS:%=tests/applications/run_%.py)
