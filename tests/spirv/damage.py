"""Builds damaged modules in this process, which must go on and print nothing."""
import array
import collections
import os
import random
import tempfile

import tap
from cases import CASES, SPECIALIZED
from host import Host, cl
from modules import kernel

HEADER_WORDS = 5


def own_modules():
    return [kernel(case.body, bits, **case.parts) for case in [*CASES, SPECIALIZED]
            for bits in (32, 64)]


def split(words):
    instructions, start = [], HEADER_WORDS
    while start < len(words):
        instructions.append(words[start:start + (words[start] >> 16)])
        start += len(instructions[-1])
    return instructions


def damage(module, draw):
    """Random bytes seldom get past the validator, so most changes keep to whole instructions."""
    words = array.array("I", module)
    instructions = split(words)
    index = draw.randrange(len(instructions))
    victim = instructions[index]
    operand = draw.randrange(len(victim))
    alike = draw.choice([other for other in instructions if other[0] == victim[0]])
    kind = draw.randrange(10)
    if kind == 0:
        del instructions[index:]
    elif kind == 1:
        del instructions[index]
    elif kind == 2:
        victim[operand] ^= 1 << draw.randrange(32)
    elif kind == 3:
        victim[operand] = draw.choice([0, 1, 2, 3, 7, 64, 0x7fffffff, 0xffffffff])
    elif kind == 4:
        victim[0] += draw.choice([-2, -1, 1, 2])
    elif kind in (5, 6):
        victim[-1] = (victim[-1] + draw.randint(-4, 4)) % 2 ** 32
    else:
        victim[operand] = alike[operand]
        victim[-1] = alike[-1]
    return b"".join(part.tobytes() for part in [words[:HEADER_WORDS], *instructions])


def check(modules, count, seed=0):
    """The module that was built last is in build/damaged.spv, in case the process ends."""
    host, outcomes, silent = Host(), collections.Counter(), []
    streams = [os.dup(1), os.dup(2)]
    with tempfile.TemporaryFile() as printed:
        os.dup2(printed.fileno(), 1)
        os.dup2(printed.fileno(), 2)
        for number in range(seed, seed + count):
            draw = random.Random(number)
            module = damage(draw.choice(modules), draw)
            (tap.BUILD / "damaged.spv").write_bytes(module)
            status, log = host.try_build(host.create(module))
            outcomes["built" if not status else "invalid" if "is not valid" in log
                     else "stopped the translator" if "translator" in log else "refused"] += 1
            if status and (status != cl.status_code.BUILD_PROGRAM_FAILURE or "error: " not in log):
                silent.append((number, status, log))
        os.dup2(streams[0], 1)
        os.dup2(streams[1], 2)
        printed.seek(0)
        tap.equal(printed.read(), b"", "nothing is printed into the host")
    tap.equal(silent, [], f"each of {count} damaged modules is built, or fails with a log")
    tap.ok(outcomes["invalid"] and outcomes["built"], f"both happen: {dict(outcomes)}")
