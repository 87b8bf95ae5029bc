"""How a set is graded: credit for each verdict, the due date, and lateness."""

from datetime import datetime, time
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from hwgen.spec.fields import Fields
from hwgen.spec.problem_fields import OneOrMore, Share, Words


def _moment(given: Any) -> Any:
    """A date alone means the end of that day, and a minute the end of that minute."""
    if not isinstance(given, str):
        return given
    text = given.strip().replace("Z", "+00:00").replace("/", "-")
    try:
        moment = datetime.fromisoformat(text[:11] + "0" * (text[12:13] == ":") + text[11:])
    except ValueError:
        raise ValueError("write it as 2027-04-22 23:59") from None
    if _is_date(text):
        return datetime.combine(moment.date(), time.max)
    return moment.replace(second=moment.second or 59, microsecond=999_999)


def _start(given: Any) -> Any:
    """Read a time at which something begins, for which a date alone means the start of that day."""
    if not isinstance(given, str):
        return given
    end = _moment(given)
    return datetime.combine(end.date(), time.min) if _is_date(given) else end.replace(second=0, microsecond=0)


def _is_date(text: str) -> bool:
    return len(text.strip()) <= len("2027-04-22")


Start = Annotated[datetime, BeforeValidator(_start), WithJsonSchema({"type": "string"})]
Moment = Annotated[datetime, BeforeValidator(_moment), WithJsonSchema({"type": "string"})]
Students = Annotated[list[Words], OneOrMore]


class Credit(Fields):
    correct: Share = Field(default=Decimal(1), description="Inside the accepted range.")
    carried: Share = Field(default=Decimal(1), description="Right working from an earlier wrong answer.")
    imprecise: Share = Field(default=Decimal("0.5"), description="The right value with too few digits.")
    wrong: Share = Field(default=Decimal(0), description="Any other readable answer.")


class Late(Fields):
    penalty: Share = Field(default=Decimal(0), description="The share of a late student's score that is taken off.")
    per_day: Share = Field(default=Decimal(0), description="A further share for each day, or part of one.")
    grace_minutes: int = Field(default=0, ge=0, le=100_000, description="Minutes past the due time that are not late.")


class Rules(Fields):
    credit: Credit = Field(default_factory=Credit, description="The share of a part's points for each verdict.")
    late: Late = Field(default_factory=Late, description="The penalty for lateness; none by default.")


class Policy(Rules):
    due: Moment | None = Field(default=None, description="As 2027-04-22 23:59, in the course's time zone.")
    opens: Start | None = Field(default=None, description="Until then `hwgen serve` hides the set from students.")
    extensions: dict[str, Moment] = Field(default={}, description="A later due time, by student id.")
    excused: Students = Field(default=[], description="Ids of students who get no grade for this set.")
    tries: int | None = Field(
        default=None, ge=0, le=100, description="How often `hwgen serve` checks each part at once; by default never."
    )
    practice: bool | None = Field(
        default=None,
        description="Whether `hwgen serve` offers fresh numbers to practise on; by default, once all is due.",
    )
    solutions: bool | None = Field(
        default=None, description="Whether feedback has solutions; by default, once all is due."
    )


def combined(*layers: Rules) -> Policy:
    """Each layer's stated fields over those of the layers before it."""
    merged: dict[str, Any] = {}
    for layer in layers:
        for name, value in layer.model_dump(exclude_unset=True, include=set(Policy.model_fields)).items():
            if isinstance(value, dict | list) and name in merged:
                value = merged[name] | value if isinstance(value, dict) else merged[name] + value
            merged[name] = value
    return Policy.model_validate(merged)
