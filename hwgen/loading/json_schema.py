"""JSON Schemas of the three kinds of YAML file, for editors."""

from typing import Any

from hwgen.loading.problem_fields import ProblemFields
from hwgen.spec.course import Settings
from hwgen.spec.fields import Fields
from hwgen.spec.homework import SetFields

SCHEMAS: dict[str, type[Fields]] = {"problem": ProblemFields, "set": SetFields, "course": Settings}


def json_schema(name: str) -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | SCHEMAS[name].model_json_schema() | {"title": f"hwgen {name}"}
