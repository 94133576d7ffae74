import json
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfWriter

from bookgen.render.proof import Document


@pytest.fixture
def cover(bookgen):
    """Make the cover of a book that claims so many pages."""
    bookgen("build --count 4 --size 5 --paper 6x9 --title Trails --author Someone --seed 1 -o b.pdf")

    def make(printer, pages, options=""):
        book = json.loads(Path("b.json").read_text())
        book["design"]["printer"], book["pages"] = printer, pages
        Path("b.json").write_text(json.dumps(book))
        return bookgen(f"cover b.json {options}")

    return make


@pytest.mark.parametrize(
    ("printer", "pages", "options", "spine", "clearance"),
    [
        ("kdp", 78, "", 78 * 0.002252, None),
        ("kdp", 110, "", 110 * 0.002252, 0.0625),
        ("kdp", 200, "--stock cream", 0.5, 0.0625),
        ("lulu", 222, "", 0.56, 0.125),
    ],
)
def test_the_sheet_has_bleed_and_a_spine_with_text_when_thick_enough(cover, printer, pages, options, spine, clearance):
    cover(printer, pages, options)
    with pdfplumber.open("b-cover.pdf") as pdf:
        (page,) = pdf.pages
        assert (page.width / 72, page.height / 72) == pytest.approx((12.25 + spine, 9.25), abs=1e-3)
        image = page.to_image(144).original.convert("RGB")
    left, right = round(6.125 * 144), round((6.125 + spine) * 144)
    assert (len(image.crop((left, 0, right, image.height)).getcolors(9999)) > 1) == bool(clearance)
    for edge in (left, right - int((clearance or 0) * 144)):
        assert len(image.crop((edge, 0, edge + max(1, int((clearance or 0) * 144)), image.height)).getcolors()) == 1
    barcode = image.crop(
        (round(3.875 * 144) + 1, round(7.675 * 144) + 1, round(5.875 * 144) - 1, round(8.875 * 144) - 1)
    )
    assert [colour for _, colour in barcode.getcolors()] == [(255, 255, 255)]


def test_the_front_is_a_png_in_the_authors_colour_or_picture(cover):
    cover("kdp", 100, "--colour 800000")
    with Image.open("b-cover.png") as front:
        assert front.size == (1707, 2560) and front.getpixel((5, 5)) == (128, 0, 0)
    Image.new("RGB", (600, 900), "lime").save("art.png")
    assert "only 97 dpi" in cover("kdp", 100, "--image art.png").err
    with Image.open("b-cover.png") as front:
        assert front.getpixel((850, 1400))[1] > 240


def test_the_spine_follows_pages_that_were_added_to_the_pdf(bookgen):
    bookgen("build --count 2 --size 4 --paper 4x6 -o b.pdf")
    pdf = PdfWriter(clone_from="b.pdf")
    while len(pdf.pages) < 100:
        pdf.add_blank_page()
    pdf.write("b.pdf")
    made = bookgen("cover b.json")
    assert "now has 100 pages" in made.err and "0.225 in" in made.out
    assert "0.450 in" in bookgen("cover b.json --pages 200").out


@pytest.mark.parametrize(
    "options",
    [
        "--size 12 --paper 6x9",
        "--size 20",
        "--kind snakes,spy,pacman,tiles --paper 5.5x8.5",
        "--size 4 --paper 4x6 --lang de",
    ],
)
def test_no_type_on_a_cover_is_under_seven_points(bookgen, options):
    bookgen(f"build --count 4 --difficulty easy --seed 1 {options} -o b.pdf")
    bookgen("cover b.json")
    (proof,) = Document(Path("b-cover.pdf").read_bytes()).proofs()
    assert len(proof.lettering) > 20 and min(text.size for text in proof.lettering) >= 6.99
