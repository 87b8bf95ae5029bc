import shlex
from pathlib import Path

import click

from hwgen.cli.common import path_type, say, shown
lazy from hwgen.course.next_term import start_next_term
lazy from hwgen.course.starter import start_course


@click.command()
@click.argument("folder", metavar="DIR", type=path_type)
@click.option(
    "--from", "earlier", metavar="OLD", type=path_type, help="Take the problems, sets and settings of this course."
)
def command(folder: Path, earlier: Path | None) -> None:
    """Start a course folder, with a roster, a set and a problem to edit."""
    if earlier:
        for note in start_next_term(folder.absolute(), earlier.absolute()):
            say(note)
        say(f"{folder} has the problems, sets and settings of {earlier}, a new seed, and no student's data.")
        say("Next, set the term in its course.yaml, and give each set its due date.")
        return

    for path in start_course(folder.absolute()):
        say(shown(path))
    say(f"\nNext:\n  cd {shlex.quote(str(folder))}")
    say("  hwgen preview sleep --watch\n  hwgen build hw1 --roster roster.csv")
