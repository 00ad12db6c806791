#!/usr/bin/env python3
"""Brings the catalogues up to date with the source. With --check, fails if one is stale or unfinished."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
PLACEHOLDER = re.compile(r"%L?(\d|n)")


def texts_of(pgn: str) -> Iterator[str]:
    """The tags and paragraphs that app/text/built_in_games.cpp looks up."""
    yield from re.findall(r'^\[(?:Title|Event|White|Black|AdoubePart) "(.*)"\]$', pgn, re.MULTILINE)
    for comment in re.findall(r"\{([^}]*)\}", pgn):
        if prose := " ".join(re.sub(r"\[%[^\]]*\]", " ", comment).split()):
            yield prose


def opening_name_parts() -> list[str]:
    """The parts of opening names that app/text/opening_names.cpp looks up: those that are more than moves."""
    names = [row.split("\t")[1] for row in (ROOT / "core/openings/openings.tsv").read_text("utf-8").splitlines()]
    families = [re.split("[:,(]| with ", name)[0].strip() for name in names]
    parts = [part for name in names for part in name.split(", ")] + families
    return list(dict.fromkeys(part for part in parts if re.search("[A-Z][a-z]{2}(?![1-8])|[a-z]{4}", part)))


def update(catalogues: list[Path], scratch: Path) -> None:
    games = scratch / "games.cpp"
    texts = [(path.name, text) for path in sorted(ROOT.glob("resources/*.pgn")) for text in texts_of(path.read_text("utf-8"))]
    texts += [("Openings", part) for part in opening_name_parts()]
    games.write_text("".join(
        f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});\n' for context, text in texts), "utf-8")
    command = [LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext",
               "-I", "app", "-I", "app/desktop", "app/desktop", "app/drawing", "app/output", "app/text", str(games)]
    english = [str(path) for path in catalogues if path.stem.endswith("_en")]
    others = [str(path) for path in catalogues if not path.stem.endswith("_en")]
    subprocess.run([*command, "-pluralonly", "-ts", *english], cwd=ROOT, check=True)
    subprocess.run([*command, "-ts", *others], cwd=ROOT, check=True)


def messages_of(catalogue: Path) -> dict[tuple[str, str], ElementTree.Element]:
    return {(context.findtext("name", ""), message.findtext("source", "")): message
            for context in ElementTree.parse(catalogue).getroot() for message in context.iter("message")}


def faults_of(catalogue: Path, fresh: Path) -> Iterator[str]:
    kept, wanted = messages_of(catalogue), messages_of(fresh)
    yield from (f"stale: {key}" for key in kept.keys() - wanted.keys())
    yield from (f"missing: {key}" for key in wanted.keys() - kept.keys())
    for key, message in kept.items():
        forms = [form.text or "" for form in message.iter("numerusform")] or [message.findtext("translation", "")]
        if not all(forms) or message.find("translation[@type]") is not None:
            yield f"unfinished: {key}"
            continue
        needed = set(PLACEHOLDER.findall(key[1]))
        # A singular may say "one" in words.
        if any(set(PLACEHOLDER.findall(form)) | {"n"} != needed | {"n"} for form in forms) or \
                set(PLACEHOLDER.findall(forms[-1])) != needed:
            yield f"other placeholders: {key}"


def main() -> int:
    catalogues = sorted(ROOT.glob("translations/*.ts"))
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if sys.argv[1:] != ["--check"]:
            update(catalogues, scratch)
            return 0
        copies = [Path(shutil.copy(path, scratch)) for path in catalogues]
        update(copies, scratch)
        faults = [f"{path.name}: {fault}" for path, copy in zip(catalogues, copies) for fault in faults_of(path, copy)]
    print("\n".join(faults) or "The translations are complete.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
