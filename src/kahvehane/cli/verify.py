"""`kahvehane verify`."""

import re
from collections.abc import Mapping
from pathlib import Path
from reprlib import repr as brief
from typing import Annotated, Any, TypeGuard

import msgspec
import typer

from kahvehane.cli.common import fail
from kahvehane.cli.records import LineOption, load_record
from kahvehane.engine import fairness
from kahvehane.engine.errors import BadRecord
from kahvehane.engine.match import Match
from kahvehane.engine.record import Reseed

MOST_RESEEDS = 100


def verify(
    record: Annotated[Path, typer.Argument(help="A finished match, as downloaded from a salon.")],
    commitment: Annotated[str | None, typer.Option(help="The commitment that you were shown before play.")] = None,
    value: Annotated[list[str] | None, typer.Option(help="A random value that you added.")] = None,
    line: LineOption = None,
) -> None:
    """Derive every deal and roll of a match again from its secret."""
    game, kept = load_record(record, line)
    try:
        secret, values = kept.get("secret"), kept.get("values")
        if not secret:
            fail("the record has no secret, so its deals and dice cannot be verified: only a salon's records have one")
        if not _is_secret(secret):
            fail("the record has no secret of 64 hex digits, so it was not dealt by a salon")
        if not isinstance(values, list) or not all(isinstance(each, str) and each.isascii() for each in values):
            fail("the record's values must be a list of hex strings")
        if commitment and commitment.strip().lower() != fairness.commitment(secret):
            fail(f"the record's secret has the commitment {fairness.commitment(secret)}, not the one given")
        if missing := [each for each in value or () if each.strip().lower() not in values]:
            fail(f"the value {missing[0]} is not among those that the match was dealt from")
        if type(duplicate := kept.get("duplicate", False)) is not bool:
            fail("the record's duplicate must be true or false")
        match, reseeds = Match(game, kept["seats"], kept["options"], manual_chance=True), _reseeds_of(kept)
        draws = fairness.verify(match, kept["moves"], fairness.Dealer(secret, values, reseeds, duplicate))
    except BadRecord as error:
        fail(str(error))
    _check_ending(match, kept)
    sealed = min([draws, *(each["draw"] for each in reseeds)])
    drawn = "The one deal or roll follows" if draws == 1 else f"All {draws} deals and rolls follow"
    if sealed < draws:
        drawn = f"Only the first {sealed} of {draws} deals and rolls follow"
    typer.echo(f"{drawn} from the secret with commitment {fairness.commitment(secret)}.")
    if sealed < draws:
        typer.echo("The rest follow from a secret that the salon says it drew when it was restored from a backup.")
        if commitment:
            fail("the commitment vouches for only a part of this match")
    if match.over:
        typer.echo(f"The match was played to its end. Its scores are {', '.join(map(str, match.scores))}.")
    else:
        why = (
            f"its ending is {brief(kept['ending'])}" if "ending" in kept else "it was left, or the record is truncated"
        )
        typer.echo(f"But the match is not over after its {len(kept['moves'])} moves: {why}.")
    if not commitment:
        typer.echo("That proves something only if it is the commitment that you saw before play: see --commitment.")


def _is_secret(given: object) -> TypeGuard[str]:
    return isinstance(given, str) and bool(re.fullmatch("[0-9a-fA-F]{64}", given))


def _reseeds_of(kept: Mapping[str, Any]) -> list[Reseed]:
    complaint = f"the record's reseeds must be a list of {MOST_RESEEDS} at most, each a draw and a secret"
    try:
        reseeds = msgspec.convert(kept.get("reseeds", []), list[Reseed])
    except msgspec.ValidationError:
        fail(complaint)
    if len(reseeds) > MOST_RESEEDS or not all(_is_secret(each["secret"]) and each["draw"] >= 0 for each in reseeds):
        fail(complaint)
    return reseeds


def _check_ending(match: Match, kept: Mapping[str, Any]) -> None:
    """What a record says of its end must be what its moves lead to."""
    if not kept["moves"]:
        fail("the record has no moves, so there is nothing to verify")
    if "ending" in kept and (kept["ending"] == "played") != match.over:
        found = "is over" if match.over else "is not over, so the record is truncated"
        fail(f"the record's ending is {brief(kept['ending'])}, but after {len(kept['moves'])} moves the match {found}")
    outcome = {"scores": list(match.scores), "winners": list(match.winners)}
    if kept.get("ending") == "walkover":
        del outcome["winners"]  # They are those who stayed, which no move shows.
    for name, due in outcome.items():
        if kept.get(name, due) != due:
            fail(f"the record's {name} are {brief(kept[name])}, but its moves give {due}")
