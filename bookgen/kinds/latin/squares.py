"""Latin squares, which both generators start from."""

from functools import cache

from bookgen.core.rng import Rng
from bookgen.kinds.latin.model import Digits, Futoshiki, futoshiki_rules
from bookgen.logic.engine.board import Board, opening
from bookgen.logic.engine.digging import filled


@cache
def blank(side: int) -> Board:
    return opening(futoshiki_rules(Futoshiki(side, {}, ())))[0]


def latin_square(side: int, rng: Rng) -> Digits:
    while (answer := filled(blank(side), rng)) is None:
        pass
    return blank(side).filling(answer)
