"""Random expressions that have one value on every conforming device.

Signed arithmetic that could overflow is done unsigned. A divisor is made safe, or the quotient is
dropped afterwards where it has no specified value. A float is always tame, within 2^-20 and 2^20
in size, so no exactly rounded operation meets a denormal; only the signs of denormals are used.
A tame half is any that is finite and not zero."""
import re

import halves
from tree import INT, UINT, Node, Type

COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
INTEGER_FUNCTIONS = ["min", "max", "rotate", "mul_hi", "add_sat", "sub_sat", "hadd", "rhadd"]
# PoCL lets LLVM take it that a divisor is never zero, and so drops the test that follows.
GUARD_OPTION = "-DGUARDS_DIVISORS"
DIVISION = """{T} NAME_{T}({T} x, {T} y, {T} least) {{
#ifdef GUARDS_DIVISORS
{T} result = x SIGN (y == ({T})0 || (x == least && y == ({T})-1) ? ({T})1 : y);
#else
{T} result = x SIGN y;
#endif
return y == ({T})0 || (x == least && y == ({T})-1) ? x : result;
}}
"""
HELPERS = {
    "tame": "{T} tame_{T}({T} x) {{\n"
            "return fabs(x) >= 0x1p-20f && fabs(x) <= 0x1p20f ? x : ({T})1.25f;\n}}\n",
    "divisor": "{T} divisor_{T}({T} x) {{\nreturn x == ({T})0 || x == ({T})-1 ? ({T})3 : x;\n}}\n",
    **{name: DIVISION.replace("NAME", name).replace("SIGN", sign)
       for name, sign in (("quotient", "/"), ("rest", "%"))},
}


def helpers_for(source):
    """The definitions of the functions that the expressions in `source` call."""
    used = sorted(set(re.findall(rf"\b({'|'.join(HELPERS)})_(\w+)\(", source)))
    return halves.definitions(source) + "".join(
        "static " + HELPERS[name].format(T=type) for name, type in used if "half" not in type)


def tamed(type, template, *children):
    return Node(type, f"tame_{type}({template})" if type.is_float else template, *children)


class Expressions:
    """`source(type, depth)` gives something of that type to read, or None."""

    def __init__(self, random, types, source):
        self.random, self.types, self.source = random, types, source

    def literal(self, type):
        choose, bits = self.random.choice, type.bits
        if type.lanes > 1 and self.random.random() < 0.5:
            lanes = ", ".join(str(self.literal(type.scalar)) for _ in range(type.lanes))
            return Node(type, f"(({type})({lanes}))")
        if type.is_float:
            text = f"{choose([1, -1, 2, 0.5, -0.25, 3, 255, self.random.uniform(1, 99)]):.3f}f"
            if type.element == "half":
                return Node(type, type.rounded(f"(({type.exact})({type.scalar.exact}){text})"))
        else:
            power = 1 << self.random.randrange(bits)
            text = choose([0, 1, 2, -1, self.random.randrange(-9, 70), power, power - 1, -power,
                           1 << bits - 1, self.random.getrandbits(bits),
                           self.random.getrandbits(min(bits, 16))])
            text = f"{text % (1 << bits):#x}"
        return Node(type, f"(({type})({type.element}){text})" if type.lanes > 1
                    else f"(({type}){text})")

    def any(self, type, depth):
        if depth <= 0 or self.random.random() < 0.1:
            leaf = self.random.random() < 0.8 and self.source(type, depth)
            return leaf or self.literal(type)
        makers = [self.float_arithmetic if type.is_float else self.integer_arithmetic] * 5
        makers += [self.conversion, self.conversion, self.choice, self.rearrangement]
        if not type.is_float:
            makers += [self.bits, self.bits, self.function, self.comparison, self.reinterpretation]
            makers += [self.signs_of_denormals] * (type.bits == 32)
        return self.random.choice(makers)(type, depth - 1)

    def several(self, count, type, depth):
        return [self.any(type, depth) for _ in range(count)]

    def like(self, type):
        """Any type with as many lanes."""
        return Type(self.random.choice(self.types).element, type.lanes)

    def index(self, limit, depth):
        if self.random.random() < 0.3:
            return Node(None, str(self.random.randrange(limit)))
        return Node(None, f"$ % {limit}u", self.any(UINT, depth))

    def condition(self, depth):
        roll = self.random.random()
        if depth > 0 and roll < 0.3:
            form = self.random.choice(["($ && $)", "($ || $)", "!($ && $)", "(!$ != !$)"])
            return Node(INT, form, self.condition(depth - 1), self.condition(depth - 1))
        if roll < 0.5:
            return Node(INT, f"(($ & {self.random.choice([1, 3, 4, 9])}u) != 0)",
                        self.any(UINT, depth))
        return self.relation(self.like(INT), depth)

    def exact_pair(self, type, depth):
        return [Node(None, type.value("$"), side) for side in self.several(2, type, depth)]

    def relation(self, operand, depth):
        result = operand.signed if operand.lanes > 1 else INT
        sides = self.exact_pair(operand, depth)
        form = f"($ {self.random.choice(COMPARISONS)} $)"
        if operand.is_float and self.random.random() < 0.5:
            side = self.random.randrange(2)
            wild = self.random.choice(["NAN", "INFINITY", "-INFINITY", "0.0f", "-0.0f"])
            sides[side] = Node(None, f"($ < $ ? ({operand.exact}){wild} : $)",
                               *self.exact_pair(operand, 0), sides[side])
            form = self.random.choice([form, f"(!{form})", "isunordered($, $)", "isordered($, $)",
                                       "islessgreater($, $)"])
        if operand.element == "half" and operand.lanes > 1:
            form = f"convert_{result}({form})"
        return Node(result, form, *sides)

    def comparison(self, type, depth):
        if type.lanes == 1:
            return Node(type, f"(({type}){self.random.choice(['', '-'])}$)", self.condition(depth))
        return Node(type, f"convert_{type}($)", self.relation(self.like(type), depth))

    def choice(self, type, depth):
        arms = self.several(2, type, depth)
        if type.lanes > 1 and self.random.random() < 0.6:
            return Node(type, "select($, $, $)", *arms, self.any(type.signed, depth))
        return Node(type, f"(({type})($ ? $ : $))", self.condition(depth), *arms)

    def wrapping(self, type, form, *operands):
        """Does `form`, with `@` for each operand, in an unsigned type that is not promoted."""
        if type.lanes > 1:
            form = form.replace("@", f"as_{type.unsigned}($)")
            return Node(type, f"as_{type}({form})", *operands)
        wide = "(ulong)$" if type.bits == 64 else "(uint)$"
        return Node(type, f"(({type})({form.replace('@', wide)}))", *operands)

    def integer_arithmetic(self, type, depth):
        roll = self.random.random()
        if roll < 0.12:
            divisor = self.literal(type) if roll < 0.06 else self.any(type, depth)
            return Node(type, f"(({type})($ {self.random.choice('/%')} divisor_{type}($)))",
                        self.any(type, depth), divisor)
        if roll < 0.18:
            least = f"({type})({type.element}){1 << type.bits - 1:#x}"
            divisor = self.random.choice([self.literal(type), self.any(type, depth),
                                          Node(type, f"(({type})($ >> {type.bits - 2}))",
                                               self.any(type, depth))])
            return Node(type, f"{self.random.choice(['quotient', 'rest'])}_{type}($, $, {least})",
                        self.any(type, depth), divisor)
        if roll < 0.26 and type.bits >= 32:
            half = Type(self.random.choice(["short", "uchar"] if type.bits == 32
                                           else ["int", "ushort"]), type.lanes)
            form = f"(convert_{type}($) {self.random.choice('+-*')} convert_{type}($))"
            return Node(type, form, *self.several(2, half, depth))
        form = self.random.choice(["@ + @", "@ + @", "@ - @", "@ * @", "-@", "@ * @ + @"])
        return self.wrapping(type, form, *self.several(form.count("@"), type, depth))

    def bits(self, type, depth):
        form = self.random.choice(["$ & $", "$ | $", "$ ^ $", "$ ^ $", "~$", "$ >> $", "<<"])
        if form == "<<":
            return self.wrapping(type, "@ << @", *self.several(2, type, depth))
        return Node(type, f"(({type})({form}))", *self.several(form.count("$"), type, depth))

    def function(self, type, depth):
        form = self.random.choice([f"{name}($, $)" for name in INTEGER_FUNCTIONS] + [
            "clz($)", "popcount($)", "bitselect($, $, $)", f"as_{type}(abs_diff($, $))",
            f"as_{type}(abs($))"])
        if form.startswith("add_sat") and type.element == "long":
            form = "add_sat($, $ | 1)"  # Oclgrind 21.10 makes 0 of LONG_MIN + LONG_MIN
        if form.startswith("sub_sat") and type.element == "long":
            form = "sub_sat($, $ | 1)"  # and LONG_MIN of 0 - LONG_MIN
        return Node(type, form, *self.several(form.count("$"), type, depth))

    def float_arithmetic(self, type, depth):
        forms = ["$ + $", "$ - $", "$ * $", "fma($, $, $)", "-$ * $", "fabs($) - $", "fmin($, $)",
                 "fmax($, $)", "floor($)", "ceil($)", "trunc($)", "rint($)", "copysign($, $)",
                 f"clamp($ * $, ({type.exact})0, ({type.exact})1)"]
        if type.element == "double":
            forms += ["$ / $", "sqrt(fabs($))"]
        form = self.random.choice(forms)
        return tamed(type, type.rounded(form.replace("$", type.value("$"))),
                     *self.several(form.count("$"), type, depth))

    def conversion(self, type, depth):
        source = self.like(type)
        may_overflow = source.is_float and (type.bits < 32 or not type.is_signed)
        saturates = not type.is_float and (may_overflow or self.random.random() < 0.2)
        operand = self.any(source, depth)
        if type.is_float and not source.is_float and source.bits > 16:
            operand = Node(source, f"($ >> {source.bits - 19})", operand)
        cast = (f"({type.exact})" if type.lanes == 1 and not saturates
                else f"convert_{type}{'_sat' * saturates}")
        return tamed(type, type.rounded(f"({cast}({source.value('$')}))"), operand)

    def reinterpretation(self, type, depth):
        other = self.random.choice(self.types)
        lanes = type.size * 8 // other.bits
        if type.lanes == 3 or lanes not in (1, 2, 4, 8, 16):
            return self.conversion(type, depth)
        source = Type(other.element, lanes)
        if source.is_float and self.random.random() < 0.3:
            whole = Type(self.random.choice(["int", "uint", "long", "ulong"]), lanes)
            converted = source.rounded(f"convert_{source}($)")
            return Node(type, f"as_{type}({converted})", self.any(whole, depth))
        return Node(type, f"as_{type}($)", self.any(source, depth))

    def signs_of_denormals(self, type, depth):
        """LLVM turns these masks into operations on floats. Oclgrind's bitselect of floats is
        wrong, so that is not among them."""
        word, number = type.unsigned, Type("float", type.lanes)
        form = self.random.choice(["-@", "fabs(@)", "copysign(@, @)", "($ & 1u) ? @ : -@"])
        mask = self.random.choice(["& 0x7fffffffu", "^ 0x80000000u", "| 0x80000000u"])
        operands = self.several(form.count("$"), UINT, depth)
        operands += self.several(form.count("@"), word, depth)
        form = form.replace("@", f"as_{number}($ & 0x807fffffu)")
        return Node(type, f"as_{type}(as_{word}({form}) {mask})", *operands)

    def rearrangement(self, type, depth):
        if 1 < type.lanes <= 4 and self.random.random() < 0.5:
            return Node(type, f"(({type})({', '.join('$' * type.lanes)}))",
                        *self.several(type.lanes, type.scalar, depth - 1))
        vectors = [each for each in self.types if each.element == type.element and each.lanes > 1]
        if not vectors:
            return self.any(type, depth)
        vector = self.random.choice(vectors)
        lanes = "".join(f"{self.random.randrange(vector.lanes):x}" for _ in range(type.lanes))
        return Node(type, f"($).s{lanes}", self.any(vector, depth))
