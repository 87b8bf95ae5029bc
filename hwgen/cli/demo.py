from pathlib import Path

import click

from hwgen.cli.common import available_formats, count, say, shown, workers
from hwgen.cli.serve import port_option, serve
lazy from hwgen.runs.demo import open_for_visitors, run_demo
lazy from hwgen.server.links import write_staff_links, write_student_links
lazy from hwgen.server.site import Site


@click.command()
@click.option("--serve", "is_served", is_flag=True, help="Also serve it, with a link for a student and one for a TA.")
@port_option
def command(is_served: bool, port: int) -> None:
    """Build and grade a made-up course under build/demo."""
    formats, root = available_formats(), Path("build/demo").absolute()
    built, summary = run_demo(root, formats, workers(None))
    if is_served:
        open_for_visitors(root, workers(None))
        serve(root, port, None, _greet)
        return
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


def _greet(site: Site) -> None:
    links = write_student_links(site) | write_staff_links(site)
    say("Open each link in a browser window of its own, such as a private one:\n")
    for person in (site.students()[1], *reversed(site.staff())):
        role = {"student": "A student", "ta": "A TA", "instructor": "The instructor"}[person.role]
        say(f"  {role:<15} {links[person.key]}")
