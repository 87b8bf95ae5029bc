"""The routes for an LMS."""

from hwgen.server.endpoint import Endpoint

ROUTES: list[Endpoint] = []
