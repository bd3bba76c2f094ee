#!/usr/bin/python3
"""A sample of random kernels agrees with Oclgrind on every part, and covers what it is meant to.
With --plant, random kernels also catch faults in the register allocator of a copy of the tree."""
import json
import sys

import judges
import tap
from compare import disagreements
from devices import device_named, has_generic_pointers
from generic import GenericKernel
from kernels import Kernel, program
from tree import INTEGERS

sys.path.append(str(tap.ROOT / "tests/prover"))
from workshop import build_of, copy_of_tree, make_driver  # noqa: E402

SEEDS = range(40)
CONSTRUCTS = ["goto ", "switch ", "continue;", "return;", "do {", "barrier(", "atomic_", "shared[",
              "own.", "(columns", "packed", "_call0(", "vstore16", "sub_group_shuffle",
              "sub_group_ballot", "_reduce_", "_scan_",
              *(f" {name} v" for name in INTEGERS), " float v", " double v"]
# A name, a file, its text and what is put in its place.
FAULTS = [
    ("a value that enters a loop dies in its first turn", "backend/gen/live.c",
     "interval->end = loop->end;", "interval->end = end;"),
    ("lanes that left a loop early lose their values", "backend/gen/live.c",
     "interval->start = loop->start;", "interval->start = start;"),
]


def spills(seed):
    source = program([Kernel(seed)])
    result = tap.run(tap.BUILD / "cruller", "compile", "-", "--stats", input=source)
    return json.loads(result.stdout)["spill_bytes"] > 0


def plant_faults(reference):
    with copy_of_tree() as root:
        for name, file, right, wrong in FAULTS:
            original = (root / file).read_text()
            (root / file).write_text(original.replace(right, wrong))
            built = make_driver(root)
            print("# With a planted fault, the simulator may report errors:", flush=True)
            caught = original.count(right) == 1 and built.returncode == 0 and next(
                disagreements(device_named("skl", build_of(root)), reference, range(500)), None)
            tap.ok(caught, f"caught{f' by seed {caught[0].seed}' if caught else ''}: {name}",
                   f"`{right}` stands {original.count(right)} times in {file}\n{built.stderr}")
            (root / file).write_text(original)


judges.need("Oclgrind")
reference = device_named("oclgrind", tap.BUILD)
for index, part in enumerate(tap.PARTS):
    faults = [f"seed {kernel.seed}: {fault}" for kernel, fault in
              disagreements(device_named(part, tap.BUILD), reference, SEEDS[index::len(tap.PARTS)])]
    tap.ok(not faults, f"random kernels agree on {part}", "\n".join(faults))

# On a part without split sends, this one's spills of four registers are copied behind a header.
faults = list(disagreements(device_named("chv", tap.BUILD), reference, [4955]))
tap.ok(not faults, "a wide spill is copied in pieces", faults)

# In these a uniform value would lie in the dword that a conversion from 64 bits spoils.
faults = list(disagreements(device_named("skl", tap.BUILD), reference, [156, 225, 269]))
tap.ok(not faults, "a conversion has its qword to itself", faults)

source = program(map(Kernel, SEEDS))
tap.equal([each for each in CONSTRUCTS if each not in source], [], "they have every construct")
source = program(map(GenericKernel, filter(has_generic_pointers, SEEDS)))
tap.equal([each for each in ("READ(g", "WRITE(g", "COPY(g", "SPACE(g", "(kept[")
           if each not in source], [], "and every use of a generic pointer")
with_halves = range(2, 42, 5)
for part, seeds in ("skl", with_halves[:4]), ("bdw", with_halves[4:6]), ("icl", with_halves[6:]):
    faults = list(disagreements(device_named(part, tap.BUILD), reference, seeds))
    has_halves = "round_half" in program([Kernel(seed, halves=True) for seed in seeds])
    tap.ok(has_halves and not faults, f"random kernels with halves agree on {part}", faults)
tap.ok(any(spills(seed) for seed in SEEDS if Kernel(seed).has("pressure")), "some spill")

if "--plant" in sys.argv:
    plant_faults(reference)
tap.done()
