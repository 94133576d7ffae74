"""Weave words into a compact criss-cross: lift a few, put them back where they cross most, and keep what is no worse.

A set of cells is one integer with a bit for each spot. A spare column and a spare row above and below keep lines apart:

          .  .  .  .          a board of 3x2 has a stride of 4
          4  5  6  .          a step across is +1, and a step down is +4
          8  9 10  .
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bookgen.core.clock import check_clock
from bookgen.core.grid import Size
from bookgen.core.rng import Rng
from bookgen.kinds.crisscross.model import BLOCK
from bookgen.logic.bits import bitset, members

_MISSING = 3  # crossings that one more word placed is worth
_HEAT = 0.32


class Laid(NamedTuple):
    word: str
    start: int
    step: int
    spots: int


class Weave:
    """Some words, laid so that they hang together. It changes in place."""

    def __init__(self, size: Size, laid: Sequence[Laid] = ()) -> None:
        self.size, self.stride = size, size.columns + 1
        self.board = _board(size)
        self.laid: list[Laid] = []
        self.filled = 0
        self._along = {1: 0, self.stride: 0}  # the spots of the words across, and of those down
        self._with_letter: dict[str, int] = {}
        for each in laid:
            self._lay(each)

    @property
    def crossings(self) -> int:
        return (self._along[1] & self._along[self.stride]).bit_count()

    @property
    def score(self) -> int:
        return self.crossings + _MISSING * len(self.laid)

    def rows(self) -> tuple[str, ...]:
        """Cropped to the words."""
        letters = {
            divmod(each.start + at * each.step, self.stride): letter
            for each in self.laid
            for at, letter in enumerate(each.word)
        }
        rows, columns = zip(*letters, strict=True)
        return tuple(
            "".join(letters.get((row, column), BLOCK) for column in range(min(columns), max(columns) + 1))
            for row in range(min(rows), max(rows) + 1)
        )

    def add(self, word: str, rng: Rng) -> bool:
        """Lay a word where it crosses most, if it can cross at all."""
        options = [(step, self._starts(word, step)) for step in self._along]
        for crossings in reversed(range(1 if self.laid else 0, 5)):
            places = [(step, start) for step, starts in options for start in members(starts[crossings])]
            if places:
                step, start = rng.choice(places)
                self._lay(Laid(word, start, step, _shape(len(word), step) << start))
                return True
        return False

    def _starts(self, word: str, step: int) -> list[int]:
        """Where a word can start with at least 0, 1, 2, 3 and 4 crossings."""
        filled, aside = self.filled, self.stride + 1 - step
        alone = self.board & ~(filled | filled << aside | filled >> aside)  # empty, with no neighbour beside the line
        may_cross = ~self._along[step]
        fits = self.board & ~(filled << step) & ~(filled >> len(word) * step)  # nothing just before or after it
        one = two = three = four = 0
        for at, letter in enumerate(word):
            same = (self._with_letter.get(letter, 0) & may_cross) >> at * step
            fits &= same | alone >> at * step
            if same:
                four, three, two, one = four | three & same, three | two & same, two | one & same, one | same
        return [fits, fits & one, fits & two, fits & three, fits & four]

    def _lay(self, laid: Laid) -> None:
        self.laid.append(laid)
        self.filled |= laid.spots
        self._along[laid.step] |= laid.spots
        spot, with_letter = 1 << laid.start, self._with_letter
        for letter in laid.word:
            with_letter[letter] = with_letter.get(letter, 0) | spot
            spot <<= laid.step

    def has_stray_run(self) -> bool:
        """Whether two letters touch that no word joins, as they may once a word is lifted."""
        return any(self.filled & self.filled >> step & ~(along & along >> step) for step, along in self._along.items())

    def without(self, lifted: Sequence[Laid], rng: Rng) -> "Weave":
        """The largest part that still hangs together, perhaps moved a step to make room on one side."""
        rest, largest = [each for each in self.laid if each not in lifted], list[Laid]()
        while len(rest) > len(largest):
            part, spots = [], rest[0].spots
            while joined := [each for each in rest if each.spots & spots]:
                part += joined
                rest = [each for each in rest if not each.spots & spots]
                spots |= sum(each.spots & ~spots for each in joined if each.step == 1)
                spots |= sum(each.spots & ~spots for each in joined if each.step != 1)
            largest = max(largest, part, key=len)
        shift = rng.choice((0, 0, 1, -1, self.stride, -self.stride))
        moved = (
            [
                each._replace(start=each.start + shift, spots=each.spots << shift + self.stride >> self.stride)
                for each in largest
            ]
            if shift
            else largest
        )
        return Weave(self.size, largest if any(each.spots & ~self.board for each in moved) else moved)


@lru_cache(maxsize=64)
def _board(size: Size) -> int:
    return bitset((row + 1) * (size.columns + 1) + column for row, column in size.cells())


@lru_cache(maxsize=256)
def _shape(length: int, step: int) -> int:
    return bitset(range(0, length * step, step))


def _completed(weave: Weave, words: Sequence[str], rng: Rng) -> Weave:
    """With as many of the missing words as will go, the longer ones mostly first."""
    laid = {each.word for each in weave.laid}
    waiting = sorted((word for word in words if word not in laid), key=lambda word: -len(word) - 6 * rng.random())
    for _ in range(2):
        waiting = [word for word in waiting if not weave.add(word, rng)]
    return weave


def weaves(words: Sequence[str], size: Size, rng: Rng) -> Iterator[Weave]:
    """The weave after each try at a change, without end. A slightly worse one is kept now and then."""
    weave = _completed(Weave(size), words, rng)
    while True:
        check_clock()
        other = changed(weave, words, rng)
        if other and (other.score >= weave.score or rng.random() < math.exp((other.score - weave.score) / _HEAT)):
            weave = other
        yield weave


def changed(weave: Weave, words: Sequence[str], rng: Rng) -> Weave | None:
    lifted = [rng.choice(weave.laid) for _ in range(rng.between(1, 4))] if weave.laid else []
    other = _completed(weave.without(lifted, rng), words, rng)
    return None if other.has_stray_run() else other


def woven(words: Sequence[str], size: Size, rng: Rng, tries: int, is_rough: bool = False) -> Weave:
    """The best weave within so many tries: first the most words, and then the most crossings.

    A rough one is the first that has all the words.
    """
    best = Weave(size)
    for weave in islice(weaves(words, size, rng), tries):
        best = max(best, weave, key=lambda weave: (len(weave.laid), weave.crossings))
        if is_rough and len(best.laid) == len(words):
            break
    return best
