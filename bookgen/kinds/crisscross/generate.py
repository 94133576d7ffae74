"""Make a crossword or a word fit from a weave of all its words."""

import math
from collections import defaultdict
from dataclasses import replace

from bookgen.core.grid import Cell
from bookgen.core.levels import EASY, EXPERT, MEDIUM, Level
from bookgen.core.rng import Rng
from bookgen.core.words import Word, alphabetical
from bookgen.kinds.crisscross.logic import Position, followed, grade
from bookgen.kinds.crisscross.model import BLOCK, EMPTY, Clue, CrissCross, Crossword, WordFit
from bookgen.kinds.crisscross.options import CrissCrossOptions
from bookgen.kinds.crisscross.text import word_fit
from bookgen.kinds.crisscross.weave import Weave, changed, roughly_woven, woven

_CLIMB = 1500  # changes to a weave, in search of one that needs a harder technique
_AMBIGUITY, _SLIP = 1.3, 1.0  # what a lasting tangle costs, and how much worse a weave may be and still be kept
_PATIENCE = 50  # changes, after each of which the search may give up one more crossing


def _whole_weave(options: CrissCrossOptions, rng: Rng) -> Weave | None:
    words = list(options.spelled)
    weave = (roughly_woven if options.is_rough else woven)(words, options.size, rng)
    enough = max(2, 0.7 * len(words)) if options.may_drop else len(words)
    return weave if len(weave.laid) >= enough else None


def crossword(options: CrissCrossOptions, level: Level, rng: Rng) -> Crossword | None:
    weave = _whole_weave(options, rng)
    if not weave:
        return None
    grid, spelled = CrissCross(weave.rows(), options.words.title), options.spelled
    words = (spelled[slot.reading(grid.letters)] for slot in sorted(grid.slots, key=lambda slot: not slot.is_across))
    return Crossword(grid.rows, grid.title, tuple(Clue(word.text, word.clue) for word in words), level)


def fit(options: CrissCrossOptions, level: Level, rng: Rng) -> WordFit | None:
    if level == EXPERT and options.may_drop:
        options = _of_fewer_lengths(options, rng)
    weave = _whole_weave(options, rng)
    if not weave:
        return None
    if level > MEDIUM:
        return _climbed(weave, options, level, rng)
    puzzle = _with_starters(weave, options, level, rng)
    return puzzle if grade(puzzle) == level else None


def _of_fewer_lengths(options: CrissCrossOptions, rng: Rng) -> CrissCrossOptions:
    """Perhaps without the words of the rarer lengths, each of which is a way in."""
    by_length = defaultdict(list)
    for letters, word in options.spelled.items():
        by_length[len(letters)].append(word)
    total, kept = len(options.words.words), list[Word]()
    enough = rng.between(min(total, max(4, total // 2)), total)
    for words in sorted(by_length.values(), key=len, reverse=True):
        kept += words if len(kept) < enough else []
    return replace(options, words=replace(options.words, words=tuple(kept)))


def _blank(rows: tuple[str, ...], weave: Weave, options: CrissCrossOptions, starters: set[Cell]) -> WordFit:
    def mark(row: int, column: int) -> str:
        return rows[row][column] if rows[row][column] == BLOCK or (row, column) in starters else EMPTY

    blank = tuple("".join(mark(row, column) for column in range(len(rows[0]))) for row in range(len(rows)))
    spelled = options.spelled
    words = alphabetical(spelled[each.word].text for each in weave.laid)
    return word_fit(blank, options.words.title, tuple(words), options.spelling)


def _with_starters(weave: Weave, options: CrissCrossOptions, level: Level, rng: Rng) -> WordFit:
    """A word fit with a starter word at easy, and a starter letter wherever the level's techniques stall."""
    answer = CrissCross(weave.rows(), "")
    starters: set[Cell] = set()
    if level == EASY:
        crossed = {cell for slot in answer.slots if slot.is_across for cell in slot.cells}
        crossed &= {cell for slot in answer.slots if not slot.is_across for cell in slot.cells}
        starters.update(max(rng.shuffled(answer.slots), key=lambda slot: len(crossed.intersection(slot.cells))).cells)
    while True:
        puzzle = _blank(answer.rows, weave, options, starters)
        position = followed(Position(puzzle), level)
        if not position.open:
            return puzzle
        starters.add(_most_telling(position, answer, rng))


def _most_telling(position: Position, answer: CrissCross, rng: Rng) -> Cell:
    """The cell whose letter rules out the most words."""
    ruled_out: dict[Cell, int] = {}
    for slot in position.open:
        for at, cell in enumerate(answer.slots[slot].cells):
            wrong = position.candidates[slot] & ~position.having[at, answer.letters[cell]]
            ruled_out[cell] = ruled_out.get(cell, 0) + wrong.bit_count()
    return max(rng.shuffled(ruled_out), key=ruled_out.__getitem__)


def _climbed(weave: Weave, options: CrissCrossOptions, level: Level, rng: Rng) -> WordFit | None:
    """Change the weave towards one that the easier techniques leave in a tangle, and this level's can undo.

    A tangle that nothing undoes counts against it: that needs starter letters, and they give the game away.
    """
    words, crossings, best = [each.word for each in weave.laid], weave.crossings, -math.inf
    for change in range(_CLIMB):
        other = changed(weave, words, rng)
        if not other or len(other.laid) < len(words) or other.crossings < crossings - change // _PATIENCE:
            continue
        position = Position(_blank(other.rows(), other, options, set()))
        tangles = [followed(position, each).tangle for each in Level if MEDIUM <= each <= level]
        if tangles[-1] < tangles[-2] and grade(puzzle := _with_starters(other, options, level, rng)) == level:
            return puzzle
        if (score := tangles[0] / 3 + tangles[-2] - _AMBIGUITY * tangles[-1] + 0.02 * other.crossings) >= best - _SLIP:
            weave, best = other, score
    return None
