"""The rules of sliding tiles. That no shorter way exists is shown without the solver's search."""

from collections.abc import Iterator

from bookgen.core.clock import check_clock
from bookgen.core.errors import WrongAnswer
from bookgen.kinds.tiles.model import Moves, Tiles


def verify(puzzle: Tiles, moves: Moves) -> None:
    """Raise WrongAnswer naming the first rule that `moves` breaks."""
    board = list(puzzle.start)
    for count, tile in enumerate(moves, 1):
        gap = board.index(0)
        if tile not in board or _apart(board.index(tile), gap, puzzle.side) != 1:
            raise WrongAnswer(f"at move {count}, tile {tile} is not beside the gap")
        board[board.index(tile)], board[gap] = 0, tile
    if board != list(puzzle.goal):
        raise WrongAnswer("the moves do not reach the goal")
    for fewer in range(len(moves) % 2, len(moves), 2):  # every way to the goal has the same parity
        if next(ways_within(puzzle, fewer), None) is not None:
            raise WrongAnswer(f"the answer takes {len(moves)} moves, but {fewer} are enough")


def _apart(one: int, other: int, side: int) -> int:
    return abs(one // side - other // side) + abs(one % side - other % side)


def ways_within(puzzle: Tiles, allowed: int) -> Iterator[Moves]:
    """Try every way, dropping those that leave fewer moves than the tiles have steps still to go."""
    board, places = list(puzzle.start), range(len(puzzle.start))
    to_go = [
        [_apart(place, puzzle.goal.index(tile), puzzle.side) if tile else 0 for place in places] for tile in places
    ]
    beside = [[other for other in places if _apart(place, other, puzzle.side) == 1] for place in places]

    def finishes(gap: int, came_from: int, steps: int, allowed: int) -> Iterator[list[int]]:
        if steps == 0:
            yield []
            return
        if allowed > 12:
            check_clock()
        for place in beside[gap]:
            tile = board[place]
            after = steps + to_go[tile][gap] - to_go[tile][place]
            if place != came_from and after < allowed:
                board[gap], board[place] = tile, 0
                for rest in finishes(place, gap, after, allowed - 1):
                    yield [tile, *rest]
                board[gap], board[place] = 0, tile

    return finishes(board.index(0), -1, sum(to_go[tile][place] for place, tile in enumerate(board)), allowed)
