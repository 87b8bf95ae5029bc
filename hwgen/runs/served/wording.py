"""A student's steps on the site, in words, for `hwgen history` and the staff's pages."""

from hwgen.records.served import ServedStep
from hwgen.runs.built_set import BuiltSet, moment_text

_MOST_QUOTED = 60
"""Characters of one answer, so that a line stays a line. `hwgen explain` has the whole of the one that counts."""


def step_line(built: BuiltSet, step: ServedStep) -> str:
    texts = {label: " ".join(text.split()) for label, text in step.texts.items()}
    labels = step.tried if step.act == "checked" else texts
    said = ", ".join(f'{label} "{texts[label][:_MOST_QUOTED]}"' for label in labels)
    what = {
        "saved": f"saved {said}",
        "checked": f"used a try on {said}",
        "uploaded": f"uploaded the files of r{step.run}",
        "finished": f"finished problem {step.problem}, to see its marks and solution",
        "asked": f"asked for another look at {said}",
    }[step.act]
    return f"s{step.id}  {step.student_id} {what}, {moment_text(built.in_zone(step.time))}"
