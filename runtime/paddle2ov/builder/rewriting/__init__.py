"""Apply the rewrites of specs/rewrites/ as nodes are made. docs/rewrites.md describes them."""
