"""`kahvehane verify`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from kahvehane.cli.common import fail
from kahvehane.cli.records import LineOption, load_record
from kahvehane.engine import fairness
from kahvehane.engine.errors import BadRecord
from kahvehane.engine.match import Match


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
        if not isinstance(secret, str) or not re.fullmatch("[0-9a-fA-F]{64}", secret):
            fail("the record has no secret of 64 hex digits, so it was not dealt by a salon")
        if not isinstance(values, list) or not all(isinstance(each, str) and each.isascii() for each in values):
            fail("the record's values must be a list of hex strings")
        if commitment and commitment.strip().lower() != fairness.commitment(secret):
            fail(f"the record's secret has the commitment {fairness.commitment(secret)}, not the one given")
        if missing := [each for each in value or () if each.strip().lower() not in values]:
            fail(f"the value {missing[0]} is not among those that the match was dealt from")
        draws = fairness.verify(
            Match(game, kept["seats"], kept["options"], manual_chance=True), kept["moves"], secret, values
        )
    except BadRecord as error:
        fail(str(error))
    drawn = "The one deal or roll follows" if draws == 1 else f"All {draws} deals and rolls follow"
    typer.echo(f"{drawn} from the secret with commitment {fairness.commitment(secret)}.")
    if not commitment:
        typer.echo("That proves something only if it is the commitment that you saw before play: see --commitment.")
