/* What cruller-spirv does to a module before Khronos's translator gets it. */
#ifndef BACKEND_SPIRV_STEPS_H
#define BACKEND_SPIRV_STEPS_H

#include "backend/compiler.h"
#include "backend/spirv/writer.h"

#include <stdio.h>

/* What the validator is to judge in place of the module. */
WordList tolerate_translator(const Module *module);

/* Fails unless the module is for OpenCL, and needs no more than `offered`: the extensions and
 * features of a device, each between spaces. */
void features_check(const Module *module, const char *offered);

/* Writes a SpirvConstant for each specialisation constant. */
void constants_list(const Module *module, FILE *out);
/* Makes their bits the defaults. */
void constants_specialize(const Module *module, const SpirvConstant *given, size_t count);

/* Writes an instruction of a function in terms of others, if the translator needs that. */
bool expand_instruction(Writer *writer, const Instruction *instruction);
/* The module, in only the instructions that the oldest translator gets right. */
WordList lower_module(const Module *module);

#endif
