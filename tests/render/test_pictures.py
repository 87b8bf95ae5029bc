"""An author's own pictures, and what the charts say and count as printed."""

import base64
import io
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from hwgen.errors import HwgenError
from hwgen.exports.gradescope.html import GradescopeMedium
from hwgen.exports.quizzes.prose import QuizMedium
from hwgen.expressions.precision import Precision
from hwgen.expressions.rounding import rounded
from hwgen.files.images import read_image
from hwgen.loading.homework import restore_homework
from hwgen.render.media import SCREEN
from hwgen.render.pictures.axes import tick_labels
from hwgen.render.pictures.drawing import width_of
from hwgen.render.prose import Writer
from hwgen.variants.draw import draw
from tests.support import homework_of, hwgen, write


def pixels(kind, size=(40, 20), **options):
    Image.new("RGB", size, "red").save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">{inside}</svg>'.encode()


RED = '<clipPath id="c"><rect id="r" width="40" height="20"/></clipPath><use href="#r" fill="red" clip-path="url(#c)"/>'
FILES = {"a.png": pixels("PNG"), "b c.jpg": pixels("JPEG"), "c.svg": svg(RED)}


def source(text, values="n: 1"):
    return f"title: T\nvalues:\n  {values}\ntext: |\n  {text}\nparts:\n  q: {{ask: Q, answer: 1}}\n"


def only_problem(homework):
    return homework.groups[0].entries[0].problem


def html_of(homework, medium=SCREEN, mark="."):
    problem = only_problem(homework)
    return str(Writer(draw(problem, ("s",)).values, mark, medium=medium).html(problem.text))


@pytest.mark.parametrize("target", ["a.png", "<b c.jpg>", "b%20c.jpg", 'c.svg "A caption"'])
def test_a_markdown_image_comes_back_from_the_record_in_every_medium(target):
    homework = restore_homework(homework_of(source(f"See ![A red <box>]({target})"), FILES).specs)
    assert 'aria-label="A red &lt;box&gt;"' in html_of(homework)
    quiz = QuizMedium()
    (file,) = quiz.plots_in(html_of(homework, quiz)).values()
    assert b'href="data:image/' in file
    data = re.search(r'base64,([^"]*)', html_of(homework, GradescopeMedium()))[1]
    assert Image.open(io.BytesIO(base64.b64decode(data))).getpixel((9, 9))[:3] == pytest.approx((255, 0, 0), abs=3)


@pytest.mark.parametrize("font", ["", 'font-family="Arial"', 'font-family="sans-serif"'])
def test_gradescope_draws_the_text_of_an_svg(font):
    homework = homework_of(source("![Letters](t.svg)"), {"t.svg": svg(f'<text y="15" {font}>WWW</text>')})
    data = re.search(r'base64,([^"]*)', html_of(homework, GradescopeMedium()))[1]
    assert Image.open(io.BytesIO(base64.b64decode(data))).convert("L").getextrema()[0] < 100


def test_the_record_keeps_every_picture_that_a_draw_may_choose():
    homework = homework_of(source("{{ image(f, alt='Red') }}", 'f: pick("a.png", "c.svg")'), FILES)
    assert set(homework.specs.problems["it"].data) == {"a.png", "c.svg"}


def test_an_image_in_code_stays_code():
    assert "<code>![x](no.png)</code>" in html_of(homework_of(source("`![x](no.png)`")))


@pytest.mark.parametrize("text", ["![](a.png)", "![Red](a.png)", "![Red](https://example.edu/a.png)", "![Red][a]"])
def test_a_record_from_before_pictures_opens_with_its_text_as_issued(text):
    specs = homework_of(source("Words")).specs
    old = replace(specs, problems={"it": replace(specs.problems["it"], text=source(text))})
    assert html_of(restore_homework(old)).startswith("<p>!")
    if text == "![Red](a.png)":
        assert "<image" in html_of(homework_of(source(text), FILES))
        assert html_of(restore_homework(old)).startswith("<p>!")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("![](a.png)", "no alt text"),
        ("{{ image('a.png') }}", "alt"),
        ("![Red](https://example.edu/a.png)", "web address"),
        ("![Red](../a.png)", "outside the problem's folder"),
        ("![Red](gone.png)", "is not a data file or picture"),
    ],
)
def test_a_bad_image_is_refused_at_its_line(tmp_path, text, message):
    write(tmp_path / "problems/p.yaml", source(text))
    for folder in (tmp_path, tmp_path / "problems"):
        (folder / "a.png").write_bytes(FILES["a.png"])
    output = hwgen(tmp_path, "solve", "problems/p.yaml", code=2)
    assert message in output
    assert "p.yaml:5" in output


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.svg", svg("<script>1</script>"), "script"),
        ("a.svg", svg('<rect onclick="1"/>'), "script"),
        ("a.svg", svg('<image href="other.png"/>'), "another file"),
        ("a.svg", svg("<style>@import 'other.css';</style>"), "another file"),
        ("a.svg", svg('<rect fill="url( other.svg#a)"/>'), "another file"),
        ("a.svg", svg('<image href="#a/other.png"/>'), "another file"),
        ("a.svg", b"<html/>", "can't be read"),
        ("a.svg", svg(" " * 10**6), "larger than 1 MB"),
        ("a.png", FILES["a.png"][:60], "can't be read"),
        ("a.gif", pixels("GIF"), "not a PNG"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused(name, content, message):
    with pytest.raises(HwgenError, match=message):
        read_image(name, content)


def test_a_photograph_is_turned_upright_and_scaled_down():
    notes = Image.Exif()
    notes[274] = 6  # The camera was on its side.
    found = read_image("a.JPG", pixels("JPEG", (3000, 1500), exif=notes))
    assert (found.width, found.height) == (600, 1200)


def test_a_tree_says_nothing_of_a_hidden_branch():
    tree = "probability_tree(['A', 'B'], [0.37, 0.63], ['Y', 'N'], [[0.9, 0.1], [0.25, 0.75]], hide=['B'])"
    html = html_of(homework_of(source(f"{{{{ {tree} }}}}")), mark=",")
    assert "First branch A, probability 0,37." in html
    assert "First branch B, probability left blank as A" in html
    assert "0,63" not in html


def test_a_cut_that_is_rounded_for_a_curve_is_a_fair_rounding():
    text = "{{ side_by_side(density_curve(above=round(z, 2))) }}"
    problem = only_problem(homework_of(source(text, "z: sqrt(2)")))
    assert Precision(decimals=2) in problem.steps["z"].roundings


def test_a_student_may_use_the_digits_of_a_summary():
    values = 'm: fit("y ~ x", frame(x=[2, 4, 4, 5, 7, 9, 11, 14, 18], y=[1, 3, 2, 8, 5, 6.5, 4, 9, 12]))'
    problem = only_problem(homework_of(source("{{ r_summary(m) }}", values)))
    model = draw(problem, ("s",)).values["m"]
    forms = [rounded(model, precision) for precision in problem.steps["m"].roundings]
    assert ([1.3654, 0.1420], 2.123) in [(form.std_errors.tolist(), form.sigma) for form in forms]  # As R prints them.


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.text("Wim ", max_size=16), min_size=1, max_size=12))
def test_the_names_of_categories_never_overlap(names):
    labels = tick_labels([(40 + 340 * i / len(names), name) for i, name in enumerate(names)], 0, 400)
    spans = sorted((label.y, label.start, label.start + width_of(label.text)) for label in labels)
    assert all(a[0] != b[0] or a[2] <= b[1] for a, b in pairwise(spans))
