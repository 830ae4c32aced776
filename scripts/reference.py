"""Write the pages of the manual that are made from the code: python scripts/reference.py [--check]"""

import sys
from collections.abc import Iterator
from pathlib import Path

from kahvehane import GAMES
from kahvehane.engine.options import Option, Value, either
from kahvehane.lab.encodings import Encoding

DOCS = Path(__file__).parents[1] / "docs"
MADE = "Made from the code by `python scripts/reference.py`."


def catalogue() -> Iterator[str]:
    yield "# The catalogue\n\nEach game's id, seats, options and presets, as [`Match`](library.md#a-match) takes them."
    yield f"{MADE} The usual number of seats and each default are in bold."
    yield "What an option means is on the page of its family, and the rules are at a salon's `/rules/<id>`."
    for game in GAMES.values():
        seats = either(tuple(f"**{count}**" if count == game.usual_seats else count for count in game.seats))
        yield f"\n## {game.name} (`{game.id}`)\n"
        yield f"Family: [{game.family}](games/{game.family}.md). Seats: {seats}. Usual clock: {game.customs.clock} s."
        yield f"Moves begin with {either(tuple(f'`{verb}`' for verb in game.verbs))}.\n"
        yield "| option | values |\n| --- | --- |"
        yield from (f"| `{option.name}` | {_values(option)} |" for option in game.options)
        if game.presets:
            yield "\n| preset | seats | sets |\n| --- | --- | --- |"
        for preset in game.presets:
            settings = ", ".join(f"`{name}={_written(value)}`" for name, value in preset.options.items())
            yield f"| `{preset.id}` | {preset.seats} | {settings} |"


def _values(option: Option) -> str:
    listed = [f"**{_written(value)}**" if value == option.default else _written(value) for value in option.values]
    if option.kind == "number":
        listed.append(
            f"{option.low} to {option.high}" + f", **{option.default}**" * (option.default not in option.values)
        )
    return ", ".join(listed) + (f" (with {either(option.seats)} seats only)" if option.seats else "")


def _written(value: Value) -> str:
    return str(value).lower()


def observations() -> Iterator[str]:
    yield "# Observations and actions\n\nHow many actions of each kind a game has, and the fields of its observation,"
    yield f"each with the index at which it begins. {MADE}"
    yield "[Environments](environments.md#observations) explains the last column."
    for game in GAMES.values():
        encoding = Encoding(game.id)
        verbs = [action.split()[0] for action in encoding.actions]
        counts = ", ".join(f"`{verb}` {verbs.count(verb):,}" for verb in dict.fromkeys(verbs))
        yield f"\n## {game.name} (`{game.id}`)\n\n{len(verbs):,} actions: {counts}.\n"
        yield "| index | field | holds |\n| --- | --- | --- |"
        yield from (f"| {field.places.start} | `{name}` | {field.kind} |" for name, field in encoding.fields.items())
        yield f"| {encoding.size} | | the end |"


def main() -> None:
    for page, lines in {DOCS / "catalogue.md": catalogue(), DOCS / "observations.md": observations()}.items():
        text = "\n".join(lines) + "\n"
        if "--check" not in sys.argv:
            page.write_text(text, "utf-8")
        elif page.read_text("utf-8") != text:
            sys.exit(f"{page.name} is stale: run make types.")


if __name__ == "__main__":
    main()
