# Finds LLVM, Clang, libclc and Khronos's translator. What is not found is left empty.
# Each variable that the user has not set is worked out once.
default = $(if $(filter undefined,$(origin $(1))),$(eval $(1) := $(2)))

# libclc's NVPTX builds are its target-neutral ones. From 22 on it has only that with 64 bits.
LIBCLC_DIRS := $(shell pkg-config --variable=libexecdir libclc 2>/dev/null) \
    /usr/lib/clc /usr/lib64/clc /usr/share/clc
$(call default,LIBCLC,$$(firstword $$(wildcard \
    $$(foreach dir,$$(LIBCLC_DIRS),$$(dir)/nvptx--.bc $$(dir)/nvptx64--.bc))))

$(call default,LLVM_CONFIG,$$(shell backend/support/find-llvm $$(LIBCLC)))
llvm_config = $(if $(LLVM_CONFIG),$(shell $(LLVM_CONFIG) $(1) 2>/dev/null))
LLVM_VERSION := $(call llvm_config,--version)
LLVM_MAJOR := $(firstword $(subst ., ,$(LLVM_VERSION)))
LLVM_INCLUDES := $(call llvm_config,--includedir)
LLVM_LIBDIR := $(call llvm_config,--libdir)
LLVM_BINDIR := $(call llvm_config,--bindir)
# Debian's LLVM_LIBDIR has links from the development package, which a user of ours need not have.
LLVM_RUNPATH = $(sort $(dir $(realpath $(addprefix $(LLVM_LIBDIR)/,libLLVM.so libclang-cpp.so))))
LLVM_LIBS = -L$(LLVM_LIBDIR) $(LLVM_RUNPATH:%=-Wl,-rpath,%) $(call llvm_config,--link-shared --libs)
# As -isystem, the compiler's own directory would break the C++ library's #include_next.
BASE_CPPFLAGS += $(addprefix -isystem ,$(filter-out /usr/include,$(LLVM_INCLUDES)))

CLANG ?= $(LLVM_BINDIR)/clang
CLANG_INCLUDES = $(shell $(CLANG) -print-resource-dir)/include

# Linked statically, LLVM starts in a quarter of the time and shares no symbol or option with any
# other LLVM in the process. Some distributions have only the shared libraries.
LLVM_LINK ?= $(if $(word 2,$(wildcard $(addprefix $(LLVM_LIBDIR)/,libLLVMCore.a libclangBasic.a))),static,shared)

# LLVM reads the bitcode of earlier releases, so the newest translator up to its own serves.
TRANSLATOR_MAJORS := $(shell seq $(or $(LLVM_MAJOR),19) -1 15)
$(call default,LLVM_SPIRV,$$(shell for name in $$(TRANSLATOR_MAJORS:%=llvm-spirv-%) llvm-spirv; do \
    command -v $$$$name && break; done))

# What is built with these depends on these files, which change when they do.
TOOLCHAIN := $(BUILD)/toolchain
LINKAGE := $(BUILD)/linkage
$(TOOLCHAIN): found = $(LLVM_VERSION) $(LLVM_LIBDIR) $(LIBCLC) $(LLVM_SPIRV)
$(LINKAGE): found = $(LLVM_LINK)
.PHONY: toolchain
$(TOOLCHAIN) $(LINKAGE): toolchain
	@mkdir -p $(@D); found='$(found)'; \
	    [ "$$(cat $@ 2>/dev/null)" = "$$found" ] || echo "$$found" >$@
