"""Holds the explore command to counts that share no code with it.

Usage: archive_counts.py KANSOSEN_CLI POSITIONS FILE.wtb...

It replays the WTHOR files with rules of its own, and asks about positions of random games, each in
a random one of the board's eight symmetries. WTH.JOU and WTH.TRN must lie beside the files.
"""

import json
import os
import random
import struct
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from operator import itemgetter
from pathlib import Path

START = "-" * 27 + "OX" + "-" * 6 + "XO" + "-" * 27
RAYS = [[[(row + down * step) * 8 + column + across * step for step in range(1, 8)
          if 0 <= row + down * step < 8 and 0 <= column + across * step < 8]
         for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
        for row in range(8) for column in range(8)]
TURNS = [itemgetter(*[(square % 8 * 8 + square // 8 if swaps else square) ^ flips
                      for square in range(64)])
         for swaps in (False, True) for flips in (0, 7, 56, 63)]
OTHER = {"X": "O", "O": "X"}


def after(board, side, square):
    """None if the move is not legal."""
    flipped = []
    for ray in RAYS[square] if board[square] == "-" else []:
        for length, end in enumerate(ray):
            if board[end] != OTHER[side]:
                flipped += ray[:length] if board[end] == side else []
                break
    cells = list(board)
    for turned in [square, *flipped]:
        cells[turned] = side
    return "".join(cells) if flipped else None


def standard(board):
    return min("".join(turn(board)) for turn in TURNS)


def replay(codes):
    positions = [(START, "X")]
    for code in codes:
        board, side = positions[-1]
        square = (code // 10 - 1) * 8 + code % 10 - 1
        if after(board, side, square) is None:
            side = OTHER[side]
            positions.append((board, side))
        positions.append((after(board, side, square), OTHER[side]))
    return positions


def is_over(board):
    return not any(after(board, side, square) for side in "XO" for square in range(64))


def names_in(path, width):
    data = path.read_bytes()[16:]
    return [data[at:at + width].split(b"\0")[0].decode("latin-1").strip()
            for at in range(0, len(data), width)]


def read_games(path):
    data = path.read_bytes()
    year = struct.unpack_from("<H", data, 10)[0]
    players = names_in(path.with_name("WTH.JOU"), 20)
    events = names_in(path.with_name("WTH.TRN"), 26)
    for event, black, white, discs, _, codes in struct.iter_unpack("<HHHBB60s", data[16:]):
        yield year, events[event], players[black], players[white], codes.rstrip(b"\0"), discs


def expected_counts(visits, side, wanted):
    """By the position that follows, with None for all the games."""
    counts = defaultdict(Counter)
    for game, lead, sequel in visits:
        if wanted(game):
            lead = lead if side == "X" else -lead
            for key in {None, sequel}:
                counts[key].update(["games", "wins" if lead > 0 else "losses" if lead else "draws"])
    return dict(counts)


def given_counts(answer, board, side):
    def counts(entry):
        return +Counter({key: entry[key] for key in ("games", "wins", "draws", "losses")})

    given = {None: counts(answer)} if answer["games"] else {}
    for entry in answer["moves"]:
        move = entry["move"]
        sequel = board if move == "pass" else after(
            board, side, (int(move[1]) - 1) * 8 + ord(move[0]) - ord("a"))
        given[standard(sequel)] = counts(entry)
    return given


def main(cli, count, *files):
    games = {game[:5]: game[5] for file in files for game in read_games(Path(file))}
    visits = defaultdict(list)
    lines = []
    for game, discs in games.items():
        positions = replay(game[4])
        last = positions[-1][0]
        lead = last.count("X") - last.count("O") if is_over(last) else discs - 32
        boards = [standard(board) for board, _ in positions]
        for board, (_, side), sequel in zip(boards, positions, [*boards[1:], None]):
            visits[board, side].append((game, lead, sequel))
        lines.append((game, positions))

    with tempfile.TemporaryDirectory() as data:
        def run(*arguments):
            return subprocess.run([cli, "--json", *arguments], capture_output=True, check=True,
                                  env={**os.environ, "KANSOSEN_DATA_DIR": data}).stdout

        run("archive", "add", "othello", *files)
        run("archive", "add", "othello", "--name", "again", files[0])
        dice = random.Random(1)
        wrong = 0
        for _ in range(int(count)):
            game, positions = dice.choice(lines)
            board, side = dice.choice(positions[:dice.choice([8, 20, -1])])
            board = "".join(dice.choice(TURNS)(board))
            options, wanted = dice.choice([
                ([], lambda other: True), ([], lambda other: True),
                (["--from-year", str(game[0])], lambda other: other[0] >= game[0]),
                (["--player", game[2]], lambda other: game[2] in other[2:4])])
            answer = json.loads(run("explore", "othello", f"--position={board} {side}", *options))
            expected = expected_counts(visits[standard(board), side], side, wanted)
            if given_counts(answer, board, side) != expected:
                wrong += 1
                print("Differs:", board, side, *options)
    print(f"{len(games)} games, {count} positions, {wrong} wrong")
    return wrong != 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 3 else __doc__)
