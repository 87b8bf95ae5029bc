"""Rewrite the tables that the docs take from the product: python -m docs.tables"""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

from hwgen.cli.main import COMMANDS, cli
from hwgen.course.catalog import is_set, yaml_files
from hwgen.course.listing import listing
from hwgen.expressions.function import FUNCTIONS
from hwgen.kinds.all_kinds import KINDS
from hwgen.resources import BANK
from hwgen.spec import policy
from hwgen.spec.fields import Fields
from hwgen.spec.source import Source

_TABLE = re.compile(r"(<!-- table: ([^>]+) -->\n)(?:\|.*\n)*")


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(" ".join(cell.split()) for cell in line) + " |\n" for line in lines)


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _models(base: type[Fields]) -> list[type[Fields]]:
    return [found for model in base.__subclasses__() for found in (model, *_models(model))]


def _fields(name: str) -> str:
    model = next(model for model in _models(Fields) if model.__name__ == name)
    skip = policy.Policy.model_fields if name in ("SetFields", "Settings") else {}
    rows = []
    for key, field in sorted(model.model_fields.items(), key=lambda item: not item[1].is_required()):
        shown = not field.default_factory and field.default not in (None, "", [], {})
        default = "required" if field.is_required() else f"`{str(field.default).replace('True', 'true')}`" * shown
        if key not in skip:
            rows.append([f"`{field.alias or key}`", default, field.description or ""])
    return _table(["Field", "Default", "Meaning"], rows)


def _functions(group: str) -> str:
    listed = (f for f in FUNCTIONS.values() if f.group == group and f.public)
    signatures = ((f, re.sub(r", /|=(None|'')", "", str(f.signature))) for f in listed)
    return _table(["Function", "Gives"], ([f"`{f.name}{text}`", f.run.__doc__ or ""] for f, text in signatures))


def _commands(_: str) -> str:
    rows = []
    for name in COMMANDS:
        command = cli.get_command(context := click.Context(cli), name)
        assert command
        usage = " ".join([name, *command.collect_usage_pieces(context)[1:]]).replace("|", "\\|")
        rows.append([f"`{usage}`", command.help or ""])
        options = (p for p in command.params if isinstance(p, click.Option))
        rows += [[f"&emsp;{_code([*o.opts, *o.secondary_opts])}", o.help or ""] for o in options]
    return _table(["Command or option", "Meaning"], rows)


def _topics(_: str) -> str:
    topics = {topic: rows for topic, rows in listing(yaml_files(BANK), []).items() if topic != "Sets"}
    return _table(["Topic", "Problems"], ([topic, _code(name for name, _ in rows)] for topic, rows in topics.items()))


def _sets(_: str) -> str:
    paths = sorted(yaml_files(BANK), key=lambda path: (path.stem[0] != "w", len(path.stem), path.stem))
    sets = ((path.stem, source.data) for path in paths if is_set(source := Source.read(path)))
    rows = ([f"`{name}`", data["title"].partition(": ")[2], _code(data["problems"])] for name, data in sets)
    return _table(["Set", "Subject", "Problems"], rows)


_MAKERS: dict[str, Callable[[str], str]] = {
    "fields": _fields,
    "functions": _functions,
    "commands": _commands,
    "topics": _topics,
    "sets": _sets,
    "kinds": lambda _: _table(
        ["Kind", "Its own fields"], ([f"`{k.name}`", _code(k.fields.model_fields)] for k in KINDS.values())
    ),
}


def refreshed(text: str) -> str:
    def remake(found: re.Match[str]) -> str:
        maker, _, argument = found[2].partition(" ")
        return found[1] + _MAKERS[maker](argument)

    return _TABLE.sub(remake, text)


if __name__ == "__main__":
    for page in Path(__file__).parent.glob("*.md"):
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
