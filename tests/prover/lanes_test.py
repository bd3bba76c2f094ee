#!/usr/bin/python3
"""The rules of ops on lanes, and their uniformity, are proved: the right ones pass."""
import re
import shutil

import tap
from workshop import CACHE, RULEC, copy_of_rules

# What each file is refused for, if it is.
CASES = {
    "backwards": ("= a at (this_lane + 1), convergent", "shuffle(a, sub(lane_id(), 1))",
                  "this does not give"),
    # The value would be right, if the lane that passes it on were active.
    "relayed": ("= a at 1, convergent", "shuffle(shuffle(a, 1), 0)", "this does not give"),
    "unsteady": ("= a at (this_lane + 1), convergent, uniform", "shuffle(a, add(lane_id(), 1))",
                 "differs among lanes"),
    "numbered": ("= a + this_lane, convergent", "add(a, lane_id())", "differs among lanes"),
    "commuted": ("= (a + 1) at (this_lane + 1), convergent",
                 "add(shuffle(a, sub(lane_id(), 0xffffffff)), 1)", None),
    "last": ("= a at ctz(lanes_where(true)), convergent, uniform", "shuffle(a, 0)",
             "this does not give"),
    "soonest": ("= a at ctz(lanes_where(true)), convergent, uniform",
                "shuffle(a, cttz(active_lanes()))", None),
    "own": ("= a at this_lane, convergent", "a", None),
    "first": ("= a at 0, convergent, uniform", "shuffle(a, 0)", None),
}

tap.run(RULEC, "check", "--root", tap.ROOT, "--cache", CACHE)
with copy_of_rules() as root:
    shutil.copytree(CACHE, root / "proofs")
    for name, (meaning, ops, _) in CASES.items():
        (root / f"rules/{name}.rules").write_text(
            f"op {name}(a: i32): i32 {meaning}\nrule {name}(a) => {ops}\n")
    (root / "rules/biased.rules").write_text(
        "op biased(a: i32): i32, combines combiner.add.of, neutral 1, convergent, uniform, lowered")
    errors = tap.run(RULEC, "check", "--root", root, "--cache", root / "proofs").stderr
    for name, (_, _, cause) in CASES.items():
        found = re.findall(rf"^rules/{name}.rules:.*error: (.*)", errors, re.MULTILINE)
        tap.ok([cause in line for line in found] == [True] if cause else not found,
               f"{name} is {'refused' if cause else 'proved'}", errors)
    tap.contains(errors, "add on i32 does not ignore its neutral value", "a wrong neutral value")
with copy_of_rules() as root:
    (root / "rules/nonzero.rules").write_text(
        "op nonzero(a: i32): i32 = lanes_where(a != 0), convergent, uniform, lowered")
    tap.contains(tap.run(RULEC, "check", "--root", root, "--cache", CACHE).stderr,
                 "too many values of other lanes", "a claim about a number in every lane")
tap.done()
