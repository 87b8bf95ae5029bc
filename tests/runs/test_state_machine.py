"""Any sequence of sends, runs, decisions, undos, corrections and kills gives the grades of a simple model."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from decimal import Decimal
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from hwgen.files import output
from hwgen.records.database import Database
from tests.support import keys

# Canvas's attachment numbers show which attempt is later. Moodle's download does not, so the last one given counts.
SYSTEMS = {"1001": "canvas", "1002": "canvas", "1003": "moodle", "1004": "moodle"}
HALVES = st.sampled_from(["half", "quarter", ""])
WORDS = st.sampled_from(["", "Squares.", "Circles."])


class Killed(BaseException):
    pass


class Week(RuleBasedStateMachine):
    def __init__(self, room):
        super().__init__()
        self.room, self.numbers = room, count(100)
        self.areas = {student: float(key["1a"]) for student, key in keys(room.root, "hw").items()}
        self.latest, self.downloads = {}, []
        self.runs = [("build", "half")]
        """The model: each run of the record, as what it did."""
        room.grade()

    def standing(self):
        undone, found = set(), []
        for number, (what, detail) in reversed(list(enumerate(self.runs, 1))):
            if number not in undone:
                undone |= {detail} if what == "undo" else set()
                found.append((number, what, detail))
        return found[::-1]

    def key(self):
        return [detail for _, what, detail in self.standing() if what == "build"][-1]

    def counted(self, student):
        given = [detail[student] for _, what, detail in self.standing() if what == "files" and student in detail]
        return (max(given) if SYSTEMS[student] == "canvas" else given[-1]) if given else None

    def decided(self, student):
        """The answers judged and their points, and whether a row from an old copy still contradicts the last."""
        decisions, last, has_conflict = [], (0, ""), False
        for number, what, detail in self.standing():
            if what == "decision" and detail[0] == student:
                _, seen, points, as_of = detail
                has_conflict = last[0] > as_of and last[1] != points
                if not has_conflict:
                    decisions, last = [] if points == "auto" else [*decisions, (seen, points)], (number, points)
        return decisions, has_conflict

    def expected(self, student):
        attempt, (decisions, has_conflict) = self.counted(student), self.decided(student)
        if attempt is None and not decisions:
            return "0", "missing"
        _, share, words = attempt or (0, "", "")
        given = [Decimal(points) for seen, points in decisions if seen == words]
        points = (1 if attempt else 0) + (2 if share == self.key() else 0) + (given[-1] if given else 0)
        return str(points), "review" if has_conflict or ((words or decisions) and not given) else "graded"

    @rule(student=st.sampled_from(list(SYSTEMS)), share=HALVES, words=WORDS)
    def send(self, student, share, words):
        self.download(student, share, words)
        if len(self.downloads) % 3:
            self.grade(-1, None)

    @rule(student=st.sampled_from(list(SYSTEMS)), words=WORDS)
    def send_twice_and_grade_backwards(self, student, words):
        self.download(student, "quarter", words)
        self.download(student, "half", words)
        self.grade(-1, None)
        self.grade(-2, None)

    def download(self, student, share, words):
        self.latest[student] = (next(self.numbers), share, words)
        system = SYSTEMS[student]
        held = {id_: attempt for id_, attempt in self.latest.items() if SYSTEMS[id_] == system}
        files = {}
        for id_, (number, share, words) in held.items():
            typed = f"{self.areas[id_] / (2 if share == 'half' else 4):.2f}" if share else ""
            name = (
                f"student{id_}_5{id_}_{number}_a.txt"
                if system == "canvas"
                else f"Student {id_}_7{id_}_assignsubmission_file/a.txt"
            )
            files[name] = self.room.sheet(id_, b=typed, c=words)
        self.downloads.append((self.room.download(f"{len(self.downloads)}.zip", files), held))

    @precondition(lambda self: self.downloads)
    @rule(which=st.integers(0, 9), dies_at=st.none() | st.integers(0, 8))
    def grade(self, which, dies_at):
        name, held = self.downloads[which % len(self.downloads)]
        self.run(("files", held), ["grade", "hw", name], dies_at)

    @rule(
        student=st.sampled_from(list(SYSTEMS)),
        points=st.sampled_from(["0", "2", "3", "auto"]),
        dies_at=st.none() | st.integers(0, 5),
    )
    def decide(self, student, points, dies_at):
        self.room.add_row(f"{student},1c,,,{points}")
        self.run(self.decision(student, points), ["grade", "hw"], dies_at)

    @rule(student=st.sampled_from(list(SYSTEMS)), points=st.sampled_from(["0", "2", "3"]))
    def decide_while_a_copy_is_out(self, student, points):
        queue = (self.room.root / "build/hw/results/review.csv").read_bytes()
        (self.room.root / "copy.csv").write_bytes(queue + f"{student},1c,,,1\r\n".encode())
        in_copy = self.decision(student, "1")
        self.decide(student, points, None)
        self.run(in_copy, ["grade", "hw", "copy.csv"], None)

    def decision(self, student, points):
        attempt = self.counted(student)
        return "decision", (student, attempt[2] if attempt else "", points, len(self.runs))

    @rule()
    def correct_the_key(self):
        self.write_key(new := "quarter" if self.key() == "half" else "half")
        self.room.build()
        self.runs.append(("build", new))
        self.room.grade()

    def write_key(self, share):
        path = self.room.root / "problems/areas.yaml"
        text = path.read_text(encoding="utf-8").replace("area / 4", "area / 2")
        path.write_text(text if share == "half" else text.replace("area / 2", "area / 4"), encoding="utf-8")

    @precondition(lambda self: len(self.runs) > 1)
    @rule(back=st.integers(0, 3), is_regretted=st.booleans())
    def undo(self, back, is_regretted):
        """The last run of any kind, or an earlier one that brought files or a decision."""
        standing = self.standing()[1:]
        choices = [number for number, what, _ in standing if what in ("files", "decision") or number == len(self.runs)]
        target = choices[-1 - back % len(choices)]
        self.room.run("undo", "hw", *([] if target == len(self.runs) else [f"r{target}"]))
        self.runs.append(("undo", target))
        if is_regretted:
            self.agrees_with_the_model()
            self.undo(0, is_regretted=False)

    def run(self, fact, args, dies_at):
        """Run a command. If it is killed, run it again as a TA would. The model gains what the record gains."""
        if dies_at is not None:
            with dying_at(dies_at):
                self.room.run(*args)
        self.room.run(*args)
        with closing(sqlite3.connect(self.room.root / "records/hw/record.sqlite")) as db:
            added = db.execute("SELECT count(*) FROM runs").fetchone()[0] - len(self.runs)
        if fact[0] == "files":
            assert added in (1, 2)
        elif not added:  # A decision that changes nothing is not stored, and the model must agree that it doesn't.
            before = self.expected(fact[1][0])
            self.runs.append(fact)
            assert self.expected(fact[1][0]) == before
            self.runs.pop()
        else:
            assert added == 1
        self.runs += [fact] * added

    @invariant()
    def agrees_with_the_model(self):
        grades = self.room.grades()
        assert {student: grades[student] for student in SYSTEMS} == {
            student: self.expected(student) for student in SYSTEMS
        }


@contextmanager
def dying_at(step):
    """End a run just before its Nth commit or written file. tests/runs/test_safety.py kills real processes."""
    steps = count()

    def fatal(real):
        @contextmanager
        def wrapped(*args, **options):
            with real(*args, **options) as opened:
                yield opened
                if next(steps) == step:
                    raise Killed

        return wrapped

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "writing", fatal(Database.writing))
        patch.setattr(output, "replacing", fatal(output.replacing))
        try:
            yield
        except Killed:
            return


def test_any_week_agrees_with_the_model(room, tmp_path):
    folders = count()

    def week():
        return Week(type(room)(shutil.copytree(room.root, tmp_path / str(next(folders)))))

    # Shrinking a week takes minutes, and fifteen steps can be read as they are.
    quick = settings(max_examples=12, stateful_step_count=15, phases=[Phase.generate])
    run_state_machine_as_test(week, settings=quick)
