#!/usr/bin/python3
"""The data port, barriers and the end of a thread: what they do, and what they refuse."""
import numpy as np
import tap
from machine import (DATA, END, LANES, READ_ONLY, assemble, d, descriptor, f, faults, gives, run,
                     run_code, ub, ud, uq)

WORDS = ud(np.arange(1024) * 0x01010101 + 0x30201)
BYTES = WORDS.view("u1")
STATELESS, LOCAL, WHOLE_DATA = 0xFF, 0xFE, 1
SHUFFLED = LANES * 7 % 16 * 5


def send(port, response, payload, *fields, lanes=16, **header):
    return f"send ({lanes}|M0) {response} {payload} {port} {descriptor(*fields, **header)}\n"


def untyped(kind, surface, channels):
    return kind << 14 | 1 << 12 | (0xF << channels & 0xF) << 8 | surface


def read(surface=STATELESS, channels=1, addresses="r10"):
    return send("0xC", "r40", addresses, 2, 2 * channels, untyped(1, surface, channels))


def write(surface=STATELESS, channels=1, payload="r10"):
    return send("0xC", "null", payload, 2 + 2 * channels, 0, untyped(9, surface, channels))


def twice(body):
    """A message finds its memory the first time, and takes a short cut the second."""
    return f"""
        (W) mov (1|M0) r30.0<1>:d 2:w
        AGAIN: {body}
        (W) add (1|M0) (ne)f1.1 r30.0<1>:d r30.0<0;1,0>:d -1:w
        (W&f1.1) jmpi AGAIN
        """


def stores(name, body, inputs, expected, **options):
    outcome = run(body, inputs, **options)
    got = outcome.data(expected.dtype, len(expected))
    tap.ok(not outcome.fault and np.all(got == expected), name, f"{outcome.fault}{got}\n{expected}")


def scattered():
    for name, at in [("adjacent", LANES + 3), ("scattered", SHUFFLED), ("equal", LANES * 0 + 9)]:
        gives(f"an untyped read of {name} addresses", twice(read(channels=3)),
              {10: ud(DATA + 4 * at)},
              {40: WORDS[at], 42: WORDS[at + 1], 44: WORDS[at + 2]}, data=WORDS)
    gives("a read that skips channels", twice(send("0xC", "r40", "r10", 2, 4, 1 << 14 | 0x15FF)),
          {10: ud(DATA + 4 * SHUFFLED)}, {40: WORDS[SHUFFLED + 1], 42: WORDS[SHUFFLED + 3]},
          data=WORDS)
    gives("Ivy Bridge has one data port", send("0xA", "r40", "r10", 2, 2, untyped(5, 0, 1)),
          {10: ud(4 * LANES)}, {40: WORDS[:16]}, data=WORDS, part="ivb")
    gives("lanes that are off keep their data, whatever their address",
          "(W) mov (16|M0) r40.0<1>:d 0:w\n" + twice(read()),
          {10: ud(np.where(LANES < 5, DATA + 4 * SHUFFLED, 3))},
          {40: ud(WORDS[SHUFFLED] * (LANES < 5))},
          data=WORDS, mask=0x1F)
    gives("beyond a bound surface there are zeros", twice(read(0)), {10: ud(8 * LANES)},
          {40: ud(WORDS[2 * LANES] * (LANES < 8))}, data=WORDS)
    stores("and writes are dropped", twice(write(0)), {10: ud(4 * LANES + 32), 12: WORDS[:16]},
           ud([0] * 8 + list(WORDS[:8]) + [0] * 8))
    expected = np.zeros(80, "u4")
    expected[SHUFFLED], expected[SHUFFLED + 1] = WORDS[:16], WORDS[16:32]
    inputs = {10: ud(DATA + 4 * SHUFFLED), 12: WORDS[:32]}
    stores("an untyped write", twice(write(channels=2)), inputs, expected)
    for first in (2, 4):
        stores(f"a split send with {first} registers in its first part",
               f"sends (16|M0) null r10 r{10 + first} {hex((6 - first) << 6 | 0xC)} " +
               descriptor(first, 0, untyped(9, STATELESS, 2)), inputs, expected)
    for size, dtype in enumerate(("u1", "u2", "u4")):
        outcome = run(twice(send("0xA", "r40", "r10", 2, 2, 4 << 14 | size << 10 | 0x1FF)),
                      {10: ud(DATA + SHUFFLED)}, data=WORDS)
        got = outcome.register(40, "u4", 16)
        expected = [BYTES[at:at + 4].copy().view(dtype)[0] for at in SHUFFLED]
        tap.ok(list(got.astype(dtype)) == expected and np.all(got >> 24 if size < 2 else True),
               f"a scattered read of {1 << size} bytes, with garbage above them", outcome.fault)
    stores("a scattered write of bytes", twice(send("0xA", "null", "r10", 4, 0, 12 << 14 | 0x1FF)),
           {10: ud(DATA + 1 + LANES), 12: WORDS[:16]}, ub([0, *WORDS[:16], 0]))
    gives("dword messages count dwords", send("0xA", "r40", "r10", 2, 2, 3 << 14 | 0x3FF),
          {10: ud(DATA // 4 + SHUFFLED)}, {40: WORDS[SHUFFLED]}, data=WORDS)
    qwords = WORDS.view("u8")
    gives("an A64 read of two qwords",
          twice(send("0xC", "r40", "r10", 2, 4, 0x10 << 14 | 1 << 10 | 2 << 8 | STATELESS,
                     lanes=8)),
          {10: uq(DATA + 8 * SHUFFLED[:8])},
          {40: qwords[SHUFFLED[:8]], 42: qwords[SHUFFLED[:8] + 1]},
          data=WORDS)
    gives("an A64 read of eight bytes at any address",
          twice(send("0xC", "r40", "r10", 2, 2, 0x10 << 14 | 3 << 10 | STATELESS, lanes=8)),
          {10: uq(DATA + 1 + 8 * LANES[:8])},
          {40: WORDS.view("u1")[1:65].view("u8")}, data=WORDS)
    gives("a descriptor in a0", f"""
          (W) mov (1|M0) a0.0<1>:ud {descriptor(2, 2, untyped(1, STATELESS, 1))}:ud
          send (16|M0) r40 r10 0xC a0.0""", {10: ud(DATA + 4 * LANES)}, {40: WORDS[:16]},
          data=WORDS)


def stateless():
    """What each generation lets a message with 32-bit addresses do without a surface."""
    def header(lane_mask=0xFFFF, base=0):
        return ud(0, 0, 0, 0, 0, base, 0, lane_mask)

    def message(port, control, has_header):
        return twice(send(port, "r40", "r11" if has_header else "r12", 2 + has_header, 2,
                          control | STATELESS, header=has_header))

    gather, increment, four_bytes = untyped(1, 0, 1), 2 << 14 | 1 << 13 | 5 << 8, 4 << 14 | 0x900
    inputs = {11: header(), 12: ud(DATA + 4 * LANES)}
    gen8, gen9 = ("bdw", "chv"), ("skl", "bxt")
    for name, port, control, parts in [("a gather", "0xC", gather, gen8 + gen9),
                                       ("an atomic", "0xC", increment, gen8 + gen9),
                                       ("a gather of bytes", "0xA", four_bytes, gen9)]:
        for part in ("hsw", *gen8, *gen9):
            if part not in parts:
                faults(f"{part}: {name} cannot be stateless", message(port, control, True),
                       "cannot be stateless", inputs, part=part)
                continue
            expected = {40: WORDS[:16] + (control == increment)}
            gives(f"{part}: {name} can be stateless", message(port, control, True), inputs,
                  expected, data=WORDS, part=part)
            if part in gen8:
                faults("but only with a header", message(port, control, False), "needs a header",
                       inputs, part=part)
    faults("ivb: a gather cannot be stateless",
           send("0xA", "r40", "r11", 3, 2, untyped(5, STATELESS, 1), header=True),
           "cannot be stateless", inputs, part="ivb")

    # The first round finds the memory, so that the second could take the short cut.
    changing = message("0xC", gather, True).replace("(W) add", """
        (W) mov (16|M0) r42.0<1>:ud r40.0<8;8,1>:ud
        (W) mov (16|M0) r40.0<1>:ud 0:ud
        (W) mov (8|M0) r11.0<1>:ud r14.0<8;8,1>:ud
        (W) add""")
    for name, second, expected in [("turns lanes off", header(0xFF), WORDS[:16] * (LANES < 8)),
                                   ("moves the addresses", header(base=1024), WORDS[256:272])]:
        gives(f"a header {name}", changing, {**inputs, 14: second}, {42: ud(expected)}, data=WORDS,
              part="bdw")


def blocks():
    header = ud(0, 0, DATA + 20, 0, 0, 0, 0, 0)
    gives("an unaligned block read", send("0xA", "r40", "r10", 1, 2, 1 << 14 | 0x3FF, header=True),
          {10: header}, {40: WORDS[5:21]}, data=WORDS)
    gives("an A64 block read", send("0xC", "r40", "r10", 1, 1, 0x14 << 14 | 0x2FF, header=True),
          {10: uq(DATA + 48)}, {40: WORDS[12:20]}, data=WORDS)

    def scratch(writes, offset, header="r0", lanes=16):
        control = 1 << 18 | writes << 17 | 1 << 12 | offset
        if writes:
            return (f"(W) mov (8|M0) r9.0<1>:ud {header}.0<8;8,1>:ud\n(W) " +
                    send("0xA", "null", "r9", 3, 0, control, header=True))
        return "(W) " + send("0xA", "r40", header, 1, 2, control, header=True, lanes=lanes)

    for part in ("skl", "hsw"):
        gives(f"scratch space on {part}", scratch(1, 30) + scratch(0, 30), {10: WORDS[:16]},
              {40: WORDS[:16]}, scratch=1024, threads=3, part=part)
    tap.ok(np.all(run(scratch(0, 0), scratch=1024).register(40, "u4", 16)), "it starts as garbage")
    faults("it has an end", scratch(1, 31), "outside the thread's 1024 bytes", scratch=1024)
    faults("it must be asked for", scratch(0, 0), "outside the thread's 0 bytes")
    faults("it needs r0", scratch(0, 0, "r12"), "copy of r0", scratch=1024)
    faults("its second register needs the upper lanes", scratch(0, 0, lanes=8), "needs 16 lanes",
           scratch=1024)
    faults("every thread id needs some", "", "has no scratch space", scratch=2048)


def atomics():
    def atomic(code, operands, surface=STATELESS, kind=2):
        return send("0xC", "r40", "r10", 2 + 2 * operands, 2,
                    kind << 14 | 1 << 13 | code << 8 | surface)

    old, first, second = d(LANES * 3 - 20), d(7 - LANES), d(LANES + 100)
    first[4] = old[4]
    for code, operands, new in [
        (1, 1, old & first), (2, 1, old | first), (3, 1, old ^ first), (4, 1, first),
        (5, 0, old + 1), (6, 0, old - 1), (7, 1, old + first), (8, 1, old - first),
        (9, 1, first - old), (10, 1, np.maximum(old, first)), (11, 1, np.minimum(old, first)),
        (12, 1, np.maximum(ud(old), ud(first))), (13, 1, np.minimum(ud(old), ud(first))),
        (14, 2, np.where(old == first, second, old)), (15, 0, old - 1),
    ]:
        outcome = run(atomic(code, operands), {10: ud(DATA + 4 * LANES), 12: first, 14: second},
                      data=old)
        tap.ok(np.all(outcome.data("i4", 16) == d(new)) and
               np.all(outcome.register(40, "i4", 16) == (new if code == 15 else old)),
               f"atomic operation {code}", outcome.fault)
    stores("a float atomic", atomic(1, 1, kind=0x1B), {10: ud(DATA + 4 * LANES), 12: f(first)},
           f(np.maximum(old, first)), data=f(old))
    stores("a 64-bit atomic",
           send("0xC", "null", "r10", 4, 0, 0x12 << 14 | 1 << 12 | 7 << 8 | STATELESS, lanes=8),
           {10: uq([DATA] * 8), 12: uq([2**31 + 1] * 8)}, uq(2**34 + 8))
    counter = assemble(f"mov (16|M0) r10.0<1>:ud {DATA}:ud\n{atomic(5, 0)}" + END)
    outcome = run_code([counter], groups=20000, threads=2, env={"CRULLER_SIM_THREADS": "4"})
    tap.equal(outcome.data("u4", 1)[0], 20000 * 32, "atomics hold across host threads")

    tickets = assemble(f"""
        mov (16|M0) r10.0<1>:ud {DATA}:ud
        {twice(atomic(5, 0) * 4)}
        shl (16|M0) r20.0<1>:ud r1.0<8;8,1>:ud 2:uw
        add (16|M0) r20.0<1>:ud r20.0<8;8,1>:ud {DATA + 4}:ud
        mov (16|M0) r22.0<1>:ud r40.0<8;8,1>:ud
        {write(payload="r20")}{END}""")
    last_tickets = run_code([tickets], threads=4).data("u4", 64, 4)
    tap.ok(last_tickets.min() > 8 * 16, "the threads of a group take turns", last_tickets)


def barrier(mask="0x8F000000"):
    return f"""
        (W) and (8|M0) r30.0<1>:ud r0.2<0;1,0>:ud {mask}:ud
        (W) send (1|M0) null r30 0x3 0x02000004
        (W) wait n0.0<0;1,0>:ud
        """


def local_memory():
    def reversal(between):
        return f"""
            shl (16|M0) r10.0<1>:d r1.0<8;8,1>:d 2:w
            mov (16|M0) r12.0<1>:d r1.0<8;8,1>:d
            {write(LOCAL)}{between}
            add (16|M0) r14.0<1>:d -r10.0<8;8,1>:d 252:w
            {read(LOCAL, addresses="r14")}
            mov (16|M0) r38.0<1>:d r10.0<8;8,1>:d
            {write(WHOLE_DATA, payload="r38")}"""

    group = {"threads": 4, "slm": 4096, "barrier": 1}
    reversed_items, old_barrier = ud(range(63, -1, -1)), barrier("0x0F000000")
    stores("a barrier orders local memory", reversal(barrier()), {}, reversed_items, **group)
    bare = [run_code([assemble(reversal("") + END)], groups=n, **group) for n in range(1, 5)]
    tap.ok(any(np.any(outcome.data("u4", 64) > 63) for outcome in bare),
           "without it, garbage shows")
    stores("Haswell's local memory",
           "(W) mov (1|M0) sr0.2<1>:uw r0.1<0;1,0>:uw\n" + reversal(old_barrier),
           {}, reversed_items, part="hsw", **group)
    faults("needs its index in sr0", reversal(old_barrier), "sr0.1", part="hsw", **group)
    faults("local memory has an end", twice(read(LOCAL)), "work-item 8 of", {10: ud(512 * LANES)},
           slm=4096)
    faults("and must be asked for", read(LOCAL), "outside the 0 bytes of local memory")
    faults("a barrier must be enabled", barrier(), "enables no barrier")
    faults("Gen9 has a longer barrier id", old_barrier, "barrier's id", **group)
    faults("and Gen11 another", barrier(), "barrier's id", part="icl", **group)
    stores("Gen11's local memory", reversal(barrier("0x7F000000")), {}, reversed_items, part="icl",
           **group)
    faults("its fences must commit", send("0xA", "null", "r0", 1, 0, 7 << 14 | LOCAL, header=True),
           "must commit", part="icl")
    for limit, fault in [(16, "only 1 of 4 threads reach a barrier"),
                         (60, "work-item 60 does not reach")]:
        faults(f"a barrier that {limit} of 64 reach", f"""
               cmp (16|M0) (lt)f0.0 null<1>:d r1.0<8;8,1>:d {limit}:w
               (f0.0) if (16|M0) DONE DONE
               {barrier()}
               DONE: endif (16|M0) AFTER
               AFTER:""", fault, **group)
    faults("a wait with no barrier", "(W) wait n0.0<0;1,0>:ud", "would hang")


def wrong_messages():
    stray = ud(DATA + 4 * LANES)
    stray[11] = 0x123450
    faults("a stray write names the first work-item and its address",
           "(W) cmp (16|M0) (ge)f0.0 null<1>:d r0.1<0;1,0>:d 700:w\n(f0.0) " + write(),
           "work-item 11 of work-group (700, 0, 0): write of 4 bytes at address 0x123450",
           {10: stray}, groups=2000, env={"CRULLER_SIM_THREADS": "4"})
    moving = twice(read() + "add (16|M0) r10.0<1>:d r10.0<8;8,1>:d r14.0<0;1,0>:d")
    for name, step, fault in [("runs a page off its buffer", 5060 + 4096, "outside GPU memory"),
                              ("runs before it", -4, "outside GPU memory"),
                              ("is misaligned", 2, "not a multiple of 4")]:
        faults(f"a read that {name} the second time", moving, fault,
               {10: ud(DATA + 4 * LANES), 14: d(step)})
    end = READ_ONLY + 64
    gives("just past a mapping there are zeros", twice(send("0xA", "r40", "r10", 2, 2, 0x109FF)),
          {10: ud([end - 4, end - 3, end - 1] + [end + 4092] * 13)},
          {40: ud([0x2A2A2A2A, 0x2A2A2A, 0x2A] + [0] * 13)})
    faults("unless bounds are exact", read(), "outside GPU memory", {10: ud([end] * 16)},
           env={"CRULLER_SIM_BOUNDS": "exact"})
    faults("and nothing to write", write(), "outside GPU memory", {10: ud([DATA + 5120] * 16)})
    faults("a write to read-only memory", write(), "read-only", {10: ud(READ_ONLY + 4 * LANES)})
    faults("an A64 address beyond 4 GiB",
           send("0xC", "r40", "r10", 2, 1, 0x10 << 14 | 0x1FF, lanes=8),
           "0x100010000 is outside", {10: uq([DATA + 2**32] * 8)})
    faults("an unbound surface", read(7), "only surfaces 0 and 1")
    reading = untyped(1, 0, 1)
    for name, body, fault in [
        ("a short message", send("0xC", "r40", "r10", 1, 2, reading), "but needs 2 and 2"),
        ("a long response", send("0xC", "r40", "r10", 2, 4, reading), "but needs 2 and 2"),
        ("a payload past r127", send("0xC", "r40", "r127", 2, 2, reading), "last register"),
        ("no channel", send("0xC", "r40", "r10", 2, 2, reading | 0xF00), "every channel"),
        ("a gap in a write", send("0xC", "null", "r10", 4, 0, 9 << 14 | 0x1D00), "no gap"),
        ("a block with no header", send("0xA", "r40", "r10", 1, 1, 0x200), "needs a header"),
        ("an A64 message to a surface", send("0xC", "r40", "r10", 2, 1, 0x10 << 14 | 0x100),
         "stateless"),
        ("a fence with a response that it does not ask for",
         send("0xA", "r40", "r0", 1, 1, 7 << 14, header=True), "but needs 1 and 0"),
        ("an unknown function", send("0x6", "null", "r10", 1, 0, 0), "has no message"),
        ("an end from a low register", "(W) send (8|M0) null r0 0x27 0x02000010 {EOT}", "illegal"),
        ("an end without r0", "(W) send (8|M0) null r120 0x27 0x02000010 {EOT}", "copy of r0"),
        ("a spawner message that does not end", send("0x7", "null", "r0", 1, 0, 0x10),
         "a thread ends"),
    ]:
        faults(name, body, fault)
    faults("A64 on Gen7", send("0xC", "r40", "r10", 2, 1, 0x10 << 14 | 0x1FF), "has no message",
           part="hsw")
    faults("the sampler gets both parts of a split send",
           "sends (8|M0) r40 r10 r20 0x82 0x02420000",
           "gets 3 registers, the last with 15", {20: ud(LANES)})


for section in (scattered, stateless, blocks, atomics, local_memory, wrong_messages):
    section()
tap.done()
