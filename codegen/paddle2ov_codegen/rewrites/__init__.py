"""Load, check and lay out the files of specs/rewrites/."""
