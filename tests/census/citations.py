"""Why a fact that no other compiler has emitted can be trusted.

A citation is a function, with the places that it rests on and what they say for which parts. It
yields the facts that a fact follows from, so a chain of citations must end at a witness. Only where
a source describes the very fact does it yield DOCUMENTED. A part or a type that a citation does not
name gets nothing from it. The citations are in cited_operations.py and cited_placements.py.
"""
import collections
import re

Source = collections.namedtuple("Source", "parts place says")
Operation = collections.namedtuple("Operation", "opcode controls result sources")
Placement = collections.namedtuple("Placement", "unit lanes result source")
# A fact that needs its witness on another part.
Elsewhere = collections.namedtuple("Elsewhere", "part fact")

DOCUMENTED = "documented"
CITATIONS = collections.defaultdict(list)

GEN7, GEN8_9, ATOMS = ("ivb", "hsw"), ("bdw", "chv", "skl", "bxt"), ("chv", "bxt")
GEN8_ON = (*GEN8_9, "icl")
MANUAL = "Ivy Bridge's manual, volume 4 part 3,"
IGC = "intel-graphics-compiler 1.0.12504,"
VISA = f"{IGC} documentation/visa/"
MESA = "Mesa 19.3, src/intel/compiler/"


def cites(parts, place, says):
    def register(function):
        CITATIONS[function].append(Source(parts, place, says))
        return function
    return register


def parse(fact):
    head, *operands = fact.split()
    if "(" in head:
        unit, lanes = head.rstrip(")").split("(")
        return Placement(unit, int(lanes), *operands)
    opcode = re.match(r"(math\.)?\w+", head)[0]
    return Operation(opcode, frozenset(head[len(opcode):].split(".")[1:]),
                     operands[0] if operands else "", tuple(operands[1:]))
