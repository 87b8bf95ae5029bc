"""Helping WeasyPrint to find Pango where conda or Homebrew has put it."""

import os
import sys
from pathlib import Path

_ON_MACOS = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")
"""Homebrew's folder on Apple silicon, and then the usual ones, which Python skips once it is given a list."""


def make_pango_findable() -> None:
    """Add Pango's likely folders to the searches that WeasyPrint makes when it is imported.

    On macOS and Linux, conda's Python looks in its own environment without help.
    """
    conda_folder = Path(sys.base_prefix, "Library", "bin")
    if sys.platform == "win32" and (conda_folder / "pango-1.0-0.dll").is_file():
        # A library is found by the first list, and those that it needs by the second.
        os.environ["PATH"] = f"{conda_folder};{os.environ.get('PATH', '')}"
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(conda_folder))
    elif sys.platform == "darwin":
        given = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH")
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(filter(None, (given, *_ON_MACOS)))
