#!/usr/bin/env python3
"""Times adoube-cli's perft beside Stockfish's. Usage: perft.py [FOLDER OF PROGRAMS]"""

import shutil
import subprocess
import sys
import time
from pathlib import Path

POSITIONS: list[tuple[str, str, int]] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
]
RUNS = 7


def time_ours(program: Path, fen: str, depth: int) -> tuple[float, int]:
    """The whole process, start-up included."""
    began = time.perf_counter()
    output = subprocess.check_output([program, "perft", str(depth), "--fen", fen], text=True)
    return time.perf_counter() - began, int(output.split()[-1])


def time_stockfish(fen: str, depth: int) -> tuple[float, int]:
    """The count alone, after the engine has started."""
    command = shutil.which("stockfish") or "/usr/games/stockfish"
    with subprocess.Popen([command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        assert engine.stdin and engine.stdout
        print(f"position fen {fen}\nisready", file=engine.stdin, flush=True)
        next(line for line in engine.stdout if line.startswith("readyok"))
        began = time.perf_counter()
        print(f"go perft {depth}", file=engine.stdin, flush=True)
        total = next(line for line in engine.stdout if line.startswith("Nodes searched"))
        return time.perf_counter() - began, int(total.split()[-1])


def main() -> None:
    program = Path(sys.argv[1] if len(sys.argv) > 1 else "build/release/bin") / "adoube-cli"
    for name, fen, depth in POSITIONS:
        runs = [(time_ours(program, fen, depth), time_stockfish(fen, depth)) for _ in range(RUNS)]
        ours, count = min(run[0] for run in runs)
        theirs, their_count = min(run[1] for run in runs)
        if count != their_count:
            sys.exit(f"{name}: we count {count}, and Stockfish {their_count}")
        print(f"{name}, depth {depth}: Adoube {count / ours / 1e6:.0f} million leaves a second, "
              f"Stockfish {count / theirs / 1e6:.0f}; {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    main()
