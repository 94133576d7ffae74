"""Clauses as text: one to a line with named variables, or DIMACS."""

import re
from collections.abc import Sequence

from bookgen.core.errors import BookgenError, excerpt
from bookgen.reading.text import Line, lines_of

Literal = tuple[str, bool]  # a variable's name, and whether it is true
Clause = Sequence[Literal]

_TOKEN = re.compile(r"[-¬~!]|v(?=-)|\w+(?:[-.']\w+)*'?|\S")
_WORDS = ("and", "or", "not", "implies", "iff", "xor")  # which would pass for names, and change the meaning
_PROBLEM_LINE = re.compile(r"(?i)\s*p\s+(cnf\b|\S+(\s+[0-9]+)+\s*$)")
_OR = ("v", "∨", "|", ",")


def read_clauses(text: str) -> tuple[list[Clause], list[str]]:
    """The clauses, and the names of the variables in order."""
    lines = [line for line in lines_of(text) if line.text.split()[:1] not in ([], ["c"])]
    if not lines:
        raise BookgenError("holds no clauses. Write one to a line, such as: -A v B")
    uncommented = [line for line in lines if not line.text.lstrip().startswith("c")]  # DIMACS needs no space after c
    is_numeric = all(re.fullmatch(r"[-0-9\s]+", line.text) for line in uncommented)
    has_ends = any("0" in line.text.split() for line in uncommented)
    if (is_numeric and has_ends) or any(_PROBLEM_LINE.match(line.text) for line in lines):
        return _dimacs(uncommented)
    clauses = []
    for line in lines:
        try:
            clauses.append(read_clause(line.text))
        except BookgenError as error:
            raise line.error(str(error)) from None
    return clauses, list(dict.fromkeys(name for clause in clauses for name, _ in clause))


def read_clause(text: str) -> Clause:
    literals, true, after_or = [], True, True
    for token in _TOKEN.findall(
        " ".join(line.text for line in lines_of(text)).strip().removeprefix("(").removesuffix(")")
    ):
        if token in "-¬~!":
            true = not true
        elif token in _OR and true and not after_or:
            after_or = True
        elif re.match(r"\w", token) and token != "v" and token.lower() not in _WORDS:
            literals.append((token, true))
            true, after_or = True, False
        else:
            raise BookgenError(
                f"{excerpt(token)} is out of place. A clause is names joined by v, each perhaps after -."
            )
    if after_or or not true:
        raise BookgenError(f"{excerpt(text)} lacks a name at its end.")
    return literals


def _dimacs(lines: Sequence[Line]) -> tuple[list[Clause], list[str]]:
    header = re.fullmatch(r"\s*p\s+cnf\s+([0-9]{1,6})\s+([0-9]{1,9})\s*", lines[0].text)
    if not header and _PROBLEM_LINE.match(lines[0].text):
        raise lines[0].error(
            f"{excerpt(lines[0].text)} is not 'p cnf VARIABLES CLAUSES', the only DIMACS that is read."
        )
    clauses: list[Clause] = []
    clause: list[Literal] = []
    for line in lines[1:] if header else lines:
        if line.text.strip() == "%":  # how the SATLIB files end
            break
        for word in line.text.split():
            if not re.fullmatch(r"-?[0-9]{1,9}", word):
                raise line.error(
                    f"{excerpt(word)} is not DIMACS, which has 'p cnf VARIABLES CLAUSES' and then numbers."
                )
            if int(word):
                clause.append((str(abs(int(word))), int(word) > 0))
            else:
                clauses.append(clause)
                clause = []
    if clause:
        clauses.append(clause)
    if header and clauses[int(header[2]) :] == [[]]:  # a lone 0 after the last clause only ends the file
        clauses.pop()
    if not header and len(clauses) > 1 and not clauses[-1]:
        raise lines[-1].error("a lone 0 may end the file or be an empty clause. Remove it, or add a 'p cnf' line.")
    if header and int(header[2]) != len(clauses):
        raise lines[0].error(f"announces {int(header[2])} clauses, but {len(clauses)} follow. End each with 0.")
    declared = map(str, range(1, int(header[1]) + 1)) if header else ()
    return clauses, sorted({*declared, *(name for clause in clauses for name, _ in clause)}, key=int)
