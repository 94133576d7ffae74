"""Random paths that cover a board: the answers from which puzzles are made."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, product

from bookgen.core.rng import Rng
from bookgen.kinds.hidato.cube import Board
from bookgen.logic.bits import bitset

Path = list[int]  # spots, in the order of their numbers

_SPANS = [(0, 1), *product(range(1, 4), (1, -1))]  # steps from a stretch's entry to its exit, and which way they run


def longest_path(board: Board, rng: Rng) -> Path:
    """Grow a random path until it covers the board, or until this try runs out of moves.

    A blocked end bites back: it links to a neighbour further up the path, and the stretch after that
    neighbour is reversed, which gives the path a new end.
    """
    neighbours, free = board.neighbours, set(board.neighbours)
    path = [min(rng.shuffled(neighbours), key=lambda spot: min(len(neighbours[spot]), 2))]  # a dead end, if any
    free.remove(path[0])
    for _ in range(board.last * (30 + board.last // 4)):
        if not free:
            break
        options = neighbours[path[-1]]
        if onward := [spot for spot in options if spot in free]:
            path.append(rng.choice(onward))
            free.remove(path[-1])
        elif rng.random() < 0.25:
            path.reverse()
        else:
            bitten = path.index(rng.choice(options))
            path[bitten + 1 :] = path[:bitten:-1]
    return path


def tighten(board: Board, path: Path, rng: Rng, effort: int) -> Path:
    """Anneal towards a path that needs few givens, by reversing stretches of it. `effort` is tries per cell."""
    neighbours, last = board.neighbours, board.last
    for _ in range(effort * last):
        before = rng.below(last)
        end = path.index(rng.choice(neighbours[path[before]]))
        if end < before:
            before, end = end, before
        if end - before < 2 or (end + 1 < last and path[end + 1] not in neighbours[path[before + 1]]):
            continue
        other = path[: before + 1] + path[end:before:-1] + path[end + 1 :]
        change = _looseness(board, other, before, end) - _looseness(board, path, before, end)
        if change <= 0 or rng.random() < math.exp(-change / 0.3):
            path = other
    return path


def _looseness(board: Board, path: Path, first_cut: int, second_cut: int) -> int:
    """Count the short stretches near two cuts that could be walked backwards. Each one costs a given."""
    neighbours, count = board.neighbours, 0
    for at in {*range(first_cut - 3, first_cut + 1), *range(second_cut - 3, second_cut + 1)}:
        if 0 <= at < len(path) - 3:
            first, second = neighbours[path[at]], neighbours[path[at + 1]]
            if path[at + 2] in first and path[at + 3] in second:
                count += 2
            if path[at + 3] in first and at + 4 < len(path) and path[at + 4] in second:
                count += 1
    return count


def rivals(board: Board, path: Path) -> dict[int, list[int]]:
    """For each number, the sets of numbers (as bits) around it that could trade places.

    A stretch may be walked backwards, or one end of it may hop to the other, or two stretches may change places.
    Unless one number of each such set is given, the puzzle has a second answer; knowing that saves asking the slow
    techniques.
    """
    found: dict[int, list[int]] = {number: [] for number in range(1, len(path) + 1)}
    for numbers in chain(_rearranged(board, path), _exchanged(board, path)):
        bits = bitset(numbers)
        for number in numbers:
            found[number].append(bits)
    return found


def _rearranged(board: Board, path: Path) -> Iterator[Sequence[int]]:
    neighbours = board.neighbours
    for first in range(1, len(path) - 2):
        before, head = neighbours[path[first - 1]], neighbours[path[first]]
        for last in range(first + 1, min(first + 9, len(path) - 1)):
            tail, after = path[last], path[last + 1]
            moved = range(first + 1, last + 2)
            if tail in before and after in head:
                yield [number for number in moved if 2 * number != first + last + 2]
            elif tail in head and (
                (after in head and path[first + 1] in before)
                or (tail in before and after in neighbours[path[last - 1]])
            ):
                yield moved


def _exchanged(board: Board, path: Path) -> Iterator[Sequence[int]]:
    """Two stretches of one length, each of which fits between the other's neighbours, one way round or the other."""
    neighbours, index_of = board.neighbours, {spot: at for at, spot in enumerate(path)}
    for first in range(1, len(path) - 3):
        for entry in (index_of[spot] for spot in neighbours[path[first - 1]] if index_of[spot] > first + 1):
            for span, way in _SPANS:
                last, exit_ = first + span, entry + way * span
                low, high = (entry, exit_) if way > 0 else (exit_, entry)
                if low <= last + 1 or high >= len(path) - 1 or path[last + 1] not in neighbours[path[exit_]]:
                    continue
                before, after = neighbours[path[low - 1]], neighbours[path[high + 1]]
                if (path[first] in before and path[last] in after) or (path[last] in before and path[first] in after):
                    yield [*range(first + 1, last + 2), *range(low + 1, high + 2)]
