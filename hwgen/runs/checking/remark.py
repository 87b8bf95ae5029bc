"""One thing that `check` tells an author."""

from dataclasses import dataclass

from hwgen.errors import HwgenError
from hwgen.spec.problem import Part
from hwgen.spec.waivers import Concern


@dataclass(frozen=True)
class Remark:
    error: HwgenError
    seed: str = "1"
    """That of a variant which shows it; empty for the original numbers."""
    fault: bool = True
    """A fault makes `check` fail. Anything else is a note."""
    command: str = "preview"
    """The command that shows it."""
    concern: Concern | None = None
    """The name by which an author may waive it. What would break a page or a grade has none."""
    part: str = ""


def about(part: Part, cause: str, mend: str, seed: str, concern: Concern | None, *, fault: bool = True) -> Remark:
    """Make a remark about one part."""
    error = HwgenError(f'part "{part.name}": {cause}', mend, part.where)
    return Remark(error, seed, fault, concern=concern, part=part.question_name)
