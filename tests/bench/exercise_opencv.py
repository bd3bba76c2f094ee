#!/usr/bin/python3
"""Makes OpenCV launch many of its kernels, on small pictures."""
import os

import numpy as np

os.environ.update(OPENCV_OPENCL_DEVICE=":GPU:0", OPENCV_OPENCL_CACHE_ENABLE="0")

import cv2  # noqa: E402

random = np.random.default_rng(1)
pixels = cv2.GaussianBlur(random.integers(0, 256, (96, 128, 3), dtype=np.uint8), (0, 0), 1.5)
pixels = cv2.normalize(pixels, None, 0, 255, cv2.NORM_MINMAX)
shades = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
numbers = shades.astype(np.float32) / 255
colour, grey, moved, real, other, patch, square = map(cv2.UMat, [
    pixels, shades, np.roll(shades, 2, axis=1), numbers, numbers[::-1].copy(),
    shades[:12, :12].copy(), numbers[:64, :64].copy()])
turn = cv2.getRotationMatrix2D((64, 48), 20, 0.9)
SIZE = (128, 96)

cv2.add(colour, colour)
cv2.addWeighted(grey, 0.3, moved, 0.7, 1)
cv2.compare(real, other, cv2.CMP_GT)
cv2.inRange(colour, (20, 20, 20), (200, 200, 200))
cv2.LUT(grey, cv2.UMat(np.arange(256, dtype=np.uint8)[::-1].copy()))
cv2.merge(cv2.split(colour))
cv2.cartToPolar(real, other)
cv2.normalize(real, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
cv2.meanStdDev(grey)
cv2.sumElems(colour)
cv2.reduce(real, 0, cv2.REDUCE_SUM)
cv2.reduce(real, 1, cv2.REDUCE_MAX)
cv2.transpose(grey)
cv2.flip(colour, -1)
cv2.copyMakeBorder(colour, 4, 4, 4, 4, cv2.BORDER_REFLECT)
cv2.dft(real, flags=cv2.DFT_COMPLEX_OUTPUT)
cv2.gemm(square, square, 0.5, square, 2)

for code in (cv2.COLOR_BGR2GRAY, cv2.COLOR_BGR2HSV, cv2.COLOR_HLS2BGR, cv2.COLOR_BGR2Lab,
             cv2.COLOR_BGR2YUV_I420):
    cv2.cvtColor(colour, code)
cv2.cvtColor(grey, cv2.COLOR_YUV2BGR_NV12)
cv2.threshold(grey, 128, 255, cv2.THRESH_BINARY)
cv2.blur(grey, (5, 5))
cv2.blur(real, (9, 9))
cv2.GaussianBlur(real, (7, 7), 1.5)
cv2.GaussianBlur(colour, (11, 11), 2)
cv2.filter2D(grey, -1, random.random((7, 7), np.float32) / 25)
cv2.medianBlur(grey, 3)
cv2.medianBlur(colour, 5)
cv2.bilateralFilter(grey, 5, 30, 3)
cv2.Sobel(grey, cv2.CV_16S, 1, 0)
cv2.Laplacian(real, cv2.CV_32F, ksize=5)
cv2.erode(grey, np.ones((3, 3), np.uint8))
cv2.dilate(colour, np.ones((7, 7), np.uint8))
cv2.resize(colour, (200, 150))
cv2.resize(grey, (50, 40), interpolation=cv2.INTER_AREA)
cv2.warpAffine(real, turn, SIZE)
cv2.warpPerspective(colour, np.vstack([turn, [0.001, 0, 1]]), SIZE, flags=cv2.INTER_CUBIC)
cv2.remap(grey, cv2.UMat(numbers * 127), cv2.UMat(numbers[::-1] * 95), cv2.INTER_LINEAR)
cv2.pyrUp(cv2.pyrDown(grey))
cv2.equalizeHist(grey)
cv2.createCLAHE(2, (4, 4)).apply(grey)
cv2.integral(grey)
cv2.moments(grey)
cv2.accumulateWeighted(grey, cv2.UMat(numbers), 0.1)
cv2.blendLinear(grey, moved, real, other)
cv2.HoughLines(cv2.Canny(grey, 60, 160), 1, np.pi / 45, 40)
cv2.cornerHarris(real, 2, 3, 0.04)
cv2.matchTemplate(grey, patch, cv2.TM_CCORR)

cv2.fastNlMeansDenoising(cv2.UMat(shades[:32, :32].copy()), None, 10, 3, 7)
cv2.calcOpticalFlowFarneback(grey, moved, None, 0.5, 1, 9, 1, 5, 1.1, 0)
cv2.StereoBM_create(32, 9).compute(grey, moved)
for subtractor in (cv2.createBackgroundSubtractorMOG2(), cv2.createBackgroundSubtractorKNN()):
    subtractor.apply(colour)
    subtractor.getBackgroundImage(cv2.UMat(pixels))
cv2.BFMatcher(cv2.NORM_L2).match(square, cv2.UMat(numbers[32:, 64:].copy()))
cv2.ocl.finish()
