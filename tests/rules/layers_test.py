#!/usr/bin/python3
"""The generator runs one way: no file includes or calls a later stage than its own."""
import re

import tap

# A file belongs to the longest of these that its path begins with. Those on one line stand side by
# side, and may not use each other.
STAGES = [
    ["dsl/", "generated/dsl/"],
    ["generator/output.", "generator/format."],
    ["generator/term/"],
    ["generator/model.h"],
    ["generator/machine/"],
    ["generator/meaning/"],
    ["generator/isa/", "generator/opcodes.", "generator/llvm_clauses."],
    ["generator/model.c"],
    ["generator/prove/"],
    ["generator/rules/"],
    ["generator/rewrites/"],
    ["generator/effects/", "generator/folds/"],
    ["generator/emit/"],
    ["generator/main.c"],
]
HEIGHTS = {prefix: height for height, line in enumerate(STAGES) for prefix in line}


def stage_of(path):
    path = path.replace("generated/dsl/", "dsl/")
    return max((prefix for prefix in HEIGHTS if path.startswith(prefix)), key=len, default=None)


def points_back(user, used):
    first, second = stage_of(user), stage_of(used)
    return first != second and HEIGHTS.get(second, len(STAGES)) >= HEIGHTS[first]


def built_from(source, suffix):
    return (tap.BUILD / "obj" / source).with_suffix(suffix)


def included_by(source):
    """As the compiler has listed them for make, each as a target of its own."""
    words = built_from(source, ".d").read_text().split()
    return [word[:-1] for word in words[1:] if word.endswith(":") and not word.startswith("/")]


def symbols(sources, *options):
    source_of = {str(built_from(path, ".o")): path for path in sources}
    result = tap.run("nm", "-A", "-P", "--target=elf64-little", *options, *source_of, check=True)
    return [(source_of[file], name)
            for file, name in re.findall(r"(?m)^(.*): (\S+)", result.stdout)]


files = [str(path.relative_to(tap.ROOT)) for top in ["dsl", "generator"]
         for path in sorted((tap.ROOT / top).rglob("*")) if path.suffix in (".c", ".h", ".cpp")]
tap.equal([path for path in files if not stage_of(path)], [], "every file is in a stage")
files = [path for path in files if stage_of(path)]

sources = [path for path in files if not path.endswith(".h")]
includes = [(path, used) for path in sources for used in included_by(path)]
tap.equal([pair for pair in includes if points_back(*pair)], [], "no include points back")

homes = {name: path for path, name in symbols(sources, "-g", "--defined-only")}
calls = [(path, homes[name], name) for path, name in symbols(sources, "-u") if name in homes]
tap.equal([call for call in calls if points_back(*call[:2])], [], "no call points back")
tap.ok(any(points_back(used, user) for user, used, _ in calls)
       and any(points_back(used, user) for user, used in includes if stage_of(used)),
       "the same arrows, turned round, are found to point back")
tap.done()
