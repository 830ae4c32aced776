"""The `kahvehane` command."""

import errno
import os
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from kahvehane.cli.admin import admin
from kahvehane.cli.arena import arena
from kahvehane.cli.backups import backup, restore
from kahvehane.cli.coach import ask, review
from kahvehane.cli.common import fail
from kahvehane.cli.convert import convert
from kahvehane.cli.deploy import deploy
from kahvehane.cli.export import export
from kahvehane.cli.replay import replay
from kahvehane.cli.serve import serve
from kahvehane.cli.train import train
from kahvehane.cli.transfer import transfer
from kahvehane.cli.verify import verify
from kahvehane.cli.warm import warm


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """A failure of the system that no command foresaw, such as a full disk under its output, is one line too."""
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise  # The reader has seen enough, and Typer ends quietly.
            _drop_unwritten_output()
            fail(": ".join(map(str, filter(None, ["stopped before the end", error.filename, error.strerror or error]))))
        return result


def _drop_unwritten_output() -> None:
    """Discard what cannot be written, or Python would try it again on its way out, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


# A traceback that showed its locals could show a hand.
app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    serve,
    deploy,
    warm,
    admin,
    backup,
    restore,
    transfer,
    export,
    replay,
    verify,
    convert,
    ask,
    review,
    arena,
    train,
):
    app.command()(command)


@app.callback()
def main() -> None:
    """The Turkish coffeehouse online."""
