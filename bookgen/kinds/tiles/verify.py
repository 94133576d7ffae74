"""The rules of sliding tiles. That no shorter way exists is shown without the generator's search."""

from collections.abc import Iterator

from bookgen.core.clock import check_clock
from bookgen.core.errors import WrongAnswer
from bookgen.kinds.tiles.bounds import partitions, weight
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
    """Try every way, dropping those that leave fewer moves than a lower bound says are needed."""
    board, places = list(puzzle.start), range(len(puzzle.start))
    beside = [[other for other in places if _apart(place, other, puzzle.side) == 1] for place in places]
    by_rows, by_columns = partitions(puzzle.goal, puzzle.side)
    groups = [*by_rows, *by_columns]
    indexes = [sum(board.index(tile) * weight(digit) for digit, tile in enumerate(tiles)) for tiles, _ in groups]
    seats: dict[int, list[tuple[int, bytes, int]]] = {tile: [] for tile in board}  # its group by rows, and by columns
    for group, (tiles, table) in enumerate(groups):
        for digit, tile in enumerate(tiles):
            seats[tile].append((group, table, weight(digit)))

    def finishes(gap: int, came_from: int, bound: int, other_bound: int, allowed: int) -> Iterator[list[int]]:
        if bound == 0:
            yield []
            return
        if allowed > 20:
            check_clock()
        for place in beside[gap]:
            if place == came_from:
                continue
            tile = board[place]
            (group, table, step), (other_group, other_table, other_step) = seats[tile]
            index, other_index = indexes[group], indexes[other_group]
            moved, other_moved = index + (gap - place) * step, other_index + (gap - place) * other_step
            after = bound - table[index] + table[moved]
            other_after = other_bound - other_table[other_index] + other_table[other_moved]
            if after < allowed and other_after < allowed:
                board[gap], board[place], indexes[group], indexes[other_group] = tile, 0, moved, other_moved
                for rest in finishes(place, gap, after, other_after, allowed - 1):
                    yield [tile, *rest]
                board[gap], board[place], indexes[group], indexes[other_group] = 0, tile, index, other_index

    needs = [table[index] for (_, table), index in zip(groups, indexes, strict=True)]
    return finishes(board.index(0), -1, sum(needs[: len(by_rows)]), sum(needs[len(by_rows) :]), allowed)
