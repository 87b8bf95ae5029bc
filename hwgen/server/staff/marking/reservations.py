"""Who has which answer on their desk, so that two markers are not shown the same one."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from hwgen.server.people import Person
from hwgen.server.staff.marking.piles import Task

_LASTS = timedelta(minutes=10)
"""Long enough to mark a whole set from photos, and short enough that a closed laptop holds nothing up for long."""


@dataclass(frozen=True)
class Reservation:
    name: str
    set_name: str
    things: frozenset[str]
    until: datetime


class Reservations:
    """A reservation is only a courtesy, and is lost when the server stops. The record is what prevents overwriting."""

    def __init__(self) -> None:
        self._by_person: dict[str, Reservation] = {}
        self._lock = threading.Lock()

    def take(self, person: Person, set_name: str, tasks: Sequence[Task], now: datetime) -> tuple[Task, str]:
        """Reserve the first task that nobody else has. If all are taken, give the first, and the name of who has it."""
        with self._lock:
            self._by_person.pop(person.key, None)
            others = [each for each in self._by_person.values() if each.set_name == set_name and each.until > now]
            holders = {thing: reservation.name for reservation in others for thing in reservation.things}
            for task in tasks:
                if holders.keys().isdisjoint(task.things):
                    self._by_person[person.key] = Reservation(
                        person.name, set_name, frozenset(task.things), now + _LASTS
                    )
                    return task, ""
            return tasks[0], next(holders[thing] for thing in tasks[0].things if thing in holders)
