"""Opening users' images safely, and finding the figure in a silhouette."""

import io
import warnings
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageStat

from bookgen.core.errors import BookgenError
from bookgen.core.fence import permitted
from bookgen.core.run import Note, unsaid

MOST_PIXELS = 40_000_000
_UNCALIBRATED = 0xFFFF
_MODES = {"RGB": "RGB", "CMYK": "CMYK", "GRAY": "L"}  # by a profile's colour space


def open_picture(path: Path, note: Note = unsaid) -> Image.Image:
    """The image, the right way up, in sRGB with transparency."""
    too_large = BookgenError(f"is over the limit of {MOST_PIXELS // 1_000_000} megapixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(permitted(path)) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise too_large
            if _lacks_profile(picture):
                note(
                    f"Warning: {path} is not sRGB and has no colour profile, so its colours may shift. Save it as sRGB."
                )
            upright = ImageOps.exif_transpose(picture)
            if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                upright = upright.convert("I").point(lambda value: value / 256)
            return _in_srgb(upright, picture.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        reason = getattr(error, "strerror", None) or "it is damaged or is not an image"
        raise BookgenError(f"cannot be read: {reason.lower()}.") from None


def _lacks_profile(picture: Image.Image) -> bool:
    """Cameras mark Adobe RGB only as not being sRGB."""
    space = picture.getexif().get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.ColorSpace)
    return not picture.info.get("icc_profile") and (picture.mode == "CMYK" or space == _UNCALIBRATED)


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """Pillow's own `convert` ignores a colour profile, which shifts every colour of a CMYK or Adobe RGB picture."""
    plain = picture.convert("RGBA")
    if not profile:
        return plain
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        colours = picture.convert(_MODES[source.profile.xcolor_space.strip()])
        converted = ImageCms.profileToProfile(colours, source, ImageCms.createProfile("sRGB"), outputMode="RGB")
    except (OSError, KeyError, ImageCms.PyCMSError):
        raise BookgenError("has a colour profile that cannot be used. Save it as sRGB.") from None
    assert converted  # it is None only for a conversion in place
    return Image.merge("RGBA", (*converted.split(), plain.getchannel("A")))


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
