"""Fails on a missing, stale or unfinished translation, and says what to change."""

import argparse
import sys
from pathlib import Path

from catalogues import catalogue_problems, update_catalogues
from tables import table_problems


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2])
    parser.add_argument("--lupdate", help="Qt's lupdate, without which the app is not checked")
    parser.add_argument("--update", action="store_true", help="first update the app's .ts files")
    arguments = parser.parse_args()
    if arguments.update and not arguments.lupdate:
        parser.error("--update needs --lupdate")

    if arguments.update:
        update_catalogues(arguments.lupdate, arguments.root)
    problems = list(table_problems(arguments.root))
    if arguments.lupdate:
        problems += catalogue_problems(arguments.lupdate, arguments.root)
    sys.stdout.reconfigure(encoding="utf-8")
    for problem in problems:
        print(problem)
    return 1 if problems and not arguments.update else 0


if __name__ == "__main__":
    sys.exit(main())
