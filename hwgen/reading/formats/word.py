"""Word and OpenDocument text: paragraphs and tables, in order."""

import io
import zipfile
from collections.abc import Collection, Iterator, Mapping
from xml.etree.ElementTree import Element

lazy import docx

from hwgen.files.open_document import attribute, local_name, read_content, remove_struck
from hwgen.reading.formats.rows import text_of_rows

# Local names, which the two formats share where they mean the same.
_STANDS_FOR = {"br": "\n", "cr": "\n", "line-break": "\n", "tab": "\t", "s": " ", "noBreakHyphen": "-", "sym": "\ufffd",
               "drawing": " [picture] ", "pict": " [picture] ", "image": " [picture] "}  # fmt: skip
_UNSEEN = {"del", "moveFrom", "instrText", "pPr", "Fallback", "tracked-changes", "annotation", "note"}
_EQUATION_MARKS = {"den": "/", "sup": "^", "sub": "_", "rad": "√"}
_HIDING = ("strike", "dstrike", "vanish")


def text_of_docx(data: bytes) -> str:
    document = docx.Document(io.BytesIO(data))
    styles = {attribute(style, "styleId"): style for style in document.styles.element}
    for paragraph in document.element.body.findall(".//{*}p"):
        inherited = _style_looks(paragraph.find("{*}pPr/{*}pStyle"), styles)
        for run in paragraph.findall(".//{*}r"):
            looks = inherited | _style_looks(run.find("{*}rPr/{*}rStyle"), styles) | _looks(run)
            if any(looks.get(name, "0") not in ("0", "false", "off") for name in _HIDING):
                run.clear()
    return text_of_rows(list(_rows(document.element.body, ())))


def text_of_odt(data: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        root, looks = read_content(archive)
    remove_struck(root, looks)
    # A position is "super", or a percentage that is positive for raised text.
    raised = {name for name, look in looks.items() if look.get("text-position", "").startswith(("super", *"123456789"))}
    return text_of_rows(list(_rows(root, raised)))


def _looks(element: Element) -> dict[str, str]:
    """The font properties that a Word run or style sets."""
    return {local_name(item.tag): attribute(item, "val") for item in element.iterfind("{*}rPr/*")}


def _style_looks(reference: Element | None, styles: Mapping[str, Element]) -> dict[str, str]:
    """The font properties of the Word style that `reference` names, with those that it inherits."""
    looks: dict[str, str] = {}
    seen = set()
    while reference is not None and (name := attribute(reference, "val")) in styles and name not in seen:
        seen.add(name)
        looks = _looks(styles[name]) | looks
        reference = styles[name].find("{*}basedOn")
    return looks


def _rows(parent: Element, raised: Collection[str]) -> Iterator[list[str]]:
    """Each paragraph as a row of one cell, and each row of a table."""
    for child in parent:
        name = local_name(child.tag)
        if name in ("p", "h"):
            yield [_text(child, raised)]
        elif name in ("tr", "table-row"):
            cells = (cell for cell in child if not local_name(cell.tag).endswith(("Pr", "PrEx")))
            yield ["\n".join(map(" ".join, _rows(cell, raised))) for cell in cells]
        elif name not in _UNSEEN:
            yield from _rows(child, raised)


def _text(element: Element, raised: Collection[str]) -> str:
    name = local_name(element.tag)
    if name in _STANDS_FOR or name in _UNSEEN:
        return _STANDS_FOR.get(name, "")
    # python-docx makes `text` of a paragraph or run the text of all that is in it.
    own = element.text if name == "t" or "opendocument" in str(element.tag) else ""
    text = (own or "") + "".join(_text(child, raised) + (child.tail or "").strip("\n") for child in element)
    is_raised = _looks(element).get("vertAlign") == "superscript" or attribute(element, "style-name") in raised
    if is_raised and text.strip():
        return "^" + text
    return _EQUATION_MARKS.get(name, "") + text
