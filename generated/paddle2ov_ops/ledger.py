"""Generated from the specs by `nox -s generate`: the operators that are left out, by reason."""

LEFT_OUT: dict[str, dict[str, list[str]]] = {}
