"""Installed outside the checkout, hwgen does the whole job. This needs the package index, so it runs in CI only."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support import rows

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(not os.environ.get("CI"), reason="needs the package index; set CI=true to run it")
def test_from_a_wheel_and_from_a_git_url(tmp_path):
    def run(*command, folder=tmp_path):
        subprocess.run(command, cwd=folder, check=True)

    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv/bin"
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT)
    for name, source in (("wheel", next(tmp_path.glob("*.whl"))), ("git", f"git+{ROOT.as_uri()}")):
        run(programs / "pip", "install", "-q", source)
        (tmp_path / name).mkdir()
        run(programs / "hwgen", "demo", folder=tmp_path / name)
        run(programs / "hwgen", "init", "course", folder=tmp_path / name)
        run(programs / "hwgen", "solve", "own-data", folder=tmp_path / name)
        assert len(rows(tmp_path / name / "build/demo/build/whw10/results/grades.csv")) == 24
        run(programs / "pip", "uninstall", "-q", "-y", "hwgen")
