"""Snakes and Ladders: choose each roll, and finish in the fewest."""

from bookgen.core.kind import Kind, Score, Solver
from bookgen.core.notation import Notation
from bookgen.kinds.snakes import count, draw, generate, grade, solve, text, verify
from bookgen.kinds.snakes.model import Board, Rolls

SNAKES: Kind[Board, Rolls, generate.SnakesOptions] = Kind(
    name="snakes",
    example="2 1 25\n2 8\n14 22\n20 10",
    options=generate.SnakesOptions,
    notation=Notation(text.read, text.write, text.read_answer, text.write_answer, canonical=text.write),
    generate=generate.attempt,
    grade=grade.grade,
    count=count.answers,
    verify=verify.verify,
    draw=draw.draw,
    solver=Solver(solve.solutions, solve.obstacle, Score("Rolls", lambda board, rolls: len(rolls))),
)
