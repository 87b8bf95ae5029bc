import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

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


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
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
