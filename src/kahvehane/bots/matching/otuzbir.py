"""31. The çırak knocks on a fixed value and the kalfa by the table; the usta reads its rivals and plays deals out."""

import math
from random import Random

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.matching.cards import NONE, NUMBER, all_but, bits
from kahvehane.bots.matching.otuzbir_hands import ALWAYS_ENOUGH, POINT, guesses, held_in_sight, knocks_on, worths
from kahvehane.bots.matching.otuzbir_playout import DEAL, DRAW, KNOCK, LATE_KNOCK, PASS, REWARDS, TAKE, TIES, play_out
from kahvehane.bots.matching.search import Search, chance_of_most, lead, shuffle, written
from kahvehane.engine.cards import Card
from kahvehane.games.matching.otuzbir import OtuzbirView
from kahvehane.games.matching.otuzbir_hands import BEST, HAND, POINTS, value
from kahvehane.protocol.levels import Level

KERNELS = (shuffle, play_out)
PLAYOUTS = 150_000
GUESSES = 2000
CIRAK_KNOCKS = 27
HIGH = 24
WARY = 5
"""Of feeding a lone rival. Among more it matters less, as any one of them may be lowest."""
VERBS = {"draw": DRAW, "take": TAKE, "knock": KNOCK, "pass": PASS}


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


def code(move: str) -> int:
    verb, _, card = move.partition(" ")
    return NUMBER[card] + LATE_KNOCK * (verb == "knock") if card else VERBS[verb]


def known_deal(view: OtuzbirView) -> Array:
    seat, seats, options = view["turn"][0], view["seats"], view["options"]
    flags = {name: int(options[name]) for name in ("instant", "throw_back", "late_knock", "knock_penalty")}
    taken = view["events"][-1]["card"] if len(view["hand"]) > HAND else None
    first, rise = sharp_knock(view)
    collects = {event["seat"]: NUMBER[str(event["card"])] % 4 for event in view["events"] if event["verb"] == "take"}
    return written(
        DEAL,
        **flags,
        seats=seats,
        single=options["mode"] == "single",
        ties=TIES.index(str(options["ties"])),
        reward=REWARDS.index(str(options["reward"])),
        full_lives=view["full_lives"],
        turn=seat,
        top=NUMBER[view["discards"][-1]] if view["discards"] else NONE,
        taken=NUMBER[taken] if taken else NONE,
        takes=view["takes"],
        knocker=NONE if view["knocker"] is None else view["knocker"],
        closed=bool(view["closed"]),
        last_turns=sum(1 << each for each in (view["last_turns"] if view["closed"] else view["playing"])),
        declared=any(view["shown"]),
        hands=[0] * seat + [bits(view["hand"])],
        lives=view["lives"],
        turns=[turns_of(view, each) for each in range(seats)],
        knocks_on=[round(first * POINT)] * seats,
        rise=[round(rise * POINT)] * seats,
        wary=[WARY // (len(view["playing"]) - 1)] * seats,
        collects=[collects.get(each, NONE) for each in range(seats)],
    )


def search(view: OtuzbirView, rng: Random) -> Search:
    unseen = all_but(set(view["discards"]).union(*held_in_sight(view)))
    worth = worths(bool(view["options"]["trips"]))
    return Search(play_out, known_deal(view), view["seats"], unseen, (), rng, worth, guesses(view, GUESSES))


def merit(view: OtuzbirView, points: Array) -> Array:
    """The chance of the match. In a long one that goes by the square of the lives, and near its end by who has most."""
    seat = view["turn"][0]
    if view["options"]["mode"] == "single":
        return np.asarray(chance_of_most(points, seat, 0.1) + lead(points, seat) / 1000)
    lives, to_go = np.arange(view["full_lives"] + 1), int(view["options"]["deals"]) - view["deals"] - 1
    strengths = (lives**2 * np.exp(1.5 * lives / (to_go + 0.2)))[(points + view["lives"]).astype(int)]
    return np.asarray(strengths[..., seat] / (strengths @ np.ones(view["seats"])) + lead(points, seat) / 50)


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
    moves = {each: code(each) for each in (move, *view["legal"]) if sensible(view, each)}
    return search(view, rng).best(moves, lambda points: merit(view, points), PLAYOUTS * effort)


def appraise(view: OtuzbirView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In lives. In a single deal it is the lead over the average rival, since only the highest hand wins."""
    points, seat = search(view, rng).points([code(move) for move in moves], PLAYOUTS * effort / 2), view["turn"][0]
    return list((lead(points, seat) if view["options"]["mode"] == "single" else points[..., seat]).mean(axis=0))
