"""Reasons and figures in words. `sentences.json` holds each text in Turkish and English, for the client too.

A text names its values in braces, which both `str.format` and the client's ICU messages fill in.
"""

import json
import re
from functools import cache
from importlib.resources import files
from reprlib import repr as brief
from typing import Literal, get_args

from kahvehane.engine.options import either
from kahvehane.protocol.coach import Reason, Why

Language = Literal["tr", "en"]


@cache
def texts(language: Language) -> dict[str, dict[str, str]]:
    """One language's texts, by group and key."""
    if language not in (languages := get_args(Language)):
        raise ValueError(f"the language is {either(languages)}, not {brief(language)}")
    groups = json.loads(files(__package__).joinpath("sentences.json").read_text(encoding="utf-8"))
    side = languages.index(language)
    return {name: {key: pair[side] for key, pair in group.items()} for name, group in groups.items()}


def sentence(reason: Reason, language: Language = "en") -> str:
    """A reason as a regular would say it."""
    values = {
        name: _named(value, language) if isinstance(value, str) else value for name, value in reason["values"].items()
    }
    words = texts(language)["reasons"][reason["code"]].format_map(values)
    return words[0].upper() + words[1:]


def table(why: Why, language: Language = "en") -> list[str]:
    """The lines of the best few plays with their figures, and then the reason, if there is one."""
    plays, names = [", ".join(each["moves"]) for each in why["candidates"]], texts(language)["chances"]
    lines = [
        f"{play:{max(map(len, plays))}}  {each['points']:+8.3f}"
        + "".join(f"  {names[name]} {chance:4.0%}" for name, chance in each["chances"].items())
        for play, each in zip(plays, why["candidates"], strict=True)
    ]
    return [*lines, sentence(why["reason"], language)] if why["reason"] else lines


def _named(word: str, language: Language) -> str:
    """A card, a tile, a suit or a rank by its name. Anything else, such as a domino, stands as it is."""
    words = texts(language)
    if re.fullmatch(r"[AKQJT2-9][SHDC]", word):
        rank = words["ranks_of_a_suit"].get(word[0], word[0])
        return words["pieces"]["card"].format(rank=rank, suit=words["names"][word[1]])
    if re.fullmatch(r"[RYBK]\d+", word):
        return f"{words['colours'][word[0]]} {word[1:]}"
    return words["names"].get(word, word)
