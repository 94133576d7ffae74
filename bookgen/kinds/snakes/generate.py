"""Make a board. Random boards almost never have one best way, let alone one that needs a snake.

So the best way is laid first, and the other jumps are added and then moved about, one at a time, wherever they
leave it the only best way.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bookgen.core.levels import EASY, HARD, LEVELS, MEDIUM, Level
from bookgen.core.options import Options, Sizes
from bookgen.core.rng import Rng
from bookgen.kinds.snakes.model import Board
from bookgen.kinds.snakes.solve import explore, grade, rolls_for, snakes_for, solutions
from bookgen.kinds.snakes.tangles import Jump, has_room

_SMALLEST_SIDE = {Level.EASY: 6, Level.MEDIUM: 6, Level.HARD: 7, Level.EXPERT: 9}
_PLANS = 200
_DRIFTS = 400


@dataclass(frozen=True)
class SnakesOptions(Options):
    sizes = Sizes(10, range(6, 11))
    by_age = ((6, EASY), (7, EASY), (8, MEDIUM), (10, MEDIUM), (10, HARD))

    def levels(self) -> Sequence[Level]:
        return [level for level in LEVELS if self.size.rows >= _SMALLEST_SIDE[level]]

    def attempts(self) -> int:
        return 300


def attempt(options: SnakesOptions, level: Level, rng: Rng) -> Board | None:
    side, rolls = options.size.rows, rng.between(*rolls_for(level, options.size.rows))

    def holds(jumps: Sequence[Jump]) -> bool:
        board = Board(side * side, dict(jumps))
        if [len(way) for way in islice(solutions(board), 2)] != [rolls]:
            return False
        return not snakes_for(level) or grade(board) == level

    plans = (_best_way(side, rolls, snakes_for(level), rng) for _ in range(_PLANS))
    jumps = next((plan for plan in plans if plan and holds(plan)), None)
    if jumps is None:
        return None
    for changed in islice(_changes(side, jumps, rng), _DRIFTS):
        if has_room(side, changed[-1], changed[:-1]) and holds(changed):
            jumps[:] = changed
    board = Board(side * side, dict(jumps))
    return board if len(jumps) >= side - 1 and grade(board) == level else None


def _best_way(side: int, rolls: int, snakes: int, rng: Rng) -> list[Jump] | None:
    """Ladders, with any snakes between them. From one to the next is one roll or all sixes: there is no choice."""
    pattern = "LS" * snakes + "L"
    while len(pattern) < min(side // 2, rolls - 1) and rng.random() < 0.85:  # more ladders leave fewer sixes
        pattern = rng.choice(("L" + pattern, pattern + "L"))
    stretches = [1] * (len(pattern) + 1)
    for _ in range(rolls - len(stretches)):
        stretches[rng.below(len(stretches))] += 1
    jumps: list[Jump] = []
    for number, stretch in enumerate(stretches[:-1]):
        for _ in range(20):
            start = (jumps[-1][1] if jumps else 1) + _walk(stretch, rng)
            is_snake = pattern[number] == "S"
            if is_snake:  # back to a square that the ladder before skipped
                end = rng.between(jumps[-1][0] + 1, jumps[-1][1] - 1)
            elif number == len(pattern) - 1:
                end = side * side - _walk(stretches[-1], rng)
            else:
                longest = side * side // 2 if pattern[number + 1] == "S" else 2 * side
                end = start + rng.between(side // 2, longest)
            if (end < start) == is_snake and has_room(side, (start, end), jumps):
                found = explore(Board(side * side, dict([*jumps, (start, end)])), end)
                if found.cost.get(end) == sum(stretches[: number + 1]) and found.count() == 1:
                    jumps.append((start, end))
                    break
        else:
            return None
    return jumps


def _walk(rolls: int, rng: Rng) -> int:
    if rolls != 1:
        return 6 * rolls
    highest = 6 if rng.random() < 0.5 else 5
    return rng.between(1, highest)


def _changes(side: int, jumps: Sequence[Jump], rng: Rng) -> Iterator[list[Jump]]:
    """The jumps as they now stand, each time with a last one that is new or moved."""
    while True:
        ladders = sum(end > start for start, end in jumps)
        wanted = [up for up, have in ((True, ladders), (False, len(jumps) - ladders)) if have < (side + 1) // 2]
        if wanted and rng.random() < 0.7:
            low = rng.between(2, side * (side - 1))
            high = low + rng.between(side, 4 * side)
            yield [*jumps, (low, high) if rng.choice(wanted) else (high, low)]
        else:
            start, end = old = rng.choice(jumps)
            shift = rng.between(-6, 6)
            yield [*(jump for jump in jumps if jump != old), rng.choice([(start + shift, end), (start, end + shift)])]
