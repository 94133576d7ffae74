"""The table of kinds. To add one, give it a folder, a line here and its wording."""

from bookgen.core.errors import unknown
from bookgen.core.kind import AnyKind
from bookgen.kinds.binary import BINARY
from bookgen.kinds.crisscross import CROSSWORD, WORDFIT
from bookgen.kinds.hidato import BEEHIVE, HIDATO, NUMBRIX
from bookgen.kinds.hidato import HIDATO, NUMBRIX
from bookgen.kinds.kakuro import KAKURO
from bookgen.kinds.latin import CALCUDOKU, FUTOSHIKI
from bookgen.kinds.pacman import PACMAN
from bookgen.kinds.queens import NQUEENS, QUEENS
from bookgen.kinds.snakes import SNAKES
from bookgen.kinds.spy import SPY
from bookgen.kinds.sudoku import SUDOKU
from bookgen.kinds.tiles import TILES
from bookgen.kinds.variants import JIGSAW, KILLER, SAMURAI, XSUDOKU
from bookgen.kinds.timestable import TIMESTABLE
from bookgen.kinds.walks import MAZE, ROUTE
from bookgen.kinds.wordsearch import WORDSEARCH

_ALL: tuple[AnyKind, ...] = (
    HIDATO,
    NUMBRIX,
    BEEHIVE,
    SUDOKU,
    TIMESTABLE,
    KAKURO,
    CALCUDOKU,
    FUTOSHIKI,
    NQUEENS,
    QUEENS,
    SPY,
    ROUTE,
    MAZE,
    TILES,
    SNAKES,
    PACMAN,
    WORDSEARCH,
    WORDFIT,
    CROSSWORD,
    KILLER,
    JIGSAW,
    XSUDOKU,
    SAMURAI,
    BINARY,
)
KINDS = {kind.name: kind for kind in _ALL}
USUAL_KIND = HIDATO.name  # of a request that names none


def kind_named(name: str) -> AnyKind:
    for kind in KINDS.values():
        if name.strip().lower() in (kind.name, *kind.aliases):
            return kind
    raise unknown("kind", name, KINDS)
