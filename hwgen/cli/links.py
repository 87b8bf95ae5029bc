from contextlib import closing

import click

from hwgen.cli.common import count, say, shown, workplace
lazy from hwgen.server import links
lazy from hwgen.server.site import Site


@click.command()
@click.option("--url", metavar="ADDRESS", help="Where people reach the site; by default as in the last links.")
@click.option("--replace", "who", metavar="WHO", help="End this person's link and sessions, and give them a new link.")
def command(url: str | None, who: str | None) -> None:
    """Write each student's and each member of staff's link to `hwgen serve`."""
    root = workplace().required_course().root
    with closing(Site(root, links.checked_address(url or links.last_address(root)))) as site:
        person = links.end_links(site, who) if who else None
        students, staff = links.write_student_links(site), links.write_staff_links(site)
    say(f"Wrote {shown(root / links.STUDENT_LINKS)} for {count(len(students), 'student')}.")
    say(f"Wrote {shown(root / links.STAFF_LINKS)} for {count(len(staff), 'member')} of staff.")
    if person:
        say(f"The old link of {person.name} no longer works. The new one: {(students | staff)[person.key]}")
