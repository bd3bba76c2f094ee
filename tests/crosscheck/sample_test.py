#!/usr/bin/python3
"""A sample of `make crosscheck`: other drivers get right answers from the simulator."""
import drivers
import piglit
import tap

INTEL_SAMPLE = {
    "skl": ["local-memory", "calls", "image-read-2d", "image-write-2d", "sha256-ch",
            "scalar-arithmetic-double", "atomic_int64_add-global-return", "switch-case"],
    "bdw": ["local-memory", "image-write-2d", "scalar-arithmetic-long"],
    "icl": ["local-memory", "scalar-arithmetic-long", "switch-case"],
    "bxt": ["local-memory", "scalar-arithmetic-long"],
}

for part, names in INTEL_SAMPLE.items():
    tests = piglit.select([f"^program/execute/{name}$" for name in names])
    tap.equal(len(tests), len(names), f"piglit has the sample for {part}")
    for result in piglit.run(tests, drivers.intel_environment(part), jobs=1):
        tap.ok(result.status == "pass", f"Intel's driver on {part}: {result.name}", result.output)

for part, address_bits in (("skl", 64), ("bdw", 32)):
    passed, problems = drivers.run_kernels(part, address_bits)
    tap.ok(passed and not problems, f"Intel's driver on {part}: {len(passed)} kernels", problems)

for part in ("ivb", "hsw", "chv", "skl", "icl"):
    passed, problems = drivers.run_shaders(part)
    tap.ok(passed and not problems, f"Mesa on {part}: {len(passed)} shaders", problems)
tap.done()
