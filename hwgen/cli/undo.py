import click

from hwgen.cli.common import author, by_option, jobs_option, say, workers, workplace
from hwgen.cli.grade import tell_results
lazy from hwgen.runs.built_set import open_built, opened
lazy from hwgen.runs.history import undo
lazy from hwgen.runs.results.writing import write_results
lazy from hwgen.runs.review.filled import unfilled


@click.command()
@click.argument("name", metavar="SET")
@click.argument("ref", required=False)
@by_option
@jobs_option
def command(name: str, ref: str | None, by: str | None, jobs: int | None) -> None:
    """Withdraw a run, a file or a decision, and write the results again. By default it is the last run."""
    course = workplace().required_course()
    with opened(name, course) as before:
        said, run = undo(before, ref, author(by))
        say(f"Withdrawn: {said}\nTo bring it back: hwgen undo {before.name} r{run}")
        built = open_built(name, course)
        if built.record.as_of != before.record.as_of:
            say("The papers have changed with it. Make the set's files match them, and build again for the handouts.")
        tell_results(write_results(built, workers(jobs), unfilled(built)))
