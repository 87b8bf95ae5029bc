"""The course inside an LMS, by LTI 1.3.

`registration` introduces hwgen to the LMS. A click there comes to `login`, goes back to the LMS, and arrives at
`launch` as a signed message (`claims`). `picking` connects the course and offers its sets, and `members` finds out who
each account is. `background` reads the class list and sends scores. Every request to the LMS goes through `client`, and
`tool` holds what outlives a request.
"""
