"""Reading what people bring: text, tables, settings, pictures, and puzzles as they type them."""
