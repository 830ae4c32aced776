"""31. The çırak knocks on a fixed value and the kalfa by the table; the usta reads its rivals and plays deals out."""

import math
from random import Random

import numpy as np

from kahvehane.bots.matching.otuzbir_hands import ALWAYS_ENOUGH, POINT, doubts, knocks_on, worths_by_number
from kahvehane.bots.matching.otuzbir_playout import Notes, doubt, finish
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, match_equity, own_points
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Stride
from kahvehane.engine.cards import Card
from kahvehane.games.matching.otuzbir import OtuzbirView
from kahvehane.games.matching.otuzbir_hands import BEST, HAND, POINTS, value
from kahvehane.protocol.levels import Level
from kahvehane.sim.matching.otuzbir import MODEL, held_in_sight
from kahvehane.sim.records import record_of

ROLLOUTS = Rollouts(MODEL, finish, notes=np.zeros(1, record_of(Notes)), doubt=doubt, stride=Stride(4, 0.05))
KERNELS = ROLLOUTS.kernels
PLAYOUTS = 125_000
SETTLING = 100
"""The worlds thrown away at first, since it takes many single exchanges to come upon a hand of one suit."""
CIRAK_KNOCKS = 27
HIGH = 24
WARY = 5
"""Of feeding a lone rival. Among more it matters less, as any one of them may be lowest."""


def best_three(four: list[Card], view: OtuzbirView, kept: Card | None = None) -> tuple[float, Card]:
    """Their value, and the card left over, which is not `kept`."""
    trips = bool(view["options"]["trips"])
    trades = [(value(set(four) - {card}, trips), card) for card in four if card != kept]
    return max(trades, key=lambda trade: (trade[0], -POINTS[trade[1][0]]))


def turns_of(view: OtuzbirView, seat: int) -> int:
    return sum(event["seat"] == seat and event["verb"] == "discard" for event in view["events"])


def sharp_knock(view: OtuzbirView) -> tuple[float, float]:
    return knocks_on(len(view["playing"]), view["options"]["mode"] == "single", bool(view["options"]["knock_penalty"]))


def by_thumb(view: OtuzbirView, enough: float, worth_taking: float) -> str:
    """It knocks on `enough`, and takes a discard that adds `worth_taking` or that makes a `HIGH` hand."""
    hand, legal = view["hand"], view["legal"]
    if len(hand) > HAND:
        held, card = best_three(hand, view, next((card for card in hand if f"discard {card}" not in legal), None))
        return f"knock {card}" if held >= enough and f"knock {card}" in legal else f"discard {card}"
    with_top, _ = best_three([*hand, view["discards"][-1]], view)
    if "knock" in legal and view["value"] >= enough and with_top < BEST:
        return "knock"
    if with_top >= view["value"] + (0.5 if with_top >= HIGH or "draw" not in legal else worth_taking):
        return "take"
    return "draw" if "draw" in legal else "pass"


def search(view: OtuzbirView, rng: Random) -> Search:
    found, (first, rise) = Search(ROLLOUTS, view, rng), sharp_knock(view)
    notes = found.notes[0]
    notes.knocks_on, notes.rise, notes.wary = (
        round(first * POINT),
        round(rise * POINT),
        WARY // (len(view["playing"]) - 1),
    )
    notes.worths[:] = worths_by_number(bool(view["options"]["trips"]))
    for seat, held in enumerate(held_in_sight(view)):
        if len(held) < view["hand_sizes"][seat]:
            notes.doubts[seat] = doubts(view, seat)
    found.chain.worlds(SETTLING)
    return found


def race(view: OtuzbirView) -> Race:
    """About one life goes in each deal, until one seat is left."""
    if view["options"]["mode"] == "single":
        return Race(spread=15, deals=1)
    return Race(spread=0.55, deals=min(view["deals"] + sum(view["lives"]) - 1, int(view["options"]["deals"])))


def sensible(view: OtuzbirView, move: str) -> bool:
    """Not to take a card only to throw it back, nor to pass when a draw is free."""
    if move == "take":
        top = view["discards"][-1]
        return best_three([*view["hand"], top], view, top)[0] >= view["value"] - 2
    return move != "pass" or "draw" not in view["legal"] or len(view["last_turns"]) > 1


def choose(view: OtuzbirView, level: Level, effort: float, rng: Random) -> str:
    if level == "cirak":
        return by_thumb(view, CIRAK_KNOCKS, worth_taking=math.inf)
    first, rise = sharp_knock(view)
    move = by_thumb(view, min(ALWAYS_ENOUGH, first + rise * turns_of(view, view["turn"][0])), worth_taking=4)
    four = view["hand"] if len(view["hand"]) > HAND else [*view["hand"], view["discards"][-1]]
    if level == "kalfa" or best_three(four, view)[0] == BEST:
        return move
    moves = [each for each in dict.fromkeys([move, *view["legal"]]) if sensible(view, each)]
    if len(moves) == 1:
        return moves[0]
    actions = [MODEL.number[each] for each in moves]
    return moves[search(view, rng).best(actions, PLAYOUTS * up_to_the_knee(effort), match_equity(view, race(view)))]


def appraise(view: OtuzbirView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In lives. In a single deal it is the lead over the average rival, since only the highest hand wins."""
    worth = None if view["options"]["mode"] == "single" else own_points(view)
    return search(view, rng).leads([MODEL.number[move] for move in moves], PLAYOUTS * effort / 2, worth)
