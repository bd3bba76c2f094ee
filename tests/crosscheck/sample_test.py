#!/usr/bin/python3
"""A sample of `make crosscheck`: other drivers get right answers from the simulator."""
import drivers
import judges
import piglit
import tap

INTEL_SAMPLE = {
    "skl": ["local-memory", "calls", "image-read-2d", "image-write-2d", "sha256-ch",
            "scalar-arithmetic-double", "atomic_int64_add-global-return", "switch-case"],
    "bdw": ["local-memory", "image-write-2d", "scalar-arithmetic-long"],
    "icl": ["local-memory", "scalar-arithmetic-long", "switch-case"],
    "bxt": ["local-memory", "scalar-arithmetic-long"],
}
RUSTICL_SAMPLE = {
    "skl": ["local-memory", "calls", "image-read-2d", "image-write-2d", "sha256-ch",
            "atomic_add-global-return", "switch-case"],
    "bdw": ["local-memory", "scalar-arithmetic-long"],
    "icl": ["local-memory", "scalar-arithmetic-long"],
}


def check_piglit(driver, part, names, environment):
    tests = piglit.select([f"^program/execute/{name}$" for name in names])
    tap.equal(len(tests), len(names), f"piglit has the sample for {part}")
    for result in piglit.run(tests, environment, jobs=1):
        tap.ok(result.status == "pass", f"{driver} on {part}: {result.name}", result.output)


if judges.have("Intel's driver", "its kernels on the simulator"):
    for part, names in INTEL_SAMPLE.items():
        check_piglit("Intel's driver", part, names, drivers.intel_environment(part))
    for part, address_bits in (("skl", 64), ("bdw", 32)):
        passed, problems = drivers.run_kernels(part, address_bits)
        tap.ok(passed and not problems, f"Intel's driver on {part}: {len(passed)} kernels",
               problems)

if judges.has_rusticl():
    for part, names in RUSTICL_SAMPLE.items():
        check_piglit("rusticl", part, names, drivers.rusticl_environment(part))

for part in ("ivb", "hsw", "chv", "skl", "icl"):
    passed, problems = drivers.run_shaders(part)
    tap.ok(passed and not problems, f"Mesa on {part}: {len(passed)} shaders", problems)
tap.done()
