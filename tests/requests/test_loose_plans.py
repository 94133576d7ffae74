import json
from pathlib import Path

import pytest
from PIL import Image

CLASS = """makes = "worksheet"
kind = "maze"
seed = 3
[[pupil]]
name = "First"
[[pupil]]
name = "Second"
level = "hard"
size = 9
"""


def test_a_worksheets_plan_lists_its_pupils_and_options_override_it(bookgen, write):
    bookgen("worksheet --kind hidato -o a.pdf", write("class.toml", CLASS))
    puzzles = json.loads(Path("a.json").read_text())["puzzles"]
    assert [(each["student"], each["kind"], each["difficulty"]) for each in puzzles] == [
        ("First", "hidato", "easy"),
        ("Second", "hidato", "hard"),
    ]


def test_an_images_plan_makes_what_its_options_would(bookgen, write):
    bookgen("export -o a.png", write("card.toml", 'makes = "image"\nkind = "queens"\ncard = true\nseed = 3\npx = 400'))
    bookgen("export --kind queens --card --seed 3 --px 400 -o b.png")
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()


def test_a_plan_for_another_command_says_which(bookgen, write):
    assert "'bookgen worksheet'" in bookgen("build", write("class.toml", CLASS), code=2).err
    assert "'bookgen build'" in bookgen("export", write("book.toml", 'title = "A"'), code=2).err
    assert "Did you mean 'card'" in bookgen("export", write("a.toml", 'makes = "image"\ncards = true'), code=2).err


def test_a_plans_cover_colour_is_kept_for_the_cover(bookgen, write):
    bookgen("build --count 2 --size 5 -o a.pdf", write("a.toml", 'design = "poster"\ncover_colour = "aa0000"'))
    bookgen("cover a.json")
    assert Image.open("a-cover.png").getpixel((5, 5)) == (170, 0, 0)


def test_a_list_of_words_may_have_titles(bookgen, write):
    words = '["# River", "otter", "heron", "# Farm", "sheep", "goat"]'
    bookgen("build -o a.pdf", write("a.toml", f'[[section]]\nkind = "wordsearch"\ncount = 2\nwords = {words}'))
    river, farm = (each["puzzle"].lower() for each in json.loads(Path("a.json").read_text())["puzzles"])
    assert "river" in river and "otter" in river and "sheep" not in river and "farm" in farm


@pytest.mark.slow
def test_a_book_too_thick_to_bind_is_blamed_on_its_count(bookgen, write):
    plan = 'template = "kids"\nprinter = "kdp"\n[[section]]\nkind = "maze"\ncount = 1400\nsize = 10\n'
    said = bookgen("build", write("a.toml", plan + '[[section]]\nkind = "snakes"\ncount = 4\nsize = 6'), code=2).err
    assert "in all would work" in said
