#!/usr/bin/python3
"""Small slips in the real rule files are refused, or else do no harm: the compiler is rebuilt with
those that rulec accepts, and every rule must still give on the simulator what its pattern means.
Takes one mutant from each declaration or row in turn; with --all, every mutant."""
import re
import shutil
import sys
from collections import Counter
from itertools import zip_longest
from random import Random
from typing import NamedTuple

import tap
from workshop import CACHE, RULEC, build_of, copy_of_tree, fire_rules, make_driver

SAMPLE_SIZE = 210
OPERAND = r"-?\w+(?:\.\w+)*(?:\([^()]*\))?"
NEIGHBOURS = {"lt": "le", "le": "lt", "gt": "ge", "ge": "gt", "eq": "ne", "ne": "eq",
              "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}
# Each is a pattern, and what takes the place of a match.
SLIPS = {
    "swapped operands": (rf"(?<=[( ])({OPERAND}), ({OPERAND})(?=\))", lambda m: f"{m[2]}, {m[1]}"),
    "repeated operand": (rf"(?<=[( ])({OPERAND}), ({OPERAND})(?=\))", lambda m: f"{m[1]}, {m[1]}"),
    "neighbouring condition": (r"(?<=\.)(lt|le|gt|ge|eq|ne)\b|(?<= )([<>]=?|[=!]=)(?= )",
                               lambda m: NEIGHBOURS[m[0]]),
    "dropped guard": (r" if [^=]*(?:[=!<>]=[^=]*)*?(?= =>)", lambda m: ""),
    "constant one more": (r"(?<![\w.])(0x[0-9a-f_]+|\d+)(?![\w.])", lambda m: int(m[0], 0) + 1),
    "constant one less": (r"(?<![\w.])(0x[0-9a-f_]+|[1-9]\d*)(?![\w.])",
                          lambda m: int(m[0], 0) - 1),
    "wrong half": (r"(?<=\.)(u?[bwd])([01])\b", lambda m: f"{m[1]}{1 - int(m[2])}"),
    "lost sign": (r"(?<=[( ])(signed(?=\([a-z]\))|-(?=[a-z]))", lambda m: ""),
}


class Mutant(NamedTuple):
    path: str
    start: int
    end: int
    text: str
    slip: str


def units(path, text):
    """The spans of what says how to select: rules, and the definitions and rows that they use."""
    heads = "rule|def" if "select" in path.parts else "rule"
    for match in re.finditer(rf"^( *)(?:{heads}) .*(?:\n\1 .*)*|^ +\w+ *\|.*cmp\..*", text, re.M):
        signature = re.match(r"def [^=]*", match[0])
        yield match.start() + (signature.end() if signature else 0), match.end()


def mutants_in(path, text, start, end):
    code = re.sub(r'#.*|"[^"]*"', lambda match: " " * len(match[0]), text)
    return [Mutant(str(path), match.start(), match.end(), str(change(match)), slip)
            for slip, (pattern, change) in SLIPS.items()
            for match in re.compile(pattern).finditer(code, start, end)
            if str(change(match)) != match[0]]


def rounds_of_mutants(originals):
    """No round has two mutants of one unit."""
    random, by_unit = Random(1), []
    for name, text in originals.items():
        path = (tap.ROOT / name).relative_to(tap.ROOT)
        for start, end in units(path, text):
            by_unit.append(mutants_in(path, text, start, end))
            random.shuffle(by_unit[-1])
    return [[mutant for mutant in each if mutant] for each in zip_longest(*by_unit)]


def write(root, originals, mutants):
    texts = dict(originals)
    for mutant in sorted(mutants, reverse=True):
        text = texts[mutant.path]
        texts[mutant.path] = text[:mutant.start] + mutant.text + text[mutant.end:]
    for name, text in texts.items():
        (root / name).write_text(text)


def rulec(root, originals, command, mutants):
    write(root, originals, mutants)
    return tap.run(RULEC, command, "--root", root, "--cache", root / "proofs")


def describe(originals, mutant):
    text = originals[mutant.path]
    line = text.count("\n", 0, mutant.start) + 1
    before = text[mutant.start:mutant.end]
    return f"{mutant.path}:{line}: {mutant.slip}: `{before}` -> `{mutant.text}`"


def harm_done(root, originals, accepted):
    """What goes wrong on the simulator. Mutants that rulec refuses together run apart."""
    if not accepted:
        return ""
    if rulec(root, originals, "regen", accepted).returncode and len(accepted) > 1:
        return "".join(harm_done(root, originals, accepted[half::2]) for half in range(2))
    results = [make_driver(root)]
    results += [fire_rules(root, build_of(root), part, ["varying", "relaxed"])
                for part in ["ivb", "skl"]]
    harm = "".join((each.stdout + each.stderr)[:2000] for each in results if each.returncode)
    return harm and harm + "".join(f"\namong {describe(originals, each)}" for each in accepted)


def main():
    originals = {str(path.relative_to(tap.ROOT)): path.read_text()
                 for path in sorted(tap.ROOT.glob("rules/**/*.rules"))}
    rounds = rounds_of_mutants(originals)
    left = sum(map(len, rounds)) if "--all" in sys.argv else SAMPLE_SIZE
    sound = tap.run(RULEC, "check", "--root", tap.ROOT, "--cache", CACHE)
    tap.ok(sound.returncode == 0, "the rules as they stand are accepted", sound.stderr)
    tried, verdicts, accepted = Counter(), Counter(), []
    with copy_of_tree() as root:
        shutil.copytree(CACHE, root / "proofs")
        for mutants in rounds:
            accepted.append([])
            for mutant in mutants[:left]:
                result = rulec(root, originals, "check", [mutant])
                verdict = ("accepted" if result.returncode == 0 else
                           "crashed" if result.returncode != 1 else
                           "refuted" if "selected wrongly" in result.stderr else "refused")
                accepted[-1] += [mutant] * (verdict == "accepted")
                tried[mutant.slip] += 1
                verdicts[verdict] += 1
                if verdict == "crashed" or "--all" in sys.argv:
                    print(f"# {verdict}: {describe(originals, mutant)}", flush=True)
            left -= len(mutants[:left])
        harm = "".join(harm_done(root, originals, each) for each in merged(accepted))
    tap.ok(tried.total() >= 200 and set(tried) == set(SLIPS),
           f"{tried.total()} mutants, of every kind", tried)
    tap.ok(verdicts["refuted"] and not verdicts["crashed"],
           f"{verdicts['refuted']} get a counterexample and {verdicts['refused']} another error")
    tap.ok(not harm, f"the other {verdicts['accepted']} run to the same results", harm)
    tap.done()


def merged(groups):
    """Joins groups of mutants where no two are near each other, since each group costs a build."""
    joined = []
    for mutant in (mutant for group in groups for mutant in group):
        room = [group for group in joined if all(
            other.path != mutant.path or other.end < mutant.start or mutant.end < other.start
            for other in group)]
        (room[0] if room else joined).append(mutant if room else [mutant])
    return joined


main()
