"""OpenCL devices, each in a process of its own, so that a crash or a hang is only a result."""
import multiprocessing
import os
import re
import warnings
from pathlib import Path
from random import Random
from unittest import mock

from judges import OCLGRIND
import halves
import sub_groups
from expressions import GUARD_OPTION
from kernels import COLUMN_BYTES, COLUMNS, GROUPS, INPUT_BYTES, ROW_BYTES, program

PATIENCE = 300  # seconds for one program
# How our compiler is run: a seed chooses one, to reach what small kernels otherwise do not.
MANNERS = [("-cl-std=CL2.0 -m32", {}), ("-m32", {}), ("-m64", {}), ("-m64", {}),
           ("-cl-std=CL3.0 -m64 -cl-opt-disable", {}),
           ("", {"CRULLER_SIMD": "8"}), ("", {"CRULLER_SIMD": "16", "CRULLER_REGISTERS": "48"})]


def manner_of(seed):
    return seed % len(MANNERS)


def has_generic_pointers(seed):
    return "-cl-std" in MANNERS[manner_of(seed)][0]


class Failure(str):
    """In place of a kernel's output: why there is none."""


def input_bytes(random, count):
    """Small numbers and extremes as well as noise, at every width."""
    def word():
        return random.choice([random.randbytes(8), random.randbytes(8), random.randbytes(8),
                              random.randrange(40).to_bytes(8, "little"),
                              random.choice([bytes([0, 128] * 4), bytes([0, 0, 0, 128] * 2),
                                             bytes([0] * 7 + [128])]),
                              bytes(random.choices([0, 0, 1, 127, 128, 255, 255], k=8))])
    return b"".join(word() for _ in range(count // 8))


def launch(cl, queue, kernel, seed, group):
    """Returns the contents of the buffers that the kernel writes."""
    random = Random(seed)
    contents = [bytearray(content) for content in (
        random.randbytes(GROUPS * group[0] * group[1] * ROW_BYTES),
        input_bytes(random, 1024) * (INPUT_BYTES // 1024), input_bytes(random, 32),
        random.randbytes(COLUMNS * COLUMN_BYTES))]
    buffers = [cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=content)
               for content in contents]
    for index, argument in enumerate(buffers + [random.randbytes(size) for size in (4, 8, 2)]):
        kernel.set_arg(index, argument)
    cl.enqueue_nd_range_kernel(queue, kernel, (GROUPS * group[0], group[1]), group).wait()
    for index in (0, 2, 3):
        cl.enqueue_copy(queue, contents[index], buffers[index])
    return {"out": contents[0], "totals": contents[2], "columns": contents[3]}


def serve(connection, other_end, environment):
    other_end.close()
    os.environ.update(environment, PYOPENCL_NO_CACHE="1")
    warnings.simplefilter("ignore")
    import pyopencl as cl
    device = cl.get_platforms()[0].get_devices()[0]
    queue = cl.CommandQueue(cl.Context([device]))
    connection.send([name in device.extensions for name in ("cl_khr_fp64", "cl_khr_fp16")])
    while True:
        try:
            source, options, variables, launches = connection.recv()
            with mock.patch.dict(os.environ, variables):
                built = cl.Program(queue.context, source).build(options)
            connection.send([launch(cl, queue, cl.Kernel(built, name), *rest)
                             for name, *rest in launches])
        except (EOFError, ConnectionError):
            return
        except cl.Error as error:
            logged = re.search(r"\S*\s?error: .*", str(error))
            connection.send(Failure(logged[0].strip() if logged else str(error).splitlines()[0]))


class Device:
    def __init__(self, name, environment, manners):
        self.name, self.environment, self.manners = name, environment, manners
        self.start()

    def start(self):
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=serve, daemon=True,
                                               args=(theirs, self.connection, self.environment))
        self.process.start()
        theirs.close()
        self.has_doubles, self.has_halves = self.connection.recv()

    def manner(self, kernel):
        return self.manners[manner_of(kernel.seed) % len(self.manners)]

    def submit(self, kernels):
        """The kernels are of one manner."""
        self.submitted = kernels
        self.connection.send((program(kernels), *self.manner(kernels[0]),
                              [(kernel.name, kernel.seed, kernel.group) for kernel in kernels]))

    def answer(self):
        try:
            if self.connection.poll(PATIENCE):
                return self.connection.recv()
            failure = Failure("no answer in time")
        except EOFError:
            self.process.join()
            failure = Failure(f"the process ended with status {self.process.exitcode}")
        self.process.kill()
        self.start()
        return failure

    def collect(self):
        """An output or a Failure for each kernel that was submitted."""
        kernels, answer = self.submitted, self.answer()
        if not isinstance(answer, Failure):
            return answer
        return [answer] if len(kernels) == 1 else [self.run(kernel) for kernel in kernels]

    def run(self, kernel):
        self.submit([kernel])
        return self.collect()[0]


def device_named(name, build):
    """`oclgrind`, `pocl`, or a part for the simulator of the driver in `build`."""
    if name == "oclgrind":
        return Device(name, {"OCL_ICD_VENDORS": str(OCLGRIND), "OCLGRIND_NUM_THREADS": "1"},
                      [(f"-cl-opt-disable {halves.OPTION} {sub_groups.OPTION}", {})])
    if name == "pocl":
        # PoCL 6 would choose OpenCL C 3.0, and its to_private accepts a global pointer.
        return Device(name, {"OCL_ICD_VENDORS": "pocl.icd", "POCL_KERNEL_CACHE": "0"},
                      [(f"-cl-std=CL1.2 {GUARD_OPTION} {halves.OPTION} {sub_groups.OPTION}", {})])
    icd = str(Path(build).resolve() / "cruller.icd")
    return Device(name, {"OCL_ICD_VENDORS": icd, "CRULLER_SIM": name, "CRULLER_LOG": "/dev/stderr"},
                  MANNERS)
