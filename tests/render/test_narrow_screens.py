"""No number is cut or hidden on the narrowest phone."""

import re
from functools import cache
from pathlib import Path

import pytest

from hwgen.course.catalog import is_set, open_set, yaml_files
from hwgen.render.pages import handout_html, solutions_html
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.resources import BANK
from hwgen.spec.source import Source
from hwgen.variants.paper import draw_paper
from tests.browsers import eventually
from tests.kinds.marks import DIETS, view_of
from tests.support import write

CUT_NUMBERS = re.sub(r"^//.*\n", "", Path(__file__).with_name("cut_numbers.js").read_text(encoding="utf-8"))
SETS = sorted(path for path in yaml_files(BANK) if is_set(Source.read(path)))
PHONE = 320
WEIGHTS = [f"{500.7 + i:.1f}" for i in range(12)]
MARKDOWN = "\n  ".join(["|", "|".join("Labcdefghijkl"), "--|" * 13, "|".join(["One", *WEIGHTS])])


@cache
def handout_of(path):
    paper = draw_paper(open_set(path, BANK), ("narrow", "", path.stem, "1"))
    return handout_html(PaperView(paper, Heading(path.stem, path.stem), Reader("1", "Al Ames")))


def faults_in_both_sizes(tab):
    faults = tab.run(CUT_NUMBERS)["faults"]
    tab.click("#large")
    return faults + [f"in large print, {fault}" for fault in tab.run(CUT_NUMBERS)["faults"]]


def test_the_whole_bank_fits(tab, tmp_path):
    assert len(SETS) > 10
    tab.resize(PHONE)
    faults = {}
    for path in SETS:
        tab.open(write(tmp_path / f"{path.stem}.html", handout_of(path)))
        faults[path.stem] = faults_in_both_sizes(tab)
        tab.click("#large")
    assert {name: found for name, found in faults.items() if found} == {}


def opened(tab, tmp_path, text):
    problem = f"title: T\nvalues: {{x: [{', '.join(WEIGHTS)}]}}\ntext: {text}\nparts: {{a: {{ask: Q, answer: 1}}}}"
    tab.resize(PHONE)
    tab.open(write(tmp_path / "page.html", handout_html(view_of(problem))))


@pytest.mark.parametrize(
    "text",
    ["'{{ table(x=x, across=true) }}'", MARKDOWN],
    ids=["computed", "markdown"],
)
def test_a_wide_table_is_split_and_joined_again(tab, tmp_path, text):
    opened(tab, tmp_path, text)
    assert tab.run(CUT_NUMBERS) == {"faults": [], "numbers": WEIGHTS}
    tab.resize(1200)
    eventually(lambda: tab.run("() => document.querySelectorAll('table').length") <= 2)
    assert tab.run(CUT_NUMBERS) == {"faults": [], "numbers": WEIGHTS}


def test_what_must_scroll_says_so_and_shows_no_part_of_a_number(tab, tmp_path):
    opened(tab, tmp_path, r"'$$\begin{bmatrix}" + "&".join(WEIGHTS) + r"\end{bmatrix}$$'")
    assert tab.run(CUT_NUMBERS)["faults"]
    assert "Scroll sideways" in tab.text(".scroll-note")
    in_sight = """(scrolled) => new Promise((resolve) => {
      const frame = document.querySelector(".formula"), { left, right } = frame.getBoundingClientRect();
      frame.scrollLeft = scrolled;
      requestAnimationFrame(() => requestAnimationFrame(() => resolve([...frame.querySelectorAll("mn")]
        .filter((entry) => entry.checkVisibility({ opacityProperty: true }))
        .map((entry) => [entry.textContent, entry.getBoundingClientRect()])
        .map(([text, box]) => (box.left >= left - 1 && box.right <= right + 1 ? text : "cut")))));
    })"""
    assert {text for scrolled in (0, 17, 140, 9999) for text in tab.run(in_sight, scrolled)} == set(WEIGHTS)


@pytest.mark.parametrize("dollars", ["$", "$$"])
def test_a_formula_is_set_smaller_only_if_it_is_too_wide(tab, tmp_path, dollars):
    wide = r"\begin{matrix}" + "&".join("123456789123") + r"\end{matrix}"
    opened(tab, tmp_path, rf"'Take $f$ and $\hat{{Y}}^T$, and then {dollars}{wide}{dollars} too.'")
    tab.click("#large")
    assert tab.run(CUT_NUMBERS)["faults"] == []
    assert tab.run("() => [...document.querySelectorAll('.formula')].map((it) => it.textContent)") == ["123456789123"]


def test_a_name_stays_with_its_value(tab, tmp_path):
    row = r"\begin{bmatrix}500.7&501.7\end{bmatrix}"
    opened(tab, tmp_path, rf"'$$A = {row} \qquad B = {row} \quad C = {row}$$'")
    assert tab.run(CUT_NUMBERS)["faults"] == []
    middles = """(it) => [...document.querySelectorAll(it)]
      .map((each) => each.getBoundingClientRect()).map((box) => (box.top + box.bottom) / 2)"""
    assert tab.run(middles, "mi") == pytest.approx(tab.run(middles, "mtable"), abs=8)


def test_a_table_with_boxes_fits_and_so_do_its_solutions(tab, tmp_path):
    view = view_of(DIETS)
    tab.resize(PHONE)
    tab.open(write(tmp_path / "solutions.html", solutions_html(view)))
    assert tab.run(CUT_NUMBERS)["faults"] == []
    tab.open(write(tmp_path / "handout.html", handout_html(view)))
    assert faults_in_both_sizes(tab) == []
