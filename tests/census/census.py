#!/usr/bin/python3
"""Adds to witnesses.txt what Intel's compiler and Mesa emit, and holds Cruller's forms against it.

It also reads the kernels that `make crosscheck` and `make cts` have left from those drivers.
"""
import argparse
import collections
import sys
from pathlib import Path

import compilers
import corpus
import witnesses
from backing import ADVICE, Backing
from citations import CITATIONS
from forms import facts_of

INTEL_PARTS = ("bdw", "skl", "bxt", "icl")
MESA_VECTORS = {"ivb": "gen7", "hsw": "gen7.5", "bdw": "gen8", "skl": "gen9"}
RANDOM_KERNELS = 40


def their_forms(part, mesa_source):
    forms = compilers.of_mesa(part) | compilers.of_earlier_runs(part)
    if mesa_source and part in MESA_VECTORS:
        forms |= compilers.of_mesa_vectors(part, mesa_source, MESA_VECTORS[part])
    if part in INTEL_PARTS:
        # Intel's compiler reduces longs with regions that the manual forbids on low-power parts.
        programs = corpus.provoking() + corpus.random_kernels(RANDOM_KERNELS, part != "bxt")
        programs += corpus.darktable() if part == "skl" else []
        forms |= compilers.of_intel(part, programs)
    return forms


def our_forms(part, is_brief):
    forms = compilers.of_cruller(part, corpus.provoking())
    if is_brief:
        return forms
    forms |= compilers.of_cruller(part, corpus.darktable() + corpus.piglit_programs())
    for width in compilers.WIDTHS:
        forms |= compilers.of_rules(part, width)
        forms |= compilers.of_cruller(
            part, corpus.own_kernels() + corpus.random_kernels(RANDOM_KERNELS), width)
    return forms


def report(part, ours, theirs, chains):
    """Returns whether each fact is backed."""
    missing = sorted(fact for fact, chain in chains.items() if chain is None)
    pieced = [form for form in ours - theirs if all(chains[fact] == () for fact in facts_of(form))]
    print(f"{part}: {len(ours)} forms: {len(ours & theirs)} emitted by others, {len(pieced)} more "
          f"with a witness for each fact. {len(chains)} facts: "
          f"{sum(chain == () for chain in chains.values())} witnessed, "
          f"{sum(map(bool, chains.values()))} cited, {len(missing)} with neither.")
    print(*(f"    {fact}\n" for fact in missing), sep="", end="", flush=True)
    return not missing


def explain(part, fact):
    chain = Backing(part, witnesses.read()).chain(fact)
    if not chain:
        print(ADVICE if chain is None else "Another compiler emits it.")
    for citation in chain or ():
        for source in CITATIONS[citation]:
            if part in source.parts:
                print(f"{citation.__name__}: {source.says}\n    {source.place}")
    return chain is None


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=compilers.PARTS, metavar="PART")
    parser.add_argument("--mesa", type=Path, metavar="DIR",
                        help="the source of Mesa 19.3, for its assembler's test vectors")
    parser.add_argument("--anew", action="store_true", help="forget the parts' earlier witnesses")
    parser.add_argument("--brief", action="store_true",
                        help="give Cruller only the kernels of all operators")
    parser.add_argument("--theirs", action="store_true", help="only write the table")
    parser.add_argument("--explain", metavar="FACT", help="only say what backs a fact")
    return parser.parse_args()


def main():
    options = parse_options()
    if options.explain:
        return any([explain(part, options.explain) for part in options.parts])
    seen = witnesses.read()
    theirs = {part: their_forms(part, options.mesa) for part in options.parts}
    for part, forms in theirs.items():
        facts = {fact for form in forms for fact in facts_of(form) if "align16" not in fact}
        seen[part] = facts if options.anew else seen[part] | facts
    witnesses.write(seen)
    uses, is_good = collections.Counter(), True
    for part in [] if options.theirs else options.parts:
        ours = our_forms(part, options.brief)
        chains = Backing(part, seen).chains(ours)
        is_good &= report(part, ours, theirs[part], chains)
        uses.update(citation for chain in chains.values() for citation in set(chain or ()))
    for citation in CITATIONS if uses else ():
        print(f"{uses[citation]:6} facts cite {citation.__name__}")
    if not is_good:
        print(ADVICE)
    return not is_good


if __name__ == "__main__":
    sys.exit(main())
