#!/usr/bin/python3
"""What `make install` places works away from the tree, and uninstalls cleanly."""
import os
import tempfile
from pathlib import Path

import tap

FILES = {"bin/cruller", "bin/rulec", "lib/cruller/cruller", "lib/cruller/libcruller.so",
         "lib/cruller/libcruller-compiler.so", "lib/cruller/cruller-spirv",
         "share/man/man1/cruller.1", "share/man/man1/rulec.1",
         "share/bash-completion/completions/cruller", "share/bash-completion/completions/rulec"}
NOTICES = "LLVM Clang libclc SPIRV-Tools SPIRV-Headers OpenCL-Headers Apache-2.0".split()
FILES |= {f"share/doc/cruller/{name}"
          for name in ["LICENSE", "NOTICE", *(f"third-party/{notice}" for notice in NOTICES)]}
NOBODY = {"user": 65534, "group": 65534} if os.getuid() == 0 else {}


def make(*arguments):
    result = tap.run("make", "-C", tap.ROOT, f"BUILD={os.environ.get('BUILD', 'build')}",
                     *arguments, umask=0o077)
    tap.ok(result.returncode == 0, f"make {arguments[0]}", result.stderr)


def files_in(directory):
    return {str(path.relative_to(directory)) for path in directory.rglob("*") if not path.is_dir()}


def completions(prefix, *words):
    script = (f'. "$0"; COMP_WORDS=("$@"); COMP_CWORD={len(words) - 1}; '
              '_cruller_complete "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"')
    return tap.run("bash", "-c", script, prefix / "share/bash-completion/completions/cruller",
                   prefix / "bin" / words[0], *words[1:]).stdout.split()


with tempfile.TemporaryDirectory() as name:
    top = Path(name)
    top.chmod(0o755)
    prefix, vendors = top / "an öpt", top / "vendors"
    places = [f"PREFIX={prefix}", f"ICDDIR={vendors}"]
    make("install", *places)
    tap.equal(files_in(prefix), FILES, "PREFIX holds the files")

    kernel = top / "k.cl"
    kernel.write_text("kernel void k(global int *out) { out[get_global_id(0)] *= 101; }")
    kernel.chmod(0o644)
    run = tap.run(prefix / "bin/cruller", "run", kernel, "k", "-d", "skl", "--global", 2, "3,7",
                  cwd=top, env={"LD_DEBUG": "files"}, **NOBODY)
    tap.ok("303" in run.stdout and "707" in run.stdout, "an ordinary user runs a kernel",
           run.stdout)
    tap.ok("libcruller-compiler.so" in run.stderr and str(tap.BUILD) not in run.stderr,
           "nothing is loaded from the tree")
    tap.run("spirv-as", Path(__file__).with_name("count.spvasm"), "-o", top / "count.spv", umask=0)
    run = tap.run(prefix / "bin/cruller", "run", "count.spv", "count", "-d", "skl", "--global", 1,
                  41, cwd=top, **NOBODY)
    tap.contains(run.stdout, "arg0 = 42", "and one from SPIR-V")
    listing = tap.run("clinfo", "-l", env={"OCL_ICD_VENDORS": str(vendors), "CRULLER_SIM": "hsw"},
                      cwd=top, **NOBODY)
    tap.contains(listing.stdout, "Intel", "the loader finds the device through ICDDIR")
    tap.contains((prefix / "share/man/man1/cruller.1").read_text(), r"\-\-global",
                 "the man page describes the commands")

    tap.equal(completions(prefix, "cruller", "d"), ["dis", "devices"], "commands complete")
    tap.equal(completions(prefix, "cruller", "compile", "--em"), ["--emit"], "options complete")
    tap.equal(completions(prefix, "cruller", "compile", "--emit", "=", "a"), ["asm"], "kinds too")
    tap.equal(completions(prefix, "cruller", "run", "-d", "b"), ["byt", "bdw", "bxt"], "parts too")
    tap.equal(completions(prefix, "rulec", "re"), ["regen"], "rulec's commands complete")

    make("uninstall", *places)
    tap.equal(files_in(prefix) | files_in(vendors), set(), "uninstall leaves no file")

    stage = top / "stage"
    make("install", f"DESTDIR={stage}", "PREFIX=/usr")
    tap.equal(files_in(stage),
              {f"usr/{file}" for file in FILES} | {"etc/OpenCL/vendors/cruller.icd"},
              "DESTDIR holds them all")
    tap.equal((stage / "etc/OpenCL/vendors/cruller.icd").read_text(),
              "/usr/lib/cruller/libcruller.so\n", "the ICD file names the final place")

tap.done()
