"""A partner that nobody curses: in seeded play, with the rules as the judge, no level does what a regular never would.

Wild and playable throws are in `test_melds.py`, a false 66 in `test_altmisalti_bots.py`, and piştis in
`test_positions.py`.
"""

import random
from functools import cache
from itertools import chain, islice

import pytest

from kahvehane import LEVELS, Bot, Match
from kahvehane.games.tricks.masks import FULL, PINOCHLE
from tests.games.test_blof import blof, throw
from tests.games.test_pis_yedili import yedili
from tests.support.matches import play, play_cards, random_play
from tests.support.tavla import position

every_level = pytest.mark.parametrize("level", LEVELS)
EFFORT = 0.01


def in_turn(match):
    return match.view(match.turn[0])


def after(match, move):
    return play(match.fork(), move)


def choice(match, level):
    return Bot(match.game.id, level, seed=1, effort=EFFORT).choose(in_turn(match))


def after_turn(match, level):
    match, turn = match.fork(), match.turn
    while match.turn == turn:
        play(match, choice(match, level))
    return match


def random_moments(game, **options):
    plays = (random_play(Match(game, options=options, seed=seed), seed) for seed in range(200))
    return (match.fork() for match in chain.from_iterable(plays) if match.turn)


def first(count, moments):
    found = list(islice(moments, count))
    assert len(found) == count
    return found


def overtaking(match):
    """The moves that would take the trick from the partner, if it is the partner's and some other move would not."""
    view = in_turn(match)
    if not view["trick"] or view["trick"]["winner"] != view["seat"] ^ 2:
        return set()
    ends = {move: after(match, move).view(None) for move in view["legal"]}
    moves = {move for move, end in ends.items() if (end["trick"] or end["tricks"][-1])["winner"] == view["seat"]}
    return moves if len(moves) < len(ends) else set()


def is_sure(view):
    """Whether the seat plays last, or no card is out that could take the trick from its leader."""
    cards, pack = view["trick"]["cards"], PINOCHLE if view["game"] == "pinik" else FULL
    seen = pack.mask_of(view["hand"] + cards + [card for trick in view["tricks"] for card in trick["cards"]])
    trumps = 0 if cards[0][1] == view["trump"] else pack.suit[view["trump"]]
    return len(cards) == 3 or not (pack.above[pack.mask_of(cards[:1])] | trumps) & ~seen


def keeps_nil(view, seat):
    return "bids" in view and view["bids"][seat] == 0 and not view["taken"][seat]


@cache
def partners_tricks(game, is_nil):
    def fits(view):
        seat = view["seat"]
        return keeps_nil(view, seat ^ 2) == is_nil and (not keeps_nil(view, seat) if is_nil else is_sure(view))

    return first(25, (match for match in random_moments(game) if overtaking(match) and fits(in_turn(match))))


@every_level
@pytest.mark.parametrize("game", ["esli_koz_maca", "pinik"])
def test_no_bot_trumps_or_overtakes_its_partners_sure_winner(game, level):
    for match in partners_tricks(game, is_nil=False):
        assert choice(match, level) not in overtaking(match)


def test_esli_ihaleli_never_leaves_a_choice_of_overtaking():
    assert not any(map(overtaking, first(600, random_moments("ihaleli", partners=True))))


@every_level
def test_every_bot_takes_a_trick_that_would_break_its_partners_nil(level):
    for match in partners_tricks("esli_koz_maca", is_nil=True):
        assert choice(match, level) in overtaking(match)


def can_go_out(match, seat, tried):
    """In this turn, by the rules' own moves, with no draw and no dive."""
    view = match.view(seat)
    if match.turn != (seat,):
        return not view["hand"]
    if (key := str([view["hand"], sorted(meld["words"] for meld in view["melds"]), view["debt"]])) in tried:
        return False
    tried.add(key)
    verbs = ("meld", "add", "swap", *["discard"] * (len(view["hand"]) == 1))
    moves = [move for move in view["legal"] if move in ("take", "take 1") or move.startswith(verbs)]
    return any(can_go_out(after(match, move), seat, tried) for move in moves)


@cache
def finishes(game, seeds):
    found, bot = [], Bot(game, "cirak", seed=1)
    for seed in seeds:
        match = Match(game, options={"deals": 1}, seed=seed)
        while not match.over:
            view = in_turn(match)
            if view["opened"][view["seat"]] and len(view["hand"]) <= 6 and can_go_out(match, view["seat"], set()):
                found.append(match.fork())
            play(match, bot.choose(view))
    return found


@every_level
# The first seed of 101 and 51 has a finish that needs both a take and a swap, and Anastra's one beside a rich dive.
@pytest.mark.parametrize(("game", "seed"), [("yuzbir", 147), ("ellibir", 5), ("anastra", 72)])
def test_no_bot_that_has_opened_misses_a_finish(game, seed, level):
    moments = finishes(game, range(seed, seed + 8))
    assert len(moments) > 5
    for match in moments:
        assert after_turn(match, level).view(None)["finisher"] == match.turn[0]


@every_level
def test_of_two_seats_at_pis_yedili_no_bot_misses_going_out_behind_its_eights(level):
    match = yedili("2C 3C 4C 6C 8C 8H KH | 9C QC AC KC 2D 3D 4D | 5C")
    play_cards(match, "2C 9C 3C QC 4C AC 6C KC")
    assert after_turn(match, level).view(0)["hand"] == []


@every_level
def test_no_bot_at_blof_misses_going_out_on_a_true_throw(level):
    match = blof("KS KH KD")
    rest = [card for card in match.view(0)["hand"] if card[0] != "K"]
    for cards in (rest[:4], rest[4:8], rest[8:]):
        play(throw(match, " ".join(cards), "2"), "pass", "pass", "pass")
    on_a_pile = play(throw(match.fork(), "KD", "K"), "pass", "pass")
    throw(on_a_pile, on_a_pile.view(3)["hand"][0], "K")
    for moment in (match, on_a_pile):
        assert play(after_turn(moment, level), "challenge").winners == (0,)


@every_level
def test_no_bot_misses_bearing_off_its_last_checkers(level):
    def can_win(match):
        return bool(match.sheet.rows) or any(can_win(after(match, move)) for move in match.legal(0))

    rng, chances = random.Random(1), 0
    for _ in range(60):
        low, high = sorted(rng.choices(range(1, 7), k=2))
        mine = dict.fromkeys(rng.sample(range(1, 9), 2), 1)
        match = position(mine, rng.choice([{1: 2}, {25: 1, 6: 14}]), f"{high} {low}", katmerli=True)
        if can_win(match):
            chances += 1
            assert after_turn(match, level).scores[0]
    assert chances > 10


def can_mill(match):
    return bool(match.turn) and any(after(match, move).view(None)["taking"] for move in match.legal(match.turn[0]))


def blocks_in(match):
    """The moves that leave the rival no mill, if they are few and the seat has none of its own to close."""
    if in_turn(match)["taking"] or can_mill(match):
        return []
    legal = in_turn(match)["legal"]
    blocks = [move for move in legal if not can_mill(after(match, move))]
    return blocks if len(blocks) <= len(legal) / 2 else []


@cache
def threats():
    moments = islice(random_moments("dokuz_tas", quiet_limit=6), 0, None, 3)
    return first(25, ((match, blocks) for match in moments if (blocks := blocks_in(match))))


@every_level
def test_no_bot_gives_away_a_mill_unless_its_search_finds_every_block_clearly_dearer(level):
    for match, blocks in threats():
        if (move := choice(match, level)) not in blocks:
            assert level != "cirak"
            cost, *of_blocks = Bot("dokuz_tas", seed=1, effort=EFFORT).appraise(in_turn(match), [move, *blocks])
            assert cost + 0.03 < min(of_blocks)


@every_level
def test_no_bot_misses_a_win_at_dokuz_tas(level):
    def can_win(match, seat):
        return match.winners == (seat,) or any(can_win(after(match, move), seat) for move in match.legal(seat))

    moments = (match for match in random_moments("dokuz_tas") if min(map(int.bit_count, match._state.held)) <= 3)
    for match in first(6, (match for match in moments if can_win(match, match.turn[0]))):
        assert after_turn(match, level).winners == match.turn
