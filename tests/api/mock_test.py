#!/usr/bin/python3
"""The same tests through libdrm_intel and the mock i915, and what happens when i915 fails."""
import piglit
import tap


def on_mock(part, *command, **variables):
    environment = {**piglit.mocked(part), "CRULLER_SIM": "", "MOCK_I915_LOG": "1", **variables}
    return tap.run(*command, env=environment)


def check(part, program, *arguments):
    result = on_mock(part, program, *arguments)
    failures = [line for line in result.stdout.splitlines() if not line.startswith("ok")]
    tap.ok(result.returncode == 0, f"{part}: {program.name}", "\n".join(failures) + result.stderr)


def compiled(name):
    return tap.BUILD / "tests/api" / name


def script(name):
    return tap.ROOT / "tests/api" / name


# With and without a shared cache, for narrow and for wide relocations.
for part in "ivb", "byt", "hsw", "chv", "skl":
    for name in "memory_test", "events_test", "programs_test":
        check(part, compiled(name))
    check(part, script("workloads_test.py"))
for part in "byt", "skl":
    check(part, compiled("injected_faults"))
    for name in "threads_test", "buffers_test", "hangs_test", "kernel_calls":
        check(part, compiled(name))
# The smallest of their kinds, because a launch must take several batches.
for part in "byt", "0x0152":
    check(part, compiled("every_fault"))
check("skl", tap.BUILD / "tests/gpgpu/steps_test")
# The smallest subslices of their generations must hold the advertised work-group too.
for pci_id in "0x0152", "0x1606", "0x5a85", "0x4541":
    check(pci_id, compiled("programs_test"))
check("skl", compiled("errors_test"))
check("glk", compiled("queries_test"))
check("skl", compiled("leaks_test"), 3000, 20)
check("bxt", script("images_test.py"))
check("glk", script("printf_test.py"))
check("hsw", script("mixed_batches_test.py"))
for part in "byt", "bxt":
    check(part, script("large_launch_test.py"))

cruller = tap.BUILD / "cruller"
tap.contains(on_mock("hsw", cruller, "devices").stdout, "on /dev/dri/renderD128: hsw",
             "cruller devices finds the GPU")
clinfo = on_mock("jsl", "clinfo", "--raw", MOCK_I915_TIMESTAMP_HZ="12000000").stdout.split()
tap.equal(clinfo[clinfo.index("CL_DEVICE_PROFILING_TIMER_RESOLUTION") + 1], "83",
          "the timestamp's rate is the kernel's")
supported = [line.split()[0]
             for line in tap.run(cruller, "devices", "--supported").stdout.splitlines()]
refused = [pci_id for pci_id in supported
           if f"PCI id {pci_id}, " not in on_mock(pci_id, cruller, "devices").stdout.partition(
               " on /dev/dri/")[2]]
# This id is newer than Debian 12's libdrm.
if "libdrm_intel does not accept" in on_mock("0x4570", cruller, "devices").stdout:
    refused.remove("0x4570")
tap.equal((len(supported), refused), (217, []), "each id that it calls supported opens")
for cause, part, fault, reason in (
        ("no permission", "skl", "eacces:open", "Permission denied"),
        ("no context", "skl", "eio:context_create", "context"),
        ("an unknown PCI id", "0x1234", "", "renderD128 has PCI id 0x1234, which is not"),
        ("a later generation", "0x9a49", "", "renderD128 has PCI id 0x9a49, which is not")):
    environment = {**piglit.mocked(part), "CRULLER_SIM": "", "MOCK_I915_FAULT": fault}
    tap.contains(tap.run(cruller, "devices", env=environment).stdout, reason,
                 f"with {cause} it says why the GPU is unusable")
    result = tap.run("clinfo", "-l", env=environment)
    tap.equal((result.stdout.split(), result.stderr), (["Platform", "#0:", "Cruller"], ""),
              "while the ICD offers no device and prints nothing")
tap.done()
