import click

from hwgen.cli.common import say, workplace
lazy from hwgen.runs.built_set import open_built
lazy from hwgen.runs.history import history


@click.command()
@click.argument("name", metavar="SET")
@click.argument("student", required=False)
def command(name: str, student: str | None) -> None:
    """List a set's runs, files and decisions, or those of one student, each with the ref that undo takes."""
    for line in history(open_built(name, workplace().required_course()), student):
        say(line)
