"""Finds the string literals of C and C++ sources, and tells which of them are for people."""

import re
from dataclasses import dataclass

STRING = r'"(?:\\.|[^"\\\n])*"'
TOKEN = re.compile(
    rf"""//[^\n]*|/\*.*?\*/|\#include[^\n]*|R"(\w*)\(.*?\)\1"|(?<!\w)'(?:\\.|[^'\\])+'
    |(?P<strings>{STRING}(?:\s*{STRING})*)|(?P<call>\w*)\(|(?P<close>\))""",
    re.DOTALL | re.VERBOSE,
)

# These translate a literal, whatever it looks like.
TRANSLATING_CALLS = {"Text", "InvalidInput", "Error", "localised"}
# Nothing within these is for players: logs, and a plugin's breaches of the interface.
PROGRAMMERS_CALLS = {"write_log", "log", "static_assert", "asm", "require", "GameFault"}
# These take words of a file format, a protocol or the system.
VERBATIM_CALLS = {"ask", "send", "pgn_tag", "starts_with", "find", "find_first_not_of", "strspn",
                  "strchr", "strlen", "write_parts", "examples"}

PROSE = re.compile(r"\b[A-Z][a-z]|([a-z]{2},?|^\d) [a-z]|\{\d\}")
SQL = re.compile(r"\b(SELECT|INSERT|REPLACE|DELETE|UPDATE|CREATE|PRAGMA|VALUES|SET|FROM|DESC)\b")


@dataclass(frozen=True)
class Literal:
    text: str  # As it is written, with its escapes. Adjacent literals are joined.
    line: int
    calls: tuple  # The names of the calls round it, outermost first.

    def is_for_people(self):
        innermost = self.calls[-1] if self.calls else ""
        if PROGRAMMERS_CALLS.intersection(self.calls) or self.text in ("", "{1}"):
            return False
        if innermost in TRANSLATING_CALLS:
            return True
        if innermost in VERBATIM_CALLS or SQL.search(self.text):
            return False
        return PROSE.search(self.text) is not None


def literals_in(path):
    source = path.read_text(encoding="utf-8")
    calls = []
    for token in TOKEN.finditer(source):
        if token["strings"]:
            text = "".join(part[1:-1] for part in re.findall(STRING, token["strings"]))
            yield Literal(text, source.count("\n", 0, token.start()) + 1, tuple(calls))
        elif token["call"] is not None:
            calls.append(token["call"])
        elif token["close"] and calls:
            calls.pop()
