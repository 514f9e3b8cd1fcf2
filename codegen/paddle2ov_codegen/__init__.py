"""The spec compiler: load YAML, check it, and render translators and tests."""
