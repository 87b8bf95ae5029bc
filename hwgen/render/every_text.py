"""Finding a fault in any text of a paper, before a student needs that text."""

from hwgen.render.view import PaperView


def set_every_text(view: PaperView) -> None:
    """Set the solutions, rubrics and messages of a paper, and raise at the first fault, with its file and line.

    The view keeps what is set, so its pages don't do that work again. The handout's own texts raise whenever used.
    """
    for shown in view.problems:
        problem = shown.parts[0].item.variant.problem
        for text in problem.texts[len(problem.handout_texts) :]:
            shown.writer.faultless_html(text)
