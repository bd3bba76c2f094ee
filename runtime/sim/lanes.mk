# The loops over lanes vectorise only if float operations may run for lanes that do not need them.
# Their debug information would take as long to write as their code.
$(call objects,runtime/sim/eu/loops.c): FILE_CFLAGS := -fno-trapping-math -fno-math-errno -g0
