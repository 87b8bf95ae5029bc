import io
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader

from hwgen.course.folder import Workplace
from hwgen.render.pdf import handout_pdf
from hwgen.resources import BANK
from hwgen.runs.preview.sample import Sample
from tests.support import filled_pdf, hwgen, keys, need_pdfs, rows, write


@pytest.fixture(autouse=True)
def _pdfs():
    need_pdfs()


def handout(course, name, student):
    return course / "build" / name / "students" / student / "handout.pdf"


@pytest.mark.parametrize(("student", "name"), [("1", "Zoë Ñandúez"), ("2", "Иван Петров")])
def test_each_page_has_the_name_and_code_and_each_part_its_box(course, student, name):
    code = re.search("variant: (.*)", handout(course, "whw10", student).with_name("answers.txt").read_text("utf-8"))[1]
    pages = PdfReader(handout(course, "whw10", student)).pages
    assert (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == (595, 842)
    seen = []
    for page in pages:
        text = " ".join(page.extract_text().split())
        assert name in text and code in text
        boxes = [a.get_object()["/T"] for a in page.get("/Annots", []) if a.get_object()["/T"][0].isdigit()]
        assert all(label in text for label in boxes)
        seen += boxes
    assert seen == list(keys(course, "whw10")[student])


def test_the_pdf_has_every_table_cell_of_the_page(course):
    pdf = handout(course, "whw10", "1")
    cells = re.findall(r"<td>([^<]+)", pdf.with_suffix(".html").read_text("utf-8"))
    words = " ".join(page.extract_text() for page in PdfReader(pdf).pages).split()
    assert len(cells) >= 30 and set(cells) <= set(words)


def test_the_pdf_has_bookmarks(course):
    _, problems = PdfReader(handout(course, "whw10", "1")).outline
    assert problems[0].title == "1. Moxillation"


def test_every_sign_has_a_glyph(tmp_path):
    text = r"$\mathbf{X}^\top \hat{\beta} \bar{y} \propto \infty \notin \chi^2$ Nguyễn Ελένη שרה"
    write(tmp_path / "signs.yaml", f"title: T\ntext: {text}\nparts:\n  a: {{ask: Q, answer: 1}}")
    logged = "import logging; logging.basicConfig(); from hwgen.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", logged, "preview", "signs.yaml"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "◌" not in PdfReader(tmp_path / "build/preview/signs/handout.pdf").pages[0].extract_text()


def test_large_print_takes_more_pages(course):
    assert len(PdfReader(handout(course, "whw10", "2")).pages) >= 2 * len(
        PdfReader(handout(course, "whw10", "1")).pages
    )


def tags(element):
    element = element.get_object()
    if isinstance(element, list):
        for child in element:
            yield from tags(child)
    elif isinstance(element, dict):
        yield element
        yield from tags(element["/K"]) if "/K" in element else ()


def test_the_pdf_is_tagged_and_its_figures_have_alt_text(course):
    root = PdfReader(handout(course, "kinds", "1")).trailer["/Root"]
    assert root["/MarkInfo"]["/Marked"] and root["/Lang"] == "en"
    assert b"pdfuaid" in root["/Metadata"].get_data()
    found = list(tags(root["/StructTreeRoot"]))
    assert {"/H1", "/H2", "/Table", "/TH", "/Figure", "/Form"} <= {tag.get("/S") for tag in found}
    assert all(len(tag.get("/Alt", "")) > 20 for tag in found if tag.get("/S") == "/Figure")


def test_the_filled_form_is_an_answer_file(course, tmp_path):
    upload = tmp_path / "my homework.pdf"
    upload.write_bytes(filled_pdf(handout(course, "kinds", "3"), keys(course, "kinds")["3"]))
    assert "4 answered, 1 blank, 0 to fix" in hwgen(tmp_path, "validate", upload)
    hwgen(course, "grade", "kinds", upload)
    assert rows(course / "build/kinds/results/grades.csv")[2]["points"] == "4"


def test_threads_keep_their_own_figures():
    need_pdfs()
    views = [Sample(Workplace(BANK), BANK / "kiln-residuals.yaml", seed, False).view() for seed in "123"]

    def drawings(view):
        return [page.get_contents().get_data() for page in PdfReader(io.BytesIO(handout_pdf(view))).pages]

    alone = list(map(drawings, views))
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(drawings, views)) == alone
    assert alone[0] != alone[1]
