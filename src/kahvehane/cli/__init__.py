"""The `kahvehane` command."""

import typer

from kahvehane.cli.serve import serve

# A traceback that showed its locals could show a hand.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)


@app.callback()
def main() -> None:
    """The Turkish coffeehouse online."""
