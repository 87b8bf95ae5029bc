"""The routes for staff. `/staff` is where they land after signing in."""

from hwgen.server.endpoint import Endpoint

ROUTES: list[Endpoint] = []
