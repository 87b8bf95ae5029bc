"""Word and OpenDocument text: paragraphs and tables, in order."""

import io
import zipfile
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, fromstring

from hwgen.reading.formats.rows import text_of_rows

# Local names, which the two formats share where they mean the same.
_STANDS_FOR = {"br": "\n", "cr": "\n", "line-break": "\n", "tab": "\t", "s": " ", "noBreakHyphen": "-", "sym": "\ufffd",
               "drawing": " [picture] ", "pict": " [picture] ", "image": " [picture] "}  # fmt: skip
_UNSEEN = {"del", "moveFrom", "instrText", "pPr", "Fallback", "tracked-changes", "annotation", "note"}
_EQUATION_MARKS = {"den": "/", "sup": "^", "sub": "_", "rad": "√"}


def text_of_docx(data: bytes) -> str:
    import docx

    return text_of_rows(list(_rows(docx.Document(io.BytesIO(data)).element.body, ())))


def text_of_odt(data: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        root = fromstring(archive.read("content.xml"))
    raised = {
        _attribute(style, "name")
        for style in root.iterfind(".//{*}style")
        if any(_attribute(item, "text-position").startswith(("super", *"123456789")) for item in style)
    }
    return text_of_rows(list(_rows(root, raised)))


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _rows(parent: Element, raised: Collection[str]) -> Iterator[list[str]]:
    for child in parent:
        if _name(child) in ("p", "h"):
            yield [_text(child, raised)]
        elif _name(child) in ("tr", "table-row"):
            cells = (cell for cell in child if not _name(cell).endswith(("Pr", "PrEx")))
            yield ["\n".join(map(" ".join, _rows(cell, raised))) for cell in cells]
        elif _name(child) not in _UNSEEN:
            yield from _rows(child, raised)


def _text(element: Element, raised: Collection[str]) -> str:
    name = _name(element)
    if name in _STANDS_FOR or name in _UNSEEN:
        return _STANDS_FOR.get(name, "")
    looks = {_name(item): _attribute(item, "val") for item in element.iterfind("{*}rPr/*")}
    if looks.get("strike", "0") not in ("0", "false"):
        return ""
    # python-docx makes `text` of a paragraph or run the text of all that is in it.
    own = element.text if name == "t" or "opendocument" in str(element.tag) else ""
    text = (own or "") + "".join(_text(child, raised) + (child.tail or "").strip("\n") for child in element)
    if text.strip() and (looks.get("vertAlign") == "superscript" or _attribute(element, "style-name") in raised):
        return "^" + text
    return _EQUATION_MARKS.get(name, "") + text
