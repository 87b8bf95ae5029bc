"""The autograder zip. What it runs is in run.py."""

import stat
from sysconfig import get_python_version
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hwgen.exports.gradescope.course import course_files
from hwgen.exports.gradescope.wheel import own_wheel
from hwgen.exports.target import Exported, Request
from hwgen.files.output import replacing
from hwgen.marking.mark import points_text
from hwgen.render.templates import render
from hwgen.runs.built_set import BuiltSet, opened
from hwgen.runs.edits import require_fit_to_hand_out

_SCRIPTS = ("setup.sh", "run_autograder")


def _entry(name: str, mode: int = 0o644) -> ZipInfo:
    entry = ZipInfo(name)
    # Said to be from Unix even on Windows, or the mode would be ignored.
    entry.create_system, entry.external_attr = 3, (stat.S_IFREG | mode) << 16
    return entry


def export(request: Request) -> Exported:
    with opened(request.set_reference, request.workplace.required_course()) as built:
        require_fit_to_hand_out(built)
        path = built.output / "exports" / request.folder_name / "autograder.zip"
        with replacing(path) as file, ZipFile(file, "w") as archive:
            for name in _SCRIPTS:
                script = render(built.course.templates, f"exports/gradescope/{name}", python=get_python_version())
                archive.writestr(_entry(name, 0o755), script + "\n")
            wheel_name, wheel = own_wheel()
            archive.writestr(_entry(wheel_name), wheel)
            for name, content in course_files(built):
                archive.writestr(_entry(f"course/{name}"), content, ZIP_DEFLATED, compresslevel=1)
        worths = {built.record.keys(enrolled).points for enrolled in built.students}
        steps = [
            f"In Gradescope, add a Programming Assignment, set its autograder points to {points_text(max(worths))},"
            f" leave groups off, and upload {path.name} under Configure Autograder.",
            "Tell students to upload any file to see their problems, and then their answer file.",
            "After the due date, publish the grades: students then see their scores, verdicts and solutions.",
        ]
        return Exported([path], steps, _notes(built, are_equal=len(worths) == 1))


def _notes(built: BuiltSet, *, are_equal: bool) -> list[str]:
    notes = ["The zip holds every student's key. Export and upload it again after any change to the roster or the set."]
    if without := sum(not enrolled.student.email for enrolled in built.students):
        notes.append(f"{without:,} on the roster have no email, so their SID in Gradescope must be their id here.")
    entries = built.record.homework.entries.values()
    if any(not entry.problem.parts[name].kind.is_computed for entry in entries for name in entry.parts):
        notes.append("Written answers score 0 until you mark them in review.csv and export again.")
    if built.excused:
        notes.append("An autograder can't excuse anyone: excused students who upload get 0, with a note that says so.")
    if not are_equal:
        notes.append("Students' problems add up to different totals, but Gradescope has one for all.")
    return notes
