"""Hidato and Numbrix: fill the board with 1 to N so that consecutive numbers touch."""

from functools import partial

from bookgen.core.grid import differing
from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.hidato import draw, explain, generate, grade, solve, text, verify
from bookgen.kinds.hidato.model import Hidato, Numbers


def _kind(name: str, *aliases: str, diagonal: bool, example: str) -> Kind[Hidato, Numbers]:
    return Kind(
        name=name,
        aliases=aliases,
        sizes=Sizes(9, range(4, 21), square=False),
        takes_shape=True,
        takes_givens=True,
        example=example,
        read=partial(text.read, diagonal=diagonal),
        write=text.write,
        read_answer=text.read_answer,
        write_answer=text.write_answer,
        canonical=text.canonical,
        prepare=partial(generate.prepare, diagonal=diagonal),
        levels=generate.levels,
        attempt=partial(generate.attempt, diagonal=diagonal),
        attempts=generate.attempts,
        solutions=solve.solutions,
        verify=verify.verify,
        grade=grade.grade,
        explain=explain.explain,
        differences=differing,
        draw=draw.draw,
    )


HIDATO = _kind("hidato", "hidoku", diagonal=True, example="1 . . .\n. 8 3 5\n9 . . 15\n12 . . 16")
NUMBRIX = _kind("numbrix", diagonal=False, example="1 . 3 . 25\n. 5 . . .\n. 12 . . 21\n. . . . .\n. . 17 . .")
