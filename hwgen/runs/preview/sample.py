"""One variant of a problem or set, for its author."""

from dataclasses import dataclass
from pathlib import Path

from hwgen.course.catalog import open_any
from hwgen.course.folder import Workplace
from hwgen.expressions.library.data import reading_notes
from hwgen.files.output import safe_name, write_file
from hwgen.render.every_text import set_every_text
from hwgen.render.pages import solutions_html
from hwgen.render.view import PaperView, Reader
from hwgen.runs.building.handouts import student_files
from hwgen.runs.built_set import heading_of, moment_text
from hwgen.spec.course import Settings
from hwgen.spec.homework import SetProblem
from hwgen.variants.draw import original
from hwgen.variants.paper import draw_paper
from hwgen.variants.variant import Variant


@dataclass(frozen=True)
class Sample:
    workplace: Workplace
    path: Path
    seed: str
    original: bool

    def view(self) -> PaperView:
        """Load the file afresh and draw the variant, raising at a fault in any of its texts."""
        course = self.workplace.course()
        homework, is_set = open_any(self.path, self.workplace.root)

        def fixed(entry: SetProblem) -> Variant | None:
            return original(entry.problem) if self.original and (entry.problem.original or not is_set) else None

        settings = course.settings if course else Settings(seed="preview")
        heading = heading_of(homework, settings, course.templates if course else None, settings.decimal_mark)
        due = homework.fields.due
        reader = Reader(
            "preview", "Original numbers" if self.original else f"Seed {self.seed}", due=moment_text(due) if due else ""
        )
        view = PaperView(draw_paper(homework, (self.seed,), make=fixed), heading, reader)
        set_every_text(view)
        return view

    def data_notes(self) -> list[str]:
        """List the notes about how its data files were read, each once."""
        homework, _ = open_any(self.path, self.workplace.root)
        notes = (note for entry in homework.entries.values() for note in reading_notes(entry.problem.data))
        return list(dict.fromkeys(notes))

    def write(self, formats: frozenset[str]) -> list[Path]:
        """Write the handout and the solutions under build/preview, and give their paths."""
        view = self.view()
        folder = self.workplace.root / "build" / "preview" / safe_name(self.path.stem)
        files = student_files(view, formats) | {"solutions.html": solutions_html(view)}
        for name, content in files.items():
            write_file(folder / name, content)
        return [folder / name for name in files]
