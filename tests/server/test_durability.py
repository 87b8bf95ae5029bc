"""The real command, killed and starved of disk."""

import re
import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest

from tests.server.school import Visitor, run_in
from tests.support import command_line, rows, write


@pytest.fixture
def root(school_folder, tmp_path):
    folder = shutil.copytree(school_folder, tmp_path / "course")
    write(folder / "sets/hw.yaml", "tries: 3\nproblems: [areas, units]")
    return folder


@contextmanager
def serving(root):
    """Give the process and a student. The server ends by being killed, and must have logged no link."""
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command_line("serve", "--port", 0), cwd=root, **output) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            assert f"{address}/in/" in server.stdout.readline()
            run_in(root, "links", "--url", address)
            with closing(Visitor(address, rows(root / "build/links.csv")[0]["link"])) as student:
                yield server, student
        finally:
            server.kill()
        assert "/in/" not in server.stdout.read() + server.stderr.read()


def test_an_acknowledged_answer_survives_a_kill(root):
    with serving(root) as (_, ana):
        assert "2 tries left" in ana.check({"1a": "123.45"})
        assert "This file counts" in ana.upload(b"2a: 678.9").text
    explained = run_in(root, "explain", "hw", "1001")
    assert re.search(r"Tries: +123\.45", explained)
    assert "678.9" in explained


def test_on_a_full_disk_the_student_is_told_and_keeps_their_typing(root):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("this system can't limit another process's files")
    with serving(root) as (server, ana):
        ana.answer({"1a": "11"})
        usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        refused = ana.answer({"1a": "22"}, "check")
        assert refused.status_code == 503
        assert "Not saved" in refused.text
        assert 'value="22"' in refused.text
        assert ana.upload(b"2a: 5").status_code == 503
        assert 'value="11"' in ana.get("/sets/hw/1").text
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)
        assert "2 tries left" in ana.check({"1a": "22"})
