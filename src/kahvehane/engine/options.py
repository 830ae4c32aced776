"""House rules, declared once. Validation, the table form and the API's catalogue all come from these."""

from dataclasses import dataclass
from reprlib import repr as brief
from typing import Any, Literal

Value = bool | int | str
Options = dict[str, Any]
"""Every option of a game, by name, with a value that has been checked."""


@dataclass(frozen=True)
class Option:
    name: str
    kind: Literal["flag", "number", "choice"]
    default: Value
    values: tuple[Value, ...] = ()
    """The values allowed; for a number, those allowed beside its range."""
    low: int | None = None
    high: int | None = None
    usual: tuple[int, ...] = ()
    """The numbers that tables commonly agree on, for a form to offer first."""
    seats: tuple[int, ...] = ()
    """If given, only these numbers of seats may depart from the default."""

    def check(self, value: object, seats: int) -> None:
        if type(value) is not type(self.default) or not (value in self.values or self._in_range(value)):
            raise ValueError(f"option {self.name} must be {self._allowed()}, not {brief(value)}")
        if self.seats and seats not in self.seats and value != self.default:
            raise ValueError(f"option {self.name}={value} needs {either(self.seats)} seats, not {seats}")

    def _in_range(self, value: object) -> bool:
        return (
            isinstance(value, int) and self.low is not None and self.high is not None and self.low <= value <= self.high
        )

    def _allowed(self) -> str:
        span = (f"a whole number from {self.low} to {self.high}",) if self.kind == "number" else ()
        return either((*span, *self.values))


def flag(name: str, default: bool, seats: tuple[int, ...] = ()) -> Option:
    return Option(name, "flag", default, values=(True, False), seats=seats)


def number(
    name: str, low: int, high: int, default: int, usual: tuple[int, ...] = (), also: tuple[int, ...] = ()
) -> Option:
    return Option(name, "number", default, values=also, low=low, high=high, usual=usual)


def choice(name: str, values: tuple[Value, ...], default: Value) -> Option:
    return Option(name, "choice", default, values=values)


def either(values: tuple[Value, ...]) -> str:
    """Alternatives in words, as in `2, 3 or 4`."""
    *first, last = map(str, values)
    return f"{', '.join(first)} or {last}" if first else last
