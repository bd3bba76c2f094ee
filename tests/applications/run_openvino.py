#!/usr/bin/python3
"""OpenVINO runs a neural network, in single and in half precision."""
import application
import openvino
import tap

if openvino.install():
    application.check_network("openvino")
else:
    tap.skip("OpenVINO", openvino.WHY_ABSENT)
tap.done()
