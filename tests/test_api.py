import pytest
from PIL import Image

import bookgen


def test_the_public_names_are_the_promised_ones():
    promised = "BookgenError NQueens Puzzle Solution WrongAnswer build export generate solve verify"
    assert bookgen.__all__ == promised.split() and all(callable(getattr(bookgen, name)) for name in bookgen.__all__)


def test_a_generated_puzzle_solves_and_verifies():
    (made,) = bookgen.generate("route", size=8, difficulty="medium", seed=1)
    found = bookgen.solve("route", made.puzzle)
    assert (found.solutions, found.answer, found.difficulty) == (1, made.answer, "medium") and found.value > 0
    bookgen.verify("route", made.puzzle, made.answer)
    with pytest.raises(bookgen.WrongAnswer, match="does not end on G"):
        bookgen.verify("route", made.puzzle, made.answer.rpartition(" ")[0])


def test_a_book_and_an_image_are_written_where_asked(tmp_path):
    assert bookgen.build(out=tmp_path / "b.pdf", count=2, size=4).read_bytes().startswith(b"%PDF")
    with (
        pytest.warns(match="more than one"),
        Image.open(bookgen.export("hidato", "1 .\n. 4", tmp_path / "p.png", px=300)) as image,
    ):
        assert image.width == 300


def test_bad_arguments_raise_the_error_class():
    with pytest.raises(bookgen.BookgenError, match="count"):
        bookgen.generate(count="many")
