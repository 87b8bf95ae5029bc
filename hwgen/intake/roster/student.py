"""A student on the roster."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    """Given name first, as it is printed on the handout."""
    email: str = ""
    section: str = ""
    sort_name: str = ""
    """"Family, Given", where the roster tells them apart."""
    links: dict[str, str] = field(default_factory=dict)
    """Other systems' names for this student: "sis" (student number), "login", "canvas" (user id), "moodle"
    (participant number, which holds for one assignment only)."""
