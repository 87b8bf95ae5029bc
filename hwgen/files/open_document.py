"""What OpenDocument texts and spreadsheets share: styles, and text that is struck out."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

Looks = Mapping[str, Mapping[str, str]]
"""For each style's name, its text properties."""


def local_name(name: object) -> str:
    """An XML tag or attribute without its namespace."""
    return str(name).rpartition("}")[2]


def attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if local_name(key) == name), "")


def read_content(archive: ZipFile) -> tuple[Element, Looks]:
    """A document's content, and its styles with what they inherit."""
    content = fromstring(archive.read("content.xml"))
    shared = [fromstring(archive.read("styles.xml"))] if "styles.xml" in archive.namelist() else []
    styles = {attribute(style, "name"): style for root in (*shared, content) for style in root.iterfind(".//{*}style")}
    return content, {name: _properties(name, styles) for name in styles}


def _properties(name: str, styles: Mapping[str, Element]) -> dict[str, str]:
    properties: dict[str, str] = {}
    seen = set()
    while name in styles and name not in seen:
        seen.add(name)
        for group in styles[name].iterfind("{*}text-properties"):
            properties = {local_name(key): value for key, value in group.items()} | properties
        name = attribute(styles[name], "parent-style-name")
    return properties


def is_struck(element: Element, looks: Looks, *, inherited: bool = False) -> bool:
    line = looks.get(attribute(element, "style-name"), {}).get("text-line-through-style")
    return inherited if line is None else line != "none"


def remove_struck(element: Element, looks: Looks, *, inherited: bool = False) -> None:
    """Empty the text in `element` that has a line through it."""
    struck = is_struck(element, looks, inherited=inherited)
    if struck:
        element.text = None
    for child in element:
        remove_struck(child, looks, inherited=struck)
        if struck:
            child.tail = None
