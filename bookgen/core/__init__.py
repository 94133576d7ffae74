"""What every other layer builds on. Nothing here knows a kind of puzzle by name."""
