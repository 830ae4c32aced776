"""At every table and size, a piece that is let go makes the move that is lit under the pointer, or none."""

from itertools import chain
from pathlib import Path

import pytest

from kahvehane import GAMES, IllegalMove, Match
from tests.browser.players.melds import ON_RACK
from tests.browser.test_tavla import rolled
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS
from tests.games.test_dokuz_tas import NO_MILLS, placed
from tests.games.test_domino import domino
from tests.games.test_laying import OPENING, TILES
from tests.games.test_okey import MELDS
from tests.games.test_otuzbir import HIGH, LOW, otuzbir
from tests.support.matches import play, random_play
from tests.support.melds import diving, fifty_one, okey, throw_round, yuzbir
from tests.support.server import eventually

SWEEP = (Path(__file__).parent / "sweep.js").read_text()
STOCK = "button:has(> [aria-label^='Ortadan çek'])"


def piece(face):
    return f"[data-piece='{face}']"


def racked(face):
    return ON_RACK + piece(face)


def a_card(game, verb="play", seat=0, **options):
    """The first choice between cards that random play gives the visitor, from the hand of this seat."""
    for match in chain(*(random_play(Match(game, options=options, manual_chance=True), seed) for seed in range(3))):
        legal = match.legal(seat) if seat in match.turn and match.player_of(seat) == 0 else []
        cards = [words[1] for words in map(str.split, legal) if words[0] == verb and len(words) == 2]
        if len(cards) > 1:
            return match, piece(cards[0]), {verb} - {"put"}
    raise AssertionError(f"no choice of a card in {game}")


def okey_cases():
    finished = f"{MELDS} K2"
    yield okey(finished), racked("K2"), {"finish"}
    yield okey("R1 R3 Y1 Y12 B2 B6 K2 K6"), racked("K2"), {"discard"}
    yield throw_round(play(okey(finished), "discard K2")), STOCK, {"draw"}


def yuzbir_cases():
    opened = play(yuzbir(f"{TILES} R9 Y9 R6 B9 Y8 K9 B2 B4", stock="R12 R12 Y2"), f"{OPENING} | R9 Y9 *B9")
    yield opened, racked("B9"), {"swap"}
    taken = play(throw_round(play(opened.copy(), "discard B4")), "take")
    yield taken, racked("Y2"), {"add", "undo"}
    yield taken, racked("B2"), set()


def ellibir_cases():
    opened = play(fifty_one("5H 6H 7H KS KD KC QS QD QC JK 2C"), "open 5H 6H 7H | KS KD KC | QS QD QC")
    yield opened, racked("JK"), {"add"}
    yield opened, racked("2C"), {"discard"}


def anastra_cases():
    match = diving("5H 6H 7H AS AD AC 8H 2C 3S", stock="2D 2D 3D 4S")
    yield play(match, "draw", "open 5H 6H 7H | AS AD AC").copy(), racked("8H"), {"add"}
    yield match.copy(), racked("2C"), {"discard"}
    yield throw_round(play(match, "discard 2C")), "button:has(> [aria-label='Yerden al: maça 4'])", {"take"}


def dokuz_tas_cases():
    yield placed("a7 a1"), "[data-tray]", {"place"}
    yield (full := placed(NO_MILLS)), f"[data-point={full.legal(0)[0].split()[1]}]", {"move"}


def domino_cases():
    match = play(domino("5-3 6-3 3-1 | 5-5 6-5 | 6-6"), "play 5-5", "play 5-3 5", "play 6-5 5")
    yield match, piece("6-3"), {"play"}
    yield match, piece("3-1"), {"play"}


CASES = {
    "okey": okey_cases,
    "yuzbir": yuzbir_cases,
    "ellibir": ellibir_cases,
    "anastra": anastra_cases,
    "dokuz_tas": dokuz_tas_cases,
    "domino": domino_cases,
    "tavla": lambda: [(rolled("roll 6 5"), "[data-point='13']", {"move"})],
    "blof": lambda: [a_card("blof", "put")],
    "otuzbir": lambda: [(otuzbir(LOW, HIGH), "button.stack", {"draw"}), a_card("otuzbir", "discard")],
    "ihaleli": lambda: [a_card("ihaleli"), a_card("ihaleli", seat=2, partners=True)],
}
"""By game: a position, the piece to drag, and the verbs that it must make somewhere. The others play a card."""


def is_allowed(match, move):
    """What is not was sent only to have the server say why."""
    try:
        match.copy().play(next(seat for seat in match.turn if match.player_of(seat) == 0), move)
    except IllegalMove:
        return False
    return True


def is_in_place(game, move, drop):
    """Whether the pointer was on the thing that the move names, going by the page and not by the light."""

    def on(*words, within=0.5):
        return any(set(words) <= set(mark.split()) and far <= within for mark, far in drop["near"])

    verb, last = move.split()[0], move.split()[-1]
    if GAMES[game].family == "melds":
        clear_of_rack = not on("wood", within=6)
        return {
            "add": on("meld", last, within=3.5),
            "swap": on("meld", last, within=3.5),
            "discard": on("tray", "awaiting", within=10.5) and clear_of_rack and not on("meld"),
            "undo": on("tray", within=10.5) and clear_of_rack,
            "finish": on("finishing") or on("indicator", within=10.5),
            "draw": on("wood", within=4.5),
            "take": on("wood", within=4.5),
        }[verb]
    if game == "tavla":
        return any(on("point", point) for point in drop["changed"])
    if game == "dokuz_tas":
        return on("point", last)
    if game == "domino":
        return on("end", last, within=22)
    return verb == "draw" or not on("piece")


@pytest.mark.parametrize("game", GAMES)
def test_a_drop_makes_the_move_that_is_lit_under_the_pointer_or_none(seated_at, game):
    across = 9 if GAMES[game].family in ("tricks", "matching") else 14
    ayse, seen = None, None
    for match, selector, verbs in CASES[game]() if game in CASES else [a_card(game)]:
        if match is not seen:
            ayse, seen = seated_at(match, visitor=ayse), match
        if game == "tavla":
            ayse.press("Zar at")
        ayse.page.wait_for_selector(selector)
        snapshot = eventually(lambda ayse=ayse: ayse.frames)[-1]
        for width, height in (PHONE, SIDEWAYS, DESKTOP):
            ayse.page.set_viewport_size({"width": width, "height": height})
            drops = ayse.page.evaluate(SWEEP, {"piece": selector, "snapshot": snapshot, "across": across})
            made = set()
            for drop in drops:
                moves = [drop["lit"]] if drop["changed"] else [move for move in drop["sent"] if is_allowed(match, move)]
                for move in moves:
                    assert drop["lit"], (selector, width, drop)
                    assert moves == [drop["lit"]], (selector, width, drop)
                    assert is_in_place(game, move, drop), (selector, width, drop)
                    made.add(move.split()[0])
            assert made == verbs, (selector, width)
        assert ayse.look() == snapshot["view"]
