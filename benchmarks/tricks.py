"""The trick games' kernel and search, beside OpenSpiel's C++ `ISMCTSBot`: python benchmarks/tricks.py [PART ...]

The parts are `playouts`, `endings`, `search` and `match`, which takes about a second a deal. The last two need the
`bench` extra.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Any, cast

import numba
import numpy as np

from kahvehane import Bot, Match
from kahvehane.bots.compiled import Array, below, random_state
from kahvehane.bots.tricks.counts import SPADES
from kahvehane.bots.tricks.deals import DEAL, KOZ_MACA, begin, new_deals, put
from kahvehane.bots.tricks.endings import LAST_TRICKS, solve
from kahvehane.bots.tricks.koz_maca import plain_bid
from kahvehane.bots.tricks.maca_kizi import MacaKizi
from kahvehane.bots.tricks.network import policies
from kahvehane.bots.tricks.policy import play_out, replay
from kahvehane.bots.tricks.search import Search, payoffs
from kahvehane.games.tricks.duties import batak
from kahvehane.games.tricks.maca_kizi import MacaKiziView
from kahvehane.games.tricks.masks import FULL, bits_of
from kahvehane.games.tricks.position import Position
from kahvehane.lab.arena import Estimate
from kahvehane.sim.bits import size

EFFORT, SIMULATIONS, EXPLORATION = 0.1, 1000, 8.0
HANDS = 50_000
DUTY = partial(batak, False)


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def play_at_random(deals: Array) -> None:
    state = random_state(1)
    for deal in deals:
        begin(deal)
        while deal.left:
            cards = deal.allowed
            for _ in range(below(state, size(cards))):
                cards &= cards - 1
            put(deal, cards & -cards)


def play_in_python(hands: list[list[int]]) -> None:
    rng = random.Random(1)
    for dealt in hands:
        deal = Position(FULL, dealt, 0, DUTY, FULL.suit["S"])
        while not deal.finished:
            deal.put(rng.choice(bits_of(deal.playable())))


def playouts() -> None:
    packs = np.random.default_rng(0).permuted(np.tile(1 << np.arange(52), (HANDS, 1)), axis=1)
    hands = packs.reshape(HANDS, 4, -1).sum(2)
    deals = new_deals(KOZ_MACA, DUTY, hands, 0, SPADES)
    deals["bids"], deals["overshoot"] = plain_bid(hands), 3
    ends = deals.copy()
    play_out(deals[:1], 0, policies(), ends[:1].copy())
    at_random: Any = numba.njit(play_at_random)
    at_random(ends[:1].copy())
    print("| whole deals of Koz Maça | a second |\n| --- | --- |")
    print(f"| random cards, the kernel | {HANDS / seconds(lambda: at_random(ends)):,.0f} |")
    print(
        f"| random cards, the rules in Python | {2000 / seconds(lambda: play_in_python(hands[:2000].tolist())):,.0f} |"
    )
    print(f"| the usta's policy, the kernel | {HANDS / seconds(lambda: play_out(deals, 0, policies(), ends)):,.0f} |")


def endings() -> None:
    Bot("maca_kizi").prepare()
    bot, times = Bot("maca_kizi", "cirak", 0), []
    for seed in range(200):
        match = Match("maca_kizi", seed=seed)
        while (view := match.view(match.turn[0]))["hand_sizes"] != [LAST_TRICKS] * 4:
            match.play(match.turn[0], bot.choose(view))
        player = MacaKizi(cast(MacaKiziView, view))
        hands = [FULL.mask_of(match.view(seat)["hand"]) | player.known.played[seat] for seat in range(4)]
        replay(deal := player.deals(np.array([hands])), np.array(player.known.history), 0, policies())
        if deal["left"]:
            cards, ends = np.array(bits_of(player.now.playable())), np.empty(LAST_TRICKS, DEAL)
            times.append(seconds(partial(solve, deal, cards, payoffs(player, deal), 0, 1, ends)))
    print(f"The last {LAST_TRICKS} tricks of Maça Kızı are solved for every lead in {1e6 * fmean(times):.0f} µs on")
    print(f"average, and {1e6 * max(times):.0f} µs at most, over {len(times)} deals.")


class Peer:
    """OpenSpiel's bot, and its copy of a deal. It crashes in a game with passing, so it starts from after the pass."""

    def __init__(self, match: Match, seed: int) -> None:
        import pyspiel

        rules = {"pass_cards": False, "no_pts_on_first_trick": False, "must_break_hearts": False}
        self._state = pyspiel.load_game("hearts", rules).new_initial_state()
        self._state.apply_action(0)
        self._actions = {self._state.action_to_string(action): action for action in range(52)}
        for cards in zip(*(match.view(seat)["hand"] for seat in range(4)), strict=True):
            for card in cards:
                self._state.apply_action(self._actions[card])
        rollouts, most_visited = pyspiel.RandomRolloutEvaluator(1, seed), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        self._bot = pyspiel.ISMCTSBot(seed, rollouts, EXPLORATION, SIMULATIONS, final_policy_type=most_visited)

    def choose(self, view: dict[str, Any]) -> str:
        if sorted(view["legal"]) != sorted(map(self._spelled, self._state.legal_actions())):
            raise SystemExit("OpenSpiel's rules and ours allow different cards")
        return self._spelled(self._bot.step(self._state))

    def see(self, move: str) -> None:
        self._state.apply_action(self._actions[move.split()[1]])

    def _spelled(self, action: int) -> str:
        return f"play {self._state.action_to_string(action)}"


def views(match: Match, phase: str) -> Iterator[dict[str, Any]]:
    while not match.sheet.rows and (view := match.view(match.turn[0]))["phase"] == phase:
        yield view


def search() -> None:
    """At the same turns, each of which counts alike, however many simulations either search spends on it."""
    Bot("maca_kizi").prepare()
    policies()
    cirak, ours, theirs = Bot("maca_kizi", "cirak", 0), [], []
    for seed in range(4):
        match = Match("maca_kizi", seed=seed)
        for view in views(match, "pass"):
            match.play(view["seat"], cirak.choose(view))
        peer = Peer(match, seed)
        for view in views(match, "play"):
            began, player = time.process_time(), MacaKizi(cast(MacaKiziView, view))
            if len(plans := player.choices()) > 1:
                (usta := Search(player, True, EFFORT, random.Random(seed))).best(plans)
                ours.append((time.process_time() - began) / usta.simulations)
                theirs.append(seconds(partial(peer.choose, view)) / SIMULATIONS)
            match.play(view["seat"], plans[0])
            peer.see(plans[0])
    print(f"| Maça Kızı, {len(ours)} turns | simulations a second |\n| --- | --- |")
    print(f"| the usta at effort {EFFORT} | {1 / fmean(ours):,.0f} |\n| ISMCTSBot | {1 / fmean(theirs):,.0f} |")
    print(f"\n{fmean(theirs) / fmean(ours):.1f} times as many.")


def points_against_peers(seed: int, seat: int) -> tuple[int, float]:
    """The usta's, and the mean of the others'. Their cards are passed for them by the çırak's rule."""
    match, usta = Match("maca_kizi", seed=seed), Bot("maca_kizi", "usta", seed, EFFORT)
    for view in views(match, "pass"):
        match.play(view["seat"], (usta if view["seat"] == seat else Bot("maca_kizi", "cirak")).choose(view))
    peer = Peer(match, seed)
    for view in views(match, "play"):
        match.play(view["seat"], move := (usta if view["seat"] == seat else peer).choose(view))
        peer.see(move)
    return match.scores[seat], (sum(match.scores) - match.scores[seat]) / 3


def match(deals: int) -> None:
    """Each deal is played four times, with the usta in each seat."""
    results = np.array([[points_against_peers(seed, seat) for seat in range(4)] for seed in range(deals)]).mean(1)
    ours, theirs = results.mean(0)
    edge = Estimate.of((results[:, 1] - results[:, 0]).tolist())
    print(f"Over {4 * deals} deals the usta at effort {EFFORT} takes {ours:.2f} points a deal, and each ISMCTSBot at")
    print(f"{SIMULATIONS} simulations {theirs:.2f}: {edge.mean:.2f} fewer (95%: {edge.low:.2f} to {edge.high:.2f}).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["playouts", "endings", "search", "match"])
    parser.add_argument("--deals", type=int, default=40, help="for the match; each is played four times")
    asked = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {"playouts": playouts, "endings": endings, "search": search}
    parts["match"] = partial(match, asked.deals)
    if asked.deals < 2 or not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}, and a match takes two deals or more")
    for part in asked.parts:
        parts[part]()
        print()


if __name__ == "__main__":
    main()
