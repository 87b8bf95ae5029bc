import contextlib
import logging
import sys
from collections.abc import Callable
from pathlib import Path

import click

from hwgen.cli.common import say, workplace
lazy from hwgen.records.database import NotWrittenError
lazy from hwgen.server.links import STAFF_LINKS, checked_address, write_staff_links
lazy from hwgen.server.running import listen, local_address, web_server
lazy from hwgen.server.site import Site

port_option = click.option("--port", type=click.IntRange(0, 65535), default=8000, help="On 127.0.0.1; by default 8000.")


@click.command()
@port_option
@click.option("--url", metavar="ADDRESS", help="The https address of the proxy in front of it.")
def command(port: int, url: str | None) -> None:
    """Serve the course to students and staff in a browser."""
    serve(workplace().required_course().root, port, url, _greet)


def _greet(site: Site) -> None:
    links = write_staff_links(site)
    instructor = min(site.staff(), key=lambda person: person.role != "instructor")
    # What a public server prints without a terminal ends up in a log.
    if site.address.startswith("https:") and not sys.stdout.isatty():
        say(f"The instructor's link is in {STAFF_LINKS}.")
    else:
        say(f"The instructor's link: {links[instructor.key]}")


def serve(root: Path, port: int, url: str | None, greet: Callable[[Site], None]) -> None:
    """Serve the course in this folder until Ctrl-C."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    address = checked_address(url) if url else ""
    with listen(port) as listener, contextlib.closing(Site(root, address or local_address(listener))) as site:
        site.sets()
        say(f"Serving on {local_address(listener)} (Ctrl-C stops it)")
        try:
            greet(site)
        except (NotWrittenError, OSError) as error:  # On a full disk, students can still read their problems.
            say(f"The staff's links could not be written: {error}")
        with contextlib.suppress(KeyboardInterrupt):
            web_server(site).run([listener])
