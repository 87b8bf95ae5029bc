"""Registering with an LMS, connecting one course of it, and where the server may send requests."""

import os

import pytest

from hwgen.records.online import lti
from hwgen.server.lti.client import LmsError, origin_of
from tests.server.lti.campus import fields_of
from tests.server.lti.lms import CLAIM, CLIENT

OTHER_COURSE = {f"{CLAIM}context": {"id": "course-2"}}


def test_the_address_registers_once_and_looking_at_it_does_nothing(unregistered):
    campus, query = unregistered, {"openid_configuration": f"{unregistered.lms.address}/description"}
    assert campus.lms.address in campus.school.visitor().get(campus.invitation, params=query).text
    assert campus.school.visitor().post("/lti/register/guess", data=query).status_code == 404
    assert campus.lms.requests == []
    assert [campus.register().status_code for _ in range(2)] == [200, 404]
    assert campus.lms.requests == ["/description", "/register"]


def test_an_old_address_is_refused(unregistered, monkeypatch):
    monkeypatch.setattr(lti, "INVITATION_DAYS", -1)
    unregistered.set_up()
    assert unregistered.register().status_code == 404


def test_an_lms_cannot_register_under_anothers_name(unregistered, stranger_lms):
    stranger_lms.issuer = unregistered.lms.address
    assert "comes from another host" in unregistered.register(stranger_lms).text
    assert unregistered.register().status_code == 200


def test_only_the_code_connects_a_course(unregistered):
    campus = unregistered
    campus.register()
    assert "has not connected" in campus.launch("ada")[1].text
    assert campus.connect("a-guess", changes=OTHER_COURSE).status_code == 403
    browser, page = campus.launch("teacher", "pick", changes=OTHER_COURSE)
    assert "1001" not in page.text and browser.get("/").status_code == 401
    assert browser.post("/lti/picked", data=fields_of(page) | {"name": "hw"}).status_code == 403
    assert campus.connect(f" {campus.code.upper().replace('-', ' ')} ").status_code == 200
    assert browser.post("/lti/connect", data=fields_of(page) | {"code": campus.code}).status_code == 403
    assert campus.name_after_launch("ada") == "Student 1001"


def test_the_course_changes_only_when_a_new_code_is_used(campus):
    campus.set_up()
    assert (campus.invitation, campus.code) == ("", "")
    campus.set_up("--again")
    assert campus.launch("ada")[1].status_code == 303
    campus.connect(changes=OTHER_COURSE)
    assert [campus.launch("ada", changes=changes)[1].status_code for changes in ({}, OTHER_COURSE)] == [403, 303]


def test_registering_by_hand(unregistered):
    campus, at = unregistered, unregistered.lms.address
    campus.register()
    for path in campus.school.root.glob("records/lti.sqlite*"):
        path.unlink()
    addresses = ("--auth-url", f"{at}/auth", "--token-url", f"{at}/token", "--keys-url", f"{at}/keys")
    campus.set_up("--issuer", at, "--client-id", CLIENT, *addresses)
    assert not campus.invitation
    campus.connect()
    assert campus.name_after_launch("ada") == "Student 1001"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_key_is_private_and_stays_behind_next_term(campus, tmp_path):
    root = campus.school.root
    assert {(root / "records" / name).stat().st_mode & 0o777 for name in ("lti-key.pem", "lti.sqlite")} == {0o600}
    assert campus.school.visitor().get("/lti/keys").json()["keys"][0].keys() == {"kty", "n", "e", "kid", "alg", "use"}
    campus.school.run("init", tmp_path / "next", "--from", root)
    assert (tmp_path / "next/course.yaml").exists() and not list((tmp_path / "next").rglob("*lti*"))


@pytest.mark.parametrize(
    "url",
    ["http://lms.example", "https://a@lms.example", "ftp://lms.example", "/keys", "https://localhost", "https://[::1]"],
)
def test_an_address_that_a_public_site_never_uses(url):
    with pytest.raises(LmsError):
        origin_of(url, "https://homework.example")  # It only reads the text.


@pytest.mark.parametrize("header", ["Link", "Location"])
def test_neither_a_next_page_nor_a_redirect_leads_to_another_host(campus, stranger_lms, header):
    there = f"{stranger_lms.address}/members"
    replies = {"Link": (200, f'<{there}>; rel="next"'), "Location": (302, there)}
    campus.lms.faults["members"] = replies[header][0], {"members": []}, {header: replies[header][1]}
    campus.make_round()
    assert stranger_lms.requests == []
    assert "not everything could be read" in campus.staff_page()
