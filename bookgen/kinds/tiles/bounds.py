"""Lower bounds on the moves still needed, from pattern databases. Only the verifier and the count use them.

The tiles are parted into groups of five, or of four on a 3x3 board. A group's table says how many moves its tiles need
to get home from any places, if no other tile were in their way. A move slides one tile, so the groups' numbers may be
added.

A table's index has a hexadecimal digit for each tile's place. While a table is built, a set of indexes is one
integer with a bit for each, so that moving one tile in every position at once is a mask and a shift:

          index 0x4 0 2 B 7          tile 4 is at place 4, tile 3 at 0, ... tile 0 at 7
          tile 1 moves down a row    add side * 0x10 to the index: shift the set left by that much
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from bookgen.kinds.tiles.model import Position

_GROUP = 5
_PLACES = 16


class Group(NamedTuple):
    tiles: Sequence[int]
    table: bytes


def weight(digit: int) -> int:
    return int(_PLACES**digit)


@lru_cache(maxsize=8)
def partitions(goal: Position, side: int) -> list[list[Group]]:
    """The tiles grouped along the goal's rows, and along its columns. Each gives a bound, and the larger counts."""
    found = []
    for order in (goal, b"".join(goal[column::side] for column in range(side))):
        if side == 4:  # blocks bound more tightly than lines do
            order = bytes(order[place] for place in (0, 1, 4, 5, 8, 2, 3, 6, 7, 11, 10, 15, 14, 9, 13, 12))
        tiles = [tile for tile in order if tile]
        size = _GROUP if side == 4 else _GROUP - 1
        groups = [tiles[at : at + size] for at in range(0, len(tiles), size)]
        found.append([Group(group, _table(tuple(map(goal.index, group)), side)) for group in groups])
    return found


@lru_cache(maxsize=48)
def _table(homes: tuple[int, ...], side: int) -> bytes:
    """Spread out from home, a move at a time."""
    moves, apart = _moves(len(homes), side)
    reached = frontier = 1 << sum(place * weight(digit) for digit, place in enumerate(homes))
    planes, depth = [0] * 6, 0  # plane n holds the indexes whose depth has bit n set
    while frontier:
        moved, depth = 0, depth + 1
        for can_move, shift in moves:
            moved |= (frontier & can_move) << shift if shift > 0 else (frontier & can_move) >> -shift
        frontier = moved & apart & ~reached
        reached |= frontier
        planes = [plane | frontier if depth >> bit & 1 else plane for bit, plane in enumerate(planes)]
    size = weight(len(homes))
    return sum(_as_bytes(plane, size) << bit for bit, plane in enumerate(planes) if plane).to_bytes(size, "little")


def _as_bytes(indexes: int, size: int) -> int:
    """A set with each bit widened to a byte."""
    return int.from_bytes(f"{indexes:0{size}b}".encode().translate(bytes.maketrans(b"01", b"\0\1")), "big")


@cache
def _moves(tiles: int, side: int) -> tuple[list[tuple[int, int]], int]:
    """For each tile and direction, the indexes that allow it and the shift; and those with no two tiles together."""
    places, size = range(side * side), weight(tiles)

    def standing_at(digit: int, place: int) -> int:
        run = weight(digit)
        return int(("0" * run * (_PLACES - 1 - place) + "1" * run + "0" * run * place) * (size // run // _PLACES), 2)

    at = [[standing_at(digit, place) for place in places] for digit in range(tiles)]
    ways = {
        -1: [place for place in places if place % side > 0],
        1: [place for place in places if place % side < side - 1],
        -side: places[side:],
        side: places[:-side],
    }
    moves = [
        (sum(at[digit][place] for place in starts), step * weight(digit))
        for digit in range(tiles)
        for step, starts in ways.items()
    ]
    apart = (1 << size) - 1
    for one, other in combinations(at, 2):
        apart &= ~sum(one[place] & other[place] for place in places)
    return moves, apart
