"""Reading what people type: bytes to text, lines to rows of cells, rows to grids, cells to numbers."""
