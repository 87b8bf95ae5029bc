"""What one student's steps on the site add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from hwgen.records.decisions import Decision, MadeDecision
from hwgen.records.record import KeptPaper
from hwgen.records.served import Act, ServedStep


@dataclass(frozen=True)
class ServedWork:
    steps: tuple[ServedStep, ...] = ()
    """Those that stand, for the student's present numbers."""
    outdated: tuple[ServedStep, ...] = ()
    """Those for numbers that a reissue has replaced."""

    @classmethod
    def of(cls, steps: Iterable[ServedStep], paper: KeptPaper) -> ServedWork:
        present, outdated, finished = [], [], set()
        current = {(0, 0), *enumerate(paper.issues, 1)}
        for step in steps:
            if step.is_withdrawn:
                continue
            if (step.problem, step.issue) not in current:
                outdated.append(step)
            elif step.act not in ("saved", "checked") or step.problem not in finished:
                present.append(step)
                if step.act == "finished":
                    finished.add(step.problem)
        return cls(tuple(present), tuple(outdated))

    def with_act(self, act: Act, problem: int | None = None) -> list[ServedStep]:
        return [step for step in self.steps if step.act == act and problem in (None, step.problem)]

    @property
    def answering(self) -> list[ServedStep]:
        """The saves and the checks."""
        return [step for step in self.steps if step.act in ("saved", "checked")]

    @property
    def saves(self) -> dict[str, ServedStep]:
        """The last step that changed each box."""
        return {label: step for step in self.with_act("saved") for label in step.texts}

    @property
    def typed(self) -> dict[str, str]:
        """What each box holds now."""
        return {label: step.texts[label] for label, step in self.saves.items()}

    @property
    def typed_before_reissue(self) -> dict[str, str]:
        """What each box held when its numbers were replaced. One that had been emptied gives its last try."""
        tried = {label: step.texts[label] for step in self.outdated for label in step.tried}
        return tried | {label: text for label, text in ServedWork(self.outdated).typed.items() if text}

    @property
    def has_answers(self) -> bool:
        return bool(any(self.typed.values()) or self.with_act("checked") or self.typed_before_reissue)

    def tries_of(self, label: str) -> list[str]:
        """List what the student has had checked for a part, one answer for each try."""
        return [step.texts[label] for step in self.steps if label in step.tried]

    @property
    def finished(self) -> dict[int, datetime]:
        """When the student finished each problem that they have finished."""
        return {step.problem: step.time for step in reversed(self.with_act("finished"))}

    def until(self, moment: datetime | None) -> ServedWork:
        """Give the work as it stood at this moment; for None, before it began."""
        return replace(self, steps=tuple(step for step in self.steps if moment and step.time <= moment))

    def open_requests(self, decisions: Iterable[MadeDecision]) -> dict[str, str]:
        """Give the student's reason, by label, for each part that they want looked at and nobody has decided since."""
        standing = [made for made in decisions if not made.is_withdrawn]
        return {
            label: reason
            for step in self.with_act("asked")
            for label, reason in step.texts.items()
            if not any(made.run.id > (step.run or 0) and _answers(made.decision, step) for made in standing)
        }

    def is_waiting_for(self, decision: Decision, earlier: Iterable[MadeDecision]) -> bool:
        """Whether this decision would end a request, which makes it worth storing even if it changes no mark."""
        waiting = self.open_requests(earlier)
        return any(waiting.keys() & step.texts and _answers(decision, step) for step in self.with_act("asked"))


def _answers(decision: Decision, request: ServedStep) -> bool:
    """Whether a decision is on what was asked, and its author could have seen the request."""
    is_on_it = decision.about == "set" or (decision.about == "part" and decision.label in request.texts)
    has_seen = decision.as_of is None or decision.as_of >= (request.run or 0)
    return is_on_it and has_seen and decision.student_id == request.student_id
