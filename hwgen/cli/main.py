"""The `hwgen` command. Each command's module imports its stages late, so that `--help` and `validate` start at once."""

import errno
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
lazy import resource

import click

from hwgen.errors import HwgenError

COMMANDS = ("demo", "init", "list", "fit", "solve", "preview", "check", "build", "validate", "grade", "explain",
            "history", "undo", "serve", "links", "lti", "excuse", "extend", "gradebook", "versions", "export", "tables",
            "schema")  # fmt: skip
_LONGEST_ON_WINDOWS = 247
"""Characters in a folder's path, unless long paths are switched on. A file's may have 12 more."""
_OPEN_FILES = 4096
"""The server needs one for each visitor and for each file of a drop. macOS allows 256 unless it is asked for more."""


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
            click.echo(f"{place}{error.strerror or error}; {_mend(error)}, then run this again", err=True)
            ctx.exit(2)


def _mend(error: OSError) -> str:
    # Windows says of a path that is too long only that it was not found.
    is_long = error.errno == errno.ENOENT and len(str(error.filename)) > _LONGEST_ON_WINDOWS
    if is_long or error.errno == errno.ENAMETOOLONG:
        return "this path may be too long, so shorten the name or move the course to a folder with a shorter path"
    return "check that the disk has room and that no other program has the file open"


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hwgen")
def cli() -> None:
    """Statistics homework with each student's own numbers, and fair marking."""


def _allow_many_open_files() -> None:
    if sys.platform != "win32":
        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if now < _OPEN_FILES:
            with suppress(ValueError, OSError):  # The system may allow no more.
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, most), most))


def main() -> None:
    _allow_many_open_files()
    # The work is spread over processes; threads inside each would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes many small objects and few cycles.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    cli(prog_name="hwgen")
