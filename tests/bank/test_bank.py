"""`hwgen check` on the whole bank runs in CI. Here the labs' own R and Python are the independent source."""

import re
import shutil
import subprocess
import sys
from decimal import Decimal
from html import unescape
from importlib.util import find_spec

import pytest

from hwgen.course.folder import Workplace
from hwgen.resources import BANK
from hwgen.runs.preview.sample import Sample
from hwgen.spec.source import Source
from tests.support import hwgen, rows, write, write_roster

PROBLEMS = {path.stem: Source.read(path).data for path in sorted(BANK.glob("*.yaml"))}
RUNNERS = {
    "python": ([sys.executable], find_spec("statsmodels")),
    "r": (["Rscript"], shutil.which("Rscript")),
}


def test_every_problem_is_in_a_set_and_has_solutions_and_named_mistakes():
    used = {name for path in BANK.glob("sets/*.yaml") for name in Source.read(path).data["problems"]}
    assert used == PROBLEMS.keys() and len(used) >= 30
    for name, problem in PROBLEMS.items():
        parts = problem["parts"].values()
        assert len(parts) >= 3 and all("solution" in part or "rubric" in part for part in parts), name
        assert "say" in str(problem), name


@pytest.mark.parametrize("language", RUNNERS)
@pytest.mark.parametrize("name", [name for name, problem in PROBLEMS.items() if "lab" in problem["topics"]])
def test_a_labs_code_prints_its_answers(tmp_path, name, language):
    runner, present = RUNNERS[language]
    if not present:
        pytest.skip(f"{language} with its statistics packages is not installed")
    view = Sample(Workplace(BANK), BANK / f"{name}.yaml", "7", original=False).view()
    for file, content in view.files.items():
        (tmp_path / file).write_bytes(content)
    code = re.search(rf'<code class="language-{language}">(.*?)</code>', view.problems[0].solution, re.S)[1]
    script = write(tmp_path / "script", unescape(code))
    output = subprocess.run([*runner, script], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    printed = [Decimal(number) for number in re.findall(r"-?\d+\.?\d*(?:e[-+]?\d+)?", output)]
    for item in view.paper.items.values():
        for accepted in item.key.ranges:
            assert any(number in accepted for number in printed), item.part.name


def test_students_get_their_own_rows_of_an_instructors_file(reference, tmp_path):
    real = reference / "data/public/levittown.csv"
    (tmp_path / "problems/data").mkdir(parents=True)
    shutil.copy(BANK / "own-data.yaml", tmp_path / "problems")
    shutil.copy(real, tmp_path / "problems/data/homes.csv")
    write(tmp_path / "lab.yaml", "problems: [own-data]")
    hwgen(tmp_path, "build", "lab", "--roster", write_roster(tmp_path, 2), "--format", "html")
    sales = {(float(row["sale_price"]), float(row["living_area"])) for row in rows(real)}
    samples = [rows(path) for path in tmp_path.glob("build/lab/students/*/*.csv")]
    assert len(samples) == 2 and samples[0] != samples[1]
    assert all((float(row["sale_price"]), float(row["living_area"])) in sales for row in samples[0])
    shutil.rmtree(tmp_path / "problems")
    assert "2 missing" in hwgen(tmp_path, "grade", "lab")
