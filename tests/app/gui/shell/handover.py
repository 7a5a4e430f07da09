"""Usage: handover.py APP. Starts the real app several times on one data folder."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

PATIENCE = 120  # Seconds.


class Desktop:
    def __init__(self, stack: ExitStack):
        self.stack = stack
        self.root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (self.root / "tmp").mkdir()

    def start(self, *arguments: str, data: str = "data", **options) -> subprocess.Popen:
        settings = {"KANSOSEN_DATA_DIR": str(self.root / data), "TMPDIR": str(self.root / "tmp"),
                    "LANGUAGE": "en", "QT_QPA_PLATFORM": "offscreen"}
        copy = subprocess.Popen([sys.argv[1], *arguments], env={**os.environ, **settings}, **options)
        self.stack.enter_context(copy)
        self.stack.callback(copy.kill)
        return copy

    def open(self, player: str, *arguments: str, data: str = "data") -> subprocess.Popen:
        """Names the file relative to a folder that no other copy starts in."""
        folder = self.root / player
        folder.mkdir()
        (folder / "棋譜 #1%.pgn").write_text(f'[Black "{player}"]\n\n1. f5 d6 *\n')
        return self.start(*arguments, "棋譜 #1%.pgn", data=data, cwd=folder)

    def has_imported(self, player: str, data: str = "data") -> bool:
        return any(player.encode() in part.read_bytes()
                   for part in (self.root / data).glob("results.sqlite*") if part.exists())

    def sockets(self) -> list:
        return [path for path in (self.root / "tmp").iterdir() if path.is_socket()]


def wait_until(claim: str, holds) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"It is not true that {claim}")
        time.sleep(0.05)


def main() -> None:
    with ExitStack() as stack:
        desktop = Desktop(stack)
        first = desktop.open("Annabel")
        wait_until("the first copy opens its file", lambda: desktop.has_imported("Annabel"))
        [socket] = desktop.sockets()
        assert socket.stat().st_mode & 0o077 == 0, "the socket is the user's alone"

        os.utime(desktop.root / "data/handover.lock", (1e9, 1e9))  # It has run for years.
        assert desktop.open("Bertram").wait(PATIENCE) == 0
        wait_until("it opens the second's file", lambda: desktop.has_imported("Bertram"))

        bare = desktop.start(stderr=subprocess.PIPE)
        assert b"already running" in bare.communicate(timeout=PATIENCE)[1] and bare.returncode == 0

        beside = desktop.open("Beatrix", "--new-copy")
        wait_until("a copy that is asked for opens its file", lambda: desktop.has_imported("Beatrix"))
        assert beside.poll() is None and desktop.sockets() == [socket]

        foreign = desktop.root / "other/handover.lock"
        foreign.parent.mkdir()
        foreign.write_text("1\nkansosen\nanother-host\nanother-machine\nanother-boot\n")
        os.utime(foreign, (1e9, 1e9))
        apart = desktop.open("Claudia", data="other")
        wait_until("another folder has its own copy", lambda: desktop.has_imported("Claudia", "other"))
        assert apart.poll() is None and first.poll() is None and not desktop.has_imported("Claudia")
        assert len(desktop.sockets()) == 2, "a crash on another computer keeps no copy from listening"

        # It dies while the next start waits for its answer, and leaves its lock and its socket.
        first.send_signal(signal.SIGSTOP)
        restarted = desktop.open("Dominic")
        time.sleep(1)
        first.kill()
        first.wait()
        wait_until("a start after the kill opens its file", lambda: desktop.has_imported("Dominic"))
        assert restarted.poll() is None and not socket.exists()
        assert desktop.open("Eleanor").wait(PATIENCE) == 0
        wait_until("that copy takes files too", lambda: desktop.has_imported("Eleanor"))


if __name__ == "__main__":
    main()
