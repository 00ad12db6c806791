#!/usr/bin/env python3
"""Writes the Windows and macOS icons from resources/adoube.svg, with rsvg-convert from Debian's librsvg2-bin."""

import struct
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent / "resources/adoube.svg"


def png(side: int) -> bytes:
    return subprocess.check_output(["rsvg-convert", "-w", str(side), "-h", str(side), SOURCE])


def ico() -> bytes:
    images = {side: png(side) for side in (16, 32, 48, 256)}
    index = struct.pack("<3H", 0, 1, len(images))
    offset = len(index) + 16 * len(images)
    for side, image in images.items():
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return index + b"".join(images.values())


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    sides = {b"ic11": 32, b"ic07": 128, b"ic09": 512}
    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in sides.items()))


if __name__ == "__main__":
    (HERE / "windows/adoube.ico").write_bytes(ico())
    (HERE / "macos/adoube.icns").write_bytes(icns())
