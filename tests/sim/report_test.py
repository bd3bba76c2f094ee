#!/usr/bin/python3
"""The simulator's statistics, its list of what ran, its settings, and corruption on request."""
import json

import numpy as np
import tap
from machine import DATA, END, FOLDER, LANES, assemble, d, f, faults, run, run_code, ud


def report(variable, kernels, **options):
    path = FOLDER / "report"
    path.unlink(missing_ok=True)
    fault = run_code([assemble(text + END) for text in kernels], env={variable: str(path)},
                     **options).fault
    return [fault] if fault else path.read_text().splitlines()


def costs(text, **options):
    line = json.loads(report("CRULLER_SIM_STATS", [text], **options)[0])
    return {key: line[key] for key in ("instructions", "sends", "cycles", "stalls")}


def statistics():
    # The end is a mov, and a send of one register that waits 8 - 2 cycles for it.
    base = {"instructions": 2, "sends": 1, "cycles": 4, "stalls": 6}
    tap.equal(costs(""), base, "the end of a thread")
    tap.equal(costs("", threads=3, groups=500), {key: 1500 * n for key, n in base.items()},
              "all threads count")
    produce = "mov (16|M0) r10.0<1>:f r1.0<8;8,1>:d\n"
    consume = "add (8|M0) r20.0<1>:f r11.0<8;8,1>:f 1.0:f\n"
    for name, text, more in [
        ("one lane costs 2", "add (1|M0) r10.0<1>:d r1.0<0;1,0>:d 1:w", (1, 0, 2, 0)),
        ("the widest operand counts", "mov (8|M0) r10.0<1>:df r1.0<8;8,1>:d", (1, 0, 4, 0)),
        ("an ALU result takes 8", produce + consume, (2, 0, 6, 4)),
        ("math costs 4 times as much, and takes 20",
         "math.inv (16|M0) r10.0<1>:f r1.0<8;8,1>:f\n" + consume, (2, 0, 18, 4)),
        ("a send costs 2 a register, and takes 200",
         "send (16|M0) r10 r1 0xA 0x04210100\n" + consume, (2, 1, 10, 192)),
        ("flags take time too",
         "cmp (8|M0) (lt)f0.0 null<1>:d r1.0<8;8,1>:d 1:w\n(f0.0) " + consume,
         (2, 0, 4, 6)),
        ("and so does the accumulator",
         "mov (8|M0) acc0.0<1>:f 1.0:f\n" + consume.replace("add", "mac"), (2, 0, 4, 6)),
        ("and a return address",
         "call (8|M0) r30.0 CALLED\n(W) jmpi AFTER\nCALLED: ret (8|M0) r30.0\nAFTER:",
         (3, 0, 6, 6)),
        ("what is jumped over is free", "(W) jmpi AFTER\n" + produce + "AFTER:", (1, 0, 2, 0)),
    ]:
        tap.equal(costs(text), {key: n + extra for (key, n), extra in zip(base.items(), more)},
                  name)
    tap.equal(len(report("CRULLER_SIM_STATS", ["", "nop", ""])), 3, "one line for each dispatch")


def executed():
    lines = report("CRULLER_SIM_EXECUTED", ["", """
        (W) jmpi AFTER
        not (8|M0) r10.0<1>:d r1.0<8;8,1>:d
        AFTER: math.sqt (8|M0) r10.0<1>:f r1.0<8;8,1>:f"""])
    tap.equal(lines, ["instruction mov", "instruction send", "message end_of_thread",
                      "form end_of_thread", "instruction jmpi", "instruction math.sqrt"],
              "what has run is listed once")
    lines = report("CRULLER_SIM_EXECUTED", [f"""
        (W) mov (16|M0) r10.0<1>:ud {DATA}:ud
        send (16|M0) r40 r10 0xC 0x04205EFF
        send (8|M0) r40 r10 0xC 0x02106E01"""])
    tap.equal([line for line in lines if "untyped" in line],
              ["message untyped_read", "form untyped_read", "form untyped_read+stateless+wide"],
              "and so is each form of a message")


def kernels():
    first, second = assemble(END), assemble("nop" + END)
    path = FOLDER / "kernels"
    run_code([first, second, first], env={"CRULLER_SIM_KERNELS": str(path)})
    tap.equal(path.read_bytes(), first + second, "the code of each kernel is kept once")
    tap.contains(run_code([first], env={"CRULLER_SIM_KERNELS": "/dev/full"}).fault or "",
                 "cannot write", "a full disk is a fault")


def corruption():
    body = """
        add (16|M0) r40.0<1>:d r10.0<8;8,1>:d 1:w
        math.inv (16|M0) r42.0<1>:f r12.0<8;8,1>:f
        cmp (16|M0) (lt)f0.0 r44.0<1>:d r10.0<8;8,1>:d 5:w
        send (16|M0) r46 r14 0xC 0x04205EFF"""
    inputs = {10: d(LANES), 12: f(LANES + 1), 14: ud(DATA + 4 * LANES)}
    right = run(body, inputs).register(40, "u4", 64).reshape(4, 16)
    for index, name in enumerate(["add", "math.inv", "cmp", "untyped_read"]):
        wrong = run(body, inputs, corrupt=name).register(40, "u4", 64).reshape(4, 16)
        tap.equal(list(np.any(wrong != right, axis=1)), [n == index for n in range(4)],
                  f"only {name} is corrupted")
    for name in ("frobnicate", "endif"):
        faults(f"{name} has no result to corrupt", "", "cannot corrupt", corrupt=name)


def settings():
    for variable, value in [("CRULLER_SIM_THREADS", "0"), ("CRULLER_SIM_LOOP_LIMIT", "1e6"),
                            ("CRULLER_SIM_MATH", "bad"), ("CRULLER_SIM_STATS", str(FOLDER))]:
        faults(f"a wrong {variable} is named", "", variable, env={variable: value})
    tap.ok(len(set(run("").register(40, "u4", 16)) - {0}) == 16, "registers start as garbage")


for section in (statistics, executed, kernels, corruption, settings):
    section()
tap.done()
