"""What every request has: fields that are held to their types, and that can be laid over a plan or a book."""

import dataclasses
import operator
import os
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, Any, SupportsIndex, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from bookgen.core.errors import BookgenError
from bookgen.reading.settings import in_plain_words

Base = TypeVar("Base", bound="Struct | Fields")

Names = str | list[str]  # one name, a comma list, or a list
Volume = Annotated[int, Meta(ge=1, le=9999)]


@dataclass(frozen=True, kw_only=True)
class Fields:
    """A field that is None was not given, so a plan's or a book's own value stands, or else the default."""

    def __post_init__(self) -> None:
        for name, wanted in _types(type(self)).items():
            object.__setattr__(self, name, converted(name, getattr(self, name), wanted))

    def given(self, *models: type) -> list[str]:
        """The names of the fields that were given and that all of `models` have too."""
        shared = [name for name in _types(type(self)) if all(name in _types(model) for model in models)]
        return [name for name in shared if getattr(self, name) not in (None, ())]

    def laid_over(self, base: Base, *within: type) -> Base:
        """`base`, with the value of each of its fields that was given here."""
        changes = {name: getattr(self, name) for name in self.given(type(base), *within)}
        if isinstance(base, Struct):
            return msgspec.structs.replace(base, **changes)
        return dataclasses.replace(base, **changes)


def _types(model: type[Any]) -> dict[str, Any]:
    fields = msgspec.structs.fields(model) if issubclass(model, Struct) else dataclasses.fields(model)
    return {field.name: field.type for field in fields}


def converted(name: str, value: object, wanted: Any) -> Any:
    """A field's value as its `wanted` type, or else an error about that field."""
    value = _plain(value, wanted)
    try:
        return msgspec.convert(value, wanted, dec_hook=lambda _, path: as_path(path, name))
    except msgspec.ValidationError as error:
        problem = in_plain_words(error)
        raise BookgenError(f"`{name}`: {problem[0].lower()}{problem[1:]}", name) from None


def _plain(value: object, wanted: Any) -> object:
    """What Python callers pass for a whole number, a flag or a file's name, as a plan would have it."""
    if isinstance(value, SupportsIndex) and not isinstance(value, int):  # such as NumPy's integers
        return operator.index(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, os.PathLike) and str in get_args(wanted):
        return os.fspath(value)
    return False if value is None and wanted is bool else value


def as_path(value: object, field: str) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise BookgenError(f"`{field}`: expected a path.", field)
    return value if isinstance(value, Path) else Path(value)


def names_in(value: Names, field: str) -> list[str]:
    """The different names in a field, in their order."""
    found = [name.strip() for name in (value.split(",") if isinstance(value, str) else value) if name.strip()]
    if not found:
        raise BookgenError(f"`{field}` is empty. Name one, or leave it out.", field)
    return list(dict.fromkeys(found))
