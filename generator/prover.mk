# The text of support.h is part of the printer.
$(BUILD)/obj/generator/term/print.o: generator/term/support.h

# Remembered answers hold only for the prover that gave them.
PROVER_SOURCES := $(sort $(wildcard generator/prove/*.[ch] generator/term/*.[ch]))
$(BUILD)/obj/generator/prove/cache.o: $(PROVER_SOURCES)
$(BUILD)/obj/generator/prove/cache.o: FILE_CFLAGS = \
    -DPROVER_CHECKSUM='"$(shell cat $(PROVER_SOURCES) | cksum)"'

# LLVM judges what the ops mean.
LLVM_OPT ?= $(LLVM_BINDIR)/opt
$(BUILD)/obj/generator/prove/llvm_folder.o: $(TOOLCHAIN)
$(BUILD)/obj/generator/prove/llvm_folder.o: FILE_CFLAGS = -DLLVM_OPT='"$(LLVM_OPT)"'
