#!/usr/bin/python3
"""A sample of the damaged modules of `make check-spirv`, and some that pass the validator."""
import damage
import tap
from host import Host
from modules import kernel

damage.check(damage.own_modules(), 150)

host = Host()
for name, module, cause in [
        ("the translator aborts", kernel("%result = OpCopyObject %u32 %id",
                                         annotations="OpDecorate %out Alignment 3"), "damaged"),
        ("an instruction expands without end", kernel(
            "%copy = OpCopyLogical %twin %nothing\n%result = OpCompositeExtract %u32 %copy 0",
            declarations="""
                %huge = OpConstant %u32 0x7fffffff
                %array = OpTypeArray %u32 %huge
                %twin = OpTypeArray %u32 %huge
                %nothing = OpUndef %array"""), "too large"),
        ("a variable is vast", kernel(
            "%result = OpCopyObject %u32 %id",
            variables="%vast = OpVariable %to_square Function %null", declarations="""
                %huge = OpConstant %u64 0x100000000
                %row = OpTypeArray %u32 %huge
                %square = OpTypeArray %row %huge
                %to_square = OpTypePointer Function %square
                %null = OpConstantNull %square"""), "more than the limit")]:
    status, log = host.try_build(host.create(module))
    tap.ok(status and cause in log, f"{name}, and the log says so", log)
tap.done()
