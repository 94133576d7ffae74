"""What the pipeline needs to know about a kind of puzzle: a record of plain functions.

`P` is the kind's puzzle type and `A` its answer type. Nothing outside the kind's folder looks inside either.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bookgen.core.drawing import Drawing, Shape
from bookgen.core.errors import BookgenError
from bookgen.core.grid import Cell, Size
from bookgen.core.levels import LEVELS, Level
from bookgen.core.outline import Outline
from bookgen.core.rng import Rng
from bookgen.core.wording import Wording

P = TypeVar("P")
A = TypeVar("A")


@dataclass(frozen=True)
class Spec:
    """What a generated puzzle should look like."""

    size: Size
    outline: Outline | None = None
    givens: int | None = None  # exactly this many; the level asked for is then only a ceiling


@dataclass(frozen=True)
class Sizes:
    """The sizes that a kind generates."""

    default: int
    sides: Sequence[int]
    square: bool = True

    def nearest(self, size: Size) -> Size:
        def side(wanted: float) -> int:
            return min(self.sides, key=lambda side: abs(side - wanted))

        if self.square:
            return Size(*[side((size.columns + size.rows) / 2)] * 2)
        return Size(side(size.columns), side(size.rows))

    def __str__(self) -> str:
        sides = f"{self.sides[0]} to {self.sides[-1]}"
        if not isinstance(self.sides, range):
            sides = ", ".join(map(str, self.sides))
        return sides if self.square else f"{sides}, square or not"


@dataclass(frozen=True)
class Step:
    """One deduction of a walkthrough."""

    level: Level
    technique: str
    text: str
    focus: tuple[Shape, ...] = ()  # drawn under the puzzle while this step is shown
    marks: tuple[Shape, ...] = ()  # what a person would write in, which stays for later steps
    telling: bool = True  # whether it would serve as a hint


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[P, A]):
    name: str
    aliases: tuple[str, ...] = ()
    sizes: Sizes
    takes_shape: bool = False
    takes_givens: bool = False
    example: str  # a small puzzle for the rules page

    # Text. `read` gives each puzzle in a file, or in its place the error that says why it cannot be read.
    read: Callable[[str], Iterable[P | BookgenError]]
    write: Callable[[P], str]
    read_answer: Callable[[P, str], A]
    write_answer: Callable[[P, A], str]
    canonical: Callable[[P], str]  # equal for puzzles that differ only by turning, mirroring or renaming

    # Making. `prepare` runs once for a spec, and raises if no puzzle can meet it. An attempt may fail.
    prepare: Callable[[Spec], Spec] = lambda spec: spec
    levels: Callable[[Spec], Sequence[Level]] = lambda spec: LEVELS
    attempt: Callable[[Spec, Level, Rng], P | None]
    attempts: Callable[[Spec], int] = lambda spec: 1000  # how many may fail before a level is out of reach
    supply: Callable[[Spec, Level], int | None] = lambda spec, level: None  # how many exist, where that is few

    # Solving. Where a kind asks for the best answer, `solutions` yields only the best ones.
    solutions: Callable[[P], Iterator[A]]
    verify: Callable[[P, A], None]  # raises WrongAnswer; shares no tables or search with `solutions`
    grade: Callable[[P], Level | None]
    value: Callable[[P, A], int | None] = lambda puzzle, answer: None
    value_is: str = ""  # what to call that value
    explain: Callable[[P, Wording], Sequence[Step]] | None = None
    differences: Callable[[A, A], Sequence[Cell]] | None = None  # the cells where answers differ
    empty: Callable[[int], P] | None = None  # the bare board that `solve --size` answers
    read_map: Callable[[str, Cell | None, Cell | None], Iterable[P | BookgenError]] | None = None  # --start, --goal

    # Showing. Without an answer, `draw` gives the puzzle as it is set.
    draw: Callable[[P, A | None, Wording], Drawing]
    frames: Callable[[P, A], Iterable[tuple[Drawing, int]]] | None = None  # an animation, with milliseconds for each
    grows_with_level: bool = False  # a harder puzzle of the same size takes more room on the page

    def read_one(self, text: str) -> P:
        puzzles = list(self.read(text))
        for puzzle in puzzles:
            if isinstance(puzzle, BookgenError):
                raise puzzle
            if len(puzzles) == 1:
                return puzzle
        raise BookgenError(f"found {len(puzzles)} puzzles where one is needed. Give each a file of its own.")


AnyKind = Kind[Any, Any]
