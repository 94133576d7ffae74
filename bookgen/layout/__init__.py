"""From puzzles and a template to pages of marks. Nothing here knows a kind of puzzle by name."""
