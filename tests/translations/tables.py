"""Compares the tables of core, the CLI and the bundled plugins with the literals in their sources."""

import re
from pathlib import Path

from literals import literals_in

# The name of each language's table files.
TABLE_NAMES = ["japanese"]

SOURCE_SUFFIXES = {".c", ".h", ".cpp", ".hpp"}
COMMON = "plugins/common"
CORE = "framework/core/base"
SDK = "framework/sdk/include/kansosen/sdk/detail"


def read_exceptions():
    lines = Path(__file__).with_name("english.txt").read_text(encoding="utf-8").splitlines()
    entries = [line for line in lines if line and not line.startswith("#")]
    return (tuple(entry for entry in entries if not entry.startswith('"')),
            {entry[1:-1] for entry in entries if entry.startswith('"')})


ENGLISH_PATHS, ENGLISH_TEXTS = read_exceptions()


def parts_of(root):
    """Yields the folder of a table, the folders that it serves, and those of tables it shares."""
    yield SDK, ["framework/sdk/include"], []
    yield CORE, ["framework/core"], [SDK]
    yield "app/cli", ["app/cli"], [CORE, SDK]
    commons = [path.relative_to(root).as_posix() for path in root.glob("plugins/*/common")]
    yield COMMON, sorted(commons), [SDK]
    for build_file in sorted(root.glob("plugins/*/*/CMakeLists.txt")):
        folder = build_file.parent.relative_to(root).as_posix()
        if not f"{folder}/".startswith(ENGLISH_PATHS):
            is_in_c = any(build_file.parent.glob("*.c"))
            yield folder, [folder], [] if is_in_c else [COMMON, SDK]


def texts_in(root, folders):
    """Answers every literal, and where each of those for people first stands."""
    every, wanted = set(), {}
    for path in (path for folder in folders for path in sorted((root / folder).rglob("*"))):
        name = path.relative_to(root).as_posix()
        if path.suffix not in SOURCE_SUFFIXES or path.stem in TABLE_NAMES:
            continue
        for literal in literals_in(path):
            every.add(literal.text)
            if (literal.is_for_people() and literal.text not in ENGLISH_TEXTS
                    and not name.startswith(ENGLISH_PATHS)):
                wanted.setdefault(literal.text, f"{name}:{literal.line}")
    return every, wanted


def table_file(root, folder, name):
    return next((root / folder).glob(f"{name}.*"), root / folder / f"{name}.hpp")


def phrases_in(path):
    texts = [literal.text for literal in literals_in(path)] if path.exists() else []
    # In C++ the language's tag is left over at the end.
    return list(zip(texts[::2], texts[1::2]))


def placeholders(text):
    return set(re.findall(r"\{\d\}", text))


def table_problems(root):
    for folder, sources, shared_folders in parts_of(root):
        every, wanted = texts_in(root, sources)
        if folder == COMMON:
            every, _ = texts_in(root, ["plugins"])
        for name in TABLE_NAMES:
            path = table_file(root, folder, name)
            shown = path.relative_to(root).as_posix()
            known = set()
            for english, translated in phrases_in(path):
                if english in known:
                    yield f'{shown}: remove the second "{english}"'
                elif english not in every:
                    yield f'{shown}: remove "{english}", which no source has'
                elif not translated:
                    yield f'{shown}: translate "{english}"'
                elif placeholders(english) != placeholders(translated):
                    yield f'{shown}: the placeholders differ in "{english}" and "{translated}"'
                known.add(english)
            for shared_folder in shared_folders:
                known.update(dict(phrases_in(table_file(root, shared_folder, name))))
            for english, place in wanted.items():
                if english not in known:
                    yield f'{shown}: add {{"{english}", ""}}, for {place}'
