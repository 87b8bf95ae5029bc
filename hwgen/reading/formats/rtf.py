"""Rich text, as TextEdit and WordPad save it."""

import re

from striprtf.striprtf import rtf_to_text

from hwgen.reading.formats.rows import text_of_delimited


def text_of_rtf(source: str) -> str:
    # Without the caret, a raised 2 after 10 would make 102.
    text = rtf_to_text(re.sub(r"\\super(?![a-z]) ?", "^", source), errors="replace")
    # Characters beyond the basic plane arrive as two halves.
    return text_of_delimited(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
