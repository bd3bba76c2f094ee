"""Assembles kernels with iga64 and runs them on the simulator's execution units alone.

A kernel starts with r10 to r25 loaded from its inputs, and r40 to r55 are stored when it ends.
"""
import re
import tempfile
from pathlib import Path

import judges
import numpy as np
import tap

judges.need("iga64")

DATA = 0x10000  # The address of 4096 bytes that a test may use, as surface 1; surface 0 has 64
DATA_BYTES = 4096
READ_ONLY = 0x8000
FIRST_INPUT, FIRST_OUTPUT, REGISTERS = 10, 40, 16
INPUTS, OUTPUTS = DATA_BYTES, DATA_BYTES + 32 * REGISTERS
PLATFORMS = {"ivb": "7p5", "hsw": "7p5", "bdw": "8", "chv": "8", "skl": "9", "bxt": "9",
             "icl": "11"}

END = """
(W) mov (8|M0) r127.0<1>:ud r0.0<8;8,1>:ud
(W) send (8|M0) null r127 0x27 0x02000010 {EOT}
"""

_folder = tempfile.TemporaryDirectory()
FOLDER = Path(_folder.name)


def descriptor(payload, response, control, header=False):
    return hex(payload << 25 | response << 20 | header << 19 | control)


def _header(offset):
    return ("(W) mov (8|M0) r100.0<1>:ud 0:ud\n"
            f"(W) mov (1|M0) r100.2<1>:ud {(DATA + offset) // 16}:ud\n")


def _load_inputs():
    return "".join(_header(INPUTS + 32 * at) +
                   f"(W) send (16|M0) r{FIRST_INPUT + at} r100 0xA 0x024804FF\n"
                   for at in range(0, REGISTERS, 4))


def _store_outputs():
    return "".join(_header(OUTPUTS + 32 * at) +
                   f"(W) mov (16|M0) r101.0<1>:ud r{FIRST_OUTPUT + at}.0<8;8,1>:ud\n"
                   "(W) send (16|M0) null r100 0xA 0x060A03FF\n"
                   for at in range(0, REGISTERS, 2))


def assemble(text, part="skl"):
    source, code = FOLDER / "kernel.asm", FOLDER / "kernel.bin"
    source.write_text(re.sub(r"^\s*([A-Z]+:)", r"\1\n", text, flags=re.MULTILINE))
    done = tap.run("iga64", "-a", f"-p={PLATFORMS[part]}", source, "-o", code)
    if done.returncode:
        raise SyntaxError(done.stderr)
    return code.read_bytes()


def framed(body, after=""):
    return _load_inputs() + body + "\n" + _store_outputs() + END + after


class Outcome:
    def __init__(self, fault, memory):
        self.fault, self.memory = fault, memory

    def register(self, number, dtype, count):
        return np.frombuffer(self.memory, dtype, count, OUTPUTS + 32 * (number - FIRST_OUTPUT))

    def data(self, dtype, count, offset=0):
        return np.frombuffer(self.memory, dtype, count, offset)


def run_code(kernels, inputs=None, data=b"", part="skl", env=None, **settings):
    memory = bytearray(OUTPUTS + 32 * REGISTERS)
    memory[:len(bytes(data))] = bytes(data)
    for number, values in (inputs or {}).items():
        start = INPUTS + 32 * (number - FIRST_INPUT)
        memory[start:start + values.nbytes] = values.tobytes()
    (FOLDER / "data").write_bytes(memory)
    paths = [FOLDER / f"{index}.bin" for index in range(len(kernels))]
    for path, code in zip(paths, kernels):
        path.write_bytes(code)
    done = tap.run(tap.BUILD / "tests/sim/run-kernel", part, FOLDER / "data",
                   *(f"{name}={value}" for name, value in settings.items()), *paths, env=env)
    fault = done.stderr if done.returncode in (0, 1) else f"crashed with {done.returncode}"
    return Outcome(fault, (FOLDER / "data").read_bytes())


def run(body, inputs=None, after="", part="skl", **options):
    return run_code([assemble(framed(body, after), part)], inputs, part=part, **options)


def same(got, expected):
    """Bit for bit, but any NaN is as good as another."""
    alike = got.view(f"u{got.itemsize}") == expected.view(f"u{got.itemsize}")
    return np.all(alike | ((got != got) & (expected != expected)))


def gives(name, body, inputs, outputs, env=None, **options):
    """Checks the output registers, with the host's vector instructions and without."""
    problems = []
    for lanes in ("vector", "portable"):
        outcome = run(body, inputs, env={"CRULLER_SIM_LANES": lanes, **(env or {})}, **options)
        problems += [outcome.fault] if outcome.fault else []
        for number, expected in outputs.items():
            got = outcome.register(number, expected.dtype, len(expected))
            if not outcome.fault and not same(got, expected):
                problems.append(f"{lanes} r{number}: got {got}\nexpected {expected}")
    tap.ok(not problems, name, "\n".join(problems))


def faults(name, body, part_of_text, inputs=None, **options):
    tap.contains(run(body, inputs, **options).fault, part_of_text, name)


def _array_of(dtype):
    return lambda *values: np.array(values[0] if len(values) == 1 and np.ndim(values[0]) else values
                                    ).astype(dtype)


ub, b, uw, w, ud, d, uq, q, hf, f, df = map(
    _array_of, ("u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8"))
LANES = np.arange(16)
