"""Random sub-group functions, in branches and loops that only some work-items reach.

The reference has no sub-groups. There all work-items take every turn, leave their values in local
memory, and join those of the right neighbours one by one."""
from tree import UINT, statement

OPTION = "-DWITHOUT_SUB_GROUPS"
TURNS = 3
JOINS = {"add": "({U})r + ({U})y", "mul": "(ulong)r * (ulong)y", "min": "min(r, y)",
         "max": "max(r, y)", "and": "r & y", "or": "r | y", "xor": "r ^ y"}
# A function, and which lanes `j` it takes in.
SPANS = [("non_uniform_reduce_{}(x)", "1"), ("non_uniform_scan_inclusive_{}(x)", "j <= lane"),
         ("non_uniform_scan_exclusive_{}(x)", "j < lane"),
         ("clustered_reduce_{}(x, 4)", "j / 4 == lane / 4")]
SOURCES = ["pick % {W}", "3", "{W} - 2", "argument0 % {W}", "lane ^ 1", "lane ^ 6",
           "(lane + 3) % {W}", "lane & ~3", "{W} - 1 - lane"]
TEMPLATE = """{{
uint lane = lid % {W}, turns = {turns}, pick = $;
{T} x = $;
#ifdef WITHOUT_SUB_GROUPS
for (uint turn = 0; turn < {TURNS}; turn++) {{
lane_values[lid] = x;
lane_turns[lid] = turns;
barrier(CLK_LOCAL_MEM_FENCE);
{T} r = {start};
for (uint j = 0; j < {W} && lid - lane + j < {items}; j++) {{
{T} y = lane_values[lid - lane + j];
r = turn < lane_turns[lid - lane + j] && ({takes}) ? ({T})({join}) : r;
}}
x = turn < turns ? r : x;
barrier(CLK_LOCAL_MEM_FENCE);
}}
#else
for (uint turn = 0; turn < turns; turn++) {{
{native}
}}
#endif
{target} = x;
}}"""


def attribute(width):
    return ("#ifndef WITHOUT_SUB_GROUPS\n"
            f"__attribute__((intel_reqd_sub_group_size({width})))\n#endif\n") if width else ""


def declarations(items):
    return {"lane_values": f"local ulong lane_values[{items}];",
            "lane_turns": f"local uint lane_turns[{items}];"}


def combination(random, type):
    name, (call, takes) = random.choice(list(JOINS)), random.choice(SPANS)
    top = 1 << type.bits - type.is_signed
    start = {"mul": 1, "and": -1, "min": top - 1, "max": top * type.is_signed}.get(name, 0)
    return dict(native=f"x = sub_group_{call.format(name)};", takes=takes,
                start=f"({type}){start % (1 << 64):#x}ul", join=JOINS[name].format(U=type.unsigned))


def shuffle(random, width):
    """A work-item keeps its value if the other is not there."""
    source = random.choice(SOURCES).format(W=width)
    return dict(native=f"ulong y = sub_group_shuffle(x, {source});\n"
                       f"x = sub_group_ballot(1).x >> ({source}) & 1 ? y : x;",
                start="x", takes=f"j == ({source})", join="y")


def vote(random):
    return random.choice([
        dict(native="x = sub_group_ballot(x & 1).x;", start="0", takes="y & 1", join="r | 1u << j"),
        dict(native="x = !!sub_group_any(x % 8 == 0);", start="0", takes="y % 8 == 0", join="1"),
        dict(native="x = sub_group_elect() ? x : 5;", start="x", takes="j < lane", join="5")])


def collective(kernel):
    """A statement for a place that all work-items of a group reach."""
    random, values = kernel.random, kernel.values
    type = random.choice([type for type in kernel.types if type.lanes == 1 and not type.is_float])
    parts = random.choice([combination(random, type), shuffle(random, kernel.width),
                           combination(random, type), vote(random)])
    turns, cause = random.choice([("$ % 1 + 1", values.any(UINT, 0)),
                                  ("$ ? 1 : 0", values.condition(1)),
                                  (f"$ % {TURNS + 1}", values.any(UINT, 1))])
    return statement(TEMPLATE.format(W=kernel.width, T=type, TURNS=TURNS, items=kernel.items,
                                     turns=turns, target=kernel.pick(kernel.variables, type),
                                     **parts), cause, values.any(UINT, 1), values.any(type, 2))
