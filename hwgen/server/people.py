"""Who is using the site."""

from dataclasses import dataclass
from typing import Literal

from hwgen.intake.roster.student import Student
from hwgen.spec.course import Settings

PersonRole = Literal["student", "ta", "instructor"]


@dataclass(frozen=True)
class Person:
    role: PersonRole
    id: str
    """A student's id on the roster, or the name of a member of staff in course.yaml."""
    name: str
    """For staff, this is the author that goes into the record."""
    email: str = ""
    sections: tuple[str, ...] = ()
    """The sections to which a TA is limited; empty for no limit."""
    is_from_lms: bool = False
    """An LMS vouched for this member of staff, so their session holds although course.yaml does not list them."""

    @classmethod
    def of_student(cls, student: Student) -> Person:
        return cls("student", student.id, student.name, student.email)

    @property
    def is_staff(self) -> bool:
        return self.role != "student"

    @property
    def key(self) -> str:
        """What their links and sessions are filed under."""
        return f"{'staff' if self.is_staff else 'student'}:{self.id}"

    def may_see(self, student: Student) -> bool:
        if not self.is_staff:
            return student.id == self.id
        own = {section.casefold() for section in self.sections}
        return self.role == "instructor" or not own or student.section.casefold() in own


def staff_of(settings: Settings) -> list[Person]:
    """List the staff. A course that names no instructor has one called Instructor."""
    staff = [Person(each.role, each.name, each.name, each.email, tuple(each.sections)) for each in settings.staff]
    if not any(person.role == "instructor" or person.id == "Instructor" for person in staff):
        staff.insert(0, Person("instructor", "Instructor", "Instructor"))
    return staff
