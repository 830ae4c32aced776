"""Print the JSON Schema of what the server sends, every game's view included. The client's types are made from it."""

import json
from typing import Any, get_type_hints

from pydantic import create_model

from kahvehane import GAMES
from kahvehane.engine.game import View
from kahvehane.games.matching.pis_yedili import YediliEvent
from kahvehane.games.matching.pisti import Play
from kahvehane.protocol import (
    answers,
    club,
    coach,
    events,
    people,
    progress,
    puzzles,
    replays,
    requests,
    social,
    upkeep,
    yazboz,
)

NOT_REQUIRED = {kind.__name__: kind.__optional_keys__ for kind in (Play, answers.Snapshot, YediliEvent)}
"""The keys that a view has only under a house rule."""


def tidied(schema: Any, wire: list[Any]) -> Any:
    """The server sends every field, defaults too; and a title on a field would become a type alias of its own."""
    for name, model in schema["$defs"].items():
        if getattr(requests, name, name) not in wire and name != "Whereabouts":
            model["required"] = [key for key in model["properties"] if key not in NOT_REQUIRED.get(name, ())]
        for field in model["properties"].values():
            field.pop("title", None)
    return schema


def main() -> None:
    wire: list[Any] = [View, answers.Snapshot, answers.GameInfo, answers.NewTable, answers.Problem, answers.Line]
    wire += [answers.Placing]
    wire += [club.ClubDesk, club.ListPreview, club.CheckedName, club.NameOffer]
    wire += [progress.GameProgress, progress.MatchLuck, progress.SecondTry]
    wire += [puzzles.PuzzleBoard, puzzles.PosedPuzzle, puzzles.PuzzleVerdict]
    wire += [replays.Replay, people.Visit, people.Profile, people.Leader, people.Desk, people.Link, people.Admission]
    wire += [requests.Setup, requests.Moves, coach.Hint, coach.Review, upkeep.Condition]
    wire += [coach.PositionAnswer, coach.FileReview]
    wire += [requests.Seek, social.Whereabouts, social.News, social.Availability, social.SavedRules]
    wire += [events.EventInfo, events.EventBoard, events.EventInvitation, events.Preview, events.LogLine]
    wire += [events.DealComparison, events.DailyBoard]
    wire += [yazboz.YazbozInfo, yazboz.YazbozOutline, yazboz.OpenedYazboz]
    wire += [
        get_type_hints(getattr(game.state, part))["return"] for game in GAMES.values() for part in ("view", "staging")
    ]
    fields: dict[str, Any] = {f"part{number}": (kind, ...) for number, kind in enumerate(wire)}
    model = create_model("Wire", **fields)
    print(json.dumps(tidied(model.model_json_schema(mode="serialization"), wire)))


if __name__ == "__main__":
    main()
