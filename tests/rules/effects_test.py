#!/usr/bin/python3
"""A wrong effect, message or rule for one is refused at its place."""
import shutil
import tempfile
from pathlib import Path

import tap

PEEK = "op peek(address: Address): i32, reads\n"
POKE = "op poke(address: Address, a: i32), writes\n"
SWAP = "op swap(address: Address, a: i32): i32, writes, varying, stores a\n"
BLOCK = "op x(address: Address, a: i32), writes, block 4, convergent, varying\n"
SURFACE = "surface = space(address).surface"
LAYOUT = "layout @m { include port_message; dwords 2; field wide 8:8; function = 11; kind = 1 }\n"
MESSAGE = LAYOUT.replace("@", "") + "message m { serve scatter; "

# Each case is a file to add, with @ before the place that is blamed, and part of the message.
WRONG = [
    # Properties
    ("op @x(a: i32), writes", "no rule sends `x`"),
    ("op x(): i32, uniform, @varying, lowered", "both `uniform` and `varying`"),
    ("op x(@steady a: i32), lowered", "these do: const uniform optional"),
    ("op x(optional a: i32, @b: i32), lowered", "only the last operands"),
    ("op x(@uniform a: i32): i32, lowered", "the op is not one"),
    ("op x(address: Address, a: i32): i32, writes, @stores a", "is `varying`"),
    ("op @x(address: Address): i32", "says plainly that it `reads` or `writes`"),
    ("op x(address: Address), reads, @block 4", "is `convergent` and `varying`"),
    ("op x(a: Address): i32, writes, varying, stores old - 1\n"
     "rule x(a) => @send untyped_atomic[atomic.predec](a, surface = space(a).surface)",
     "differ in `returns_new`"),
    ("op x(a: i32): i32, @combines combiner.add.of, convergent, lowered", "with a `neutral`"),
    # Blocks
    (f"{BLOCK}rule x(address, a) => send @untyped_write(address, a, {SURFACE})", "without lanes"),
    (f"{BLOCK}rule x(address, a) => @send oword_block_write(address, a, {SURFACE})",
     "needs a multiple of 16"),
    (f"{BLOCK}rule x(address, a) => @send unaligned_block_read(address, a, {SURFACE})",
     "does not write one block"),
    (f"{POKE}rule poke(address, a) => send @oword_block_write(address, a, {SURFACE})",
     "only a `block`"),
    # Rules
    (f"op @peek(address: Address): i32, reads\n"
     f"rule peek(address) if skl => send untyped_read(address, {SURFACE})", "memory on ivb"),
    (f"{PEEK}rule peek(address) => send @untyped_reed(address, {SURFACE})", "`untyped_read`?"),
    (f"{PEEK}rule peek(address) => send @a64_untyped_read(address, {SURFACE})", "ivb lacks this"),
    (f"{PEEK}rule peek(address) => send @untyped_read(address)", "needs `surface = ...`"),
    (f"{PEEK}rule peek(address) => send untyped_read(address, surface = @256)", "the 8 bits"),
    (f"{PEEK}rule peek(address) => send untyped_read(address, surface = @address)", "`const`"),
    (f"{PEEK}rule peek(address) => send untyped_read(address, @skipped_channels = 1)",
     "follows from what is sent"),
    (f"{PEEK}rule peek(address) => @send untyped_read(address, surface = surface_stateless)",
     "on ivb, untyped_read cannot be stateless"),
    (f"{PEEK}rule peek(address) => @send dword_scattered_read(address, {SURFACE})",
     "do not count bytes"),
    (f"{PEEK}rule peek(address) => @address", "ends in `send"),
    ("op peek(address: Address): i32, reads, unaligned\n"
     f"rule peek(address) => @send untyped_read(address, {SURFACE})", "needs a multiple of 4"),
    ("op peek(address: Address): i16, reads\n"
     f"rule peek(address) => @send untyped_read(address, {SURFACE})", "elements of 2 bytes"),
    (f"{POKE}rule poke(address, a) => @send untyped_write(address, 0, {SURFACE})",
     "leaves out the operand `a`"),
    (f"{POKE}rule poke(address, a) => @send untyped_write(a, address, {SURFACE})", "comes first"),
    (f"{POKE}rule poke(address, a) => @send untyped_atomic[atomic.add](address, a, {SURFACE})",
     "must say what it `stores`"),
    (f"{SWAP}rule swap(address, a) => @send untyped_atomic[atomic.add](address, a, {SURFACE})",
     "does not store what `swap` says"),
    (f"{SWAP}rule swap(address, a) => send @untyped_atomic(address, a, {SURFACE})",
     "takes a row of `atomic`"),
    ("op cas(address: Address, a: i32, b: i32): i32, writes, varying,\n"
     "    stores atomic.cmpwr.stored(old, a, b)\n"
     f"rule cas(address, a, b) => @send untyped_atomic[atomic.cmpwr](address, b, a, {SURFACE})",
     "does not store what `cas` says"),
    (f"@rule load(address) if bdw => send untyped_read(address, {SURFACE})", "both send `load`"),
    ("rule @fence(f) => send memory_fence(f)", "is lowered in C"),
    # Messages
    (LAYOUT, "no `message m` says what this moves"),
    ("@message lost { serve scatter }", "nothing includes it"),
    (MESSAGE + "@lane = 8 }", "did you mean `lanes`?"),
    (MESSAGE + "lanes = @32 }", "at most 16"),
    (MESSAGE.replace("message m", "@message m") + "lanes = 8 }", "or set `returned`"),
    (MESSAGE + "include @nothing }", "there is no message `nothing`"),
    # Lanes
    ("op x(a: i32): i32 = @a at 0", "an op that says `convergent`"),
    ("op @x(a: i32): i32 = a at 0, convergent", "no rule makes `x`"),
    ("op x(a: i32): i32 = a at 0, convergent\nrule x(a) => @broadcast(a, 0)",
     "lacks `broadcast` too"),
    ("rewrite not(not(not(a: i32))) => @shuffle(not(a), 0)", "no meaning for one lane"),
    # Storage
    ("@offer f16 for fun", "`offer TYPE for storage`"),
    ("@offer f16 where possible if fp16", "`offer TYPE where possible`"),
    ("offer f16 for storage, @fun", "the name of an op"),
    ("op @x(a: f16): f16 = -a\noffer f16 if fp16\n"
     "offer f16 for storage, x, fpext, fptrunc if not fp16", "no rule selects every `x`"),
    ("op @x(a: f16): f16 = a", "no rule selects every `x`"),
]


def check(root, text):
    (root / "rules/zz.rules").write_text(text)
    return tap.run(tap.BUILD / "rulec", "check", "--no-proofs", "--root", root)


with tempfile.TemporaryDirectory() as directory:
    root = Path(directory)
    shutil.copytree(tap.ROOT / "rules", root / "rules")
    for marked, message in WRONG:
        before = marked[:marked.index("@")].split("\n")
        result = check(root, marked.replace("@", ""))
        place = f"rules/zz.rules:{len(before)}:{len(before[-1]) + 1}: "
        tap.ok(result.returncode == 1 and place in result.stderr and message in result.stderr,
               f"refused: {message}", f"wanted {place}\n{result.stderr}")

    LONGS = "rule xor(a: Wide, 0x55) => xor(a, 0x55)\ntype Wide = i32 | i64\n"
    tap.contains(check(root, LONGS).stderr, "ivb cannot run this", "a rule must cover its types")
    result = check(root, LONGS + "offer i64 where possible")
    tap.ok(result.returncode == 0, "but for one that is offered where possible", result.stderr)
    tap.contains(check(root, LONGS.replace("i32 | ", "") + "offer i64 where possible").stderr,
                 "ivb cannot run this", "unless it has no other")
tap.done()
