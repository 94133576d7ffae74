"""Sliding Tiles: the 8-puzzle and the 15-puzzle, in the fewest moves."""

from functools import partial

from bookgen.core.kind import Kind, Score, Solver
from bookgen.core.notation import Notation
from bookgen.kinds.tiles import count, draw, generate, solve, text, verify
from bookgen.kinds.tiles.model import Moves, Tiles

TILES: Kind[Tiles, Moves, generate.TilesOptions] = Kind(
    name="tiles",
    example="1,2,3,0,4,6,7,5,8\n1,2,3,4,5,6,7,8,0",
    options=generate.TilesOptions,
    notation=Notation(text.read, text.write, text.read_answer, text.write_answer, text.canonical),
    generate=generate.attempt,
    grade=generate.grade,
    count=count.answers,
    verify=verify.verify,
    draw=partial(draw.draw, shortest=count.answers),
    solver=Solver(count.answers, solve.obstacle, Score("Moves", lambda puzzle, moves: len(moves))),
    animate=draw.frames,
)
