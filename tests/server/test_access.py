"""Every route, as every kind of visitor. The expectations in access/ are written apart from the server's own table."""

import pytest

from hwgen.server.table import ROUTES
from tests.server.access import entrance, lti, staff, student
from tests.server.access.case import VISITORS
from tests.server.school import SEED

CASES = [*entrance.CASES, *student.CASES, *staff.CASES, *lti.CASES]
ENDPOINTS = {f"{each.method} {each.path}": each for each in ROUTES}


def test_every_route_is_in_the_table():
    assert {case.route for case in CASES} == set(ENDPOINTS)
    assert len(ENDPOINTS) == len(ROUTES)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.route)
def test_who_may_use_a_route(school, case):
    method, path = case.route.split()
    path = case.path(school) if callable(case.path) else case.path or path.format(set="hw", student="1001")
    for name, who in VISITORS.items():
        visitor = school.visitor(who)
        if method == "POST" and ENDPOINTS[case.route].checks_csrf:
            forged = visitor.post(path, data=case.fields | {"csrf": "0" * 32}, files=case.files)
            assert forged.status_code in (401, 403), name
        response = visitor.get(path) if method == "GET" else visitor.submit(path, case.fields, files=case.files)
        if name not in case.allowed:
            assert response.status_code in (401, 403, 404), name
        elif case.status:
            assert response.status_code == case.status, name
        else:
            assert response.status_code < 400, (name, response.text)
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert response.headers["referrer-policy"] == "no-referrer"
        assert response.headers["x-content-type-options"] == "nosniff"
        if name in ("stranger", "student", "another student"):
            assert SEED not in response.text
        if name in ("stranger", "another student", "ta of another section"):
            assert "Student 1001" not in response.text
