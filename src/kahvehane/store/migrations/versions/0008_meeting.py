"""Who hides, invitations to tables, lost chairs, the browsers that take notifications, and saved rules."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "hiders",
        sa.Column("person", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_hiders_person"),
        sa.PrimaryKeyConstraint("person", name="pk_hiders"),
    )
    op.create_table(
        "table_invitations",
        sa.Column("person", sa.String(), nullable=False),
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("inviter", sa.String(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("declined", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_table_invitations_person"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_table_invitations_match_id"),
        sa.ForeignKeyConstraint(["inviter"], ["people.id"], name="fk_table_invitations_inviter"),
        sa.PrimaryKeyConstraint("person", "match_id", name="pk_table_invitations"),
    )
    op.create_table(
        "lost_chairs",
        sa.Column("person", sa.String(), nullable=False),
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("lost_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_lost_chairs_person"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_lost_chairs_match_id"),
        sa.PrimaryKeyConstraint("person", "match_id", name="pk_lost_chairs"),
    )
    op.create_table(
        "push_subscriptions",
        *(
            sa.Column(name, sa.String(), nullable=False)
            for name in ("person", "device", "endpoint", "p256dh", "auth", "site", "language")
        ),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_push_subscriptions_person"),
        sa.PrimaryKeyConstraint("person", "device", name="pk_push_subscriptions"),
    )
    op.create_index("ix_push_subscriptions_endpoint", "push_subscriptions", ["endpoint"])
    op.create_table(
        "saved_rules",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("person", "game", "name")),
        sa.Column("setup", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_saved_rules_person"),
        sa.PrimaryKeyConstraint("person", "game", "name", name="pk_saved_rules"),
    )
    op.create_index("ix_blocks_blocked", "blocks", ["blocked"])
