"""The check must report each kind of fault in a small project, and updating must mend its share."""

import subprocess
import sys
import tempfile
from pathlib import Path

TOOLS = sys.argv[1:]
HAS_QT = "--lupdate" in TOOLS

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


def entry(english, translated, flags="", context="plugins/games/nim"):
    return f'\n{flags}msgctxt "{context}"\nmsgid "{english}"\nmsgstr "{translated}"\n'


FILES = {
    "framework/sdk/include/kansosen/sdk/detail/sdk_phrase_rows.inc": "",
    "framework/sdk/include/game.hpp": 'auto seat = translatable("Left");',
    "plugins/games/nim/nim.cpp": """
        // Text("A comment")
        Info info{.id = "nim", .summary = translatable("Take the " "last one.")};
        write_log(level, "For the log");
        Text texts[]{Text("heap"), Text("Take {1} from {2}", 1, 2), Text("Left"), Text("Right"),
                     Text("Empty"), Text("{1}")};""",
    "plugins/games/nim/trainer.cpp": 'throw Error("For programmers");',
    "po/POTFILES.skip": "plugins/games/nim/trainer",
    "po/english.skip": 'msgid "{1}"\nmsgstr ""\n',
    "po/kansosen.pot": HEADER + entry("Left", "", context="sdk") + "".join(
        entry(english, "") for english in
        ["Empty", "Gone", "Left", "Right", "Take the last one.", "Take {1} from {2}"]),
    "po/ja.po": HEADER + entry("Left", "左", context="sdk") + entry("Empty", "空{1}")
    + entry("Gone", "なし") + entry("Left", "") + entry("Right", "右", "#, fuzzy\n")
    + entry("Take the last one.", "最後を取る") + entry("Take {1} from {2}", "{1}個取る"),
    "app/gui/empty.cpp": "",
    "qml/Page.qml": """Item {
        property var all: [qsTr("Fine"), qsTr("New"), qsTr("Begun"), qsTr("Move %1"), qsTr("Blank")]
    }""",
    "app/gui/i18n/kansosen_ja.ts": """<TS language="ja"><context><name>Page</name>
        <message><source>Fine</source><translation>良</translation></message>
        <message><source>Begun</source><translation type="unfinished">中</translation></message>
        <message><source>Move %1</source><translation>%2手目</translation></message>
        <message><source>Blank</source><translation></translation></message>
        <message><source>Old</source><translation>旧</translation></message>
    </context></TS>""",
}

FOR_UPDATING = [
    'kansosen.pot: build update_translations to add "heap" in plugins/games/nim',
    'kansosen.pot: build update_translations to remove "Gone"',
    'ja.po: build update_translations to add "heap"',
    'ja.po: build update_translations to remove "Gone"',
    "sdk_phrase_rows.inc: build update_translations",
] + HAS_QT * ['then translate "New" in Page', 'to remove "Old"']

FOR_THE_TRANSLATOR = [
    'ja.po: mend the placeholders of "Empty"',
    'ja.po: translate "Left" in plugins/games/nim',
    'ja.po: review the fuzzy "Right"',
] + HAS_QT * ['finish "Begun"', 'finish "Blank"', 'mend the placeholders of "Move %1"']


def check(*options):
    return subprocess.run(
        [sys.executable, "-B", Path(__file__).with_name("check.py"), "--root", root, *TOOLS,
         *options], stdout=subprocess.PIPE, encoding="utf-8", check=False)


def expect_failure(parts):
    result = check()
    lines = result.stdout.splitlines()
    if (result.returncode != 1 or len(lines) != len(parts)
            or not all(part in result.stdout for part in parts)):
        sys.exit(f"The check ended with {result.returncode}, and printed:\n{result.stdout}")


with tempfile.TemporaryDirectory() as root:
    for name, content in FILES.items():
        Path(root, name).parent.mkdir(parents=True, exist_ok=True)
        Path(root, name).write_text(content, encoding="utf-8")
    expect_failure(FOR_UPDATING + FOR_THE_TRANSLATOR
                   + ['ja.po: mend the placeholders of "Take {1} from {2}"'])

    check("--update").check_returncode()
    left = FOR_THE_TRANSLATOR + HAS_QT * ['finish "New"'] + [
        'ja.po: translate "heap"', 'ja.po: review the fuzzy "Take {1} from {2}"']
    expect_failure(left)

    Path(root, "po/ja.po").unlink()
    expect_failure(["po/ja.po: add this file", "sdk_phrase_rows.inc: build"]
                   + [part for part in left if "ja.po" not in part])
