#!/usr/bin/python3
"""Runs random kernels on simulated parts and on an independent device, and compares all that they
write. A kernel that differs is saved in BUILD/fuzz."""
import argparse
import functools
import os
import re
import sys
from pathlib import Path

from devices import Failure, device_named, has_generic_pointers, manner_of
from generic import GenericKernel
from kernels import ROW_BYTES, Kernel, program
from reduce import reduce

BATCH = 10


def difference(got, expected):
    """A sentence, or None if they agree."""
    if isinstance(expected, Failure):
        return f"the reference fails: {expected}"
    if isinstance(got, Failure):
        return got
    if got == expected:
        return None
    name = next(name for name in got if got[name] != expected[name])
    got, expected = got[name], expected[name]
    at = next(i for i in range(0, len(got), 4) if got[i:i + 4] != expected[i:i + 4])
    item, offset = divmod(at, ROW_BYTES)
    place = f"byte {offset} of work-item {item}'s row" if name == "out" else f"byte {at} of {name}"
    got, expected = (int.from_bytes(side[at:at + 4], "little") for side in (got, expected))
    return f"{place} is {got:#x}, not {expected:#x}"


@functools.cache
def second_reference():
    """For the one kernel in a thousand on which Oclgrind crashes."""
    return device_named("pocl", None)


def batches(seeds):
    waiting = {}
    for seed in seeds:
        waiting.setdefault(manner_of(seed), []).append(seed)
        if len(waiting[manner_of(seed)]) == BATCH:
            yield waiting.pop(manner_of(seed))
    yield from waiting.values()


def disagreements(device, reference, seeds, progress=lambda count: None):
    """Yields each kernel that differs, with how."""
    for batch in batches(seeds):
        kind = GenericKernel if has_generic_pointers(batch[0]) else Kernel
        kernels = [kind(seed, device.has_doubles, device.has_halves) for seed in batch]
        device.submit(kernels)
        reference.submit(kernels)
        for kernel, got, expected in zip(kernels, device.collect(), reference.collect()):
            if isinstance(expected, Failure) and reference.name == "oclgrind":
                expected = second_reference().run(kernel)
            if fault := difference(got, expected):
                yield kernel, fault
        progress(len(kernels))


def reduced(kernel, device, reference):
    """Cuts the kernel down while it fails in the same way, and says how it then differs."""
    def outcome():
        device.submit([kernel])
        reference.submit([kernel])
        return device.collect()[0], reference.collect()[0]

    def kind(got, expected):
        return [re.sub(r"0x\w+|\d+", "", side)[:200] if isinstance(side, Failure) else None
                for side in (got, expected)], got == expected

    first = kind(*outcome())
    reduce(kernel, lambda: kind(*outcome()) == first)
    return difference(*outcome())


def save(kernel, device, fault, directory):
    directory.mkdir(parents=True, exist_ok=True)
    path = directory / f"{device.name}-{kernel.seed}.cl"
    options, variables = device.manner(kernel)
    manner = "".join(f" {name}={value}" for name, value in variables.items()) + f" {options}"
    path.write_text(f"// Two groups of {kernel.group} on {device.name}{manner.rstrip()}: {fault}\n"
                    + program([kernel]))
    return path


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", default="skl", help="that share the kernels, as in skl,hsw")
    parser.add_argument("--reference", default="oclgrind", choices=["oclgrind", "pocl"])
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--reduce", action="store_true", help="cut down each kernel that differs")
    parser.add_argument("--build", type=Path, default=os.environ.get("BUILD", "build"))
    return parser.parse_args()


def main():
    arguments = parse_arguments()
    reference = device_named(arguments.reference, arguments.build)
    parts, done, faults = arguments.parts.split(","), 0, 0

    def progress(count):
        nonlocal done
        done += count
        if done % 250 < count:
            print(f"{done} of {arguments.count} kernels, {faults} differ", flush=True)

    for index, part in enumerate(parts):
        device = device_named(part, arguments.build)
        seeds = range(arguments.first + index, arguments.first + arguments.count, len(parts))
        for kernel, fault in disagreements(device, reference, seeds, progress):
            faults += 1
            if arguments.reduce:
                fault = reduced(kernel, device, reference)
            print(f"{save(kernel, device, fault, arguments.build / 'fuzz')}: {fault}", flush=True)
    print(f"kernels: {done - faults} agree, {faults} differ")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
