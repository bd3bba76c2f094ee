#!/usr/bin/python3
"""The four sums of `clocks`, against values worked out by hand from the manual's definition."""
import json
import os

import numpy as np
import tap
from machine import DATA, END, FOLDER, assemble, descriptor, run_code

STATISTICS = FOLDER / "statistics"
LOCAL, STATELESS, BOUND = 254, 255, 1


def last_line():
    return json.loads(STATISTICS.read_text().splitlines()[-1])


def figures(text, part="skl", **settings):
    STATISTICS.unlink(missing_ok=True)
    fault = run_code([assemble(text + END, part)], part=part,
                     env={"CRULLER_SIM_STATS": str(STATISTICS)}, **settings).fault
    assert not fault, fault
    return last_line()


def mad(a, b, c, kind="f", lanes=16):
    return (f"mad ({lanes}|M0) r40.0<1>:{kind} r{a}.0<2;1>:{kind} r{b}.0<2;1>:{kind} "
            f"r{c}.0<1>:{kind}\n")


def arithmetic():
    def binary(name, lanes, first, second=None):
        return (f"{name} ({lanes}|M0) r40.0<1>:{first} r10.0<1;1,0>:{first} "
                f"r20.0<1;1,0>:{second or first}\n")
    inverse = "math.inv (16|M0) r40.0<1>:f r10.0<8;8,1>:f\n"
    # The end of a thread has a mov of 2 cycles, which adds 1 unless the first pipe is the busier.
    for name, text, alu in [
        ("two pipes share arithmetic", binary("add", 16, "f"), 2 + 1),
        ("branches use no pipe", "(W) jmpi AFTER\nAFTER:", 1),
        ("a product of dwords counts twice", binary("mul", 16, "d"), 4 + 1),
        ("a product with a word does not", binary("mul", 16, "d", "w"), 2 + 1),
        ("sources in two banks", mad(10, 20, 23) + mad(10, 20, 84), 4 + 1),
        ("sources in one bank", mad(10, 20, 22) + mad(10, 71, 83), 6 + 1),
        ("a register named twice is read once", mad(10, 20, 20) + mad(22, 20, 22), 4 + 1),
        ("one pipe runs doubles", binary("add", 8, "df"), 4),
        ("one pipe runs math", inverse, 8),
        ("fdiv and pow take a clock a lane",
         binary("math.fdiv", 8, "f") + binary("math.pow", 8, "f"), 16),
        ("integer division", binary("math.iqot", 8, "d"), 26),
        ("the other pipe works meanwhile", inverse + binary("add", 16, "f"), 8),
        ("until both are full", inverse + 4 * binary("add", 16, "f"), (8 + 16) // 2 + 1),
    ]:
        tap.equal(figures(text)["alu"], alu, name)


def access(surface, step, control, payload=2, response=2, start=0, port="0xC", guard=""):
    """Lane n has the address start + n * step."""
    return (f"mul (16|M0) r10.0<1>:d r1.0<8;8,1>:d {step}:w\n"
            f"add (16|M0) r10.0<1>:d r10.0<8;8,1>:d {start}:d\n"
            f"{guard} send (16|M0) r20 r10 {port} "
            f"{descriptor(payload, response, control | surface)}\n")


def port():
    read1, read4, increment, read_byte = 0x5E00, 0x5000, 0xA500, 0x10100
    four_lanes = "(W) mov (1|M0) f0.0<1>:uw 0xF:uw\n(f0.0)"
    block = ("(W) mov (8|M0) r10.0<1>:ud 0:ud\n(W) mov (1|M0) r10.2<1>:ud 1:ud\n"
             "(W) send (16|M0) r20 r10 0xA 0x02480401\n")
    for name, text, turns in [
        ("the end of a thread moves nothing", "", 0),
        ("adjacent dwords are one line", access(BOUND, 4, read1), 1),
        ("unless they straddle two", access(STATELESS, 4, read1, start=DATA + 4), 2),
        ("a line for each lane", access(BOUND, 64, read1), 16),
        ("only lanes that are on", access(BOUND, 64, read1, guard=four_lanes), 4),
        ("bytes touch lines too", access(BOUND, 16, read_byte, port="0xA"), 4),
        ("what is moved counts if it is more", access(BOUND, 0, read4, response=8), 4),
        ("a block of 128 bytes from byte 16", block, 3),
        ("local dwords in 16 banks", access(LOCAL, 68, read1), 1),
        ("local dwords in 4 banks", access(LOCAL, 16, read1), 4),
        ("local dwords in one bank", access(LOCAL, 64, read1), 16),
        ("one local dword for all lanes", access(LOCAL, 0, read1), 1),
        ("atomics in 16 banks", access(BOUND, 68, increment), 1),
        ("atomics on one dword", access(BOUND, 0, increment), 16),
        ("local atomics on one dword", access(LOCAL, 0, increment), 16),
    ]:
        tap.equal(figures(text, slm=4096)["port"], 8 * turns, name)


def latency():
    # A thread that only ends takes 4 cycles and 6 stalls, and there are 84 of them.
    for name, settings, expected in [
        ("seven threads share a unit", {}, 840 // 7),
        ("six on Broxton", {"part": "bxt"}, 840 // 6),
        ("a little local memory leaves room for all", {"slm": 4096}, 840 // 7),
        ("four groups of 4 threads on 8 units", {"slm": 16384}, 840 // 2),
    ]:
        line = figures("", threads=4, groups=21, **settings)
        tap.equal((line["latency"], line["clocks"]), (expected, expected), name)


def images():
    os.environ["CRULLER_SIM_STATS"] = str(STATISTICS)
    from opencl import Device, cl
    device = Device("skl")
    pixels = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.FLOAT)
    source, result = (cl.Image(device.context, 0, pixels, (64, 1)) for _ in range(2))
    program = device.build("""kernel void copy(read_only image2d_t a, write_only image2d_t b) {
        int2 at = (int2)(get_global_id(0), 0);
        write_imagef(b, at, read_imagef(a, at));
    }""")
    device.run(program.copy, (64,), (64,), source, result)
    line = last_line()
    tap.equal(line["sampler"], 2 * 64, "a sampler takes 2 for each lane")
    tap.ok(line["port"] in (8 * 16, 8 * 64), "64 pixels are 16 lines, or 64 if tiled", line)
    tap.equal(line["clocks"], np.max([line[key] for key in ("alu", "port", "sampler", "latency")]),
              "clocks is the largest sum")


for section in (arithmetic, port, latency, images):
    section()
tap.done()
