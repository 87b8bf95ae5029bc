"""One student's answers, as typed."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Sheet:
    set_name: str = ""
    student: str = ""
    variant: str = ""
    """The three lines of the heading, as claimed; empty where a line is missing."""
    answers: dict[str, str] = field(default_factory=dict)
    """Label ("1a") to text as typed, also for labels that the set lacks. A text answer may have several lines."""
    conflicts: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Labels that were given different answers, with each of them. These are not in `answers`."""

    def typed(self, label: str) -> str:
        """All that was given for this label."""
        return " | ".join(self.conflicts[label]) if label in self.conflicts else self.answers.get(label, "")
