#!/usr/bin/python3
"""Every overload of a built-in function that Clang declares for a device is in the library."""
import tap
from compiling import accepts, refuses
from overloads import candidate_names, language_of, overloads, program

candidates = candidate_names()
for part in "ivb", "skl":
    versions, features = language_of(part)
    tap.ok({"CL1.2", "CL3.0"} <= set(versions), f"{part} has {' '.join(versions)}")
    for version, bits in [(version, 32) for version in versions] + [("CL1.2", 64)]:
        found = overloads(candidates, version, features, "spir64" if bits == 64 else "spir")
        tap.ok(len(found) > 7000, f"{part}: {version} declares {len(found)} overloads")
        accepts(f"{part}: all of {version} links with pointers of {bits} bits", program(found),
                f"-w -cl-std={version} -m{bits}", "--kernel=empty", f"--device={part}")

refuses("the same check finds a missing overload", "undefined function 'absent'",
        "__attribute__((overloadable, const)) float4 absent(float4);"
        + program([("absent", "float4"), ("get_image_width", "read_only image2d_t")]),
        "-w", "--kernel=empty")
tap.done()
