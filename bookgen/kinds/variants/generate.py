"""Make the variants that rest on givens: fill a board, and rub out pairs of opposite cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bookgen.core.levels import EASY, LEVELS, MEDIUM, Level
from bookgen.core.options import Options, Sizes
from bookgen.core.rng import Rng
from bookgen.kinds.variants.model import SAMURAI_SIDE, Variant, jigsaw_rules, samurai_rules, x_rules
from bookgen.kinds.variants.regions import irregular_regions
from bookgen.logic.engine.board import Board, opening
from bookgen.logic.engine.deduction import followed
from bookgen.logic.engine.digging import dug, filled, from_givens, level_to_restore, opposite_pairs
from bookgen.logic.engine.units import SUDOKU_TECHNIQUES

_EASY_SHARE = 0.42  # of the cells stay given in an easy puzzle, so that its singles are not hard to find


@dataclass(frozen=True)
class XOptions(Options):
    sizes = Sizes(9, (6, 9))
    by_age = ((6, EASY), (6, EASY), (6, MEDIUM), (9, EASY), (9, MEDIUM))


@dataclass(frozen=True)
class JigsawOptions(Options):
    sizes = Sizes(9, range(5, 10))
    by_age = ((5, EASY), (5, EASY), (6, EASY), (7, EASY), (8, MEDIUM))

    def levels(self) -> Sequence[Level]:
        return LEVELS[:2] if self.size.rows == 5 else LEVELS


@dataclass(frozen=True)
class SamuraiOptions(Options):
    sizes = Sizes(SAMURAI_SIDE, (SAMURAI_SIDE,))
    by_age = ((SAMURAI_SIDE, EASY),) * 4 + ((SAMURAI_SIDE, MEDIUM),)


def _givens(board: Board, answer: Sequence[int], level: Level, rng: Rng) -> set[int] | None:
    keep = _EASY_SHARE * len(answer) if level == EASY else 0
    return dug(board, opposite_pairs(answer), SUDOKU_TECHNIQUES, level, rng, keep)


@cache
def _blank(side: int) -> Board:
    return opening((samurai_rules if side == SAMURAI_SIDE else x_rules)(Variant(side)))[0]


def x_sudoku(options: XOptions, level: Level, rng: Rng) -> Variant | None:
    board = _blank(options.size.rows)
    givens = (answer := filled(board, rng)) and _givens(board, answer, level, rng)
    return Variant(options.size.rows, board.filling(sorted(givens))) if givens else None


def jigsaw(options: JigsawOptions, level: Level, rng: Rng) -> Variant | None:
    side = options.size.rows
    regions = irregular_regions(side, rng)
    board, _ = opening(jigsaw_rules(Variant(side, regions=regions)))
    givens = (answer := filled(board, rng)) and _givens(board, answer, level, rng)
    return Variant(side, board.filling(sorted(givens)), regions) if givens else None


def samurai(options: SamuraiOptions, level: Level, rng: Rng) -> Variant | None:
    """Techniques are slow on so large a board. So singles do the digging, and then givens go until the level is met."""
    board = _blank(SAMURAI_SIDE)
    if not (answer := filled(board, rng)):
        return None
    pairs = opposite_pairs(answer)
    givens = dug(board, pairs, SUDOKU_TECHNIQUES, EASY, rng, keep=_EASY_SHARE * len(answer) * (level == EASY)) or set()
    for pair in () if level == EASY else rng.shuffled(pair for pair in pairs if pair <= givens):
        if needed := level_to_restore(board, givens, pair, SUDOKU_TECHNIQUES, level, rng):
            givens -= pair
        if needed == level:
            break
    is_exact = followed(board, from_givens(board, givens), SUDOKU_TECHNIQUES, level).level == level
    return Variant(SAMURAI_SIDE, board.filling(sorted(givens))) if is_exact else None
