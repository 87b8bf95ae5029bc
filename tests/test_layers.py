import ast
from pathlib import Path

import hwgen

LAYERS = [
    *("errors", "resources", "files", "stats", "expressions", "api", "reading", "spec", "variants", "marking"),
    *("kinds", "loading", "intake", "render", "course", "records", "runs", "exports", "cli"),
]


def test_each_stage_imports_only_from_those_above_it():
    root = Path(hwgen.__file__).parent
    for path in root.rglob("*.py"):
        layer = path.relative_to(root).parts[0].removesuffix(".py")
        if layer.startswith("__"):
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            names += [node.module] if isinstance(node, ast.ImportFrom) else []
            for name in names:
                if name.startswith("hwgen."):
                    assert LAYERS.index(name.split(".")[1]) <= LAYERS.index(layer), f"{path} imports {name}"
