"""`hwgen serve`: the course as a web site.

A request passes through `app`, which finds its entry in `table`, lets `guard` decide whether this person may use it,
and calls the entry's handler with a `Visit`. A handler is an ordinary function, run in a thread, that returns a
Starlette response. To add a page, write the handler, list it as an `Endpoint` in its package's `routes.py`, and say in
tests/server/access/ who may use it.
"""
