"""Test Anything Protocol output, and the paths and parts that tests written in Python share."""
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BUILD", "build")
PARTS = "ivb byt hsw bdw chv skl bxt kbl glk cfl icl ehl jsl".split()

_results = []


def ok(held, name, detail=""):
    """Reports one check; `detail` is shown when it fails."""
    _results.append(bool(held))
    print(f"{'ok' if held else 'not ok'} {len(_results)} - {name}", flush=True)
    if not held:
        for line in str(detail).splitlines():
            print(f"# {line}", file=sys.stderr)
    return bool(held)


def skip(name, reason):
    """Also on standard error, which prove shows."""
    ok(True, f"{name} # SKIP {reason}")
    print(f"# {Path(sys.argv[0]).name} skips {name}: {reason}", file=sys.stderr)


def equal(got, expected, name):
    return ok(got == expected, name, f"got {got!r}\nexpected {expected!r}")


def contains(text, part, name):
    return ok(part in text, name, f"{part!r} is not in:\n{text}")


def run(*command, env=None, **options):
    """Runs a command with `env` added to the environment, and captures its output as text."""
    return subprocess.run([str(word) for word in command], env={**os.environ, **(env or {})},
                          capture_output=True, text=True, errors="replace", **options)


def done():
    print(f"1..{len(_results)}")
    sys.exit(0 if _results and all(_results) else 1)
