#!/usr/bin/env python3
"""Measures adoube-engine beside its peers. Usage: engine.py speed | mates | tactics EPD"""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

os.environ["PATH"] += ":/usr/games"
OURS = "build/release/bin/adoube-engine"
CLI = "build/release/bin/adoube-cli"
MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/8/2BP4/2N2N2/PP3PPP/R1BQR1K1 w - - 0 11"


class Engine:
    def __init__(self, program: str, threads: int = 1) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask("uci", "uciok")
        self.say(f"setoption name Hash value 32\nsetoption name Threads value {threads}")

    def __del__(self) -> None:
        self.process.communicate("quit\n")

    def say(self, text: str) -> None:
        print(text, file=self.process.stdin, flush=True)

    def ask(self, text: str, last: str) -> str:
        """All that it answers, down to the line that begins with `last`."""
        self.say(text)
        lines: list[str] = []
        while not lines or not lines[-1].startswith(last):
            assert self.process.stdout and self.process.poll() is None
            lines.append(self.process.stdout.readline())
        return "".join(lines)

    def search(self, fen: str, milliseconds: int) -> str:
        self.ask("ucinewgame\nisready", "readyok")
        return self.ask(f"position fen {fen}\ngo movetime {milliseconds}", "bestmove")


def nodes_a_second(program: str, threads: int) -> int:
    return int(re.findall(r" nps (\d+)", Engine(program, threads).search(MIDDLEGAME, 3000))[-1])


def starts(program: str) -> Iterator[float]:
    for _ in range(21):
        began = time.perf_counter()
        engine = Engine(program)
        engine.ask("position startpos\ngo depth 1", "bestmove")
        yield time.perf_counter() - began


def speed() -> None:
    for kernels in ("avx512", "avx2", "sse2", "neon", "portable"):
        bench = subprocess.run([OURS, f"bench-{kernels}"], text=True, capture_output=True, check=False)
        print(f"{kernels}: {bench.stdout.strip() or 'not on this processor'}")
    for program in (OURS, "stockfish"):
        print(f"{program} starts and answers a search in {1000 * statistics.median(starts(program)):.1f} ms")
    one, two, peer = nodes_a_second(OURS, 1), nodes_a_second(OURS, 2), nodes_a_second("stockfish", 1)
    print(f"A middlegame: {one} nodes a second, Stockfish {peer}; two threads search {two / one:.2f} times as many")
    engine = Engine(OURS)
    waits = []
    for attempt in range(100):
        engine.say(f"position fen {MIDDLEGAME}\ngo infinite")
        time.sleep(attempt / 1000)
        began = time.perf_counter()
        engine.ask("stop", "bestmove")
        waits.append(time.perf_counter() - began)
    print(f"stop is answered within {1000 * max(waits):.1f} ms")


def fen_after(fen: str, move: str) -> str:
    return str(json.loads(subprocess.check_output([CLI, "position", "--fen", fen, move]))["fen"])


def solved(program: str, problems: list[str]) -> int:
    engine = Engine(program)
    count = 0
    for problem in problems:
        fen = " ".join(problem.split()[:4]) + " 0 1"
        answers = problem.split(" bm ")[1].split(";")[0].split()
        chosen = engine.search(fen, 1000).split("bestmove")[-1].split()[0]
        count += fen_after(fen, chosen) in [fen_after(fen, answer) for answer in answers]
    return count


def tactics(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        problems = [line for line in file if " bm " in line]
    with ThreadPoolExecutor() as pool:
        ours, theirs = pool.map(solved, (OURS, "ethereal-chess"), (problems, problems))
    print(f"Of {len(problems)}: Adoube solves {ours}, and Ethereal {theirs}")


def random_start(men: str, lot: random.Random) -> str:
    """Legal, with White to move, mating power, and no man en prise."""
    while True:
        board = dict(zip(lot.sample(range(64), len(men) + 2), "Kk" + men))
        ranks = ("".join(board.get(8 * rank + file, "1") for file in range(8)) for rank in range(8))
        fen = re.sub("1+", lambda run: str(len(run[0])), "/".join(ranks)) + " w - - 0 1"
        run = subprocess.run([CLI, "position", "--fen", fen], capture_output=True, check=False)
        terms = [term["name"] for term in json.loads(run.stdout)["terms"]] if run.returncode == 0 else []
        if "mating-power" in terms and "en-prise" not in terms:
            return fen


def mates() -> None:
    lot = random.Random(1)
    for men in ("Q", "R", "BB", "BN"):
        results: Counter[bool] = Counter()
        with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
            def is_won(numbered: tuple[int, str]) -> bool:
                path = f"{folder}/{numbered[0]}.fen"
                with open(path, "w", encoding="ascii") as file:
                    print(numbered[1], file=file)
                match = [CLI, "match", OURS, "stockfish", "--games", "1", "--play-out", "--openings", path]
                return "+1 =0 -0" in subprocess.run(match, capture_output=True, text=True, check=True).stdout

            results.update(pool.map(is_won, enumerate([random_start(men, lot) for _ in range(20)])))
        print(f"K{men} against K: mate within fifty moves from {results[True]} of {results.total()} starts")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["speed"]:
            speed()
        case ["mates"]:
            mates()
        case ["tactics", epd]:
            tactics(epd)
        case _:
            sys.exit(__doc__)
