"""The routes for students."""

from hwgen.server.endpoint import Endpoint

ROUTES: list[Endpoint] = []
