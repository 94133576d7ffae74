"""How a person finds a missing heading. With none missing, there is only multiplying to do, which is easy."""

from collections.abc import Iterator

from bookgen.core.levels import EXPERT, HARD, MEDIUM
from bookgen.kinds.timestable.model import HEADINGS, Product
from bookgen.logic.bits import just, members, only
from bookgen.logic.engine.board import Board, Position
from bookgen.logic.engine.deduction import Pattern, Technique, suppositions
from bookgen.logic.engine.rules import Clue
from bookgen.logic.engine.weighing import Options, fitting, weighing


def _products(board: Board) -> list[Product]:
    return [clue for clue in board.clues if isinstance(clue, Product)]


def _has_one_pair(clue: Clue, options: Options) -> bool:
    return fitting(clue, HEADINGS, options)[0].bit_count() == 1


def common_factor(board: Board, position: Position) -> Iterator[Pattern]:
    """Just one number goes into all the products of a line. Weighing them one by one would need pencil marks."""
    possible, whole_cell = position.open | position.placed, just(board.width) - 1
    fits: dict[int, int] = {}  # by a heading's first candidate
    products: dict[int, list[int]] = {}
    for clue in _products(board):
        firsts = [board.first(cell) for cell in clue.cells]
        options = tuple(possible >> first & whole_cell for first in firsts)
        for first, fit in zip(firsts, fitting(clue, board.values, options), strict=True):
            fits[first] = fits.get(first, whole_cell) & fit
            products.setdefault(first, []).append(clue.product)
    for first, fit in fits.items():
        if fit.bit_count() == 1 and (struck := (whole_cell ^ fit) << first & position.open):
            facts = {"products": ", ".join(map(str, products[first]))}
            yield Pattern("timestable.common", [first + only(fit)], struck, facts)


_ONE_HEADING_KNOWN = weighing(MEDIUM, "timestable.divide", most_open=1, clues=_products)


def division(board: Board, position: Position) -> Iterator[Pattern]:
    """Weighing a product with one heading known, which the wording names."""
    for pattern in _ONE_HEADING_KNOWN.patterns(board, position):
        known = next(members(board.of_cells(map(board.cell, pattern.candidates)) & position.placed))
        yield pattern._replace(facts={**(pattern.facts or {}), "known": board.value(known)})


WITHOUT_SUPPOSING = (
    Technique(MEDIUM, division, sweeps=True),
    weighing(HARD, "timestable.factor", clues=_products, suits=_has_one_pair),
    Technique(EXPERT, common_factor, sweeps=True),
    weighing(EXPERT, "timestable.pairs", clues=_products),
)
TECHNIQUES = (*WITHOUT_SUPPOSING, suppositions(EXPERT, WITHOUT_SUPPOSING, widest=4))
