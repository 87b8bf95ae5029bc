"""A word or short phrase, marked against the spellings that the author accepts."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from pydantic import Field, WithJsonSchema

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import function
from hwgen.expressions.operators import truth
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value, kind_of, level_name
from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.kinds.interface.quiz import QuizBox, QuizForm, WordBox
from hwgen.kinds.spelling import is_near, is_same, without_opening
from hwgen.marking.mark import Finding
from hwgen.marking.working import Own, Working, follows_from
from hwgen.reading.answer import Answer, Word
from hwgen.spec.fields import Fields
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Part, Spelling, Step
from hwgen.spec.problem_fields import Formula, OneOrMore, Words
from hwgen.spec.prose.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.paper import Item, Paper

_NEAR_MISS = "This is close to an accepted answer, so a person will mark it."
_LIMIT = "A word part takes only the listed spellings, in any case; a near miss is marked wrong, so look those over."


class SpellingFields(Fields):
    words: Annotated[list[Words], OneOrMore, WithJsonSchema({"type": ["array", "string", "number"]})] = Field(
        min_length=1, description="One spelling, or a list of them. An entry may be just this."
    )
    when: Formula = Field(default="true", description="When they are right. At other times they are wrong.")
    say: Words = Field(default="", description="What a student is told who types one of them wrongly.")

    short = "words"


class WordFields(Fields):
    accept: Annotated[list[SpellingFields], OneOrMore] = Field(
        default=[], description="A word part's accepted spellings. The first that is right is the key."
    )


class WordKind(Kind):
    name = "word"
    fields = WordFields
    form = "word"
    input = "wide-line"

    def step(self, source: PartSource) -> Step:
        """Make a step whose value is the first right spelling."""
        spellings, file, place = _spellings(source), source.problem.file, (*source.place, "accept")
        if not spellings:
            raise file.error(place, f"{source.owner} needs a spelling or more", "write accept: [median, the median]")
        pairs = tuple(expression.node for spelling in spellings for expression in (spelling.words, spelling.when))
        call = Node("call", "_first_spelling", (Node("call", "_right_spellings", pairs),))
        return Step(
            source.name, Expression("accept", call, lambda *span: file.where(place), source.owner), is_part=True
        )

    def completed(self, part: Part, source: PartSource) -> Part:
        entries = source.fields(WordFields).accept
        says = [source.text(("accept", i, "say"), entry.say) for i, entry in enumerate(entries) for _ in entry.words]
        spellings = (replace(spelling, say=say) for spelling, say in zip(_spellings(source), says, strict=True))
        return replace(part, spellings=tuple(spellings))

    def key(self, part: Part, fair: FairValues) -> Key:
        swaps, spellings = {part.name: _listing_step(fair.problem.steps[part.name])}, list[str]()
        for number, method in enumerate(fair.by_each_method(part.name)):
            try:
                spellings += (
                    spelling for right in method.changed(swaps=swaps).outcomes(part.name) for spelling in right
                )
            except UndefinedError:
                if number == 0:  # Only a rival method may have no result for these numbers.
                    raise
        return Key(selections=tuple((spelling,) for spelling in dict.fromkeys(spellings)))

    def typed_key(self, item: Item, decimal_mark: str) -> str:
        return item.key.selections[0][0]

    def solved(self, key: Key) -> tuple[object, str]:
        return key.selections[0][0], "accepts " + "; ".join(_accepted(key))

    def mark(self, item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
        assert isinstance(answer, Word)
        finding, meant = _judged(item, answer.text, working, credit)
        if meant:
            working.answers[item.part.name] = Own(item.label, [meant], finding.verdict == "correct")
        return finding

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return "a word or short phrase"

    def quiz_form(self, part: Part) -> QuizForm:
        return QuizForm(self.instruction(part, "."), limits={"moodle": _LIMIT, "canvas": _LIMIT})

    def quiz_boxes(self, item: Item) -> tuple[QuizBox, ...]:
        # A quiz minds spacing and punctuation, so it is also given the usual ways of writing a compound.
        accepted = _accepted(item.key)
        respelt = (words.replace(*swap) for words in accepted for swap in (("-", " "), (" ", "-"), ("-", "")))
        same = (words for words in respelt if any(is_same(words, spelling) for spelling in accepted))
        return (WordBox(tuple(dict.fromkeys((*accepted, *same)))),)


def _spellings(source: PartSource) -> list[Spelling]:
    """Load every spelling with its condition. Remarks are left out, as texts can't be loaded before the steps."""
    found = []
    for i, entry in enumerate(source.fields(WordFields).accept):
        when = source.expression(("accept", i, "when"), entry.when)
        source.refuse_later_parts(when)
        for words in entry.words:
            pieces = source.formulas_in(("accept", i), words)
            nodes = tuple(Node("const", piece) if isinstance(piece, str) else piece.node for piece in pieces)
            found.append(Spelling(when.with_node(Node("call", "_joined_words", nodes)), when, Text()))
    return found


@lru_cache(maxsize=1024)
def _listing_step(step: Step) -> Step:
    """Change a word part's step so that it gives every right spelling, and not just the first."""
    return replace(step, expression=step.expression.with_node(step.expression.node.args[0]))


def _accepted(key: Key) -> list[str]:
    return [spelling for (spelling,) in key.selections]


def _judged(item: Item, typed: str, working: Working, credit: Credit) -> tuple[Finding, str]:
    """Mark what was typed, and give the spelling that later parts should take it for, if there is one."""
    listed = [(spelling, spelling.words(item.variant.values)) for spelling in item.part.spellings]
    if any(is_same(without_opening(typed), words) for _, words in listed):
        typed = next((words for _, words in listed if is_same(typed, words)), without_opening(typed))
    accounts = [(item.key, ()), *((route.key, route.faulty) for route in working.routes(item.part))]
    for key, faulty in accounts:
        if any(is_same(typed, spelling) for spelling in _accepted(key)):
            if faulty:
                return Finding("carried", credit.carried, (Text(follows_from(faulty)),)), _accepted(key)[0]
            return Finding("correct", credit.correct), _accepted(key)[0]
    # "Type II" is no misspelling of "Type I" if the author has listed it too.
    for spelling, words in listed:
        if is_same(typed, words):
            first = next(other for fellow, other in listed if fellow.when is spelling.when)
            return Finding("wrong", credit.wrong, tuple(filter(None, [spelling.say])), (f"typed {first}",)), first
    if any(is_near(typed, spelling) for key, _ in accounts for spelling in _accepted(key)):
        return Finding("manual", rule=_NEAR_MISS), ""
    return Finding("wrong", credit.wrong), ""


@function("Maths")
def _joined_words(*pieces: Value) -> Value:
    """The pieces of a spelling as one text."""
    for piece in pieces:
        if not isinstance(piece, str | float | bool):
            raise HwgenError(f"a spelling needs one word or number between {{{{ }}}}, not {kind_of(piece)}")
    return " ".join("".join(map(level_name, pieces)).split())


@function("Maths")
def _right_spellings(*pairs: Value) -> Value:
    """The spellings that are right. Each argument that is a spelling is followed by its condition."""
    right = tuple(words for words, when in zip(pairs[::2], pairs[1::2], strict=True) if words and truth(when))
    if not right:
        raise UndefinedError("no spelling is right", "make the `when` of at least one true")
    return right


@function("Maths")
def _first_spelling(spellings: Value) -> Value:
    """The one that stands for them all in later formulas."""
    return spellings[0]
