"""The rules of Find the Spy, as the rule sheet gives them."""

from bookgen.core.errors import WrongAnswer
from bookgen.kinds.spy.model import Case, Form, Spies, Statement


def verify(case: Case, spies: Spies) -> None:
    """Raise WrongAnswer naming the first rule that `spies` breaks."""
    if case.spies is not None and len(spies) != case.spies:
        raise WrongAnswer(f"the number of spies is {case.spies}, but the answer names {len(spies)}")
    for speaker, statement in case.statements.items():
        if statement and speaker in spies and _is_true(statement, spies):
            raise WrongAnswer(f"{speaker} is a spy, but tells the truth")
        if statement and speaker not in spies and not _is_true(statement, spies):
            raise WrongAnswer(f"{speaker} is loyal, but lies")


def _is_true(statement: Statement, spies: Spies) -> bool:
    holds = [(name in spies) == spy for name, spy in statement.facts]
    match statement.form:
        case Form.PLAIN | Form.AND:
            return all(holds)
        case Form.OR:
            return any(holds)
        case Form.IF:
            return holds[1] or not holds[0]
        case Form.SAME:
            return holds[0] == holds[1]
        case Form.DIFFERENT:
            return holds[0] != holds[1]
        case Form.ONE_OF:
            return sum(holds) == 1
