#!/usr/bin/python3
"""Runs network.py's network on the driver that the environment chooses, and fails unless its result
is right. Usage: infer.py opencv|openvino f32|f16"""
import ctypes
import os
import sys
import tempfile
from pathlib import Path

import numpy as np

import network
import openvino


def with_opencv(directory, precision):
    os.environ.update(OPENCV_OPENCL_DEVICE=":GPU:0", OPENCV_OPENCL_RAISE_ERROR="1",
                      OPENCV_OPENCL_CACHE_DIR=str(directory))
    import cv2
    net = cv2.dnn.readNetFromDarknet(*map(str, network.write_darknet(directory)))
    net.setPreferableBackend(cv2.dnn.DNN_BACKEND_OPENCV)
    net.setPreferableTarget(cv2.dnn.DNN_TARGET_OPENCL_FP16 if precision == "f16"
                            else cv2.dnn.DNN_TARGET_OPENCL)
    net.setInput(network.INPUT)
    return net.forward().ravel()


def with_openvino(directory, precision):
    library = ctypes.CDLL(str(openvino.library()))
    library.ov_get_last_err_msg.restype = ctypes.c_char_p

    def call(name, *arguments):
        if getattr(library, f"ov_{name}")(*arguments) != 0:
            sys.exit(f"{name}: {library.ov_get_last_err_msg().decode()}")

    def make(name, *arguments, properties=()):
        made = ctypes.c_void_p()
        call(name, *arguments, ctypes.byref(made), *properties)
        return made

    def floats(tensor, shape):
        start = ctypes.cast(make("tensor_data", tensor), ctypes.POINTER(ctypes.c_float))
        return np.ctypeslib.as_array(start, shape)

    model = make("core_compile_model_from_file", make("core_create"),
                 bytes(network.write_openvino(directory)), b"GPU", ctypes.c_size_t(2),
                 properties=[b"INFERENCE_PRECISION_HINT", precision.encode()])
    request = make("compiled_model_create_infer_request", model)
    floats(make("infer_request_get_input_tensor", request), network.INPUT.shape)[:] = network.INPUT
    call("infer_request_infer", request)
    return floats(make("infer_request_get_output_tensor", request), network.EXPECTED.shape)


def main(engine, precision):
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)  # Intel's compiler leaves a log there.
        run = {"opencv": with_opencv, "openvino": with_openvino}[engine]
        error = network.error(run(Path(directory), precision))
    print(f"the probabilities are within {error:.2g} of the right ones")
    # An engine may fall back to single precision in silence.
    least = network.TOLERANCES["f32"] if precision == "f16" else 0
    sys.exit(0 if least <= error <= network.TOLERANCES[precision] else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
