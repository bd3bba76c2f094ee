#!/usr/bin/python3
"""LibreOffice Calc computes a sheet with OpenCL, and gets what it gets on the CPU."""
import re
from xml.sax.saxutils import escape

import numpy as np

import application
import tap

PROFILE = application.HOME / "profile"
ROWS = 400
# Calc makes a kernel of a column of like formulas, if all its functions are in a list of its own.
FORMULAS = ["A*B+A/B-1", "A*1E300/(B*1E299)", "SQRT(A)+POWER(A;B)", "SIN(A)+COS(B)*TAN(B/4)",
            "EXP(B)-LN(A)", "ATAN(A-B)", "SUM(A:B)/COUNT(A:B)", "MAX(A:B)-MIN(A:B)+AVERAGE(A:B)",
            "NORMDIST(B;2;1;1)", "VAR(A:B)"]
SPACES = {"office": "office:1.0", "table": "table:1.0", "of": "of:1.2"}


def row(number, a, b):
    def reference(found):
        return "[" + ":".join(f".{column}{number}" for column in found[0].split(":")) + "]"
    formulas = (re.sub(r"\b[AB](:B)?\b", reference, formula) for formula in FORMULAS)
    cells = [f'office:value-type="float" office:value="{value!r}"' for value in (a, b)]
    cells += [f'table:formula="of:={formula}"' for formula in formulas]
    return "".join(f"<table:table-cell {cell}/>" for cell in cells)


def write_sheet(path):
    inputs = np.random.default_rng(1).uniform([0.1, 0.5], [50, 4], (ROWS, 2)).tolist()
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{space}"'
                      for name, space in SPACES.items())
    rows = "".join(f"<table:table-row>{row(number, *pair)}</table:table-row>"
                   for number, pair in enumerate(inputs, 1))
    path.write_text(f"""<?xml version="1.0"?><office:document {spaces} office:version="1.2"
        office:mimetype="application/vnd.oasis.opendocument.spreadsheet"><office:body>
        <office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>
        </office:body></office:document>""")


def write_settings(settings):
    def item(name, value):
        group, _, name = name.rpartition("/")
        return (f'<item oor:path="/org.openoffice.Office.{group}">'
                f'<prop oor:name="{name}"><value>{value}</value></prop></item>')
    settings = {"Calc/Formula/Load/ODFRecalcMode": 0, **settings}
    (PROFILE / "user").mkdir(parents=True, exist_ok=True)
    (PROFILE / "user/registrymodifications.xcu").write_text(
        '<oor:items xmlns:oor="http://openoffice.org/2001/registry">'
        + "".join(item(*setting) for setting in settings.items()) + "</oor:items>")


def write_timings(name, version):
    """Calc times the device against the CPU, once, and a simulated one would lose."""
    (PROFILE / "cache").mkdir(exist_ok=True)
    (PROFILE / "cache/opencl_profile.xml").write_text(f"""<profile><version>LibreOffice v1</version>
        <device><type>opencl</type><name>{escape(name)}</name><driver>{escape(version)}</driver>
            <time>1</time><errors>false</errors></device>
        <device><type>native</type><time>2</time><errors>false</errors></device></profile>""")


def compute():
    """The values of the formulas, by row."""
    application.run("soffice", f"-env:UserInstallation={PROFILE.as_uri()}", "--headless",
                    "--convert-to", "fods", "--outdir", PROFILE, "sheet.fods")
    values = re.findall(r'table:formula=[^>]* office:value="([^"]*)"',
                        (PROFILE / "sheet.fods").read_text())
    (PROFILE / "sheet.fods").unlink()
    return np.array(values, float).reshape(ROWS, len(FORMULAS))


listing = application.run("clinfo", "--raw").stdout
if "cl_khr_fp64" not in listing:
    print("1..0 # SKIP Calc needs doubles")
    raise SystemExit
write_sheet(application.HOME / "sheet.fods")
write_settings({"Common/Misc/UseOpenCL": "false"})
expected = compute()
tap.ok(expected.std(0).all() and not application.take_dispatches(), "the CPU computes the sheet")

write_settings({"Common/Misc/UseOpenCL": "true",
                "Common/Misc/OpenCLAllowList": "<it>//Cruller//</it>"})
write_timings(*(re.search(rf"{key} +(.*)", listing)[1]
                for key in ("CL_DEVICE_NAME", "CL_DRIVER_VERSION")))
# Calc first tries a new device on a sheet of its own, and drops it if that comes out wrong.
compute()
at_first = application.take_dispatches()
got = compute()
count = application.take_dispatches()
tap.ok(at_first > count, f"Calc tests the device ({at_first - count} dispatches)")
tap.equal(count, len(FORMULAS), "and then makes a dispatch of each column")
for formula, ours, theirs in zip(FORMULAS, got.T, expected.T):
    tap.ok(np.allclose(ours, theirs, rtol=1e-13, atol=1e-14), f"{formula} is the CPU's",
           abs(ours - theirs).max())
tap.done()
