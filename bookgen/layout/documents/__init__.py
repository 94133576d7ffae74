"""Whole documents: pages in their order."""
