#!/usr/bin/env python3
"""Plays Adoube by keyboard while the real Orca listens, and checks what Orca says.

Usage: orca_test.py [FOLDER OF PROGRAMS]. Needs Xvfb, xdotool, dbus-daemon, at-spi2-core and orca. Everything runs on an X
server and a D-Bus of its own. Orca starts only once for each user, so this cannot run beside the user's own.
"""

import contextlib
import os
import pty
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
import tty
from pathlib import Path

PATIENCE_SECONDS = int(os.environ.get("ADOUBE_PATIENCE", 120))


class Desktop:
    def __init__(self, stack, home):
        self.stack = stack
        self.environment = {"HOME": home, "XDG_RUNTIME_DIR": home, "PATH": os.environ["PATH"], "LANG": "C.UTF-8",
                            "GSETTINGS_BACKEND": "memory", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        self.environment["DISPLAY"] = ":" + self.first_line("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = self.first_line("dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}")
        # Orca writes its log line by line only to a terminal.
        self.log, terminal = pty.openpty()
        tty.setraw(terminal)
        self.unread = ""
        self.start("orca", "--disable", "braille", "--debug-file", os.ttyname(terminal))
        self.hear("Screen reader on")

    def start(self, *command, output=subprocess.DEVNULL):
        process = subprocess.Popen(command, env=self.environment, stdout=output, stderr=subprocess.DEVNULL, text=True, start_new_session=True)
        self.stack.callback(process.wait)
        self.stack.callback(os.killpg, process.pid, signal.SIGTERM if command[0] == "Xvfb" else signal.SIGKILL)
        return process

    def first_line(self, *command):
        return self.start(*command, output=subprocess.PIPE).stdout.readline().strip()

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True, timeout=PATIENCE_SECONDS)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def play(self, move):
        self.xdotool("type", move + "\r")

    def speech(self):
        """Yields each further thing that Orca says, until it has been silent for too long."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            while "\n" in self.unread:
                line, self.unread = self.unread.split("\n", 1)
                if said := re.search(r"SPEECH OUTPUT: '(.*?)' ?(\{|voice|$)", line):
                    print("   ", said[1], flush=True)
                    yield said[1]
            if not select.select([self.log], [], [], max(0, deadline - time.monotonic()))[0]:
                return
            self.unread += os.read(self.log, 1 << 16).decode(errors="replace")

    def hear(self, pattern):
        if not any(re.search(pattern, said) for said in self.speech()):
            sys.exit(f"Orca did not say: {pattern}")

    def tab_to(self, pattern):
        for _ in range(60):
            self.press("Tab")
            for said in self.speech():
                if re.search(pattern, said):
                    return
                if re.search("button|box|table|text|list|Chessboard", said):
                    break
        sys.exit(f"The Tab key did not lead to: {pattern}")


def listen_to_games(desktop):
    desktop.press("ctrl+alt+p")
    desktop.hear("You – Adoube")
    desktop.play("e4")
    desktop.hear("White pawn from e2 to e4")
    desktop.hear(r"Black \w+ from \w\d to \w\d")
    desktop.play("Ke3")
    desktop.hear("illegal move")
    desktop.press("Escape", "ctrl+h")
    desktop.hear("Ask again to see the move")
    desktop.press("ctrl+h")
    desktop.hear("Hint: White")
    for key, words in [("F2", r"Black \w+ from"), ("F3", "White: king e1"), ("F4", "No clocks are running")]:
        desktop.press(key)
        desktop.hear(words)

    desktop.press("ctrl+alt+f")
    desktop.hear("New game")
    desktop.press("Return")
    desktop.hear("White – Black")
    for move, words in [("e4", "e2 to e4"), ("f6", "Black pawn from f7 to f6"), ("Qh5", "d1 to h5, check\\b"), ("g6", "g7 to g6"),
                        ("Be2", "f1 to e2"), ("gxh5", "takes queen on h5"), ("Bxh5", "checkmate. White won")]:
        desktop.play(move)
        desktop.hear(words)


def listen_to_pages(desktop):
    desktop.press("ctrl+shift+l")
    desktop.hear("Learn")
    desktop.tab_to("The board")
    desktop.press("space")
    desktop.hear("The eight files run up the board")
    desktop.play("e4")
    desktop.hear("Now bring the knight")

    desktop.press("ctrl+alt+b")
    desktop.tab_to("3 lines")
    desktop.hear("Lines")
    desktop.press("Down")
    desktop.hear("4 lines")
    desktop.press("ctrl+comma")
    desktop.hear("Your name")
    desktop.tab_to("Language combo box")
    desktop.hear("Follow the system")
    desktop.press("Down")
    desktop.hear("English")


def main():
    programs = Path(sys.argv[1] if len(sys.argv) > 1 else "build/release/bin")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, contextlib.ExitStack() as stack:
        desktop = Desktop(stack, home)
        desktop.start(programs / "adoube")
        desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "Adoube", "windowfocus", "--sync")
        desktop.hear("Move a piece to play the computer")
        listen_to_games(desktop)
        listen_to_pages(desktop)
    print("Orca said all that it should.")


if __name__ == "__main__":
    main()
