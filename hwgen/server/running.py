"""Listening for requests, on this machine only."""

import socket

import uvicorn

from hwgen.errors import HwgenError
from hwgen.server.app import make_app
from hwgen.server.site import Site

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Take a port, or any free one for 0. Requests wait from now on, so the address can be printed at once."""
    try:
        listener = socket.create_server((HOST, port), backlog=2048)
    except OSError as error:
        raise HwgenError(f"port {port} can't be used ({error.strerror})", "choose another with --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_address(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}"


def web_server(site: Site) -> uvicorn.Server:
    """Make the server, to be started with `.run([listener])`. It logs no requests, since a path may be a link."""
    config = uvicorn.Config(
        make_app(site),
        log_config=None,
        access_log=False,
        server_header=False,
        http="httptools",
        loop="asyncio",
        ws="none",
        forwarded_allow_ips=HOST,
        timeout_graceful_shutdown=10,
    )
    return uvicorn.Server(config)
