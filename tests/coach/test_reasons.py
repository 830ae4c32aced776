"""Every kind of sentence is true of its position, and comes of nothing that the seat could not know."""

import random
import re
from collections import Counter
from itertools import permutations, product
from string import Formatter

import pytest

from kahvehane import GAMES, Bot, Match
from kahvehane.coach import position
from kahvehane.coach.plays import goes_on
from kahvehane.coach.reasons import reasons_for
from kahvehane.coach.wording import sentence, texts
from tests.coach.truths import TRUTHS
from tests.coach.truths.case import Case
from tests.games.test_every_game import twin_of
from tests.support.matches import play
from tests.support.oracles import ORACLES, hidden_from

EACH_KIND = 3
"""So many sentences of a kind are checked at each table, since the checks search far more than the coach does."""
TABLES = [
    ("ihaleli", 4, {}, 110),
    ("ihaleli", 4, {"partners": True}, 110),
    ("ihaleli", 3, {}, 110),
    ("koz_maca", 4, {"overshoot": 1}, 170),
    ("esli_koz_maca", 4, {}, 120),
    ("king", 4, {}, 450),
    ("maca_kizi", 4, {}, 130),
    ("uc_bes_sekiz", 3, {}, 60),
    ("pinik", 4, {}, 90),
    ("altmisalti", 2, {}, 40),
    ("okey", 4, {"scoring": "cezali"}, 60),
    ("yuzbir", 4, {"take_fine": True}, 90),
    ("ellibir", 4, {}, 70),
    ("tavla", 2, {}, 110),
    ("pisti", 2, {"bluff": True}, 150),
    ("pisti", 4, {}, 300),
    ("domino", 2, {}, 20),
    ("dokuz_tas", 2, {}, 20),
    ("otuzbir", 4, {}, 20),
    ("pis_yedili", 4, {}, 90),
    ("dost_kazigi", 4, {}, 150),
]
RACK = "R1 R2 R3 Y5 Y6 Y7 B9 B10 B11 K4 K5 K6 K7"
PAIRS = "R1 R1 Y3 Y3 B5 B5 K7 K7 R9 R9"
LOOSE = "Y13 B2 K10 R5 Y8 B11 K1 R12 Y6 B8 K3"
RACE = "XGID=-BBB---A----------aa--bbb-:0:0:1:{}:0:0:0:7:10"


def rare_positions():
    """What çıraks seldom come to, with moves between which the reason is met."""
    yield position("okey", hand=f"{RACK} K8 Y13", indicator="Y13"), "show", "finish Y13", "discard K8"
    yield position("okey", hand=f"{RACK} K8 B2", indicator="B1"), "finish B2", "finish K8"
    yield position("okey", hand=f"{RACK} R13", indicator="B1", thrown="K8"), "take", "draw"
    yield position("okey", hand=RACK.replace("B11", "K8 B12 R13"), indicator="B1"), "discard R13", "discard K8"
    yield position("okey", hand=RACK.replace("B11", "K8 B12 K9"), indicator="B1"), "discard B12", "discard B9"
    yield position("okey", hand=f"{PAIRS} Y13 B2 K10 R5", indicator="B12", thrown="K10"), "take", "draw"
    pairs = position("yuzbir", hand=f"{PAIRS} {LOOSE} Y1", indicator="B12")
    yield pairs, pairs.legal(0)[0], "discard R1", "discard Y13"
    opening = "open R11 R12 R13 | Y11 Y12 Y13 | K11 K12 K13"
    opened = position("yuzbir", hand=f"{opening[5:].replace('|', '')} R10 {PAIRS} B2 K3", indicator="B12")
    yield play(opened, opening), "discard B2", "discard R10"
    yield position("king", hand="KH 2H 2S 3S 4S 5S 2D 3D 4D 5D 2C 3C 4C"), "choose el_almaz", "choose rifki"
    low = position("king", hand="QD 2H 2S 3S 4S 5S 2D 3D 4D 5D 2C 3C 4C")
    yield play(low, "choose kiz_almaz"), "play 2S", "play 2D"
    yield position("tavla", id=RACE.format("00")), "cube double", "cube hold"
    yield position("tavla", id=RACE.format("D")), "cube take", "cube drop"
    yield (
        position("tavla", id="XGID=-B--CC---------------aabb-:0:0:1:21:0:0:0:7:10"),
        "move 5 2, move 4 1",
        "move 4 2, move 4 1",
        "move 5 2, move 5 1",
    )
    two_blots = position("tavla", id="XGID=---aa-E------------c------:0:0:1:32:0:0:0:7:10")
    yield two_blots, "move 6 3, move 6 2", "move 6 3, move 3 2"
    mill = play(Match("dokuz_tas", options={"starter": "seat0"}), "place a7", "place a1", "place d7", "place d1")
    yield mill, "place g7", "place g1"
    bluff = Match("blof", 3, seed=1)
    while "accept" not in (legal := bluff.legal(bluff.turn[0])):
        play(bluff, "pass" if "pass" in legal and bluff.turn != (0,) else legal[0])
    yield bluff, "challenge", "accept"


def any_play(match, move, rng):
    """A whole play that begins with this move."""
    seat, match, moves = match.turn[0], match.fork(), [move]
    while goes_on(match.game.id, moves[-1]) and match.shows_nothing(seat, moves[-1]):
        match.play(seat, moves[-1])
        if seat not in match.turn:
            break
        moves.append(rng.choice(match.legal(seat)))
    return moves


def pairs_of_plays(match, chosen, rng):
    """Among a move that a bot has chosen, one more of each verb, and another."""
    legal = rng.sample(legal := match.legal(match.turn[0]), len(legal))
    moves = dict.fromkeys([chosen, *{move.split()[0]: move for move in legal}.values(), legal[0]])
    return permutations([any_play(match, move, rng) for move in moves], 2)


def positions(game, seats, options, count, seed=1):
    """Çıraks play, and now and then make any move at all."""
    match, bot, rng = Match(game, seats, options, seed), Bot(game, "cirak", seed), random.Random(seed)
    for step in range(count):
        if match.over:
            match = Match(game, seats, options, seed=step)
        view = match.view(match.turn[0])
        move = bot.choose(view) if rng.random() < 0.9 else rng.choice(view["legal"])
        yield match, list(pairs_of_plays(match, move, rng))
        match.play(view["seat"], move)


def checked(match, better, worse, met):
    for reason in reasons_for(match.view(match.turn[0]), better, worse):
        met[reason["code"]] += 1
        if met[reason["code"]] <= EACH_KIND:
            case, values = Case(match, better, worse), reason["values"]
            assert TRUTHS[reason["code"]](case, **values), (reason, better, worse, case.view)
            assert values.get("better", better[0].split()[-1]) in " ".join(better)
            assert values.get("worse", worse[0].split()[-1]) in " ".join(worse)
            for language in ("tr", "en"):
                assert not re.search(r"[{}]|\b[AKQJT2-9][SHDC]\b|\b[RYBK]\d", sentence(reason, language))


def test_every_kind_of_sentence_is_met_and_is_true_of_its_position():
    """What çıraks meet changes with them, so they play on while a kind is missing."""
    kinds = set()
    for match, *plays in rare_positions():
        met = Counter()
        for better, worse in permutations([each.split(", ") for each in plays], 2):
            checked(match, better, worse, met)
        kinds |= met.keys()
    for seed, table in product(range(1, 9), TABLES):
        if seed > 1 and kinds == TRUTHS.keys():
            break
        met = Counter()
        for match, pairs in positions(*table, seed):
            for better, worse in pairs:
                checked(match, better, worse, met)
        kinds |= met.keys()
    assert kinds == TRUTHS.keys() == texts("en")["reasons"].keys()


@pytest.mark.parametrize("game", [game for game in GAMES if ORACLES[game].hidden])
def test_twin_worlds_give_the_same_reasons(game):
    rng, twins = random.Random(0), 0
    for step, (match, pairs) in enumerate(positions(game, None, {}, 24)):
        seat = match.turn[0]
        if step % 3 == 2 and (twin := twin_of(match, hidden_from(match, seat), rng)):
            twins += 1
            for pair in pairs[:2]:
                assert list(reasons_for(twin.view(seat), *pair)) == list(reasons_for(match.view(seat), *pair))
    assert twins >= 3


def test_both_languages_of_a_text_name_the_same_values():
    def named(text):
        return {name for _, name, _, _ in Formatter().parse(text)} - {None}

    for code, text in texts("tr")["reasons"].items():
        assert named(text) == named(texts("en")["reasons"][code]), code


def test_a_sentence_names_cards_and_tiles_as_a_regular_does():
    still_out = {"code": "still_out", "values": {"card": "QH", "worse": "TH"}}
    assert sentence(still_out, "tr") == "Kupa kızı hâlâ dışarıda; kupa 10 ona gidebilir."
    assert sentence(still_out, "en") == "The queen of hearts is still out, and may take your 10 of hearts."
    assert sentence({"code": "fined", "values": {"worse": "K13"}}, "tr") == "Siyah 13 işlek: atana ceza yazılır."
