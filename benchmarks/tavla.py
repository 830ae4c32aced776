"""The equity that a bot gives up in tavla, as judged by GNU Backgammon: python benchmarks/tavla.py [--moves N]

The bot plays both sides of the first game of matches to 25. For each whole play that was not forced, the judge values
every play at 0 plies, then the eight best within 0.16 and the one made at 2 plies. Its own 0-ply pick is scored beside.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice

import tavla_judge

from kahvehane import LEVELS, Bot, Match
from kahvehane.games.boards.tavla_board import Step, begin_turn, moved
from kahvehane.games.boards.tavla_turns import Position, whole_plays
from kahvehane.lab.arena import Estimate


def decisions(bot: Bot, first_seed: int, seconds: list[float]) -> Iterator[tuple[list[Position], Position]]:
    """The plays of each roll that allowed several, and the one made."""
    for seed in count(first_seed):
        match = Match("tavla", options={"target": 25}, seed=seed)
        while not match.sheet.rows:
            view = match.view(seat := match.turn[0])
            made = tuple(view["board"][seat]), tuple(view["board"][1 - seat])
            high, low = view["roll"]["dice"]
            plays = list(whole_plays(begin_turn(*made, high, low, hit_and_run=True)))
            while match.turn == (seat,) and not match.sheet.rows:
                began = time.process_time()
                match.play(seat, move := bot.choose(match.view(seat)))
                seconds.append(time.process_time() - began)
                if move != "pass":
                    made = moved(*made, Step(*map(int, move.replace("bar", "25").split()[1:])))
            if len(plays) > 1:
                yield plays, made


def losses(judge: tavla_judge.Gnubg, plays: list[Position], made: Position) -> tuple[float, float]:
    """That of the play made, and that of the judge's own first thought."""
    ranked = judge.candidates(plays)
    if len(kept := list({made, *ranked})) == 1:
        return 0, 0
    deep = dict(zip(kept, judge.equities(kept, 2), strict=True))
    return max(deep.values()) - deep[made], max(deep.values()) - deep[ranked[0]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=2000)
    parser.add_argument("--level", choices=LEVELS, default="usta")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    bot, seconds = Bot("tavla", args.level, 0, args.effort), list[float]()
    bot.prepare()
    with tavla_judge.started() as judge:
        found = [losses(judge, *each) for each in islice(decisions(bot, args.seed, seconds), args.moves)]
    for name, lost in zip((args.level, "gnubg at 0 plies"), zip(*found, strict=True), strict=True):
        loss = Estimate.of(lost)
        print(f"{name} loses {loss.mean:.4f} a move (95%: {loss.low:.4f} to {loss.high:.4f}), over {len(lost)} moves")
    print(f"{1000 * sum(seconds) / len(found):.0f} ms a play, and {1000 * max(seconds):.0f} ms at most for a step")


if __name__ == "__main__":
    main()
