"""Walkthroughs: a word fit's deductions in words, and a crossword's answers one by one."""

from bookgen.core.kind import Step
from bookgen.core.shapes import shaded
from bookgen.core.wording import Wording
from bookgen.kinds.crisscross.draw import given, letter_in, numbers
from bookgen.kinds.crisscross.logic import deductions, least_level, opening
from bookgen.kinds.crisscross.model import Crossword, Slot, WordFit
from bookgen.logic.bits import members, only


def explain_fit(puzzle: WordFit, words: Wording) -> list[Step]:
    def slot_name(slot: Slot) -> str:
        return words(f"wordfit.steps.{slot.way}", cell=words.cell(slot.cells[0]))

    steps, written, least = [], set(puzzle.letters), least_level(puzzle)
    for level, deduction in deductions(opening(puzzle)):
        slot, other = puzzle.slots[deduction.slot], puzzle.slots[deduction.other]
        if written.issuperset(slot.cells):
            continue
        named = words.series((puzzle.words[word] for word in members(deduction.words)), "or")
        text = words.sentence(
            f"wordfit.steps.{deduction.technique}", word=named, slot=slot_name(slot), other=slot_name(other)
        )
        marks = []
        if deduction.is_placing:
            letters = zip(slot.cells, puzzle.spelled[only(deduction.words)], strict=True)
            marks = [letter_in(cell, letter, "answer") for cell, letter in letters if cell not in written]
            written.update(slot.cells)
        technique = words(f"wordfit.techniques.{deduction.technique}")
        steps.append(Step(max(level, least), technique, text, (shaded("focus", slot.cells),), tuple(marks)))
    return steps


def explain_crossword(puzzle: Crossword, words: Wording) -> list[Step]:
    """The longest answer first, since it helps with most others, and then always the one with most letters known."""
    steps: list[Step] = []
    written, numbered = set(given(puzzle)), numbers(puzzle)
    slots = list(puzzle.slots)
    while slots:
        slot = max(slots, key=lambda slot: (len(written.intersection(slot.cells)) if steps else 0, len(slot.cells)))
        slots.remove(slot)
        way, clue = words(f"crossword.{slot.way}"), puzzle.clue_for(slot)
        text = words("crossword.step", number=numbered[slot.cells[0]], way=way, word=clue.word)
        marks = tuple(
            letter_in(cell, puzzle.letters[cell], "answer", numbered=True) for cell in slot.cells if cell not in written
        )
        steps.append(Step(puzzle.help, way, text, (shaded("focus", slot.cells),), marks))
        written.update(slot.cells)
    return steps
