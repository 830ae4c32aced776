"""Why the salon says no. Whatever the reason, nothing has changed."""


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Unknown(Refusal):
    """The salon does not know who is calling."""


class Forbidden(Refusal):
    """This caller may not do that."""


class NotFound(Refusal):
    pass


class Conflict(Refusal):
    """It cannot be done as the table now stands."""


class TooMany(Refusal):
    """Not so often."""

    def __init__(self, code: str, message: str, retry_after: int = 1) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after


class Invalid(Refusal):
    """It can never be done."""


def sealed() -> Forbidden:
    return Forbidden("sealed", "others have yet to play these deals, so they are withheld until nobody is left to")


def stale_ticket() -> Conflict:
    return Conflict("stale_ticket", "that ticket is not for a decision that you have now; fetch the table again")
