"""The trick games' kernel and search, beside OpenSpiel's C++ `ISMCTSBot`: python benchmarks/tricks.py [PART ...]

The parts are `playouts`, `search` and `match`, which takes about a second a deal. The last two need the
`bench` extra.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Any

import numba
import numpy as np

from kahvehane import Bot, Match
from kahvehane.bots.tricks import koz_maca, maca_kizi
from kahvehane.bots.tricks.playout import NOTES
from kahvehane.bots.tricks.search import TrickSearch
from kahvehane.games.tricks.duties import batak
from kahvehane.games.tricks.masks import FULL, bits_of
from kahvehane.games.tricks.position import Position
from kahvehane.lab.arena import Estimate
from kahvehane.sim.bits import size
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array
from kahvehane.sim.records import twin
from kahvehane.sim.tables import DEAL, Tables
from kahvehane.sim.tricks.play import begin_play, put

EFFORT, SIMULATIONS, EXPLORATION = 0.1, 1000, 8.0
HANDS = 50_000
DUTY = partial(batak, False)


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def play_at_random(states: Array, tricks: Array) -> None:
    for table in range(len(states)):
        state = twin(states[table])
        begin_play(state)
        while state.left:
            cards = state.allowed
            for _ in range(below(state, size(cards))):
                cards &= cards - 1
            put(state, cards & -cards)
        tricks[table] = state.tally[0]


def play_in_python(hands: list[list[int]]) -> None:
    rng = random.Random(1)
    for dealt in hands:
        deal = Position(FULL, dealt, 0, DUTY, FULL.suit["S"])
        while not deal.finished:
            deal.put(rng.choice(bits_of(deal.playable())))


def playouts() -> None:
    rollouts, model = koz_maca.BOT.rollouts, koz_maca.BOT.rollouts.model
    states = model.blank(*model.game.settle(None, None)).repeat(HANDS)
    states["luck"] = np.random.default_rng(0).integers(1 << 62, size=HANDS)
    Tables(model, states, np.empty(0)).play(DEAL)
    assert rollouts.policy
    by_policy = partial(rollouts.play_out.load(), rollouts.policy.network.weights(), np.zeros(1, NOTES))
    at_random: Any = numba.njit(play_at_random)
    at_random(states[:1], tricks := np.empty(HANDS))
    hands, first_bid, points = states["hands"][:2000, :4].tolist(), np.array([3]), np.empty((HANDS, 1, 4))
    print("| whole deals of Koz Maça | a second |\n| --- | --- |")
    print(f"| random cards, the kernel | {HANDS / seconds(partial(at_random, states, tricks)):,.0f} |")
    print(f"| random cards, the rules in Python | {len(hands) / seconds(partial(play_in_python, hands)):,.0f} |")
    print(f"| the usta's policy, the kernel | {HANDS / seconds(partial(by_policy, states, first_bid, points)):,.0f} |")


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
    """At the same turns, each of which counts alike, however many simulations either search spends on it. An usta
    often stops after a few, so that its reading of the play weighs heavily; the coach, like the peer, never does."""
    Bot("maca_kizi").prepare()
    maca_kizi.COURSE.network.weights()
    cirak, ours, coachs, theirs = Bot("maca_kizi", "cirak", 0), [], [], []
    for seed in range(4):
        match = Match("maca_kizi", seed=seed)
        for view in views(match, "pass"):
            match.play(view["seat"], cirak.choose(view))
        peer = Peer(match, seed)
        for view in views(match, "play"):
            began, player = time.process_time(), maca_kizi.BOT.player(view)
            if len(plans := player.choices()) > 1:
                usta = TrickSearch(maca_kizi.BOT.rollouts, player, True, EFFORT, random.Random(seed))
                usta.best_plan(plans)
                ours.append((time.process_time() - began) / usta.playouts)
                began = time.process_time()
                (coach := maca_kizi.BOT.coachs_search(view, EFFORT, random.Random(seed))).expected_leads(plans)
                coachs.append((time.process_time() - began) / coach.playouts)
                theirs.append(seconds(partial(peer.choose, view)) / SIMULATIONS)
            match.play(view["seat"], plans[0])
            peer.see(plans[0])
    print(f"| Maça Kızı, {len(ours)} turns, effort {EFFORT} | simulations a second | ratio |\n| --- | --- | --- |")
    for name, times in {"the usta": ours, "the coach": coachs, "ISMCTSBot": theirs}.items():
        print(f"| {name} | {1 / fmean(times):,.0f} | {fmean(theirs) / fmean(times):.1f} |")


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
    parser.add_argument("parts", nargs="*", default=["playouts", "search", "match"])
    parser.add_argument("--deals", type=int, default=40, help="for the match; each is played four times")
    asked = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {"playouts": playouts, "search": search}
    parts["match"] = partial(match, asked.deals)
    if asked.deals < 2 or not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}, and a match takes two deals or more")
    for part in asked.parts:
        parts[part]()
        print()


if __name__ == "__main__":
    main()
