"""The OpenCL calls that take SPIR-V, with their error codes."""
import ctypes
import os

import opencl
from opencl import cl, numpy

# These tests fail builds on purpose, in a host that has not asked for reports.
del os.environ["CRULLER_LOG"]

API = ctypes.CDLL("libOpenCL.so.1")
API.clCreateProgramWithIL.restype = API.clGetExtensionFunctionAddressForPlatform.restype = \
    ctypes.c_void_p


def handle(thing):
    return ctypes.c_void_p(thing.int_ptr)


class Host(opencl.Device):
    def create(self, module, function=API.clCreateProgramWithIL):
        """A program, or the error."""
        status = ctypes.c_int()
        program = function(handle(self.context), module, ctypes.c_size_t(len(module)),
                           ctypes.byref(status))
        return cl._cl._Program.from_int_ptr(program, False) if program else status.value

    def try_build(self, program):
        """The status and the log."""
        status = API.clBuildProgram(handle(program), 0, None, None, None, None)
        return status, program.get_build_info(self.device, cl.program_build_info.LOG)

    def results(self, program):
        out = numpy.zeros(4, numpy.uint32)
        self.run(cl.Kernel(program, "k"), (4,), (2,), out)
        return out.tolist()


def set_constant(program, number, value):
    return API.clSetProgramSpecializationConstant(handle(program), number,
                                                  ctypes.c_size_t(len(value)), value)
