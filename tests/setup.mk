# `make demo` and `make test`, which install what they need; plain `make` only names it.
LLVM_SUFFIX := $(or $(LLVM_MAJOR),$(filter 19 2%,$(subst -, ,$(LLVM_CONFIG))),19)
COMMA := ,
TRANSLATORS := $(subst $() ,$(COMMA),$(addprefix llvm-spirv-,$(shell seq $(LLVM_SUFFIX) -1 15)))
BUILD_PACKAGES += gcc g++ pkgconf libz3-dev libdrm-dev libva-dev opencl-c-headers spirv-tools \
    spirv-headers clang-$(LLVM_SUFFIX) $(foreach name,llvm- libclang- libclang-cpp,$(name)$(LLVM_SUFFIX)-dev) \
    $(if $(wildcard $(LIBCLC)),,libclc-$(LLVM_SUFFIX)) $(if $(LLVM_SPIRV),,$(TRANSLATORS))
DEMO_PACKAGES := python3-numpy
TEST_PACKAGES += perl re2c lemon ocl-icd-opencl-dev clinfo piglit libigc-tools intel-opencl-icd \
    pocl-opencl-icd python3-pyopencl python3-numpy clang-format-19 clang-tidy-19 flake8 mypy \
    shellcheck

.PHONY: demo test
demo:
	@tests/support/install-packages $(BUILD_PACKAGES) $(DEMO_PACKAGES)
	@$(MAKE) --no-print-directory -j$(JOBS) all
	@/usr/bin/python3 docs/examples/demo.py $(BUILD)

test:
	@tests/support/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) --no-print-directory -j$(JOBS) all $(C_TESTS)
	@$(MAKE) --no-print-directory -j$(JOBS) lint
	@$(MAKE) --no-print-directory verify
	@$(MAKE) --no-print-directory check

lacks_program = $(if $(shell command -v $(firstword $(1))),,$(2))
lacks_file = $(if $(wildcard $(1)),,$(2))
lacks_header = $(shell $(CC) $(BASE_CPPFLAGS) $(CPPFLAGS) -M -include $(1) -x c /dev/null >/dev/null 2>&1 || echo $(2))

ifneq ($(filter-out demo test clean uninstall,$(or $(MAKECMDGOALS),all)),)
MISSING := $(strip $(call lacks_program,$(CC),gcc) $(call lacks_program,$(CXX),g++) \
    $(call lacks_program,pkg-config,pkgconf) $(call lacks_header,z3.h,libz3-dev) \
    $(call lacks_header,libdrm/intel_bufmgr.h,libdrm-dev) \
    $(call lacks_header,va/va.h,libva-dev) \
    $(call lacks_header,CL/cl_version.h,opencl-c-headers) \
    $(call lacks_header,spirv-tools/libspirv.h,spirv-tools) \
    $(call lacks_header,spirv/unified1/spirv.h,spirv-headers) \
    $(if $(LLVM_SPIRV),,llvm-spirv-N) \
    $(call lacks_file,$(LLVM_INCLUDES)/llvm-c/Core.h,llvm-$(LLVM_SUFFIX)-dev) \
    $(call lacks_file,$(LLVM_INCLUDES)/clang/Basic/Version.h,libclang-$(LLVM_SUFFIX)-dev) \
    $(call lacks_file,$(LLVM_LIBDIR)/libclang-cpp.so,libclang-cpp$(LLVM_SUFFIX)-dev) \
    $(call lacks_program,$(CLANG),clang-$(LLVM_SUFFIX)) \
    $(call lacks_file,$(LIBCLC),libclc-$(LLVM_SUFFIX)))
$(if $(MISSING),$(error missing, by Debian's names: $(MISSING). `make demo` installs them there; \
    docs/building.md says what they are))
endif
