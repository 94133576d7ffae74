import json
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from bookgen.kinds import KINDS
from bookgen.publishing.theming import wording_for

STORED = Path(__file__).parent.parent / "stored"


def puzzles(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))["puzzles"]


def changed(before, after):
    pairs = list(zip(puzzles(before), puzzles(after), strict=True))
    assert all((old["kind"], old["difficulty"]) == (new["kind"], new["difficulty"]) for old, new in pairs)
    return [old["number"] for old, new in pairs if old["puzzle"] != new["puzzle"]]


def drawn(record):
    kind = KINDS[record["kind"]]
    return kind.draw(kind.notation.read_one(record["puzzle"]), None, wording_for("en"))


def test_only_the_named_puzzles_change_and_the_book_still_passes(bookgen):
    bookgen("build --kind hidato,sudoku --count 8 --size 6 --seed 1 -o a.pdf")
    bookgen("build a.json --replace 2,6-7 -o b.pdf")
    assert changed("a.json", "b.json") == [2, 6, 7]
    assert "Ready to print" in bookgen("check b.pdf").out


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize(
    "options",
    [
        *(f"--kind {name}" for name in KINDS if name not in ("crossword", "wordfit")),
        *(f"--kind {name} --shape heart --size 11" for name in ("hidato", "numbrix", "beehive", "maze")),
        "--kind hidato --shape random --size 9x7",
        "--kind maze --size 14x9",
        "--kind wordsearch --shape heart --words rose,dance,picnic --message Hello --lowercase",
        "--kind timestable --tables 3,4,8,9 --size 6x3",
        "--kind sudoku --size 4 --symbols ABCD",
    ],
)
def test_the_new_puzzle_has_the_same_board_and_words(bookgen, options):
    bookgen(f"build {options} --difficulty easy --count 1 --seed 1 -o a.pdf")
    bookgen("build a.json --replace 1 -o b.pdf")
    (old,), (new,) = puzzles("a.json"), puzzles("b.json")
    assert old["id"] != new["id"] and old.get("symbols") == new.get("symbols")
    if old["kind"] in ("kakuro", "route"):  # whose walls are the puzzle
        assert (drawn(old).width, drawn(old).height) == (drawn(new).width, drawn(new).height)
    else:
        assert drawn(old).cells.keys() == drawn(new).cells.keys()
    if old["kind"] in ("wordsearch", "timestable"):
        assert drawn(old).prose == drawn(new).prose and old["puzzle"][0].islower() == new["puzzle"][0].islower()


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("kind", ["crossword", "wordfit"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_criss_cross_keeps_its_words_and_clues(bookgen, kind, lang):
    bookgen(f"build --kind {kind} --lang {lang} --difficulty medium --count 1 --seed 1 -o a.pdf")
    bookgen("build a.json --replace 1 -o b.pdf")
    old, new = (drawn(puzzles(name)[0]) for name in ("a.json", "b.json"))
    assert sorted(old.prose) == sorted(new.prose) and old.cells.keys() != new.cells.keys()


@pytest.mark.slow
def test_a_nonogram_gets_another_picture_unless_its_shape_was_chosen(bookgen, write):
    def pictures(options):
        bookgen(f"build --kind nonogram --size 15 --difficulty easy --count 1 --seed 1 {options} -o a.pdf")
        bookgen("build a.json --replace 1 -o b.pdf")
        return [puzzles(name)[0]["answer"] for name in ("a.json", "b.json")]

    def difference(one, other):
        return sum(map(str.__ne__, one, other)) / len(one)

    picture = Image.new("L", (150, 150), "white")
    ImageDraw.Draw(picture).polygon([(0, 0), (149, 40), (100, 149), (10, 110)], "black")
    picture.save("own.png")
    assert (
        max(difference(*pictures(f"--shape {shape}")) for shape in ("own.png", "cat"))
        < 0.06
        < difference(*pictures(""))
    )


def test_nothing_comes_back_from_the_book_its_excluded_volumes_or_an_earlier_replacement(bookgen):
    options = "--kind nqueens --size 5 --difficulty easy"
    bookgen(f"build {options} --count 3 --seed 1 -o one.pdf")
    bookgen(f"build {options} --count 2 --seed 2 --exclude one.json -o two.pdf")
    seen = [each["id"] for each in puzzles("one.json") + puzzles("two.json")]
    Path("one.json").unlink()
    for _ in range(12):
        bookgen("build two.json --replace 1 -o two.pdf")
        seen.append(puzzles("two.json")[0]["id"])
    assert len(set(seen)) == len(seen)


def test_replacing_in_place_keeps_the_puzzles_that_went_out(bookgen):
    bookgen("build --count 3 --size 5 --seed 1 -o a.pdf")
    assert "a-earlier-seed1.json" in bookgen("build a.json --replace 2 -o a.pdf").out
    assert changed("a-earlier-seed1.json", "a.json") == [2]


def test_a_plan_that_lists_its_replacements_gives_the_same_book(bookgen, write):
    sections = "[[section]]\ncount = 4\nsize = 5\n"
    bookgen("build -o a.pdf", write("a.toml", f"seed = 1\n{sections}"))
    for number in (3, 1, 3):
        bookgen(f"build a.json --replace {number} -o a.pdf")
    bookgen("build -o b.pdf", write("b.toml", f"seed = 1\nreplace = [3, 1, 3]\n{sections}"))
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_every_puzzle_of_a_book_from_the_first_release_can_be_replaced(bookgen):
    shutil.copy(STORED / "book.json", "old.json")
    numbers = [each["number"] for each in puzzles("old.json")]
    Path("old.pdf").write_text("as it was printed")
    said = bookgen(f"build old.json --replace 1-{numbers[-1]} -o old.pdf").err
    assert "--exclude" in said and "this release's look" in said
    (kept,) = Path().glob("old-earlier-*.json")
    assert changed(kept, "old.json") == numbers and kept.with_suffix(".pdf").read_text() == "as it was printed"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("a.json --replace 4", "there is no puzzle 4"),
        ("a.json --replace one", "Write it as 3,7-9"),
        ("a.json --replace 1 --size 6", "--size does not apply"),
        ("--count 3 --replace 1", "Give a book's .json"),
    ],
)
def test_a_replacement_that_cannot_be_made_says_why(bookgen, line, said):
    bookgen("build --count 3 --size 5 -o a.pdf")
    assert said in bookgen(f"build {line}", code=2).err


def test_a_puzzle_that_the_plan_replaces_by_id_stays_out_when_its_number_changes(bookgen, write):
    def built(name, mazes, replace):
        sections = f'[[section]]\nkind = "maze"\nsize = 5\ncount = {mazes}\n[[section]]\ncount = 4\nsize = 5'
        return bookgen(f"build -o {name}.pdf", write(f"{name}.toml", f"seed = 1\nreplace = {replace}\n{sections}"))

    built("first", 1, [])
    built("longer", 3, [])
    said = built("mended", 3, [puzzles("first.json")[1]["id"], "AAAAAAAA"]).err
    assert changed("longer.json", "mended.json") == [4] and "does not have: AAAAAAAA." in said
