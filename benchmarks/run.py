"""Measure bookgen's speed on this machine, and print the tables of docs/performance.md: python benchmarks/run.py

It is compared with Simon Tatham's generators, qqwing and word-search-generator where they are installed.
"""

import os
import platform
import shutil
import tempfile
import time
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import pairwise
from statistics import mean

from measure import BOOKGEN, Cost, cost_of, medians, table

import bookgen
from bookgen.core.levels import LEVELS
from bookgen.kinds import KINDS

NAMES = [level.label for level in LEVELS]
SEASIDE = """lighthouse harbour seagull anchor starfish sandcastle pebble driftwood lobster seaweed
mermaid bucket dolphin compass sailor lagoon treasure island current oyster"""
WORDS = SEASIDE.split()
SGT = {  # Simon Tatham's generator of each kind, and its levels from the easiest
    "killer": ("sgt-solo", "3x3kdt", "3x3kdb", "3x3kdi", "3x3kda"),
    "jigsaw": ("sgt-solo", "9jdt", "9jdi", "9jda", "9jde"),
    "xsudoku": ("sgt-solo", "3x3xdt", "3x3xdi", "3x3xda", "3x3xde"),
    "calcudoku": ("sgt-keen", "6de", "6dn", "6dh", "6dx"),
    "futoshiki": ("sgt-unequal", "6de", "6dk", "6dx"),
}


def typical(*command: str) -> Cost:
    return medians(cost_of(*command) for _ in range(5))


def timed(
    kind: str, level: str, count: int, size: int | None = None, words: list[str] | None = None
) -> tuple[float, list[bookgen.Puzzle]]:
    """CPU milliseconds for each confirmed puzzle, on one core, and the puzzles."""
    start = time.process_time()
    puzzles = bookgen.generate(kind, count=count, size=size, difficulty=level, words=words, seed=1)
    return (time.process_time() - start) * 1000 / count, puzzles


def books(out: str) -> Iterator[list[object]]:
    yield ["`--help`", *typical(*BOOKGEN, "--help")]
    build = [*BOOKGEN, "build", "--seed", "1", "-o", out]
    pairs = [[cost_of(*build, "--jobs", jobs) for jobs in "12"] for _ in range(5)]  # in turn, so that both see one load
    for jobs, costs in enumerate(zip(*pairs, strict=True), 1):
        yield [f"`build --count 100 --jobs {jobs}`", *medians(costs)]
    yield ["`build --count 1000 --jobs 2`", *cost_of(*build, "--count", "1000", "--jobs", "2")]
    for count in ("100", "1000"):
        look = f"--count {count} --template kids --ink colour --art animals --jobs 2"
        yield [f"`build {look}`", *cost_of(*build, *look.split())]
    options = "worksheet --students 30 --count 2"
    yield [f"`{options}`", *typical(*BOOKGEN, *options.split(), "--seed", "1", "-o", out)]


def hidato() -> Iterator[list[object]]:
    for size, level, count in [*((9, level, 100) for level in NAMES), (15, "expert", 10)]:
        milliseconds, puzzles = timed("hidato", level, count, size)
        givens = [sorted(int(mark) for mark in puzzle.puzzle.split() if mark != ".") for puzzle in puzzles]
        gap = mean(max(b - a - 1 for a, b in pairwise(numbers)) for numbers in givens)
        yield [f"{size}x{size} {level}", milliseconds, float(mean(map(len, givens))), float(gap)]


def sudoku() -> Iterator[list[object]]:
    solo, qqwing = (shutil.which(name) or shutil.which(name, path="/usr/games") for name in ("sgt-solo", "qqwing"))
    for level, letter, word in zip(NAMES, "tiae", ("easy", "intermediate", None, None), strict=True):
        rivals = [
            [solo, "--generate", "100", f"3x3d{letter}#1"] if solo else None,
            [qqwing, "--generate", "100", "--symmetry", "rotate180", "--difficulty", word] if qqwing and word else None,
        ]
        yield [level, timed("sudoku", level, 100)[0], *(cost_of(*c).cpu * 10 if c else "–" for c in rivals)]


def beside_sgt() -> Iterator[list[object]]:
    for kind, (program, *levels) in SGT.items():
        ours = [timed(kind, level, 100)[0] for level in NAMES]
        if path := shutil.which(program) or shutil.which(program, path="/usr/games"):
            theirs = mean(cost_of(path, "--generate", "100", f"{level}#1").cpu * 10 for level in levels)
            yield [kind, *ours, theirs, mean(ours) / theirs]
        else:
            yield [kind, *ours, "–", "–"]


def words() -> Iterator[list[object]]:
    """The same twenty words for all."""
    for level in NAMES:
        row: list[object] = [level, timed("wordsearch", level, 100, 15, WORDS)[0]]
        for kind, count in (("crossword", 10), ("wordfit", 5)):
            milliseconds, puzzles = timed(kind, level, count, 17, [f"{word}: a clue" for word in WORDS])
            cells = (sum(map(str.isalpha, puzzle.answer)) for puzzle in puzzles)
            row += [milliseconds, float(len("".join(WORDS)) - mean(cells))]
        yield row
    if find_spec("word_search_generator"):
        from word_search_generator import WordSearch

        start = time.process_time()
        for _ in range(100):
            WordSearch(",".join(WORDS), size=15, level=3)
        yield ["`word-search-generator`", (time.process_time() - start) * 10, *"––––"]


def kinds(out: str) -> Iterator[list[object]]:
    for kind in KINDS:
        yield [kind, cost_of(*BOOKGEN, "build", "--kind", kind, "--seed", "1", "--jobs", "2", "-o", out).wall]


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        out = f"{folder}/book.pdf"
        table(["Command", "Wall s", "CPU s", "Largest process, MB"], books(out))
        table(["Hidato", "CPU ms", "Givens", "Longest gap"], hidato())
        table(["9x9 sudoku, CPU ms", "bookgen", "sgt-solo", "qqwing"], sudoku())
        table(["CPU ms", *NAMES, "sgt-puzzles, mean", "Times as long"], beside_sgt())
        table(["20 words", "Word search, ms", "Crossword, ms", "Crossings", "Word fit, ms", "Crossings"], words())
        table(["100 puzzles, 2 jobs", "Wall s"], kinds(out))


if __name__ == "__main__":
    main()
