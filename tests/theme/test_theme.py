import io
from dataclasses import replace

import pdfplumber
import pytest

from bookgen.core.drawing import Text
from bookgen.core.page import Colour, Page, Role
from bookgen.publishing.theming import theme_for
from bookgen.render.pdf import pdf_bytes
from bookgen.requests.edition import Edition
from bookgen.theme.theme import HEADING, STRONG
from bookgen.theme.typefaces import NOTO_SANS, Typeface, Typefaces


@pytest.mark.parametrize(("role", "letter"), [(Role.HEADING, "H"), (Role.TEXT, "T"), (Role.GRID, "G")])
def test_a_roles_typeface_sets_that_role_alone(role, letter):
    never_bold = Typeface(NOTO_SANS.regular, NOTO_SANS.regular)
    theme = replace(theme_for(Edition(), {}), typefaces=Typefaces(**{role.value: never_bold}))
    marks = [theme.text("H", 10, 10, 9, HEADING), theme.text("T", 30, 10, 9, STRONG)]
    marks += theme.drawn([Text("given", "G", 0, 0, 1)], 50, 10, 9)
    with pdfplumber.open(io.BytesIO(pdf_bytes([Page(99, 99, marks)], theme.typefaces))) as pdf:
        assert [char["text"] for char in pdf.pages[0].chars if "Bold" not in char["fontname"]] == [letter]


def test_a_palette_colours_every_grey_of_the_template():
    theme = theme_for(Edition(), {}).in_colours(ink=Colour(0, 0, 0.5), paper=Colour(1, 1, 0.5))
    fills = [theme.ink(style).fill for style in ("solid", "block", "paper")]
    assert fills == [(0, 0, 0.5), (0.5, 0.5, 0.5), (1, 1, 0.5)]


def test_a_tint_too_light_for_the_printer_is_darkened_and_white_stays_white():
    theme = theme_for(Edition(printer="kdp"), {"template": "styles.tint.fill = 0.97"})
    assert (theme.ink("tint").fill.red, theme.ink("paper").fill.red) == (0.9, 1)
