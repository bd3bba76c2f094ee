"""Random kernels of OpenCL C 2.0, whose pointers lead to a record in any address space.

The references have no generic pointers. For them, macros make each a number that picks its record,
so the two sides share no way to the memory."""
from expressions import tamed
from kernels import Kernel
from tree import UINT, Node, statement

MACROS = """#if __OPENCL_C_VERSION__ >= 200
#define POINTER(record) record *
#define AT(space, address) ((void *)(address))
#define SPACE(p) (to_private(p) ? 0 : to_local(p) ? 1 : to_global(p) ? 2 : 9)
#define READ(p, member) ((p)->member)
#define WRITE(p, member, value) (p)->member = (value)
#define COPY(p, q) *(p) = *(q)
#else
#define POINTER(record) int
#define AT(space, address) space
#define SPACE(p) (p)
#define READ(p, member) ((p) == 0 ? own.member : (p) == 1 ? shared[lid].member : row->member)
#define WRITE(p, member, value) if ((p) == 0) own.member = (value); \\
    else if ((p) == 1) shared[lid].member = (value); else row->member = (value)
#define WHOLE(p) ((p) == 0 ? own : (p) == 1 ? shared[lid] : *row)
#define COPY(p, q) if ((p) == 0) own = WHOLE(q); \\
    else if ((p) == 1) shared[lid] = WHOLE(q); else *row = WHOLE(q)
#endif
"""
TARGETS = ["AT(0, &own)", "AT(1, &shared[lid])", "AT(2, row)"]


class GenericKernel(Kernel):
    REQUIRED = {"private", "local", "global"}

    def declare_surroundings(self):
        """A kernel may lack a space, so that the compiler can rule it out."""
        super().declare_surroundings()
        self.targets = self.random.sample(TARGETS, self.random.choice([1, 2, 2, 3, 3, 3]))
        kind = f"POINTER({self.name}_record)"
        self.pointers = [self.declare("g", kind, self.random.choice(self.targets))
                         for _ in range(3)]
        self.declarations["kept"] = (
            f"{kind} kept[4] = {{{', '.join(self.random.choices(self.targets, k=4))}}};")

    def place(self):
        if self.random.random() < 0.25:
            return Node(None, "kept[$]", self.values.index(4, 0))
        return Node(None, self.random.choice(self.pointers))

    def member(self, field, depth):
        return Node(None, f"{field[1]}[$]", self.values.index(field[2], depth - 1))

    def readable(self, type, depth):
        fields = [field for field in self.fields if field[0] == type]
        if fields and depth > -1 and self.random.random() < 0.2:
            return tamed(type, f"(({type})READ({self.random.choice(self.pointers)}, $))",
                         self.member(self.random.choice(fields), depth))
        return super().readable(type, depth)

    def repoint(self):
        def target():
            return self.random.choice([self.place(), Node(None, self.random.choice(self.targets))])
        return statement("$ = $ ? $ : $;", self.place(), self.values.condition(1), target(),
                         target())

    def write(self):
        field = self.random.choice(self.fields)
        return statement("WRITE($, $, $);", self.place(), self.member(field, 1),
                         self.values.any(field[0], 2))

    def copy_through(self):
        return statement("COPY($, $);", self.place(), self.place())

    def question(self):
        return statement(f"{self.pick(self.variables, UINT)} += SPACE($) + 16 * ($ == $);",
                         self.place(), self.place(), self.place())

    def simple_makers(self):
        return (super().simple_makers() + [self.repoint] * 4 + [self.write] * 3 +
                [self.copy_through, self.question])

    def __str__(self):
        return MACROS + super().__str__()
