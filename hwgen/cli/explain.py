import click

from hwgen.cli.common import say


@click.command()
@click.argument("name", metavar="SET")
@click.argument("student")
@click.argument("label", required=False)
def command(name: str, student: str, label: str | None) -> None:
    """For an appeal: what was typed, how it was read, the range, the verdict, and why."""
    from hwgen.course.explanation import explain
    from hwgen.course.issued import opened

    with opened(name) as issued:
        for line in explain(issued, student, label):
            say(line)
