"""The rules of Monster Hunt, turn by turn as the rule sheet gives them, checking the routes that the answer claims."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import Cell
from bookgen.kinds.pacman.model import Hunt, Outcome

Herd = Counter[tuple[Cell, Cell]]  # by cell, and the step that they face


class Position(NamedTuple):
    """How things stand between turns."""

    herd: Herd
    hunter: Cell
    slime: tuple[frozenset[Cell], ...] = ()  # of the last two turns

    @classmethod
    def at_start(cls, hunt: Hunt) -> "Position":
        return cls(Counter((cell, _turned((-1, 0), heading)) for cell, heading in hunt.monsters), hunt.hunter)

    def stepped(self) -> Herd:
        """The monsters once they have moved."""
        return _moved(self.herd, {self.hunter}.union(*self.slime))

    def catches(self) -> dict[str, int]:
        """How many monsters each route on the board would catch, in the order that breaks ties."""
        herd = self.stepped()
        routes = {route: _entered(self.hunter, route) for route in map("".join, product("ULDR", repeat=3))}
        return {route: _caught(herd, cells) for route, cells in routes.items() if all(map(_on_board, cells))}

    def after(self, route: str) -> "Position":
        herd, entered = self.stepped(), _entered(self.hunter, route)
        slime = frozenset(cell for cell, _ in herd if cell in entered)
        survivors = Counter({(cell, facing): n for (cell, facing), n in herd.items() if cell not in entered})
        hatched = self.herd
        return Position(survivors + hatched, entered[-1], (*self.slime[-1:], slime))


def verify(hunt: Hunt, outcome: Outcome) -> None:
    """Raise WrongAnswer naming the first rule that `outcome` breaks."""
    if len(outcome.routes) != hunt.turns:
        raise WrongAnswer(f"the hunt has {hunt.turns} turns, but the answer has {len(outcome.routes)} routes")
    position = Position.at_start(hunt)
    for turn, route in enumerate(outcome.routes, 1):
        catches = position.catches()
        if route not in catches:
            raise WrongAnswer(f"in turn {turn}, {route} is not three steps on the board")
        best = max(catches, key=catches.__getitem__)
        if catches[best] > catches[route]:
            raise WrongAnswer(f"in turn {turn}, {best} catches more than {route}")
        if best != route:
            raise WrongAnswer(f"in turn {turn}, {best} catches as many as {route} and comes first")
        position = position.after(route)
    if position.herd.total() != outcome.alive:
        raise WrongAnswer(f"the monsters left alive number {position.herd.total()}, not {outcome.alive}")


def _on_board(cell: Cell) -> bool:
    return 0 <= cell[0] < 4 and 0 <= cell[1] < 4


def _turned(step: Cell, eighths: int) -> Cell:
    """A step turned anticlockwise by 45 degrees, so many times."""
    for _ in range(eighths):
        down, right = step[0] - step[1], step[0] + step[1]
        step = max(-1, min(1, down)), max(-1, min(1, right))
    return step


def _moved(herd: Herd, barred: set[Cell]) -> Herd:
    after: Herd = Counter()
    for (cell, facing), count in herd.items():
        steps = (_turned(facing, eighths) for eighths in range(8))
        moves = (((cell[0] + step[0], cell[1] + step[1]), step) for step in steps)
        after[next((move for move in moves if _on_board(move[0]) and move[0] not in barred), (cell, facing))] += count
    return after


def _entered(start: Cell, route: str) -> list[Cell]:
    so_far = (route[: length + 1] for length in range(min(3, len(route))))
    return [(start[0] + r.count("D") - r.count("U"), start[1] + r.count("R") - r.count("L")) for r in so_far]


def _caught(herd: Herd, cells: list[Cell]) -> int:
    return sum(count for (cell, _), count in herd.items() if cell in cells)
