"""Two puzzles of queens: by the rules of chess, and by regions."""

from dataclasses import replace

from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.queens import draw, explain, generate, logic, solve, text, verify
from bookgen.kinds.queens.model import Placement, Queens

QUEENS: Kind[Queens, Placement] = Kind(
    name="queens",
    sizes=Sizes(8, range(5, 13)),
    example="AAAAB\nCACBB\nCCCDD\nCCEEE\nCEEEE",
    read=text.read_regions,
    write=text.write,
    read_answer=text.read_answer,
    write_answer=text.write_answer,
    canonical=text.canonical,
    attempt=generate.attempt_regions,
    solutions=solve.solutions,
    verify=verify.verify,
    grade=logic.grade,
    explain=explain.explain,
    differences=lambda one, other: sorted(one ^ other),
    draw=draw.draw,
)
NQUEENS = replace(
    QUEENS,
    name="nqueens",
    example=".....\nQ....\n.....\n.....\n....#",
    read=text.read_chess,
    levels=generate.chess_levels,
    attempt=generate.attempt_chess,
    empty=text.empty,
)
