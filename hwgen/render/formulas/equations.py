"""Several equations on one line, each kept together when a narrow screen breaks the line."""

import re
from functools import lru_cache
from itertools import batched

from hwgen.render.formulas.maths import outermost, wrappable

_WIDE_SPACE = re.compile(r'<mspace width="[12]em"(?:/>|></mspace>)')


@lru_cache(maxsize=4096)
def wrappable_equations(markup: str) -> str:
    r"""Cut displayed maths at each \quad or \qquad, so that no name is left beside another's value."""
    opening = markup[: markup.index(">") + 1]
    gaps = outermost(markup, _WIDE_SPACE) if 'display="block"' in opening else ()
    ends = (len(opening), *(end for gap in gaps for end in gap.span()), len(markup) - len("</math>"))
    equations = [markup[start:stop] for start, stop in batched(ends, 2, strict=True) if start < stop]
    if len(equations) < 2:
        return wrappable(markup)
    spans = (f"<span>{wrappable(f'{opening}{equation}</math>')}</span>" for equation in equations)
    return f'<span class="equations">{"".join(spans)}</span>'
