"""Where the bundled fonts, art, templates and word lists are."""

from pathlib import Path


def resource(folder: str) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def bundled(folder: str) -> dict[str, Path]:
    """The TOML files in a resource folder, by name."""
    return {path.stem: path for path in sorted(resource(folder).glob("*.toml"))}
