#!/usr/bin/python3
"""Control flow, regions and spills give the host's results, at each width and on each part."""
import harness
import sources
import tap

# One part for each kind of machine code; the others run everything at one width.
THOROUGH = ("ivb", "hsw", "bdw", "bxt", "skl", "icl")
TIGHT_REGISTERS = 48

CASES = {**sources.CONTROL, **sources.DATA, "many live values": sources.crowded(40)}
EXPECTED = {source: harness.expected(source) for source in CASES.values()}


def jobs(part):
    for width in harness.WIDTHS if part in THOROUGH else (None,):
        for name, source in CASES.items():
            yield f"{name}, SIMD{width or ' free'}", source, harness.settings(width)
        yield (f"spills, SIMD{width or ' free'}", CASES["many live values"],
               harness.settings(width, TIGHT_REGISTERS))


for part in tap.PARTS:
    names, texts, settings = zip(*jobs(part))
    for name, source, result in zip(names, texts, harness.run(part, list(zip(texts, settings)))):
        tap.equal(result, EXPECTED[source], f"{part}: {name}")

# Each reaches private memory in its own way. From Haswell on, the message's offset is the limit.
for part, reach, source in [("ivb", 12 << 10, sources.crowded(130)),
                            ("bdw", 128 << 10, sources.hoarding(1100))]:
    figures = harness.statistics(harness.KERNEL % source, part, harness.settings(32))
    tap.ok(figures.get("spill_bytes", 0) > reach, f"{part}: spills exceed scratch memory", figures)
    tap.equal(harness.run(part, [(source, harness.settings(32))]), [harness.expected(source)],
              f"{part}: they go to private memory")

# Folding a broadcast removes dead code, before any spill reads the address of that memory.
source = sources.crowded(130)
broadcast = source.replace("return ", "return id * sub_group_broadcast(id * (n - 5), 1) + ")
tap.equal(harness.run("ivb", [(broadcast, harness.settings(32))]), [harness.expected(source)],
          "also beside a broadcast")

for width in harness.WIDTHS:
    figures = harness.statistics(harness.KERNEL % CASES["many live values"],
                                 env=harness.settings(width, TIGHT_REGISTERS))
    tap.ok(figures.get("simd") == width and figures["spill_bytes"] > 0,
           f"the settings force spills at SIMD{width}", figures)

tap.done()
