"""The devices that a mute or a ban holds, what each one-time link is for, and which bot made a move for whom."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("people", sa.Column("deleted_at", sa.Double(), nullable=True))
    op.create_table(
        "devices",
        sa.Column("person", sa.String(), nullable=False),
        sa.Column("device", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_devices_person"),
        sa.PrimaryKeyConstraint("person", "device", name="pk_devices"),
    )
    op.create_index("ix_devices_device", "devices", ["device"])
    op.execute(
        "INSERT INTO devices (person, device) SELECT person, device FROM tokens"
        " UNION SELECT person, device FROM chairs WHERE person IS NOT NULL AND device IS NOT NULL"
    )
    op.add_column("passes", sa.Column("purpose", sa.String(), nullable=False, server_default="reset"))
    op.execute("UPDATE passes SET purpose = 'invitation' WHERE person IS NULL")
    op.add_column("moves", sa.Column("bot", sa.String(), nullable=True))
    op.add_column("moves", sa.Column("absent", sa.String(), nullable=True))
