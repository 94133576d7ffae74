"""The rules of a case as clauses. A clause is a list of facts, of which at least one holds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import cast

from bookgen.kinds.spy.model import Case, Fact, Form, Spies, Statement
from bookgen.logic.sat import Formula

Clause = tuple[Fact, ...]
COUNT = ""  # the source of the rule on how many spies there are; every other rule comes from a speaker


def no(fact: Fact) -> Fact:
    return Fact(fact.name, not fact.spy)


def _true_and_false(statement: Statement) -> tuple[list[Clause], list[Clause]]:
    """The clauses that hold if a statement is true, and those that hold if it is false."""
    match statement:
        case Form.PLAIN, (a,):
            return [(a,)], [(no(a),)]
        case Form.AND, (a, b):
            return [(a,), (b,)], [(no(a), no(b))]
        case Form.OR, (a, b):
            return [(a, b)], [(no(a),), (no(b),)]
        case Form.IF, (a, b):
            return [(no(a), b)], [(a,), (no(b),)]
        case Form.SAME, (a, b):
            return [(no(a), b), (a, no(b))], [(a, b), (no(a), no(b))]
        case Form.DIFFERENT, (a, b):
            return [(a, b), (no(a), no(b))], [(no(a), b), (a, no(b))]
    a, b, c = statement.facts
    one = [(a, b, c), (no(a), no(b)), (no(a), no(c)), (no(b), no(c))]
    return one, [(no(a), b, c), (a, no(b), c), (a, b, no(c))]


def holds(statement: Statement, spies: Spies) -> bool:
    if_true, _ = _true_and_false(statement)
    return all(any((name in spies) == spy for name, spy in clause) for clause in if_true)


def rules(case: Case) -> dict[str, list[Clause]]:
    """The clauses of a case, by their source."""
    found = {}
    for speaker, statement in case.statements.items():
        if statement:
            if_true, if_false = _true_and_false(statement)
            spy = Fact(speaker)
            found[speaker] = [(spy, *clause) for clause in if_true] + [(no(spy), *clause) for clause in if_false]
    if case.spies is not None:
        spies = [Fact(name) for name in case.suspects]
        too_many = combinations(map(no, spies), case.spies + 1)
        too_few = combinations(spies, max(0, len(spies) - case.spies + 1))
        found[COUNT] = [*too_many, *too_few]
    return found


def solutions(case: Case) -> Iterator[Spies]:
    formula = Formula()
    variable = {name: formula[name] for name in case.suspects}
    for clauses in rules(case).values():
        for clause in clauses:
            formula.some(variable[name] if spy else -variable[name] for name, spy in clause)
    return (frozenset(cast(set[str], model)) for model in formula.models())


def obstacle(case: Case) -> str:
    """The rules that clash, with none among them that could be spared."""
    for speaker in case.suspects:
        silenced = replace(case, statements={**case.statements, speaker: None})
        case = case if next(solutions(silenced), None) is not None else silenced
    needs_count = next(solutions(replace(case, spies=None)), None) is not None
    speakers = " and ".join(speaker for speaker, statement in case.statements.items() if statement)
    if not speakers:
        return f"There cannot be {case.spies} spies among {len(case.suspects)} suspects."
    return f"No choice of spies fits the words of {speakers}" + (
        f", with {case.spies} as their number." if needs_count else "."
    )
