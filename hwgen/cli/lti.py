from pathlib import Path

import click

from hwgen.cli.common import say, shown, workplace
lazy from hwgen.files.output import write_file
lazy from hwgen.records.online.lti import INVITATION_DAYS, Registration, connected_course, invite, open_lti, setting
lazy from hwgen.server.links import checked_address
lazy from hwgen.server.lti.keys import OwnKey, make_key
lazy from hwgen.server.lti.login import KEYS, LAUNCH, LOGIN, PICK
lazy from hwgen.server.lti.picking import CONNECTING
lazy from hwgen.server.lti.registration import REGISTERING, keep_registration

_PUBLIC_KEY = Path("build/lti-public-key.pem")


@click.command()
@click.option("--url", required=True, metavar="ADDRESS", help="Where people reach the site, as for hwgen serve.")
@click.option("--again", is_flag=True, help="Make a new address and code, although a course is connected.")
@click.option("--issuer", metavar="ADDRESS", help="To register by hand: the LMS's issuer, or platform id.")
@click.option("--client-id", metavar="ID", help="To register by hand: the id that the LMS gave hwgen.")
@click.option("--auth-url", metavar="ADDRESS", help="To register by hand: where the LMS signs people in.")
@click.option("--token-url", metavar="ADDRESS", help="To register by hand: where the LMS gives access tokens.")
@click.option("--keys-url", metavar="ADDRESS", help="To register by hand: where the LMS lists its public keys.")
def command(url: str, again: bool, **by_hand: str | None) -> None:
    """Connect the course to Canvas, Moodle or another LMS, by LTI 1.3."""
    given = {name: text.strip() for name, text in by_hand.items() if text and text.strip()}
    if given and (lacking := [f"--{name.replace('_', '-')}" for name in sorted(by_hand.keys() - given.keys())]):
        raise click.UsageError(f"to register by hand, also give {', '.join(lacking)}")
    root, address = workplace().required_course().root, checked_address(url)
    make_key(root / "records")
    write_file(root / _PUBLIC_KEY, OwnKey(root / "records").public_text)
    with open_lti(root / "records").writing() as db:
        if given:
            keep_registration(db, Registration(**given), address)
        lms, course = setting(db, Registration), connected_course(db)
        secret = invite(db, REGISTERING) if lms is None or (again and not given) else ""
        code = invite(db, CONNECTING) if course is None or again else ""
    if course:
        say(f"Connected to {course.title or course.id} at {course.issuer}. To change that, add --again.")
    elif lms:
        say(f"Registered with {lms.issuer}.")
    if secret:
        say("Give the LMS's administrator this address, for dynamic registration. It replaces any earlier one:")
        say(f"  {address}/lti/register/{secret}")
        say("Or, to register by hand:")
        for name, path in (("Launch", LAUNCH), ("Deep linking", PICK), ("Login", LOGIN), ("Public keys", KEYS)):
            say(f"  {name:<13} {address}{path}")
        say(f"  {'Public key':<13} {shown(root / _PUBLIC_KEY)}")
    if code:
        say("Keep this code to yourself, and type it when you first add a set to your course in the LMS:")
        say(f"  {code}")
        say(f"It works once, within {INVITATION_DAYS} days. hwgen serve --url {address} must be running.")
