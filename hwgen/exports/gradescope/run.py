"""The program that run_autograder starts. What it prints, only staff see."""

import json
from pathlib import Path

import click

from hwgen.errors import HwgenError
from hwgen.exports.gradescope.course import open_course
from hwgen.exports.gradescope.html import GradescopeMedium
from hwgen.exports.gradescope.results import Fields, refusal, results
from hwgen.exports.gradescope.upload import Metadata, passed_on, sender_id, take_upload
from hwgen.files.output import write_file
from hwgen.runs.grading.assessment import assess


def autograde(root: Path, visibility: str) -> Fields:
    """Mark the upload in Gradescope's folder, and give the content of results.json.

    A fault of the autograder's own is left to raise: Gradescope then reports it, where a 0 would hide it.
    """
    built = open_course(root / "source" / "course")
    metadata = Metadata.model_validate_json((root / "submission_metadata.json").read_bytes())
    try:
        student_id = sender_id(built, metadata)
    except HwgenError as error:
        return refusal(error.reason, passed_on(metadata))
    upload = take_upload(built, metadata, root / "submission", student_id)
    view = upload.built.view(upload.work.enrolled).for_medium(GradescopeMedium())
    result = assess(upload.built, view, upload.work)
    click.echo(f"Student {student_id}, variant {view.code}: {result.status}")
    for doubt in (
        *upload.flags,
        *(f"{source}: {reason}" for source, reason in upload.doubts),
        *(f"{label}: {line.waiting}" for label, line in result.lines.items() if line.waiting),
        *(f"{label}: {reason}" for label, (_, reason) in result.strays.items()),
    ):
        click.echo(f"For a person: {doubt}")
    return results(view, upload, result, visibility)


@click.command()
@click.argument("root", type=click.Path(path_type=Path))
@click.option("--verdicts", required=True, type=click.Choice(["after_published", "after_due_date", "visible"]))
def main(root: Path, verdicts: str) -> None:
    write_file(root / "results" / "results.json", json.dumps(autograde(root, verdicts), allow_nan=False))


if __name__ == "__main__":
    main()
