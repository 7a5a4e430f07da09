"""Runs clang-tidy over a finished unity build: run.py BUILD [TEXT]...

Files in older-files.txt get older-checks.yaml, and all others get .clang-tidy. With any TEXT, only
the units that have a file with one of them in its path are checked.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OURS = ("app", "benchmarks", "framework", "plugins", "support", "tests")
GENERATED = re.compile(r"unity_generated|_qmlcache\.dir|_init\.dir")
GCC_ONLY = re.compile(r" (-fno-tree-reassoc|--param=\S+)")
# The build's flags are GCC's. Clang would also warn of Catch2's __COUNTER__, and within std::stable_sort.
QUIET = ("-Wno-unknown-warning-option", "-Wno-c2y-extensions", "-Wno-deprecated-declarations",
         "-fno-caret-diagnostics")
COMMON = ["--quiet", *(f"--extra-arg={flag}" for flag in QUIET)]
# Following every path into the standard library and Catch2 would take longer than all the rest.
SHALLOW = [f"--extra-arg={word}" for word in "-Xclang -analyzer-config -Xclang mode=shallow".split()]
# In C, comparisons and logical operators give an int.
FOR_C = "--checks=-readability-implicit-bool-conversion"


@dataclass
class Unit:
    entry: dict[str, str]  # Of the compilation database.
    files: list[Path]  # Ours, with the headers that they include.
    newer: list[Path] = field(default_factory=list)  # Those that get the full checks here.

    def sources(self) -> list[Path]:
        return [file for file in self.files if file.suffix in (".c", ".cpp")]


def is_ours(path: Path) -> bool:
    return any(path.is_relative_to(ROOT / folder) for folder in OURS)


def older_files() -> set[Path]:
    names = (HERE / "older-files.txt").read_text(encoding="utf-8").splitlines()
    files = {ROOT / name for name in names if not name.startswith("#")}
    if gone := sorted(str(file) for file in files if not file.is_file()):
        sys.exit("older-files.txt lists files that are gone: " + " ".join(gone))
    return files


def units_in(build: Path) -> list[Unit]:
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    read_by: dict[Path, list[Path]] = {}
    for block in listing.strip().split("\n\n"):
        paths = [Path(os.path.normpath(build / line.strip())) for line in block.splitlines()[1:]]
        if paths:
            read_by[paths[0]] = paths
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        main = Path(entry["file"])
        if (is_ours(main) or main.parent.name == "Unity") and not GENERATED.search(str(main)):
            entry["command"] = GCC_ONLY.sub("", entry["command"])
            files = [file for file in read_by.get(main, [main]) if is_ours(file)]
            units.setdefault(main, Unit(entry, list(dict.fromkeys(files))))
    return list(units.values())


def share_out_newer_files(units: list[Unit], older: set[Path]) -> None:
    """Gives each to one unit, and a header to one that has newer sources anyway if it can."""
    taken = set(older)
    for unit in sorted(units, key=lambda unit: older.issuperset(unit.sources())):
        unit.newer = [file for file in unit.files if file not in taken]
        taken.update(unit.newer)


def wrapper_of(unit: Unit, path: Path) -> dict[str, str]:
    """A unit of the newer files alone. The analyzer looks into what it includes for its name's sake."""
    files = [file for file in unit.newer if file in unit.sources()] or unit.sources()
    headers = [file for file in unit.newer if file.suffix in (".h", ".hpp")]
    path.write_text("".join(f'#include "{file}" // NOLINT\n' for file in files + headers))
    return {**unit.entry, "file": str(path),
            "command": unit.entry["command"].replace(unit.entry["file"], str(path))}


def passes(command: list[str]) -> bool:
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


def main(build: Path, wanted: list[str]) -> int:
    older = older_files()
    units = units_in(build)
    share_out_newer_files(units, older)
    work = build / "lint"
    work.mkdir(exist_ok=True)
    program = subprocess.check_output([HERE / "find-clang-tidy"], text=True).strip()
    tidy = [program, "-p", str(work), *COMMON]
    entries, commands = [], []
    for number, unit in enumerate(units):
        if wanted and not any(text in str(file) for text in wanted
                              for file in unit.sources() + unit.newer):
            continue
        if unit.newer:
            suffix = Path(unit.entry["file"]).suffix
            entries.append(wrapper_of(unit, work / f"UnifiedSource{number}{suffix}"))
            only = "|".join(re.escape(str(file.relative_to(ROOT))) for file in unit.newer)
            spared = [FOR_C] if suffix == ".c" else []
            commands.insert(0, [*tidy, *SHALLOW, *spared, f"--header-filter=({only})$",
                                entries[-1]["file"]])
        if older.intersection(unit.sources()):
            entries.append(unit.entry)
            commands.append([*tidy, f"--config-file={HERE / 'older-checks.yaml'}",
                             f"--header-filter=^{ROOT}/({'|'.join(OURS)})/", unit.entry["file"]])
    if not commands:
        sys.exit("There is nothing to check. Build first.")
    (work / "compile_commands.json").write_text(json.dumps(entries))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, commands))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
