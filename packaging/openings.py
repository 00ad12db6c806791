#!/usr/bin/env python3
"""Writes core/openings/openings.tsv from the ECO table that Debian's pgn-extract installs."""

import re
from pathlib import Path

SOURCE = Path("/usr/share/pgn-extract/eco.pgn")
TARGET = Path(__file__).resolve().parent.parent / "core/openings/openings.tsv"
SPELLED_OUT = {
    "QGD": "Queen's gambit declined",
    "QGA": "Queen's gambit accepted",
    "KGD": "King's gambit declined",
    "KGA": "King's gambit accepted",
    "KP": "King's pawn",
    "QP": "Queen's pawn",
}


def row(entry: str) -> str:
    tags = dict(re.findall(r'\[(\w+) "(.*)"\]', entry))
    name = ", ".join(tags[key] for key in ("Opening", "Variation", "SubVariation") if key in tags)
    name = re.sub(r"\w+", lambda word: SPELLED_OUT.get(word[0], word[0]), name).replace("`", "'")
    name = name.replace('\\"', "'")
    moves = re.sub(r"\[.*\]|\d+\.|\*", " ", entry).split()
    return f"{tags['ECO']}\t{name[0].upper()}{name[1:]}\t{' '.join(moves)}\n"


def main() -> None:
    entries = re.split(r"(?=\[ECO )", SOURCE.read_text(encoding="latin-1"))[1:]
    TARGET.write_text("".join(map(row, entries)), encoding="utf-8")


if __name__ == "__main__":
    main()
