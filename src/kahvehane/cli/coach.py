"""`kahvehane ask` and `kahvehane review`: the usta's word on one position, and on a whole match."""

import json
from pathlib import Path
from typing import Annotated

import typer

from kahvehane import coach, replay
from kahvehane.cli.common import fail, read_option
from kahvehane.cli.records import MATCH_FILES, LineOption, load_match_file, load_record
from kahvehane.coach.wording import Language
from kahvehane.protocol.coach import Why

LanguageOption = Annotated[Language, typer.Option(help="Of the reasons.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, as the salon sends it.")]


def ask(
    game: Annotated[str, typer.Argument(help="A game's or a preset's id, such as ihaleli, okey or modern_tavla.")],
    position: Annotated[
        list[str], typer.Argument(help="Your cards or tiles; in tavla, an XGID or GNU Backgammon's ID.")
    ],
    bids: Annotated[str, typer.Option(help="So far, from the first speaker's, such as 'pass 5'.")] = "",
    indicator: Annotated[str, typer.Option(help="The gösterge, such as R7.")] = "",
    thrown: Annotated[str, typer.Option(help="The tiles that have been thrown, the latest last.")] = "",
    dice: Annotated[str, typer.Option(help="Such as 52, if not those of the ID.")] = "",
    seats: Annotated[int | None, typer.Option(show_default="the game's usual number")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule.")] = None,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Ask the usta what to do with a hand, a rack or a tavla position."""
    parts = {"id" if "tavla" in game else "hand": " ".join(position)}
    parts |= {"bids": bids, "indicator": indicator, "thrown": thrown, "dice": dice}
    try:
        match = coach.position(game, seats, dict(map(read_option, option or ())), **parts)
    except coach.BadPosition as error:
        fail(str(error))
    advice = coach.advise(match)
    if as_json:
        typer.echo(json.dumps({"view": match.view(match.turn[0]), **advice._asdict()}))
    else:
        typer.echo("\n".join([", ".join(advice.moves), *_indented(advice.why, language)]))


def review(
    file: Annotated[Path, typer.Argument(help="A record of any game, or a tavla match file (.mat or .txt).")],
    seat: Annotated[int | None, typer.Option(min=0, help="Whose moves.", show_default="everyone's")] = None,
    line: LineOption = None,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Have the usta go through a match, and list its mistakes with their costs and reasons."""
    try:
        if file.suffix.lower() in MATCH_FILES:
            record, players = load_match_file(file)
            names = [f" ({json.dumps(player, ensure_ascii=False)})" for player in players]
        else:
            record = load_record(file, line)[1]
            names = [""] * record["seats"]
        match = replay(record)
        reviews = {each: coach.review(match, each) for each in (range(match.seats) if seat is None else [seat])}
    except ValueError as error:
        fail(str(error))
    for player, decisions in reviews.items():
        costs = []
        for each in decisions:
            costs.append(each["cost"])
            if as_json:
                typer.echo(json.dumps(each))
            elif each["cost"]:
                heading = f"move {each['number']}, seat {player}: {', '.join(each['played'])} costs {each['cost']:g}"
                typer.echo("\n".join([heading, *_indented(each["why"], language), ""]))
        if not as_json:
            counts = f"decisions {len(costs)}, mistakes {sum(map(bool, costs))}, points lost {sum(costs):g}"
            typer.echo(f"seat {player}{names[player]}: {counts}\n")


def _indented(why: Why | None, language: Language) -> list[str]:
    return [f"  {line}" for line in coach.table(why, language)] if why else []
