"""The level of a bot whose partner is a person, apart from the other bots'."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("matches", sa.Column("partner_bot", sa.String()))
