"""Make queens puzzles. Both start from an answer alone, and open up square after square while logic rules it out."""

from collections.abc import Sequence
from dataclasses import dataclass

from bookgen.core.grid import tabulate
from bookgen.core.levels import EASY, HARD, LEVELS, MEDIUM, Level
from bookgen.core.options import Options, Sizes
from bookgen.core.rng import Rng
from bookgen.kinds.queens.logic import Board, chess_board, deductions, grade, region_board
from bookgen.kinds.queens.model import Queens
from bookgen.kinds.queens.text import lettered
from bookgen.logic.bits import bitset, members


@dataclass(frozen=True)
class RegionOptions(Options):
    sizes = Sizes(8, range(5, 13))
    by_age = ((5, EASY), (6, EASY), (6, MEDIUM), (7, MEDIUM), (8, HARD))


@dataclass(frozen=True)
class ChessOptions(Options):
    sizes = Sizes(8, range(5, 13))
    by_age = ((5, EASY), (6, EASY), (6, MEDIUM), (8, MEDIUM), (8, HARD))

    def levels(self) -> Sequence[Level]:
        """Two at 5x5, three at 6x6, and then all."""
        return LEVELS[: self.size.rows - 3]


def _random_queens(board: Board, rng: Rng, free: int = -1) -> list[int] | None:
    """The squares of one queen in each unit, no two of which clash."""

    def search(units: list[int]) -> list[int] | None:
        if not units:
            return []
        for square in rng.shuffled(members(min(units, key=int.bit_count))):
            left = ~board.clashes[square]
            rest = search([unit & left for unit in units if not unit >> square & 1])
            if rest is not None:
                return [square, *rest]
        return None

    return search([unit & free for family in board.families for unit in family])


def _doubt(board: Board, free: int, square: int, level: Level, rng: Rng) -> int:
    """Nothing, if logic strikes a newly opened square: what is left is then a puzzle already known to work.

    Otherwise, the squares that keep it alive: a second answer if there is one, which is quick to find.
    """
    free |= 1 << square
    for ceiling in sorted({min(level, Level.MEDIUM), level}):
        for _, deduction in deductions(board, free, ceiling):
            if deduction.struck >> square & 1:
                return 0
            free ^= deduction.struck
        if ceiling <= Level.MEDIUM and (rival := _random_queens(board, rng, free & ~board.clashes[square])):
            return bitset(rival)
    return free


def attempt_chess(options: Options, level: Level, rng: Rng) -> Queens | None:
    side = options.size.rows
    board = chess_board(side)
    queens = rng.shuffled(_random_queens(board, rng) or [])
    givens = queens[: max(1, (side - 3) // 2 if level == Level.EASY else (side - 4) // 3)]
    free, attacked, blocked = bitset(queens), 0, []
    for square in givens:
        attacked |= board.clashes[square]
    for square in rng.shuffled(members((1 << side * side) - 1 & ~free & ~attacked)):
        if not _doubt(board, free, square, level, rng):
            free |= 1 << square
        else:
            blocked.append(square)
    given_cells, blocked_cells = (frozenset(divmod(square, side) for square in some) for some in (givens, blocked))
    puzzle = Queens(side, (), given_cells, blocked_cells)
    return puzzle if blocked and grade(puzzle) == level else None


def attempt_regions(options: Options, level: Level, rng: Rng) -> Queens | None:
    regions = _grown(options.size.rows, level, rng)
    if not regions or sum(region.bit_count() == 1 for region in regions) > (level == Level.EASY):
        return None  # a region of one square gives its queen away
    owner = {divmod(square, options.size.rows): region for region in regions for square in members(region)}
    puzzle = Queens(options.size.rows, lettered(tabulate(options.size, owner.__getitem__)))
    return puzzle if grade(puzzle) == level else None


def _grown(side: int, level: Level, rng: Rng) -> list[int] | None:
    """Regions, each grown from its queen. Where a square fits no region, others that stand in its way are given up."""
    queens = bitset(_random_queens(region_board(side, []), rng) or [])
    regions = [1 << square for square in members(queens)]
    appetite = [1 + 3 * rng.random() for _ in regions]  # so that regions differ in size, but none stays tiny
    refused = [0] * side
    for _ in range(4 * side * side):
        taken = sum(regions)
        borders = [_beside(region, side) & ~taken for region in regions]
        if not any(borders):
            return regions
        offers = [border & ~no for border, no in zip(borders, refused, strict=True)]
        cornered = not any(offers)
        offers = borders if cornered else offers
        fullness = {n: (regions[n].bit_count() - 1) / appetite[n] for n in range(side) if offers[n]}
        index = min(fullness, key=lambda n: rng.random() + (0 if cornered else fullness[n]))
        square = rng.choice(list(members(offers[index])))
        grown = [region | (n == index) << square for n, region in enumerate(regions)]
        while doubt := _doubt(region_board(side, grown), sum(grown), square, level, rng):
            spare = cornered and _spare(grown, queens, doubt & ~queens ^ 1 << square, side, rng)
            if not spare or spare >> square & 1:
                refused[index] |= 1 << square
                break
            refused = [
                no | region & spare if region & spare else no & ~spare
                for no, region in zip(refused, grown, strict=True)
            ]
            grown = [region & ~spare for region in grown]
        else:
            regions = grown
    return None


def _beside(squares: int, side: int) -> int:
    """The squares that share a side with any of `squares`."""
    columns = chess_board(side).families[1]
    sideways = (squares & ~columns[-1]) << 1 | (squares & ~columns[0]) >> 1
    return (sideways | squares << side | squares >> side) & (1 << side * side) - 1


def _spare(regions: Sequence[int], queens: int, squares: int, side: int, rng: Rng) -> int:
    """A few squares, with one of `squares` among them, that a region can lose and stay in one piece."""
    losses = []
    for square in members(squares):
        region = next(region for region in regions if region >> square & 1)
        kept = region & queens
        while more := _beside(kept, side) & region & ~kept & ~(1 << square):
            kept |= more
        if kept.bit_count() > 1:
            losses.append(region ^ kept)
    return min(losses, key=lambda loss: loss.bit_count() * rng.random(), default=0)
