"""From puzzles to what is printed: the book file, and a book's puzzles as a manuscript, handouts or images."""
