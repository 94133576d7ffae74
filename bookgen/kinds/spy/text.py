"""A case as text: `spies: 2`, then a line such as `Ada: Ben or not Cleo` for each suspect."""

import re
from collections.abc import Iterator, Sequence

from bookgen.core.errors import BookgenError, WrongAnswer, excerpt, located, unknown
from bookgen.kinds.spy.model import NEGATABLE, Case, Fact, Form, Spies, Statement
from bookgen.reading.text import Line, each, lines_of, paragraphs, run_together

MOST_SUSPECTS = 10
_NAME = r"[^\W\d_][\w'-]{0,19}"
_RESERVED = {"and", "or", "not", "if", "then", "same", "as", "differs", "from", "one", "of", "nobody", "i"}
_FACT = rf"((?:not )?{_NAME})"
_PATTERNS = {
    form: re.compile(form.value.replace(",", "").replace("{}", _FACT if form in NEGATABLE else f"({_NAME})"), re.I)
    for form in Form
}


def read(text: str) -> Iterator[Case | BookgenError]:
    text = run_together(text)
    cases: list[list[Line]] = []
    speakers = set(re.findall(rf"(?m)^[ \t]*({_NAME})[ \t]*:", text.lower()))
    for lines in paragraphs([line for line in lines_of(text) if not line.text.lstrip().startswith("#")]):
        said = lines[1:] if _is_title(lines[0], speakers) else lines
        if said and cases and not _starts_afresh(cases[-1], said):
            cases[-1] += said
        elif said:
            cases.append(said)
    return each(_case, cases)


def _is_title(line: Line, speakers: set[str]) -> bool:
    """A line that names a suspect or counts spies is never skipped: if it has a slip, that must be reported."""
    words = set(re.findall(r"\w+", line.text.lower()))
    counts = bool(words & {"spy", "spies"}) and re.search(r"(?i)\d|\b(one|two|three|four)\b", line.text)
    return not words & speakers and not counts


def _starts_afresh(earlier: Sequence[Line], lines: Sequence[Line]) -> bool:
    """Whether a blank line begins another case, or only spaces one out."""
    return len(earlier) > 1 and (len(lines) > 1 or _count(lines[0]) is not None)


def _count(line: Line) -> int | None:
    match = re.fullmatch(
        r"\s*(?:spies\s*[:=]?\s*([0-9]{1,3})|(?:there (?:is|are) )?([0-9]{1,3}) sp(?:y|ies))\.?\s*",
        line.text,
        re.IGNORECASE,
    )
    return int(match[1] or match[2]) if match else None


def _case(lines: Sequence[Line]) -> Case:
    said: dict[str, Line] = {}
    spies = None
    for line in lines:
        name, colon, words = (part.strip() for part in line.text.partition(":"))
        if spies is None and _count(line) is not None:
            spies = _count(line)
        elif not colon or not re.fullmatch(_NAME, name) or name.lower() in _RESERVED | {"spies"}:
            raise line.error("is not a one-word name, a colon and a statement, as in 'Ada: Ben or not Cleo'.")
        elif name.lower() in map(str.lower, said):
            raise line.error(f"{name} speaks twice. Each suspect makes one statement.")
        elif len(said) == MOST_SUSPECTS:
            raise line.error(f"is over the limit of {MOST_SUSPECTS} suspects.")
        else:
            said[name] = Line(line.number, words)
    if not said:
        raise lines[0].error("no suspect follows. Give each a line such as 'Ada: Ben or not Cleo'.")
    return Case({name: _statement(line, list(said)) for name, line in said.items()}, spies)


def _statement(line: Line, suspects: Sequence[str]) -> Statement | None:
    words = " ".join(line.text.strip("'. ").split())
    words = re.sub(rf"({_NAME}) is (?:not a spy|loyal)\b", r"not \1", words).replace(" is a spy", "")
    if not words:
        return None
    for form, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(words):
            with located(f"line {line.number}"):
                return Statement(
                    form, tuple(Fact(_named(fact.split()[-1], suspects), " " not in fact) for fact in match.groups())
                )
    forms = "; ".join(form.value.format(*"ABC") for form in Form)
    raise line.error(f"cannot read {excerpt(words)}. The forms are: {forms}. 'not A' means that A is loyal.")


def _named(name: str, suspects: Sequence[str]) -> str:
    for suspect in suspects:
        if suspect.lower() == name.lower():
            return suspect
    raise unknown("suspect", name, suspects)


def read_answer(case: Case, text: str) -> Spies:
    lines = (line.text.rpartition(":")[2] for line in lines_of(text) if not line.text.startswith("One solution"))
    names = [name.strip("'") for name in re.findall(_NAME, " ".join(lines))]
    try:
        return frozenset(_named(name, case.suspects) for name in names if name.lower() not in ("and", "nobody"))
    except BookgenError as error:
        raise WrongAnswer(str(error).partition(". ")[0]) from None


def write(case: Case) -> str:
    lines = [] if case.spies is None else [f"spies: {case.spies}"]
    for name, said in case.statements.items():
        words = said.form.value.format(*(who if spy else f"not {who}" for who, spy in said.facts)) if said else ""
        lines.append(f"{name}: {words}".rstrip())
    return "\n".join(lines)


def write_answer(case: Case, spies: Spies) -> str:
    return " ".join(name for name in case.suspects if name in spies) or "nobody"


def canonical(case: Case) -> str:
    """The same for any names: suspects are known by their place in the list."""
    seat = {name: number for number, name in enumerate(case.suspects)}
    said = [s and (s.form.name, [(seat[name], spy) for name, spy in s.facts]) for s in case.statements.values()]
    return str((case.spies, said))
