import pytest

from hwgen.server.lti.background.courier import Courier
from tests.server.lti.campus import Campus
from tests.server.lti.lms import Lms


@pytest.fixture
def couriers(monkeypatch):
    """The server's courier stands still, so that a test can make each of its rounds."""
    made = []
    monkeypatch.setattr(Courier, "run", lambda courier: made.append(courier))
    return made


@pytest.fixture
def lms():
    with Lms() as made:
        made.enrol("ada", number="1001", name="Student 1001", email="s1001@example.edu")
        made.enrol("bob", name="Robert Renamed", email="S1002@example.edu")
        yield made


@pytest.fixture
def stranger_lms():
    with Lms() as made:
        yield made


@pytest.fixture
def unregistered(couriers, school, lms):
    return Campus(school, lms, couriers)


@pytest.fixture
def campus(unregistered):
    assert unregistered.register().status_code == 200
    assert unregistered.connect().status_code == 200
    return unregistered
