"""Takes one kernel from source to a checked result, and shows the stages on the way."""
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np

KERNEL = "docs/examples/lengths.cl"
COUNT = 100_000
SCALE = 2.5


def stage(title: str, *command: str) -> None:
    print(f"\n== {title}\n$ {shlex.join(command)}", flush=True)
    if subprocess.run(command).returncode:
        sys.exit("The demo failed.")


def main(build: Path) -> None:
    cruller = str(build / "cruller")
    source, result = build / "demo-vectors.npy", build / "demo-lengths.npy"
    vectors = np.random.default_rng(1).normal(size=(COUNT, 2)).astype(np.float32)
    vectors[::1000, 1] = np.nan
    np.save(source, vectors)

    stage("The kernel", "cat", KERNEL)
    stage("The rules that select its instructions", cruller, "compile", KERNEL, "--explain")
    stage("Its machine code for Skylake", cruller, "compile", KERNEL, "--emit=asm")
    stage("Running it", cruller, "run", KERNEL, "lengths", "--global", str(COUNT), str(source),
          str(SCALE), f"zeros:{COUNT}", "--save", f"out={result}")

    expected = np.nan_to_num(SCALE * np.hypot(vectors[:, 0], vectors[:, 1]))
    wrong = np.count_nonzero(~np.isclose(np.load(result), expected, rtol=1e-6, atol=0))
    if wrong:
        sys.exit(f"\n{wrong} of {COUNT} results differ from numpy's.")
    print(f"\nAll {COUNT} results agree with numpy's.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
