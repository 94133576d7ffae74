"""Calcudoku and futoshiki as text: the rows of a grid, then a line of clues."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from string import ascii_lowercase

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.grid import Cell, grid_text, parts, symmetries, tabulate
from bookgen.kinds.latin.model import (
    DIVIDE,
    MINUS,
    NO_SIGN,
    PLUS,
    TIMES,
    Cage,
    Calcudoku,
    Digits,
    Futoshiki,
    Less,
    Square,
)
from bookgen.logic.engine.rules import grouped
from bookgen.reading.strict import answer_in, marks_in, numbers_in, numbers_text, puzzles_in, side_of
from bookgen.reading.text import Line

_LARGEST_CAGE = 8
_TYPED = {PLUS: "+", MINUS: "-", TIMES: "*", DIVIDE: "/", NO_SIGN: ""}
_MEANT = {typed: sign for sign, typed in _TYPED.items()} | {"x": TIMES, "÷": DIVIDE, ":": DIVIDE}
_NAMES = ["".join(letters) for length in (1, 2) for letters in product(ascii_lowercase, repeat=length)]
_NAME = r"[A-Za-z0-9]{1,8}"
_CLUE = re.compile(rf"({_NAME})=([0-9]{{1,8}})([-+*/x÷:]?)")
_SIGN = re.compile(r" ?([0-9]) ([0-9]) ?([<>]) ?([0-9]) ([0-9])(?= |$)")  # commas have become spaces


def read_calcudoku(text: str) -> Iterator[Calcudoku | BookgenError]:
    return puzzles_in(text, _calcudoku)


def _calcudoku(lines: Sequence[Line]) -> Calcudoku:
    square = Square(side_of(lines[0], range(3, 10)))
    rows, rest = _rows_and_rest(lines, "=")
    marks = marks_in(rows, square.size)
    for (row, column), mark in marks.items():
        if not re.fullmatch(_NAME, mark):
            raise rows[row].error(f"cell {column + 1} is {excerpt(mark)}, and should name its cage, such as a or b2.")
    groups, cages = grouped(marks, marks.__getitem__), {}
    for line, clue in ((each, word) for each in rest for word in each.text.split()):
        if not (match := _CLUE.fullmatch(clue)):
            raise line.error(f"{excerpt(clue)} is not a clue. Write a=12*, with + - * / or no sign.")
        name, target, sign = match[1], int(match[2]), _MEANT[match[3]]
        if name not in groups or name in cages:
            raise line.error(f"cage {name} {'has two clues' if name in cages else 'is not in the grid'}.")
        cages[name] = Cage(groups[name], target, sign if len(groups[name]) > 1 else NO_SIGN)
    for label, cells in groups.items():
        if len(pieces := parts(cells)) > 1:
            raise rows[min(pieces[1])[0]].error(f"cage {label} is in {len(pieces)} pieces. Give each its own name.")
        if len(cells) > _LARGEST_CAGE:
            raise rows[cells[0][0]].error(f"cage {label} has {len(cells)} cells, and the limit is {_LARGEST_CAGE}.")
        if label not in cages:
            raise lines[-1].error(f"cage {label} has no clue. After the grid comes a line such as a=12* b=3- c=4.")
    return Calcudoku(square.side, tuple(sorted(cages.values(), key=lambda cage: cage.cells)))


def _rows_and_rest(lines: Sequence[Line], marks: str) -> tuple[Sequence[Line], Sequence[Line]]:
    """The clues begin at the first line, after the top row, that has one of `marks`."""
    end = next((at for at, line in enumerate(lines) if at and set(marks) & set(line.text)), len(lines))
    return lines[:end], lines[end:]


def write_calcudoku(puzzle: Calcudoku) -> str:
    named = list(zip(_NAMES, puzzle.cages, strict=False))
    names = {cell: name for name, cage in named for cell in cage.cells}
    clues = " ".join(f"{name}={cage.target}{_TYPED[cage.sign]}" for name, cage in named)
    return f"{grid_text(tabulate(puzzle.size, names.__getitem__), ' ')}\n{clues}"


def read_futoshiki(text: str) -> Iterator[Futoshiki | BookgenError]:
    return puzzles_in(text, _futoshiki)


def _futoshiki(lines: Sequence[Line]) -> Futoshiki:
    square = Square(side_of(lines[0], range(4, 10)))
    rows, rest = _rows_and_rest(lines, "<>")
    givens, signs = numbers_in(rows, square.size, square.values), dict[frozenset[Cell], Less]()
    for line in rest:
        for sign in _signs(line, square):
            if signs.setdefault(frozenset(sign.cells), sign) != sign:
                raise line.error(f"{_written(sign)} is also given the other way round.")
    return Futoshiki(square.side, givens, tuple(sorted(signs.values(), key=lambda sign: sign.cells)))


def _signs(line: Line, square: Square) -> Iterator[Less]:
    at = 0
    while at < len(line.text):
        if not (match := _SIGN.match(line.text, at)):
            raise line.error(f"cannot read a sign at {excerpt(line.text[at:].strip())}. Write row,column<row,column.")
        one, other = (int(match[1]) - 1, int(match[2]) - 1), (int(match[4]) - 1, int(match[5]) - 1)
        sign, at = Less((one, other) if match[3] == "<" else (other, one)), match.end()
        if not all(0 <= index < square.side for index in (*one, *other)):
            raise line.error(f"{_written(sign)} is off the grid. Rows and columns count from 1 to {square.side}.")
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) != 1:
            raise line.error(f"{_written(sign)} is not between two cells that share a side.")
        yield sign


def _written(sign: Less) -> str:
    return "<".join(f"{row + 1},{column + 1}" for row, column in sign.cells)


def write_futoshiki(puzzle: Futoshiki) -> str:
    return f"{numbers_text(puzzle.size, puzzle.givens)}\n{' '.join(map(_written, puzzle.signs))}".rstrip()


def read_answer(puzzle: Square, text: str) -> Digits:
    return answer_in(text, puzzle.size, puzzle.values)


def write_answer(puzzle: Square, digits: Digits) -> str:
    return numbers_text(puzzle.size, digits)


def _turns(square: Square) -> Iterator[Callable[[Cell], Cell]]:
    """Where each of the eight symmetries takes a cell."""
    for rows in symmetries(tabulate(square.size, lambda cell: cell)):
        yield {cell: (down, right) for down, row in enumerate(rows) for right, cell in enumerate(row)}.__getitem__


def canonical_calcudoku(puzzle: Calcudoku) -> str:
    def turned(turn: Callable[[Cell], Cell]) -> list[tuple[list[Cell], int, str]]:
        return sorted((sorted(map(turn, cage.cells)), cage.target, _TYPED[cage.sign]) for cage in puzzle.cages)

    return str(min(map(turned, _turns(puzzle))))


def canonical_futoshiki(puzzle: Futoshiki) -> str:
    def turned(turn: Callable[[Cell], Cell]) -> tuple[list[tuple[Cell, int]], list[list[Cell]]]:
        givens = sorted((turn(cell), digit) for cell, digit in puzzle.givens.items())
        return givens, sorted([*map(turn, sign.cells)] for sign in puzzle.signs)

    return f"{puzzle.side} {min(map(turned, _turns(puzzle)))}"
