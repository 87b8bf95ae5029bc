"""Several equations on one line, each kept together when a narrow screen breaks the line."""

from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element, tostring

from hwgen.render.formulas.maths import tree, wrappable


@lru_cache(maxsize=4096)
def wrappable_equations(markup: str) -> str:
    r"""Cut displayed maths at each \quad or \qquad, so that no name is left beside another's value."""
    if "<mspace" not in markup or (whole := tree(markup)).get("display") != "block":
        return wrappable(markup)
    equations = []
    for is_gap, elements in groupby(whole, _is_wide_space):
        if not is_gap:
            equation = Element(whole.tag, whole.attrib)
            equation.extend(elements)
            equations.append(wrappable(tostring(equation, encoding="unicode", short_empty_elements=False)))
    if len(equations) < 2:
        return wrappable(markup)
    return '<span class="equations">' + "".join(f"<span>{equation}</span>" for equation in equations) + "</span>"


def _is_wide_space(element: Element) -> bool:
    return element.tag == "mspace" and element.get("width") in ("1em", "2em")
