"""The outside judges that some distributions lack. A test of one that is missing skips and says so,
except on Debian 12, which has them all."""
import platform
import shutil
from pathlib import Path

import tap

INTEL_ICD = Path("/etc/OpenCL/vendors/intel.icd")
RUSTICL_ICD = Path("/etc/OpenCL/vendors/rusticl.icd")
OCLGRIND = Path("/usr/lib/oclgrind/liboclgrind-rt-icd.so")

PRESENT = {
    "Intel's driver": INTEL_ICD.exists(),
    "ocloc": bool(shutil.which("ocloc")),
    "iga64": bool(shutil.which("iga64")),
    "Oclgrind": OCLGRIND.exists(),
}


def is_debian_12():
    release = platform.freedesktop_os_release()
    return (release["ID"], release.get("VERSION_ID")) == ("debian", "12")


def has_rusticl():
    """A further judge where it is installed. Debian 12's is too old."""
    return RUSTICL_ICD.exists() and not is_debian_12()


def have(judge, purpose):
    """Whether the judge is there. If not, this reports `purpose` as skipped."""
    if PRESENT[judge]:
        return True
    if is_debian_12():
        tap.ok(False, purpose, f"{judge} is not installed; `make test` installs it")
    else:
        tap.skip(purpose, f"{judge} is not installed")
    return False


def need(judge):
    """Ends the test here unless the judge is there."""
    if not have(judge, "the rest of this test"):
        tap.done()
