"""Finds includes that go against the order of folders in docs/architecture.md."""

import re
from pathlib import Path, PurePosixPath
from typing import Iterator, Optional

# From the top down. A folder may use those in lower rows, and none in its own.
CORE_ROWS = [
    "archive backup",
    "play review practice learn stats exchange edit arena sharing conformance",
    "workspace",
    "history",
    "analysis",
    "search",
    "loading",
    "worker storage board",
    "record",
    "plugins",
    "base",
]
GUI_ROWS = [
    "shell",
    "home study practice learn editor exchange stats sharing plugins backup",
    "review",
    "play",
    "setup",
    "common",
    "board device",
]
ROWS = {"framework/core": CORE_ROWS, "app/gui": GUI_ROWS}

# What each part of the tree may include besides itself.
USES = {
    "app/gui": {"framework/core", "framework/sdk", "Qt"},
    "app/cli": {"framework/core", "framework/sdk", "support"},
    "app/stats_server": {"framework/core", "framework/sdk", "support"},
    "app/worker": {"framework/core", "framework/sdk", "support"},
    "framework/core": {"framework/sdk", "support"},
    "plugins": {"framework/sdk", "support"},
    "support": {"framework/sdk"},
    "framework/sdk": set(),
}
INCLUDE_ROOTS = ["framework", "app", "framework/sdk/include", "support", "plugins", "tests", "."]
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
QT_HEADER = re.compile(r"Q[A-Zt]")


def part_of(path: PurePosixPath) -> str:
    return next((part for part in USES if path.is_relative_to(part)), path.parts[0])


def folder_of(path: PurePosixPath) -> str:
    return path.relative_to(part_of(path)).parts[0]


def row_of(path: PurePosixPath) -> Optional[int]:
    rows = ROWS[part_of(path)]
    return next((at for at, row in enumerate(rows) if folder_of(path) in row.split()), None)


def resolved(root: Path, source: Path, name: str) -> Optional[PurePosixPath]:
    """None for a header from outside the project."""
    if QT_HEADER.match(name):
        return PurePosixPath("Qt", name)
    for folder in [source.parent, *(root / known for known in INCLUDE_ROOTS)]:
        if (folder / name).is_file():
            return PurePosixPath((folder / name).resolve().relative_to(root).as_posix())
    return None


def is_allowed(source: PurePosixPath, header: PurePosixPath) -> bool:
    part = part_of(source)
    if part_of(header) != part:
        return part_of(header) in USES[part]
    if part not in ROWS or folder_of(source) == folder_of(header):
        return True
    user, used = row_of(source), row_of(header)
    return user is not None and used is not None and user < used


def faults_in(root: Path) -> Iterator[str]:
    root = root.resolve()
    for part in USES:
        for file in sorted((root / part).rglob("*")):
            if file.suffix not in {".c", ".h", ".cpp", ".hpp"}:
                continue
            source = PurePosixPath(file.relative_to(root).as_posix())
            if part in ROWS and row_of(source) is None:
                yield f"{source} is in no folder of the order"
                continue
            for name in INCLUDE.findall(file.read_text(encoding="utf-8")):
                header = resolved(root, file, name)
                if header is not None and not is_allowed(source, header):
                    yield f"{source} may not include {header}"
