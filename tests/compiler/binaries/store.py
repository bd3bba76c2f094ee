#!/usr/bin/python3
"""Writes formatN.tar.xz with the driver in BUILD, which should be the release that brought format
N: for each code tag an executable, an object and a library, as clGetProgramInfo gives them."""
import io
import multiprocessing
import struct
import sys
import tarfile
import warnings
from pathlib import Path

from opencl import Device, cl

HERE = Path(__file__).parent
warnings.filterwarnings("ignore", "Pre-build attribute access")


def binaries_of(part, format):
    context = Device(part).context
    options = [f"-DFORMAT={format}", *["-cl-std=CL2.0"] * (format >= 2)]
    program, library = ((HERE / name).read_text() for name in ("program.cl", "library.cl"))
    made = {"executable": cl.Program(context, program + library).build(options),
            "object": cl.Program(context, program).compile(options),
            "library": cl.link_program(context, [cl.Program(context, library).compile(options)],
                                       ["-create-library"])}
    return {kind: bytes(each.binaries[0]) for kind, each in made.items()}


def main():
    if len(sys.argv) < 3:
        sys.exit(f"{__doc__}\nusage: store.py N PART...    (one part for each code tag)")
    format, parts = int(sys.argv[1]), sys.argv[2:]
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool, \
            tarfile.open(HERE / f"format{format}.tar.xz", "w:xz") as archive:
        for part in parts:
            for kind, binary in pool.apply(binaries_of, (part, format)).items():
                found, tag_size = struct.unpack_from("<8xI16xI", binary)
                if found != format:
                    sys.exit(f"this driver writes format {found}")
                member = tarfile.TarInfo(f"{binary[32:31 + tag_size].decode()}/{kind}")
                member.size = len(binary)
                archive.addfile(member, io.BytesIO(binary))


if __name__ == "__main__":
    main()
