"""A hunt as text: `MONSTERS TURNS`, the hunter's `row col`, then `row col heading` for each monster."""

import re
from collections.abc import Iterator, Sequence

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, symmetries, tabulate
from bookgen.kinds.pacman.model import BOARD, HEADINGS, Hunt, Monster, Outcome
from bookgen.reading.integers import Numbers, counted_blocks
from bookgen.reading.text import each, run_together

MOST_TURNS = 100


def read(text: str) -> Iterator[Hunt | BookgenError]:
    return each(_hunt, counted_blocks(text, lambda head: head[0] + 1))


def _hunt(block: Sequence[Numbers]) -> Hunt:
    head = block[0]
    if len(head.values) != 2 or len(block) < 2:
        raise head.line.error(
            "a hunt starts with the number of monsters and of turns, then the hunter's row and column."
        )
    count, turns = head.values
    if not 1 <= turns <= MOST_TURNS:
        raise head.line.error(f"asks for {turns} turns, and the limit is 1 to {MOST_TURNS}.")
    if count != len(block) - 2:
        raise head.line.error(f"announces {count} monsters, but {len(block) - 2} follow.")
    if len(block[1].values) != 2:
        raise block[1].line.error("the hunter needs a row and a column.")
    for line, values in block[2:]:
        if len(values) != 3 or not 1 <= values[2] <= len(HEADINGS):
            raise line.error("a monster needs a row, a column and a heading from 1 to 8.")
    return Hunt(turns, _cell(block[1]), [Monster(_cell(monster), monster.values[2] - 1) for monster in block[2:]])


def _cell(numbers: Numbers) -> Cell:
    cell = numbers.values[0] - 1, numbers.values[1] - 1
    if cell not in BOARD.cells():
        raise numbers.line.error("is off the board. Rows and columns run from 1 to 4.")
    return cell


def read_answer(hunt: Hunt, text: str) -> Outcome:
    words = run_together(text).upper().split()
    if not words or not re.fullmatch("[0-9]{1,99}", words[-1]) or any(word.strip("ULDR") for word in words[:-1]):
        raise BookgenError("is not a route for each turn and then the number alive, as in: URR DLL 8")
    return Outcome(words[:-1], int(words[-1]))


def write(hunt: Hunt) -> str:
    lines = [f"{len(hunt.monsters)} {hunt.turns}", f"{hunt.hunter[0] + 1} {hunt.hunter[1] + 1}"]
    return "\n".join(lines + [f"{row + 1} {column + 1} {heading + 1}" for (row, column), heading in hunt.monsters])


def write_answer(hunt: Hunt, outcome: Outcome) -> str:
    return " ".join([*outcome.routes, str(outcome.alive)])


def canonical(hunt: Hunt) -> str:
    """Equal for rotations and reflections. A monster is told by its cell and the cell that it faces."""
    views = []
    for rows in symmetries(tabulate(BOARD, lambda cell: cell)):
        origin, down, right = rows[0][0], rows[1][0], rows[0][1]

        def turned(cell: Cell, origin: Cell = origin, down: Cell = down, right: Cell = right) -> list[int]:
            return [o + cell[0] * (d - o) + cell[1] * (r - o) for o, d, r in zip(origin, down, right, strict=True)]

        facing = [
            (cell, (cell[0] + HEADINGS[heading][0], cell[1] + HEADINGS[heading][1])) for cell, heading in hunt.monsters
        ]
        views.append((hunt.turns, turned(hunt.hunter), sorted((turned(cell), turned(ahead)) for cell, ahead in facing)))
    return str(min(views))
