"""`kahvehane train`."""

import os
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress, track

from kahvehane.cli.common import fail
from kahvehane.lab.arena import BadPlayer, play_rounds

if TYPE_CHECKING:
    from kahvehane.lab.train.training import Point, Training

BAR = 30
"""The width of the curve's longest bar."""


def train(
    game: Annotated[str, typer.Argument(help="A game's id, such as pisti.")],
    deals: Annotated[
        int | None, typer.Option(min=1, help="Of self-play.", show_default="the game's own number")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start from nothing, not from the shipped weights.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keeps the run, which resumes.", show_default="training/GAME")
    ] = None,
    trial: Annotated[
        int, typer.Option(min=0, help="Deals against the shipped usta. With 0 the shipped weights stay as they are.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same run.")] = 0,
    cores: Annotated[int | None, typer.Option(min=1, show_default="all")] = None,
) -> None:
    """Train a game's network by self-play. It replaces the shipped one only if it then wins in the arena."""
    try:
        from kahvehane.lab.train import promotion
        from kahvehane.lab.train.training import Plan, Training
    except ModuleNotFoundError as error:
        fail(f"training needs {error.name}: install Kahvehane with its extra, as in pip install '.[train]'")
    if 0 < trial < promotion.FEWEST_DEALS:
        fail(f"a trial takes at least {promotion.FEWEST_DEALS} deals, or 0 for none, not {trial}")
    console, cores = Console(stderr=True), min(cores or 1 << 30, os.cpu_count() or 1)
    try:
        training = Training(Plan(game, fresh, seed), deals, out or Path("training", game), cores)
        _run(training, console)
        typer.echo(f"{_drawn(training.curve)}\nThe weights are in {training.weights_file}, and that curve beside them.")
        if not trial:
            return
        rounds = play_rounds(promotion.contest_for(game, training.weights_file, seed + training.done), trial, cores)
        lead, played = promotion.lead_in(
            track(rounds, "Trial", trial, console=console, transient=True, disable=not console.is_terminal)
        )
        typer.echo(f"In {played} deals they led by {lead.mean:+.3f} a deal (95%: {lead.low:+.3f} to {lead.high:+.3f}).")
        if promotion.promote(game, training.weights_file, lead, played):
            typer.echo(f"They won, and have replaced {training.course.network.file}.")
        else:
            typer.echo("That is no clear win, so the shipped weights stay.")
    except (ValueError, BadPlayer) as error:
        fail(str(error))


def _run(training: "Training", console: Console) -> None:
    """An interrupt waits for the end of the round, where the run can be saved."""
    interrupts: list[int] = []
    if training.done:
        console.print(f"Resuming after {training.done:,} deals.", highlight=False)
    earlier = signal.signal(signal.SIGINT, lambda number, frame: interrupts.append(number))
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task(f"Training on {training.device}", total=training.deals, completed=training.done)
            for done in training.rounds():
                progress.update(task, completed=done)
                if interrupts:
                    training.save()
                    fail(f"stopped after {done:,} deals; the same command goes on from there")
    finally:
        signal.signal(signal.SIGINT, earlier)


def _drawn(curve: "list[Point]") -> str:
    """The learning curve, with a bar for the lead over the shipped policy where there is one, or else for the loss."""
    heights = [point.loss if point.lead is None else point.lead for point in curve]
    low, high = min(heights, default=0), max(heights, default=0)
    lines = [f"{'deals':>11} {'loss':>9} {'lead':>9}"]
    for point, height in zip(curve, heights, strict=True):
        lead, bar = "" if point.lead is None else f"{point.lead:+.3f}", round(BAR * (height - low) / (high - low or 1))
        lines.append(f"{point.deals:>11,} {point.loss:>9.4f} {lead:>9}  #{'#' * bar}")
    return "\n".join(lines)
