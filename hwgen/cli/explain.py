import click

from hwgen.cli.common import say, workplace
lazy from hwgen.runs.built_set import open_built
lazy from hwgen.runs.grading.explaining.explanation import explain


@click.command()
@click.argument("name", metavar="SET")
@click.argument("student")
@click.argument("label", required=False)
def command(name: str, student: str, label: str | None) -> None:
    """For an appeal: what was typed, how it was read, the range, the verdict, and why."""
    for line in explain(open_built(name, workplace().required_course()), student, label):
        say(line)
