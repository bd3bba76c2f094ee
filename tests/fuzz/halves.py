"""Halves in random kernels. No reference has them, so there a half is its bits in a ushort, which
moves as a half does. Arithmetic reads it through `value_`, computes in doubles, and rounds through
`round_`. A double keeps enough of any sum or fused product of halves to round it rightly.

Oclgrind 21.10 gets `min` and `max` of a vector and a scalar wrong, so those take two vectors."""
import re

OPTION = "-DEMULATES_HALVES"
NATIVE = """typedef half{N} exact_half{N};
#define value_half{N}(x) (x)
#define round_half{N}(x) (x)
static half{N} tame_half{N}(half{N} x) {{
return x != 0 && fabs(x) < (half)INFINITY ? x : (half{N})1.25f;
}}
"""
EMULATED = """#define half{N} ushort{N}
#define convert_half{N} convert_double{N}
#undef as_half{N}
#define as_half{N} as_ushort{N}
typedef double{N} exact_half{N};
static double{N} value_half{N}(ushort{N} bits) {{
int{N} size = convert_int{N}(bits) & 0x7fff, exponent = max(size >> 10, (int{N})1);
double{N} value = ldexp(convert_double{N}(size - (exponent - 1) * 1024), exponent - 25);
return convert_long{N}(bits) > 0x7fff ? -value : value;
}}
static ushort{N} round_half{N}(double{N} x) {{
int{N} exponent = ilogb(fmax(fabs(x), (double{N})0x1p-14));
int{N} size = (exponent + 14) * 1024 + convert_int{N}(rint(ldexp(fabs(x), 10 - exponent)));
int{N} sign = convert_int{N}(as_long{N}(x) >> 48 & 0x8000);
return convert_ushort{N}(min(size, (int{N})0x7c00) | sign);
}}
static ushort{N} tame_half{N}(ushort{N} bits) {{
ushort{N} size = bits & (ushort)0x7fff;
return size != (ushort)0 && size < (ushort)0x7c00 ? bits : (ushort{N})0x3d00;
}}
"""


def definitions(source):
    widths = sorted({"", *re.findall(r"half(\d+)", source)}) if "half" in source else []
    emulated, native = ("".join(text.format(N=N) for N in widths) for text in (EMULATED, NATIVE))
    return f"#ifdef {OPTION[2:]}\n{emulated}#else\n{native}#endif\n" if widths else ""
