"""Find the Spy: spies always lie, and everyone else is loyal and tells the truth."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Fact(NamedTuple):
    name: str
    spy: bool = True


class Form(Enum):
    """The forms of statement, each with its text. A name alone stands for "is a spy"."""

    PLAIN = "{}"
    AND = "{} and {}"
    OR = "{} or {}"
    IF = "if {} then {}"
    SAME = "{} same as {}"
    DIFFERENT = "{} differs from {}"
    ONE_OF = "one of {}, {}, {}"


NEGATABLE = (Form.PLAIN, Form.AND, Form.OR, Form.IF)  # the forms whose names may have "not" before them


class Statement(NamedTuple):
    form: Form
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Case:
    statements: Mapping[str, Statement | None]  # by suspect; one may keep silent
    spies: int | None  # how many there are, if that is known

    @property
    def suspects(self) -> list[str]:
        return list(self.statements)


Spies = frozenset[str]
