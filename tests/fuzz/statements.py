"""Random statements: assignments under every kind of control flow, all of which ends."""
import re

from expressions import Expressions, tamed
from tree import UINT, Block, Node, Type, statement


class Function:
    """Variables and statements. In a kernel there is memory too."""

    def __init__(self, kernel):
        self.kernel, self.random, self.has = kernel, kernel.random, kernel.features.__contains__
        self.declarations = {"fuel": "uint fuel = 6;"}
        self.variables, self.read_only, self.uniforms = [], [], []
        self.values = Expressions(self.random, kernel.types, self.readable)
        self.uniform_values = Expressions(self.random, kernel.types, self.uniform_readable)
        self.labels, self.placed, self.label_count = [], [], 0
        self.counters = []  # of the loops around the statement that is being made
        self.exit = None  # makes a statement that leaves the function

    def declare(self, prefix, type, value):
        name = f"{prefix}{len(self.declarations)}"
        self.declarations[name] = f"{type} {name} = {value};"
        return name

    def pick(self, variables, type):
        names = [name for each, name in variables if each == type]
        return Node(type, self.random.choice(names)) if names else None

    def uniform_readable(self, type, depth):
        return self.pick(self.uniforms, type)

    def readable(self, type, depth):
        """A variable of that type, or else one that converts to it."""
        found = self.pick(self.variables * 3 + self.read_only + self.uniforms, type)
        if found:
            return found
        other, name = self.random.choice(self.variables)
        text = f"{name}.s{self.random.randrange(other.lanes):x}" if other.lanes > 1 else name
        text = f"(int){other.scalar.value(text)}" if other.is_float else text
        return tamed(type, type.rounded(f"(({type.exact})({type.scalar.exact}){text})"))

    def writable(self):
        type, name = self.random.choice(self.variables)
        if type.lanes > 1 and self.random.random() < 0.3:
            lanes = self.random.sample(range(type.lanes), self.random.choice([1, 2]))
            return Type(type.element, len(lanes)), Node(
                None, f"{name}.s{''.join(f'{lane:x}' for lane in lanes)}")
        if self.has("private") and self.random.random() < 0.1:
            return type, Node(None, f"*($ ? &{name} : &{self.pick(self.variables, type)})",
                              self.values.condition(0))
        return type, Node(None, name)

    def assignment(self):
        type, place = self.writable()
        return statement("$ = $;", place, self.values.any(type, self.random.choice([1, 2, 2, 3])))

    def simple_makers(self):
        return [self.assignment] * 6

    def block(self, size, loops=0, jumps=()):
        """About `size` statements, inside `loops` loops, where `jumps` may stand."""
        statements = []
        while size > 0:
            share = self.random.randint(1, size) if self.random.random() < 0.45 else 1
            size -= share
            if self.labels and self.random.random() < 0.15:
                statements.append(self.label())
            if share > 1:
                makers = [self.branch] * 2 + [self.switch] * self.has("switch")
                makers += [self.loop] * 3 * (self.has("loops") and loops < 2)
                statements.append(self.random.choice(makers)(share - 1, loops, jumps))
            elif self.random.random() < 0.25 and (jump := self.jump(jumps)):
                statements.append(jump)
            else:
                statements.append(self.random.choice(self.simple_makers())())
        return Block(statements)

    def label(self):
        unplaced = [label for label in self.labels if label not in self.placed]
        self.placed += unplaced[:1]
        return statement(f"{unplaced[0]}:;") if unplaced else self.assignment()

    def jump(self, jumps):
        choices = [statement(word + ";") for word in jumps]
        choices += [statement(f"if (fuel > 0) {{\nfuel--;\ngoto {label};\n}}")
                    for label in self.labels]
        if self.exit and self.random.random() < 0.3:
            choices.append(self.exit())
        if not choices:
            return None
        return statement("if ($) {\n$}", self.values.condition(1),
                         Block([self.random.choice(choices)]))

    def branch(self, size, loops, jumps):
        values = self.uniform_values if self.random.random() < 0.2 else self.values
        rest = self.random.randrange(size)
        return statement("if ($) {\n$} else {\n$}", values.condition(self.random.choice([0, 1, 2])),
                         self.block(size - rest, loops, jumps), self.block(rest, loops, jumps))

    def switch(self, size, loops, jumps):
        cases = [f"case {case}" for case in self.random.sample(range(7), self.random.randint(1, 4))]
        cases.insert(self.random.randint(0, len(cases)), "default")
        arms = [self.block(max(1, size // len(cases)), loops, sorted({*jumps, "break"}))
                for _ in cases]
        body = "".join(f"{case}:;\n$" + self.random.choice(["break;\n", "break;\n", ""])
                       for case in cases)
        return statement(f"switch ($ % 7u) {{\n{body}}}", self.values.any(UINT, 1), *arms)

    def counted(self, values, make_body):
        """A loop of a few turns, whose counter the body can read. That stays below 16."""
        counter = self.declare("i", UINT, 0)
        self.read_only.append((UINT, counter))
        self.counters.append(counter)
        body, limit = make_body(), values.any(UINT, 1)
        self.counters.pop()
        form = self.random.randrange(4)
        if form == 3:
            return statement(f"for ({counter} = $ % 3u; {counter} < 5; {counter} += 2) {{\n$}}",
                             limit, body)
        if form == 0:
            return statement(f"for ({counter} = 0; {counter} < $ % 5u; {counter}++) {{\n$}}",
                             limit, body)
        if form == 1:
            return statement(f"{counter} = 0;\nwhile ({counter}++ < 3 && $) {{\n$}}",
                             values.condition(1), body)
        return statement(f"{counter} = 0;\ndo {{\n$}} while (++{counter} < $ % 4u);", body, limit)

    def loop(self, size, loops, jumps):
        values = self.uniform_values if self.random.random() < 0.3 else self.values
        return self.counted(values, lambda: self.block(size, loops + 1, ["break", "continue"]))

    def region(self, size):
        """Statements among which, and only among which, a `goto` may go anywhere."""
        count = self.random.randint(1, 3) * self.has("goto")
        self.labels = [f"label{self.label_count + number}" for number in range(count)]
        self.label_count += count
        self.placed = []
        block = self.block(size)
        while len(self.placed) < count:
            block.children.insert(self.random.randint(0, len(block.children)), self.label())
        self.labels = []
        return block

    def body_text(self, body):
        """With the declarations that it needs."""
        text = str(body)
        for name, declaration in reversed(self.declarations.items()):
            if re.search(rf"\b{name}\b", text):
                text = f"{declaration}\n{text}"
        return text


class Helper(Function):
    """A function that returns from anywhere, and writes through a pointer."""

    def __init__(self, kernel, name):
        super().__init__(kernel)
        self.name = name
        self.result, self.pointee = (self.random.choice(kernel.variables)[0] for _ in range(2))
        self.parameters = [(self.random.choice(kernel.types), f"p{n}") for n in range(2)]
        self.parameters.append((UINT, "p2"))
        self.variables = self.parameters + [(self.pointee, "target[0]")]
        self.exit = lambda: statement("return $;", self.values.any(self.result, 1))
        self.body = statement("$$\n", self.region(self.random.randint(2, 7)), self.exit())

    def __str__(self):
        parameters = "".join(f"{type} {name}, " for type, name in self.parameters)
        return (f"static {self.result} {self.name}({parameters}{self.pointee} *target) {{\n"
                f"{self.body_text(self.body)}}}\n")
