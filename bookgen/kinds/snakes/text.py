"""A board as text: `LADDERS SNAKES [LAST]`, then `from to` for each jump."""

from collections.abc import Iterator, Sequence

from bookgen.core.errors import BookgenError
from bookgen.kinds.snakes.model import Board, Rolls
from bookgen.reading.integers import Numbers, counted_blocks, integers
from bookgen.reading.text import each

MOST_SQUARES = 10_000


def read(text: str) -> Iterator[Board | BookgenError]:
    return each(_board, counted_blocks(text, lambda head: sum(head[:2])))


def _board(block: Sequence[Numbers]) -> Board:
    head, *lines = block
    if len(head.values) not in (2, 3):
        raise head.line.error("a board starts with the number of ladders, of snakes, and perhaps its last square.")
    ladders, snakes, last = [*head.values, 100][:3]
    if not 2 <= last <= MOST_SQUARES:
        raise head.line.error(f"the last square is {last}, and the limit is 2 to {MOST_SQUARES:,}.")
    jumps: dict[int, int] = {}
    used: set[int] = set()
    for line, ends in lines:
        if len(ends) != 2 or ends[0] == ends[1]:
            raise line.error("a snake or ladder is two different squares: from and to.")
        for square in ends:
            if not 1 < square < last:
                raise line.error(f"a snake or ladder keeps between squares 2 and {last - 1}, so not {square}.")
            if square in jumps or (square == ends[0] and square in used):
                raise line.error(f"square {square} already has a snake or ladder.")
        jumps[ends[0]] = ends[1]
        used.update(ends)
    up = sum(end > start for start, end in jumps.items())
    if (up, len(jumps) - up) != (ladders, snakes):
        raise head.line.error(
            f"announces {ladders} ladders and {snakes} snakes, but {up} and {len(jumps) - up} follow."
        )
    return Board(last, jumps)


def read_answer(board: Board, text: str) -> Rolls:
    return integers(text)


def write(board: Board) -> str:
    jumps = sorted(board.jumps.items(), key=lambda jump: (jump[1] < jump[0], jump))
    ladders = sum(end > start for start, end in jumps)
    head = f"{ladders} {len(jumps) - ladders}" + ("" if board.last == 100 else f" {board.last}")
    return "\n".join([head, *(f"{start} {end}" for start, end in jumps)])


def write_answer(board: Board, rolls: Rolls) -> str:
    return " ".join(map(str, rolls))
