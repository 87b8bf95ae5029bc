from pathlib import Path

import click

from hwgen.cli.common import available_formats, count, crew, say, shown


@click.command()
def command() -> None:
    """Build and grade a made-up course under build/demo."""
    from hwgen.course.demo import run_demo

    formats, root = available_formats(), Path("build/demo").absolute()
    issued, summary = run_demo(root, formats, crew(None))
    student = issued.students[1].student.id
    say(
        f"Built whw10 for {count(len(issued.students), 'made-up student')}, and graded their simulated answers. Open:\n"
    )
    for what, path in (
        *(
            (f"A handout ({kind})", issued.output / "students" / student / f"handout.{kind}")
            for kind in sorted(formats)
        ),
        ("Its solutions", issued.output / "instructor" / "solutions" / f"{student}.html"),
        ("Its feedback", summary.folder / "feedback" / f"{student}.html"),
        ("The class report", summary.folder / "report.html"),
        ("The grades", summary.folder / "grades.csv"),
    ):
        say(f"  {what:<18} {shown(path)}")
    say("\nTo start a course of your own: hwgen init my-course")
