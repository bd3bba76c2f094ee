#!/usr/bin/python3
"""OpenVINO runs a neural network, in single and in half precision."""
import re

import application
import openvino
import tap

IP_VERSION = re.search(r"IP_VERSION_INTEL +(\w+)", application.run("clinfo", "--raw").stdout)[1]
GENERATION = int(IP_VERSION, 0) >> 22  # the major number of a cl_version

if GENERATION < 9:
    tap.skip("OpenVINO", "it takes no GPU before Gen9")
elif openvino.install():
    application.check_network("openvino")
else:
    tap.skip("OpenVINO", openvino.WHY_ABSENT)
tap.done()
