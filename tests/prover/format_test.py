#!/usr/bin/python3
"""`rulec fmt` gives one layout, and changes nothing but white space."""
import re

import tap
from workshop import RULEC, copy_of_rules

UNTIDY = """\

table  t {
name|code|value(a)
\t# Größer
  long_name | 1 |( a|1 )   # first
 b|22|a # second
}



for p in t {
rule  f[p]( a,b )=>g(a , b)
        rule f[p](a, 0) if x=>g(a, -a)
}
def h(a) = {
      x=a
  if x then {
  y = x
  y
  } else
        f(x)
}
feature a "A"\t
feature long "B"
"""

TIDY = """\
table t {
    name      | code | value(a)
    # Größer
    long_name | 1    | (a | 1)  # first
    b         | 22   | a        # second
}

for p in t {
    rule f[p](a, b)      => g(a, b)
    rule f[p](a, 0) if x => g(a, -a)
}
def h(a) = {
    x = a
    if x then {
        y = x
        y
    } else
          f(x)
}
feature a    "A"
feature long "B"
"""


def generated(root):
    tap.run(RULEC, "regen", "--no-proofs", "--root", root, check=True)
    return {path.name: re.sub(r"\s|:\d+|#L\d+|\.line = \d+|\.rules\", \d+", "", path.read_text())
            for path in (root / "generated").glob("*.*")}


with copy_of_rules() as root:
    path = root / "sample.rules"
    path.write_text(UNTIDY)
    result = tap.run(RULEC, "fmt", "--check", path)
    tap.ok(result.returncode == 1 and f"{path}:1:1: error" in result.stderr
           and path.read_text() == UNTIDY, "--check names the place and writes nothing",
           result.stderr)
    tap.run(RULEC, "fmt", path)
    tap.equal(path.read_text(), TIDY, "indents, spaces and aligns, and keeps comments")
    tap.equal(tap.run(RULEC, "fmt", "--check", path).returncode, 0, "its own layout passes --check")

    path.write_bytes(b"\xef\xbb\xbf" + UNTIDY.rstrip().replace("\n", "\r\n").encode())
    tap.run(RULEC, "fmt", path)
    tap.equal(path.read_bytes().decode(), TIDY, "CRLF, a byte order mark and no last newline")

    path.write_text("rule  f(a) =>\n")
    result = tap.run(RULEC, "fmt", path)
    tap.ok(result.returncode == 1 and path.read_text() == "rule  f(a) =>\n",
           "a file that does not parse is left alone", result.stderr)

    files = sorted(root.glob("rules/**/*.rules"))
    before = generated(root)
    for file in files:
        file.write_text(re.sub(r"(?m)^ +| +(?=\||=>)", " ", file.read_text()))
    tap.run(RULEC, "fmt", *files, check=True)
    tap.ok(generated(root) == before, "the real files mean the same once scrambled and laid out")
    tap.equal(tap.run(RULEC, "fmt", "--check", *files).returncode, 0, "a second pass is idle")
tap.done()
