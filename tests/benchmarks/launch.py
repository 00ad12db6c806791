#!/usr/bin/env python3
"""Times the window from launch to its first answer to a click, beside XBoard, and then watches it idle.

Usage: launch.py [FOLDER OF PROGRAMS]. Needs Xvfb, xdotool and xboard.
"""

import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1440, 900
POINT_X, POINT_Y = 300, 400  # on the board in both programs
RUNS = 9
IDLE_SECONDS = 5


class Launch(NamedTuple):
    usable_ms: float
    resident_mb: float
    idle_cpu_ms: float


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 20
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("The screen did not change.")
        time.sleep(0.001)


def cpu_ms(pid: int) -> float:
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e6


def launch(command: list[str], screen: mmap.mmap, environment: dict[str, str], idle_seconds: int) -> Launch:
    def row_below_pointer() -> bytes:
        start = len(screen) - (HEIGHT - POINT_Y - 20) * WIDTH * 4
        return screen[start + (POINT_X - 100) * 4:start + (POINT_X + 100) * 4]

    def shades(row: bytes) -> int:
        return len({row[i:i + 3] for i in range(0, len(row), 4)})

    wait_until(lambda: shades(row_below_pointer()) == 1)
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        try:
            wait_until(lambda: shades(row_below_pointer()) > 1)
            board = row_below_pointer()
            # A right click draws a circle in Adoube, and opens a menu in XBoard.
            click = ["xdotool", "mousemove", str(POINT_X), str(POINT_Y), "mousedown", "3", "mouseup", "3"]
            subprocess.run(click, env=environment, check=True)
            wait_until(lambda: row_below_pointer() != board)
            usable = time.perf_counter() - began
            time.sleep(1)
            status = Path(f"/proc/{program.pid}/status").read_text()
            before = cpu_ms(program.pid)
            time.sleep(idle_seconds)
            return Launch(usable * 1e3, int(status.split("VmHWM:")[1].split()[0]) / 1024, cpu_ms(program.pid) - before)
        finally:
            program.kill()


def main() -> None:
    programs = Path(sys.argv[1] if len(sys.argv) > 1 else "build/release/bin")
    commands = {"Adoube": [str(programs / "adoube")],
                "XBoard": [shutil.which("xboard") or "/usr/games/xboard", "-ncp", "-pieceMenu", "true"]}
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", home, "-noreset"],
            stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            environment = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": home, "XDG_RUNTIME_DIR": home,
                           "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
            with open(Path(home) / "Xvfb_screen0", "rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            for name, command in commands.items():
                runs = [launch(command, screen, environment, IDLE_SECONDS if run == 0 else 0) for run in range(RUNS)]
                print(f"{name}: usable in {statistics.median(run.usable_ms for run in runs):.0f} ms, "
                      f"{max(run.resident_mb for run in runs):.0f} MB at its peak, "
                      f"{runs[0].idle_cpu_ms:.1f} ms of processor in {IDLE_SECONDS} idle seconds")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
