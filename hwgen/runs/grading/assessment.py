"""One student's grade: the marks of their sheet, with people's decisions and lateness applied."""

from dataclasses import dataclass, replace
from decimal import Decimal

from markupsafe import escape

from hwgen.intake.matching.counting import HandIn
from hwgen.intake.sources.submission import answers_of
from hwgen.marking.mark import Mark, points_text
from hwgen.reading.sheet import Sheet
from hwgen.records.decisions import EVERYONE, fingerprint
from hwgen.render.view import PaperView, PartView
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.earlier_numbers import earlier_key
from hwgen.runs.grading.efforts import Effort, Worth, best_worth, efforts
from hwgen.runs.grading.lateness import Lateness
from hwgen.runs.grading.result import PartResult, Result, Status
from hwgen.runs.grading.standing import Standing
from hwgen.runs.grading.work import StudentWork, lateness_of
from hwgen.runs.served.tries import counted_marks, final_sheet
from hwgen.variants.key import ranges_text

WHOLE_SET = "*"
"""In place of a label."""

_NO_SUCH_LABEL = "the set has no such label"
_EARLIER_NUMBERS = "this was answered before the problem was given new numbers"
_EARLIER_COUNTS = "An earlier attempt counts, because the late one is worth less after its penalty."
_BY_RUBRIC = "a written answer, which a person marks"


@dataclass(frozen=True)
class MarkedAttempt:
    hand_in: HandIn | None
    late: Lateness
    marks: dict[str, Mark]
    lines: dict[str, PartResult]

    @property
    def earned(self) -> Decimal:
        return sum((line.points for line in self.lines.values()), Decimal(0))

    @property
    def least(self) -> Worth:
        return Worth(self.earned, self.late)

    @property
    def most(self) -> Worth:
        """What it would be worth if all that waits for a person got full points."""
        open_points = sum((line.out_of - line.points for line in self.lines.values() if line.waiting), Decimal(0))
        return Worth(self.earned + open_points, self.late)


def assess(built: BuiltSet, view: PaperView, work: StudentWork) -> Result:
    return assess_with_marks(built, view, work)[0]


def assess_with_marks(built: BuiltSet, view: PaperView, work: StudentWork) -> tuple[Result, dict[str, Mark]]:
    """Work out a student's grade, and also give the marks that it rests on."""
    standing, id_, hand_in = Standing(work.decisions), work.student.id, work.hand_in
    whole = work.whole_set
    files = tuple(fate for fate in work.counted.fates if fate.outcome == "to review")
    has_conflict = any(conflict.waits.decision.student_id == id_ for conflict in standing.conflicts())
    result = Result(
        work.student, "missing", Decimal(0), view.paper.points, lateness_of(built, work, hand_in), work.fingerprints[0]
    )
    has_answers = bool(hand_in and hand_in.sheet) or work.served.has_answers
    if not has_answers and not standing.has_points(id_, min(work.enrolled.paper.issues)):
        status = _status(work, is_waiting=bool(files) or has_conflict, otherwise="missing")
        return replace(result, status=status, points=Decimal(0) if status == "missing" else None, files=files), {}

    attempts = [_marked(built, view, work, standing, each) for each in efforts(built, work)]
    latest, strays, notes = attempts[0], _strays(view, work, standing), []
    if whole.points is not None:
        worth, strays = best_worth(built, work, [each.most for each in attempts]), {}
        lines = {label: replace(line, waiting="") for label, line in latest.lines.items()}
        shown = replace(latest, late=worth.late, lines=lines if has_answers else {})
        notes.append("A person set the score for the whole set.")
        is_earlier = worth.earned != whole.points
    elif whole.earlier_points is not None:
        strays[WHOLE_SET] = ("", f"what was handed in: {_came_back(whole.earlier_points)}")
        shown, worth = latest, best_worth(built, work, [each.least for each in attempts])
        is_earlier = worth != latest.least
    else:
        # A person marks the attempt that could still be worth most, until none could beat it.
        shown = max(attempts, key=lambda each: each.most.points)
        worth = max((each.least for each in attempts), key=lambda each: each.points)
        is_earlier = shown is not latest or worth != latest.least
    if is_earlier:
        notes.append(_EARLIER_COUNTS)
    if whole.comment:
        notes.append(f"From your marker: {whole.comment}")
    if shown.late.penalty:
        before = shown.earned if whole.points is None else worth.earned
        notes.append(f"Handed in late: {points_text(100 * shown.late.penalty)}% of {points_text(before)} is taken off.")
    shown = _with_requests(shown, work)
    is_waiting = bool(files or strays) or has_conflict or any(line.waiting for line in shown.lines.values())
    return replace(
        result,
        status=_status(work, is_waiting=is_waiting, otherwise="graded"),
        points=None if work.is_excused else worth.points,
        late=shown.late,
        lines=shown.lines,
        strays=strays,
        notes=tuple(notes),
        files=files,
        sources=tuple(sent.source for sent in shown.hand_in.submissions) if shown.hand_in else (),
    ), shown.marks


def _with_requests(attempt: MarkedAttempt, work: StudentWork) -> MarkedAttempt:
    """Have each part wait for a person if its student has asked for another look."""
    lines = dict(attempt.lines)
    for label, reason in work.served.open_requests(work.decisions).items():
        if label in lines:
            asked = f'the student asks for another look: "{reason}"'
            lines[label] = replace(lines[label], waiting="; ".join(filter(None, (asked, lines[label].waiting))))
    return replace(attempt, lines=lines)


def _status(work: StudentWork, *, is_waiting: bool, otherwise: Status) -> Status:
    return "excused" if work.is_excused else "review" if is_waiting else otherwise


def _came_back(points: Decimal) -> str:
    return f"it has changed since it was given {points_text(points)}"


def _marked(built: BuiltSet, view: PaperView, work: StudentWork, standing: Standing, effort: Effort) -> MarkedAttempt:
    hand_in, served = effort.hand_in, effort.served
    sheet, outdated = (hand_in and hand_in.sheet) or Sheet(), hand_in.outdated if hand_in else frozenset()
    current = replace(
        sheet,
        answers={label: text for label, text in sheet.answers.items() if label not in outdated},
        conflicts={label: texts for label, texts in sheet.conflicts.items() if label not in outdated},
    )
    final, lines = final_sheet(view, current, hand_in, served), {}
    marks = {mark.label: mark for mark in counted_marks(view, final, served, built.policy)}
    before_reissue = served.typed_before_reissue | {label: sheet.typed(label) for label in outdated}
    for problem, issue in zip(view.problems, work.enrolled.paper.issues, strict=True):
        for part in problem.parts:
            line = _line(part, marks[part.label])
            if part.label in before_reissue and line.verdict == "blank":
                typed = before_reissue[part.label]
                key = earlier_key(built.record, work.enrolled, problem.number, part.label)
                line = replace(line, typed=typed, verdict="manual", waiting=_EARLIER_NUMBERS, earlier_key=key)
            class_issue = built.record.edition.drawn_in.get(line.problem, issue)
            lines[part.label] = _decided(line, work.student.id, standing, issue, class_issue)
    return MarkedAttempt(hand_in, effort.late, marks, lines)


def _line(part: PartView, mark: Mark) -> PartResult:
    verdict, item = mark.finding.verdict, part.item
    message, html = " ".join(map(part.writer.plain, mark.finding.says)), part.message(mark)
    if verdict == "unreadable":
        message = f"This can't be read: {mark.read_as}."
        html = escape(message)
    return PartResult(
        label=mark.label,
        problem=item.entry.key,
        part=item.part.name,
        typed=mark.typed,
        read_as="" if verdict in ("blank", "unreadable", "manual") else mark.read_as,
        verdict=verdict,
        points=mark.points,
        out_of=mark.out_of,
        message=message,
        message_html=str(html),
        mistakes=mark.finding.mistakes,
        rule=mark.finding.rule,
        comment="",
        decided=False,
        waiting={"unreadable": mark.read_as, "manual": mark.finding.rule or _BY_RUBRIC}.get(verdict, ""),
        ask=part.box.ask,
        options=part.box.options,
        key=part.key or part.writer.plain(item.part.rubric),
        numbers=tuple(map(float, mark.numbers)),
        exact=item.key.exact,
        ranges=tuple((float(r.low), float(r.high)) for r in item.key.ranges),
        followed=ranges_text(mark.finding.followed) if verdict == "unreadable" else "",
        is_select_all=bool(item.part.options) and not item.part.pick_one,
    )


def _decided(line: PartResult, student_id: str, standing: Standing, issue: int, class_issue: int) -> PartResult:
    """Apply people's decisions to a part. One for this student beats one for everyone."""
    subject = f"{line.problem}.{line.part}"
    own = standing.on("part", student_id, subject, [fingerprint(line.typed)], issue)
    common = standing.on("part", EVERYONE, subject, [""], class_issue)
    points = common.points if own.points is None else own.points
    # A comment that explains everyone's points would contradict this student's other points.
    if comment := own.comment or (common.comment if common.points in (None, points) else ""):
        line = replace(line, comment=comment)
    if points is not None:
        points = min(points, line.out_of)
        if points != line.points or line.waiting:  # hwgen's own reasons would now contradict the points.
            line = replace(line, message="", message_html="", rule="")
        line = replace(line, points=points, decided=True, waiting="")
    if own.earlier_points is not None:
        line = replace(line, waiting="; ".join(filter(None, (_came_back(own.earlier_points), line.waiting))))
    return line


def _strays(view: PaperView, work: StudentWork, standing: Standing) -> dict[str, tuple[str, str]]:
    """Find answers under labels that the set lacks, which nobody has dismissed."""
    sheet = (work.hand_in and work.hand_in.sheet) or Sheet()
    return {
        label: (sheet.typed(label), _NO_SUCH_LABEL)
        for label, text in answers_of(sheet)
        if label not in view.parts and not standing.on("label", work.student.id, label, [fingerprint(text)], 0).run
    }
