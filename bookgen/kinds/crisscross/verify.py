"""The rules of a word fit and of a crossword, as the rule sheets give them."""

from collections import Counter

from bookgen.core.errors import WrongAnswer
from bookgen.core.grid import place
from bookgen.kinds.crisscross.model import CrissCross, Crossword, Letters, WordFit


def verify_fit(puzzle: WordFit, letters: Letters) -> None:
    """Raise WrongAnswer naming the first rule that `letters` breaks."""
    _check_filled(puzzle, letters)
    for cell, starter in puzzle.letters.items():
        if letters[cell] != starter:
            raise WrongAnswer(f"the given {starter} at {place(cell)} was changed")
    unused = Counter(puzzle.spelled)
    for slot in puzzle.slots:
        word = slot.reading(letters)
        if not unused[word]:
            fault = "is used twice" if word in unused else "is not in the list"
            raise WrongAnswer(f"{word}, from {place(slot.cells[0])}, {fault}")
        unused[word] -= 1
    if left := list(unused.elements()):
        raise WrongAnswer(f"{left[0]} is not used")


def verify_crossword(puzzle: Crossword, letters: Letters) -> None:
    _check_filled(puzzle, letters)
    for slot in puzzle.slots:
        if slot.reading(letters) != slot.reading(puzzle.letters):
            where = f"{slot.way} from {place(slot.cells[0])}"
            raise WrongAnswer(f"{slot.reading(letters)}, {where}, is not its clue's answer")


def _check_filled(puzzle: CrissCross, letters: Letters) -> None:
    if wrong := sorted(puzzle.cells ^ letters.keys()):
        raise WrongAnswer(f"{place(wrong[0])} {'is empty' if wrong[0] in puzzle.cells else 'is no cell'}")
