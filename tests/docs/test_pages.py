"""The manual's tables, links and examples agree with the product, so that they can't drift."""

import json
import re
from itertools import pairwise

import jsonschema
import pytest
import yaml

from docs.tables import refreshed
from hwgen.loading.json_schema import json_schema
from hwgen.resources import BANK
from tests.docs.manual import PAGES, ROOT, tokens
from tests.support import hwgen


def anchors(path):
    """The names that GitHub gives to a page's headings."""
    parsed = tokens(path.read_text(encoding="utf-8"))
    headings = (title.content for start, title in pairwise(parsed) if start.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_tables_are_current_and_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert refreshed(text) == text, "run python -m docs.tables"
    for file, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)", re.sub(r"(?s)```.*?```", "", text)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
    assert page.name == "README.md" or f"docs/{page.name}" in PAGES[0].read_text(encoding="utf-8")


def test_the_python_example():
    parsed = tokens((ROOT / "docs/python-api.md").read_text(encoding="utf-8"))
    (example,) = (token.content for token in parsed if token.info == "python")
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
