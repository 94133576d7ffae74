"""Each type of page, as blocks."""
