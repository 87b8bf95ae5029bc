"""Where the shipped problems and templates are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

BANK = _HOME / "problems"
TEMPLATES = _HOME / "templates"
