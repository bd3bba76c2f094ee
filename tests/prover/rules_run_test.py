#!/usr/bin/python3
"""Every rule fires, and on the simulator gives what its pattern means. A proof ends at the rule's
steps; this goes on through legalisation, allocation, encoding and decoding.
With --all: on every part, with inputs in every style."""
import os
import sys
import tempfile
from pathlib import Path

import tap
from coverage import unfired
from workshop import fire_rewrites, fire_rules

sys.path.append(str(tap.ROOT / "tests/census"))

import compilers  # noqa: E402
from backing import expect_backed  # noqa: E402

STYLES = ["varying", "uniform", "literal", "relaxed"]
SAMPLE = {"ivb": ["varying"], "skl": ["varying", "relaxed"], "chv": ["uniform"], "hsw": ["literal"],
          "icl": ["varying"]}
# The rules of effects have no meaning to compare with; tests/gen and tests/api run their messages.
EFFECTS = """int __cruller_broadcast(int a, int lane), __cruller_shuffle_xor(int a, int mask);
kernel void k(global int *p, global char *q, read_only image2d_t a, write_only image2d_t b,
              read_write image2d_t c, sampler_t s, global char *global *flat) {
    q[1] = atomic_add(p, q[0]);
    flat[0][1] = flat[1][0] + atom_add((global long *)flat[2], 2);
    p[1] = __cruller_shuffle_xor(__cruller_broadcast(p[2], 1), 2);
    p[5] = sub_group_ballot(p[6]).x + sub_group_any(p[7 + get_global_id(0)]) +
           sub_group_all(p[8 + get_global_id(0)]);
    intel_sub_group_block_write((global uint *)p, intel_sub_group_block_read((global uint *)q));
    intel_sub_group_block_write(b, (int2)0, intel_sub_group_block_read(a, (int2)0));
    write_imagef(b, (int2)0, read_imagef(a, s, (float2)p[3]) + read_imagef(a, (int2)p[4]) +
                             read_imagef(c, (int2)p[4]));
}"""

runs = {part: STYLES for part in tap.PARTS} if "--all" in sys.argv else SAMPLE
with tempfile.NamedTemporaryFile() as log:
    for part, styles in runs.items():
        with tempfile.NamedTemporaryFile() as code:
            result = fire_rules(tap.ROOT, tap.BUILD, part, styles, log.name, code.name)
            if part in compilers.PARTS:
                forms = compilers.forms_of_code(part, code.read())
                expect_backed(part, forms)
                compilers.expect_in_selftest(part, forms)
        tap.ok(result.returncode == 0, f"each rule is right on {part}: {', '.join(styles)} inputs",
               result.stdout + result.stderr)
    for part in ["bdw", "skl"]:
        tap.run(tap.BUILD / "cruller", "compile", "-", "-d", part, "-o", os.devnull, "--options",
                "-cl-std=CL2.0", input=EFFECTS, env={"CRULLER_RULE_LOG": log.name}, check=True)
    result = fire_rewrites(tap.ROOT, tap.BUILD, log.name)
    tap.ok(result.returncode == 0, "each rewrite is right, and all that is known is true",
           result.stdout + result.stderr)
    tap.equal(unfired(log.name), [], "every rule and rewrite fires")
    if "CRULLER_RULE_LOG" in os.environ:
        with open(os.environ["CRULLER_RULE_LOG"], "a") as shared:
            shared.write(Path(log.name).read_text())
tap.done()
