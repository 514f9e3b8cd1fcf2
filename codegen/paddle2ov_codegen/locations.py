"""Where the built-in specs, their schema and the manual are: in the wheel, or in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
SCHEMAS = DATA / "schema"
SPECS = DATA / "specs"
MANUAL = DATA / "docs/usage.md"  # whose tables of limits an audit shows
MIGRATIONS = _PACKAGE / "migrations"
