"""Find the Spy: each suspect makes a statement, and only the spies lie."""

from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.spy import draw, generate, logic, solve, text, verify
from bookgen.kinds.spy.model import Case, Spies

SPY: Kind[Case, Spies] = Kind(
    name="spy",
    sizes=Sizes(6, range(4, 8)),
    example="spies: 1\nAda: Ben or Cleo\nBen: Ada and Cleo\nCleo: not Ada",
    read=text.read,
    write=text.write,
    read_answer=text.read_answer,
    write_answer=text.write_answer,
    canonical=text.canonical,
    attempt=generate.attempt,
    attempts=lambda spec: 50_000,
    solutions=solve.solutions,
    verify=verify.verify,
    grade=logic.grade,
    explain=draw.steps,
    draw=draw.draw,
    grows_with_level=True,
)
