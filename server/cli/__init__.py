"""The `scion` program. Each command imports Django only when it runs, so the rest start at once."""

import click

from scion.server.cli import backups, dice, forecast, lifecycle, sheets


class Program(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OSError as error:  # A missing folder or a full disk needs no traceback.
            raise click.ClickException(str(error)) from error


@click.group(
    cls=Program,
    commands=[
        lifecycle.init,
        lifecycle.start,
        lifecycle.stop,
        lifecycle.status,
        lifecycle.reload,
        backups.backup,
        backups.restore,
        *sheets.COMMANDS,
        *dice.COMMANDS,
        forecast.forecast,
    ],
)
@click.version_option(package_name="evennia-scion")
def main() -> None:
    """Run a Scion game on the Evennia MUSH server."""
