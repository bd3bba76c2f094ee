#!/usr/bin/python3
"""The simulator ends each message at once, so only the code shows the order of image accesses."""
import re

import judges
import tap
from assembler import compile_with_cruller, compile_with_ocloc, disassemble, stored

SOURCE = b"""
kernel void k(ACCESS image2d_t from, write_only image2d_t to, global float4 *out) {
    int2 at = (int2)(get_global_id(0), 0);
    float4 old = read_imagef(from, at);
    write_imagef(to, at, 1);
    barrier(CLK_IMAGE_MEM_FENCE);
    out[at.x] = old + read_imagef(from, at + 1);
#ifdef BLOCK
    out[0].x = intel_sub_group_block_read(from, 0);
#endif
}
"""


def code_of(compiler, part, access):
    return disassemble(part, compiler(part, stored(SOURCE), f"-cl-std=CL2.0 -DACCESS={access}"))


def flushes(text):
    return re.findall(r"(0x\w{8}) +//.*(?:flushing L[13]|cache flush)", text)


judges.need("ocloc")
judges.need("iga64")
for part in "bdw", "skl", "icl":
    ours = code_of(compile_with_cruller, part, "read_write")
    theirs = flushes(code_of(compile_with_ocloc, part, "read_write"))
    tap.ok(len(theirs) == 2 and flushes(ours) == theirs,
           f"{part}: an image fence is the messages of Intel's compiler", ours)
    before = ours.partition("typed surface write")[0]
    responses = re.findall(r"sends? \(.*?\) +(r\d+).*sample load", before)
    tap.ok(responses and all(re.search(rf"mov .* null.* {name}\b", before) for name in responses),
           "a write waits for the read before it", ours)
    tap.equal(flushes(code_of(compile_with_cruller, part, "read_only -DBLOCK")), [],
              "a kernel that samples no changing image flushes nothing")
tap.done()
