"""Monster Hunt: play out each turn, and find the hunter's best route."""

from bookgen.core.kind import Kind, Score, Solver
from bookgen.core.notation import Notation
from bookgen.kinds.pacman import count, draw, explain, generate, solve, text, verify
from bookgen.kinds.pacman.model import Hunt, Outcome

PACMAN: Kind[Hunt, Outcome, generate.HuntOptions] = Kind(
    name="pacman",
    example="3 1\n4 3\n1 3 7\n2 1 4\n3 2 6",
    options=generate.HuntOptions,
    notation=Notation(text.read, text.write, text.read_answer, text.write_answer, text.canonical),
    generate=generate.attempt,
    grade=generate.grade,
    count=count.answers,
    verify=verify.verify,
    draw=draw.draw,
    solver=Solver(solve.solutions, score=Score("Monsters alive", lambda hunt, outcome: outcome.alive)),
    explain=explain.explain,
)
