#!/usr/bin/python3
"""A sample of `make conformance`: the API once, and some programs on each part."""
import conformance
import piglit
import tap

ON_EVERY_PART = ["execute/local-memory", "execute/image-(read|write)-2d", "execute/for-loop",
                 "execute/scalar-arithmetic-(long|double)", "execute/atomic_add-local"]


def check(part, tests):
    extensions = conformance.extensions_of(part)
    for test, result in zip(tests, piglit.run(tests, piglit.simulated(part), jobs=1)):
        excuse = result.status != "pass" and conformance.excuse(test, result, extensions)
        tap.ok(result.status == "pass" or excuse,
               f"{part}: {test.name}" + (f" # SKIP {excuse}" if excuse else ""),
               result.output[-2000:])


check("skl", piglit.select(["^api/", "^custom/"]))
others = piglit.select(["^program/execute/[^/]*$"], ON_EVERY_PART)
for number, part in enumerate(tap.PARTS):
    check(part, piglit.select(ON_EVERY_PART) + others[number::70])
tap.done()
