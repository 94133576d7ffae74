import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from bookgen.core.errors import BookgenError
from bookgen.core.grid import Size
from bookgen.core.levels import EASY, HARD, MEDIUM
from bookgen.requests.request import WorksheetRequest
from bookgen.requests.roster import Pupil, parse_roster
from bookgen.requests.roster.work import Group

NAMES = ["Zoë Müller", "Sam Lee", "Sam Lee", "José de la Peña"]
PAIRS = [("Zoë", "Müller"), ("Sam", "Lee"), ("Sam", "Lee"), ("José", "de la Peña")]


def table(head, row):
    return head + "\n".join(row.format(first=first, last=last, n=n) for n, (first, last) in enumerate(PAIRS, 1))


def read(content, column=None, notes=None, **fields):
    data = content if isinstance(content, bytes) else content.encode()
    request = WorksheetRequest(name_column=column, **fields)
    return parse_roster(data, request, [].append if notes is None else notes.append)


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
    assert read(file.getvalue()) == [Pupil(name, None, Size(5, 5)) for name in NAMES]


def test_a_pupil_may_have_a_level_and_size_of_their_own():
    assert read("name,level,size\nA B,Hard,7\nC D,,") == [Pupil("A B", Group(HARD), Size(7, 7)), Pupil("C D")]
    with pytest.raises(BookgenError, match="line 3: unknown difficulty 'hrad'"):
        read("name,level\nA B,easy\nC D,hrad")


def test_a_schools_own_level_column_is_left_alone_with_a_note():
    notes = []
    assert read("name,level\nA B,4", notes=notes) == [Pupil("A B")] and "was not used" in notes[0]


def test_an_unclear_name_column_lists_the_columns_and_can_be_chosen():
    text = table("", "{last},{first}")
    with pytest.raises(BookgenError, match=r"(?s)1: 'Müller', 'Lee', 'Lee'\n  2: 'Zoë', 'Sam', 'Sam'.*name_column"):
        read(text)
    assert names(text, "2,1") == names(table("Kiddo,Tutor\n", "{first} {last},Someone"), "kiddo") == NAMES


@pytest.mark.parametrize(
    ("content", "complaint"), [("Name\n", "no pupils"), ("A B\n" * 501, "limit is 1 to 500"), (b"PK\3\4", "damaged")]
)
def test_a_roster_that_cannot_serve_is_refused(content, complaint):
    with pytest.raises(BookgenError, match=complaint):
        read(content)


EXPORTS = Path(__file__).parents[1] / "faults" / "rosters"
THREE = ["Zoë Müller", "José O’Neil", "Sam Lee"]


@pytest.mark.parametrize(
    ("file", "pupils", "left_out"),
    [
        ("canvas.csv", THREE, ["Points Possible", "Student, Test"]),
        ("classroom_grades.csv", THREE, ["Date", "Points", "Class average"]),
        ("sims_footer.csv", THREE, ["Registration Group", "Males: 2", "Printed on", "Page 1 of 1"]),
        ("moodle_paste.csv", THREE, []),
        ("pref_name.csv", THREE, []),
        ("level_head.csv", THREE, []),
        ("powerschool_jr.csv", ["Zoë Müller", "José King Jr.", "Sam Lee III", "Ben Diaz Jr."], []),
        ("given.txt", ["Ada", "Ben", "Cleo", "Dev", "Given", "Eva", "Finn"], []),
        ("surname_sum.csv", ["Sum Yee Chan", "Zoë Müller", "Sam Lee"], []),
    ],
)
def test_a_schools_export_gives_its_pupils_and_names_every_other_row(file, pupils, left_out):
    notes = []
    assert [pupil.name for pupil in read((EXPORTS / file).read_bytes(), notes=notes)] == pupils
    assert len(notes) == len(left_out) and all(f"'{row}" in note for row, note in zip(left_out, notes, strict=True))


@pytest.mark.parametrize(("file", "answer"), [("parent_cols.csv", "Student"), ("classroom_sheet.csv", "2,1")])
def test_an_export_that_leaves_doubt_gets_a_question_that_can_be_answered(file, answer):
    data = (EXPORTS / file).read_bytes()
    with pytest.raises(BookgenError, match="unclear which column") as caught:
        read(data)
    assert caught.value.field == "name_column" and names(data, answer) == THREE


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name,Quiz,Essay\nAda Lee,9,8\nBen Diaz,7,7\nNew Comer,,", ["Ada Lee", "Ben Diaz", "New Comer"]),
        (
            "First,Last,Email\nAda,Lee,a@s.example\nBen,Diaz,b@s.example\nCher,,c@s.example",
            ["Ada Lee", "Ben Diaz", "Cher"],
        ),
        ("Ada\nSam 1\nSam 2\nSum\nPage\nMax", ["Ada", "Sam 1", "Sam 2", "Sum", "Page", "Max"]),
        ("Last,First\nChild,Ada\nPage,Max\nLast,Ben", ["Ada Child", "Max Page", "Ben Last"]),
        ("Name,Score\nAda Lee,9\nBen Diaz,7\nSum,16", ["Ada Lee", "Ben Diaz"]),
        ("Name,Role\nAda Lee,Student\nJo Park,Teacher\nBen Diaz,Student", ["Ada Lee", "Ben Diaz"]),
        ("Name,Sex,Born\nAda Lee,F,1/2/17\nBen Diaz,M,3/4/17\nOakfield Primary,,", ["Ada Lee", "Ben Diaz"]),
        ("Ada Lee\nBen Diaz\nCleo Ng\nPrinted on 5 May\n3 pupils", ["Ada Lee", "Ben Diaz", "Cleo Ng"]),
        ("Student\n20241001\n20241002", ["20241001", "20241002"]),
    ],
)
def test_a_row_is_left_out_for_being_unlike_the_others_and_not_for_one_oddity(text, pupils):
    assert names(text) == pupils


@pytest.mark.parametrize(
    "text",
    [
        "Surname,Roepnaam\nLee,Ada\nDiaz,Ben",
        "First name,Last name,First name,Last name\nAda,Lee,Jo,Lee\nBen,Diaz,Al,Diaz",
        "Name,Student\nJo Lee,Ada Lee\nAl Diaz,Ben Diaz",
        "Name,Gender,Born\n,F,1/2/17\n,M,3/4/17",
        "Kinder\nAda Lee\nBen Diaz\nCleo Ng",
    ],
)
def test_columns_that_could_name_someone_else_or_only_half_get_a_question(text):
    with pytest.raises(BookgenError, match="it is unclear"):
        read(text)


def test_long_numbers_in_a_workbook_keep_every_digit():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for value in ("Pupil", 0.125, 0.375):
        workbook.active.append([value])
    workbook.save(file)
    stored = io.BytesIO()
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(stored, "w") as target:
        for part in source.namelist():
            target.writestr(part, source.read(part).replace(b"0.125", b"2.0241001E7").replace(b"0.375", b"2.0241002E7"))
    assert names(stored.getvalue()) == ["20241001", "20241002"]


def test_a_column_that_holds_levels_is_the_level_whatever_its_heading_or_language():
    assert [pupil.group.level for pupil in read((EXPORTS / "level_head.csv").read_bytes())] == [HARD, EASY, MEDIUM]
    assert [pupil.group for pupil in read("Name;Gruppe\nA B;schwer\nC D;")] == [Group(HARD), None]
    assert [pupil.group for pupil in read("Name,Shirt\nA B,Medium\nC D,Large")] == [None, None]


def test_two_columns_of_levels_get_a_question():
    text = "Name,Maths,English\nA B,hard,easy\nC D,easy,medium"
    with pytest.raises(BookgenError, match="which column holds the levels"):
        read(text)
    assert [pupil.group.level for pupil in read(text, level_column="english")] == [EASY, MEDIUM]


def test_groups_give_a_schools_own_names_their_levels():
    text = "Name,Set\nA B,ha\nC D,LA\nE F,"
    assert [pupil.group for pupil in read(text, groups="LA=easy, HA=hard")] == [
        Group(HARD, "HA"),
        Group(EASY, "LA"),
        None,
    ]
    for fields in ({"groups": "LA=easy", "level_column": "2"}, {"level_column": "Set"}):
        with pytest.raises(BookgenError, match=r"line 2: unknown difficulty 'ha'.*`groups`"):
            read(text, **fields)


def test_an_age_column_gives_whole_years_within_the_range():
    notes = []
    pupils = read("Name,Age\nA B,8\nC D,9.5\nE F,10y 3m\nG H,17\nI J,\nK L,96 months", notes=notes)
    assert [pupil.age for pupil in pupils] == [8, 9, 10, 14, None, None] and len(notes) == 2


TRIO = ["Zoë Müller", "Ali Khan", "Sam Lee"]


def three(head, tail, foot=""):
    return head + "".join(f"{name}{tail.format(n=n)}\n" for n, name in enumerate(TRIO, 1)) + foot


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (three("Name,DOB,Email\n", ",2016-02-0{n},p{n}@school.example", "Olena Koval,,"), "Olena Koval"),
        (three("Name,House\n", ",Red", "Sukarno,"), "Sukarno"),
        (three("", "", "Amy Chen - new student"), "Amy Chen"),
        (three("", "", "Page"), "Page"),
    ],
)
def test_a_pupil_with_no_details_one_name_or_a_remark_is_kept(text, last):
    assert names(text) == [*TRIO, last]


@pytest.mark.parametrize(
    "text",
    [
        three("Name,Role\n", ",Student", "Ann Hill,Observer"),
        three("Name,Status\n", ",Active", "Ann Hill,Withdrawn"),
        three("Name,Test\n", ",1{n}", "Highest Score,13\nStd Dev,1\nMin,11"),
        three("Friday Maths Club\n", "", "\nGroup 2\nBlue Table\nUpdated September 2026"),
    ],
)
def test_adults_leavers_statistics_and_subheadings_are_left_out_and_named(text):
    notes = []
    assert [pupil.name for pupil in read(text, notes=notes)] == TRIO
    assert notes


@pytest.mark.parametrize(
    "text",
    [
        "No,Name,No,Name\n1,Zoë Müller,4,Amy Chen\n2,Ali Khan,,\n3,Sam Lee,,",
        "Name,Your child's name\nAnna Roth,Zoë Müller\nKim Park,Sam Lee",
        "Apellido 1;Apellido 2;Nombre\nGarcía;López;María\nRuiz;Díaz;María",
        "Zoë Müller, Ali Khan\nSam Lee, Amy Chen",
    ],
)
def test_a_second_set_of_names_is_a_question(text):
    with pytest.raises(BookgenError, match="it is unclear"):
        read(text)


def test_pupils_who_all_have_titles_are_not_staff():
    assert names("Name\nMiss Ploy Suk\nMaster Ton Chai") == ["Miss Ploy Suk", "Master Ton Chai"]


def test_an_absence_in_the_first_row_is_no_heading():
    assert names("Zoë Müller,absent\nAli Khan,12\nSam Lee,15") == TRIO


def test_a_dash_sets_off_a_level():
    assert read("Zoë - easy\nSam - hard") == [Pupil("Zoë", Group(EASY)), Pupil("Sam", Group(HARD))]


def test_brackets_set_off_a_level_but_not_a_nickname():
    pupils = [Pupil("Zoë Lee", Group(EASY)), Pupil("Sam Rao", Group(HARD)), Pupil("Ada (Addy)")]
    assert read("Zoë Lee (easier)\nSam Rao [hard]\nAda (Addy)") == pupils


def test_one_level_among_remarks_is_not_dropped_in_silence():
    with pytest.raises(BookgenError, match="line 3: unknown difficulty 'new pupil'"):
        read("Zoë Lee - hard\nSam Rao\nAda Fox - new pupil\nBen Diaz")


def test_brackets_may_hold_a_group_or_stand_beside_a_column_and_a_slip_in_them_is_noted():
    pupils = read("Lee, Ann (HA)\nCox, Ben (hrad)", groups="HA=hard", notes=(notes := []))
    assert pupils[0] == Pupil("Ann Lee", Group(HARD, "HA")) and "'hrad' is no level" in notes[-1]
    assert read("Name,Level\nEli (hard),\nSam,easy") == [Pupil("Eli", Group(HARD)), Pupil("Sam", Group(EASY))]


@pytest.mark.parametrize(
    "line",
    [
        "Ann Lee, Ben Cox, Cara Diaz",
        "Ann Lee (hard), Ben Cox and Cara Diaz",
        "Lee, Ann; Cox, Ben; Diaz, Cara",
        "1. Ann Lee 2. Ben Cox 3. Cara Diaz",
    ],
)
def test_a_class_may_be_typed_along_one_line(line):
    assert names(line) == ["Ann Lee", "Ben Cox", "Cara Diaz"]


def test_two_whole_names_on_a_line_may_be_one_pupil_or_two():
    with pytest.raises(BookgenError, match="one pupil or two"):
        read("Ann Lee, Ben Cox")


def test_a_column_of_medium_alone_is_not_a_level():
    assert read("Name,T-shirt\nZoë,Medium\nSam,") == [Pupil("Zoë"), Pupil("Sam")]


def test_rows_that_a_filter_hides_are_left_out_with_a_note():
    workbook, data, notes = openpyxl.Workbook(), io.BytesIO(), []
    for name in ["Name", *TRIO]:
        workbook.active.append([name])
    workbook.active.row_dimensions[3].hidden = True
    workbook.save(data)
    assert [pupil.name for pupil in read(data.getvalue(), notes=notes)] == ["Zoë Müller", "Sam Lee"]
    assert "1 of 4" in notes[0]
