"""A second way to answer each kind, from its text alone. It imports nothing from bookgen.

Each function returns up to two answers (two best ones, where the kind asks for the best) in the kind's text form.
"""

from functools import partial
from itertools import combinations

from pysat.formula import IDPool
from pysat.solvers import Glucose4


def _exactly_one(literals):
    return [literals, *([-a, -b] for a, b in combinations(literals, 2))]


def hidato(text, diagonal=True):
    """By SAT, with a variable for each number on each cell that is near enough to every given."""
    rows = [line.split() for line in text.split("\n")]
    cells = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
    givens = {int(mark): cell for cell, mark in cells.items() if mark != "."}

    def apart(a, b):
        return (max if diagonal else sum)((abs(a[0] - b[0]), abs(a[1] - b[1])))

    free = [cell for cell, mark in cells.items() if mark == "."]
    options = {}
    for n in range(1, len(cells) + 1):
        near = [g for g in givens if abs(g - n) < 20]
        fits = [cell for cell in free if all(apart(cell, givens[g]) <= abs(g - n) for g in near)]
        options[n] = [givens[n]] if n in givens else fits
    pool, clauses = IDPool(), []
    for n, places in options.items():
        clauses += _exactly_one([pool.id((n, cell)) for cell in places])
        for cell in places:
            for m in {n - 1, n + 1} & options.keys():
                clauses.append([-pool.id((n, cell)), *(pool.id((m, o)) for o in options[m] if apart(cell, o) == 1)])
    for cell in cells:
        clauses += _exactly_one([pool.id((n, cell)) for n in options if cell in options[n]])
    answers = []
    with Glucose4(bootstrap_with=clauses if all(clauses) else [[1], [-1]]) as solver:
        while len(answers) < 2 and solver.solve():
            true = [literal for literal in solver.get_model() if literal > 0]
            at = {cell: str(n) for n, cell in map(pool.obj, true)}
            answers.append(
                "\n".join(" ".join(at.get((r, c), "#") for c in range(len(row))) for r, row in enumerate(rows))
            )
            solver.add_clause([-literal for literal in true])
    return answers


SECOND_OPINION = {"hidato": hidato, "numbrix": partial(hidato, diagonal=False)}
