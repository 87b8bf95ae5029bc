import os
import re
import subprocess
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from hwgen.runs.preview.address import addresses, own_key
from tests.support import command_line, filled_sheet, hwgen, hwgen_in_process, keys, write, write_roster

TWICE = """
    title: Twice
    values: {w: 'round(uniform(10, 90), 2)'}
    original: {w: 12.5}
    text: A field is {{ w }} m wide.
    parts:
      twice:
        ask: Find twice the width.
        answer: 2 * w
        decimals: 1
        mistakes:
          - {answer: 3 * w, say: 'That is $3w$.'}
"""


@contextmanager
def previewing(folder, *args):
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder / "settings")}
    command = command_line("preview", *args, "--watch")
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as run:
        try:
            yield re.search(r"http://127\.0\.0\.1\S+", run.stdout.readline())[0]
        finally:
            run.kill()


def test_a_saved_edit_and_its_error_show_in_the_browser(room, browser):
    with previewing(room.root, "hw") as url, browser.new_page() as page:
        page.goto(url)
        room.edit("problems/areas.yaml", "A field", "A meadow")
        page.get_by_text("A meadow").wait_for()
        room.edit("problems/areas.yaml", "width * height", "widht * height")
        assert 'did you mean "width"' in page.get_by_role("alert").inner_text()
        room.edit("problems/areas.yaml", "widht", "width")
        page.get_by_text("A meadow").wait_for()


def test_the_page_shows_messages_and_other_students_and_outlives_a_restart(tmp_path, browser):
    write(tmp_path / "p.yaml", TWICE)
    with browser.new_page() as page:
        with previewing(tmp_path, "p.yaml", "--original") as url:
            page.goto(url)
            assert re.match(r"If 37\.5\s+That is", page.locator(".messages").inner_text())
            page.get_by_role("link", name="Another student").click()
            page.get_by_text("Seed 1").wait_for()
            assert "12.5 m" not in page.inner_text("main")
            with pytest.raises(HTTPError, match="404") as refusal:
                build_opener(ProxyHandler({})).open(url.rsplit("/", 2)[0])
            refusal.value.close()
        page.get_by_text("The preview has stopped").wait_for()
        write(tmp_path / "p.yaml", TWICE.replace("A field", "A meadow"))
        with previewing(tmp_path, "p.yaml") as again:
            assert again == url
            page.get_by_text("A meadow").wait_for()


def test_an_address_rests_on_a_secret_that_only_its_user_can_read(tmp_path):
    mine, theirs = own_key(tmp_path / "mine"), own_key(tmp_path / "theirs")
    assert own_key(tmp_path / "mine") == mine
    assert next(addresses(mine, tmp_path))[1] != next(addresses(theirs, tmp_path))[1]
    assert os.name == "nt" or (tmp_path / "mine/preview.key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("command", [["preview", "s"], ["build", "s", "--roster", "roster.csv", "--format", "html"]])
def test_bad_maths_in_a_message_is_refused_before_anything_is_issued(tmp_path, command):
    write(tmp_path / "course.yaml", "seed: s")
    write(tmp_path / "p.yaml", TWICE.replace("$3w$", r"$\baar{w}$"))
    write(tmp_path / "s.yaml", "problems: [p]")
    write_roster(tmp_path, 1)
    assert "p.yaml:11: the maths does not render" in hwgen(tmp_path, *command, code=2)
    assert not list(tmp_path.glob("records/*/issue.json"))


def test_a_set_that_was_built_with_bad_maths_is_still_graded(tmp_path, monkeypatch):
    write(tmp_path / "course.yaml", "seed: s")
    write(tmp_path / "p.yaml", TWICE.replace("$3w$", r"$\baar{w}$"))
    write(tmp_path / "s.yaml", "problems: [p]")
    write_roster(tmp_path, 1)
    monkeypatch.chdir(tmp_path)
    for module in ("papers", "handouts"):
        monkeypatch.setattr(f"hwgen.runs.building.{module}.set_every_text", lambda view: None)
    hwgen_in_process("build", "s", "--roster", "roster.csv", "--format", "html", "--jobs", "1")
    thrice = 1.5 * float(keys(tmp_path, "s")["1001"]["1a"])
    write(tmp_path / "in/answers.txt", filled_sheet(tmp_path, "s", "1001", {"1a": f"{thrice:.1f}"}))
    hwgen(tmp_path, "grade", "s", "in")
    assert any(r"That is \baar{w}." in page.read_text(encoding="utf-8") for page in tmp_path.glob("build/s/**/*.html"))
