import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from tests.browsers import ChromiumTab, FirefoxTab, start_firefox
from tests.support import hwgen_in_process

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of reference data and LMS samples that may lie beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data are not here")
    return folder


@pytest.fixture
def run_here(tmp_path, monkeypatch):
    """Runs a command in this process, which is quicker, with tmp_path as the current folder."""
    monkeypatch.chdir(tmp_path)
    return hwgen_in_process


def installed(variable, *names):
    """The program that this environment variable names, or else the first of these on the path."""
    program = os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return program


@pytest.fixture(scope="session")
def browser():
    program = installed("CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """An offline browser tab; a script error in it fails the test."""
    context = browser.new_context(offline=True, accept_downloads=True)
    tab = context.new_page()
    errors = []
    tab.on("pageerror", lambda error: errors.append(error))
    yield tab
    context.close()
    assert not errors


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    """Selenium's driver of the ordinary Firefox, which Playwright can't drive, and its folder of downloads."""
    programs = installed("FIREFOX", "firefox-esr", "firefox"), installed("GECKODRIVER", "geckodriver")
    downloads = tmp_path_factory.mktemp("downloads")
    with start_firefox(*programs, downloads) as driver:
        yield driver, downloads


@pytest.fixture(params=["chromium", "firefox"])
def tab(request):
    """A tab with empty storage, in each browser in turn."""
    if request.param == "chromium":
        yield ChromiumTab(request.getfixturevalue("page"))
    else:
        opened = FirefoxTab(*request.getfixturevalue("firefox"))
        yield opened
        opened.close()
