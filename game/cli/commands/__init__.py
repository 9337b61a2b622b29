"""One module for each command. Each has a `run`, which is given the parsed arguments."""
