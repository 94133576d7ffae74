"""The table of kinds. To add one, give it a folder, a line here and its wording."""

from bookgen.core.errors import unknown
from bookgen.core.kind import AnyKind
from bookgen.kinds.hidato import HIDATO, NUMBRIX
from bookgen.kinds.queens import NQUEENS, QUEENS
from bookgen.kinds.spy import SPY
from bookgen.kinds.sudoku import SUDOKU

_ALL: tuple[AnyKind, ...] = (HIDATO, NUMBRIX, SUDOKU, NQUEENS, QUEENS, SPY)
KINDS = {kind.name: kind for kind in _ALL}


def kind_named(name: str) -> AnyKind:
    for kind in _ALL:
        if name.strip().lower() in (kind.name, *kind.aliases):
            return kind
    raise unknown("kind", name, KINDS)
