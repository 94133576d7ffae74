"""Pictures of pages as things: a book that stands, a book that lies open, loose leaves. Each has a clear ground."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bookgen.core.drawing import Box

Rgb = tuple[int, int, int]

_TURN, _FAR = 0.93, 0.94  # a standing book's front: its width, and the height of its far edge, as shares
_PAGE_EDGES, _BETWEEN_PAGES = "#f6f2e8", "#d9d3c4"
_SMOOTH = Image.Resampling.BICUBIC


def main_colour(image: Image.Image) -> Rgb:
    """The commonest of its stronger colours."""
    few = image.convert("RGB").resize((80, 80)).quantize(8).convert("RGB")
    counted: list[tuple[int, Rgb]] = few.getcolors() or []  # type: ignore[assignment]
    return max(counted, key=lambda each: each[0] * (max(each[1]) - min(each[1]) + 8))[1]


def standing(front: Image.Image, thickness: float) -> Image.Image:
    """Turned a little, so that the edges of its pages show. The thickness is a share of its width."""
    height, width = front.height, round(front.width * _TURN)
    depth = round(front.width * min(0.16, 0.012 + thickness))
    book = Image.new("RGBA", (2 * (width + depth + 8), 2 * height))  # at twice the size, for smooth edges
    pen, near, far = ImageDraw.Draw(book), 2 * width, 2 * (width + depth)

    def edge(share: float, inset: float) -> list[tuple[float, float]]:
        x, top = near + (far - near) * share, 2 * height * (inset + 0.03 * share)
        return [(x, top), (x, 2 * height - top)]

    pen.polygon([*edge(0, 0.02), *reversed(edge(1.09, 0))], fill=main_colour(front))
    pen.polygon([*edge(-0.1, 0.008), *reversed(edge(1, 0.008))], fill=_PAGE_EDGES)
    for leaf in range(1, lines := max(2, depth // 9)):
        pen.line(edge(leaf / lines, 0.008), fill=_BETWEEN_PAGES, width=2)
    book = book.reduce(2)
    book.alpha_composite(
        _receding(_shaded(front, [(0, 0.3), (0.012, 0), (0.03, 0), (0.038, 0.2), (0.06, 0), (1, 0)]), width)
    )
    return book


def _receding(image: Image.Image, width: int) -> Image.Image:
    """In perspective, with its left edge further away."""
    padded = ImageOps.expand(image.convert("RGBA"), 2, (0, 0, 0, 0))
    narrowing, middle, stretch = (1 / _FAR - 1) / width, padded.height / 2, padded.height / (image.height * _FAR)
    across = (padded.width / _FAR / width, 0, 0)
    down = (middle * narrowing, stretch, middle - image.height / 2 * stretch)
    return padded.transform((width, image.height), Image.Transform.PERSPECTIVE, (*across, *down, narrowing, 0), _SMOOTH)


def _shaded(image: Image.Image, stops: Sequence[tuple[float, float]]) -> Image.Image:
    """Darkened in upright bands. Each stop is a share of the width, and how dark it is there."""
    strip = Image.new("L", (image.width, 1))
    for (start, one), (end, other) in pairwise(stops):
        for x in range(round(start * image.width), round(end * image.width)):
            share = (x / image.width - start) / (end - start)
            strip.putpixel((x, 0), max(0, round(255 * (one + (other - one) * share))))
    return Image.composite(Image.new("RGB", image.size), image.convert("RGB"), strip.resize(image.size))


def lying_open(left: Image.Image, right: Image.Image, cover: Rgb) -> Image.Image:
    """On the pages below them, and on the cover."""
    pages = Image.new("RGB", (2 * left.width, left.height))
    pages.paste(left)
    pages.paste(right, (left.width, 0))
    step = max(2, left.width // 260)
    book = Image.new("RGBA", (pages.width + 12 * step, pages.height + 5 * step))
    pen = ImageDraw.Draw(book)
    pen.rounded_rectangle((0, 2 * step, book.width - 1, book.height - 1), step, cover)
    for leaf in range(4, 0, -1):
        box = ((6 - leaf) * step, leaf * step * 0.7, book.width - (6 - leaf) * step, pages.height + leaf * step * 0.7)
        pen.rectangle(box, _PAGE_EDGES, _BETWEEN_PAGES)
    fold = [(0, 0), (0.44, 0), (0.485, 0.08), (0.5, 0.3), (0.51, 0.08), (0.54, 0), (1, 0)]
    book.paste(_shaded(pages, fold), (6 * step, 0))
    return book


def askew(image: Image.Image, degrees: float) -> Image.Image:
    return ImageOps.expand(image.convert("RGBA"), 2, (255, 255, 255, 0)).rotate(-degrees, _SMOOTH, expand=True)


def lay(ground: Image.Image, thing: Image.Image, box: Box) -> None:
    """Put a thing in the middle of a box of pixels, as large as fits, with a soft shadow under it."""
    thing = ImageOps.contain(thing.convert("RGBA"), (round(box.width), round(box.height)), Image.Resampling.LANCZOS)
    x, y = round(box.middle[0] - thing.width / 2), round(box.middle[1] - thing.height / 2)
    softness = ground.width // 130
    shadow = Image.new("L", ground.size)
    shadow.paste(90, (x + softness // 2, y + softness), thing)
    blurred = shadow.reduce(4).filter(ImageFilter.GaussianBlur(softness / 4)).resize(ground.size, _SMOOTH)
    ground.paste((20, 18, 30), mask=blurred)
    ground.paste(thing, (x, y), thing)
