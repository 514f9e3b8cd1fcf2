"""What every layer shares: element types, errors, the Program and a model's ports."""
