"""Every route of the site."""

from hwgen.server import entrance
from hwgen.server.lti import routes as lti
from hwgen.server.staff import routes as staff
from hwgen.server.student import routes as student

ROUTES = [*entrance.ROUTES, *student.ROUTES, *staff.ROUTES, *lti.ROUTES]
