"""Small rewrites that pass every check, for tests to break or to use."""

TWICE = """\
version: 2
rewrite: relu_twice
summary: A second Relu changes nothing.
targets: [Relu-1]
match: Relu(Relu(x))
when: x.rank > 1
to: Relu(x)
gives_up: Nothing.
"""

TESTS = """\
tests:
  inputs: {x: [2, 3], row: [3]}
  fires:
    twice: F.relu(F.relu(x))
  misses:
    vector: F.relu(F.relu(row))
"""


def rewrite(name, match, to, targets="", more=""):
    return (
        f"version: 2\nrewrite: {name}\nsummary: For a test.\ngives_up: Everything.\n"
        f"targets: [{targets}]\nmatch: {match}\nto: {to}\n{more}"
    )
