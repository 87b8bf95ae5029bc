"""Reading the manual: the commands that a page shows, and the files that it tells the reader to write.

An indented block holds commands, unless it is a diagram with arrows. So does a fenced block in a shell's language or
in none. In a `console` block, each command starts with "$ " and is followed by text that it must print. A fence that
says `file=PATH` after its language is a file to save, and one that says `add-to=PATH` has lines to add to a file.
"""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_SHELLS = ("", "sh", "bash", "shell", "powershell", "bat")


@dataclass(frozen=True)
class Command:
    text: str
    prints: tuple[str, ...] = ()

    @property
    def words(self):
        """The command's words, with the program's name in place of its path."""
        program, *arguments = shlex.split(self.text, comments=True)
        return [Path(program).name, *arguments]


@dataclass(frozen=True)
class Edit:
    path: str
    text: str
    adds: bool


def tokens(text):
    return MarkdownIt("commonmark").enable("table").parse(text)


def steps(text):
    """List the commands and edits of a page's code blocks, in order."""
    return [step for token in tokens(text) if token.type in ("fence", "code_block") for step in _steps_of(token)]


def _steps_of(block):
    language, _, target = block.info.partition(" ")
    if target:
        action, _, path = target.partition("=")
        assert action in ("file", "add-to"), block.info
        return [Edit(path, block.content, adds=action == "add-to")]
    if language == "console":
        before, *sessions = re.split(r"(?m)^\$ ", block.content)
        assert not before, f"a console block must start with a prompt: {before}"
        return [Command(line, tuple(printed)) for line, *printed in map(str.splitlines, sessions)]
    if language == "ini":
        return [Command(line) for line in re.findall(r"(?m)^ExecStart=(.*)", block.content)]
    if language not in _SHELLS or (not language and " -> " in block.content):
        return []
    if block.content.startswith("#!"):
        return [Command(block.content)]
    lines = re.sub(r"\\\n\s*", "", block.content).splitlines()
    commands = (line for line in map(str.strip, lines) if line and not line.startswith("#"))
    return [Command(text) for line in commands for text in _chained(line)]


def _chained(line):
    """Split a line at each && that stands outside quotes."""
    return [text.strip() for text in re.findall(r"""(?:'[^']*'|"[^"]*"|[^&]|(?<!&)&(?!&))+""", line)]


def inline_code(text):
    """List all that a page has between backticks."""
    return [span.content for token in tokens(text) for span in token.children or () if span.type == "code_inline"]
