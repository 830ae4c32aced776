"""A bot against GNU Backgammon at 2 plies, with the luck of the dice taken out: python benchmarks/tavla_match.py

They play first games of matches to 25, with katmerlis and no cube, and each begins one game of a pair. A roll's luck is
what it is worth beside the mean of all 21, by GNU Backgammon's 1 ply on the play that the network would make. That
averages nothing whoever judges it, so taking it from the result narrows the interval and adds no bias.
"""

import argparse
from statistics import fmean

import numpy as np
import tavla_judge

from kahvehane import LEVELS, Bot, Match
from kahvehane.bots.boards.tavla_bearoff import rolls_needed
from kahvehane.bots.boards.tavla_net import DESK, NETWORK, OUTCOMES, best_replies
from kahvehane.bots.boards.tavla_search import point_weights
from kahvehane.games.boards.tavla_turns import Position, after, position_in, whole_plays
from kahvehane.lab.arena import Estimate
from kahvehane.sim.boards.tavla_plays import DICE, ODDS


def luck(judge: tavla_judge.Gnubg, position: Position, dice: list[int]) -> float:
    """Of the roller, whose side is the position's first."""
    board = np.array(position[::-1], np.int8)
    replies, chances = np.empty((len(DICE), *board.shape), np.int8), np.empty((len(DICE), OUTCOMES), np.float32)
    best_replies(NETWORK.shipped, np.zeros(1, DESK), rolls_needed(), board, point_weights(True), replies, chances)
    worths = judge.equities(replies.tolist(), 1, katmerli=True)
    return float(worths[DICE.tolist().index(list(dice))] - ODDS @ worths)


def their_play(judge: tavla_judge.Gnubg, plays: dict[Position, list[str]]) -> list[str]:
    kept = judge.candidates(list(plays), katmerli=True)
    best = np.argmax(judge.equities(kept, 2, katmerli=True)) if len(kept) > 1 else 0
    return plays[kept[best]] or ["pass"]


def game(judge: tavla_judge.Gnubg, bot: Bot, seed: int) -> tuple[float, float]:
    """The bot's points, and those less its luck. It begins if the seed is even."""
    match, lucky = Match("tavla", options={"target": 25, "katmerli": True}, seed=seed), 0.0
    own = (match.turn[0] + seed) % 2
    while not match.sheet.rows:
        view = match.view(seat := match.turn[0])
        lucky += (1 if seat == own else -1) * luck(judge, position_in(view), view["roll"]["dice"])
        if seat != own:
            match.play_batch(seat, their_play(judge, whole_plays(after(view))))
        while seat == own and match.turn == (own,) and not match.sheet.rows:
            match.play(own, bot.choose(match.view(own)))
    scores = match.view(own)["scores"]
    return (points := scores[own] - scores[1 - own]), points - lucky


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=50)
    parser.add_argument("--level", choices=LEVELS, default="usta")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    bot = Bot("tavla", args.level, 0, args.effort)
    with tavla_judge.started() as judge:
        games = [game(judge, bot, args.seed + nth) for nth in range(2 * args.pairs)]
    for name, results in zip(("as played", "without the luck"), zip(*games, strict=True), strict=True):
        lead = Estimate.of([fmean(pair) for pair in zip(results[::2], results[1::2], strict=True)])
        print(f"{name}: {lead.mean:+.3f} points a game (95%: {lead.low:+.3f} to {lead.high:+.3f}), over {len(games)}")


if __name__ == "__main__":
    main()
