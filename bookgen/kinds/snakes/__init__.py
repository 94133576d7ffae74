"""Snakes and Ladders: choose each roll, and finish in the fewest."""

from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.snakes import draw, generate, solve, text, verify
from bookgen.kinds.snakes.model import Board, Rolls

SNAKES: Kind[Board, Rolls] = Kind(
    name="snakes",
    sizes=Sizes(10, range(6, 11)),
    example="1 1 25\n4 13\n22 9",
    read=text.read,
    write=text.write,
    read_answer=text.read_answer,
    write_answer=text.write_answer,
    canonical=text.write,
    levels=generate.levels,
    attempt=generate.attempt,
    attempts=lambda spec: 300,
    solutions=solve.solutions,
    verify=verify.verify,
    grade=solve.grade,
    value=lambda board, rolls: len(rolls),
    value_is="Rolls",
    draw=draw.draw,
)
