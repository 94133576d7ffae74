"""How a person unmasks the spies: one statement at a time, and by supposing when that runs dry.

A world is one choice of who the spies are. A set of worlds is an integer with a bit for each:

    world, and its bit      3      2      1      0
    the spies               both   Ben    Ada    nobody
    "Ada is a spy"          1      0      1      0
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import and_, or_
from typing import NamedTuple

from bookgen.core.levels import Level
from bookgen.kinds.spy.model import Case, Fact
from bookgen.kinds.spy.solve import no, rules
from bookgen.logic.bits import bitset, has


class Inference(NamedTuple):
    """What one rule shows, given what is known. With no facts, it shows that the rule cannot be met."""

    source: str
    facts: Sequence[Fact]


class Refutation(NamedTuple):
    """A supposition, and the argument that ends in its contradiction."""

    supposed: Fact
    argument: "Argument"


Argument = Sequence[Inference | Refutation]


@cache
def _worlds_with_spy(seat: int, seats: int) -> int:
    return bitset(world for world in range(2**seats) if has(world, seat))


@dataclass(frozen=True)
class Worlds:
    every: int
    where: Mapping[Fact, int]
    allowed: Mapping[str, int]  # by each rule

    @property
    def possible(self) -> int:
        return reduce(and_, self.allowed.values(), self.every)

    def undecided(self, known: int) -> list[Fact]:
        return [fact for fact, worlds in self.where.items() if (known & worlds) not in (0, known)]

    def follow(self, known: int) -> tuple[list[Inference], int]:
        """All that single rules show, in turn, and the worlds then left. None are left after a contradiction."""
        argument: list[Inference] = []
        while True:
            for source, allowed in self.allowed.items():
                if not known & allowed:
                    return [*argument, Inference(source, ())], 0
            undecided = self.undecided(known)
            for source, allowed in self.allowed.items():
                if facts := [fact for fact in undecided if not known & allowed & ~self.where[fact]]:
                    argument.append(Inference(source, facts))
                    known = reduce(and_, (self.where[fact] for fact in facts), known)
                    break
            else:
                return argument, known

    def argue(self, known: int, depth: int) -> tuple[Argument, int]:
        """Go as far as suppositions nested `depth` deep allow, always with the shallowest that works."""
        argument: list[Inference | Refutation] = []
        while True:
            inferences, known = self.follow(known)
            argument += inferences
            for inner_depth in range(depth):
                if options := list(self._refutations(known, inner_depth)):
                    break
            else:
                return argument, known
            best = min(options, key=lambda option: (self._left_after(known, option), length(option.argument)))
            argument.append(self._pruned(known, best))
            known &= self.where[no(best.supposed)]

    def _refutations(self, known: int, depth: int) -> Iterator[Refutation]:
        for fact in self.undecided(known):
            if not known & self.where[fact] & self.possible:
                argument, left = self.argue(known & self.where[fact], depth)
                if not left:
                    yield Refutation(fact, argument)

    def _pruned(self, known: int, refutation: Refutation) -> Refutation:
        """A refutation without the steps that its contradiction does not need."""
        for step in reversed(refutation.argument[:-1]):
            shorter = refutation._replace(argument=[other for other in refutation.argument if other is not step])
            refutation = shorter if self._holds(known, shorter) else refutation
        return refutation

    def _holds(self, known: int, refutation: Refutation) -> bool:
        known &= self.where[refutation.supposed]
        for step in refutation.argument:
            if isinstance(step, Refutation):
                follows, shown = self._holds(known, step), self.where[no(step.supposed)]
            else:
                shown = reduce(and_, (self.where[fact] for fact in step.facts)) if step.facts else 0
                follows = not known & self.allowed[step.source] & ~shown
            if not follows:
                return False
            known &= shown
        return not known

    def _left_after(self, known: int, refutation: Refutation) -> int:
        return self.follow(known & self.where[no(refutation.supposed)])[1].bit_count()


def length(argument: Argument) -> int:
    return sum(1 + length(step.argument) if isinstance(step, Refutation) else 1 for step in argument)


def worlds_of(case: Case) -> Worlds:
    seats = len(case.suspects)
    world_count = 2**seats
    every, where = (1 << world_count) - 1, {}
    for seat, name in enumerate(case.suspects):
        where[Fact(name)] = _worlds_with_spy(seat, seats)
        where[Fact(name, False)] = every ^ where[Fact(name)]
    allowed = {}
    for source, clauses in rules(case).items():
        by_clause = (reduce(or_, map(where.__getitem__, clause), 0) for clause in clauses)
        allowed[source] = reduce(and_, by_clause, every)
    return Worlds(every, where, allowed)


def reasoning(case: Case) -> tuple[Argument, bool]:
    """The argument that a person would make, and whether it settles the case."""
    worlds = worlds_of(case)
    argument, left = worlds.argue(worlds.every, depth=2)
    return argument, left.bit_count() == 1


def levels_of(argument: Argument) -> Iterator[Level]:
    """Easy needs no supposing, medium one supposition, hard a second, and expert one inside another."""
    supposed = False
    for step in argument:
        if isinstance(step, Inference):
            yield Level.EASY
            continue
        if any(isinstance(inner, Refutation) for inner in step.argument):
            yield Level.EXPERT
        else:
            yield Level.HARD if supposed else Level.MEDIUM
        supposed = True


def grade(case: Case) -> Level | None:
    argument, settled = reasoning(case)
    return max(levels_of(argument), default=Level.EASY) if settled else None
