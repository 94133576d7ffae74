"""Pages to SVG.

Letters are drawn as outlines, so that they look the same without our fonts, even in programs that ignore embedded
ones. The same words lie over them as invisible text, to be searched, selected and read aloud.
"""

import base64
from collections.abc import Sequence
from html import escape

from bookgen.core.drawing import Contour, Path, Text
from bookgen.core.page import Colour, Die, Ink, Page, Picture, Stamp
from bookgen.core.seal import sealed
from bookgen.theme.faces import EM, Face
from bookgen.theme.typefaces import Typefaces

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
_SHARP = 'stroke-linecap="square" stroke-miterlimit="10"'  # PDF's limit; SVG's own would blunt an arrow's tip


def svg_bytes(page: Page, typefaces: Typefaces, width: int, *, transparent: bool = False) -> bytes:
    glyphs: dict[tuple[Face, int], str] = {}  # the id of each outline used
    dies: dict[Die, str] = {}
    body = [] if transparent else [f'<rect width="{page.width:g}" height="{page.height:g}" fill="#ffffff"/>']
    for mark in page.marks:
        if isinstance(mark, Path):
            body.append(_path(mark))
        elif isinstance(mark, Text):
            body.append(_text(mark, typefaces, glyphs))
        elif isinstance(mark, Stamp):
            place = f"translate({mark.x:.2f} {mark.y:.2f}) rotate({mark.angle:g}) scale({mark.size / Die.SIDE:.6f})"
            body.append(f'<use xlink:href="#{dies.setdefault(mark.die, f"d{len(dies)}")}" transform="{place}"/>')
        elif isinstance(mark, Picture):
            body.append(_picture(mark))
    outlines = [_glyph(face, glyph, name) for (face, glyph), name in glyphs.items()]
    outlines += [f'<g id="{name}">{"".join(map(_path, die.paths))}</g>' for die, name in dies.items()]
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
    gap = max(0, ink.dots - ink.dash)
    ends = (_ROUND if ink.round else _SHARP) + (f' stroke-dasharray="{ink.dash:.3f} {gap:.3f}"' if ink.dots else "")
    return f'{fill} stroke="{_colour(ink.stroke)}" stroke-width="{ink.line:.3f}" {ends}'


def _path(path: Path[Ink]) -> str:
    return f'<path d="{_path_data(path.contours)}" {_paint(path.style)}/>'


def _path_data(contours: Sequence[Contour]) -> str:
    commands = []
    for (x, y), pieces, closed in contours:
        commands.append(f"M{x:.2f} {y:.2f}")
        for piece in pieces:
            commands.append(("L" if len(piece) == 1 else "C") + " ".join(f"{x:.2f} {y:.2f}" for x, y in piece))
        if closed:
            commands.append("Z")
    return "".join(commands)


def _text(text: Text[Ink], typefaces: Typefaces, glyphs: dict[tuple[Face, int], str]) -> str:
    """A group whose units are thousandths of the type size."""
    uses, advance = [], 0.0
    for face, run in typefaces.setting(text.text, text.style.font).runs:
        for glyph in run:
            name = glyphs.setdefault((face, glyph.id), f"g{len(glyphs)}")
            uses.append(f'<use xlink:href="#{name}" x="{advance + glyph.x:g}" y="{0 - glyph.y:g}"/>')
            advance += glyph.advance
    back, down = (
        text.align * typefaces.width(text.text, text.size, text.style.font),
        typefaces.cap_height(text.size, text.style.font) / 2,
    )
    words = f'<text font-size="{EM}" textLength="{advance:g}" fill-opacity="0">{escape(text.text)}</text>'
    turn = f"rotate({text.angle:g} {text.x:.2f} {text.y:.2f}) " if text.angle else ""
    place = f"{turn}translate({text.x - back:.2f} {text.y + down:.2f}) scale({text.size / EM:.6f})"
    return f'<g transform="{place}" fill="{_colour(text.style.fill)}">{"".join(uses)}{words}</g>'


def _picture(picture: Picture) -> str:
    box = f'x="{picture.x:.2f}" y="{picture.y:.2f}" width="{picture.width:.2f}" height="{picture.height:.2f}"'
    data = base64.b64encode(picture.data).decode()
    kind = "png" if picture.data.startswith(b"\x89PNG") else "jpeg"
    return f'<image {box} preserveAspectRatio="none" xlink:href="data:image/{kind};base64,{data}"/>'


def _glyph(face: Face, glyph: int, name: str) -> str:
    return f'<path id="{name}" transform="scale(1 -1)" d="{_path_data(face.outline(glyph))}"/>'
