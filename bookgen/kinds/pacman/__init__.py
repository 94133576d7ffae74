"""Monster Hunt: play out each turn, and find the hunter's best route."""

from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.pacman import draw, explain, generate, solve, text, verify
from bookgen.kinds.pacman.model import Hunt, Outcome

PACMAN: Kind[Hunt, Outcome] = Kind(
    name="pacman",
    sizes=Sizes(4, (4,)),
    example="3 1\n4 3\n1 3 7\n2 1 4\n3 2 6",
    read=text.read,
    write=text.write,
    read_answer=text.read_answer,
    write_answer=text.write_answer,
    canonical=text.canonical,
    attempt=generate.attempt,
    attempts=lambda spec: 10_000,
    solutions=solve.solutions,
    verify=verify.verify,
    grade=generate.grade,
    value=lambda hunt, outcome: outcome.alive,
    value_is="Monsters alive",
    explain=explain.explain,
    draw=draw.draw,
    grows_with_level=True,
)
