"""The rules of docs/architecture.md that a reader can't see in any one file."""

import ast
import re
from collections import Counter
from importlib.metadata import packages_distributions, requires
from pathlib import Path
from sys import stdlib_module_names

import hwgen

LAYERS = [
    *("errors", "resources", "files", "stats", "expressions", "api", "reading", "spec", "variants", "marking"),
    *("kinds", "loading", "intake", "render", "course", "records", "runs", "exports", "server", "cli"),
]
ROOT = Path(hwgen.__file__).parent
MODULES = {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in ROOT.rglob("*.py")}
TREES = {path: ast.parse(text) for path, text in MODULES.items()}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_each_stage_imports_only_from_those_above_it():
    upward = {
        (path.as_posix(), name)
        for path, tree in TREES.items()
        for name in imports(tree)
        if name.startswith("hwgen.") and not path.parts[0].startswith("__")
        if LAYERS.index(name.split(".")[1]) > LAYERS.index(path.parts[0].removesuffix(".py"))
    }
    assert upward == {("spec/problem.py", "hwgen.kinds.interface.kind")}  # For an annotation only.


def test_only_the_command_line_reads_the_current_directory():
    reads = re.compile(r"\bcwd\(|getcwd|\.absolute\(|Path\.absolute|abspath|Path\(\)")
    assert [path for path, text in MODULES.items() if path.parts[0] != "cli" and reads.search(text)] == []


def test_no_two_classes_share_a_name():
    names = Counter(node.name for tree in TREES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_imported_library_is_declared():
    def normal(name):
        return re.sub(r"[-_.]+", "-", name).lower()

    declared = {normal(re.match(r"[\w.-]+", line)[0]) for line in requires("hwgen") if "extra ==" not in line}
    imported = {name.partition(".")[0] for tree in TREES.values() for name in imports(tree)}
    sources = packages_distributions()
    libraries = imported - stdlib_module_names - {"hwgen"}
    assert [name for name in libraries if declared.isdisjoint(map(normal, sources.get(name, [name])))] == []
