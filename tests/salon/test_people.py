import pytest

from kahvehane.salon.accounts.nicknames import clean_nickname, name_key
from kahvehane.salon.refusals import Invalid


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ayşe \t Hanım\n", "Ayşe Hanım"),
        ("Ays\u0327e", "Ayşe"),
        ("<b>İI</b>", "<b>İI</b>"),
        ("👩\u200d🍳", "👩\u200d🍳"),
    ],
)
def test_a_nickname_is_normalised_and_otherwise_kept_as_typed(typed, kept):
    assert clean_nickname(typed) == kept


@pytest.mark.parametrize("typed", ["", "   ", "\u200d", "\u3164", "a\0b", "a\u202eb", "\ud800", "a" * 25])
def test_a_nickname_that_is_blank_unprintable_or_long_is_refused(typed):
    with pytest.raises(Invalid):
        clean_nickname(typed)


def test_nicknames_are_compared_the_turkish_way():
    assert name_key("IŞIK") == name_key("ışık") != name_key("işik") == name_key("İŞİK")
