"""What a nickname may be, and when two are the same."""

import secrets
import unicodedata

from kahvehane.salon.refusals import Invalid

MAX_NICKNAME = 24
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
_JOINER = "\u200d"  # It holds some emoji together.
_BLANK_LETTERS = " \u115f\u1160\u2800\u3164\uffa0"


def clean_nickname(typed: str) -> str:
    if fault := _fault_of(nickname := _tidied(typed), MAX_NICKNAME):
        raise Invalid("bad_nickname", f"a nickname {fault}")
    return nickname


def clean_name(typed: str, what: str, most: int) -> str:
    """Any other name that people are shown, held to a nickname's rules but for its length."""
    if fault := _fault_of(name := _tidied(typed), most):
        raise Invalid("unfit_name", f"{what} {fault}")
    return name


def _tidied(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def _fault_of(name: str, most: int) -> str | None:
    if len(name) > most:
        return f"has {most} characters at most, not {len(name)}"
    if any(unicodedata.category(char) in _UNPRINTABLE and char != _JOINER for char in name):
        return "may not hold control or invisible characters"
    if not any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANK_LETTERS for char in name):
        return "needs at least one visible character"
    return None


def retired(nickname: str) -> str:
    """What a guest whom nobody can reach is called, once somebody else has taken their nickname."""
    suffix = f" #{secrets.token_hex(2)}"
    return nickname[: MAX_NICKNAME - len(suffix)].rstrip() + suffix


def name_key(nickname: str) -> str:
    """Equal for nicknames that differ only in case, the Turkish way (İ with i, I with ı), or in width and spacing."""
    plain = " ".join(unicodedata.normalize("NFKC", nickname).replace(_JOINER, "").split())
    return plain.replace("İ", "i").replace("I", "ı").casefold()
