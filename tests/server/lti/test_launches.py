"""What a launch must prove before anyone is signed in."""

import time

import pytest

from hwgen.server.lti import keys, login
from hwgen.server.lti.claims import Member
from tests.server.lti.campus import fields_of
from tests.server.lti.lms import ASSISTANT, CLAIM, CLIENT, LEARNER, ROLE, TEACHER, key

VOCABULARY = "http://purl.imsglobal.org/vocab"


def assert_refused(browser, response, cause):
    assert (response.status_code, cause in response.text) == (403, True), response.text
    assert browser.get("/").status_code == 401


def test_a_student_lands_on_their_own_paper(campus):
    before = campus.papers()
    browser, response = campus.launch("ada")
    assert response.headers["location"] == "/sets/hw"
    assert "Student 1001" in browser.get("/sets/hw").text
    assert browser.get("/staff").status_code == 403
    assert campus.papers() == before


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"iss": "urn:another-lms"}, "Invalid issuer"),
        ({"aud": "another-tool"}, "Audience"),
        ({"aud": [CLIENT, "another-tool"]}, "another tool"),
        ({"azp": "another-tool"}, "another tool"),
        ({"exp": 1_000_000_000}, "expired"),
        ({"exp": None}, "exp"),
        ({"iat": 9_000_000_000}, "not yet valid"),
        ({"nonce": "made-up"}, "nonce"),
        ({"nonce": None}, "nonce"),
        ({"sub": None}, "sub"),
        ({f"{CLAIM}version": "1.1"}, "version"),
        ({f"{CLAIM}message_type": "LtiSubmissionReviewRequest"}, "message_type"),
        ({f"{CLAIM}deployment_id": "deployment-2"}, "another course"),
        ({f"{CLAIM}context": {"id": "course-2"}}, "another course"),
        ({f"{CLAIM}context": {"id": "course-2"}, f"{CLAIM}roles": TEACHER}, "another course"),
        ({f"{CLAIM}context": None}, "context"),
        ({f"{CLAIM}roles": []}, "students and teachers"),
    ],
    ids=str,
)
def test_a_wrong_claim_is_refused(campus, changes, cause):
    assert_refused(*campus.launch("ada", changes=changes), cause)


def test_several_audiences_are_taken_if_the_launch_is_for_hwgen(campus):
    assert campus.launch("ada", changes={"aud": [CLIENT, "other"], "azp": CLIENT})[1].status_code == 303


def test_a_wrong_signature_is_refused(campus):
    assert_refused(*campus.launch("ada", signed_with=(key("second"), "RS256")), "Signature")
    assert_refused(*campus.launch("ada", signed_with=(None, "none")), "alg")
    assert_refused(*campus.launch("ada", signed_with=("x" * 32, "HS256")), "alg")


def test_a_launch_works_once(campus):
    browser, query = campus.begin("ada")
    fields, cookies = campus.lms.answer(query), dict(browser.cookies)
    assert browser.post("/lti/launch", data=fields).status_code == 303
    again = campus.school.visitor()
    again.cookies.update(cookies)
    assert_refused(again, again.post("/lti/launch", data=fields), "used already")


@pytest.mark.parametrize("path", ["/lti/launch", "/lti/pick"])
def test_a_launch_that_another_browser_began_signs_nobody_in(campus, path):
    fields = campus.lms.answer(campus.begin("ada")[1])
    other, _ = campus.begin("bob")
    assert_refused(other, other.post(path, data=fields | {"again": "yes"}), "not begun in this browser")


def test_a_wrong_or_old_state_is_refused(campus, monkeypatch):
    browser, query = campus.begin("ada")
    fields, other = campus.lms.answer(query) | {"again": "yes"}, campus.begin("ada", browser=browser)[1]["state"]
    assert_refused(browser, browser.post("/lti/launch", data=fields | {"state": ""}), "no state")
    assert_refused(browser, browser.post("/lti/launch", data=fields | {"state": other}), "nonce")
    assert_refused(browser, browser.post("/lti/launch", data=fields | {"id_token": "é.é"}), "be trusted")
    assert_refused(browser, browser.post("/lti/launch", data={"again": "1", "error": "login_required"}), "login_req")
    monkeypatch.setattr(login, "_STATE_SECONDS", time.time() - int(query["state"].partition("-")[0]) - 1)
    assert_refused(browser, browser.post("/lti/launch", data=fields), "too long ago")


def test_two_tabs_can_launch_at_once(campus):
    browser, first = campus.begin("ada")
    _, second = campus.begin("ada", browser=browser)
    assert [browser.post("/lti/launch", data=campus.lms.answer(q)).status_code for q in (first, second)] == [303, 303]


@pytest.mark.parametrize("change", [{"iss": "urn:another-lms"}, {"client_id": "another-tool"}])
def test_a_login_from_another_lms_is_refused(campus, change):
    browser = campus.school.visitor()
    assert_refused(browser, browser.post("/lti/login", data=campus.lms.login_fields("ada", "hw") | change), "not reg")


def test_a_new_key_is_followed_and_the_old_one_ends(campus, monkeypatch):
    monkeypatch.setattr(keys, "_LEAST_WAIT", 0)
    campus.lms.key_name = "second"
    assert campus.launch("ada")[1].status_code == 303
    assert_refused(*campus.launch("ada", signed_with=(key("first"), "RS256"), key_name="first"), "does not list")
    campus.lms.key_name = "first"
    monkeypatch.setattr(keys, "_LONGEST_USE", 0)
    assert_refused(*campus.launch("ada", signed_with=(key("second"), "RS256"), key_name="second"), "does not list")


def test_unknown_keys_do_not_cause_a_fetch_each(campus, monkeypatch):
    monkeypatch.setattr(keys, "_LEAST_WAIT", 1000)
    for number in range(5):
        assert_refused(*campus.launch("ada", key_name=f"unknown-{number}"), "does not list")
    assert campus.lms.requests.count("/keys") == 1
    assert campus.launch("ada")[1].status_code == 303


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        (LEARNER, "student"),
        (["Learner"], "student"),
        ([f"{ROLE}/Learner#NonCreditLearner"], "student"),
        (TEACHER, "instructor"),
        (ASSISTANT, "ta"),
        ([f"{VOCABULARY}/lis/v2/institution/person#Instructor", *LEARNER], "student"),
        ([f"{VOCABULARY}/lis/v2/institution/person#Administrator"], None),
        ([f"{VOCABULARY}/lti/system/person#TestUser", *LEARNER], None),
        ([f"{ROLE}#Mentor"], None),
        ([f"{ROLE}#ContentDeveloper"], None),
    ],
)
def test_roles(roles, role):
    assert Member(user_id="1", roles=roles).role == role


def test_course_yaml_narrows_a_role_and_never_widens_it(campus):
    campus.school.add("course.yaml", "  - {name: Lee, email: lee@example.edu, sections: [Lab A]}")
    campus.school.add("course.yaml", "  - {name: Max, email: max@example.edu, role: instructor}")
    campus.lms.enrol("lee", TEACHER, email="lee@example.edu")
    campus.lms.enrol("max", LEARNER, email="max@example.edu")
    browser, response = campus.launch("lee")
    assert browser.get(response.headers["location"]).status_code == 200
    assert [browser.get(f"/staff/sets/hw/students/{id_}").status_code for id_ in (1001, 1002)] == [404, 200]
    assert_refused(*campus.launch("max"), "staff link")
    assert len(campus.papers()) == 6


def test_staff_pick_a_set_and_students_cannot(campus):
    assert_refused(*campus.launch("ada", "pick"), "staff can add")
    browser, page = campus.launch("teacher", "pick")
    assert browser.post("/lti/picked", data={"launch": "made.up.text", "name": "hw"}).status_code == 403
    onward = browser.post("/lti/picked", data=fields_of(page) | {"name": "hw"})
    assert browser.get("/").status_code == 401
    assert browser.post(f"{campus.lms.address}/picked", data=fields_of(onward)).status_code == 200
    (link,) = campus.lms.links
    assert (link["title"], link["custom"], link["lineItem"]["scoreMaximum"]) == ("Homework", {"hwgen_set": "hw"}, 8)
