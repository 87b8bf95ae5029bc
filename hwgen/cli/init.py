import shlex
from pathlib import Path

import click

from hwgen.cli.common import path_type, say, shown


@click.command()
@click.argument("folder", metavar="DIR", type=path_type)
def command(folder: Path) -> None:
    """Start a course folder, with a roster, a set and a problem to edit."""
    from hwgen.course.starter import start_course

    for path in start_course(folder.absolute()):
        say(shown(path))
    say(f"\nNext:\n  cd {shlex.quote(str(folder))}")
    say("  hwgen preview sleep --watch\n  hwgen build hw1 --roster roster.csv")
