"""What hwgen needs to know about a kind of part. No other package asks which kind a part is."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from hwgen.errors import HwgenError
from hwgen.kinds.interface.part_source import PartSource
from hwgen.kinds.interface.quiz import QuizBox, QuizForm
from hwgen.marking.mark import Finding
from hwgen.marking.working import Working
from hwgen.reading.answer import Answer, Form
from hwgen.spec.fields import Fields
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Part, Step
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key, key_from_json, key_to_json
from hwgen.variants.paper import Item, Paper


class Kind(ABC):
    name: ClassVar[str]
    """What an author writes after `kind:`."""
    fields: ClassVar[type[Fields]]
    """Its own fields in a problem's file, beside `kind`, `ask`, `points`, `hint` and `solution`."""
    form: ClassVar[Form]
    """How what a student types is read."""
    input: ClassVar[str] = "line"
    """The file in templates/inputs/ that draws its box on the page and in the PDF."""
    is_computed: ClassVar[bool] = True
    """Whether hwgen works out its answer, which later formulas may then use. A person marks the other kinds."""

    def step(self, source: PartSource) -> Step:
        """Make the step that computes the answer. It is asked of computed kinds only."""
        raise NotImplementedError

    @abstractmethod
    def completed(self, part: Part, source: PartSource) -> Part:
        """Add what this kind's own fields say to a part that has only the common ones."""

    @abstractmethod
    def key(self, part: Part, fair: FairValues) -> Key:
        """Work out what is accepted, from the right values or from a student's own."""

    def check_key(self, key: Key, step: Step) -> None:  # noqa: B027  (most kinds have nothing to check)
        """Raise if the author's formula gives an answer that this kind can't have."""

    @abstractmethod
    def typed_key(self, item: Item, decimal_mark: str) -> str:
        """Write the key as a student would type it; empty if there is none."""

    @abstractmethod
    def solved(self, key: Key) -> tuple[object, str]:
        """Give the answer for `solve --json`, and a few words on it for `solve`."""

    def stored_key(self, key: Key) -> dict[str, Any]:
        """Give the key as JSON for the record. Later releases must be able to read it back."""
        return key_to_json(key)

    def restored_key(self, stored: dict[str, Any]) -> Key:
        return key_from_json(stored)

    @abstractmethod
    def mark(self, item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
        """Mark an answer that could be read, and add it to `working` if later parts may follow from it."""

    @abstractmethod
    def instruction(self, part: Part, decimal_mark: str) -> str:
        """Say in a few words what form the answer takes, for the handout."""

    def quiz_form(self, part: Part) -> QuizForm:
        """Say how an LMS's quiz asks this part. A kind that no quiz can mark keeps this refusal."""
        cause = f'part "{part.name}": an LMS quiz has no question like kind {self.name}'
        raise HwgenError(cause, "leave it out of the set with parts:, or hand the set out another way", part.where)

    def quiz_boxes(self, item: Item) -> tuple[QuizBox, ...]:
        """Give one variant's key for each box that `quiz_form` names."""
        raise NotImplementedError
