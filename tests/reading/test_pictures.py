import pytest
from PIL import Image, ImageCms

from bookgen.core.errors import BookgenError
from bookgen.reading.pictures import open_picture


def swapped_profile():
    """sRGB with its red and green primaries changed over."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")


def test_a_picture_is_converted_by_its_colour_profile_and_keeps_its_transparency(tmp_path):
    Image.new("RGBA", (2, 2), (200, 40, 90, 128)).save(tmp_path / "p.png", icc_profile=swapped_profile())
    assert open_picture(tmp_path / "p.png").getpixel((0, 0)) == pytest.approx((40, 200, 90, 128), abs=2)


def test_a_damaged_profile_is_refused(tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "p.png", icc_profile=b"no profile")
    with pytest.raises(BookgenError, match="colour profile"):
        open_picture(tmp_path / "p.png")


def test_a_cmyk_picture_with_no_profile_gets_a_warning(tmp_path):
    Image.new("CMYK", (4, 4)).save(tmp_path / "art.jpg")
    notes = []
    open_picture(tmp_path / "art.jpg", notes.append)
    assert "colours may shift" in notes[0]
