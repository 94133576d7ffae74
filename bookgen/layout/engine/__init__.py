"""The parts that any page is made of: blocks, text, columns, figures and slots."""
