from importlib import import_module
from pathlib import Path

import click

from hwgen.cli.common import author, by_option, jobs_option, path_type, say, shown, workers, workplace
from hwgen.errors import HwgenError
from hwgen.exports.target import TARGETS, Request


@click.command()
@click.argument("name", metavar="SET")
@click.option(
    "--to",
    "target",
    required=True,
    type=click.Choice(list(TARGETS)),
    help=f"One of {', '.join(TARGETS)}.",
    metavar="TARGET",
)
@click.option("--roster", type=path_type, help="The LMS's gradebook or worksheet, for its ids and columns.")
@click.option("--assignment", help="The gradebook column's title, if it differs from the set's.")
@click.option(
    "--missing-as-zero",
    is_flag=True,
    help="In a gradebook, give 0 to those who handed in nothing and have no time left.",
)
@click.option("--variants", type=click.IntRange(1, 10_000), help="The size of a quiz's pool.")
@by_option
@jobs_option
def command(
    name: str,
    target: str,
    roster: Path | None,
    assignment: str | None,
    missing_as_zero: bool,
    variants: int | None,
    by: str | None,
    jobs: int | None,
) -> None:
    """Make a file for students, a printer or an LMS, in build/<set>/exports/<target>/."""
    if missing_as_zero and not TARGETS[target].startswith("gradebooks."):
        raise HwgenError(f"--to {target} writes no grades", "leave out --missing-as-zero")
    roster = roster and roster.absolute()
    request = Request(
        workplace(), name, target, workers(jobs), roster, assignment, variants, author(by), missing_as_zero
    )
    exported = import_module(f"hwgen.exports.{TARGETS[target]}").export(request)
    for path in exported.files:
        say(f"Wrote {shown(path)}")
    for note in exported.notes:
        say(note)
    say("\nNext:")
    for number, step in enumerate(exported.steps, 1):
        say(f"  {number}. {step}")
