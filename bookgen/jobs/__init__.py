"""One module for each thing that a user can ask for. A job takes a request through its steps; the last one saves."""
