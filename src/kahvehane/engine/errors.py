"""The errors of the rules library."""


class IllegalMove(ValueError):
    """A move that the rules refuse. Nothing has changed.

    `code` names the rule for programs (`must_follow`); `malformed` means that the text is no move of this game at all.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class BadRecord(ValueError):
    """A match record that cannot be replayed."""
