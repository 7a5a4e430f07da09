"""The check must report each kind of fault in a small project, and nothing else."""

import subprocess
import sys
import tempfile
from pathlib import Path

FILES = {
    "plugins/games/nim/CMakeLists.txt": "",
    "plugins/games/nim/nim.cpp": """
        // "A comment"
        Info info{.id = "nim", .name = "Nim", .summary = "Take the " "last one."};
        write_log(level, "For the log");
        Text texts[]{Text("heap"), Text("Take {1} from {2}", 1, 2), Text("Left")};""",
    "plugins/games/nim/japanese.hpp": """
        {"Nim", "ニム"}, {"Nim", "ニム"}, {"Take {1} from {2}", "{1}個取る"}, {"Left", ""},
        {"Gone", "なし"}; "ja";""",
    "app/gui/empty.cpp": "",
    "qml/Page.qml": """Item {
        property var all: [qsTr("Fine"), qsTr("New"), qsTr("Begun"), qsTr("Move %1")]
    }""",
    "app/gui/i18n/kansosen_ja.ts": """<TS><context><name>Page</name>
        <message><source>Fine</source><translation>良</translation></message>
        <message><source>Begun</source><translation type="unfinished">中</translation></message>
        <message><source>Move %1</source><translation>%2手目</translation></message>
        <message><source>Old</source><translation>旧</translation></message>
    </context></TS>""",
}

EXPECTED = [
    'remove the second "Nim"',
    'the placeholders differ in "Take {1} from {2}"',
    'translate "Left"',
    'remove "Gone"',
    'add {"Take the last one.", ""}, for plugins/games/nim/nim.cpp:3',
    'add {"heap", ""}',
    'then translate "New" in Page',
    'finish "Begun"',
    'mend the placeholders of "Move %1"',
    'to remove "Old"',
]

with tempfile.TemporaryDirectory() as root:
    for name, content in FILES.items():
        Path(root, name).parent.mkdir(parents=True, exist_ok=True)
        Path(root, name).write_text(content, encoding="utf-8")
    check = subprocess.run(
        [sys.executable, "-B", Path(__file__).with_name("check.py"), "--root", root,
         "--lupdate", sys.argv[1]], stdout=subprocess.PIPE, encoding="utf-8", check=False)

lines = check.stdout.splitlines()
if (check.returncode != 1 or len(lines) != len(EXPECTED)
        or not all(part in line for part, line in zip(EXPECTED, lines))):
    sys.exit(f"The check ended with {check.returncode}, and printed:\n{check.stdout}")
