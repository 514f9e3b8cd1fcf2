"""The export-and-compare harness of the generated tests. Only `oracle` imports Paddle."""

from paddle2ov.core.cases import Case, Data, Group
from paddle2ov.testing.compare import assert_same
from paddle2ov.testing.suite import Suite

__all__ = ["Case", "Data", "Group", "Suite", "assert_same"]
