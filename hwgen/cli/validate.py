from pathlib import Path

import click

from hwgen.cli.common import say
lazy from hwgen.files.text import read_bytes
lazy from hwgen.reading.blank_sheet import read_boxes
lazy from hwgen.reading.documents import MAX_BYTES, document_text, read_sheet_of
lazy from hwgen.reading.preview import preview

_FAULTS = ("unreadable", "conflict")


@click.command()
@click.argument("answers", type=click.Path(path_type=Path))
def command(answers: Path) -> None:
    """Show how each line of an answer file will be read.

    Needs no course, and says nothing of whether an answer is right.
    """
    text = document_text(str(answers), read_bytes(answers, MAX_BYTES))
    sheet, boxes = read_sheet_of(str(answers), text), read_boxes(text)
    for name, value in (("set", sheet.set_name), ("student", sheet.student), ("variant", sheet.variant)):
        say(f"{name}: {value or '(missing; copy this line from the handout)'}")
    lines = list(preview(sheet, boxes))
    for label, state, says, warning in lines:
        say(f"{label}: {state}: {says}" if state in _FAULTS else f"{label}: {says or state}")
        if warning:
            say(f"    warning: {warning}")
    faults = sum(line.state in _FAULTS for line in lines)
    blanks = sum(line.state == "blank" for line in lines)
    say(f"\n{len(lines) - faults - blanks} answered, {blanks} blank, {faults} to fix.")
    if unknown := [line.label for line in lines if line.state == "unknown"]:
        say(f"No comment in this file describes {', '.join(unknown)}: check each against the handout.")
    if faults:
        raise click.exceptions.Exit(1)
