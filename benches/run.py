"""Measures the solver and the generator beside their peers, and prints tables in Markdown."""

import argparse
import sys
from pathlib import Path

import samples
import solvers
from solvers import Run

THEMES = ["animals", "food", "school", "space", "nature", "music"]
# The method of columns is stopped on a puzzle once it has lost by this much.
LOST_BY = 1500


def table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(
        f"\n### {title}\n\n| {' | '.join(header)} |\n|---{'|--:' * (len(header) - 1)}|"
    )
    print("\n".join(f"| {' | '.join(row)} |" for row in rows), flush=True)


def figure(number: float) -> str:
    """To three significant digits."""
    return f"{float(f'{number:.3g}'):,.{0 if number >= 100 else 1 if number >= 10 else 2}f}"


def duration(seconds: float) -> str:
    scale, unit = (
        (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    )
    return f"{figure(seconds * scale)} {unit}"


def means(run: Run) -> list[str]:
    """The time and the nodes of a puzzle."""
    bound, puzzles = "" if run.is_complete else "> ", len(run.counts)
    return [bound + duration(run.seconds / puzzles), f"{bound}{run.nodes // puzzles:,}"]


def beside(peer: Run, ours: Run) -> list[str]:
    """Checks the peer's counts, and gives its figures and how many times slower it is."""
    pairs = zip(peer.counts, ours.counts, strict=False)
    if not ours.is_complete or any(
        theirs not in (None, count) for theirs, count in pairs
    ):
        sys.exit(f"the solvers disagree: {peer.counts} and {ours.counts}")
    ratio = (peer.seconds / len(peer.counts)) / (ours.seconds / len(ours.counts))
    return [*means(peer), f"{'' if peer.is_complete else '> '}{figure(ratio)} ×"]


def compare(sets: dict[str, list[str]], seconds: float, in_browser: bool) -> None:
    fast, rows = dict[str, Run](), []
    for name, puzzles in sets.items():
        ours, released = solvers.solve(solvers.now_and_released(), puzzles)
        fast[name] = ours
        rows.append(
            [name, f"{len(puzzles):,}", *means(ours), *beside(released, ours)[::2]]
        )
    header = ["Set", "Puzzles", "Time", "Nodes", "Released", "Ratio"]
    if in_browser:
        header += ["In Chromium", "Ratio"]
        for row, ours, wasm in zip(
            rows, fast.values(), solvers.chromium([*sets.values()]), strict=True
        ):
            row += beside(wasm, ours)[::2]
    table("Fast", header, rows)

    rows = []
    for name, puzzles in sets.items():
        if all(
            puzzle.count("=") == 1 and "*" not in puzzle and solvers.is_plain(puzzle)
            for puzzle in puzzles
        ):
            limit = min(seconds, max(1, LOST_BY * fast[name].seconds / len(puzzles)))
            columns = solvers.native(
                puzzles, "--method", "columns", "--time-limit", str(limit)
            )
            rows.append([name, *beside(columns, solvers.native(puzzles))])
    table("Columns", ["Set", "Time", "Nodes", "Ratio to fast"], rows)

    rows = []
    for name, puzzles in sets.items():
        sample, peer = solvers.cp_sat(puzzles, seconds)
        if sample:
            # Repeated to the size of the set, so that starting the process weighs the same.
            ours = solvers.native(sample * max(1, len(puzzles) // len(sample)))
            rows.append([name, f"{len(sample):,}", *beside(peer, ours)])
    table("CP-SAT", ["Set", "Sample", "Time", "Branches", "Ratio to fast"], rows)


def other_kinds() -> None:
    rows = []
    for name, puzzle, count in samples.SPECIAL:
        run = solvers.native([puzzle], "--limit", "1")
        if run.counts != [count]:
            sys.exit(f"{puzzle} has {count} solutions, not {run.counts[0]}")
        rows.append([name, f"{count:,}", *means(run)])
    table("Other kinds", ["Puzzle", "Solutions", "Time", "Nodes"], rows)


def pauses() -> None:
    inputs = samples.largest()
    slices = solvers.longest_slices([*inputs.values()])
    rows = [
        [name, *map(duration, both)] for name, both in zip(inputs, slices, strict=True)
    ]
    table("Longest slice", ["Input", "Solving", "Reasoning"], rows)


def growth() -> None:
    rows = []
    for sizes in [[(4, 8), (40, 8)], [(20, 8), (200, 8)], [(3, 10), (3, 100)]]:
        small, large = (
            solvers.native(samples.additions(300, *size)).seconds / 300
            for size in sizes
        )
        name = " to ".join(
            f"{terms} terms of {places} places" for terms, places in sizes
        )
        rows.append(
            [name, duration(small), duration(large), f"{figure(large / small)} ×"]
        )
    few, many = (
        solvers.peak_kilobytes(f"{word}={word}") for word in ["ABCDEF", "ABCDEFGH"]
    )
    if few and many:
        name = "Peak memory, listing 136,080 to 1,632,960 solutions"
        rows.append([name, f"{few:,} kB", f"{many:,} kB", f"{figure(many / few)} ×"])
    table("Growth", ["From", "Before", "After", "Ratio"], rows)


def generator(lists: list[Path], seconds: float) -> None:
    rows = []
    for path in lists:
        name, command = path.stem, ["generate", "--words", str(path), "--terms", "2..6"]
        (time, made), (released_time, released) = solvers.turn_about(
            solvers.now_and_released(), *command
        )
        if made != released:
            sys.exit(f"the released version makes other puzzles from {name}")
        if set(solvers.native([each["puzzle"] for each in made]).counts) - {1}:
            sys.exit(f"a puzzle from {name} does not have exactly one solution")
        limit = 3 * seconds
        plain_time, plain = solvers.retenue(
            *command, "--method", "columns", "--time-limit", str(limit)
        )
        bound = "> " if len(plain) < len(made) else ""
        if plain != made[: len(plain)]:
            sys.exit(f"the two methods make different puzzles from {name}")
        ratio = f"{bound}{figure(plain_time / time)} ×"
        rows.append(
            [
                name,
                f"{len(made):,}",
                duration(time),
                duration(released_time),
                f"{figure(released_time / time)} ×",
                bound + duration(plain_time),
                ratio,
            ]
        )
    header = ["Words", "Puzzles", "Time", "Released", "Ratio", "By columns", "Ratio"]
    table("Generator", header, rows)


def own_sets() -> dict[str, list[str]]:
    options = ["--terms", "6", "--limit", "160"]
    made = [solvers.retenue("generate", "--theme", name, *options) for name in THEMES]
    return {
        "themed additions": [each["puzzle"] for _, some in made for each in some],
        "products": samples.products(200),
        "crossed grids": samples.systems(200),
        "base 14": samples.additions(3, 30, 9, base=14),
    }


def lines(path: Path) -> list[str]:
    texts = (
        line.partition("#")[0].strip()
        for line in path.read_text("utf-8-sig").splitlines()
    )
    return [text for text in texts if text]


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument(
        "files", nargs="*", type=Path, help="puzzles, or words if named words-*"
    )
    parser.add_argument(
        "--seconds", type=float, default=20, help="a peer's time on each set (20)"
    )
    parser.add_argument("--native-only", action="store_true", help="leave Chromium out")
    options = parser.parse_args()
    solvers.keep_to_one_core()
    sets = {
        path.stem: lines(path)
        for path in options.files
        if not path.name.startswith("words-")
    }
    lists = [path for path in options.files if path.stem not in sets]
    if not options.files:
        sets, lists = own_sets(), [solvers.HERE / "words-instruments.txt"]
    if sets:
        compare(sets, options.seconds, not options.native_only)
    other_kinds()
    growth()
    if not options.native_only:
        pauses()
    if lists:
        generator(lists, options.seconds)


if __name__ == "__main__":
    main()
