"""Pages of marks to files: PDF, PNG and SVG. Nothing here knows what a page shows."""
