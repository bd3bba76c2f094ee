#!/usr/bin/python3
"""The runner of Khronos's tests, on a stand-in for one of their programs."""
import tempfile
from pathlib import Path

import tap

SUITE = """#!/bin/sh
report() { echo "{\\"results\\": {\\"$1\\": \\"$2\\"}}" > "$CL_CONFORMANCE_RESULTS_FILENAME"; }
[ "$1" = --list ] && exec printf '\\t%s\\n' good absent bad denied silent dies spins
echo "$1 $CRULLER_SIM" >> calls
case $1 in
good) report "$1" pass ;;
absent) report "$1" skip ;;
bad) [ -e mended ] || { report "$1" fail; echo the cause; exit 1; }; report "$1" pass ;;
denied) report "$1" pass; exit 1 ;;
dies) report "$1" pass; kill -TERM $$ ;;
spins) while :; do :; done ;;
esac
"""
scratch = tempfile.TemporaryDirectory(prefix="cruller-")
top = Path(scratch.name)
(top / "test_api").write_text(SUITE)
(top / "test_api").chmod(0o755)


def run(*arguments):
    """Returns the process, and the tests that it started."""
    (top / "calls").write_text("")
    process = tap.run(Path(__file__).with_name("run.py"), top, "--timeout=1", *arguments,
                      env={"BUILD": str(top), "PYTHONPATH": "tests/support:tests/crosscheck"})
    return process, sorted((top / "calls").read_text().splitlines())


result, _ = run("api")
tap.equal(result.returncode, 1, "failures fail the run")
for test, status in dict(bad="fail", denied="fail", silent="fail", dies="crash",
                         spins="timeout").items():
    tap.contains(result.stdout, f"FAILED: api/{test} ({status})", f"{test} is listed")
tap.contains((top / "cts/cruller-skl/api@bad.log").read_text(), "the cause", "its output is kept")

(top / "mended").touch()
result, calls = run("api/(good|absent|bad)", "--failed")
tap.equal((result.returncode, calls), (0, ["bad skl"]), "--failed runs only earlier failures")
tap.contains(result.stdout, "2 pass, 1 skip", "and counts the other results")
tap.equal(run("api/(good|absent)", "-x", "api/abs.*", "-d", "bdw")[1], ["good bdw"],
          "-x leaves tests out")
tap.equal(run("api/good", "--resume", "-d", "skl", "-d", "hsw")[1], ["good hsw"],
          "--resume runs only what has no result on the part")

result, _ = run("api/good", "basic")
tap.ok(result.returncode == 1 and "there is no test_basic" in result.stdout,
       "a suite that is not built fails", result.stdout)
tap.done()
