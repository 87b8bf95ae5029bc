import contextlib
import sys
from pathlib import Path

import click

from hwgen.cli.common import available_formats, chosen_seed, say, shown, variant_options, workplace
from hwgen.errors import HwgenError
lazy from hwgen.course.catalog import locate
lazy from hwgen.runs.preview.address import own_key
lazy from hwgen.runs.preview.sample import Sample
lazy from hwgen.runs.preview.watching import Watcher


@click.command()
@click.argument("name", metavar="PROBLEM|SET")
@variant_options
@click.option("--watch", is_flag=True, help="Show it in the browser, and again whenever a file is saved.")
def command(name: str, seed: str | None, original: bool, watch: bool) -> None:
    """Write one variant's handout and solutions under build/preview."""
    sample = Sample(workplace(), locate(name, workplace(), "problem or set"), chosen_seed(seed, original), original)
    if not watch:
        for path in sample.write(available_formats()):
            say(shown(path))
        for note in sample.data_notes():
            say(f"note: {note}")
        return
    key = own_key(Path(click.get_app_dir("hwgen")))
    with Watcher.at_usual_address(sample, key) as watcher, contextlib.suppress(KeyboardInterrupt):
        watcher.html()
        say(f"Showing {shown(sample.path)} at {watcher.url} (Ctrl-C stops it)")
        with contextlib.suppress(HwgenError):  # The page shows the error.
            for note in sample.data_notes():
                say(f"note: {note}")
        if sys.stdout.isatty():
            click.launch(watcher.url)
        watcher.serve_forever()
