"""Puzzles and answers that are lines of whole numbers."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bookgen.core.errors import BookgenError, excerpt
from bookgen.reading.text import Line, lines_of

_SEPARATORS = re.compile(r"""->|[\s,;|()\[\]{}"'→]+""")


class Numbers(NamedTuple):
    line: Line
    values: list[int]  # none for a blank line or a title


def integer_lines(text: str, zero: str = "") -> list[Numbers]:
    """The numbers on each line. A line that starts with a word is a title, and the marks in `zero` stand for 0."""
    found = []
    for line in lines_of(text):
        label, colon, rest = line.text.replace("=", ":").partition(":")
        body = rest if colon and label.strip()[:1].isalpha() else line.text  # as in "Start: 1 2 3"
        words = ["0" if word in zero else word for word in _SEPARATORS.split(body) if word]
        strange = [word for word in words if not re.fullmatch(r"\+?[0-9]{1,9}(\.0+)?", word)]
        if strange and (len(words) - len(strange) > 2 or not re.match(r"[#=`]|[^\W\d_]{2}", words[0])):
            raise line.error(f"{excerpt(strange[0])} is not a whole number from 0 up.")
        found.append(Numbers(line, [] if strange else [int(word.partition(".")[0]) for word in words]))
    return found


def integers(text: str) -> list[int]:
    """All the numbers of an answer, less a line such as "Moves: 2" that only counts the rest."""
    lines = [numbers for numbers in integer_lines(text) if numbers.values]
    if not lines:
        if text.strip():
            raise BookgenError("holds no numbers. Write the answer as 'bookgen solve' prints it.")
        return []
    first, *rest = lines
    values = [value for numbers in rest for value in numbers.values]
    return values if ":" in first.line.text and first.values == [len(values)] else first.values + values


def counted_blocks(text: str, length: Callable[[list[int]], int]) -> Iterator[list[Numbers] | BookgenError]:
    """Part a file into puzzles whose first line tells, through `length`, how many lines follow.

    Where the count does not lead to a gap or to the end, the puzzle runs to the next gap, for its reader to refuse.
    """
    try:
        lines = integer_lines(text)
    except BookgenError as error:
        yield error
        return
    written = [line for line in lines if line.values]
    breaks = [at for at in range(1, len(written)) if written[at].line.number > written[at - 1].line.number + 1]
    breaks.append(len(written))
    start = 0
    while start < len(written):
        end = start + 1 + length(written[start].values)
        if end > len(written) or breaks[bisect_left(breaks, end)] != end:
            end = breaks[bisect_left(breaks, start + 1)]
        yield written[start:end]
        start = end
