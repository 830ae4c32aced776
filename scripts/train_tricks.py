"""Train the trick games' policies by self-play: python scripts/train_tricks.py [--steps N] [--afresh] [CONTRACT ...]

At a sample of the turns of each deal, every card is played out by the policy itself, and the ratings are moved towards
the results: policy iteration, with the error weighted to the cards that the policy might play. 1,000 steps take about
fifteen seconds of one core for each contract. The result replaces the contract's weights in bots/tricks/policies.npz.
Those that are shipped are of 1,800 to 6,000 steps, and more would better them.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numba
import numpy as np

from kahvehane.bots.compiled import Array, below, random_state
from kahvehane.bots.tricks import counts, esli_koz_maca, ihaleli, koz_maca, maca_kizi
from kahvehane.bots.tricks import deals as compiled
from kahvehane.bots.tricks.deals import CONTRACTS, DEAL, begin, new_deals, put, suit_of
from kahvehane.bots.tricks.declaring import after_burying
from kahvehane.bots.tricks.features import (
    AIM,
    FACTS,
    MOOD,
    ROWS,
    TURNS,
    card_rows,
    first_row,
    suit_rows,
    threats,
    trick_rows,
)
from kahvehane.bots.tricks.network import LOGIT, POLICY, STORED, UNITS
from kahvehane.bots.tricks.policy import RATINGS, favourite, finish, is_forced, rate
from kahvehane.games import tricks as rules
from kahvehane.games.tricks.duties import batak, follow_or_trump

DEALS, ONE_IN, MOST_CARDS = 160, 5, 20_000
"""A step's deals, the share of their turns that it learns from, and the room for those turns' cards."""
EXPLORING, CURIOSITY = 4 * LOGIT, 0.08
"""The slips in the deals that it learns from, and the share of the weight that goes to every card alike."""
RATE, DECAY, MOMENTUM, MEMORY, FLOOR = 0.028, 0.01, 0.9, 0.995, 1.5
"""For Adam. The floor under its noise keeps rows that are seldom met from wandering."""

Generator = np.random.Generator


class Lesson(NamedTuple):
    deals: Array
    points: Callable[[Array], Array]
    """Of finished deals, by side."""
    logit: float
    """The lead that should make one card e times as likely as another."""


def dealt(rng: Generator, contract: int) -> Array:
    cards = 1 << np.arange(52)
    if contract == compiled.PINIK:
        cards = np.repeat(1 << compiled.PINIK_STEP * np.arange(20), 4)
    cuts = [0, 16, 32, 48] if contract in (compiled.GOMMELI, compiled.UC_BES_SEKIZ) else np.arange(4) * len(cards) // 4
    return np.add.reduceat(rng.permuted(np.tile(cards, (DEALS, 1)), axis=1), cuts, axis=1)


def now_and_then(rng: Generator) -> bool:
    """Whether an option that is off by default is on."""
    return bool(rng.random() < 0.15)


def by_pairs(table: Array) -> Array:
    paired: Array = table[:, :2] + table[:, 2:]
    return paired


def bids_of(rng: Generator, hands: Array, plain: Array, weak: float) -> Array:
    """Near the plain ones, and often nil with a hand that counts less than `weak`."""
    bids = np.clip(plain + rng.choice([-1, 0, 0, 0, 1], plain.shape), 1, 13)
    return np.where(counts.likely_tricks(hands, counts.SPADES) < rng.uniform(0, weak, plain.shape), 0, bids)


def koz_maca_lesson(rng: Generator, hands: Array) -> Lesson:
    deals = new_deals(compiled.KOZ_MACA, partial(batak, now_and_then(rng)), hands, 0, counts.SPADES)
    overshoot = int(rng.integers(3)) if now_and_then(rng) else 3
    deals["bids"], deals["overshoot"] = bids_of(rng, hands, koz_maca.plain_bid(hands), 1.1), overshoot
    return Lesson(deals, lambda ends: koz_maca.scores(overshoot, 50)(ends["bids"], ends["tally"]), 0.8)


def spades_lesson(rng: Generator, hands: Array) -> Lesson:
    def points(ends: Array) -> Array:
        bids, tally, cell = ends["bids"], ends["tally"], esli_koz_maca.scores(0, False, 100, (False, False))
        bags = np.maximum(0, by_pairs(tally - bids))
        net: Array = cell(bids[:, :2], bids[:, 2:], tally[:, :2], tally[:, 2:]) - 5 * bags
        return net

    deals = new_deals(compiled.ESLI_KOZ_MACA, rules.esli_koz_maca.duty, hands, 0, counts.SPADES)
    deals["bids"] = bids_of(rng, hands, esli_koz_maca.plain_bid(hands), 1.8)
    return Lesson(deals, points, 1.8)


def ihaleli_lesson(rng: Generator, hands: Array, contract: int) -> Lesson:
    """The best hand, give or take, has the contract. Tricks count beside the score, which is a noisy teacher."""
    rows, partners = np.arange(DEALS), contract == compiled.ESLI_IHALELI
    seats = 3 if contract == compiled.GOMMELI else 4
    longest = counts.longest_suit(hands)
    reach = counts.likely_tricks(hands, longest) + ihaleli.HELP[contract] + rng.normal(0, 0.7, hands.shape)
    bidder = reach[:, :seats].argmax(1)
    trumps = longest[rows, bidder]
    hands = after_burying(hands, bidder, trumps, 0, False) if seats == 3 else hands
    deals = new_deals(contract, partial(batak, now_and_then(rng)), hands, bidder, trumps)
    deals["bids"][rows, bidder] = np.clip(reach[rows, bidder], 7 if partners else 4, 13)

    def points(ends: Array) -> Array:
        taken, bids = (by_pairs(ends[name]) if partners else ends[name][:, :seats] for name in ("tally", "bids"))
        mixed: Array = ihaleli.scores("tricks", partners)(bids > 0, bids.max(1)[:, None], taken) / 2 + taken
        return mixed

    return Lesson(deals, points, 0.16 if partners else 0.09)


def uc_bes_sekiz_lesson(rng: Generator, hands: Array) -> Lesson:
    duty = rules.uc_bes_sekiz.duty({"must_beat": now_and_then(rng), "must_trump": now_and_then(rng)})
    trumps = counts.longest_suit(hands[:, 0])
    deals = new_deals(compiled.UC_BES_SEKIZ, duty, after_burying(hands, 0, trumps, 0, True), 1, trumps)
    deals["bidder"] = 0
    return Lesson(deals, lambda ends: ends["tally"][:, :3], 0.05)


def pinik_lesson(rng: Generator, hands: Array) -> Lesson:
    bidder = counts.pinik_points(hands, trumps := counts.pinik_trumps(hands)).argmax(1)
    deals = new_deals(compiled.PINIK, follow_or_trump, hands, bidder, trumps[np.arange(DEALS), bidder])
    return Lesson(deals, lambda ends: by_pairs(ends["tally"]), 1.8)


def hearts_lesson(rng: Generator, hands: Array) -> Lesson:
    duty = rules.maca_kizi.duty({"must_break": now_and_then(rng), "clean_first": now_and_then(rng)})
    gifts = maca_kizi.unwanted(hands, 3) * (rng.random((DEALS, 1)) < 0.8)
    deals = maca_kizi.first_leads(duty, hands ^ gifts | np.roll(gifts, rng.integers(1, 4), axis=1))
    return Lesson(deals, lambda ends: np.where(ends["tally"] == 26, 26, -ends["tally"]), 0.2)


def king_lesson(rng: Generator, hands: Array, game: str) -> Lesson:
    duty = rules.king.duty(game, {"strict": rng.random() < 0.3, "overtrump": now_and_then(rng)})
    trumps = counts.longest_suit(hands[:, 0]) if game == rules.king.KOZ else None
    deals = new_deals(CONTRACTS.index(game), duty, hands, 0, trumps)
    return Lesson(deals, lambda ends: ends["tally"] * rules.king.CONTRACTS[game].points, 2.5)


LESSONS: dict[str, Callable[[Generator, Array], Lesson]] = {
    "koz_maca": koz_maca_lesson,
    "esli_koz_maca": spades_lesson,
    **{CONTRACTS[contract]: partial(ihaleli_lesson, contract=contract) for contract in ihaleli.HELP},
    "uc_bes_sekiz": uc_bes_sekiz_lesson,
    "pinik": pinik_lesson,
    "maca_kizi": hearts_lesson,
    **{game: partial(king_lesson, game=game) for game in rules.king.CONTRACTS},
}


@numba.njit(error_model="numpy")
def explore(deals: Array, policy: Array, seed: int, ends: Array, facts: Array, turns: Array) -> int:
    """For each card tried, write its finished deal, its rows, and its turn, seat and rating. Returns how many."""
    state, ratings, found, turn = random_state(seed), np.empty(2, RATINGS), 0, 0
    for deal in deals:
        begin(deal)
        while deal.left and found + compiled.MOST_TRICKS < len(ends):
            if is_forced(deal):
                put(deal, deal.allowed & -deal.allowed)
                continue
            count, out = rate(deal, policy[0], ratings[0]), threats(deal)
            for place in range(count * (below(state, ONE_IN) == 0)):
                run = ratings[0].runs[place]
                suit = suit_of(deal, run)
                rows = trick_rows(deal, out) + suit_rows(deal, suit, out) + card_rows(deal, suit, out, run >> suit.at)
                for fact in range(FACTS):
                    facts[found, fact] = first_row(deal) + rows[fact]
                turns[found, 0], turns[found, 1], turns[found, 2] = turn, deal.turn, ratings[0].scores[place]
                ends[found] = deal
                for seat in range(compiled.PILES):
                    ends[found].slips[seat] = LOGIT
                put(ends[found], run & -run)
                finish(ends[found], policy[0], ratings[1])
                found += 1
            turn += 1
            put(deal, favourite(deal, ratings[0], count))
    return found


@numba.njit(fastmath=True)
def gradient_of(weights: Array, facts: Array, pushes: Array) -> Array:
    gradient, units = np.zeros_like(weights), np.empty(UNITS, np.float32)
    for card in range(len(pushes)):
        units[:] = 0
        for row in facts[card]:
            for unit in range(weights.shape[1]):
                units[unit] += weights[row, unit]
        for unit in range(UNITS):
            units[unit] = (units[unit] > 0) * (pushes[card] if unit < UNITS // 2 else -pushes[card])
        for row in facts[card]:
            for unit in range(weights.shape[1]):
                gradient[row, unit] += units[unit]
    return gradient


def pushes_of(lesson: Lesson, ends: Array, turns: Array) -> Array:
    """Which way each card's rating should go, beside the others of its turn."""
    turn, seat, ratings = turns[:, 0], turns[:, 1], turns[:, 2] / LOGIT
    points = lesson.points(ends)
    sides = points.shape[1]
    leads = (points[np.arange(len(ends)), seat % sides] * sides - points.sum(1)) / (sides - 1)
    odds = np.exp(ratings - (np.bincount(turn, ratings)[turn] / np.bincount(turn)[turn]))
    shares = (1 - CURIOSITY) * odds / np.bincount(turn, odds)[turn] + CURIOSITY / np.bincount(turn)[turn]
    errors = leads / lesson.logit - ratings
    pushes: Array = shares * (errors - np.bincount(turn, shares * errors)[turn])
    return pushes


def blank(rng: Generator) -> Array:
    """Only the rows of the aims differ at first, so those of facts that never occur stay 0, and take no room."""
    weights = np.zeros((len(TURNS), ROWS, UNITS))
    weights[:, AIM:MOOD] = rng.normal(0.1, 0.3, (len(TURNS), 1, UNITS))
    rounded: Array = np.rint(weights.reshape(-1, UNITS) * LOGIT).astype(np.int16)
    return rounded


def train(name: str, start: Array, steps: int, rng: Generator) -> Array:
    """By Adam, at a rate that falls to nothing."""
    weights = start.astype(np.float32) / LOGIT
    drift, noise, policy = np.zeros_like(weights), np.zeros_like(weights), np.empty(1, POLICY)
    ends, facts, turns = np.empty(MOST_CARDS, DEAL), np.empty((MOST_CARDS, FACTS), int), np.empty((MOST_CARDS, 3), int)
    for step in range(1, steps + 1):
        policy["weights"] = np.rint(weights * LOGIT)
        lesson = LESSONS[name](rng, dealt(rng, CONTRACTS.index(name)))
        lesson.deals["slips"], lesson.deals["luck"] = EXPLORING, rng.integers(1 << 62, size=DEALS)
        found = explore(lesson.deals, policy, int(rng.integers(1 << 62)), ends, facts, turns)
        gradient = gradient_of(weights, facts, pushes_of(lesson, ends[:found], turns[:found]))
        drift += (1 - MOMENTUM) * (gradient - drift)
        noise += (1 - MEMORY) * (gradient**2 - noise)
        rate_now = RATE * min(step / 50, 1.5 * (1 - step / steps), 1)
        weights += rate_now * (drift / (np.sqrt(noise / (1 - MEMORY**step)) + FLOOR) - DECAY * weights)
    rounded: Array = np.rint(weights * LOGIT).astype(np.int16)
    return rounded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contracts", nargs="*", default=CONTRACTS, help=", ".join(CONTRACTS))
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--afresh", action="store_true", help="start from nothing, not from the stored weights")
    asked = parser.parse_args()
    if unknown := set(asked.contracts) - set(CONTRACTS):
        parser.error(f"no contract is called {min(unknown)}")
    rng = np.random.default_rng(asked.seed)
    stored = dict(np.load(STORED)) if STORED.exists() else {name: blank(rng) for name in CONTRACTS}
    for name in asked.contracts:
        began = time.process_time()
        stored[name] = train(name, blank(rng) if asked.afresh else stored[name], asked.steps, rng)
        np.savez_compressed(STORED, **stored)
        print(f"{name}: {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
