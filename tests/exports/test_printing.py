import re

import pikepdf
import pytest
from pypdf import PdfReader

from hwgen.render.pdf import handout_pdf
from tests.exports.small_course import build
from tests.support import filled_pdf, hwgen, hwgen_in_process, keys, need_pdfs

ORDER = ["410157", "00410156", "00410155", "0077001", "77001"]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    need_pdfs()
    folder = build(tmp_path_factory.mktemp("course"), "large_print: [00410156]")
    assert "data files, which are not printed" in hwgen(folder, "export", "hw", "--to", "print", "--jobs", "2")
    return folder


@pytest.fixture(params=["handouts", "solutions"])
def path(course, request):
    return course / f"build/hw/exports/print/hw-{request.param}.pdf"


def test_each_handout_starts_a_sheet_in_order_of_section_and_name(course, path):
    pages = [page.extract_text() for page in PdfReader(path, strict=True).pages]
    starts = {match[1]: n for n, text in enumerate(pages) if (match := re.search(r"· (\d+) · Variant", text))}
    assert list(starts) == ORDER
    assert {n % 2 for n in (*starts.values(), len(pages))} == {0}
    assert "" in pages
    text = "".join(pages[: starts[ORDER[1]]])
    is_solved = "solutions" in path.name
    assert (f"Answer: {keys(course, 'hw')[ORDER[0]]['1a']}" in text) == is_solved
    assert ("divide by eight" in text) == is_solved


def test_bookmarks_lead_to_each_student(path):
    reader = PdfReader(path, strict=True)
    lab_2, (zabel,), lab_10, students, tables = reader.outline
    assert [mark.title for mark in (lab_2, lab_10)] == ["Lab 2", "Lab 10"]
    assert students[1].title == "Émery, Zoë (00410155)"
    assert tables.title == "Tables, <b>Bobby</b> (1 0 R) (77001)"
    for mark, student_id in zip([zabel, *students, tables], ORDER, strict=True):
        assert f"· {student_id} ·" in reader.pages[reader.get_destination_page_number(mark)].extract_text()


def test_the_file_is_sound_and_every_page_and_link_leads_to_its_own_tags(path):
    with pikepdf.open(path, attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert "/AcroForm" not in pdf.Root
        (document,) = pdf.Root.StructTreeRoot.K
        assert [(part.S, part.P.objgen) for part in document.K] == [("/Part", document.objgen)] * 5
        parents, links = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree, auto_repair=False), 0
        for page in (page.obj for page in pdf.pages if "/StructParents" in page):
            assert {tag.Pg.objgen for tag in parents[int(page.StructParents)]} == {page.objgen}
            for link in page.get("/Annots", []):
                assert parents[int(link.StructParent)].Pg.objgen == page.objgen
                links += 1
        assert links >= 5
        tags = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary)]
        assert [str(tag.Alt) for tag in tags if tag.get("/S") == "/Figure"] == ["Height against age"] * 5
        names = [str(font.FontName) for font in tags if font.get("/Type") == "/FontDescriptor"]
        assert len(set(names)) == len(names) >= 10


def test_built_handouts_are_reused_unless_they_are_out_of_date_or_typed_into(tmp_path, monkeypatch):
    need_pdfs()
    folder, made = build(tmp_path), []
    monkeypatch.chdir(folder)
    hwgen_in_process("build", "hw", "--roster", "roster.csv", "--jobs", "1")
    typed = folder / "build/hw/students/410157/handout.pdf"
    typed.write_bytes(filled_pdf(typed, {"1a": "12345.678"}))
    with (folder / "course.yaml").open("a", encoding="utf-8") as file:
        file.write("\nlarge_print: [00410156]\n")

    def noted(view, **options):
        made.extend([view.reader.id] * (not options["solutions"]))
        return handout_pdf(view, **options)

    monkeypatch.setattr("hwgen.exports.printing.handouts.handout_pdf", noted)
    hwgen_in_process("export", "hw", "--to", "print", "--jobs", "1")
    assert made == ["410157", "00410156"]
    with pikepdf.open(folder / "build/hw/exports/print/hw-handouts.pdf") as pdf:
        objects = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary)]
        assert [item for item in objects if item.get("/Subtype") == "/Widget" or item.get("/S") == "/Form"] == []
