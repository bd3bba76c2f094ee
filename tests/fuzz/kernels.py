"""Random kernels, each made from its seed alone, that end and have no data race.

Each picks a few features and types, since a kernel with everything hides most of it. A work-item
owns ROW_BYTES of `out`: a record, then a copy of each variable; and a few neighbouring elements of
each of the `columns`. Barriers stand only where control
depends on nothing but the group's id and the arguments."""
from random import Random

import sub_groups
from expressions import helpers_for, tamed
from statements import Function, Helper
from tree import INT, INTEGERS, UINT, Block, Node, Type, indented, statement

RECORD_BYTES, ROW_BYTES, INPUT_BYTES, COLUMN_BYTES, COLUMNS, GROUPS = 512, 4096, 16384, 8192, 3, 2
GROUP_SHAPES = [(8, 1), (13, 1), (16, 1), (8, 3), (32, 1), (5, 7), (40, 1), (64, 1)]
FEATURES = ["loops", "goto", "switch", "barriers", "local", "private", "global", "atomics",
            "vectors", "floats", "calls", "pressure", "streams", "bytes"]
PARAMETERS = ("global uchar *out, global const uchar *in, global uint *totals, "
              "global uchar *columns, uint argument0, ulong argument1, short argument2")
PRELUDE = """#pragma OPENCL FP_CONTRACT OFF
#pragma clang diagnostic ignored "-Weverything"
constant uint table[8] = {3, 0x80000001, 77, 0xffffffff, 0, 65536, 12345, 0x7fffffff};
"""
# Each has a total of its own, so that the order of the work-items does not matter.
ATOMICS = ["add", "sub", "min", "max", "and", "or", "xor"]


class Kernel(Function):
    REQUIRED = set()  # features that every such kernel has

    def __init__(self, seed, doubles=True, halves=False):
        self.seed, self.name, self.random = seed, f"fuzz{seed}", Random(seed)
        self.features = {each for each in FEATURES
                         if self.random.random() < {"pressure": 0.15, "loops": 0.8}.get(each, 0.45)}
        self.features |= self.REQUIRED
        self.types = self.choose_types(doubles, halves and seed % 5 == 2)
        super().__init__(self)
        self.group = self.random.choice(GROUP_SHAPES)
        self.items = self.group[0] * self.group[1]
        self.width = self.random.choice([8, 16, 32]) if seed % 5 == 3 else None  # of sub-groups
        self.fields = self.choose_fields()
        self.columns = [(self.random.choice([type for type in self.types if type.lanes == 1]),
                         self.random.choice([1, 1, 2, 3, 4, 8]), number * COLUMN_BYTES)
                        for number in range(COLUMNS)]
        self.packed = self.random.random() < 0.2
        self.records = [text for space, text in [("private", "own"), ("local", "shared[lid]"),
                                                 ("global", "row[0]")] if self.has(space)]
        self.declare_surroundings()
        self.declare_variables()
        self.helpers = [Helper(self, f"{self.name}_call{n}") for n in range(2 * self.has("calls"))]
        self.synchronises = self.has("barriers") or (self.has("atomics") and self.has("local"))
        if not self.synchronises and not self.width and self.random.random() < 0.3:
            self.exit = lambda: statement("return;")
        size = self.random.randint(6, 24)
        self.body = statement("$$", self.uniform_block(size, 0), self.results())

    def choose_types(self, doubles, halves):
        elements = self.random.sample(INTEGERS, self.random.randint(1, 3)) + ["uint"]
        if "floats" in self.features:
            kinds = self.random.choice([["float"], ["float"], ["double"], ["float", "double"]])
            elements += [kind if doubles else "float" for kind in kinds]
        elements += ["half", "half"] * halves
        types = [Type(element) for element in elements]
        if "vectors" in self.features:
            types += [Type(self.random.choice(elements), self.random.choice([2, 2, 3, 4, 4, 8, 16]))
                      for _ in range(2)]
        return types

    def choose_fields(self):
        """Each is a type, a name and a length. The padding of three lanes is not defined."""
        types = [type for type in self.types if type.lanes != 3 and type.size <= 32]
        chosen = [self.random.choice(types) for _ in range(4)]
        return [(type, f"f{n}", self.random.choice([1, 2, 3, 5] if type.size <= 8 else [1, 2]))
                for n, type in enumerate(chosen)]

    def declare_surroundings(self):
        record = f"{self.name}_record"
        self.declarations.update({
            "group": "uint group = get_group_id(0);",
            "lid": "uint lid = get_local_id(1) * get_local_size(0) + get_local_id(0);",
            "gid": "uint gid = get_global_id(0);" if self.group[1] == 1
                   else f"uint gid = group * {self.items} + lid;",
            "mine": f"global uchar *mine = out + gid * {ROW_BYTES};",
            "row": f"global {record} *row = (global {record} *)mine;",
            "own": f"{record} own = *row;",
            "shared": f"local {record} shared[{self.items}];\nshared[lid] = *row;",
            **sub_groups.declarations(self.items),
            "sums": "local uint sums[8];\nif (lid < 8) {\nsums[lid] = table[lid];\n}\n"
                    "barrier(CLK_LOCAL_MEM_FENCE);"})

    def loaded(self, type, index):
        whole = Type("short", type.lanes) if type.is_float else type
        pointer = f"(global const {whole.element} *)in"
        index = f"({index}) % 128"
        text = (f"vload{type.lanes}({index}, {pointer})" if type.lanes > 1
                else f"({pointer})[{index}]")
        scaled = f"convert_{type}({text}) * {'(exact_half)' * (type.element == 'half')}0.125f"
        return tamed(type, type.rounded(scaled) if type.is_float else text)

    def declare_variables(self):
        types = self.types + [self.random.choice(self.types) for _ in range(4)]
        self.crowd = []
        if self.has("pressure"):
            self.crowd = [self.random.choice([UINT, Type("uint", 16), Type("uint", 16),
                                              Type("ulong", 8), Type("ushort", 8), Type("ulong")])
                          for _ in range(self.random.randint(6, 22))]
        for type in types + self.crowd:
            index = self.random.choice(["gid", "gid", "lid * 3", "group"])
            index += f" + {self.random.randrange(99)}"
            self.variables.append((type, self.declare("v", type, self.loaded(type, index))))
        self.crowd = self.variables[len(types):]
        for type in self.types:
            start = self.loaded(type, f"group + {self.random.randrange(99)}")
            self.uniforms.append((type, self.declare("u", type, start)))
        self.uniform_variables = list(self.uniforms)
        self.uniforms += [(UINT, "argument0"), (Type("ulong"), "argument1"),
                          (Type("short"), "argument2"), (UINT, "group")]
        self.read_only += [(UINT, "lid"), (UINT, "gid")]

    def element(self, record, field, depth):
        return Node(None, f"{record}.{field[1]}[$]", self.values.index(field[2], depth - 1))

    def stream(self, type):
        """Neighbours in `in`, at an address that steps with the work-item and the loops."""
        steps = [f"{name} * {self.random.choice([1, 1, 2, 4, 7])}"
                 for name in [self.random.choice(["gid", "gid", "lid", "group"])] + self.counters
                 if self.random.random() < 0.8]
        start, base = self.random.randrange(9), " + ".join(steps + [""])
        return [tamed(type, f"((global const {type} *)in)[{base}{start + n}]") for n in range(4)]

    def gather(self):
        type = self.random.choice([type for type in self.types if type.lanes == 1])
        return Block(statement(f"{self.pick(self.variables, type)} = $;", element)
                     for element in self.stream(type)[:self.random.randint(2, 4)])

    def cell(self, column, index):
        type, width, offset = column
        return f"((global {type} *)(columns + {offset}))[gid * {width} + {index}]"

    def scatter(self):
        column = type, width, _ = self.random.choice(self.columns)
        indices = range(self.random.randrange(width), width)
        if self.counters and self.random.random() < 0.3:
            indices = [f"{self.counters[-1]} % {width}"]
        return Block(statement(f"{self.cell(column, index)} = $;", self.values.any(type, 1))
                     for index in indices)

    def bytes_of_record(self):
        """Reads or writes bytes at any alignment."""
        lanes = self.random.choice([2, 4, 8])
        start = self.values.index(40, 1)
        if self.random.random() < 0.5:
            return statement(f"vstore{lanes}($, 0, mine + $);",
                             self.values.any(Type("uchar", lanes), 1), start)
        whole = Type({2: "ushort", 4: "uint", 8: "ulong"}[lanes])
        return statement(f"{self.pick(self.variables, UINT)} ^= "
                         f"as_{whole}(vload{lanes}(0, mine + $)) >> {4 * lanes - 8};", start)

    def readable(self, type, depth):
        if self.has("streams") and type.lanes == 1 and self.random.random() < 0.2:
            own = [self.cell(column, self.random.randrange(column[1]))
                   for column in self.columns if column[0] == type]
            return self.random.choice([tamed(type, cell) for cell in own] + self.stream(type)[:2])
        fields = [field for field in self.fields if field[0] == type]
        roll = self.random.random()
        if fields and self.records and roll < 0.3 and depth > -2:
            return tamed(type, "$", self.element(self.random.choice(self.records),
                                                 self.random.choice(fields), depth))
        if type == UINT and roll > 0.95 and depth > -2:
            return Node(type, "table[$]", self.values.index(8, depth - 1))
        return super().readable(type, depth)

    def store(self):
        field = self.random.choice(self.fields)
        return statement("$ = $;", self.element(self.random.choice(self.records), field, 1),
                         self.values.any(field[0], 2))

    def copy(self):
        return statement(" = ".join(self.random.choice(
            [("own", "shared[lid]"), ("shared[lid]", "own"), ("own", "*row")])) + ";")

    def atomic(self):
        value = self.values.any(UINT, 1)
        if self.random.random() < 0.3:
            call = self.random.choice(["xchg(@, $)", "add(@, $)", "cmpxchg(@, $ & 1, lid)",
                                       "inc(@) + $", "dec(@) ^ $", "max(@, $)"])
            cell = f"(global uint *)(mine + {ROW_BYTES - 4})"
            target = self.pick(self.variables, UINT)
            return statement(f"{target} = atomic_{call.replace('@', cell)};", value)
        kind = self.random.randrange(len(ATOMICS))
        space = self.random.choice(["global"] + ["local"] * self.has("local"))
        cell = f"{'totals' if space == 'global' else 'sums'} + {kind}"
        if ATOMICS[kind] == "min":
            return statement(f"atomic_min(({space} int *)({cell}), $);", self.values.any(INT, 1))
        return statement(f"atomic_{ATOMICS[kind]}({cell}, $);", value)

    def call(self):
        helper = self.random.choice(self.helpers)
        arguments = [self.values.any(type, 1) for type, _ in helper.parameters]
        return statement(f"{self.pick(self.variables, helper.result)} = {helper.name}($, $, $, "
                         f"&{self.pick(self.variables, helper.pointee)});", *arguments)

    def simple_makers(self):
        return (super().simple_makers() + [self.store] * len(self.records) +
                [self.copy] * (self.has("private") and self.has("local")) +
                [self.atomic] * self.has("atomics") + [self.call] * self.has("calls") +
                [self.gather, self.scatter] * self.has("streams") +
                [self.bytes_of_record] * self.has("bytes"))

    def exchange(self):
        """Reads another work-item's record, between barriers."""
        field = self.random.choice(self.fields)
        record, fence = "shared[$]", "barrier(CLK_LOCAL_MEM_FENCE);"
        if self.has("global") and self.random.random() < 0.5:
            record = (f"((global {self.name}_record *)(out + (group * {self.items} + $) * "
                      f"{ROW_BYTES}))[0]")
            fence = "barrier(CLK_GLOBAL_MEM_FENCE);"
        value = tamed(field[0], f"{record}.{field[1]}[$]", self.values.index(self.items, 1),
                      self.values.index(field[2], 0))
        return statement(f"{fence}\n{self.pick(self.variables, field[0])} = $;\n{fence}", value)

    def mixing(self):
        """Keeps the whole crowd of variables alive at once."""
        def body():
            return Block(statement(f"{name} += $ ^ ({type})({type.element})$;",
                                   self.pick(self.crowd, type), self.values.any(UINT, 0))
                         for type, name in self.crowd)
        return self.counted(self.values, body)

    def uniform_block(self, size, depth):
        statements = [self.mixing()] if self.crowd and depth == 0 else []
        while size > 0:
            if self.width:
                statements += map(sub_groups.collective, [self] * self.random.randint(0, 2))
            share, roll = self.random.randint(1, size), self.random.random()
            if roll < 0.15:
                type, name = self.random.choice(self.uniform_variables)
                statements.append(statement(f"{name} = $;", self.uniform_values.any(type, 2)))
                continue
            if roll < 0.45 and self.has("barriers"):
                statements.append(self.exchange())
                share = 1
            elif roll < 0.55 and depth == 0:
                statements.append(self.counted(self.uniform_values,
                                               lambda: self.uniform_block(share, 1)))
            elif roll < 0.65 and depth < 2:
                statements.append(statement("if ($) {\n$}", self.uniform_values.condition(1),
                                            self.uniform_block(share, depth + 1)))
            else:
                statements.append(self.region(share))
            size -= share
        return Block(statements + ([self.mixing()] if self.crowd and depth == 0 else []))

    def results(self):
        shown = self.variables + self.uniform_variables
        shown += [(type, str(tamed(type, f"{record}.{name}[{index}]")))
                  for record in self.records if record != "row[0]"
                  for type, name, length in self.fields for index in range(length)]
        statements, offset = [], RECORD_BYTES
        if self.has("atomics") and self.has("local"):
            statements.append(statement("barrier(CLK_LOCAL_MEM_FENCE);\n"
                                        f"*(global uint *)(mine + {offset}) = sums[lid % 8];"))
            offset += 4
        for type, value in shown:
            offset += -offset % type.size
            place = f"(global {type.element} *)(mine + {offset})"
            statements.append(statement(f"vstore{type.lanes}({value}, 0, {place});"
                                        if type.lanes > 1 else f"*{place} = {value};"))
            offset += type.size
        return Block(statements)

    def __str__(self):
        body = self.body_text(self.body)
        fields = "".join(f"{type} {name}[{length}];\n" for type, name, length in self.fields)
        record = (f"typedef struct {'__attribute__((packed)) ' * self.packed}{{\n{fields}}} "
                  f"{self.name}_record;\n")
        helpers = "".join(str(helper) for helper in self.helpers if helper.name in body)
        return (f"{record * ('_record' in body)}{helpers}"
                f"{sub_groups.attribute(self.width)}"
                f"kernel void {self.name}({PARAMETERS}) {{\n{body}}}\n")


def program(kernels):
    text = "".join(map(str, kernels))
    return indented(PRELUDE + helpers_for(text) + text)
