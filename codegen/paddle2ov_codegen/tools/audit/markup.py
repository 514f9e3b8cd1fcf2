"""Turn text into HTML. All of it is escaped, and only links to the site's own pages are added."""

from __future__ import annotations

import re
from collections.abc import Callable

from markupsafe import Markup, escape

from paddle2ov_codegen.tools.audit.sources import QUOTED_OR_COMMENT

_OF_SOURCE = re.compile(rf"{QUOTED_OR_COMMENT}|(?<![\w.])(?P<call>\w+)(?=\()")
_ALIGNMENT = re.compile(r"(?<=\S) {3,}(?=# )")


def source_html(source: str, href: Callable[[str], str | None]) -> Markup:
    """Mark comments, and link each call for which `href` has a page. Each line can wrap."""
    source, parts, end = _ALIGNMENT.sub("  ", source), [], 0
    for found in _OF_SOURCE.finditer(source):
        if found["comment"] is not None:
            html = f"<i>{escape(found[0])}</i>"
        elif found["call"] and (link := href(found[0])):
            html = f'<a href="{escape(link)}">{escape(found[0])}</a>'
        else:
            continue
        parts += [escape(source[end : found.start()]), html]
        end = found.end()
    lines = "".join([*parts, escape(source[end:])]).rstrip().split("\n")
    return Markup("".join(map(_hanging, lines)))


def _hanging(line: str) -> str:
    text = line.lstrip(" ")
    indent = f' style="--in:{len(line) - len(text)}"' if text != line else ""
    return f"<span{indent}>{text}\n</span>"


def prose_html(text: str) -> Markup:
    """Set what stands in backticks as code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))
