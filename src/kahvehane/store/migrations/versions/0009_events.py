"""Tournaments and leagues, and the finished matches that they have yet to take in."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "facts",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("consumer", "match_id", "subject")),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_facts_match_id"),
        sa.PrimaryKeyConstraint("consumer", "match_id", name="pk_facts"),
    )
    op.create_table(
        "events",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("organiser", sa.String()),
        sa.Column("step", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.Boolean(), nullable=False) for name in ("listed", "honoured")),
        sa.Column("created_at", sa.Double(), nullable=False),
        *(sa.Column(name, sa.Double()) for name in ("finished_at", "due_at")),
        *(sa.Column(name, sa.String(), nullable=False) for name in ("summary", "document")),
        sa.ForeignKeyConstraint(["organiser"], ["people.id"], name="fk_events_organiser"),
        sa.PrimaryKeyConstraint("code", name="pk_events"),
    )
    op.create_table(
        "event_people",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("event", "person")),
        sa.ForeignKeyConstraint(["event"], ["events.code"], name="fk_event_people_event"),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_event_people_person"),
        sa.PrimaryKeyConstraint("event", "person", name="pk_event_people"),
    )
    op.create_table(
        "event_log",
        sa.Column("event", sa.String(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("step", "number")),
        sa.Column("date", sa.Double(), nullable=False),
        sa.Column("author", sa.String()),
        sa.Column("line", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["event"], ["events.code"], name="fk_event_log_event"),
        sa.ForeignKeyConstraint(["author"], ["people.id"], name="fk_event_log_author"),
        sa.PrimaryKeyConstraint("event", "step", "number", name="pk_event_log"),
    )
    for table, column in (
        ("events", "finished_at"),
        ("events", "due_at"),
        ("event_people", "person"),
        ("event_log", "author"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
