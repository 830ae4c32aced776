"""A person's record, and a game's leaders."""

from typing import Any

from kahvehane.protocol.answers import Placing
from kahvehane.protocol.people import GameRecord, Leader, PastMatch, Profile, Rated
from kahvehane.salon.accounts.people import person_info
from kahvehane.salon.history.ratings import CAUTION, rating
from kahvehane.store.history import HistoryStore
from kahvehane.store.rows import Person

RECENT = 50
LEADERS = 100


async def profile(store: HistoryStore, person: Person, own: bool, limit: int | None = RECENT) -> Profile:
    rated = {row["game"]: _rated(row) for row in await store.standings_of(person.id)}
    played = {row["game"]: (row["played"], row["won"]) for row in await store.record_of(person.id)}
    return Profile(
        person=person_info(person),
        games=[
            GameRecord(game=game, played=count, won=won, counted=rated.get(game))
            for game, (count, won) in (played | {game: (0, 0) for game in rated if game not in played}).items()
        ],
        matches=[
            PastMatch(
                game=row["game"],
                code=row["table_code"] if own or row["public"] else None,
                number=row["number"],
                counted=row["counted"],
                finished_at=row["finished_at"],
                place=row["place"],
                won=row["won"],
                points=row["points"],
                rating_change=row["rating_change"],
            )
            for row in await store.matches_of(person.id, limit)
        ],
    )


async def leaderboard(store: HistoryStore, game: str) -> list[Leader]:
    """The ranked, and after them the provisional."""
    rows = await store.leaders(game, CAUTION, LEADERS)
    return [
        Leader(**_rated(row), id=row["person"], nickname=row["nickname"], super_user=row["super_user"]) for row in rows
    ]


async def placings(store: HistoryStore, match_id: str) -> list[Placing]:
    return [
        Placing(
            person=row["person"],
            place=row["place"],
            won=row["won"],
            points=row["points"],
            rating_change=row["rating_change"],
        )
        for row in await store.results_of(match_id)
    ]


def _rated(row: dict[str, Any]) -> Rated:
    figure, provisional = rating(row["mu"], row["sigma"]), not row["ranked"]
    return Rated(rating=figure, provisional=provisional, matches=row["matches"], wins=row["wins"], points=row["points"])
