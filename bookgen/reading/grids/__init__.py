"""Grids as people type them.

This guesswork serves the kinds that have always had it, and is not to grow: a new kind has one strict form.
"""
