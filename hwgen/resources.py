"""Where the shipped problems and templates are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

BANK = _HOME / "problems"
TEMPLATES = _HOME / "templates"
