"""Grids as people type them.

This guesswork is not to grow: a new kind has one form, which `reading/strict.py` or `reading/labelled.py` reads.
"""
