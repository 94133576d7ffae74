from dataclasses import replace

import pytest

from bookgen.core.errors import BookgenError, Unconfirmed
from bookgen.core.levels import Level
from bookgen.kinds import KINDS
from bookgen.kinds.hidato import HIDATO
from bookgen.making.gate import confirm
from bookgen.making.generation import Run, puzzles_for
from bookgen.requests.plan import Batch

EASY = "1 . 3\n# 5 4"


def test_a_sound_puzzle_is_confirmed_with_its_answer():
    record = confirm(HIDATO, EASY, Level.EASY)
    assert (record.answer, record.difficulty) == ("1 2 3\n# 5 4", "easy")


@pytest.mark.parametrize(("text", "complaint"), [("1 .\n. 4", "more than one answer"), ("1 . . 2", "no answer")])
def test_a_puzzle_without_exactly_one_answer_is_rejected(text, complaint):
    with pytest.raises(Unconfirmed, match=complaint):
        confirm(HIDATO, text)


def test_a_wrong_answer_from_the_solver_is_rejected():
    faulty = replace(HIDATO, solutions=lambda puzzle: iter([{**puzzle.givens, (0, 1): 4}]))
    with pytest.raises(Unconfirmed, match="verifier rejects"):
        confirm(faulty, EASY)


def test_a_wrong_level_is_rejected():
    with pytest.raises(Unconfirmed, match="easy, not hard"):
        confirm(HIDATO, EASY, Level.HARD)


def test_a_generator_that_errs_stops_the_run_without_a_retry(monkeypatch):
    attempts = []
    faulty = replace(HIDATO, attempt=lambda *request: attempts.append(request) or HIDATO.read_one("1 .\n. 4"))
    monkeypatch.setitem(KINDS, "hidato", faulty)
    with pytest.raises(Unconfirmed, match="bug in bookgen"):
        puzzles_for(Batch(), 1, Run())
    assert len(attempts) == 1


def test_endless_duplicates_end_in_an_error(monkeypatch):
    monkeypatch.setitem(KINDS, "hidato", replace(HIDATO, attempt=lambda *request: HIDATO.read_one(EASY)))
    with pytest.raises(BookgenError, match=r"too few different easy hidato.*only 1 turned up"):
        puzzles_for(Batch(count=2, difficulty="easy"), 1, Run())


def test_the_default_mix_does_without_a_level_that_is_out_of_reach(monkeypatch):
    def attempt(spec, level, rng):
        return None if level == Level.EXPERT else HIDATO.attempt(spec, level, rng)

    monkeypatch.setitem(KINDS, "hidato", replace(HIDATO, attempt=attempt))
    notes = []
    records = puzzles_for(Batch(count=6, size=5), 1, Run(note=notes.append))
    assert [record.difficulty for record in records] == ["easy", "easy", "medium", "medium", "hard", "hard"]
    assert "cannot be expert" in notes[0]
    with pytest.raises(BookgenError, match="expert could not be reached"):
        puzzles_for(Batch(size=5, difficulty="expert"), 1, Run())
