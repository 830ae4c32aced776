"""Blöf. The çırak goes by its hand and the kalfa by the odds; the usta learns its rivals' habits and plays matches out.

A throw is asked for a card at a time, so each step chooses again among the throws that begin with the cards put.
"""

from collections import Counter
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from kahvehane.bots.matching.blof_habits import NEARLY_OUT, OVERCLAIMED, RISKS, evenly
from kahvehane.bots.matching.blof_odds import GONE, PILE, Odds
from kahvehane.bots.matching.blof_playout import (
    CALLING,
    PASSING,
    Notes,
    Style,
    bluff_worth,
    call_worth,
    finish,
    play,
    true_worth,
)
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, match_equity, own_points
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Stride
from kahvehane.engine.cards import RANKS, Card
from kahvehane.games.matching.blof import MOST, BlofPile, BlofView, last_throw
from kahvehane.protocol.levels import Level
from kahvehane.sim.matching.blof import MODEL
from kahvehane.sim.matching.blof_trails import IN_PILE, OUT_OF_PLAY, unseen
from kahvehane.sim.matching.cards import CARDS, mask_of
from kahvehane.sim.records import record_of

ROLLOUTS = Rollouts(MODEL, finish, notes=np.zeros(1, record_of(Notes)), play=play, stride=Stride(1, 0.7))
KERNELS = ROLLOUTS.kernels
PLAYOUTS = 23_000
"""For each of the first few choices."""
KALFA_RECALLS, USTA_RECALLS = 2, 40
"""In finished piles."""
HORIZON = 25
"""A playout stops after this many piles."""
RACE = Race(spread=2.5, deals=1)
"""A match is one deal. So small a spread makes a card worth about a hundredth of a win."""
UNLIKELY = 1e-9
"""The least weight of a card in a place where it may be."""
CIRAK_BLUFFS, CIRAK_CALLS = 0.92, 0.4
KALFA = Style(
    true_throw=2.0,
    true_card=0.3,
    true_called=1.0,
    bluff=1.0,
    stray_card=1.0,
    caught=1.5,
    caught_a_card=0.6,
    right_call=3.5,
    right_call_a_card=0.2,
    right_call_in_danger=4.0,
    wrong_call=2.5,
    wrong_call_a_card=0.6,
)
BELIEVED = 0.75
"""The usta lets a throw be that is this likely to be true. A wrong call may cost little, but it looks foolish."""
NOISE = 0.8
"""Up to this much is added to each of the kalfa's choices, so that nobody can be sure what a move means."""


class Throw(NamedTuple):
    rank: str
    cards: tuple[Card, ...]
    """In the order in which they are put."""


Choice = Throw | str
"""The others are `pass` and `challenge`."""


def code(choice: Choice) -> int:
    """As the rollouts take it."""
    if isinstance(choice, Throw):
        return RANKS.index(choice.rank) << CARDS | mask_of(choice.cards)
    return PASSING if choice == "pass" else CALLING


def step(choice: Choice, put: list[Card]) -> str:
    if not isinstance(choice, Throw):
        return choice
    return f"put {choice.cards[len(put)]}" if len(choice.cards) > len(put) else f"claim {choice.rank}"


def smallest_sets_first(cards: list[Card]) -> list[Card]:
    sizes = Counter(card[0] for card in cards)
    return sorted(cards, key=lambda card: (sizes[card[0]], card[0]))


def true_throw(rank: str, hand: list[Card], put: list[Card]) -> Throw:
    return Throw(rank, (*put, *(card for card in hand if card[0] == rank))[:MOST])


def throws(view: BlofView, hand: list[Card], put: list[Card]) -> list[Throw]:
    """Those worth a thought that begin with `put`, each once: a whole set, stray cards, or both.

    A bluff that starts a pile claims the largest set, which leaves the next seat least to go by. One with the last
    cards is left out if it can be, as it is sure to be called.
    """
    in_order, found = smallest_sets_first(hand), []
    rank = view["pile"]["rank"] if view["pile"] else smallest_sets_first(hand + put)[-1][0]
    if not view["pile"] and len({card[0] for card in put}) <= 1:
        found = [true_throw(card[0], hand, put) for card in put or in_order[::-1]]
    strays = [card for card in in_order if card[0] != rank]
    for start in (true_throw(rank, hand, put).cards, tuple(put)):
        found += [Throw(rank, (*start, *strays[:count])) for count in range(MOST - len(start) + 1)]
    found = list({code(throw): throw for throw in found if throw.cards}.values())
    return [throw for throw in found if len(throw.cards) < len(hand + put) or not strays_in(throw)] or found


def strays_in(throw: Throw) -> int:
    return sum(card[0] != throw.rank for card in throw.cards)


def cirak_calls(view: BlofView, pile: BlofPile, rng: Random) -> bool:
    """What its hand and the last cards shown rule out, and at times a pile that is too large to be true."""
    last = last_throw(pile)
    shown = [card for old in view["finished"][-1:] if old["taker"] != last["seat"] for card in old["shown"]]
    elsewhere = sum(card[0] == pile["rank"] for card in {*view["hand"], *shown})
    return last["count"] + elsewhere > MOST or (view["pile_size"] + elsewhere > MOST and rng.random() < CIRAK_CALLS)


def cirak_choice(view: BlofView, rng: Random) -> Choice:
    """It throws its true cards, and then adds stray ones, the more shyly the more often it has been caught."""
    hand, put, pile = view["hand"], view["put"], view["pile"]
    rank = pile["rank"] if pile else put[0][0] if put else smallest_sets_first(hand)[-1][0]
    throw = true_throw(rank, hand, put)
    if pile and "challenge" in view["legal"] and len(throw.cards) < len(hand) and cirak_calls(view, pile, rng):
        return "challenge"
    if len(throw.cards) > len(put):
        return throw
    caught = sum(old["end"] == "false" and old["taker"] == view["turn"][0] for old in view["finished"])
    if len({card[0] for card in hand}) > 1 and len(put) < MOST and rng.random() < CIRAK_BLUFFS / (1 + caught):
        return Throw(rank, (*put, smallest_sets_first(hand)[0]))
    return throw if put else "pass"


def worth(view: BlofView, odds: Odds, choice: Choice) -> float:
    """To the kalfa."""
    seat, pile, sizes = view["turn"][0], view["pile_size"], view["hand_sizes"]
    if not isinstance(choice, Throw):
        return 0 if choice == "pass" else call_worth(odds.truth, pile, sizes[seat - 1], KALFA)
    held = sum(card[0] == choice.rank for card in view["hand"] + view["put"])
    count, strays = len(choice.cards), strays_in(choice)
    risks = RISKS[
        :, held, count, min(pile + count, OVERCLAIMED), int(sizes[seat] - count <= NEARLY_OUT), min(1, strays)
    ]
    risk = odds.doubts[(seat + 1) % view["seats"]] @ risks
    return bluff_worth(strays, risk, pile, KALFA) if strays else true_worth(count, risk, KALFA)


def search(view: BlofView, odds: Odds, rng: Random) -> Search:
    certain = unseen(view)
    places = [home if home < IN_PILE else GONE if home == OUT_OF_PLAY else PILE for home in certain.homes]
    weights = certain.weights * np.maximum(odds.places.T[places], UNLIKELY)
    found = Search(ROLLOUTS, view, rng, certain._replace(weights=weights))
    notes, seats = found.notes[0], view["seats"]
    notes.truth, notes.horizon = odds.truth, len(view["finished"]) + HORIZON
    notes.doubts[:seats], notes.throws[:seats] = [*map(evenly, odds.doubts)], [*map(evenly, odds.throws)]
    return found


def untried(view: BlofView) -> bool:
    """Whether the next seat has yet to let any throw go by. It may be one that calls them all."""
    turns = (pair for pile in [*view["finished"], *filter(None, [view["pile"]])] for pair in pairwise(pile["turns"]))
    return not any(turn["seat"] == view["turn"][0] and turn["count"] for turn, _ in turns)


def best(view: BlofView, odds: Odds, among: list[Choice], playouts: float, rng: Random) -> Choice:
    among = sorted(among, key=lambda choice: -worth(view, odds, choice))
    codes, equity = [code(choice) for choice in among], match_equity(view, RACE)
    return among[search(view, odds, rng).best(codes, playouts * min(len(among), 5), equity)]


def choices(view: BlofView) -> list[Choice]:
    """Going out is the only one, when it can be done truthfully."""
    found, size = throws(view, view["hand"], view["put"]), len(view["hand"] + view["put"])
    finishes: list[Choice] = [throw for throw in found if len(throw.cards) == size and not strays_in(throw)]
    others = [move for move in ("pass", "challenge") if move in view["legal"]]
    return finishes or [*others, *(throw for throw in found if len(throw.cards) < size or not others)]


def prudent(view: BlofView, odds: Odds, among: list[Choice]) -> list[Choice]:
    bluffs = [choice for choice in among if isinstance(choice, Throw) and strays_in(choice)]
    has_true = sum(isinstance(choice, Throw) for choice in among) > len(bluffs)
    # Playouts know the habits that they draw, so they miss that a true throw finds them out at no risk.
    rash = bluffs if has_true and untried(view) else []
    believed = odds.truth > BELIEVED and view["hand_sizes"][view["turn"][0] - 1] > NEARLY_OUT
    return [choice for choice in among if choice not in rash and not (believed and choice == "challenge")]


def choose(view: BlofView, level: Level, effort: float, rng: Random) -> str:
    put = view["put"]
    if "accept" in view["legal"]:
        return "challenge"
    if level == "cirak":
        return step(cirak_choice(view, rng), put)
    among = choices(view)
    if len({step(choice, put) for choice in among}) == 1:
        return step(among[0], put)
    odds = Odds(view, KALFA_RECALLS if level == "kalfa" else USTA_RECALLS)
    if level == "kalfa":
        return step(max(among, key=lambda choice: worth(view, odds, choice) + NOISE * rng.random()), put)
    return step(best(view, odds, prudent(view, odds, among), PLAYOUTS * up_to_the_knee(effort), rng), put)


def appraise(view: BlofView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In cards left at the end. A `put` is worth as much as the best throw that goes on from it."""
    odds, hand, put = Odds(view, USTA_RECALLS), view["hand"], view["put"]

    def meant_by(move: str) -> Choice:
        verb, _, word = move.partition(" ")
        if verb != "put":
            return Throw(word, tuple(put)) if verb == "claim" else verb
        among = throws(view, [card for card in hand if card != word], [*put, word])
        return best(view, odds, list(among), PLAYOUTS * effort / 2 / len(moves), rng)

    codes = [code(meant_by(move)) for move in moves]
    worths = search(view, odds, rng).leads(codes, PLAYOUTS * effort * 2, own_points(view))
    return [-len(hand) if move == "accept" else each for move, each in zip(moves, worths, strict=True)]
