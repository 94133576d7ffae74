"""Pages to SVG.

Letters are drawn as outlines, so that they look the same without our fonts, even in programs that ignore embedded
ones. The same words lie over them as invisible text, to be searched, selected and read aloud.
"""

import base64
import io
from functools import cache
from html import escape
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from bookgen.core.drawing import Path, Text
from bookgen.core.page import Colour, Ink, Page, Picture
from bookgen.core.seal import sealed
from bookgen.theme.typefaces import Face, Typefaces

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
_SHARP = 'stroke-linecap="square" stroke-miterlimit="10"'  # PDF's limit; SVG's own would blunt an arrow's tip


def svg_bytes(page: Page, typefaces: Typefaces, width: int, *, transparent: bool = False) -> bytes:
    glyphs: dict[tuple[Face, str], str] = {}  # the id of each outline used
    body = [] if transparent else [f'<rect width="{page.width:g}" height="{page.height:g}" fill="#ffffff"/>']
    for mark in page.marks:
        if isinstance(mark, Path):
            body.append(f'<path d="{_path_data(mark)}" {_paint(mark.style)}/>')
        elif isinstance(mark, Text):
            body.append(_text(mark, typefaces, glyphs))
        elif isinstance(mark, Picture):
            body.append(_picture(mark))
    outlines = [_glyph(face, char, name) for (face, char), name in glyphs.items()]
    root = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{round(width * page.height / page.width)}" '
        f'viewBox="0 0 {page.width:g} {page.height:g}">'
    )
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', root, "<defs>", *outlines, "</defs>", *body, "</svg>\n"]
    return sealed("\n".join(lines).encode())


def _colour(colour: Colour | None) -> str:
    if colour is None:
        return "none"
    return "#" + "".join(f"{round(part * 255):02x}" for part in colour)


def _paint(ink: Ink) -> str:
    fill = f'fill="{_colour(ink.fill)}"'
    if ink.stroke is None:
        return fill
    ends = _ROUND if ink.round else _SHARP
    return f'{fill} stroke="{_colour(ink.stroke)}" stroke-width="{ink.line:.3f}" {ends}'


def _path_data(path: Path[Ink]) -> str:
    commands = []
    for (x, y), pieces, closed in path.contours:
        commands.append(f"M{x:.2f} {y:.2f}")
        for piece in pieces:
            commands.append(("L" if len(piece) == 1 else "C") + " ".join(f"{x:.2f} {y:.2f}" for x, y in piece))
        if closed:
            commands.append("Z")
    return "".join(commands)


def _text(text: Text[Ink], typefaces: Typefaces, glyphs: dict[tuple[Face, str], str]) -> str:
    """A group whose units are thousandths of the type size."""
    uses, advance = [], 0.0
    for face, run in typefaces.runs(text.text, text.style.font):
        for char in run:
            name = glyphs.setdefault((face, char), f"g{len(glyphs)}")
            uses.append(f'<use xlink:href="#{name}" x="{advance:g}"/>')
            advance += face.widths.get(ord(char), 0)
    back, down = text.align * advance * text.size / 1000, typefaces.cap_height(text.size, text.style.font) / 2
    words = f'<text font-size="1000" textLength="{advance:g}" fill-opacity="0">{escape(text.text)}</text>'
    turn = f"rotate({text.angle:g} {text.x:.2f} {text.y:.2f}) " if text.angle else ""
    place = f"{turn}translate({text.x - back:.2f} {text.y + down:.2f}) scale({text.size / 1000:.6f})"
    return f'<g transform="{place}" fill="{_colour(text.style.fill)}">{"".join(uses)}{words}</g>'


def _picture(picture: Picture) -> str:
    box = f'x="{picture.x:.2f}" y="{picture.y:.2f}" width="{picture.width:.2f}" height="{picture.height:.2f}"'
    data = base64.b64encode(picture.jpeg).decode()
    return f'<image {box} preserveAspectRatio="none" xlink:href="data:image/jpeg;base64,{data}"/>'


@cache
def _font(face: Face) -> Any:
    return TTFont(io.BytesIO(face.data), fontNumber=0, lazy=True)


def _glyph(face: Face, char: str, name: str) -> str:
    font = _font(face)
    outlines, scale = font.getGlyphSet(), 1000 / font["head"].unitsPerEm
    pen = SVGPathPen(outlines)
    outlines[font.getBestCmap().get(ord(char), font.getGlyphName(0))].draw(pen)
    return f'<path id="{name}" transform="scale({scale:g} {-scale:g})" d="{pen.getCommands()}"/>'
