"""What other drivers fail through no fault of the simulator."""

# Regular expressions for the test's name and for its output, and the cause.
KNOWN_FAILURES = [
    ("amdgcn-f32-inline-immediates", r"but got 0\.000000 \(0x40\)",
     "the test expects a denormal to be flushed, and Intel's compiler turns flushing off"),
    ("calls-large-struct", r'"sret struct" : "fail"',
     "for Broxton, Intel's compiler drops all but the last store to a returned structure"),
    ("calls-struct", r"Expecting 86 .* but got 134",
     "Intel's compiler lets a callee change the caller's structure, which it does not copy"),
    ("vector-data-types", r"requires cl_khr_fp64", "the test declares doubles, which Gen11 lacks"),
    ("global-offset", r"Error at int\[[04]\]",
     "Intel's compiler indexes three offsets by the dimension, without checking its range"),
]

# Kernels that are left out, by part and width of pointers. On Broadwell, Intel's compiler widens
# the 32-bit address of a byte without adding the base that its driver gives such addresses.
INTEL_HANGS = {("bdw", 32): ["global_bytes"]}

# Intel's compiler moves the upper lanes of a shuffle_down under the mask of the lower, and release
# 22.43 has no block of 16 words.
INTEL_SUB_GROUP_GAPS = ["divergence", "us16"]

# Cases that it gets wrong on some parts. For Broxton it moves longs between unequal strides, which
# the restrictions of low-power parts forbid. For Ice Lake it loses a broadcast that is a factor.
# For Broadwell it copies two bytes into the message for a block of eight.
INTEL_SUB_GROUP_FAULTS = {
    **dict.fromkeys(("bxt", "glk", "icl", "ehl", "jsl"), ("lanes:ulong:8", "lanes:ulong:16")),
    "bdw": ("blocks:uchar:8",)}

# Likewise shaders, by part and SIMD width. Mesa spills these beyond the 12 KiB that Gen7 has.
MESA_HANGS = {(part, 32): ["private_arrays", "spills"] for part in ("ivb", "byt")}
