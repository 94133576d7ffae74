"""Make nonograms.png from nonograms.toml: a square tile for each look of each picture, in order, across and then down.

Run it as `python art/nonograms.py`.
"""

import tomllib
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

ART = Path(__file__).parent
TILE, ACROSS = 100, 16
FONT = ImageFont.truetype(ART / "NotoEmoji-Medium.ttf", 120, layout_engine=ImageFont.Layout.BASIC)


def tile(glyph: str, is_solid: bool) -> Image.Image:
    """The glyph's lines; or its silhouette, with the lines inside it left blank. What is shaded is white."""
    lines = Image.new("L", (220, 220))
    ImageDraw.Draw(lines).text((110, 110), glyph, 255, FONT, anchor="mm")
    drawn = lines = lines.point(lambda grey: 255 * (grey > 110))
    if is_solid:
        flooded = lines.copy()
        ImageDraw.floodfill(flooded, (0, 0), 128)
        whole = flooded.point(lambda grey: 255 * (grey != 128))
        drawn = ImageChops.subtract(whole, ImageChops.darker(lines, whole.filter(ImageFilter.MinFilter(19))))
    fitted = ImageOps.pad(drawn.crop(drawn.getbbox()), (TILE, TILE), Image.Resampling.BOX)
    return fitted.point(lambda grey: 255 * (grey > 127))


def main() -> None:
    pictures = tomllib.loads((ART / "nonograms.toml").read_text(encoding="utf-8"))["drawn"].values()
    tiles = [tile(picture["glyph"], look == "solid") for picture in pictures for look in picture["looks"]]
    sheet = Image.new("1", (TILE * ACROSS, TILE * -(-len(tiles) // ACROSS)))
    for at, each in enumerate(tiles):
        sheet.paste(each, (at % ACROSS * TILE, at // ACROSS * TILE))
    sheet.save(ART / "nonograms.png", optimize=True)


if __name__ == "__main__":
    main()
