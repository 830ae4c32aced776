"""The tables as the newest migration leaves them. Times are seconds since the Unix epoch."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, UniqueConstraint

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    Column("nickname", String, nullable=False),
    Column("created_at", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", String, primary_key=True),
    Column("person", ForeignKey("people.id"), nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", String, primary_key=True),
    Column("owner", ForeignKey("people.id"), nullable=False),
    Column("versions", JSON, nullable=False),
    Column("decisions", JSON, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String, primary_key=True),
    Column("table_code", ForeignKey("tables.code"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("game", String, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("bots", String, nullable=False),
    Column("pace", String, nullable=False),
    Column("help", Boolean, nullable=False),
    Column("started_at", Double),
    Column("finished_at", Double),
    Column("result", JSON(none_as_null=True)),
    UniqueConstraint("table_code", "number"),
)

chairs = Table(
    "chairs",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("person", ForeignKey("people.id"), index=True),
    Column("name", String),
    Column("bot", String),
    Column("wants_rematch", Boolean, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    Column("match_id", ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("line", String, nullable=False),
    Column("ticket", String),
    Column("sender", ForeignKey("people.id")),
)
