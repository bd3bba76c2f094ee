#!/usr/bin/python3
"""Programs from SPIR-V through the API, also in hosts that make life hard for a child process."""
import concurrent.futures
import ctypes
import os
import signal
import struct

import tap
from cases import SPECIALIZED
from host import API, Host, cl, handle, set_constant
from modules import kernel

E = cl.status_code
host = Host()
PLAIN, COUNTING = kernel("%result = OpIAdd %u32 %id %c1"), [1, 2, 3, 4]
INVALID = kernel("%result = OpIAdd %f32 %id %id")


def built(program):
    status, log = host.try_build(program)
    return log if status else host.results(program)


tap.contains(host.device.il_version, "SPIR-V_1.0 SPIR-V_1.1 SPIR-V_1.2", "versions are listed")
tap.equal([host.create(module) for module in (b"", b"kernel void k() {}  ", PLAIN[:-1], PLAIN[:8])],
          [E.INVALID_VALUE] * 4, "what is no module gives no program")
tap.ok("compiler" not in open("/proc/self/maps").read(), "so far the compiler is not loaded")
program = host.create(INVALID)
status, log = host.try_build(program)
tap.ok(status == E.BUILD_PROGRAM_FAILURE and "not valid" in log, "a bad module has a log", log)
tap.equal(set_constant(program, 1, bytes(4)), E.INVALID_SPEC_ID, "and no constants")

address = API.clGetExtensionFunctionAddressForPlatform(handle(host.device.platform),
                                                       b"clCreateProgramWithILKHR")
create = ctypes.CFUNCTYPE(ctypes.c_void_p)(address)
create.argtypes = None
tap.equal(built(host.create(PLAIN, create)), COUNTING, "the extension's function works")

program = host.create(kernel(SPECIALIZED.body, **SPECIALIZED.parts))
tap.equal([set_constant(program, *setting) for setting in [(9, bytes(4)), (1, bytes(8))]],
          [E.INVALID_SPEC_ID, E.INVALID_VALUE], "a constant has an id and a size")
tap.equal(built(program), [7] * 4, "constants have defaults")
for value in 9, 20:
    set_constant(program, 1, struct.pack("I", value))
set_constant(program, 40, struct.pack("f", 100))
tap.equal(built(program), [140] * 4, "the next build has the latest values")
binary = program.get_info(cl.program_info.BINARIES)
tap.equal(built(cl._cl._Program(host.context, [host.device], binary)), [140] * 4,
          "so has its binary")
tap.equal(set_constant(cl._cl._Program(host.context, "int f();"), 1, bytes(4)), E.INVALID_PROGRAM,
          "source has no constants")


def compiled(program, options=""):
    API.clCompileProgram(handle(program), 0, None, options.encode(), 0, None, None, None, None)
    return program


caller = compiled(host.create(kernel(
    "%result = OpFunctionCall %u32 %square %id",
    annotations='OpDecorate %square LinkageAttributes "square" Import', declarations="""
        %unary = OpTypeFunction %u32 %u32
        %square = OpFunction %u32 None %unary
        %x = OpFunctionParameter %u32
        OpFunctionEnd""")))
callee = compiled(cl._cl._Program(host.context, "uint square(uint x) { return x * x; }"), "-m64")
tap.equal(host.results(cl._cl._Program.link(host.context, [caller, callee], b"")), [0, 1, 4, 9],
          "a module links with source")


def good_and_bad():
    return built(host.create(PLAIN)) == COUNTING and "not valid" in built(host.create(INVALID))


def reap(number, frame):
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        pass


files = os.listdir("/proc/self/fd")
for name, action in ("ignores", signal.SIG_IGN), ("reaps on", reap), ("leaves", signal.SIG_DFL):
    signal.signal(signal.SIGCHLD, action)
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        tap.ok(all(pool.map(lambda _: good_and_bad(), range(4))),
               f"threads build at once in a host that {name} SIGCHLD")
tap.equal(os.listdir("/proc/self/fd"), files, "no file stays open")
try:
    tap.ok(False, "no child is left", os.waitpid(-1, os.WNOHANG))
except ChildProcessError:
    tap.ok(True, "no child is left")

saved = [os.dup(stream) for stream in range(3)]
os.closerange(0, 3)
works = good_and_bad()
for stream, copy in enumerate(saved):
    os.dup2(copy, stream)
tap.ok(works, "the host may have closed its standard streams")
tap.done()
