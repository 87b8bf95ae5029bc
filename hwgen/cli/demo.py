from pathlib import Path

import click

from hwgen.cli.common import available_formats, count, say, shown, workers


@click.command()
def command() -> None:
    """Build and grade a made-up course under build/demo."""
    from hwgen.runs.demo import run_demo

    formats, root = available_formats(), Path("build/demo").absolute()
    built, summary = run_demo(root, formats, workers(None))
    student = built.students[1].student.id
    say(f"Built whw10 for {count(len(built.students), 'made-up student')}, and graded their simulated answers. Open:\n")
    for what, path in (
        *((f"A handout ({kind})", built.output / "students" / student / f"handout.{kind}") for kind in sorted(formats)),
        ("Its solutions", built.output / "instructor" / "solutions" / f"{student}.html"),
        ("Its feedback", summary.written.folder / "feedback" / f"{student}.html"),
        ("The class report", summary.written.folder / "report.html"),
        ("The grades", summary.written.folder / "grades.csv"),
    ):
        say(f"  {what:<18} {shown(path)}")
    say("\nTo start a course of your own: hwgen init my-course")
