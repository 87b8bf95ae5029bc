"""python -m benchmarks.speed peer again commands sets others [--students 30,300,3000]"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.speed.measuring import (
    Cost,
    add_student,
    build,
    hwgen,
    new_course,
    run,
    write_resubmission,
    write_submissions,
)
from hwgen.exports.target import TARGETS
from hwgen.resources import BANK

PEER = Path(__file__).resolve().parents[1] / "peer"
CLASS = 300
REPEATS = 3

LARGE_LAB = """
title: A large lab
values:
  x: round(uniform(0, 100, size=5000), 2)
  z: round(normal(50, 10, size=5000), 2)
  g: pick("a", "b", "c", size=5000)
  y: round(normal(uniform(1, 9) + uniform(1, 2) * x - z + 5 * (g == "a"), 20), 2)
  data: frame(x=x, z=z, g=g, y=y)
  model: fit("y ~ x + z + g", data)
files: {data.csv: data}
parts:
  slope: {ask: The slope of x., answer: 'coef(model)["x"]', digits: 5}
  error: {ask: The residual standard error., answer: sigma(model)}
  one: {ask: The interval at 10 40 a., kind: interval, answer: 'prediction_interval(model, x=10, z=40, g="a")'}
"""

Row = list[object]


def _html_build(scratch: Path) -> Cost:
    return build(new_course(scratch, CLASS), "whw10", "--format", "html")


def _whole_build(scratch: Path) -> Cost:
    return build(new_course(scratch, CLASS), "whw10")


def _moodle_quiz(scratch: Path) -> Cost:
    return hwgen(new_course(scratch, 1), "export", "whw10", "--to", "moodle-quiz", "--variants", CLASS)


def _grade(scratch: Path) -> Cost:
    build(folder := new_course(scratch, CLASS), "whw10", "--format", "html")
    return hwgen(folder, "grade", "whw10", write_submissions(folder, "whw10"))


BESIDE_PEER = {
    "`build`": (_whole_build, "pdf"),
    "`build --format html`": (_html_build, "html"),
    "`export --to moodle-quiz`": (_moodle_quiz, "moodle"),
    "`grade`": (_grade, "solve"),
}


def peer(scratch: Path, sizes: list[int]) -> Iterator[Row]:
    """R/exams runs between hwgen's repeats of the same work, since a shared machine's speed drifts."""
    has_r = shutil.which("Rscript") and not subprocess.call(
        ["Rscript", "-e", "library(exams)"], stderr=subprocess.DEVNULL
    )
    yield ["Work", "hwgen", "R/exams", "Times as fast"]
    for work, (timed, kind) in BESIDE_PEER.items():
        before = timed(scratch)
        other = has_r and run(scratch, "Rscript", PEER / "time.R", kind, CLASS, PEER, scratch / kind)
        ours = median(cost.seconds for cost in (before, *(timed(scratch) for _ in range(REPEATS - 1))))
        beside = [f"{other.seconds:.1f} s ({kind})", f"{other.seconds / ours:.1f}"] if other else ["", ""]
        yield [work, f"{ours:.2f} s", *beside]


def again(scratch: Path, sizes: list[int]) -> Iterator[Row]:
    """Work that reuses what an earlier command has made. The class to grade has the last of the sizes."""
    yield ["Work", "Time", "Beside"]
    whole = build(folder := new_course(scratch, CLASS), "whw10")
    start = time.time()
    printed = hwgen(folder, "export", "whw10", "--to", "print")
    handouts = next(folder.glob("build/whw10/exports/print/*-handouts.pdf")).stat().st_mtime - start
    yield ["`export --to print`: the handouts", f"{handouts:.1f} s", f"{whole.seconds:.1f} s for the build"]
    yield ["The same, with the solutions too", f"{printed.seconds:.1f} s", ""]

    build(folder := new_course(scratch, CLASS), "whw10", "--format", "html")
    idle = build(folder, "whw10", "--format", "html")
    add_student(folder)
    added = build(folder, "whw10", "--format", "html")
    yield ["An HTML build after one student joins", f"{added.seconds:.1f} s", f"{idle.seconds:.1f} s with no change"]

    build(folder := new_course(scratch, sizes[-1]), "whw10", "--format", "html")
    whole = hwgen(folder, "grade", "whw10", write_submissions(folder, "whw10"))
    more = hwgen(folder, "grade", "whw10", write_resubmission(folder))
    work = f"`grade` with one new file, in a class of {sizes[-1]:,}"
    yield [work, f"{more.seconds:.1f} s", f"{whole.seconds:.1f} s for the whole class"]


def _commands_at(scratch: Path, size: int) -> dict[str, Cost]:
    folder = new_course(scratch, size)
    costs = {"build --format html": build(folder, "whw10", "--format", "html")}
    for made in ("build", "records"):
        shutil.rmtree(folder / made)
    costs["build"] = build(folder, "whw10")
    costs["grade"] = hwgen(folder, "grade", "whw10", write_submissions(folder, "whw10"))
    costs["explain"] = hwgen(folder, "explain", "whw10", 100001)
    for target in TARGETS:
        more = ["--variants", size] if "quiz" in target else ["--roster", "canvas.csv"] * (target == "canvas")
        costs[f"export --to {target}"] = hwgen(folder, "export", "whw10", "--to", target, *more)
    add_student(folder)
    costs["build, one student added"] = build(folder, "whw10")
    shutil.rmtree(folder)
    return costs


def commands(scratch: Path, sizes: list[int]) -> Iterator[Row]:
    columns = [_commands_at(scratch, size) for size in sizes]
    yield ["Command", *(f"{size:,} students" for size in sizes)]
    yield from ([f"`{name}`", *(costs[name] for costs in columns)] for name in columns[0])


def _build_and_grade(scratch: Path, name: str, size: int, formats: str) -> str:
    folder = new_course(scratch, size)
    (folder / "large-lab.yaml").write_text(LARGE_LAB)
    (folder / "large.yaml").write_text("problems: [large-lab]")
    built = build(folder, name, "--format", formats)
    graded = hwgen(folder, "grade", name, write_submissions(folder, name))
    shutil.rmtree(folder)
    return f"{built.seconds:.1f} + {graded.seconds:.1f} s, {max(built.megabytes, graded.megabytes):.0f} MB"


def sets(scratch: Path, sizes: list[int]) -> Iterator[Row]:
    """With PDFs only at the first size: their cost is the same for each further student."""
    cases = [(sizes[0], "pdf,html"), *((size, "html") for size in sizes[1:])]
    yield ["Set: build + grade", *(f"{size:,}, {formats}" for size, formats in cases)]
    names = sorted((path.stem for path in (BANK / "sets").glob("*.yaml")), key=lambda name: (name[0], len(name), name))
    for name in (*names, "large"):
        yield [name, *(_build_and_grade(scratch, name, *case) for case in cases)]


def others(scratch: Path, sizes: list[int]) -> Iterator[Row]:
    folder, chance = new_course(scratch, 1), random.Random(1)
    with (folder / "wide.csv").open("w") as file:
        file.write(",".join(["y", *(f"x{j}" for j in range(19))]) + "\n")
        file.writelines(",".join(f"{chance.gauss(50, 10):.3f}" for _ in range(20)) + "\n" for _ in range(100_000))
    (folder / "answers.txt").write_text("1a: 0.5\n")
    yield ["Command", "Cost"]
    for args in (
        ["--help"],
        ["validate", "answers.txt"],
        ["init", "new"],
        ["list"],
        ["solve", "levittown"],
        ["preview", "whw10"],
        ["check", "whw10"],
        ["demo"],
        ["fit", "wide.csv", "y~."],
    ):
        yield [f"`{' '.join(args)}`", hwgen(folder, *args)]


SUITES: dict[str, Callable[[Path, list[int]], Iterator[Row]]] = {
    f.__name__: f for f in (peer, again, commands, sets, others)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Time hwgen's commands, and print Markdown tables.")
    parser.add_argument("suites", nargs="+", choices=SUITES)
    parser.add_argument("--students", default="30,300,3000")
    given = parser.parse_args()
    for suite in given.suites:
        with tempfile.TemporaryDirectory() as scratch:
            for i, row in enumerate(SUITES[suite](Path(scratch), list(map(int, given.students.split(","))))):
                sys.stdout.write(f"| {' | '.join(map(str, row))} |\n" + f"|---|{'---:|' * (len(row) - 1)}\n" * (not i))
                sys.stdout.flush()
        print()


if __name__ == "__main__":
    main()
