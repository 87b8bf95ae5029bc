import csv
import html
import io

import docx
import docx.enum.style
import openpyxl
import pytest
from click.testing import CliRunner
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, RectangleObject, TextStringObject

from hwgen.cli.main import cli
from hwgen.errors import HwgenError
from hwgen.files.text import decode
from hwgen.reading.answer import Box, Unreadable
from hwgen.reading.blank_sheet import blank_sheet, box_note
from hwgen.reading.documents import MAX_BYTES, read_document
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.reader import read_answer
from tests.intake.made_up import zipped

BOXES = [
    Box("1a", ask="Find the slope, please.", precision="3 significant figures", unit="percent"),
    Box("1b", "interval"),
    Box("1c", "p-value"),
    Box("2a", "choice", options=("Up, mostly", "Down")),
    Box("2b"),
]
ANSWERS = {"1a": "12,500%", "1b": "65.9 ± 31.8", "1c": "<0.001", "2a": "Up, mostly", "2b": ""}
PAIRS = [("set", "whw10"), ("student", "100234"), ("variant", "KQ72"), *ANSWERS.items()]
LINES = [
    f"{line} {ANSWERS[line[:-1]]}" if line[:-1] in ANSWERS else line
    for line in blank_sheet("whw10", "100234", "KQ72", BOXES).splitlines()
]
TEXT = "\n".join(LINES)
REPORT = """set: whw10
student: 100234
variant: KQ72
1a: 12500
1b: 34.1 to 97.7
1c: less than 0.001
2a: A
2b: blank

4 answered, 1 blank, 0 to fix.
"""


def saved(save):
    buffer = io.BytesIO()
    save(buffer)
    return buffer.getvalue()


def delimited(rows, separator):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(rows)
    return buffer.getvalue().encode("cp1252")


def padded(rows):
    return [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]


def word(paragraphs=(), rows=()):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    table = document.add_table(0, 2)
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return saved(document.save)


def excel(rows, **formats):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, code in formats.items():
        book.active[cell].number_format = code
    return saved(book.save)


def open_document(kind, body, styles=""):
    prefix = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{prefix}:{name}:1.0"' for name in ("office", "style", "text", "table"))
    content = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    content += f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{content}</office:document-content>",
        }
    )


def form(values, *added):
    """Each field is a square, 20 above the one before. An added annotation is its kind, field's place and text."""
    writer = PdfWriter()
    writer.add_blank_page(600, 800)
    notes = {box.label: box_note(box) for box in BOXES}
    for place, (name, value) in enumerate(values):
        texts = {"/T": name, "/V": value, "/TU": notes.get(name, name)}
        widget = DictionaryObject({NameObject(key): TextStringObject(text) for key, text in texts.items()})
        widget[NameObject("/Subtype")] = NameObject("/Widget")
        widget[NameObject("/Rect")] = RectangleObject([0, 20 * place, 9, 20 * place + 9])
        writer.add_annotation(0, widget)
    for kind, place, text in added:
        corners = RectangleObject([2, 20 * place + 2, 30, 20 * place + 12])
        entries = {"/Subtype": NameObject(kind), "/Rect": corners, "/Contents": TextStringObject(text)}
        writer.add_annotation(0, DictionaryObject({NameObject(key): value for key, value in entries.items()}))
    return saved(writer.write)


WITH_COMMENTS = {
    **{
        name: TEXT.replace("\n", "\r\n").encode(name)
        for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")
    },
    "rtf": ("{\\rtf1\\ansi\\ansicpg1252 " + TEXT.replace("\n", "\\\n").replace("±", "\\'b1") + "}").encode(),
    "docx": word(LINES),
    "docx with soft breaks": word([TEXT]),
    "odt": open_document("text", "".join(f"<text:p>{html.escape(line)}</text:p>" for line in LINES)),
    "xlsx of lines": excel([line] for line in LINES),
    "csv of lines": delimited([[line] for line in LINES], ","),
    "csv of lines split at commas": delimited(padded([line.split(",") for line in LINES]), ","),
    "csv answered in column B": delimited(padded([line.split(": ", 1) for line in LINES]), ";"),
    "html": "".join(f"<p>{html.escape(line).replace('  ', '&nbsp; ')}</p>\n" for line in LINES).encode(),
    "html with breaks": "<br>".join(map(html.escape, LINES)).encode(),
    "pdf": form(PAIRS),
}
WITHOUT_COMMENTS = {
    **{f"csv {mark!r}": delimited([("Label", "Answer"), *PAIRS], mark) for mark in ",;\t"},
    "csv with more columns": delimited([("part", "answer", "note"), *((*pair, "5") for pair in PAIRS)], ","),
    "csv with answers first": delimited([("answer", "label"), *(pair[::-1] for pair in PAIRS)], ","),
    "csv in one row": delimited(zip(*PAIRS, strict=True), ","),
    "xlsx": excel([PAIRS[0], ("student", 100234), *PAIRS[2:]]),
    "docx table": word(rows=PAIRS),
    "html table": "".join(f"<tr><td>{a}</td><td><p>{html.escape(b)}</p></td></tr>" for a, b in PAIRS).encode(),
}


def validate(tmp_path, data):
    (tmp_path / "answers").write_bytes(data)
    result = CliRunner().invoke(cli, ["validate", str(tmp_path / "answers")])
    return result.exit_code, result.output


@pytest.mark.parametrize("kind", [*WITH_COMMENTS, *WITHOUT_COMMENTS])
def test_every_format_gives_the_same_sheet(kind):
    data = {**WITH_COMMENTS, **WITHOUT_COMMENTS}[kind]
    assert read_document("answers.txt.txt", data) == Sheet("whw10", "100234", "KQ72", ANSWERS)


@pytest.mark.parametrize("kind", WITH_COMMENTS)
def test_validate_finds_the_boxes_in_every_format(kind, tmp_path):
    assert validate(tmp_path, WITH_COMMENTS[kind]) == (0, REPORT)


def test_validate_without_comments_states_its_assumptions(tmp_path):
    code, output = validate(tmp_path, b"1a: 87%\n1b: It rises by 2 a day.")
    assert code == 0
    assert "1a: 0.87, if the part asks for a number; 87, if the part asks for a number in percent" in output


@pytest.mark.parametrize(("data", "code"), [(b"1a: 2.3 or 2.4", 1), (b"1a: 1\n1a: 2", 1), (b"", 2)])
def test_validate_exit_codes(data, code, tmp_path):
    assert validate(tmp_path, data)[0] == code


def test_raised_digits_stay_a_power():
    document = docx.Document()
    paragraph = document.add_paragraph("1a: ")
    paragraph.add_run("7").font.strike = True
    paragraph.add_run("10")
    paragraph.add_run("2").font.superscript = True
    for data in (saved(document.save), b"<p>1a: <s>7</s>10<sup>2</sup></p>", rb"{\rtf1 1a: 10{\super 2}}"):
        assert read_document("a", data).answers == {"1a": "10^2"}


def struck_docx(how):
    document = docx.Document()
    paragraph = document.add_paragraph("1a: ")
    run = paragraph.add_run("12")
    paragraph.add_run("34")
    if how == "style":
        run.style = document.styles.add_style("Gone", docx.enum.style.WD_STYLE_TYPE.CHARACTER)
        run.style.font.strike = True
    elif how == "tracked":
        run.element.addprevious(deletion := docx.oxml.OxmlElement("w:del"))
        deletion.append(run.element)
    else:
        setattr(run.font, how, True)
    return saved(document.save)


def struck_xlsx(cells, struck=""):
    book = openpyxl.Workbook()
    book.active.append(["1a", *cells])
    if struck:
        book.active[struck].font = Font(strike=True)
    return saved(book.save)


LINE_THROUGH = (
    '<style:style style:name="A"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    '<style:style style:name="B" style:parent-style-name="A"/>'
)
SPAN = '<text:p>1a: <text:span text:style-name="B">12</text:span>34</text:p>'
STRUCK = {
    **{f"docx {how}": lambda how=how: struck_docx(how) for how in ("strike", "double_strike", "style", "tracked")},
    "odt": lambda: open_document("text", SPAN, LINE_THROUGH),
    "odt tracked": lambda: open_document(
        "text", "<text:tracked-changes><text:p>1a: 12</text:p></text:tracked-changes><text:p>1a: 34</text:p>"
    ),
    "ods": lambda: open_document(
        "spreadsheet",
        f'<table:table table:name="S"><table:table-row><table:table-cell office:value-type="string">{SPAN}'
        '</table:table-cell><table:table-cell table:style-name="A" office:value-type="float" office:value="5">'
        "<text:p>5</text:p></table:table-cell></table:table-row></table:table>",
        LINE_THROUGH,
    ),
    "xlsx run": lambda: struck_xlsx([CellRichText(TextBlock(InlineFont(strike=True), "12"), "34")]),
    "xlsx first run": lambda: struck_xlsx([CellRichText("12", TextBlock(InlineFont(sz=11), "34"))], "B1"),
    "xlsx cell": lambda: struck_xlsx([12, 34], "B1"),
    "rtf group": lambda: rb"{\rtf1 1a: {\strike \endash 1\'32}34}",
    "rtf switch": lambda: rb"{\rtf1 1a: \strike \strikec0 12\strike0\striked0 34}",
    "rtf double": lambda: rb"{\rtf1 1a: \striked1 1\u50?\plain 34}",
    "rtf tracked": lambda: rb"{\rtf1 1a: {\deleted\revauthdel1 1{\super 2}}34}",
    "html del": lambda: b"<p>1a: <del>1<b>2</b></del>34</p>",
    "html style": lambda: b'<p>1a: <span style="text-decoration: line-through"><span>1</span>2</span>34</p>',
    "html class": lambda: b'<style>.a{top:0}.b{text-decoration:line-through}</style><p class=a>1a: <i class=b>12</i>34',
}  # fmt: skip


@pytest.mark.parametrize("kind", STRUCK)
def test_struck_out_digits_are_no_part_of_an_answer(kind):
    assert read_document("a", STRUCK[kind]()).answers == {"1a": "34"}


def test_text_typed_over_a_box_is_its_answer():
    sheet = read_document(
        "a", form([("1a", ""), ("1b", "2"), ("1c", "")], ("/FreeText", 0, "5"), ("/FreeText", 1, "3"))
    )
    assert (sheet.answers, sheet.conflicts) == ({"1a": "5", "1c": ""}, {"1b": ("2", "3")})


@pytest.mark.parametrize(
    ("added", "waiting"),
    [
        (("/Ink", 1, ""), ["1b"]),
        (("/Stamp", 1, "Approved"), ["1b"]),
        (("/FreeText", 9, "5"), ["1b"]),
        (("/Ink", 0, ""), ["1a", "1b"]),
        (("/Highlight", 0, ""), ["1b"]),
        (("/Link", 1, ""), []),
    ],
)
def test_other_markings_go_to_a_person(added, waiting):
    answers = read_document("a", form([("1a", "2"), ("1b", "")], added)).answers
    assert [
        label for label, text in answers.items() if isinstance(read_answer(text, Box(label)), Unreadable)
    ] == waiting


def test_percent_cells_keep_their_sign():
    cells = (
        '<table:table-cell office:value-type="string"><text:p>1a</text:p></table:table-cell>'
        '<table:table-cell office:value-type="percentage" office:value="0.875"><text:p>88%</text:p></table:table-cell>'
    )
    ods = open_document(
        "spreadsheet", f'<table:table table:name="S"><table:table-row>{cells}</table:table-row></table:table>'
    )
    for data in (excel([("1a", 0.875)], B1="0%"), excel([("1a", 0.875)], B1="0.0%"), ods):
        assert read_document("a", data).answers == {"1a": "87.5%"}


def test_unquoted_commas_lose_no_digits():
    sheet = read_document("a", b"label,answer\n1a,12,500\n1b,(1,2)\n")
    assert sheet.answers == {"1a": "12, 500", "1b": "(1, 2)"}


def test_answer_in_the_label_column():
    assert read_document("a", b"label,answer\n1a,2\n1b,3\n1c: 4,\n").answers == {"1a": "2", "1b": "3", "1c": "4"}


def test_worksheet_of_rough_work_is_left_out():
    book = openpyxl.Workbook()
    book.active.append(("1a", 0.5))
    book.create_sheet().append(("mean", 12))
    assert read_document("a", saved(book.save)).answers == {"1a": "0.5"}


def test_lines_in_a_form_field_stay_in_it():
    assert read_document("a", form([("1a", "So:\r1b: 3\r# 4")])).answers == {"1a": "So:\n1b: 3\n# 4"}


REFUSED = {
    "photo": lambda: b"\xff\xd8\xff\xe0\0\x10JFIF",
    "no filled answer box": lambda: form([*PAIRS[:3], ("1a", "")]),
    "a scan": lambda: form([]),
    "empty": lambda: b"\xef\xbb\xbf \n",
    "no labelled line": lambda: b"0.5\n0.7\n",
    "Pages": lambda: zipped({"Index/Document.iwa": "x"}),
    "handout itself": lambda: b"<!doctype html><script>const hwgenReading = 1</script><p>1a. Find</p>",
    "larger than": lambda: b" " * (MAX_BYTES + 1),
    "characters": lambda: b"1a: 1\n" * 200_000,
    "unpacks": lambda: zipped({"word/document.xml": bytes(50_000_001)}),
    "damaged": lambda: word(LINES)[:900],
    "old Word": lambda: b"\xd0\xcf\x11\xe0" + bytes(600),
    "not text": lambda: bytes(range(256)) * 4,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_files_that_hold_no_sheet(cause):
    with pytest.raises(HwgenError, match=f"^answers.txt: .*{cause}"):
        read_document("answers.txt", REFUSED[cause]())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["1a: 3 ± 2\n", "1a: –3.2\n", "student: José\n", "1a: ½\n", "1a: “B”\n"])
def test_short_files_decode(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_late_accent_decodes():
    text = "id,name\n" * 40_000 + "1,José"
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text
