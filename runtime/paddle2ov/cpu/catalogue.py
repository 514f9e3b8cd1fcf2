"""List the detours, for those who audit or switch them off."""

from __future__ import annotations

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType

from paddle2ov import cpu
from paddle2ov.cpu.switches import fires


@cache
def detours() -> dict[str, ModuleType]:
    """By the name that `switches` knows. Each module's docstring says what goes wrong."""
    found = pkgutil.walk_packages(cpu.__path__, f"{cpu.__name__}.")
    modules = [import_module(item.name) for item in found if item.name.count(".") > 2]
    return {
        module.__name__.rpartition(".")[2]: module
        for module in modules
        if vars(module).get("fires") is fires
    }
