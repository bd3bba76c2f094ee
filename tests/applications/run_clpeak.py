#!/usr/bin/python3
"""clpeak builds all its kernels as one program before any measurement."""
import application
import tap

result = application.run("clpeak", "--kernel-latency")
application.check(result.returncode == 0 and "Kernel launch latency" in result.stdout
                  and "Build Log" not in result.stdout, "clpeak's kernels compile, and one runs",
                  result.stdout + result.stderr)
tap.done()
