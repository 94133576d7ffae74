"""A case in words: what each suspect says, and the reasoning that unmasks the spies."""

from collections.abc import Sequence

from bookgen.core.wording import Wording
from bookgen.kinds.spy.logic import Argument, Inference, Refutation
from bookgen.kinds.spy.model import Fact, Form, Statement
from bookgen.kinds.spy.solve import COUNT, no


def _side(fact: Fact) -> str:
    return "spy" if fact.spy else "loyal"


def spoken(speaker: str, statement: Statement, words: Wording) -> str:
    form, facts = statement
    first, last = facts[0], facts[-1]
    names = [words("spy.says.me") if fact.name == speaker and len(facts) > 1 else fact.name for fact in facts]

    def clause(fact: Fact, key: str = "is") -> str:
        if key == "is" and fact.name == speaker:
            key = "am"
        return words(f"spy.says.{key}_{_side(fact)}", name=fact.name)

    if form == Form.PLAIN:
        return words.sentence("spy.says.plain", first=clause(first))
    if form == Form.IF:
        return words.sentence("spy.says.if", first=clause(first, "if"), last=clause(last, "then"))
    if form == Form.ONE_OF:
        return words.sentence("spy.says.one_of", names=words.series(fact.name for fact in facts))
    if form in (Form.SAME, Form.DIFFERENT):
        person = "_we" if speaker in (first.name, last.name) else ""
        return words.sentence(f"spy.says.{form.name.lower()}{person}", names=words.series(names))
    if first.spy == last.spy and speaker not in (first.name, last.name):
        return words.sentence(f"spy.says.{form.name.lower()}_{_side(first)}", names=words.series(names))
    return words.sentence(f"spy.says.{form.name.lower()}", first=clause(first), last=clause(last))


def _facts(facts: Sequence[Fact], words: Wording) -> str:
    """'Ada is a spy and Ben and Cleo are loyal', with a comma for the first 'and'."""
    parts = []
    for side in ("spy", "loyal"):
        if names := [fact.name for fact in facts if _side(fact) == side]:
            parts.append(words(f"spy.steps.{side}", names=words.series(names), count=len(names)))
    return ", ".join(parts)


def reasoned(step: Inference | Refutation, words: Wording, nested: bool = False) -> str:
    if isinstance(step, Refutation):
        supposed, so = (_facts([fact], words) for fact in (step.supposed, no(step.supposed)))
        key = "suppose_too" if nested else "suppose"
        return words(f"spy.steps.{key}", fact=supposed, argument=_argued(step.argument, words), so=so)
    rule = "count" if step.source == COUNT else "statement"
    key = rule if step.facts else f"{rule}_fails"
    return words.sentence(f"spy.steps.{key}", name=step.source, facts=_facts(step.facts, words))


def _argued(argument: Argument, words: Wording) -> str:
    return " ".join(reasoned(step, words, nested=True) for step in argument)
