"""A second way to answer a beehive, from its text alone. It imports nothing from bookgen."""

import math
from itertools import combinations

from pysat.formula import IDPool
from pysat.solvers import Glucose4


def beehive(text):
    """By SAT. Two hexagons touch if their middles are one apart, as a ruler has it."""
    rows = [line.split() for line in text.split("\n")]
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
    middle = {(r, c): (c + r % 2 / 2, r * math.sqrt(3) / 2) for r, c in marks}
    givens = {int(mark): cell for cell, mark in marks.items() if mark != "."}

    def within(steps, one, other):
        return math.dist(middle[one], middle[other]) < steps + 0.01

    def places(n):
        free = (cell for cell, mark in marks.items() if mark == ".")
        return [cell for cell in free if all(within(abs(n - g), cell, at) for g, at in givens.items())]

    options = {n: [givens[n]] if n in givens else places(n) for n in range(1, len(marks) + 1)}
    pool = IDPool()
    groups = [[pool.id((n, cell)) for cell in cells] for n, cells in options.items()]
    groups += [[pool.id((n, cell)) for n in options if cell in options[n]] for cell in marks]
    clauses = groups + [[-a, -b] for group in groups for a, b in combinations(group, 2)]
    for n, cells in options.items():
        for m in {n - 1, n + 1} & options.keys():
            clauses += [[-pool.id((n, a)), *(pool.id((m, b)) for b in options[m] if within(1, a, b))] for a in cells]
    answers = []
    with Glucose4(bootstrap_with=clauses if all(clauses) else [[1], [-1]]) as solver:
        while len(answers) < 2 and solver.solve():
            true = [literal for literal in solver.get_model() if literal > 0]
            at = {cell: str(n) for n, cell in map(pool.obj, true)}
            lines = (" ".join(at.get((r, c), "#") for c in range(len(row))) for r, row in enumerate(rows))
            answers.append("\n".join(lines))
            solver.add_clause([-literal for literal in true])
    return answers
