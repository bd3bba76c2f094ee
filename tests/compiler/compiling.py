"""Runs `cruller compile` on source text, for the tests in this directory."""
import resource
import tempfile
from pathlib import Path

import tap

CRULLER = tap.BUILD / "cruller"
_scratch = tempfile.TemporaryDirectory(prefix="cruller-")
SCRATCH = Path(_scratch.name)
IS_SANITIZED = b"san_init" in CRULLER.read_bytes()


def cap_memory():
    """A sanitizer reserves terabytes of address space, so it cannot run under the cap."""
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def cruller(*arguments, **options):
    return tap.run(CRULLER, *arguments, cwd=SCRATCH, **{"preexec_fn": cap_memory, **options})


def build(source, options="", *arguments):
    """Compiles text or bytes as k.cl; without further arguments, to k.bin."""
    (SCRATCH / "k.cl").write_bytes(source if isinstance(source, bytes) else source.encode())
    return cruller("compile", "k.cl", "--options", options, *arguments)


def accepts(name, source, options="", *arguments):
    result = build(source, options, *arguments)
    return tap.ok(result.returncode == 0, name, result.stderr[:2000])


def refuses(name, cause, source, options="", *arguments):
    result = build(source, options, *arguments)
    return tap.ok(result.returncode == 1 and cause in result.stderr, name,
                  f"status {result.returncode}, wanted {cause!r} in: {result.stderr[:2000]}")
