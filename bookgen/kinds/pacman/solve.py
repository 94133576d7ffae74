"""Play a hunt out. Monsters are counted by cell and heading, so their doubling costs nothing."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, product
from typing import NamedTuple

from bookgen.core.grid import Cell
from bookgen.kinds.pacman.model import BOARD, HEADINGS, STEPS, Hunt, Monster, Outcome

_CELLS = frozenset(BOARD.cells())


class Turn(NamedTuple):
    eggs: Mapping[Monster, int]  # the monsters as the turn begins
    crowd: Mapping[Cell, int]  # how many are on each cell once they have moved
    slime: Collection[Cell]  # where monsters were caught in the two turns before
    blocked: int  # how many had to turn, or could not move
    route: str
    walk: Sequence[Cell]  # the hunter's cell, and the three that the route enters
    tied: bool
    caught: int
    alive: int


def _added(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


@cache
def _routes(start: Cell) -> dict[str, list[Cell]]:
    walks = {}
    for letters in product(STEPS, repeat=3):
        steps = [STEPS[letter] for letter in letters]
        walks["".join(letters)] = list(accumulate(steps, _added, initial=start))
    return {route: walk for route, walk in walks.items() if _CELLS.issuperset(walk)}


def _stepped(monster: Monster, barred: Collection[Cell]) -> Monster:
    for turn in range(8):
        heading = (monster.heading + turn) % 8
        if (target := _added(monster.cell, HEADINGS[heading])) in _CELLS and target not in barred:
            return Monster(target, heading)
    return monster


def play(hunt: Hunt) -> Iterator[Turn]:
    monsters, hunter = Counter(hunt.monsters), hunt.hunter
    caught_in: dict[Cell, int] = {}
    for turn in range(hunt.turns):
        slime = {cell for cell, when in caught_in.items() if turn - when <= 2}
        barred = slime | {hunter}
        moved: Counter[Monster] = Counter()
        crowd: Counter[Cell] = Counter()
        blocked = 0
        for monster, count in monsters.items():
            after = _stepped(monster, barred)
            moved[after] += count
            crowd[after.cell] += count
            if after.heading != monster.heading or after == monster:
                blocked += count
        hauls = {route: sum(crowd[cell] for cell in set(walk[1:])) for route, walk in _routes(hunter).items()}
        route = max(hauls, key=hauls.__getitem__)
        walk, tied = _routes(hunter)[route], list(hauls.values()).count(hauls[route]) > 1
        caught_in |= {cell: turn for cell in walk[1:] if crowd[cell]}
        eggs, hunter = monsters, walk[-1]
        monsters = eggs + Counter({monster: count for monster, count in moved.items() if monster.cell not in walk[1:]})
        yield Turn(eggs, crowd, slime, blocked, route, walk, tied, hauls[route], monsters.total())


def solutions(hunt: Hunt) -> Iterator[Outcome]:
    turns = list(play(hunt))
    yield Outcome([turn.route for turn in turns], turns[-1].alive)
