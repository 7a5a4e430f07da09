"""Measures how many mistakes get a concrete reason: reasons.py CLI [SEED [GAME]...]

Weak levels play seeded games, and the default review grades them. docs/reasons.md has the results.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

# The two players, and how many games they play.
MATCHES = {
    "othello": ("othello-engine:level=1", "othello-engine:level=2", 12),
    "connect-four": ("connect-four-engine:level=2", "connect-four-engine:level=3", 30),
    "kalah": ("alphabeta:level=1", "alphabeta:level=2", 16),
    "breakthrough": ("alphabeta:level=1", "alphabeta:level=2", 16),
    "weighted-tictactoe": ("alphabeta:level=1", "alphabeta:level=2", 60),
}

# Those for which is_concrete() in core/analysis/reasons.hpp is false.
VALUE_CODES = {"cost", "chances", "weaker-move", "slower-win", "quicker-loss", "win-thrown-away",
               "draw-thrown-away", "forced-win-missed", "forced-loss-allowed"}
FEW_PLIES = 10


def reviewed_moves(cli: str, game: str, seed: str) -> list[dict]:
    first, second, games = MATCHES[game]
    with tempfile.TemporaryDirectory() as folder:
        saved = str(Path(folder) / "games.txt")
        subprocess.run([cli, "match", game, first, second, "--games", str(games), "--seed", seed,
                        "--save", saved], check=True, stdout=subprocess.DEVNULL)
        reviews = subprocess.check_output([cli, "review", game, saved, "--json"], text=True)
    return [move for line in reviews.splitlines() for move in json.loads(line)["moves"]]


def table_row(game: str, moves: list[dict]) -> str:
    mistakes = [[reason for reason in move["reasons"] if reason["code"] not in VALUE_CODES]
                for move in moves if move["grade"] in ("mistake", "blunder")]
    told = [reasons for reasons in mistakes if reasons]
    soon = [reasons for reasons in told if any(len(one["line"]) <= FEW_PLIES for one in reasons)]
    commonest = Counter(reasons[0]["code"] for reasons in told).most_common(3)
    total = max(len(mistakes), 1)
    firsts = ", ".join(f"`{code}` {count / total:.0%}" for code, count in commonest)
    return (f"| {game} | {MATCHES[game][2]} | {len(mistakes)} | {len(told) / total:.0%} "
            f"| {len(soon) / total:.0%} | {firsts} |")


def main(cli: str, seed: str = "1000", *games: str) -> None:
    print("| Game | Games | Mistakes | With a concrete reason | Shown within ten plies "
          "| Commonest first reasons |\n|---|---|---|---|---|---|")
    for game in games or MATCHES:
        print(table_row(game, reviewed_moves(cli, game, seed)), flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
