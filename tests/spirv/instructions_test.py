#!/usr/bin/python3
"""`cruller run` and `cruller compile` on SPIR-V of each version and width, and what they refuse."""
import array

import tap
from cases import CASES, SPECIALIZED
from modules import SCRATCH, assemble, cruller, kernel, results

PLAIN, COUNTING = "%result = OpIAdd %u32 %id %c1", [1, 2, 3, 4]

for number, case in enumerate([*CASES, SPECIALIZED]):
    for bits in 32, 64:
        part = tap.PARTS[(number + bits // 64 * 5) % len(tap.PARTS)]
        tap.equal(results(kernel(case.body, bits, **case.parts), "--local", 2, part=part),
                  [case.expected(i) for i in range(4)], f"{part}, {bits} bits: {case.name}")

for minor in range(7):
    tap.equal(results(kernel(PLAIN, version=f"1.{minor}")), COUNTING, f"version 1.{minor} runs")
words = array.array("I", kernel(PLAIN))
words.byteswap()
tap.equal(results(words.tobytes()), COUNTING, "so does the other byte order")

tap.equal(results(kernel(PLAIN), "--local", 3), COUNTING, "the last group may be short")
tap.contains(results(kernel(PLAIN), "--local", 3, "--options", "-cl-uniform-work-group-size"),
             "must divide", "unless an option forbids that")

specialized = kernel(SPECIALIZED.body, **SPECIALIZED.parts)
for settings, expected in [("1=100 40=2.5e1 5=4", 225), ("2=false 3=-1 5=4", 256)]:
    options = [f"--constant={setting}" for setting in settings.split()]
    tap.equal(results(specialized, "--local", 4, *options), [expected] * 4, f"with {settings}")
for setting, cause in [("9=1", "no specialisation constant with the id 9"), ("1", "ID=NUMBER"),
                       ("3=256", "not a value of the type"), ("2=2", "true or false"),
                       ("1=x", "not a number")]:
    tap.contains(results(specialized, "--constant", setting), cause, f"{setting} is refused")

cruller("compile", specialized, "--constant", "1=5", "-d", "hsw")
tap.equal(results((SCRATCH / "k.bin").read_bytes(), "--local", 2, part="hsw"), [11] * 4,
          "a binary keeps its constants")

DIVISION = kernel("""
    %x = OpConvertUToF %f32 %id
    %quotient = OpFDiv %f32 %three %x
    %result = OpBitcast %u32 %quotient""", declarations="%three = OpConstant %f32 3")
listings = {cruller("compile", DIVISION, "--emit=llvm", "--options", option).stdout
            for option in ("", "-cl-fast-relaxed-math", "-cl-fp32-correctly-rounded-divide-sqrt")}
tap.ok(len(listings) == 3 and all(listings) and not any("nnan" in text for text in listings),
       "the math options apply, and math is never taken to be finite")

SHADER = assemble("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450")
IMPORT = {"annotations": 'OpDecorate %absent LinkageAttributes "absent" Import',
          "declarations": """
            %getter = OpTypeFunction %u32
            %absent = OpFunction %u32 None %getter
            OpFunctionEnd"""}
for name, module, cause in [
        ("a shader", SHADER, "not for OpenCL"),
        ("pipes", kernel(PLAIN, capabilities="OpCapability Pipes"), "needs __opencl_c_pipes"),
        ("an unknown capability", kernel(PLAIN, capabilities="OpCapability ImageMipmap"),
         "'OpCapability ImageMipmap', which is not supported"),
        ("an unknown extension", kernel(PLAIN, capabilities='OpExtension "SPV_NONE_such"'),
         "extension SPV_NONE_such"),
        ("a later version", kernel(PLAIN).replace(b"\0\4\1\0", b"\0\x09\1\0", 1), "not valid"),
        ("a wrong type", kernel("%result = OpIAdd %f32 %id %id"), "not valid: Expected int"),
        ("an empty file", b"", "not a SPIR-V module"),
        ("half a word", kernel(PLAIN)[:-2], "cut short"),
        ("a missing import", kernel("%result = OpFunctionCall %u32 %absent", **IMPORT),
         "undefined function 'absent'")]:
    refusal = cruller("compile", module)
    tap.ok(refusal.returncode == 1 and cause in refusal.stderr, f"{name}: {cause}", refusal.stderr)
tap.done()
