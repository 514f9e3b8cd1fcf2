"""Show a dataclass's fields as the keywords of a function that passes `**options` on to it."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

_Keywords = ParamSpec("_Keywords")
_Source = TypeVar("_Source", contravariant=True)
_Result = TypeVar("_Result", covariant=True)
_First = TypeVar("_First")
_Returned = TypeVar("_Returned")


class WithKeywords(Protocol[_Source, _Keywords, _Result]):
    def __call__(
        self, source: _Source, *args: _Keywords.args, **options: _Keywords.kwargs
    ) -> _Result: ...


def takes_keywords_of(
    fields: Callable[_Keywords, Any],
) -> Callable[
    [Callable[Concatenate[_First, ...], _Returned]], WithKeywords[_First, _Keywords, _Returned]
]:
    """Type checkers and editors follow the annotation; `help` and notebooks, the signature."""

    def described(function: Any) -> Any:
        signature = inspect.signature(function)
        source, _ = signature.parameters.values()
        keywords = inspect.signature(fields).parameters.values()
        function.__signature__ = signature.replace(parameters=[source, *keywords])
        return function

    return described
