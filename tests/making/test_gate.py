from dataclasses import replace

import pytest

from bookgen.core.errors import BookgenError, Unconfirmed
from bookgen.core.kind import Solver
from bookgen.core.levels import Level
from bookgen.kinds.hidato import HIDATO
from bookgen.making.gate import confirm

EASY = "1 . 3\n# 5 4"


def test_a_sound_puzzle_is_confirmed_with_its_answer():
    record = confirm(HIDATO, EASY, Level.EASY)
    assert (record.answer, record.difficulty) == ("1 2 3\n# 5 4", "easy")


@pytest.mark.parametrize(("text", "complaint"), [("1 .\n. 4", "more than one answer"), ("1 . . 2", "no answer")])
def test_a_puzzle_without_exactly_one_answer_is_rejected(text, complaint):
    with pytest.raises(Unconfirmed, match=complaint):
        confirm(HIDATO, text)


def test_a_wrong_answer_from_the_solver_is_rejected():
    faulty = replace(HIDATO, solver=Solver(lambda puzzle: iter([{**puzzle.givens, (0, 1): 4}])))
    with pytest.raises(Unconfirmed, match="verifier rejects"):
        confirm(faulty, EASY)


def test_a_wrong_level_is_rejected():
    with pytest.raises(Unconfirmed, match="easy, not hard"):
        confirm(HIDATO, EASY, Level.HARD)


def test_an_answer_that_the_count_does_not_find_is_rejected():
    faulty = replace(HIDATO, count=lambda puzzle: iter([{**puzzle.givens, (0, 1): 4}]))
    with pytest.raises(Unconfirmed, match="another answer"):
        confirm(faulty, EASY)


def test_a_kind_with_no_solver_is_confirmed_by_its_count():
    assert confirm(replace(HIDATO, solver=None), EASY).answer == "1 2 3\n# 5 4"


def test_text_that_needs_a_guess_to_read_is_rejected():
    with pytest.raises(BookgenError, match="does not read back"):
        confirm(HIDATO, "1 0 3\n. 5 4")
