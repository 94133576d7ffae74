"""The one door to the SAT solver: state rules as clauses, then ask for models."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations, count

import pysolvers
from pysat.solvers import Cadical195

from bookgen.core.clock import check_clock

_CONFLICTS = 2000  # how long the solver runs between looks at the clock
_NO_HANDLER = 0  # says that this is not the main thread
_PAIRWISE = 16  # the longest list whose at-most-one is written pair by pair


class Formula:
    """Clauses over named variables. A literal is a variable's number, negated with a minus sign."""

    def __init__(self) -> None:
        self.variables: dict[Hashable, int] = {}
        self.clauses: list[Sequence[int]] = []
        self._numbers = count(1)

    def __getitem__(self, name: Hashable) -> int:
        if name not in self.variables:
            self.variables[name] = next(self._numbers)
        return self.variables[name]

    def unnamed(self) -> int:
        """A helper variable, which models leave out."""
        return next(self._numbers)

    def some(self, literals: Iterable[int]) -> None:
        self.clauses.append(list(literals))

    def at_most_one(self, literals: Sequence[int]) -> None:
        if len(literals) <= _PAIRWISE:
            self.clauses += [(-one, -other) for one, other in combinations(literals, 2)]
            return
        seen = literals[0]  # a ladder: `seen` holds once any literal so far does
        for literal in literals[1:]:
            rung = self.unnamed()
            self.clauses += [(-seen, -literal), (-seen, rung), (-literal, rung)]
            seen = rung

    def exactly_one(self, literals: Sequence[int]) -> None:
        self.some(literals)
        self.at_most_one(literals)

    def models(self, *, guess: bool = False) -> Iterator[set[Hashable]]:
        """Each model, as the names that are true in it. The next is found by forbidding the last.

        `guess` is the value tried first. In a puzzle most variables are false, so that is usually the faster.
        """
        if not all(self.clauses):
            return
        with Cadical195() as solver:
            solver.configure({"phase": int(guess)})
            for clause in self.clauses:  # `append_formula` takes twice as long over its checks
                pysolvers.cadical195_add_cl(solver.cadical, clause)
            while _satisfiable(solver):
                true = {literal for literal in pysolvers.cadical195_model(solver.cadical) or () if literal > 0}
                yield {name for name, number in self.variables.items() if number in true}
                if not self.variables:
                    return
                solver.add_clause([-n if n in true else n for n in self.variables.values()])


def _satisfiable(solver: Cadical195) -> bool:
    """Solve in short spells, between which Python sees Ctrl-C and the clock.

    `solve_limited` would install a handler of its own, which leaves the solver by a long jump and Ctrl-C blocked.
    """
    while True:
        check_clock()
        solver.conf_budget(_CONFLICTS)
        if verdict := pysolvers.cadical195_solve_lim(solver.cadical, [], _NO_HANDLER):
            return bool(verdict > 0)


def model_of(clauses: Iterable[Iterable[tuple[str, bool]]]) -> set[Hashable] | None:
    """The true names in one model of clauses whose literals are (name, truth), or None if there is none."""
    formula = Formula()
    for clause in clauses:
        formula.some(formula[name] if true else -formula[name] for name, true in clause)
    return next(formula.models(), None)
