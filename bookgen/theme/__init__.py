"""How things look and read: templates, palettes, typefaces and languages."""
