"""Gathers the forms that Cruller, Intel's compiler and Mesa emit for a part."""
import hashlib
import re
import sys
import tempfile

import corpus
import piglit
import tap
from forms import forms_of, kinds_of
from provoke import in_batches

sys.path += [str(tap.ROOT / "tests" / name) for name in ("machine", "crosscheck")]

import assembler  # noqa: E402
import drivers  # noqa: E402

CRULLER = tap.BUILD / "cruller"
CACHE = tap.BUILD / "census"
# One part for each code tag.
PARTS = ("ivb", "hsw", "bdw", "chv", "skl", "bxt", "icl")
STYLES = ("varying", "uniform", "literal", "relaxed")
WIDTHS = (8, 16, 32)

SHADERS = ["tests/spec/arb_compute_shader/**/*", "tests/spec/arb_gpu_shader*/**/[cf]s-*",
           "tests/spec/arb_shader_storage_buffer_object/**/*", "tests/spec/glsl-1.30/**/fs-*",
           "generated_tests/spec/glsl-4.30/**/cs-*", "generated_tests/spec/*gpu_shader*/**/fs-*",
           "generated_tests/spec/*gpu_shader*/**/frag-conversion-explicit-*",
           "generated_tests/spec/*_packing/**/fs-*", "generated_tests/spec/intel_*/**/fs-*"]
# The generated shaders repeat an operator for each size of vector.
LEFT_OUT = r"vec[234]|mat[234]|large|array"
# With no 64-bit types, Mesa makes these from a library of integer code, and slowly.
EMULATED = {"icl": ("fp64", "int64")}


def output_of(*command, **options):
    process = tap.run(*command, **options)
    if process.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))[:300]} fails:\n"
                           f"{process.stdout[-2000:]}{process.stderr[-2000:]}")
    return process


def forms_of_code(part, code):
    with tempfile.NamedTemporaryFile() as file:
        file.write(code)
        file.flush()
        listing = output_of(CRULLER, "dis", file.name, "--raw", "-d", part).stdout if code else ""
        return forms_of(listing)


def of_rules(part, width):
    """Every selection rule, fired for each of its types."""
    with tempfile.NamedTemporaryFile() as code:
        output_of(tap.BUILD / "tests/prover/fire_rules", part, *STYLES, cwd=tap.ROOT,
                  env={"CRULLER_SIM_KERNELS": code.name, "CRULLER_SIMD": str(width)})
        return forms_of_code(part, code.read())


def of_cruller(part, programs, width=""):
    forms = set()
    for program in programs:
        compile_it = tap.run if program.may_fail else output_of
        forms |= forms_of(compile_it(CRULLER, "compile", program.path, "-d", part, "--emit=asm",
                                     "--options", program.options,
                                     env={"CRULLER_SIMD": str(width)}).stdout)
    return forms


def expect_in_selftest(part, forms):
    """No source can ask for a nop: it appears where the scheduler happens to leave a hazard."""
    missing = kinds_of(forms) - kinds_of(of_cruller(part, [corpus.SELFTEST])) - {"nop"}
    tap.ok(forms and not missing, f"on {part}, cruller selftest has each instruction on each type",
           f"Add kernels to runtime/cli/selftest.cl for: {', '.join(sorted(missing))}")


def cached(key, make_code):
    """The other compilers are slow, and do not change."""
    path = CACHE / hashlib.sha256(repr(key).encode()).hexdigest()
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(make_code())
    return path.read_bytes()


def of_intel(part, programs):
    def code_of(program):
        try:
            return assembler.compile_with_ocloc(part, program.path, program.options)
        except assembler.Mismatch:
            if program.may_fail:
                return b""
            raise

    code = b"".join(
        cached((part, "", program.path.read_bytes(), program.options), lambda: code_of(program))
        for program in programs)
    assembler.expect_valid(part, code)
    return forms_of_code(part, code)


def hexadecimal(text):
    """The bytes that begin the lines of a listing of Mesa's."""
    return bytes.fromhex("".join(re.findall(r"^(?:[0-9a-f]{2}\b ?){8,16}", text, re.MULTILINE)))


def of_mesa(part):
    """Its drivers compile a shader when it is linked. Overriding the version gives Ivy Bridge the
    compute shaders that it has as an extension. A shader that crashes Mesa ends its batch."""
    paths = sorted(str(path) for pattern in SHADERS for path in piglit.PIGLIT.glob(pattern)
                   if path.suffix == ".shader_test" and not re.search(LEFT_OUT, path.name))
    paths = [path for path in paths if not any(word in path for word in EMULATED.get(part, ()))]
    settings = {**piglit.mocked(part), "INTEL_DEBUG": "cs,fs,hex",
                "MESA_GL_VERSION_OVERRIDE": "4.5", "MESA_GLSL_VERSION_OVERRIDE": "450",
                "MESA_SHADER_CACHE_DISABLE": "true"}
    script = tap.ROOT / "tests/crosscheck/compile_glsl.py"
    return forms_of_code(part, b"".join(
        cached((part, batch), lambda: hexadecimal(tap.run(script, *batch, env=settings).stderr))
        for batch in in_batches(paths, 200)))


def of_mesa_vectors(part, source, generation):
    """Its assembler's test vectors, which its compiler made from piglit and from games."""
    paths = (source / "src/intel/tools/tests" / generation).glob("*.expected")
    return forms_of_code(part, b"".join(hexadecimal(path.read_text()) for path in paths))


def of_earlier_runs(part):
    """The kernels that either driver has run in `make crosscheck` or `make cts`."""
    paths = [drivers.kernels_file(driver, part) for driver in ("intel", "mesa")]
    return forms_of_code(part, b"".join(path.read_bytes() for path in paths if path.exists()))
