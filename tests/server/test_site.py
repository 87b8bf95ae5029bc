"""Links, sessions, limits, and files that change while the site is up."""

from contextlib import closing

import pytest

from tests.server.school import Visitor
from tests.support import rows, write, write_roster


def test_a_link_survives_a_scanner_and_a_second_run_and_is_not_stored(school):
    link = school.link("1001")
    school.visitor().get(link)
    school.run("links", "--url", school.address)
    assert rows(school.root / "build/links.csv")[0] == {
        "student_id": "1001",
        "name": "Student 1001",
        "email": "s1001@example.edu",
        "link": link,
    }
    assert school.visitor("1001").get("/sets").status_code == 200
    stored = b"".join(path.read_bytes() for path in (school.root / "records").glob("access.sqlite*"))
    assert link.rpartition("/")[2].encode() not in stored


def test_replacing_a_link_ends_its_sessions_and_nobody_elses(school):
    ana, ben = school.visitor("1001"), school.visitor("1002")
    new = school.run("links", "--replace", "s1001@example.edu").split()[-1]
    assert (ana.get("/sets").status_code, ben.get("/sets").status_code) == (401, 200)
    assert ana.get(school.link("1001")).status_code == 404
    with closing(Visitor(school.address, new)) as again:
        assert "Student 1001" in again.read("/sets")


def test_who_has_left_is_signed_out(school):
    ana, tom = school.visitor("1001"), school.visitor("Tom")
    settings = school.root / "course.yaml"
    settings.write_text(settings.read_text().replace("Tom", "Tim") + "dropped: [1001]\n")
    assert (ana.get("/").status_code, tom.get("/").status_code) == (401, 401)
    assert ana.get(school.link("1001")).status_code == 404


def test_signing_out_ends_the_session_on_the_server(school):
    ana = school.visitor("1001")
    cookies = dict(ana.cookies)
    ana.submit("/out")
    ana.cookies.update(cookies)
    assert ana.get("/sets").status_code == 401


@pytest.mark.parametrize("address", ["http://hw.example.edu", "hw.example.edu", "https://example.edu/hw"])
def test_a_bad_address_is_refused(school, address):
    for command in ("links", "serve"):
        assert "https://" in school.run(command, "--url", address, codes=(2,))


def test_a_public_name_needs_https_and_gets_a_secure_cookie(school):
    stranger, link, public = school.visitor(), school.link("1001"), {"Host": "hw.example.edu"}
    assert stranger.get(link, headers=public).status_code == 403
    cookie = stranger.get(link, headers=public | {"X-Forwarded-Proto": "https"}).headers["set-cookie"]
    assert cookie.startswith("__Host-")
    assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(cookie.split("; "))


def test_limits_are_for_each_person(school):
    ana, ben = school.visitor("1001"), school.visitor("1002")
    assert ana.answer({"1c": "word " * 3000}).status_code == 409
    assert "at most 1 MB" in ana.answer({"1c": "word " * 250_000}).text
    assert "at most 20 MB" in ana.upload(bytes(20_000_001)).text
    statuses = {ana.get("/sets/none/handout.pdf").status_code for _ in range(20)}
    assert 429 in statuses
    assert ben.get("/sets").status_code == 200


def test_edits_show_at_once_and_a_broken_file_changes_nothing(school):
    ana, homework = school.visitor("1001"), school.root / "sets/hw.yaml"
    text = homework.read_text().replace("03-06", "03-20")
    homework.write_text(text)
    assert "20 Mar 2020" in ana.read("/sets")
    for broken in ("", "due: [", text + "extensions: {nobody: 2020-04-01}"):
        write(homework, broken)
        assert "20 Mar 2020" in ana.read("/sets")
        assert "hw.yaml" in school.visitor("Ines").post("/out").text
        assert "hw.yaml" not in ana.post("/out").text
    write(school.root / "course.yaml", "title: [")
    assert ana.answer({"1a": "5"}).status_code == 200


def test_a_student_who_is_built_while_it_serves_can_sign_in(school):
    write_roster(school.root, 7)
    school.run("build", "hw", "--roster", "roster.csv", "--format", "html")
    school.run("links")
    with closing(Visitor(school.address, rows(school.root / "build/links.csv")[-1]["link"])) as joiner:
        assert "A field is" in joiner.read("/sets/hw/1")
