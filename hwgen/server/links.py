"""People's links, and the two files that list them.

The record can only recognise a link. So that writing the files again changes nobody's, the links that they already
hold are kept. Where a file has been deleted, people get a second link, and the first goes on working.
"""

import re
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from hwgen.errors import HwgenError, suggest
from hwgen.files.output import csv_text, replacing
from hwgen.records.online.access import add_link, link_owner, shut_out
from hwgen.server.people import Person
from hwgen.server.site import Site

STUDENT_LINKS, STAFF_LINKS = Path("build/links.csv"), Path("build/staff-links.csv")
_SECRET = re.compile(rb"/in/([0-9a-f]+)")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def checked_address(text: str) -> str:
    """Give a site's address in its plain form, or refuse one that would send links or answers in the clear."""
    example = "write it as https://homework.example.edu"
    try:
        parts = urlsplit(text.strip())
        _ = parts.port
    except ValueError:
        raise HwgenError(f'"{text}" is not an address', example) from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
        raise HwgenError(f'"{text}" is not an address', example)
    if parts.scheme == "http" and not is_loopback(parts.hostname):
        raise HwgenError("without https, anyone on the network could read students' links", example)
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise HwgenError("the site needs a host name or a port of its own, with no path after it", example)
    return f"{parts.scheme}://{parts.netloc.lower()}"


def links_for(site: Site, people: list[Person], file: Path) -> dict[str, str]:
    """Give each person's link by their key, keeping those in this file that still work."""
    path = site.root / file
    listed = [secret.decode() for secret in _SECRET.findall(path.read_bytes())] if path.exists() else []
    with site.access.writing() as db:
        kept = {link_owner(db, secret): secret for secret in listed}
        return {each.key: f"{site.address}/in/{kept.get(each.key) or add_link(db, each.key)}" for each in people}


def write_student_links(site: Site) -> dict[str, str]:
    people = site.students()
    links = links_for(site, people, STUDENT_LINKS)
    rows = [(each.id, each.name, each.email, links[each.key]) for each in people]
    _write_private(site.root / STUDENT_LINKS, csv_text(("student_id", "name", "email", "link"), rows))
    return links


def write_staff_links(site: Site) -> dict[str, str]:
    people = site.staff()
    links = links_for(site, people, STAFF_LINKS)
    rows = [(each.name, each.role, each.email, links[each.key]) for each in people]
    _write_private(site.root / STAFF_LINKS, csv_text(("name", "role", "email", "link"), rows))
    return links


def _write_private(path: Path, table: str) -> None:
    with replacing(path) as file:
        Path(file.name).chmod(0o600)
        file.write(table.encode("utf-8-sig", "replace"))


def end_links(site: Site, words: str) -> Person:
    """End the links and sessions of the person with this id, name or email."""
    people, wanted = [*site.staff(), *site.students()], words.strip().casefold()
    found = [each for each in people if each.id == words] or [
        each
        for each in people
        if wanted and wanted in (each.id.casefold(), each.name.casefold(), each.email.casefold())
    ]
    if not found:
        raise HwgenError(f'nobody here is called "{words}"', suggest(words, (each.name for each in people)))
    if len(found) > 1:
        raise HwgenError(f'"{words}" fits several people', f"use one of {', '.join(each.id for each in found)}")
    with site.access.writing() as db:
        shut_out(db, found[0].key)
    return found[0]


def last_address(root: Path) -> str:
    """Find the address for which links were last written."""
    for path in (root / STUDENT_LINKS, root / STAFF_LINKS):
        if path.exists() and (found := re.search(rb"(https?://[^/\s]+)/in/", path.read_bytes())):
            return found[1].decode()
    raise HwgenError("the links need the site's address", "add --url https://homework.example.edu")
