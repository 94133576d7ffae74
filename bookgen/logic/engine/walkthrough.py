"""A walkthrough: the grader's own patterns in words and marks, with the singles between them one at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import reduce
from itertools import cycle
from typing import NamedTuple

from bookgen.core.drawing import Shape
from bookgen.core.grid import Cell
from bookgen.core.kind import Step
from bookgen.core.levels import Level
from bookgen.core.shapes import shaded
from bookgen.core.wording import Wording
from bookgen.logic.bits import bitset, just, members, only
from bookgen.logic.engine.board import CELL, Board, Position, opening
from bookgen.logic.engine.deduction import Pattern, Techniques, easiest
from bookgen.logic.engine.rules import Clue, Sheet, Unit


class Telling(NamedTuple):
    """The wording of a step: the keys of its technique's name and of its sentence, and blanks of its own."""

    technique: str
    sentence: str
    blanks: Mapping[str, object]


@dataclass(frozen=True)
class Pen:
    """How a kind writes and names things in its walkthrough."""

    words: Wording
    written: Callable[[Cell, int], Sequence[Shape]]  # a value, once it is placed
    symbol: Callable[[int], str] = str
    lit: Callable[[Iterable[Cell]], Sequence[Shape]] = lambda cells: [shaded("focus", cells)]
    struck_out: Callable[[Cell, Sequence[int]], Sequence[Shape]] = lambda cell, values: ()
    box: Callable[[Cell], str] | None = None  # the name of the box that a cell is in
    # Other words for a step, where the usual ones fall short.
    retold: Callable[["Pen", Board, Position, Pattern], Telling | None] | None = None

    def unit(self, unit: Unit) -> str:
        first = unit.cells[0]
        if unit.kind in ("row", "column"):
            return self.words(f"sudoku.steps.{unit.kind}", number=first[unit.kind == "column"] + 1)
        if unit.kind == "box" and self.box:
            return self.box(first)
        return self.words(f"engine.units.{unit.kind}", cell=self.words.cell(first))

    def values(self, values: Iterable[int], joint: str = "and") -> str:
        return self.words.series(map(self.symbol, values), joint)


def walkthrough(sheet: Sheet, techniques: Techniques, pen: Pen) -> Iterator[Step]:
    board, (open_, placed) = opening(sheet)
    while open_:
        singles = ((family, each) for family in board.families for each in members(board.singles(open_, [family])))
        if single := next(singles, None):
            family, candidate = single
            need = next(need for first in members(family.firsts) if (need := family.pattern << first) & just(candidate))
            yield _single(board, None if family.kind == CELL else board.units[board.lowest(need)], candidate, pen)
            fresh = [candidate]
        elif found := easiest(board, Position(open_, placed), techniques):
            level, pattern = found
            if not pattern.struck & open_:
                return
            telling = _telling(board, Position(open_, placed), pattern, pen)
            open_ &= ~pattern.struck
            fresh = [] if pattern.name.startswith("sudoku.") else _left_alone(board, open_, pattern.struck)
            yield _step(board, level, pattern, telling, open_, fresh, pen)
        else:
            return
        open_, placed = board.after(open_, fresh), placed | bitset(fresh)


def _left_alone(board: Board, open_: int, struck: int) -> list[int]:
    """The last candidate of each cell that has lost all its others."""
    left = (board.of_cells([cell]) & open_ for cell in _cells(board, members(struck)))
    return [only(each) for each in left if each.bit_count() == 1]


def _cells(board: Board, candidates: Iterable[int]) -> list[Cell]:
    return list(dict.fromkeys(map(board.cell, candidates)))


def _single(board: Board, unit: Unit | None, candidate: int, pen: Pen) -> Step:
    words, cell, value = pen.words, board.cell(candidate), board.value(candidate)
    name = "last_place" if unit else "last_digit"
    where = "" if not unit else words("sudoku.steps.its_box") if unit.kind == "box" else pen.unit(unit)
    text = words.sentence(f"sudoku.steps.{name}", cell=words.cell(cell), digit=pen.symbol(value), unit=where)
    focus = pen.lit(unit.cells if unit else [cell])
    return Step(Level.EASY, words(f"sudoku.techniques.{name}"), text, tuple(focus), tuple(pen.written(cell, value)))


def _telling(board: Board, position: Position, pattern: Pattern, pen: Pen) -> Telling:
    family, _, name = pattern.name.partition(".")
    usual = Telling(f"{family}.techniques.{'fish' if name.startswith('fish') else name}", f"{family}.steps.{name}", {})
    return (pen.retold and pen.retold(pen, board, position, pattern)) or usual


def _step(
    board: Board, level: Level, pattern: Pattern, telling: Telling, left: int, fresh: Sequence[int], pen: Pen
) -> Step:
    family = pattern.name.partition(".")[0]
    words, cells = pen.words, _cells(board, pattern.candidates)
    unplaced = [cell for cell in _cells(board, members(pattern.struck)) if cell not in _cells(board, fresh)]
    lost = {cell: board.values_at(pattern.struck, cell) for cell in unplaced}
    results = [_claim(board, "is", each, pen) for each in fresh]
    results += [
        _loss(cell, values, board.values_at(left, cell), family != "sudoku", pen) for cell, values in lost.items()
    ]
    blanks = {**_blanks(board, pattern, cells, pen), **telling.blanks}
    text = words.sentence(telling.sentence, **blanks, losses="; ".join(results))
    focus = [*pen.lit(cells), *(shape for cell, values in lost.items() for shape in pen.struck_out(cell, values))]
    marks = [shape for each in fresh for shape in pen.written(board.cell(each), board.value(each))]
    return Step(level, words(telling.technique), text, tuple(focus), tuple(marks))


def _claim(board: Board, key: str, candidate: int, pen: Pen) -> str:
    cell, symbol = pen.words.cell(board.cell(candidate)), pen.symbol(board.value(candidate))
    return pen.words(f"sudoku.steps.{key}", cell=cell, digit=symbol)


def _either(claims: Sequence[str], words: Wording) -> str:
    """With "or" between every two, since a semicolon would read as "and"."""
    return reduce(lambda first, last: words.series([first, last], "or"), claims)


def _loss(cell: Cell, lost: Sequence[int], kept: Sequence[int], may_say_kept: bool, pen: Pen) -> str:
    """What a cell is not; or what it still may be, if that is shorter to say."""
    key, values = ("is", kept) if may_say_kept and 0 < len(kept) < len(lost) else ("is_not", lost)
    return pen.words(f"sudoku.steps.{key}", cell=pen.words.cell(cell), digit=pen.values(values, "or"))


def _blanks(board: Board, pattern: Pattern, cells: Sequence[Cell], pen: Pen) -> dict[str, object]:
    """All that a technique's wording may mention. A clue adds its own fields, such as `total`."""
    words, (first, *rest), facts = pen.words, pattern.candidates, dict(pattern.facts or {})
    if isinstance(unit := facts.get("unit"), Unit):
        facts["unit"] = pen.unit(unit)
    if isinstance(clue := facts.get("clue"), Clue):
        facts |= {each.name: getattr(clue, each.name) for each in fields(clue)[1:]}
    if isinstance(units := facts.get("units"), tuple):
        facts["units"] = words.series(map(pen.unit, units))
    return {
        "cell": words.cell(cells[0]),
        "last": words.cell(cells[-1]),
        "cells": words.cells(cells, "or" if pattern.name == "sudoku.locked" else "and"),
        "length": len(cells),
        "digits": pen.values(sorted(set(map(board.value, pattern.candidates)))),
        "rows": words.series(sorted({row + 1 for row, _ in cells})),
        "columns": words.series(sorted({column + 1 for _, column in cells})),
        "pivot": words.cell(cells[0]),
        "supposed": _claim(board, "is", first, pen),
        "start": _claim(board, "is_not", first, pen),
        "tips": _either([_claim(board, "is", tip, pen) for tip in rest] or [""], words),
        "chain": "; ".join(_claim(board, key, each, pen) for key, each in zip(cycle(("is", "is_not")), rest)),
    } | facts
