"""The `hwgen` command. Each command's module imports its stages late, so that `--help` and `validate` start at once."""

import gc
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from hwgen.errors import HwgenError

COMMANDS = ("demo", "init", "list", "fit", "solve", "preview", "check", "build", "validate", "grade", "explain",
            "history", "undo", "serve", "links", "lti", "excuse", "extend", "gradebook", "versions", "export", "tables",
            "schema")  # fmt: skip


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"hwgen.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except HwgenError as error:
            click.echo(error.text(Path.cwd()), err=True)
            ctx.exit(2)
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename2 or error.filename}: " if error.filename else ""
            mend = "check that the disk has room and that no other program has the file open, then run this again"
            click.echo(f"{place}{error.strerror or error}; {mend}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hwgen")
def cli() -> None:
    """Statistics homework with each student's own numbers, and fair marking."""


def main() -> None:
    # The work is spread over processes; threads inside each would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes many small objects and few cycles.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    cli(prog_name="hwgen")
