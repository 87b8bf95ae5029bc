"""The docs are run against the product, so that they can't drift."""

import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest
import yaml

from docs.tables import refreshed
from hwgen.loading.json_schema import json_schema
from hwgen.resources import BANK
from tests.support import hwgen, write

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_tables_are_current_and_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert refreshed(text) == text, "run python -m docs.tables"
    for link in re.findall(r"\]\((?!http)([^)#\s]+)", re.sub(r"(?s)```.*?```", "", text)):
        assert (page.parent / link).exists(), link
    assert page.name == "README.md" or f"docs/{page.name}" in PAGES[0].read_text(encoding="utf-8")


def test_the_tutorial(tmp_path):
    hwgen(tmp_path, "init", ".")
    write(tmp_path / "problems/coffee.yaml", blocks("tutorial.md", "yaml")[0])
    for session in blocks("tutorial.md", "console"):
        command, *expected = session.splitlines()
        output = hwgen(tmp_path, *shlex.split(command)[2:])
        assert expected and all(line in output for line in expected)


def test_the_guides_examples_build(tmp_path):
    hwgen(tmp_path, "init", ".")
    write(tmp_path / "roster.csv", "id,name\n100234,A B\n100871,C D\n")
    write(tmp_path / "problems/square.yaml", blocks("fields.md", "yaml")[0])
    write(tmp_path / "sets/hw2.yaml", blocks("instructors.md", "yaml")[0])
    write(tmp_path / "sets/hw3.yaml", "problems: [square]\n" + blocks("tas.md", "yaml")[0])
    for name in ("hw2", "hw3"):
        assert "2 handouts" in hwgen(tmp_path, "build", name, "--roster", "roster.csv", "--format", "html")
    assert "1 excused" in hwgen(tmp_path, "grade", "hw3")


def test_the_python_example():
    (example,) = blocks("python-api.md", "python")
    names = {}
    exec(example, names)
    assert names["f"] > 0


def test_the_schemas_accept_the_bank_and_refuse_a_typo(tmp_path):
    validators = {kind: jsonschema.Draft202012Validator(json_schema(kind)) for kind in ("problem", "set", "course")}
    hwgen(tmp_path, "init", ".")
    for path in (*BANK.rglob("*.yaml"), *tmp_path.rglob("*.yaml")):
        kind = "set" if path.parent.name == "sets" else "course" if path.stem == "course" else "problem"
        validators[kind].validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validators["problem"].is_valid({"title": "T", "parts": {"a": {"ask": "Q", "anwser": 1}}})
    assert json.loads(hwgen(tmp_path, "schema", "set")) == json_schema("set")
