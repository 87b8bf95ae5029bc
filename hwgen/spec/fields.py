"""Checking a YAML file against a pydantic model, with errors that point at the line."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from hwgen.errors import suggest
from hwgen.spec.source import Place, Source

_EXPECTED = {
    "string_type": 'text; if it holds ": " or starts with a bracket, put it in single quotes',
    "dict_type": "names indented below it, each with a colon",
    "list_type": "a list, such as [a, b]",
}


class Fields(BaseModel):
    """The keys that one mapping of a file may have. An empty value counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    short: ClassVar[str] = ""
    """The field that may stand alone in place of the mapping."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if not isinstance(given, dict):
            if not cls.short:
                raise NeedsKeysError(f"it needs keys of its own, from {', '.join(known)}; check its indentation")
            return {cls.short: given}
        for key in given:
            if key not in known:
                raise UnknownKeyError(key, known)
        return {key: value for key, value in given.items() if value != ""}

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> dict[str, Any]:
        schema: dict[str, Any] = handler(core_schema)
        if cls.short:
            full = handler.resolve_ref_schema(schema)
            short = full["properties"][cls.short]["type"]
            full["type"] = ["object", *([short] if isinstance(short, str) else short)]
        return schema


class NeedsKeysError(ValueError):
    """Text or a list stands where a mapping should."""


class UnknownKeyError(ValueError):
    def __init__(self, key: str, known: list[str]) -> None:
        self.key, self.known = key, known


def validated[Model: Fields](source: Source, model: type[Model]) -> Model:
    """Give a file's fields, or raise an error about the first one that is wrong."""
    try:
        return model.model_validate(source.data)
    except ValidationError as failure:
        # A key that is missing here often stands elsewhere, wrongly indented, and that is the line to mend.
        error = min(failure.errors(), key=lambda error: error["type"] == "missing")
    place: Place = tuple(step for step in error["loc"] if step != "[key]")
    cause = error.get("ctx", {}).get("error")
    name = next((f'"{step}"' for step in reversed(place) if isinstance(step, str)), "the file")
    if isinstance(cause, UnknownKeyError):
        raise source.error((*place, cause.key), f'unknown key "{cause.key}"', suggest(cause.key, cause.known))
    if error["type"] == "missing":
        raise source.error(place, f"{name} is missing", f"add a line {place[-1]}: ...")
    if (error["type"] == "dict_type" or isinstance(cause, NeedsKeysError)) and (stray := source.stray_text(place)):
        raise stray
    if error["type"] in _EXPECTED:
        raise source.error(place, f"{name} has the wrong form", f"it needs {_EXPECTED[error['type']]}")
    if error["type"] == "literal_error":
        choices = [choice.strip("'") for choice in error["ctx"]["expected"].replace(" or ", ", ").split(", ")]
        wrong = f"unknown key {name}" if "[key]" in error["loc"] else f'{name} can\'t be "{error["input"]}"'
        raise source.error(place, wrong, suggest(str(error["input"]), choices))
    if error["type"] == "string_too_short":
        raise source.error(place, f"{name} is empty", "write something after the colon")
    reason = str(cause) if cause else error["msg"].replace("Input should", "it should")
    raise source.error(place, f"{name} is not valid", reason[:1].lower() + reason[1:])
