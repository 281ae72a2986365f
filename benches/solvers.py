"""Runs each solver on a list of puzzles, and checks what it answers."""

import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
# How long one program is run again and again, and how long two are.
REPEAT_SECONDS = 1.0
COMPARISON_SECONDS = 8.0
MOST_REPEATS = 15

# The processor time of a command, and the objects that it prints.
Timed = tuple[float, list[dict[str, Any]]]


@dataclass
class Run:
    """The counts are those of the puzzles in order, with None for one that ran out of time."""

    seconds: float
    nodes: int
    counts: list[int | None]

    @property
    def is_complete(self) -> bool:
        return None not in self.counts


def keep_to_one_core() -> None:
    """For this process and all that it starts. Elsewhere, the times of all threads add up."""
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def processor_seconds() -> float:
    """Of all the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(program: str, arguments: tuple[str, ...]) -> tuple[float, bytes]:
    """The processor time of the whole process, and what it prints."""
    command = [program, *arguments, "--json"]
    with tempfile.TemporaryFile() as output:
        start = processor_seconds()
        done = subprocess.run(
            command, stdout=output, stderr=subprocess.PIPE, check=False
        )
        seconds = processor_seconds() - start
        output.seek(0)
        printed = output.read()
    if done.returncode not in (0, 3):
        errors = [line for line in printed.splitlines() if b'"error"' in line]
        sys.exit(f"{' '.join(command)} failed: {(errors or [done.stderr])[0].decode()}")
    return seconds, printed


def turn_about(programs: list[str], *arguments: str) -> list[Timed]:
    """Runs the programs in turn, so that a busy spell of the machine slows them alike.

    Of one program it keeps the best time. Of two it keeps the round with the median ratio, since
    their best times may come from different spells.
    """
    rounds, spent = list[list[tuple[float, bytes]]](), 0.0
    allowed = REPEAT_SECONDS if len(programs) == 1 else COMPARISON_SECONDS
    while spent < allowed and len(rounds) < MOST_REPEATS:
        rounds.append([timed(program, arguments) for program in programs])
        spent += sum(seconds for seconds, _ in rounds[-1])
    rounds.sort(key=lambda runs: runs[0][0] / runs[-1][0])
    kept = min(rounds) if len(programs) == 1 else rounds[len(rounds) // 2]
    return [
        (seconds, [json.loads(line) for line in printed.splitlines()])
        for seconds, printed in kept
    ]


def now_and_released() -> list[str]:
    released = Path(os.environ["RETENUE_RELEASED"], "target/release/retenue")
    return [os.environ["RETENUE"], str(released)]


def retenue(*arguments: str) -> Timed:
    return turn_about([os.environ["RETENUE"]], *arguments)[0]


def native(puzzles: list[str], *options: str) -> Run:
    return solve([os.environ["RETENUE"]], puzzles, *options)[0]


def solve(programs: list[str], puzzles: list[str], *options: str) -> list[Run]:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.write("\n".join(puzzles))
        file.flush()
        runs = turn_about(programs, "solve", "--file", file.name, *options)
    return [checked(puzzles, *run) for run in runs]


def checked(puzzles: list[str], seconds: float, answers: list[dict[str, Any]]) -> Run:
    for puzzle, answer in zip(puzzles, answers, strict=True):
        for solution in answer["solutions"]:
            if is_plain(puzzle) and not holds(puzzle, solution["letters"]):
                sys.exit(f"wrong solution of {puzzle}: {solution['text']}")
    counts = [
        None if each["outcome"] == "unfinished" else each["count"] for each in answers
    ]
    return Run(seconds, sum(answer["nodes"] for answer in answers), counts)


def is_plain(puzzle: str) -> bool:
    """Whether it has only what `holds` reads: equations of words, constants, + and *, and a base."""
    word = r"\s*([A-Za-z]+|'\d+')\s*"
    equation = rf"{word}([+*]{word})*={word}([+*]{word})*"
    return (
        re.fullmatch(rf"{equation}((&&|;){equation})*(; base \d+)?", puzzle) is not None
    )


def holds(puzzle: str, letters: dict[str, int]) -> bool:
    """Checks a solution with none of the solver's code."""
    equations, _, written_base = puzzle.upper().partition("; BASE ")
    base = int(written_base or 10)

    def value(word: str) -> int:
        if word.startswith("'"):
            return int(word.strip("'"))
        return sum(
            letters[letter] * base**place for place, letter in enumerate(reversed(word))
        )

    def total(side: str) -> int:
        return sum(
            prod(value(word.strip()) for word in term.split("*"))
            for term in side.split("+")
        )

    return (
        len(set(letters.values())) == len(letters)
        and all(digit < base for digit in letters.values())
        and all(letters[word[0]] for word in re.findall(r"[A-Z]{2,}", equations))
        and all(
            len(set(map(total, each.split("=")))) == 1
            for each in re.split("&&|;", equations)
        )
    )


def cp_sat(puzzles: list[str], seconds: float) -> tuple[list[str], Run]:
    """As many puzzles as the time allows, drawn at random, and the run on them."""
    command = [sys.executable, "-B", str(HERE / "cp_sat.py"), str(seconds / 2)]
    sample, run = [], Run(0, 0, [])
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:
        assert peer.stdin and peer.stdout
        for puzzle in random.Random(1).sample(puzzles, len(puzzles)):
            print(puzzle, file=peer.stdin, flush=True)
            answer = json.loads(peer.stdout.readline())
            if answer["outcome"] != "unsupported":
                sample.append(puzzle)
                run.seconds += answer["seconds"]
                run.nodes += answer["nodes"]
                run.counts.append(
                    answer["count"] if answer["outcome"] == "finished" else None
                )
            if run.seconds > seconds:
                break
        peer.stdin.close()
    return sample, run


def in_worker(sets: list[list[str]], largest: list[str]) -> dict[str, Any]:
    work = json.dumps({"sets": sets, "largest": largest})
    command = ["node", str(HERE / "wasm.js")]
    return dict(
        json.loads(
            subprocess.check_output(command, input=work, text=True, cwd=HERE.parent)
        )
    )


def chromium(sets: list[list[str]]) -> list[Run]:
    return [Run(**run) for run in in_worker(sets, [])["runs"]]


def longest_slices(puzzles: list[str]) -> list[list[float]]:
    """The most seconds for which solving each, then explaining it, holds Chromium's worker."""
    return list(in_worker([], puzzles)["pauses"])


def peak_kilobytes(puzzle: str) -> int | None:
    """While it lists every solution. Only Linux tells this apart from the parent's memory."""
    with subprocess.Popen(
        [os.environ["RETENUE"], "solve", puzzle], stdout=subprocess.PIPE
    ) as solver:
        assert solver.stdout
        status, peak = Path(f"/proc/{solver.pid}/status"), None
        while solver.stdout.read(1 << 16):
            if status.exists() and (
                line := re.search(r"VmHWM:\s*(\d+)", status.read_text())
            ):
                peak = int(line[1])
    return peak
