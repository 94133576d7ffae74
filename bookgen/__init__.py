"""Printable puzzle books."""
