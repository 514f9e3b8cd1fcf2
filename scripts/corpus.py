"""Reach the conformance corpus, which lies outside the repository and brings its own code."""

from __future__ import annotations

import importlib
import sys
import tempfile
from pathlib import Path
from typing import Any


def module_of(corpus: Path, name: str) -> Any:
    sys.dont_write_bytecode = True  # the folder is not ours to write in
    if str(corpus) not in sys.path:
        sys.path.insert(0, str(corpus))
    return importlib.import_module(name)


def unpacked_models(corpus: Path, pattern: str) -> list[Path]:
    cache = Path(tempfile.gettempdir(), "paddle2ov-corpus")
    return list(module_of(corpus, "cases").unpack(corpus, "models", cache, pattern))
