"""Every command that the manual shows is run, page by page, or is listed here with the reason why it can't be."""

import contextlib
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import click
import httpx
import pytest

from hwgen.cli.main import COMMANDS, cli
from tests.docs.course import bring, start_course
from tests.docs.manual import PAGES, ROOT, Command, Edit, inline_code, steps
from tests.support import command_line, hwgen_in_process, need_pdfs

NOT_RUN = {
    r"sudo |#!/bin/sh\n": "It is for the administrator of a server, and needs its accounts and programs.",
    r"python -m benchmarks\.": "A benchmark takes minutes. That its module exists is checked here.",
    r"python3 -m venv |\.venv/bin/pip install |(micromamba|conda|uv tool|pipx|brew) ": "It installs software.",
    r"\.venv/bin/pytest$|\.ci/run\b": "It would run these tests again.",
    r"python -m tests\.fuzz\b": "It runs for minutes.",
    r"python -m docs\.tables\b": "It writes to the checkout. test_pages.py compares its tables with the pages.",
}

each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)


@pytest.fixture(scope="module")
def made_up_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    with contextlib.chdir(folder):
        start_course(folder)
    return folder


@pytest.fixture
def follow(made_up_course, tmp_path, monkeypatch):
    """Does what a page says, in a fresh copy of the course."""
    need_pdfs()
    monkeypatch.chdir(shutil.copytree(made_up_course, tmp_path / "course"))
    # The preview keeps its key among the user's settings.
    for variable in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "settings"))

    def follow_page(text, page=""):
        for step in steps(text):
            if isinstance(step, Edit):
                save(step)
            elif not any(re.match(pattern, step.text) for pattern in NOT_RUN):
                run(step, page)

    return follow_page


def save(edit):
    path = Path(edit.path)
    before = path.read_text(encoding="utf-8") if edit.adds else ""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(before + edit.text, encoding="utf-8")


def run(command, page):
    match command.words:
        case ["cd", folder]:
            os.chdir(folder)
        case ["hwgen", *arguments] if arguments[0] == "serve" or "--serve" in arguments:
            see_it_answer([*arguments, "--port", "0"])
        case ["hwgen", *arguments] if "--watch" in arguments:
            see_it_answer(arguments)
        case ["hwgen", *arguments]:
            for name in arguments:
                if not Path(name).exists():
                    bring(name, arguments[1:] and arguments[1], page)
            printed = hwgen_in_process(*arguments)
            print(f"$ {command.text}\n{printed}")
            assert all(line in printed for line in command.prints)
            # A run that knows none of its files ends well too, having sent them all to review.
            assert not re.search(r"files? read: .*to review", printed)
        case _:
            pytest.fail(f"{command.text}: this is neither run nor listed in NOT_RUN")


def see_it_answer(arguments):
    """Start a command that serves, and open the link that it prints. Behind a proxy it prints none for its port."""
    path, status = ("", 401) if "--url" in arguments else (r"/\S+", 200)
    with subprocess.Popen(command_line(*arguments), stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            links = (re.search(rf"http://127\.0\.0\.1:\d+{path}", line) for line in server.stdout)
            link = next(filter(None, links), None)
            assert link, f"hwgen {shlex.join(arguments)} printed no address"
            answer = httpx.get(link[0], follow_redirects=True, trust_env=False, timeout=120)
            assert answer.status_code == status
            assert "<h1" in answer.text and "Preview: Error" not in answer.text
        finally:
            server.kill()


def parse(code):
    """Raise if this names a command or an option that hwgen lacks.

    A mention may leave out arguments and values. An option that stands alone may also be a benchmark's.
    """
    words = shlex.split(code) if re.match(rf"hwgen |({'|'.join(COMMANDS)}) --|--[a-z]", code) else []
    context = click.Context(cli)
    match words:
        case [option, *_] if option.startswith("--"):
            commands = (cli.get_command(context, name) for name in COMMANDS)
            known = {name for each in (cli, *commands) for p in each.params for name in (*p.opts, *p.secondary_opts)}
            scripts = (script.read_text(encoding="utf-8") for script in (ROOT / "benchmarks").rglob("*.py"))
            if option not in known | {"--help"} and not any(f'"{option}"' in script for script in scripts):
                raise click.NoSuchOption(option)
        case ["hwgen", option] if option.startswith("--"):
            parse(option)
        case ["hwgen", name, *arguments] | [name, *arguments]:
            _, command, _ = cli.resolve_command(context, [name])
            with contextlib.suppress(click.MissingParameter, click.BadOptionUsage):
                command.make_context(name, arguments, context)


@each_page
def test_the_commands_of_a_page_run_in_order(follow, path):
    follow(path.read_text(encoding="utf-8"), path.name)


@each_page
def test_what_a_page_mentions_exists(path):
    text = path.read_text(encoding="utf-8")
    for code in inline_code(text):
        parse(code)
    for module in re.findall(r"python -m ((?:benchmarks|docs)\.[\w.]*\w)", text):
        assert importlib.util.find_spec(module), module


def test_every_command_of_hwgen_is_shown_at_work():
    shown = (step for path in PAGES for step in steps(path.read_text(encoding="utf-8")))
    lines = "\n".join(step.text for step in shown if isinstance(step, Command))
    assert set(re.findall(r"hwgen (\w+)", lines)) >= set(COMMANDS)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("    make handouts", "neither run nor listed"),
        ("1. Then:\n\n   ```sh\n   sudo true && make handouts\n   ```", "neither run nor listed"),
        ("```\nhwgen list \\\n  --all\n```", "No such option"),
        ("```sh\nhwgen grade hw3 unheard-of.zip\n```", "unheard-of.zip"),
        ("```console\n$ hwgen history hw3\nNothing has happened.\n```", "assert"),
        ("```sh\nhwgen preview unheard-of --watch\n```", "printed no address"),
    ],
)
def test_a_page_that_does_not_work_fails(follow, text, complaint):
    with pytest.raises((AssertionError, pytest.fail.Exception), match=complaint):
        follow(text)


@pytest.mark.parametrize("code", ["hwgen mark", "hwgen grade --late", "grade --late", "--late", "hwgen list hw3"])
def test_a_stale_mention_fails(code):
    with pytest.raises(click.UsageError):
        parse(code)
