"""The Maça Kızı usta among three of Nathan Sturtevant's xinxin: python benchmarks/xinxin.py PROGRAM [--deals N]

Each deal is played four times, with the usta in each seat, under our usual rules and with the pass. The interval is
taken over the deals. xinxin seeds some of its choices from the clock, so a run does not repeat exactly.

xinxin (github.com/nathansttt/hearts) is a library. PROGRAM seats four of its default players (`SafeSimpleHeartsPlayer`,
30 worlds, UCT with C = 0.4, playouts with epsilon 0.1, model level 2), under the rules `kQueenPenalty`, `kLead2Clubs`
and `kDoPassCards`. It is started for each game, and reads these lines, in which a card is like `QS` or `TH`:

    deal SIMULATIONS SEED PASS CARD...   52 cards, seat 0's first. The pass goes PASS seats on
    go                                   it answers with a line: the card that the seat in turn would pass or play
    card CARD                            the seat in turn passes or plays it. If its rules forbid that, it exits

The seats pass in order from seat 0, three cards each. A player must be shown only what its seat may know.
"""

import argparse
import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from kahvehane import Bot, Match
from kahvehane.lab.arena import Estimate

SEATS = 4


def play(program: Path, simulations: int, usta: Bot, seed: int, seat: int) -> tuple[int, float, float]:
    """The usta's points, the mean of the others', and the usta's seconds."""
    match, seconds = Match("maca_kizi", seed=seed), 0.0
    cards = [card for each in range(SEATS) for card in match.view(each)["hand"]]
    with (
        TemporaryDirectory() as logs,
        subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=logs) as peer,
    ):
        assert peer.stdout
        print("deal", simulations, seed, match.view(0)["pass_to"], *cards, file=peer.stdin)
        while not match.sheet.rows:
            view = match.view(mover := min(match.turn))
            if mover == seat or len(view["legal"]) == 1:
                began = time.process_time()
                move = usta.choose(view)
                seconds += time.process_time() - began
            else:
                print("go", file=peer.stdin, flush=True)
                move = f"{view['phase']} {(answer := peer.stdout.readline().strip())}"
                if move not in view["legal"]:
                    raise SystemExit(f"{program} answered {answer!r} after {match.record()['moves']}")
            match.play(mover, move)
            print("card", move.split()[1], file=peer.stdin)
    return match.scores[seat], (sum(match.scores) - match.scores[seat]) / (SEATS - 1), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("--deals", type=int, default=40, help="each is played four times")
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--simulations", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first deal")
    given = parser.parse_args()
    if given.deals < 2 or not (given.program.is_file() and os.access(given.program, os.X_OK)):
        parser.error("it takes the path of a program, and two deals or more")
    deals = []
    for seed in range(given.seed, given.seed + given.deals):
        (usta := Bot("maca_kizi", "usta", seed, given.effort)).prepare()
        games = [play(given.program.resolve(), given.simulations, usta, seed, seat) for seat in range(SEATS)]
        deals.append(means := np.mean(games, axis=0))
        print(f"Deal {seed}: the usta {means[0]:.2f}, xinxin {means[1]:.2f}", flush=True)
    ours, theirs, seconds = np.mean(deals, axis=0)
    lead, spent = Estimate.of([each[1] - each[0] for each in deals]), os.times()
    their_seconds = (spent.children_user + spent.children_system) / (given.deals * SEATS * (SEATS - 1))
    print(f"Over {given.deals} deals, each played {SEATS} times, a seat takes in a deal:")
    print(f"the usta at effort {given.effort}: {ours:.2f} points, and {seconds:.2f} s of CPU")
    print(f"xinxin at {given.simulations} simulations: {theirs:.2f} points, and {their_seconds:.2f} s of CPU")
    print(f"The usta leads by {lead.mean:.2f} (95%: {lead.low:.2f} to {lead.high:.2f}).")


if __name__ == "__main__":
    main()
