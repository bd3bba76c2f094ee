#!/usr/bin/python3
"""Control flow, and the ways in which a kernel's code can be wrong."""
import random

import numpy as np
import tap
from machine import END, LANES, assemble, d, faults, framed, gives, run_code

CLEAR = "(W) mov (16|M0) r40.0<1>:d 0:w\n(W) mov (16|M0) r42.0<1>:d 0:w\n"
ITEM, TOTAL, COUNT = "r1.0<8;8,1>:d", "r40.0<8;8,1>:d", "r42.0<8;8,1>:d"


def add(value):
    return f"add (16|M0) r40.0<1>:d {TOTAL} {value}"


def compare(condition, left, right):
    return f"cmp (16|M0) ({condition})f0.0 null<1>:d {left} {right} {{Switch}}"


def structured(part):
    gives(f"nested if and else on {part}", f"""{CLEAR}
          {compare("lt", ITEM, "10:w")}
          (f0.0) if (16|M0) OTHER OUTER
          {compare("gt", ITEM, "20:w")}
          (f0.0) if (16|M0) INNER INNER
          {add("100:w")}
          INNER: endif (16|M0) NEXT
          NEXT: {add("1:w")}
          else (16|M0) OUTER {"" if part == "hsw" else "OUTER"}
          OTHER: {add("2:w")}
          OUTER: endif (16|M0) AFTER
          AFTER: {add("10:w")}""", {}, {40: d(np.where(LANES < 10, 11, 12))}, part=part)
    gives(f"while, break and cont on {part}", f"""{CLEAR}
          LOOP: add (16|M0) r42.0<1>:d {COUNT} 1:w
          {compare("gt", COUNT, ITEM)}
          (f0.0) break (16|M0) WHILE WHILE
          {compare("eq", COUNT, "3:w")}
          (f0.0) cont (16|M0) WHILE WHILE
          {add(COUNT)}
          WHILE: while (16|M0) LOOP
          {add("1000:w")}""", {},
          {40: d(1000 + LANES * (LANES + 1) // 2 - 3 * (LANES >= 3))}, part=part)
    gives(f"jmpi takes the whole thread on {part}", f"""{CLEAR}
          {compare("eq", ITEM, "0:w")}
          (W&f0.0) jmpi SKIP
          {add("1:w")}
          SKIP: (W&~f0.0) jmpi AFTER
          {add("2:w")}
          AFTER:""", {}, {40: d([2] * 16)}, part=part)


def else_after_break():
    def loop(otherwise, landing=""):
        return f"""{CLEAR}
            LOOP: {compare("ge", ITEM, "0:w")}
            (f0.0) if (16|M0) OTHER JOIN
            break (16|M0) ELSE WHILE
            ELSE: {otherwise}
            OTHER: {add("1:w")}
            {landing}
            JOIN: endif (16|M0) WHILE
            (W) {add("2:w")}
            WHILE: while (16|M0) LOOP"""

    untouched = {40: d([0] * 16)}
    gives("an else after all lanes have left reaches its endif on hsw", loop("else (16|M0) JOIN"),
          {}, untouched, part="hsw")
    for part in ("bdw", "skl"):
        faults(f"but may pass it on {part}", loop("else (16|M0) JOIN JOIN"), "past its endif",
               part=part)
        gives("unless it lands before it", loop("else.b (16|M0) LANDING JOIN", "LANDING: nop"), {},
              untouched, part=part)


def unstructured():
    gives("goto goes forward where its predicate fails, and back where it holds", f"""{CLEAR}
          {compare("eq", ITEM, "5:w")}
          (~f0.0) goto (16|M0) OUT OUT
          LOOP: {add("2:w")}
          {compare("lt", TOTAL, ITEM)}
          (f0.0) goto.b (16|M0) DONE LOOP
          DONE: join (16|M0) OUT
          {add("100:w")}
          OUT: join (16|M0) AFTER
          AFTER:""", {}, {40: d(np.where(LANES == 5, 0, 100 + np.maximum(2, LANES + 1 & ~1)))})
    gives("on Gen11 it also goes forward where its predicate holds", f"""{CLEAR}
          {compare("eq", ITEM, "5:w")}
          (f0.0) goto (16|M0) OUT OUT
          {add("100:w")}
          OUT: join (16|M0) AFTER
          AFTER:""", {}, {40: d(100 * (LANES != 5))}, part="icl")
    gives("halt", f"""{CLEAR}
          {compare("lt", ITEM, "4:w")}
          (f0.0) halt (16|M0) AFTER AFTER
          {add("1:w")}
          AFTER: {add("10:w")}""", {}, {40: d(10 + (LANES >= 4))})
    gives("nested calls by some lanes, which return at different times", f"""{CLEAR}
          {compare("lt", ITEM, "12:w")}
          (f0.0) call (16|M0) r30.0<1> FIRST
          {add("1000:w")}""", {},
          {40: d(1000 + 101 * (LANES < 12) + 10 * ((LANES >= 4) & (LANES < 12)))},
          after=f"""
          FIRST: call (16|M0) r31.0<1> SECOND
          {add("100:w")}
          ret (16|M0) r30.0
          SECOND: {add("1:w")}
          {compare("lt", ITEM, "4:w")}
          (f0.0) ret (16|M0) r31.0
          {add("10:w")}
          ret (16|M0) r31.0""")
    gives("a jump through a register", f"""{CLEAR}
          (W) mov (1|M0) r30.0<1>:d 16:w
          (W) jmpi r30.0<0;1,0>:d
          {add("1:w")}
          {add("2:w")}""", {}, {40: d([2] * 16)})
    gives("32 lanes branch together", """
          (W) mov (32|M0) r40.0<1>:w 0:w
          (W) mov (1|M0) f0.0<1>:ud 0x00FF0F00:ud
          (f0.0) if (32|M0) DONE DONE
          mov (16|M0) r40.0<1>:w 1:w
          mov (16|M16) r41.0<1>:w 1:w
          DONE: endif (32|M0) AFTER
          AFTER:""", {}, {40: (0x000F0F00 >> np.arange(32) & 1).astype("i2")}, simd=32,
          mask=0xFFFFF)


def wrong_code():
    loop = f"{CLEAR}LOOP: {add('1:w')}\n{compare('lt', TOTAL, '100:w')}\n(f0.0) while (16|M0) LOOP"
    gives("a loop may reach its limit", loop, {}, {40: d([100] * 16)},
          env={"CRULLER_SIM_LOOP_LIMIT": "99"})
    faults("but not pass it", loop, "a loop seems endless", env={"CRULLER_SIM_LOOP_LIMIT": "98"})
    faults("an endless loop ends on every host thread", "LOOP: (W) jmpi LOOP",
           "work-group (0, 0, 0)",
           groups=100, threads=4, env={"CRULLER_SIM_LOOP_LIMIT": "100000"})
    faults("an illegal instruction", "illegal", "illegal instruction")
    gives("is no fault unless it runs", "(W) jmpi AFTER\nillegal\nAFTER:", {}, {})
    faults("a restriction is checked", "mov (16|M0) r40.0<2>:f r10.0<8;8,1>:f",
           "illegal instruction")
    power = "math.pow (8|M0) r30.0<1>:f r10.0<8;8,1>:f r11.0<8;8,1>:f\n"
    faults("so is one about neighbours", power + CLEAR, "must not be followed")
    gives("but not at the target of a jump", f"(W) jmpi AFTER\n{power}AFTER: {CLEAR}", {},
          {40: d([0] * 16)})
    faults("a break must name its while", "break (16|M0) AFTER AFTER\nAFTER:", "UIP of a break")
    faults("a return to nowhere", "ret (16|M0) r30.0", "the kernel has no instruction")
    faults("code needs padding", "", "prefetch", padding=120)
    tap.contains(run_code([assemble("nop")], padding=256).fault, "illegal", "a kernel with no end")
    beheaded = assemble(f"START: nop\n(W) jmpi START{END}")[16:]
    tap.contains(run_code([beheaded]).fault, "no instruction", "a jump out of the kernel")

    kernels = [assemble(framed(f"add (16|M0) r40.0<1>:d {ITEM} {n}:w")) for n in range(3)]
    outcome = run_code(kernels * 15 + kernels[1:2])
    tap.ok(np.all(outcome.register(40, "i4", 16) == LANES + 1),
           "a new kernel at an old address is noticed")


def damaged_code():
    code = assemble(framed(f"""{CLEAR}
        LOOP: mad (16|M0) r44.0<1>:f r10.0<2;1>:f r12.0<2;1>:f r14.0<1>:f
        (W) mov (1|M0) a0.0<1>:uw 320:uw
        mov (8|M0) r46.0<1>:d r[a0.0]<8;8,1>:d
        math.iqot (8|M0) r48.0<1>:d {ITEM} {ITEM}
        send (16|M0) r50 r10 0xC 0x04205E00
        sends (16|M0) null r10 r12 0x8C 0x04025E00
        {add("1:w")}
        {compare("lt", TOTAL, ITEM)}
        (f0.0) while (16|M0) LOOP"""))
    chance, crashes = random.Random(1), []
    for _ in range(400):
        damaged = bytearray(code)
        for _ in range(chance.randint(1, 3)):
            damaged[chance.randrange(12 * 16, 24 * 16)] ^= 1 << chance.randrange(8)
        fault = run_code([bytes(damaged)], env={"CRULLER_SIM_LOOP_LIMIT": "1000"}).fault
        if fault and not fault.startswith(("work-item", "instruction prefetch")):
            crashes.append(f"{fault}\n{damaged.hex()}")
    tap.ok(not crashes, "damaged code never crashes the host", "\n".join(crashes[:3]))


for target in ("skl", "bdw", "hsw"):
    structured(target)
else_after_break()
unstructured()
wrong_code()
damaged_code()
tap.done()
