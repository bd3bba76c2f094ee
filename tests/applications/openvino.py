"""OpenVINO's GPU plugin, which Debian lacks, from conda-forge."""
import shutil

import tap

PREFIX = tap.BUILD / "openvino"
PACKAGES = "libopenvino-intel-gpu-plugin", "libopenvino-ir-frontend"
WHY_ABSENT = "OpenVINO comes from conda-forge, and micromamba is not installed"


def library():
    return next(PREFIX.glob("lib/libopenvino_c.so.*"), None)


def install():
    """Returns whether it is there."""
    if not library() and shutil.which("micromamba"):
        tap.run("micromamba", "create", "--quiet", "--yes", "--prefix", PREFIX,
                "--override-channels", "--channel", "conda-forge", *PACKAGES, check=True,
                timeout=3600)
    return bool(library())
