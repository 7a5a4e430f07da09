#!/usr/bin/env python3
"""Prints a review's time and the app's peak memory in each game, on one core with portable code.

It needs Linux and a build with the tests. docs/benchmarks.md describes the method.
"""
import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PREFERENCES = {"format": "kansosen-preferences", "version": 1,
               "values": {"ai/othello-engine/option/simd": "portable"}}
# The window of 360 by 780 then has a phone's 1080 by 2340 pixels.
AS_A_PHONE = {"KANSOSEN_WORKER": "off", "QT_SCALE_FACTOR": "3", "QT_QPA_PLATFORM": "offscreen",
              "QT_FORCE_STDERR_LOGGING": "1", "KANSOSEN_TEST_LANGUAGE": "en"}


def ask(programs, *arguments, text=""):
    with tempfile.TemporaryDirectory() as data:
        answer = subprocess.run([programs / "kansosen-cli", *arguments, "--json"], input=text, text=True,
                                stdout=subprocess.PIPE, check=True, env={**os.environ, "KANSOSEN_DATA_DIR": data})
    return [json.loads(line) for line in answer.stdout.splitlines()]


def session_of(programs, game, moves, strongest):
    start, separator, played = moves.rpartition(";")
    words = played.split()
    first_half = start + separator + " ".join(words[:len(words) // 2])
    mover = ask(programs, "replay", game, "-", text=first_half)[0]["to_move"]
    return {"game": game, "moves": moves, "length": len(words), "firstHalf": first_half,
            "firstHalfLength": len(words) // 2, "players": [strongest if seat == mover else "" for seat in (0, 1)]}


def readings(pid):
    """The CPU seconds of all the process's threads, and its peak resident MB, so far."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    peak_kb = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK"), int(peak_kb) / 1024


def measure(programs, session):
    """One start of the app. Gives the review's seconds and CPU seconds, and the three peaks."""
    marks, output = {}, ""
    with tempfile.TemporaryDirectory() as data:
        Path(data, "preferences.json").write_text(json.dumps(PREFERENCES))
        Path(data, "session.json").write_text(json.dumps(session))
        with subprocess.Popen([programs / "app_touch_tests", "-input", HERE / "session.qml"], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              env={**os.environ, **AS_A_PHONE, "KANSOSEN_BENCHMARK_DATA": data}) as app:
            for line in app.stdout:
                output += line
                if mark := re.search(r"mark: (\w+) ?(\d*)", line):
                    marks.setdefault(mark[1], (*readings(app.pid), mark[2]))
        if app.returncode != 0:
            sys.exit(f"{session['game']} failed:\n{output}")
        if "ignores a saved value" in Path(data, "logs", "kansosen.log").read_text():
            sys.exit("The Othello engine did not take the option for portable code")
    (cpu_before, before, _), (cpu_after, reviewed, milliseconds) = marks["ready"], marks["reviewed"]
    return int(milliseconds) / 1000, cpu_after - cpu_before, before, reviewed, marks["answered"][1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("games", nargs="*", help="all the bundled games unless you name some")
    parser.add_argument("--runs", type=int, default=3, help="how many starts each median is of (3)")
    options = parser.parse_args()
    programs = options.build.resolve() / "bin"
    if not (programs / "app_touch_tests").exists():
        parser.error(f"{programs} has no app_touch_tests. Run ./dev test first")
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    plugins = ask(programs, "plugins")
    levels = {plugin["id"]: plugin["levels"] for plugin in plugins if plugin.get("kind") == "ai"}
    names = {plugin["id"]: plugin["name"] for plugin in plugins if plugin.get("kind") == "game"}
    lines = [line.split(" ", 2) for line in (HERE / "games.txt").read_text().splitlines() if line[0] != "#"]
    games = {game: (ai, moves) for game, ai, moves in lines}
    if missing := set(options.games or names) - set(games):
        parser.error(f"games.txt has no game of {', '.join(sorted(missing))}")

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # The app inherits it.
    print("| Game | Moves | Review | Its CPU time | Peak memory before it | After it | After the top level's move |")
    print("|---" * 7 + "|")
    for game in options.games or games:
        ai, moves = games[game]
        session = session_of(programs, game, moves, f"{ai}:level={levels[ai]}")
        runs = [measure(programs, session) for _ in range(options.runs)]
        seconds, cpu_seconds, *peaks = map(statistics.median, zip(*runs))
        print(f"| {names[game]} | {session['length']} | {seconds:.1f} s | {cpu_seconds:.1f} s |",
              *(f"{peak:.0f} MB |" for peak in peaks), flush=True)


if __name__ == "__main__":
    main()
