from datetime import datetime
from pathlib import Path

import click

from hwgen.cli.common import author, workers, workplace
from hwgen.cli.excuse import allowance_options, end_time, tell_sets
lazy from hwgen.runs.term.late_joiners import AllowanceRequest, extend


@click.command()
@click.option("--until", metavar="DATE", callback=end_time, help="The student's new due time.")
@allowance_options
def command(
    student: str,
    sets: tuple[str, ...],
    until: datetime | None,
    before: datetime | None,
    roster: Path | None,
    reason: str,
    remove: bool,
    by: str | None,
    jobs: int | None,
) -> None:
    """Give a student more time for these sets; by default, for all that are due before the new time."""
    if bool(until) == remove:
        raise click.UsageError("give either --until DATE or --remove")
    if remove and not (sets or before):
        raise click.UsageError("name the sets, or give --before DATE")
    before = before if sets else before or until
    request = AllowanceRequest(student, sets, before, roster and roster.absolute(), reason, author(by))
    tell_sets(extend(workplace().required_course(), request, until, workers(jobs)))
