#!/usr/bin/env python3
"""Writes docs/privacy.md from the app's privacy sheet and its translations."""
import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs/privacy.md"
SHEET = ROOT / "qml/shell/PrivacySheet.qml"
MARKDOWN = {"Sheet": "# Kansosen: ", "SectionTitle": "## ", "Paragraph": ""}


def blocks():
    """The sheet's texts in order, each with the type of the item that shows it."""
    source = SHEET.read_text(encoding="utf-8")
    found = re.findall(r'(\w+) \{[^{}]*?qsTr\((".*")\)', source)
    if len(found) != source.count("qsTr("):
        sys.exit(f"Each item of {SHEET} must have one text, on one line")
    return [(item, json.loads(literal)) for item, literal in found]


def translations():
    for file in sorted(ROOT.glob("app/gui/i18n/kansosen_*.ts")):
        messages = ElementTree.parse(file).findall(f"context[name='{SHEET.stem}']/message")
        if messages:
            yield {message.findtext("source"): message.findtext("translation") for message in messages}


def page():
    parts = [f"<!-- packaging/listing/privacy.py makes this from {SHEET.relative_to(ROOT).as_posix()}. -->"]
    for language in [{}, *translations()]:
        parts += [MARKDOWN[item] + (language.get(text) or text) for item, text in blocks()]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
