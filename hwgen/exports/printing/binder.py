"""Joining tagged PDFs into one, with bookmarks."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched, groupby
from typing import BinaryIO

import pikepdf
from pikepdf import Array, Name, Object, String

from hwgen.exports.printing.pdf_objects import Copier, GrowingPdf, array, ref


@dataclass(frozen=True)
class _Bookmark:
    title: str
    page: int
    children: Sequence[_Bookmark] = ()


class Binder:
    """Joins PDFs as they are added, without their forms. Each starts on an odd page, and so on a fresh sheet."""

    def __init__(self, file: BinaryIO, title: str) -> None:
        self.pages = 0
        self._file, self._title, self._language = GrowingPdf(file), title, b"(en)"
        self._page_tree, self._document = self._file.reserve(), self._file.reserve()
        self._page_groups: list[int] = []
        self._parts: list[int] = []
        self._parent_groups: list[int] = []
        self._parent_keys = 0
        self._bookmarks: list[tuple[str, _Bookmark]] = []
        self._fonts: dict[bytes, int] = {}

    def add(self, pdf: bytes, title: str, section: str) -> None:
        with pikepdf.open(io.BytesIO(pdf)) as source:
            root, tags = source.Root, source.Root.StructTreeRoot
            if len(source.pages) % 2:
                box = pikepdf.Rectangle(source.pages[-1].mediabox)
                source.add_blank_page(page_size=(box.width, box.height))
            _remove_form(source)
            parents, part = self._shifted_parents(source), tags.K[0]
            # The catalog is not copied, so a reference to it can stand for the new root of the pages.
            root.Pages.Parent, part.S = root, Name.Part
            stand_ins = {root.objgen[0]: self._page_tree, tags.objgen[0]: self._document}
            copier = Copier(source, self._file, stand_ins, self._fonts)
            self._page_groups.append(copier.copy(root.Pages))
            self._parts.append(copier.copy(part))
            self._parent_groups.append(copier.copy(parents))
            self._bookmarks.append((section, _Bookmark(title, copier.copy(source.pages[0].obj))))
            self._language = String(str(root.Lang)).unparse()
            self.pages += len(source.pages)

    def _shifted_parents(self, source: pikepdf.Pdf) -> Object:
        """Renumber the table that leads from pages and links to their tags, so its keys follow the last PDF's."""
        first, table = self._parent_keys, source.Root.StructTreeRoot.ParentTree
        for page in source.pages:
            for item in (page.obj, *page.obj.get("/Annots", Array())):
                for key in {"/StructParents", "/StructParent"} & item.keys():
                    item[key] = first + int(item[key])
        for place in range(0, len(table.Nums), 2):
            table.Nums[place] = last = first + int(table.Nums[place])
        table.Limits = Array([table.Nums[0], last])
        self._parent_keys = last + 1
        return table

    def finish(self) -> None:
        file, tags = self._file, self._file.reserve()
        file.put(self._page_tree, b"<</Type/Pages/Kids%s/Count %d>>" % (array(self._page_groups), self.pages))
        file.put(self._document, b"<</Type/StructElem/S/Document/P %s/K%s>>" % (ref(tags), array(self._parts)))
        parents = file.add(b"<</Kids%s>>" % array(self._parent_groups))
        file.put(tags, b"<</Type/StructTreeRoot/K%s/ParentTree %s>>" % (array([self._document]), ref(parents)))
        file.put_stream(metadata := file.reserve(), b"/Type/Metadata/Subtype/XML", _metadata(self._title))
        links = tuple(map(ref, (self._page_tree, tags, self._outline(), metadata)))
        catalog = (
            b"<</Type/Catalog/Pages %s/StructTreeRoot %s/Outlines %s/Metadata %s/Lang %s/MarkInfo<</Marked true>>"
            b"/PageMode/UseOutlines/ViewerPreferences<</DisplayDocTitle true/Duplex/DuplexFlipLongEdge>>>>"
        )
        file.close(file.add(catalog % (*links, self._language)))

    def _outline(self) -> int:
        top: list[_Bookmark] = []
        for section, group in groupby(self._bookmarks, key=lambda pair: pair[0]):
            students = [bookmark for _, bookmark in group]
            top += [_Bookmark(section, students[0].page, students)] if section else students
        root = self._file.reserve()
        self._file.put(root, b"<</Type/Outlines%s/Count %d>>" % (self._children(top, root), len(top)))
        return root

    def _children(self, bookmarks: Sequence[_Bookmark], parent: int) -> bytes:
        """Write these bookmarks, and give the entries by which their parent names them."""
        numbers = [self._file.reserve() for _ in bookmarks]
        for place, (number, bookmark) in enumerate(zip(numbers, bookmarks, strict=True)):
            title = String(bookmark.title).unparse()
            text = b"/Title %s/Parent %s/Dest[%s/Fit]" % (title, ref(parent), ref(bookmark.page))
            if place:
                text += b"/Prev " + ref(numbers[place - 1])
            if place + 1 < len(numbers):
                text += b"/Next " + ref(numbers[place + 1])
            if bookmark.children:
                text += b"%s/Count -%d" % (self._children(bookmark.children, number), len(bookmark.children))
            self._file.put(number, b"<<%s>>" % text)
        return b"/First %s/Last %s" % (ref(numbers[0]), ref(numbers[-1]))


def _remove_form(source: pikepdf.Pdf) -> None:
    """Take out the form's fields and their tags. The boxes around them are drawn on the page, and stay."""
    table, keys = source.Root.StructTreeRoot.ParentTree, set[int]()
    for page in (page.obj for page in source.pages if "/Annots" in page.obj):
        notes = list(page.Annots.as_list())
        keys.update(int(note.StructParent) for note in notes if note.Subtype == Name.Widget and "/StructParent" in note)
        page.Annots = Array(note for note in notes if note.Subtype != Name.Widget)
    kept: list[Object] = []
    for key, tag in batched(table.Nums.as_list(), 2, strict=True):
        if int(key) in keys:
            tag.P.K = Array(kid for kid in tag.P.K.as_list() if not isinstance(kid, Object) or kid.objgen != tag.objgen)
        else:
            kept += key, tag
    table.Nums = Array(kept)


def _metadata(title: str) -> bytes:
    with pikepdf.new() as blank:
        with blank.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
            metadata["dc:title"] = title
        return blank.Root.Metadata.read_bytes()
