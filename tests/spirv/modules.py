"""Assembles SPIR-V for the tests in this directory, and runs it with `cruller run`."""
import subprocess
import tempfile
from pathlib import Path

import tap

_scratch = tempfile.TemporaryDirectory(prefix="cruller-")
SCRATCH = Path(_scratch.name)

# A kernel k(global uint *out), whose body has %id, and %at for `out + id`.
KERNEL = """
OpCapability Addresses
OpCapability Kernel
OpCapability Linkage
OpCapability Int64
OpCapability Int16
OpCapability Int8
{capabilities}
%std = OpExtInstImport "OpenCL.std"
OpMemoryModel Physical{bits} OpenCL
OpEntryPoint Kernel %k "k" %ids
{annotations}
OpDecorate %ids BuiltIn GlobalInvocationId
%void = OpTypeVoid
%bool = OpTypeBool
%u8 = OpTypeInt 8 0
%u16 = OpTypeInt 16 0
%u32 = OpTypeInt 32 0
%u64 = OpTypeInt 64 0
%f32 = OpTypeFloat 32
%u32x2 = OpTypeVector %u32 2
%u32x4 = OpTypeVector %u32 4
%sizes = OpTypeVector %u{bits} 3
%input = OpTypePointer Input %sizes
%global = OpTypePointer CrossWorkgroup %u32
%private = OpTypePointer Function %u32
%signature = OpTypeFunction %void %global
%ids = OpVariable %input Input
{numbers}
{declarations}
%k = OpFunction %void None %signature
%out = OpFunctionParameter %global
%entry = OpLabel
{variables}
%all_ids = OpLoad %sizes %ids
%wide_id = OpCompositeExtract %u{bits} %all_ids 0
%id = {narrow} %u32 %wide_id
%at = OpInBoundsPtrAccessChain %global %out %id
{body}
OpStore %at %result
OpReturn
OpFunctionEnd
{functions}
"""


def assemble(text, version="1.4"):
    return subprocess.run(["spirv-as", "--target-env", f"spv{version}", "-", "-o", "-"],
                          input=text.encode(), stdout=subprocess.PIPE, check=True).stdout


def kernel(body, bits=64, version="1.4", **parts):
    """The body defines %result. The constants %c0 to %c9 are there, and BITS stands for `bits`."""
    empty = dict.fromkeys("capabilities annotations declarations variables functions".split(), "")
    numbers = "\n".join(f"%c{number} = OpConstant %u32 {number}" for number in range(10))
    text = KERNEL.format(**{**empty, **parts}, body=body, bits=bits, numbers=numbers,
                         narrow="OpUConvert" if bits == 64 else "OpCopyObject")
    return assemble(text.replace("BITS", str(bits)), version)


def cruller(command, module, *arguments, name="k.spv"):
    (SCRATCH / name).write_bytes(module)
    return tap.run(tap.BUILD / "cruller", command, name, *arguments, cwd=SCRATCH)


def results(module, *options, part="skl"):
    """What four work-items store, or the complaint."""
    run = cruller("run", module, "k", "-d", part, "--global", 4, *options, "uint:zeros:4")
    return [int(word) for word in run.stdout.split()[2:]] if run.returncode == 0 else run.stderr
