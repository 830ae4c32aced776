"""The turns that people have begun and not yet confirmed."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tables", sa.Column("drafts", sa.JSON(), nullable=False, server_default="[]"))
