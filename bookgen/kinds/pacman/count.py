"""Count a hunt's answers by the verifier's rules. The printed rules break no ties, so each best route is an answer."""

from collections.abc import Iterator

from bookgen.kinds.pacman.model import Hunt, Outcome
from bookgen.kinds.pacman.verify import Position


def answers(hunt: Hunt) -> Iterator[Outcome]:
    def outcomes(position: Position, routes: list[str]) -> Iterator[Outcome]:
        if len(routes) == hunt.turns:
            yield Outcome(routes, position.herd.total())
            return
        catches = position.catches()
        most = max(catches.values())
        for route, caught in catches.items():
            if caught == most:
                yield from outcomes(position.after(route), [*routes, route])

    return outcomes(Position.at_start(hunt), [])
