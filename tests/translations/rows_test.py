"""The build reads .po files without gettext, and must take from them just what msgfmt takes."""

import ast
import gettext
import io
import subprocess
import sys
import tempfile
from pathlib import Path

from po_files import ROWS_SCRIPT, messages_in, po_files

AWKWARD = r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

# A translator's note, which is not fuzzy.
#, python-brace-format
msgctxt "game"
msgid "One; [two {1}"
msgstr "Um; ]dois ${x} @y@ {1}??!"

msgctxt "game"
msgid ""
"A \"long\" "
"text\n."
msgstr ""
"Um \"texto\""
" \\1 longo é\\"

#, fuzzy, python-brace-format
#| msgctxt "game"
#| msgid "Before {1}"
msgctxt "game"
msgid "Unsure {1}"
msgstr "Incerto {1}"

msgctxt "game"
msgid "Untranslated"
msgstr ""

msgctxt "game two"
msgid "Another's"
msgstr "De outro"

#, fuzzy
#~ msgctxt "game"
#~ msgid "Obsolete"
#~ msgstr "Obsoleto"

msgctxt "game"
msgid "Last"
msgstr "Fim"'''


def compare(path, language, contexts):
    output = Path(folder, "rows.inc")
    subprocess.run([sys.argv[1], f"-DPO_FOLDER={path.parent.as_posix()}",
                    f"-DCONTEXTS={','.join(contexts)}", f"-DOUTPUT={output.as_posix()}",
                    "-P", ROWS_SCRIPT], check=True)
    # Python reads these literals as C does.
    rows = [ast.literal_eval(line[1:-2])
            for line in output.read_text(encoding="utf-8").splitlines()[1:]]
    embedded = sorted(row[1:] for row in rows if row[0] == language)

    compiled = subprocess.run(["msgfmt", "-o", "-", path], stdout=subprocess.PIPE, check=True)
    catalogue = gettext.GNUTranslations(io.BytesIO(compiled.stdout))._catalog
    wanted = sorted((key.partition("\x04")[2], text) for key, text in catalogue.items()
                    if key.partition("\x04")[0] in contexts)
    if embedded != wanted or not wanted:
        sys.exit(f"{path.name} differs in {set(embedded) ^ set(wanted)}")


with tempfile.TemporaryDirectory() as folder:
    awkward = Path(folder, "pt_BR.po")
    for line_end in ("\n", "\r\n"):
        awkward.write_bytes(AWKWARD.replace("\n", line_end).encode())
        compare(awkward, "pt-BR", {"game"})
    for real in po_files(Path(__file__).resolve().parents[2]):
        messages = messages_in(real.read_text(encoding="utf-8"))
        compare(real, real.stem.replace("_", "-"), {context for context, _ in messages})
