"""Find the detours of a package, by the operations at which they begin."""

from __future__ import annotations

import pkgutil
from collections import defaultdict
from functools import cache
from importlib import import_module
from types import ModuleType


@cache
def modules_in(package: str) -> dict[str, list[ModuleType]]:
    modules = defaultdict(list)
    for item in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        module = import_module(item.name)
        for root in module.ROOTS:
            modules[root].append(module)
    return dict(modules)
