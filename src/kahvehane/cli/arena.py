"""`kahvehane arena`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from kahvehane.cli.common import fail, read_option
from kahvehane.lab.arena import BadPlayer, Contest, Result, play_rounds

PLAYER = "cirak, kalfa, usta, random, trained weights as FILE.npz or kalfa:FILE.npz, or your own module:Class."


def arena(
    game: Annotated[str, typer.Argument(help="A game's id, such as pisti.")],
    a: Annotated[str, typer.Argument(help=f"Takes each side in turn: {PLAYER}")],
    b: Annotated[str, typer.Argument(help=f"Takes all the other sides: {PLAYER}")],
    deals: Annotated[int, typer.Option(min=2, help="How many; each is played once for each side.")] = 100,
    matches: Annotated[bool, typer.Option("--matches", help="Play whole matches instead of single deals.")] = False,
    effort: Annotated[float, typer.Option(help="Scales the bots' search. A salon's bots play at 1.")] = 1.0,
    seats: Annotated[int | None, typer.Option(show_default="the game's usual number")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals and the same result.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="one a core")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play A against B on duplicate deals, and say who is better, with 95% intervals."""
    sys.path.append(str(Path.cwd()))
    contest = Contest(game, a, b, seats, dict(map(read_option, option or ())), effort, seed, matches)
    console = Console(stderr=True)
    try:
        rounds = play_rounds(contest, deals, workers)
        shown = track(rounds, f"{a} – {b}", deals, console=console, transient=True, disable=not console.is_terminal)
        result = Result.of(contest, list(shown))
    except (ValueError, BadPlayer) as error:
        fail(str(error))
    match = contest.match()
    settled = {"seats": match.seats, "options": match.options}
    typer.echo(json.dumps(asdict(contest) | settled | asdict(result)) if as_json else _in_words(contest, result))


def _in_words(contest: Contest, result: Result) -> str:
    lead, share = result.lead, result.share
    unit, units = ("match", "matches") if contest.whole_matches else ("deal", "deals")
    better = contest.a if lead.low > 0 else contest.b if lead.high < 0 else None
    return (
        f"{contest.game}: {contest.a} against {contest.b}, {result.rounds} {units}, each played from every side\n"
        f"lead  {lead.mean:+.3f} points a {unit} (95%: {lead.low:+.3f} to {lead.high:+.3f})\n"
        f"wins  {share.mean:.1%} (95%: {share.low:.1%} to {share.high:.1%}); a fair share is {result.fair_share:.1%}\n"
        f"time  {result.mean_ms:.1f} ms a move, {result.most_ms:.0f} ms at most\n"
        + (f"{better} is the better player." if better else f"No clear difference; more {units} may show one.")
    )
