"""Why the salon says no. Whatever the reason, nothing has changed."""

from reprlib import repr as brief


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Unauthenticated(Refusal):
    """The salon does not know who is calling."""


class Forbidden(Refusal):
    """This caller may not do that."""


class NotFound(Refusal):
    pass


class Conflict(Refusal):
    """It cannot be done as the table now stands."""


class TooMany(Refusal):
    """The caller has reached a limit, and may try again after `retry_after` seconds."""

    def __init__(self, code: str, message: str, retry_after: int = 1) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after


class Invalid(Refusal):
    """It can never be done."""


def sealed() -> Forbidden:
    return Forbidden("sealed", "others have yet to play these deals, so they are withheld until nobody is left to")


def stale_ticket() -> Conflict:
    return Conflict("stale_ticket", "that ticket is not for a decision that you have now; fetch the table again")


def muted() -> Forbidden:
    return Forbidden("muted", "the host has muted you")


def already_started() -> Conflict:
    return Conflict("already_started", "the match has begun, so its seats are fixed")


def table_full() -> Conflict:
    return Conflict("table_full", "every seat at this table is taken")


def check_seat(seat: int, seats: int) -> None:
    if seat not in range(seats):
        raise Invalid("no_such_seat", f"this table has seats 0 to {seats - 1}, not {brief(seat)}")
