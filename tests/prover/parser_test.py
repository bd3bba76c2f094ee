#!/usr/bin/python3
"""parser_test.py [COUNT [FIRST]]: damaged rule files get a located error or are accepted, and
never crash or hang rulec. What `rulec fmt` accepts keeps its tokens, and its layout is stable."""
import re
import subprocess
import sys
from random import Random

import tap
from workshop import RULEC, copy_of_rules

TOKEN = re.compile(rb'\s+|\w+|"[^"\n]*"|#.*|=>|[<>=!]=|.')
STRANGE = [b"\0", b"\xff", b"\r", b'"', b"(" * 2000, b"-" * 2000, b"{", b"}", b"0", b"64", b"129",
           b"4294967296", b"18446744073709551615", b"1.0e999", b"a" * 5000, b"()", b"\n", b""]


def damaged(text, random):
    tokens = TOKEN.findall(text)
    places = [at for at, token in enumerate(tokens) if token.strip() and token[:1] != b"#"]
    for at in sorted(random.sample(places, random.choice([1, 1, 1, 2, 4])), reverse=True):
        alike = [tokens[other] for other in random.sample(places, min(len(places), 30))
                 if other < len(tokens) and tokens[other][:1].isalpha() == tokens[at][:1].isalpha()]
        tokens[at] = random.choice([random.choice(STRANGE), b"", tokens[at] * 2] + alike[:4])
    text = b"".join(tokens)
    return text[:random.randrange(len(text))] if random.random() < 0.05 else text


def fault_of(*arguments):
    try:
        result = tap.run(RULEC, *arguments, timeout=120)
    except subprocess.TimeoutExpired:
        return "it hangs"
    located = re.search(r"(?m)^\S*\.rules:\d+:\d+: error: ", result.stderr)
    if result.returncode == 0 or (result.returncode == 1 and located):
        return None
    return f"status {result.returncode}: {result.stderr[-300:]}"


def format_fault(path):
    before = b"".join(path.read_bytes().split())
    if tap.run(RULEC, "fmt", path).returncode != 0:
        return fault_of("fmt", path)
    if b"".join(path.read_bytes().split()) != before:
        return "fmt changes more than white space"
    return "fmt is not stable" if tap.run(RULEC, "fmt", "--check", path).returncode else None


count, first = (list(map(int, sys.argv[1:])) + [16, 0][len(sys.argv) - 1:])
faults = []
with copy_of_rules() as root:
    files = sorted(root.glob("rules/**/*.rules"))
    for seed in range(first, first + count):
        random = Random(seed)
        path = random.choice(files)
        original = path.read_bytes()
        text = damaged(original, random)
        path.write_bytes(text)
        if fault := fault_of("check", "--no-proofs", "--root", root) or format_fault(path):
            saved = tap.BUILD / "fuzz" / f"{seed}-{path.name}"
            saved.parent.mkdir(exist_ok=True)
            saved.write_bytes(text)
            faults.append(f"{saved}: {fault}")
        path.write_bytes(original)
        if seed % 500 == 499:
            print(f"# {seed + 1 - first} of {count} files, {len(faults)} faults", flush=True)
tap.ok(not faults, f"{count} damaged rule files are handled", "\n".join(faults))
tap.done()
