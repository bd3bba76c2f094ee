"""A raw photograph for darktable to export."""
import struct

import numpy as np

WIDTH, HEIGHT = 256, 192


def write_raw(path):
    """A small DNG with a Bayer pattern, so that the export goes through the raw modules too."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    scene = np.stack([np.sin(x / 17) * np.cos(y / 23), np.sin((x + y) / 31), np.cos(y / 9)])
    mosaic = np.choose(x % 2 + y % 2, (scene + 1.2) * 9000).astype("<u2").tobytes()
    byte, text, short, long, rational, signed_rational = 1, 2, 3, 4, 5, 10
    matrix = [n for value in (8, -2, -1, -4, 12, 2, -1, 2, 6) for n in (value, 10)]
    tags = {
        254: (long, [0]), 256: (long, [WIDTH]), 257: (long, [HEIGHT]), 258: (short, [16]),
        259: (short, [1]), 262: (short, [32803]), 271: (text, b"Test\0"), 272: (text, b"Chart\0"),
        273: (long, [8]), 277: (short, [1]), 278: (long, [HEIGHT]), 279: (long, [len(mosaic)]),
        33421: (short, [2, 2]), 33422: (byte, [0, 1, 1, 2]), 50706: (byte, [1, 4, 0, 0]),
        50708: (text, b"Test Chart\0"), 50717: (long, [32767]), 50721: (signed_rational, matrix),
        50728: (rational, [6, 10, 1, 1, 7, 10]), 50778: (short, [21]),
    }
    body, entries = mosaic, b""
    for tag, (kind, values) in tags.items():
        code = {byte: "B", text: "B", short: "H", signed_rational: "i"}.get(kind, "I")
        data = struct.pack(f"<{len(values)}{code}", *values)
        if len(data) > 4:
            data, body = struct.pack("<I", 8 + len(body)), body + data + b"\0" * (len(data) % 2)
        count = len(values) // (2 if kind in (rational, signed_rational) else 1)
        entries += struct.pack("<HHI4s", tag, kind, count, data)
    path.write_bytes(b"II*\0" + struct.pack("<I", 8 + len(body)) + body
                     + struct.pack("<H", len(tags)) + entries + b"\0" * 4)
