# `make applications [PART=...] [APPLICATIONS='ffmpeg darktable']` runs real programs, as Debian
# ships them, on the simulator.
APPLICATIONS ?= pyopencl opencv ffmpeg darktable clblast hashcat clpeak
APPLICATION_PACKAGES := perl ocl-icd-libopencl1 pocl-opencl-icd oclgrind python3-numpy \
    python3-pyopencl python3-mako python3-opencv ffmpeg darktable clblast-tests hashcat clpeak

.PHONY: applications
applications: all
	@tests/support/install-packages $(APPLICATION_PACKAGES)
	BUILD=$(BUILD) PART=$(or $(PART),skl) PYTHONPATH=tests/support PYTHONDONTWRITEBYTECODE=1 \
	    prove --exec '' --timer --verbose $(APPLICATIONS:%=tests/applications/run_%.py)
