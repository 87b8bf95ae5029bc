"""Installed outside the checkout, hwgen does the whole job. This needs the package index, so it runs in CI only."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support import rows

ROOT = Path(__file__).parents[1]
LOADED_LIBRARIES = "import ctypes.util, weasyprint; print(*ctypes.util.dllist(), sep='\\n')"


@pytest.mark.skipif(not os.environ.get("CI"), reason="needs the package index; set CI=true to run it")
def test_from_the_environment_file_and_from_a_git_url(tmp_path, monkeypatch):
    def run(*command, folder=tmp_path):
        return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def try_out(folder):
        folder.mkdir()
        for command in (["demo"], ["init", "course"], ["solve", "own-data"]):
            run(programs / "hwgen", *command, folder=folder)
        assert len(rows(folder / "build/demo/build/whw10/results/grades.csv")) == 24
        assert len(list(folder.glob("build/demo/build/whw10/students/*/handout.pdf"))) == 24

    monkeypatch.delenv("PYTHONPATH", raising=False)
    environment, programs = tmp_path / "environment", tmp_path / "environment/bin"
    run("micromamba", "create", "-q", "-y", "-p", environment, "-f", "environment.yml", folder=ROOT)
    loaded = map(Path, run(programs / "python", "-c", LOADED_LIBRARIES).splitlines())
    layout = [path for path in loaded if path.name.startswith(("libpango", "libharfbuzz", "libfontconfig"))]
    assert {path.resolve().parent for path in layout} == {environment.resolve() / "lib"}
    try_out(tmp_path / "clone")

    run(programs / "pip", "uninstall", "-q", "-y", "hwgen")
    run(programs / "pip", "install", "-q", f"git+{ROOT.as_uri()}")
    try_out(tmp_path / "git")
