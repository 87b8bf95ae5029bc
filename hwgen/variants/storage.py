"""A student's paper as JSON, and back. Reading it draws nothing and takes every range as it was stored."""

import json
from typing import Any

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.models.logistic_model import LogisticModel
from hwgen.expressions.models.model import Model
from hwgen.expressions.values import Factor, Frame, Named, Value
from hwgen.spec.homework import Homework
from hwgen.variants.key import Key, key_from_json
from hwgen.variants.paper import Paper, labels
from hwgen.variants.variant import Variant, computed_values


def _plain(value: Value) -> Any:
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, Named):
        across = {"across": value.column_names} if value.column_names else {}
        return {"names": value.names, "values": _plain(value.array), **across}
    if isinstance(value, Factor):
        return {"levels": value.levels, "values": _plain(value.array)}
    if isinstance(value, Frame):
        return {"columns": {name: _plain(column) for name, column in value.columns.items()}, "rows": value.row_names}
    if isinstance(value, Model):
        if not value.source.columns:
            raise HwgenError("a fit from sums or summaries can't hold a draw", "give each draw a value of its own")
        weights = {} if value.weights is None else {"weights": _plain(value.weights)}
        logistic = {"logistic": True} if isinstance(value, LogisticModel) else {}
        return {"formula": value.design.formula.source, "data": _plain(value.source), **weights, **logistic}
    return {"items": [_plain(item) for item in value]} if isinstance(value, tuple) else value


def _value(plain: Any) -> Value:
    match plain:
        case list():
            return np.array(plain)
        case {"names": names, "values": values}:
            return Named(tuple(names), _value(values), tuple(plain.get("across", ())))
        case {"levels": levels, "values": values}:
            return Factor(_value(values), tuple(levels))
        case {"columns": columns, "rows": rows}:
            return Frame({name: _value(column) for name, column in columns.items()}, tuple(rows))
        case {"formula": formula, "data": data}:
            kind = LogisticModel if plain.get("logistic") else Model
            return kind.fit(formula, _value(data), _value(plain.get("weights")))
        case {"items": items}:
            return tuple(map(_value, items))
    return plain


def _line(fields: object) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def dump_paper(paper: Paper) -> bytes:
    """Two lines: the keys, and then the drawn values, which may be large and are often not needed."""
    problems = {
        entry.key: {
            "labels": dict(labels(number, entry)),
            "options": variant.orders,
            "keys": {name: part.kind.stored_key(variant.keys[name]) for name, part in entry.problem.parts.items()},
        }
        for number, (entry, variant) in enumerate(paper.problems, 1)
    }
    drawn = {entry.key: {n: _plain(v) for n, v in variant.drawn.items()} for entry, variant in paper.problems}
    return _line({"code": paper.code, "problems": problems}) + _line(drawn)


def load_paper(data: bytes, homework: Homework, only: int | None = None) -> Paper:
    """Given the first line alone, the variants have keys but no values; so have all but problem number `only`."""
    first, _, second = data.partition(b"\n")
    stored, drawn = json.loads(first), json.loads(second or "{}")
    entries, problems = homework.entries, []
    for number, (key, fields) in enumerate(stored["problems"].items(), 1):
        problem, is_wanted = entries[key].problem, drawn and only in (None, number)
        values = computed_values(problem, {n: _value(v) for n, v in drawn[key].items()}) if is_wanted else {}
        keys = {name: problem.parts[name].kind.restored_key(plain) for name, plain in fields["keys"].items()}
        orders = {name: tuple(order) for name, order in fields["options"].items()}
        problems.append((entries[key], Variant(problem, values, keys, orders)))
    return Paper(stored["code"], tuple(problems))


def stored_orders(data: bytes) -> dict[str, list[str]]:
    """Read the order of each part's options by label, without the set that the paper was made from."""
    problems = json.loads(data.partition(b"\n")[0])["problems"].values()
    return {label: p["options"].get(name, []) for p in problems for label, name in p["labels"].items()}


def stored_keys(data: bytes) -> dict[str, Key]:
    """Read a paper's keys by label, without the set that it was made from."""
    problems = json.loads(data.partition(b"\n")[0])["problems"].values()
    return {label: key_from_json(p["keys"][name]) for p in problems for label, name in p["labels"].items()}
