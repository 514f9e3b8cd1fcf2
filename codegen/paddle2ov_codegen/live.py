"""Make a pack importable without writing it anywhere."""

from __future__ import annotations

import importlib
import importlib.abc
import importlib.util
import itertools
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from paddle2ov_codegen.compiler import Pack
from paddle2ov_codegen.rendering import render_translators

_NUMBERS = itertools.count()


class _Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self) -> None:
        self.files: dict[str, str] = {}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}/__init__.py", True), (f"{stem}.py", False)):
            if file in self.files:
                return importlib.util.spec_from_loader(
                    name, self, origin=file, is_package=is_package
                )
        return None

    def get_source(self, name: str) -> str | None:
        return self.files.get(f"{name.replace('.', '/')}.py")

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None and module.__spec__.origin is not None
        file = module.__spec__.origin
        exec(compile(self.files[file], file, "exec"), vars(module))


_IMPORTER = _Importer()
sys.meta_path.append(_IMPORTER)


def import_pack(pack: Pack) -> ModuleType:
    package = f"paddle2ov_live_{next(_NUMBERS)}"
    _IMPORTER.files |= {
        f"{package}/{name}": text for name, text in render_translators(pack).items()
    }
    return importlib.import_module(package)
