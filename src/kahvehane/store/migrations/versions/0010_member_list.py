"""A club's member list."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "listed_names",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("id", "name", "name_key", "secret")),
        sa.Column("person", sa.String()),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_listed_names_person"),
        sa.PrimaryKeyConstraint("id", name="pk_listed_names"),
        *(sa.UniqueConstraint(name, name=f"uq_listed_names_{name}") for name in ("name_key", "secret", "person")),
    )
