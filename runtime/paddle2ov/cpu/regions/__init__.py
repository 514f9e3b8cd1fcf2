"""Faults of If and Loop, which the builder avoids as it makes those nodes."""
