import click

from hwgen.cli.common import say, workplace
lazy from hwgen.course.catalog import course_files, yaml_files
lazy from hwgen.course.listing import listing
lazy from hwgen.resources import BANK, TEMPLATES


@click.command()
def command() -> None:
    """List the bank's problems by topic, its sets, and the course's own."""
    own = [path for path in course_files(workplace().course_root) if not path.is_relative_to(BANK)]
    for heading, rows in listing(yaml_files(BANK), own).items():
        say(heading)
        for name, title in rows:
            say(f"  {name:<28} {title}")
        say()
    say(f"To change a problem of the bank, copy its file from {BANK} into your course's problems folder.")
    say(f"To change how pages look, copy a file from {TEMPLATES} into your course's templates folder.")
