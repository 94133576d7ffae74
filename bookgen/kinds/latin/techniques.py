"""What a person weighs in a calcudoku and in a futoshiki, easiest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bookgen.core.levels import EASY, EXPERT, HARD, MEDIUM
from bookgen.kinds.latin.model import Cage
from bookgen.logic.bits import bitset, just, members
from bookgen.logic.engine.board import Board, Position
from bookgen.logic.engine.deduction import Pattern, Technique, Techniques, suppositions
from bookgen.logic.engine.rules import Clue
from bookgen.logic.engine.units import fish, subsets, wings
from bookgen.logic.engine.weighing import Options, fitting, weighing

_LISTED = 4  # the most cells of a cage whose ways a person lists one by one
_ROUNDS = 3  # for which a supposition is followed


@dataclass(frozen=True)
class CageInLines(Cage):
    """A cage as a person sees it: those of its cells that share a row or a column must differ."""

    apart: tuple[tuple[int, ...], ...]  # for each cell, the earlier ones in line with it

    def after(self, state: Any, at: int, value: int) -> Any:
        so_far, read = state if at else (state, ())
        if any(read[earlier] == value for earlier in self.apart[at]):
            return None
        so_far = super().after(so_far, at, value)
        return so_far and (so_far, (*read, value))

    def is_met(self, state: Any) -> bool:
        return super().is_met(state[0])


@lru_cache(maxsize=256)
def _in_lines(cage: Cage) -> Cage:
    if len(cage.cells) > _LISTED:
        return cage
    apart = tuple(
        tuple(earlier for earlier, other in enumerate(cage.cells[:at]) if other[0] == row or other[1] == column)
        for at, (row, column) in enumerate(cage.cells)
    )
    return CageInLines(cage.cells, cage.target, cage.sign, apart)


def _cages(board: Board) -> Sequence[Clue]:
    return [_in_lines(clue) for clue in board.clues if len(clue.cells) > 1 and isinstance(clue, Cage)]


def _lone_cells(board: Board) -> Sequence[Clue]:
    return [clue for clue in board.clues if len(clue.cells) == 1]


def claims(board: Board, position: Position) -> Iterator[Pattern]:
    """Where every way to fill a cage puts some value in one line, the rest of that line loses it."""
    open_, possible, whole = position.open, position.open | position.placed, just(board.width) - 1
    for cage in _cages(board):
        firsts = [board.first(cell) for cell in cage.cells]
        cells = bitset(firsts)
        if not cells * whole & open_:
            continue
        for line, unit in board.units.items():
            if (inside := line & cells).bit_count() < 2:
                continue
            for at in range(board.width):
                places, struck = inside << at & open_, (line ^ inside) << at & open_
                if places and struck:
                    options = tuple([(possible ^ places) >> first & whole for first in firsts])
                    if not any(fitting(cage, board.values, options)):
                        yield Pattern("calcudoku.claim", list(members(places)), struck, {"clue": cage, "unit": unit})


@dataclass(frozen=True)
class Fork(Clue):
    """A cell that is larger, or smaller, than both its neighbours in a line. Those two must differ."""

    is_larger: bool

    start = ()

    def after(self, state: tuple[int, ...], at: int, value: int) -> tuple[int, ...] | None:
        return None if value in state or (at and (state[0] > value) != self.is_larger) else (*state, value)


def _forks(board: Board) -> Sequence[Clue]:
    signs = [clue.cells for clue in board.clues]
    forks = []
    for is_larger, arms in ((False, signs), (True, [cells[::-1] for cells in signs])):
        for middle, end in arms:
            opposite = 2 * middle[0] - end[0], 2 * middle[1] - end[1]
            if end < opposite and (middle, opposite) in arms:
                forks.append(Fork((middle, end, opposite), is_larger))
    return forks


def _has_a_number(sign: Clue, options: Options) -> bool:
    return any(values.bit_count() == 1 for values in options)


LONE_CELL = weighing(EASY, "calcudoku.alone", from_placed=True, clues=_lone_cells)
PAIRS = Technique(MEDIUM, subsets(2), sweeps=True)
ANY_CAGE = weighing(HARD, "calcudoku.large", clues=_cages)
CLAIMS = Technique(HARD, claims, sweeps=True)
SUPPOSING = suppositions(EXPERT, [ANY_CAGE], widest=3, rounds=_ROUNDS)
SMALL_CAGES = (
    weighing(MEDIUM, "calcudoku.options", most_open=2, clues=_cages),
    weighing(MEDIUM, "calcudoku.ways", most_open=3, from_placed=True, clues=_cages),
)
CALCUDOKU_TECHNIQUES = (
    LONE_CELL,
    weighing(EASY, "calcudoku.last", most_open=1, from_placed=True, clues=_cages),
    weighing(EASY, "calcudoku.ways", most_open=2, from_placed=True, clues=_cages),
    *SMALL_CAGES,
    PAIRS,
    ANY_CAGE,
    CLAIMS,
    Technique(HARD, subsets(3)),
    Technique(EXPERT, fish),
    SUPPOSING,
)


def beyond_easy(signs: Technique, *rare: Technique) -> Techniques:
    """A futoshiki's, given a way to weigh its signs with pencil marks. A search may do without the `rare` ones."""
    return (
        signs,
        weighing(HARD, "futoshiki.fork", clues=_forks),
        Technique(HARD, subsets(2)),
        Technique(HARD, wings),
        *rare,
        suppositions(EXPERT, [signs], rounds=_ROUNDS),
    )


FUTOSHIKI_TECHNIQUES = (
    weighing(EASY, "futoshiki.beside", from_placed=True, suits=_has_a_number),
    weighing(EASY, "futoshiki.ends", from_placed=True),
    *beyond_easy(weighing(MEDIUM, "futoshiki.options"), Technique(HARD, fish), Technique(HARD, subsets(3))),
)
