"""Turn picture files into the inputs of a model, as its own suite would."""
