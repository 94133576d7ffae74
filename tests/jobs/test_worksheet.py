import json
import re
from pathlib import Path

import pdfplumber
import pytest

from bookgen.core.grid import Size
from bookgen.kinds import KINDS
from bookgen.publishing import handouts
from tests.pages import faults


def pages(name):
    with pdfplumber.open(name) as pdf:
        return [page.extract_text() for page in pdf.pages]


def puzzles():
    return json.loads(Path("w.json").read_text(encoding="utf-8"))["puzzles"]


def test_with_no_options_it_makes_one_sheet_of_easy_six_by_six(bookgen):
    bookgen("worksheet -o w.pdf")
    (sheet,) = pages("w.pdf")
    assert all(word in sheet for word in ("Name", "Date", "Example", "Sheet 01-")) and "Easy" not in sheet
    assert [(p["difficulty"], len(p["puzzle"].split())) for p in puzzles()] == [("easy", 36)] * 4


def test_each_pupil_gets_different_puzzles_and_a_code_that_the_key_repeats(bookgen):
    bookgen("worksheet --students 6 --count 2 -o w.pdf")
    codes = [re.search(r"Sheet (\S+)", page)[1] for page in pages("w.pdf")]
    assert len({p["id"] for p in puzzles()}) == 12 and [p["student"] for p in puzzles()[::2]] == [1, 2, 3, 4, 5, 6]
    assert re.findall(r"Sheet (\S+)", "\n".join(pages("w-key.pdf"))) == codes == [p["sheet"] for p in puzzles()[::2]]
    bookgen("check w.pdf")


def test_same_gives_everyone_one_set_and_one_key(bookgen):
    bookgen("worksheet --students 3 --count 2 --same -o w.pdf")
    assert len({p["id"] for p in puzzles()}) == 2 and len(pages("w.pdf")) == 3
    assert pages("w-key.pdf")[0].count("Sheet") == 1
    bookgen("check w.pdf")


def test_a_rosters_names_are_on_the_sheets_and_its_levels_only_on_the_key(bookgen, write):
    out = bookgen("worksheet -o w.pdf --roster", write("r.csv", "Name,Level,Size\nA <b>,hard,7\nZoë Z,,")).out
    sheets, key = pages("w.pdf"), pages("w-key.pdf")[0]
    assert "2 read from r.csv" in out and "A <b>" in sheets[0] and "Zoë Z" in sheets[1]
    assert "Hard" in key and "Easy" in key and not re.search("Hard|Easy", "".join(sheets))
    assert [(p["student"], len(p["puzzle"].split())) for p in puzzles()] == [("A <b>", 49), ("Zoë Z", 36)]


def test_duplex_printing_never_puts_two_pupils_on_one_leaf(bookgen):
    bookgen("worksheet --students 3 --count 3 --per-page 1 -o w.pdf")
    codes = [re.search(r"Sheet (\S+)", page)[1] for page in pages("w.pdf")]
    assert len(codes) == 12 and codes[::2] == codes[1::2]


def test_explicit_options_win_over_the_age(bookgen):
    bookgen("worksheet --age 5 --kind sudoku,hidato --difficulty hard --seed 1 -o w.pdf")
    assert [(p["difficulty"], len(p["puzzle"].split())) for p in puzzles()] == [("hard", 36), ("hard", 16)]
    bookgen("worksheet --age 14 --kind sudoku --size 4 --count 1 -o w.pdf")
    assert [(p["difficulty"], len(p["puzzle"].split())) for p in puzzles()] == [("easy", 16)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_age_has_a_size_and_level_that_exist(kind):
    options = KINDS[kind].options
    assert len(options.by_age) == 5
    for side, level in options.by_age:
        assert side in options.sizes.sides and level in options(Size(side, side)).levels()


@pytest.mark.parametrize(
    "options", ["--age 6 --template kids", "--age 13 --paper a4 --lang de", "--template large-print"]
)
def test_sheets_and_keys_of_every_kind_keep_to_the_page(bookgen, monkeypatch, options):
    seen, pdf_bytes = [], handouts.pdf_bytes
    monkeypatch.setattr(
        handouts, "pdf_bytes", lambda pages, *rest: pdf_bytes((seen.append(p) or p for p in pages), *rest)
    )
    bookgen(f"worksheet --kind all --students 2 --seed 1 --jobs 1 {options} -o w.pdf")
    assert len(seen) > 12 and [fault for page in seen for fault in faults(page, 18, 18, 18)] == []


def test_earlier_sheets_can_be_laid_out_again(bookgen, write):
    bookgen("worksheet --difficulty easy,hard -o w.pdf --roster", write("r.txt", "A B\nA B"))
    assert [p["difficulty"] for p in puzzles()] == ["easy", "hard"] * 2
    bookgen("worksheet w.json -o again/")
    assert Path("again/w-reprint.pdf").read_bytes() == Path("w.pdf").read_bytes()
    assert Path("again/w-reprint-key.pdf").read_bytes() == Path("w-key.pdf").read_bytes()
