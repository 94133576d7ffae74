from pathlib import Path

import pytest
from PIL import Image


@pytest.mark.parametrize("width", [333, 1500])
def test_a_png_is_exactly_as_wide_as_asked_and_carries_its_dpi(bookgen, width):
    bookgen(f"export --size 7x5 --seed 1 --px {width} -o p.png")
    with Image.open("p.png") as image:
        assert image.width == width and round(image.info["dpi"][0]) == 300


def test_chosen_puzzles_of_a_book_go_to_a_folder(bookgen):
    bookgen("build --count 9 --size 5 --seed 1 -o book.pdf")
    bookgen("export book.json --puzzle 3,7-9 --answer --px 200 -o out")
    assert sorted(path.name for path in Path("out").iterdir()) == [f"00{n}-answer.png" for n in (3, 7, 8, 9)]
    assert "no puzzle 10" in bookgen("export book.json --puzzle 8-99999", code=2).err
