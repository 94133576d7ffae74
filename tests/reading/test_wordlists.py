import io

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


def test_a_number_that_is_part_of_a_word_stays(read):
    assert read("101 Dalmatians\n7 Dwarfs") == [("", ["101 Dalmatians", "7 Dwarfs"], [])]


def test_a_folder_is_read_in_natural_order_with_file_names_as_titles(tmp_path):
    for week in (10, 2):
        (tmp_path / f"week_{week}.txt").write_text("cat\ndog")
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
