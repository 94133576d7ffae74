import io

import openpyxl
import pytest

from bookgen.core.errors import BookgenError
from bookgen.requests.roster import Pupil, parse_roster

NAMES = ["Zoë Müller", "Sam Lee", "Sam Lee", "José de la Peña"]
PAIRS = [("Zoë", "Müller"), ("Sam", "Lee"), ("Sam", "Lee"), ("José", "de la Peña")]


def table(head, row):
    return head + "\n".join(row.format(first=first, last=last, n=n) for n, (first, last) in enumerate(PAIRS, 1))


def read(content, column=None, notes=None):
    data = content if isinstance(content, bytes) else content.encode()
    return parse_roster(data, column, None, [].append if notes is None else notes.append)


def names(content, column=None):
    return [pupil.name for pupil in read(content, column)]


FORMS = {
    "plain": table("", "{first} {last}"),
    "plain with heading": table("Name\n", "  {first}  {last} \n"),
    "plain with title": table("Class 4B\n", "{first} {last}"),
    "title set apart": table("The Otters\n\n", "{first} {last}"),
    "numbered": table("", "{n}. {first} {last}"),
    "last, first": table("", "{last}, {first}"),
    "quoted last, first": table("ID,Student Name\n", '{n},"{last}, {first}"'),
    "first and last": table("First Name,Last Name,Email\n", "{first},{last},p{n}@school.example"),
    "spaces after commas": table("First name, Last name\n", "{first}, {last}"),
    "last and first": table("Surname\tForename\n", "{last}\t{first}"),
    "title, gaps and extras": table(
        "Class list, autumn;;;\n;;;\nNo.;family_name;given_name;Parent name\n;;;\n", "{n};{last};{first};A Parent"
    ),
    "teacher above": table("Teacher name:,Ms Example\nStudent,Year\n", "{first} {last},4"),
    "student id and name": table("Student|Full name\n", "{n}|{first} {last}"),
    "german": table("Name;Vorname\n", "{last};{first}"),
    "french": table("sep=;\nNom;Prénom\n", "{last};{first}"),
    "spanish": table("Apellidos,Nombre\n", "{last},{first}"),
    "no header": table("", "{n},{first} {last},p{n}@school.example"),
    "unknown header": table("Number,Who\n", "{n},{first} {last}"),
    "footer": table("Name,Age\n", "{first} {last},9") + "\nTotal,4",
    "decomposed accents": table("", "{first} {last}").replace("ë", "e\u0308"),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_ordinary_roster_gives_the_same_names(text):
    assert names(text) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman", "cp850"])
def test_any_usual_encoding_gives_the_same_names(encoding):
    assert names(FORMS["first and last"].replace("\n", "\r\n").encode(encoding)) == NAMES


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("cp1251", "Анна Иванова\nБорис Петров\nВера Смирнова"), ("cp1250", "Michał Wąsik\nŁucja Żak")],
)
def test_other_code_pages_are_told_apart(encoding, text):
    assert names(text.encode(encoding)) == text.split("\n")


def test_a_workbook_gives_the_same_names():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in [
        ["Class 4B"],
        [],
        [None, "Last name", "First name", "Size"],
        *([None, last, first, 5.0] for first, last in PAIRS),
    ]:
        workbook.active.append(row)
    workbook.save(file)
    assert read(file.getvalue()) == [Pupil(name, None, "5x5") for name in NAMES]


def test_a_pupil_may_have_a_level_and_size_of_their_own():
    assert read("name,level,size\nA B,Hard,7\nC D,,") == [Pupil("A B", "hard", "7x7"), Pupil("C D")]
    with pytest.raises(BookgenError, match="line 3: unknown difficulty 'hrad'"):
        read("name,level\nA B,easy\nC D,hrad")


def test_a_schools_own_level_column_is_left_alone_with_a_note():
    notes = []
    assert read("name,level\nA B,4", notes=notes) == [Pupil("A B")] and "was not used" in notes[0]


def test_an_unclear_name_column_lists_the_columns_and_can_be_chosen():
    text = table("", "{last},{first}")
    with pytest.raises(BookgenError, match=r"(?s)1 'Müller'; 2 'Zoë'.*name_column"):
        read(text)
    assert names(text, "2,1") == names(table("Kiddo,Tutor\n", "{first} {last},Someone"), "kiddo") == NAMES


@pytest.mark.parametrize(
    ("content", "complaint"), [("Name\n", "no pupils"), ("A B\n" * 501, "limit is 1 to 500"), (b"PK\3\4", "damaged")]
)
def test_a_roster_that_cannot_serve_is_refused(content, complaint):
    with pytest.raises(BookgenError, match=complaint):
        read(content)
