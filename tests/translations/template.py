"""Makes the template of the .po files from the sources, with xgettext."""

from __future__ import annotations

import re
import subprocess
import sys
from pathlib import Path

# As xgettext takes them: a function, and which argument is the text if it is not the first.
KEYWORDS = [
    "translatable", "Text", "Error", "InvalidInput", "localised", "StrategyFault:2",
    # The command line's console and options.
    "print", "tell", "flag:3", "optional:3", "repeated:3", "required:3", "number:5",
    # Connect Four, the external engine and the SQLite store.
    "say:2", "refuse:2", "in_language:2", "fault", "damage",
]

SOURCE_SUFFIXES = {".c", ".h", ".cpp", ".hpp"}

# It has no date, so that the template changes only when a text does.
HEADER = r"""# The texts of Kansosen outside Qt. docs/translating.md explains them.
msgid ""
msgstr ""
"Project-Id-Version: Kansosen\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


def contexts(root: Path) -> dict[str, list[Path]]:
    """Gives the folders of each msgctxt. A library embeds the contexts of the code in it."""
    return {
        "app": [root / "app", root / "framework/core"],
        "sdk": [root / "framework/sdk/include"],
        "support": [root / "support"],
        **{folder.relative_to(root).as_posix(): [folder]
           for folder in sorted(root.glob("plugins/*/*")) if folder.is_dir()},
    }


def sources_in(root: Path, folders: list[Path]) -> list[str]:
    lines = (root / "po/POTFILES.skip").read_text(encoding="utf-8").splitlines()
    skipped = tuple(line for line in lines if line and not line.startswith("#"))
    names = (path.relative_to(root).as_posix() for folder in folders
             for path in folder.rglob("*") if path.suffix in SOURCE_SUFFIXES)
    return sorted(name for name in names if not name.startswith(skipped))


def extract(root: Path, sources: list[str]) -> list[str]:
    # Its warnings are left unsaid: it takes each blank line, print(""), for a mistake.
    xgettext = subprocess.run(
        ["xgettext", "--files-from=-", "--output=-", "--language=C++", "--from-code=UTF-8",
         "--no-location", "--no-wrap", "--add-comments=TRANSLATORS:",
         "--exclude-file=po/english.skip", "--keyword", *(f"-k{word}" for word in KEYWORDS)],
        input="\n".join(sources), capture_output=True, encoding="utf-8", cwd=root, check=False)
    if xgettext.returncode != 0:
        sys.exit(xgettext.stderr)
    return xgettext.stdout.strip().split("\n\n")[1:]


def message_of(entry: str) -> str:
    return entry[entry.index('msgid "'):]


def in_context(context: str, entry: str) -> str:
    notes = "".join(re.findall(r"^#\..*\n", entry, re.MULTILINE))
    # Python writes its placeholders as we do, and this flag has editors check them.
    flag = "#, python-brace-format\n" if re.search(r"\{\d\}", message_of(entry)) else ""
    return f'{notes}{flag}msgctxt "{context}"\n{message_of(entry)}\n'


def fresh_template(root: Path) -> str:
    entries = [HEADER]
    for context, folders in contexts(root).items():
        if sources := sources_in(root, folders):
            # In the order of their English, which moving code about does not change.
            found = sorted(extract(root, sources),
                           key=lambda entry: message_of(entry).replace('"\n"', ""))
            entries += [in_context(context, entry) for entry in found]
    return "\n".join(entries)
