from collections.abc import Callable, Iterable
from datetime import datetime, time
from pathlib import Path

import click

from hwgen.cli.common import author, by_option, jobs_option, path_type, say, workers, workplace
lazy from hwgen.runs.term.late_joiners import AllowanceRequest, excuse
lazy from hwgen.spec.policy import Policy


def end_time(context: click.Context, parameter: click.Parameter, given: str | None) -> datetime | None:
    """Read a time as a due time is read, where a date alone means the end of that day."""
    try:
        return None if given is None else Policy.model_validate({"due": given or "?"}).due
    except ValueError:
        raise click.BadParameter("write it as 2027-04-22 or '2027-04-22 23:59'") from None


def _start_time(context: click.Context, parameter: click.Parameter, given: str | None) -> datetime | None:
    """Read a time where a date alone means the start of that day."""
    moment = end_time(context, parameter, given)
    if moment and ":" not in str(given):
        return datetime.combine(moment.date(), time.min)
    return moment and moment.replace(second=0, microsecond=0)


def allowance_options[Command: Callable[..., None]](command: Command) -> Command:
    """Add what `excuse` and `extend` have in common."""
    for option in (
        jobs_option,
        by_option,
        click.option("--remove", is_flag=True, help="Take back what this command gave earlier."),
        click.option("--reason", default="", help="Kept in the record."),
        click.option("--roster", type=path_type, help="A roster that lists the student, if no set has them yet."),
        click.option("--before", metavar="DATE", callback=_start_time, help="Every set that was due before this."),
        click.argument("sets", metavar="[SET]...", nargs=-1),
        click.argument("student"),
    ):
        command = option(command)
    return command


def tell_sets(lines: Iterable[str]) -> None:
    said = 0
    for line in lines:
        say(line)
        said += 1
    if not said:
        say("No set fits, so nothing has changed.")


@click.command()
@allowance_options
def command(
    student: str,
    sets: tuple[str, ...],
    before: datetime | None,
    roster: Path | None,
    reason: str,
    remove: bool,
    by: str | None,
    jobs: int | None,
) -> None:
    """Excuse a student from these sets, or from all that were due before a date."""
    if not (sets or before):
        raise click.UsageError("name the sets, or give --before DATE")
    request = AllowanceRequest(student, sets, before, roster and roster.absolute(), reason, author(by))
    tell_sets(excuse(workplace().required_course(), request, workers(jobs), is_excused=not remove))
