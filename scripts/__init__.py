"""Checks that take too long for the test suite, or need the corpus. The nox sessions run them."""
