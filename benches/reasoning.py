"""Measures the reasoning and the grading beside the released version, and prints tables in Markdown."""

import re
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

import solvers
from run import duration, figure, table

NAMES = solvers.HERE / "names.txt"


def words_shown(steps: list[dict[str, Any]]) -> int:
    """A table stands for the cases that it sums up, and trials are folded."""
    texts, inside = [step["text"] for step in steps], 0
    for step in steps:
        if "table" in step:
            rows = [step["table"]["head"], *step["table"]["rows"]]
            texts += [cell for row in rows for cell in row]
        else:
            texts += [case["text"] for case in step.get("cases", [])]
            inside += sum(words_shown(case["steps"]) for case in step.get("cases", []))
    return inside + len(re.findall(r"\w+", " ".join(texts)))


def reasoning(path: Path) -> list[str]:
    command = ["explain", "--lang", "en", "--file", str(path)]
    (time, explained), (released_time, _) = solvers.turn_about(
        solvers.now_and_released(), *command
    )
    sizes = sorted(words_shown(each["steps"]) for each in explained)
    return [
        path.stem,
        f"{sum(each['complete'] for each in explained)} of {len(explained)}",
        f"{statistics.median_low(sizes):,}",
        f"{sizes[(len(sizes) - 1) * 9 // 10]:,}",
        duration(time / len(explained)),
        duration(released_time / len(explained)),
        f"{figure(released_time / time)} ×",
    ]


def grading() -> list[str]:
    (time, made), (released_time, _) = solvers.turn_about(
        solvers.now_and_released(), "generate", "--words", str(NAMES), "--grades"
    )
    times = [duration(time), duration(released_time)]
    return [NAMES.stem, str(len(made)), *times, f"{figure(released_time / time)} ×"]


def main() -> None:
    solvers.keep_to_one_core()
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(argument) for argument in sys.argv[1:]]
        if not paths:
            _, made = solvers.retenue("generate", "--theme", "animals", "--limit", "40")
            paths = [Path(folder, "animals.txt")]
            paths[0].write_text("\n".join(each["puzzle"] for each in made), "utf-8")
        sizes = ["Complete", "Median words", "90th percentile"]
        header = ["Set", *sizes, "Time", "Released", "Ratio"]
        table("Reasoning", header, [reasoning(path) for path in paths])
    table("Grading", ["Words", "Puzzles", "Time", "Released", "Ratio"], [grading()])


if __name__ == "__main__":
    main()
