"""The tables as the newest migration leaves them."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    TypeDecorator,
    UniqueConstraint,
    false,
    text,
    true,
    types,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


class String(TypeDecorator[str]):
    """PostgreSQL refuses a NUL even in a search, where it should only find nothing."""

    impl = types.String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: object) -> str | None:
        return value and value.replace("\0", "\N{REPLACEMENT CHARACTER}")


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    Column("nickname", String, nullable=False),
    Column("name_key", String, unique=True),  # The nickname as it is compared; null once the account is deleted.
    Column("password_hash", String),
    *(Column(flag, Boolean, nullable=False, default=False) for flag in ("host", "super_user", "muted", "banned")),
    Column("created_at", Double, nullable=False),
    Column("maker", String, index=True),  # Of a bot account, the member who made it.
    Column("deleted_at", Double),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", String, primary_key=True),
    Column("person", ForeignKey("people.id"), nullable=False, index=True),
    Column("device", String, nullable=False, index=True),
    Column("used_at", Double),  # To within a day; null until upkeep has first seen it.
)

# Where each person has been let in. It outlives their tokens, so that a mute or a ban can hold the device.
devices = Table(
    "devices",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("device", String, primary_key=True, index=True),
)

# A link that works once. Only an invitation has no `person`.
passes = Table(
    "passes",
    metadata,
    Column("digest", String, primary_key=True),
    Column("person", ForeignKey("people.id")),
    Column("expires_at", Double, nullable=False),
    Column("purpose", String, nullable=False, server_default="reset"),
)

# A club's member list. Until `person` has claimed a name, by the link that `secret` ends, nobody else may take it.
listed_names = Table(
    "listed_names",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    *(Column(name, String, nullable=False, unique=True) for name in ("name_key", "secret")),
    Column("person", ForeignKey("people.id"), unique=True),
)

# The subject is a person or a device.
bars = Table(
    "bars",
    metadata,
    Column("subject", String, primary_key=True),
    Column("until", Double, nullable=False),
    Column("match_id", String),  # The one that was walked out of.
)

blocks = Table(
    "blocks",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("blocked", ForeignKey("people.id"), primary_key=True, index=True),
)

# Those who are not to be shown as here.
hiders = Table("hiders", metadata, Column("person", ForeignKey("people.id"), primary_key=True))

table_invitations = Table(
    "table_invitations",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("inviter", ForeignKey("people.id"), nullable=False),
    Column("created_at", Double, nullable=False),
    Column("declined", Boolean, nullable=False),
)

# When someone lost a chair against their will, so that they are told of it for a day. `chairs.exit` says why.
lost_chairs = Table(
    "lost_chairs",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("lost_at", Double, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("device", String, primary_key=True),
    Column("endpoint", String, nullable=False, index=True),
    *_required(String, "p256dh", "auth", "site", "language"),
    Column("created_at", Double, nullable=False),
)

saved_rules = Table(
    "saved_rules",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("game", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("setup", JSON, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    Column("reporter", ForeignKey("people.id"), primary_key=True),
    Column("reported", ForeignKey("people.id"), primary_key=True),
    Column("reason", String, nullable=False),
    Column("said", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
)

settings = Table(
    "settings", metadata, Column("name", String, primary_key=True), Column("value", String, nullable=False)
)

tables = Table(
    "tables",
    metadata,
    Column("code", String, primary_key=True),
    Column("owner", ForeignKey("people.id"), nullable=False, index=True),
    Column("secret", String, nullable=False),
    *_required(JSON, "contributions", "versions", "decisions"),
    Column("step", Integer, nullable=False, server_default="0"),
    Column("keeper", String),
    Column("clocks", JSON, nullable=False, server_default="[]"),
    Column("drafts", JSON, nullable=False, server_default="[]"),
    Column("used_at", Double),  # As a token's, and kept only until its first match starts.
    Index(None, "keeper", sqlite_where=text("keeper IS NOT NULL"), postgresql_where=text("keeper IS NOT NULL")),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", String, primary_key=True),
    Column("beat_at", Double, nullable=False),
    Column("clock_ahead", Double, nullable=False, server_default="0"),  # The node's steady clock, less the database's.
)

# The latest table that the matchmaker has opened for each game. Nodes that would open one at once meet here.
pools = Table("pools", metadata, Column("game", String, primary_key=True), Column("latest", String, nullable=False))

WAITING = text("started_at IS NULL AND finished_at IS NULL AND public")
FIRST_UNSTARTED = text("started_at IS NULL AND number = 1")

matches = Table(
    "matches",
    metadata,
    Column("id", String, primary_key=True),
    Column("table_code", ForeignKey("tables.code"), nullable=False),
    *_required(Integer, "number", "revision", "seats"),
    *_required(String, "game", "bots", "pace", "secret"),
    *_required(JSON, "options", "contributions"),
    *_required(Boolean, "help", "public", "counted"),
    Column("clock", Integer),
    Column("break_until", Double),
    Column("started_at", Double),
    Column("finished_at", Double, index=True),
    Column("result", JSON(none_as_null=True)),
    Column("policy", JSON, nullable=False, server_default="{}"),  # But for `listed`, which is the column `public`.
    Column("conceded", Boolean, nullable=False, server_default=false()),
    Column("breaks", Integer, nullable=False, server_default="0"),
    Column("starts_at", Double),
    Column("reseeds", JSON, nullable=False, server_default="[]"),
    Column("partner_bot", String),
    UniqueConstraint("table_code", "number"),
    Index("ix_matches_unstarted", "table_code", sqlite_where=FIRST_UNSTARTED, postgresql_where=FIRST_UNSTARTED),
    Index("ix_matches_waiting", "game", sqlite_where=WAITING, postgresql_where=WAITING),
)

chairs = Table(
    "chairs",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("status", String, nullable=False),  # The field of `MatchRow` that it belongs to.
    Column("person", ForeignKey("people.id"), index=True),
    Column("device", String),
    Column("bot", String),
    *_required(Integer, "seat", "timeouts"),
    *_required(Boolean, "substitute", "wants_break", "wants_rematch", "gone"),
    Column("agreed", Boolean, nullable=False, server_default=true()),
    Column("exit", String),
    Column("forfeit", String),
)

# Of matches in play. A column that is added here must be added to `kahvehane.store.packing` too.
moves = Table(
    "moves",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("line", String, nullable=False),
    Column("ticket", String),
    Column("sender", ForeignKey("people.id")),
    Column("bot", String),  # The level that really chose it, or "lot" for a move drawn at random.
    Column("absent", String),  # The id of the person whose time ran out.
)

packed_logs = Table(
    "packed_logs",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("log", LargeBinary, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("won", Boolean, nullable=False),
    *_required(Integer, "place", "points", "rating_change"),
)

# The usta's review of one person's moves, as far as it has got. See `reviews.py`.
reviews = Table(
    "reviews",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("worker", String, nullable=False),
    *_required(Integer, "done", "total", "failed", "choices", "mistakes"),
    *_required(Double, "cost", "leased_until"),
    Column("decisions", JSON, nullable=False),
)

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("puzzle", String, primary_key=True),
    Column("game", String, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("change", Integer, nullable=False),
    Column("tried_at", Double, nullable=False),
)

standings = Table(
    "standings",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("game", String, primary_key=True),
    *_required(Double, "mu", "sigma"),
    *_required(Integer, "matches", "wins", "points"),
    Column("played_out", Integer, nullable=False, server_default="0"),
    Column("rivals", JSON, nullable=False, server_default="[]"),
    Column("ranked", Boolean, nullable=False, server_default=false()),
    Index(None, "game"),
)

# A finished match that a consumer has yet to take in. See `facts.py`.
facts = Table(
    "facts",
    metadata,
    Column("consumer", String, primary_key=True),
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("subject", String, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("code", String, primary_key=True),
    Column("organiser", ForeignKey("people.id")),  # Null for those that the salon opens.
    Column("step", Integer, nullable=False),
    *_required(Boolean, "listed", "honoured"),
    Column("created_at", Double, nullable=False),
    Column("finished_at", Double, index=True),
    Column("due_at", Double, index=True),
    *_required(String, "summary", "document"),
)

event_people = Table(
    "event_people",
    metadata,
    Column("event", ForeignKey("events.code"), primary_key=True),
    Column("person", ForeignKey("people.id"), primary_key=True, index=True),
)

event_log = Table(
    "event_log",
    metadata,
    Column("event", ForeignKey("events.code"), primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("date", Double, nullable=False),
    Column("author", ForeignKey("people.id"), index=True),
    Column("line", String, nullable=False),
)

score_sheets = Table(
    "score_sheets",
    metadata,
    Column("code", String, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("expires_at", Double),  # Only while nothing has been written on it.
    Column("document", String, nullable=False),
)
