"""A binary puzzle's techniques: each rule by itself, then both in one line, then a supposition."""

from dataclasses import dataclass

from bookgen.core.levels import EASY, EXPERT, HARD, MEDIUM
from bookgen.logic.engine.board import Board
from bookgen.logic.engine.deduction import suppositions
from bookgen.logic.engine.rules import Clue, Total
from bookgen.logic.engine.weighing import weighing


@dataclass(frozen=True)
class WholeLine(Clue):
    """Both rules at once."""

    start = (0, ())  # how many 1s there have been, and the last two values

    def after(self, state: tuple[int, tuple[int, ...]], at: int, value: int) -> tuple[int, tuple[int, ...]] | None:
        ones, last = state
        return None if last == (value, value) else (ones + value, (*last[-1:], value))

    def is_met(self, state: tuple[int, tuple[int, ...]]) -> bool:
        return 2 * state[0] == len(self.cells)


def _threes(board: Board) -> list[Clue]:
    return [clue for clue in board.clues if not isinstance(clue, Total)]


def _halves(board: Board) -> list[Clue]:
    return [clue for clue in board.clues if isinstance(clue, Total)]


def whole_lines(board: Board) -> list[Clue]:
    return [WholeLine(half.cells) for half in _halves(board)]


_EACH_RULE = weighing(EASY, "binary.three", clues=_threes), weighing(EASY, "binary.half", clues=_halves)
TECHNIQUES = (
    *_EACH_RULE,
    weighing(MEDIUM, "binary.line", most_open=4, clues=whole_lines),
    weighing(HARD, "binary.line", clues=whole_lines),
    suppositions(EXPERT, [weighing(EASY, "binary.line", clues=whole_lines)], rounds=3),
)
