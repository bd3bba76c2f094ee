"""Runs applications from the SPIR-V that Intel's compiler makes of their sources."""
import tempfile
from pathlib import Path

import conformance
import piglit
import tap

CACHE = tap.BUILD / "spirv"
CACHE.mkdir(exist_ok=True)
_journal = tempfile.NamedTemporaryFile("r")

ENVIRONMENT = {
    "OPENCL_LAYERS": str(tap.BUILD / "tests/spirv/liblayer.so"),
    "SPIRV_PRODUCER": str(Path(__file__).resolve().parent / "produce"),
    "SPIRV_CACHE": str(CACHE),
    "SPIRV_JOURNAL": _journal.name,
}


def take_modules():
    """The modules that were made since the last call."""
    return [Path(line) for line in _journal.read().splitlines()]


def produce(source, options):
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_text(source)
        result = tap.run(ENVIRONMENT["SPIRV_PRODUCER"], file.name, options, env=ENVIRONMENT)
        assert take_modules(), result.stdout + result.stderr
        return file.read()


def check_piglit(part, tests):
    """Each test checks its own results. One that fails from source too would fail `conformance`."""
    extensions = conformance.extensions_of(part)
    for test in tests:
        result = piglit.run_one(test, {**piglit.simulated(part), **ENVIRONMENT}, 900)
        modules = take_modules()
        excuse = result.status != "pass" and conformance.excuse(test, result, extensions)
        tap.ok(excuse or (result.status == "pass" and modules),
               f"{part}: {test.name}" + (f" # SKIP {excuse}" if excuse else ""),
               result.output[-2000:])
