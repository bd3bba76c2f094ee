# The text of support.h is part of the printer.
$(BUILD)/obj/generator/term/print.o: generator/term/support.h
