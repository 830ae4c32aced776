"""Keeping the score of a match that is played with real pieces: what to ask after each deal, and what comes of it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from reprlib import repr as brief
from typing import Generic, Literal, Protocol, TypeVar

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.options import Value, either
from kahvehane.engine.sheet import Sheet, Sides

NOBODY = "nobody"
"""An answer that a question may allow in place of a seat or a side."""

Answers = Mapping[str, Value]
"""What is said of one deal, by the key of each question."""
Conditions = Mapping[str, tuple[Value, ...]]
"""Some answers to each of some earlier questions, by key."""


@dataclass(frozen=True)
class Question:
    """One field of the form in which a deal is entered."""

    key: str
    """A name such as `bid`; or, where each seat or side is asked in turn, `bid.0`, `bid.1` and so on."""
    kind: Literal["number", "choice", "flag", "seat", "side"]
    values: tuple[Value, ...] = ()
    """The answers allowed; for a number, those allowed beside its range."""
    low: int = 0
    high: int = -1
    default: Value | None = None
    """None if it must be answered."""
    total: int | None = None
    """What the answers to all the questions of this name add up to."""
    whose: tuple[int, ...] = ()
    """The seats that are asked; none if the table is."""
    when: Conditions = field(default_factory=dict)
    """It is asked only if all of these hold."""
    unless: Conditions = field(default_factory=dict)
    """It is not asked if any of these holds."""

    @property
    def name(self) -> str:
        return self.key.partition(".")[0]

    def is_asked(self, answers: Answers) -> bool:
        wanted = all(answers.get(key) in values for key, values in self.when.items())
        return wanted and not any(answers.get(key) in values for key, values in self.unless.items())

    def check(self, answer: Value) -> None:
        listed = any(type(answer) is type(value) and answer == value for value in self.values)
        if not listed and not (type(answer) is int and self.low <= answer <= self.high):
            span = (f"a whole number from {self.low} to {self.high}",) if self.kind == "number" else ()
            raise IllegalMove("bad_answer", f"{self.key} must be {either((*span, *self.values))}, not {brief(answer)}")

    def of(self, seat: int) -> "Question":
        return replace(self, key=f"{self.key}.{seat}", whose=(seat,))

    def of_each(self, sides: Sides) -> list["Question"]:
        return [replace(self, key=f"{self.key}.{index}", whose=seats) for index, seats in enumerate(sides)]


def shares(name: str, total: int, when: Conditions | None = None) -> Question:
    """How many each has of something that is all shared out, such as tricks."""
    return Question(name, "number", high=total, total=total, when=when or {})


def whether(name: str, when: Conditions | None = None) -> Question:
    return Question(name, "flag", (True, False), default=False, when=when or {})


@dataclass(frozen=True)
class Remark:
    """Something that a scorer keeps in mind beside the totals, named `code`."""

    code: str
    counts: tuple[int, ...] = ()
    """By side, where it is a count."""


class Said(dict[str, Value]):
    """The checked answers to the questions that were asked, with defaults filled in."""

    def number(self, key: str) -> int:
        """An answer's number, or 0 where the question was not asked, or was answered with a word."""
        answer = self.get(key, 0)
        return answer if isinstance(answer, int) else 0

    def numbers(self, name: str, count: int) -> list[int]:
        return [self.number(f"{name}.{index}") for index in range(count)]

    def holds(self, key: str) -> bool:
        return self.get(key) is True

    def who(self, key: str) -> int | None:
        """A seat or a side, or None for nobody."""
        answer = self.get(key)
        return answer if isinstance(answer, int) else None


class Scored(Protocol):
    """The part of a game's `State` that says how its match stands."""

    sheet: Sheet
    winners: tuple[int, ...] | None
    lowest_wins: bool


MatchType = TypeVar("MatchType", bound=Scored, covariant=True)


class Scorekeeper(ABC, Generic[MatchType]):
    """Writes the deals of a real table into a match in which nothing is ever dealt.

    It holds no rule of scoring: the match does that, by the method that it calls itself when a deal is played out.
    """

    unscored: tuple[str, ...] = ()
    """The game's options that touch only the play, and so mean nothing to a score sheet."""

    def __init__(self, match: MatchType) -> None:
        self.match = match

    @abstractmethod
    def ask(self) -> Iterable[Question]:
        """The questions, in the order in which players say them, and the same for every deal of the match."""

    @abstractmethod
    def score(self, said: Said) -> None:
        """Write the deal that was described.

        If no deal can have gone so, raise `IllegalMove` before changing anything.
        """

    def expected(self) -> Answers:
        """What is likely to be said of the next deal, such as whose turn it is to choose."""
        return {}

    def ruled_out(self) -> Conditions:
        """What cannot be said of the next deal."""
        return {}

    def remarks(self) -> list[Remark]:
        return []

    @cached_property
    def questions(self) -> list[Question]:
        return list(self.ask())

    def write(self, answers: Answers) -> None:
        """Score one more deal. Raises `IllegalMove`, and then nothing has changed."""
        if self.match.winners is not None:
            raise IllegalMove("after_the_end", "the match ended before this deal")
        self.score(self._checked(answers))

    def _checked(self, answers: Answers) -> Said:
        said, sums, totals = Said(), Counter[str](), dict[str, int]()
        for question in self.questions:
            if not question.is_asked(said):
                continue
            if (answer := answers.get(question.key, question.default)) is None:
                raise IllegalMove("unanswered", f"{question.key} is missing")
            question.check(answer)
            said[question.key] = answer
            if question.total is not None:
                totals[question.name] = question.total
                sums[question.name] += said.number(question.key)
        if unasked := [key for key in answers if key not in said]:
            raise IllegalMove("not_asked", f"{brief(unasked[0])} is not asked of such a deal")
        for name, total in totals.items():
            if sums[name] != total:
                raise IllegalMove("wrong_total", f"the {name} must add up to {total}, not {sums[name]}")
        return said
