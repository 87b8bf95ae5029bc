import click

from hwgen.cli.common import say, workplace


@click.command()
def command() -> None:
    """List the bank's problems by topic, its sets, and the course's own."""
    from hwgen.course.catalog import course_files, yaml_files
    from hwgen.course.listing import listing
    from hwgen.resources import BANK

    own = [path for path in course_files(workplace().course_root) if not path.is_relative_to(BANK)]
    for heading, rows in listing(yaml_files(BANK), own).items():
        say(heading)
        for name, title in rows:
            say(f"  {name:<28} {title}")
        say()
