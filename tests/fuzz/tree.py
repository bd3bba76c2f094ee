"""OpenCL types, and source text as a tree that a reducer can cut down."""
from typing import NamedTuple

BITS = {"char": 8, "short": 16, "int": 32, "long": 64, "half": 16, "float": 32, "double": 64}
INTEGERS = [sign + name for name in ("char", "short", "int", "long") for sign in ("", "u")]


class Type(NamedTuple):
    element: str
    lanes: int = 1

    def __str__(self):
        return self.element + (str(self.lanes) if self.lanes > 1 else "")

    @property
    def bits(self):
        return BITS[self.element.removeprefix("u")]

    @property
    def size(self):
        return self.bits // 8 * (4 if self.lanes == 3 else self.lanes)

    @property
    def is_float(self):
        return self.element in ("half", "float", "double")

    @property
    def exact(self):
        """The type in which it is computed. For halves, see halves.py."""
        return f"exact_{self}" if self.element == "half" else str(self)

    def value(self, text):
        return f"value_{self}({text})" if self.element == "half" else text

    def rounded(self, text):
        return f"round_{self}({text})" if self.element == "half" else text

    @property
    def is_signed(self):
        return not self.element.startswith("u")

    @property
    def scalar(self):
        return Type(self.element)

    @property
    def signed(self):
        """The signed integer type of the same shape."""
        return Type({8: "char", 16: "short", 32: "int", 64: "long"}[self.bits], self.lanes)

    @property
    def unsigned(self):
        return Type("u" + self.signed.element, self.lanes)


INT, UINT = Type("int"), Type("uint")


class Node:
    """Text in which each `$` stands for a child. An expression has a type, and is as free of
    undefined behaviour with any other expression of that type in a child's place."""

    def __init__(self, type, template, *children):
        self.type, self.pieces, self.children = type, template.split("$"), list(children)

    def __str__(self):
        return self.pieces[0] + "".join(
            f"{child}{piece}" for child, piece in zip(self.children, self.pieces[1:], strict=True))


def statement(template, *children):
    return Node(None, template, *children)


class Block:
    """Statements, of which any may be left out."""
    type = None

    def __init__(self, children):
        self.children = list(children)

    def __str__(self):
        return "".join(f"{child}\n" for child in self.children)


def indented(text):
    lines, depth = [], 0
    for line in text.splitlines():
        lines.append("    " * (depth - line.startswith("}")) + line)
        depth += line.count("{") - line.count("}")
    return "\n".join(lines) + "\n"
