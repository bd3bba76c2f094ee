/* How the compiler talks to cruller-spirv, which lies beside it. The translator ends its process on
 * a module that it dislikes, and may be built on another LLVM, so it cannot run in the host.
 *
 *     cruller-spirv constants              writes a SpirvConstant for each that the module has
 *     cruller-spirv translate FEATURES N   writes LLVM bitcode
 *
 * Standard input is a file with N SpirvConstants and then the module. Standard output and standard
 * error are files too. A host can take its children's exit statuses away, so success is told by
 * SPIRV_FINISHED after the output; without that, standard error says why. */
#ifndef BACKEND_SPIRV_PROTOCOL_H
#define BACKEND_SPIRV_PROTOCOL_H

#define SPIRV_PROGRAM "cruller-spirv"
#define SPIRV_FINISHED "done"

#endif
