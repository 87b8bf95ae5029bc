from pathlib import Path

import click

from hwgen.cli.common import count, jobs_option, say, shown, workers, workplace
lazy from hwgen.course.catalog import course_files, locate, open_any, yaml_files
lazy from hwgen.expressions.library.data import reading_notes
lazy from hwgen.resources import BANK
lazy from hwgen.runs.checking.remarks import check_problem


@click.command()
@click.argument("names", metavar="[PROBLEM|SET]...", nargs=-1)
@click.option("--variants", type=click.IntRange(1, 100_000), default=200, help="How many to draw; by default 200.")
@jobs_option
def command(names: tuple[str, ...], variants: int, jobs: int | None) -> None:
    """Draw problems many times, and report what would go wrong in a class.

    With no name, checks the course's problems, or else the bank. Exits 1 on a fault.
    """
    here, checked, faults = workplace(), set(), 0
    paths = (
        [locate(name, here, "problem or set") for name in names] or course_files(here.course_root) or yaml_files(BANK)
    )
    # Problems come before the sets that use them, so that each is checked once and whole.
    for homework, _ in sorted((open_any(path, here.root) for path in paths), key=lambda opened: opened[1]):
        for key, entry in homework.entries.items():
            if (file := entry.problem.where.file) in checked:
                continue
            checked.add(file)
            remarks = check_problem(homework, key, variants, workers(jobs))
            found = sum(remark.fault for remark in remarks)
            faults += found
            say(f"{entry.problem.name}: {count(found, 'fault') if found else 'ok'}")
            for note in reading_notes(entry.problem.data):
                say(f"  note: {note}")
            for remark in remarks:
                again = f"--seed {remark.seed}" if remark.seed else "--original"
                if remark.fault:
                    say(f"  fault: {remark.error.text(here.folder)}")
                    say(f"    see it with: hwgen {remark.command} {shown(Path(file))} {again}")
                    if remark.concern:
                        say(f"    if you mean it, write:  waive: {{{remark.concern}: your reason}}")
                else:
                    say(f"  note: {remark.error.cause} ({', '.join(filter(None, (remark.concern, again)))})")
    say(f"{count(len(checked), 'problem')}, {count(variants, 'variant')} of each: {count(faults, 'fault')}.")
    if faults:
        raise click.exceptions.Exit(1)
