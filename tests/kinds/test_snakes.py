import pytest

from bookgen.core.errors import BookgenError, WrongAnswer
from bookgen.kinds.snakes import SNAKES
from bookgen.kinds.snakes.solve import landings
from tests.puzzles import fresh


def test_levels_have_their_rolls_and_need_their_snakes():
    records = fresh(2, kind="snakes", count=4)
    for record, allowed, needed in zip(records, [(4, 5), (6, 7), (8,), (9, 10)], [0, 0, 1, 2], strict=True):
        board = SNAKES.notation.read_one(record.puzzle)
        rolls = SNAKES.notation.read_answer(board, record.answer)
        assert len(rolls) in allowed
        assert sum(board.jumps.get(square, square) < square for square in landings(board, rolls)) >= needed
        assert len({*board.jumps, *board.jumps.values()}) == 2 * len(board.jumps)


def test_six_snakes_in_a_row_leave_no_way():
    assert (
        list(
            SNAKES.solver.solutions(
                SNAKES.notation.read_one("0 6 36\n" + "\n".join(f"{20 + n} {2 + n}" for n in range(6)))
            )
        )
        == []
    )


@pytest.mark.parametrize(
    ("rolls", "complaint"),
    [("7", "die shows"), ("3 6 6 6", "overshoots"), ("3", "end on square 13"), ("6 6 6 6", "3 are enough")],
)
def test_the_verifier_names_the_broken_rule(rolls, complaint):
    board = SNAKES.notation.read_one("1 0 25\n4 13")
    with pytest.raises(WrongAnswer, match=complaint):
        SNAKES.verify(board, SNAKES.notation.read_answer(board, rolls))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("1 0\n1 20", "line 2: .* not 1"),
        ("1 1\n5 20\n20 3", "line 3: square 20 already"),
        ("2 0\n5 20", "line 1: announces 2 ladders"),
        ("1 0\n5 2O", "line 2: '2O'"),
    ],
)
def test_a_faulty_board_gets_the_line_and_the_cause(text, complaint):
    with pytest.raises(BookgenError, match=complaint):
        SNAKES.notation.read_one(text)
