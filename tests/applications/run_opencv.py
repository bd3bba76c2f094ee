#!/usr/bin/python3
"""OpenCV's functions on UMat, against the same functions on the CPU, and its neural networks."""
import os

import numpy as np

import application
import tap

os.environ.update(application.ENVIRONMENT, OPENCV_OPENCL_DEVICE=":GPU:0",
                  OPENCV_OPENCL_RAISE_ERROR="1", OPENCV_OPENCL_CACHE_DIR=str(application.HOME))

import cv2  # noqa: E402

random = np.random.default_rng(1)
colour = cv2.GaussianBlur(random.integers(0, 256, (96, 128, 3), dtype=np.uint8), (0, 0), 1.5)
colour = cv2.normalize(colour, None, 0, 255, cv2.NORM_MINMAX)
grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
real = grey.astype(np.float32) / 255
rotation = cv2.getRotationMatrix2D((64, 48), 20, 0.9)
square = np.ones((3, 3), np.uint8)

# Name, input, function, and the largest difference. Where OpenCV's two paths round differently
# that is one step of a byte, or a float's noise.
CASES = [
    ("add", colour, lambda x: cv2.add(x, x), 0),
    ("threshold", grey, lambda x: cv2.threshold(x, 128, 255, cv2.THRESH_BINARY)[1], 0),
    ("cvtColor to grey", colour, lambda x: cv2.cvtColor(x, cv2.COLOR_BGR2GRAY), 1),
    ("cvtColor to HSV", colour, lambda x: cv2.cvtColor(x, cv2.COLOR_BGR2HSV), 1),
    ("transpose", grey, cv2.transpose, 0),
    ("flip", colour, lambda x: cv2.flip(x, -1), 0),
    ("blur", grey, lambda x: cv2.blur(x, (5, 5)), 1),
    ("GaussianBlur", real, lambda x: cv2.GaussianBlur(x, (7, 7), 1.5), 1e-5),
    ("medianBlur", grey, lambda x: cv2.medianBlur(x, 5), 0),
    ("bilateralFilter", grey, lambda x: cv2.bilateralFilter(x, 5, 30, 3), 1),
    ("Sobel", grey, lambda x: cv2.Sobel(x, cv2.CV_16S, 1, 0), 0),
    ("erode", grey, lambda x: cv2.erode(x, square), 0),
    ("dilate", colour, lambda x: cv2.dilate(x, square), 0),
    ("resize", colour, lambda x: cv2.resize(x, (200, 150)), 1),
    ("warpAffine", real, lambda x: cv2.warpAffine(x, rotation, (128, 96)), 1 / 16),
    ("pyrDown", grey, cv2.pyrDown, 1),
    ("equalizeHist", grey, cv2.equalizeHist, 1),
    ("integral", grey, cv2.integral, 0),
    ("Canny", grey, lambda x: cv2.Canny(x, 60, 160), 0),
    ("cornerHarris", real, lambda x: cv2.cornerHarris(x, 2, 3, 0.04), 1e-6),
    ("exp", real, cv2.exp, 1e-5),
    ("sum", colour, cv2.sumElems, 0),
    ("minMaxLoc", real, lambda x: cv2.minMaxLoc(x)[:2], 0),
    ("dft", real, lambda x: cv2.dft(x, flags=cv2.DFT_COMPLEX_OUTPUT), 1e-2),
    ("gemm", real, lambda x: cv2.gemm(x, real.T @ real, 0.01, x, 2), 1e-3),
]

tap.contains(cv2.ocl.Device.getDefault().name(), "Intel", "OpenCV takes the device")
for name, image, function, tolerance in CASES:
    got = function(cv2.UMat(image))
    got = got.get() if isinstance(got, cv2.UMat) else got
    difference = np.abs(np.asarray(got, float) - np.asarray(function(image), float)).max()
    application.check(difference <= tolerance, name, f"differs by {difference}")
application.check_network("opencv")

tap.done()
