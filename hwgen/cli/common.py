"""Options and output that several commands share."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
lazy import getpass

import click
lazy from rich.console import Console
lazy from rich.progress import track

lazy from hwgen.course.folder import Workplace
lazy from hwgen.errors import HwgenError, suggest
lazy from hwgen.render.pdf import pdf_obstacle
lazy from hwgen.runs.workers import Workers

path_type = click.Path(path_type=Path)
jobs_option = click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use; by default one a core.")
by_option = click.option("--by", metavar="NAME", help="Whose name goes into the record; by default your login.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def variant_options[Command: Callable[..., None]](command: Command) -> Command:
    command = click.option("--original", is_flag=True, help="Use the problem's original: values.")(command)
    return click.option("--seed", help="Any text; the same seed gives the same numbers. By default 1.")(command)


def chosen_seed(seed: str | None, original: bool) -> str:
    if seed is not None and original:
        raise click.UsageError("give --seed or --original, not both")
    return "1" if seed is None else seed


def _track(items: Iterable[Any], total: int, name: str) -> Iterable[Any]:
    if total < 10 or not sys.stderr.isatty():
        return items
    # Without automatic refresh the bar needs no thread, which a fork would not survive.
    return track(items, name, total, auto_refresh=False, console=Console(stderr=True, markup=False), transient=True)


def workers(jobs: int | None) -> Workers:
    return Workers(jobs or 0, _track)


def workplace() -> Workplace:
    return Workplace(Path.cwd())


def author(name: str | None = None) -> str:
    try:
        return name or getpass.getuser()
    except OSError, KeyError, ImportError:
        return ""


def say(text: str = "") -> None:
    """Control characters in a student's text must not reach the terminal."""
    click.echo("".join(sign if sign.isprintable() or sign in "\n\xa0" else "?" for sign in text))


def shown(path: Path) -> str:
    return os.path.relpath(path) if path.absolute().anchor == Path.cwd().anchor else str(path)


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def some(names: list[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def available_formats(asked: str | None = None) -> frozenset[str]:
    """Those asked for; by default both, or else HTML with a word on how to get PDFs."""
    formats = frozenset(name.strip().lower() for name in (asked or "pdf,html").split(","))
    for name in formats - {"pdf", "html"}:
        raise HwgenError(f'no format named "{name}"', suggest(name, ["pdf", "html"]))
    if "pdf" in formats and (obstacle := pdf_obstacle()):
        if asked:
            raise HwgenError(obstacle)
        say(f"Writing HTML only. {obstacle}.")
        return frozenset({"html"})
    return formats
