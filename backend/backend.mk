# libbackend.a needs no LLVM. libcruller-compiler.so adds the front end and the built-ins.
CLANG_ARCHIVES := Tooling CodeGen Frontend Driver Options Parse Serialization Sema APINotes \
    AnalysisLifetimeSafety Analysis Edit ASTMatchers AST Lex Support Basic
LLVM_COMPONENTS := passes linker bitwriter bitreader coverage option windowsdriver frontenddriver \
    frontendhlsl frontendopenmp
# Clang 19 lists the built-ins of other processors in tables of pointers, a third of all that the
# loader must relocate. These targets are never chosen, so they get SPIR's empty list.
OTHER_TARGETS_19 := 12VE 13ARM 13PPC 14Mips 15NVPTX 15RISCV 16X86_32 16X86_64 17AArch64 17Hexagon \
    19LoongArch
builtins_of = _ZNK5clang7targets$(1)TargetInfo17getTargetBuiltinsEv
WITHOUT_OTHER_TARGETS := $(foreach target,$(OTHER_TARGETS_$(LLVM_MAJOR)), \
    -Wl,--defsym=$(call builtins_of,$(target))=$(call builtins_of,18BaseSPIR))
COMPILER_LIBS_shared = $(LLVM_LIBS) -lclang-cpp
COMPILER_LIBS_static = -Wl,--gc-sections,-z,pack-relative-relocs -static-libstdc++ \
    $(WITHOUT_OTHER_TARGETS) -L$(LLVM_LIBDIR) \
    $(wildcard $(CLANG_ARCHIVES:%=$(LLVM_LIBDIR)/libclang%.a)) \
    $(shell $(LLVM_CONFIG) --link-static --libs $(LLVM_COMPONENTS)) -l:libz.so.1 -l:libzstd.so.1

COMPILER_SOURCES := backend/compiler.c backend/kernels.c backend/thread.c \
    $(wildcard backend/frontend/*.c backend/frontend/*.cpp backend/bridge/*.c)
BACKEND_SOURCES := $(filter-out $(COMPILER_SOURCES), \
    $(wildcard backend/*.c backend/support/*.c backend/ir/*.c backend/gen/*.c))
BUILTINS := $(BUILD)/builtins

all: $(BUILD)/libbackend.a $(BUILD)/libcruller-compiler.so

$(BUILD)/libbackend.a: $(call objects,$(BACKEND_SOURCES) $(BUILD)/build_id.c)

LEFT_OUT_shared := backend/frontend/allocation.cpp
$(BUILD)/libcruller-compiler.so: \
    $(call objects,$(filter-out $(LEFT_OUT_$(LLVM_LINK)),$(COMPILER_SOURCES))) \
    $(BUILD)/libbackend.a $(BUILD)/libgenerated.a backend/exports.map $(LINKAGE)
	$(call step,LD)$(CXX) $(CFLAGS) $(LDFLAGS) -shared -pthread -o $@ $(filter %.o %.a,$^) \
	    -Wl,--version-script=backend/exports.map $(COMPILER_LIBS_$(LLVM_LINK)) -lm

$(BUILD)/obj/%.o: %.cpp
	$(call step,CXX)$(CXX) $(BASE_CPPFLAGS) $(CPPFLAGS) -std=c++17 -Wall -Werror -fPIC \
	    -fvisibility=hidden $(CXXFLAGS) -MMD -MP -c $< -o $@

# The reader of SPIR-V is a program.
all: $(BUILD)/cruller-spirv
$(call objects,backend/spirv/main.c): private FILE_CFLAGS := -DLLVM_SPIRV='"$(LLVM_SPIRV)"'
$(BUILD)/cruller-spirv: $(call objects,$(wildcard backend/spirv/*.c backend/support/*.c))
	$(call step,LD)$(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ -Wl,--gc-sections -lSPIRV-Tools
$(BUILD)/libcruller-compiler.so: | $(BUILD)/cruller-spirv

$(call objects,$(COMPILER_SOURCES) backend/builtins/pack.c backend/builtins/metadata.cpp \
    backend/spirv/main.c): $(TOOLCHAIN)

# Applications cache binaries under this, so it covers everything that decides the code.
$(BUILD)/build_id.c: $(TOOLCHAIN) \
    $(sort $(wildcard backend/*.[ch] backend/*/*.* backend/*/*/*.* generated/*.[ch]))
	$(call step,GEN)printf 'const char compiler_build_id[] = "%.16s";\n' \
	    "$$({ echo $(LLVM_MAJOR); cat $(filter-out $<,$^) $(LIBCLC); } | sha1sum)" > $@

# The built-ins, as bitcode.
BUILTIN_FLAGS = -cc1 -triple spir -cl-std=CL3.0 -O2 -Wall -Werror -I. -ffp-contract=off \
    -relaxed-aliasing -fdenormal-fp-math-f32=preserve-sign,preserve-sign -discard-value-names \
    -no-enable-noundef-analysis -fno-ident -ferror-limit 5 \
    -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue \
    -isystem $(CLANG_INCLUDES) -finclude-default-header -fdeclare-opencl-builtins -emit-llvm-bc
builtin_parts = $(patsubst %.cl,$(BUILD)/obj/%.bc,$(wildcard $(1)/*.cl))

$(BUILD)/obj/backend/builtins/generi%.bc: BUILTIN_FLAGS += -cl-ext=+__opencl_c_generic_address_space

$(BUILD)/obj/%.bc: %.cl backend/backend.mk $(TOOLCHAIN)
	$(call step,CC)$(CLANG) $(BUILTIN_FLAGS) -dependency-file $@.d -MT $@ -MP $< -o $@

$(BUILTINS)/pack: $(call objects,backend/builtins/pack.c backend/builtins/metadata.cpp \
    $(addprefix backend/frontend/,attributes.c mangling.c shelves.c walk.c))
	$(call step,LD)$(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LLVM_LIBS)

$(BUILTINS)/builtins.bc: $(BUILTINS)/pack $(call builtin_parts,backend/builtins) \
    $(call builtin_parts,backend/builtins/half) $(LIBCLC)
	$(call step,GEN)$< $@ --libclc $(LIBCLC) $(filter $(BUILD)/obj/%,$^)

$(BUILTINS)/expansions.bc: $(BUILTINS)/pack $(call builtin_parts,backend/builtins/expansions)
	$(call step,GEN)$< $@ $(filter $(BUILD)/obj/%,$^)

$(call objects,backend/frontend/embedded.c): $(BUILTINS)/builtins.bc $(BUILTINS)/expansions.bc
$(call objects,backend/frontend/embedded.c): private FILE_CFLAGS = \
    -Wa,-I$(BUILTINS) -Wa,-I$(CLANG_INCLUDES)

$(BUILTINS)/groups.bc: $(BUILTINS)/pack $(call builtin_parts,backend/builtins/groups)
	$(call step,GEN)$< $@ $(filter $(BUILD)/obj/%,$^)

$(call objects,backend/frontend/embedded.c): $(BUILTINS)/groups.bc backend/builtins/intel_subgroups.h
