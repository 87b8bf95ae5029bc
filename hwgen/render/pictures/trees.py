"""A probability tree to the coordinates that plot.svg draws."""

from hwgen.expressions.exhibits import Branch, Gap, Numeral, Tree
from hwgen.render.numerals import in_chart
from hwgen.render.pictures.drawing import LINE, TO_BASELINE, Drawing, Label, Shape, width_of

# In pixels: a branch is long enough to carry a probability, and paths are far enough apart for a blank's box.
_LENGTH, _PATH_HEIGHT, _GAP = 90, 32, 5
_BOX_WIDTH, _BOX_HEIGHT = 30, 14
_JOINT_TITLE = "Whole path"


def draw_tree(tree: Tree, mark: str) -> Drawing:
    """Draw a tree from left to right, with each probability above the level end of its branch."""
    leaves = [leaf for branch in tree.branches for leaf in branch.branches]
    top = _GAP + (LINE if tree.title else 0) + (LINE // 2 if leaves[0].joint else 0)
    fork = _GAP + _LENGTH + max(width_of(branch.name) for branch in tree.branches) + 2 * _GAP
    right = fork + _LENGTH + max(width_of(leaf.name) for leaf in leaves) + 2 * _GAP
    joint_width = width_of(_JOINT_TITLE) + 2 * _GAP if leaves[0].joint else 0
    drawing = Drawing(round(right + joint_width), top + _PATH_HEIGHT * len(leaves))
    if joint_width:
        drawing.labels.append(Label(right + joint_width / 2, top + 2, _JOINT_TITLE))
    heights = [top + _PATH_HEIGHT * (i + 0.6) for i in range(len(leaves))]
    root, count = (heights[0] + heights[-1]) / 2, len(leaves) // len(tree.branches)
    for i, branch in enumerate(tree.branches):
        own = heights[i * count : (i + 1) * count]
        middle = (own[0] + own[-1]) / 2
        _add_branch(drawing, branch, (_GAP, root), middle, mark)
        for leaf, y in zip(branch.branches, own, strict=True):
            _add_branch(drawing, leaf, (fork, middle), y, mark)
            if leaf.joint:
                _add_figure(drawing, leaf.joint, right + joint_width / 2, y, mark)
    return drawing


def _add_branch(drawing: Drawing, branch: Branch, start: tuple[float, float], y: float, mark: str) -> None:
    """Draw a branch that slopes to the height `y` and then runs level, so that no line crosses a probability."""
    bend, end = start[0] + _LENGTH * 0.33, start[0] + _LENGTH
    drawing.marks.append(Shape("line", 0, f"M{start[0]:.1f} {start[1]:.1f}L{bend:.1f} {y:.1f}H{end:.1f}"))
    _add_figure(drawing, branch.probability, (bend + end) / 2, y - _BOX_HEIGHT / 2 - 2, mark)
    drawing.labels.append(Label(end + _GAP, y + TO_BASELINE, branch.name, anchor=0))


def _add_figure(drawing: Drawing, figure: Numeral | Gap, x: float, y: float, mark: str) -> None:
    """Write a probability, or a blank's letter in a box, with its middle at (x, y)."""
    if isinstance(figure, Gap):
        corner = f"M{x - _BOX_WIDTH / 2:.1f} {y - _BOX_HEIGHT / 2:.1f}"
        drawing.marks.append(Shape("blank", 0, f"{corner}h{_BOX_WIDTH}v{_BOX_HEIGHT}h{-_BOX_WIDTH}Z"))
    text = figure.label if isinstance(figure, Gap) else in_chart(figure.text, mark)
    drawing.labels.append(Label(x, y + TO_BASELINE, text))
