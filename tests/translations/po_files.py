"""Updates and checks the files of po/, and the SDK's header that is made from them."""

from __future__ import annotations

import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from template import fresh_template

TEMPLATE = "po/kansosen.pot"
SDK_ROWS = "framework/sdk/include/kansosen/sdk/detail/sdk_phrase_rows.inc"
ROWS_SCRIPT = Path(__file__).resolve().parents[2] / "cmake/WritePhraseRows.cmake"

ENTRY = re.compile(r'^(?:#,(.*)\n)?(?:#\|.*\n)*(?:msgctxt "(.*)"\n)?msgid "(.+)"\nmsgstr "(.*)"$',
                   re.MULTILINE)


@dataclass(frozen=True)
class Message:
    translation: str
    is_fuzzy: bool


def po_files(root: Path) -> list[Path]:
    return sorted(root.glob("po/*.po"))


def run_gettext(*command: str | Path, text: str | None = None) -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8",
                          check=True).stdout


def messages_in(text: str) -> dict[tuple[str, str], Message]:
    """By context and English. msgcat refuses a malformed file, and evens out an editor's layout."""
    tidy = run_gettext("msgcat", "--no-wrap", "-", text=text).replace('"\n"', "")
    return {(context, english): Message(translation, "fuzzy" in flags)
            for flags, context, english, translation in ENTRY.findall(tidy)}


def write_sdk_rows(cmake: str, root: Path, output: Path) -> None:
    subprocess.run([cmake, f"-DPO_FOLDER={(root / 'po').as_posix()}", "-DCONTEXTS=sdk",
                    f"-DOUTPUT={output.as_posix()}", "-P", ROWS_SCRIPT], check=True)


def update_po_files(cmake: str, root: Path) -> None:
    (root / TEMPLATE).write_bytes(fresh_template(root).encode())
    for path in po_files(root):
        merged = run_gettext("msgmerge", "--quiet", "--previous", path, root / TEMPLATE)
        kept = run_gettext("msgattrib", "--no-obsolete", "--no-location", "--no-wrap", text=merged)
        path.write_bytes(kept.encode())
    write_sdk_rows(cmake, root, root / SDK_ROWS)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{\d\}", text))


def message_problem(english: str, message: Message) -> str | None:
    if not message.translation:
        return "translate"
    if message.is_fuzzy:
        return "review the fuzzy"
    if placeholders(message.translation) != placeholders(english):
        return "mend the placeholders of"
    return None


def file_problems(path: Path, wanted: dict[tuple[str, str], Message]) -> Iterator[str]:
    kept = messages_in(path.read_text(encoding="utf-8"))
    for key in {**wanted, **kept}:
        context, english = key
        if key not in kept:
            problem = "build update_translations to add"
        elif key not in wanted:
            problem = "build update_translations to remove"
        else:
            problem = message_problem(english, kept[key]) if path.suffix == ".po" else None
        if problem:
            yield f'po/{path.name}: {problem} "{english}" in {context}'


def po_problems(cmake: str, root: Path) -> Iterator[str]:
    wanted = messages_in(fresh_template(root))
    for path in [root / TEMPLATE, *po_files(root)]:
        yield from file_problems(path, wanted)
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder) / "rows.inc"
        write_sdk_rows(cmake, root, fresh)
        if fresh.read_text(encoding="utf-8") != (root / SDK_ROWS).read_text(encoding="utf-8"):
            yield f"{SDK_ROWS}: build update_translations to write it again"
