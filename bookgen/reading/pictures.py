"""Opening users' images safely, and finding the figure in a silhouette."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps, ImageStat

from bookgen.core.errors import BookgenError

MOST_PIXELS = 40_000_000


def open_picture(path: Path) -> Image.Image:
    """The image, the right way up, as RGBA."""
    too_large = BookgenError(f"is over the limit of {MOST_PIXELS // 1_000_000} megapixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(picture)
            if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                upright = upright.convert("I").point(lambda value: value / 256)
            return upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        reason = getattr(error, "strerror", None) or "it is damaged or is not an image"
        raise BookgenError(f"cannot be read: {reason.lower()}.") from None


def figure_in(picture: Image.Image) -> Image.Image:
    """The figure in white on black, cropped. It is what is opaque, or else what differs from the corners."""
    figure = picture.getchannel("A")
    if ImageStat.Stat(figure).extrema[0][0] >= 128:
        figure = ImageOps.autocontrast(picture.convert("L"))
        corners = [(x, y) for x in (0, figure.width - 1) for y in (0, figure.height - 1)]
        if sum(figure.crop((x, y, x + 1, y + 1)).tobytes()[0] >= 128 for x, y in corners) >= 2:
            figure = ImageOps.invert(figure)
    figure = figure.point(lambda value: 255 * (value >= 128))
    box = figure.getbbox()
    if box is None or picture.getcolors(1):
        raise BookgenError("shows no figure. Use a dark shape on a light or transparent ground.")
    return figure.crop(box)
