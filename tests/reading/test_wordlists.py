import io
import re
from itertools import islice, product

import openpyxl
import pytest

from bookgen.core.errors import BookgenError
from bookgen.reading.wordlists import read_lists

WORDS = ["otter", "pond skater", "water-vole", "heron"]
CLUES = ["It floats on its back", "Insect that walks on water", "Ratty, in the story", "Tall, grey and patient"]


def each(row, joint="\n"):
    return joint.join(row.format(n=n, word=w, clue=c) for n, (w, c) in enumerate(zip(WORDS, CLUES, strict=True), 1))


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        lists = read_lists(tmp_path / name, [].append)
        return [(one.title, [w.text for w in one.words], [w.clue for w in one.words if w.clue]) for one in lists]

    return read


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        each("{word}"),
        each("{word}", "\r\n\r\n"),
        each("{word}", ", "),
        each("{word}", ";"),
        each("{n}. {word}"),
        each("{n}) {word}", " "),
        each("{n}\t{word}"),
        each("•\t{word}"),
        each("- {word}"),
        "Name: ______  Date: ______\n\n" + each("{word}"),
        "Word\n" + each("{word}"),
    ],
)
def test_a_plain_list_reads_the_same_however_it_is_typed(read, text, name):
    assert read(text, name) == [("", WORDS, [])]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (each("{word}: {clue}"), "list.txt"),
        (each("{n}. {word} – {clue}"), "list.txt"),
        (each("{word} - {clue}"), "list.txt"),
        (each("{word}\t{clue}"), "list.txt"),
        (each("{word}, {clue}"), "list.txt"),
        (each("{word}- {clue}"), "list.txt"),
        (each("{word} ({clue})"), "list.txt"),
        (each("{clue} - {word}"), "list.txt"),
        ("Word\tClue\n" + each("{word}\t{clue}"), "list.txt"),
        ("No,Definition,Answer\n" + each('{n},"{clue}",{word}'), "list.csv"),
        (each('{word},"{clue}"'), "list.csv"),
    ],
)
def test_clues_stay_with_their_words(read, text, name):
    assert read(text, name) == [("", WORDS, CLUES)]


@pytest.mark.parametrize("head", ["# River\n", "River:\n", "River\n\n", "# My lists\n\n## River\n"])
def test_a_title_is_no_word(read, head):
    assert read(head + each("{word}")) == [("River", WORDS, [])]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("# Pets\ncat\ndog\nrat\n# Trees\noak\nash\nelm", "list.txt"),
        ("Pets\n\ncat\ndog\nrat\n\nTrees\n\noak\nash\nelm", "list.txt"),
        ("Pets: cat, dog, rat\nTrees: oak, ash, elm", "list.txt"),
        ("Pets,Trees\ncat,oak\ndog,ash\nrat,elm", "list.csv"),
        ("topic;word\nPets;cat\n;dog\n;rat\nTrees;oak\n;ash\n;elm", "list.csv"),
    ],
)
def test_a_file_may_hold_several_lists(read, text, name):
    assert read(text, name) == [("Pets", ["cat", "dog", "rat"], []), ("Trees", ["oak", "ash", "elm"], [])]


def test_a_workbook_has_a_list_to_a_column(read):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    for row in [("Pets", "Years"), ("cat", 1066), ("dog", 1492)]:
        workbook.active.append(row)
    workbook.save(data)
    assert read(data.getvalue(), "list.xlsx") == [("Pets", ["cat", "dog"], []), ("Years", ["1066", "1492"], [])]


@pytest.mark.parametrize(
    "text",
    [
        "1. cat\t2. dog\n3. rat\t4. owl",
        "cat    dog\nrat    owl",
        "cat, dog, rat, and owl.",
        "i. cat\nii. dog\no\trat\niv. owl",
    ],
)
def test_columns_and_marks_from_a_word_processor_lose_no_word(read, text):
    assert read(text) == [("", ["cat", "dog", "rat", "owl"], [])]


def test_a_labelled_last_line_adds_its_words_and_a_line_above_bullets_is_the_title(read):
    assert read("Week 3\n• cat\n• dog\nChallenge: rat, owl") == [("Week 3", ["cat", "dog", "rat", "owl"], [])]


def test_each_sheet_of_a_workbook_is_read(read):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    for name in ("Week 1", "Week 2"):
        workbook.create_sheet(name).append(["cat", "dog"])
    workbook.save(data)
    assert read(data.getvalue(), "list.xlsx") == [("Week 1", ["cat", "dog"], []), ("Week 2", ["cat", "dog"], [])]


@pytest.mark.parametrize(
    "text",
    [
        "week, month, year, term\nday, hour, minute, second",
        "answer, question, because\nfriend, island, people",
        "week,month,year,term",
        "Paris, New York City, Rome\nLima, Rio de Janeiro, Oslo\nCairo, Delhi, Tokyo",
        "x" * 30,
    ],
)
def test_words_that_look_like_headings_or_clues_are_all_kept(read, text):
    assert read(text) == [("", re.split(", ?|\n", text), [])]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "United States of America: Washington\nPapua New Guinea: Port Moresby",
            ["United States of America", "Papua New Guinea"],
        ),
        ("cup of tea: brew\ncat: it purrs and miaows", ["cup of tea", "cat"]),
        ("orange:\nred: colour of blood\ngreen: colour of grass", ["orange", "red", "green"]),
    ],
)
def test_a_word_is_not_taken_for_a_clue_or_a_title(read, text, words):
    assert read(text)[0][:2] == ("", words)


@pytest.mark.parametrize(
    ("text", "name", "said"),
    [
        ("word\nworld\nwork", "list.txt", "'word', was taken as a heading"),
        ("London\napple\nbanana", "list.csv", "'London', was taken as the title"),
        ("answer,question,because\nfriend,island,people", "list.csv", "under 'because' was not read"),
        ("ice cream,cold\nhot dog,snack\napple pie,pudding", "list.csv", "titles of its columns"),
        (each("{clue} - {word}"), "list.txt", "seem to come first"),
    ],
)
def test_a_guess_that_could_lose_a_word_is_noted(tmp_path, text, name, said):
    (tmp_path / name).write_text(text)
    read_lists(tmp_path / name, (notes := []).append)
    assert said in notes[0]


def test_a_row_with_a_clue_and_no_word_is_refused(read):
    with pytest.raises(BookgenError, match=r"line 3: .* has no word"):
        read("word,clue\ncat,It purrs\n,It barks", "list.csv")


def test_a_number_that_is_part_of_a_word_stays(read):
    assert read("101 Dalmatians\n7 Dwarfs") == [("", ["101 Dalmatians", "7 Dwarfs"], [])]


def test_a_folder_is_read_in_natural_order_with_file_names_as_titles(tmp_path):
    for week in (10, 2):
        (tmp_path / f"week_{week}.txt").write_text("cat\ndog")
    (tmp_path / "~$week_2.xlsx").write_text("Excel's lock")
    assert [each.title for each in read_lists(tmp_path, print)] == ["Week 2", "Week 10"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "list.txt: line 1: the list is empty"),
        ("# Pets\n# Trees\noak", "line 1: the list 'Pets' is empty"),
        ("cat\n" + "x" * 31, "line 2: .* is too long"),
        ("cat\nI", "line 2: 'I' is too short"),
        ("cat: " + "purr " * 70, "line 1: the clue of 'cat' is over the limit"),
        ("cat dog rat", "line 1: .* would be one word"),
        ("cat\n" * 20_001, "over the limit of 20,000 words"),
    ],
    ids=range(7),
)
def test_a_faulty_list_is_refused_with_its_file_and_line(read, text, fault):
    with pytest.raises(BookgenError, match=fault):
        read(text)


@pytest.mark.parametrize("count", [20_001, 30_000])
def test_a_table_that_is_too_long_is_refused_and_never_cut_short(tmp_path, count):
    words = ("".join(letters) for letters in islice(product("abcdefghijklmnop", repeat=4), count))
    (tmp_path / "long.csv").write_text("word,clue\n" + "".join(f"{word},A clue\n" for word in words))
    with pytest.raises(BookgenError, match="over the limit"):
        read_lists(tmp_path / "long.csv", [].append)
