from pathlib import Path
lazy from dataclasses import replace

import click

from hwgen.cli.common import author, count, path_type, say, shown, some, workers, workplace
lazy from hwgen.course.catalog import locate, open_set
lazy from hwgen.course.folder import Course
lazy from hwgen.course.starter import make_course
lazy from hwgen.errors import HwgenError
lazy from hwgen.files.locking import locked
lazy from hwgen.intake.roster.reader import read_roster
lazy from hwgen.render.pdf import pdf_obstacle
lazy from hwgen.runs.building.papers import BuildRequest
lazy from hwgen.runs.term import versions
lazy from hwgen.runs.term.practice import practice_sheets
lazy from hwgen.runs.term.versions import USUAL_COUNT, print_sheets
lazy from hwgen.spec.homework import Homework


@click.command()
@click.argument("name", metavar="SET")
@click.option("--count", "number", type=click.IntRange(1, 26), help="How many; by default 4, or as many as before.")
@click.option("--practice", is_flag=True, help="Make practice sheets with solutions, which are not graded.")
@click.option("--roster", type=path_type, help="Who takes the quiz; by default the students of the other sets.")
@click.option("--seed", help="In place of the course's seed.")
@click.option("--reissue", is_flag=True, help="Allow new numbers for a changed problem, before the quiz is graded.")
def command(
    name: str, number: int | None, practice: bool, roster: Path | None, seed: str | None, reissue: bool
) -> None:
    """Make lettered versions of a set to print as a quiz, with a key for each."""
    if practice and (roster or reissue):
        raise click.UsageError("practice sheets take neither --roster nor --reissue")
    if obstacle := pdf_obstacle():
        raise HwgenError(obstacle)
    here = workplace()
    course, path, seed = here.course(), locate(name, here, "set"), " ".join((seed or "").split()) or None
    homework = open_set(path, here.root)
    if roster:
        read_roster(roster)  # A bad roster should stop the command before anything is stored.
    if course is None:
        course = make_course(here.root, seed)
        say("Made this folder a course: see course.yaml.")
    if practice:
        _practice(course, homework, number, seed)
    else:
        _quiz(course, BuildRequest(homework, path, [], seed, reissue, author=author()), number, roster)


def _practice(course: Course, homework: Homework, number: int | None, seed: str | None) -> None:
    sheets = practice_sheets(course, homework, number or USUAL_COUNT, seed)
    folder = course.output(homework.name) / "practice"
    print_sheets(folder, sheets.views, is_practice=True)
    if sheets.left_out:
        say(f"Left out of some sheets, as the solutions would be a student's too: {some(sheets.left_out)}.")
    say(f"{homework.name}: {count(len(sheets.views), 'practice sheet')}, with solutions, in {shown(folder)}/")


def _quiz(course: Course, request: BuildRequest, number: int | None, roster: Path | None) -> None:
    homework = versions.as_quiz(course, request.homework)
    with locked(course.records(homework.name)):
        request = replace(request, homework=homework)
        built, changes = versions.record_versions(course, request, number, roster and roster.absolute(), workers(1))
        views, folder = versions.version_views(built), built.output / "versions"
        versions.print_sheets(folder, views, is_practice=False)
        table = folder / versions.ANSWERS
        versions.write_answer_table(table, views.values(), [enrolled.student for enrolled in built.students])
    if changes.reissued:
        say("The versions have new numbers. Throw away any that you have printed.")
    if changes.keys:
        say(f"The key of {some(list(changes.keys))} is new or corrected. If the quiz has been graded, grade it again.")
    if any(view.files for view in views.values()):
        say("This set has data files, which are not printed. Each version's are in a folder beside it.")
    say(f"{built.name}: {count(len(views), 'version')} in {shown(folder)}/")
    say(f"  Print         {some([f'version-{letter}.pdf' for letter in views], 4)}")
    say("  Keep private  the files that end in -key.pdf")
    say(f"  To grade      type the answers into {table.name}, then: hwgen grade {built.name} {shown(table)}")
