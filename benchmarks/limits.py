"""Work at each stated limit and just beyond it, with 2 GB of address space: python benchmarks/limits.py

At a limit the command must succeed. Beyond it, it must refuse with exit code 2, and soon.
"""

import os
import random
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from string import ascii_lowercase

from measure import BOOKGEN, table
from pypdf import PdfWriter

from bookgen.core.resources import resource as bundled
from bookgen.reading.text import MEGABYTE


def words(count: int, length: int = 7) -> list[str]:
    rng = random.Random(1)
    return ["".join(rng.choices(ascii_lowercase, k=length)) for _ in range(count)]


def listed(lines: list[str], options: str = "") -> str:
    Path("words.txt").write_text("\n".join(lines))
    return f"--words words.txt {options or '--kind wordsearch'}"


def font(megabytes: int, more: int) -> str:
    data = (bundled("fonts") / "outfit" / "regular.ttf").read_bytes()
    Path("font.ttf").write_bytes(data.ljust(megabytes * MEGABYTE + more, b"\0"))
    return "--heading-font font.ttf"


def inserted(pages: int, size: int = 0) -> str:
    writer = PdfWriter()
    for _ in range(pages):
        writer.add_blank_page(612, 792)
    writer.add_attachment("ballast", os.urandom(size))
    writer.write("own.pdf")
    Path("plan.toml").write_text('[[page]]\nfile = "own.pdf"')
    return "plan.toml"


LIMITS: dict[str, Callable[[int], str]] = {  # each gives the options for so much more than the limit
    "20,000 words in a source": lambda more: listed(words(20_000 + more)),
    "30 letters in a word": lambda more: listed([*words(1, 30 + more), *words(3)]),
    "60 words in a puzzle": lambda more: listed(words(200, 5), f"--kind wordsearch --words-per-puzzle {60 + more}"),
    "300 characters in a clue": lambda more: listed(
        [f"otter: {('a long clue ' * 30)[: 299 + more]}.", "trout: A fish"], "--kind crossword"
    ),
    "A font of 50 MB": lambda more: font(50, more),
    "An inserted PDF of 50 MB": lambda more: inserted(1, 50 * MEGABYTE + (more or -5000)),
    "200 inserted pages": lambda more: inserted(200 + more),
}


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30, 2 * 2**30))


def tried(options: str, code: int) -> float | str:
    command, start = [*BOOKGEN, "build", "--count", "1", "-o", "book.pdf", *options.split()], time.perf_counter()
    ended = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped)
    is_right = ended.returncode == code and "bug in bookgen" not in ended.stderr
    return time.perf_counter() - start if is_right else f"exit {ended.returncode}: {ended.stderr.strip()}"


def rows() -> Iterator[list[object]]:
    for name, options in LIMITS.items():
        yield [name, tried(options(0), 0), tried(options(1), 2)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        table(["Limit", "Made at it, s", "Refused beyond it, s"], rows())
