from tests.server.access.case import ANYONE, INSTRUCTOR, STAFF, Case


def set_up(path):
    def with_lti(school):
        school.run("lti", "--url", school.address)
        return path

    return with_lti


def invitation(school):
    return next(word for word in school.run("lti", "--url", school.address).split() if "/register/" in word)


# No LMS is registered here. tests/server/lti/ has what these routes take and refuse once one is.
CASES = [
    Case("GET /lti/keys", ANYONE, set_up("/lti/keys")),
    Case("GET /lti/register/{secret}", ANYONE, invitation),
    Case("GET /lti/register/{secret}", set(), set_up("/lti/register/guess")),
    Case("POST /lti/register/{secret}", set(), set_up("/lti/register/guess")),
    Case("GET /lti/login", set(), set_up("/lti/login")),
    Case("POST /lti/login", set(), set_up("/lti/login")),
    Case("POST /lti/launch", set(), set_up("/lti/launch"), {"again": "yes"}),
    Case("POST /lti/pick", set(), set_up("/lti/pick")),
    Case("POST /lti/connect", set(), set_up("/lti/connect")),
    Case("POST /lti/picked", set(), set_up("/lti/picked")),
    Case("GET /staff/lms", STAFF),
    Case("POST /staff/lms/send", STAFF, status=409),
    Case("POST /staff/lms/fill", STAFF, status=409),
    Case("POST /staff/lms/match", INSTRUCTOR, status=409),
]
