"""Marking a number or an interval: the rules in the order in which they are tried."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain

from hwgen.errors import HwgenError
from hwgen.marking.carrying.guards import absurd_sources, is_believable, plausibility_of, why_not_carried
from hwgen.marking.carrying.inference import inferred
from hwgen.marking.carrying.own_work import Fit
from hwgen.marking.carrying.repeats import lasting, repeats, suspected
from hwgen.marking.digits import Typed, accepts, half_typed_unit, has_too_few_digits, stands_for, within
from hwgen.marking.early_rounding import CAREFUL, HASTY, replayed
from hwgen.marking.mark import Finding, Verdict
from hwgen.marking.naming.diagnosis import Diagnosis
from hwgen.marking.naming.general import wrong_line
from hwgen.marking.rules import Rule
from hwgen.marking.working import Assumption, Own, Plausibility, Route, Working, follows_from, listed
from hwgen.reading.answer import Answer, Interval, Number
from hwgen.spec.policy import Credit
from hwgen.spec.prose.text import Text
from hwgen.variants.key import Key, Range
from hwgen.variants.paper import Item, Paper
from hwgen.variants.ranges import ends_of

_WORST_FIRST: tuple[Verdict, ...] = ("wrong", "imprecise", "carried", "correct")
_WORTH_A_TRY = 0.25
"""Neither rounding nor a doubtful input moves a result by more than this share of it, give or take a few ranges."""
_NEAR_MISS = 0.05
"""An answer within this share of the right one is called close. Four figures never move one further."""
_ROUNDED_EARLY = Text("You rounded too early. Keep all the digits while you work, and round only the final answer.")
_CLOSE = Text("This is close, but not close enough. Check each number that you copied, and round only at the end.")


@dataclass(frozen=True)
class _End:
    """The verdict on one number of an answer."""

    verdict: Verdict
    accepted: Range | None = None
    route: Route | None = None


def numbers_in(answer: Answer) -> Typed:
    if isinstance(answer, Interval):
        return answer.low, answer.high
    return (answer.value,) if isinstance(answer, Number) else ()


def mark_numbers(item: Item, typed: Typed, working: Working, paper: Paper, credit: Credit) -> Finding:
    return _NumericAnswer(item, typed, working, paper, credit).finding()


@dataclass
class _NumericAnswer:
    """One answer, with all that its marking needs."""

    item: Item
    typed: Typed
    working: Working
    paper: Paper
    credit: Credit

    def finding(self) -> Finding:
        part, working = self.item.part, self.working
        if _worst(ends := self._ends([])) == "correct":
            return self._follows(ends)
        routes = working.routes(part)
        if _worst(ends := self._ends(routes)) != "wrong":
            return self._follows(ends)
        if confirmed := self._confirming(suspected(working)) or self._confirming(inferred(part, working)):
            return self._follows(confirmed)
        diagnosis = Diagnosis(self.item, self.typed, working)
        for repeat in repeats(diagnosis, working):
            match = repeat.match
            used = working.answers_used(part.name, {n: o for n, o in working.answers.items() if n in match.fair.own})
            if _worst(again := self._ends([Route(match.fair, match.key, used, repeat.assumption)])) != "wrong":
                working.assumptions += lasting(diagnosis, [match])
                return self._follows(again, repeat.chance)
        finding = self._rounded(diagnosis, ends) or self._wrong(diagnosis, ends, routes)
        if finding.verdict in ("wrong", "imprecise"):
            working.diagnoses.append(diagnosis)
        return finding

    def _ends(self, routes: Sequence[Route]) -> list[_End]:
        return [self._end(end, x, routes) for end, x in enumerate(self.typed)]

    def _end(self, end: int, x: Decimal, routes: Sequence[Route]) -> _End:
        """Mark one number against the key and then the routes: first as it is, and then as one with too few digits."""
        item, part = self.item, self.item.part
        options = [(r, route) for route in (None, *routes) for r in (route or item).key.accepted(end)]
        if routes and self.working.worked.is_distance(part):
            options += [(r.negated(), route) for r, route in options if route and route.faulty and r.high < 0]
        for accepted, route in options:
            if accepts(part, accepted, x):
                if not (route and route.faulty):
                    return _End("correct", accepted, route)
                if not why_not_carried(item, end, x, route):
                    return _End("carried", accepted, route)
        for accepted, route in options if routes else ():
            if has_too_few_digits(part, x, accepted) and not (
                route and route.faulty and why_not_carried(item, end, x, route)
            ):
                return _End("imprecise", accepted, route)
        return _End("wrong")

    def _confirming(self, assumptions: Iterable[Assumption]) -> list[_End] | None:
        """Find an assumption that explains every number of the answer, and settle it."""
        part, working = self.item.part, self.working
        for assumption in assumptions:
            fair = working.assuming(part, assumption)
            try:
                is_near = fair and self._is_near(ends_of(part, fair.problem.steps[part.name], fair.nominal(part.name)))
            except HwgenError:
                continue
            route = working.route_assuming(part, assumption) if is_near else None
            if route and _worst(ends := self._ends([route])) != "wrong":
                working.assumptions.append(assumption)
                return ends
        return None

    def _is_near(self, ends: tuple[float, ...], share: float = _WORTH_A_TRY) -> bool:
        """Test quickly whether fair working around these results might reach the answer. It errs towards yes."""
        key = self.item.key
        if self.item.part.is_probability:  # A tail area moves many times as far as its statistic does.
            return (
                abs(float(self.typed[0]) - ends[0])
                <= 4 * share * max(ends[0], float(self.typed[0])) + 8 * key.ranges[0].width
            )
        return all(
            abs(abs(float(x)) - abs(end)) <= share * max(abs(end), abs(exact)) + 8 * accepted.width
            for x, end, exact, accepted in zip(self.typed, ends, key.exact, key.ranges, strict=True)
        )

    def _follows(self, ends: list[_End], chance: float = 0.0) -> Finding:
        """Give the finding for an answer that the key or a route accounts for. `chance` is as in `Fit`."""
        verdict = _worst(ends)
        route = next((end.route for end in ends if end.verdict == verdict), None)
        assumption, faulty = (route.assumption, route.faulty) if route else (None, ())
        plausible = not route or is_believable(route)
        self._record(ends, Plausibility.BELIEVABLE if plausible else Plausibility.DOUBTFUL)
        reach = tuple(end.accepted.width / 2 if end.accepted else 0.0 for end in ends)
        if verdict == "imprecise":
            reach = tuple(r + half_typed_unit(x) for r, x in zip(reach, self.typed, strict=True))
        # An inference fits whatever it was made from, so it is no evidence. A miscopied digit is a mistake like others.
        if not assumption or not assumption.own or assumption.infer_again:
            self._note_fit(reach, route.used if route else self._correct_answers(), assumption, chance)
        finding = self._finding(ends, followed=route.key.ranges if route else ())
        if verdict == "correct":
            return replace(finding, rule=Rule.FAIR_WORKING if route else self._key_rule())
        if verdict == "imprecise":
            opening = f"This follows from {listed(faulty)}" if faulty else "The value is right"
            say = Text(f"{opening}, but it has too few digits: give {_asked(self.item)}.")
            return replace(finding, says=(say,), mistakes=("too few digits",), rule=Rule.TOO_FEW_DIGITS)
        if assumption:
            return replace(finding, says=(assumption.say,), rule=Rule.INFERRED if assumption.own else Rule.CHARGED_ONCE)
        return replace(finding, says=(Text(follows_from(faulty)),), rule=Rule.CARRIED)

    def _correct_answers(self) -> dict[str, Own]:
        return {name: own for name, own in self.working.answers.items() if own.correct}

    def _note_fit(
        self, reach: tuple[float, ...], used: dict[str, Own], assumption: Assumption | None, chance: float = 0.0
    ) -> None:
        earlier = {name: own for name, own in used.items() if name != self.item.part.name}
        self.working.fits.append(Fit(self.item, self.typed, reach, earlier, assumption, chance))

    def _key_rule(self) -> str:
        usual = all(x in accepted for x, accepted in zip(self.typed, self.item.key.ranges, strict=True))
        return Rule.IN_RANGE if usual else Rule.OTHER_METHOD

    def _rounded(self, diagnosis: Diagnosis, ends: list[_End]) -> Finding | None:
        """Give the finding for an answer that rounding along the way accounts for, if it does."""
        item, working, key = self.item, self.working, diagnosis.own_key
        if item.part.tolerance or not key or not self._is_near(key.exact):
            return None
        route = Route(diagnosis.own, key, working.answers_used(item.part.name, working.answers))
        if route.faulty and any(why_not_carried(item, end, x, route) for end, x in enumerate(self.typed)):
            return None
        verdict: Verdict
        if self._is_near(key.exact, _NEAR_MISS) and replayed(item.part, self.typed, working, CAREFUL):
            verdict = "carried" if route.faulty else "correct"
        elif not diagnosis.known and replayed(item.part, self.typed, working, HASTY):
            verdict = "imprecise"
        else:
            return None
        ends = [_End(verdict) if end.verdict == "wrong" else end for end in ends]
        self._record(ends, Plausibility.BELIEVABLE if is_believable(route) else Plausibility.DOUBTFUL)
        reach = tuple(
            abs(float(x) - e) + r.width / 2 for x, e, r in zip(self.typed, key.exact, key.ranges, strict=True)
        )
        self._note_fit(reach, route.used, None)
        finding = self._finding(ends, followed=key.ranges if route.faulty else ())
        if verdict == "imprecise":
            return replace(finding, says=(_ROUNDED_EARLY,), mistakes=("rounded too early",), rule=Rule.ROUNDED_EARLY)
        if route.faulty:
            return replace(finding, says=(Text(follows_from(route.faulty)),), rule=Rule.CARRIED)
        return replace(finding, rule=Rule.FOUR_FIGURES)

    def _wrong(self, diagnosis: Diagnosis, ends: list[_End], routes: Sequence[Route]) -> Finding:
        """Give the finding for an answer that earns nothing but the credit for a right end or an author's mistake."""
        item, working = self.item, self.working
        followed = max(routes, key=lambda route: len(route.faulty), default=None)
        denials = [why_not_carried(item, 0, self.typed[0], r) for r in routes if r.faulty and within(self.typed, r.key)]
        named = [] if any(denials) and not diagnosis.known else diagnosis.named
        says = _alternatives([diagnosis.sentence_for(match.mistake) for match in named])
        mistakes, rule = tuple(match.mistake.name for match in named), Rule.MISTAKE if named else Rule.OUTSIDE
        right_labels = {own.label for own in self._correct_answers().values()}
        if not named and any(denials):
            says, rule = [Text(max(denials))], Rule.NOT_CARRIED
        elif not named and (remark := wrong_line(item, self.typed, self.paper, right_labels)):
            says, mistakes = [remark], ("wrong line",)
        elif not named and _is_close(diagnosis.numbers, diagnosis.own_key or item.key):
            says = [_CLOSE]
        if len({end.verdict for end in ends}) > 1:
            says.append(Text(f"Only the {'lower' if ends[0].verdict == 'wrong' else 'upper'} end is wrong."))
        explained = bool(named) and (not followed or not absurd_sources(followed))
        self._record(ends, Plausibility.BELIEVABLE if explained else plausibility_of(item, self.typed))
        working.assumptions += lasting(diagnosis, named)
        for match in named[:1]:
            used = {name: working.answers[name] for name in match.fair.own}
            reach = tuple(r.width / 2 for r in match.key.ranges)
            self._note_fit(reach, used, Assumption(item.label, dict(match.fair.swaps)), match.chance)
        earned = max((m.mistake.credit for m in named if m.mistake.credit is not None), default=self.credit.wrong)
        finding = self._finding(ends, followed=followed.key.ranges if followed and followed.used else (), wrong=earned)
        return replace(finding, says=tuple(says), mistakes=mistakes, rule=rule)

    def _record(self, ends: list[_End], plausibility: Plausibility) -> None:
        part, is_correct = self.item.part, _worst(ends) == "correct"
        candidates = stands_for(part, self.typed, tuple(end.accepted if is_correct else None for end in ends))
        self.working.answers[part.name] = Own(self.item.label, candidates, is_correct, plausibility)

    def _finding(self, ends: list[_End], followed: tuple[Range, ...], wrong: Decimal | None = None) -> Finding:
        """Share the points equally between the ends."""
        credit, wrong = self.credit, self.credit.wrong if wrong is None else wrong
        share = sum(wrong if end.verdict == "wrong" else getattr(credit, end.verdict) for end in ends) / Decimal(
            len(ends)
        )
        outright = None
        if any(end.verdict in ("carried", "imprecise") for end in ends):
            outright = sum(credit.correct if end.verdict == "correct" else wrong for end in ends) / Decimal(len(ends))
        return Finding(_worst(ends), share, followed=followed, outright=outright)


def _worst(ends: list[_End]) -> Verdict:
    return min((end.verdict for end in ends), key=_WORST_FIRST.index)


def _asked(item: Item) -> str:
    words = item.part.precision.words
    return f"it to the {words}" if words.startswith("nearest") else words


def _is_close(numbers: tuple[float, ...], key: Key) -> bool:
    return all(abs(x - exact) <= _NEAR_MISS * abs(exact) for x, exact in zip(numbers, key.exact, strict=True))


def _alternatives(says: list[Text]) -> list[Text]:
    """Put several possible mistakes so that they don't read as if all were made."""
    if len(says) < 2:
        return says
    leads = [
        "More than one mistake gives this answer. You may have made this one:",
        *["Or this one:"] * (len(says) - 1),
    ]
    return list(chain.from_iterable((Text(lead), say) for lead, say in zip(leads, says, strict=True)))
