"""One page for the whole class, in which a student's id or email opens their own handout."""

import json
import secrets
import shutil
import tempfile
import zlib
from dataclasses import dataclass, replace
from typing import BinaryIO

from markupsafe import Markup

from hwgen.exports.class_page.locks import ROUNDS, locked_away, passwords
from hwgen.exports.target import Exported, Request
from hwgen.files.output import replacing, safe_name
from hwgen.records.record import Enrolled
from hwgen.render.formulas.maths import MATHML
from hwgen.render.pages import handout_body, handout_script, page
from hwgen.render.templates import render
from hwgen.render.view import Reader
from hwgen.runs.built_set import BuiltSet, moment_text, opened
from hwgen.runs.edits import require_fit_to_hand_out
from hwgen.runs.workers import Workers

_LARGE = 25_000_000
"""In bytes. A page of this size takes 20 seconds to fetch at 10 megabits a second."""


@dataclass(frozen=True)
class _Sealer:
    built: BuiltSet
    salt: bytes
    due: str
    """The class's due time, whatever extension a student has."""

    def __call__(self, task: tuple[Enrolled, list[str]]) -> tuple[list[str], str]:
        """Seal a student's handout, and give its lockers and the maths in it."""
        enrolled, words = task
        # A classmate can guess an email, so the handout says nothing of its student but their initials.
        reader = Reader(id="", name=initials(enrolled.student.name), due=self.due)
        body = handout_body(replace(self.built.view(enrolled), reader=reader))
        content = json.dumps({"body": body, "initials": reader.name}).encode()
        return locked_away(zlib.compress(content, 9), words, self.salt), "".join(MATHML.findall(body))


def export(request: Request) -> Exported:
    with opened(request.set_reference, request.workplace.required_course()) as built:
        require_fit_to_hand_out(built)
        path = built.output / "exports" / request.folder_name / f"{safe_name(built.name)}.html"
        with replacing(path) as file:
            _write_page(built, request.workers, file)
    notes = ["Anyone who knows or guesses a student's id or email can open that handout, and see their initials."]
    if built.extensions:
        notes.append("The page shows everyone the class's due time, so tell students of their extensions yourself.")
    if (size := path.stat().st_size) > _LARGE:
        notes.append(f"The page is {size / 1e6:.0f} MB, which is slow to open on a phone.")
    steps = [
        f"Post {path.name} behind your course's login, as a file to download or at an https address.",
        "Tell students to open it, type their id or email, and hand in the answer file that it saves.",
        f"Download what they hand in, and run hwgen grade {built.name} on it.",
    ]
    return Exported([path], steps, notes)


def initials(name: str) -> str:
    """Give the initials of the first and last words of a name.

    In a script with no capitals one sign may be a whole name, so such words give none.
    """
    words = [word for word in name.split() if word[0].lower() != word[0].upper()]
    return " ".join(f"{word[0].upper()}." for word in (*words[:1], *words[1:][-1:]))


def _class_due(built: BuiltSet) -> str:
    due = built.due("")  # No student has the empty id, so no extension applies.
    return moment_text(due) if due else ""


def _write_page(built: BuiltSet, workers: Workers, file: BinaryIO) -> None:
    salt, words = secrets.token_bytes(16), passwords([enrolled.student for enrolled in built.students])
    tasks = [(enrolled, words[enrolled.student.id]) for enrolled in built.students]
    # The order of the lockers must not give away the roster's.
    secrets.SystemRandom().shuffle(tasks)
    maths, signs = [], set[str]()
    # The font comes first in the page but is known last, and a class's data may not fit in memory.
    with tempfile.TemporaryFile() as lockers:
        for lines, markup in workers.map(_Sealer(built, salt, _class_due(built)), tasks, "Sealing handouts"):
            lockers.writelines(f"{line}\n".encode() for line in lines)
            if not signs.issuperset(markup):
                signs.update(markup)
                maths.append(markup)
        place = secrets.token_hex(16)
        before, after = _frame(built, salt, place, "".join(maths)).split(place)
        file.write(before.encode())
        lockers.seek(0)
        shutil.copyfileobj(lockers, file)
        file.write(after.encode())


def _frame(built: BuiltSet, salt: bytes, lockers: str, maths: str) -> str:
    heading = built.heading
    templates = heading.templates
    body = render(
        templates, "exports/class-page.html", heading=heading, salt=salt.hex(), rounds=ROUNDS, lockers=lockers
    )
    script = render(templates, "exports/class-page.js", handout_script=Markup(handout_script(templates)))
    return page(templates, heading.title, body, script=script, later=maths)
