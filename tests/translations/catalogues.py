"""Compares the app's .ts files with what lupdate finds in its sources."""

import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree


def catalogues(root):
    return sorted(root.glob("app/gui/i18n/kansosen_*.ts"))


def is_english(catalogue):
    return catalogue.stem == "kansosen_en"


def run_lupdate(lupdate, root, output, *options):
    subprocess.run([lupdate, "-silent", "-locations", "none", "-no-obsolete", *options,
                    "-I", "app", "app/gui", "qml", "-ts", output], cwd=root, check=True)


def update_catalogues(lupdate, root):
    for catalogue in catalogues(root):
        run_lupdate(lupdate, root, catalogue, *(["-pluralonly"] if is_english(catalogue) else []))


def messages_in(path):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment")):
            message
            for context in ElementTree.parse(path).iter("context")
            for message in context.iter("message")}


def placeholders(text):
    return set(re.findall(r"%L?(\d|n)", text))


def message_problem(source, translation):
    forms = [form.text for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(forms):
        return "finish"
    if any(placeholders(form) != placeholders(source) for form in forms):
        return "mend the placeholders of"
    return None


def catalogue_problems(lupdate, root):
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder) / "fresh_en.ts"
        run_lupdate(lupdate, root, fresh)
        found = messages_in(fresh)
    for catalogue in catalogues(root):
        wanted = [key for key, message in found.items()
                  if message.get("numerus") or not is_english(catalogue)]
        kept = messages_in(catalogue)
        for key in dict.fromkeys([*wanted, *kept]):
            context, source, _ = key
            if key not in kept:
                problem = "build update_translations, then translate"
            elif key not in wanted:
                problem = "build update_translations to remove"
            else:
                problem = message_problem(source, kept[key].find("translation"))
            if problem:
                yield f'{catalogue.relative_to(root).as_posix()}: {problem} "{source}" in {context}'
