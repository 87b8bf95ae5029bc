"""The entries under `parts:` to checked parts. An entry of a group kind gives several."""

from dataclasses import dataclass
from decimal import Decimal

from hwgen.expressions.syntax import is_name
from hwgen.kinds.all_kinds import KINDS
from hwgen.kinds.interface.group_kind import GroupKind, shares_of
from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.loading.problem_fields import MOST_PARTS, CommonFields, ProblemFields
from hwgen.spec.problem import Part, PartGroup
from hwgen.spec.problem_source import ProblemSource
from hwgen.spec.prose.text import Text


@dataclass(frozen=True)
class PartEntry:
    """One entry under `parts:`, and the parts that it stands for: itself, or the members of its group."""

    source: PartSource
    members: list[tuple[Kind, PartSource]]

    def parts(self) -> list[Part]:
        """Load the parts. Their texts need the problem's steps, which must be ready."""
        source, fields = self.source, self.source.fields(CommonFields)
        ask = source.text(("ask",), fields.ask, on_handout=True)
        hint = source.text(("hint",), fields.hint, on_handout=True)
        solution, kind = source.text(("solution",), fields.solution), KINDS[fields.kind]
        if isinstance(kind, Kind):
            return [_part(kind, source, ask, fields.points, solution, hint=hint)]
        layout, asks = kind.laid_out(source)
        group, count = PartGroup(source.name, kind.name, ask, layout, solution), len(self.members)
        points = fields.points if "points" in source.given.model_fields_set else Decimal(count)
        parts = []
        for (member_kind, member), share in zip(self.members, shares_of(points, count), strict=True):
            own_solution = member.text(("solution",), member.fields(CommonFields).solution)
            parts.append(_part(member_kind, member, asks[member.name], share, own_solution, hint=hint, group=group))
        return parts


def part_entries(fields: ProblemFields, problem: ProblemSource) -> list[PartEntry]:
    """List the entries, once every part is known to have a name of its own and no field of another kind."""
    entries, taken, count = [], {*fields.values, *fields.parts}, 0
    for name, given in fields.parts.items():
        source, kind = PartSource(name, ("parts", name), given, problem), KINDS[given.kind]
        _refuse_foreign_fields(source, kind)
        members = [(kind, source)] if isinstance(kind, Kind) else kind.members(source)
        for member_kind, member in members:
            if member.group:
                _check_member(member, member_kind, taken)
                taken.add(member.name)
        count += len(members)
        if count > MOST_PARTS:
            cause = f"{source.owner} takes the problem past {MOST_PARTS} parts, as each box and row is one"
            raise problem.file.error(source.place, cause, "split the problem in two, or fill some cells in")
        entries.append(PartEntry(source, members))
    return entries


def _part(
    kind: Kind,
    source: PartSource,
    ask: Text,
    points: Decimal,
    solution: Text,
    *,
    hint: Text,
    group: PartGroup | None = None,
) -> Part:
    where = source.problem.file.where(source.place)
    return kind.completed(Part(source.name, kind, ask, points, solution, where, hint, group), source)


def _check_member(member: PartSource, kind: Kind, taken: set[str]) -> None:
    file = member.problem.file
    if not is_name(member.name):
        raise file.error(member.place, f'"{member.name}" can\'t be a name', "use letters, digits and _, a letter first")
    if member.name in taken:
        raise file.error(member.place, f'"{member.name}" already names a value, a part, a box or a row', "rename one")
    if "kind" in type(member.given).model_fields:
        _refuse_foreign_fields(member, kind)


def _refuse_foreign_fields(source: PartSource, kind: Kind | GroupKind) -> None:
    own = {*CommonFields.model_fields, *kind.fields.model_fields}
    for field in sorted(source.given.model_fields_set - own):
        takers = " or ".join(other.name for other in KINDS.values() if field in other.fields.model_fields)
        cause = f'{source.owner}: kind {kind.name} has no "{field}"'
        raise source.problem.file.error((*source.place, field), cause, f"remove it, or set kind to {takers}")
