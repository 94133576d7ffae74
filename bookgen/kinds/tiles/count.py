"""Count the shortest ways by trying ever more moves, which takes next to no memory."""

from collections.abc import Iterator
from itertools import count

from bookgen.kinds.tiles.model import Moves, Position, Tiles
from bookgen.kinds.tiles.verify import ways_within


def answers(puzzle: Tiles) -> Iterator[Moves]:
    if _parity(puzzle.start, puzzle.side) != _parity(puzzle.goal, puzzle.side):
        return
    gaps = (divmod(position.index(0), puzzle.side) for position in (puzzle.start, puzzle.goal))
    fewest = sum(row + column for row, column in gaps) % 2  # as on a chessboard, each move changes the gap's colour
    for allowed in count(fewest, 2):
        ways = ways_within(puzzle, allowed)
        if (first := next(ways, None)) is not None:
            yield first
            yield from ways
            return


def _parity(position: Position, side: int) -> int:
    """What no move changes. Moving up or down, a tile passes `side - 1` others and takes the gap one row on."""
    tiles = [tile for tile in position if tile]
    out_of_order = sum(later < tile for at, tile in enumerate(tiles) for later in tiles[at:])
    gap_row = position.index(0) // side
    return (out_of_order + gap_row * (side - 1)) % 2
