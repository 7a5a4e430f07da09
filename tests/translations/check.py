"""Fails on a missing, stale or unfinished translation, and says what to change."""

from __future__ import annotations

import argparse
import shutil
import sys
from pathlib import Path

from catalogues import catalogue_problems, catalogues, is_english, run_lupdate, update_catalogues
from po_files import po_files, po_problems, update_po_files


def absent_files(root: Path) -> list[str]:
    """Gives each language's file that is not there although its other one is."""
    tags = {path.stem for path in po_files(root)}
    tags |= {path.stem.partition("_")[2] for path in catalogues(root) if not is_english(path)}
    return [name for tag in sorted(tags)
            for name in (f"po/{tag}.po", f"app/gui/i18n/kansosen_{tag}.ts")
            if not (root / name).exists()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2])
    parser.add_argument("--cmake", default="cmake")
    parser.add_argument("--lupdate", help="Qt's lupdate, without which the .ts files are left out")
    parser.add_argument("--update", action="store_true", help="first update the files")
    arguments = parser.parse_args()
    root, lupdate = arguments.root.resolve(), arguments.lupdate
    if not shutil.which("xgettext"):
        parser.error("gettext's tools are not installed")

    if arguments.update:
        update_po_files(arguments.cmake, root)
    if arguments.update and lupdate:
        update_catalogues(lupdate, root)
        for name in absent_files(root):
            if name.endswith(".ts"):
                run_lupdate(lupdate, root, name)
    problems = [f"{name}: add this file, because a language needs both a .po and a .ts file"
                for name in absent_files(root)]
    problems += po_problems(arguments.cmake, root)
    if lupdate:
        problems += catalogue_problems(lupdate, root)
    sys.stdout.reconfigure(encoding="utf-8")
    for problem in problems:
        print(problem)
    return 1 if problems and not arguments.update else 0


if __name__ == "__main__":
    sys.exit(main())
