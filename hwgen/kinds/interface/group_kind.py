"""A kind of part that stands for several ordinary parts, which are shown together as one question."""

from abc import ABC, abstractmethod
from decimal import Decimal
from typing import ClassVar

from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.spec.fields import Fields
from hwgen.spec.problem import Layout
from hwgen.spec.prose.text import Text


class GroupKind(ABC):
    name: ClassVar[str]
    """What an author writes after `kind:`. The file of this name in templates/inputs/ draws the group."""
    fields: ClassVar[type[Fields]]
    """Its own fields in a problem's file, beside those that every part has."""

    @abstractmethod
    def members(self, source: PartSource) -> list[tuple[Kind, PartSource]]:
        """List the parts that it stands for, in the order of their labels."""

    @abstractmethod
    def laid_out(self, source: PartSource) -> tuple[Layout, dict[str, Text]]:
        """Say where each member's box stands, and what is asked of each, by its name."""


def shares_of(points: Decimal, count: int) -> list[Decimal]:
    """Divide points as evenly as hundredths allow, so that they add up exactly: 1 gives 0.34, 0.33 and 0.33."""
    hundredth = Decimal("0.01")
    is_coarse_enough = points % hundredth == 0 and points >= count * hundredth
    unit = hundredth if is_coarse_enough else hundredth**2
    each, left_over = divmod(int(points / unit), count)
    return [unit * (each + 1 if i < left_over else each) for i in range(count)]
