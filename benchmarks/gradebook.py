"""Time `hwgen gradebook` on 15 sets of 300 students, in a new folder: python -m benchmarks.gradebook FOLDER"""

import random
import subprocess
import sys
import time
from pathlib import Path

from hwgen.course.catalog import open_set
from hwgen.course.starter import make_course
from hwgen.files.output import write_csv, write_file
from hwgen.intake.roster.student import Student
from hwgen.resources import BANK
from hwgen.runs.building.papers import BuildRequest, record_papers
from hwgen.runs.grading.taking_in import take_in
from hwgen.runs.grading.work import class_work
from hwgen.runs.workers import Workers

SETS, STUDENTS = 15, 300
RIGHT = 0.8
"""The share of answers that are the key. The others are a number that is wrong."""


def make_term(root: Path) -> None:
    course, chance = make_course(root, "benchmark"), random.Random(1)
    roster = [Student(str(100_000 + i), f"Student {i}") for i in range(STUDENTS)]
    for week in range(1, SETS + 1):
        path, table = root / f"sets/hw{week}.yaml", root / f"answers{week}.csv"
        write_file(path, (BANK / "sets/whw10.yaml").read_text(encoding="utf-8") + f"\ndue: 2020-03-{week:02}\n")
        built, _ = record_papers(course, BuildRequest(open_set(path, root), path, roster), Workers(1))
        papers = [built.record.paper(enrolled) for enrolled in built.students]
        rows = (
            [student.id, *(item.typed_key() if chance.random() < RIGHT else "7.5" for item in paper.items.values())]
            for student, paper in zip(roster, papers, strict=True)
        )
        write_csv(table, ["student_id", *papers[0].items], rows)
        take_in(built, [table], "")
        class_work(built)  # This reads the table, as `grade` would have.


if __name__ == "__main__":
    make_term(folder := Path(sys.argv[1]).absolute())
    for name in ("first run", "second run"):
        start = time.perf_counter()
        command = [sys.executable, "-m", "hwgen", "gradebook", "--jobs", "1"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        print(f"{name}: {time.perf_counter() - start:.1f} s")
