"""Sliding Tiles: the 8-puzzle and the 15-puzzle, in the fewest moves."""

from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.tiles import draw, generate, solve, text, verify
from bookgen.kinds.tiles.model import Moves, Tiles

TILES: Kind[Tiles, Moves] = Kind(
    name="tiles",
    sizes=Sizes(3, (3, 4)),
    example="1,2,3,0,4,6,7,5,8\n1,2,3,4,5,6,7,8,0",
    read=text.read,
    write=text.write,
    read_answer=text.read_answer,
    write_answer=text.write_answer,
    canonical=text.canonical,
    attempt=generate.attempt,
    attempts=lambda spec: 5000,
    supply=generate.supply,
    solutions=solve.solutions,
    verify=verify.verify,
    grade=generate.grade,
    value=lambda puzzle, moves: len(moves),
    value_is="Moves",
    draw=draw.draw,
    frames=draw.frames,
    grows_with_level=True,
)
