#!/usr/bin/python3
"""Instructions that compute: types, regions, modifiers, flags, accumulators and modes."""
import numpy as np
import tap
from machine import LANES, b, d, df, f, faults, gives, hf, q, run, ub, ud, uq, uw, w

np.seterr(all="ignore")
INF, NAN, TINY = np.inf, np.nan, 1e-40
A = d(0, 1, -1, 7, -8, 255, 256, -129, 2**31 - 1, -2**31, 65535, 65536, 1234567, -7654321, 33, 31)
B = d(5, -1, -1, 3, 2, 1, 31, 32, 1, -1, 65537, -65536, 7654321, 17, -4, 2**31 - 1)
X = f(0, -0.0, 1.5, -2.5, 0.5, 3e9, -3e9, INF, -INF, NAN, 300.7, -0.7, 1e-3, 16777217, 2.5, 7)
Y = f(1, 0, 1.5, NAN, -0.5, 2, 4, INF, 1, 1, 0.25, 9, -1e-3, 3, -2.5, 6)
INTEGERS, FLOATS = {10: A, 12: B}, {10: X, 12: Y}
WIDE_A, WIDE_B = q(A), q(B)


def bits(flags):
    return uw(sum(int(flag) << lane for lane, flag in enumerate(flags)))


def binary(opcode, kind, modifiers=""):
    return (f"{opcode} (16|M0) {modifiers}r40.0<1>:{kind} "
            f"r10.0<8;8,1>:{kind} r12.0<8;8,1>:{kind}\n")


def integers():
    for opcode, kind, expected in [
        ("add", "d", WIDE_A + B), ("mul", "d", WIDE_A * B), ("and", "d", A & B), ("or", "d", A | B),
        ("xor", "d", A ^ B), ("shl", "d", WIDE_A << (B & 31)), ("asr", "d", A >> (B & 31)),
        ("shr", "ud", ud(A) >> ud(B & 31)), ("avg", "d", (WIDE_A + B + 1) >> 1),
        ("bfi1", "ud", ((1 << q(A & 31)) - 1) << (B & 31)),
    ]:
        gives(f"{opcode} on {kind}", binary(opcode, kind), INTEGERS, {40: d(expected)})
    words = [int(x) for x in ud(A)]
    for opcode, kind, function in [
        ("not", "ud", lambda x: ~x), ("cbit", "ud", lambda x: bin(x).count("1")),
        ("lzd", "ud", lambda x: 32 - x.bit_length()),
        ("fbl", "ud", lambda x: (x & -x).bit_length() - 1),
        ("fbh", "ud", lambda x: 32 - x.bit_length() if x else -1),
        ("bfrev", "ud", lambda x: int(f"{x:032b}"[::-1], 2)),
    ]:
        gives(opcode, f"{opcode} (16|M0) r40.0<1>:ud r10.0<8;8,1>:{kind}", INTEGERS,
              {40: ud([function(x) for x in words])})
    gives("add.sat clamps the exact sum", binary("add", "d", "(sat)"), INTEGERS,
          {40: d(np.clip(WIDE_A + B, -2**31, 2**31 - 1))})
    gives("sources are negated and made absolute",
          "add (16|M0) r40.0<1>:d -r10.0<8;8,1>:d (abs)r12.0<8;8,1>:d", INTEGERS,
          {40: d(abs(WIDE_B) - A)})
    gives("a dword is negated before it is widened", """
          add (8|M0) r40.0<1>:q r13.0<8;8,1>:d -r11.0<8;8,1>:d
          add (8|M0) (sat)r42.0<1>:d r13.0<8;8,1>:d -r11.0<8;8,1>:d
          mov (8|M0) r43.0<1>:f -r11.0<8;8,1>:d""", INTEGERS,
          {40: WIDE_B[8:] + -A[8:], 42: d(np.clip(WIDE_B[8:] + -A[8:], -2**31, 2**31 - 1)),
           43: f(-A[8:])})
    gives("but an unsigned dword and a word after", """
          add (8|M0) r40.0<1>:q r13.0<8;8,1>:d -r11.0<8;8,1>:ud
          add (8|M0) r42.0<1>:d r13.0<8;8,1>:d -r11.1<16;8,2>:w""", INTEGERS,
          {40: WIDE_B[8:] - ud(A[8:]), 42: d(WIDE_B[8:] - (WIDE_A[8:] >> 16))})
    gives("a negated source of logic is its complement",
          "and (16|M0) r40.0<1>:d ~r10.0<8;8,1>:d r12.0<8;8,1>:d", INTEGERS, {40: ~A & B})
    gives("each source is extended by its own sign",
          "add (16|M0) r40.0<1>:d r10.0<16;8,2>:uw r12.0<32;8,4>:b", INTEGERS,
          {40: d(uw(A)) + b(B)})
    gives("64-bit products and shifts", """
          mul (8|M0) r40.0<1>:q r11.0<8;8,1>:d r13.0<8;8,1>:d
          shl (8|M0) r42.0<1>:q r10.0<8;8,1>:d 35:w""", INTEGERS,
          {40: WIDE_A[8:] * B[8:], 42: WIDE_A[:8] << 35})
    counts = (np.arange(8) * 9).astype("u1")
    gives("a byte can be the count of a 64-bit shift",
          "shr (8|M0) r40.0<1>:q r10.0<4;4,1>:uq r12.0<8;8,1>:ub",
          {10: WIDE_A[:8], 12: counts}, {40: WIDE_A[:8].view("u8") >> counts})
    gives("bit fields are extracted and inserted", """
          bfe (8|M0) r40.0<1>:d r10.0<2;1>:d r11.0<2;1>:d r12.0<1>:d
          bfi2 (8|M0) r41.0<1>:ud r13.0<2;1>:ud r10.0<2;1>:ud r12.0<1>:ud""",
          {10: d([4] * 8), 11: d(range(0, 32, 4)), 12: d([0x7654F210] * 8), 13: d([0xF00] * 8)},
          {40: d(0, 1, 2, -1, 4, 5, 6, 7), 41: ud([0x7654F410] * 8)})
    quotients = np.trunc(WIDE_A[:8] / WIDE_B[:8]).astype("i4")
    gives("math.idiv puts the remainder in the next register",
          "math.idiv (8|M0) r40.0<1>:d r10.0<8;8,1>:d r12.0<8;8,1>:d", INTEGERS,
          {40: quotients, 41: A[:8] - quotients * B[:8]}, part="hsw")
    tap.equal(run("math.iqot (8|M0) r40.0<1>:d r10.0<8;8,1>:d r12.0<8;8,1>:d",
                  {10: d([-2**31] * 8), 12: d([0, -1] * 4)}).fault, "",
              "a division that has no result does not trap")


def accumulators():
    for kind, product in [("d", WIDE_A[8:] * B[8:]), ("ud", uq(ud(A[8:])) * ud(B[8:]))]:
        for part, low_word in [("skl", "r13.0<16;8,2>:uw"), ("hsw", f"r13.0<8;8,1>:{kind}")]:
            gives(f"mul and mach make the whole product of {kind} on {part}", f"""
                  mul (8|M0) acc0.0<1>:{kind} r11.0<8;8,1>:{kind} {low_word}
                  mach (8|M0) r40.0<1>:{kind} r11.0<8;8,1>:{kind} r13.0<8;8,1>:{kind} {{AccWrEn}}
                  mov (8|M0) r41.0<1>:{kind} acc0.0<8;8,1>:{kind}""", INTEGERS,
                  {40: ud(q(product) >> 32), 41: ud(product)}, part=part)
    left, right = q(ud(A[8:])), q(ud(B[8:]))
    for opcode, exact in [("addc", left + right), ("subb", left - right)]:
        gives(f"{opcode} leaves its carry in the accumulator", f"""
              {opcode} (8|M0) r11.0<1>:ud r11.0<8;8,1>:ud r13.0<8;8,1>:ud {{AccWrEn}}
              mov (8|M0) r40.0<1>:ud r11.0<8;8,1>:ud
              mov (8|M0) r41.0<1>:ud acc0.0<8;8,1>:ud""", INTEGERS,
              {40: ud(exact), 41: ud(exact >> 32 & 1)})
    gives("mac adds to both float accumulators", """
          mov (16|M0) acc0.0<1>:f r10.0<8;8,1>:f
          mac (16|M0) r40.0<1>:f r10.0<8;8,1>:f r10.0<8;8,1>:f""", {10: f(LANES)},
          {40: f(LANES * LANES + LANES)})


def floats():
    gives("add on f", binary("add", "f"), FLOATS, {40: X + Y})
    gives("mul on f", binary("mul", "f"), FLOATS, {40: X * Y})
    for opcode, function in [("rndd", np.floor), ("rndu", np.ceil), ("rndz", np.trunc),
                             ("rnde", np.rint), ("frc", lambda x: x - np.floor(x))]:
        gives(opcode, f"{opcode} (16|M0) r40.0<1>:f r10.0<8;8,1>:f", FLOATS, {40: function(X)})
    near_one = 1 + 2.0**-12
    gives("mad rounds once", "mad (16|M0) r40.0<1>:f -r12.0<0;0>:f r10.0<2;1>:f r10.0<1>:f",
          {10: f([near_one] * 16), 12: f(1 + 2.0**-11)}, {40: f([2.0**-24] * 16)})
    gives("a saturated float lies in [0, 1], and is 0 for a NaN",
          "mov (16|M0) (sat)r40.0<1>:f r10.0<8;8,1>:f", FLOATS,
          {40: f(np.where(X > 0, np.fmin(X, 1), 0))})
    gives("floats become integers toward zero, and saturate", """
          mov (16|M0) r40.0<1>:d r10.0<8;8,1>:f
          mov (16|M0) r42.0<1>:ud r10.0<8;8,1>:f""", FLOATS,
          {40: d(np.clip(np.nan_to_num(df(X)), -2**31, 2**31 - 1)),
           42: ud(np.clip(np.nan_to_num(df(X)), 0, 2**32 - 1))})
    gives("doubles", """
          mov (8|M0) r42.0<1>:df r11.0<8;8,1>:d
          mul (8|M0) r40.0<1>:df r42.0<4;4,1>:df r14.0<0;1,0>:df""", {**INTEGERS, 14: df(0.1)},
          {40: df(A[8:]) * 0.1})
    gives("halves", """
          mov (16|M0) r42.0<2>:hf r10.0<8;8,1>:f
          mov (16|M0) r40.0<1>:uw r42.0<16;8,2>:uw
          mul (16|M0) r41.0<1>:hf r40.0<16;16,1>:hf r40.0<16;16,1>:hf""", FLOATS,
          {40: hf(X), 41: hf(X) * hf(X)})
    gives("Gen7 converts halves with its own opcodes", """
          f32to16 (8|M0) r42.0<2>:w r10.0<8;8,1>:f
          f16to32 (8|M0) r40.0<1>:f r42.0<16;8,2>:w""", FLOATS, {40: f(hf(X[:8]))}, part="hsw")
    gives("Ivy Bridge counts doubles in halves",
          "add (8|M0) r40.0<1>:df r10.0<8;8,1>:df r11.0<0;2,1>:df",
          {10: df(1, 2, 3, 4), 11: df(0.5, 9)}, {40: df(1.5, 2.5, 3.5, 4.5)}, part="ivb")


def modes():
    def with_control(value, body):
        return f"(W) or (1|M0) cr0.0<1>:ud cr0.0<0;1,0>:ud {value}:uw {{Switch}}\n{body}"

    tiny = {10: f([TINY, -TINY] * 8), 12: f([1] * 16)}
    gives("arithmetic flushes denormals", binary("mul", "f"), tiny, {40: f([0.0, -0.0] * 8)})
    gives("a raw move does not", "mov (16|M0) r40.0<1>:f r10.0<8;8,1>:f", tiny, {40: tiny[10]})
    gives("cr0 keeps denormals", with_control(0x80, binary("mul", "f")), tiny, {40: tiny[10]})
    gives("but not on Gen7", with_control(0x80, binary("mul", "f")), tiny,
          {40: f([0.0, -0.0] * 8)}, part="hsw")
    least = {10: df([5e-324] * 4), 12: df([3] * 4)}
    product = "mul (4|M0) r40.0<1>:df r10.0<4;4,1>:df r12.0<4;4,1>:df"
    gives("a thread starts by flushing doubles", product, least, {40: df([0] * 4)}, part="hsw")
    gives("cr0 keeps them on Gen7 too", with_control(0x40, product), least,
          {40: df([1.5e-323] * 4)}, part="hsw")
    big, step = 2**24, np.array([1, -1] * 8)
    for mode, name, sizes in [(0x10, "up", (big + 2, big)), (0x20, "down", (big, big + 2)),
                              (0x30, "toward zero", (big, big))]:
        gives(f"cr0 rounds {name}", with_control(mode, """
              mov (16|M0) r40.0<1>:f r10.0<8;8,1>:d
              rnde (16|M0) r42.0<1>:f r12.0<8;8,1>:f"""), {10: d(step * (big + 1)), 12: X},
              {40: f(step * np.array(sizes * 8)), 42: np.rint(X)})
    faults("the alternative float mode is refused", with_control(1, ""), "alternative float mode")


def flags():
    store_flags = "(W) mov (1|M0) r42.0<1>:uw f0.1<0;1,0>:uw\n"
    for name, holds in [("eq", np.equal), ("ne", np.not_equal), ("lt", np.less),
                        ("le", np.less_equal), ("gt", np.greater), ("ge", np.greater_equal)]:
        for kind, inputs in [("f", FLOATS), ("d", INTEGERS)]:
            expected = holds(inputs[10], inputs[12])
            gives(f"cmp.{name} on {kind}", binary("cmp", kind, f"({name})f0.1 ") + store_flags,
                  inputs, {40: -d(expected), 42: bits(expected)})
    gives("an unsigned and a signed source compare by value",
          "cmp (16|M0) (lt)f0.1 null<1>:d r10.0<8;8,1>:ud r12.0<8;8,1>:d\n" + store_flags, INTEGERS,
          {42: bits(q(ud(A)) < B)})
    gives("for equality too",
          "cmp (16|M0) (eq)f0.1 null<1>:d r10.0<8;8,1>:ud r12.0<8;8,1>:d\n" + store_flags, INTEGERS,
          {42: bits(q(ud(A)) == B)})
    gives("sel.lt prefers a number to a NaN", binary("sel", "f", "(lt)f0.0 "), FLOATS,
          {40: f(np.where((X < Y) | np.isnan(Y), X, Y))})
    gives("a conditional modifier tests the result as written",
          "add (16|M0) (eq)f0.1 r40.0<2>:w r10.0<8;8,1>:d r12.0<8;8,1>:d\n" + store_flags, INTEGERS,
          {42: bits(w(WIDE_A + B) == 0)})
    gives("overflow", binary("add", "d", "(ov)f0.1 ") + store_flags, INTEGERS,
          {42: bits(WIDE_A + B != A + B)})
    chosen = 0x0FF5 >> LANES & 1
    set_flags = "(W) mov (1|M0) f1.0<1>:uw 0x0FF5:uw\nmov (16|M0) r40.0<1>:d 0:w\n"
    for predicate, lanes in [("f1.0", chosen), ("~f1.0", 1 - chosen), ("f1.0.any4h", LANES < 12),
                             ("f1.0.all4h", (LANES >= 4) & (LANES < 12))]:
        gives(f"the predicate {predicate}",
              f"{set_flags}({predicate}) mov (16|M0) r40.0<1>:d r12.0<8;8,1>:d", INTEGERS,
              {40: d(B * lanes)})
    gives("sel with an inverted predicate", f"{set_flags}(~f1.0) {binary('sel', 'd')}", INTEGERS,
          {40: np.where(chosen, B, A)})
    gives("a quarter uses its own flags",
          f"{set_flags}(f1.0) mov (8|M8) r40.0<1>:d r12.0<8;8,1>:d", INTEGERS,
          {40: d(B[:8] * chosen[8:])})
    gives("a comparison keeps the flags of lanes that are off",
          "(W) mov (1|M0) f0.1<1>:uw 0xFFFF:uw\n" + binary("cmp", "d", "(eq)f0.1 ") + store_flags,
          INTEGERS, {42: bits((A == B) | (LANES >= 4))}, mask=0xF)
    gives("csel", "csel (16|M0) (gt)f0.0 r40.0<1>:f r10.0<2;1>:f r12.0<2;1>:f r10.0<1>:f", FLOATS,
          {40: np.where(X > 0, X, Y)})


def regions():
    gives("rows and strides", "mov (16|M0) r40.0<1>:uw r10.1<4;2,1>:uw", {10: uw(range(32))},
          {40: uw(1 + LANES // 2 * 4 + LANES % 2)})
    gives("a strided destination keeps what lies between", """
          mov (16|M0) r40.0<1>:d 0:w
          mov (16|M0) (sat)r40.0<4>:ub r10.0<8;8,1>:d""", INTEGERS, {40: d(np.clip(A, 0, 255))})
    gives("vector immediates", """
          mov (8|M0) r40.0<1>:w 0x89AB3210:v
          mov (8|M0) r41.0<1>:uw 0x89AB3210:uv
          mov (4|M0) r42.0<1>:f 0xB8403000:vf""", {},
          {40: w(0, 1, 2, 3, -5, -6, -7, -8), 41: uw(0, 1, 2, 3, 11, 10, 9, 8),
           42: f(0, 1, 2, -1.5)})
    gives("dwords take every other element of one", "mov (4|M0) r40.0<1>:ud 0x0C080400:uv", {},
          {40: ud(0, 4, 8, 12)})
    gives("parts of dwords, on some lanes", """
          (W) mov (16|M0) r40.0<1>:d r12.0<8;8,1>:d
          (W) mov (16|M0) r42.0<1>:d 0:w
          mov (16|M0) r40.1<2>:w r10.2<32;8,4>:b
          mov (16|M0) r42.1<4>:ub 7:uw""", INTEGERS,
          {40: np.where(LANES < 11, d(b(A >> 16)) << 16 | B & 0xFFFF, B),
           42: d(0x700 * (LANES < 11))},
          mask=0x7FF)
    gives("halves of qwords, on some lanes", """
          (W) mov (16|M0) r40.0<1>:d 0:w
          add (8|M0) r40.1<2>:d r10.0<8;4,2>:d r10.1<8;4,2>:d
          mov (8|M0) r40.0<2>:d 9:d""", INTEGERS,
          {40: (q(A[::2] + A[1::2]) << 32 | 9) * (LANES[:8] < 7)}, mask=0x7F)
    gives("32 lanes", "add (32|M0) r40.0<1>:w r10.0<16;16,1>:w -3:w", {10: w(range(32))},
          {40: w(range(-3, 29))}, simd=32)
    gives("one register is read before it is written", """
          mov (16|M0) r40.0<1>:w r10.0<16;16,1>:w
          add (16|M0) r40.0<1>:w r40.0<16;16,1>:w r40.1<0;1,0>:w""", {10: w(LANES)},
          {40: w(LANES + 1)})
    for part in "hsw", "icl":
        gives(f"{part} writes two registers in turn", """
              mov (16|M0) r40.0<1>:d r10.0<8;8,1>:d
              add (16|M0) r40.0<1>:d r40.0<8;8,1>:d r40.1<0;1,0>:d""", {10: d(LANES)},
              {40: d(LANES + 1 + (LANES >= 8))}, part=part)
    gives("later parts can widen in place", """
          mov (8|M0) r40.0<1>:d r10.0<8;8,1>:d
          mov (8|M0) r40.0<1>:q r40.0<8;8,1>:d""", INTEGERS, {40: WIDE_A[:8]})
    addresses = "(W) mov (8|M0) a0.0<1>:uw r14.0<8;8,1>:uw\n"
    order = np.array([3, 15, 0, 9, 9, 2, 8, 1])
    gives("each lane reads at its own register address",
          addresses + "mov (8|M0) r40.0<1>:d r[a0.0]<1,0>:d", {10: A, 14: uw(320 + 4 * order)},
          {40: A[order]})
    for part, expected in [("skl", A), ("hsw", d([*A[:8], *B[:8]]))]:
        gives(f"two registers at an indirect address on {part}",
              addresses + "mov (16|M0) r40.0<1>:d r[a0.0]<8;8,1>:d",
              {**INTEGERS, 14: uw(320, 384)}, {40: expected}, part=part)
    gives("an indirect destination", addresses + "mov (8|M0) r[a0.1,32]<1>:d r10.0<8;8,1>:d",
          {10: A, 14: uw(0, 40 * 32)}, {41: A[:8]})
    faults("an indirect address beyond the registers",
           addresses + "mov (8|M0) r40.0<1>:d r[a0.0]<1,0>:d", "work-item 2 of",
           {14: uw(0, 0, 4096, 0)})
    gives("ce0 and sr0 show the lanes", """
          (W) mov (1|M0) r40.0<1>:ud ce:ud
          (W) mov (1|M0) r40.1<1>:ud sr0.2<0;1,0>:ud""", {}, {40: ud(0x1FF, 0x1FF)}, mask=0x1FF)
    gives("packed bytes", "mov (16|M0) r40.0<1>:ub r10.0<16;8,2>:ub", {10: ub(range(32))},
          {40: ub(2 * LANES)})


def macro_division():
    def series(kind, lanes):
        return f"""
            (W) mov ({lanes}|M0) r20.0<1>:{kind} 0.0:{kind}
            (W) mov ({lanes}|M0) r21.0<1>:{kind} 1.0:{kind}
            math.invm ({lanes}|M0) (eo)f0.0 r40.mme0:{kind} r10.nomme:{kind} r12.nomme:{kind}
            (W) mov (1|M0) r41.0<1>:uw f0.0<0;1,0>:uw
            (W) and (1|M0) r41.0<1>:uw r41.0<0;1,0>:uw {2**lanes - 1}:uw
            (~f0.0) if ({lanes}|M0) DONE DONE
            madm ({lanes}|M0) r22.mme1:{kind} r20.nomme:{kind} r10.nomme:{kind} r40.mme0:{kind}
            madm ({lanes}|M0) r23.mme2:{kind} r10.nomme:{kind} -r12.nomme:{kind} r22.mme1:{kind}
            madm ({lanes}|M0) r40.nomme:{kind} r22.mme1:{kind} r23.mme2:{kind} r40.mme0:{kind}
            DONE: endif ({lanes}|M0) NEXT
            NEXT:"""

    top, bottom = df(1, 10, 1e30, 0), df(3, -7, 3, 0)
    gives("invm and madm divide doubles", series("df", 4), {10: top, 12: bottom},
          {40: top / bottom, 41: uw(0b1100)})
    gives("and floats", series("f", 4), {10: f(top), 12: f(bottom)}, {40: f(top) / f(bottom)})


def math_errors():
    values = f(np.linspace(0.3, 90, 16))
    exact = df(values)

    def ulps(count):
        return lambda x: count * 2.0**(np.floor(np.log2(abs(x))) - 23)

    for name, result, bound in [
        ("inv", 1 / exact, ulps(1)), ("sqt", np.sqrt(exact), ulps(1)),
        ("rsqt", exact**-0.5, ulps(3)), ("exp", np.exp2(exact), ulps(3)),
        ("log", np.log2(exact), lambda x: np.maximum(abs(x), 1) * 2.0**-21),
        ("sin", np.sin(exact), lambda x: 0.0008), ("cos", np.cos(exact), lambda x: 0.0008),
    ]:
        body = f"math.{name} (16|M0) r40.0<1>:f r10.0<8;8,1>:f"
        usual, worst = (abs(run(body, {10: values}, env={"CRULLER_SIM_MATH": mode}
                                ).register(40, "f4", 16) - result) for mode in ("exact", "worst"))
        tap.ok(np.all(usual <= ulps(0.6)(result)), f"math.{name} is exact", usual)
        tap.ok(np.all(worst <= bound(result)) and np.any(worst > usual) and
               np.mean(worst > bound(result) - ulps(1)(result)) > 0.8,
               f"or as wrong as math.{name} may be", worst / bound(result))
    gives("the worst math keeps its special results", "math.inv (8|M0) r40.0<1>:f r10.0<8;8,1>:f",
          {10: f(0, -0.0, INF, -INF, NAN, TINY, -TINY, 0)},
          {40: f(INF, -INF, 0, -0.0, NAN, INF, -INF)},
          env={"CRULLER_SIM_MATH": "worst"})


def upper_dwords():
    for target, kind, source, values in [("f", "f4", "df", df(A[:4])), ("f", "f4", "q", q(A[:4])),
                                         ("d", "i4", "df", df(A[:4]))]:
        outcome = run(f"""(W) mov (8|M0) r40.0<1>:d 0:w
                          mov (4|M0) r40.0<2>:{target} r10.0<4;4,1>:{source}""", {10: values})
        tap.ok(np.all(outcome.register(40, kind, 8)[::2] == A[:4]) and
               np.all(outcome.register(40, "u4", 8)[1::2]),
               f"a conversion from {source} to {target} spoils the upper dwords", outcome.fault)


def packed_words():
    def total(mask, sources="r10.0<8;8,1>:d r12.0<8;8,1>:uw"):
        return f"""(W) mov (16|M0) r40.0<1>:d 0:w
                   (W) mov (1|M0) f0.0<1>:uw {mask}:uw
                   (f0.0) add (16|M0) r40.0<1>:d {sources}"""

    inputs = {10: d(LANES), 12: uw(100 * LANES)}
    faults("Gen7 misreads words in the second source without the first half", total(0xFF00),
           "first half of the lanes", inputs, part="hsw")
    for name, body, part, lanes in [
        ("but not with one lane of it", total(0xFF80), "hsw", LANES >= 7),
        ("nor in the first source", total(0xFF00, "r12.0<8;8,1>:uw r10.0<8;8,1>:d"), "hsw",
         LANES >= 8),
        ("nor does Gen8", total(0xFF00), "bdw", LANES >= 8),
    ]:
        gives(name, body, inputs, {40: d(101 * LANES * lanes)}, part=part)


def gen11():
    for kind, convert, size in ("ud", ud, 32), ("uw", uw, 16):
        values, counts = uq(convert(A)), uq(B & size - 1)
        for opcode, left in ("rol", counts), ("ror", uq(size) - counts):
            gives(f"{opcode} of {kind}", binary(opcode, kind), {10: convert(A), 12: convert(B)},
                  {40: convert(values << left | values >> uq(size) - left)}, part="icl")
    for option, expected in ("", WIDE_A * B), ("{AccWrEn}", WIDE_A * B >> 32):
        gives(f"the half of a product from mach {option}", f"""
              mul (8|M0) acc0.0<1>:d r10.0<8;8,1>:d r12.0<16;8,2>:uw
              mach (8|M0) r40.0<1>:d r10.0<8;8,1>:d r12.0<8;8,1>:d {option}""", INTEGERS,
              {40: d(expected[:8])}, part="icl")
    gives("an integer mad, with regions and an immediate",
          "mad (8|M0) r40.0<1>:d r10.0<8;2>:d r12.0<2;0>:d -3:w", INTEGERS,
          {40: d(WIDE_A[::2] - 3 * WIDE_B[LANES[:8] & ~1])}, part="icl")


for section in (integers, accumulators, floats, modes, flags, regions, upper_dwords, packed_words,
                macro_division, math_errors, gen11):
    section()
tap.done()
