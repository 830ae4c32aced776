"""The `kahvehane` command."""

import typer

from kahvehane.cli.admin import admin
from kahvehane.cli.arena import arena
from kahvehane.cli.backups import backup, restore
from kahvehane.cli.export import export
from kahvehane.cli.replay import replay
from kahvehane.cli.serve import serve
from kahvehane.cli.transfer import transfer
from kahvehane.cli.verify import verify

# A traceback that showed its locals could show a hand.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (serve, admin, backup, restore, transfer, export, replay, verify, arena):
    app.command()(command)


@app.callback()
def main() -> None:
    """The Turkish coffeehouse online."""
