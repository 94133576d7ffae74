"""Every printed word comes from a language file, through a Wording."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from bookgen.core.errors import BookgenError, unknown
from bookgen.core.grid import Cell

_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, eq=False)
class Wording:
    phrases: Mapping[str, str]  # by dotted key, such as "hidato.rules"
    verbatim: frozenset[str] = frozenset()  # the keys whose phrases have no blanks, whatever braces they hold

    def __call__(self, key: str, **values: object) -> str:
        """The phrase with its {blanks} filled. The values are never read for blanks themselves."""
        if key in self.verbatim:
            return self.phrases[key]
        if values.get("count") == 1 and f"{key}_one" in self.phrases:
            key += "_one"
        return _BLANK.sub(lambda blank: str(values[blank[1]]), self.phrases[key])

    def sentence(self, key: str, **values: object) -> str:
        text = self(key, **values)
        return text[:1].upper() + text[1:]

    def cell(self, cell: Cell) -> str:
        return self("words.cell", row=cell[0] + 1, column=cell[1] + 1)

    def date(self, day: date) -> str:
        return self("date.whole", day=day.day, month=self(f"date.months.{day.month}"), year=day.year)

    def series(self, items: Iterable[object], joint: str = "and") -> str:
        """'a, b and c'. Items that hold commas themselves are parted by semicolons."""
        *first, last = map(str, items)
        comma = "; " if "," in last else ", "
        return self(f"words.{joint}", first=comma.join(first), last=last) if first else last

    def cells(self, cells: Iterable[Cell], joint: str = "and") -> str:
        return self.series(map(self.cell, cells), joint)

    def but(self, changes: Mapping[str, str]) -> "Wording":
        """This wording with some phrases replaced. A new phrase may use only the blanks of the old one."""
        for key, phrase in changes.items():
            if key not in self.phrases:
                raise unknown("key", key, self.phrases)
            allowed = _BLANK.findall(self.phrases[key] + self.phrases.get(key.removesuffix("_one"), ""))
            if strange := sorted(set(_BLANK.findall(phrase)) - set(allowed)):
                offer = ", ".join(f"{{{name}}}" for name in dict.fromkeys(allowed)) or "none"
                raise BookgenError(f"'{key}' has no blank {{{strange[0]}}}. Its blanks are: {offer}.")
        return Wording({**self.phrases, **changes}, self.verbatim)

    def saying(self, texts: Mapping[str, str]) -> "Wording":
        """This wording with a user's own text, just as it was typed, for some phrases."""
        return Wording({**self.phrases, **texts}, self.verbatim.union(texts))
