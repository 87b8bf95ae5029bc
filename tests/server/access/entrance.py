from tests.server.access.case import ANYONE, SIGNED_IN, Case

CASES = [
    Case("GET /", SIGNED_IN),
    Case("GET /in/{secret}", ANYONE, lambda school: school.link("1003")),
    Case("POST /out", SIGNED_IN),
    Case("GET /static/{name:path}", ANYONE, "/static/server/site.css"),
]
